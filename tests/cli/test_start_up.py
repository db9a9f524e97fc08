"""An ordinary run loads only what it needs. docs/performance.md says why each of these counts."""

import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

import hpcsite

GPU_JOB = """#!/bin/bash
#SBATCH -A m1234 -C gpu -q debug -N 1 -t 20 --gpus-per-node=4
cd "$SCRATCH/run"
srun -n 4 -c 32 --cpu-bind=cores --gpus-per-task=1 ./app
"""
ONE_NODE_JOB = """#!/bin/bash
#SBATCH --cpus-per-task=8 --mem=32G --time=04:00:00
module load bwa
bwa mem -t "$SLURM_CPUS_PER_TASK" ref.fa reads.fq > reads.sam
python plot.py reads.sam
"""
SURVEY = """
import json, sys, hpcsite.cli
status = hpcsite.cli.main()
modules = {name: module for name, module in sys.modules.items() if name.startswith("hpcsite.")}
tuples = [
    kind
    for name, module in modules.items()
    for kind in vars(module).values()
    if isinstance(kind, type) and kind.__module__ == name and hasattr(kind, "_fields")
]
quoted = [kind.__name__ for kind in tuples if "ForwardRef" in repr(kind.__annotations__)]
print(json.dumps([status, [name.removeprefix("hpcsite.") for name in modules], len(tuples), quoted]))
"""
RARE = {
    *("model.blocks", "model.days", "model.report_extras", "model.site_extras", "model.site_help"),
    *("model.training", "model.written", "knowledge.porting", "shell.loops", "shell.patterns", "system.workers"),
    *("dialects.series", "dialects.schedulers.slurm.arrays", "dialects.schedulers.pbs.scheduler"),
    *("dialects.launchers.srun.concurrent_steps", "dialects.launchers.srun.parts"),
    *("resolve.shell_text", "resolve.training", "rules.queue_limits", "rules.unfinished_port"),
    *("engine.components", "engine.planning.parts", "engine.verification", "report.changes"),
}
FOR_WRITING = {"model.plan", "model.site_notes", "dialects.schedulers.slurm.writing", "dialects.launchers.srun.writing"}
FOR_SCRIPTS = {"shell.evaluate", "engine.pipeline", "engine.recognition"}
MAX_MODULES, MAX_NAMED_TUPLES = 195, 120


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [
        ("check gpus.sh", FOR_WRITING),
        ("check gpus.sh --site=perlmutter", FOR_WRITING),
        ("check one-node.sh", FOR_WRITING | {"dialects.launchers.srun.launcher"}),
        ("explain perlmutter --ranks=32 --gpus-per-node=4", FOR_SCRIPTS),
    ],
)
def test_an_ordinary_run_loads_little(command, unneeded, tmp_path):
    (tmp_path / "gpus.sh").write_text(GPU_JOB)
    (tmp_path / "one-node.sh").write_text(ONE_NODE_JOB)
    words = [sys.executable, "-c", SURVEY, *command.split()]
    printed = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    status, modules, named_tuples, quoted = json.loads(printed.splitlines()[-1])
    assert status == 0
    assert all(find_spec(f"hpcsite.{name}") for name in RARE | unneeded)
    assert not (RARE | unneeded).intersection(modules)
    assert len(modules) <= MAX_MODULES
    assert named_tuples <= MAX_NAMED_TUPLES
    assert quoted == []


def test_a_rule_is_asked_about_a_name_that_only_eval_puts_together():
    script = '#!/bin/bash\n#SBATCH -N 1 -n 2\nstart=SLURM\neval "srun ./app \\$${start}_PROCID"\n'
    assert "rank-expanded-early" in [finding.rule for finding in hpcsite.check(script, search_path=()).findings]

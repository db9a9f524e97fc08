"""What a job runs, and what it has to run on."""

import shutil
from pathlib import Path

import pytest

import hpcsite
from hpcsite.engine.checking import checker
from hpcsite.engine.context import context
from hpcsite.knowledge import program_library, yaml_io


def job(header, body="true"):
    return checker(context(search_path=[])).check(f"#!/bin/bash\n{header}\n{body}\n").jobs[0]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("bwa mem ref | gzip", [("bwa mem", [], 1, ()), ("gzip", [], 1, (0,))]),
        ("gzip a & gzip b &", [("gzip", [], 1, ()), ("gzip", [], 1, (0,))]),
        ("for f in *; do gzip $f & done", [("gzip", [], 1, None)]),
        ("srun -n 2 env A=1 ./model", [("model", ["env"], 2, ())]),
        ("xargs -P 4 pigz", [("pigz", ["xargs"], 1, ())]),
        ("parallel 'sort {} | gzip' ::: a", [("sort", ["parallel"], 1, ()), ("gzip", ["parallel"], 1, (0,))]),
        ("apptainer exec a.sif bash -c 'bwa mem ref'", [("bwa mem", ["apptainer", "bash"], 1, ())]),
        ("python train.py", [("python", [], 1, ())]),
    ],
)
def test_runs_are_seen_through_wrappers(body, expected):
    runs = job("#SBATCH -N 1 -n 4", body).runs
    assert [(run.name, [each.program.id for each in run.wrappers], run.ranks, run.beside) for run in runs] == expected


@pytest.mark.parametrize(
    "body",
    [
        "apptainer exec --cleanenv --env A=1,OMP_NUM_THREADS=3 a.sif gmx mdrun",
        "apptainer exec --env OMP_NUM_THREADS=3 a.sif bash -c 'gmx mdrun'",
        "APPTAINERENV_OMP_NUM_THREADS=3 apptainer exec -e a.sif gmx mdrun",
        "srun --export=ALL,OMP_NUM_THREADS=3 gmx mdrun",
        "srun env OMP_NUM_THREADS=3 gmx mdrun",
        "mpirun -x OMP_NUM_THREADS=3 gmx mdrun",
        "srun bash -c 'export OMP_NUM_THREADS=3; gmx mdrun'",
        'apptainer exec a.sif bash -c "gmx mdrun \\\n  -s $INPUT -ntomp 3"',
    ],
)
def test_a_count_reaches_the_program_and_keeps_its_place(body):
    resolved = job("#SBATCH -c 4", body)
    threads = resolved.runs[-1].invocation.threads
    place = threads.origin.word.literal
    assert threads.number == 3
    assert resolved.lines[place.line - 1][place.column - 1 : place.end_column - 1] == "3"


@pytest.mark.parametrize(
    ("header", "cpus", "variable", "may_spread", "memory"),
    [
        ("#SBATCH -t 10", 1, None, False, None),
        ("#SBATCH -c 4 --mem-per-cpu=2G", 4, "SLURM_CPUS_PER_TASK", False, 8192),
        ("#SBATCH -n 8 --mem=1G", 8, "SLURM_NTASKS", True, 1024),
        ("#SBATCH -N 2 --ntasks-per-node=8 -c 2", 16, None, False, None),
        ("#PBS -l nodes=1:ppn=10,mem=4gb", 10, None, False, 4096),
        ("#PBS -l select=4:ncpus=2", 8, None, True, None),
        ("#BSUB -n 8", 8, "LSB_DJOB_NUMPROC", True, None),
        ("#BSUB -n 8 -R span[hosts=1]", 8, "LSB_DJOB_NUMPROC", False, None),
        ("#flux: -n 1 -c 4", 4, None, False, None),
    ],
)
def test_resources_with_no_site(header, cpus, variable, may_spread, memory):
    has = job(header).resources
    assert (has.cpus, has.cpus_variable, has.may_spread, has.memory) == (cpus, variable, may_spread, memory)


def test_a_bad_entry_of_the_user_gives_one_notice(tmp_path):
    (tmp_path / "programs").mkdir()
    (tmp_path / "programs" / "mapper.yaml").write_text("calls: [mapper]\n")
    report = hpcsite.check("#!/bin/bash\n#SBATCH -c 2\nmapper a\nmapper b\n", search_path=[tmp_path])
    assert [("mapper.yaml" in each, each.endswith("the file is skipped")) for each in report.notices] == [(True, True)]


def test_in_a_batch_a_bad_entry_is_named_for_each_script_that_meets_it(tmp_path):
    (tmp_path / "programs").mkdir()
    (tmp_path / "programs" / "mapper.yaml").write_text("calls: [mapper]\n")
    batch = checker(context(search_path=[tmp_path]))
    reports = [batch.check(f"#!/bin/bash\n{name} a\n").report for name in ("sort", "mapper", "sort", "mapper")]
    assert [len(report.notices) for report in reports] == [0, 1, 0, 1]


def test_a_batch_reads_the_users_entries_once(tmp_path, monkeypatch):
    (tmp_path / "programs").mkdir()
    shutil.copy(Path(program_library.SHIPPED, "bwa.yaml"), tmp_path / "programs")
    batch = checker(context(search_path=[tmp_path]))
    batch.check("bwa mem a b\n")
    monkeypatch.delattr(yaml_io, "read_bytes")
    (run,) = batch.check("bwa mem c d\n").jobs[0].runs
    assert run.invocation.program.path == str(tmp_path / "programs" / "bwa.yaml")

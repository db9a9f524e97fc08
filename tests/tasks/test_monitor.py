import os
import signal
import subprocess
import time

import pytest

from hpcsite.engine.context import load_site
from hpcsite.engine.writing.monitor import monitor_lines
from hpcsite.model.errors import RequestError
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Gpus, NodeType
from hpcsite.tasks.script import script
from hpcsite.tasks.summary import summary

STAND_INS = {
    "srun": 'while [ "$1" != bash ]; do shift; done; NODE=n1 "$@" & NODE=n2 "$@" & wait; touch launcher-ended',
    "uname": 'echo "$NODE"',
    "nvidia-smi": "printf 'index, utilization.gpu [%%], memory.used [MiB]\\n0, 90 %%, 9 MiB\\n1, 0 %%, 0 MiB\\n'",
    "rocm-smi": "printf 'device,GPU use (%%)\\ncard0,90\\ncard1,0\\n'",
    "sar": "printf '10:00:00 CPU %%idle\\n10:00:05 all 75.00\\n'; sleep 0.05",
}
UNTIL_SAMPLED = 'until [ -s "$MONITOR/n1.sar.txt" ] && [ -s "$MONITOR/n2.sar.txt" ]; do sleep 0.02; done'


def lines(site="perlmutter", vendor="nvidia", gpus=2):
    shape = Shape(Target(NodeType("gpu", gpus=Gpus(2, vendor=vendor))), 2, 4, 2, gpus_per_node=gpus)
    return monitor_lines(load_site(site, search_path=()), shape)


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "a run's folder"
    made.mkdir()
    for name, text in STAND_INS.items():
        (made / name).write_text(f"#!/bin/sh\n{text}\n")
        (made / name).chmod(0o755)
    return made


def start(folder, ending, before="", **options):
    text = "\n".join(["set -euo pipefail", before, *lines(**options), UNTIL_SAMPLED, "touch working", ending])
    variables = {"PATH": f"{folder}:{os.environ['PATH']}", "SLURM_JOB_ID": "7"}
    return subprocess.Popen(["bash", "-c", text], cwd=folder, env=variables)


@pytest.mark.parametrize(("ending", "status"), [("true", 0), ("sleep 0 & wait", 0), ("exit 3", 3), ("false; true", 1)])
def test_the_monitors_stop_and_the_status_is_kept(folder, ending, status):
    assert start(folder, ending).wait(20) == status
    assert (folder / "launcher-ended").exists()


OWN_TRAP = """trap 'echo "it'"'"'s $?" > staged-out' EXIT"""


@pytest.mark.parametrize(("ending", "status"), [("true", 0), ("exit 3", 3), ("false; true", 1)])
def test_an_earlier_trap_still_runs_and_sees_the_status(folder, ending, status):
    assert start(folder, ending, before=OWN_TRAP).wait(20) == status
    assert (folder / "staged-out").read_text() == f"it's {status}\n" and (folder / "launcher-ended").exists()


def test_a_later_trap_runs_and_the_monitors_still_stop(folder):
    assert start(folder, f"{OWN_TRAP}; exit 3").wait(20) == 3
    assert (folder / "staged-out").read_text() == "it's 3\n"
    for _ in range(400):
        if (folder / "launcher-ended").exists():
            break
        time.sleep(0.05)
    assert (folder / "launcher-ended").exists()


def test_the_monitors_stop_when_the_job_is_terminated(folder):
    job = start(folder, "while true; do sleep 0.05; done")
    while not (folder / "working").exists() and job.poll() is None:
        time.sleep(0.02)
    job.terminate()
    assert job.wait(20) == -signal.SIGTERM
    assert (folder / "launcher-ended").exists()


@pytest.mark.parametrize("vendor", ["nvidia", "amd"])
def test_summary_reads_what_every_node_recorded(folder, vendor):
    start(folder, "true", vendor=vendor).wait(20)
    use = summary(monitor=folder / "monitor-7").use
    found = [(node.node, node.cpu_percent, [gpu.mean_percent for gpu in node.gpus]) for node in use]
    assert found == [("n1", 25, [90, 0]), ("n2", 25, [90, 0])]


def test_only_the_tools_that_apply_are_called():
    assert "smi" not in "".join(lines(gpus=0))
    assert "nvidia-smi" not in "".join(lines(vendor="amd"))


@pytest.mark.parametrize(("site", "said"), [("summit", "jsrun cannot"), ("satori", "before Slurm 22.05")])
def test_a_launcher_that_cannot_run_beside_the_job_is_refused(site, said):
    with pytest.raises(RequestError, match=said):
        lines(site)


@pytest.mark.parametrize(
    ("site", "launch"),
    [
        ("bede", "srun --overlap"),
        ("polaris", "mpiexec -n 2 --ppn 1"),
        ("satori-lsf", "mpirun -np 2 --map-by ppr:1:node"),
        ("tuolumne", "flux exec"),
    ],
)
def test_a_monitored_script_checks_clean(site, launch):
    written = script(site, "./app", nodes=2, gpus_per_node=4, time="30m", account="abc", monitor=True, search_path=())
    assert f"\n{launch} " in written.text
    assert [each.rule for each in written.report.findings if each.severity != "note"] == []

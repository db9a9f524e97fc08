"""hpcsite against real Slurm: a sample of what `python -m tests.cluster.differential` runs by the thousand."""

import os
import re

import pytest

import hpcsite
from hpcsite.dialects.schedulers.slurm import tables
from hpcsite.engine.context import context
from tests.cluster.compare import DAY, compare, prediction, sketch
from tests.cluster.fixtures import cluster, start_cluster  # noqa: F401
from tests.cluster.kinds import KINDS
from tests.cluster.record import record
from tests.cluster.testbed import CLUSTERS, SHARED_THREADS, TESTBED, site_file
from tests.dialects.slurm.scripts import script
from tests.dialects.slurm.surprises import GPUS, RANKS

ROOT = os.environ.get("HPCSITE_SLURM_ROOT", "/")


def disagreements(hardware, version, scripts, must_run=False):
    verdicts = {}
    record(hardware, scripts, verdicts.__setitem__, ROOT, clusters=4)
    found = []
    for text in scripts:
        report = prediction(text, site_file(hardware, version))
        results = compare(text, verdicts[text], report)
        if False in results.values() or (must_run and not results.get("placed")):
            found.append(sketch(text, verdicts[text], report, results))
    return found


def test_the_surprises_are_real(cluster):  # noqa: F811
    assert disagreements(TESTBED, cluster.version, [script(*row[:2]) for row in (*RANKS, *GPUS)]) == []


@pytest.mark.parametrize("hardware", CLUSTERS.values(), ids=CLUSTERS)
@pytest.mark.parametrize(("kinds", "count"), [(["typed"], 20), (["written", "fixed"], 5)], ids=["typed", "ours"])
def test_scripts_end_as_predicted(cluster, hardware, kinds, count):  # noqa: F811
    site = site_file(hardware, cluster.version)
    scripts = [KINDS[kind](hardware, site, number) for kind in kinds for number in range(count)]
    assert disagreements(hardware, cluster.version, scripts, must_run="typed" not in kinds) == []


@pytest.mark.parametrize("command", ["sbatch", "salloc", "srun"])
def test_the_option_table_is_the_commands_own(cluster, command):  # noqa: F811
    table = tables.table_for(command, (), context(DAY, (), "").load(str(cluster.site_file)))
    in_help = set(re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", cluster.run(command, "--help").stdout, re.M))
    spellings = [*table.names, *(in_help - table.names.keys())]
    # The bad option after it ends each call, even if the first takes one of the two as its value.
    said = {name: cluster.run(command, name, "--not-one", "--not-one", timeout=30).stderr for name in spellings}
    lacking = {
        name for name in spellings if re.search(f"(unrecognized|invalid) option.* '-*{name.strip('-')}'", said[name])
    }
    assert set(spellings) - lacking == set(table.names)


def test_an_odd_count_of_cpus_with_gpus_is_foreseen_and_never_written(start_cluster):  # noqa: F811
    shared = start_cluster(SHARED_THREADS)
    site, folder = str(shared.site_file), shared.workspace()
    rows = (
        "-N1 -n2 -c5",
        "-N2 --ntasks-per-node=4 -c9",
        "-N1 -n2 -c7",
        "-N1 -n3 -c5",
        "-N1 -n2 -c5 --mem=8G",
        "-n2 -c5",
    )
    texts = [f"#!/bin/bash\n#SBATCH {row} --gres=gpu:1\n./app\n" for row in rows]
    written = hpcsite.script(site, "./app", nodes=2, ranks=4, cpus_per_rank=5, gpus_per_node=2)
    for text in (*texts, written.text):
        is_refused = shared.run("sbatch", "--test-only", cwd=folder, as_nobody=True, stdin=text).returncode != 0
        assert any(each.rule == "job-cannot-start" for each in hpcsite.check(text, site).findings) == is_refused, text
    assert written.report.status == "ok" and "#SBATCH --cpus-per-task=6" in written.text

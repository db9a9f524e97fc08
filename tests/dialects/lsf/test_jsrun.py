"""jsrun on Summit's nodes. The layouts of the first two tests are those that OLCF's guide prints."""

import itertools

import pytest

from hpcsite.dialects.launchers.jsrun import launcher as jsrun
from hpcsite.dialects.schedulers.lsf import scheduler as lsf
from hpcsite.knowledge.sites import load_site
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import LauncherSetup
from tests.dialects.mpi.lines import command, per_node, placed, verdicts

SITE = load_site("summit")
PLACE = Target(SITE.node_types["compute"])
SETUP = LauncherSetup("jsrun", "jsrun")


def run(options, header="-nnodes 2"):
    job = lsf.read_job(lsf.read_header([f"#BSUB {header}"], SITE).options, SITE)
    allocation = job.reading.allocate(job, PLACE, SITE)
    planned = jsrun.plan(command(f"jsrun {options} ./a.out"), job, allocation, SETUP, SITE)
    return planned, placed(planned, allocation, SETUP), allocation


@pytest.mark.parametrize(
    ("options", "nodes", "cores", "gpus"),
    [
        ("-n12 -r6 -a1 -g1 -c1", 2, 1, [(gpu,) for gpu in range(6)]),
        ("-n12 -a2 -g1 -c2 -dpacked", 2, 1, [(rank // 2,) for rank in range(12)]),
        ("-n 4 -a 6 -c 6 -g 3 -d packed -l GPU-CPU", 2, 1, [(0, 1, 2)] * 6 + [(3, 4, 5)] * 6),
        ("-n12 -a1 -c4 -g1 -b packed:4 -d packed", 2, 4, [(gpu,) for gpu in range(6)]),
        ("-n12 -r6 -c7 -g1 -a1 -EOMP_NUM_THREADS=7 -brs", 2, 7, [(gpu,) for gpu in range(6)]),
        ("-n1 -a42 -c42 -g0", 1, 1, [()] * 42),
        ("-n1 -a1 -c1 -g2", 1, 1, [(0, 1)]),
        ("-n1 -a1 -c21 -g3 -bpacked:21", 1, 21, [(0, 1, 2)]),
        ("-n1 -a2 -c8 -g1 -bpacked:4 -dpacked -EOMP_NUM_THREADS=16", 1, 4, [(0,), (0,)]),
    ],
)
def test_the_guides_examples(options, nodes, cores, gpus):
    placement = run(options)[1]
    assert [(each.nodes, [rank.gpus for rank in each.ranks]) for each in placement.layout] == [(nodes, gpus)]
    assert ({rank.cores for rank in placement.fullest}, placement.findings) == ({cores}, ())


@pytest.mark.parametrize(("flags", "threads"), [("smt1", 1), ('"gpumps smt2"', 2), ("smt4", 4), ("gpumps", 4)])
def test_the_guides_smt_levels(flags, threads):
    assert run("-n1 -c1 -a1 -bpacked:1", f"-nnodes 1 -alloc_flags {flags}")[1].fullest[0].cpus == threads


@pytest.mark.parametrize(
    ("options", "ranks", "spread"),
    [
        ("", 84, [42, 42]),
        ("-r 3", 6, [3, 3]),
        ("-K 2 -a 2 -c 2", 16, [8, 8]),
        ("-n 8 -g 1", 8, [6, 2]),
        ("-n ALL_HOSTS -c ALL_CPUS -g ALL_GPUS -a 6", 12, [6, 6]),
        ("--nrs=2 --np 8 --cpu_per_rs 42", 8, [4, 4]),
        ("-n 1 -a 168 -c 42 -b packed:smt:1", 168, [168]),
        ("-p 40", 40, None),
        ("-n $SETS -g 1", None, None),
        ("-n 12 -r $EACH", 12, None),
        ("-n 12 -a 2 $MORE", 24, None),
        ("--erf_input layout.erf", None, None),
    ],
)
def test_other_valid_lines(options, ranks, spread):
    placement = run(options)[1]
    assert (placement.ranks, per_node(placement), placement.findings) == (ranks, spread, ())


@pytest.mark.parametrize(
    ("options", "rule", "severity", "fix"),
    [
        ("-n 13 -g 1", "step-does-not-fit", "error", "#BSUB -nnodes 3"),
        ("-n 13 -c $CORES -g 1", "step-does-not-fit", "error", "#BSUB -nnodes 3"),
        ("-n 12 -c 8 -g 1", "step-does-not-fit", "error", "#BSUB -nnodes 3"),
        ("-n 6 -r 2", "step-does-not-fit", "error", "#BSUB -nnodes 3"),
        ("-n 24 -a 2 -c 2 -g 1", "step-does-not-fit", "error", "-n 12"),
        ("-n 1 -c 44", "step-does-not-fit", "error", "-c 42"),
        ("-n 1 -g 7", "step-does-not-fit", "error", "-g 6"),
        ("-r 6 -c 8", "step-does-not-fit", "error", "-c 7"),
        ("-r 8 -g 1", "step-does-not-fit", "error", "-r 6"),
        ("-n 12 -a 4 -g 1", "ranks-share-cores", "warning", "-c 4"),
        ("-n 2 -a 6 -c 6 -b packed:7", "ranks-share-cores", "warning", "-c 42"),
        ("-n1 -a2 -c8 -g1 -brs -dpacked", "ranks-share-cores", "warning", "-b packed:4"),
        ("-np", "invalid-option-value", "error", "-n for resource sets, or -p for ranks: jsrun has no -np"),
        ("--gpus_per_rs 1 -n 1", "unknown-option", "note", "--gpu_per_rs"),
    ],
)
def test_faults(options, rule, severity, fix):
    placement = run(options)[1]
    assert verdicts(placement) == [(rule, severity)]
    assert placement.findings[0].fixes[0].text == fix


@pytest.mark.parametrize(("count", "waits"), [(2, False), (3, True), (4, False)])
def test_only_the_first_step_that_must_wait_is_reported(count, waits):
    planned, _, allocation = run("-n 6 -g 1")
    assert bool(jsrun.check_concurrent([planned] * count, allocation, SITE)) == waits


@pytest.mark.parametrize("binding", ["launcher", "none"])
def test_written_lines_read_back(binding):
    for ranks, sharing, gpus in itertools.product((1, 5, 12, 25, 384), (1, 2, 4), (2, 6)):
        each = min(ranks, sharing * gpus)
        nodes = -(-ranks // each)
        shape = Shape(PLACE, nodes, ranks, each, 42 // (sharing * gpus), gpus, sharing, 1, binding)
        words = [word for argument in jsrun.write(shape, SETUP, SITE)[1:] for word in argument.words]
        placement = run(" ".join(words), f"-nnodes {nodes}")[1]
        assert (placement.ranks, placement.nodes, placement.findings) == (ranks, nodes, ()), words
        # Sets as large as a node share the ranks evenly where they can.
        evenly = binding == "none" and ranks % nodes == 0
        assert len(placement.fullest) == (ranks // nodes if evenly else each), words

"""mpirun and mpiexec lines, on 3 nodes of 8 cores and 4 slots unless a test says otherwise."""

import random

import pytest

from hpcsite import dialects
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import LauncherSetup, SchedulerSetup, Site
from hpcsite.placement import distribute
from tests.dialects.mpi.lines import NODE, SITE, allocation, per_node, place, step, verdicts

WRAPPER = LauncherSetup(
    "site-mpirun",
    "openmpi",
    own_options=("--par",),
    defaults={"par": "1ppc"},
    rank_for_each={"1ppn": "node", "1ppg": "gpu", "1ppc": "core", "1ppt": "thread"},
)


@pytest.mark.parametrize(
    ("dialect", "options", "ranks", "spread"),
    [
        ("openmpi", "", 12, [4, 4, 4]),
        ("openmpi", "-np 6", 6, [4, 2]),
        ("openmpi", "-n 7 -map-by node", 7, [3, 2, 2]),
        ("openmpi", "-N 2 -mca pml ob1 -x PATH -gpu", 6, [2, 2, 2]),
        ("openmpi", "--npersocket 1", 6, [2, 2, 2]),
        ("openmpi", "-np 14 --oversubscribe", 14, [5, 5, 4]),
        ("openmpi", "-np 2 ./ocean : -np 3", 5, [4, 1]),
        ("openmpi", "-np 40 --hostfile hosts", 40, None),
        ("openmpi", "-np 40 --mca rmaps_base_oversubscribe 1", 40, None),
        ("openmpi", "-np $N", None, None),
        ("openmpi", "$OPTIONS", None, None),
        ("hydra", "", 12, [4, 4, 4]),
        ("hydra", "-n 14", 14, [6, 4, 4]),
        ("hydra", "-ppn 6", 18, [6, 6, 6]),
        ("hydra", "-genv A B --ppn=2 -n 9", 9, [4, 3, 2]),
        ("mpi", "", 12, [4, 4, 4]),
        ("mpi", "-n 6", 6, None),
        ("mpi", "-n 40", 40, None),
        ("mpi", "-n 6 --map-by ppr:2:node", 6, [2, 2, 2]),
        ("mpi", "--ppn 2", 6, [2, 2, 2]),
        ("mpi", "--never-heard-of 3 -n 5", 5, None),
    ],
)
def test_valid_lines(dialect, options, ranks, spread):
    placement = place(dialect, f"mpirun {options} ./app")
    assert (placement.ranks, per_node(placement), verdicts(placement)) == (ranks, spread, [])
    assert bool(placement.unchecked) == (spread is None)


@pytest.mark.parametrize(
    ("dialect", "options", "rule", "severity", "fix"),
    [
        ("openmpi", "-np 13", "step-does-not-fit", "error", "-np 12"),
        ("openmpi", "-np 7 -N 2", "step-does-not-fit", "error", "-np 6"),
        ("openmpi", "-N 5", "step-does-not-fit", "error", "5 tasks on each node"),
        ("openmpi", "--map-by ppr:4:node:PE=3", "step-does-not-fit", "error", "ppr:4:node:PE=2"),
        ("openmpi", "-np 4 --map-by slot:PE=4", "step-does-not-fit", "warning", "slot:PE=2"),
        ("openmpi", "--bind-to cores", "invalid-option-value", "error", "core"),
        ("openmpi", "-np ./first", "invalid-option-value", "error", "number"),
        ("openmpi", "-np 4 -ppn 2", "unknown-option", "warning", "-N"),
        ("hydra", "-np 4 -npernode 2", "unknown-option", "warning", "-ppn"),
        ("hydra", "-ppn 17", "ranks-share-cores", "warning", "at most 16"),
        ("mpi", "-n many", "invalid-option-value", "warning", "number"),
    ],
)
def test_faults(dialect, options, rule, severity, fix):
    placement = place(dialect, f"mpirun {options} ./app")
    assert verdicts(placement) == [(rule, severity)]
    assert fix in placement.findings[0].fixes[0].text


@pytest.mark.parametrize(
    ("dialect", "state", "severities"),
    [
        ("openmpi", {"opaque": True}, ["warning"]),
        ("openmpi", {"opaque": True, "modules": ["openmpi/4.1.5"]}, ["error"]),
        ("openmpi", {"modules": ["openmpi", "impi/2021"]}, []),
        ("mpi", {"modules": ["gcc", "OpenMPI/4.1.5"]}, ["error"]),
        ("mpi", {"modules": ["compilers"]}, []),
    ],
)
def test_loaded_modules_tell_the_make(dialect, state, severities):
    assert [finding.severity for finding in place(dialect, "mpirun -np 13 ./app", **state).findings] == severities


def test_intel_mpi_follows_ppn_only_when_told_to():
    line, modules = "mpirun -n 6 -ppn 2 ./app", ["impi"]
    assert per_node(place("hydra", line, modules=modules)) is None
    assert per_node(place("hydra", line, modules=modules, I_MPI_JOB_RESPECT_PROCESS_PLACEMENT="off")) == [2, 2, 2]


@pytest.mark.parametrize(
    ("options", "cores", "confined"),
    [("-np 2", 1, True), ("-np 3", None, False), ("-np 2 -bind-to none", 8, False), ("--bind-to socket", 4, True)],
)
def test_binding(options, cores, confined):
    placement = place("openmpi", f"mpirun {options} ./app")
    assert (placement.fullest[0].cores, placement.cpus_bound) == (cores, confined)


@pytest.mark.parametrize(("dialect", "option"), [("openmpi", "-x N=7"), ("hydra", "-genv N 7")])
def test_options_set_the_ranks_variables(dialect, option):
    launch = step(dialect, f"mpirun {option} ./app", N="1").launch
    assert launch.command.variables["N"].value.text == "7"


@pytest.mark.parametrize(("option", "each"), [("", 8), ("--par 1ppn", 1), ("--par 1ppg:1tpc", 2), ("--par=1ppt", 16)])
def test_a_sites_wrapper_counts_the_hardware(option, each):
    placement = place("", f"site-mpirun {option} ./app", allocation(per_node=1, gpus=2), WRAPPER)
    assert (per_node(placement), verdicts(placement)) == ([each] * 3, [])


@pytest.mark.parametrize(("options", "clash"), [("-np 4", True), ("-N 1 --bind-to none", False)])
def test_steps_side_by_side(options, clash):
    steps = [step("openmpi", f"mpirun {options} ./app")] * 2
    assert bool(dialects.launcher(WRAPPER).check_concurrent(steps, allocation(), SITE)) == clash


@pytest.mark.parametrize("setup", [WRAPPER, *(LauncherSetup("mpirun", each) for each in ("openmpi", "hydra", "mpi"))])
@pytest.mark.parametrize("each", [1, 2, 4])
def test_written_lines_read_back(setup, each):
    shape = Shape(Target(NODE), 3, 3 * each, each, cores_per_rank=8 // each, gpus_per_node=2)
    arguments = dialects.launcher(setup).write(shape, setup, Site(scheduler=SchedulerSetup("pbs")))
    line = " ".join(word for argument in arguments for word in argument.words)
    placement = place("", f"{line} ./app", allocation(per_node=each, gpus=2), setup)
    assert (per_node(placement), verdicts(placement)) == ([each] * 3, [])


def test_mapping_by_node_shares_again_what_a_short_node_cannot_take():
    assert per_node(place("openmpi", "mpirun -np 9 --map-by node ./app", allocation(4, 5, 16))) == [4, 2, 2, 1]


def test_a_huge_job_is_a_few_runs():
    placement = place("openmpi", "mpirun -np 3999999999 --map-by node ./app", allocation(10**9))
    assert [(run.nodes, len(run.ranks)) for run in placement.layout] == [(10**9 - 1, 4), (1, 3)]


def test_dealing_in_runs_equals_dealing_rank_by_rank():
    choose = random.Random(0)
    for _ in range(300):
        runs = tuple((choose.randint(1, 3), choose.randint(1, 5)) for _ in range(choose.randint(1, 3)))
        slots = [each for nodes, each in runs for _ in range(nodes)]
        ranks = choose.randint(0, sum(slots))
        in_order = [node for node, each in enumerate(slots) for _ in range(each)]
        for dealt, order in (
            (distribute.fill(runs, ranks), in_order[:ranks]),
            (distribute.wrap(runs, 3 * ranks), (in_order * 3)[: 3 * ranks]),
        ):
            assert [each for nodes, each in dealt for _ in range(nodes)] == list(map(order.count, range(len(slots))))

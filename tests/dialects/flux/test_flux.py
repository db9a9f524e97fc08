"""flux batch and flux run, as flux-core's directive parser and jobspec builder have them."""

import itertools

import pytest

from hpcsite.dialects.launchers.flux import launcher as flux_run
from hpcsite.dialects.schedulers.flux import scheduler as flux
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.job import UNLIMITED
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Gpus, LauncherSetup, NodeType, SchedulerSetup, Site
from tests.dialects.jobs import mended
from tests.dialects.mpi.lines import command, per_node, placed, verdicts

NODE = NodeType("gpu", cores=16, threads=2, cpus=32, gpus=Gpus(4), evidence=Evidence((Source("guide"),)))
SITE = Site(scheduler=SchedulerSetup("flux"))
SETUP = LauncherSetup("flux", "flux")
SHARED = Target(NODE, exclusive=False)


def read(text, place=SHARED):
    header = flux.read_header(text.split("\n"), SITE)
    job = flux.read_job(header.options, SITE)
    allocation = job.reading.allocate(job, place, SITE)
    return job, allocation, header.findings + job.findings + allocation.findings


def step(options, header="#flux: -N 2"):
    job, allocation, _ = read(header)
    planned = flux_run.plan(command(f"flux run {options} ./app"), job, allocation, SETUP, SITE)
    return planned, placed(planned, allocation, SETUP)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("#flux: -N 2 -t 90", "seconds", 5400),
        ("# flux: -N2 --time-limit=1.5h  # a comment", "seconds", 5400),
        ("#FLUX: -N=2 -t inf", "seconds", UNLIMITED),
        ("#flux: -N 2 -t 10m#x -t 5", "seconds", 600),
        ("#flux: -N 2 -q 'a#b'#c", "queue", "a#b"),
        ("#flux: -N 2 -t 1e2s", "seconds", 100),
        ("#flux: -N 2 -t +1_0", "seconds", 600),
        ("#flux: -N 2 -t 2E3ms", "seconds", 2),
        ("-- flux: --nodes=3", "nodes", 3),
        ("set -e\n#flux: -N 3", "nodes", 3),
        ("#flux: -N 1\n\n# a comment\n#flux: -N 4\n#flux: # -N 5", "nodes", 4),
        ("#flux: -N 1 -B science", "account", "science"),
        ("#flux: -N 1 --setattr=system.bank=science", "account", "science"),
        ("#flux: -N 1 --output='run.{{id}}.out' -q pdebug", "queue", "pdebug"),
        ('#flux: -N 1\n#flux: --setattr=user.conf="""\n#flux: [table]\n#flux: """\n#flux: -t 2', "seconds", 120),
        ("#flux: -n 6 -g 2", "gpus", 12),
        ("#flux: -N 2", "exclusive", True),
        ("#flux: -N 2 -n 2", "exclusive", False),
    ],
)
def test_valid_directives(text, field, value):
    job, _, findings = read(text)
    assert (getattr(job, field), findings) == (value, ())


@pytest.mark.parametrize(
    ("text", "rule", "severity", "better"),
    [
        ("#flux: -N 1 -t 01:30:00", "invalid-option-value", "error", "#flux: -N 1 -t 90m"),
        ("#flux: -N 1 --partition=a", "unknown-option", "error", "#flux: -N 1 --queue=a"),
        ("#flux: -N 4 -n 2", "conflicting-options", "error", "#flux: -N 2 -n 2"),
        ("#flux: -N 1\n# flux: -t 5", "malformed-directive", "error", "#flux: -N 1\n#flux: -t 5"),
        ("#flux: -N 1\n##flux: -t 5", "malformed-directive", "error", "#flux: -N 1\n#flux: # -t 5"),
        ("#flux: -N 1\ndate\n#flux: -t 5", "malformed-directive", "error", "#flux: -N 1\n#flux: -t 5\ndate\n"),
        ("#flux: -N 1 -n 4 -c 8", "node-too-small", "error", "#flux: -N 1 -n 4 -c 4"),
        ("#flux: -n 1 -g 5", "node-too-small", "error", "#flux: -n 1 -g 4"),
        ("#flux: -t 5", "job-size-missing", "error", None),
        ("#flux: -n 4 -x", "conflicting-options", "error", None),
        ("#flux: -N 1 -t nan", "invalid-option-value", "error", None),
        ("#flux: -N 1 -t 1e999s", "invalid-option-value", "error", None),
        ("#flux: -N 0", "invalid-option-value", "error", None),
        ("#flux: -N " + "9" * 5000, "invalid-option-value", "error", None),
        ("#flux: -N 1\n#flux: nodes=2", "malformed-directive", "error", None),
        ("#flux: -N $NODES", "variable-in-directive", "error", None),
        ("#flux: -N 1 -B <bank>", "unfilled-placeholder", "warning", None),
    ],
)
def test_faults(text, rule, severity, better):
    (finding,) = read(text)[2]
    assert (finding.rule, finding.severity) == (rule, severity)
    if better:
        assert mended(text, finding) == better
        assert not read(better)[2]


@pytest.mark.parametrize(
    ("options", "exclusive", "nodes", "cores", "gpus"),
    [
        ("-N 2", False, 2, 16, 8),
        ("-N 2 -n 3 -c 4 -g 1", False, 2, 8, 4),
        ("-n 8 -c 2", False, 1, 16, 0),
        ("-n 9 -g 1", True, 3, 16, 12),
    ],
)
def test_allocation(options, exclusive, nodes, cores, gpus):
    allocation = read(f"#flux: {options}", Target(NODE, exclusive=exclusive))[1]
    assert (allocation.nodes, allocation.cores_per_node, allocation.gpus) == (nodes, cores, gpus)


@pytest.mark.parametrize(
    ("options", "ranks", "spread", "gpus"),
    [
        ("", 1, [1], [()]),
        ("-N 2", 2, [1, 1], [(0, 1, 2, 3)]),
        ("-N 2 -n 5", 5, [3, 2], [()] * 3),
        ("-N 2 -n 4 -g 2", 4, [2, 2], [(0, 1, 2, 3)] * 2),
        ("-N 2 -n 4 -g 2 -o gpu-affinity=per-task", 4, [2, 2], [(0, 1), (2, 3)]),
        ("-N 1 -n 2 -x -o 'gpu-affinity=map:3;1'", 2, [2], [(3,), (1,)]),
        ("-N 2 -n 2 -g 1 -o mpibind=verbose", 2, [1, 1], [None]),
        ("-N 2 --tasks-per-node=3 --gpus-per-node=2", 6, [3, 3], [(0, 1, 2, 3)] * 3),
        ("-N 2 --cores=8 --tasks-per-core=2", 16, [8, 8], [()] * 8),
        ("-n 32", 32, [16, 16], [()] * 16),
        ("-n 8", 8, None, []),
        ("-N 2 -n $RANKS", None, None, []),
    ],
)
def test_steps(options, ranks, spread, gpus):
    placement = step(options)[1]
    assert (placement.ranks, per_node(placement), placement.findings) == (ranks, spread, ())
    assert [rank.gpus for rank in placement.fullest] == gpus


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ("-N 3", "step-does-not-fit"),
        ("-n 33", "step-does-not-fit"),
        ("-N 2 -n 10 -g 1", "step-does-not-fit"),
        ("-N 2 -n 8 -c 5", "step-does-not-fit"),
        ("-N 2 -n 1", "conflicting-options"),
        ("-N 2 -n 8 --gpus-per-node=4", "conflicting-options"),
        ("--tasks-per-node=4", "conflicting-options"),
        ("-N 2 --cores=5", "conflicting-options"),
        ("-N 2 --ntasks-per-node=4", "unknown-option"),
    ],
)
def test_refused_steps(options, rule):
    assert verdicts(step(options)[1]) == [(rule, "error")]


@pytest.mark.parametrize(("options", "count", "waits"), [("-N 1", 2, False), ("-N 1", 3, True), ("-n 4 -g 1", 3, True)])
def test_a_step_that_must_wait(options, count, waits):
    assert bool(flux_run.check_concurrent([step(options)[0]] * count, read("#flux: -N 2")[1], SITE)) == waits


def test_interactive_jobs():
    job, runs = flux.read_interactive(command("flux alloc -N 2 -t 10m ./app"), SITE)
    assert (job.nodes, job.seconds, job.interactive, len(runs)) == (2, 600, True, 1)
    assert flux.read_interactive(command("flux batch -N 2 job.sh"), SITE) is None


@pytest.mark.parametrize("exclusive", [True, False])
def test_written_jobs_read_back(exclusive):
    for ranks, sharing in itertools.product((1, 4, 9, 16), (1, 2)):
        each = min(ranks, 4 * sharing)
        nodes = -(-ranks // each)
        place = Target(NODE, exclusive=exclusive)
        shape = Shape(place, nodes, ranks, each, 2, 4, sharing, 1, "launcher", 90, name="it's #1", output="a.%j")
        header = "\n".join(flux.directive(part.words) for part in flux.write_options(shape, SITE))
        job, allocation, findings = read(header)
        assert (allocation.nodes, job.seconds, job.options["job-name"].value, findings) == (nodes, 90, shape.name, ())
        line = " ".join(word for part in flux_run.write(shape, SETUP, SITE)[1:] for word in part.words)
        placement = step(line, header)[1]
        assert (placement.ranks, placement.nodes, placement.findings) == (ranks, nodes, ()), line
        assert all(len(rank.gpus) == 1 for run in placement.layout for rank in run.ranks), line


def test_a_step_that_fills_its_nodes_counts_no_cores():
    shape = Shape(Target(NODE, exclusive=True), 2, 8, 4, 4, 4, 1, 1, "launcher")
    words = [word for part in flux_run.write(shape, SETUP, SITE)[1:] for word in part.words]
    assert "-c" not in words
    assert [(rank.cores, rank.gpus) for rank in step(" ".join(words))[1].fullest] == [(4, (gpu,)) for gpu in range(4)]


def test_text_that_no_directive_can_hold():
    with pytest.raises(RequestError):
        flux.directive(("--job-name=a\nrm x",))

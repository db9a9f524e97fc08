"""Directives as bsub reads them, and what they are given."""

import pytest

from hpcsite.dialects.schedulers.lsf import scheduler as lsf
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Gpus, NodeType, SchedulerSetup, Site
from tests.dialects.mpi.lines import command

NODE = NodeType("gpu", cores=40, threads=4, cpus=160, memory=4096, gpus=Gpus(4), evidence=Evidence((Source("guide"),)))
SLOTS = Site(scheduler=SchedulerSetup("lsf"))
NODES = Site(scheduler=SchedulerSetup("lsf", header="nodes"))


def read(text, site=SLOTS):
    header = lsf.read_header(text.split("\n"), site)
    job = lsf.read_job(header.options, site)
    allocation = job.reading.allocate(job, Target(NODE), site)
    return job, allocation, header.findings + job.findings + allocation.findings


def edited(text, fix):
    lines = text.split("\n")
    for (number, start, _, end), new in sorted(fix.edits, reverse=True):
        lines[number - 1] = lines[number - 1][: start - 1] + new + lines[number - 1][end - 1 :]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("#BSUB -W 90", "seconds", 5400),
        ("#BSUB -W 1:30  # that's plenty", "seconds", 5400),
        ("#BSUB -nnodes 2 -Pprj123 -W02:00", "seconds", 7200),
        ("#BSUB\t-Pproject -N -B", "account", "project"),
        ("#BSUB -qdebug -J run", "queue", "debug"),
        ('#BSUB -q "short long"', "queue", "short,long"),
        ("echo start\n#BSUB -P late", "account", "late"),
        ("cat > next.lsf <<EOF\n#BSUB -P inner\nEOF", "account", None),
        ("n=$((1<<shift))\n#BSUB -P late", "account", "late"),
        ("##BSUB -P off\n# BSUB -P off", "account", None),
        ('#BSUB -J "sweep[1-10:2,20]%3"', "array_size", 6),
        ('#BSUB -E "mkdir $HOME/run" -x', "exclusive", True),
        ('#BSUB -n 4 -R "affinity[core(5)] span[ptile=2]"', "cpus_per_rank", 5),
        ('#BSUB -n 4 -R "span[ptile=2]"\n#BSUB -R "rusage[mem=1GB/task]"', "memory_per_node", 2048),
        ('#BSUB -R "rusage[mem=9000]"', "memory_per_node", None),
        ("#BSUB -hostfile hosts", "incomplete", True),
    ],
)
def test_valid_directives(text, field, value):
    job, _, findings = read(text)
    assert (getattr(job, field), findings) == (value, ())


@pytest.mark.parametrize(
    ("text", "rule", "severity", "mended"),
    [
        ("#BSUB -W 01:30:00", "invalid-option-value", "error", "#BSUB -W 01:30"),
        ("#BSUB -W 2h", "invalid-option-value", "error", "#BSUB -W 02:00"),
        ("#BSUB -nodes 4", "unknown-option", "error", "#BSUB -nnodes 4"),
        ("#BSUB --nnodes 4", "unknown-option", "error", "#BSUB -nnodes 4"),
        ("#BSUB -alloc_flag gpumps", "unknown-option", "error", "#BSUB -alloc_flags gpumps"),
        ("#BSUB \u2013alloc_flags gpumps", "typographic-dash", "error", "#BSUB -alloc_flags gpumps"),
        ("  #BSUB -n 1", "directive-ignored", "warning", "#BSUB -n 1"),
        ("#BSUB -alloc_flags gpumps smt1", "invalid-option-value", "warning", '#BSUB -alloc_flags "gpumps smt1"'),
        (
            "#BSUB -alloc_flags a\n#BSUB -alloc_flags b",
            "conflicting-options",
            "warning",
            '#BSUB\n#BSUB -alloc_flags "a b"',
        ),
        ("#BSUB -gpu 2", "invalid-option-value", "error", "#BSUB -gpu num=2"),
        ('#BSUB -gpu "num=8:mode=shared"', "node-too-small", "error", '#BSUB -gpu "num=4:mode=shared"'),
        ('#BSUB -n 200 -R "span[ptile=200]"', "node-too-small", "error", '#BSUB -n 200 -R "span[ptile=40]"'),
        ('#BSUB -n 8 -R "span[ptile=8]" -gpu "num=1/task"', "node-too-small", "error", None),
        ('#BSUB -R "rusage[mem=5GB/host]"', "node-too-small", "error", None),
        ("#BSUB -W 10\n#BSUB -W 20", "conflicting-options", "warning", None),
        ("#BSUB -nnodes $NODES", "variable-in-directive", "error", None),
        ("#BSUB -o $HOME/out", "variable-in-directive", "warning", None),
        ("#BSUB -P <your project>", "unfilled-placeholder", "warning", None),
        ("#BSUB -W <HH:MM>", "unfilled-placeholder", "warning", None),
        ("#BSUB -nnodes 0", "invalid-option-value", "error", None),
        ("#BSUB -n " + "9" * 5000, "invalid-option-value", "error", None),
        ("#BSUB -J run[0-9]", "invalid-option-value", "error", None),
    ],
)
def test_faults(text, rule, severity, mended):
    (finding,) = read(text)[2]
    assert (finding.rule, finding.severity) == (rule, severity)
    if mended:
        assert edited(text, finding.fixes[0]) == mended
        assert not read(mended)[2]


@pytest.mark.parametrize(
    ("options", "nodes", "per_node", "gpus"),
    [
        ('-n 4 -R "span[ptile=1]" -gpu "num=2"', 4, 1, 8),
        ('-n 9 -R "span[ptile=4]" -gpu "num=1/task"', 3, 4, 9),
        ('-n 9 -R "select[mem>1] span[hosts=1]" -gpu -', 1, 9, None),
        ('-n 8 -gpu "num=2"', None, None, None),
        ('-n 4,8 -R "span[ptile=4]"', None, 4, None),
        ("-nnodes 3", 3, 40, 12),
    ],
)
def test_allocation(options, nodes, per_node, gpus):
    allocation = read(f"#BSUB {options}")[1]
    assert (allocation.nodes, allocation.ranks_per_node, allocation.gpus) == (nodes, per_node, gpus)


def test_the_command_line_beats_the_script():
    given = lsf.read_arguments([word._replace(span=None) for word in command("-W 5").words], SLOTS)
    job = lsf.read_job(lsf.read_header(["#BSUB -W 10"], SLOTS).options + given.options, SLOTS)
    assert (job.seconds, job.findings) == (300, ())


def test_the_host_list_of_whole_nodes_includes_the_launch_node():
    job, allocation, _ = read("#BSUB -nnodes 2", NODES)
    assert job.reading.host_lines(job, allocation, NODES)["LSB_HOSTS"] == (81, 3)


def test_interactive_jobs():
    job, runs = lsf.read_interactive(command("bsub -nnodes 2 -Pprj123 -W02:00 -Is $SHELL"), NODES)
    assert (job.nodes, job.interactive, job.incomplete, runs) == (2, True, False, ())
    assert lsf.read_interactive(command("bsub -nnodes 2 job.lsf"), NODES) is None


@pytest.mark.parametrize(
    ("environment", "nodes"),
    [({"LSB_MCPU_HOSTS": "batch1 1 a1 42 a2 42", "CSM_ALLOCATION_ID": "5"}, 2), ({"LSB_MCPU_HOSTS": "a 4 b 4 c 1"}, 3)],
)
def test_the_job_that_a_shell_is_in(environment, nodes):
    job = lsf.read_job(lsf.current_options({"LSB_JOBID": "1", **environment}), SLOTS)
    assert job.reading.allocate(job, Target(NODE), SLOTS).nodes == nodes
    assert lsf.current_options(environment) is None


@pytest.mark.parametrize("site", [SLOTS, NODES])
def test_written_directives_read_back(site):
    flags = (("alloc_flags", "gpumps"), ("alloc_flags", "smt1"))
    shape = Shape(Target(NODE), 3, 10, 4, gpus_per_node=4, seconds=5401, name='my "run" #1', options=flags)
    job, allocation, findings = read(
        "\n".join(lsf.directive(each.words) for each in lsf.write_options(shape, site)), site
    )
    assert (allocation.nodes, allocation.gpus_per_node, job.seconds, findings) == (3, 4, 5460, ())
    assert (job.options["J"].value, job.options["alloc_flags"].value) == (shape.name, "gpumps smt1")


@pytest.mark.parametrize("text", ["a\nrm x", "$(id)", "\"'"])
def test_text_that_no_directive_can_hold(text):
    with pytest.raises(RequestError):
        lsf.directive(("-J", text))


@pytest.mark.parametrize(
    ("memory", "settings", "mebibytes"),
    [
        ("500", {}, None),
        ("500", {"LSF_UNIT_FOR_LIMITS": "MB"}, None),
        ("500", {"rusage_mem_per": "host"}, None),
        ("500", {"LSF_UNIT_FOR_LIMITS": "MB", "rusage_mem_per": "host"}, 500),
        ("500:duration=5", {"LSF_UNIT_FOR_LIMITS": "MB", "rusage_mem_per": "task"}, 2000),
        ("1/host", {"LSF_UNIT_FOR_LIMITS": "GB", "rusage_mem_per": "task"}, 1024),
        ("2GB", {"LSF_UNIT_FOR_LIMITS": "MB", "rusage_mem_per": "host"}, 2048),
        ("2GB/job", {"LSF_UNIT_FOR_LIMITS": "MB", "rusage_mem_per": "host"}, None),
    ],
)
def test_the_site_supplies_the_unit_and_scope_of_memory(memory, settings, mebibytes):
    site = Site(scheduler=SchedulerSetup("lsf", settings=settings))
    job = read(f'#BSUB -n 4 -R "span[hosts=1] rusage[mem={memory}]"', site)[0]
    assert job.memory_per_node == mebibytes

"""Directives as OpenPBS's qsub and server read them, and the nodes that chunks come to."""

import pytest

from hpcsite.dialects.schedulers.pbs import scheduler as pbs
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Gpus, LauncherSetup, NodeType, Queue, SchedulerSetup, Site
from hpcsite.tasks.check import check
from tests.dialects.jobs import REQUIRED, checked, mended, pbs_job, serious
from tests.dialects.mpi.lines import command

GUIDE = Evidence((Source("guide"),))
NODE = NodeType("gpu", cores=32, threads=2, cpus=64, memory=256 * 1024, gpus=Gpus(4), evidence=GUIDE)
SITE = Site(id="here", scheduler=SchedulerSetup("pbs", gpus_unasked=False, settings={"PBS_SERVER": "here"}))
SHARED, WHOLE = Target(NODE, exclusive=False), Target(NODE, exclusive=True)


def read(text, place=SHARED, site=SITE):
    header = pbs.read_header(text.split("\n"), site)
    job = pbs.read_job(header.options, site)
    allocation = job.reading.allocate(job, place, site)
    return job, allocation, header.findings + job.findings + allocation.findings


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("#PBS -l walltime=90", "seconds", 90),
        ("#PBS -l walltime=30:00", "seconds", 1800),
        ("#PBS -lwalltime=168:00:00.5", "seconds", 604800),
        ("#PBS -l select=2,walltime=1:00:00,place=scatter", "nodes", 2),
        ("#PBS -l select=3:ncpus=4:mpiprocs=4+2:mpiprocs=1", "ranks", 14),
        ("#PBS -l select=ncpus=4:ngpus=2", "gpus", 2),
        ("#PBS -l select=1:mem=1500MB", "memory_per_node", 1500),
        ("#PBS -l select=1:mem=1gw", "memory_per_node", 8192),
        ("#PBS -l select=2:\\\nngpus=2", "gpus", 4),
        ("""#PBS -l 'select="2:ngpus=1 + 1:ngpus=3"'""", "gpus", 5),
        ("""#PBS -l 'select=1:ncpus=4:ngpus="2"'""", "gpus", 2),
        ("""#PBS -l 'walltime="30:00"'""", "seconds", 1800),
        ("#PBS -k nd", "incomplete", False),
        ("#PBS -l nodes=3:ppn=8", "ranks", 24),
        ("#PBS -l select=1,place=scatter:exclhost:group=rack", "exclusive", True),
        ("   #PBS\t-A indented", "account", "indented"),
        ("#PBS -A first\n\n# a comment\n#PBS -A last", "account", "last"),
        (": a null command\n#PBS -A read", "account", "read"),
        ("##PBS -A off\n# PBS -A off", "account", None),
        ("cat > next.pbs <<EOF\n#PBS -A inner\nEOF", "account", None),
        ("#PBS -q main@here", "queue", "main"),
        ("#PBS -q main@elsewhere", "incomplete", True),
        ("#PBS -J 0-7:2", "array_size", 4),
        ("#PBS -J 0-99%10 -r y", "array_size", 100),
        ("#PBS -m abe -j oe -k doe -W umask=022,block=true -v A=1,B", "incomplete", False),
    ],
)
def test_valid_directives(text, field, value):
    job, _, findings = read(text)
    assert (getattr(job, field), findings) == (value, ())


def test_a_reservation_is_named_as_a_queue():
    job, _, findings = read("#PBS -q R1234567")
    assert (job.given["reservation"].value, findings) == ("R1234567", ())


@pytest.mark.parametrize(
    ("text", "rule", "severity", "better"),
    [
        ("#PBS -l walltime=2h", "invalid-option-value", "error", "#PBS -l walltime=02:00:00"),
        ("#PBS -l walltime=1-00:00:00", "invalid-option-value", "error", "#PBS -l walltime=24:00:00"),
        ("#PBS -l select=1:mem=1.5gb", "invalid-option-value", "error", "#PBS -l select=1:mem=1536mb"),
        ("#PBS -l select=1:mem=64", "implausible-unit", "warning", "#PBS -l select=1:mem=64gb"),
        ("#PBS -l select=1:ncpu=4", "unknown-option", "warning", "#PBS -l select=1:ncpus=4"),
        ("#PBS -N my/run", "invalid-option-value", "error", "#PBS -N my_run"),
        ("#PBS -m a,b,e", "invalid-option-value", "error", "#PBS -m abe"),
        ("#PBS walltime=10:00", "malformed-directive", "error", "#PBS -l walltime=10:00"),
        ("#PBS -q main # mine", "comment-in-directive", "warning", "#PBS -q main\n# mine"),
        ("#PBS \u2013q main", "typographic-dash", "error", "#PBS -q main"),
        ("cd run\n#PBS -q main\n", "directive-ignored", "warning", "#PBS -q main\ncd run\n\n"),
        ("#PBS -l select=4:ncpus=256", "node-too-small", "error", "#PBS -l select=4:ncpus=64"),
        ("#PBS -l select=1:ngpus=8", "node-too-small", "error", "#PBS -l select=1:ngpus=4"),
        ("#PBS -l select=1:mem=1tb", "node-too-small", "error", "#PBS -l select=1:mem=256gb"),
        (
            "#PBS -l select=1:ncpus=8:mpiprocs=4:ompthreads=8",
            "ranks-share-cores",
            "warning",
            "#PBS -l select=1:ncpus=8:mpiprocs=4:ompthreads=2",
        ),
        ("#PBS -l select=3:ncpus=32,place=pack", "node-too-small", "error", None),
        ("#PBS -l walltime=10\n#PBS -l walltime=20", "directive-ignored", "warning", None),
        ("#PBS -l select=1 -l ncpus=4", "conflicting-options", "error", None),
        ("#PBS -l select=1 -l nodes=1", "conflicting-options", "error", None),
        ("#PBS -J 1-4 -r n", "conflicting-options", "error", None),
        ("#PBS -l select=1:walltime=10", "invalid-option-value", "error", None),
        ("#PBS -l select=1:ncpus=2:ncpus=4", "invalid-option-value", "error", None),
        ("#PBS -l select=0", "invalid-option-value", "error", None),
        ("#PBS -l select=" + "9" * 5000, "invalid-option-value", "error", None),
        ("#PBS -l select=1, walltime=10", "invalid-option-value", "error", None),
        ("#PBS -l select=1,place=scatter:pack", "invalid-option-value", "error", None),
        ("#PBS -J myname", "invalid-option-value", "error", None),
        ("#PBS -J 1-1", "invalid-option-value", "error", None),
        ("#PBS -t 1-4", "unknown-option", "error", None),
        ('#PBS -N "open', "malformed-directive", "error", None),
        ("#PBS -l select=$NODES", "variable-in-directive", "error", None),
        ("#PBS -o run.$PBS_JOBID", "variable-in-directive", "warning", None),
        ("#PBS -A <your project>", "unfilled-placeholder", "warning", None),
    ],
)
def test_faults(text, rule, severity, better):
    (finding,) = read(text)[2]
    assert (finding.rule, finding.severity) == (rule, severity)
    if better:
        assert mended(text, finding) == better
        assert not read(better)[2]


@pytest.mark.parametrize(
    ("resources", "place", "nodes", "cores", "lines"),
    [
        ("select=4", WHOLE, 4, 128, 4),
        ("select=4:ncpus=64:mpiprocs=32", SHARED, 4, 128, 128),
        ("select=2:ncpus=40:mpiprocs=3+1:ncpus=40", SHARED, 3, 60, 7),
        ("select=4:ncpus=8", SHARED, None, 16, None),
        ("select=4:ncpus=8,place=scatter", SHARED, 4, 16, 4),
        ("select=4:ncpus=8:mpiprocs=2,place=pack", SHARED, 1, 16, 8),
        ("select=2:ncpus=2:ngpus=3", SHARED, 2, 2, 2),
        ("select=2:ncpus=2,place=scatter:excl", SHARED, 2, 64, 2),
        ("select=4:ncpus=8,place=free", WHOLE, None, None, None),
        ("select=4:ncpus=8,place=group=rack", SHARED._replace(defaults=(("place", "scatter"),)), 4, 16, 4),
    ],
)
def test_chunks_to_nodes(resources, place, nodes, cores, lines):
    job, allocation, _ = read(f"#PBS -l {resources}", place)
    assert (allocation.nodes, allocation.cores) == (nodes, cores)
    assert job.reading.host_lines(job, allocation, SITE).get("PBS_NODEFILE") == (lines and (lines, nodes))


def test_small_chunks_on_whole_nodes_draw_a_note():
    _, allocation, (note,) = read("#PBS -l select=8:ncpus=8\n", WHOLE)
    assert (allocation.nodes, note.rule, note.severity) == (8, "chunks-may-share-a-node", "note")
    assert not read(mended("#PBS -l select=8:ncpus=8\n", note), WHOLE)[2]


def test_the_jobs_variables():
    job, allocation, _ = read("#PBS -N run -v CASE=a,PBS_NP -l select=1:ncpus=8:mpiprocs=2:ompthreads=4")
    known = job.reading.variables(job, allocation, SITE)
    assert [known[name] for name in ("PBS_JOBNAME", "CASE", "OMP_NUM_THREADS", "PBS_ARRAYID")] == [
        "run",
        "a",
        "4",
        None,
    ]
    assert "PBS_NP" not in known


def test_the_command_line_beats_the_script():
    given = pbs.read_arguments(command("-l walltime=5:00").words, SITE)
    job = pbs.read_job(pbs.read_header(["#PBS -l walltime=10:00"], SITE).options + given.options, SITE)
    assert job.seconds == 300


def test_interactive_jobs():
    job, runs = pbs.read_interactive(command("qsub -I -l select=1 -l walltime=1:00:00 -q debug"), SITE)
    assert (job.nodes, job.seconds, job.interactive, runs) == (1, 3600, True, ())
    assert pbs.read_interactive(command("qsub -l select=1 job.pbs"), SITE) is None


def test_the_job_that_a_shell_is_in():
    environment = {"PBS_JOBID": "1.here", "PBS_NODEFILE": "/hosts", "PBS_SELECT": "2:ncpus=64:mpiprocs=2:Qlist=cpu"}
    job = pbs.read_job(pbs.current_options(environment), SITE)
    assert job.reading.allocate(job, WHOLE, SITE).ranks == 4
    assert pbs.current_options({}) is None


def written(shape, site=SITE):
    return "\n".join(pbs.directive(each.words) for each in pbs.write_options(shape, site))


@pytest.mark.parametrize(("place", "gpus"), [(WHOLE, 12), (SHARED, 9)])
def test_a_part_filled_last_node_is_a_chunk_of_its_own(place, gpus):
    shape = Shape(place, 3, 9, 4, 8, gpus_per_node=4, gpus_per_rank=1, seconds=5400, account='it\'s "mine" #1')
    job, allocation, findings = read(written(shape), place)
    assert (allocation.nodes, allocation.ranks, allocation.gpus, findings) == (3, 9, gpus, ())
    assert (job.seconds, job.account) == (5400, shape.account)


@pytest.mark.parametrize(("dialect", "select"), [("pals", "select=3"), ("openmpi", "select=2:mpiprocs=4+1:mpiprocs=1")])
def test_whole_nodes_have_slots_only_for_a_launcher_that_needs_them(dialect, select):
    site = Site(
        scheduler=SchedulerSetup("pbs", header="nodes"), launchers={"mpiexec": LauncherSetup("mpiexec", dialect)}
    )
    assert f"#PBS -l {select}" in written(Shape(WHOLE, 3, 9, 4), site).splitlines()


def test_the_routing_queue_is_the_one_named():
    assert "#PBS -q prod" in written(Shape(WHOLE._replace(queue=Queue("small"), via=Queue("prod")), 1, 1, 1))


def test_text_that_no_directive_can_hold():
    with pytest.raises(RequestError):
        pbs.directive(("-A", "a\nrm x"))


def test_quotes_round_a_chunks_value_are_no_part_of_it():
    report = checked(pbs_job("casper", """'1:ncpus=4:mem=8gb:gpu_type="a100":ngpus=1'""", "./app"), "casper")
    assert (serious(report.findings), report.node.name) == ([], "a100")


@pytest.mark.parametrize(
    ("submission", "nodes"),
    [
        ({"submit_options": '-C "#X"'}, 2),
        ({"variables": {"PBS_DPREFIX": "#X"}}, 2),
        ({"variables": {"PBS_DPREFIX": "#X"}, "submit_options": "-C '#PBS'"}, 3),
        ({"submit_options": f"-C '' {REQUIRED['polaris'].removeprefix('#PBS')} -l select=4"}, 4),
    ],
)
def test_another_prefix_for_the_directives(submission, nodes):
    header = REQUIRED["polaris"]
    text = f"#!/bin/bash -l\n{header.replace('#PBS', '#X')} -l select=2\n{header} -l select=3\nmpiexec -n 8 ./app\n"
    report = check(text, "polaris", on="2026-12-25", search_path=(), **submission)
    assert (report.ok, report.allocation.nodes) == (True, nodes)

"""Torque as a flavour of PBS. A script that shows no sign of either flavour is at fault only where both refuse it."""

from pathlib import Path

import pytest

import hpcsite
from hpcsite.dialects.schedulers.pbs import torque
from hpcsite.dialects.schedulers.pbs.tables import qsub_table
from tests.dialects.jobs import checked, serious, spread

TESTBED = Path(__file__).parents[3] / "examples" / "testbed-pbs.yaml"


def torque_job(directive, body="./app"):
    return f"#!/bin/bash\n#PBS -l nodes=1:ppn=4\n#PBS {directive}\n{body}\n"


ONLY_TORQUE_TAKES = [
    "-d .",
    "-w /tmp",
    "-t 1-5",
    "-n",
    "-F 'a b'",
    "-N run_${PBS_JOBID}",
    "-N run:1/2",
    "-o log.$PBS_JOBID",
    "-e $HOME/err",
    "-m f",
    "-m p",
    "-l walltime=2:00:00:00",
    "-l walltime=1:00:00 # one hour",
    "-l gpus=1",
]


@pytest.mark.parametrize("directive", ONLY_TORQUE_TAKES)
def test_what_torque_accepts_is_no_fault_without_a_site(directive):
    assert checked(torque_job(directive), None).findings == ()


@pytest.mark.parametrize("directive", ONLY_TORQUE_TAKES)
def test_it_is_a_fault_at_a_site_and_beside_select(directive):
    text = f"#!/bin/bash\n#PBS -l select=1:ncpus=4\n#PBS {directive}\n./app\n"
    for site in (None, "casper"):
        assert 3 in [each.line for each in checked(text, site).findings if each.severity != "note"]


@pytest.mark.parametrize(
    ("directive", "rule", "severity"),
    [
        ("-Y", "unknown-option", "error"),
        ("-m x", "invalid-option-value", "error"),
        ("-l walltime=1-00:00:00", "invalid-option-value", "error"),
        ("-l walltime=$T", "variable-in-directive", "error"),
        ("-l walltime=1:00:00 mem=4gb", "malformed-directive", "warning"),
        ("-l walltime=1:00:00 # that's all", "comment-in-directive", "warning"),
    ],
)
def test_what_fails_under_both_is_still_a_fault(directive, rule, severity):
    assert serious(checked(torque_job(directive), None).findings) == [(rule, severity)]


@pytest.mark.parametrize("name", ["PBS_NP", "PBS_NUM_NODES", "PBS_NUM_PPN"])
def test_torques_variables_are_not_taken_for_empty(name):
    assert checked(torque_job("-j oe", f"mpirun -np ${name} ./solver"), None).findings == ()


def test_a_time_with_days_is_read():
    assert checked(torque_job("-l walltime=2:01:00:00"), None).allocation.seconds == 49 * 3600


def test_a_resource_given_twice_is_unknown_since_the_two_keep_different_values():
    report = checked(torque_job("-l walltime=10:00\n#PBS -l walltime=20:00"), None)
    assert (serious(report.findings), report.allocation.seconds) == ([], None)


def test_a_count_of_processors_is_not_taken_for_one_node():
    report = checked("#!/bin/bash\n#PBS -l procs=64\nmpirun -np 64 ./app\n", None)
    assert (report.findings, report.allocation.nodes) == ((), None)
    assert "64 processors" in report.unchecked[0].reason


@pytest.fixture
def site(tmp_path):
    """Four nodes of 32 cores, 256 GB and four GPUs, under Torque."""
    path = tmp_path / "torque.yaml"
    text = TESTBED.read_text().replace("kind: pbs,", "kind: pbs, flavour: torque,")
    path.write_text(text.replace("    sockets: 1\n", "    sockets: 1\n    features: [ib]\n"))
    return path


def job(directives, body="mpirun ./app"):
    return f'#!/bin/bash\n#PBS {directives}\ncd "$PBS_O_WORKDIR"\n{body}\n'


@pytest.mark.parametrize(
    ("directives", "nodes", "gpus_per_node", "array_size"),
    [
        ("-l nodes=2:ppn=8:gpus=2:exclusive_process:ib", 2, 2, None),
        ("-l nodes=1:ppn=1:gpus=1+2:ppn=8", 3, 1, None),
        ("-l nodes=n1:ppn=4:gpus=1+n2:ppn=4", 2, 1, None),
        ("-l nodes=1:ppn=1,gpus=3 -t 1-5,9%2", 1, 3, 6),
    ],
)
def test_sizes(site, directives, nodes, gpus_per_node, array_size):
    report = checked(job(directives), site)
    held = report.allocation
    assert (report.ok, held.nodes, held.gpus_per_node, held.array_size) == (True, nodes, gpus_per_node, array_size)


@pytest.mark.parametrize(
    ("directives", "expected"),
    [
        ("-l nodes=1:ppn=33", ("node-too-small", "error")),
        ("-l nodes=1:gpus=5", ("node-too-small", "error")),
        ("-l nodes=2:ppn=4,mem=512gb", None),
        ("-l nodes=2:ppn=4,mem=513gb", ("node-too-small", "error")),
        ("-l nodes=2:ppn=32,pmem=8gb", None),
        ("-l nodes=2:ppn=32,pmem=9gb", ("node-too-small", "error")),
        ("-l nodes=1:ppn=4,vmem=300gb", ("node-too-small", "warning")),
        ("-l procs=128", None),
        ("-l procs=129", ("too-many-nodes", "error")),
        ("-l nodes=1:ppn=4:bigmem", ("no-matching-node", "error")),
        ("-l nodes=1:ppn=4:mem=4gb", ("invalid-option-value", "error")),
        ("-l nodes=1:ppn=4,ncpus=4", ("invalid-option-value", "error")),
        ("-k doe", ("invalid-option-value", "error")),
        ("-i 5", ("conflicting-options", "error")),
        ("-t 1:00:00", ("invalid-option-value", "warning")),
        ("-l select=1:ncpus=4", ("wrong-scheduler", "warning")),
        ("-J 1-4", ("wrong-scheduler", "warning")),
    ],
)
def test_faults_at_a_site(site, directives, expected):
    assert serious(checked(job(directives), site).findings) == ([expected] if expected else [])


def test_the_last_value_of_a_resource_stands(site):
    report = checked(job("-l walltime=10:00\n#PBS -l walltime=20:00"), site)
    assert ([each.line for each in report.findings], report.allocation.seconds) == ([2], 1200)


@pytest.mark.parametrize(("variable", "ranks"), [("PBS_NP", 8), ("PBS_NUM_PPN", 4), ("PBS_NUM_NODES", 2)])
def test_variables_hold_the_jobs_size(variable, ranks):
    report = checked(job("-l nodes=2:ppn=4", f"mpirun -np ${variable} ./app"), None)
    assert report.to_dict()["steps"][0]["ranks"] == ranks


@pytest.mark.parametrize("size", ["nodes=1:ppn=4,mem=8gb", "nodes=1:ppn=4,pmem=2gb", "nodes=1:ppn=4,vmem=8gb"])
def test_programs_are_held_to_the_jobs_cpus_and_memory(size):
    def rules(body):
        return [rule for rule, _ in serious(checked(job(f"-l {size}", body), None).findings)]

    assert rules("bwa mem -t 4 a b; java -Xmx6g -jar a.jar") == []
    assert rules("bwa mem -t 16 a b; java -Xmx30g -jar a.jar") == ["threads-exceed-cpus", "memory-option-exceeds-job"]


@pytest.mark.parametrize(
    ("directives", "body", "mixed"),
    [
        ("-l select=1 -t 1-5", "./app", True),
        ("-J 1-5 -l nodes=1:gpus=1", "./app", True),
        ("-l select=1", "./app $PBS_NUM_PPN", True),
        ("-l select=1", "./app ${PBS_NUM_PPN:-1}", False),
        ("-l select=1", "echo $PBS_NP", False),
        ("-J 1-5 -l nodes=1:ppn=1", "./app $PBS_ARRAY_INDEX", False),
    ],
)
def test_a_script_that_mixes_the_flavours_is_told_so(directives, body, mixed):
    findings = checked(job(directives, body), None).findings
    assert any("mixes two kinds of PBS" in each.message for each in findings) == mixed


HYBRID = {"nodes": 2, "ranks_per_node": 4, "cpus_per_rank": 8, "time": "1h", "memory": "64G"}


def test_a_written_script_asks_in_torques_terms():
    written = hpcsite.script("hortense", "./app", account="p", **HYBRID).text
    assert "#PBS -l nodes=2:ppn=32\n#PBS -l mem=128gb\n" in written
    report = checked(written, "hortense")
    assert (serious(report.findings), spread(report)) == ([], [4, 4])


def test_no_script_is_written_whose_ranks_would_all_land_on_the_first_node(site):
    with pytest.raises(hpcsite.RequestError, match="ranks a node"):
        hpcsite.script(site, "./app", **HYBRID)


def test_an_array_is_ported_between_the_flavours(site):
    ported = hpcsite.port(job("-l nodes=1:ppn=1 -t 1-9%2", "./app $PBS_ARRAYID"), to=TESTBED).text
    assert "#PBS -J 1-9%2\n" in ported and "./app $PBS_ARRAY_INDEX\n" in ported
    back = hpcsite.port(ported, TESTBED, to=site).text
    assert "#PBS -t 1-9%2\n" in back and "./app $PBS_ARRAYID\n" in back


@pytest.mark.parametrize(
    ("directives", "expected"),
    [
        ("#PBS -A p -l nodes=1:ppn=8,walltime=1:00:00", []),
        ("#PBS -A p -l nodes=1:ppn=all,walltime=1:00:00", []),
        ("#SBATCH -A p -n 8 -t 60", []),
        ("#SBATCH -A p -n 8 -t 73:00:00", [("queue-limit", "error")]),
        ("#SBATCH -n 8 -t 60", [("missing-option", "warning")]),
        ("#BSUB -n 8", [("wrong-scheduler", "error")]),
    ],
)
def test_a_site_may_also_accept_another_schedulers_directives(directives, expected):
    assert serious(checked(f"#!/bin/bash\n{directives}\nmpirun ./app\n", "hortense").findings) == expected


def test_torque_reads_the_options_of_openpbs_alike():
    """A directive with no other options is therefore read once for both."""
    own, both = qsub_table(), torque.facts().table
    assert own.names.items() <= both.names.items()
    assert own.takes.items() <= both.takes.items()

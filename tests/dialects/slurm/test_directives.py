"""#SBATCH lines are read as sbatch reads them."""

import pytest

from hpcsite.dialects.schedulers.slurm import scheduler
from hpcsite.model.edits import apply
from hpcsite.model.errors import RequestError
from tests.dialects.slurm.scripts import NEW, OLD, check, errors, script, serious, site, with_scheduler


def options(text):
    header = scheduler.read_header(["#!/bin/bash", *text.split("\n")], site(OLD))
    return {option.name: option.value for option in header.options}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#SBATCH -N2 -n 8 --time=10 --mem 4G", {"nodes": "2", "ntasks": "8", "time": "10", "mem": "4G"}),
        ("#SBATCH\t-N\t2", {"nodes": "2"}),
        ("#SBATCH-N 2", {"nodes": "2"}),
        ("#SBATCH -N 2  # -n 4", {"nodes": "2"}),
        ("#SBATCH -N 2#two", {"nodes": "2"}),
        ('#SBATCH -J "a # b"', {"job-name": "a # b"}),
        ("#SBATCH -J a\\#b", {"job-name": "a#b"}),
        ("#SBATCH --job-name='two words'", {"job-name": "two words"}),
        ("#SBATCH -N\n#SBATCH 2", {"nodes": "2"}),
        ("#SBATCH -N 1\n\n# a comment\n#SBATCH -N 3", {"nodes": "3"}),
        ("#SBATCH --tasks-per-node=2 --cpus-per-t=3", {"ntasks-per-node": "2", "cpus-per-task": "3"}),
        ("#SBATCH --exclusive --exclusive=user", {"exclusive": "user"}),
        ("#SBATCH -OH", {"overcommit": "", "hold": ""}),
        ("##SBATCH -N 2\n# SBATCH -N 2\n#sbatch -N 2\n #SBATCH -N 2", {}),
        ("date\n#SBATCH -N 2", {}),
        ("#SBATCH -N $NODES", {"nodes": None}),
        ("#SBATCH -A <my project>", {"account": None}),
    ],
)
def test_what_is_read(text, expected):
    assert options(text) == expected


@pytest.mark.parametrize(
    ("line", "finding", "mended"),
    [
        (" #SBATCH -N 2", ("warning", "directive-ignored"), "#SBATCH -N 2"),
        ("date\n#SBATCH -N 2", ("warning", "directive-ignored"), "#SBATCH -N 2\ndate"),
        ("#SBATCH --nodes = 2", ("error", "invalid-option-value"), "#SBATCH --nodes=2"),
        ("#SBATCH -N 2 nodes", ("error", "invalid-option-value"), "#SBATCH -N 2 # nodes"),
        ("#SBATCH -nodes=2", ("error", "unknown-option"), "#SBATCH --nodes=2"),
        ("#SBATCH -error a.out", ("error", "unknown-option"), "#SBATCH --error a.out"),
        ("#SBATCH -error=a.out -N 1", ("warning", "unknown-option"), "#SBATCH --error=a.out -N 1"),
        ("#SBATCH -exclusive -N 1", ("warning", "unknown-option"), "#SBATCH --exclusive -N 1"),
        ("#SBATCH --partiton=gpu", ("error", "unknown-option"), "#SBATCH --partition=gpu"),
        ("#SBATCH \u2013nodes=2", ("error", "typographic-dash"), "#SBATCH --nodes=2"),
        ("#SBATCH -t 90m", ("error", "invalid-option-value"), "#SBATCH -t 01:30:00"),
        ("#SBATCH --mem=1.5G", ("error", "invalid-option-value"), "#SBATCH --mem=1536M"),
        ("#SBATCH --gres=4", ("error", "invalid-option-value"), "#SBATCH --gres=gpu:4"),
        ("#SBATCH -o run-$SLURM_JOB_ID.out", ("warning", "variable-in-directive"), "#SBATCH -o run-%j.out"),
        ("#SBATCH -o ~/run.out", ("warning", "variable-in-directive"), None),
        ("#SBATCH -N $NODES", ("error", "variable-in-directive"), None),
        ("#SBATCH -N {{ nodes }}", ("warning", "unfilled-placeholder"), None),
        ('#SBATCH -J "unclosed', ("error", "invalid-option-value"), None),
        ("#SBATCH --hold=yes", ("error", "invalid-option-value"), None),
        ("#SBATCH --time", ("error", "invalid-option-value"), None),
    ],
)
def test_a_fault_is_told_once_with_its_fix(line, finding, mended):
    text = f"#!/bin/bash\n{line}\nsrun ./app\n"
    report = check(text)
    assert serious(report) == [finding]
    if mended:
        assert apply(text, report.findings[0].fixes[0].edits).split() == f"#!/bin/bash\n{mended}\nsrun ./app".split()


def test_directives_in_a_here_document_belong_to_another_script():
    assert serious(check("#!/bin/bash\n#SBATCH -N1\nsbatch <<END\n#!/bin/bash\n#SBATCH -N 2\ndate\nEND\n")) == []


@pytest.mark.parametrize(
    ("value", "minutes"),
    [("90", 90), ("24:00", 24), ("0:0:1", 1), ("1:30:00", 90), ("0-1", 60), ("0-1:30", 90), ("0-00:10:01", 11)],
)
def test_time_limits(value, minutes):
    assert check(script(f"-t {value}")).allocation.seconds == minutes * 60


@pytest.mark.parametrize(
    ("value", "size"), [("7", 1), ("0-15", 16), ("1,3,5", 3), ("0-15:4", 4), ("1-100%5", 100), ("1-3,7-8%2", 5)]
)
def test_an_array_is_checked_as_one_of_its_jobs(value, size):
    header = scheduler.read_header(script(f"--array={value} -N2").split("\n"), site(OLD))
    job = scheduler.read_job(header.options, site(OLD))
    assert (job.array_size, job.nodes, job.findings) == (size, 2, ())


@pytest.mark.parametrize("value", ["3-1", "1..3", "1-", "1-9:0", "a"])
def test_a_bad_array_is_refused(value):
    assert serious(check(script(f"--array={value}"))) == [("error", "invalid-option-value")]


def test_a_heterogeneous_job_is_read_component_by_component():
    text = "#!/bin/bash\n#SBATCH -N1\n#SBATCH hetjob\n#SBATCH -N2 {}\nsrun -n 1 ./a : -n 2 ./b\nsrun -N1 ./c\n"
    report = check(text.format("--gres=gpu:4"))
    assert (serious(report), report.allocation.nodes) == ([], 3)
    assert serious(check(text.format("--gers=gpu:4"))) == [("error", "unknown-option")]


def test_the_command_line_outranks_variables_and_those_the_directives():
    text = script("-N1 -t 10")
    assert check(text, variables={"SBATCH_TIMELIMIT": "20"}).allocation.seconds == 1200
    both = check(text, variables={"SBATCH_TIMELIMIT": "20"}, submit_options="-t 30 -N 2").allocation
    assert (both.seconds, both.nodes) == (1800, 2)


@pytest.mark.parametrize("sign", ['srun ./app "$@"', "srun -N $SLURM_NNODES ./app", "# sbatch -N 4 job.sh\nsrun ./app"])
def test_a_script_that_expects_its_size_at_submission_is_not_refused_for_lack_of_one(sign):
    text = "#!/bin/bash\n#SBATCH --ntasks-per-node=4 --gpus-per-task=1\n{}\n"
    assert errors(check(text.format("srun ./app"), NEW))
    report = check(text.format(sign), NEW)
    assert (errors(report), report.status) == ([], "partial")
    assert check(text.format(sign), NEW, submit_options="-N 3").steps[0].ranks == 12


@pytest.mark.parametrize(
    ("option", "finding"),
    [
        ("--container-image=ubuntu", []),
        ("--our-own-plugin=1", [("warning", "unknown-option")]),
        ("--ntask-per-node=1", [("error", "unknown-option")]),
    ],
)
def test_plugins_may_add_options(option, finding):
    assert serious(check(script(option), with_scheduler(settings={}))) == finding
    assert serious(check(script(option))) == [("error", "unknown-option")]


@pytest.mark.parametrize("name", ["plain", "two words", "a#b", 'say "hi"', "it's", "back\\slash", "tab\there", "é"])
def test_a_written_directive_reads_back_as_it_was(name):
    assert options(scheduler.directive(scheduler.spell("job-name", name))) == {"job-name": name}


def test_a_directive_cannot_hold_a_line_break():
    with pytest.raises(RequestError, match="line break"):
        scheduler.directive(["--job-name=a\nrm x"])


def test_a_line_that_is_plain_by_itself_is_read_with_the_lines_around_it():
    assert options("#SBATCH -N 2") == {"nodes": "2"}
    assert options("#SBATCH -N 2\n#SBATCH -J\n#SBATCH name") == {"nodes": "2", "job-name": "name"}
    assert options("#SBATCH -N 2\n#SBATCH hetjob\n#SBATCH -n 4") == {"nodes": "2"}

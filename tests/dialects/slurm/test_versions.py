"""A release's own behaviour is used where the site names it; otherwise an error must hold on all of them."""

import pytest

from hpcsite.dialects.schedulers.slurm.versions import behaviour, format_releases, judge_each, release_of, releases
from tests.dialects.slurm.scripts import OLD, check, errors, script, serious, site, with_scheduler

UNKNOWN = with_scheduler(version=None)


@pytest.mark.parametrize(
    ("version", "release"), [("23.11.10", "23.11"), ("24.05", "24.05"), ("17.11", "20.11"), ("99.05", releases()[-1])]
)
def test_the_nearest_release_stands_for_a_version(version, release):
    assert release_of(version) == release


def test_a_behaviour_may_come_and_go():
    assert format_releases([each for each in releases() if not behaviour(each).inherits_cpus]) == "22.05 to 23.02"


@pytest.mark.parametrize(
    ("directives", "step", "message"),
    [
        ("--gres=gpu=2", "", "on Slurm 22.05 to 23.02, --gres takes"),
        ("-N1 -n4 -c32", "-n 8", "on Slurm 23.11 to 26.05, 8 tasks x 32 CPUs"),
        ("--ntasks-per-node=4 --gpus-per-task=1", "", "on Slurm 23.02 to 26.05, --gpus-per-task needs"),
        ("-N2 -c 32", "", "8 ranks on Slurm 23.11 to 26.05; 2 ranks on Slurm 22.05 to 23.02"),
    ],
)
def test_releases_that_disagree_are_named_in_a_warning(directives, step, message):
    report = check(script(directives, step), UNKNOWN)
    assert errors(report) == []
    assert message in next(each.message for each in report.findings if each.rule == "version-dependent")


def test_a_fault_on_every_release_is_an_error():
    assert serious(check(script("-N1", "-N2"), UNKNOWN)) == [("error", "step-does-not-fit")]


def test_a_job_that_runs_alike_on_every_release_draws_nothing():
    assert serious(check(script("-N2 --ntasks-per-node=4 -c32 --gpus-per-node=4", "-c32"), UNKNOWN)) == []


def test_a_node_count_that_releases_disagree_on_is_unknown():
    report = check(script("-n96 --gpus-per-node=1 --cpus-per-gpu=16"), UNKNOWN)
    assert (errors(report), report.allocation.nodes, report.status) == ([], None, "partial")


def test_only_releases_of_the_day_count():
    assert errors(check(script("--gres=gpu=2"), UNKNOWN._replace(on="2023-06-01")))


def test_a_likely_release_silences_the_others_but_proves_nothing():
    text = script("--gres=gpu=2")
    assert serious(check(text, with_scheduler(version=None, behaves_like="24.11"))) == []
    assert serious(check(text, with_scheduler(version=None, behaves_like="22.05"))) == [
        ("warning", "version-dependent")
    ]


@pytest.mark.parametrize(("version", "known"), [("22.05", False), ("23.11", False), ("24.05", True), (None, True)])
def test_an_option_exists_from_its_release_on(version, known):
    assert bool(errors(check(script("--segment=1"), with_scheduler(version=version)))) is not known


@pytest.mark.parametrize(
    ("version", "before", "cpus"),
    [("22.05", "", 1), ("22.05", "export SRUN_CPUS_PER_TASK=$SLURM_CPUS_PER_TASK", 8), ("23.11", "", 8)],
)
def test_cpus_per_task_reaches_srun(version, before, cpus):
    report = check(f"#!/bin/bash\n#SBATCH -N1 -n4 -c8\n{before}\nsrun ./app\n", with_scheduler(version=version))
    assert report.steps[0].layout[0].ranks[0].cpus == cpus
    assert any(each.rule == "cpus-per-task-not-inherited" for each in report.findings) is (cpus == 1)


def test_a_site_may_restore_that_inheritance():
    patched = site(OLD)._replace(launchers={"srun": site(OLD).launchers["srun"]._replace(inherits_cpus=True)})
    assert check(script("-N1 -n4 -c8"), patched).steps[0].layout[0].ranks[0].cpus == 8


@pytest.mark.parametrize("option", ["--cores-per-socket=8", "--sockets-per-node=1"])
def test_counts_of_sockets_drop_a_hint_from_25_11(option):
    text = script("-N1 -n1", f"--hint=bogus {option}")
    assert serious(check(text, with_scheduler(version="25.11"))) == []
    assert serious(check(text, with_scheduler(version="25.05"))) == [("error", "invalid-option-value")]


@pytest.mark.parametrize(
    ("directives", "step"), [("-n1 --exclusive=allocation", ""), ("-n1", "--exclusive=Allocation")]
)
def test_exclusive_takes_allocation_from_26_05(directives, step):
    text = script(directives, step)
    assert errors(check(text, with_scheduler(version="26.05"))) == []
    assert serious(check(text, with_scheduler(version="25.11"))) == [("error", "invalid-option-value")]
    assert errors(check(text, UNKNOWN)) == []
    assert ("warning", "version-dependent") in serious(check(text, UNKNOWN))


@pytest.mark.parametrize(("value", "fits"), [("", True), ("=allocation", False)])
def test_a_step_with_an_exclusive_allocation_takes_whole_nodes(value, fits):
    line = f"srun -n1 --mem=1G --exclusive{value} ./app &\n"
    report = check(f"#!/bin/bash\n#SBATCH -N1 -n2 --mem=4G\n{line}{line}wait\n", with_scheduler(version="26.05"))
    assert (errors(report), serious(report) == []) == ([], fits)


def test_releases_are_judged_once_for_each_set_of_answers():
    asked = []

    def judge(subject, release):
        asked.append(subject)
        return subject, release.node_lists and release.tres_variables

    subjects = {behaviour(each): "last" if each == "26.05" else "any" for each in releases()}
    results = judge_each(subjects, judge)
    assert asked == ["any", "any", "any", "last"]
    assert list(results.items()) == [(release, judge(subject, release)) for release, subject in subjects.items()]


@pytest.mark.parametrize(("version", "safe"), [("22.05", True), ("23.02", False)])
def test_cpus_are_safely_passed_on_only_to_tasks_that_sbatch_counted(version, safe):
    report = check(script("-N2 --ntasks-per-node=4 -c8"), with_scheduler(version=version))
    (finding,) = (each for each in report.findings if each.rule == "cpus-per-task-not-inherited")
    assert [fix.safe for fix in finding.fixes] == [safe]


def test_a_value_that_one_release_parsed_is_not_taken_for_another():
    text = script("--gres=gpu=2")
    refused = [bool(errors(check(text, with_scheduler(version=each)))) for each in ("24.11", "22.05", "24.11")]
    assert refused == [False, True, False]

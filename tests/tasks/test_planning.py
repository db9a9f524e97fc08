"""What the planner assumes, and what it never changes."""

import pytest

import hpcsite
from hpcsite.engine.planning import search
from hpcsite.engine.planning.request import read_request

HERE = {"search_path": ()}
SITES = {site.id: site for site in hpcsite.list_sites(**HERE)}
every_site = pytest.mark.parametrize("site", SITES.values(), ids=SITES)

HEAD = "format: 1\nid: own\nsource: {title: staff, date: 2026-12-01}\nscheduler: {kind: slurm}\n"
CPU = "node_types: {cpu: {cores: 64, threads: 1}}\n"
SHARED = "queues: {all: {max_time: 1d, exclusive: false}}\n"
TWO_GPUS = """
node_types:
  small: {cores: 48, threads: 1, gpus: {count: 4, model: S, vendor: nvidia, memory: 32G, gres: [s]}}
  big: {cores: 48, threads: 1, gpus: {count: 4, model: B, vendor: nvidia, memory: 80G, gres: [b]}}
"""
BY_FEATURE = TWO_GPUS.replace(", gres: [s]}", "}, features: [ib]").replace(", gres: [b]}", "}, features: [ib, new]")
ALIKE = TWO_GPUS.replace(", gres: [s]", "").replace(", gres: [b]", "")
BY_MEMORY = "node_types: {small: {cores: 8, threads: 1, memory: 64G}, big: {cores: 8, threads: 1, memory: 1T}}\n"


@pytest.fixture
def own(tmp_path):
    def site(body):
        path = tmp_path / "own.yaml"
        path.write_text(HEAD + body)
        return path

    return site


@every_site
@pytest.mark.parametrize("request_", [{}, {"cpus_per_rank": 2}])
def test_a_request_without_a_size_is_one_task(site, request_):
    report = hpcsite.explain(site, request_, **HERE)
    assert (report.ok, report.allocation.nodes, report.steps[0].ranks) == (True, 1, 1)
    assert any(each.startswith("one task") for each in report.assumptions)


@pytest.mark.parametrize(
    ("site", "request_", "ranks", "queue", "cost"),
    [
        ("delta", {"time": "4h", "memory": "1G"}, 1, "cpu", 4),
        ("alpine", {"time": "1h", "cpus_per_rank": 8}, 1, "acpu", 8),
        ("perlmutter", {"time": "128m"}, 1, "shared", 0.0167),
        ("perlmutter", {"time": "1h", "gpus_per_rank": 2}, 1, "shared", 0.5),
        ("perlmutter", {"time": "1h", "ranks_per_gpu": 2}, 2, "shared", 0.25),
        ("perlmutter", {"time": "1h", "gpus_per_node": 4}, 4, "regular", 1),
    ],
)
def test_a_request_without_a_size_takes_the_smallest_share(site, request_, ranks, queue, cost):
    report = hpcsite.explain(site, request_, on="2026-12-25")
    assert (report.steps[0].ranks, report.allocation.queue, report.cost.amount) == (ranks, queue, cost)


@every_site
def test_naming_a_few_cpus_costs_no_more_than_leaving_them_out(site):
    plain, few = (hpcsite.explain(site, gpus=1, cpus_per_rank=cpus, **HERE) for cpus in (None, 4))
    assert few.ok == plain.ok
    assert None in (few.cost, plain.cost) or few.cost.amount <= plain.cost.amount


def test_a_job_books_its_gpu_s_cores_and_uses_those_asked_for():
    written = hpcsite.script("perlmutter", "./app", gpus=1, cpus_per_rank=4, account="m1")
    assert "#SBATCH --cpus-per-task=32\n" in written.text and written.report.allocation.queue == "shared"
    assert written.report.findings == () and written.report.steps[0].layout[0].ranks[0].cpus == 4


WITH_SELECTORS = {"alpine", "casper", "eiger", "kestrel", "lumi", "puhti", "roihu"}
NEED_MORE = {("casper", "mi300a"), ("sophia", "bigmem")}
"""Their queues demand more of a job than one task, or are closed to it."""


@every_site
def test_every_node_type_is_pinned_or_refused(site):
    for name in site.node_types:
        written = hpcsite.script(site, "./app", node_type=name, **HERE)
        # Many centres publish nothing that selects a type, or refuse so small a job.
        reasons = {each.rule for each in written.report.findings if each.severity == "error"}
        excused = (
            site.id not in WITH_SELECTORS and reasons and reasons <= {"no-matching-node", "queue-limit", *site.rules}
        )
        if (site.id, name) in NEED_MORE or excused:
            assert (written.text, written.report.ok) == ("", False)
        else:
            assert (written.report.ok, written.report.allocation.node_type) == (True, name)


@pytest.mark.parametrize(
    ("nodes", "request_", "directive"),
    [
        (TWO_GPUS, {"node_type": "big", "gpus": 1}, "--gres=gpu:b:1"),
        (TWO_GPUS, {"node_type": "small", "gpus": 2}, "--gres=gpu:s:2"),
        (BY_FEATURE, {"node_type": "big", "gpus": 1}, "--constraint=new"),
        (BY_MEMORY, {"node_type": "big"}, "--mem=65G"),
        (BY_MEMORY, {"node_type": "big", "memory": "100G"}, "--mem=100G"),
    ],
)
def test_a_node_type_is_pinned_by_what_tells_it_apart(own, nodes, request_, directive):
    report = hpcsite.explain(own(nodes + SHARED), request_)
    assert f"#SBATCH {directive}" in report.plan.directives and report.allocation.node_type == request_["node_type"]


def test_a_queue_pins_a_node_type_before_memory_does():
    report = hpcsite.explain("archer2", node_type="highmem")
    assert report.allocation.queue == "highmem" and not any("--mem" in each for each in report.plan.directives)


def test_a_pbs_resource_pins_a_node_type():
    assert any("cpu_type=genoa" in each for each in hpcsite.explain("casper", node_type="genoa").plan.directives)


@pytest.mark.parametrize(
    ("nodes", "request_", "said"),
    [
        (ALIKE, {"node_type": "big", "gpus": 1}, "no option"),
        (ALIKE, {"node_type": "small", "gpus": 1}, "no option"),
        (BY_MEMORY, {"node_type": "big", "memory": "8G"}, "65G"),
    ],
)
def test_a_node_type_that_cannot_be_pinned_is_refused(own, nodes, request_, said):
    report = hpcsite.explain(own(nodes + SHARED), request_)
    assert (report.ok, report.findings[0].rule) == (False, "no-matching-node") and said in report.findings[0].message


@pytest.mark.parametrize(("nodes", "offered"), [(TWO_GPUS, ["big"]), (BY_FEATURE, ["big"]), (ALIKE, [])])
def test_where_offers_only_the_gpu_asked_for(own, nodes, offered):
    offers = hpcsite.where(sites=[own(nodes + SHARED)], gpus=1, gpu_memory="80G")
    assert [report.allocation.node_type for report in offers.reports] == offered


@pytest.mark.parametrize(
    ("site", "request_"),
    [
        ("polaris", {"gpus": 64, "time": "24h"}),
        ("polaris", {"gpus": 32, "time": "24h"}),
        ("perlmutter", {"nodes": 50, "queue": "debug"}),
        ("frontier", {"gpus": 64, "time": "3d"}),
    ],
)
def test_fixes_stay_near_the_request(site, request_):
    asked = hpcsite.explain(site, request_)
    fixes = asked.findings[0].fixes
    assert fixes
    for fix in fixes:
        assert fix.request.keys() >= request_.keys()
        assert hpcsite.explain(site, fix.request).allocation.nodes <= 2 * asked.allocation.nodes


def test_no_fix_makes_many_tasks_of_one():
    fixes = hpcsite.explain("polaris", queue="prod").findings[0].fixes
    assert {hpcsite.explain("polaris", fix.request).steps[0].ranks for fix in fixes} == {1}


@pytest.mark.parametrize(
    ("more", "time", "qos"),
    [
        ("", "1d", None),
        ("", "1h", None),
        ("options: {qos: {use: required}}\n", "1h", "devel"),
        ("default_qos: devel\n", "1h", "devel"),
    ],
)
def test_a_qos_is_written_only_where_the_job_needs_one(own, more, time, qos):
    site = own(CPU + "queues: {batch: {max_time: 7d}}\nqos: {devel: {max_time: 2h}}\n" + more)
    report = hpcsite.explain(site, time=time)
    assert (report.ok, report.allocation.qos) == (True, qos)


def test_a_hidden_queue_is_never_picked_or_suggested(own):
    site = own(CPU + "queues: {secret: {max_time: 7d, hidden: true}, batch: {max_time: 1h}}\n")
    assert hpcsite.explain(site).allocation.queue == "batch"
    assert [fix.text for fix in hpcsite.explain(site, time="2d").findings[0].fixes if "secret" in fix.text] == []


@pytest.mark.parametrize(("site", "blank"), [("alpine", False), ("vista", False), ("frontier", True), ("delta", True)])
def test_an_account_is_left_to_fill_in_only_where_the_site_asks_for_one(site, blank):
    assert ("YOUR_ACCOUNT" in hpcsite.script(site, "./app", **HERE).text) == blank
    assert "--account=abc123" in hpcsite.script(site, "./app", account="abc123").text


@pytest.mark.parametrize(
    ("site", "request_", "queue"),
    [
        ("polaris", {"gpus": 32, "time": "24h"}, "preemptable"),
        ("polaris", {"gpus": 32, "time": "1h"}, "debug-scaling"),
        ("polaris", {"gpus": 32, "time": "24h", "queue": "debug"}, None),
        ("perlmutter", {"ranks": 1, "time": "10d"}, None),
    ],
)
def test_where_tries_every_compute_queue_that_is_open_to_all(site, request_, queue):
    offers = hpcsite.where(request_, sites=[site]).to_dict()["sites"]
    assert [(each["queue"], bool(each["terms"])) for each in offers] == [(queue, queue == "preemptable")] * bool(queue)


@pytest.mark.parametrize(("terms", "offered"), [("automatic: false", True), ("access: owners", False)])
def test_where_offers_no_queue_that_is_for_some_users_only(own, terms, offered):
    site = own(f"{CPU}queues: {{day: {{max_time: 1d}}, week: {{max_time: 7d, {terms}}}}}\n")
    assert hpcsite.where(sites=[site], time="5d").ok == offered


@pytest.mark.parametrize(
    ("queue", "fields", "gpus"),
    [
        ("exclusive: false", {}, 0),
        ("exclusive: false", {"cpus_per_rank": 4}, 0),
        ("exclusive: false", {"queue": "all"}, 1),
        ("exclusive: false", {"gpu_model": "S"}, 1),
        ("exclusive: false, min_gpus: 1", {}, 1),
    ],
)
def test_a_lone_task_takes_a_gpu_of_a_shared_node_only_if_one_is_expected(own, queue, fields, gpus):
    report = hpcsite.explain(own(f"{TWO_GPUS}queues: {{all: {{{queue}}}}}\n"), ranks=1, **fields, **HERE)
    assert report.ok
    assert (report.allocation.gpus_per_node or 0) == gpus


@pytest.mark.parametrize(
    ("site", "numbers", "rule"),
    [
        ("csd3", {"nodes": 16, "gpus": 6, "ranks_per_gpu": 4}, "contradictory-request"),
        ("myriad", {"nodes": 2}, "queue-limit"),
        ("ucl-young", {"nodes": 2, "ranks_per_node": 10}, "no-matching-node"),
    ],
)
def test_no_plan_is_given_that_would_get_other_nodes_or_gpus_than_were_asked_for(site, numbers, rule):
    report = hpcsite.explain(site, numbers, on="2026-12-25", search_path=())
    assert (report.ok, report.findings[0].rule) == (False, rule)


@pytest.mark.parametrize(
    ("site", "numbers", "told"),
    [
        ("deltaai", {"ranks": 32, "gpus": 6, "cpus_per_rank": 16}, "the job gets 8 GPUs, not 6"),
        ("wynton", {"nodes": 2}, "the scheduler picks how many nodes"),
    ],
)
def test_a_plan_says_where_the_job_differs_from_the_request(site, numbers, told):
    report = hpcsite.explain(site, numbers, on="2026-12-25", search_path=())
    assert any(each.startswith(told) for each in report.assumptions)


@every_site
@pytest.mark.parametrize("request_", [{"gpus": 6}, {"nodes": 40, "time": "30h"}])
def test_passing_over_queues_by_their_limits_changes_no_plan(site, request_, monkeypatch):
    def outcome():
        found = search.best_attempt(read_request(request_), site)
        return found.findings, found.draft and (found.draft.options, found.draft.line.words)

    sparing = outcome()
    monkeypatch.setattr(search, "is_over_limits", lambda *_: False)
    assert outcome() == sparing


def test_a_queue_whose_limit_the_default_qos_lifts_is_not_passed_over(own):
    queues = "queues: {short: {max_time: 1h}, long: {max_time: 1d}}\n"
    qos = "qos: {usual: {lifts: [max_time], access: members}}\ndefault_qos: usual\n"
    assert hpcsite.explain(own(CPU + queues + qos), time="5h", **HERE).allocation.queue == "short"

"""What holds for each file in sites/, found by itself."""

import random
from itertools import permutations

import pytest

import hpcsite
from hpcsite import dialects
from hpcsite.model.job import PLACEHOLDER_ACCOUNT
from hpcsite.resolve.targets import destinations, reachable_nodes

HERE = {"search_path": ()}
SITES = {site.id: site for site in hpcsite.list_sites(**HERE)}
GPU_SITES = [name for name, site in SITES.items() if any(node.gpus for node in site.node_types.values())]
every_site = pytest.mark.parametrize("site", SITES.values(), ids=SITES)


def serious(report):
    return [f"{each.rule}: {each.message}" for each in report.findings if each.severity != "note"]


def ranks_started(report):
    """The ranks of a written script; a single one may be started with no launcher, and is then no step."""
    return report.steps[-1].ranks if report.steps else 1


def ranks_on_nodes(report):
    return [(run.nodes, len(run.ranks)) for run in report.steps[-1].layout or ()]


def test_there_are_over_a_hundred_systems_and_all_validate():
    assert len(SITES) >= 110
    assert hpcsite.validate(fork=True, **HERE).faults == ()


@every_site
def test_each_queue_takes_a_job_that_explain_script_and_check_agree_on(site):
    for queue in site.queues.values():
        if queue.closed or queue.family or not queue.direct:
            continue
        request = {"queue": queue.name, "interactive": queue.mode == "interactive", "account": PLACEHOLDER_ACCOUNT}
        report = hpcsite.explain(site, request, **HERE)
        if not report.ok:
            assert report.findings[0].fixes, f"{queue.name}: {report.findings[0].message}"
            request = report.findings[0].fixes[-1].request
            report = hpcsite.explain(site, request, **HERE)
        assert report.ok, (queue.name, serious(report))
        if not request.get("interactive"):
            written = hpcsite.script(site, "./app", request, **HERE)
            checked = hpcsite.check(written.text, site, **HERE)
            assert checked.ok, (written.text, serious(checked))
            assert checked.allocation == report.allocation
            assert ranks_started(checked) == report.steps[0].ranks
            if checked.steps:
                assert checked.steps[-1][2:] == report.steps[0][2:]


@every_site
def test_one_full_node_draws_no_warning(site):
    for request in [{"nodes": 1}, *[{"nodes": 1, "ranks_per_gpu": 1}] * (site.id in GPU_SITES)]:
        report = hpcsite.script(site, "./app", request, account=PLACEHOLDER_ACCOUNT, **HERE).report
        found = [each for each in serious(report) if not each.startswith("unfilled-placeholder")]
        if site.id == "ucl-kathleen":  # its table of job sizes begins above one node
            assert [each.partition(":")[0] for each in found] == ["one-node-job"]
            continue
        # A site may allow a job less than a node.
        assert found == [] or (found[0].startswith("queue-limit") and report.findings[0].fixes)


def roomy(site):
    """Node types that an ordinary queue gives by the node, with the most nodes that it allows for half an hour."""
    for queue in site.queues.values():
        limits = queue.limits
        plain = (
            not (queue.shapes or queue.access or queue.mode or queue.closed or queue.routes_to or site.qos)
            and queue.direct
            and not (queue.family or site.limits or site.clusters or queue.installed or queue.installed_by_type)
        )
        others = limits._replace(name="", max_nodes=None, max_time=None, evidence=None)
        if plain and queue.exclusive and not any(others) and (limits.max_time or 1800) >= 1800:
            nodes = [node for each in destinations(queue, site) for node in reachable_nodes(site, each)]
            yield from (
                (queue, node, min(limits.max_nodes or 64, node.installed or 64)) for node in nodes[:1] if node.cores
            )


@pytest.mark.parametrize("site", [site for site in SITES.values() if any(roomy(site))], ids=lambda site: site.id)
@pytest.mark.parametrize("seed", range(4))
def test_a_request_built_to_be_feasible_succeeds(site, seed):
    chance = random.Random(seed)
    queue, node, most = chance.choice(list(roomy(site)))
    per_node = node.gpus_per_node or node.usable_cores
    nodes = chance.randint(1, min(most, 64))
    ranks = chance.randint((nodes - 1) * per_node + 1, nodes * per_node)
    report = hpcsite.explain(
        site, ranks=ranks, queue=queue.name, node_type=node.name, account=PLACEHOLDER_ACCOUNT, **HERE
    )
    assert report.ok, serious(report)
    assert (report.allocation.nodes, report.steps[0].ranks) == (nodes, ranks)


SMALL = [1, 2, 3, 4, 6, 8]
REQUESTS = [
    {
        "ranks": [1, 2, 5, 8, 12, 32, 100, 384, 5000],
        "nodes": [1, 2, 3, 16, 300],
        "gpus": [1, 4, 6, 16],
        "ranks_per_gpu": SMALL,
        "gpus_per_node": SMALL,
        "cpus_per_rank": [1, 2, 7, 16, 200],
        "time": ["10m", "3h", "5d"],
    },
    {"gpus": range(1, 21), "gpus_per_rank": SMALL, "ranks_per_node": [1, 4, 6, 64]},
]


@every_site
def test_any_request_gets_a_layout_that_fits_or_a_reason_with_fixes_that_work(site):
    chance = random.Random(site.id)
    request = {name: chance.choice(values) for name, values in chance.choice(REQUESTS).items() if chance.random() < 0.4}
    report = hpcsite.explain(site, request, account=PLACEHOLDER_ACCOUNT, **HERE)
    for fix in report.findings[0].fixes if report.findings else ():
        assert hpcsite.script(site, "./app", fix.request, **HERE).report.ok
    if not report.ok:
        assert report.findings[0].message and report.plan is None
        return
    step, held, node = report.steps[0], report.allocation, report.node
    assert step.ranks == request.get("ranks", step.ranks)
    assumed = " ".join(report.assumptions)
    assert held.nodes == request.get("nodes", held.nodes) or (held.nodes is None and "how many nodes" in assumed)
    in_use = sum(run.nodes * len({gpu for rank in run.ranks for gpu in rank.gpus or ()}) for run in step.layout or ())
    if "gpus" in request and all(len(rank.gpus or ()) == 1 for run in step.layout or () for rank in run.ranks):
        assert in_use <= request["gpus"] or f"GPUs, not {request['gpus']}," in assumed
    for run in step.layout or ():
        assert len(run.ranks) <= request.get("ranks_per_node", len(run.ranks))
        if node and node.usable_cpus:
            assert len(run.ranks) * request.get("cpus_per_rank", 1) <= node.usable_cpus
        # Of a node of unknown size, only the GPUs that the job holds are known to be there.
        there = (node and node.gpus_per_node) or held.gpus_per_node or held.gpus or 0
        assert all(gpu < there for rank in run.ranks for gpu in rank.gpus or ())
    queue = site.queues.get(held.queue)
    if queue and not any(each.rule == "queue-limit" for each in report.findings):
        lifted = site.qos[held.qos].lifts if held.qos in site.qos else ()
        assert "max_nodes" in lifted or not held.nodes or held.nodes <= (queue.limits.max_nodes or held.nodes)
        assert "max_time" in lifted or held.seconds <= (queue.limits.max_time or held.seconds)
    checked = hpcsite.script(site, "./app", request, account=PLACEHOLDER_ACCOUNT, **HERE).report
    assert checked.ok, serious(checked)
    if checked.steps or step.ranks > 1:  # one task may need no launcher
        assert (checked.steps[-1].ranks, ranks_on_nodes(checked)) == (step.ranks, ranks_on_nodes(report))


def pairs_to_port():
    """Each GPU site to and from the next, and every pair of launchers, so that the pairs grow as the sites do."""
    names = [name for name in GPU_SITES if dialects.scheduler_info(SITES[name]).directives]
    neighbours = list(zip(names, [*names[1:], names[0]], strict=True))
    by_launcher = {(SITES[n].scheduler.kind, dialects.preferred_launcher(SITES[n]).dialect): n for n in names}
    return sorted({*neighbours, *(pair[::-1] for pair in neighbours), *permutations(by_launcher.values(), 2)})


@pytest.mark.parametrize(("source", "target"), pairs_to_port())
def test_a_full_gpu_node_ports_wherever_explain_finds_room_for_its_ranks(source, target):
    request = {"ranks_per_gpu": 1, "time": "30m", "account": PLACEHOLDER_ACCOUNT}
    written = hpcsite.script(source, "./app", request, nodes=1, **HERE)
    if not written.text:  # the site allows a job fewer GPUs than a node has
        written = hpcsite.script(source, "./app", request, gpus=1, **HERE)
    ranks = ranks_started(written.report)
    ported = hpcsite.port(written.text, source, to=target, account=PLACEHOLDER_ACCOUNT, **HERE)
    assert bool(ported.text) == hpcsite.explain(target, request, ranks=ranks, **HERE).ok, serious(ported.report)
    if ported.text:
        assert ported.report.ok, (ported.text, serious(ported.report))
        assert ranks_started(ported.report) == ranks, ported.text


@pytest.mark.parametrize(
    "request_", [{"gpus": 16, "time": "2h"}, {"ranks": 4096}, {"gpus_per_node": 8, "time": "3d"}], ids=str
)
def test_where_lists_the_sites_on_which_explain_succeeds(request_):
    serving = [site for site in SITES.values() if site.status == "in-service"]
    offers = hpcsite.where(request_, **HERE)
    offered = {each.site.id: each for each in offers.reports}
    for site in serving:
        if hpcsite.explain(site, request_, **HERE).ok:
            assert site.id in offered
        elif site.id in offered:  # in a queue that is never picked unasked
            assert offered[site.id].request.keys() & {"queue", "qos"}
    assert len(offers.reports) + len(offers.refusals) == len(serving)
    assert all(refusal.reason for refusal in offers.refusals)

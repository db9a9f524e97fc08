"""How the catalog words and draws a site's facts."""

import pytest

from hpcsite.catalog import facts, prices
from hpcsite.catalog.chart import queue_charts
from hpcsite.catalog.citations import Citations
from hpcsite.catalog.conditions import condition_text
from hpcsite.catalog.differences import marked_lines
from hpcsite.catalog.drawing import drawing
from hpcsite.catalog.facts import shapes
from hpcsite.engine.context import load_site
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.site import Charge, Limits, NodeType, Queue, Site
from hpcsite.report.queues import limits_text
from hpcsite.rules.manual import general_pages


def shipped(name):
    return load_site(name, search_path=[])


def texts(found):
    return [(fact.label, fact.text.replace("\xa0", " ")) for fact in found]


@pytest.mark.parametrize(
    ("limits", "text"),
    [
        (Limits(), ""),
        (Limits(max_nodes=1, min_time=7200), "1 node, from 2 h"),
        (Limits(min_nodes=10, max_nodes=1024, max_time=5400), "10 to 1,024 nodes, up to 90 min"),
        (Limits(node_types=("gpu",), gpu_counts=(1, 2, 4), max_time=604800), "gpu: 1, 2 or 4 GPUs, up to 7 d"),
    ],
)
def test_limits_in_words(limits, text):
    assert limits_text(limits).replace("\xa0", " ") == text


def test_a_queues_own_limits_narrow_its_shapes():
    queue = Queue("q", limits=Limits(min_nodes=2, max_time=60), shapes=(Limits(max_nodes=4, max_time=600),))
    assert shapes(queue) == [Limits(min_nodes=2, max_nodes=4, max_time=60)]


def test_a_chart_draws_a_line_only_at_a_known_limit():
    queues = {
        "both": Queue("both", limits=Limits(max_nodes=1000, max_time=3600)),
        "time": Queue("time", limits=Limits(max_time=86400)),
        "router": Queue("router", routes_to=("both", "time")),
        "unknown": Queue("unknown"),
    }
    charts = queue_charts(queues)
    (both,), (time,) = charts.regions["both"], charts.regions["time"]
    assert (both.edges.count("M"), both.bounded, time.edges.count("M"), time.bounded) == (2, True, 1, False)
    corner = tuple(map(float, both.points.split()[2].split(",")))
    thousand, hour = next(x for x, label in charts.node_ticks if label == "1,000"), charts.time_ticks[1][0]
    assert corner == pytest.approx((thousand, hour), abs=0.3)
    assert (charts.regions["router"], charts.regions["unknown"]) == ([both, time], [])


def test_reserved_cores_belong_to_no_gpu():
    first, _ = drawing(load_site("summit", search_path=[]).node_types["compute"]).sockets
    assert [core.nearest_gpu for core in first] == [*[0] * 7, *[1] * 7, *[2] * 7, None]
    assert drawing(NodeType()).sockets == []


def test_each_limit_keeps_its_own_source():
    guide, rumour = (Source("guide"),), (Source("rumour", confidence="unconfirmed"),)
    limits = Limits(max_nodes=4, min_time=60, max_time=3600, evidence=Evidence(guide, {"max_time": rumour}))
    found = facts.size_facts(Queue("q", limits=limits))
    assert texts(found) == [("Time", "from 1 min"), ("Time", "up to 1 h"), ("Nodes", "up to 4 nodes")]
    assert [fact.sources for fact in found] == [guide, rumour, guide]
    assert facts.merged("q", found).sources == rumour


@pytest.mark.parametrize(
    ("sources", "shown"),
    [
        ([("2026-03", "official")], ("official", "2026-03", False)),
        ([("2024-03-01", "official"), ("2026-12", "unconfirmed")], ("official", "2024-03-01", True)),
        ([("2020-01", "secondary"), ("2026-01", "secondary")], ("secondary", "2026-01", False)),
        ([(None, "unconfirmed")], ("unconfirmed", None, False)),
    ],
)
def test_a_weak_source_does_not_make_a_sure_one_look_new(sources, shown):
    cited = Citations("2026-12-31").of(tuple(Source("page", None, *each) for each in sources))
    assert (cited.confidence, cited.date, cited.is_old) == shown


@pytest.mark.parametrize(
    ("site", "node", "words"),
    [
        ("perlmutter", "gpu-80g", ["--constraint='gpu&hbm80g'"]),
        ("casper", "h100", ["-l select=1:", ":ngpus=1", ":gpu_type=h100"]),
    ],
)
def test_a_node_type_is_asked_for_as_it_is_typed(site, node, words):
    site = shipped(site)
    typed = dict(texts(facts.node_facts(site.node_types[node], site)))["Ask with"]
    assert [typed.count(word) for word in words] == [1] * len(words)


@pytest.mark.parametrize(
    ("charge", "own", "text"),
    [
        (Charge("SU", per_node=128), Charge(factor=2), "\xd7 2"),
        (Charge("SU", per_node=128), Charge(factor=0), "free"),
        (Charge("SU", per_node=128, factor=2), Charge(per_gpu=10), "20 SU per GPU each hour"),
        (
            Charge("SU"),
            Charge(per_core=1, per_gib=2),
            "1 SU per core or 2 SU per GiB each hour, whichever is most",
        ),
        (Charge("SU", combine="sum"), Charge(per_core=1, per_gib=2), "1 SU per core plus 2 SU per GiB each hour"),
    ],
)
def test_a_queues_price(charge, own, text):
    assert texts(prices.queue_price_facts(Queue("q", charge=own), Site(charge=charge))) == [("Price", text)]


@pytest.mark.parametrize(
    ("condition", "text"),
    [
        ({"gpu_node": False, "nodes": {"at_least": 8}}, "the nodes have no GPU and the number of nodes is at least 8"),
        ({"queue": {"lacks": ("a", "b")}}, "the queue is not `a` or `b`"),
        ({"not": {"option.mem": {"set": True}}}, "not (`--mem` is given)"),
        ({"any": ({"qos": "x"}, {"exclusive": True})}, "(the QOS is `x` or the job has whole nodes)"),
    ],
)
def test_conditions_in_words(condition, text):
    assert condition_text(condition, shipped("perlmutter")) == text


def marked(script, other):
    lines = [line for line in marked_lines(script, other) if line.is_changed]
    return ["".join(each.text if each.look == "same" else f"[{each.text}]" for each in line.pieces) for line in lines]


@pytest.mark.parametrize(
    ("bad", "good", "in_bad", "in_good"),
    [
        ("a\nsrun -n 3\n", "a\nsrun -n 4\n", ["srun -n [3]"], ["srun -n [4]"]),
        ("\ufeffa\r\nb\n", "a\nb\n", ["[BOM]a[CR]"], ["a"]),
        ("x\ncd\n#SBATCH\n", "x\n#SBATCH\ncd\n", ["#SBATCH"], ["#SBATCH"]),
    ],
)
def test_differences_are_marked(bad, good, in_bad, in_good):
    assert (marked(bad, good), marked(good, bad)) == (in_bad, in_good)


def test_every_general_rule_shows_a_difference():
    pages = [page for page in general_pages().values() if page.bad and page.good]
    assert [page.id for page in pages if not marked(page.bad, page.good) + marked(page.good, page.bad)] == []


def test_a_queue_shows_its_whole_rate_only_where_nothing_else_changes_it():
    queue = Queue("q", charge=Charge(factor=2))
    site = Site(charge=Charge("SU", per_node=3), queues={"q": queue})
    assert texts(prices.queue_price_facts(queue, site)) == [("Price", "6 SU per node each hour")]
    with_qos = site._replace(qos={"low": Queue("low", charge=Charge(factor=0))})
    assert texts(prices.queue_price_facts(queue, with_qos)) == [("Price", "\xd7 2")]

"""Faults that no schema can see: dangling references, contradictions, and facts with no source."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any

from hpcsite.knowledge import build, conditions
from hpcsite.knowledge.merge import BLOCKS, SECTIONS, merged
from hpcsite.knowledge.schema import MAX_FAULTS, Keys, dotted, lines_of_layer
from hpcsite.model.cpusets import parse_list
from hpcsite.model.data import mapping_at, plain
from hpcsite.model.fault import Fault
from hpcsite.model.names import suggestion
from hpcsite.model.site import Layer, Limits, NodeType, Queue, Site

Data = Mapping[str, Any]
Problems = Iterator[tuple[Keys, str]]

_FAR_FUTURE = "9999-12-31"
_MAX_PERIODS = 100
_REFERENCES = {
    "node_types": "node_types",
    "node_type": "node_types",
    "default_node_type": "node_types",
    "queues": "queues",
    "routes_to": "queues",
    "default_queue": "queues",
    "qos": "qos",
    "default_qos": "qos",
    "wrapper": "wrappers",
    "nodes": "node_types",
    "default_cluster": "clusters",
}
_NEEDED = {"rules": ("when", "message", "bad"), "quirks": ("text",), "messages": ("match", "cause", "sample")}
_RANGES = ("nodes", "time", "gpus", "cores", "memory_per_node")


def inconsistencies(layers: tuple[Layer, ...]) -> list[Fault]:
    """Return the contradictions in today's facts, and in those of each period in the history."""
    files: list[Data] = [layer.data for layer in layers]
    days = sorted({entry["until"] for data in files for entry in data.get("history") or ()})
    if len(days) > _MAX_PERIODS:
        return _located(layers, {("history",): f"`history` is past the limit of {_MAX_PERIODS} periods"})
    problems = dict(_redefined_sources(layers))
    faultless: Data = {}
    for day in (_FAR_FUTURE, *days):
        whole = merged(layers, day)
        data = _without_judged_queues(whole, faultless)
        checks = chain(_citations(data), _gaps(data), _references(data, whole), _conditions(data))
        found = list(islice(checks, MAX_FAULTS)) or list(_contradictions(build.site(data, day, layers)))
        if not found:
            faultless = whole
        for keys, message in found:
            problems.setdefault(tuple(keys), message if day == _FAR_FUTURE else f"{message} (until {day})")
    return _located(layers, problems)


def _without_judged_queues(data: Data, faultless: Data) -> Data:
    """Return the data without the queues that are as in a faultless period, if all that they can refer to is too.

    A history entry changes few queues, and a site may have very many. Routing queues stay, as others are held to them.
    """
    if "queues" not in data or _context_of_queues(data) != _context_of_queues(faultless):
        return data
    judged = faultless.get("queues", {})
    left = {name: each for name, each in data["queues"].items() if "routes_to" in each or each != judged[name]}
    return {**data, "queues": left}


def _context_of_queues(data: Data) -> tuple[object, ...]:
    names = {section: data.get(section, {}).keys() for section in ("sources", *_REFERENCES.values())}
    return data.get("base"), data.get("node_types"), names


def _located(layers: tuple[Layer, ...], problems: Mapping[Any, str]) -> list[Fault]:
    """Blame the last file that spells out most of each key."""
    files = [(layer.path, lines_of_layer(layer)) for layer in reversed(layers)] if problems else []
    faults = []
    for keys, message in problems.items():
        places = ((path, lines.of(keys[:end])) for end in range(len(keys), 0, -1) for path, lines in files)
        path, line = next(((path, line) for path, line in places if line), (layers[-1].path, 1))
        faults.append(Fault(path, line, message))
    return sorted(faults)


def blocks(data: Data) -> Iterator[tuple[tuple[str, ...], Data]]:
    """Yield each part of a site that has a source of its own."""
    yield from (((key,), data[key]) for key in BLOCKS if key in data)
    yield from (((key, name), block) for key in SECTIONS for name, block in data.get(key, {}).items())


def _blocks_and_parts(data: Data) -> Iterator[tuple[Keys, Data]]:
    yield (), data
    for keys, block in blocks(data):
        yield keys, block
        if "charge" in block:
            yield (*keys, "charge"), block["charge"]
        for index, shape in enumerate(block.get("shapes", ())):
            yield (*keys, "shapes", str(index)), shape


def _redefined_sources(layers: tuple[Layer, ...]) -> Problems:
    seen: dict[str, object] = {}
    for layer in layers:
        for key, source in plain(mapping_at(layer.data, "sources")).items():
            if seen.setdefault(key, source) != source:
                yield ("sources", key), f"an extended file already has a source `{key}`; give this one another key"


def _citations(data: Data) -> Problems:
    known = data.get("sources", {})
    for keys, block in _blocks_and_parts(data):
        citations = {("source",): block.get("source")}
        citations |= {("source_of", field): each for field, each in block.get("source_of", {}).items()}  # type: ignore[misc]
        for inner, citation in citations.items():
            names = [citation] if isinstance(citation, str) else citation if isinstance(citation, list) else []
            for name in (name for name in names if name not in known):
                yield (
                    (*keys, *inner),
                    f"`{dotted((*keys, *inner))}` cites `{name}`, which is not in `sources`; {suggestion(name, known)}",
                )
    for keys, block in blocks(data):
        if not block.get("source"):
            yield (
                keys,
                f"`{dotted(keys)}` has no source; add `source: {{title: ..., date: ...}}` here or for the whole file",
            )


def _gaps(data: Data) -> Problems:
    if data.get("base"):
        return
    if "kind" not in data.get("scheduler", {}):
        yield ("scheduler",), "the site needs `scheduler: {kind: ...}`"
    for keys, block in blocks(data):
        for field in (field for field in _NEEDED.get(keys[0], ()) if not block.get(field)):
            yield keys, f"`{dotted(keys)}` needs `{field}`"
        if keys[0] == "rules" and "example" not in data and not str(block.get("good")).startswith("#!"):
            yield keys, f"`{dotted(keys)}` needs a whole script as `good`, or the site needs an `example`"


def _references(data: Data, whole: Data) -> Problems:
    for keys, block in _blocks_and_parts(data) if not data.get("base") else ():
        for field, section in _REFERENCES.items():
            if field not in block:
                continue
            names, known = block[field], whole.get(section, {})
            if field == "nodes" and isinstance(names, Mapping):
                names = list(names)
            for name in [names] if isinstance(names, str) else names if isinstance(names, list) else []:
                if name not in known:
                    where = dotted((*keys, field))
                    yield (
                        (*keys, field),
                        f"`{where}` names `{name}`, which is not in `{section}`; {suggestion(name, known)}",
                    )


def _conditions(data: Data) -> Problems:
    facts = conditions.JOB_FACTS + conditions.STEP_FACTS + conditions.SHELL_FACTS
    for keys, block in _blocks_and_parts(data):
        whens = [block.get("when", {}), *(factor["when"] for factor in block.get("factors", ()))]
        named = [block["at"]] if "at" in block else []
        for fact, tests in (pair for when in whens for pair in conditions.tests_in(when)):
            named.append(fact)
            for bound in conditions.bounds_in(tests):
                if str(bound).startswith("$"):
                    named.append(bound[1:])
                elif conditions.quantity(bound, fact) is None:
                    yield (
                        (*keys, "when", fact),
                        f"`{dotted(keys)}` compares `{fact}` with {bound!r}, which is no number, time or size",
                    )
        for fact in (fact for fact in named if not conditions.is_fact(fact)):
            yield (*keys, "when", fact), f"`{dotted(keys)}` uses the unknown fact `{fact}`; {suggestion(fact, facts)}"


def _contradictions(site: Site) -> Problems:
    if site.opened and site.closed and site.opened > site.closed:
        yield ("closed",), f"`closed` ({site.closed}) is before `opened` ({site.opened})"
    for node in site.node_types.values():
        for field, fault in _node_contradictions(node):
            yield ("node_types", node.name, field), f"node type `{node.name}` {fault}"
    yield from _repeated_gpu_names(site)
    sections = {"queues": site.queues, "qos": site.qos, "clusters": site.clusters}
    sections["limits"] = {"": site.limits} if site.limits else {}
    for section, queues in sections.items():
        for queue in queues.values():
            keys = (section, queue.name) if queue.name else (section,)
            yield from _queue_contradictions(keys, queue, site)
            yield from _empty_ranges(keys, queue.limits)
            for index, shape in enumerate(queue.shapes):
                yield from _empty_ranges((*keys, "shapes", index), shape)
            if queue.default_time and queue.default_time > (queue.limits.max_time or queue.default_time):
                yield (*keys, "default_time"), f"`{dotted(keys)}` has a `default_time` above its `max_time`"
            if any(site.queues[name].routes_to for name in queue.routes_to if name in site.queues):
                yield (*keys, "routes_to"), f"`{dotted(keys)}` routes to a routing queue; list the final queues"
    for name in site.rules:
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
            yield ("rules", name), f"the rule id `{name}` must be lower-case words joined by hyphens"
    for message in site.messages.values():
        if message.sample and not any(phrase.lower() in message.sample.lower() for phrase in message.match):
            yield ("messages", message.name, "sample"), f"no phrase of `messages.{message.name}.match` is in its sample"


def _repeated_gpu_names(site: Site) -> Problems:
    seen = set()
    for name in site.node_types:
        for other in mapping_at(site.data, "node_types", name, "other_gpus"):
            if other in seen or "other_gpus" in mapping_at(site.data, "node_types", other):
                yield ("node_types", name, "other_gpus", other), f"another node type is already named `{other}`"
            seen.add(other)


def _queue_contradictions(keys: Keys, queue: Queue, site: Site) -> Problems:
    where = f"`{dotted(keys)}`"
    if keys[0] == "queues" and "default_queue" in mapping_at(site.data, "queues", queue.name):
        yield (*keys, "default_queue"), f"{where} has a `default_queue`, which only a QOS or a cluster can have"
    for name in queue.installed_by_type:
        if name not in queue.node_types:
            yield (*keys, "nodes", name), f"{where} counts `{name}` nodes, which are not in its `node_types`"
    if queue.share is None:
        return
    if queue.exclusive:
        yield (*keys, "share"), f"{where} gives whole nodes, so it can have no `share`"
    for node in site.node_types.values():
        if node.name not in (queue.node_types or site.node_types):
            continue
        too_many_gpus = node.gpus_per_node is not None and queue.share.gpus > node.gpus_per_node
        if too_many_gpus or (node.cpus and queue.share.cpus > node.cpus):
            yield (*keys, "share"), f"{where} has a `share` that is larger than a `{node.name}` node"


def _node_contradictions(node: NodeType) -> Iterator[tuple[str, str]]:
    if node.cores and node.sockets and node.cores % node.sockets:
        yield (
            "cores",
            f"has {node.cores} cores, which do not divide among {node.sockets} sockets (`cores` is for the whole node)",
        )
    yield from (("topology", fault) for fault in _topology_faults(node))
    if node.cores and node.reserved_cores >= node.cores:
        yield "reserved_cores", f"reserves {node.reserved_cores} of its {node.cores} cores"
    if node.cores and node.cpus and node.cpus < node.cores - node.reserved_cores:
        yield "cpus", f"has fewer CPUs ({node.cpus}) than cores ({node.cores})"
    if node.memory and node.usable_memory and node.usable_memory > node.memory:
        yield "usable_memory", "has more usable memory than is installed"
    if node.gpus and node.gpus.per_node and any(gpu >= node.gpus.per_node for gpu in node.gpus.nearest):
        yield (
            "gpus",
            f"has {node.gpus.per_node} GPUs, numbered from 0, but `nearest` names GPU {max(node.gpus.nearest)}",
        )


def _topology_faults(node: NodeType) -> Iterator[str]:
    facts = node.topology_facts
    if node.cores and facts.l3_domains and node.cores % facts.l3_domains:
        yield f"has {node.cores} cores, which do not divide among {facts.l3_domains} L3 domains"
    if facts.scheduler_socket != "socket" and not node.scheduler_sockets:
        yield f"takes each {facts.scheduler_socket} domain for a socket, but does not say how many there are"
    if facts.gpu_cores and len(facts.gpu_cores) != node.gpus_per_node:
        yield f"has {node.gpus_per_node or 0} GPUs, but `gpu_cores` lists {len(facts.gpu_cores)}"
    if facts.scheduler_gpus and sorted(facts.scheduler_gpus) != list(range(node.gpus_per_node or 0)):
        yield f"has {node.gpus_per_node or 0} GPUs, numbered from 0, and `scheduler_gpus` must list each once"
    for text in (*facts.gpu_cores, *facts.nic_cores):
        cores = parse_list(text)
        if not cores or (node.cores and max(cores) >= node.cores):
            yield f"has no cores {text}: they are numbered from 0, and are not hardware threads"


def _empty_ranges(keys: Keys, limits: Limits) -> Problems:
    for name in _RANGES:
        least, most = getattr(limits, f"min_{name}"), getattr(limits, f"max_{name}")
        if least is not None and most is not None and least > most:
            yield (*keys, f"min_{name}"), f"`{dotted(keys)}` has a `min_{name}` above its `max_{name}`, so no job fits"

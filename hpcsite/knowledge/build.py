"""Turn a site's merged data, already known to be valid, into frozen values."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from immutabledict import immutabledict

from hpcsite.knowledge.lazy_mapping import LazyMapping
from hpcsite.knowledge.user_caps import user_caps, without_replaced_caps
from hpcsite.model import site as model
from hpcsite.model.data import EMPTY
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.topology import TopologyFacts
from hpcsite.model.units import Mebibytes, Seconds, parse_duration, parse_size

if TYPE_CHECKING:
    from hpcsite.model.site_extras import License


Value = TypeVar("Value")
Sources = Mapping[str, Source]

_COMMON_SECTIONS: Mapping[str, Any] = {
    "options": model.OptionPolicy,
    "launchers": model.LauncherSetup,
    "wrappers": model.Wrapper,
    "filesystems": model.FileSystem,
    "rules": model.SiteRule,
}
_RARE_SECTIONS = ("quirks", "measurements", "recipes", "messages", "parallel_environments", "resources")


def frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return immutabledict({key: frozen(each) for key, each in value.items()})
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def _frozen_when_read(value: Any) -> Any:
    if isinstance(value, dict):
        return LazyMapping(lambda: {key: _frozen_when_read(each) for key, each in value.items()})
    return frozen(value)


def option_value(value: object) -> str:
    """Return a YAML value as an option takes it; `true` stands for an option that takes none."""
    return "" if value is True else str(value)


def _options(values: Mapping[str, object]) -> model.Settings:
    return immutabledict({name: option_value(value) for name, value in values.items() if value is not False})


def _texts(values: Mapping[str, object]) -> model.Settings:
    return immutabledict(
        {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in values.items()}
    )


def _one_or_more(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


_CONVERTERS: Mapping[object, Callable[[Any], object] | None] = {
    **dict.fromkeys((str, str | None, int, int | None, bool, bool | None)),
    Seconds | None: parse_duration,
    Mebibytes | None: parse_size,
    model.Version | None: str,
    model.OptionValue | None: option_value,
    model.OptionValues: _options,
    model.Settings: _texts,
    float | None: float,
    tuple[str, ...]: _one_or_more,
}
"""How a file's value is read, by the type of the field that it fills; None leaves it as it is. Any other is frozen."""


def quantities() -> frozenset[str]:
    """Return the names of the fields that hold a time or a size."""
    from hpcsite.model import site_extras, site_help, site_notes

    return frozenset(
        name
        for module in (model, site_extras, site_help, site_notes)
        for kind in vars(module).values()
        if isinstance(kind, type)
        for name, annotation in getattr(kind, "__annotations__", {}).items()
        if _CONVERTERS.get(annotation) in (parse_duration, parse_size)
    )


@cache
def _converters(kind: object) -> Mapping[str, Callable[[Any], object] | None]:
    return {name: _CONVERTERS.get(annotation, frozen) for name, annotation in kind.__annotations__.items()}


def sources(data: Mapping[str, Any]) -> Sources:
    """Return the `sources` of a file, by key."""
    return immutabledict({key: Source(**each) for key, each in data.get("sources", {}).items()})


def cited(citation: Any, known: Sources) -> tuple[Source, ...]:
    if isinstance(citation, str):
        return (known[citation],)
    if isinstance(citation, Mapping):
        return (Source(**citation),)
    return tuple(known[key] for key in citation or ())


def evidence(block: Mapping[str, Any], known: Sources, inherited: Evidence = Evidence()) -> Evidence:  # noqa: B008
    if "source" not in block and "source_of" not in block and "note" not in block:
        return inherited
    by_field: Mapping[str, tuple[Source, ...]] = EMPTY
    if block.get("source_of"):
        by_field = immutabledict({field: cited(citation, known) for field, citation in block["source_of"].items()})
    own = cited(block.get("source"), known) or inherited.sources
    return Evidence(own, by_field, block.get("note", ""))


def record(kind: Callable[..., Value], block: Mapping[str, Any], **built: Any) -> Value:
    """Return a value from the keys of a block that it has fields for; `built` gives the fields that need more work."""
    converters = _converters(kind)
    for key, value in block.items():
        if key in converters and key not in built:
            convert = converters[key]
            built[key] = convert(value) if convert else value
    return kind(**built)


def entry(kind: Callable[..., Value], name: str, block: Mapping[str, Any], known: Sources, **built: Any) -> Value:
    """Return one named entry of a section, with its sources."""
    return record(kind, block, name=name, evidence=evidence(block, known), **built)


def _entry_type(section: str) -> Any:
    """Return the type of a section's entries, and import it if it is one that few runs need."""
    if section in _COMMON_SECTIONS:
        return _COMMON_SECTIONS[section]
    if section in ("quirks", "measurements"):
        from hpcsite.model.site_notes import Measurement, Quirk

        return Quirk if section == "quirks" else Measurement
    if section in ("recipes", "messages"):
        from hpcsite.model.site_help import Message, Recipe

        return Recipe if section == "recipes" else Message
    from hpcsite.model.site_extras import ParallelEnvironment, Resource

    return ParallelEnvironment if section == "parallel_environments" else Resource


def site(data: Mapping[str, Any], day: str, layers: tuple[model.Layer, ...]) -> model.Site:
    """Return the site, whose sections are built when first read: most runs read few of them."""
    known = sources(data)
    whole = evidence(data, known)

    def section(key: str, make: Callable[[str, Mapping[str, Any], Sources], Any]) -> Mapping[str, Any]:
        if not data.get(key):
            return EMPTY
        return LazyMapping(lambda: {name: make(name, block, known) for name, block in data[key].items()})

    def simple(key: str) -> Mapping[str, Any]:
        return section(key, lambda name, block, known: entry(_entry_type(key), name, block, known))

    def single(key: str, kind: Callable[..., Value]) -> Value:
        return record(kind, data.get(key, {}), evidence=evidence(data.get(key, {}), known, whole))

    hosts = {other: name for name, node in data.get("node_types", {}).items() for other in node.get("other_gpus", ())}
    node_types = LazyMapping(lambda: _with_hosts(section("node_types", _node_type), hosts))

    def queue(name: str, block: Mapping[str, Any], known: Sources) -> model.Queue:
        return _queue(name, block, known, hosts)

    def stack(name: str, block: Mapping[str, Any], known: Sources) -> model.Stack:
        reached = _with_other_gpus(block.get("node_types", ()), hosts)
        return entry(model.Stack, name, block, known, node_types=reached)

    return record(
        model.Site,
        data,
        **{key: simple(key) for key in (*_COMMON_SECTIONS, *_RARE_SECTIONS)},
        node_types=node_types,
        queues=section("queues", queue),
        qos=section("qos", queue),
        clusters=section("clusters", queue),
        limits=queue("", data["limits"], known) if "limits" in data else None,
        stacks=section("stacks", stack),
        licenses=section("licenses", _license),
        network=single("network", model.Network),
        containers=single("containers", model.Containers),
        scheduler=single("scheduler", model.SchedulerSetup),
        modules=single("modules", model.Modules),
        charge=_charge(data, known, whole),
        sources=known,
        evidence=whole,
        on=day,
        data=_frozen_when_read(data),
        layers=layers,
    )


def _charge(owner: Mapping[str, Any], known: Sources, inherited: Evidence) -> model.Charge | None:
    block = owner.get("charge")
    if block is None:
        return None
    return record(model.Charge, block, evidence=evidence(block, known, Evidence(inherited.of("charge"))))


def _node_type(name: str, block: Mapping[str, Any], known: Sources) -> model.NodeType:
    own = evidence(block, known)
    gpus = block.get("gpus")
    counted = block["cores"] * block["threads"] if "cores" in block and "threads" in block else None
    return record(
        model.NodeType,
        block,
        name=name,
        installed=block.get("count"),
        cpus=block.get("cpus", counted),
        topology_facts=record(TopologyFacts, block.get("topology", {})),
        gpus=None if gpus is None else record(model.Gpus, gpus, per_node=gpus.get("count")),
        gres=_generic_resources(block.get("gres", {})),
        charge=_charge(block, known, own),
        evidence=own,
    )


def _with_hosts(node_types: Mapping[str, model.NodeType], hosts: Mapping[str, str]) -> Mapping[str, model.NodeType]:
    """Return the node types, with those that are kinds of GPU in the same nodes made known to each other."""
    result = dict(node_types.items())
    for host in dict.fromkeys(hosts.values()):
        together = [node for node in node_types.values() if hosts.get(node.name, node.name) == host]
        counts = [node.gpus_per_node for node in together]
        total = None if None in counts else sum(filter(None, counts))
        for node in together:
            beside = tuple(name for other in together if other is not node and other.gpus for name in other.gpus.gres)
            result[node.name] = node._replace(host=hosts.get(node.name), gres_beside=beside, gpus_of_all_kinds=total)
    return result


def _generic_resources(amounts: Mapping[str, str | int]) -> Mapping[str, int | None]:
    counted: dict[str, int | None] = {}
    for name, amount in amounts.items():
        if isinstance(amount, str):
            counted[name] = parse_size(amount) * 1024**2
        else:
            counted[name] = None if amount is True else int(amount)
    return immutabledict(counted)


def _license(name: str, block: Mapping[str, Any], known: Sources) -> License:
    from hpcsite.model.site_extras import License

    return entry(License, name, block, known, installed=block.get("count"))


def _with_other_gpus(names: Sequence[str], hosts: Mapping[str, str]) -> tuple[str, ...]:
    """Return the node types with their other kinds of GPU, except where the list itself chooses among those."""
    if not hosts:
        return tuple(names)
    chosen_among = {hosts[name] for name in names if name in hosts}
    return (*names, *(other for other, host in hosts.items() if host in names and host not in chosen_among))


def _limits(block: Mapping[str, Any], own: Evidence, **built: Any) -> model.Limits:
    if "caps" not in block:
        return record(model.Limits, block, evidence=own, **built)
    of_caps = Evidence(own.of("caps"))
    caps = tuple(
        record(model.Limits, {f"max_{key}": most for key, most in cap.items()}, holder=holder, evidence=of_caps)
        for holder, cap in block["caps"].items()
    )
    return record(model.Limits, block, caps=caps, evidence=own, **built)


def _queue(name: str, block: Mapping[str, Any], known: Sources, hosts: Mapping[str, str]) -> model.Queue:
    own = evidence(block, known)
    nodes = block.get("nodes", {})
    by_type = nodes if isinstance(nodes, dict) else {}
    shapes = tuple(
        _limits(each, evidence(each, known, own), node_types=_with_other_gpus(each.get("node_types", ()), hosts))
        for each in block.get("shapes", ())
    )
    user_limits = user_caps(block.get("per_user", {}), Evidence(own.of("per_user")))
    limits = _limits(block, own, node_types=(), queues=(), mode=None, accounts=())
    partition = block.get("defaults", {}).get("partition")
    return record(
        model.Queue,
        block,
        name=name,
        family=name if "*" in name or "?" in name else None,
        node_types=_with_other_gpus(block.get("node_types", tuple(by_type)), hosts),
        installed=None if isinstance(nodes, dict) else nodes,
        installed_by_type=immutabledict(by_type) if by_type else EMPTY,
        default_queue=block.get("default_queue", partition and str(partition)),
        limits=without_replaced_caps(limits, user_limits),
        user_limits=user_limits,
        shapes=shapes,
        share=record(model.Share, block["share"]) if "cpus" in block.get("share", {}) else None,
        charge=_charge(block, known, own),
        evidence=own,
    )

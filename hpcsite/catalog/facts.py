"""A site's facts, picked and worded for the pages. Text in backticks is shown as code."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from iso3166 import countries

from hpcsite import dialects
from hpcsite.catalog.citations import doubt
from hpcsite.catalog.conditions import condition_text, names_nothing, option_name
from hpcsite.knowledge import finder
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Gpus, Limits, NodeType, OptionValues, Queue, Site
from hpcsite.model.units import listing, plural, size
from hpcsite.report.queues import limits_text, memory, queue_terms, short_time
from hpcsite.report.site import section_entries
from hpcsite.resolve.queues import goes_with

_SHORT_COUNTRY_NAMES = {"GB": "United Kingdom", "US": "United States", "NL": "Netherlands"}
_LIMIT_LABELS = {
    "Time": ("min_time", "max_time"),
    "Nodes": ("min_nodes", "max_nodes", "node_counts"),
    "GPUs": ("min_gpus", "max_gpus", "gpu_counts", "max_gpus_per_node"),
    "Cores": ("min_cores", "max_cores", "max_cores_per_node", "max_cpus"),
    "Memory": ("min_memory_per_node", "max_memory_per_node", "max_memory"),
    "Arrays": ("max_array_size", "max_array_index"),
}
_LIMIT_FIELDS = [field for field in Limits._fields if field.startswith(("min_", "max_")) or field.endswith("_counts")]
_LABEL_OF = {field: label for label, fields in _LIMIT_LABELS.items() for field in fields}
_SOFTWARE_SECTIONS = ("Launchers", "Wrappers", "Network and containers", "Licences")
_REQUEST_SECTIONS = ("Parallel environments", "Resources")


class Fact(NamedTuple):
    label: str
    text: str
    sources: tuple[Source, ...]
    note: str = ""


def merged(label: str, rows: Sequence[Fact], joiner: str = " · ") -> Fact:
    """Return several facts as one, which cites the sources of the least sure, and then the oldest, of them."""
    weakest = min(
        rows, key=lambda fact: (-doubt(fact.sources), max((each.date or "" for each in fact.sources), default=""))
    )
    return Fact(label, joiner.join(dict.fromkeys(fact.text for fact in rows)), weakest.sources)


def _weakest(evidence: Evidence, fields: Iterable[str]) -> tuple[Source, ...]:
    """Return the sources of the least sure of these fields."""
    return merged("", [Fact("", "", evidence.of(field)) for field in fields]).sources


def _known(evidence: Evidence, rows: Iterable[tuple[str, object, str]]) -> list[Fact]:
    """Return a fact for each label, text and field of the file, but not where the text is empty."""
    return [Fact(label, str(text), evidence.of(field)) for label, text, field in rows if text]


def _joined(*parts: object, joiner: str = "; ") -> str:
    return joiner.join(str(part) for part in parts if part)


def _codes(names: Iterable[str], joiner: str = "and") -> str:
    return listing((f"`{name}`" for name in names), joiner)


def shell_words(words: Iterable[str]) -> str:
    """Return words as they are typed, with the quotes of `--name=value` round the value alone."""
    parts = (re.findall(r"(?s)^(--[\w-]+=(?=.))?(.*)", word)[0] for word in words)
    return " ".join(name + shlex.quote(value) for name, value in parts)


def _as_typed(options: OptionValues, site: Site) -> str:
    spell = dialects.scheduler(site.scheduler.kind).spell
    return shell_words(word for name, value in options.items() for word in spell(name, value))


def _selection(node: NodeType, site: Site) -> str:
    """Return the options that choose a node type. Those with dotted names are parts of one."""
    parts = [name.partition(".")[2] for name in node.select if "." in name]
    if len(parts) < 2:
        return _as_typed(node.select, site)
    shape = Shape(target=Target(node), nodes=1, ranks=1, ranks_per_node=1, options=tuple(node.select.items()))
    written = (each.words for each in dialects.scheduler(site.scheduler.kind).write_options(shape, site))
    return shell_words(word for words in written for word in words)


def country_name(site: Site) -> str:
    code = site.country or ""
    return _SHORT_COUNTRY_NAMES.get(code) or (countries.get(code).name if code in countries else code)


def file_names(site: Site) -> list[str]:
    """Return the site's own file and then those that it extends. The folder of a user's file is not told."""
    paths = [layer.path for layer in reversed(site.layers)]
    root = os.path.dirname(finder.SHIPPED)
    return [os.path.relpath(path, root) if finder.is_shipped(path) else os.path.basename(path) for path in paths]


def overview_facts(site: Site) -> list[Fact]:
    scheduler = site.scheduler
    title = _joined(dialects.SCHEDULERS[scheduler.kind].title, scheduler.version, joiner=" ")
    rows = (
        ("Opened", site.opened, "opened"),
        ("Last day", site.closed, "closed"),
        ("Default queue", _codes(site.default_queue, "or"), "default_queue"),
        ("Default QOS", site.default_qos in site.qos and f"`{site.default_qos}`", "default_qos"),
    )
    cited = scheduler.evidence.of("version")
    return [Fact("Scheduler", title, cited, scheduler.evidence.note), *_known(site.evidence, rows)]


def hardware_summary(site: Site) -> list[Fact]:
    """Return the kinds of GPU, and the cores and memory of the largest nodes."""
    nodes = site.node_types.values()
    models = [
        Fact("", gpu_label(node.gpus), node.evidence.of("gpus")) for node in nodes if node.gpus and not node.gpus.mig
    ]
    found = [merged("GPUs", models, ", ")] if models else []
    if widest := max((node for node in nodes if node.cores), key=lambda node: node.cores or 0, default=None):
        found.append(Fact("Cores", f"up to {widest.cores:,} a node", widest.evidence.of("cores")))
    if largest := max((node for node in nodes if node.memory), key=lambda node: node.memory or 0, default=None):
        found.append(Fact("Memory", f"up to {memory(largest.memory or 0)} a node", largest.evidence.of("memory")))
    return found


def gpu_label(gpus: Gpus) -> str:
    return _joined(gpus.model or "GPU", gpus.memory and memory(gpus.memory), joiner=" ")


def gpus_text(node: NodeType) -> str:
    if not (gpus := node.gpus):
        return ""
    kind = _joined(
        gpus.per_node and f"{gpus.per_node} \N{MULTIPLICATION SIGN}",
        gpus.model or "GPU",
        gpus.mig and "(slices)",
        joiner=" ",
    )
    return _joined(kind, gpus.memory and f"{memory(gpus.memory)} each", joiner=", ")


def node_facts(node: NodeType, site: Site) -> list[Fact]:
    gpus, selection = node.gpus, _selection(node, site)
    share = gpus and _joined(
        gpus.cores_each and plural(gpus.cores_each, "core"), gpus.memory_each and memory(gpus.memory_each), joiner=", "
    )
    rows = (
        ("Nodes", f"those of `{node.host}`" if node.host else node.installed and f"{node.installed:,}", "count"),
        ("GPUs", gpus and _joined(gpus_text(node), gpus.per_package > 1 and f"{gpus.per_package} to a card"), "gpus"),
        ("Per GPU", share, "gpus"),
        ("CPU", node.cpu, "cpu"),
        ("Cores", node.cores and f"{node.cores:,}", "cores"),
        ("Threads", node.threads and f"{node.threads} a core", "threads"),
        ("Reserved", node.reserved_cores and plural(node.reserved_cores, "core"), "reserved_cores"),
        ("Memory", node.memory and memory(node.memory), "memory"),
        ("For jobs", node.usable_memory and f"`{size(node.usable_memory)}` of memory", "usable_memory"),
        ("Disk", node.local_disk and memory(node.local_disk), "local_disk"),
        ("GPU type", gpus and _codes(gpus.gres, "or"), "gpus"),
        ("Features", _codes(node.features), "features"),
        ("Ask with", selection and f"`{selection}`", "select"),
    )
    return _known(node.evidence, rows)


def shapes(queue: Queue) -> list[Limits]:
    """Return the queue's alternative shapes, each narrowed by the queue's own limits."""
    return [_both(queue.limits, shape) for shape in queue.shapes] or [queue.limits]


def _both(own: Limits, shape: Limits) -> Limits:
    merged = shape._asdict()
    for field, value in own._asdict().items():
        if value and field.startswith(("min_", "max_")):
            merged[field] = (max if field.startswith("min_") else min)(value, merged[field] or value)
        elif field.endswith("_counts"):
            merged[field] = merged[field] or value
    return Limits(**merged)._replace(caps=own.caps + shape.caps)


def _set_fields(limits: Limits) -> list[str]:
    return [field for field in _LIMIT_FIELDS if getattr(limits, field) not in (None, ())]


def _limit_facts(limits: Limits) -> Iterator[Fact]:
    """Yield a fact for each kind of limit, and two where its bounds have different sources."""
    groups: dict[tuple[str, tuple[Source, ...]], list[str]] = {}
    for field in _set_fields(limits):
        groups.setdefault((_LABEL_OF.get(field, "In all"), limits.evidence.of(field)), []).append(field)
    for label in (*_LIMIT_LABELS, "In all"):
        for (kind, sources), fields in groups.items():
            if kind == label:
                yield Fact(label, limits_text(Limits(**{field: getattr(limits, field) for field in fields})), sources)


def _shape_facts(queue: Queue) -> Iterator[Fact]:
    for index, shape in enumerate(each for each in queue.shapes if limits_text(each)):
        cited = _weakest(shape.evidence, _set_fields(shape) + ["caps"] * bool(shape.caps))
        if shape.evidence == queue.evidence and "shapes" in queue.evidence.by_field:
            cited = queue.evidence.of("shapes")
        note = shape.evidence.note if shape.evidence.note != queue.evidence.note else ""
        yield Fact("or" if index else "Either" if len(queue.shapes) > 1 else "Jobs", limits_text(shape), cited, note)


def size_facts(queue: Queue) -> list[Fact]:
    """Return the limits on one job."""
    return [*_limit_facts(queue.limits), *_shape_facts(queue)]


def queue_facts(queue: Queue, site: Site) -> list[Fact]:
    caps = [Fact(f"Each {cap.holder}", limits_text(cap), cap.evidence.sources) for cap in queue.limits.caps]
    per_cpu, most_per_cpu = queue.default_memory_per_cpu, queue.max_memory_per_cpu
    bare = Queue(queue.name)
    terms = {
        "nodes": bare._replace(installed=queue.installed, installed_by_type=queue.installed_by_type),
        "share": bare._replace(share=queue.share, shared_with_one_gpu=queue.shared_with_one_gpu),
        "lifts": bare._replace(lifts=queue.lifts),
        "default_queue": bare._replace(default_queue=queue.default_queue),
        "accounts": bare._replace(accounts=queue.accounts),
    }
    rows = (
        ("Each user", ", ".join(f"{name}: {most}" for name, most in queue.per_user.items()), "per_user"),
        ("Default time", queue.default_time and short_time(queue.default_time), "default_time"),
        ("Default memory", per_cpu and f"`{size(per_cpu)}` a CPU", "default_memory_per_cpu"),
        ("Most memory", most_per_cpu and f"`{size(most_per_cpu)}` a CPU", "max_memory_per_cpu"),
        ("Defaults", _codes(_as_typed({name: value}, site) for name, value in queue.defaults.items()), "defaults"),
        ("Runs on", len(site.node_types) > 1 and _codes(queue.node_types), "node_types"),
        ("Routes to", _codes(queue.routes_to, "or"), "routes_to"),
        *_pairings(queue, site),
        ("Access", queue.access, "access"),
        ("Also called", _codes(queue.aliases), "aliases"),
        *(
            ("Size" if field == "nodes" else "Also", _joined(*queue_terms(part)), field)
            for field, part in terms.items()
        ),
    )
    return [*size_facts(queue), *(cap for cap in caps if cap.text), *_known(queue.evidence, rows)]


def _pairings(queue: Queue, site: Site) -> Iterator[tuple[str, str, str]]:
    """Yield the QOS that go with a partition, or the partitions that go with a QOS, where any pair is ruled out."""
    restricted = any(each.queues for each in site.qos.values()) or any(each.qos for each in site.queues.values())
    if site.qos.get(queue.name) is queue:
        names = [name for name, each in site.queues.items() if goes_with(each, queue)]
        yield "Partitions", _codes(names, "or") * restricted, "queues"
    elif site.queues.get(queue.name) is queue:
        names = [name for name, each in site.qos.items() if goes_with(queue, each)]
        yield "QOS", _codes(names, "or") * restricted, "qos"
    else:
        yield "Partitions", _codes(queue.queues), "queues"
        yield "QOS", _codes((name for name in queue.qos if name in site.qos), "or"), "qos"
    yield "Default QOS", f"`{queue.default_qos}`" if queue.default_qos else "", "default_qos"


def option_facts(site: Site) -> list[Fact]:
    """Return the site's demands on options."""
    found = []
    for each in site.options.values():
        if each.use and not names_nothing(each.when):
            demand = _joined(each.use.capitalize(), each.when and condition_text(each.when, site), joiner=" if ")
            others = _codes((option_name(name, site) for name in each.instead), "or")
            text = _joined(
                f"{demand}.",
                others and f"{others} will do too.",
                each.values and f"It takes {_codes(each.values, 'or')}.",
                each.why,
                joiner=" ",
            )
            found.append(Fact(f"`{option_name(each.name, site)}`", text, each.evidence.sources, each.evidence.note))
    return found


def file_system_facts(site: Site) -> Iterator[Fact]:
    access = {"read-write": "jobs can write", "read-only": "read-only in jobs", "absent": "not on compute nodes"}
    for each in site.filesystems.values():
        text = _joined(
            _codes(each.paths, "or"),
            each.summary,
            "retired" if each.retired else access.get(each.compute or ""),
            each.locks is False and "file locks fail",
            each.quota,
            each.instead and f"alternative: `{each.instead}`",
            joiner=" · ",
        )
        cited = _weakest(each.evidence, ("paths", *each.evidence.by_field))
        yield Fact(each.name, text, cited, each.evidence.note)


def software_facts(site: Site) -> Mapping[str, list[Fact]]:
    """Return what a job finds and starts its programs with, by heading."""
    modules = _known(site.modules.evidence, [("Loaded at login", _codes(site.modules.default), "default")])
    for each in site.stacks.values():
        text = _joined(each.summary, each.modules and f"`module load {' '.join(each.modules)}`", joiner=": ")
        modules.append(Fact(each.name, text, each.evidence.sources, each.evidence.note))
    return {**({"Modules": modules} if modules else {}), **_as_shown(site, _SOFTWARE_SECTIONS)}


def request_facts(site: Site) -> Mapping[str, list[Fact]]:
    """Return what a job must or may ask for, by heading."""
    options = option_facts(site)
    return {**({"Options": options} if options else {}), **_as_shown(site, _REQUEST_SECTIONS)}


def _as_shown(site: Site, titles: Iterable[str]) -> dict[str, list[Fact]]:
    """Return these sections of `hpcsite show`, without the empty ones."""
    entries = section_entries(site)
    sections = {title: [Fact(name, text, by.sources, by.note) for name, text, by in entries[title]] for title in titles}
    return {title: found for title, found in sections.items() if found}

"""A site's sections and its recipes, as text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from hpcsite.model.data import plain
from hpcsite.model.finding import Evidence, Source
from hpcsite.model.site import Charge, NodeType, Queue, Site
from hpcsite.model.site_help import Recipe
from hpcsite.model.units import listing, plural, size
from hpcsite.report.explain import hardware_text
from hpcsite.report.findings import citation
from hpcsite.report.queues import limits_text, memory, per_user_text, queue_tags, queue_terms
from hpcsite.report.style import Style, printable

Entry = tuple[str, str, Evidence]

SECTIONS = {
    "nodes": ("Node types",),
    "queues": ("Limits", "Clusters", "Queues", "Queues, which the site picks", "QOS"),
    "resources": ("Parallel environments", "Resources"),
    "options": ("Options",),
    "charge": ("Charge",),
    "launchers": ("Launchers", "Wrappers"),
    "software": ("Licences", "Stacks", "Recipes"),
    "network": ("Network and containers",),
    "filesystems": ("File systems",),
    "quirks": ("Quirks",),
    "messages": ("Known messages",),
    "rules": (),
    "sources": (),
}
"""The headings under each name that `show` takes."""


def heading(site: Site, style: Style) -> list[str]:
    scheduler = site.scheduler
    ended = f" on {site.closed}" if site.closed and site.status == "retired" else ""
    lines = [style.paint(site.title, "bold") + printable(f" ({site.centre})" if site.centre else "")]
    lines += style.wrap(site.summary, "  ") if site.summary else []
    runs = f"{scheduler.kind} {scheduler.version or ''}".strip()
    return lines + style.wrap(f"{site.status}{ended}; {runs}; facts as of {site.on}", "  ")


def section_names(site: Site) -> list[str]:
    """Return the sections that hold something for this site."""
    filled = {title for title, entries in section_entries(site).items() if list(entries)}
    names = [name for name, titles in SECTIONS.items() if filled.intersection(titles)]
    return [*names, *(["rules"] if site.rules else []), "sources"]


def description(site: Site, style: Style) -> list[str]:
    """Return all that is known of a site."""
    return [*heading(site, style), *section_lines(site, list(SECTIONS), style)]


def section_lines(site: Site, names: Sequence[str], style: Style) -> list[str]:
    entries = section_entries(site)
    lines = []
    for name in names:
        for title in SECTIONS[name]:
            lines += _section(title, list(entries.get(title, ())), style)
        if name == "rules" and site.rules:
            lines += ["", style.paint("Rules", "bold"), *style.wrap(", ".join(site.rules), "  ")]
        if name == "sources":
            cited = dict.fromkeys((*site.sources.values(), *site.evidence.sources))
            lines += ["", style.paint("Sources", "bold")]
            lines += (style.paint(f"  {citation(each)}", "dim") for each in cited)
            lines += ["", style.paint("Files", "bold")]
            lines += (printable(f"  {each.path}") for each in reversed(site.layers))
    return lines


def section_entries(site: Site) -> dict[str, Iterable[Entry]]:
    """Return the name, text and evidence of each entry, by heading."""
    scheduler = site.scheduler
    return {
        "Node types": _node_types(site),
        "Limits": _queues({"every job": site.limits._replace(name="every job")} if site.limits else {}, site),
        "Clusters": _queues(site.clusters, site),
        "Queues, which the site picks" if scheduler.picks_queue else "Queues": _queues(site.queues, site),
        "QOS": _queues(site.qos, site),
        "Parallel environments": _parallel_environments(site),
        "Resources": _requestable(site),
        "Options": (
            (each.name, f"{each.use}{' for some jobs' if each.when else ''}. {each.why}", each.evidence)
            for each in site.options.values()
            if each.use
        ),
        "Charge": [(site.charge.unit or "", rates_text(site.charge), site.charge.evidence)] if site.charge else [],
        "Licences": _licenses(site),
        "Network and containers": _surroundings(site),
        "Launchers": ((each.name, f"{each.use}. {each.why}", each.evidence) for each in site.launchers.values()),
        "Wrappers": ((each.name, each.summary, each.evidence) for each in site.wrappers.values()),
        "Stacks": ((each.name, each.summary, each.evidence) for each in site.stacks.values()),
        "Recipes": ((each.name, each.summary, each.evidence) for each in site.recipes.values()),
        "File systems": (
            (each.name, ". ".join(filter(None, (", ".join(each.paths), each.summary, each.quota))), each.evidence)
            for each in site.filesystems.values()
        ),
        "Quirks": ((each.name, each.text, each.evidence) for each in site.quirks.values()),
        "Known messages": (
            (each.name, f'"{each.match[0]}": {each.cause}', each.evidence) for each in site.messages.values()
        ),
    }


def _section(title: str, entries: Sequence[Entry], style: Style) -> list[str]:
    width = min(18, max((len(name) for name, _, _ in entries), default=0))
    lines = ["", style.paint(title, "bold")] if entries else []
    for name, text, evidence in entries:
        label = f"  {name:<{width}}  "
        dated = f"{text.strip().rstrip('.')} [{_date(evidence.sources)}]"
        if len(name) > width:
            lines += [style.paint(f"  {name}", "cyan"), *style.wrap(dated, " " * (width + 4))]
        else:
            lines += style.labelled(label, dated, "cyan")
    return lines


def _date(sources: Sequence[Source]) -> str:
    newest = max((source.date or "" for source in sources), default="") or "undated"
    firm = any(source.confidence == "official" for source in sources)
    return newest if firm or not sources else f"{newest}, {sources[0].confidence}"


def _node_types(site: Site) -> Iterator[Entry]:
    for node in site.node_types.values():
        parts = (node.installed and plural(node.installed, "node"), hardware_text(node), node.cpu, *_resources(node))
        yield node.name, "; ".join(part for part in parts if part) or node.summary, node.evidence


def _resources(node: NodeType) -> list[str]:
    gpus = node.gpus
    parts = (
        node.host and f"in the {node.host} nodes",
        gpus and gpus.gres and f"GPU type {listing(gpus.gres, 'or')}",
        gpus and gpus.compute_capability and f"compute capability {gpus.compute_capability}",
        node.usable_memory and f"{size(node.usable_memory)} of memory for jobs",
        node.features and f"features {listing(node.features)}",
        node.local_disk and f"{memory(node.local_disk)} of local disk",
        node.gres and f"gres {listing(node.gres)}",
    )
    return [part for part in parts if isinstance(part, str) and part]


def _parallel_environments(site: Site) -> Iterator[Entry]:
    rules = {"pe_slots": "all slots on one host", "fill_up": "host after host", "round_robin": "hosts in turn"}
    for each in site.parallel_environments.values():
        parts = (
            f"{each.slots_per_host} slots on each host" if each.slots_per_host else rules.get(each.allocation or ""),
            each.min_slots and f"from {each.min_slots:,} slots",
            each.max_slots and f"up to {each.max_slots:,} slots",
            each.queues and f"in {', '.join(each.queues)}",
            each.summary,
        )
        yield each.name, "; ".join(str(part) for part in parts if part), each.evidence


def _requestable(site: Site) -> Iterator[Entry]:
    for each in site.resources.values():
        if each.requestable:
            kind = (each.means or each.type or "").replace("_", " ").replace("gpus", "GPUs")
            parts = (kind, each.per and f"counted for each {each.per}", each.summary)
            yield each.name, "; ".join(filter(None, parts)), each.evidence


def _licenses(site: Site) -> Iterator[Entry]:
    for each in site.licenses.values():
        count = f"{each.installed:,} in all" if each.installed else "number unknown"
        yield each.name, f"{count}. {each.summary}", each.evidence


def _surroundings(site: Site) -> Iterator[Entry]:
    network, containers = site.network, site.containers
    reach = {"direct": "reached directly", "proxy": "reached through a proxy", "none": "not reached"}
    rows = (
        ("fabric", (network.fabric, ", ".join(network.interfaces)), network.evidence),
        ("internet", (reach.get(network.internet or ""), network.proxy, *network.proxy_setup), network.evidence),
        ("NCCL or RCCL", (network.nccl_plugin, *network.nccl_setup), network.evidence),
        ("containers", (", ".join(containers.runtimes), *containers.setup), containers.evidence),
    )
    for name, parts, evidence in rows:
        if any(parts):
            yield name, "; ".join(filter(None, parts)), evidence


def _queues(queues: Mapping[str, Queue], site: Site) -> Iterator[Entry]:
    for queue in queues.values():
        parts = (
            limits_text(queue.limits),
            "; or ".join(filter(None, map(limits_text, queue.shapes))),
            queue.routes_to and f"routes to {listing(queue.routes_to, 'or')}",
            queue.node_types and f"on {listing(queue.node_types)}",
            queue.name in site.clusters and queue.queues and f"partitions {listing(queue.queues)}",
            *queue_terms(queue),
            ", ".join(queue_tags(queue, site)),
            queue.access and f"access: {queue.access}",
            per_user_text(queue),
        )
        text = "; ".join(part for part in parts if part).replace("\N{NO-BREAK SPACE}", " ")
        yield queue.name, text or queue.summary or "limits unknown", queue.evidence


def rates_text(charge: Charge) -> str:
    rates = {"node": charge.per_node, "GPU": charge.per_gpu, "core": charge.per_core, "GiB": charge.per_gib}
    known = [f"{rate:g} for each {unit}-hour" for unit, rate in rates.items() if rate is not None]
    text = listing(known, "and" if charge.combine == "sum" else "or") or "the rate depends on the queue or node type"
    if charge.steps_per_node:
        text += f", in steps of 1/{charge.steps_per_node} of a node"
    return f"{text}; and {charge.extras}" if charge.extras else text


def recipe_commands(recipe: Recipe) -> list[str]:
    return [command for step in recipe.steps for command in step.get("run", ())]


def recipe_lines(recipe: Recipe, style: Style) -> list[str]:
    def commands(texts: Iterable[str]) -> Iterator[str]:
        return (style.paint(f"     {line}", "green") for text in texts for line in text.splitlines())

    lines = style.labelled(f"{recipe.name}: ", recipe.summary, "bold")
    for number, step in enumerate(recipe.steps, 1):
        lines += (*style.wrap(step["do"], f"{number:>3}. ", "     "), *commands(step.get("run", ())))
    if recipe.run_with:
        lines += ("  In a job, run it with", *commands(recipe.run_with))
    if recipe.verify:
        lines += ("  Verify it with", *commands([recipe.verify]))
        lines += style.wrap(f"and expect {recipe.expect}", "  ") if recipe.expect else []
    if recipe.failed:
        lines += ("  Known to fail", *(line for text in recipe.failed for line in style.wrap(text, "   - ", "     ")))
    return lines + [style.paint(f"  see {citation(source)}", "dim") for source in recipe.evidence.sources]


def recipe_dict(recipe: Recipe) -> dict[str, object]:
    fields = plain({name: value for name, value in recipe._asdict().items() if name != "evidence"})
    return {**fields, "sources": [source._asdict() for source in recipe.evidence.sources]}

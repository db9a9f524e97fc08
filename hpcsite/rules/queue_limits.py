"""Jobs that are too large, too small or too long for their queue or for the machine."""

from collections.abc import Iterator

from hpcsite import dialects
from hpcsite.model.finding import Finding, Fix, Severity, Source, has_error, proven
from hpcsite.model.job import UNLIMITED, Option
from hpcsite.model.layout import Target
from hpcsite.model.resolved import Breach, Resolved
from hpcsite.model.rules import QUEUE_LIMIT, TOO_MANY_NODES
from hpcsite.model.units import duration, listing, plural, size
from hpcsite.resolve import targets
from hpcsite.resolve.allocation import needs_too_many_nodes
from hpcsite.resolve.limits import HOURS, MEASURES, shapes_at, time_within
from hpcsite.rules.editing import option_fix
from hpcsite.rules.queue_advice import lifting_qos, other_queues, queue_label, queue_option, refusal, span_of

STALE_DAYS = 548
"""A limit that nobody has confirmed for a year and a half says so."""

_NOUNS = {"nodes": "node", "cores": "core", "cpus": "CPU", "gpus": "GPU", "billing": "billing unit"}
_OF_ARRAYS = ("array_size", "array_index")
_STATED_BY = {
    "nodes": ("nodes", "ranks", "gpus"),
    "time": ("seconds",),
    **dict.fromkeys(HOURS, ("seconds", "nodes")),
    **dict.fromkeys(_OF_ARRAYS, ("array_size",)),
    "billing": ("nodes", "ranks", "cpus_per_rank", "memory_per_node", "wants_gpus"),
    "gpus": ("gpus", "gpus_per_node", "nodes"),
    "gpus_per_node": ("gpus_per_node", "gpus"),
    "cores": ("ranks", "cpus_per_rank", "ranks_per_node", "nodes"),
    "cpus": ("ranks", "cpus_per_rank", "ranks_per_node", "nodes"),
    "cores_per_node": ("cpus_per_rank", "ranks_per_node", "ranks", "nodes"),
    "memory": ("memory_per_node", "nodes"),
    "memory_per_node": ("memory_per_node", "nodes"),
}


def check_submission(resolved: Resolved) -> Iterator[Finding]:
    if not has_error(resolved.allocation.findings):
        yield from (_breach(resolved, breach) for breach in _distinct(resolved.breaches))
        yield from _larger_than_machine(resolved)


def _larger_than_machine(resolved: Resolved) -> Iterator[Finding]:
    site, target = resolved.site, resolved.allocation.target
    nodes = resolved.allocation.nodes or resolved.allocation.fewest_nodes
    if not needs_too_many_nodes(resolved) or any(MEASURES[each.field] == "nodes" for each in resolved.breaches):
        return
    total = targets.selected_node_count(resolved.job, site, target) or 0
    counting = [level for level in target.levels if level.installed or level.installed_by_type]
    of_whole_types = targets.selected_node_count(resolved.job, site, _without_counts(target))
    fixes = _set_nodes(resolved, total)
    if resolved.allocation.nodes is None:
        fixes = (Fix(f"ask for no more than fits on {plural(total, 'node')}"),)
    if counting and total != of_whole_types:
        level = counting[-1]
        holder, sources = queue_label(resolved, level, level is target.qos), level.evidence.of("nodes")
        fixes = (*other_queues(resolved, level is target.qos), *fixes)
    else:
        holder, sources = site.title, target.node.evidence.of("count")
    message = f"the job needs {nodes:,} nodes, but {holder} has {total:,} of this kind"
    span = span_of(_option_stating(resolved, "nodes"))
    why = "It can never start."
    yield TOO_MANY_NODES.finding(message, span, why=why, fixes=fixes, sources=sources, severity=proven(sources))


def _without_counts(target: Target) -> Target:
    queue, qos = (each and each._replace(installed=None, installed_by_type={}) for each in (target.queue, target.qos))
    return target._replace(queue=queue, qos=qos, via=None)


def _distinct(breaches: tuple[Breach, ...]) -> list[Breach]:
    """Return one breach each of size, time and array; too many nodes are too many cores and GPUs too."""
    by_kind: dict[str, Breach] = {}
    for breach in sorted(breaches, key=_is_unproven):
        measure = MEASURES[breach.field]
        kind = "time" if measure == "time" or measure in HOURS else "array" if measure in _OF_ARRAYS else "size"
        first = by_kind.setdefault(kind, breach)
        if first.field == breach.field and _is_unproven(first) == _is_unproven(breach) and _is_tighter(breach, first):
            by_kind[kind] = breach
    return list(by_kind.values())


def _is_unproven(breach: Breach) -> bool:
    return proven(breach.limits.evidence.of(breach.field)) != "error"


def _is_tighter(breach: Breach, other: Breach) -> bool:
    return breach.field.startswith("max_") and getattr(breach.limits, breach.field) < getattr(other.limits, other.field)


def _option_stating(resolved: Resolved, measure: str) -> Option | None:
    given = resolved.job.given
    fields = [field for field in _STATED_BY[measure] if field in given]
    if measure.startswith(("cores", "cpus")):
        # Cores are a product, and the largest factor is the one to change.
        fields.sort(key=lambda field: -(getattr(resolved.job, field) or 0))
    return given[fields[0]] if fields else None


def _amount(measure: str, value: float) -> str:
    if measure == "time":
        return "no time limit" if value == UNLIMITED else duration(int(value))
    if measure in HOURS:
        return f"{round(value, 2):.10g} {HOURS[measure]}"
    if measure == "array_size":
        return plural(int(value), "array task")
    if measure == "array_index":
        return f"array index {int(value):,}"
    noun, _, scope = measure.partition("_")
    text = f"{size(int(value))} of memory" if noun == "memory" else plural(int(value), _NOUNS[noun])
    return f"{text} a node" if scope else text


def _breach(resolved: Resolved, breach: Breach) -> Finding:
    measure, bound = MEASURES[breach.field], getattr(breach.limits, breach.field)
    target, named = resolved.allocation.target, queue_option(resolved, breach.is_qos)
    label = queue_label(resolved, breach.queue, breach.is_qos)
    if target.via and breach.queue is target.queue:
        label = f"{label}, the nearest that {target.via.name} routes to,"
    elif named is None and breach.queue not in (target.site_limits, target.cluster):
        picked = resolved.site.scheduler.picks_queue and not breach.is_qos
        label = f"{label}, the nearest that the site could pick," if picked else f"{label}, the default,"
    if isinstance(bound, tuple):
        allowed = f"takes only {listing(bound, 'or')} {measure.replace('gpus', 'GPUs')}"
    else:
        allowed = (
            f"{'needs at least' if breach.field.startswith('min_') else 'allows at most'} {_amount(measure, bound)}"
        )
    why = refusal(breach.queue)
    if breach.limits.mode:
        allowed += f" for {breach.limits.mode} jobs"
    if breach.limits.accounts:
        allowed += f" for accounts like {listing(breach.limits.accounts, 'or')}"
    if breach.limits.holder:
        allowed += f" for all of a {breach.limits.holder}'s jobs together"
        why = "The job is refused, or never starts, even when no other is running."
    sources = breach.limits.evidence.of(breach.field)
    cause = _memory_that_adds_nodes(resolved) if breach.field == "max_nodes" else None
    # A script that gives no size at all is usually told it at submission.
    sized = resolved.job.given.keys() & {"nodes", "ranks", "ranks_per_node", "cpus_per_rank", "memory_per_node"}
    states_size = sized if measure == "gpus" else _option_stating(resolved, "nodes")
    unsized = measure != "time" and breach.field.startswith("min_") and resolved.lines and not states_size
    severity: Severity = "warning" if unsized and not _option_stating(resolved, measure) else proven(sources)
    elsewhere = dict.fromkeys((*other_queues(resolved, breach.is_qos), *lifting_qos(resolved, breach.field)))
    return QUEUE_LIMIT.finding(
        f"the job asks for {_amount(measure, breach.requested)}, but {label} {allowed}{_size_range(resolved, breach)}",
        span_of(cause or _option_stating(resolved, measure) or named),
        why=why + _caveat_on_sources(sources, resolved.site.on),
        fixes=(*elsewhere, *_resize_fixes(resolved, breach, bound)),
        sources=sources,
        severity=severity,
    )


def _memory_that_adds_nodes(resolved: Resolved) -> Option | None:
    """The job names no node count, and its CPUs alone would fit on one."""
    job, cpus = resolved.job, resolved.allocation.target.node.usable_cpus
    fits = job.ranks and cpus and job.ranks * (job.cpus_per_rank or 1) <= cpus
    sized = job.wants_gpus or "nodes" in job.given or "ranks_per_node" in job.given
    return job.options.get("mem-per-cpu") if fits and not sized else None


def _size_range(resolved: Resolved, breach: Breach) -> str:
    """Return the node counts that a time limit is for, where the time allowed depends on the size."""
    limits = breach.limits
    several = (
        len(shapes_at(breach.queue, resolved.allocation.target, resolved.job)) > 1 or resolved.allocation.target.via
    )
    if MEASURES[breach.field] != "time" or not several or not limits.max_nodes:
        return ""
    fewest, most = limits.min_nodes or 1, plural(limits.max_nodes, "node")
    return f" for {most}" if fewest == limits.max_nodes else f" for {fewest:,} to {most}"


def _caveat_on_sources(sources: tuple[Source, ...], day: str) -> str:
    from datetime import date

    newest = max((source.date for source in sources if source.date), default=None)
    if newest and day and (date.fromisoformat(day) - date.fromisoformat(f"{newest}-01"[:10])).days > STALE_DAYS:
        return f" This limit was last confirmed on {newest}, and may have changed."
    return "" if proven(sources) == "error" else " The site itself has not confirmed this limit."


def _resize_fixes(resolved: Resolved, breach: Breach, bound: float | tuple[int, ...]) -> tuple[Fix, ...]:
    limit = int(min(bound, key=lambda each: abs(each - breach.requested)) if isinstance(bound, tuple) else bound)
    measure, option = MEASURES[breach.field], resolved.job.given.get("seconds")
    spell_time = dialects.scheduler(resolved.site.scheduler.kind).spell_time
    if measure == "time" and option:
        remark = "a shorter time limit" if limit < breach.requested else ""
        return (option_fix(resolved, option.name, spell_time(limit), remark),)
    if measure == "nodes":
        return _set_nodes(resolved, limit)
    if measure == "array_size":
        return (Fix(f"split it into arrays of at most {limit:,} tasks" if limit else "submit each task as a job"),)
    if measure == "array_index":
        return (Fix(f"use indexes up to {limit:,}, and add an offset to the index in the script"),)
    if measure in HOURS and option and (seconds := time_within(breach, resolved)):
        return (option_fix(resolved, option.name, spell_time(seconds), "a shorter time limit"),)
    return (Fix(f"ask for {_amount(measure, limit)}"),)


def _set_nodes(resolved: Resolved, nodes: int) -> tuple[Fix, ...]:
    option = resolved.job.given.get("nodes")
    if option and option.value and option.value.isdigit() and not resolved.steps:
        whole = resolved.job.options.get(option.name)
        if whole is None or whole.value == option.value:
            return (option_fix(resolved, option.name, str(nodes)),)
        # The count starts a longer value, as in select=5:ncpus=8, whose rest must stay.
        changed = (whole.value or "").replace(option.value, str(nodes), 1)
        return (option_fix(resolved, option.name, changed),)
    return (Fix(f"ask for {plural(nodes, 'node')}, and size the launch lines to match"),)

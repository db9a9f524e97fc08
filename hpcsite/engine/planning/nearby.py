"""The requests near one: those that mend it, and its other even layouts. Each is resolved before it is offered."""

from collections.abc import Iterator, Mapping
from itertools import islice

from hpcsite.engine.planning.attempt import Attempt
from hpcsite.engine.planning.request import Request, flag, flags
from hpcsite.engine.planning.search import best_attempt, in_special_queues
from hpcsite.engine.planning.shapes import capacity_of
from hpcsite.model.errors import HpcsiteError
from hpcsite.model.finding import Fix
from hpcsite.model.names import nearest
from hpcsite.model.plan import Alternative, Shape
from hpcsite.model.resolved import Breach, Resolved
from hpcsite.model.rules import TOO_MANY_NODES, UNKNOWN_QUEUE
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div, duration, plural
from hpcsite.resolve import targets
from hpcsite.resolve.limits import HOURS, MEASURES, shapes_at, time_within

Change = Mapping[str, object]
"""New values for some of a request's fields; None leaves one open."""

_MAX_FIXES = 4
_MAX_ALTERNATIVES = 4
_MAX_STEPS = 3
_MAX_GROWTH = 2
_DROPPABLE = (
    *("queue", "qos", "nodes", "ranks_per_node", "cpus_per_rank", "memory", "node_type", "stack", "gpu_binding"),
    *("gpus_per_node", "ranks_per_gpu", "gpus_per_rank", "gpus", "interactive", "gpu_model", "gpu_memory"),
)


def fixes(failed: Attempt, site: Site) -> tuple[Fix, ...]:
    """Return the nearest requests that work. A much larger job is offered only where nothing else does."""
    found: dict[object, Fix] = {}
    larger: list[Fix] = []
    aimed = [(change, _MAX_STEPS) for change in _direct_changes(failed, site)]
    dropped = [({field: None}, 1) for field in _DROPPABLE]
    for change, steps in (*aimed, *((change, 1) for change in _special_queues(failed, site)), *dropped):
        mended = _mended(failed, change, site, steps)
        if mended and mended.draft and mended.resolved:
            shape = mended.draft.shape
            request = _with_queue_named(failed.request, mended.request, shape)
            same_job = (_shape_text(shape), shape.gpus_per_node, shape.cores_per_rank, shape.memory_per_node)
            fix = Fix(_flags_text(failed.request, request), request=request.to_dict(), remark=_shape_text(shape))
            if _is_much_larger(shape, failed):
                larger.append(fix)
            else:
                found.setdefault(same_job, fix)
        if len(found) == _MAX_FIXES:
            break
    return tuple(found.values() or larger[:1])


def mended_in_place(failed: Attempt, site: Site, kept: str) -> Iterator[Attempt]:
    """Yield the attempts that aim at what stops a request, without changing its field `kept`."""
    for change in _direct_changes(failed, site):
        request = failed.request.changed(**change)
        if kept not in change and request != failed.request:
            yield best_attempt(request, site)


def _is_much_larger(shape: Shape, failed: Attempt) -> bool:
    if failed.draft is None:
        return False
    original = failed.draft.shape
    if not failed.request.has_size:
        return shape.ranks > original.ranks
    return shape.nodes > _MAX_GROWTH * original.nodes


def _loses_size(before: Request, after: Request) -> bool:
    """Whether a change leaves out the last number that says how large the job is."""
    had_total, has_total = (bool(each.ranks or each.nodes or each.gpus) for each in (before, after))
    return (had_total and not has_total) or (before.has_size and not after.has_size)


def _mended(failed: Attempt, change: Change, site: Site, steps: int) -> Attempt | None:
    """Return the attempt after a change if it works, with up to `steps` changes for the obstacles that follow."""
    request = failed.request.changed(**change)
    if request == failed.request or _loses_size(failed.request, request):
        return None
    if failed.request.mentions_gpus and not request.mentions_gpus and failed.node.gpus:
        request = request._replace(ranks_per_gpu=1)
    try:
        result = best_attempt(request, site)
    except HpcsiteError:
        return None
    if not result.doubts:
        return result
    # A change that gives a value says more than one that leaves a field open.
    further = sorted(_direct_changes(result, site), key=lambda each: all(value is None for value in each.values()))
    return _mended(result, further[0], site, steps - 1) if further and steps > 1 else None


def _direct_changes(failed: Attempt, site: Site) -> Iterator[Change]:
    """Yield the changes that go straight at what stops the request."""
    request, resolved = failed.request, failed.resolved
    yield from (change for change in failed.changes if change)
    if any(each.rule == UNKNOWN_QUEUE.id for each in failed.findings):
        queues = [name for name, each in site.queues.items() if each.listed]
        levels = [name for name, each in site.qos.items() if each.listed]
        yield from ({"queue": name} for name in nearest(request.queue or "", (*queues, *levels)))
        yield from ({"qos": name} for name in nearest(request.qos or "", levels))
    if resolved is None or failed.draft is None:
        return
    shape = failed.draft.shape
    if request.queue and not failed.works and best_attempt(request._replace(queue=None), site).works:
        yield {"queue": None}
    for breach in resolved.breaches:
        yield from _within_limit(breach, resolved, request, shape)
    if not request.queue and any(MEASURES[breach.field] != "time" for breach in resolved.breaches):
        yield from _shorter_elsewhere(request, site)
    if any(each.rule == TOO_MANY_NODES.id for each in failed.findings) and shape.target.installed:
        yield _resized(request, shape, shape.target.installed)


def _shorter_elsewhere(request: Request, site: Site) -> Iterator[Change]:
    """Yield the time limit of a queue that takes a job of this size."""
    brief = best_attempt(request._replace(time=None), site)
    if request.time and brief.works and brief.draft and (queue := brief.draft.shape.target.queue):
        there = best_attempt(request._replace(queue=queue.name), site).resolved
        limits = [each.limits.max_time for each in there.breaches if each.field == "max_time"] if there else []
        yield from ({"time": limit} for limit in limits[:1])


def _special_queues(failed: Attempt, site: Site) -> list[Change]:
    """Return the change to the first queue that takes the job among those that are never picked unasked."""
    if failed.resolved is None or not failed.resolved.breaches:
        return []
    working = in_special_queues(failed.request._replace(queue=None), site, restricted=True)
    return [{"queue": each.request.queue, "qos": each.request.qos} for each in islice(working, 1)]


def _within_limit(breach: Breach, resolved: Resolved, request: Request, shape: Shape) -> Iterator[Change]:
    bound, measure = getattr(breach.limits, breach.field), MEASURES[breach.field]
    if isinstance(bound, tuple):
        bound = min(bound, key=lambda each: abs(each - breach.requested))
    if measure == "time":
        yield {"time": bound}
        target = resolved.allocation.target
        queues = [each for each in targets.destinations(target.via or breach.queue, resolved.site) if each]
        limits = [each for queue in queues for each in (queue.limits, *shapes_at(queue, target, resolved.job))]
        sizes = [each.min_nodes for each in limits if each.min_nodes and (each.max_time or 0) >= breach.requested]
        yield from [_resized(request, shape, nodes) for nodes in sorted(sizes) if nodes > shape.nodes][:1]
    elif measure in HOURS:
        yield {"time": max(60, time_within(breach, resolved))}
    elif measure == "billing":
        yield from _scaled(request, shape, bound / breach.requested)
    elif measure == "nodes":
        yield _resized(request, shape, bound)
    elif measure in ("memory", "memory_per_node"):
        yield {"memory": bound // shape.nodes if measure == "memory" else bound}
    elif measure == "gpus":
        per_node = max(1, min(bound, shape.target.node.gpus_per_node or bound))
        sizes_given = dict.fromkeys(("ranks", "nodes", "ranks_per_node", "gpus_per_node"))
        full_nodes = ceil_div(bound, per_node) if breach.requested < bound else bound // per_node
        yield {**sizes_given, "gpus": full_nodes * per_node}
    elif measure == "gpus_per_node":
        yield {"gpus_per_node": bound, "nodes": None if request.ranks or request.gpus else request.nodes}
    else:
        ranks = max(1, bound // (shape.cores_per_rank or 1))
        yield {"ranks_per_node": ranks} if measure == "cores_per_node" else {"ranks": ranks, "nodes": None}


def _scaled(request: Request, shape: Shape, factor: float) -> Iterator[Change]:
    """Yield the changes that leave at most this fraction of the job."""
    if nodes := int(shape.nodes * factor):
        yield _resized(request, shape, nodes)
    elif ranks := int(shape.ranks * factor):
        yield {"ranks": ranks, "nodes": None, "ranks_per_node": None}
    if request.memory and (memory := int(request.memory * factor)):
        yield {"memory": memory}


def _resized(request: Request, shape: Shape, nodes: int) -> Change:
    """Return the change to the same layout on another number of nodes."""
    totals = {"nodes": nodes, "ranks": nodes * shape.ranks_per_node, "gpus": nodes * shape.gpus_per_node}
    return {field: value for field, value in totals.items() if getattr(request, field)} or {"nodes": nodes}


def _with_queue_named(before: Request, after: Request, shape: Shape) -> Request:
    """Return the request with the queue named that was left open, since the user has to type it."""
    if before.queue and not after.queue and shape.target.queue:
        return after._replace(queue=shape.target.queue.name)
    return after


def _flags_text(before: Request, after: Request) -> str:
    old, new = before.to_dict(), after.to_dict()
    changed = flags({name: value for name, value in new.items() if old.get(name) != value})
    dropped = " and ".join(flag(name) for name in old if name not in new)
    return ", ".join(part for part in (changed, dropped and f"leave out {dropped}") if part)


def _shape_text(shape: Shape) -> str:
    named = shape.target.queue
    queue = ""
    if named:
        terms = "restricted " if named.access else "preemptable " if named.preemptable else ""
        queue = f", {terms}queue {named.name}"
    time = f", {duration(shape.seconds)}" if shape.seconds else ""
    return f"{plural(shape.ranks, 'rank')} on {plural(shape.nodes, 'node')}{queue}{time}"


def alternatives(chosen: Attempt, site: Site) -> tuple[Alternative, ...]:
    """Return the other even layouts of the same ranks, for the same time, that draw no warning."""
    if chosen.draft is None or not chosen.works:
        return ()
    shape, request = chosen.draft.shape, chosen.request
    found = []
    for change in _even_layouts(request, shape, site):
        try:
            result = best_attempt(request.changed(**change), site)
        except HpcsiteError:
            continue
        if result.node != chosen.node or result.draft is None or result.resolved is None:
            continue
        other, is_clean = result.draft.shape, all(finding.severity == "note" for finding in result.findings)
        if is_clean and (other.seconds, other.ranks) == (shape.seconds, shape.ranks):
            values, difference = result.request.to_dict(), _flags_text(request, result.request)
            queue = other.target.queue.name if other.target.queue else None
            found.append(
                Alternative(values, difference, other.nodes, other.ranks_per_node, queue, result.resolved.cost)
            )
        if len(found) == _MAX_ALTERNATIVES:
            break
    return tuple(found)


def _even_layouts(request: Request, shape: Shape, site: Site) -> Iterator[Change]:
    capacity = capacity_of(shape.target.node, site)
    gpus, cores = shape.gpus_per_node, capacity.cores or 0
    if shape.gpus_per_rank == 1:
        layouts = [(gpus * each, {"ranks_per_gpu": each}) for each in range(1, cores // gpus + 1)]
        layouts = layouts[: capacity.max_sharing]
    else:
        sparser = () if gpus or shape.ranks < cores else (cores, cores // 2, cores // 4)
        layouts = [(each, {"ranks_per_node": each}) for each in sparser if each]
    for per_node, change in layouts:
        if per_node != shape.ranks_per_node and shape.ranks % per_node == 0:
            nodes = shape.ranks // per_node
            follows = {"nodes": nodes, "gpus": nodes * gpus, "ranks_per_node": per_node}
            stated = {field: value for field, value in follows.items() if getattr(request, field)}
            sized = request.ranks or request.nodes or request.gpus
            yield {**stated, **change, **({} if sized else {"ranks": shape.ranks})}

"""Hold a job to the kind of node that was asked for."""

from collections.abc import Callable, Iterator, Sequence

from hpcsite import dialects
from hpcsite.engine.planning.gpu_choice import NodeFilter
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.shapes import TooSmallError
from hpcsite.model.finding import Finding, has_error
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import NO_MATCHING_NODE, NODE_TOO_SMALL
from hpcsite.model.site import NodeType
from hpcsite.model.units import listing, size
from hpcsite.resolve.allocation import allocate
from hpcsite.resolve.targets import candidate_targets

_GIB = 1024


def pinned(shape: Shape, request: Request, wanted: NodeFilter | None, resolve: Callable[[Shape], Resolved]) -> Shape:
    """Add the GPU type, selectors and memory that keep the job off other nodes, or raise TooSmallError.

    No option keeps a job off a node that only has more of everything, so such a node may remain. Without a node type
    in the request, so may any node that `wanted` accepts.
    """
    node, resolved = shape.target.node, resolve(shape)
    others = other_landings(node, resolved)
    for select in _free_selections(shape, resolved):
        if not others:
            break
        candidate = resolve(select(shape))
        landings = _landings(candidate)
        remaining = [each for each in landings if each.name != node.name]
        if len(remaining) < len(others) and node in landings:
            shape, resolved, others = select(shape), candidate, remaining

    def unwanted(outcome: Resolved, landings: list[NodeType]) -> list[NodeType]:
        likeliest = outcome.allocation.target.node
        if wanted and not request.node_type:
            return [each for each in landings if not wanted(each)]
        return [each for each in landings if each == likeliest or not _has_no_less(each, node)]

    rivals = unwanted(resolved, others)
    if not rivals:
        return shape
    memory = _memory_beyond(rivals, node)
    larger = shape._replace(memory_per_node=memory)
    with_memory = resolve(larger) if memory else None
    if not memory or (with_memory and unwanted(with_memory, other_landings(node, with_memory))):
        raise TooSmallError(_cannot_pin(node, rivals, "no option that is known selects them"))
    if request.memory:
        reason = f"only a request for {size(memory)} of memory or more selects them"
        raise TooSmallError(_cannot_pin(node, rivals, reason), {"memory": memory})
    return larger


def other_landings(node: NodeType, resolved: Resolved) -> list[NodeType]:
    """Return the other kinds of node that the scheduler may give the job."""
    return [each for each in _landings(resolved) if each.name != node.name]


def _landings(resolved: Resolved) -> list[NodeType]:
    found: dict[str, NodeType] = {}
    for target in candidate_targets(resolved.job, resolved.site):
        there = allocate(resolved.job, target, resolved.site)
        faults = there.allocation.findings
        too_small = has_error(faults) or any(each.rule == NODE_TOO_SMALL.id for each in faults)
        lacks_gpus = resolved.job.wants_gpus and not target.node.gpus
        if target.node.name and not too_small and not lacks_gpus and len(there.breaches) <= len(resolved.breaches):
            found[target.node.name] = target.node
    return list(found.values())


def _free_selections(shape: Shape, resolved: Resolved) -> Iterator[Callable[[Shape], Shape]]:
    """Yield the changes that narrow the choice of nodes and ask for nothing more."""
    node, kind = shape.target.node, resolved.site.scheduler.kind
    if shape.gpus_per_node and node.gpus and node.gpus.gres:
        yield lambda now: now._replace(typed_gpus=True)

    selectors = dialects.SCHEDULERS[kind].selectors
    if selectors is None:
        return

    def selecting(index: int) -> Callable[[Shape], Shape]:
        def select(now: Shape) -> Shape:
            options = dict(now.options)
            options.update(selectors(node, options)[index : index + 1])
            return now._replace(options=tuple(options.items()))

        return select

    yield from map(selecting, range(len(selectors(node, dict(shape.options)))))


def _memory(node: NodeType) -> int:
    return node.usable_memory or node.memory or 0


def _has_no_less(other: NodeType, node: NodeType) -> bool:
    """Whether `other` has the same processors and GPUs as `node`, and at least as much of everything."""
    if (other.arch, other.cpu) != (node.arch, node.cpu):
        return False
    if (other.usable_cpus or 0) < (node.usable_cpus or 0) or _memory(other) < _memory(node):
        return False
    if node.gpus is None:
        return True
    if other.gpus is None or (other.gpus.vendor, other.gpus.model) != (node.gpus.vendor, node.gpus.model):
        return False
    return (other.gpus.memory or 0) >= (node.gpus.memory or 0)


def _memory_beyond(rivals: Sequence[NodeType], node: NodeType) -> int | None:
    """Return the fewest whole gibibytes, in mebibytes, that `node` has and no rival does."""
    if not all(map(_memory, rivals)):
        return None
    needed = (max(map(_memory, rivals)) // _GIB + 1) * _GIB
    return needed if needed <= _memory(node) else None


def _cannot_pin(node: NodeType, rivals: Sequence[NodeType], reason: str) -> Finding:
    return NO_MATCHING_NODE.finding(
        f"the job cannot be held to {node.name} nodes: {reason}",
        why=f"The scheduler could give it {listing([each.name for each in rivals], 'or')} nodes in their place.",
        sources=node.evidence.sources,
    )

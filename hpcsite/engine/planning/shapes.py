"""Complete a request for one place on a site, or say why its nodes cannot hold it."""

from hpcsite import dialects
from hpcsite.engine.planning.counts import Counts, NodeCapacity, cpu_counts, gpu_counts
from hpcsite.engine.planning.request import Request
from hpcsite.model.finding import Finding, proven
from hpcsite.model.layout import MAX_RANKS_PER_NODE, Target
from hpcsite.model.plan import Shape
from hpcsite.model.rules import NODE_TOO_SMALL
from hpcsite.model.site import LauncherSetup, NodeType, Site
from hpcsite.model.units import ceil_div, plural, size


class TooSmallError(Exception):
    """A node lacks what the request needs of it; `changes` are the nearest values that it could meet."""

    def __init__(self, finding: Finding, *changes: dict[str, int | None]) -> None:
        super().__init__(finding.message)
        self.finding, self.changes = finding, changes


def cpus_per_core(node: NodeType, setup: LauncherSetup) -> int:
    """Return what one core counts for in the launcher's option for CPUs per rank, by the site's convention."""
    counts_threads = dialects.launcher_info(setup).cpu_unit == "site" and setup.cpus_per_rank == "threads"
    return max(1, node.cpus // node.cores) if counts_threads and node.cpus and node.cores else 1


def capacity_of(node: NodeType, site: Site) -> NodeCapacity:
    setup = dialects.preferred_launcher(site)
    cores = node.usable_cores
    cpus = cores * cpus_per_core(node, setup) if cores else node.usable_cpus
    sharing = node.gpus and node.gpus.max_ranks
    wrapper = site.wrappers.get(setup.wrapper or "")
    locked = node.gpus and node.gpus.mode == "exclusive" and not node.gpus.share_with
    if locked or (wrapper and wrapper.order and not wrapper.wraps):
        sharing = 1
    return NodeCapacity(cores or node.usable_cpus, cpus, node.gpus_per_node or None, sharing or None)


def counts_on(request: Request, node: NodeType, capacity: NodeCapacity, site: Site) -> Counts:
    """Return the request's counts on a node type, or raise TooSmallError.

    A request that does not mention GPUs uses those of its nodes, unless its ranks do not divide among them.
    """
    if request.mentions_gpus:
        counts = gpu_counts(request, capacity)
    elif request.without_gpus or not node.gpus:
        counts = cpu_counts(request, capacity)
    else:
        counts = gpu_counts(request, capacity)
        uneven = counts.ranks_per_node % counts.gpus_per_node
        if uneven or counts.ranks_per_gpu > (capacity.max_sharing or counts.ranks_per_gpu):
            counts = cpu_counts(request, capacity)
    _require_fit(request, counts, node, capacity, site)
    return counts


def _require_fit(request: Request, counts: Counts, node: NodeType, capacity: NodeCapacity, site: Site) -> None:
    def refusal(field: str, needed: str, has: str, *changes: dict[str, int | None]) -> TooSmallError:
        sources = node.evidence.of(field)
        message = f"the request needs {needed} on a node, but {site.title}'s {node.name} nodes have {has}"
        why = "No such node exists there, so the job would be refused or its launch would fail."
        return TooSmallError(
            NODE_TOO_SMALL.finding(message, why=why, sources=sources, severity=proven(sources)), *changes
        )

    per_node, gpus = counts.ranks_per_node, capacity.gpus
    if gpus and counts.gpus_per_node > gpus:
        changes: list[dict[str, int | None]] = [{"gpus_per_node": gpus}] if request.gpus_per_node else []
        changes += [{"gpus_per_rank": gpus}] if counts.gpus_per_rank > gpus else []
        fewer = gpus * counts.ranks_per_gpu // counts.gpus_per_rank
        changes += [{"ranks_per_node": fewer}] if request.ranks_per_node and fewer else []
        raise refusal("gpus", plural(counts.gpus_per_node, "GPU"), str(gpus), *changes)
    each = request.cpus_per_rank
    # Without a stated count a rank may sit on a hardware thread.
    threads_count = not each or dialects.launcher_info(dialects.preferred_launcher(site)).cpu_unit == "thread"
    cpus = (node.usable_cpus or capacity.cpus) if threads_count else capacity.cpus
    if cpus and per_node * (each or 1) > cpus:
        needed = f"{per_node * each:,} CPUs ({plural(per_node, 'rank')} of {each:,})" if each else f"{per_node:,} CPUs"
        fewer = max(1, (capacity.cpus or cpus) // each if each else capacity.cores or cpus)
        raise refusal(
            "cores",
            needed,
            f"{cpus:,} for jobs",
            {"cpus_per_rank": cpus // per_node} if each and per_node <= cpus else {},
            {"ranks_per_gpu": max(1, fewer // counts.gpus_per_node)} if request.ranks_per_gpu else {},
            {"ranks_per_node": fewer} if request.ranks_per_node else {},
        )
    memory = node.usable_memory or node.memory
    if request.memory and memory and request.memory > memory:
        field = "usable_memory" if node.usable_memory else "memory"
        raise refusal(field, f"{size(request.memory)} of memory", size(memory), {"memory": memory})
    if max(per_node, counts.gpus_per_node) > MAX_RANKS_PER_NODE:
        message = f"hpcsite lays out at most {MAX_RANKS_PER_NODE:,} ranks or GPUs on a node"
        raise TooSmallError(NODE_TOO_SMALL.finding(message))


def shape_of(request: Request, counts: Counts, target: Target, site: Site, *, partial: bool = False) -> Shape:
    """Return the job's shape, but for the GPU binding and the site's own options."""
    node, per_node = target.node, counts.ranks_per_node
    cores, cpus = node.usable_cores, request.cpus_per_rank
    each: int | None = None
    if cpus:
        each = ceil_div(cpus, cpus_per_core(node, dialects.preferred_launcher(site)))
        if cores:
            each = min(each, cores // per_node) or None
    elif cores and per_node > cores:
        cpus = 1
    elif cores:
        whole = bool(target.exclusive or target.share) and not partial
        each = max(1, _cores_due(counts, target, site, cores, whole=whole) // per_node)
    return Shape(
        target,
        **counts._asdict(),
        cores_per_rank=each,
        cpus_per_rank=cpus,
        memory_per_node=request.memory or memory_due(counts.gpus_per_node, target),
        gpu_frequency=request.gpu_frequency,
        partial=partial,
    )


def _cores_due(counts: Counts, target: Target, site: Site, cores: int, *, whole: bool) -> int:
    """Return the cores that a node's ranks take.

    Ranks take the cores that go with their GPUs. Without GPUs they take a whole node's, or else one each.
    """
    node = target.node
    if not (node.gpus and node.gpus.per_node and counts.gpus_per_node):
        return cores if whole else counts.ranks_per_node
    if whole and counts.gpus_per_node == node.gpus.per_node:
        return cores
    each = _default_cores_per_gpu(target, site) or node.gpus.cores_each or cores // node.gpus.per_node
    return min(cores, each * counts.gpus_per_node)


def _default_cores_per_gpu(target: Target, site: Site) -> int | None:
    """Return the cores for each GPU that follow from the queue's default options."""
    node, read = target.node, dialects.scheduler_info(site).cpus_per_gpu
    cpus = read(dict(target.defaults)) if read else None
    return ceil_div(cpus * node.cores, node.cpus) if cpus and node.cores and node.cpus else cpus


def memory_with_cores(shape: Shape) -> int | None:
    """Return the same part of a node's memory as the job has of its cores, in mebibytes."""
    node = shape.target.node
    # A node never gives jobs all the memory that is installed.
    memory = node.usable_memory or (node.memory or 0) * 9 // 10
    if not memory or not node.usable_cores:
        return None
    cores = min(node.usable_cores, shape.ranks_per_node * (shape.cores_per_rank or 1))
    part = memory * cores // node.usable_cores
    return part // 1024 * 1024 or part


def memory_due(gpus_per_node: int, target: Target) -> int | None:
    """Return the memory that goes with a job's GPUs, where a shared node's default is a little for each CPU."""
    gpus, has_default = target.node.gpus, any(level.default_memory_per_cpu for level in target.levels)
    if target.exclusive is False and has_default and gpus and gpus.memory_each:
        return gpus.memory_each * gpus_per_node or None
    return None

"""What the controller gives a job on one kind of node."""

from typing import NamedTuple

from hpcsite.dialects.schedulers.slurm.node_fit import UNBOUNDED, NodeResources, check_node, resources_of
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, RefusalError
from hpcsite.dialects.schedulers.slurm.request import JobRequest
from hpcsite.model.finding import Finding
from hpcsite.model.layout import Target
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div


class SlurmAllocation(NamedTuple):
    """A job's allocation. What is not known is None, or in `on_node` so large that it rules nothing out."""

    request: JobRequest
    target: Target
    on_node: NodeResources
    """What the job holds on each node; where that may differ from node to node, the most that it can be."""
    whole: bool | None
    nodes: int | None = None
    fixed: bool = False
    """The number of nodes does not depend on what happens to be free."""
    even: bool = False
    """Each node holds the same CPUs, whatever happens to be free."""
    tasks: int | None = None
    tasks_per_node: int | None = None
    cpus_requested: int | None = None
    """On the fullest node, when the tasks are spread evenly."""
    cores: int | None = None
    gpus_requested: int | None = None
    memory: int | None = None
    total_cpus: int = UNBOUNDED
    total_gpus: int = UNBOUNDED
    findings: tuple[Finding, ...] = ()
    refused: bool = False


def allocate(request: JobRequest, target: Target, site: Site) -> SlurmAllocation:
    parsed = request.parsed
    whole = True if parsed.get("exclusive") or "core-spec" in parsed.own else target.exclusive
    resources = resources_of(target.node, request)
    tasks, refused = request.tasks or None, bool(request.refused)
    if not request.size_known:
        nodes, fixed = request.min_nodes or None, 0 < request.min_nodes == request.max_nodes
        return SlurmAllocation(request, target, resources, whole, nodes, fixed, tasks=tasks, refused=refused)
    try:
        findings = () if request.refused else check_node(request, target, resources, whole, site)
    except RefusalError as refusal:
        findings, refused = (refusal.finding,), True
    allocated = SlurmAllocation(request, target, resources, whole, tasks=tasks, findings=findings, refused=refused)
    allocated = _count_nodes(allocated)
    return _size_nodes(allocated) if allocated.nodes else allocated


def _nodes_needed(request: JobRequest, cpus: int, gpus: int, memory: int, threads: int = 1) -> int:
    """Return the fewest nodes of this size that hold the job."""
    tasks, each = request.tasks or 1, request.cpus_per_task or 1
    if per_cpu := request.parsed.get("mem-per-cpu"):
        cpus = max(1, min(cpus, memory // per_cpu))
    if per_gpu := request.parsed.get("mem-per-gpu"):
        gpus = min(gpus, memory // per_gpu)
    if request.cpus_per_gpu:
        gpus = min(gpus, cpus // request.cpus_per_gpu)
    gpus = max(gpus, 1)
    limits = [request.tasks_per_node, request.gpus_per_task and max(1, gpus // request.gpus_per_task)]
    needs = [request.min_nodes, 1, ceil_div(request.gpus, gpus)]
    if request.tasks_per_gpu and request.gpus_per_node:
        needs.append(ceil_div(request.stated_tasks, request.tasks_per_gpu * request.gpus_per_node))
    if request.capped_by_gpus:
        limits.append((request.gpus_per_node or min(gpus, request.gpus)) * request.cpus_per_gpu)
    if request.parsed.get("ntasks-per-core") == 1:
        each = ceil_div(each, threads) * threads
    needs += [ceil_div(tasks, limit) for limit in limits if limit]
    if "overcommit" in request.parsed:
        return max(needs)
    fewest = max(*needs, min(tasks, ceil_div(tasks * each, cpus)))
    for_whole_tasks = ceil_div(tasks, max(1, cpus // each))
    if for_whole_tasks > fewest and (request.wants_gpus or request.parsed.release.whole_tasks_on_nodes):
        return for_whole_tasks
    return fewest


def _count_nodes(allocated: SlurmAllocation) -> SlurmAllocation:
    request, resources, target = allocated.request, allocated.on_node, allocated.target
    if 0 < request.min_nodes == request.max_nodes:
        return allocated._replace(nodes=request.max_nodes, fixed=True)
    caps = [each.limits.max_nodes for each in target.levels if "max_nodes" not in target.lifted(each)]
    cap = min(filter(None, [*caps, target.installed]), default=UNBOUNDED)
    fewest = _nodes_needed(
        request,
        resources.cpus(request.threads),
        resources.gpus,
        resources.memory,
        resources.threads_for(request.threads),
    )
    if request.max_nodes:
        # Slurm takes as many nodes of a range as are free, but stops once it has a total of GPUs.
        stops_early = "use-min-nodes" in request.parsed or request.gpus
        nodes = fewest if stops_early else max(fewest, min(request.max_nodes, cap))
        return (
            allocated
            if request.gpus and not allocated.whole
            else allocated._replace(nodes=nodes, fixed=fewest == nodes)
        )
    if _takes_more_nodes(request, fewest):
        return allocated
    # Had the node the least that its known facts allow, would the job need more of them?
    if resources.knows_cpus(request.threads):
        fewest_cpus = resources.cpus(request.threads)
    elif resources.cores_known:
        fewest_cpus = resources.cores
    else:
        fewest_cpus = (request.tasks_per_node or 1) * (request.cpus_per_task or 1)
    gpus = resources.gpus if resources.gpus < UNBOUNDED else max(request.gpus_per_task * request.tasks_per_node, 1)
    several = request.tasks > 1 or request.gpus > 1
    if (
        fewest != _nodes_needed(request, fewest_cpus, gpus, resources.memory, resources.threads_for(request.threads))
        and cap > 1
    ):
        return allocated
    if several and not request.tasks_per_node and request.parsed.unknown("cpus-per-task", *GPU_OPTIONS):
        return allocated
    splittable = fewest < (request.tasks or request.gpus) and not request.tasks_per_node and fewest < cap
    return allocated._replace(nodes=fewest, fixed=bool(allocated.whole) or not splittable)


def _takes_more_nodes(request: JobRequest, fewest: int) -> bool:
    """Return whether Slurm may add nodes as it finds them: when told to, or for tasks beyond what --gpus allows."""
    each_gpu = request.tasks_per_gpu or (request.cpus_per_gpu if request.capped_by_gpus else 0)
    beyond_gpus = 0 < request.gpus * each_gpu < request.stated_tasks
    return beyond_gpus or ("spread-job" in request.parsed and request.tasks > fewest)


def _size_nodes(allocated: SlurmAllocation) -> SlurmAllocation:
    request, resources, nodes = allocated.request, allocated.on_node, allocated.nodes or 1
    parsed = request.parsed
    tasks = request.tasks or nodes * (request.tasks_per_node or 1)
    fullest = request.tasks_per_node or ceil_div(tasks, nodes)
    each = request.cpus_per_task or 1
    gpus = request.gpus_per_node or request.gpus_per_task * fullest or ceil_div(request.gpus, nodes)
    cpus = max((1 if "overcommit" in parsed else fullest) * each, request.cpus_per_gpu * gpus, parsed.number("mincpus"))
    most_tasks = resources.cpus(request.threads) // each
    if request.gpus_per_task:
        most_tasks = min(most_tasks, resources.gpus // request.gpus_per_task)
    forced = nodes == 1 or fullest in (1, request.tasks_per_node, most_tasks)
    allocated = allocated._replace(
        even=allocated.fixed and tasks == nodes * fullest and forced,
        tasks=tasks,
        tasks_per_node=fullest,
        cpus_requested=None if parsed.unknown("cpus-per-task", "cpus-per-gpu") else cpus,
        gpus_requested=None if parsed.unknown(*GPU_OPTIONS) else gpus,
    )
    if allocated.whole is False:
        return _share_of_node(allocated, cpus, gpus)
    all_cpus = resources.cpus(request.threads) if resources.knows_cpus(request.threads) else None
    memory = _memory(allocated, all_cpus, resources.gpus)
    on_node = resources._replace(memory=memory or resources.memory)
    if allocated.whole is None:
        return allocated._replace(on_node=on_node, memory=parsed.get("mem") or None)
    cores = resources.cores if resources.cores_known else None
    return allocated._replace(on_node=on_node, even=True, memory=memory, cores=cores)


def _share_of_node(allocated: SlurmAllocation, cpus: int, gpus: int) -> SlurmAllocation:
    """Size a job on shared nodes, where it holds what it asks for, in whole cores."""
    request, resources, target, nodes = allocated.request, allocated.on_node, allocated.target, allocated.nodes or 1
    parsed, tasks, each = request.parsed, allocated.tasks_per_node or 1, request.cpus_per_task or 1
    threads = resources.threads_for(request.threads)
    if parsed.get("ntasks-per-core") == 1:
        cpus = max(cpus, tasks * ceil_div(each, threads) * threads)
    if target.node.gpus and not request.cpus_per_task and not request.cpus_per_gpu:
        cpus = max(cpus, (target.node.gpus.cores_each or 0) * gpus * threads)
    if limit := next((each.max_memory_per_cpu for each in reversed(target.levels) if each.max_memory_per_cpu), 0):
        cpus = max(cpus, ceil_div(parsed.get("mem") or parsed.number("mem-per-cpu") * cpus, limit))
    cores = min(ceil_div(cpus, threads), resources.cores)
    # To be near its GPUs, a job under enforce-binding may be given more cores than it asks for.
    known = allocated.cpus_requested is not None and "enforce-binding" not in (parsed.get("gres-flags") or "")
    gpus_even = bool(request.gpus_per_node) or (allocated.even and request.gpus_per_task > 0)
    gpus_even |= not request.gpus or (
        allocated.fixed and (nodes == 1 or request.gpus in (nodes, nodes * resources.gpus))
    )
    gpus_even &= allocated.gpus_requested is not None
    even = allocated.even and known and (gpus_even or not request.cpus_per_gpu)
    counted = known and resources.knows_cpus(request.threads, cores=False)
    memory = _memory(allocated, cores * threads if counted else None, gpus)
    # With --ntasks-per-node, a node can get the GPUs of that many tasks, even where the job has fewer in all.
    total_gpus = max(request.gpus, request.gpus_per_task * request.tasks_per_node * nodes)
    most_cores = cores if counted else min(cpus, resources.cores)
    most_gpus = min(resources.gpus, total_gpus - nodes + 1) if request.gpus else resources.gpus
    on_node = resources._replace(
        cores=most_cores if even else resources.cores,
        gpus=gpus if gpus_even else most_gpus,
        memory=memory if memory and (parsed.get("mem") or (even and gpus_even)) else resources.memory,
        cores_known=even and counted,
        gpus_known=gpus_even,
    )
    # Each of the nodes that the job may be spread over can round its share up to a core.
    spread = nodes if allocated.fixed else max(allocated.tasks or 1, request.gpus)
    total = max(cores * threads * nodes, max(allocated.tasks or 1, request.stated_tasks) * each)
    total += spread * (threads - 1)
    return allocated._replace(
        on_node=on_node,
        even=even,
        cores=cores if counted else None,
        memory=memory,
        total_cpus=total if known and not request.cpus_per_gpu else UNBOUNDED,
        total_gpus=total_gpus or UNBOUNDED,
    )


def default_memory_per_cpu(target: Target) -> int | None:
    return next((each.default_memory_per_cpu for each in reversed(target.levels) if each.default_memory_per_cpu), None)


def _memory(allocated: SlurmAllocation, cpus: int | None, gpus: int) -> int | None:
    """Return the job's mebibytes on a node where it holds this many CPUs and GPUs."""
    parsed, node = allocated.request.parsed, allocated.target.node
    if "mem" in parsed:
        return None if parsed.unknown("mem") else parsed.get("mem") or node.usable_memory
    if "mem-per-gpu" in parsed:
        return parsed.number("mem-per-gpu") * gpus or None if gpus < UNBOUNDED else None
    per_cpu = parsed.get("mem-per-cpu") if "mem-per-cpu" in parsed else default_memory_per_cpu(allocated.target)
    if per_cpu and cpus:
        return int(per_cpu * cpus)
    if node.gpus and node.gpus.memory_each and 0 < gpus < UNBOUNDED and "mem-per-cpu" not in parsed:
        return node.gpus.memory_each * gpus
    return None

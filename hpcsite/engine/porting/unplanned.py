"""Size a job for a scheduler of whose cluster nothing is known: it asks for what it had."""

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Attempt, Draft, retry_draft
from hpcsite.engine.planning.launching import launch_line
from hpcsite.engine.planning.request import Request, flag
from hpcsite.engine.porting.carrying import size_of
from hpcsite.engine.porting.needs import StepNeeds, need_of
from hpcsite.engine.porting.sizing import Sizing
from hpcsite.model.errors import RequestError
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.site import Queue, Site
from hpcsite.model.units import ceil_div

_NEED_A_SITE = ("gpus", "node_type", "stack", "gpu_model", "gpu_memory")


def launch_can_stay(step: Step, target: Site) -> bool:
    """Return whether a launch line works as it is: an MPI's own launcher does under any scheduler."""
    info = dialects.launcher_info(step.setup)
    is_usual = step.launcher.partition(".")[0] in dialects.ANY_MPI.commands
    return step.setup is None or info.scheduler == target.scheduler.kind or (info.comes_with_mpi and is_usual)


def with_launchers(target: Site, source: Resolved) -> Site:
    """Return the target with the script's own launchers, if they all stay."""
    if not all(launch_can_stay(step, target) for step in source.steps):
        return target
    return target._replace(launchers={step.setup.name: step.setup for step in source.steps if step.setup})


def sized(source: Resolved, given: Request, target: Site) -> tuple[StepNeeds, Sizing]:
    if field := next((each for each in _NEED_A_SITE if getattr(given, each)), None):
        raise RequestError(f"{flag(field)} needs a site to port to; `hpcsite import` drafts one from your cluster")
    shape = _shape(source, given)
    job = retry_draft(given, Draft(launch_line(shape, target), (), (), {}), target)
    moved = [step for step in source.steps if not launch_can_stay(step, target)]
    needs = {step.position: need for step in moved if (need := need_of(step, source))}
    lines = {}
    for need in needs.values():
        ranks = need.ranks or 1
        nodes = ranks if shape.any_nodes else min(shape.nodes, ceil_div(ranks, shape.ranks_per_node))
        step = shape._replace(
            ranks=ranks, nodes=nodes, ranks_per_node=ceil_div(ranks, nodes), partial=ranks < shape.ranks
        )
        lines[need] = launch_line(step, target)
    # The trial's launch line is not the script's, so only the script's own check counts.
    return needs, Sizing(Attempt(given, job.node, (), job.draft, job.resolved), lines)


def _nodes_of_launches(source: Resolved) -> int | None:
    """Return the nodes that launch lines count on, by saying how many of their ranks go on each."""
    counts = ((step.placement.ranks, step.placement.plan.ranks_per_node) for step in source.steps)
    return max((ceil_div(ranks, per_node) for ranks, per_node in counts if ranks and per_node), default=None)


def _cores_in_use(source: Resolved) -> int:
    """Return the cores of a whole node that the steps took; all of them if there is no step."""
    on_node = source.allocation.cores_per_node
    taken = (sum(rank.cores or 1 for rank in step.fullest) for step in source.steps)
    most = max(taken, default=on_node or 0)
    return min(most, on_node or most)


def _shape(source: Resolved, given: Request) -> Shape:
    size = size_of(source)
    launched = max((step.placement.ranks or 0 for step in source.steps), default=0)
    tasks = size.slots or size.nodes or 1
    # The old cluster may have given more slots than the directives show, as whole nodes do.
    ranks = max(tasks, launched, given.nodes or 1)
    gpus = size.gpus_per_node or source.allocation.gpus_per_node or 0
    whole_nodes = source.allocation.nodes if source.allocation.exclusive or gpus else None
    stated = given.nodes or size.nodes or whole_nodes or _nodes_of_launches(source)
    stated = stated or (1 if ranks == 1 or gpus else None)
    nodes = min(stated or ranks, ranks)
    per_node = ceil_div(ranks, nodes)
    cpus = max(1, (size.cpus_per_slot or 1) * tasks // ranks)
    if source.allocation.exclusive:
        cpus = max(cpus, _cores_in_use(source) // per_node)
    return Shape(
        Target(
            queue=Queue(given.queue) if given.queue else None,
            qos=Queue(given.qos) if given.qos else None,
            exclusive=False,
        ),
        nodes,
        ranks,
        per_node,
        cores_per_rank=cpus,
        cpus_per_rank=cpus,
        gpus_per_node=gpus,
        ranks_per_gpu=ceil_div(per_node, gpus) if gpus else 1,
        gpus_per_rank=max(1, gpus // per_node) if gpus else 0,
        seconds=given.time,
        account=given.account,
        memory_per_node=given.memory or (size.memory and ceil_div(size.memory, nodes)),
        any_nodes=stated is None,
    )

"""Tell, without planning it, that a request is too large or too long for a queue."""

from hpcsite.engine.planning.request import Request
from hpcsite.model.layout import Target
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div
from hpcsite.resolve.limits import limits_in_force
from hpcsite.resolve.targets import look_up


def is_over_limits(request: Request, target: Target, site: Site) -> bool:
    """Return True only if the nodes, GPUs or time that the request itself states are more than the target allows."""
    queue, cluster = target.queue, target.cluster
    if request.own_options or site.scheduler.picks_queue or queue is None or queue.routes_to:
        return False  # the job may land elsewhere, or under a reservation
    default = queue.default_qos or (cluster and cluster.default_qos) or site.default_qos
    if target.qos is None and (implied := look_up(default, site.qos)) and implied.lifts:
        return False
    gpus = request.gpus or (request.nodes or 1) * (request.gpus_per_node or 0)
    nodes = request.nodes or ceil_div(gpus, target.node.gpus_per_node or gpus or 1)
    least = {"max_nodes": nodes, "max_gpus": gpus, "max_time": request.time}
    return any(
        amount and (most := getattr(limits, field)) is not None and amount > most and field not in target.lifted(level)
        for level in target.levels
        for limits in limits_in_force(target, level, level.limits, level.user_limits)
        for field, amount in least.items()
    )

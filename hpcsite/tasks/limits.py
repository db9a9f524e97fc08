"""Look up what a queue allows."""

from collections.abc import Mapping

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.model.days import Day
from hpcsite.model.errors import RequestError, UnknownNameError
from hpcsite.model.job import Job
from hpcsite.model.limits import QueueLimits
from hpcsite.model.names import suggestion
from hpcsite.model.site import Queue
from hpcsite.resolve.queue_limits import queue_limits
from hpcsite.resolve.targets import look_up


def limits(
    site: SiteLike,
    queue: str,
    *,
    qos: str | None = None,
    node_type: str | None = None,
    account: str | None = None,
    interactive: bool = False,
    on: Day = None,
    search_path: SearchPath = None,
) -> QueueLimits:
    """Return the limits on a job in a queue, through its routes, shapes and QOS, and the caps on a user.

    Without `qos` they are those of the default QOS or, where a job must name one, of each that it may name.
    """
    loaded = context(on, search_path).load_to_read(site)
    if node_type and node_type not in loaded.node_types:
        raise UnknownNameError(f"unknown node type {node_type!r}; {suggestion(node_type, loaded.node_types)}")
    named, named_qos = _named(queue, loaded.queues, "queue"), _named(qos, loaded.qos, "QOS") if qos else None
    found = queue_limits(loaded, named, named_qos, node_type, Job(interactive=interactive, account=account))
    if not found.routes:
        asked = " and ".join(filter(None, (qos and f"the QOS {qos}", node_type and f"{node_type} nodes")))
        raise RequestError(f"the queue {queue} takes no job{asked and f' with {asked}'}")
    return found


def _named(name: str, queues: Mapping[str, Queue], noun: str) -> Queue:
    if found := look_up(name, queues, any_case=True):
        return found
    listed = [each.name for each in queues.values() if each.listed]
    raise UnknownNameError(f"unknown {noun} {name!r}; {suggestion(name, listed)}")

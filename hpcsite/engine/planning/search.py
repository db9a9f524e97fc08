"""Find the node type, queue and QOS for a request that leaves them open."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.engine.planning.attempt import DEFAULT_SECONDS, DEMANDED, Attempt, attempt
from hpcsite.engine.planning.ceilings import is_over_limits
from hpcsite.engine.planning.gpu_choice import NodeFilter, gpu_names, has_wanted_gpus, wanted_gpus_text
from hpcsite.engine.planning.request import Request, flag
from hpcsite.engine.planning.shapes import memory_due
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Finding, proven
from hpcsite.model.layout import Target
from hpcsite.model.names import entry_named
from hpcsite.model.plan import Shape
from hpcsite.model.rules import NO_MATCHING_NODE
from hpcsite.model.site import NodeType, Queue, Site
from hpcsite.model.units import listing
from hpcsite.resolve import targets
from hpcsite.resolve.limits import MEASURES
from hpcsite.resolve.queues import goes_with
from hpcsite.resolve.targets import is_ordinary

_CPU_LIMITS = ("max_cpus", "max_cores")
_MEMORY_STEPS = tuple(1024 * 2**power for power in range(4, 13))
"""16G to 4T, in mebibytes."""


def best_attempt(
    request: Request,
    site: Site,
    wanted: NodeFilter | None = None,
    seconds: int = DEFAULT_SECONDS,
    *,
    any_that_works: bool = False,
) -> Attempt:
    """Return the first attempt that draws no warning, or else the first that works, or else the nearest to working.

    `seconds` is the time limit where the request gives none, as far as the queue allows it.
    With `any_that_works`, the search ends at the first that works, whatever its warnings.
    """
    own = dialects.scheduler_info(site).own_fields
    for info in dialects.SCHEDULERS.values():
        if field := next((each for each in info.own_fields if getattr(request, each) and each not in own), None):
            raise RequestError(f"only {info.title} takes {flag(field)}, and {site.title} does not run it")
    queue, qos = _named_queue_and_qos(request, site)
    reached = _node_types(request, site, queue, qos)
    if request.gpu_model or request.gpu_memory:
        wanted = _narrowed(wanted, request)
        # The GPUs may be only in queues that are never picked unasked, which the error below then says.
        present = reached if request.node_type or queue else list(site.node_types.values())
        if (reached or not site.node_types) and not any(map(wanted, present)):
            return Attempt(request, NodeType(), (_no_such_gpus(request, site, queue, present),))
    nodes = [node for node in reached if wanted is None or wanted(node)]
    if reached and not nodes:
        raise RequestError(f"no ordinary queue of {site.title} has such GPUs")
    if not nodes:
        return Attempt(request, NodeType(), (_no_such_node(request, site, queue),))
    search = _Search(request, site, queue, qos, wanted, seconds, any_that_works)
    # A queue whose limits the request is over serves only to say why nothing works.
    working = [each for each in search.attempts(nodes, within_limits=True) if each.works]
    found = working or search.attempts(nodes, within_limits=False)
    return found[0] if len(found) == 1 else min(found, key=lambda each: _flaws(each, seconds))


class _Search:
    def __init__(
        self,
        request: Request,
        site: Site,
        queue: Queue | None,
        qos: Queue | None,
        wanted: NodeFilter | None,
        seconds: int,
        any_that_works: bool,
    ) -> None:
        self.request, self.site, self.queue, self.qos = request, site, queue, qos
        self.wanted, self.seconds, self.any_that_works = wanted, seconds, any_that_works
        self._made: dict[tuple[str | None, ...], Attempt] = {}

    def attempts(self, nodes: Iterable[NodeType], *, within_limits: bool) -> list[Attempt]:
        """Return the attempts up to the first node type that works, or only one that cannot be bettered."""
        request, site = self.request, self.site
        tried: list[Attempt] = []
        for node in nodes:
            # Where waste is an attempt's only flaw, no other queue that hands out the node alike can beat it.
            wasting: set[bool | None] = set()
            for target in _targets(request, site, node, self.queue, self.qos):
                is_beaten = target.exclusive in wasting and not target.share
                if is_beaten or (within_limits and is_over_limits(request, target, site)):
                    continue
                each = self._attempt_at(target)
                flaws = _flaws(each, self.seconds)
                if not any(flaws) or (self.any_that_works and each.works):
                    return [each]
                if flaws == _Flaws(wasteful=True) and each.draft and _has_one_size(request, node):
                    wasting.add(each.draft.shape.target.exclusive)
                tried.append(each)
                # Numbers that a node cannot hold fail in every queue, but another queue may reach no other nodes.
                if each.resolved is None and each.findings[0].rule != NO_MATCHING_NODE.id and not target.share:
                    break
            if any(each.works for each in tried):
                break
        return tried

    def _attempt_at(self, target: Target) -> Attempt:
        key = tuple(each.name if each else None for each in (target.node, target.queue, target.qos))
        if key not in self._made:
            best = _best_at(self.request, target, self.site, self.seconds, self.wanted)
            self._made[key] = best._replace(request=self.request)
        return self._made[key]


def _has_one_size(request: Request, node: NodeType) -> bool:
    """Return whether the request takes the same part of the node, whatever a queue's limits."""
    fills_nodes = request.nodes and not (request.ranks or request.ranks_per_node)
    return request.mentions_gpus or not (node.gpus or fills_nodes)


def _narrowed(wanted: NodeFilter | None, request: Request) -> NodeFilter:
    return lambda node: has_wanted_gpus(request, node) and (wanted is None or wanted(node))


def _no_such_gpus(request: Request, site: Site, queue: Queue | None, present: list[NodeType]) -> Finding:
    holder = f"the {request.node_type} node type" if request.node_type else f"the {queue.name} queue" if queue else ""
    message = f"{holder or site.title} is not known to have {wanted_gpus_text(request)}"
    why = f"It has {listing(names)}." if (names := gpu_names(present)) else ""
    return NO_MATCHING_NODE.finding(message, why=why, sources=site.evidence.sources)


def in_special_queues(
    request: Request, site: Site, wanted: NodeFilter | None = None, *, restricted: bool = False
) -> Iterator[Attempt]:
    """Yield the attempts that work in a queue or QOS that is never picked unasked, those open to all first.

    With `restricted`, queues that only some users may name are tried too.
    """
    queue_named = request.queue or (request.qos and site.scheduler.queues_are == "qos")
    choices = [] if queue_named else [("queue", each) for each in site.queues.values()]
    choices += [] if request.qos else [("qos", each) for each in site.qos.values()]
    usual = site.node_types.get(site.default_node_type or "") or next(iter(site.node_types.values()), None)
    choices = [(field, each) for field, each in choices if restricted or not each.access]
    special = [(field, each) for field, each in choices if _is_special(each, request)]
    for field, queue in sorted(special, key=lambda choice: (bool(choice[1].access), not choice[1].automatic)):
        try:
            result = best_attempt(request.changed(**{field: queue.name}), site, wanted)
        except RequestError:
            continue
        unasked_gpus = result.node.gpus and not (request.mentions_gpus or request.node_type or (usual and usual.gpus))
        if result.works and not unasked_gpus:
            yield result


def _is_special(queue: Queue, request: Request) -> bool:
    """Whether a queue takes compute jobs within known limits, but only those that name it."""
    interactive = bool(request.interactive)
    if is_ordinary(queue, interactive=interactive) or not queue.listed:
        return False
    if not is_ordinary(queue._replace(access=None, preemptable=False, automatic=True), interactive=interactive):
        return False
    # A free queue that names no nodes is a service, such as for transfers. One without limits would seem to take all.
    service = not queue.automatic and not queue.node_types and queue.charge is not None and queue.charge.factor == 0
    return not service and bool(queue.limits.max_time or queue.shapes or queue.routes_to)


def _named_queue_and_qos(request: Request, site: Site) -> tuple[Queue | None, Queue | None]:
    """Return the queue and QOS that the request names.

    A name that the site's file lacks is kept, for the rules to judge.
    """
    by_qos = site.scheduler.queues_are == "qos"
    queue_name, qos_name = (request.queue or request.qos, None) if by_qos else (request.queue, request.qos)
    if request.qos and by_qos and request.queue not in (None, request.qos):
        raise RequestError(f"a job on {site.title} names one queue and no further QOS: give only --queue")
    queue = targets.look_up(queue_name, site.queues, any_case=True)
    if queue_name and not queue and not qos_name and targets.look_up(queue_name, site.qos, any_case=True):
        queue_name, qos_name = None, queue_name
    qos = targets.look_up(qos_name, site.qos, any_case=True)
    if qos and not queue_name:
        queue = _implied_queue(qos, request, site)
    return queue or (Queue(queue_name) if queue_name else None), qos or (Queue(qos_name) if qos_name else None)


def _implied_queue(qos: Queue, request: Request, site: Site) -> Queue | None:
    """Return the QOS's default partition, or its first where all that it goes with are never picked unasked."""
    if qos.default_queue:
        return site.queues.get(qos.default_queue)
    partners = [queue for queue in site.queues.values() if goes_with(queue, qos)]
    if _ordinary_in_order(request, partners):
        return None
    return next((queue for queue in partners if queue.listed), None)


def _reachable_nodes(site: Site, queue: Queue | None, qos: Queue | None) -> list[NodeType]:
    nodes = (
        node for each in targets.destinations(queue, site) for node in targets.reachable_nodes(site, each, queue, qos)
    )
    return list({node.name: node for node in nodes}.values())


def _node_types(request: Request, site: Site, queue: Queue | None, qos: Queue | None) -> list[NodeType]:
    """Return the node types to try, in order."""
    if request.node_type:
        node = entry_named("node type", request.node_type, site.node_types)
        reached = node in _reachable_nodes(site, queue, None)
        return [node] if reached and (node.gpus or not request.mentions_gpus) else []
    if not site.node_types:
        return [NodeType()]
    nodes = _reachable_nodes(site, queue, qos) or _reachable_nodes(site, queue, None)
    stack = entry_named("stack", request.stack, site.stacks) if request.stack else None
    nodes = [node for node in nodes if stack and node.name in stack.node_types] or nodes
    if not queue:
        ordinary = _ordinary_in_order(request, site.queues.values())
        names = {node.name for each in ordinary for node in _reachable_nodes(site, each, None)}
        nodes = [node for node in nodes if node.name in names] or nodes
    nodes.sort(key=lambda node: (request.without_gpus and bool(node.gpus), bool(node.gpus and node.gpus.mig)))
    return [node for node in nodes if bool(node.gpus) == (request.mentions_gpus or bool(nodes[0].gpus))]


def _no_such_node(request: Request, site: Site, queue: Queue | None) -> Finding:
    kind = f"{request.node_type} " if request.node_type else ""
    what = f"{kind}nodes with GPUs" if request.mentions_gpus else f"{kind}nodes"
    known = queue and queue.key in site.queues
    message = f"{site.title} has no {what}" + (f" in the {queue.name} queue" if queue and known else "")
    sources = queue.evidence.sources if queue and known else site.evidence.sources
    why = "" if proven(sources) == "error" else "The site itself has not confirmed this."
    return NO_MATCHING_NODE.finding(message, why=why, sources=sources)


def _ordinary_queues(request: Request, site: Site, node: NodeType) -> list[Queue]:
    return [
        queue
        for queue in _ordinary_in_order(request, site.queues.values())
        if any(each.name == node.name for each in _reachable_nodes(site, queue, None)) or not node.name
    ]


def _ordinary_in_order(request: Request, queues: Iterable[Queue]) -> list[Queue]:
    interactive = bool(request.interactive)
    ordinary = [each for each in queues if is_ordinary(each, interactive=interactive)]

    def has_unasked_gpus(queue: Queue) -> bool:
        return bool(queue.share and queue.share.gpus) and not request.mentions_gpus

    return sorted(ordinary, key=lambda each: (each.mode != "interactive", has_unasked_gpus(each)))


def _targets(request: Request, site: Site, node: NodeType, queue: Queue | None, qos: Queue | None) -> Iterator[Target]:
    listed = (each for each in site.queues.values() if each.direct and each.listed)
    reaching = (each for each in listed if node in _reachable_nodes(site, each, None))
    queues: list[Queue | None] = [*([queue] if queue else _ordinary_queues(request, site, node) or reaching)]
    paired = [each for each in queues if not each or not qos or goes_with(each, qos)]
    for named in paired or queues or [None]:
        leads = (each for each in targets.destinations(named, site) if node in targets.reachable_nodes(site, each))
        destination = next(leads, named)
        for level in [qos] if qos else _qos_choices(request, site, node, named):
            # Where no cluster has all three, the rules say what is amiss.
            clusters = targets.clusters_with(site, node, named, level) or targets.clusters_with(site, node, named, None)
            # A job names the routing queue, but lives by the rules of its destination.
            place = targets.build_target(site, node, destination, level, named, next(iter(clusters), None))
            yield place._replace(queue=named, via=None)


def _qos_choices(request: Request, site: Site, node: NodeType, queue: Queue | None) -> list[Queue | None]:
    """Return the QOS to try with a queue, in order. None stands for naming none."""
    default = (queue and queue.default_qos) or site.default_qos
    suited = [
        qos
        for qos in _ordinary_in_order(request, site.qos.values())
        if (not queue or goes_with(queue, qos)) and node.name in (qos.node_types or (node.name,))
        if not queue or qos.queues or qos.default_queue in (None, queue.name)
    ]
    if not suited and queue and queue.access:
        # Whoever may use a restricted partition may use the QOS that it takes.
        suited = [site.qos[name] for name in queue.qos if name in site.qos and site.qos[name].access]
    policy = site.options.get("qos")
    demanded = policy is not None and policy.use in DEMANDED and not policy.when
    # A partition that lists its QOS may not allow the one that a job gets unasked.
    optional = not demanded and not (queue and queue.qos) and all(qos.name != default for qos in suited)
    levels: list[Queue | None] = [*suited, None] if optional or not suited else [*suited]
    return sorted(levels, key=lambda qos: (qos.mode != "interactive", qos.name != default) if qos else (True, False))


def _best_at(request: Request, target: Target, site: Site, seconds: int, wanted: NodeFilter | None) -> Attempt:
    """Return the attempt at one place, with other values for what the request left open where the first fail."""

    def try_request(changed: Request, limit: int = request.time or seconds) -> Attempt:
        return attempt(changed, target, site, limit, wanted)

    if _needs_no_gpu(request, target) and not site.scheduler.gpus_unasked:
        result = try_request(request._replace(without_gpus=True))
        has_no_gpu = result.resolved is not None and not result.resolved.allocation.gpus_per_node
        if has_no_gpu and result.works and not _warnings(result):
            return result
    result = try_request(request)
    breaches = result.resolved.breaches if result.resolved else ()
    if not request.time and breaches and all(MEASURES[each.field] == "time" for each in breaches):
        result = try_request(request, getattr(breaches[0].limits, breaches[0].field))
    least = [each.limits.min_memory_per_node for each in breaches if each.field == "min_memory_per_node"]
    if least and request.node_type and not request.memory:
        larger = try_request(request._replace(memory=least[0]))
        result = larger._replace(request=request) if larger.works else result
    if fewer := _within_cpu_limit(result):
        smaller = try_request(request._replace(cpus_per_rank=fewer))
        result = smaller._replace(request=request) if smaller.works else result
    for other in map(try_request, _sizes_to_try(result, site)):
        if other.works and not (result.works and _warnings(other)):
            return other
    return result


def _needs_no_gpu(request: Request, target: Target) -> bool:
    """Return whether one task came to shared GPU nodes without asking for them, where a GPU is paid for apart."""
    chose_gpus = request.mentions_gpus or request.gpu_binding or request.queue or request.node_type or request.stack
    is_one_task = request.sized().ranks == 1
    return is_one_task and bool(target.node.gpus) and target.exclusive is False and not target.share and not chose_gpus


def _sizes_to_try(tried: Attempt, site: Site) -> Iterator[Request]:
    """Yield other values for the sizes that the request left open, where a limit or a site's rule objects to ours."""
    if tried.resolved is None or tried.draft is None:
        return
    request, shape = tried.request, tried.draft.shape
    objecting = [
        site.rules[each.rule] for each in tried.findings if each.rule in site.rules and each.severity != "note"
    ]
    if request.node_type and not request.memory and any(rule.at == "memory_per_node" for rule in objecting):
        most = tried.node.usable_memory or tried.node.memory or 0
        yield from (request._replace(memory=each) for each in _MEMORY_STEPS if each <= most)
    if shape.gpus_per_node or not request.nodes or request.ranks or request.ranks_per_node:
        return
    for breach in tried.resolved.breaches:
        if breach.field in (*_CPU_LIMITS, "max_cores_per_node"):
            fewer = int(shape.ranks_per_node * getattr(breach.limits, breach.field) // breach.requested)
            if fewer:
                yield request._replace(ranks_per_node=fewer)
    if objecting and shape.ranks_per_node > 1:
        yield request._replace(ranks_per_node=shape.ranks_per_node // 2)


def _warnings(tried: Attempt) -> int:
    return sum(finding.severity == "warning" for finding in tried.findings)


def _within_cpu_limit(tried: Attempt) -> int | None:
    """Return the CPUs for each rank that a limit leaves, where those that go with the job's GPUs are too many."""
    if tried.request.cpus_per_rank or tried.resolved is None or tried.draft is None:
        return None
    shape = tried.draft.shape
    limits = [getattr(each.limits, each.field) for each in tried.resolved.breaches if each.field in _CPU_LIMITS]
    if not limits or not shape.gpus_per_node:
        return None
    return min(limits) // shape.ranks or None


class _Flaws(NamedTuple):
    """What counts against an attempt, worst first."""

    no_job: bool = False
    smallness: tuple[int, ...] = ()
    """Where no node can hold the job, the largest is the one to speak of."""
    obstacles: int = 0
    size_limits: int = 0
    distance: float = 0
    """Of queues that fall short, the one with the nearest limit has most to say."""
    other_nodes: bool = False
    """A queue that reaches only the node type asked for beats one where it takes a request for memory."""
    other_time: bool = False
    warnings: int = 0
    wasteful: bool = False


def _flaws(each: Attempt, seconds: int) -> _Flaws:
    if each.resolved is None or each.draft is None:
        return _Flaws(no_job=True, smallness=(-(each.node.gpus_per_node or 0), -(each.node.usable_cpus or 0)))
    resolved, request, shape = each.resolved, each.request, each.draft.shape
    bounds = [(breach.requested, getattr(breach.limits, breach.field)) for breach in resolved.breaches]
    ratios = [asked / bound for asked, bound in bounds if asked and bound and not isinstance(bound, tuple)]
    pinned_by_memory = shape.memory_per_node not in (request.memory, memory_due(shape.gpus_per_node, shape.target))
    return _Flaws(
        obstacles=len(each.obstacles),
        size_limits=sum(MEASURES[breach.field] != "time" for breach in resolved.breaches),
        distance=max((max(ratio, 1 / ratio) for ratio in ratios), default=0),
        other_nodes=bool(request.node_type) and (pinned_by_memory or not resolved.sure_of_node),
        other_time=shape.seconds not in (None, request.time or seconds),
        warnings=_warnings(each),
        wasteful=_is_wasteful(shape),
    )


def _is_wasteful(shape: Shape) -> bool:
    """Return whether a small job takes a whole node, or one that fills its nodes is in a queue that shares them."""
    node = shape.target.node
    cores = shape.ranks_per_node * ((shape.cores_per_rank or 1) if shape.cpus_per_rank else 1)
    used, whole = (shape.gpus_per_node, node.gpus_per_node) if shape.gpus_per_node else (cores, node.usable_cores)
    if not whole or shape.target.share:
        return False
    return shape.nodes == 1 and used * 2 <= whole if shape.target.exclusive else used >= whole

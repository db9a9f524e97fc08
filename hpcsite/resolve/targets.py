"""The clusters, queues, QOS and node types that a job's options let it go to."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from hpcsite import dialects
from hpcsite.model.finding import Evidence
from hpcsite.model.job import Job
from hpcsite.model.layout import Target
from hpcsite.model.site import NodeType, Queue, Share, Site
from hpcsite.model.topology import TopologyFacts
from hpcsite.model.units import ceil_div


def look_up(name: str | None, queues: Mapping[str, Queue], *, any_case: bool = False) -> Queue | None:
    """Return the queue with that name or alias, or else the first family that has it, under that name."""
    if name is None:
        return None
    fold = str.lower if any_case else str
    named = (queue for queue in queues.values() if fold(name) in map(fold, (queue.name, *queue.aliases)))
    families = (queue for queue in queues.values() if queue.family and fnmatchcase(fold(name), fold(queue.family)))
    return queues.get(name) or next(named, None) or next((each._replace(name=name) for each in families), None)


def queue_names(job: Job, site: Site, cluster: Queue | None = None) -> list[str]:
    """Return what the job names, or else what its QOS, its cluster or the site gives it; nothing if that is unknown."""
    if "queue" in job.given or job.incomplete:
        return [name for name in (job.queue or "").split(",") if name]
    # Where the QOS is the queue, a site's filter may derive it from a partition.
    if site.scheduler.queues_are == "qos" and "partition" in job.options:
        return []
    for level in (look_up(job.qos, site.qos, any_case=True), cluster):
        if level and level.default_queue:
            return [level.default_queue]
    usual = [site.queues[name] for name in site.default_queue if name in site.queues]
    if not usual and site.scheduler.picks_queue:
        usual = [queue for queue in site.queues.values() if is_ordinary(queue, interactive=job.interactive)]
    return [queue.name for queue in usual if on_cluster(cluster, queue)]


def is_ordinary(queue: Queue, *, interactive: bool) -> bool:
    """Whether hpcsite may pick it for a job that did not name it."""
    return queue.open_to_all and queue.mode in (None, "interactive" if interactive else "batch")


def named_queues(job: Job, site: Site, cluster: Queue | None = None) -> list[Queue | None]:
    """Return the queues that the job names or defaults to, with None for an unknown one."""
    # Slurm keeps QOS names in lower case, and compares them so.
    any_case = site.scheduler.queues_are == "qos"
    return [look_up(name, site.queues, any_case=any_case) for name in queue_names(job, site, cluster)] or [None]


def named_qos(job: Job, queue: Queue | None, site: Site, cluster: Queue | None = None) -> Queue | None:
    """Return the QOS that the job names, or else the default one."""
    if "qos" in job.given or job.incomplete:
        return look_up(job.qos, site.qos, any_case=True)
    return look_up((queue and queue.default_qos) or (cluster and cluster.default_qos) or site.default_qos, site.qos)


def named_clusters(job: Job, site: Site) -> list[Queue | None]:
    """Return the clusters that the job may go to. Of several, only those that have its queue count."""
    if not site.clusters or job.incomplete:
        return [None]
    option = job.options.get(dialects.scheduler_info(site).cluster_option or "")
    names = (option.value or "").split(",") if option else [site.default_cluster or ""]
    named = [cluster for name in names if (cluster := look_up(name, site.clusters, any_case=True))]
    candidates = named or list(site.clusters.values())
    having = [
        cluster
        for cluster in candidates
        if any(on_cluster(cluster, queue) for queue in named_queues(job, site, cluster))
    ]
    return [*(having or candidates)]


def on_cluster(cluster: Queue | None, queue: Queue | None, qos: Queue | None = None) -> bool:
    """Return whether the cluster has this queue and QOS, as far as they are known."""
    if cluster is None:
        return True
    has_queue = not queue or not cluster.queues or queue.key in cluster.queues
    return has_queue and (not qos or not cluster.qos or qos.key in cluster.qos)


def clusters_with(site: Site, node: NodeType, queue: Queue | None, qos: Queue | None) -> list[Queue]:
    """Return the clusters that have such nodes, this queue and this QOS, the default one first."""
    having = [
        cluster
        for cluster in site.clusters.values()
        if on_cluster(cluster, queue, qos) and (not node.name or node.name in (cluster.node_types or (node.name,)))
    ]
    return sorted(having, key=lambda cluster: cluster.name != site.default_cluster)


def destinations(queue: Queue | None, site: Site) -> list[Queue | None]:
    """Return the queues that a routing queue leads to, or else the queue itself."""
    return [site.queues[name] for name in queue.routes_to] if queue and queue.routes_to else [queue]


def reachable_nodes(site: Site, *queues: Queue | None) -> list[NodeType]:
    """The node types that all these queues reach, the site's default first."""
    lists = [queue.node_types for queue in queues if queue and queue.node_types]
    names = list(lists[0] if lists else site.node_types)
    for others in lists[1:]:
        names = [name for name in names if name in others]
    if site.default_node_type in names[1:]:
        names.sort(key=lambda name: name != site.default_node_type)
    return [site.node_types[name] for name in names]


def build_target(
    site: Site,
    node: NodeType,
    queue: Queue | None,
    qos: Queue | None,
    via: Queue | None = None,
    cluster: Queue | None = None,
) -> Target:
    """Return the target with its defaults and share applied. `via` is the routing queue that leads to `queue`."""
    where = Target(node, queue, qos, via=via, cluster=cluster, site_limits=site.limits)
    exclusive = next((each.exclusive for each in reversed(where.levels) if each.exclusive is not None), None)
    if queue is None and site.queues and all(each.exclusive for each in site.queues.values() if not each.routes_to):
        exclusive = True
    defaults = (site.scheduler.defaults, *(each.defaults for each in where.levels))
    where = where._replace(exclusive=exclusive, defaults=tuple(pair for each in defaults for pair in each.items()))
    for level in reversed(where.levels):
        if level.share:
            part = _part_of(node, level.share, Evidence(level.evidence.of("share")))
            return where._replace(node=part, exclusive=False)
    return where


def _part_of(node: NodeType, share: Share, evidence: Evidence) -> NodeType:
    """Return a node that is as large as the share, so that a job is held to it as to any node."""
    if not node.name:
        return node
    threads = max(1, node.cpus // node.cores) if node.cpus and node.cores else 1
    gpus = None
    if node.gpus and share.gpus:
        gpus = node.gpus._replace(per_node=share.gpus, nearest=(), cores_each=None, memory_each=None)
    return node._replace(
        cores=ceil_div(share.cpus, threads),
        cpus=share.cpus,
        sockets=None,
        topology_facts=TopologyFacts(),
        numa_domains=None,
        reserved_cores=0,
        reserved_core_ids=(),
        usable_memory=share.memory or node.usable_memory,
        gpus=gpus,
        evidence=evidence,
    )


def candidate_targets(job: Job, site: Site) -> list[Target]:
    """Return everywhere that the job could run, likeliest first.

    Of several queues, those in which its selectors match no node are left out. If that is all, the node is unknown.
    """
    if not (site.node_types or site.queues or site.qos or site.clusters):
        return [build_target(site, NodeType(), None, None)]
    candidates = list(_all_targets(job, site))
    return [each for each in candidates if each.node.name] or candidates


def _all_targets(job: Job, site: Site) -> Iterator[Target]:
    for cluster in named_clusters(job, site):
        for named in named_queues(job, site, cluster):
            qos = named_qos(job, named, site, cluster)
            for queue in destinations(named, site):
                for node in _selected_nodes(job, site, queue, named, qos, cluster) or [NodeType()]:
                    where = build_target(site, node, queue, qos, named if named is not queue else None, cluster)
                    is_shared = queue and queue.shared_with_one_gpu and _asks_for_one_gpu(job)
                    yield where._replace(exclusive=False) if is_shared else where


def _asks_for_one_gpu(job: Job) -> bool:
    return (job.gpus or job.gpus_per_node) == 1 and (job.nodes or 1) == 1


def _selected_nodes(
    job: Job, site: Site, queue: Queue | None, named: Queue | None, qos: Queue | None, cluster: Queue | None
) -> list[NodeType]:
    reached = (
        reachable_nodes(site, queue, named, qos, cluster)
        or reachable_nodes(site, queue, named, cluster)
        or reachable_nodes(site, queue, named)
    )
    nodes = [node for node in reached if job.reading.selects(job, node)]
    only_gpu_type_selects = job.wants_gpus and "node_type" not in job.given
    if only_gpu_type_selects and any(node.gpus for node in reached) and not any(node.gpus for node in nodes):
        return []  # the fault is the type that the job names, not that the queue's CPU nodes lack GPUs
    return sorted(nodes, key=lambda node: (job.wants_gpus and not node.gpus, bool(node.gpus and node.gpus.mig)))


def selected_node_count(job: Job, site: Site, where: Target) -> int | None:
    """Return how many nodes of the place's queue the job's selectors leave it; None if that is unknown."""
    cluster = where.cluster if on_cluster(where.cluster, where.queue) else None
    counts: dict[str, int | None] = {}
    for node in reachable_nodes(site, where.queue, cluster):
        if job.reading.selects(job, node):
            counts.setdefault(node.host or node.name, where._replace(node=node).installed)
    known = [count for count in counts.values() if count]
    of_types = sum(known) if len(known) == len(counts) else None
    return min(filter(None, [of_types, *(level.installed for level in where.levels)]), default=None)

"""What a job gets, what that costs, and where its ranks land. None is unknown."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hpcsite.model.cpusets import CpuSet
from hpcsite.model.finding import Finding, Source, Unchecked
from hpcsite.model.site import NodeType, Queue, Share
from hpcsite.model.step_plan import StepPlan
from hpcsite.model.topology import Topology


class Target(NamedTuple):
    """Where on a site a job is sent. Any part may be unknown: an empty `NodeType()`, or None."""

    node: NodeType = NodeType()
    queue: Queue | None = None
    qos: Queue | None = None
    exclusive: bool | None = None
    """Whether the queue hands out whole nodes, whatever the job asks."""
    defaults: tuple[tuple[str, str], ...] = ()
    """Options that the site and its queues apply unless the job gives them; later ones win."""
    via: Queue | None = None
    """The routing queue that the job names, where `queue` is its destination."""
    cluster: Queue | None = None
    site_limits: Queue | None = None

    @property
    def levels(self) -> tuple[Queue, ...]:
        """All that sets limits and defaults here, from the site down to the QOS."""
        return tuple(filter(None, (self.site_limits, self.cluster, self.via, self.queue, self.qos)))

    def lifted(self, level: Queue) -> set[str]:
        """Return the limits of one of `levels` that those below it lift."""
        below = self.levels[self.levels.index(level) + 1 :]
        return {field for each in below for field in each.lifts}

    @property
    def share(self) -> Share | None:
        """The fixed part of a node that jobs get here. `node` is then cut down to it."""
        return next((each.share for each in reversed(self.levels) if each.share), None)

    @property
    def installed(self) -> int | None:
        """The most nodes of this type that the job can reach."""
        counts = [self.node.installed]
        for level in self.levels:
            by_type = level.installed_by_type
            counts += [level.installed, by_type.get(self.node.name) or by_type.get(self.node.host or "")]
        return min(filter(None, counts), default=None)


class NodeGroup(NamedTuple):
    """Consecutive nodes of one type, and what the job holds on each. Where that may vary, it is the most."""

    nodes: int | None = None
    node: NodeType = NodeType()
    cores: int | None = None
    """Physical cores: all the usable ones on a whole node."""
    cpus: int | None = None
    """The same in logical CPUs, as far as the job may use them."""
    gpus: int | None = None
    ranks: int | None = None
    """The tasks that the job plans for."""
    slots: int | None = None
    """The ranks that an MPI launcher is told to start there, if that is known for every node."""
    threads_per_rank: int | None = None
    is_share: bool = False
    """`node` is only a queue's fixed share of the real one."""

    @property
    def is_whole(self) -> bool:
        """Whether the job holds every core that a job can, so that no other job bears on its CPUs."""
        return not self.is_share and self.cores is not None and self.cores in (self.node.usable_cores, self.node.cores)

    @property
    def barred_cpus(self) -> CpuSet:
        """The reserved CPUs, unless the job has claimed them."""
        topology = self.node.topology
        return topology.reserved if topology and self.cores != self.node.cores else frozenset()

    @property
    def cpu_ids(self) -> CpuSet | None:
        """The CPUs that the job holds, where their numbers are known."""
        topology, barred = self.node.topology, self.barred_cpus
        if not (topology and topology.numbered and self.is_whole and self.cores and self.cpus):
            return None
        return _cpus_of(topology, barred, self.cores, self.cpus // self.cores)

    def with_slots(self, runs: Iterable[tuple[int, int]]) -> tuple["NodeGroup", ...]:
        """Split the group by runs of (nodes, slots on each). With no runs it stays as it is."""
        return tuple(self._replace(nodes=nodes, slots=slots) for nodes, slots in runs) or (self,)


@lru_cache(maxsize=64)
def _cpus_of(topology: Topology, barred: CpuSet, cores: int, threads: int) -> CpuSet | None:
    """Return the first threads of each core that is not barred, if there are that many cores."""
    usable = [core for core in topology.cores if core[0] not in barred]
    return frozenset(cpu for core in usable for cpu in core[:threads]) if len(usable) == cores else None


def _most(figures: list[int | None]) -> int | None:
    if len(figures) == 1:
        return figures[0]
    return None if None in figures else max((each or 0 for each in figures), default=None)


class Allocation(NamedTuple):
    """What the scheduler gives a job. Figures for a node are those of its fullest one."""

    target: Target = Target()
    groups: tuple[NodeGroup, ...] = ()
    """Its nodes, in order."""
    exclusive: bool | None = None
    requested_cpus_per_node: int | None = None
    """What the directives themselves add up to, in the scheduler's CPUs."""
    memory_per_node: int | None = None
    """Mebibytes that it asks for, or is given by default."""
    gpus: int | None = None
    ranks: int | None = None
    """Tasks: what the scheduler's own launcher would start if told nothing."""
    slots: int | None = None
    """The same for an MPI launcher. It may be known where the groups' slots are not."""
    cores: int | None = None
    """Physical cores in the whole job, where the figures for a node do not settle that."""
    findings: tuple[Finding, ...] = ()
    """Why this kind of node cannot hold the job, or what is odd about how it does."""
    unchecked: tuple[Unchecked, ...] = ()
    counted: Mapping[str, int] = {}
    """Sizes that the scheduler holds to its limits though the placement is open, by the limits' measures."""
    fewest_nodes: int | None = None
    """The nodes that the job needs at least, where `nodes` is unknown."""

    @property
    def nodes(self) -> int | None:
        if len(self.groups) == 1:
            return self.groups[0].nodes or None
        counts = [group.nodes or 0 for group in self.groups]
        return sum(counts) if counts and all(counts) else None

    @property
    def cores_per_node(self) -> int | None:
        return _most([group.cores for group in self.groups])

    @property
    def cpus_per_node(self) -> int | None:
        return _most([group.cpus for group in self.groups])

    @property
    def gpus_per_node(self) -> int | None:
        return _most([group.gpus for group in self.groups])

    @property
    def ranks_per_node(self) -> int | None:
        return _most([group.ranks for group in self.groups])


class Resources(NamedTuple):
    """What a job is allocated. None is unknown."""

    nodes: int | None = None
    node_type: str | None = None
    queue: str | None = None
    partition: str | None = None
    qos: str | None = None
    gpus_per_node: int | None = None
    seconds: int | None = None
    array_size: int | None = None
    """The tasks of an array, each of which is given what the other fields say."""
    cpus_per_node: int | None = None
    """Logical CPUs that the job can use on its fullest node."""
    cores_per_node: int | None = None
    """Physical cores, likewise."""
    memory_per_node: int | None = None
    """Mebibytes, likewise."""
    gpus: int | None = None
    """In the whole job."""


class Cost(NamedTuple):
    """The most that a job can cost, with all the tasks of an array, if it runs to its time limit."""

    amount: float
    unit: str
    basis: str = ""
    sources: tuple[Source, ...] = ()
    scope: str = ""
    """What the amount covers, where that is not simply the one job: words to follow it, such as `in all`."""


class Rank(NamedTuple):
    cores: int | None = None
    """Physical cores that its CPUs lie on."""
    cpus: int | None = None
    gpus: tuple[int, ...] | None = None
    """Its visible GPUs, by their index on the node."""
    cpu_ids: tuple[int, ...] | None = None
    """Its affinity mask, as the node's operating system numbers the CPUs."""


class NodeRun(NamedTuple):
    """Consecutive nodes that hold the same ranks."""

    nodes: int
    ranks: tuple[Rank, ...]


def fullest_node(layout: Sequence[NodeRun] | None) -> tuple[Rank, ...]:
    """The ranks of the node that holds most."""
    if not layout:
        return ()
    return layout[0].ranks if len(layout) == 1 else max((run.ranks for run in layout), key=len)


MAX_RANKS_PER_NODE = 4096
"""Beyond this a layout is left unknown, so that absurd numbers cost no memory."""


class Placement(NamedTuple):
    """Where the ranks of a step plan land."""

    ranks: int | None = None
    layout: tuple[NodeRun, ...] | None = None
    """None when it is unknown or the step cannot start. Unused nodes are left out."""
    gpus_per_node: int | None = None
    """GPUs that the step holds on its fullest node."""
    gpus_isolated: bool = False
    """The launcher shows each rank only some of the step's GPUs on its node, renumbered from 0."""
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    groups: tuple[NodeGroup, ...] = ()
    """The nodes under each run of `layout`."""
    plan: StepPlan = StepPlan()

    @property
    def cpus_bound(self) -> bool:
        """Whether each rank is held to the CPUs in its `Rank`, so that more threads than that share them."""
        return self.layout is not None and self.plan.cpus_bound

    @property
    def nodes(self) -> int | None:
        return sum(run.nodes for run in self.layout) if self.layout else None

    @property
    def fullest(self) -> tuple[Rank, ...]:
        return fullest_node(self.layout)

    @property
    def fullest_group(self) -> NodeGroup:
        """What the job holds on the node of `fullest`."""
        runs = zip(self.layout or (), self.groups, strict=False)
        return next((group for run, group in runs if run.ranks is self.fullest), NodeGroup())

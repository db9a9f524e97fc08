"""A site as it stood on one day. schema/site.schema.json describes each field; None is unknown.

A field's type says how the file's value is read: see `knowledge/build.py`.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, TypedDict, cast

from hpcsite.model.data import EMPTY, Condition, Json, JsonObject, plain
from hpcsite.model.finding import Evidence, Severity, Source
from hpcsite.model.topology import Topology, TopologyFacts, derive
from hpcsite.model.units import Mebibytes, Seconds

if TYPE_CHECKING:
    from hpcsite.model.site_extras import License, ParallelEnvironment, Resource
    from hpcsite.model.site_help import Message, Recipe
    from hpcsite.model.site_notes import Measurement, Quirk


Version = Annotated[str, "version"]
OptionValue = Annotated[str, "option's value"]
Settings = Mapping[str, str]
"""Variables or other texts by name."""
OptionValues = Mapping[str, OptionValue]
"""Options by name. One that takes no value has the empty string."""


JobMode = Literal["batch", "interactive"]
GpuVendor = Literal["nvidia", "amd", "intel"]
GpuBinding = Literal["launcher", "closest", "wrapper", "variable", "none"]
ContainerRuntime = Literal[
    "apptainer", "singularity", "enroot", "pyxis", "podman", "podman-hpc", "shifter", "sarus", "charliecloud", "docker"
]
LimitName = Literal[
    "min_nodes", "max_nodes", "node_counts", "min_time", "max_time", "max_node_hours",
    "min_gpus", "max_gpus", "gpu_counts", "max_gpus_per_node", "min_cores", "max_cores",
    "max_cores_per_node", "min_memory_per_node", "max_memory_per_node", "max_memory", "max_cpus", "max_core_hours",
    "max_gpu_hours", "max_gib_hours", "max_billing", "max_array_size", "max_array_index", "caps",
]  # fmt: skip


class ChargeFactor(TypedDict, total=False):
    when: Condition
    factor: float
    why: str


class Charge(NamedTuple):
    unit: str | None = None
    per_node: float | None = None
    per_gpu: float | None = None
    per_core: float | None = None
    per_gib: float | None = None
    combine: Literal["max", "sum"] | None = None
    memory_slice: Mebibytes | None = None
    factor: float | None = None
    minimum_time: Seconds | None = None
    factors: tuple[ChargeFactor, ...] = ()
    extras: str | None = None
    evidence: Evidence = Evidence()
    steps_per_node: int | None = None


class Gpus(NamedTuple):
    per_node: int | None = None
    """The file's `count`."""
    model: str | None = None
    vendor: GpuVendor | None = None
    memory: Mebibytes | None = None
    per_package: int = 1
    tiles: int = 1
    gres: tuple[str, ...] = ()
    nearest: tuple[int, ...] = ()
    mode: Literal["shared", "exclusive"] | None = None
    share_with: Mapping[str, tuple[str, ...]] = EMPTY
    max_ranks: int | None = None
    cores_each: int | None = None
    memory_each: Mebibytes | None = None
    mig: bool = False
    compute_capability: str | None = None


class NodeType(NamedTuple):
    name: str = ""
    summary: str = ""
    installed: int | None = None
    """The file's `count`."""
    cpu: str | None = None
    arch: str | None = None
    sockets: int | None = None
    cores: int | None = None
    threads: int | None = None
    cpus: int | None = None
    """What the scheduler counts, reserved ones included: as stated, or else cores times threads."""
    numa_domains: int | None = None
    reserved_cores: int = 0
    reserved_core_ids: tuple[int, ...] = ()
    reservation_liftable: bool = False
    memory: Mebibytes | None = None
    usable_memory: Mebibytes | None = None
    features: tuple[str, ...] = ()
    resources: Settings = EMPTY
    select: OptionValues = EMPTY
    gpus: Gpus | None = None
    """None on a node without GPUs."""
    charge: Charge | None = None
    evidence: Evidence = Evidence()
    local_disk: Mebibytes | None = None
    gres: Mapping[str, int | None] = EMPTY
    """Generic resources other than GPUs, in Slurm's own count, where a size is in bytes."""
    host: str | None = None
    """For an entry of `other_gpus`: the node type whose nodes these are."""
    gres_beside: tuple[str, ...] = ()
    """Slurm's names for the other kinds of GPU in the same nodes."""
    gpus_of_all_kinds: int | None = None
    """On a node with several kinds of GPU: all of them together."""
    topology_facts: TopologyFacts = TopologyFacts()

    @property
    def topology(self) -> Topology | None:
        """Where its CPUs and devices lie; None unless its cores and their threads are known."""
        if not self.cores or not self.threads:
            return None
        return derive(
            self.topology_facts,
            cores=self.cores,
            threads=self.threads,
            sockets=self.sockets,
            numa_domains=self.numa_domains,
            reserved_cores=self.reserved_core_ids,
            nearest_gpus=self.gpus.nearest if self.gpus else (),
        )

    @property
    def scheduler_sockets(self) -> int | None:
        """How many sockets the scheduler believes that it has."""
        counts = {"socket": self.sockets, "numa": self.numa_domains, "l3": self.topology_facts.l3_domains}
        return counts[self.topology_facts.scheduler_socket]

    @property
    def scheduler_gpus(self) -> tuple[int, ...]:
        """Its GPUs in the order in which the scheduler gives them out."""
        return self.topology_facts.scheduler_gpus or tuple(range(self.gpus_per_node or 0))

    @property
    def usable_cores(self) -> int | None:
        return self.cores - self.reserved_cores if self.cores else None

    @property
    def usable_cpus(self) -> int | None:
        if not self.cpus or not self.cores:
            return self.cpus
        return self.cpus - self.reserved_cores * self.cpus // self.cores

    @property
    def gpus_per_node(self) -> int | None:
        """0 without GPUs; None where the number, or the whole node, is unknown."""
        return self.gpus.per_node if self.gpus else 0 if self.name else None


class Limits(NamedTuple):
    """A queue's own limits, one of its alternative shapes, or the caps on a user or group."""

    name: str = ""
    node_types: tuple[str, ...] = ()
    queues: tuple[str, ...] = ()
    min_nodes: int | None = None
    max_nodes: int | None = None
    node_counts: tuple[int, ...] = ()
    min_time: Seconds | None = None
    max_time: Seconds | None = None
    max_node_hours: float | None = None
    min_gpus: int | None = None
    max_gpus: int | None = None
    gpu_counts: tuple[int, ...] = ()
    max_gpus_per_node: int | None = None
    min_cores: int | None = None
    max_cores: int | None = None
    max_cores_per_node: int | None = None
    min_memory_per_node: Mebibytes | None = None
    max_memory_per_node: Mebibytes | None = None
    max_memory: Mebibytes | None = None
    max_cpus: int | None = None
    """In the scheduler's own CPUs."""
    evidence: Evidence = Evidence()
    mode: JobMode | None = None
    accounts: tuple[str, ...] = ()
    max_core_hours: float | None = None
    max_gpu_hours: float | None = None
    max_gib_hours: float | None = None
    max_billing: float | None = None
    max_array_size: int | None = None
    max_array_index: int | None = None
    caps: tuple["Limits", ...] = ()
    holder: Literal["user", "group"] | None = None
    """Of a cap. The file's `gpus` is `max_gpus` here, and so on."""
    max_submitted: int | None = None
    max_running: int | None = None
    max_queued: int | None = None
    max_eligible: int | None = None


class Share(NamedTuple):
    """The fixed part of a node that a queue gives every job."""

    cpus: int
    gpus: int = 0
    memory: Mebibytes | None = None


class Queue(NamedTuple):
    """A queue, partition or QOS. A cluster has the same form, and so have the site's own limits, which have no name."""

    name: str
    summary: str = ""
    aliases: tuple[str, ...] = ()
    node_types: tuple[str, ...] = ()
    queues: tuple[str, ...] = ()
    qos: tuple[str, ...] = ()
    default_qos: str | None = None
    exclusive: bool | None = None
    limits: Limits = Limits()
    shapes: tuple[Limits, ...] = ()
    routes_to: tuple[str, ...] = ()
    direct: bool = True
    mode: JobMode | None = None
    access: str | None = None
    automatic: bool = True
    preemptable: bool = False
    closed: bool = False
    hidden: bool = False
    default_time: Seconds | None = None
    default_memory_per_cpu: Mebibytes | None = None
    max_memory_per_cpu: Mebibytes | None = None
    defaults: OptionValues = EMPTY
    per_user: Settings = EMPTY
    user_limits: Limits = Limits()
    """Those of `per_user` that a single job can exceed."""
    says: str | None = None
    charge: Charge | None = None
    evidence: Evidence = Evidence()
    default_queue: str | None = None
    installed: int | None = None
    """The file's `nodes`, where that is one number."""
    installed_by_type: Mapping[str, int] = EMPTY
    lifts: tuple[LimitName, ...] = ()
    accounts: tuple[str, ...] = ()
    share: Share | None = None
    shared_with_one_gpu: bool = False
    """Whether a job of a single GPU shares its node, though others get whole nodes."""
    family: str | None = None
    """The pattern that it is listed under, such as `pi_*`. `name` is the pattern too, until a job names a member."""
    on_login_nodes: bool = False

    @property
    def key(self) -> str:
        """The name by which the site's file refers to it."""
        return self.family or self.name

    @property
    def listed(self) -> bool:
        """Whether its name may be offered to users."""
        return not self.hidden and not self.family

    @property
    def open_to_all(self) -> bool:
        """Whether any job may be sent there without naming it."""
        restricted = self.access or self.preemptable or self.closed
        return self.listed and self.direct and self.automatic and not restricted


class SchedulerSetup(NamedTuple):
    kind: str = ""
    version: Version | None = None
    behaves_like: Version | None = None
    queues_are: Literal["partition", "qos"] = "partition"
    defaults: OptionValues = EMPTY
    settings: Settings = EMPTY
    also_provides: tuple[str, ...] = ()
    gpus_unasked: bool | None = None
    gpus_fenced: bool | None = None
    body_runs_on: Literal["compute", "launch"] = "compute"
    header: Literal["ranks", "nodes", "whole-nodes", "totals"] = "ranks"
    gpu_option: Literal["gpus-per-node", "gres", "typed-gres", "gpus", "none"] = "gpus-per-node"
    submit: str | None = None
    shebang: str = "#!/bin/bash"
    evidence: Evidence = Evidence()
    picks_queue: bool = False
    flavour: str | None = None
    also_accepts: tuple[str, ...] = ()
    account_option: str | None = None
    starts_in_submit_folder: bool = False


class OptionPolicy(NamedTuple):
    name: str
    use: Literal["required", "advised", "forbidden", "discouraged", "ignored"] | None = None
    severity: Severity | None = None
    when: Condition = EMPTY
    instead: tuple[str, ...] = ()
    value: OptionValue | None = None
    values: tuple[str, ...] = ()
    separator: str | None = None
    why: str = ""
    fix: str = ""
    says: str | None = None
    may_stop: bool = False
    evidence: Evidence = Evidence()


class LauncherSetup(NamedTuple):
    name: str
    dialect: str = ""
    use: Literal["supported", "discouraged", "unsupported"] = "supported"
    why: str = ""
    options: tuple[str, ...] = ()
    gpu_options: tuple[str, ...] = ()
    own_options: tuple[str, ...] = ()
    defaults: OptionValues = EMPTY
    cpus_per_rank: Literal["threads", "cores"] = "threads"
    inherits_cpus: bool | None = None
    cpu_order: Literal["block", "cyclic"] | None = None
    default_binding: Literal["auto", "thread", "core"] | None = None
    thread_binding: Settings = EMPTY
    gpu_binding: GpuBinding | None = None
    wrapper: str | None = None
    evidence: Evidence = Evidence()
    rank_for_each: Mapping[str, Literal["node", "socket", "gpu", "core", "thread"]] = EMPTY


class Wrapper(NamedTuple):
    name: str
    summary: str = ""
    order: tuple[int, ...] = ()
    wraps: bool = False
    command: str | None = None
    evidence: Evidence = Evidence()


class Stack(NamedTuple):
    name: str
    summary: str = ""
    node_types: tuple[str, ...] = ()
    default: bool = False
    setup: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()
    environment: Settings = EMPTY
    activate: tuple[str, ...] = ()
    directives: OptionValues = EMPTY
    launch_options: tuple[str, ...] = ()
    shows_tiles: bool = False
    gpu_binding: GpuBinding | None = None
    evidence: Evidence = Evidence()


class FileSystem(NamedTuple):
    name: str
    summary: str = ""
    paths: tuple[str, ...] = ()
    compute: Literal["read-write", "read-only", "absent"] | None = None
    retired: bool = False
    locks: bool | None = None
    instead: str | None = None
    quota: str | None = None
    evidence: Evidence = Evidence()


class RuleEdit(TypedDict, total=False):
    directive: Mapping[str, str | float | bool]
    remove: bool
    replace: str
    line: str
    launch_option: str
    wrapper: str


class SiteRule(NamedTuple):
    name: str
    severity: Severity = "warning"
    when: Condition = EMPTY
    at: str | None = None
    message: str = ""
    why: str = ""
    says: str | None = None
    fix: str = ""
    edit: RuleEdit = cast(RuleEdit, EMPTY)
    safe: bool = False
    bad: str | None = None
    good: str | None = None
    may_stop: bool = False
    evidence: Evidence = Evidence()


class Modules(NamedTuple):
    default: tuple[str, ...] = ()
    available: tuple[str, ...] = ()
    evidence: Evidence = Evidence()


class Network(NamedTuple):
    fabric: str | None = None
    interfaces: tuple[str, ...] = ()
    internet: Literal["direct", "proxy", "none"] | None = None
    proxy: str | None = None
    proxy_setup: tuple[str, ...] = ()
    nccl_plugin: str | None = None
    nccl_setup: tuple[str, ...] = ()
    evidence: Evidence = Evidence()


class Containers(NamedTuple):
    runtimes: tuple[ContainerRuntime, ...] = ()
    setup: tuple[str, ...] = ()
    evidence: Evidence = Evidence()


class Layer(NamedTuple):
    """One of the files that a site was merged from."""

    path: str
    data: Mapping[str, Json]


class Site(NamedTuple):
    """With no site at all, `id` is empty and only `scheduler.kind` is known."""

    id: str = ""
    name: str = ""
    centre: str = ""
    summary: str = ""
    aliases: tuple[str, ...] = ()
    status: Literal["in-service", "retired", "partial"] = "in-service"
    base: bool = False
    opened: str | None = None
    closed: str | None = None
    docs: str | None = None
    report_to: str | None = None
    scheduler: SchedulerSetup = SchedulerSetup()
    node_types: Mapping[str, NodeType] = EMPTY
    default_node_type: str | None = None
    queues: Mapping[str, Queue] = EMPTY
    default_queue: tuple[str, ...] = ()
    qos: Mapping[str, Queue] = EMPTY
    default_qos: str | None = None
    complete: tuple[
        Literal[
            "queues",
            "qos",
            "node_types",
            "modules",
            "licenses",
            "parallel_environments",
            "resources",
            "options",
            "features",
        ],
        ...,
    ] = ()
    options: Mapping[str, OptionPolicy] = EMPTY
    launchers: Mapping[str, LauncherSetup] = EMPTY
    wrappers: Mapping[str, Wrapper] = EMPTY
    modules: Modules = Modules()
    stacks: Mapping[str, Stack] = EMPTY
    recipes: Mapping[str, "Recipe"] = EMPTY
    filesystems: Mapping[str, FileSystem] = EMPTY
    charge: Charge | None = None
    rules: Mapping[str, SiteRule] = EMPTY
    silence: tuple[str, ...] = ()
    example: str | None = None
    quirks: Mapping[str, "Quirk"] = EMPTY
    messages: Mapping[str, "Message"] = EMPTY
    measurements: Mapping[str, "Measurement"] = EMPTY
    differs_on_purpose: tuple[str, ...] = ()
    sources: Mapping[str, Source] = EMPTY
    evidence: Evidence = Evidence()
    on: str = ""
    """The day whose facts these are."""
    data: Mapping[str, Json] = EMPTY
    """The merged file for that day, as plain values."""
    layers: tuple[Layer, ...] = ()
    """The files that it was merged from, bases first."""
    trusted: bool = True
    """False if one of its files came with a project: named by the project's settings or by a script's comment."""
    country: str | None = None
    limits: Queue | None = None
    clusters: Mapping[str, Queue] = EMPTY
    default_cluster: str | None = None
    licenses: Mapping[str, "License"] = EMPTY
    network: Network = Network()
    containers: Containers = Containers()
    parallel_environments: Mapping[str, "ParallelEnvironment"] = EMPTY
    resources: Mapping[str, "Resource"] = EMPTY

    @property
    def title(self) -> str:
        return self.name or self.id or "this cluster"

    def to_dict(self) -> JsonObject:
        """Return the site as one file would hold it on its day, which `load_site` takes back."""
        return plain(self.data)

    def __repr__(self) -> str:
        return f"<Site {self.id} on {self.on}>"

"""What Grid Engine gives a job on an idle cluster, and why it may never start."""

import math
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from hpcsite.dialects.options import spell_option, unchecked_at, value_fix, value_of
from hpcsite.dialects.schedulers.gridengine import sources
from hpcsite.dialects.schedulers.gridengine.request import SlotRequest, is_on
from hpcsite.dialects.schedulers.gridengine.tables import resource_named, resources_for
from hpcsite.dialects.schedulers.gridengine.values import MEBIBYTE, quantity
from hpcsite.model.finding import Finding, Fix, Source, Unchecked, proven
from hpcsite.model.job import Job, Option
from hpcsite.model.layout import Allocation, NodeGroup, Target
from hpcsite.model.rules import JOB_CANNOT_START, NODE_TOO_SMALL
from hpcsite.model.site import NodeType, Site
from hpcsite.model.site_extras import ParallelEnvironment, Resource
from hpcsite.model.units import ceil_div, listing, plural, size, whole_number
from hpcsite.placement import distribute

_WAITS = "The job waits for ever, even on an idle cluster; with -w e, qsub refuses it."
_OF_ALL_MEMORY = ("mem_free", "mem_total")
"""Load values that cannot pass a host's memory."""


class Demand(NamedTuple):
    """An amount of one resource that the job needs on a host."""

    resource: Resource
    option: Option | None
    """None where the amount is the site's default."""
    amount: float
    capacity: float | None

    def on_host(self, slots: int) -> float:
        return self.amount * slots if self.resource.per == "slot" else self.amount

    @property
    def most_slots(self) -> float:
        """The most slots that it leaves the job on one host."""
        if self.capacity is None:
            return math.inf
        if self.resource.per == "slot":
            return self.capacity // self.amount
        return math.inf if self.amount <= self.capacity else 0

    def shown(self, amount: float) -> str:
        if self.resource.type == "memory" or self.resource.means in ("memory", "local_disk"):
            return size(int(amount // MEBIBYTE))
        return f"{amount:g}"


def capacity_of(resource: Resource, node: NodeType) -> float | None:
    """Return how much of a resource a host has, in bytes or units."""
    if resource.name in node.resources:
        return quantity(node.resources[resource.name])
    if resource.name in _OF_ALL_MEMORY and not resource.means:
        return node.memory and node.memory * MEBIBYTE
    if resource.means == "gpus":
        return node.gpus_per_node
    mebibytes = {"memory": node.usable_memory or node.memory, "local_disk": node.local_disk}.get(resource.means or "")
    return mebibytes and mebibytes * MEBIBYTE


def demands(job: Job, target: Target, site: Site) -> list[Demand]:
    """Return what the job needs of the site's counted resources, by its own options or by default."""
    found, defaults = [], dict(target.defaults)
    for name in dict.fromkeys((*site.resources, *_OF_ALL_MEMORY)):
        resource, option = resource_named(name, site), job.options.get(name)
        amount = quantity(option.value if option else defaults.get(name))
        if resource and resource.type not in ("string", "boolean") and amount and 0 < amount < math.inf:
            found.append(Demand(resource, option, amount, capacity_of(resource, target.node)))
    return found


def selects(job: Job, node: NodeType, site: Site) -> bool:
    """Return whether a node answers to the job's hosts, strings and context variables."""
    # A host that does not exist has a finding of its own.
    if hosts_left(job, node) == 0 and not any(each.severity == "error" for each in job.findings):
        return False
    for name, stated in node.resources.items():
        value = job.options[name].value if name in job.options and name != "hostname" else None
        if not value:
            continue
        answers, resource = [each.strip() for each in stated.split(",")], resource_named(name, site)
        if name.startswith("ac.") and not any(fnmatchcase(value, each) for each in answers):
            return False
        if resource and resource.type == "boolean" and quantity(value) not in (None, quantity(stated)):
            return False
        if resource and resource.type == "string" and not any(_matches(each, value) for each in answers):
            return False
    return True


def _matches(name: str, expression: str) -> bool:
    """Return whether a name meets an expression of patterns. One with brackets is taken to be met."""
    if "(" in expression:
        return True

    def meets(term: str) -> bool:
        return fnmatchcase(name.lower(), term.lstrip("!").lower()) != term.startswith("!")

    return any(all(map(meets, alternative.split("&"))) for alternative in expression.split("|"))


def hosts_left(job: Job, node: NodeType) -> int | None:
    """Return how many of such nodes the job's `hostname` and `-q queue@host` leave it; None if they do not tell."""
    wanted = value_of(job.options, "hostname")
    queues = value_of(job.options, "q") or ""
    in_queues = [entry.partition("@")[2] or "*" for entry in queues.split(",")]
    if "hostname" not in node.resources or "@@" in queues or not (wanted or "@" in queues):
        return None
    hosts = [name.strip() for name in node.resources["hostname"].split(",")]
    hosts = [host for host in hosts if any(_matches(host, _without_domain(each)) for each in in_queues)]
    return sum(_matches(host, _without_domain(wanted or "*")) for host in hosts)


def _without_domain(expression: str) -> str:
    return re.sub(r"\.[\w.-]*", "", expression)


def allocate(job: Job, slots: SlotRequest, target: Target, site: Site) -> Allocation:
    """Return the allocation under the first parallel environment that can hold the job, or else under the first."""
    environments = slots.environments or [ParallelEnvironment("")]
    tried = [_allocate(job, slots, each, target, site) for each in environments]
    return next((each for each in tried if not each.findings), tried[0])


def _allocate(job: Job, slots: SlotRequest, environment: ParallelEnvironment, target: Target, site: Site) -> Allocation:
    node, needs = target.node, demands(job, target, site)
    by_thread = any(is_on(job.options.get(each.name)) for each in resources_for("threads", site))
    host_slots = whole_number(node.resources.get("slots")) or (node.usable_cpus if by_thread else node.usable_cores)
    most = min([host_slots or math.inf, *(each.most_slots for each in needs)])
    on_one_host = environment.allocation == "pe_slots" or slots.exact == 1
    least = slots.least if on_one_host else environment.slots_per_host or 1
    hosts = hosts_left(job, node)
    findings = [*_environment_faults(slots, environment, target), *_too_small(least, host_slots, needs, slots, node)]
    if not findings and hosts and hosts * most < slots.least and len(site.node_types) == 1:
        message = f"the job asks for {slots.least} slots, and its {plural(hosts, 'host')} can give it {hosts * most:g}"
        findings.append(_never_starts(message, slots.option, [Fix("name more hosts, or none")], node.evidence.sources))

    count, nodes, per_host = slots.exact, None, None
    if on_one_host:
        nodes, per_host = 1, count
    elif count and environment.slots_per_host:
        nodes, per_host = ceil_div(count, environment.slots_per_host), environment.slots_per_host
    elif count and host_slots and most and (environment.allocation or count > most):
        nodes, per_host = ceil_div(count, int(most)), min(count, int(most))
    # Such a job has at least this many hosts, but is dealt to more if they are there.
    spread_is_open = not on_one_host and not environment.slots_per_host and environment.allocation != "fill_up"
    if not count and not on_one_host and host_slots and most and target.installed and len(site.node_types) == 1:
        findings += _too_few_in_all(slots, int(most) * target.installed, node)
    if spread_is_open and nodes and nodes <= (target.installed or nodes):
        nodes = per_host = None

    exclusive = job.exclusive or bool(target.exclusive)
    cores = per_host and (ceil_div(per_host, node.threads or 1) if by_thread else per_host)
    gpus_per_node, gpus = _gpus(job, needs, per_host, nodes, count, site)
    if exclusive and site.scheduler.gpus_unasked:
        gpus_per_node = node.gpus_per_node
        gpus = gpus_per_node and nodes and gpus_per_node * nodes
    own_cores = node.usable_cores if exclusive else cores
    group = NodeGroup(nodes, node, own_cores, per_host if by_thread else own_cores, gpus_per_node)
    group = group._replace(ranks=1 if on_one_host else per_host)
    runs = distribute.fill(((nodes, per_host),), count) if nodes and per_host and count else ()
    return Allocation(
        target,
        group.with_slots(runs),
        exclusive=exclusive,
        requested_cpus_per_node=per_host,
        memory_per_node=_memory(job, needs, per_host),
        gpus=gpus,
        ranks=1 if on_one_host else count,
        slots=count,
        cores=None if exclusive or by_thread else count or (slots.least if slots.ranges else None),
        findings=tuple(findings),
        unchecked=tuple(_unknown_environment(slots, site)),
    )


def _unknown_environment(slots: SlotRequest, site: Site) -> Iterator[Unchecked]:
    if slots.option and slots.ranges and site.id and not slots.environments and not site.parallel_environments:
        reason = f"{spell_option(slots.option)}: whether the site has it, and how it spreads the slots"
        yield unchecked_at(slots.option.span, reason)


def _memory(job: Job, needs: list[Demand], per_host: int | None) -> int | None:
    counted = [each for each in needs if each.resource.means == "memory"]
    counted = [each for each in counted if each.option] or ([] if "memory_per_node" in job.given else counted)
    if counted and (per_host or counted[0].resource.per != "slot"):
        return round(counted[0].on_host(per_host or 1) / MEBIBYTE) or None
    # With no site, only h_vmem is known to be multiplied by the slots.
    if job.memory_per_node:
        return job.memory_per_node
    is_sure = per_host == 1 or ("h_vmem" in job.options and job.given.get("memory_per_node") is job.options["h_vmem"])
    return job.memory_per_cpu * per_host if job.memory_per_cpu and per_host and is_sure else None


def _gpus(
    job: Job, needs: list[Demand], per_host: int | None, nodes: int | None, count: int | None, site: Site
) -> tuple[int | None, int | None]:
    """Return the GPUs on the fullest host, and in the whole job."""
    need = next((each for each in needs if each.resource.means == "gpus"), None)
    if need is None:
        is_known = site.resources and not job.wants_gpus and not job.incomplete
        return (0, 0) if is_known else (job.gpus_per_node, job.gpus)
    if need.resource.per == "slot":
        return per_host and math.ceil(need.on_host(per_host)), count and math.ceil(need.on_host(count))
    each = math.ceil(need.amount)
    if need.resource.per == "job":
        return each if nodes == 1 else None, each
    return each, nodes and each * nodes


def _never_starts(message: str, option: Option | None, fixes: list[Fix], cited: tuple[Source, ...]) -> Finding:
    span = option.span if option else None
    return NODE_TOO_SMALL.finding(
        message, span, why=_WAITS, fixes=fixes, sources=cited or sources.QSUB, severity=proven(cited)
    )


def _too_small(
    least: int, has: int | None, needs: list[Demand], slots: SlotRequest, node: NodeType
) -> Iterator[Finding]:
    """Yield why a host cannot hold the `least` slots that the job needs on it."""
    if has and least > has:
        message = f"the job asks for {least} slots on one host, and a node of type {node.name} has {has}"
        fixes = [value_fix(slots.option, has)] if slots.option and least == slots.least else []
        yield _never_starts(message, slots.option, fixes, node.evidence.of("cores"))
        return
    for need in (each for each in needs if each.most_slots < least):
        capacity, name, means = need.capacity or 0, need.resource.name, need.resource.means or ""
        amount, fits = need.shown(need.on_host(least)), capacity
        message = f"the job asks for {name}={amount} on one host"
        if need.resource.per == "slot" and least > 1:
            fits = capacity / least
            message = f"{name}={need.shown(need.amount)} counts for each slot, so {least} slots need {amount}"
        fixes = [value_fix(need.option, need.shown(int(fits)))] if need.option and fits >= 1 else []
        if slots.option and need.most_slots and least == slots.least:
            fixes.append(value_fix(slots.option, int(need.most_slots)))
        cited = node.evidence.of(means if means in ("memory", "gpus", "local_disk") else "resources")
        message += f", and a node of type {node.name} has {need.shown(capacity) if capacity else 'none'}"
        yield _never_starts(message, need.option or slots.option, fixes, cited)


def _too_few_in_all(slots: SlotRequest, total: int, node: NodeType) -> Iterator[Finding]:
    if slots.ranges and slots.least > total:
        message = f"the job asks for at least {slots.least} slots, and all the hosts together can give it {total}"
        fixes = [value_fix(slots.option, total)] if slots.option else []
        yield _never_starts(message, slots.option, fixes, node.evidence.sources)


def _environment_faults(slots: SlotRequest, environment: ParallelEnvironment, target: Target) -> Iterator[Finding]:
    option, queue, name = slots.option, target.queue, environment.name
    if option is None or not slots.ranges:
        return
    each, least = environment.slots_per_host or 1, environment.min_slots or 1
    allowed = [ceil_div(max(one.start, least), each) * each for one in slots.ranges]
    allowed = [count for count, one in zip(allowed, slots.ranges, strict=True) if count in one]
    count: int | None
    if queue and environment.queues and queue.key not in environment.queues:
        offering = listing(environment.queues)
        message, count = f"the {queue.name} queue does not offer {name}, which is in {offering}", None
    elif not allowed and slots.least < least:
        message, count = f"{name} takes jobs of at least {least} slots", least
    elif not allowed:
        message, count = f"{name} hands out slots in multiples of {each}", ceil_div(slots.least, each) * each
    elif environment.max_slots and min(allowed) > environment.max_slots:
        message, count = f"{name} takes jobs of at most {environment.max_slots} slots", environment.max_slots
    else:
        return
    cited = environment.evidence.sources
    yield JOB_CANNOT_START.finding(
        message,
        option.span,
        why="The job is refused, or waits for ever.",
        fixes=[value_fix(option, count)] if count else [],
        sources=cited or sources.QSUB,
        severity=proven(cited),
    )

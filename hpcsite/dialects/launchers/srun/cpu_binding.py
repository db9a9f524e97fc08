"""srun's CPU binding: the controller picks the step's cores, and task/affinity deals them to the ranks."""

import re
from itertools import cycle, islice

from hpcsite.dialects.launchers.srun.fit import StepOnNode
from hpcsite.dialects.launchers.srun.step import SrunStep
from hpcsite.dialects.schedulers.slurm.clashes import NO_LIMIT
from hpcsite.model.cpusets import MAX_CPU, CpuSet, format_list, parse_mask
from hpcsite.model.finding import Finding
from hpcsite.model.rules import BINDING_NAMES_UNUSABLE_CPUS
from hpcsite.model.site import LauncherSetup
from hpcsite.model.step_plan import CpuBinding, Dealt, Listed, RankShare
from hpcsite.model.topology import Level, Topology
from hpcsite.model.units import ceil_div, whole_number
from hpcsite.placement import bind

_CPU_LIST = r"(map|mask)_?cpu[:=]((?:0x|[0-9a-f*,])*?)(?:,(?:q|v|quiet|verbose))?$"
_NOT_MODELLED = ("ntasks-per-socket", "sockets-per-node", "cores-per-socket", "extra-node-info", "thread-spec")


def list_entries(text: str, count: int) -> list[str]:
    """Return the entry of a list such as `0*2,0x3` for each of `count` ranks. Slurm starts again when it runs out."""
    entries: list[str] = []
    for entry in filter(None, text.split(",")):
        value, _, repeats = entry.partition("*")
        entries += [value] * min(whole_number(repeats) or 1, count)
        if len(entries) >= count:
            break
    return list(islice(cycle(entries), count))


def list_number(entry: str) -> int | None:
    """Return the value of an entry that is decimal, or hexadecimal after `0x`."""
    return int(entry, 16) if re.fullmatch(r"0x[0-9a-f]{1,16}", entry) else whole_number(entry)


def listed_masks(step: SrunStep, count: int | None = None) -> tuple[CpuSet, ...]:
    """Return the masks that `map_cpu` or `mask_cpu` gives `count` ranks, or else all that it names."""
    option = step.parsed.options.get("cpu-bind")
    value = (option.value or "").lower() if option else ""
    listed = re.search(_CPU_LIST, value) if "cpu" in value else None
    if not listed:
        return ()
    entries = list_entries(listed[2], count) if count else re.findall(r"(?:^|,)([^,*]+)", listed[2])
    masks = {entry: parse_mask(entry) if listed[1] == "mask" else _one_cpu(entry) for entry in set(entries)}
    return tuple(masks[entry] or frozenset() for entry in entries) if all(masks.values()) else ()


def _one_cpu(entry: str) -> CpuSet | None:
    cpu = list_number(entry)
    return None if cpu is None or cpu > MAX_CPU else frozenset((cpu,))


def is_bound(step: SrunStep) -> bool:
    """Return whether each rank is held to its share of CPUs."""
    kind = step.parsed.get("cpu-bind")
    if kind in ("cores", "threads"):
        return True
    return not kind and not step.parsed.unknown("cpu-bind") and bool(step.cpus_per_task or step.own_threads)


def unusable_cpus(step: SrunStep) -> tuple[Finding, ...]:
    """Refuse a list that names CPUs which no job can have. With --core-spec, Slurm does not look."""
    parsed, job, node = step.parsed, step.allocated.request.parsed, step.allocated.target.node
    if not node.topology or "core-spec" in job or "thread-spec" in job or not parsed.release.refuses_foreign_cpus:
        return ()
    named = frozenset().union(*listed_masks(step))
    if reserved := named & node.topology.reserved:
        fault, field = f"{format_list(reserved)}, which the system keeps for itself", "reserved_core_ids"
    elif named - node.topology.cpus:
        fault, field = f"{max(named)}, but a node has only {len(node.topology.cpus)} CPUs", "cores"
    else:
        return ()
    why = 'The step stops with "CPU binding outside of job step allocation".'
    message = f"--cpu-bind names CPU {fault}"
    return (parsed.fault(BINDING_NAMES_UNUSABLE_CPUS, message, "cpu-bind", why, facts=node.evidence.of(field)),)


def rank_share(use: StepOnNode, step: SrunStep) -> RankShare | None:
    """Return what the step books for each rank; None where a list says what each has."""
    parsed, on_node = step.parsed, step.allocated.on_node
    if parsed.get("cpu-bind") == "explicit":
        return None
    if parsed.unknown("cpus-per-task"):
        return RankShare()
    cpus = step.cpus_per_task or step.cpus_per_gpu * step.gpus_per_task or 1
    if step.sized_by_gpus and use.gpus:
        cpus = max(1, use.gpus * step.cpus_per_gpu // use.tasks)
    if cpus > 1 and not on_node.knows_cpus(step.threads, cores=False):
        return RankShare(cpus=cpus)
    return RankShare(ceil_div(cpus, on_node.threads_for(step.threads)), cpus)


def cpu_binding(use: StepOnNode, step: SrunStep, setup: LauncherSetup, *, alone: bool) -> CpuBinding:
    """Return how the ranks of a node are bound. Unless the step runs `alone`, others may hold the first cores."""
    node = step.allocated.target.node
    if masks := listed_masks(step, use.tasks):
        return Listed(masks)
    topology = node.topology
    within = "block" if step.plane else step.distribution.within or setup.cpu_order
    if not topology or not setup.cpu_order or not _is_modelled(step) or (step.exact and not alone):
        return "unknown"
    pool = _step_cores(use, step, topology)
    unit = pool and _unit(use, step, setup, topology, pool)
    if not pool or not unit or (within == "fcyclic" and step.cpus_per_task > 1):
        return "unknown"
    if unit == "node":
        return Dealt(unit="thread", widen="node", pool=pool)
    width, threads = step.cpus_per_task or 1, step.allocated.on_node.threads_for(step.own_threads)
    if unit == "core" and threads > 2 and width % threads:  # Slurm miscounts the threads that are left in the core
        return "unknown"
    return Dealt(
        width=ceil_div(width, threads) if unit == "core" else width,
        unit="core" if unit == "core" else "thread",
        over="node" if within == "block" else node.topology_facts.scheduler_socket,
        spills=True,
        threads=threads,
        widen=None if unit == "thread" else unit,
        pool=pool,
    )


def _is_modelled(step: SrunStep) -> bool:
    parsed, job = step.parsed, step.allocated.request.parsed
    if parsed.unknown("cpu-bind", "cpus-per-task", "hint", "threads-per-core") or step.overcommits or step.cpus_per_gpu:
        return False
    for each in (parsed, job):
        if each.get("hint") == "memory_bound" or any(name in each for name in _NOT_MODELLED):
            return False
    return parsed.get("ntasks-per-core") in (None, NO_LIMIT) and "ntasks-per-core" not in job


def _step_cores(use: StepOnNode, step: SrunStep, topology: Topology) -> CpuSet | None:
    """Return all the CPUs of the cores that the controller gives the step: first those beside its GPUs."""
    node, job_cores = step.allocated.target.node, step.allocated.on_node.cores
    usable = topology.cpus if job_cores == len(topology.cores) else topology.cpus - topology.reserved
    if not step.exact or use.cores == job_cores or use.tasks == len(topology.cores):
        return usable
    if use.gpus is None or (use.gpus and not topology.gpus) or not node.scheduler_sockets:
        return None
    level = node.topology_facts.scheduler_socket
    near = [topology.gpus[gpu] for gpu in node.scheduler_gpus[: use.gpus]]
    if any(bind.widen(topology, cpus, level) != cpus for cpus in near):  # Slurm expects a GPU to have whole sockets
        return None
    preferences = [usable.intersection(*near), usable & frozenset().union(*near), usable]
    run, left = divmod(use.cores, use.tasks)
    if left and step.parsed.release.rounds_up_cores_in_turn:
        run += 1
    run = {"block": 0, "fcyclic": 1}.get(step.distribution.within or "", run)
    chosen: CpuSet = frozenset()
    for cpus in preferences:
        missing = use.cores - len(topology.touched(chosen, "core"))
        chosen |= bind.choose_cores(topology, cpus - chosen, missing, level if run else "node", run or 1)
    return chosen


def _unit(use: StepOnNode, step: SrunStep, setup: LauncherSetup, topology: Topology, pool: CpuSet) -> Level | None:
    """Return what a rank's mask grows to: as the line says, or else as Slurm's automatic binding finds."""
    socket = step.allocated.target.node.topology_facts.scheduler_socket
    stated: dict[str, Level] = {"threads": "thread", "cores": "core", "sockets": socket, "none": "node"}
    if kind := step.parsed.get("cpu-bind"):
        return stated.get(kind)
    if step.parsed.get("hint") == "compute_bound":
        return None if step.allocated.request.threads else "core"
    if step.parsed.get("hint") or step.own_threads:
        return "thread"
    if setup.default_binding in ("thread", "core"):
        return setup.default_binding
    width = step.cpus_per_task or 1
    cpus, cores = use.tasks * width, len(topology.touched(pool, "core"))
    if setup.default_binding is None:
        # Ranks that fill whole cores, and all of the step's, get the same under every default.
        return "thread" if cpus == len(pool) and width % (len(pool) // cores) == 0 else None
    sockets = [domain for domain in topology.domains(socket) if not domain.isdisjoint(pool)]
    if cpus == len(sockets) and all(domain <= pool for domain in sockets):
        return socket
    if cpus == cores:
        return "core"
    return "thread" if cpus == len(pool) else "node"

"""Bind the ranks of one node to CPUs and GPUs. None is unknown."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from hpcsite.model.cpusets import CpuSet
from hpcsite.model.step_plan import Dealt, GpuBinding, GpusPerRank, ListedGpus, NearGpus
from hpcsite.model.topology import Level, Topology
from hpcsite.model.units import ceil_div

Core = tuple[int, ...]
Gpus = tuple[int, ...] | None


def cores_in(topology: Topology, cpus: CpuSet, threads: int | None = None) -> list[Core]:
    """Return the cores under some CPUs, in order, each cut down to those CPUs and to its first `threads`."""
    under = [core[:threads] for core in topology.cores if not cpus.isdisjoint(core[:threads])]
    return [tuple(filter(cpus.__contains__, core)) for core in under]


@lru_cache(maxsize=64)  # each step of a job is dealt the same cores
def _cores_by_domain(topology: Topology, cpus: CpuSet, threads: int | None, level: Level) -> Sequence[list[Core]]:
    """Group `cores_in` by their domain, leaving out domains that have none of them."""
    groups: dict[tuple[int, ...], list[Core]] = {}
    for core in cores_in(topology, cpus, threads):
        groups.setdefault(topology.touched(core[:1], level), []).append(core)
    return list(groups.values())


def choose_cores(topology: Topology, cpus: CpuSet, count: int, over: Level = "node", run: int = 1) -> CpuSet:
    """Return the CPUs of `count` cores, taking `run` from each domain of a level in turn; by default the first ones."""
    free = deque(map(deque, _cores_by_domain(topology, cpus, None, over)))
    chosen: list[Core] = []
    while free and len(chosen) < count:
        chosen.append(free[0].popleft())
        if not free[0]:
            free.popleft()
        elif len(chosen) % run == 0:
            free.rotate(-1)
    return frozenset(chain.from_iterable(chosen))


def widen(topology: Topology, mask: CpuSet, level: Level) -> CpuSet:
    """Return all the CPUs of the domains that a mask touches."""
    domains = topology.cores if level == "core" else topology.domains(level)
    return frozenset(cpu for number in topology.touched(mask, level) for cpu in domains[number])


def deal(policy: Dealt, ranks: int, topology: Topology, job_cpus: CpuSet) -> list[CpuSet] | None:
    """Return each rank's mask; None if the CPUs run out, or the node's domains are not known."""
    if not topology.domains(policy.over) or (policy.widen and not topology.domains(policy.widen)):
        return None
    pool = job_cpus if policy.pool is None else policy.pool
    free = [deque(_units(domain, policy)) for domain in _cores_by_domain(topology, pool, policy.threads, policy.over)]
    if policy.width * ranks > sum(map(len, free)):
        return None
    masks = []
    domain = 0
    for rank in range(1, ranks + 1):
        taken: list[int] = []
        for _ in range(policy.width):
            while policy.spills and not free[domain]:
                domain = (domain + 1) % len(free)
            if not free[domain]:
                return None
            taken += free[domain].popleft()
        mask = frozenset(taken)
        masks.append(widen(topology, mask, policy.widen) & pool if policy.widen else mask)
        if rank % policy.run == 0:
            domain = (domain + 1) % len(free)
    return masks


def _units(cores: list[Core], policy: Dealt) -> list[Core]:
    if policy.unit == "core":
        return cores
    threads: list[Core] = [(cpu,) for core in cores for cpu in core]
    return sorted(threads) if policy.unit == "cpu" else threads


def bind_gpus(
    binding: GpuBinding, masks: Sequence[CpuSet | None], gpu_count: int | None, topology: Topology | None
) -> list[Gpus]:
    """Return the GPUs of the ranks that have these masks."""
    ranks = len(masks)
    if isinstance(binding, ListedGpus):
        return [*binding.entries[:ranks], *[None] * (ranks - len(binding.entries))]
    if isinstance(binding, GpusPerRank):
        starts = (rank // binding.ranks * binding.each for rank in range(ranks))
        return [tuple(range(start, start + binding.each)) for start in starts]
    if binding == "all" and gpu_count is not None:
        return [tuple(range(gpu_count))] * ranks
    if isinstance(binding, NearGpus):
        known = [mask for mask in masks if mask]
        if topology and topology.numbered and max(binding.held) < len(topology.gpus) and len(known) == ranks:
            return _near_gpus(binding, known, topology)
        return bind_gpus(binding.otherwise, masks, gpu_count, topology)
    return [None] * ranks


def _near_gpus(binding: NearGpus, masks: list[CpuSet], topology: Topology) -> list[Gpus]:
    free_slots = dict.fromkeys(binding.held, binding.ranks)
    seen: list[Gpus] = []
    for rank, mask in enumerate(masks):
        near = [gpu for gpu in binding.held if not topology.gpus[gpu].isdisjoint(mask)]
        if binding.take == "free":
            free = [gpu for gpu in dict.fromkeys((*near, *binding.held)) if free_slots[gpu] > 0]
            near = free[: binding.each] or [binding.held[rank % len(binding.held)]]
            free_slots.update((gpu, free_slots[gpu] - 1) for gpu in near)
        elif binding.take == "in-turn" and near:
            near = [near[rank // binding.ranks % len(near)]]
        seen.append(tuple(sorted(near)) or binding.held[:1])
    return seen


def beside_gpus(topology: Topology, gpus: Sequence[Gpus], cores: int) -> list[CpuSet] | None:
    """Return masks that give each rank up to `cores` cores of its own near its GPUs, by their first threads."""
    if not topology.gpus or not all(gpus) or any(max(seen or ()) >= len(topology.gpus) for seen in gpus):
        return None
    near = [frozenset().union(*(topology.gpus[gpu] for gpu in seen or ())) - topology.reserved for seen in gpus]
    free = {cpus: cores_in(topology, cpus, threads=1) for cpus in set(near)}
    width = min(cores, *(len(each) // near.count(cpus) for cpus, each in free.items()))
    taken: set[int] = set()
    masks = []
    for cpus in near:
        masks.append(frozenset([core[0] for core in free[cpus] if core[0] not in taken][:width]))
        taken |= masks[-1]
    return masks if all(masks) else None


def spread(topology: Topology, ranks: int, cores: int, over: Level = "socket") -> list[CpuSet] | None:
    """Return masks that give each rank `cores` cores in one domain, evenly over the domains and not reserved."""
    domains = len(topology.domains(over))
    if not domains:
        return None
    policy = Dealt(cores, over=over, run=ceil_div(ranks, domains), threads=1)
    return deal(policy, ranks, topology, topology.cpus - topology.reserved)

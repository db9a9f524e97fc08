"""Judge the CPUs on which a step's ranks were placed, whatever launched them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from hpcsite import dialects
from hpcsite.dialects.options import spell_option, value_fix
from hpcsite.model.cpusets import CpuSet, format_list
from hpcsite.model.finding import Finding, Fix, Severity, Span, proven
from hpcsite.model.layout import NodeGroup, Rank
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.rules import (
    BINDING_NAMES_UNUSABLE_CPUS,
    RANK_FAR_FROM_GPU,
    RANK_SPANS_NUMA_DOMAINS,
    RANKS_SHARE_CORES,
)
from hpcsite.model.step_plan import Listed
from hpcsite.model.units import listing, plural
from hpcsite.placement import bind
from hpcsite.rules import editing
from hpcsite.rules.step_facts import downgrade_if_conditional

_LONGEST_FIX = 32
"""With more ranks on a node, a list of their CPUs is too long to read."""


class _Node:
    """One run of a step's layout."""

    def __init__(
        self,
        step: Step,
        group: NodeGroup,
        ranks: tuple[Rank, ...],
        listed: tuple[CpuSet, ...],
        pinned: bool,
        masks: list[CpuSet],
    ) -> None:
        self.step = step
        self.group = group
        self.ranks = ranks
        self.listed = listed
        """The entries for these ranks in the line's own list of CPUs, if it has one."""
        self.pinned = pinned
        """A wrapper such as taskset chose their CPUs."""
        self.masks = masks
        """Each rank's CPUs; none unless all are known."""

    @property
    def severity(self) -> Severity:
        """A warning where the script spells the binding out, and else a note."""
        return "warning" if self.listed or self.pinned else "note"

    @property
    def span(self) -> Span | None:
        option = self.step.launch.options.get(self.step.placement.plan.cpu_option or "")
        return (option and option.span) or self.step.launch.command.words[0].span


def check_placed(resolved: Resolved) -> Iterator[Finding]:
    for step in resolved.steps:
        if found := list(check_step(step, sure_of_node=resolved.sure_of_node)):
            yield from downgrade_if_conditional(found, step)


def check_step(step: Step, *, sure_of_node: bool = True) -> Iterator[Finding]:
    """Yield at most one finding of each rule, and none that the launcher has made already."""
    reported = {finding.rule for finding in step.placement.findings}
    for node in _nodes(step):
        sharing = _too_wide(node) or _crowded(node) or _short_list(node) or _overlapping(node)
        found = [_unusable(node) if sure_of_node else None, sharing]
        if not any(found) and not reported and not step.program.light:
            found.append(_far_from_gpu(node) or _across_domains(node))
        for finding in found:
            if finding and finding.rule not in reported:
                reported.add(finding.rule)
                yield finding


def _nodes(step: Step) -> Iterator[_Node]:
    placement = step.placement
    if step.setup is None or step.layout is None or placement.layout is None:
        return
    bindings = (part.cpus for part in placement.plan.nodes if placement.plan.cpu_option)
    listed = next((each.masks for each in bindings if isinstance(each, Listed)), ())
    for run, launched, group in zip(step.layout, placement.layout, placement.groups, strict=True):
        ids, own = [rank.cpu_ids or () for rank in run.ranks], listed[: len(run.ranks)]
        pinned = run is not launched and ids != [rank.cpu_ids or () for rank in launched.ranks]
        masks = list(map(frozenset, ids)) if all(ids) else [] if pinned else list(own)
        yield _Node(step, group, run.ranks, own, pinned, masks)


def _unusable(node: _Node) -> Finding | None:
    kind, topology = node.group.node, node.group.node.topology
    if not topology:
        return None
    named = frozenset().union(*set(node.listed))
    missing = named - topology.cpus
    barred = missing | (named & node.group.barred_cpus)
    if not barred:
        return None
    if missing:
        fact = f"a node of type {kind.name} has CPUs 0 to {len(topology.cpus) - 1}"
    else:
        fact = f"cores {listing(kind.reserved_core_ids)} are reserved for the system"
    sources = kind.evidence.of("cores" if missing else "reserved_core_ids")
    stranded = next((rank for rank, mask in enumerate(node.listed) if mask <= barred), None)
    why = "A rank cannot run there, so some ranks get fewer CPUs than the list says, or the binding fails."
    return BINDING_NAMES_UNUSABLE_CPUS.finding(
        f"the binding names CPU{'s' if len(barred) > 1 else ''} {format_list(barred)}, but {fact}",
        node.span,
        why=why if stranded is None else f"Rank {stranded} of each node is left with no CPU that it may run on.",
        fixes=_rebind(node, len(topology.touched(node.listed[0], "core")) or len(node.listed[0])),
        sources=sources,
        severity="warning" if stranded is None or node.step.placement.plan.checks_cpu_list else proven(sources),
    )


def _too_wide(node: _Node) -> Finding | None:
    """Find ranks whose CPUs, as the line counts them, add up to more than the job has on a node."""
    step, group, ranks = node.step, node.group, len(node.ranks)
    plan, info = step.placement.plan, dialects.launcher_info(step.setup)
    width, cpus = plan.cpus_per_rank or 1, group.cpus
    if cpus and group.cores and plan.threads_per_core:
        cpus = min(cpus, group.cores * plan.threads_per_core)
    if not cpus or width == 1 or ranks == 1 or ranks * width <= cpus or plan.oversubscribes:
        return None
    most = cpus // ranks
    if info.cpu_unit == "thread" and (group.cores or 0) >= ranks:  # any more would reach other ranks' cores
        most = (group.cores or 0) // ranks
    option = step.launch.options.get(info.cpus_option.name) if info.cpus_option else None
    fixes = [value_fix(option, most)] if option else list(editing.rank_cpus_fix(step, most))
    return RANKS_SHARE_CORES.finding(
        f"{ranks} ranks on a node x {width} CPUs is {ranks * width}, but the job has {cpus} there",
        (option and option.span) or node.span,
        why="There are too few CPUs for each rank to have its own, so ranks take turns or the launch is refused.",
        fixes=(*(fixes if most else ()), Fix("put fewer ranks on each node")),
        sources=group.node.evidence.of("cores"),
    )


def _crowded(node: _Node) -> Finding | None:
    step, cpus = node.step, node.group.cpus
    if not cpus or len(node.ranks) <= cpus or step.placement.plan.oversubscribes:
        return None
    count = step.launch.options.get("ppn") or step.launch.options.get("np")
    return RANKS_SHARE_CORES.finding(
        f"{len(node.ranks)} ranks land on a node where the job has {plural(cpus, 'CPU')}",
        count.span if count else node.span,
        why="They take turns on the CPUs, and every exchange waits for the slowest.",
        fixes=(Fix(f"ask the scheduler for {step.placement.ranks} tasks, or start at most {cpus} on a node"),),
        sources=node.group.node.evidence.of("cores"),
    )


def _short_list(node: _Node) -> Finding | None:
    if not 0 < len(node.listed) < len(node.ranks):
        return None
    return RANKS_SHARE_CORES.finding(
        f"the binding lists CPUs for {plural(len(node.listed), 'rank')}, but a node holds {len(node.ranks)}",
        node.span,
        why="Each rank takes one entry. The other ranks have no CPUs of their own.",
        fixes=_rebind(node, node.group.cores or 1),
        severity="warning" if len(node.listed) > 1 else "note",
    )


def _overlapping(node: _Node) -> Finding | None:
    """Find ranks that share CPUs. They may well share a mask that has a CPU for each of them."""
    if node.step.placement.plan.oversubscribes or node.step.program.light:
        return None
    sharing = Counter(node.masks)
    seen: set[int] = set()
    for mask, ranks in sharing.items():
        if ranks > len(mask):
            message = f"{ranks} ranks on a node are all bound to CPU{'s' if len(mask) > 1 else ''} {format_list(mask)}"
            severity = node.severity
        elif common := mask & seen:
            message = f"rank {node.masks.index(mask)} of a node shares CPU {format_list(common)} with an earlier rank"
            severity = "note"
        else:
            seen |= mask
            continue
        why = "They take turns there, and every exchange waits for the slowest."
        fixes = _rebind(node, node.ranks[0].cores or 1)
        return RANKS_SHARE_CORES.finding(message, node.span, why=why, fixes=fixes, severity=severity)
    return None


def _far_from_gpu(node: _Node) -> Finding | None:
    topology, masks = node.group.node.topology, node.masks
    if not (topology and topology.numbered and node.group.is_whole and node.group.gpus == len(topology.gpus)):
        return None
    far = [
        number
        for number, (rank, mask) in enumerate(zip(node.ranks, masks, strict=False))
        if topology.is_far(mask, rank.gpus or ())
    ]
    views = [rank.gpus for rank in node.ranks]
    if not far or (len(masks) > 1 and len(set(views)) == 1) or not bind.beside_gpus(topology, views, 1):
        return None
    if node.severity == "note" and len({gpu for view in views for gpu in view or ()}) < len(topology.gpus):
        return None  # a step that leaves GPUs idle is not run for its speed
    gpu = (node.ranks[far[0]].gpus or (0,))[0]
    return RANK_FAR_FROM_GPU.finding(
        f"rank {far[0]} of a node is on CPUs {format_list(masks[far[0]])}, but its GPU {gpu} is beside "
        f"{format_list(topology.gpus[gpu])}"
        + (f"; {len(far)} ranks in all are far from their GPU" if len(far) > 1 else ""),
        node.span,
        why="Copies between host and GPU then cross to another NUMA domain, which is slower.",
        fixes=_rebind(node, len(topology.touched(masks[0], "core"))),
        sources=node.group.node.evidence.of("gpus"),
        severity=node.severity,
    )


def _across_domains(node: _Node) -> Finding | None:
    """Find a rank in two domains, where the node has several ranks and each could have its cores in one."""
    topology, masks = node.group.node.topology, node.masks
    if not (topology and topology.numbered and node.group.is_whole and len(masks) > 1):
        return None
    level = topology.memory_level
    across = next((number for number, mask in enumerate(masks) if len(topology.touched(mask, level)) > 1), None)
    if across is None:
        return None
    cores = len(topology.touched(masks[across], "core"))
    if not bind.spread(topology, len(masks), cores, level):
        return None
    return RANK_SPANS_NUMA_DOMAINS.finding(
        f"rank {across} of a node has CPUs {format_list(masks[across])}, which lie in different NUMA domains",
        node.span,
        why="Some of its threads reach their memory through another domain, which is slower.",
        fixes=_rebind(node, cores),
        sources=node.group.node.evidence.of("topology"),
        severity=node.severity,
    )


def _rebind(node: _Node, cores: int) -> list[Fix]:
    """Return the fix that gives each rank up to `cores` cores of its own, beside its GPU if it has one."""
    step, masks = node.step, _better_masks(node, cores)
    list_option = dialects.launcher_info(step.setup).cpu_list_option
    if list_option is None or not masks or node.pinned or len(node.ranks) > _LONGEST_FIX:
        where = f": {' '.join(map(format_list, masks))}" if 0 < len(masks) <= _LONGEST_FIX else ""
        return [Fix(f"bind each rank to cores of its own{where}")]
    option = list_option(masks)
    if given := step.launch.options.get(option.name):
        return [value_fix(given, option.value)]
    import shlex

    text = spell_option(option, shlex.quote(option.value or ""))
    return [Fix(text, editing.before_program(step, text))]


def _better_masks(node: _Node, cores: int) -> Sequence[CpuSet]:
    topology, ranks = node.group.node.topology, node.ranks
    if not topology or not node.group.is_whole:
        return ()
    cores = max(1, min(cores, (node.group.node.usable_cores or 0) // len(ranks)))
    masks = None
    if topology.numbered and len({rank.gpus for rank in ranks}) > 1:
        masks = bind.beside_gpus(topology, [rank.gpus for rank in ranks], cores)
    for level in (topology.memory_level, "node"):
        masks = masks or bind.spread(topology, len(ranks), cores, level)
    if masks and topology.numbered and (ranks[0].cpus or 0) > (ranks[0].cores or 0) > 0:
        return [bind.widen(topology, mask, "core") for mask in masks]
    return masks or ()

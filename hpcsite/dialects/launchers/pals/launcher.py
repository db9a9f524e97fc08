"""HPE's Parallel Application Launch Service as a `Launcher`: `mpiexec` and `aprun`."""

from collections.abc import Sequence

from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.dialects.launchers.mpi import launcher as other_mpi
from hpcsite.dialects.launchers.mpi.line import loaded_make
from hpcsite.dialects.launchers.pals import cpu_list_option
from hpcsite.dialects.launchers.pals.binding import bind_cpus, bind_gpus, bound_depth, second_threads_note
from hpcsite.dialects.launchers.pals.line import PalsLine, read
from hpcsite.dialects.launchers.pals.tables import launcher_table
from hpcsite.dialects.launchers.planned import Planned, not_placed
from hpcsite.dialects.options import OptionTable, spell_option, value_fix, whole_number_of
from hpcsite.model.cpusets import CpuSet
from hpcsite.model.edits import insert_after
from hpcsite.model.finding import Finding, Fix, has_error
from hpcsite.model.job import Job, Launch
from hpcsite.model.layout import Allocation
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.rules import RANKS_PER_NODE_NOT_GIVEN, RANKS_SHARE_CORES, STEP_DOES_NOT_FIT, STEPS_SHARE_NODES
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.step_plan import Dealt, Listed, NodePlan, StepPlan
from hpcsite.model.units import ceil_div, plural
from hpcsite.placement import bind, distribute
from hpcsite.placement.distribute import Runs

_LONGEST_LIST = 24
"""With more ranks on a node, a list is too long to read."""


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[None]:
    if _calls_other_mpi(command):
        return other_mpi.plan(command, job, allocation, setup, site)
    line = read(command, setup)
    return Planned(line.launch, _plan(line, job, allocation, setup, site))


def _calls_other_mpi(command: Command) -> bool:
    """Return whether Open MPI or Intel MPI is loaded, which bring their own launchers. PALS starts every MPICH."""
    return loaded_make(command) in ("openmpi", "intel")


def _plan(line: PalsLine, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> StepPlan:
    launch, options = line.launch, line.launch.options
    ranks = _ranks(line, allocation, setup)
    ppn = whole_number_of(options, "ppn")
    if ranks is None or launch.incomplete or has_error(launch.findings):
        return StepPlan(ranks)
    if any("ppn" in each for each in line.later):
        return not_placed(launch, ranks, "programs with ranks a node of their own are not placed")
    if ppn and allocation.nodes and ranks > ppn * allocation.nodes:
        return StepPlan(ranks, findings=(_cannot_place(line, job, ranks, ppn, allocation.nodes),))
    by_node_file = "ppn" not in options and not _has_own_hosts(launch)
    dealt: Runs = ()
    if ppn:
        dealt = distribute.fill(((ceil_div(ranks, ppn), ppn),), ranks)
    elif allocation.nodes == 1:
        dealt = ((1, ranks),)
    elif by_node_file and setup.name != "aprun" and site.scheduler.kind == "pbs" and allocation.nodes:
        node_file = tuple((group.nodes or 0, group.ranks or 0) for group in allocation.groups)
        dealt = distribute.wrap(node_file, ranks) if distribute.total(node_file) else ()
    findings = _no_ranks_per_node(launch, job, ranks, allocation, site) if by_node_file else []
    planned = _with_binding(line, dealt, allocation)
    return planned._replace(ranks=ranks, findings=(*findings, *planned.findings))


def check_concurrent(steps: Sequence[Planned[None]], allocation: Allocation, site: Site) -> list[Finding]:
    """Find steps that meet. PALS keeps no account: each starts on the first node, on the CPUs that it names."""
    launch, last = steps[-1].launch, steps[-1].plan
    earlier = [step.plan for step in steps[:-1] if _starts_on_first_node(step)]
    if not earlier or not _starts_on_first_node(steps[-1]):
        return []
    sources = launcher_table("mpiexec").sources
    if any(_listed_cpus(each.nodes) & _listed_cpus(last.nodes) for each in earlier):
        message = "this step is bound to CPUs that a step still running is bound to"
        why = "mpiexec does not look for free CPUs, so the two take turns on them."
        fix = Fix("give each step a --cpu-bind list, or a --hostfile, of its own")
        return [
            RANKS_SHARE_CORES.finding(message, launch.options["cpu-bind"].span, why=why, fixes=(fix,), sources=sources)
        ]
    widest = max(each.nodes_used for each in (*earlier, last))
    if len(earlier) > 1 or 2 * widest > (allocation.nodes or 0) or not launch.command.background:
        return []
    message = f"steps that run side by side all start on the first {plural(widest, 'node')} of {allocation.nodes}"
    why = "mpiexec does not look for free nodes, so the steps compete there while the other nodes idle."
    fix = Fix(f"split $PBS_NODEFILE into files of {plural(widest, 'node')}, and give each step one with --hostfile")
    return [STEPS_SHARE_NODES.finding(message, launch.command.span, why=why, fixes=(fix,), sources=sources)]


def _starts_on_first_node(step: Planned[None]) -> bool:
    return bool(step.plan.nodes) and not _has_own_hosts(step.launch) and not _calls_other_mpi(step.launch.command)


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    aprun = setup.name == "aprun"
    arguments = [
        WrittenOption((setup.name,)),
        WrittenOption(("-n", str(shape.ranks)), "ranks in all"),
        WrittenOption(("-N" if aprun else "--ppn", str(shape.ranks_per_node)), "ranks on each node"),
    ]
    conventional = site_arguments(shape, setup)
    depth = shape.cpus_per_rank or shape.cores_per_rank
    node = shape.target.node
    # Counting from the first free core would crowd one socket, or split a rank between two.
    by_list = node.reserved_core_ids and shape.target.exclusive and shape.ranks_per_node <= _LONGEST_LIST and not aprun
    own_binding = not any("cpu-bind" in word for each in conventional for word in each.words)
    masks = bind.spread(node.topology, shape.ranks_per_node, depth) if depth and by_list and node.topology else None
    if shape.cpu_lists and own_binding and not aprun:
        reason = "each rank beside its GPU" if shape.gpus_per_node else "each rank within one NUMA domain"
        arguments.append(WrittenOption(("--cpu-bind", cpu_list_option(shape.cpu_lists).value or ""), reason))
    elif masks and own_binding and shape.ranks_per_node % (node.sockets or 1) == 0:
        cpus = cpu_list_option(masks).value or ""
        arguments.append(WrittenOption(("--cpu-bind", cpus), "even over sockets, clear of reserved cores"))
    elif depth:
        arguments.append(WrittenOption(("-d" if aprun else "--depth", str(depth)), "cores for each rank"))
        if own_binding:
            arguments.append(WrittenOption(("--cc" if aprun else "--cpu-bind", "depth"), "hold each rank to its cores"))
    return arguments + conventional


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return launcher_table("aprun" if setup.name == "aprun" else "mpiexec")


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    return [setup.name, "-n", str(nodes), "-N" if setup.name == "aprun" else "--ppn", "1"]


def _has_own_hosts(launch: Launch) -> bool:
    """Return whether the step may run on other nodes than the first of $PBS_NODEFILE."""
    whole = any(word.shown.endswith(("$PBS_NODEFILE", "${PBS_NODEFILE}")) for word in launch.command.words)
    listed = "hosts" in launch.options or ("hostfile" in launch.options and not whole)
    return listed or "PBS_NODEFILE" in launch.command.variables


def _ranks(line: PalsLine, allocation: Allocation, setup: LauncherSetup) -> int | None:
    launch = line.launch
    programs = (launch.options, *line.later)
    if "soft" in launch.options or "configfile" in launch.options:
        return None
    if len(programs) > 1 or "np" in launch.options:
        counts = [whole_number_of(options, "np") or 0 for options in programs]
        return sum(counts) if all(counts) else None
    if launch.incomplete or launch.command.opaque or _has_own_hosts(launch) or setup.name == "aprun":
        return None
    # Told nothing, it starts a rank for each line of the node file.
    agrees = "ppn" not in launch.options or whole_number_of(launch.options, "ppn") == allocation.ranks_per_node
    return allocation.ranks if agrees else None


def _with_binding(line: PalsLine, dealt: Runs, allocation: Allocation) -> StepPlan:
    options = line.launch.options
    cpu_options = {} if any("depth" in each or "cpu-bind" in each for each in line.later) else options
    nodes, notes = [], []
    for count, ranks, group in distribute.on_groups(dealt, allocation):
        cpus, share = bind_cpus(cpu_options, group)
        gpus = bind_gpus(options.get("gpu-bind"), distribute.fullest(dealt), group.gpus)
        nodes.append(NodePlan(count, ranks, cpus, gpus, share))
        notes.append(second_threads_note(cpu_options, ranks, group))
    return StepPlan(
        nodes=tuple(nodes),
        cpus_bound=any(isinstance(part.cpus, Dealt | Listed) for part in nodes),
        cpus_per_rank=bound_depth(cpu_options),
        cpu_option="cpu-bind" if _listed_cpus(nodes) else None,
        findings=tuple(filter(None, notes))[:1],
    )


def _listed_cpus(nodes: Sequence[NodePlan]) -> CpuSet:
    """Return the CPUs that a list or mask gives to the ranks."""
    masks = (part.cpus.masks[: part.ranks] for part in nodes if isinstance(part.cpus, Listed))
    return frozenset(cpu for each in masks for mask in each for cpu in mask)


def _cannot_place(line: PalsLine, job: Job, ranks: int, ppn: int, nodes: int) -> Finding:
    count, per_node = line.launch.options["np"], line.launch.options["ppn"]
    fixes = [] if line.later else [value_fix(count, nodes * ppn)]
    if chunks := job.given.get("nodes"):
        fixes.append(value_fix(chunks, ceil_div(ranks, ppn)))
    fixes.append(value_fix(per_node, ceil_div(ranks, nodes)))
    return STEP_DOES_NOT_FIT.finding(
        f"{plural(ranks, 'rank')} do not fit: {plural(nodes, 'node')} x {spell_option(per_node)} = {nodes * ppn:,}",
        count.span,
        why='The launch stops with "Cannot place all ranks on node list".',
        fixes=fixes,
        sources=launcher_table("mpiexec").sources,
    )


def _no_ranks_per_node(launch: Launch, job: Job, ranks: int, allocation: Allocation, site: Site) -> list[Finding]:
    """Find a job that says nowhere how many ranks go on a node: a warning where the site wants that in `select`."""
    nodes, select = allocation.nodes, job.options.get("select")
    wanted = site.scheduler.header == "ranks"
    if not site.id or not select or "select.mpiprocs" in job.options or (nodes == 1 and not wanted):
        return []
    if not nodes or not allocation.ranks or ranks <= allocation.ranks or "np" not in launch.options:
        return []
    each, count = ceil_div(ranks, nodes), launch.options["np"]
    in_select = insert_after(select.value_span, f":mpiprocs={each}") if "+" not in (select.value or "") else ()
    on_line = insert_after(count.span, f" --ppn {each}") if count.spelling.startswith("-") else ()
    fixes = (
        Fix(f"{spell_option(select)}:mpiprocs={each}", in_select),
        Fix(f"{spell_option(count)} --ppn {each}", on_line),
    )
    return [
        RANKS_PER_NODE_NOT_GIVEN.finding(
            f"{plural(ranks, 'rank')} are launched, but with no mpiprocs PBS plans for {allocation.ranks}",
            count.span,
            why="$PBS_NODEFILE lists each node once and the line has no --ppn, so nothing says how many ranks belong on"
            " a node. Neighbouring ranks land on different nodes, or the launch fails.",
            fixes=fixes if wanted else fixes[1:],
            sources=launcher_table("mpiexec").sources[1:] if wanted else launcher_table("mpiexec").sources[:1],
            may_stop=True,
            severity="warning" if nodes > 1 and wanted else "note",
        )
    ]

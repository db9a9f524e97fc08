"""Find the launch lines among a script's commands, and place each in the allocation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hpcsite import dialects
from hpcsite.knowledge.frameworks import starter_called
from hpcsite.model.finding import Unchecked
from hpcsite.model.job import Job, Launch
from hpcsite.model.layout import MAX_RANKS_PER_NODE, Allocation, NodeRun, Placement, Rank
from hpcsite.model.resolved import LaunchedProgram, Resolved, Starter, Step
from hpcsite.model.script import Command, Script, Word
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import whole_number
from hpcsite.placement import place
from hpcsite.resolve.allocation import UNKNOWN_JOB
from hpcsite.resolve.devices import picked_layout
from hpcsite.resolve.pinning import pinned_layout
from hpcsite.resolve.programs import is_always_light, is_light, is_tool, known_base_name, read_program

if TYPE_CHECKING:
    from hpcsite.dialects.launchers.planned import Planned


_NO_LAUNCH = ("--help", "--version", "--usage", "-V")
_MAX_ALONGSIDE = 256
MAX_STEPS = 1000


def steps(script: Script, resolved: Resolved, start: int) -> tuple[Step, ...]:
    """Return the placed steps of a script, whose first command has the position `start`."""
    found: dict[int, Step] = {}
    planned: dict[int, Planned[object]] = {}
    for position, command in enumerate(script.commands, start):
        if len(found) == MAX_STEPS:
            return _with_rest_unchecked(tuple(found.values()), script.commands[position - start :], resolved.site)
        if is_always_light(name := command.name) and not dialects.launcher_setup(name, resolved.site):
            continue
        if called := launcher_of(command, resolved.site):
            setup, line = called
            planned[position] = _plan(line, setup, resolved)
            running = [planned[each] for each in _running(line, setup, found)]
            found[position] = _launched(position, planned[position], running, setup, script, resolved)
        elif step := _started_alone(position, command, script, resolved):
            found[position] = step
    return tuple(found.values())


def _with_rest_unchecked(placed: tuple[Step, ...], rest: Sequence[Command], site: Site) -> tuple[Step, ...]:
    """Return the steps, of which the last tells of the launches that follow and are not placed."""
    first = next((command for command in rest if launcher_of(command, site) or _may_call_starter(command)), None)
    if first is None:
        return placed
    entry = Unchecked(first.span and first.span.line, f"the launches from here on; the first {MAX_STEPS:,} are checked")
    *others, last = placed
    return (*others, last._replace(placement=last.placement._replace(unchecked=(*last.placement.unchecked, entry))))


def launcher_of(command: Command, site: Site) -> tuple[LauncherSetup, Command] | None:
    """The launcher that a command calls, perhaps under a profiler or debugger, and the command from there on."""
    behind_tool = is_tool(command.words)
    for position, word in enumerate(command.words if behind_tool else command.words[:1]):
        setup = dialects.launcher_setup(known_base_name(word) or "", site)
        words = command.words[position:]
        if setup is None or (len(words) == 2 and words[1].text in _NO_LAUNCH):
            continue
        subcommands = dialects.launcher_info(setup).subcommands
        if not subcommands or any(each.text in subcommands for each in words[1:2]):
            return setup, command._replace(words=words)
    return None


def _plan(command: Command, setup: LauncherSetup, resolved: Resolved) -> Planned[object]:
    job, allocation = _job_seen_by(setup, resolved)
    return dialects.launcher(setup).plan(command, job, allocation, setup, resolved.site)


def _job_seen_by(setup: LauncherSetup, resolved: Resolved) -> tuple[Job, Allocation]:
    if dialects.launcher_info(setup).scheduler not in (None, resolved.site.scheduler.kind):
        return UNKNOWN_JOB, Allocation()
    if resolved.job.component is not None and not dialects.launcher_info(setup).by_component:
        return UNKNOWN_JOB, Allocation()  # it may reach the nodes of any component
    return resolved.job, resolved.allocation


def _running(command: Command, setup: LauncherSetup, earlier: dict[int, Step]) -> list[int]:
    """Return the positions of the same launcher's background steps that are still running."""
    alongside = command.alongside if len(command.alongside) <= _MAX_ALONGSIDE else ()
    return [each for each in alongside if each in earlier and earlier[each].setup == setup]


def _launched(
    position: int,
    planned: Planned[object],
    running: list[Planned[object]],
    setup: LauncherSetup,
    script: Script,
    resolved: Resolved,
) -> Step:
    dialect, site = dialects.launcher(setup), resolved.site
    allocation = _job_seen_by(setup, resolved)[1]
    topologies = {rival.allocation.target.node.topology for rival in resolved.rivals}
    placement = place(planned.plan, allocation, sure_of_node=resolved.sure_of_node and len(topologies) < 2)
    if running:
        clashes = dialect.check_concurrent([*running, planned], resolved.allocation, site)
        placement = placement._replace(findings=(*placement.findings, *clashes))
    program = read_program(planned.launch.program, site, script.written)
    local_rank = _local_rank_variable(setup, program)
    layout = picked_layout(placement, program, local_rank)
    layout = layout and pinned_layout(layout, placement.groups, planned.launch.program, program, local_rank)
    if layout and any(_is_wrapped(words, script, site) for words in planned.launch.programs):
        layout = tuple(
            NodeRun(run.nodes, tuple(rank._replace(gpus=None, cpu_ids=None) for rank in run.ranks)) for run in layout
        )
    return Step(position, setup.name, setup, planned.launch, placement, program, layout)


def _is_wrapped(words: tuple[Word, ...], script: Script, site: Site) -> bool:
    """Return whether something before the program may change its ranks' CPUs or GPUs."""
    program = read_program(words, site, script.written)
    return program.picks_gpu or program.word not in words[:1]


def _local_rank_variable(setup: LauncherSetup, program: LaunchedProgram) -> str | None:
    """Return the launcher's variable for a rank's number on its node; of several, the one that a wrapper reads."""
    info = dialects.launcher_info(setup)
    read = (name for name in info.variables.names.get("local_rank", ()) if name in (program.shell_text or ""))
    return next(read, info.local_rank_variable)


def _started_alone(position: int, command: Command, script: Script, resolved: Resolved) -> Step | None:
    """Return the step of a starter that no launcher spreads."""
    site = resolved.site
    if is_light(command.words) or not _may_call_starter(command):
        return None
    program = read_program(command.words, site, script.written)
    if program.starter is None:
        return None
    placement = _started(program.starter, resolved)
    launch = Launch(command, program=command.words)
    return Step(position, program.starter.name, None, launch, placement, program, placement.layout)


def _may_call_starter(command: Command) -> bool:
    return any(map(starter_called, [word.base_name for word in command.words]))


def processes_per_node(starter: Starter, gpus: int | None) -> int | None:
    """What a starter starts on one node, where it sees that many GPUs."""
    option = starter.options.get("per_node")
    if option:
        return gpus if option.value in ("gpu", "auto") else whole_number(option.value)
    total, nodes = (starter.options.get(name) for name in ("total", "nodes"))
    count, machines = total and whole_number(total.value), whole_number(nodes.value) if nodes else None
    return count // machines if count and machines and count % machines == 0 else None


def _started(starter: Starter, resolved: Resolved) -> Placement:
    """Place a starter that no launcher spreads. It runs on the first node, unless it reaches the others itself."""
    allocation = resolved.allocation
    gpus = allocation.gpus_per_node
    per_node = processes_per_node(starter, gpus)
    if starter.spans_nodes and allocation.nodes != 1:
        total, nodes = (_count(starter, name) for name in ("total", "nodes"))
        return Placement(total or (per_node and nodes and per_node * nodes), gpus_per_node=gpus)
    per_node = per_node or (_count(starter, "total") if allocation.nodes == 1 else None)
    if not per_node or per_node > MAX_RANKS_PER_NODE:
        return Placement(per_node, gpus_per_node=gpus)
    rank = Rank(gpus=None if gpus is None else tuple(range(min(gpus, MAX_RANKS_PER_NODE))))
    return Placement(per_node, (NodeRun(1, (rank,) * per_node),), gpus, groups=allocation.groups[:1])


def _count(starter: Starter, name: str) -> int | None:
    return whole_number(starter.options[name].value) if name in starter.options else None

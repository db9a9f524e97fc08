"""What several rules ask about a step or a command."""

from collections.abc import Iterable
from itertools import compress

from hpcsite import dialects
from hpcsite.model.finding import Finding
from hpcsite.model.job import Option
from hpcsite.model.layout import NodeGroup, Rank
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Command
from hpcsite.model.units import listing, whole_number
from hpcsite.resolve.programs import is_light, is_tool

_EXPLICIT_MASKS = ("mask", "map", "list", "none")
_CPU_BINDERS = ("numactl", "taskset")
_MAX_NAMED = 3


def work_steps(resolved: Resolved) -> list[Step]:
    """The steps that are neither set-up nor monitoring."""
    return [step for step in resolved.steps if not step.program.light]


def is_work(command: Command) -> bool:
    """Return whether a command may be the job's work: it neither prepares the shell nor is over at once."""
    prepares_shell = command.words[0].text in ("source", ".", "trap", "conda", "mamba") and not is_tool(command.words)
    return not command.captured and not prepares_shell and not is_light(command.words)


def program_names(runs: Iterable[ProgramRun]) -> str:
    """Return the first few names of these programs, as a message lists them."""
    names = list(dict.fromkeys(run.name for run in runs))
    return listing(names if len(names) <= _MAX_NAMED else [*names[:_MAX_NAMED], "others"])


def gpu_views(resolved: Resolved) -> list[Resolved]:
    """Return the job as each kind of its GPU nodes sees it, since the fullest node may be another; or else itself."""
    allocation = resolved.allocation
    if len(allocation.groups) < 2:
        return [resolved]
    kinds = {(group.node.name, group.gpus): group for group in allocation.groups}
    with_gpus = [group for group in kinds.values() if group.gpus]
    if len(kinds) < 2 or not with_gpus:
        return [resolved]
    return [
        resolved._replace(
            allocation=allocation._replace(target=allocation.target._replace(node=group.node), groups=(group,)),
            steps=tuple(_on_nodes_like(group, step) for step in resolved.steps),
        )
        for group in with_gpus
    ]


def _on_nodes_like(group: NodeGroup, step: Step) -> Step:
    placement = step.placement
    if not placement.layout or not step.layout:
        return step
    alike = [(each.node.name, each.gpus) == (group.node.name, group.gpus) for each in placement.groups]
    narrowed = placement._replace(
        layout=tuple(compress(placement.layout, alike)) or None,
        groups=tuple(compress(placement.groups, alike)),
        gpus_per_node=placement.gpus_per_node and min(placement.gpus_per_node, group.gpus or 0),
    )
    return step._replace(placement=narrowed, layout=tuple(compress(step.layout, alike)) or None)


def visible_gpus(step: Step) -> int | None:
    """Return how many GPUs the launcher shows the rank that sees fewest."""
    return _fewest_gpus(step.placement.fullest)


def program_gpus(step: Step) -> int | None:
    """Return the GPUs that the program sees in the rank that sees fewest; None behind a wrapper that we cannot read."""
    if step.layout is step.placement.layout or [rank.gpus for rank in step.fullest] == [
        rank.gpus for rank in step.placement.fullest
    ]:
        return None if step.program.picks_gpu else visible_gpus(step)
    return _fewest_gpus(step.fullest)


def _fewest_gpus(ranks: Iterable[Rank]) -> int | None:
    views = {rank.gpus for rank in ranks}
    return None if None in views else min((len(view or ()) for view in views), default=None)


def gpu_binding_option(resolved: Resolved, step: Step) -> Option | None:
    """Return the option, of the launch line or else of the job, that binds ranks to GPUs."""
    on_line = [step.launch.options.get(name) for name in dialects.launcher_info(step.setup).gpu_binding_options]
    of_job = [resolved.job.options.get(name) for name in dialects.scheduler_info(resolved.site).gpu_binding_options]
    return next(filter(None, on_line + of_job), None)


def chooses_threads(step: Step) -> bool:
    """Whether the launch line says how many of a core's hardware threads to use."""
    info = dialects.launcher_info(step.setup)
    return info.hint_option in step.launch.options or info.threads_per_core_option in step.launch.options


def exported_text(step: Step, name: str) -> str | None:
    """Return the value that the script exports to a step's program, if it is known."""
    variable = step.variable(name)
    return variable.value.text if variable and variable.exported and variable.value else None


def binds_by_hand(step: Step) -> bool:
    """Return whether the line chooses its ranks' CPUs itself, by a list or a wrapper, or unbinds them."""
    binding = step.launch.options.get(dialects.launcher_info(step.setup).cpu_bind_option or "")
    by_mask = binding is not None and (binding.value is None or any(kind in binding.value for kind in _EXPLICIT_MASKS))
    in_wrapper = any(name in (step.program.shell_text or "") for name in _CPU_BINDERS)
    return by_mask or in_wrapper or any(word.shown.endswith(_CPU_BINDERS) for word in step.launch.program)


def openmp_threads(step: Step) -> int | None:
    """Return the OMP_NUM_THREADS that the script sets for a step."""
    variable = step.variable("OMP_NUM_THREADS")
    return whole_number(variable.value.text) if variable and variable.value else None


def downgrade_if_conditional(found: Iterable[Finding], step: Step) -> list[Finding]:
    """Make errors warnings if the launch rests on a default such as ${N:-4}, or on a branch that may be skipped."""
    command = step.launch.command
    options = command.words[: len(command.words) - len(step.launch.program)]
    if any(word.assumed for word in options):
        doubt = "That is, unless a sourced file or the job's environment sets another value."
    elif not (command.reached or command.loop):
        doubt = "That is, if the script reaches this line."
    else:
        return list(found)
    return [
        each._replace(severity="warning", why=f"{each.why} {doubt}") if each.severity == "error" else each
        for each in found
    ]

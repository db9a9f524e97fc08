"""A rank's variable that the batch shell expands, before any rank has started."""

import re
from collections.abc import Iterator

from hpcsite.dialects.variables import rank_variables
from hpcsite.knowledge import programs as known
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.rules import RANK_EXPANDED_EARLY


def check(resolved: Resolved) -> Iterator[Finding]:
    for step in resolved.steps:
        yield from _on_launch_line(resolved, step)
        yield from _device_chosen_early(resolved, step)


def _device_chosen_early(resolved: Resolved, step: Step) -> Iterator[Finding]:
    """Find `export CUDA_VISIBLE_DEVICES=$SLURM_LOCALID` above the launch line."""
    if step.setup is None or len(step.placement.fullest) < 2 or step.placement.gpus_isolated or step.program.picks_gpu:
        return
    for variable in known.visibility_variables():
        setting = step.launch.command.variables.get(variable)
        line = resolved.lines[setting.span.line - 1] if setting and setting.span and resolved.lines else ""
        if setting and (name := next((name for name in rank_variables() if name in line.partition(" #")[0]), None)):
            yield RANK_EXPANDED_EARLY.finding(
                f"{variable} is set from ${name} once, before {step.launcher} starts any rank",
                setting.span,
                why="No rank gets a GPU of its own from it, so unless the program picks one they all use the first.",
                fixes=(Fix(f"set it in each rank: {step.launcher} bash -c 'export {variable}=${name}; exec ./app'"),),
            )


def _gives_only_node_rank(resolved: Resolved, step: Step, variable: str) -> bool:
    """Return whether a variable is only a starter's node rank, which the rules on training judge by its backend."""
    option = step.program.starter.options.get("node_rank") if step.program.starter else None
    span = step.launch.command.span
    if option is None or span is None:
        return False
    line = " ".join(resolved.lines[span.line - 1 : span.end_line])
    return variable not in re.sub(rf"{re.escape(option.spelling)}[= ]+\S+", "", line)


def _on_launch_line(resolved: Resolved, step: Step) -> Iterator[Finding]:
    command = step.launch.command
    name = next((name for name in rank_variables() if name in command.reads), None)
    if name is None or step.setup is None or (step.placement.ranks or 2) == 1 or name in command.variables:
        return
    if _gives_only_node_rank(resolved, step, name):
        return
    word = next((each for each in step.launch.program if name in each.shown and each.text is None), None)
    yield RANK_EXPANDED_EARLY.finding(
        f"the script's own shell expands ${name} before {step.launcher} starts any rank",
        (word and word.span) or step.span,
        why="Every rank gets the same value, so they all claim to be the first, and the job"
        " hangs or they share one GPU.",
        fixes=(Fix(f"let each rank expand it: {step.launcher} bash -c '... ${name} ...', in single quotes"),),
    )

"""GPUs that a script names by number, on a node that it shares with other jobs."""

from collections.abc import Iterator

from hpcsite.knowledge import programs as known
from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import HARD_CODED_GPU
from hpcsite.model.script import Variable, Word
from hpcsite.model.site import Stack
from hpcsite.model.source_text import without_comments
from hpcsite.model.units import plural, whole_number
from hpcsite.rules import editing
from hpcsite.rules.step_facts import is_work

_ANOTHER_JOBS = "The program runs on whichever job's GPU has that number, and may leave its own idle."


def check_placed(resolved: Resolved) -> Iterator[Finding]:
    job, allocation = resolved.job, resolved.allocation
    allocated = allocation.gpus_per_node or job.gpus_per_node or (job.gpus if (job.nodes or 1) == 1 else None)
    if not job.wants_gpus or not allocated or job.exclusive or allocation.exclusive or job.incomplete:
        return
    if allocated == allocation.target.node.gpus_per_node:
        return
    for run in resolved.runs:
        if not is_work(run.command):
            continue
        settings = {name: run.command.variables.get(name) for name in known.visibility_variables()}
        for name, variable in settings.items():
            if variable and variable.exported and variable.value and variable.span:
                yield from _in_variable(resolved, name, variable, variable.value, allocated)
        devices = run.invocation.devices if run.invocation else None
        # A program counts among the devices that it sees, however the site hides the others.
        if devices and devices.ids and devices.origin.kind == "option" and max(devices.ids) >= allocated:
            own = ",".join(map(str, range(min(allocated, len(set(devices.ids))))))
            word = devices.origin.word
            yield HARD_CODED_GPU.finding(
                f"{devices.origin.name} names GPU {max(devices.ids)}, and the job has {_numbered(allocated)}",
                devices.origin.span,
                why="A program numbers the GPUs that the job was given from 0, and finds no such device.",
                fixes=(Fix(f"{devices.origin.name} {own}", replace(word.literal if word else None, own)),),
            )


def _numbered(count: int) -> str:
    return f"{plural(count, 'GPU')} on the node, counted from 0"


def _stack_that_sets(resolved: Resolved, name: str) -> Stack | None:
    """Return the site's default stack that fills `name` from another variable, since the scheduler does not set it."""
    node = resolved.allocation.target.node.name
    usual = (each for each in resolved.site.stacks.values() if each.default and node in (each.node_types or (node,)))
    return next((each for each in usual if each.environment.get(name, "").startswith("$")), None)


def _in_variable(resolved: Resolved, name: str, variable: Variable, value: Word, allocated: int) -> Iterator[Finding]:
    numbers = [whole_number(each.strip()) for each in (value.text or "").split(",")]
    if numbers[0] is None:
        return
    if stack := _stack_that_sets(resolved, name):
        own = stack.environment[name]
        # A script that reads that variable itself may only fall back on the number.
        if not any(own[1:] in line for line in without_comments(resolved.lines)):
            for_all = Fix(f"{name}={own}", replace(value.span, own))
            yield HARD_CODED_GPU.finding(
                f"{name}={value.text} names GPUs by number, and this job's own are those in {own}",
                variable.span,
                why=_ANOTHER_JOBS,
                fixes=(for_all if len(numbers) >= allocated else Fix(f"take the number from the list in {own}"),),
                sources=stack.evidence.sources,
            )
        return
    setup = resolved.site.scheduler
    if setup.gpus_fenced is False:
        message = f"{name}={value.text} replaces the scheduler's choice of GPUs, on a node that other jobs share"
        why = _ANOTHER_JOBS
    elif numbers[0] >= allocated:
        message = f"{name} names GPU {numbers[0]}, and the job has {_numbered(allocated)}"
        why = 'Where other jobs\' GPUs are hidden, the program stops with "no CUDA-capable device is detected".'
        why += "" if setup.gpus_fenced else " Elsewhere it may run on one of theirs."
    else:
        return
    yield HARD_CODED_GPU.finding(
        message,
        variable.span,
        why=why,
        fixes=(Fix(f"leave {name} as the scheduler sets it", editing.assignment_removal(resolved, name, variable)),),
        sources=setup.evidence.of("gpus_fenced") if setup.gpus_fenced is not None else (),
    )

"""Variables that look like a submit command's options, and have no such effect."""

import re
from collections.abc import Iterator

from hpcsite import dialects
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import SUBMIT_VARIABLE_IGNORED
from hpcsite.model.script import Command, Variable
from hpcsite.resolve.submit_calls import SubmitCall, submit_calls
from hpcsite.rules.step_facts import is_work

_MAX_CALLS = 10  # for each, the whole script is searched


def check(resolved: Resolved) -> Iterator[Finding]:
    calls = submit_calls(resolved.script, resolved.site)[:_MAX_CALLS]
    yield from {(each.span, each.message): each for call in calls for each in _unread(resolved, call)}.values()
    if resolved.header.lines and not calls and not resolved.job.incomplete:
        yield from _set_inside_job(resolved)


def _unused(resolved: Resolved, command: Command, name: str) -> Variable | None:
    """Return the variable as the command has it, if the script names it only to assign to it."""
    variable = command.variables.get(name)
    if variable is None or variable.value is None or variable.value.text == "":
        return None
    is_own = re.search(rf"\b{name}\b(?!=)", re.sub(rf"\bexport +{name}\b", "", resolved.text))
    return None if is_own else variable


def _unread(resolved: Resolved, call: SubmitCall) -> Iterator[Finding]:
    submit = call.info.submit
    for name, option in call.submitting.unread_variables.items():
        variable = _unused(resolved, call.command, name)
        if variable is None or not variable.exported or call.option(option) or call.hides_options:
            continue
        # Other scripts, and files that are sourced, often take their own settings from such names.
        others = (each for each in resolved.script.commands if each.name != submit and name in each.variables)
        if call.command.opaque or any(map(is_work, others)):
            continue
        fixes = [Fix(f"name it {real}") for real, its in call.info.submit_variables.items() if its == option]
        yield SUBMIT_VARIABLE_IGNORED.finding(
            f"{submit} does not read {name}",
            variable.span,
            why="The job gets what its script asks for, or else the default.",
            fixes=(*fixes, Fix(f"give {submit} the option --{option}")),
            sources=call.submitting.sources,
        )


def _set_inside_job(resolved: Resolved) -> Iterator[Finding]:
    """Yield notes, since a program of the job may submit others."""
    info, commands = dialects.scheduler_info(resolved.site), resolved.script.commands
    if info.submitting is None or not commands:
        return
    for name, option in {**info.submit_variables, **info.submitting.unread_variables}.items():
        variable = _unused(resolved, commands[-1], name)
        if variable and option not in resolved.job.options and name.startswith(info.submit_prefix or " "):
            yield SUBMIT_VARIABLE_IGNORED.finding(
                f"{name} is set inside the job, and does nothing for the job itself",
                variable.span,
                why=f"{info.submit} has read its options before the script starts.",
                fixes=(Fix(f"for this job, write a directive: {info.prefix} --{option}"),),
                sources=info.submitting.sources,
                severity="note",
            )

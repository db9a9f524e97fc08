"""Submit commands that are not given the script which they seem to be given."""

import re
from collections.abc import Iterator

from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import DIRECTIVE_IGNORED, INVALID_OPTION_VALUE
from hpcsite.resolve.submit_calls import SubmitCall, submit_calls

_MORE_VARIABLES = r",?[A-Za-z_]\w*=|,$|="


def check(resolved: Resolved) -> Iterator[Finding]:
    calls = {call.command.span: call for call in submit_calls(resolved.script, resolved.site)}
    for call in calls.values():
        yield from _blank_among_variables(call)
        yield from _script_as_input(call)


def _blank_among_variables(call: SubmitCall) -> Iterator[Finding]:
    """Find `qsub -v A=1, B=2 job.sh`."""
    option = call.option(call.submitting.variables_option)
    words, listed = call.command.words, option and call.word_of(option)
    after = words[words.index(listed) + 1 :] if listed else ()
    if option is None or len(after) < 2 or not re.match(_MORE_VARIABLES, after[0].shown):
        return
    stray = after[0]
    if stray.shown.endswith((".sh", *call.info.suffixes)):
        return  # a script's name, such as rate=0.1.sh
    submit = call.command.words[0].shown
    yield INVALID_OPTION_VALUE.finding(
        f"a blank ends the list of {option.spelling}, so {submit} takes {stray.shown} for the script",
        stray.span,
        why="It finds no such file, and submits nothing.",
        fixes=(Fix("write the list with commas and no blanks, as in A=1,B=2"),),
        sources=call.submitting.sources,
        severity="warning",
    )


def _script_as_input(call: SubmitCall) -> Iterator[Finding]:
    """Find `bsub -i job.sh`, with no command."""
    option = next(filter(None, map(call.option, call.submitting.input_options)), None)
    command = call.command
    if option is None or call.operands or command.stdin or command.stages or call.hides_options or call.header.findings:
        return
    submit, name = command.words[0].shown, call.shown_value(option)
    yield DIRECTIVE_IGNORED.finding(
        f"{option.spelling} makes {name} the job's input, and {submit} is given no script or command",
        option.span,
        why=f"{submit} does not read that file. It waits for the job's commands on its own standard input.",
        fixes=(Fix(f"{submit} < {name}", remark="if that is the job's script"),),
        sources=call.submitting.sources,
    )

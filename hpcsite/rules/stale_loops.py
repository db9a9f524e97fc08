"""A loop's variable that a command uses after the loop has ended."""

import re
from collections.abc import Iterator

from hpcsite.model.finding import Finding, Fix, Span
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import STALE_LOOP_VARIABLE
from hpcsite.model.script import Command
from hpcsite.rules.step_facts import is_work

_READ_INTO = r"\b(?:read|mapfile|readarray|getopts|printf +-v)\b([^;<|&\n]*)"


def check(resolved: Resolved) -> Iterator[Finding]:
    script = resolved.script
    if not script.finished_loops or resolved.first_position:
        return
    inside: dict[Span | None, set[int]] = {}
    for loop in script.finished_loops:
        inside.setdefault(loop.span, set()).update(loop.commands)
    # A variable that is read into keeps the place of its earlier assignment.
    set_otherwise = {name for words in re.findall(_READ_INTO, resolved.text) for name in words.split()}
    for index, command in enumerate(script.commands):
        for name in command.reads if command.reads and is_work(command) else ():
            variable = None if name in set_otherwise else command.variables.get(name)
            if variable and variable.span and variable.span in inside and index not in inside[variable.span]:
                place = _place(resolved, command, name)
                comes_later = place and place.line < variable.span.line
                advice = f"move the command above the loop's `done`, or set {name} to the value that is meant"
                yield STALE_LOOP_VARIABLE.finding(
                    f"${name} is used after its loop on line {variable.span.line} has ended",
                    place,
                    why="It keeps the loop's last value, so the command runs once, for that value alone.",
                    fixes=(Fix("give that loop a variable of its own" if comes_later else advice),),
                )


def _place(resolved: Resolved, command: Command, name: str) -> Span | None:
    """Return the span of the word that names the variable, which may stand in the call of a function."""
    for span in filter(None, (word.span for word in command.words)):
        if re.search(rf"\$\{{?{name}\b", resolved.lines[span.line - 1][span.column - 1 : span.end_column - 1]):
            return span
    return command.span

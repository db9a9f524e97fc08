"""`module use` in place of `module load`."""

import re
from collections.abc import Iterator
from itertools import islice

from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix, Source
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import MODULE_NOT_LOADED

_MANUAL = Source(
    "Environment Modules, module(1)", "https://github.com/cea-hpc/modules/blob/main/doc/source/module.rst", "2024-12-18"
)
_MODULE_NAME = r"(?!.*[Mm]od)([A-Za-z][\w+-]*)(/[0-9][\w.+-]*)?"
_MAX_USES = 20  # each is compared with all later commands


def check(resolved: Resolved) -> Iterator[Finding]:
    commands = resolved.script.commands
    uses = {
        command.span: position
        for position, command in enumerate(commands)
        if len(command.words) == 3 and (command.words[0].text, command.words[1].text) == ("module", "use")
    }
    for position in islice(uses.values(), _MAX_USES):
        command, later = commands[position], commands[position + 1 :]
        _, verb, word = command.words
        named = re.fullmatch(_MODULE_NAME, word.text or "")
        if not named:
            continue
        # A relative folder can have such a name, so one sign is not enough.
        has_version = bool(named[2])
        is_run = any(each.name.lower() == named[1].lower() for each in later)
        loads_none = not any(each.name in ("ml", "source", ".") or each.modules != command.modules for each in later)
        if has_version + is_run + loads_none >= 2:
            yield MODULE_NOT_LOADED.finding(
                f"`module use` takes {word.text} for a folder of module files, and loads nothing",
                command.span,
                why="The job goes on without the module.",
                fixes=(Fix(f"module load {word.text}", replace(verb.literal, "load")),),
                sources=(_MANUAL,),
            )

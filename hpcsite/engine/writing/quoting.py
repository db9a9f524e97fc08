"""Quote a user's words for a script, so that only the variables they named are expanded."""

import re
import shlex
from collections.abc import Collection, Iterable, Iterator

from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.rules import VARIABLE_LEFT_AS_TEXT

_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_REFERENCE = rf"\$({_NAME})|\$\{{({_NAME})\}}"
_LIKE_A_VARIABLE = rf"\$\{{?({_NAME})"


def quoted(word: str, expand: Collection[str] = ()) -> str:
    """Return one shell word. `$NAME` and `${NAME}` expand for the names in `expand`; all else stays text."""
    pieces, position = [], 0
    for reference in re.finditer(_REFERENCE, word):
        if (name := reference[1] or reference[2]) in expand:
            before = word[position : reference.start()]
            pieces += [shlex.quote(before) if before else "", f'"${{{name}}}"']
            position = reference.end()
    rest = word[position:]
    return "".join(pieces) + (shlex.quote(rest) if rest or not pieces else "")


def refuse_unused(expand: Iterable[str], words: Iterable[str]) -> None:
    """Raise RequestError for a name that no word refers to, as when the user's own shell has replaced it."""
    used = {reference[1] or reference[2] for word in words for reference in re.finditer(_REFERENCE, word)}
    for name in expand:
        if not re.fullmatch(_NAME, name):
            raise RequestError(f"--expand takes the name of a variable, such as SCRATCH, not {name!r}")
        if name not in used:
            raise RequestError(f"neither the command nor --env holds ${name}; keep it from your shell with '${name}'")


def left_as_text(words: Iterable[str], expand: Collection[str]) -> Iterator[Finding]:
    """Yield a finding for each name that looks like a variable and reaches the program as it is written."""
    remains = (
        re.sub(_REFERENCE, lambda each: "" if (each[1] or each[2]) in expand else each[0], word) for word in words
    )
    for name in dict.fromkeys(name for text in remains for name in re.findall(_LIKE_A_VARIABLE, text)):
        fix = f"write it as ${{{name}}}" if name in expand else f"add --expand {name}, if the job is to fill it in"
        yield VARIABLE_LEFT_AS_TEXT.finding(
            f"${name} is quoted, so the program gets these very characters and not the variable's value",
            why="hpcsite keeps the command and --env as text, but for plain uses of the variables named with --expand.",
            fixes=(Fix(fix),),
        )

"""Read shell text and follow its values as far as they are known. Nothing is ever run."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from hpcsite.model.errors import InputError
from hpcsite.model.finding import Span, Unchecked
from hpcsite.model.rules import SHELL_SYNTAX
from hpcsite.model.script import ProvidedVariables, Script
from hpcsite.shell.limits import refuse_if_too_large

if TYPE_CHECKING:
    from hpcsite.model.blocks import HereDocument
    from hpcsite.shell.source import SourceText

__all__ = ["here_documents", "quotations", "read_script", "refuse_if_too_large"]

_NOTHING: Mapping[str, int] = {}
_NO_VARIABLES: Mapping[str, str | None] = {}
_NONE_PROVIDED = ProvidedVariables()
_NEAR_BOURNE = ("zsh", "ksh")
_READ = ("bash", "sh", "dash", "", *_NEAR_BOURNE)


def read_script(
    text: str,
    known: Mapping[str, str | None] = _NO_VARIABLES,
    line_counts: Mapping[str, int] = _NOTHING,
    hosts: Mapping[str, int] = _NOTHING,
    *,
    gpus: int | None = None,
    launch_node: bool = False,
    provided: ProvidedVariables = _NONE_PROVIDED,
) -> Script:
    """Return the commands that `text` would run.

    `known` holds the variables that the job starts with: None is unset, and a name that is absent is unknown.
    `line_counts` and `hosts` give the lines, and the distinct hosts, behind a variable such as PBS_NODEFILE; with
    `launch_node`, the first of them is not a compute node. `gpus` is how many `nvidia-smi` would list.
    `provided` tells which variables are a scheduler's or a launcher's.
    """
    # Imported here, since commands that read no script also import this package.
    from hpcsite.shell.evaluate import follow
    from hpcsite.shell.readings import Surroundings

    refuse_if_too_large(text)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"line {line}: a NUL byte; this is not a text file")
    interpreter, errexit = _interpreter(text)
    if interpreter not in _READ:
        return Script(unchecked=(Unchecked(1, f"the body is written for {interpreter}; only bash and sh are read"),))
    job = Surroundings(known, line_counts, hosts, gpus, launch_node, provided, len(text))
    script = follow(text, job, is_zsh=interpreter == "zsh", errexit=errexit)
    return _excuse_syntax_errors(script, interpreter) if interpreter in _NEAR_BOURNE else script


def _excuse_syntax_errors(script: Script, interpreter: str) -> Script:
    """List what bash would refuse as not checked, since another shell may accept it."""
    errors = [finding for finding in script.findings if finding.rule == SHELL_SYNTAX.id]
    others = [finding for finding in script.findings if finding.rule != SHELL_SYNTAX.id]
    skipped = [Unchecked(error.line, f"this is not bash; it may be valid {interpreter}") for error in errors]
    return script._replace(findings=tuple(others), unchecked=(*script.unchecked, *skipped))


def here_documents(text: str) -> tuple[HereDocument, ...]:
    """Return the here-documents in `text`, for a caller that needs them before the script can be followed."""
    return tuple(_parse_only(text).here_documents) if "<<" in text else ()


def quotations(text: str) -> tuple[tuple[str, Span], ...]:
    """Return the opening mark and the span, marks included, of each string in quotes or backticks, in order.

    Strings within `$(...)` are among them; those within backticks and here-documents are not.
    """
    marks = {lines.span(start, end): mark for mark, lines, start, end in _parse_only(text).quotations}
    return tuple((mark, span) for span, mark in sorted(marks.items()))


def _parse_only(text: str) -> SourceText:
    from hpcsite.shell.reparsing import parse_script

    try:
        return parse_script(text).source
    except InputError:
        if _interpreter(text)[0] in _READ:
            raise
        return parse_script("").source  # the nesting is not real: to bash, no `endif` of csh closes its `if`


def _interpreter(text: str) -> tuple[str, bool]:
    """Return the program that the `#!` line names, and whether it is given `-e`."""
    return _read_first_line(text[2:256].partition("\n")[0]) if text.startswith("#!") else ("", False)


@lru_cache(maxsize=8)
def _read_first_line(line: str) -> tuple[str, bool]:
    words = line.split()
    while words and (words[0].endswith("/env") or words[0] == "env" or words[0][0] == "-" or "=" in words[0]):
        del words[0]
    errexit = any(option[:1] == "-" and option[:2] != "--" and "e" in option for option in words[1:])
    return words[0].rpartition("/")[2] if words else "", errexit

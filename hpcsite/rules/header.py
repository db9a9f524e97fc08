"""Faults in a script's form that keep the scheduler from reading it as it looks."""

import re
from collections.abc import Iterator, Sequence

from hpcsite import dialects
from hpcsite.dialects.info import DirectiveSyntax
from hpcsite.dialects.unread import unread_schedulers
from hpcsite.model.edits import insert_line, whole_line
from hpcsite.model.finding import Edit, Finding, Fix, Severity, Span
from hpcsite.model.rules import (
    BYTE_ORDER_MARK,
    DOS_LINE_ENDINGS,
    EMPTY_SCRIPT,
    MISSING_SHEBANG,
    MISSPELT_DIRECTIVE,
    PASTED_CHARACTER,
)
from hpcsite.model.site import Site
from hpcsite.shell import quotations, read_script

_INVISIBLE = {"\u00a0": " ", "\u2007": " ", "\u202f": " ", "\u200b": ""}
_PLAIN = {**_INVISIBLE, "\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'"}
_DIRECTIVE_PARTS = (
    r""""[^"]*"|'[^']*'"""
    r"|(?P<curly>[\u201c\u201d][^\u201c\u201d\"]*[\u201c\u201d]|(?<!\w)[\u2018\u2019][^\u2018\u2019']*\u2019)"
    r"|(?P<invisible>[\u00a0\u2007\u202f\u200b])"
)
_OTHER_LANGUAGES = {
    "#!/usr/bin/env python3": r"(?:import [\w.]+(?:$|,| as )|from [\w.]+ import |def \w+\(|print\()",
    "#!/bin/tcsh": r"\s*(?:setenv \w|foreach \w+ *\(|set \w+ *=|endif$)",
    "#!/usr/bin/env Rscript": r"(?:library\(|[\w.]+ <- )",
}
"""The first line for each language that job scripts are written in, and how its lines start."""


def check_text(text: str, lines: Sequence[str], site: Site, *, is_job: bool, had_mark: bool) -> Iterator[Finding]:
    """Yield the faults of form.

    `text` is without its byte-order mark, if it `had_mark`; `is_job` tells a batch script from pasted lines.
    """
    if not text.strip():
        yield _empty()
        return
    if is_job and (syntax := dialects.scheduler_info(site).directives):
        yield from _line_ends(text, lines, syntax, site)
        yield from _first_line(lines, syntax, site, had_mark)
    elif text.startswith("#!"):
        yield from _line_ends(text, lines, None, site)
    yield from _misspelt_prefixes(lines, dialects.scheduler_info(site).prefix)
    if not text.isascii():
        yield from _pasted_characters(lines, dialects.scheduler_info(site).prefix or "#")


def _empty() -> Finding:
    why = "There is nothing to run. A full quota, or a redirection onto the file itself, leaves a file so."
    return EMPTY_SCRIPT.finding("the script is empty", why=why)


def _refusal(said: str, site: Site) -> str:
    """Return the sentence on what the submit command says; empty if it says nothing."""
    return said and f'{dialects.scheduler_info(site).submit} refuses the script: "{said}".'


def _line_ends(text: str, lines: Sequence[str], syntax: DirectiveSyntax | None, site: Site) -> Iterator[Finding]:
    """Yield the finding on carriage returns. `syntax` is None for a script that no scheduler reads."""
    if "\r" not in text:
        return
    ends = re.findall(r"\r\n|\r|\n", text)
    numbers = [number for number, end in enumerate(ends, 1) if end != "\n"]
    if "\r\n" not in text and "\n" in text:
        return
    edits = tuple(Edit(Span(number, len(lines[number - 1]) + 1, number + 1, 1), "\n") for number in numbers)
    refusal = _refusal(syntax.crlf_refusal, site) if syntax and "\r\n" in text else ""
    in_shebang = numbers[0] == 1 and text.startswith("#!")
    severity: Severity = "error" if refusal or in_shebang else "warning"
    effect = ', so the job stops with "bad interpreter"' if in_shebang else ""
    yield DOS_LINE_ENDINGS.finding(
        f"{len(numbers):,} of the lines end in a carriage return, as Windows saves them",
        whole_line(lines, numbers[0]),
        why=refusal or f"The carriage return becomes part of each line's last word{effect}.",
        fixes=(Fix("convert the line endings from CRLF to LF, as dos2unix does", edits, safe=True),),
        sources=syntax.refusal_sources if syntax and refusal else (),
        severity=severity,
    )


def _first_line(lines: Sequence[str], syntax: DirectiveSyntax, site: Site, had_mark: bool) -> Iterator[Finding]:
    refusal = _refusal(syntax.shebang_refusal, site)
    if had_mark:
        yield BYTE_ORDER_MARK.finding(
            "the file starts with an invisible byte-order mark",
            whole_line(lines, 1),
            why=refusal or "The first line is then read as neither a shebang nor a directive.",
            fixes=(Fix("save the file as UTF-8 without the mark", (Edit(Span(1, 0, 1, 1), ""),), safe=True),),
            sources=syntax.refusal_sources if refusal else (),
            severity="error" if refusal else "warning",
        )
    if not refusal or lines[0].startswith("#!"):
        return
    message = "the script does not start with #! and an interpreter"
    fix = _shebang_fix(lines, site)
    yield MISSING_SHEBANG.finding(
        message, whole_line(lines, 1), why=refusal, fixes=(fix,), sources=syntax.refusal_sources
    )


def _shebang_fix(lines: Sequence[str], site: Site) -> Fix:
    """Bring the script's own `#!` line to the top, or else add one for the language of its body."""
    for number, line in enumerate(lines, 1):
        if line.strip()[:1] not in ("", "#"):
            break
        if re.match(r"\s*#!\s*/", line):
            if not "".join(lines[: number - 1]).strip():
                blank = Span(1, 1, number, line.index("#") + 1)
                return Fix("remove what stands before #!", (Edit(blank, ""),), safe=True)
            old = Span(number - 1, len(lines[number - 2]) + 1, number, len(line) + 1)
            edits = (insert_line(1, line.lstrip()), Edit(old, ""))
            return Fix(f"move {line.strip()} to the first line", edits, safe=True)
    data = _data_lines(lines)
    code = [line for number, line in enumerate(lines, 1) if number not in data]
    for shebang, sign in _OTHER_LANGUAGES.items():
        if any(re.match(sign, line) for line in code):
            text = f"start the file with a line that names its interpreter, such as {shebang}"
            return Fix(text, (insert_line(1, shebang),))
    return Fix(f"start the file with {site.scheduler.shebang}", (insert_line(1, site.scheduler.shebang),), True)


def _misspelt_prefixes(lines: Sequence[str], prefix: str) -> Iterator[Finding]:
    """Find slips for the prefix. `##SBATCH`, `# SBATCH` and `#S BATCH` switch a line off on purpose."""
    for number, line in enumerate(lines, 1):
        if not line or line.startswith(prefix):
            continue
        if line.strip() and not line.lstrip().startswith("#") and not line.startswith(prefix[1:] + " -"):
            return
        start = "-" in line and re.match(r"(#!?[A-Za-z]{2,8}:?|[A-Z]{3,6})[ \t]+-{1,2}\w", line)
        if start and _is_slip_for(start[1], prefix) and not _is_command(line):
            span = Span(number, 1, number, len(start[1]) + 1)
            yield MISSPELT_DIRECTIVE.finding(
                f"{start[1]} is not a directive; did you mean {prefix}?",
                span,
                why="The scheduler ignores the line as a comment, and the job runs without the option.",
                fixes=(Fix(prefix + line[len(start[1]) :], (Edit(span, prefix),)),),
            )


def _is_command(line: str) -> bool:
    """Return whether a comment is a note of how to submit the script, as `#sbatch -J name job.sh` is."""
    name, *words = line.partition(" #")[0].split()
    after_option = len(words) == 2 and words[0].startswith("-") and "=" not in words[0]
    return name.islower() and not words[-1].startswith("-") and not (after_option and not words[1].endswith("sh"))


def _is_slip_for(word: str, prefix: str) -> bool:
    """Return whether a word is the prefix with one letter wrong, missing, added or swapped, or in the wrong case."""
    syntaxes = (info.directives for info in dialects.SCHEDULERS.values() if info.directives)
    is_prefix = any(word in (each.prefix, *each.other_prefixes) for each in syntaxes)
    is_prefix = is_prefix or any(word == each.prefix for each in unread_schedulers())
    if is_prefix or word.startswith(("#!", "#x", "#X", "#_")):
        return False
    typed, meant = word.upper(), prefix.upper()
    shortened = [{text[:index] + text[index + 1 :] for index in range(len(text))} | {text} for text in (typed, meant)]
    return bool(shortened[0] & shortened[1])


def _data_lines(lines: Sequence[str]) -> set[int]:
    """The lines that the shell takes for no commands: here-documents, the rest of a string, and all below `exit`."""
    text = "\n".join(lines)
    script = read_script(text)
    if script.unchecked and not script.commands:  # another language
        return set(range(1, len(lines) + 1))
    data = {number for document in script.here_documents for number in document.lines}
    for _, span in quotations(text):
        data.update(range(span.line + 1, span.end_line + 1))
    for command in script.commands:
        if command.words[0].text == "exit" and command.span and command.span.end_line in script.statement_ends:
            return data.union(range(command.span.end_line + 1, len(lines) + 1))
    return data


def _pasted_characters(lines: Sequence[str], prefix: str) -> Iterator[Finding]:
    odd = {}
    for number, line in enumerate(lines, 1):
        if not line.isascii() and (
            indexes := _odd_in_directive(line) if line.startswith(prefix) else _odd_in_code(line)
        ):
            odd[number] = indexes
    in_body = any(not lines[number - 1].startswith(prefix) for number in odd)
    data = _data_lines(lines) if in_body else set()
    for number, indexes in odd.items():
        line = lines[number - 1]
        edits = tuple(Edit(Span(number, index + 1, number, index + 2), _PLAIN[line[index]]) for index in indexes)
        if line.startswith(prefix):
            # A plain space inside the line makes two words of one, which may switch an option on.
            splits_word = any(_PLAIN[line[index]] == " " and line[index:].strip() for index in indexes)
            fix = Fix("retype it as a plain space or quote", edits, safe=not splits_word)
        elif number in data:
            continue
        else:
            fix = Fix("retype it as a plain space; if it is part of a name, put the name in quotes", edits)
        what, look = "a no-break space or a curly quote", "looks like a plain one"
        if not any(_PLAIN[line[index]] for index in indexes):
            what, look, fix = "a zero-width space", "cannot be seen", fix._replace(text="delete it")
        yield PASTED_CHARACTER.finding(
            f"the line holds {what}, as text from a web page does",
            edits[0].span,
            why=f"It {look}, but the scheduler and the shell take it as part of a word.",
            fixes=(fix,),
        )


def _odd_in_directive(line: str) -> list[int]:
    """Return where invisible characters and pairs of curly quotes stand unquoted. A lone one is an apostrophe."""
    indexes = []
    for part in re.finditer(_DIRECTIVE_PARTS, line.partition(" #")[0]):
        if part["curly"]:
            indexes += [part.start(), part.end() - 1]
        elif part["invisible"]:
            indexes.append(part.start())
    return indexes


def _odd_in_code(line: str) -> list[int]:
    """Return where invisible characters stand, before any quote or comment."""
    code = re.split(r"""[#"']""", line, maxsplit=1)[0]
    return [index for index, character in enumerate(code) if character in _INVISIBLE]

"""Parse a script, and after an edit such as a fix, scan only the lines that have changed."""

import re
from bisect import bisect_left, bisect_right
from collections import deque
from itertools import compress, count
from operator import itemgetter, ne

from hpcsite.model.finding import Finding
from hpcsite.shell.lines import Lines
from hpcsite.shell.parser import Parser
from hpcsite.shell.readings import Reading
from hpcsite.shell.scanner import Scanner
from hpcsite.shell.source import Quotation, SourceText
from hpcsite.shell.syntax import Node
from hpcsite.shell.tokens import COMMAND, Token
from hpcsite.shell.word_reader import UnclosedError

_OPENING_COMMENTS = re.compile(r"(#.*\n)((?:#.*\n|\n)+)")
_SIMPLE_KINDS = frozenset((COMMAND, ";", "&", "|", "&&", "||"))
_SCRIPTS_KEPT = 8
_LINES_PER_CHANGE = 3  # with more changes, to scan the whole is quicker


class ParsedScript:
    """A script's source and tree. With `scanner`, which has read it all, its edits can be parsed from it."""

    def __init__(self, source: SourceText, tree: Node, scanner: Scanner | None = None) -> None:
        self.source = source
        self.tree = tree
        self.scanner = scanner
        self.readings: deque[Reading] = deque(maxlen=4)


_recent: dict[str, ParsedScript] = {}  # by text, the last used last


def parse_script(text: str) -> ParsedScript:
    """Return the parsed script. Scripts that differ only within their opening comments share one."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    opening = _OPENING_COMMENTS.match(text)  # the first line stays: it tells a script from a pasted session
    if opening and text[opening.end() :].strip():
        text = opening[1] + "\n" * opening[2].count("\n") + text[opening.end() :]
    parsed = _recent.get(text) or _parse(text)
    _keep(parsed)
    return parsed


def _keep(parsed: ParsedScript) -> None:
    _recent.pop(parsed.source.text, None)
    _recent[parsed.source.text] = parsed
    for text in list(_recent)[:-_SCRIPTS_KEPT]:
        _recent.pop(text, None)


def _parse(text: str) -> ParsedScript:
    lines = Lines(text)
    for original in reversed(list(_recent.values())):
        if len(original.source.lines.texts) == len(lines.texts) and (edited := _parse_edit(original, text, lines)):
            _keep(original)  # the next fix is an edit of it too
            return edited
    source = SourceText(text, lines)
    scanner = Scanner(source)
    tree = scanner.read(closed=False)
    return ParsedScript(source, tree, scanner if _lines_stand_alone(source) else None)


def _lines_stand_alone(source: SourceText) -> bool:
    """Return whether no line was read by what stands below it, as it may be after a fault."""
    has_faults = source.findings or source.unchecked or source.has_prompts or source.ends_in_document
    return not has_faults and not source.has_looked_ahead


def _parse_edit(original: ParsedScript, text: str, lines: Lines) -> ParsedScript | None:
    """Parse a text from the tokens of `original`; None unless it differs in a few simple commands, line for line.

    The two have the same number of lines.
    """
    scanner, old = original.scanner, original.source
    if scanner is None:
        return None
    changed = list(compress(count(), map(ne, old.lines.texts, lines.texts)))
    if len(changed) * _LINES_PER_CHANGE > len(lines.texts):
        return None
    if any("#" in (old.lines.texts[index][:1], lines.texts[index][:1]) for index in changed):
        return None  # a directive anywhere can make a title of the first line
    source = old.copy()
    source.text, source.lines, source.quotations = text, lines, []
    offsets, counts, assigned = zip(*scanner.line_breaks, strict=True)
    final = len(offsets) - 1
    tokens: list[Token] = []
    taken = shift = kept_from = 0
    for after in sorted({min(bisect_right(offsets, old.lines.starts[index]), final) for index in changed}):
        start, end = offsets[after - 1 : after + 1]
        new_end = len(text) if after == final else lines.starts[bisect_right(old.lines.starts, end) - 1]
        was = old.text[start:end]
        if "<<" in was or (old.functions and ("(" in was or "`" in was)):
            return None  # it may have held a here-document, or defined a function in a substitution
        now = _are_simple(scanner.tokens[counts[after - 1] : counts[after]]) and _scan_alone(source, start + shift)
        if not now or now.position != new_end:
            return None
        if now.source.assigned != old.assigned[assigned[after - 1] : assigned[after]]:
            return None
        source.quotations += [*_quotations_between(old, kept_from, start), *now.source.quotations]
        tokens += [*_moved(scanner.tokens[taken : counts[after - 1]], shift), *now.tokens]
        taken, shift, kept_from = counts[after], new_end - end, end
    source.quotations += _quotations_between(old, kept_from, len(old.text))
    tree = Parser(source, tokens + _moved(scanner.tokens[taken:], shift), depth=0).parse()
    return ParsedScript(source, tree)


def _scan_alone(script: SourceText, start: int) -> Scanner | None:
    """Scan the line at `start`, with those that continue it; None if it may bear on how others are read."""
    source = SourceText(script.text, script.lines)
    scanner = Scanner(source, start)
    try:
        scanner.scan_line(at_line_start=True, closed=False)
    except UnclosedError:
        return None
    is_alone = _lines_stand_alone(source) and not source.functions and not source.here_documents
    return scanner if is_alone and _are_simple(scanner.tokens) else None


def _are_simple(tokens: list[Token]) -> bool:
    return all(token.kind in _SIMPLE_KINDS and not isinstance(token.node, Finding) for token in tokens)


def _quotations_between(source: SourceText, start: int, end: int) -> list[Quotation]:
    """Return those between two line breaks. They are in the order of their lines, if not within a line."""
    first, last = (bisect_left(source.quotations, offset, key=itemgetter(2)) for offset in (start, end))
    return source.quotations[first:last]


def _moved(tokens: list[Token], shift: int) -> list[Token]:
    return [token.moved(shift) for token in tokens] if shift else tokens

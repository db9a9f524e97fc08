"""Shell text, the positions in it, and what is found wrong with it."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING

from hpcsite.model.finding import Finding, Span, Unchecked
from hpcsite.model.rules import SHELL_SYNTAX
from hpcsite.shell.lines import Lines
from hpcsite.shell.syntax import Argument
from hpcsite.shell.values import KNOWN, UNKNOWN_MARK, Piece, Value, mark_unknowns, word_of

if TYPE_CHECKING:
    from hpcsite.model.blocks import HereDocument


Quotation = tuple[str, Lines, int, int]
"""The opening mark of a quoted string, and its offsets in the lines that it was read from."""


class SourceText:
    """The text of the script itself, with what has been found in it."""

    is_script = True

    def __init__(self, text: str, lines: Lines) -> None:
        self.text = text
        self.lines = lines
        self.findings: dict[tuple[str, Span | None], Finding] = {}
        self.unchecked: dict[Unchecked, None] = {}
        self.assigned: list[str] = []  # in order, with repeats
        self.functions: set[str] = set()
        self.here_documents: list[HereDocument] = []
        self.quotations: list[Quotation] = []
        self.has_prompts = False
        self.has_looked_ahead = False  # a later line decided whether some `((` opens arithmetic
        self.ends_in_document = False

    @property
    def script(self) -> SourceText:
        """The text of the script that holds this one."""
        return self

    def copy(self) -> SourceText:
        """Return the same text with what has been found so far, to which more can be added."""
        other = SourceText(self.text, self.lines)
        other.findings, other.unchecked = dict(self.findings), dict(self.unchecked)
        other.assigned, other.functions = list(self.assigned), set(self.functions)
        other.here_documents, other.quotations = list(self.here_documents), list(self.quotations)
        other.has_prompts, other.ends_in_document = self.has_prompts, self.ends_in_document
        return other

    def span(self, start: int, end: int) -> Span:
        """Return the lines and columns of the text between two offsets."""
        return self.lines.span(start, end)

    def value(self, start: int, end: int) -> Value:
        """Return the text between two offsets."""
        return (Piece(self.text[start:end], KNOWN, self.lines, start),)

    def plain_words(self, start: int, written: str) -> list[Argument]:
        """Return the words of `written`, which stands at `start` within one line, and has nothing to expand."""
        lines = self.lines
        return [Argument(lines, word) for word in lines.words(start, written)]

    def report(self, finding: Finding) -> None:
        """Keep a finding, once for each rule and place."""
        self.findings.setdefault((finding.rule, finding.span), finding)

    def note_quotation(self, start: int, end: int) -> None:
        """Record a quoted string, from its opening mark to just past its closing one."""
        if self.is_script:
            self.quotations.append((self.text[start], self.lines, start, end))

    def mark_unchecked(self, span: Span | None, reason: str) -> None:
        """Record that something at `span` was not followed."""
        self.script.unchecked[Unchecked(span.line if span else None, reason)] = None


class NestedText(SourceText):
    """Text that the script hands to a shell again: by `eval`, `bash -c` or backticks."""

    is_script = False

    def __init__(self, script: SourceText, value: Value, origin: Span) -> None:
        self.text = mark_unknowns(value)
        self._script = script
        self.assigned, self.functions = script.assigned, script.functions
        self._origin = origin
        self._pieces = [piece for piece in value if piece.text or piece.kind != KNOWN]
        # Text in backticks is mostly one piece, which stands in the script as it is.
        place = self._pieces[0].place() if len(self._pieces) == 1 else None
        self._is_in_place = bool(place and origin[:2] <= place[:2] and place[2:] <= origin[2:])
        self._starts = [0, *accumulate([1 if piece.kind != KNOWN else len(piece.text) for piece in self._pieces])]

    @property
    def script(self) -> SourceText:
        return self._script

    def span(self, start: int, end: int) -> Span:
        """Return the place in the script if it lies within the command that holds this text, and else that command."""
        if self._is_in_place and start < end <= len(self.text):
            return self._pieces[0].cut(start, end).place() or self._origin
        head, tail = self.value(start, start + 1), self.value(max(start, end - 1), end)
        first, last = head and head[0].place(), tail and tail[0].place()
        if first and last and self._origin[:2] <= first[:2] <= last[:2] and last[2:] <= self._origin[2:]:
            return first.through(last)
        return self._origin

    def value(self, start: int, end: int) -> Value:
        pieces = []
        index = bisect_right(self._starts, start) - 1
        while index < len(self._pieces) and (offset := self._starts[index]) < end:
            piece = self._pieces[index]
            pieces.append(piece if piece.kind != KNOWN else piece.cut(max(start - offset, 0), end - offset))
            index += 1
        return tuple(pieces)

    def plain_words(self, start: int, written: str) -> list[Argument]:
        words = []
        for text in written.split(" "):
            end = start + len(text)
            if text:
                value = self.value(start, end)
                words.append(Argument(value, word_of(value, self.span(start, end))))
            start = end + 1
        return words

    def report(self, finding: Finding) -> None:
        # The unknown parts may mend the text, and a fault here does not stop the outer script.
        if finding.rule == SHELL_SYNTAX.id or UNKNOWN_MARK in self.text:
            self.mark_unchecked(self._origin, "the text that this line hands to the shell could not be read")
        else:
            self.script.report(finding._replace(severity="warning", fixes=()))

"""Read the shell text that a command hands to another shell, and find its words again in the script."""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate

from hpcsite.dialects.variables import provided
from hpcsite.model.errors import InputError
from hpcsite.model.finding import Span, has_error
from hpcsite.model.script import Command, Variable, Word
from hpcsite.shell import read_script

_TOKEN = re.compile(r"""[^\s"'\\]+""")
_MAX_TOKENS = 500
"""In longer text no word is given a place of its own, since matching takes quadratic time."""


def commands_in(
    text: Word, outer: Command, job_variables: Mapping[str, str | None], lines: Sequence[str]
) -> tuple[Command, ...] | None:
    """Return the commands in `text`, which `outer` runs; None if they cannot all be read."""
    inherited = {name: each for name, each in outer.variables.items() if each.exported}
    known = {name: value for name, value in job_variables.items() if name not in outer.variables}
    known |= {name: each.value.text for name, each in inherited.items() if each.value and each.value.text is not None}
    try:
        script = read_script(text.shown, known, provided=provided())
    except InputError:
        return None
    if script.unchecked or has_error(script.findings):
        return None
    places = _SpanMap(text, lines)
    place_variable = cache(places.variable)  # most stay the same from one command to the next
    return tuple(
        command._replace(
            words=tuple(map(places.word, command.words)),
            variables={**inherited, **{name: place_variable(each) for name, each in command.variables.items()}},
            span=places.span(command.span) or text.span,
            redirections=tuple(each._replace(target=places.word(each.target)) for each in command.redirections),
            modules=outer.modules,
            opaque=outer.opaque or command.opaque,
            certain=outer.certain and command.certain,
            reached=outer.reached and command.reached,
            captured=outer.captured or command.captured,
            loop=outer.loop or (command.loop and text.span),
        )
        for command in script.commands
    )


class _SpanMap:
    """Maps places in the inner text to the script, by matching the words of the two."""

    def __init__(self, text: Word, lines: Sequence[str]) -> None:
        self._whole = text.span
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.shown.split("\n"))]
        self._starts: list[int] = []
        self._spans: list[Span] = []
        inner = list(_TOKEN.finditer(text.shown))
        written = _tokens_at(text.span, lines) if text.span and lines else []
        if max(len(inner), len(written)) > _MAX_TOKENS:
            return
        blocks = _matching_blocks(tuple(each[0] for each in inner), tuple(each[0] for each in written))
        for first, second, count in blocks:
            self._starts += [each.start() for each in inner[first : first + count]]
            self._spans += [span for _, span in written[second : second + count]]

    def span(self, inner: Span | None) -> Span | None:
        """Return the place in the script, if both ends are written there as they are read."""
        if inner is None:
            return None
        first, last = self._character(inner.line, inner.column), self._character(inner.end_line, inner.end_column - 1)
        return Span(*first, last[0], last[1] + 1) if first and last else None

    def word(self, word: Word) -> Word:
        span = self.span(word.span)
        literal = span if word.literal == word.span else self.span(word.literal)
        if literal and (literal.line != literal.end_line or literal.end_column - literal.column != len(word.shown)):
            literal = None
        return word._replace(span=span or self._whole, literal=literal)

    def variable(self, variable: Variable) -> Variable:
        value = variable.value and self.word(variable.value)
        return Variable(value, self.span(variable.span) or self._whole, variable.exported)

    def _character(self, line: int, column: int) -> tuple[int, int] | None:
        """Return the line and column in the script of a character of the text."""
        offset = self._line_starts[line - 1] + column - 1
        index = bisect_right(self._starts, offset) - 1
        if index < 0:
            return None
        token = self._spans[index]
        column = token.column + offset - self._starts[index]
        return (token.line, column) if column < token.end_column else None


@lru_cache(maxsize=16)  # the text is read again for each turn of a loop, and for each fix
def _matching_blocks(inner: tuple[str, ...], written: tuple[str, ...]) -> Sequence[tuple[int, int, int]]:
    """Return where each run of tokens that the two lists share starts in either, and its length."""
    if inner == written:
        return [(0, 0, len(inner))]
    from difflib import SequenceMatcher

    return SequenceMatcher(None, inner, written, autojunk=False).get_matching_blocks()


def _tokens_at(span: Span, lines: Sequence[str]) -> list[tuple[str, Span]]:
    tokens = []
    for number, line in enumerate(lines[span.line - 1 : span.end_line], span.line):
        start = span.column - 1 if number == span.line else 0
        end = span.end_column - 1 if number == span.end_line else len(line)
        for match in _TOKEN.finditer(line, start, end):
            tokens.append((match[0], Span(number, match.start() + 1, number, match.end() + 1)))
    return tokens

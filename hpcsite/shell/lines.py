"""Turn offsets in a script into lines and columns."""

from bisect import bisect_right
from itertools import accumulate, count
from operator import add

from hpcsite.model.finding import Span
from hpcsite.model.script import Word


class Lines:
    """The lines of a text, and the offset at which each starts."""

    def __init__(self, text: str) -> None:
        self.texts = text.split("\n")
        self.starts = [0, *map(add, accumulate(map(len, self.texts)), count(1))]  # the characters and line ends before

    def span(self, start: int, end: int) -> Span:
        """Return the lines and columns of the text between two offsets."""
        starts = self.starts
        line = bisect_right(starts, start)
        last = line if end < starts[line] else bisect_right(starts, end)
        return Span(line, start - starts[line - 1] + 1, last, end - starts[last - 1] + 1)

    def words(self, start: int, written: str) -> list[Word]:
        """Return the words of `written`, which stands at `start` within one line, and has nothing to expand."""
        line = bisect_right(self.starts, start)
        column = start - self.starts[line - 1] + 1
        words = []
        for text in written.split(" "):
            end = column + len(text)
            if text:
                span = Span(line, column, line, end)
                words.append(Word(text, span, text, span))
            column = end + 1
        return words

    def offset(self, span: Span) -> int:
        """Return the offset at which a span starts."""
        return self.starts[span.line - 1] + span.column - 1

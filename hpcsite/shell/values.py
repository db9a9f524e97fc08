"""Text that is partly known, and that remembers where its known parts are written."""

from collections.abc import Iterable
from itertools import groupby

from hpcsite.model.finding import Span
from hpcsite.model.script import Word
from hpcsite.shell.lines import Lines

# The kinds of piece.
KNOWN = 0
UNKNOWN = 1
ONE_WORD = 2  # unknown, but surely one word that is not empty, such as a number
MANY_WORDS = 3  # unknown, and any number of words even inside quotes

UNKNOWN_MARK = "\0"  # stands for an unknown piece in plain text; no shell string can hold it


class Piece:
    """A stretch of a value that is all known, or all unknown.

    `text` is the text itself, or for an unknown piece, how it is written. If exactly this text stands in the script,
    that is at `offset` in `lines`.
    """

    __slots__ = ("kind", "lines", "offset", "text")

    def __init__(self, text: str, kind: int = KNOWN, lines: Lines | None = None, offset: int = 0) -> None:
        self.text = text
        self.kind = kind
        self.lines = lines
        self.offset = offset

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Piece):
            return NotImplemented
        return (self.text, self.kind, self.lines, self.offset) == (other.text, other.kind, other.lines, other.offset)

    def cut(self, start: int, end: int) -> "Piece":
        """Return a slice of a known piece."""
        return Piece(self.text[start:end], KNOWN, self.lines, self.offset + start if self.lines else 0)

    def place(self) -> Span | None:
        """Return where exactly this text stands in the script, if it does."""
        return self.lines.span(self.offset, self.offset + len(self.text)) if self.lines else None


Value = tuple[Piece, ...]


def known(text: object) -> Value:
    return (Piece(str(text)),)


def unknown(written: str, kind: int = UNKNOWN) -> Value:
    return (Piece(written, kind),)


def text_of(value: Value) -> str | None:
    """Return the text, or None if any of it is unknown."""
    text = ""
    for piece in value:
        if piece.kind != KNOWN:
            return None
        text += piece.text
    return text


def word_of(value: Value, span: Span | None, assumed: bool = False) -> Word:
    """Return a value as the word that stands at `span`."""
    if len(value) == 1 and (only := value[0]).kind == KNOWN:
        return Word(only.text, span, only.text, only.place(), False, assumed)
    shown, unknown_parts, splits = "", [], False
    for piece in value:
        shown += piece.text
        if piece.kind != KNOWN:
            unknown_parts.append(piece.text)
            splits = splits or piece.kind == MANY_WORDS
    return Word(None if unknown_parts else shown, span, shown, None, splits, assumed, tuple(unknown_parts))


def shown_text(value: Value) -> str:
    """Return the text, with each unknown piece as it is written."""
    return value[0].text if len(value) == 1 else "".join([piece.text for piece in value])


def mark_unknowns(value: Value) -> str:
    """Return the text, with UNKNOWN_MARK for each unknown piece."""
    return "".join([UNKNOWN_MARK if piece.kind != KNOWN else piece.text for piece in value])


def may_be_many_words(values: Iterable[Value]) -> bool:
    return any(piece.kind == MANY_WORDS for value in values for piece in value)


def join_values(values: Iterable[Value], separator: str = " ") -> Value:
    pieces: list[Piece] = []
    for value in values:
        pieces += (*value, Piece(separator))
    return tuple(pieces[:-1])


def compact(value: Value) -> Value:
    """Return the same text in fewer pieces. Its head, where a launcher's options would be, keeps its offsets."""
    pieces = list(value[:32])
    for is_known, run in groupby(value[32:], lambda piece: piece.kind == KNOWN):
        together = tuple(run)
        pieces += known(shown_text(together)) if is_known else together
    return tuple(pieces)


def drop_prefix(value: Value, count: int) -> Value:
    """Return the value without its first `count` characters, which must be known."""
    for index, piece in enumerate(value):
        if count < len(piece.text):
            return (piece.cut(count, len(piece.text)) if count else piece, *value[index + 1 :])
        count -= len(piece.text)
    return ()

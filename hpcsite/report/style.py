"""Colour, wrapping and columns for a terminal, and text made safe for one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_CODES = {
    "bold": "1",
    "dim": "2",
    "error": "1;31",
    "warning": "1;33",
    "note": "1;36",
    "ok": "1;32",
    "green": "32",
    "cyan": "36",
    "red": "31",
}
_UNPRINTABLE = "[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """Replace control characters and undecodable bytes by `?`, one for one, so that columns still line up."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "?", text)


def printable_lines(text: str) -> str:
    """Make each line of a text printable."""
    return text if text.isprintable() else "\n".join(map(printable, text.split("\n")))


class Style:
    def __init__(self, colour: bool = False, width: int = 80, unicode: bool = True) -> None:
        self.colour = colour
        self.width = width
        self.unicode = unicode
        """Whether the stream can show box and block characters."""

    def paint(self, text: str, *looks: str) -> str:
        """Return the text made printable, with our own escape codes round it."""
        text = printable(text)
        if not self.colour or not looks or not text:
            return text
        return f"\x1b[{';'.join(_CODES[look] for look in looks)}m{text}\x1b[0m"

    def wrap(self, text: str, indent: str = "", hanging: str | None = None) -> list[str]:
        """Return lines of at most `width`; options and addresses are never broken."""
        text = " ".join(printable_lines(text).split())
        if not text or len(indent) + len(text) <= self.width:
            return [indent + text]
        return list(_wrapped(text, self.width, indent, indent if hanging is None else hanging))

    def labelled(self, label: str, text: str, *looks: str) -> list[str]:
        """Return wrapped text that hangs from a label; the label brings its own padding."""
        first, *rest = self.wrap(text, " " * len(label))
        return [self.paint(label, *looks) + first[len(label) :], *rest]


@lru_cache(maxsize=64)  # a batch says some things of every script
def _wrapped(text: str, width: int, indent: str, hanging: str) -> Sequence[str]:
    import textwrap

    return textwrap.wrap(
        text, width, initial_indent=indent, subsequent_indent=hanging, break_long_words=False, break_on_hyphens=False
    )


def columns(rows: Iterable[Sequence[str]], align: str) -> list[str]:
    """Return indented rows in columns, each aligned `<` or `>`, for `explain`, which has no time to import tabulate."""
    table = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = (zip(row, align, widths, strict=True) for row in table)
    return [("  " + "  ".join(f"{cell:{side}{width}}" for cell, side, width in line)).rstrip() for line in lines]


def table(rows: Iterable[Sequence[object]], headers: Sequence[str]) -> list[str]:
    from tabulate import tabulate

    cells = [[printable_lines("" if cell is None else str(cell)) for cell in row] for row in rows]
    return tabulate(cells, headers, disable_numparse=True).splitlines()


def plain_table(rows: Iterable[Sequence[str]], align: Sequence[str]) -> list[str]:
    """Return rows in columns with no rule, each aligned `left` or `right`."""
    from tabulate import tabulate

    cells = [[printable(cell) for cell in row] for row in rows]
    return tabulate(cells, tablefmt="plain", colalign=align, disable_numparse=True).splitlines() if cells else []

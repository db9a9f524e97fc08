"""What the commands share. Each is a module with `configure(parser)` and `run(args, console) -> exit status`."""

from __future__ import annotations

import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable
from typing import TYPE_CHECKING

from hpcsite.report.style import Style, printable, printable_lines

if TYPE_CHECKING:
    from hpcsite.model.report import Report


OK, FOUND_FAULT, UNUSABLE = 0, 1, 2
_MAX_WIDTH = 100
_PROGRESS_SECONDS = 0.25


class Console:
    """Results go to standard output; complaints and progress go to standard error."""

    def __init__(self) -> None:
        terminal = sys.stdout.isatty()
        colour = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        width = os.get_terminal_size(sys.stdout.fileno()).columns if terminal else 0
        self.style = Style(colour, max(60, min(width or 80, _MAX_WIDTH)), "utf" in (sys.stdout.encoding or "").lower())
        self._next_progress = time.monotonic() + _PROGRESS_SECONDS
        self._progress_shown = False
        self._notices: dict[str, None] = {}
        self._complaints: list[str] = []

    def print(self, lines: Iterable[str]) -> None:
        """Print rendered lines, whose users' text is already printable."""
        self.end_progress()
        sys.stdout.write("".join(f"{line}\n" for line in lines))

    def json(self, value: object) -> None:
        import json

        self.print([json.dumps(value, indent=2)])

    def file(self, text: str) -> None:
        """Print the content of a file: byte for byte into a pipe, and made printable on a terminal."""
        self.end_progress()
        sys.stdout.flush()
        sys.stdout.buffer.write(
            (printable_lines(text) if sys.stdout.isatty() else text).encode("utf-8", "surrogateescape")
        )

    def aside(self, lines: Iterable[str]) -> None:
        """Print rendered lines beside a result that takes up standard output."""
        self.end_progress()
        sys.stdout.flush()
        sys.stderr.write("".join(f"{line}\n" for line in lines))

    @property
    def aside_style(self) -> Style:
        return Style(self.style.colour and sys.stderr.isatty(), self.style.width, self.style.unicode)

    def complain(self, message: str) -> None:
        self._complaints.append(message)
        self.aside(f"hpcsite: {line}" for line in printable_lines(message).split("\n"))

    def notice(self, message: str) -> None:
        """Keep a notice for the end of the command."""
        self._notices[message] = None

    def print_notices(self) -> None:
        """Print each notice once, unless a complaint has said the same."""
        fresh = [each for each in self._notices if not any(each in complaint for complaint in self._complaints)]
        if fresh:
            self.aside(f"hpcsite: warning: {printable(each)}" for each in fresh)

    def progress(self, text: str) -> None:
        """Show one line that the next replaces: only on a terminal, and only once the work has taken a while."""
        if time.monotonic() >= self._next_progress and sys.stderr.isatty():
            self._next_progress = time.monotonic() + _PROGRESS_SECONDS
            self._progress_shown = True
            print(f"\r\x1b[K{printable(text)[: self.style.width - 1]}", end="", file=sys.stderr, flush=True)

    def end_progress(self) -> None:
        if self._progress_shown:
            self._progress_shown = False
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def exit_status(report: Report, strict: bool) -> int:
    warned = strict and any(finding.severity == "warning" for finding in report.findings)
    return OK if report.ok and not warned else FOUND_FAULT


def add_format(parser: ArgumentParser, *more: str) -> None:
    parser.add_argument(
        "--format", choices=("text", "json", *more), default="text", type=str.lower, help="how to print the result"
    )


def add_day(parser: ArgumentParser) -> None:
    parser.add_argument("--on", metavar="DATE", help="the day whose facts apply (today, or a retired site's last)")


def add_site(parser: ArgumentParser, name: str = "site", meaning: str = "the cluster") -> None:
    """Add the site's argument. `name` is `site` for a positional argument or `--site` for an option."""
    parser.add_argument(name, metavar="SITE", help=f"{meaning}: an id from `hpcsite sites`, or a site file")


def add_strict(parser: ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="exit 1 on a warning too")


def assignment(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.isidentifier() or not name.isascii():
        raise ArgumentTypeError(f"{text!r} is not of the form NAME=VALUE")
    return name, value

"""Recognise the directives and variables of schedulers that hpcsite does not read."""

import re
from collections.abc import Sequence
from functools import cache

from hpcsite.knowledge.yaml_io import data_file


class UnreadScheduler:
    """A row of unread.yaml."""

    def __init__(self, title: str, prefix: str, directive: str, variables: Sequence[str] = ()) -> None:
        self.title = title
        self.prefix = prefix
        self.directive = directive
        self.variables = variables


@cache
def unread_schedulers() -> tuple[UnreadScheduler, ...]:
    return tuple(UnreadScheduler(**row) for row in data_file("dialects", "unread.yaml"))


def unread_directives(lines: Sequence[str]) -> list[tuple[int, UnreadScheduler]]:
    """Return each such scheduler that has directives among the lines, after the number of its first."""
    found = []
    text = "".join(lines)
    for scheduler in unread_schedulers():
        if scheduler.prefix.lstrip("#") not in text:
            continue
        pattern = re.compile(scheduler.directive)
        numbers = (number for number, line in enumerate(lines, 1) if pattern.match(line.lstrip()))
        if first := next(numbers, None):
            found.append((first, scheduler))
    return sorted(found, key=lambda each: each[0])

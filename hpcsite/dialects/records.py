"""What a scheduler provides so that its accounting can be read, and what those readers share."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol, runtime_checkable

from hpcsite.dialects.options import parse_index_ranges
from hpcsite.model.accounting import COMPLETED, Ending, JobRecord
from hpcsite.model.edits import Edits
from hpcsite.model.job import Job

Lines = Iterator[tuple[int, str]]
"""Numbered lines with their ends. A very long one comes in pieces, of which only the last has an end."""

Words = tuple[str, ...]
MAX_INDEX = 4_000_000

_MEBIBYTES = {"": 1024**-2, "k": 1 / 1024, "m": 1, "g": 1024, "t": 1024**2, "p": 1024**3}
_SIZE = re.compile(r"(\d{1,18}(?:\.\d{1,9})?) *([kmgtp]?)(?:i?b)?", re.IGNORECASE | re.ASCII)
_CLOCK = re.compile(r"(?:(?:(\d{1,6})-)?(\d{1,9}):)?(\d{1,4}):(\d\d(?:\.\d{1,6})?)", re.ASCII)
_SECONDS = re.compile(r"(\d{1,12}(?:\.\d{1,9})?) *(?:s|sec\.?|seconds)?", re.IGNORECASE | re.ASCII)


class UnreadableError(ValueError):
    """A line belongs to a record, and cannot be read with certainty."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"{line}: {reason}")


class Accountant(Protocol):
    """The module `accountant` in a scheduler's package."""

    FORMS: tuple[str, ...]
    """What it reads, as a message names it."""
    OPTIONS: Mapping[str, str]
    """For `time`, `memory` and `cpus`, the option to add to a script that has none, where one is right on any site."""
    ARRAY_EXTENT: tuple[str, ...]
    """The variables that tell a task the bounds or the size of its array."""

    def recognises(self, line: str) -> bool:
        """Return whether a stripped line shows that this scheduler's records start here, or just above."""

    def read(self, lines: Lines) -> Iterator[JobRecord]:
        """Yield the records in a text, passing over prompts and prose. Raises UnreadableError."""

    def request(self, record: JobRecord) -> list[Words]:
        """Return the words of each directive that asks for what the job had, as far as the record tells."""

    def added_memory(self, job: Job, mebibytes: int) -> Edits:
        """Return the edits that give a job this memory on each node, if that takes no directive of its own."""

    def spell_size(self, mebibytes: int) -> str:
        """Return an amount of memory, as this scheduler's options take it."""

    def rerun(self, indices: Sequence[int], name: str | None, flavour: str | None) -> list[str]:
        """Return the options that run these array tasks again, one text for each submission that it takes."""

    def fuller_command(self, ids: Sequence[str]) -> str:
        """Return the command that prints every figure which is read of these jobs."""


@runtime_checkable
class LiveAccountant(Accountant, Protocol):
    """One that can ask the cluster."""

    def query(self, jobs: Sequence[str], since: str | None) -> list[str]:
        """Return the read-only command that prints these jobs, or the user's since then. Raises RequestError."""

    def sample_seconds(self, timeout: float) -> int | None:
        """Return how often the cluster samples a job's memory, if it says; 0 is never."""


@lru_cache(maxsize=1024)
def mebibytes(text: str) -> float | None:
    """Return the size in `1.5G`, `200kb` or `76 GiB`. A bare number is bytes."""
    size = _SIZE.fullmatch(text)
    return float(size[1]) * _MEBIBYTES[size[2].lower()] if size else None


@lru_cache(maxsize=1024)
def clock_seconds(text: str) -> float | None:
    """Return the seconds in `[[D-]HH:]MM:SS[.mmm]`."""
    clock = _CLOCK.fullmatch(text)
    if clock is None:
        return None
    days, hours, minutes, seconds = clock.groups("0")
    return int(days) * 86400 + int(hours) * 3600 + int(minutes) * 60 + float(seconds)


def seconds_in(text: str) -> float | None:
    """Return the seconds in a clock time, or in a number such as `3600s` or `12.5 sec.`."""
    number = _SECONDS.fullmatch(text)
    return float(number[1]) if number else clock_seconds(text)


def rounded(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds)


def index_ranges(text: str) -> tuple[range, ...] | None:
    """Return the indices in `1,4-20:2%5`; None if the list is cut off or makes no sense."""
    ranges = parse_index_ranges(text.partition("%")[0].split(","))
    return ranges if ranges and sum(map(len, ranges)) <= MAX_INDEX + 1 else None


def index_runs(indices: Sequence[int]) -> list[tuple[int, int]]:
    """Return the first and last of each run of neighbours among sorted indices."""
    runs: list[tuple[int, int]] = []
    for index in indices:
        if runs and runs[-1][1] == index - 1:
            runs[-1] = (runs[-1][0], index)
        else:
            runs.append((index, index))
    return runs


def index_list(indices: Sequence[int]) -> str:
    """Return sorted indices as `2,5-7,10`."""
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in index_runs(indices))


def ended_with(record: JobRecord, status: int) -> JobRecord:
    """Return the record as a shell's exit status ends it, in which 128 is added to a signal."""
    signal = status - 128 if 128 < status <= 128 + 64 else None
    ending: Ending = "signal" if signal else "failed" if status else "completed"
    return record._replace(state="FAILED" if status else COMPLETED, ending=ending, exit_code=status, signal=signal)


def killed_for(record: JobRecord, ending: Ending) -> JobRecord:
    """Return the record of a job that the scheduler ended."""
    states = {"memory": "OUT_OF_MEMORY", "time": "TIMEOUT", "cancelled": "CANCELLED"}
    return record._replace(state=states.get(ending, "FAILED"), ending=ending)

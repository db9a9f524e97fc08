"""Times, sizes and counts, as people write and read them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated

Seconds = Annotated[int, "seconds"]
Mebibytes = Annotated[int, "mebibytes"]

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_MEBIBYTES = {"k": 1 / 1024, "m": 1, "g": 1024, "t": 1024**2}
_NUMBER = r"\d{1,12}(?:\.\d{1,6})?"
_SPAN = rf"({_NUMBER}) *(d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)(?![a-z]) *"


@lru_cache(maxsize=512)
def parse_duration(text: str) -> int:
    """Seconds in `[D-]HH:MM:SS` or in numbers with units (`90m`, `1h 30m`, `2 days`)."""
    plain = text.strip().lower()
    if plain[:-1].isdecimal() and len(plain) < 10 and plain[-1] in _SECONDS:  # as nearly all site files write it
        return int(plain[:-1]) * _SECONDS[plain[-1]]
    if clock := re.fullmatch(r"(?:(\d{1,6})-)?(\d{1,9}):(\d{1,4}):(\d{1,4})", plain):
        return sum(int(part or 0) * scale for part, scale in zip(clock.groups(), _SECONDS.values(), strict=True))
    if re.fullmatch(f"(?:{_SPAN})+", plain):
        return round(sum(float(number) * _SECONDS[unit[0]] for number, unit in re.findall(_SPAN, plain)))
    if pair := re.fullmatch(r"(\d{1,9}):(\d\d)", plain):
        either = f"{pair[0]}:00 or 00:{int(pair[1]):02}:{pair[2]}"
        raise ValueError(f"{text!r} may be hours and minutes or minutes and seconds: write {either}")
    if re.fullmatch(_NUMBER, plain):
        raise ValueError(f"{text!r} has no unit: write {plain}m for minutes or {plain}h for hours")
    raise ValueError(f"{text!r} is not a time: write it like 01:30:00, 90m or 2h")


@lru_cache(maxsize=512)
def parse_size(text: str) -> int:
    """Mebibytes in `256G`, `1.5 TB` or `1000MiB`. Schedulers count in powers of 1024, so all spellings do."""
    size = re.fullmatch(rf"({_NUMBER}) *([kmgt])(?:i?b)?", text.strip().lower())
    if not size:
        raise ValueError(f"{text!r} is not a size: write it with a unit, like 64G or 500M")
    return round(float(size[1]) * _MEBIBYTES[size[2]])


def clock(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def duration(seconds: int) -> str:
    """`30 minutes`, `1 hour 30 minutes`, `48 hours`."""
    parts = ((seconds // 3600, "hour"), (seconds // 60 % 60, "minute"), (seconds % 60, "second"))
    return " ".join(plural(number, unit) for number, unit in parts if number) or "0 minutes"


def size(mebibytes: int) -> str:
    """A size that Slurm and `parse_size` read back exactly."""
    return f"{mebibytes // 1024}G" if mebibytes % 1024 == 0 else f"{mebibytes}M"


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listing(items: Iterable[object], joiner: str = "and") -> str:
    """`a, b and c`."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def short_listing(items: Sequence[object], most: int) -> str:
    """Return `a, b and others`, naming at most so many."""
    return listing([*items[:most], "others"] if len(items) > most else items)


def ceil_div(number: int, divisor: int) -> int:
    return -(-number // divisor)


def whole_number(text: str | None) -> int | None:
    """The value of plain decimal digits; None for anything else, absurd lengths included."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 19 else None

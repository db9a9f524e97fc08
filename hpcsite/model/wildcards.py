"""Match names against shell wildcards, as `fnmatchcase` does.

That compiles each pattern that it is given, and our data holds hundreds. Nearly all can be ruled out sooner.
"""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from functools import lru_cache


def matches(text: str, pattern: str) -> bool:
    """Return whether the whole text fits the pattern."""
    start, longest = _plain_parts(pattern)
    if start == pattern:
        return text == pattern
    return text.startswith(start) and (pattern == f"{start}*" or (longest in text and fnmatchcase(text, pattern)))


def any_matches(texts: Collection[str], pattern: str) -> bool:
    """Return whether one of the texts fits the pattern."""
    start, longest = _plain_parts(pattern)
    if start == pattern:
        return pattern in texts
    return any(fnmatchcase(text, pattern) for text in texts if longest in text)


def longest_part(pattern: str) -> str:
    """Return the longest piece that every text holds which fits the pattern."""
    return _plain_parts(pattern)[1]


def matches_any(text: str | None, patterns: Iterable[str]) -> bool:
    """Return whether there is a text, and it fits one of the patterns."""
    if text is None:
        return False
    names, wild, starts = _sorted(tuple(patterns))
    return text in names or (text.startswith(starts) and any(matches(text, pattern) for pattern in wild))


@lru_cache(maxsize=4096)
def _plain_parts(pattern: str) -> tuple[str, str]:
    """Return what a text must start with, and the longest piece that it must hold."""
    pieces = pattern.partition("[")[0].replace("?", "*").split("*")
    return pieces[0], max(pieces, key=len)


@lru_cache(maxsize=4096)
def _sorted(patterns: tuple[str, ...]) -> tuple[frozenset[str], tuple[str, ...], tuple[str, ...]]:
    """Return the patterns that are plain names, the others, and what those start with."""
    names = frozenset(each for each in patterns if "*" not in each and "?" not in each and "[" not in each)
    wild = tuple(each for each in patterns if each not in names)
    return names, wild, tuple(_plain_parts(each)[0] for each in wild)

"""Help with a name that is not known."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from hpcsite.model.errors import UnknownNameError
from hpcsite.model.units import listing

Entry = TypeVar("Entry")

SITE_ADVICE = "For an unlisted cluster, draft a file with `hpcsite import` or `hpcsite validate --starter`."

_SHORT_LIST = 12


def nearest(name: str, known: Iterable[str], *, cutoff: float = 0.6) -> list[str]:
    """Return up to three names that are at least this alike, in any letter case, the closest first."""
    return list(_nearest(name.lower()[:100], tuple(known), cutoff))


@lru_cache(maxsize=64)  # a slip is met again at each fix that is tried
def _nearest(name: str, known: tuple[str, ...], cutoff: float) -> tuple[str, ...]:
    from difflib import get_close_matches

    by_folded = {each.lower(): each for each in known}
    return tuple(by_folded[match] for match in get_close_matches(name, by_folded, n=3, cutoff=cutoff))


def suggestion(name: str, known: Iterable[str], *, list_all: bool = False) -> str:
    """Return `did you mean X?`, or else the names to choose from: the first few, unless `list_all`."""
    names = list(known)
    if close := nearest(name, names):
        return f"did you mean {listing(close, 'or')}?"
    if not names:
        return "there are none"
    if list_all:
        return f"choose from {', '.join(names)}"
    more = ", ..." if len(names) > _SHORT_LIST else ""
    return f"choose from {', '.join(names[:_SHORT_LIST])}{more}"


def unknown_name(kind: str, name: str, known: Iterable[str]) -> UnknownNameError:
    return UnknownNameError(f"unknown {kind} {name!r}; {suggestion(name, known)}")


def unknown_site(name: str, known: Iterable[str]) -> UnknownNameError:
    close = nearest(name, known)
    guess = f"did you mean {listing(close, 'or')}?" if close else "`hpcsite sites WORD` searches the known ones."
    return UnknownNameError(f"unknown site {name!r}; {guess} {SITE_ADVICE}")


def entry_named(kind: str, name: str, entries: Mapping[str, Entry]) -> Entry:
    """Look a name up in any letter case."""
    for key, entry in entries.items():
        if key.lower() == name.strip().lower():
            return entry
    raise unknown_name(kind, name, entries)

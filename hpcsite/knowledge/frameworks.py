"""The training frameworks, from the `training` blocks of the shipped programs' entries."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from hpcsite.knowledge import programs as known
from hpcsite.model.program import Program

if TYPE_CHECKING:
    from hpcsite.model.training import Framework


@lru_cache(maxsize=4096)
def starter_called(name: str) -> Framework | None:
    """Return the starter, such as torchrun, that a command or a Python module of this name calls."""
    entry = known.shipped_library().called(name)
    found = _framework(entry) if entry and "training" in entry.data else None
    return found if found and found.role == "starter" else None


@cache
def imported_entries() -> tuple[Program, ...]:
    """Return the entries of those that a program imports, so that no command names them; the most particular first."""
    return tuple(filter(None, map(known.shipped_library().called, known.facts("imported_frameworks"))))


@cache
def inside_programs() -> Mapping[str, Framework]:
    """Return the frameworks of those entries, by name."""
    return {entry.id: _framework(entry) for entry in imported_entries()}


def _framework(entry: Program) -> Framework:
    from hpcsite.model.training import Framework, Joining, RankDetection

    block = _frozen(entry.data["training"])
    if "scheduler" in block:
        block["scheduler"] = RankDetection(**block["scheduler"])
    block["joining"] = Joining(**block.get("joining", {}))
    return Framework(entry.id, entry.name, entry.sources, **block)


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _frozen(each) for key, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value

"""Find site files by id, alias or path."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from hpcsite.knowledge import yaml_io
from hpcsite.knowledge.caching import cache_for_each_file
from hpcsite.model.errors import SiteFileError
from hpcsite.model.names import unknown_site

SHIPPED = yaml_io.shipped_folder("sites")
INDEX = f"index{yaml_io.PARSED_SUFFIX}"
"""The names and signs of each shipped site. Only a wheel holds it."""

_SUFFIXES = (".yaml", ".yml")
_HEAD = rb"(?m)^(?:id|aliases|base|extends|detect):.*\n(?:[ \t].*\n)*"


def is_shipped(path: str) -> bool:
    return _is_shipped(path if path.startswith(os.sep) else os.path.abspath(path))


@lru_cache(maxsize=4096)
def _is_shipped(path: str) -> bool:
    return os.path.normpath(path).startswith(SHIPPED + os.sep)


def is_installed(path: str, folders: Sequence[str]) -> bool:
    """Return whether the file is shipped or is one of the user's own sites."""
    return is_shipped(path) or os.path.dirname(os.path.abspath(path)) in map(os.path.abspath, _with_bases(folders))


def _with_bases(folders: Sequence[str]) -> list[str]:
    return [place for folder in folders for place in (folder, os.path.join(folder, "bases"))]


def is_file_inside(path: str, folder: str) -> bool:
    """Return whether the path leads, through any links, to a regular file below the folder."""
    return os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), "")) and os.path.isfile(path)


def is_path(name: str) -> bool:
    return os.sep in name or name.lower().endswith(_SUFFIXES)


def by_id(name: str, folders: Sequence[str]) -> Iterator[str]:
    """Yield the files named after an id, the one that counts first."""
    for folder in _with_bases((*folders, SHIPPED)):
        paths = (os.path.join(folder, name.lower() + suffix) for suffix in _SUFFIXES)
        yield from (path for path in paths if os.path.isfile(path))


def find(name: str, folders: Sequence[str]) -> str:
    if is_path(name):
        return name
    if path := next(by_id(name.strip(), folders), None):
        return path
    known = {}
    for path in reversed(files_in((*folders, SHIPPED))):
        known.update(dict.fromkeys(names_of(path), path))
    if path := known.get(name.strip().lower()):
        return path
    raise unknown_site(name, sorted(known))


def files_in(folders: Sequence[str], *, bases: bool = False) -> list[str]:
    """Return the site files of these folders, in the order of their precedence."""
    places = _with_bases(folders) if bases else folders
    return [
        entry.path
        for place in places
        if os.path.isdir(place) and os.access(place, os.R_OK)
        for entry in sorted(os.scandir(place), key=lambda entry: entry.name)
        if entry.name.endswith(_SUFFIXES) and not entry.name.startswith(".")
        if (os.path.isfile(entry) if entry.is_symlink() else entry.is_file())
    ]


def names_of(path: str) -> list[str]:
    """Return the id and aliases that select a file; none for a base."""
    data = head(path)
    aliases = data.get("aliases")
    names = [data.get("id"), *(aliases if isinstance(aliases, list) else ())]
    return [] if data.get("base") else [name.lower() for name in names if isinstance(name, str)]


def head(path: str) -> Mapping[str, Any]:
    """Return at least the keys that identify a site. A user's file is not validated, and is empty if unreadable."""
    if is_shipped(path):
        return _shipped_head(path)
    try:
        return _users_head(path, yaml_io.read_bytes(path))
    except SiteFileError:
        return {}


@cache_for_each_file
def _users_head(path: str, content: bytes) -> Mapping[str, Any]:
    data, _ = yaml_io.document(content, path)
    return data if isinstance(data, dict) else {}


@cache
def _shipped_head(path: str) -> Mapping[str, Any]:
    indexed = _index().get(os.path.abspath(path))
    return _parsed_head(path) if indexed is None else indexed


def _parsed_head(path: str) -> Mapping[str, Any]:
    # Parsing every shipped file whole would take longer than the rest of a check.
    return yaml_io.parse(b"".join(re.findall(_HEAD, yaml_io.read_bytes(path)))) or {}


def shipped_heads() -> dict[str, Mapping[str, Any]]:
    """Return the names and signs in each shipped file, by its path in their folder: the content of INDEX."""
    return {os.path.relpath(path, SHIPPED): _parsed_head(path) for path in files_in((SHIPPED,), bases=True)}


@cache
def _index() -> Mapping[str, Mapping[str, Any]]:
    try:
        heads = yaml_io.read_parsed(os.path.join(SHIPPED, INDEX))
    except FileNotFoundError:
        return {}
    return {f"{SHIPPED}{os.sep}{name}": head for name, head in heads.items()}

"""Find programs' entries by the names that call them, and load only those that are asked for."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from hpcsite.knowledge import program_build, yaml_io
from hpcsite.knowledge.caching import cache_for_each_file
from hpcsite.model import wildcards
from hpcsite.model.errors import InvalidSiteError, SiteFileError
from hpcsite.model.program import Program

if TYPE_CHECKING:
    from hpcsite.model.fault import Fault


FOLDER = "programs"
SHIPPED = os.path.join(os.path.dirname(os.path.abspath(__file__)), FOLDER)
INDEX = f"index{yaml_io.PARSED_SUFFIX}"
"""The shipped files, by the names that call them. Only a wheel holds it."""

_CALLS = rb"(?m)^calls:(.*\n(?:[ -].*\n)*)"


class ProgramLibrary:
    """The entries in the user's folders, of which the first counts most, and then the shipped ones."""

    def __init__(self, folders: Sequence[str] = ()) -> None:
        self._folders = folders
        self._found: dict[str, Program | None] = {}
        self.skipped: dict[str, Fault] = {}
        """The first fault of each of the user's files that was met and could not be used, by path."""

    def called(self, name: str) -> Program | None:
        """Return the entry for a command's base name. Within a folder, an exact name comes before a wildcard."""
        if name not in self._found:
            entries = (self._load(path) for index in self._indexes for path in index.matching(name))
            self._found[name] = next((entry for entry in entries if entry and not self._is_replaced(entry)), None)
        return self._found[name]

    def all(self) -> tuple[Program, ...]:
        """Return every entry that counts, by id."""
        entries = (self._load(path) for index in self._indexes for path in index.paths())
        kept = (entry for entry in entries if entry and not self._is_replaced(entry))
        return tuple(sorted(kept, key=lambda entry: entry.id))

    def _is_replaced(self, entry: Program) -> bool:
        namesakes = (self._load(path) for path in self._own_files.get(entry.id, ()))
        return next(filter(None, namesakes), entry).path != entry.path

    @cached_property
    def _own_files(self) -> Mapping[str, Sequence[str]]:
        """The user's files, by id."""
        files: dict[str, list[str]] = {}
        for path in (path for index in self._indexes[:-1] for path in index.paths()):
            files.setdefault(_stem(path), []).append(path)
        return files

    @cached_property
    def _indexes(self) -> list[_Index]:
        return [*map(self._own_index, self._folders), _shipped_index()]

    def _own_index(self, folder: str) -> _Index:
        return _Index(folder, **index_of({os.path.basename(path): self._calls_in(path) for path in files_in(folder)}))

    def _calls_in(self, path: str) -> Sequence[str]:
        try:
            calls = _written_calls(path, yaml_io.read_bytes(path))
        except SiteFileError:
            calls = ()
        if not calls:
            self._load(path)  # records why it cannot be used
        return calls

    def _load(self, path: str) -> Program | None:
        if os.path.dirname(path) == SHIPPED:
            return _shipped(path)
        try:
            return validated_program(path)
        except InvalidSiteError as error:
            self.skipped[path] = error.faults[0]
            return None


class _Index:
    """The files of one folder, by the names that call them. `index_of` gives all but the folder."""

    def __init__(
        self,
        folder: str,
        files: Sequence[str],
        exact: Mapping[str, Sequence[str]],
        patterns: Mapping[str, Sequence[tuple[int, str]]],
    ) -> None:
        self._folder, self._files = folder, files
        self._exact, self._patterns = exact, patterns

    def paths(self) -> list[str]:
        return [os.path.join(self._folder, file) for file in self._files]

    def matching(self, name: str) -> list[str]:
        likely = sorted({*self._patterns.get(name[:1], ()), *self._patterns.get("", ())})
        wild = [self._files[place] for place, pattern in likely if wildcards.matches(name, pattern)]
        return [os.path.join(self._folder, file) for file in (*self._exact.get(name, ()), *wild)]


def index_of(calls: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Return the tables of an `_Index`, from the calls of each file by its name."""
    exact: dict[str, list[str]] = {}
    patterns: dict[str, list[tuple[int, str]]] = {}  # by first letter, each after its file's place in the order
    for place, (file, names) in enumerate(calls.items()):
        for name in names:
            if "*" in name or "?" in name or "[" in name:
                patterns.setdefault(name[0].strip("*?["), []).append((place, name))
            else:
                exact.setdefault(name, []).append(file)
    return {"files": list(calls), "exact": exact, "patterns": patterns}


@cache_for_each_file
def _written_calls(path: str, content: bytes) -> Sequence[str]:
    data, _ = yaml_io.document(content, path)
    calls = data.get("calls") if isinstance(data, dict) else None
    return [str(call) for call in calls] if isinstance(calls, list) else []


def files_in(folder: str) -> list[str]:
    if not os.path.isdir(folder) or not os.access(folder, os.R_OK):
        return []
    names = sorted(os.listdir(folder))
    return [os.path.join(folder, name) for name in names if name.endswith((".yaml", ".yml")) and name[0] != "."]


def shipped_calls() -> dict[str, Any]:
    """Return the content of INDEX."""
    lines = (
        os.path.basename(path).encode() + b":" + calls
        for path in files_in(SHIPPED)
        for calls in re.findall(_CALLS, yaml_io.read_bytes(path))
    )
    return index_of(yaml_io.parse(b"".join(lines)))


def validated_program(path: str) -> Program:
    """Return the entry in a file that is not trusted. Raises InvalidSiteError with each fault's line."""
    try:
        content = yaml_io.read_bytes(path)
        return _validated(path, content)
    except InvalidSiteError:
        raise
    except SiteFileError as error:
        line, reason = re.findall(r"(?s)^:?(\d*):? ?(.*)", str(error).removeprefix(path))[0]
        raise InvalidSiteError.at(path, int(line or 1), reason) from error


@cache_for_each_file
def _validated(path: str, content: bytes) -> Program:
    from hpcsite.knowledge.program_schema import validated_entry

    return program_build.program(validated_entry(content, path, wanted_id=_stem(path)), path)


def _stem(path: str) -> str:
    return path.rpartition(os.sep)[2].rsplit(".", 1)[0]


@cache
def _shipped_index() -> _Index:
    try:
        return _Index(SHIPPED, **yaml_io.read_parsed(os.path.join(SHIPPED, INDEX)))
    except FileNotFoundError:
        return _Index(SHIPPED, **shipped_calls())


@cache
def _shipped(path: str) -> Program:
    return program_build.program(yaml_io.trusted(path), path)

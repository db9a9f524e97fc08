"""Look-ups in what is known of programs on any site."""

import os
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.program import ProgramBehaviour


def facts(section: str) -> Any:
    return data_file("knowledge", "programs.yaml")[section]


@cache
def names(section: str) -> frozenset[str]:
    return frozenset(facts(section))


@cache
def visibility_variables() -> tuple[str, ...]:
    return tuple(name for variables in facts("visible_devices").values() for name in variables)


def device_variable(vendor: str | None) -> str:
    """Return the variable that selects a vendor's GPUs; NVIDIA's where the vendor is unknown."""
    variables = facts("visible_devices")
    return str(variables.get(vendor, variables["nvidia"])[0])


def is_mpi_module(name: str) -> bool:
    return name.partition("/")[0].lower() in names("mpi_modules")


@cache
def shipped_library() -> ProgramLibrary:
    return ProgramLibrary()


class Libraries:
    """Gives each script of a batch its library of programs: the user's `folders`, and then the shipped entries."""

    def __init__(self, folders: Sequence[str]) -> None:
        self._folders = [folder for folder in folders if os.path.isdir(folder)]
        self._latest = ProgramLibrary(self._folders) if self._folders else shipped_library()

    def for_next_script(self) -> ProgramLibrary:
        """Return the same one until it has skipped a file, since a report names only those that its script met."""
        if self._latest.skipped:
            self._latest = ProgramLibrary(self._folders)
        return self._latest


@lru_cache(maxsize=1024)
def behaviour_of(name: str | None) -> ProgramBehaviour:
    """Return what the shipped entry for a base name says, before any subcommand or case; nothing if there is none."""
    entry = shipped_library().called(name) if name else None
    return entry.behaviour if entry else ProgramBehaviour()


def is_interpreter(name: str) -> bool:
    return behaviour_of(name).interpreter


@lru_cache(maxsize=1024)
def is_shell(name: str | None) -> bool:
    wrappings = (case.changes.runs for case in behaviour_of(name).cases)
    return any(each and each.form == "shell-string" for each in wrappings)

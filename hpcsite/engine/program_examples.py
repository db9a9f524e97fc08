"""Validate a program's file, and run its examples."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any, cast

from hpcsite.knowledge.program_library import ProgramLibrary, validated_program
from hpcsite.knowledge.schema import lines_of
from hpcsite.model.errors import InputError, InvalidSiteError
from hpcsite.model.fault import Fault
from hpcsite.model.invocation import Count, Invocation, MemoryAmount, WrappedCommand
from hpcsite.model.program import Program
from hpcsite.model.units import size
from hpcsite.resolve.invocation import read_invocation
from hpcsite.shell import read_script


class _WithEntry(ProgramLibrary):
    """The shipped entries, with the one being checked before them."""

    def __init__(self, entry: Program) -> None:
        super().__init__()
        self._entry = entry

    def called(self, name: str) -> Program | None:
        if any(fnmatchcase(name, call) for call in self._entry.calls):
            return self._entry
        other = super().called(name)
        return None if other and other.id == self._entry.id else other


def program_faults(path: str) -> list[Fault]:
    """Return what is wrong with a program's file: its faults against the schema, or else its examples that fail."""
    try:
        entry = validated_program(path)
    except InvalidSiteError as error:
        return list(error.faults)
    return [
        Fault(path, lines_of(path).nearest(("examples", index, "reads", key)), message)
        for index, example in enumerate(cast("list[Any]", entry.data["examples"]))
        for key, message in _differences(example["run"], example["reads"], entry)
    ]


def _differences(run: str, reads: Mapping[str, object], entry: Program) -> Iterator[tuple[str, str]]:
    try:
        commands = read_script(run).commands
    except InputError as error:
        yield "", f"the example cannot be read: {error}"
        return
    library = _WithEntry(entry)
    invocations = filter(None, (read_invocation(command, library) for command in commands))
    own = next((each for outer in invocations for each in outer.chain if each.program is entry), None)
    if own is None:
        yield "", f"`{run}` does not call {entry.id}"
        return
    found = reading(own)
    for key, expected in reads.items():
        if found[key] != expected:
            yield key, f"`{run}` reads as {key}: {found[key]!r}, not {expected!r}"


def reading(invocation: Invocation) -> dict[str, object]:
    """Return an invocation in the terms of an example's `reads`."""
    inner = invocation.inner or WrappedCommand()
    words = inner.command.words if inner.command else filter(None, [inner.shell_text])
    devices, time_limit = invocation.devices, invocation.time_limit
    return {
        "subcommand": " ".join(invocation.subcommand) or None,
        "parallelism": invocation.behaviour.parallelism,
        "work": invocation.behaviour.work,
        "threads": _count(invocation.threads),
        "at_most": invocation.threads.at_most if invocation.threads else None,
        "workers": _count(invocation.workers),
        "memory": [_memory(each) for each in invocation.memory],
        "gpu_use": invocation.behaviour.gpus.use,
        "gpus": _count(invocation.gpus),
        "devices": list(devices.ids) if devices and devices.ids else None,
        "counts": {agreement.name: _count(count) for agreement, count in invocation.counts},
        "seconds": time_limit.seconds if time_limit else None,
        "outputs": [word.shown for word in invocation.outputs],
        "inner": " ".join(word.shown for word in words) or None,
        "copies": _count(inner.copies),
        "gpu_vendors": "unknown" if inner.gpu_vendors is None else list(inner.gpu_vendors),
        "misplaced": [word.shown for word in inner.misplaced],
    }


def _count(count: Count | None) -> int | str | None:
    if count is None:
        return None
    return count.number if count.number is not None else count.extent or "unknown"


def _memory(memory: MemoryAmount) -> str:
    if memory.percent is not None:
        return f"{memory.percent:g}%"
    return "unknown" if memory.mebibytes is None else size(round(memory.mebibytes))

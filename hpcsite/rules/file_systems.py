"""Paths that a job cannot use as it means to."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from hpcsite import dialects
from hpcsite.knowledge import programs as known
from hpcsite.model import wildcards
from hpcsite.model.finding import Finding, Fix, Severity, Span, proven
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.rules import TMPDIR_TOO_LONG, UNUSABLE_FILE_SYSTEM
from hpcsite.model.script import Command, Word
from hpcsite.model.site import FileSystem
from hpcsite.resolve.programs import known_base_name
from hpcsite.rules import editing
from hpcsite.rules.step_facts import work_steps

_LONGEST_TMPDIR = 107 - len("/pymp-12345678/listener-12345678")
"""Linux allows a socket's path 107 bytes, and Python's multiprocessing adds this much to TMPDIR."""


def check(resolved: Resolved) -> Iterator[Finding]:
    if resolved.site.filesystems:
        yield from _unusable_paths(resolved)
    yield from _long_tmpdir(resolved)


def _unusable_paths(resolved: Resolved) -> Iterator[Finding]:
    on_compute = resolved.site.scheduler.body_runs_on == "compute"
    systems = list(resolved.site.filesystems.values())
    commands = [_as_run_on_the_nodes(step) for step in work_steps(resolved)]
    if not commands and on_compute:
        commands += resolved.script.commands[-1:]
    for command in commands:
        for use, path, span in _places_written(command, redirects=on_compute):
            if system := _mounted_at(path, systems):
                yield from _unusable(system, use, span or command.span)
        yield from _unlockable_caches(command, systems)
    if on_compute:
        yield from _unreadable_code(resolved, systems)
    fatal = dialects.scheduler_info(resolved.site).needs_output_file
    for option in (resolved.job.given.get(name) for name in ("output", "error")):
        # In the body, a `~` that stands for home is already `$HOME`.
        if (
            on_compute
            and option
            and option.value
            and (system := _mounted_at(re.sub("^~", "$HOME", option.value), systems))
        ):
            yield from _unusable(system, f"the job's output goes to {option.value}", option.span, fatal=fatal)


def _unreadable_code(resolved: Resolved, systems: list[FileSystem]) -> Iterator[Finding]:
    """Find programs, scripts and sourced files on a file system that compute nodes lack."""
    if not any(system.compute == "absent" for system in systems):
        return
    for run in resolved.runs:
        words = run.command.words
        name = known_base_name(words[0]) or ""
        reads_code = name in ("source", ".") or known.is_interpreter(name)
        for word in words[: 2 if reads_code else 1] if run.command.reached and not run.container else ():
            system = _mounted_at(word.shown, systems)
            if system and system.compute == "absent":
                yield from _unusable(system, f"the job reads {word.shown}", word.span)


def _as_run_on_the_nodes(step: Step) -> Command:
    """Return a step's command without the launcher's own options, and in the directory that they name."""
    command, moved = step.launch.command, step.launch.options.get("chdir")
    directory = Word(moved.value, moved.span, _spelt_value(moved, command)) if moved else command.directory
    return command._replace(words=step.launch.program or command.words[:1], directory=directory)


def _spelt_value(option: Option, command: Command) -> str:
    """Return an option's value as the script writes it, since one that starts with $HOME is unknown."""
    ends = option.span and option.span[2:]
    last = next((word.shown for word in command.words if word.span and word.span[2:] == ends), "")
    return option.value or last.removeprefix(option.spelling).removeprefix("=")


def _places_written(command: Command, *, redirects: bool) -> Iterator[tuple[str, str, Span | None]]:
    """Yield how the job uses each path that it writes, the path, and its span. Other arguments may be input."""
    if command.directory:
        yield f"the job runs in {command.directory.shown}", command.directory.shown, command.directory.span
    for word in command.outputs if redirects else ():
        yield f"the job writes to {word.shown}", word.shown, word.span
    for before, word in pairwise(command.words):
        name, path = word.shown.partition("=")[::2] if word.shown.startswith("--") else (before.shown, word.shown)
        if name.replace("_", "-") in known.names("output_options"):
            yield f"{name} names {path}", path, word.span
    for name, path, span in _paths_in(command, "cache_variables", "locked_cache_variables"):
        yield f"{name} is {path}", path, span


def _paths_in(command: Command, *sections: str) -> Iterator[tuple[str, str, Span | None]]:
    for name in (name for section in sections for name in known.facts(section)):
        if (variable := command.variables.get(name)) and variable.value and variable.exported:
            yield name, variable.value.shown, variable.span


def _unlockable_caches(command: Command, systems: list[FileSystem]) -> Iterator[Finding]:
    for name, path, span in _paths_in(command, "locked_cache_variables"):
        if (system := _mounted_at(path, systems)) and system.locks is False and system.compute == "read-write":
            yield UNUSABLE_FILE_SYSTEM.finding(
                f"{name} is {path}, and compute nodes cannot lock files in {system.name}",
                span,
                why='The library locks its cache to add to it, which fails there with "Unknown error 524".',
                fixes=(Fix(f"keep the cache in {system.instead}"),) if system.instead else (),
                sources=system.evidence.of("locks"),
                may_stop=True,
                severity="note",
            )


def _long_tmpdir(resolved: Resolved) -> Iterator[Finding]:
    for command in resolved.script.commands:
        variable = command.variables.get("TMPDIR")
        if not variable or not variable.value or not variable.exported:
            continue
        # What is unknown counts for nothing, so the length is a lower bound.
        value = variable.value
        length = len(value.text or re.sub(r"\$\(.*\)|\$\{.*\}|`.*`|\$\w+", "", value.shown))
        names = (known_base_name(word) or "" for word in command.words)
        if length > _LONGEST_TMPDIR and any(name.startswith("python") or name.endswith(".py") for name in names):
            yield TMPDIR_TOO_LONG.finding(
                f"TMPDIR has {length} characters or more, and Python's sockets fit under at most {_LONGEST_TMPDIR}",
                variable.span,
                why='multiprocessing, and the data loaders built on it, then stop with "AF_UNIX path too long".',
                fixes=(editing.assignment_fix(variable, "TMPDIR", "/tmp", "or another short path"),),
            )
            return


def _mounted_at(path: str, systems: list[FileSystem]) -> FileSystem | None:
    spelt = path.replace("${HOME}", "$HOME") + "/"
    fitting = [
        (length, system.name)
        for system in systems
        for length, pattern in _mounts(system.paths)
        if wildcards.matches(spelt, pattern)
    ]
    return next(system for system in systems if system.name == max(fitting)[1]) if fitting else None


@lru_cache(maxsize=256)
def _mounts(paths: tuple[str, ...]) -> list[tuple[int, str]]:
    """Return each mount's length, and the pattern of all that lies below it."""
    return [(len(mount), f"{mount.replace('~', '$HOME').rstrip('/')}/*") for mount in paths]


def _unusable(system: FileSystem, use: str, span: Span | None, *, fatal: bool = False) -> Iterator[Finding]:
    sources = system.evidence.sources
    severity: Severity = proven(sources) if fatal else "warning"
    if system.retired:
        state, why = "is retired", "Nothing can be read or written there."
    elif system.compute == "absent":
        state, why = "is not mounted on compute nodes", "The job cannot read or write anything there."
    elif system.compute == "read-only":
        state, why = "is read-only on compute nodes", 'Whatever it writes there fails with "Read-only file system".'
    else:
        return
    fixes = (Fix(f"work in {system.instead}"),) if system.instead else ()
    yield UNUSABLE_FILE_SYSTEM.finding(
        f"{use}, and {system.name} {state}", span, why=why, fixes=fixes, sources=sources, severity=severity
    )

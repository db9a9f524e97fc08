"""The parts of an srun line that colons divide, and the components of a heterogeneous job in which each runs."""

from hpcsite.dialects.launchers.srun.step import read_words
from hpcsite.dialects.schedulers.slurm import tables
from hpcsite.model.cpusets import parse_list
from hpcsite.model.finding import Finding, Severity
from hpcsite.model.rules import CONFLICTING_OPTIONS, STEP_DOES_NOT_FIT
from hpcsite.model.script import Command, Word
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import plural

Part = tuple[Command, Word | None]
"""A launch line of its own, and the value of its --het-group."""


def split_parts(command: Command, setup: LauncherSetup, site: Site) -> list[Part]:
    """Return each part as a whole line without --het-group. One that names no program takes the next part's."""
    lines = [[command.words[0]]]
    for word in command.words[1:]:
        if word.text == ":":
            # An option that a fix puts after the launcher's name then goes after the colon.
            lines.append([command.words[0]._replace(span=word.span, literal=None)])
        else:
            lines[-1].append(word)
    found: list[Part] = []
    program: tuple[Word, ...] = ()
    for name, *words in reversed(lines):
        rest = read_words(words, setup, site).rest
        program = rest or program
        options, group = _without_group(words[: len(words) - len(rest)])
        found.append((command._replace(words=(name, *options, *program)), group))
    return found[::-1]


def _without_group(words: list[Word]) -> tuple[list[Word], Word | None]:
    kept, group = [], None
    remaining = iter(words)
    for word in remaining:
        name, equals, value = word.shown.partition("=")
        if name not in ("--het-group", "--pack-group"):
            kept.append(word)
        elif equals:
            group = word._replace(text=word.text and value)
        else:
            group = next(remaining, Word(None))
    return kept, group


def by_component(command: Command, count: int, setup: LauncherSetup, site: Site) -> dict[int, Command] | Finding | None:
    """Return the line that each of a job's `count` components runs, or why srun stops; None if that is unknown."""
    lines: dict[int, Command] = {}
    for default, (line, group) in enumerate(split_parts(command, setup, site)):
        numbers = parse_list((group.text or "").strip("[]")) if group else {default}
        if numbers is None:
            return None
        span = group.span if group else line.words[0].span
        if not read_words(line.words[1:], setup, site).rest:
            return None  # no part names a program for it
        for number in sorted(numbers):
            if number < count and number not in lines:
                lines[number] = line
                continue
            if number in lines:
                rule, message = CONFLICTING_OPTIONS, f"two parts of the step run in component {number}"
                why = 'srun stops with "Duplicate het groups in single srun not supported".'
            else:
                rule, why = STEP_DOES_NOT_FIT, "srun stops, and starts no part of the step."
                message = f"the step runs in component {number}, but the job has {plural(count, 'component')}, from 0"
            severity: Severity = "error" if command.reached else "warning"
            return rule.finding(message, span, why=why, sources=tables.manual("srun"), severity=severity)
    return lines

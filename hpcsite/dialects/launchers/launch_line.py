"""What all launchers need to read a line: its programs, its exports, and the site's defaults."""

from collections.abc import Iterable, Sequence

from hpcsite.dialects.options import part_of_span
from hpcsite.model.finding import Span
from hpcsite.model.job import Launch, Option
from hpcsite.model.script import Command, Variable, Word
from hpcsite.model.site import LauncherSetup


def split_programs(words: Sequence[Word]) -> list[list[Word]]:
    """Return the words of each program of a line, which lone colons divide."""
    programs: list[list[Word]] = [[]]
    for word in words:
        if word.text == ":":
            programs.append([])
        else:
            programs[-1].append(word)
    return programs


def span_of(launch: Launch, name: str) -> Span | None:
    """Return where an option stands on the line, or else where the launcher's name does."""
    return launch.options[name].span if name in launch.options else launch.command.words[0].span


def with_exports(command: Command, options: Iterable[Option]) -> Command:
    """Return the command with the variables that options such as `-x NAME=VALUE` set for its ranks."""
    added = {}
    for option in options:
        text = option.value or ""
        name = text.replace(" ", "=").partition("=")[0]
        if name != text:
            value = text[len(name) + 1 :]
            word = Word(value, option.span, value, part_of_span(option.value_span, len(name) + 1))
            added[name] = Variable(word, option.span)
        elif name in command.variables:
            added[name] = command.variables[name]._replace(exported=True)
    return command._replace(variables={**command.variables, **added}) if added else command


def site_defaults(setup: LauncherSetup) -> list[Option]:
    """Return the options that the site's launcher applies unless a line gives them."""
    return [Option(name, value, spelling=f"--{name}") for name, value in setup.defaults.items()]

"""Read the options of torchrun and its like, and those of a program that imports a training framework."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from hpcsite.knowledge import programs as known
from hpcsite.knowledge.frameworks import imported_entries, inside_programs, starter_called
from hpcsite.model import wildcards
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved, Starter, Step
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Word
from hpcsite.resolve.arguments import part_of

if TYPE_CHECKING:
    from hpcsite.model.training import Framework


MAX_WORDS = 200


def called_starter(words: Sequence[Word]) -> tuple[Framework, int] | None:
    """Return the starter that these words call, directly or through `python -m`, and where its options begin."""
    name, start = words[0].base_name, 1
    if known.is_interpreter(name):
        texts = [word.text for word in words[1:5]]
        if "-m" not in texts[:-1]:
            return None
        start = texts.index("-m") + 3
        name = texts[start - 2] or ""
    framework = starter_called(name)
    if framework and framework.subcommand and "." not in name:
        follows = [word.text for word in words[start : start + 1]] == [framework.subcommand]
        return (framework, start + 1) if follows else None
    return (framework, start) if framework else None


def read_starter(words: Sequence[Word]) -> Starter | None:
    """Return the starter that these words call, with its options. An unknown word among them is kept as `hidden`."""
    called = called_starter(words)
    if called is None:
        return None
    framework, start = called
    options, values = _own_options(words[start:], framework)
    return Starter(framework.name, options, _spans_nodes(framework, options), values)


def _spans_nodes(framework: Framework, given: Mapping[str, Option]) -> bool:
    if any(name in given and given[name].value in values for name, values in framework.stays_local.items()):
        return False
    return framework.spans_nodes or any(name in given for name in framework.hands_over)


def _plain(spelling: str) -> str:
    return spelling.replace("_", "-")


def _meanings(framework: Framework) -> dict[str, str]:
    return {_plain(spelling): meaning for meaning, spellings in framework.options.items() for spelling in spellings}


def _own_options(words: Sequence[Word], framework: Framework) -> tuple[dict[str, Option], dict[str, Word]]:
    """Return the options before the training script, and the word of each one's value."""
    meanings = _meanings(framework)
    options: dict[str, Option] = {}
    values: dict[str, Word] = {}
    position = 0
    while position < len(words) and (words[position].shown.startswith("-") or words[position].text is None):
        word = words[position]
        position += 1
        spelling, equals, _ = word.shown.partition("=")
        plain = _plain(spelling)
        longer = [each for each in (*meanings, *framework.flags) if each.startswith(plain)]
        if framework.abbreviations and len(longer) == 1:
            plain = longer[0]
        name, span = meanings.get(plain, plain.lstrip("-")), word.span
        if not spelling.startswith("-"):
            if "/" in spelling or spelling.endswith(".py"):
                break
            options["hidden"] = Option("hidden", None, span)
            continue
        if plain in framework.flags:
            value = Word("")
        elif equals:
            value = part_of(word, len(spelling) + 1)
        elif position < len(words) and not words[position].shown.startswith("--"):
            value = words[position]
            span = span.through(value.span) if span and value.span else None
            position += 1
        else:
            continue
        options[name], values[name] = Option(name, value.text, span, value.literal, spelling), value
    return options, values


def program_options(words: Sequence[Word], framework: Framework) -> tuple[dict[str, Option], dict[str, Word]]:
    """Return the framework's options among a program's arguments: `--name 4`, `--name=4` or Hydra's `name=4`."""
    meanings = _meanings(framework)
    options: dict[str, Option] = {}
    values: dict[str, Word] = {}
    for word, following in zip(words, [*words[1:], None], strict=True):
        spelling, equals, _ = word.shown.partition("=")
        name = meanings.get(_plain(spelling.lstrip("+")))
        value = part_of(word, len(spelling) + 1) if equals else following
        if name and value:
            span = word.span.through(value.span) if word.span and value.span else None
            options[name], values[name] = Option(name, value.text, span, value.literal, spelling), value
    return options, values


def framework_shown(words: Sequence[Word], variables: Sequence[str]) -> Framework | None:
    """Return the first framework of which a program's arguments, and its variables, hold one whole set of signs."""
    names = [word.shown.partition("=")[0].lstrip("+") for word in words] + [f"${name}" for name in variables]
    text = _plain("\0".join(names))
    shown = text.split("\0")
    for part, signs, name in _signs():
        if part in text and all(wildcards.any_matches(shown, each) for each in signs):
            return inside_programs()[name]
    return None


@cache
def _signs() -> list[tuple[str, list[str], str]]:
    """Return each set of signs with its framework's name, after a piece of text that it cannot do without."""
    blocks: dict[str, Any] = {entry.id: entry.data["training"] for entry in imported_entries()}
    sets = [(list(map(_plain, signs)), name) for name, block in blocks.items() for signs in block.get("signs", ())]
    return [(wildcards.longest_part(signs[0]), signs, name) for signs, name in sets]


def is_python(name: str) -> bool:
    return name.startswith("python") or name.endswith(".py")


def imported_by(run: ProgramRun, step: Step | None, *, is_started: bool) -> Framework | None:
    """Return the framework that a program's arguments or variables show it to import."""
    is_unknown = run.launched and run.invocation is None and step is not None and not step.program.light
    if not (is_started or is_unknown or is_python(run.command.name)) or run.command.captured:
        return None
    variables = run.command.variables.items() if run.launched and not is_started else ()
    exported = [name for name, each in variables if each.exported and each.value]
    return framework_shown(run.command.words[:MAX_WORDS], exported)


def may_train(resolved: Resolved) -> bool:
    """Return whether a job calls a starter, or runs a program that shows the signs of a framework."""
    if any(step.program.starter for step in resolved.steps):
        return True
    likely = [run for run in resolved.runs if run.launched or is_python(run.command.name)]
    return any(imported_by(run, resolved.step_of(run), is_started=False) for run in likely)

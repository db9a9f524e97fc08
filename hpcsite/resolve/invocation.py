"""Read a command against its program's entry."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.model.invocation import Invocation, WrappedCommand
from hpcsite.model.program import CaseCondition, Program, ProgramBehaviour, Variant, Wrapping
from hpcsite.model.script import Command, Variable, Word
from hpcsite.model.wildcards import matches_any
from hpcsite.resolve.arguments import (
    Arguments,
    Spellings,
    first_operand,
    may_hold_options,
    part_of,
    read_arguments,
    split_at_spaces,
)
from hpcsite.resolve.program_settings import ProgramSettings

MAX_NESTING = 10
_SHELL_MARKS = frozenset(" \t\n|;&<>()")


class _Reader:
    """A behaviour, with what follows from it for every command."""

    def __init__(self, behaviour: ProgramBehaviour) -> None:
        self.behaviour = behaviour
        self.takes_settings = _takes_settings(behaviour)
        self.spellings = _spellings(behaviour)


_reader = lru_cache(maxsize=512)(_Reader)


@lru_cache(maxsize=1024)
def _entry(name: str, library: ProgramLibrary) -> tuple[Program, _Reader] | None:
    program = None if "$" in name else library.called(name)
    return program and (program, _reader(program.behaviour))


def read_invocation(command: Command, library: ProgramLibrary, *, depth: int = 0) -> Invocation | None:
    """What a command asks of its program, and of those that it runs in turn; None for an unknown program."""
    entry = _entry(command.name, library)
    if entry is None or depth > MAX_NESTING:
        return None
    program, reader = entry
    reader, subcommand, words = _applicable(reader, command)
    behaviour = reader.behaviour
    if not reader.takes_settings:
        return Invocation(program, command, behaviour, subcommand)
    arguments = _arguments(words, reader, command)
    settings = ProgramSettings(arguments, [words[index] for index in arguments.operands], command.variables)
    counts = [(agreement, settings.read_count(agreement.setting)) for agreement in behaviour.counts]
    outputs = [each.value for each in arguments.options if each.value and each.name in behaviour.outputs]
    inner = _inner(behaviour.runs, settings, command) if behaviour.runs else None
    wrapped = read_invocation(inner.command, library, depth=depth + 1) if inner and inner.command else None
    return Invocation(
        program=program,
        command=command,
        behaviour=behaviour,
        subcommand=subcommand,
        threads=settings.read_count(behaviour.threads) if behaviour.threads else None,
        workers=settings.read_count(behaviour.workers) if behaviour.workers else None,
        memory=tuple(map(settings.memory, behaviour.memory)),
        gpus=settings.read_count(behaviour.gpus.per_node) if behaviour.gpus.per_node else None,
        devices=settings.devices(behaviour.gpus.devices) if behaviour.gpus.devices else None,
        counts=tuple(pair for pair in counts if pair[1].origin.stated) if counts else (),
        time_limit=settings.time_limit(behaviour.time_limit) if behaviour.time_limit else None,
        outputs=tuple(outputs),
        inner=inner,
        inside=wrapped.chain if wrapped else (),
    )


def read_behaviour(command: Command, library: ProgramLibrary) -> ProgramBehaviour | None:
    """Return the `behaviour` that `read_invocation` would give, without the work of reading counts and sizes."""
    entry = _entry(command.name, library)
    return entry and _applicable(entry[1], command)[0].behaviour


def _takes_settings(behaviour: ProgramBehaviour) -> bool:
    """Return whether the entry names anything to read from a command's words. Those of `echo` or `cd` do not."""
    counts = (behaviour.threads, behaviour.workers, behaviour.counts, behaviour.gpus.per_node, behaviour.gpus.devices)
    return any((*counts, behaviour.memory, behaviour.time_limit, behaviour.outputs, behaviour.runs))


def _applicable(reader: _Reader, command: Command) -> tuple[_Reader, tuple[str, ...], tuple[Word, ...]]:
    """Return the reader with its subcommands and cases applied, the subcommands' names, and the other words."""
    names: tuple[str, ...] = ()
    words = command.words[1:]
    while reader.behaviour.subcommands:
        index = first_operand(words, reader.spellings)
        if index is None or may_hold_options(words[index]) or not (inner := _subcommand(reader, words[index].shown)):
            break
        reader, names, words = inner, (*names, words[index].shown), words[:index] + words[index + 1 :]
    return _with_cases(reader, words, command) if reader.behaviour.cases else reader, names, words


@lru_cache(maxsize=512)
def _subcommand(reader: _Reader, name: str) -> _Reader | None:
    chosen = next((each for each in reader.behaviour.subcommands if matches_any(name, each.names)), None)
    return chosen and _reader(chosen.applied_to(reader.behaviour._replace(subcommands=())))


def _with_cases(reader: _Reader, words: tuple[Word, ...], command: Command) -> _Reader:
    behaviour = reader.behaviour
    cases = [case for case in _cases_for(reader, command.name) if _has_modules(case.when, command)]
    if not cases:
        return reader
    arguments = _arguments(words, reader, command)
    for case in cases:
        if _holds(case.when, arguments):
            behaviour = case.applied_to(behaviour)
        elif _may_hold(case.when, arguments):
            behaviour = _without_differences(behaviour, case.applied_to(behaviour))
    return reader if behaviour is reader.behaviour else _reader(behaviour)


@lru_cache(maxsize=512)
def _cases_for(reader: _Reader, name: str) -> list[Variant]:
    return [case for case in reader.behaviour.cases if not case.when.calls or matches_any(name, case.when.calls)]


def _arguments(words: tuple[Word, ...], reader: _Reader, command: Command) -> Arguments:
    """The command's own options, after those that variables and nested strings hold."""
    syntax, spellings = reader.behaviour.syntax, reader.spellings
    own = read_arguments(words, spellings, options_first=syntax.options_first or reader.behaviour.runs is not None)
    if not syntax.variables and not syntax.nested:
        return own
    variables = (command.variables.get(name) for name in syntax.variables)
    strings = [variable.value for variable in variables if variable and variable.exported and variable.value]
    strings += [option.value for option in own.options if option.value and option.name in syntax.nested]
    more = read_arguments(
        tuple(part for each in strings for part in split_at_spaces(each)), spellings, options_first=False
    )
    return Arguments(more.options + own.options, own.operands, own.open or more.open)


def _spellings(behaviour: ProgramBehaviour) -> Spellings:
    settings = [behaviour.threads, behaviour.workers, behaviour.gpus.per_node, behaviour.runs and behaviour.runs.copies]
    counts = [*filter(None, settings), *(agreement.setting for agreement in behaviour.counts)]
    valued = [*behaviour.syntax.values, *behaviour.syntax.nested, *behaviour.outputs, *behaviour.gpus.devices]
    valued += [option for count in counts for option in (*count.options, *count.at_most_options)]
    valued += [option for memory in behaviour.memory for option in memory.options]
    valued += [option for case in behaviour.cases if case.when.values for option in case.when.options]
    valued += behaviour.time_limit.options if behaviour.time_limit else ()
    optional = [option for count in counts if "" in count.means for option in count.options]
    return Spellings(valued, optional, bundles=behaviour.syntax.bundles)


def _has_modules(when: CaseCondition, command: Command) -> bool:
    return not when.modules or any(matches_any(each.name.lower(), when.modules) for each in command.modules)


def _holds(when: CaseCondition, arguments: Arguments) -> bool:
    for option in arguments.options:
        if option.name in when.options and (
            not when.values or (option.value and matches_any(option.value.text, when.values))
        ):
            return True
    return not (when.options or when.values)


def _may_hold(when: CaseCondition, arguments: Arguments) -> bool:
    """Whether an unknown word may meet a condition that the known ones do not."""
    for option in arguments.options:
        if option.name in when.options and option.value and option.value.text is None:
            return True
    return arguments.open


def _without_differences(known: ProgramBehaviour, possible: ProgramBehaviour) -> ProgramBehaviour:
    """Withdraw the claims that a case which may apply would overturn. Options that are stated are still read."""
    if known.parallelism == "serial" and possible.parallelism != "serial":
        known = known._replace(parallelism="unknown")
    if known.gpus.use == "never" and possible.gpus.use != "never":
        known = known._replace(gpus=known.gpus._replace(use="unknown"))
    if known.work != possible.work and known.work != "wraps":
        known = known._replace(work="computes", parallelism="unknown")
    return known


def _inner(wrapping: Wrapping, settings: ProgramSettings, outer: Command) -> WrappedCommand:
    operands = settings.operands
    end = next((index for index, word in enumerate(operands) if word.text in wrapping.ends_at), len(operands))
    words = tuple(operands[wrapping.skip : end])
    vendors = tuple(_gpu_vendors(wrapping, settings)) if wrapping.gpu_options or wrapping.gpu_variables else ()
    gpu_vendors = None if settings.arguments.open and _may_precede_image(operands) and not vendors else vendors
    copies = settings.read_count(wrapping.copies) if wrapping.copies else None
    if copies and (inputs := _listed_inputs(operands[end:], wrapping)):
        copies = copies._replace(at_most=inputs)
    if operands and may_hold_options(operands[0]) and _may_precede_image(operands):
        return WrappedCommand(copies=copies, gpu_vendors=gpu_vendors)
    image = operands[0] if wrapping.container and operands else None
    later = operands[1:] if wrapping.must_precede else ()
    misplaced = tuple([word for word in later if matches_any(word.shown, wrapping.must_precede)])
    command, shell_text = _wrapped(words, wrapping, settings, outer) if words else (None, None)
    return WrappedCommand(command, shell_text, image, copies, gpu_vendors, misplaced)


def _wrapped(
    words: tuple[Word, ...], wrapping: Wrapping, settings: ProgramSettings, outer: Command
) -> tuple[Command | None, Word | None]:
    """Return the command that these words are, or else the text that they give to a shell."""
    if wrapping.form == "shell-string":
        return None, words[0]
    if wrapping.form == "shell-words" and any(_SHELL_MARKS.intersection(word.shown) for word in words):
        return None, _joined(words)
    variables = _inner_variables(wrapping, settings)
    while wrapping.assignments and len(words) > 1 and re.match(r"\w+=", words[0].shown):
        variables = {**variables, **assignments_in(words[:1])}
        words = words[1:]
    return outer._replace(words=words, variables=variables), None


def _listed_inputs(words: Sequence[Word], wrapping: Wrapping) -> int | None:
    """Return the length of a single list of inputs on the line, as in `::: a b c`."""
    if not words or words[0].text != wrapping.ends_at[0]:
        return None
    is_open = (
        word.text is None or word.text in wrapping.ends_at or re.search(r"[*?\[]", word.text) for word in words[1:]
    )
    return None if any(is_open) else len(words) - 1


def _inner_variables(wrapping: Wrapping, settings: ProgramSettings) -> Mapping[str, Variable]:
    if not (wrapping.clears_variables or wrapping.variable_prefixes or wrapping.sets_variables):
        return settings.variables
    variables = {} if settings.arguments.last(wrapping.clears_variables) else settings.variables
    added = {
        name.removeprefix(prefix): variable
        for prefix in wrapping.variable_prefixes
        for name, variable in settings.variables.items()
        if name.startswith(prefix) and variable.exported
    }
    options = settings.arguments.options
    added |= assignments_in([each.value for each in options if each.value and each.name in wrapping.sets_variables])
    return {**variables, **added} if added else variables


def assignments_in(words: Sequence[Word]) -> dict[str, Variable]:
    """Return the variables that words such as `A=1` and `--export=ALL,A=1,B=2` set."""
    return {
        match[1]: Variable(part_of(word, *match.span(2)), word.span)
        for word in words
        if "=" in word.shown and ("_" in word.shown or not word.shown.islower())
        for match in re.finditer(r"(?:^|[,=])([A-Z_][A-Z0-9_]*)=((?:[^,]|,(?![A-Za-z_]))*)", word.shown)
    }


def _may_precede_image(operands: Sequence[Word]) -> bool:
    """Whether a first operand that is unknown may be options, and not the image or script itself."""
    if len(operands) < 2:
        return False
    second = operands[1]
    return second.text is None or second.text.startswith("-") or any(mark in second.text for mark in "./:")


def _gpu_vendors(wrapping: Wrapping, settings: ProgramSettings) -> Iterator[str]:
    for vendor in sorted({*wrapping.gpu_options, *wrapping.gpu_variables}):
        by_variable = settings.origin((), wrapping.gpu_variables.get(vendor, ())).word
        if settings.arguments.last(wrapping.gpu_options.get(vendor, ())) or (
            by_variable and by_variable.shown.lower() not in ("0", "false")
        ):
            yield vendor


def _joined(words: Sequence[Word]) -> Word:
    if len(words) == 1:
        return words[0]
    shown = " ".join(word.shown for word in words)
    first, last = words[0].span, words[-1].span
    is_known = all(word.text is not None for word in words)
    return Word(shown if is_known else None, first.through(last) if first and last else None, shown)

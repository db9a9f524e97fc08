"""See through wrappers, containers and `bash -c` to what a launch line really runs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from hpcsite.dialects.variables import provided
from hpcsite.knowledge import programs as known
from hpcsite.model.invocation import Invocation
from hpcsite.model.program import ProgramBehaviour, Work
from hpcsite.model.resolved import LaunchedProgram
from hpcsite.model.script import Command, Word
from hpcsite.model.site import Site
from hpcsite.resolve.invocation import read_behaviour, read_invocation
from hpcsite.resolve.starters import read_starter

_MAX_WORDS = 200
_UNKNOWN_MARKS = frozenset("$`<")
_SCRIPT_SUFFIXES = (".sh", ".bash")
_IMAGE_SUFFIXES = (".sif", ".simg", ".sqsh", ".img")


def known_base_name(word: Word) -> str | None:
    """The last part of a path, which may be known though the rest is not."""
    name = word.base_name
    return name if word.text is not None or _UNKNOWN_MARKS.isdisjoint(name) else None


def invocation_of(words: Sequence[Word]) -> Invocation | None:
    """Return the reading of these words alone, against the shipped entries."""
    return read_invocation(Command(tuple(words), {}), known.shipped_library())


def behaviour_in(words: Sequence[Word]) -> ProgramBehaviour | None:
    """Return what the shipped entries say of these words alone."""
    return _behaviour_in(tuple(words))


@lru_cache(maxsize=256)  # many rules ask about each of a script's commands
def _behaviour_in(words: tuple[Word, ...]) -> ProgramBehaviour | None:
    return read_behaviour(Command(words, {}), known.shipped_library())


@lru_cache(maxsize=1024)
def _kinds_of_work(name: str) -> frozenset[Work]:
    """Return all that a program of this name may do. For most there is one kind, so their words need no reading."""
    pending = [ProgramBehaviour() if "$" in name else known.behaviour_of(name)]
    kinds = {pending[0].work}
    while pending:
        behaviour = pending.pop()
        for variant in (*behaviour.subcommands, *behaviour.cases):
            pending.append(variant.changes)
            if "work" in variant.keys:
                kinds.add(variant.changes.work)
    return frozenset(kinds)


@lru_cache(maxsize=1024)
def is_always_light(name: str) -> bool:
    """Return whether every command of this name is light, whatever its words."""
    return _kinds_of_work(name) in ({"light"}, {"waits"})


def is_light(words: Sequence[Word]) -> bool:
    """Return whether a command only sets things up, moves files or looks on."""
    kinds = _kinds_of_work(words[0].base_name)
    if len(kinds) == 1 and "wraps" not in kinds:
        return "light" in kinds or "waits" in kinds
    behaviour = behaviour_in(words)
    if behaviour is None:
        return False
    if behaviour.work != "wraps":
        return behaviour.work in ("light", "waits")
    return len(words) == 1 or (behaviour.runs is not None and all(word.shown.startswith("-") for word in words[1:]))


def is_tool(words: Sequence[Word]) -> bool:
    """Return whether a command runs one other as it stands, as a profiler or `numactl` does."""
    if "wraps" not in _kinds_of_work(words[0].base_name):
        return False
    behaviour = behaviour_in(words)
    if behaviour is None or behaviour.work != "wraps":
        return False
    wrapping = behaviour.runs
    return wrapping is None or (wrapping.form == "command" and not wrapping.copies and not wrapping.container)


def _is_container(invocation: Invocation) -> bool:
    return invocation.behaviour.runs is not None and invocation.behaviour.runs.container


def read_program(
    words: Sequence[Word], site: Site, written: Mapping[str, str], *, nested: bool = False
) -> LaunchedProgram:
    """Return the application behind a launch line's words.

    An entry says where a wrapper's inner command starts. Where it cannot, that is guessed from the look of the words.
    """
    words = words[:_MAX_WORDS]
    program = LaunchedProgram()
    guessing = False
    while words:
        word, rest = words[0], words[1:]
        name = known_base_name(word)
        if name and name in site.wrappers:
            program = program._replace(wrapper=site.wrappers[name], picks_gpu=True)
        elif starter := read_starter(words):
            return program._replace(name=starter.name, word=word, starter=starter, picks_gpu=True)
        elif known.is_shell(name) and (text := _shell_text(rest)):
            return _program_in_shell_text(program._replace(word=word), text[0], text[1], site, nested)
        elif name and name in written and rest:
            program = program._replace(shell_text=written[name], picks_gpu=True)
        elif invocation := _as_wrapper(words):
            inner = _inner_command(invocation)
            if inner:
                picks = not inner.variables.keys().isdisjoint(known.visibility_variables())
                variables = {**program.variables, **inner.variables}
                program, rest = program._replace(variables=variables, picks_gpu=program.picks_gpu or picks), inner.words
            is_exact = inner and invocation.behaviour.runs and invocation.behaviour.runs.assignments
            guessing = guessing or not (is_exact or (invocation.inside and not _is_container(invocation)))
        elif known.is_shell(name) or (guessing and not _is_application(word, name)):
            pass
        elif _may_wrap(name, rest):
            program = program._replace(picks_gpu=True)
        else:
            unseen = name is None or name.endswith(_SCRIPT_SUFFIXES) or name in written
            light = is_light(words) or name in written
            return program._replace(name=name, word=word, picks_gpu=program.picks_gpu or unseen, light=light)
        words = rest
    return program._replace(picks_gpu=program.picks_gpu or guessing)


def _as_wrapper(words: Sequence[Word]) -> Invocation | None:
    """Return the reading of a tool or a container that is given something to run."""
    behaviour = behaviour_in(words)
    wraps = is_tool(words) or (behaviour and behaviour.runs and behaviour.runs.container)
    return invocation_of(words) if wraps and not is_light(words) else None


def _inner_command(invocation: Invocation) -> Command | None:
    is_command = invocation.behaviour.runs is not None and invocation.behaviour.runs.form == "command"
    return invocation.inner.command if invocation.inner and is_command else None


def _may_wrap(name: str | None, rest: Sequence[Word]) -> bool:
    """Return whether a script, or an unknown word, is followed by what looks like a program."""
    if not rest or rest[0].shown.startswith("-"):
        return False
    return name is None or name.endswith(_SCRIPT_SUFFIXES) or any(hint in name for hint in ("gpu", "bind", "wrap"))


def _is_application(word: Word, name: str | None) -> bool:
    """Return whether one of a container's or profiler's arguments is the program that it runs."""
    if name is None or name.endswith(_IMAGE_SUFFIXES):
        return False
    return word.shown.startswith("./") or known.is_interpreter(name) or name.endswith(_SCRIPT_SUFFIXES)


def _shell_text(arguments: Sequence[Word]) -> tuple[Word, Sequence[Word]] | None:
    """The text after a shell's `-c`, and the arguments that it gets as "$@"."""
    for position, word in enumerate(arguments[:-1]):
        if not word.shown.startswith("-"):
            break
        if not word.shown.startswith("--") and word.shown.endswith("c"):
            return arguments[position + 1], arguments[position + 3 :]
    return None


def _program_in_shell_text(
    program: LaunchedProgram, text: Word, arguments: Sequence[Word], site: Site, nested: bool
) -> LaunchedProgram:
    sets_devices = any(name in text.shown for name in known.visibility_variables())
    program = program._replace(shell_text=text.shown, picks_gpu=program.picks_gpu or sets_devices)
    if arguments and "$@" in text.shown:
        inner = read_program(arguments, site, {}, nested=True)
    elif nested:
        return program._replace(picks_gpu=True)
    else:
        inner = _main_command(text.shown, site)._replace(word=program.word)
    return inner._replace(
        wrapper=program.wrapper or inner.wrapper,
        shell_text=program.shell_text,
        variables={**program.variables, **inner.variables},
        picks_gpu=program.picks_gpu or inner.picks_gpu,
    )


def _main_command(text: str, site: Site) -> LaunchedProgram:
    from hpcsite.shell import read_script

    found = LaunchedProgram(picks_gpu=True, light=True)
    for command in read_script(text, provided=provided()).commands:
        # Places inside the quoted text are not places in the script.
        words = [word._replace(span=None, literal=None) for word in command.words]
        # The default in ${SLURM_PROCID:-0} says nothing here, since the launcher and the script set variables unseen.
        words[1:] = [word._replace(text=None) if word.assumed else word for word in words[1:]]
        program = read_program(words, site, {}, nested=True)
        if program.starter or (not program.light and not found.starter):
            variables = {name: each._replace(span=None) for name, each in command.variables.items()}
            found = program._replace(variables=variables, picks_gpu=program.picks_gpu or command.opaque)
    return found

"""The values of variables, arrays and the shell's special parameters."""

from collections.abc import Iterable

from hpcsite.shell.state import ANY_ARGUMENTS, Shell
from hpcsite.shell.syntax import Name
from hpcsite.shell.values import (
    KNOWN,
    MANY_WORDS,
    ONE_WORD,
    UNKNOWN,
    Piece,
    Value,
    known,
    may_be_many_words,
    text_of,
    unknown,
)

DEFAULT_SEPARATORS = " \t\n"

# What bash or the login sets is never taken to be unset.
_LOGIN_PREFIXES = ("BASH", "LMOD_", "CRAY_")
_LOGIN_NAMES = frozenset(
    "HOME USER LOGNAME PATH PWD OLDPWD SHELL HOSTNAME UID RANDOM SECONDS LINENO TMPDIR SCRATCH PSCRATCH WORK "  # noqa: SIM905
    "LD_LIBRARY_PATH PPID 0 ? $ ! # -".split()
)


def may_assume_unset(shell: Shell, name: str) -> bool:
    """Return whether only the person who submits the job could have given this parameter a value."""
    if name in ("@", "*") or (name.isdigit() and name != "0"):
        return shell.context.arguments is ANY_ARGUMENTS
    if name in _LOGIN_NAMES or name.startswith(_LOGIN_PREFIXES):
        return False
    if name in shell.job.provided.names or name.startswith(shell.job.provided.prefixes):
        return False
    return shell.lookup(name) is None


def note_read(shell: Shell, name: str, *, in_arithmetic: bool = False) -> None:
    """Record the expansion of a variable that the script has not set, unless it is one that bash or the login sets."""
    if shell.variables.current.get(name) is not None:
        return
    if name.isidentifier() and name not in _LOGIN_NAMES and not name.startswith(_LOGIN_PREFIXES):
        shell.note_read(name, in_arithmetic=in_arithmetic)


def variable_value(shell: Shell, variable: Name) -> Value:
    """Return what `$name` expands to."""
    name = variable.name
    state = shell.variables.current.get(name)
    if state is None or state.items is not None or name == "PWD":
        note_read(shell, name)
        return scalar_value(shell, name, variable.written) or ()
    shell.reads.append(name)
    if state.assumed or shell.context.before_unread_code:
        shell.assumed |= shell.is_assumed(name, state)
    return state.value or ()


def scalar_value(shell: Shell, name: str, written: str) -> Value | None:
    """Return the value of a parameter, or None if it is known to be unset."""
    if not name.isidentifier():
        return _special_value(shell, name, written)
    shell.reads.append(name)
    state = shell.lookup(name)
    if name == "PWD" and (directory := shell.context.directory):
        absolute = directory.shown.startswith(("/", "$"))
        if directory.text is not None and absolute:
            return known(directory.text)
        return unknown(directory.shown if absolute else f"$PWD/{directory.shown}")
    if state is None:
        if name == "IFS":
            return known(DEFAULT_SEPARATORS)
        names_host_list = name in shell.job.host_variables and name not in shell.job.provided.host_names
        is_one_word = names_host_list or name in shell.job.provided.job_ids
        return unknown(f"${name}", ONE_WORD) if is_one_word else unknown(written)
    if shell.is_zsh and state.items is not None:
        return unknown(written)  # the whole array, where bash gives its first element
    shell.assumed |= shell.is_assumed(name, state)
    return state.value


def _special_value(shell: Shell, name: str, written: str) -> Value | None:
    """Return the value of `$?`, `$!`, `$#`, `$1` and their like."""
    arguments = shell.context.arguments
    if name == "?":
        shell.mark_status_tested()
        return known(0) if shell.status else unknown(written, ONE_WORD)
    if name == "!" and shell.last_process:
        return (shell.last_process,)
    if name == "#" and not any(argument.word.splits for argument in arguments):
        return known(len(arguments))
    if name.isdigit() and len(name) < 6 and (position := int(name)):
        if any(argument.word.splits for argument in arguments[:position]):
            return unknown(written)
        shell.assumed |= any(argument.word.assumed for argument in arguments[:position])
        return arguments[position - 1].value if position <= len(arguments) else None
    return unknown(written, ONE_WORD if name in "#$!" else UNKNOWN)


def array_values(shell: Shell, name: str, written: str) -> list[Value]:
    """Return all elements of an array, or all the arguments."""
    if name in ("@", "*"):
        shell.assumed |= any(argument.word.assumed for argument in shell.context.arguments)
        return [argument.value for argument in shell.context.arguments]
    value = scalar_value(shell, name, written)
    state = shell.lookup(name)
    if name == "PIPESTATUS":
        shell.mark_status_tested()
    if state and state.items is not None:
        shell.assumed |= shell.is_assumed(name, state)
        shell.spend(sum([32 + len(piece.text) for item in state.items.values() for piece in item]) // 256)
        return list(state.items.values())
    if value is None:
        return []
    return [value] if text_of(value) is not None else [unknown(written, MANY_WORDS)]


def array_element(shell: Shell, name: str, key: int | str | None, written: str) -> Value | None:
    """Return one element of an array, or None if it is known to be unset."""
    values = array_values(shell, name, written)
    if key is None or shell.is_zsh or may_be_many_words(values):
        return unknown(written)
    state = shell.lookup(name)
    if not state or state.items is None:
        return values[0] if values and key in (0, -1) else None
    items = state.items
    if isinstance(key, int) and key < 0:
        key += max([index for index in items if isinstance(index, int)], default=-1) + 1
    return items.get(key)


def is_empty(value: Value | None) -> bool | None:
    """Return whether a value is empty or unset, if that is known."""
    empty: bool | None = True
    for piece in value or ():
        if piece.kind == ONE_WORD or (piece.text and piece.kind == KNOWN):
            return False
        if piece.kind != KNOWN:
            empty = None
    return empty


def as_one_word(value: Iterable[Piece]) -> Value:
    """Return the value as one word, as an assignment keeps it."""
    return tuple([Piece(piece.text, UNKNOWN) if piece.kind == MANY_WORDS else piece for piece in value])

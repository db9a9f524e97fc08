"""Commands that change the shell itself: its directory, options, modules, jobs and flow."""

import posixpath
from collections.abc import Callable

from hpcsite.model.script import Module, Trap, Word
from hpcsite.shell import limits, program_output
from hpcsite.shell.assignments import unset
from hpcsite.shell.state import ANY_ARGUMENTS, UNKNOWN_ARGUMENTS, Jump, Shell, Status
from hpcsite.shell.syntax import Argument
from hpcsite.shell.values import known, mark_unknowns, unknown

Words = tuple[Word, ...]

_LONGEST_PATH = 4096
# By their numbers on Linux; the shell's own EXIT is 0.
_SIGNALS = (
    "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM "  # noqa: SIM905
    "STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS".split()
)


def _texts(words: Words) -> list[str]:
    """Return the text of each word, which is empty if it is unknown."""
    return [word.text or "" for word in words]


def _cd(shell: Shell, words: Words) -> Status:
    """Run `cd`, `pushd` or `popd`."""
    name, *operands = [word for word in words if word.text not in ("-P", "-L", "--")]
    here, stack = shell.context.directory, shell.context.directory_stack
    goes_back = bool(operands) and operands[0].text == "-"
    there: Word | None
    if name.text == "popd" and stack:
        there, stack = stack[-1], stack[:-1]
    elif name.text == "popd" or not operands:
        there = Word(None, name.span, "$HOME" if name.text == "cd" else "$PWD")
    elif goes_back:
        there = shell.context.previous_directory
    else:
        there = _directory_after(here, operands[0]._replace(text=None) if shell.assumed else operands[0])
    if name.text == "pushd":
        stack = (*stack[-limits.NESTING :], here)
    if name.text != "cd" or goes_back:
        shell.write_output(None)
    context = shell.new_context()
    context.directory, context.previous_directory, context.directory_stack = there, here, stack
    return None


def _directory_after(here: Word | None, target: Word) -> Word | None:
    """Return the directory that `cd target` reaches from `here`; None is where the job started."""
    is_home = target.shown[:1] == "~" and target.shown.startswith(target.unknown_parts[:1])
    if is_home or target.shown.startswith(("/", "$", "`", "<")):
        return target._replace(splits=False) if target.splits else target
    path = posixpath.join(here.shown if here else "", target.shown)
    if len(path) > _LONGEST_PATH:
        return Word(None, target.span, "$PWD")
    if target.text is None or (here and here.text is None):
        return Word(None, target.span, path if here else _apart_from_homes(path))
    path = _apart_from_homes(posixpath.normpath(path))
    if path == ".":
        return None
    return target if path == target.text else Word(path, target.span, path)


def _apart_from_homes(path: str) -> str:
    """Spell a relative path so that a folder named `~` cannot be taken for a home folder."""
    return f"./{path}" if path[:1] == "~" else path


def _set(shell: Shell, arguments: list[Argument]) -> Status:
    """Run `set`: follow `-e`, `-a` and new arguments."""
    rest = arguments[1:]
    while rest and (text := rest[0].word.text or "")[:1] in ("-", "+") and text != "--":
        long_name = rest[1].word.text if "o" in text and rest[1:] else None
        rest = rest[2:] if "o" in text else rest[1:]
        if "e" in text or long_name == "errexit":
            shell.new_context().errexit = text[0] == "-"
        if "a" in text or long_name == "allexport":
            shell.new_context().allexport = text[0] == "-"
    if rest:
        shell.new_context().arguments = tuple(rest[1:] if rest[0].word.text == "--" else rest)
    return True


def _shift(shell: Shell, arguments: list[Argument]) -> Status:
    count = program_output.parse_integer(arguments[1].word.text) if arguments[1:] else 1
    given = shell.context.arguments
    if count is None or count < 0 or any(argument.word.splits for argument in given[:count]):
        shell.new_context().arguments = given if given is ANY_ARGUMENTS else UNKNOWN_ARGUMENTS
        return None
    if count <= len(given):
        shell.new_context().arguments = given[count:]
    return count <= len(given)


def _module(shell: Shell, command: Words) -> Status:
    """Run `module` or `ml`."""
    name, *rest = command
    words = [word for word in rest if not word.shown.startswith("--") and word.shown not in ("-q", "-t", "-s", "-f")]
    verb = words[0].text if words else "list"
    if verb in _MODULE_VERBS or name.text == "module":
        words = words[1:]
    else:
        verb = "load"
    action = _MODULE_VERBS.get(verb or "", "use")
    if action == "swap":
        if words:
            old = words[0].shown if len(words) > 1 else words[0].shown.split("/")[0]
            shell.new_context().modules = _without(shell.context.modules, old)
        words, action = words[-1:], "load"
    if action in ("purge", "reset"):
        context = shell.new_context()
        context.modules, context.purged = (), action == "purge"
    is_unknown = action == "use" or None in [word.text for word in words] or shell.assumed
    if verb == "restore" or (is_unknown and action != "look"):
        shell.note_unread_code("module")
    if action not in ("load", "unload"):
        return None
    modules = shell.context.modules
    for word in words:
        shell.spend(len(modules) // 32)
        modules = _without(modules, word.shown.lstrip("-").split("/")[0] if action == "load" else word.shown)
        if action == "load" and word.text and word.text[0] != "-":
            modules = (*modules[1 - limits.MODULES :], Module(word.text, word.span))
    shell.new_context().modules = modules
    return None


_MODULE_VERBS = {
    **dict.fromkeys(("load", "add", "try-load", "try-add"), "load"),
    **dict.fromkeys(("unload", "rm", "del", "remove", "delete"), "unload"),
    **dict.fromkeys(("swap", "switch", "sw"), "swap"),
    **dict.fromkeys(("reset", "restore"), "reset"),
    **dict.fromkeys(("list", "li", "avail", "av", "spider", "show", "whatis", "help", "save", "unuse"), "look"),
    "purge": "purge",
    "use": "use",
}


def _without(modules: tuple[Module, ...], name: str) -> tuple[Module, ...]:
    """Return the modules but for one, named with or without its version."""
    family = f"{name}/"
    kept = [module for module in modules if module.name != name and not module.name.startswith(family)]
    return tuple(kept) if name and len(kept) < len(modules) else modules


def _source(shell: Shell, words: Words) -> Status:
    """Run `source`, whose file is not opened."""
    shell.note_unread_code(words[1].shown if words[1:] else "")
    return None


def _activate(shell: Shell, words: Words) -> Status:
    """Run a tool such as `conda`, whose environments set variables unseen."""
    if not {"activate", "load", "start"}.isdisjoint(_texts(words[1:3])):
        shell.new_context().opaque = True
    shell.write_output(None)
    return None


def _wait_or_kill(shell: Shell, arguments: list[Argument]) -> Status:
    """Drop the background jobs that are named. A `wait` for an unknown process waits for all."""
    jobs, is_kill = shell.context.jobs, arguments[0].word.text == "kill"
    if is_kill and "-0" in [argument.word.text for argument in arguments]:
        return None
    named = {id(piece) for argument in arguments[1:] for piece in argument.value}
    rest = [job for job in jobs if id(job.process_id) not in named]
    if not is_kill and (not arguments[1:] or len(jobs) - len(rest) < len(arguments) - 1):
        only_ids = arguments[1:] and all(argument.word.shown == "$!" for argument in arguments[1:])
        rest = rest if only_ids else list(jobs[: shell.outer_jobs])
    shell.spend(len(jobs) // 32)
    shell.new_context().jobs = tuple(rest)
    return None


def _jump(shell: Shell, words: Words) -> Status:
    """Run `break`, `continue`, `return` or `exit`."""
    keyword = words[0].text or ""
    number = program_output.parse_integer(words[1].text) if words[1:] and not shell.assumed else None
    if keyword in ("break", "continue"):
        if not shell.loop_depth:
            return True
        raise Jump(keyword, status=True, levels=min(max(number or 1, 1), shell.loop_depth))
    if keyword == "return" and not shell.calls:
        return False
    if not words[1:]:
        raise Jump(keyword, shell.status)
    raise Jump(keyword, None if number is None else number % 256 == 0)


def _leave(shell: Shell, arguments: list[Argument]) -> Status:
    return _jump(shell, tuple([argument.word for argument in arguments]))


def _test(shell: Shell, arguments: list[Argument]) -> Status:
    from hpcsite.shell.conditions import run_bracket

    return run_bracket(shell, arguments)


def _let(shell: Shell, arguments: list[Argument]) -> Status:
    from hpcsite.shell.arithmetic import calculate

    number = None
    for argument in arguments[1:]:
        # `let n=a*b` looks like a file-name pattern, but no file has such a name.
        number = calculate(shell, mark_unknowns(argument.value))
    return None if number is None or shell.assumed else bool(number)


def _read(shell: Shell, words: Words) -> Status:
    """Run `read`, `mapfile` or `getopts`: whatever they may set becomes unknown."""
    name, *texts = _texts(words)
    implied = {"read": ["REPLY"], "getopts": ["OPTARG", "OPTIND"]}.get(name, ["MAPFILE"])
    for text in [*texts, *implied]:
        if text.isidentifier():
            shell.make_unknown(text)
    shell.stdin = None
    return None


def _printf(shell: Shell, words: Words) -> Status:
    """Run `printf`, which with `-v` assigns a variable."""
    texts = _texts(words)
    if texts[1:2] != ["-v"] or not texts[2:]:
        shell.write_output(program_output.output_of(shell, "printf", words[1:]))
    elif texts[2].isidentifier():
        text = program_output.output_of(shell, "printf", words[3:])
        shell.assign(texts[2], known(text) if isinstance(text, str) else unknown(f"${texts[2]}"))
    return True


def _trap(shell: Shell, command: Words) -> Status:
    """Record the trap that `trap` sets or resets. Its handler is not followed."""
    words = command[2:] if _texts(command[1:2]) == ["--"] else command[1:]
    if not words or words[0].text in ("-l", "-p", "-P"):
        shell.write_output(None)
        return True
    first = words[0]
    if first.text == "-":
        handler, signals = None, words[1:]
    elif (len(words) == 1 and not first.splits) or (first.text or "").isdigit():
        handler, signals = None, words
    else:
        handler, signals = first, words[1:]
    trap = Trap(
        signals=tuple(_signal_name(word.text) for word in signals) or (None,),
        handler=handler,
        span=shell.span,
        command=len(shell.commands) - 1,
        in_subshell=shell.in_subshell,
    )
    shell.traps.append(trap)
    return True


def _signal_name(text: str | None) -> str | None:
    """Return USR1 for `SIGUSR1`, `usr1` or `10`."""
    number = program_output.parse_integer(text)
    if number is not None and 0 <= number < len(_SIGNALS):
        return _SIGNALS[number]
    return None if text is None else text.upper().removeprefix("SIG")


UNRECORDED_BUILTINS: dict[str, Callable[[Shell, list[Argument]], Status]] = {
    # These do not appear among the script's commands.
    ":": lambda shell, arguments: True,
    "true": lambda shell, arguments: True,
    "false": lambda shell, arguments: False,
    "unset": unset,
    "shift": _shift,
    "let": _let,
    **dict.fromkeys(("[", "test"), _test),
    **dict.fromkeys(("break", "continue", "return"), _leave),
}
RECORDED_WITH_VALUES = {"set": _set, "wait": _wait_or_kill, "kill": _wait_or_kill}
RECORDED_BUILTINS: dict[str, Callable[[Shell, Words], Status]] = {
    # These need only the words, and not the pieces that they are made of.
    "exit": _jump,
    "printf": _printf,
    "trap": _trap,
    **dict.fromkeys(("cd", "pushd", "popd"), _cd),
    **dict.fromkeys(("module", "ml"), _module),
    **dict.fromkeys(("source", "."), _source),
    **dict.fromkeys(("conda", "mamba", "micromamba", "spack", "uenv", "pyenv"), _activate),
    **dict.fromkeys(("read", "mapfile", "readarray", "getopts"), _read),
}

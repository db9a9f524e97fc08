"""Variables and functions that the script keeps to itself, though a shell that it starts needs them."""

import re
from collections import Counter
from collections.abc import Iterator

from hpcsite.dialects.variables import provided
from hpcsite.knowledge import programs as known
from hpcsite.model.errors import InputError
from hpcsite.model.finding import Finding, Fix, Span, has_error
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import NOT_A_PROGRAM, NOT_EXPORTED
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Command, Word
from hpcsite.model.source_text import text_at, without_comments
from hpcsite.resolve.training import trainings
from hpcsite.rules.editing import line_before
from hpcsite.rules.other_schedulers import PRINTERS
from hpcsite.shell import read_script

_MAX_TEXTS = 20
_OFTEN_INHERITED = (
    r"(?:\w*LIBRARY_|PYTHON|MAN|CLASS|C)?PATH|\w*HOME|\w+_NUM_THREADS|TMP(?:DIR)?|SCRATCH|WORK|PROJECT|USER|HOSTNAME"
)
"""Names that the job is likely to start with. An assignment leaves such a variable exported."""
_DEFINITION = r"(?m)^[ \t]*(?:function +([\w-]+)|([\w-]+) *\(\))"
_SHARES_FUNCTIONS = r"\b(?:export|declare|typeset) +-\w*f|\bset +(?:-\w*a|-o +allexport)"


def check(resolved: Resolved) -> Iterator[Finding]:
    if not resolved.header.lines:
        return
    texts: dict[Span | None, tuple[Word, Command, Command]] = {}
    for run in resolved.runs:
        if shell := _shell_text(run):
            texts.setdefault(shell[0].span, (*shell, resolved.command_of(run)))
    for text, shell_command, outer in list(texts.values())[:_MAX_TEXTS]:
        yield from _variables(resolved, text, shell_command, outer)
    yield from _functions(resolved)


def _shell_text(run: ProgramRun) -> tuple[Word, Command] | None:
    """Return the text that a new shell reads, from its command line or a here-document, and that shell's command."""
    for each in run.chain:
        if each.inner and each.inner.shell_text:
            return each.inner.shell_text, each.command
    command = run.command
    takes_input = known.is_shell(command.name) and all(word.shown.startswith("-") for word in command.words[1:])
    if takes_input and command.stdin and command.stdin.operator == "<<":
        return command.stdin.target, command
    return None


def _needed(text: Word) -> list[str]:
    """Return the variables that shell text expands with no default and does more with than print, but never sets."""
    try:
        script = read_script(text.shown, provided=provided())
    except InputError:
        return []
    if script.unchecked or has_error(script.findings):
        return []
    # A part that the outer shell has expanded to something unknown is shown as it was written.
    expanded = set(re.findall(r"\w+", " ".join(text.unknown_parts)))
    printing = {each.span for each in script.commands if each.words[0].text in PRINTERS and not each.outputs}
    names = (read.name for read in script.outer_reads if not read.after_unread_code and read.span not in printing)
    return [name for name in dict.fromkeys(names) if name not in expanded and name not in script.assigned]


def _variables(resolved: Resolved, text: Word, shell: Command, outer: Command) -> Iterator[Finding]:
    # A launcher, a container or the submit command may be told to pass a variable on by its name.
    options = [word.shown for word in outer.words if word.shown != text.shown]
    options += [option.value or "" for option in resolved.job.options.values()]
    passed_on = set(re.findall(r"(?<![$\w{])\w+", " ".join(options)))
    for name in _needed(text):
        variable = shell.variables.get(name)
        if variable is None or variable.exported or variable.value is None or variable.span is None:
            continue
        may_be_inherited = re.search(rf"\$\{{?{name}\b", text_at(resolved.lines, variable.span))
        if name in passed_on or may_be_inherited or re.fullmatch(_OFTEN_INHERITED, name):
            continue
        if name.startswith(provided().prefixes) or name in provided().names or _is_for_trainer(resolved, name):
            continue
        yield NOT_EXPORTED.finding(
            f"{name} is set on line {variable.span.line} but not exported, so it is empty in the shell started here",
            outer.span,
            why="That shell expands the variable itself, and inherits only those that are exported.",
            fixes=(Fix(f"export {name}", line_before(resolved, outer.span, f"export {name}")),),
        )


def _is_for_trainer(resolved: Resolved, name: str) -> bool:
    """Return whether the rules on training report the variable."""
    parameters = (each for training in trainings(resolved) for each in training.parameters.values())
    return any(each.variable == name for each in parameters)


def _functions(resolved: Resolved) -> Iterator[Finding]:
    code = "\n".join(without_comments(resolved.lines))
    defined = {first or second for first, second in re.findall(_DEFINITION, code)}
    calls = {
        (run.command.name, run.command.words[0].span): run
        for run in resolved.runs
        if (run.launched or run.wrappers) and run.invocation is None and run.command.words[0].text in defined
    }
    if not calls:
        return
    # A function that is named anywhere else may be a wrapper round a program of the same name.
    others = Counter(re.findall(r"[\w-]+", code)) - Counter(name for name, _ in calls)
    others -= Counter(re.findall(r"\bexport +-f +([\w-]+)", code))
    for (name, span), run in calls.items():
        if others[name] != 1:
            continue
        outer = resolved.command_of(run)
        wrapping = run.wrappers[-1].behaviour.runs if run.wrappers else None
        if not wrapping or wrapping.form == "command":
            yield NOT_A_PROGRAM.finding(
                f"{outer.name} is given {name}, which is a function of this script",
                span,
                why="Only a shell can call a function. No such program is found, so nothing runs.",
                fixes=(Fix(f"export -f {name}, and start it as: bash -c '{name} \"$@\"' _ ..."),),
            )
        elif not re.search(_SHARES_FUNCTIONS, code):
            yield NOT_EXPORTED.finding(
                f"the function {name} is not exported, so the shell that {outer.name} starts does not have it",
                span,
                why='Each call ends with "command not found".',
                fixes=(Fix(f"export -f {name}", line_before(resolved, outer.span, f"export -f {name}")),),
            )

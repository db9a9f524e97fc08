"""Follow one simple command: expand it, record it, and apply what it does to the shell."""

from collections.abc import Sequence
from functools import partial

from hpcsite.model.finding import Span
from hpcsite.model.script import Command, Word
from hpcsite.shell import limits, program_output, syntax_errors
from hpcsite.shell.assignments import assign, declare
from hpcsite.shell.branching import end_scope, run_branches, run_in_subshell
from hpcsite.shell.builtins import RECORDED_BUILTINS, RECORDED_WITH_VALUES, UNRECORDED_BUILTINS
from hpcsite.shell.command_reader import DECLARATION_COMMANDS
from hpcsite.shell.fields import expand_words
from hpcsite.shell.prefixes import PREFIXES, inner_command
from hpcsite.shell.redirections import run_redirected
from hpcsite.shell.scanner import parse
from hpcsite.shell.source import NestedText
from hpcsite.shell.state import FunctionCall, Jump, Shell, Status, VariableState
from hpcsite.shell.syntax import Argument, Assignment, Node, PlainCommand, SimpleCommand
from hpcsite.shell.values import KNOWN, Value, join_values, shown_text, text_of

_SHELLS = frozenset(("bash", "sh"))
_NEED_VALUES = frozenset((*UNRECORDED_BUILTINS, *RECORDED_WITH_VALUES, *PREFIXES, *_SHELLS, "eval"))


def run_plain_command(shell: Shell, node: PlainCommand) -> Status:
    """Run a command that has nothing to expand."""
    shell.begin_command(node.span)
    words = node.words
    if len(words) >= 4:
        shell.spend(len(words) // 4)
    path = words[0].shown
    name = path.rpartition("/")[2]
    if shell.calls or path in shell.functions or name in _NEED_VALUES:
        return _dispatch(shell, [Argument(shell.source.lines, word) for word in words])
    return _run_recorded(shell, path, name, words)


def run_simple_command(shell: Shell, node: SimpleCommand) -> Status:
    """Expand a command's words, and run it with its assignments and redirections."""
    shell.begin_command(node.span)
    if not node.words:
        return _run_assignments(shell, node)
    first = node.words[0]
    if isinstance(first, Argument) and first.word.text in DECLARATION_COMMANDS:
        status = declare(shell, first.word.text, node.words[1:], node.span)
        shell.status_command = None
        return status
    arguments = expand_words(shell, node.words)
    if not arguments:
        return _run_assignments(shell, node)
    head = arguments[0].word
    is_option = head.shown[:1] == "-" and head.shown.lstrip("-")[:1].isalpha()
    if is_option and isinstance(first, Argument) and head.span and not shell.source.has_prompts:
        shell.source.report(syntax_errors.option_as_command(head.span, head.shown))
    if not node.redirections and not node.assignments:
        return _dispatch(shell, arguments)
    if not node.redirections:
        return _run_with_variables(shell, arguments, node.assignments)
    run = partial(_run_with_variables, shell, arguments, node.assignments)
    return run_redirected(shell, node.redirections, run, [argument.word for argument in arguments])


def _run_assignments(shell: Shell, node: SimpleCommand) -> Status:
    """Run a command that has only assignments and redirections."""
    count = len(shell.commands)
    for assignment in node.assignments:
        shell.assumed = False
        assign(shell, assignment)
    if node.redirections:
        run_redirected(shell, node.redirections, lambda: shell.write_output(shell.stdin))
    if len(shell.commands) > count or node.redirections:
        return None
    shell.status_command = None
    return True


def _run_with_variables(
    shell: Shell, arguments: list[Argument], assignments: Sequence[Assignment], removed: Sequence[str] = ()
) -> Status:
    """Run a command with variables set or unset for it alone."""
    if not assignments and not removed:
        return _dispatch(shell, arguments)
    variables, assumed, reads = shell.variables, shell.assumed, len(shell.reads)
    hidden = {name: variables.current.get(name) for name in (*removed, *[each.name for each in assignments])}
    for name in removed:
        variables.write(name, VariableState(None, shell.span))
    for assignment in assignments:
        shell.assumed = False
        assign(shell, assignment, export=True)
    shell.assumed = assumed
    del shell.reads[reads:]
    try:
        return _dispatch(shell, arguments)
    finally:
        for name, state in hidden.items():
            variables.write(name, state)


def _dispatch(shell: Shell, arguments: list[Argument]) -> Status:
    """Run expanded words as a function, a builtin, a prefix to another command, or a program."""
    path = arguments[0].word.text or ""
    name = path.rpartition("/")[2]
    if shell.calls:
        _move_span_to_caller(shell, arguments[0].word.span)
    if path in shell.functions:
        return _call_function(shell, path, arguments)
    if path in UNRECORDED_BUILTINS:
        status = UNRECORDED_BUILTINS[path](shell, arguments)
        shell.status_command = None
        return status
    if path in DECLARATION_COMMANDS and shell.span:
        return declare(shell, path, tuple(arguments[1:]), shell.span)
    if path == "eval":
        return _eval(shell, arguments[1:])
    if name in PREFIXES and (inner := inner_command(shell, name, arguments)):
        shell.spend(len(arguments) // 8 + 1)
        status = _run_with_variables(shell, inner.arguments, inner.assignments, inner.removed)
        if name == "exec":
            raise Jump("exit", status)
        return status
    if name in _SHELLS and (start := _inline_script_index(arguments)):
        return _run_child_shell(shell, arguments, start)
    words = tuple([argument.word for argument in arguments])
    if path in RECORDED_WITH_VALUES:
        _record(shell, words)
        return RECORDED_WITH_VALUES[path](shell, arguments)
    return _run_recorded(shell, path, name, words)


def _run_recorded(shell: Shell, path: str, name: str, words: tuple[Word, ...]) -> Status:
    """Record a program or a builtin, whose base name is `name`, and follow what it does."""
    _record(shell, words)
    if path in RECORDED_BUILTINS:
        return RECORDED_BUILTINS[path](shell, words)
    if shell.stdout is not None:
        shell.write_output(program_output.output_of(shell, name, words[1:]))
    if name in ("sed", "mv", "cp", "tee"):
        program_output.note_file_change(shell, name, words[1:])
    return True if path == "echo" else None


def _move_span_to_caller(shell: Shell, head: Span | None) -> None:
    """Place a command that a function runs by "$@" on the line where its words are written."""
    if head and shell.span and not _starts_within(head, shell.span):
        shell.span = next((call.span for call in shell.calls if _starts_within(head, call.span)), shell.span)


def _starts_within(inner: Span, outer: Span) -> bool:
    return (outer.line, outer.column) <= (inner.line, inner.column) < (outer.end_line, outer.end_column)


def _record(shell: Shell, words: tuple[Word, ...]) -> None:
    """Add a command to the script's, with the state of the shell."""
    context = shell.context
    shell.spend(1 + len(context.jobs) // 64)
    reads = [*shell.reads, *_reads_of_callers(shell, words)] if shell.calls else shell.reads
    command = Command(  # in the order of its fields, since to name so many takes three times as long
        words,
        shell.variables.snapshot(),
        shell.span,
        context.modules,
        context.purged,
        context.opaque,
        context.directory,
        shell.redirections,
        shell.background,
        shell.running_commands() if context.jobs else (),
        shell.certain and not shell.assumed,
        context.errexit,
        tuple(dict.fromkeys(reads) if len(reads) > 1 else reads),
        False,  # tested
        shell.captured,
        shell.certain,  # reached
        shell.open_loop,
        context.hides_modules,
        shell.stages,
    )
    shell.status_command = len(shell.commands)
    shell.commands.append(command)


def _reads_of_callers(shell: Shell, words: tuple[Word, ...]) -> list[str]:
    """Return the variables in the calls whose arguments a function hands on by "$@"."""
    calls = [
        call
        for call in shell.calls
        if call.reads and True in [_starts_within(word.span, call.span) for word in words if word.span]
    ]
    return [name for call in calls for name in call.reads]


def _call_function(shell: Shell, name: str, arguments: list[Argument]) -> Status:
    """Run a function's body with its own arguments and local variables."""
    body, surely_defined = shell.functions[name]
    recursive = any(call.name == name for call in shell.calls)
    if len(shell.calls) >= limits.CALL_DEPTH or (recursive and not shell.certain) or not shell.span:
        shell.source.mark_unchecked(shell.span, f"the calls of the function {name} were not followed to their end")
        shell.write_output(None)
        return None
    outer = shell.certain, shell.early_exit_mark
    outer_arguments = shell.context.arguments
    loop_depth, may_have_broken = shell.loop_depth, shell.may_have_broken
    shell.spend(3)
    shell.calls.append(FunctionCall(name, shell.span, hidden={}, reads=tuple(dict.fromkeys(shell.reads))))
    shell.new_context().arguments = tuple(arguments[1:])
    shell.loop_depth, shell.early_exit_mark = 0, None
    try:
        if surely_defined and not arguments[0].word.assumed:
            status = shell.run(shell, body)
        else:
            status = run_branches(shell, [lambda: shell.run(shell, body)], may_skip=True)
    except Jump as jump:
        if jump.keyword != "return":
            raise
        status = jump.status
    finally:
        cut_short = end_scope(shell, outer)
        shell.loop_depth, shell.may_have_broken = loop_depth, may_have_broken
        shell.new_context().arguments = outer_arguments
        for local, state in shell.calls.pop().hidden.items():
            shell.variables.write(local, state)
    return None if cut_short else status


def _parse_value(shell: Shell, value: Value) -> Node:
    """Parse text that the script hands to a shell again."""
    shell.spend(8 + len(shown_text(value)) // 2)
    return parse(NestedText(shell.source, value, shell.span or Span(1, 1, 1, 1)))


def _eval(shell: Shell, arguments: list[Argument]) -> Status:
    """Run `eval`."""
    value = join_values([argument.value for argument in arguments])
    if text_of(value) is None and all(piece.kind != KNOWN or not piece.text.strip() for piece in value):
        shell.note_unread_code(shown_text(value))
    body = _parse_value(shell, value)
    if shell.assumed:
        return run_branches(shell, [lambda: shell.run(shell, body)], may_skip=True)
    return shell.run(shell, body)


def _inline_script_index(arguments: list[Argument]) -> int:
    """Return the index of the text in `bash -c TEXT`, or 0 if there is none."""
    for index, argument in enumerate(arguments[1:-1], 1):
        option = argument.word.text or ""
        if option[:1] != "-":
            break
        if option[:2] != "--" and "c" in option:
            return index + 1
    return 0


def _run_child_shell(shell: Shell, arguments: list[Argument], start: int) -> Status:
    """Run the text of `bash -c`, which is `arguments[start]`, with only the exported variables."""

    def prepare() -> None:
        shell.spend(len(shell.variables.current))
        for name, state in list(shell.variables.current.items()):
            if state and not state.exported:
                shell.variables.write(name, None)
        errexit = any("e" in argument.word.shown and argument.word.shown[1] != "-" for argument in arguments[1:start])
        context = shell.new_context()
        context.arguments = tuple(arguments[start + 2 :])
        context.errexit |= errexit
        shell.certain &= not shell.assumed

    return run_in_subshell(shell, _parse_value(shell, arguments[start].value), prepare)

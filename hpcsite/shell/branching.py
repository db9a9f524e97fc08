"""Run code that may not run, or that runs in a copy of the shell, and join what comes of it."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from hpcsite.model.script import Word
from hpcsite.shell import limits
from hpcsite.shell.state import (
    UNKNOWN_ARGUMENTS,
    BackgroundJob,
    Context,
    FunctionCall,
    Jump,
    Output,
    Shell,
    Status,
    VariableState,
)
from hpcsite.shell.syntax import Node
from hpcsite.shell.values import KNOWN, MANY_WORDS, Piece, Value, text_of, unknown

_ELSEWHERE = Word(None, None, "$PWD")


def join_output(outputs: list[Output] | None) -> Output:
    """Return all that some commands printed, or None if any of it is unknown."""
    if outputs and len(outputs) == 1:
        return outputs[0]
    parts = [output for output in outputs or () if output != ""]
    if len(parts) == 1:
        return parts[0]
    texts = [part for part in parts if isinstance(part, str)]
    return "".join(texts) if len(texts) == len(parts) else None


def run_in_subshell(shell: Shell, body: Node, prepare: Callable[[], None] | None = None) -> Status:
    """Call `prepare` and run `body`, and then undo what they did to the shell."""
    mark, context, calls = len(shell.variables.log), shell.context, shell.calls
    outer_flow = shell.certain, shell.early_exit_mark, shell.may_have_broken
    outer_process = shell.in_subshell, shell.outer_jobs, shell.last_process
    shell.in_subshell = True
    shell.outer_jobs = len(context.jobs)
    shell.early_exit_mark = None
    if calls:
        call = calls[-1]
        shell.calls = [*calls[:-1], FunctionCall(call.name, call.span, dict(call.hidden), call.reads)]
    try:
        if prepare:
            prepare()
        status = shell.run(shell, body)
    except Jump as jump:
        status = jump.status
    if shell.early_exit_mark is not None:
        status = None
        shell.write_output(None)

    shell.certain, shell.early_exit_mark, shell.may_have_broken = outer_flow
    shell.in_subshell, shell.outer_jobs, shell.last_process = outer_process
    shell.calls = calls
    if written := len(shell.variables.log) - mark:
        shell.spend(written // 2)
        shell.variables.undo(mark)
    jobs = shell.context.jobs
    if len(jobs) > len(context.jobs):
        shell.has_orphans = True
    shell.context = context
    if jobs is not context.jobs:
        shell.new_context().jobs = jobs
    return status


def run_branches(shell: Shell, branches: Sequence[Callable[[], Status]], may_skip: bool = False) -> Status:
    """Run each branch from the same start, and keep as known only what they agree on.

    With `may_skip`, it may be that none of them runs.
    """
    variables, context, certain = shell.variables, shell.context, shell.certain
    began, printed = len(variables.log), len(shell.stdout or ())
    outcomes: list[dict[str, VariableState | None]] = [{}] if may_skip else []
    endings = [context] if may_skip else []
    statuses: set[Status] = {None} if may_skip else set()
    left_early = False
    for branch in branches:
        mark, exits = len(variables.log), False
        shell.certain, shell.context = False, context
        try:
            statuses.add(branch())
        except Jump as jump:
            # `test || exit` guards what follows: that is still certain, and never sees this branch's values.
            exits = jump.keyword == "exit"
            statuses.add(None)
            if exits:
                shell.write_output(None)
            else:
                left_early = True
                shell.may_have_broken |= jump.keyword != "continue" or jump.levels > 1
        shell.spend(2 + (len(variables.log) - mark) // 2)
        changes = variables.undo(mark)
        if not exits:
            outcomes.append(changes)
            endings.append(shell.context)
    if len(shell.stdout or ()) > printed:
        shell.write_output(None)
    if left_early:
        shell.early_exit_mark = began if shell.early_exit_mark is None else min(began, shell.early_exit_mark)
    shell.certain = certain and shell.early_exit_mark is None
    shell.context = context
    if not outcomes:
        raise Jump("exit")
    if any(outcomes):
        _join_variables(shell, outcomes)
    shell.context = _join_contexts(context, endings)
    return statuses.pop() if len(statuses) == 1 else None


def _join_variables(shell: Shell, outcomes: list[dict[str, VariableState | None]]) -> None:
    """Give each variable that a branch changed the state that is true after any branch."""
    candidates: dict[str, list[VariableState | None]] = {}
    for changes in outcomes:
        for name, state in changes.items():
            candidates.setdefault(name, []).append(state)
    for name, states in candidates.items():
        if len(states) < len(outcomes):
            states.append(shell.lookup(name))
        shell.variables.write(name, _join_states(name, states))


def _join_states(name: str, candidates: list[VariableState | None]) -> VariableState | None:
    """Return what is known of a variable that is in one of these states."""
    states = [state for state in candidates if state]
    if not states:
        return None
    first = states[0].replace(
        exported=any(state.exported for state in states),
        assumed=any(state.assumed for state in states),
        output_of=tuple(sorted({index for state in states for index in state.output_of})[-limits.ITEMS :]),
    )
    if len(states) < len(candidates):
        return first.replace(value=unknown(f"${name}"), items=None)
    if all(state.value == first.value and state.items == first.items for state in states):
        return first
    if any(state.items is not None for state in states):
        columns = zip(*[(state.items or {}).items() for state in states], strict=False)
        shared = dict(column[0] for column in takewhile(_all_equal, columns))
        items = {**shared, len(shared): unknown(f"${{{name}[@]}}", MANY_WORDS)}
        return first.replace(value=unknown(f"${name}"), items=items)
    text = text_of(first.value or ())
    if text and all(text_of(state.value or ()) == text for state in states):
        return first.replace(value=tuple(Piece(piece.text) for piece in first.value or ()))
    # What a branch only added to, such as a command with one more option, keeps its known beginning.
    pieces = zip(*[state.value or () for state in states], strict=False)
    beginning: Value = tuple(
        column[0] for column in takewhile(_all_equal, pieces) if column[0].kind == KNOWN or column[0].text != f"${name}"
    )
    return first.replace(value=(*beginning, *unknown(f"${name}")))


def _all_equal(column: tuple[object, ...]) -> bool:
    return all(each == column[0] for each in column)


def _join_contexts(start: Context, endings: list[Context]) -> Context:
    """Return what is known of the context after one of the branches that began in `start`."""
    if endings.count(start) == len(endings):
        return start
    joint = endings[0].copy()
    for other in endings[1:]:
        names = {module.name for module in other.modules}
        modules = tuple([module for module in joint.modules if module.name in names])
        modules_differ = len(modules) < max(len(joint.modules), len(other.modules))
        joint.modules = modules
        joint.purged &= other.purged
        joint.opaque |= other.opaque or modules_differ
        joint.hides_modules |= other.hides_modules or modules_differ
        joint.errexit |= other.errexit
        joint.allexport |= other.allexport
        if (joint.directory and joint.directory.shown) != (other.directory and other.directory.shown):
            joint.directory = _ELSEWHERE
        if joint.previous_directory != other.previous_directory:
            joint.previous_directory = _ELSEWHERE
        if joint.directory_stack != other.directory_stack:
            joint.directory_stack = ()
        if joint.arguments is not other.arguments:
            joint.arguments = UNKNOWN_ARGUMENTS
        if joint.before_unread_code is start.before_unread_code:
            joint.before_unread_code = other.before_unread_code
    if any(ending.jobs is not start.jobs for ending in endings):
        joint.jobs = _join_jobs(start.jobs, [ending.jobs for ending in endings])
    return joint


def _join_jobs(start: tuple[BackgroundJob, ...], endings: list[tuple[BackgroundJob, ...]]) -> tuple[BackgroundJob, ...]:
    """Return the jobs that any branch started and none waited for."""
    before = set(start)
    kept = before.intersection(*endings)
    return (*[job for job in start if job in kept], *[job for jobs in endings for job in jobs if job not in before])


def end_scope(shell: Shell, outer: tuple[bool, int | None]) -> bool:
    """End a function or a turn of a loop, and return whether it may have ended early.

    `outer` holds `certain` and `early_exit_mark` from its start.
    """
    mark = shell.early_exit_mark
    if mark is not None:
        shell.spend((len(shell.variables.log) - mark) // 2)
        for name in shell.variables.before(mark):
            shell.make_unknown(name)
        shell.write_output(None)
    shell.certain, shell.early_exit_mark = outer
    return mark is not None

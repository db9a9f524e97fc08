"""Run loops: turn by turn while that is known and cheap, and otherwise once, standing for any turn."""

import re
from functools import lru_cache

from hpcsite.model.blocks import FinishedLoop
from hpcsite.model.script import Word
from hpcsite.shell import limits
from hpcsite.shell.branching import end_scope, run_branches
from hpcsite.shell.fields import expand_words
from hpcsite.shell.state import Jump, Shell, Status
from hpcsite.shell.syntax import Argument, Loop, Node, PlainCommand, SimpleCommand
from hpcsite.shell.values import unknown

_ASSIGNED = (
    r"(?<![\w-])([A-Za-z_]\w*)\b(?:\[[^\]\n]{0,80}\])? ?(?:[-+*/%]?=(?!=)|\+\+|--)|(?:\+\+|--|\bunset |\bread )(\w+)"
    r"|\w+\s*"  # no match starts within a word, and it is quicker to pass over it
)


def run_loop(shell: Shell, loop: Loop) -> Status:
    """Run a `for`, `select`, `while` or `until` loop."""
    shell.begin_command(loop.header.span)
    broke, shell.may_have_broken = shell.may_have_broken, False
    shell.loop_depth += 1
    floor, open_loop = shell.unroll_floor, shell.open_loop
    if floor is None:
        shell.unroll_floor = max(shell.work_left - limits.LOOP_WORK, shell.allowance // 2)
    first_command = len(shell.commands)
    try:
        if loop.header.name:
            items = expand_words(shell, loop.header.words)
            _run_over_words(shell, loop, items)
            is_several = len(items) > 1 or any(item.word.splits for item in items)
            if is_several and not _may_leave(loop):
                shell.finished_loops.append(FinishedLoop(loop.header.span, range(first_command, len(shell.commands))))
        else:
            _run_on_condition(shell, loop)
    finally:
        shell.loop_depth -= 1
        shell.unroll_floor, shell.open_loop = floor, open_loop
        # What may have left this loop may also have left the function or the loops around it.
        shell.may_have_broken = broke or (shell.may_have_broken and _may_leave_outer(loop))
        if shell.may_have_broken and not broke and (shell.loop_depth or shell.calls):
            shell.certain = False
            shell.early_exit_mark = len(shell.variables.log) if shell.early_exit_mark is None else shell.early_exit_mark
    return None


def _may_leave(loop: Loop) -> bool:
    """Return whether the loop's text may end it early."""
    return any(word in loop.written and re.search(rf"\b{word}\b", loop.written) for word in ("break", "return", "exit"))


def _may_leave_outer(loop: Loop) -> bool:
    """Return whether the loop's text may leave the function or a loop around it."""
    return bool(re.search(r"\breturn\b|\b(?:break|continue) +[2-9$]", loop.written))


def _can_afford(shell: Shell, work: int) -> bool:
    """Return whether `work` more can go to following loops turn by turn."""
    return shell.work_left - work > (shell.unroll_floor or 0)


def _run_over_words(shell: Shell, loop: Loop, items: list[Argument]) -> None:
    """Run `for name in words`, whose words have expanded to `items`."""
    if shell.assumed or any(item.word.splits for item in items):
        _run_any_turn(shell, loop)
        return
    work = 0
    for index, item in enumerate(items):
        if shell.may_have_broken:
            _run_any_turn(shell, loop)
            return
        if len(items) > limits.ITERATIONS or not _can_afford(shell, work * (len(items) - index)):
            _run_long_loop(shell, loop)
            return
        before = shell.work_left
        shell.assumed = False
        shell.assign(loop.header.name, item.value, loop.header.span, item.word.span)
        if not _run_turn(shell, loop):
            return
        work = before - shell.work_left


def _run_on_condition(shell: Shell, loop: Loop) -> None:
    """Run `while`, `until` or `for ((...))`."""
    if loop.header.start:
        shell.run(shell, loop.header.start)
    if loop.header.condition is None or _is_always_true(loop.header.condition):
        shell.open_loop = loop.header.span
        if _run_turn(shell, loop):
            _make_assigned_unknown(shell, loop)
        return
    mark = 0
    for turn in range(limits.ITERATIONS + 1):
        going = shell.run(shell, loop.header.condition)
        shell.mark_status_tested()
        if going is False:
            return
        # A turn that only looks at files or processes again, as in polling, leaves the next one no better known.
        if going is None or shell.may_have_broken or (turn and mark == len(shell.variables.log)):
            _run_any_turn(shell, loop)
            return
        if not _can_afford(shell, 0):
            break
        mark = len(shell.variables.log)
        if not _run_turn(shell, loop):
            return
    _run_long_loop(shell, loop)


def _is_always_true(condition: Node) -> bool:
    if not isinstance(condition, PlainCommand | SimpleCommand) or len(condition.words) != 1:
        return False
    word = condition.words[0].word if isinstance(condition.words[0], Argument) else condition.words[0]
    return isinstance(word, Word) and word.text in ("true", ":")


def _run_turn(shell: Shell, loop: Loop) -> bool:
    """Run the body once, and return whether the loop goes on."""
    outer = shell.certain, shell.early_exit_mark
    shell.early_exit_mark = None
    try:
        shell.run(shell, loop.body)
    except Jump as jump:
        if jump.keyword not in ("break", "continue") or jump.levels > 1:
            jump.levels -= 1
            if shell.early_exit_mark is None:
                raise
            shell.may_have_broken = True  # an earlier `break` or `continue` may have come first
        elif jump.keyword == "break":
            if shell.early_exit_mark is None:
                return False
            shell.may_have_broken = True
    finally:
        end_scope(shell, outer)
    if loop.header.step:
        shell.run(shell, loop.header.step)
    return True


def _run_long_loop(shell: Shell, loop: Loop) -> None:
    """Run once a loop that is too long to follow, and say so if it starts background jobs."""
    jobs = shell.context.jobs
    _run_any_turn(shell, loop)
    # Elsewhere the values that are lost show as unknown; a count of background steps would be wrong unseen.
    if len(shell.context.jobs) > len(jobs):
        shell.source.mark_unchecked(
            loop.header.span, "this loop is too long to follow turn by turn, so its jobs are not all counted"
        )


def _run_any_turn(shell: Shell, loop: Loop) -> None:
    """Run the body once, standing for any number of turns."""

    def turn() -> Status:
        if loop.header.name:
            shell.assumed = False
            shell.assign(loop.header.name, unknown(f"${loop.header.name}"), loop.header.span)
        _run_turn(shell, loop)
        return None

    mark = len(shell.variables.log)
    shell.open_loop = loop.header.span
    run_branches(shell, [turn], may_skip=True)
    for name in shell.variables.before(mark):
        shell.make_unknown(name)
    _make_assigned_unknown(shell, loop)


def _make_assigned_unknown(shell: Shell, loop: Loop) -> None:
    """Make unknown all that the loop's text assigns, since later turns may take other branches."""
    shell.spend(len(loop.written) // 32)
    shell.write_output(None)
    for name in _assigned_in(loop.written):
        if shell.lookup(name):
            shell.make_unknown(name)


@lru_cache(maxsize=8)
def _assigned_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(first or second for first, second in re.findall(_ASSIGNED, text) if first or second))

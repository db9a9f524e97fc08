"""Walk the statements of a script in the order in which they would run."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hpcsite.model.finding import Finding, has_error
from hpcsite.model.script import PipelineStage, Script
from hpcsite.shell import limits
from hpcsite.shell.branching import join_output, run_branches, run_in_subshell
from hpcsite.shell.commands import run_plain_command, run_simple_command
from hpcsite.shell.expansion import expand, expand_value
from hpcsite.shell.readings import Reading, Surroundings
from hpcsite.shell.redirections import run_redirected
from hpcsite.shell.reparsing import parse_script
from hpcsite.shell.state import BackgroundJob, Jump, Shell, Status, negate
from hpcsite.shell.syntax import (
    Case,
    Chain,
    Function,
    Group,
    If,
    Link,
    Loop,
    Node,
    PlainCommand,
    SimpleCommand,
    TestCommand,
)
from hpcsite.shell.values import ONE_WORD, Piece, text_of

_COMMANDS = (PlainCommand, SimpleCommand)
_TESTING_COMMANDS = frozenset("grep egrep command which type hash ls cmp diff kill pgrep ping mountpoint".split())  # noqa: SIM905


def follow(text: str, job: Surroundings, *, is_zsh: bool, errexit: bool) -> Script:
    """Return what a script does in a job, from an earlier reading if one holds."""
    try:
        parsed = parse_script(text)
    except RecursionError:
        raise limits.depth_error() from None
    for reading in tuple(parsed.readings):
        if reading.holds_in(job):
            return reading.script_in(job)
    shell = Shell(parsed.source.copy(), run, job, is_zsh)
    shell.context.errexit = errexit
    try:
        script = _evaluate(shell, parsed.tree)
    except RecursionError:
        # Each kind of nesting has its limit, but several at once can still fill Python's stack.
        raise shell.too_deep_error() from None
    parsed.readings.append(Reading(script, shell.source.assigned, job, work=job.allowance - shell.work_left))
    return script


def _evaluate(shell: Shell, tree: Node) -> Script:
    """Follow the tree of the shell's text, and return all that was found."""
    source, text = shell.source, shell.source.text
    is_list = isinstance(tree, Group) and tree.kind == "list" and not tree.redirections
    statements = tree.body if isinstance(tree, Group) and is_list else (tree,)
    exiting = _run_until_exit(shell, statements)

    findings, unchecked = list(source.findings.values()), list(source.unchecked)
    if isinstance(exiting, _COMMANDS):
        # The shell reads no further, so people keep notes and old commands below an `exit`.
        findings = [each for each in findings if (each.line or 0) <= exiting.span.end_line]
        unchecked = [each for each in unchecked if (each.line or 0) <= exiting.span.end_line]
    size = len(text.rstrip("\n"))
    can_append_line = not (
        exiting is not None
        or text.endswith("\\", 0, size)
        or source.ends_in_document
        or shell.has_orphans
        or (findings and has_error(findings))
    )
    ends = [
        each.span.end_line
        for each in statements
        if isinstance(each, PlainCommand)
        or (isinstance(each, SimpleCommand) and not (each.redirections and _has_document(each)))
    ]
    return Script(
        commands=tuple(shell.commands),
        findings=tuple(sorted(findings, key=lambda finding: finding.span or ())) if findings else (),
        unchecked=tuple(unchecked),
        written=shell.written_files,
        unwaited=shell.running_commands(),
        assigned=shell.job.with_own_names(source.assigned),
        process_ids=tuple(shell.process_ids),
        traps=tuple(shell.traps),
        end=source.span(size, size) if can_append_line else None,
        statement_ends=frozenset(ends),
        here_documents=tuple(source.here_documents),
        finished_loops=tuple(shell.finished_loops),
        outer_reads=tuple(shell.outer_reads.values()),
    )


def _run_until_exit(shell: Shell, statements: tuple[Node, ...]) -> Node | None:
    """Run the top-level statements, and return the one that surely ends the script, if any does."""
    for statement in statements:
        try:
            run(shell, statement)
        except Jump:
            return statement
    return None


def _has_document(command: SimpleCommand) -> bool:
    return any(each.operator in ("<<", "<<-") for each in command.redirections)


def run(shell: Shell, node: Node) -> Status:
    """Run one node of the syntax tree."""
    shell.spend(1)
    shell.depth += 1
    if shell.depth > limits.RUNNING_DEPTH:
        raise shell.too_deep_error()
    try:
        status = _RUNNERS[type(node)](shell, node)
    finally:
        shell.depth -= 1
    shell.status = status
    return status


def _run_group(shell: Shell, group: Group) -> Status:
    if group.redirections:
        return run_redirected(shell, group.redirections, partial(_GROUPS[group.kind], shell, group.body))
    return _GROUPS[group.kind](shell, group.body)


def _run_test(shell: Shell, test: TestCommand) -> Status:
    from hpcsite.shell.conditions import run_test

    return run_test(shell, test)


def _run_loop(shell: Shell, loop: Loop) -> Status:
    from hpcsite.shell.loops import run_loop

    return run_loop(shell, loop)


def _define_function(shell: Shell, function: Function) -> Status:
    shell.functions[function.name] = function.body, shell.certain
    return True


def _run_list(shell: Shell, body: tuple[Node, ...]) -> Status:
    status: Status = True
    for node in body:
        status = run(shell, node)
    return status


def _run_broken(shell: Shell, body: tuple[Node, ...]) -> Status:
    """Run the commands of a statement that has a syntax error, as commands that may or may not run."""

    def each() -> Status:
        for node in body:
            with suppress(Jump):
                run(shell, node)
        return None

    return run_branches(shell, [each], may_skip=True)


def _run_pipeline(shell: Shell, stages: tuple[Node, ...]) -> Status:
    """Run each stage in a subshell, with what the stage before it printed as its input."""
    stdin, stdout, redirections, outer_stages = shell.stdin, shell.stdout, shell.redirections, shell.stages
    first = len(shell.commands)
    pipeline = shell.pipeline_count
    shell.pipeline_count += 1
    for position, stage in enumerate(stages):
        shell.stages = (*outer_stages, PipelineStage(pipeline, position))
        shell.redirections = redirections
        if position > 0:
            shell.stdin = join_output(shell.stdout)
            shell.attach_to_pipe(descriptor=0)
        if position < len(stages) - 1:
            shell.stdout = []
            shell.attach_to_pipe(descriptor=1)
        else:
            shell.stdout = stdout
        run_in_subshell(shell, stage)
    shell.redirections, shell.stages = redirections, outer_stages
    shell.stdin = None if stdin else stdin  # the first stage may have read any of it
    # PIPESTATUS and pipefail look at the head.
    shell.status_command = first if first < len(shell.commands) else None
    return None


def _run_in_background(shell: Shell, body: tuple[Node, ...]) -> Status:
    """Run a statement that ends in `&`, and remember it as a job."""
    first, jobs, background = len(shell.commands), shell.context.jobs, shell.background
    shell.background = True
    run_in_subshell(shell, body[0])
    shell.background = background
    # The commands of one job run in turn, so a program that it repeats counts once.
    programs: dict[str, int] = {}
    for index, command in enumerate(shell.commands[first:], first):
        if not command.captured:
            programs.setdefault(command.words[0].shown, index)
    shell.last_process = Piece("$!", ONE_WORD)
    shell.status_command = None
    job = BackgroundJob(shell.last_process, tuple(programs.values()))
    shell.new_context().jobs = (*jobs[1 - limits.BACKGROUND_JOBS :], job)
    return True


def _run_chain(shell: Shell, chain: Chain) -> Status:
    """Run statements joined by `&&` and `||`."""
    first = len(shell.commands)
    status = run(shell, chain.first)
    index = 0
    while index < len(chain.rest):
        on_success = chain.rest[index].on_success
        end = index + 1
        while end < len(chain.rest) and chain.rest[end].on_success == on_success:
            end += 1
        shell.mark_status_tested()
        links = [link.node for link in chain.rest[index:end]]
        while links and status == on_success:
            status = run(shell, links.pop(0))
            if links:
                shell.mark_status_tested()
        if links and status is None:
            status = _run_uncertain_links(shell, links, on_success)
        index = end
    if shell.certain:
        _mark_reached_after_success(shell, chain, first)
    return status


def _mark_reached_after_success(shell: Shell, chain: Chain, first: int) -> None:
    """Mark the commands after `&&` as meant to run, as in `cd run && srun app`.

    Those after a test, such as `grep`, are not.
    """
    own = {command.span: index for index, command in enumerate(shell.commands[first:], first) if not command.captured}
    for link in (Link(True, chain.first), *chain.rest):
        stages = link.node.body if isinstance(link.node, Group) and link.node.kind == "pipeline" else (link.node,)
        indexes = [own[stage.span] for stage in stages if isinstance(stage, _COMMANDS) and stage.span in own]
        if not link.on_success or len(indexes) < len(stages):
            return
        for index in indexes:
            if not shell.commands[index].reached:
                shell.commands[index] = shell.commands[index]._replace(reached=True)
        if shell.commands[indexes[-1]].words[0].shown in _TESTING_COMMANDS:
            return


def _run_uncertain_links(shell: Shell, links: list[Node], on_success: bool) -> Status:
    """Run the rest of a row of `&&`, or of `||`, after a command whose status is unknown."""
    statuses: list[Status] = []
    marks: list[int] = []

    def follow() -> Status:
        for link in links:
            statuses.append(run(shell, link))
            if statuses[-1] == (not on_success):
                break
            marks.append(len(shell.variables.log))
            if link is not links[-1]:
                shell.mark_status_tested()
        return None

    run_branches(shell, [follow], may_skip=True)
    # A link may have been the last to run, so a value that a later one put back is in doubt too.
    changes = shell.variables.log[marks[0] : marks[-1]] if marks else []
    for name in dict(changes):
        if shell.variables.current[name]:
            shell.make_unknown(name)
    return not on_success if statuses[-1:] == [not on_success] else None


def _run_if(shell: Shell, node: If) -> Status:
    """Run the branch that is taken, or else each that may be."""
    bodies: list[Callable[[], Status]] = []
    for condition, body in node.branches:
        holds: Status = True
        if condition is not None:
            holds = _run_uncertain_condition(shell, condition) if bodies else run(shell, condition)
            shell.mark_status_tested()
        if holds and not bodies:
            return run(shell, body)
        if holds is not False:
            bodies.append(partial(run, shell, body))
        if holds:
            return run_branches(shell, bodies)
    return run_branches(shell, bodies, may_skip=True) if bodies else True


def _run_uncertain_condition(shell: Shell, condition: Node) -> Status:
    """Run the condition of an `elif` that may not be reached."""
    statuses: list[Status] = []
    run_branches(shell, [lambda: statuses.append(run(shell, condition))], may_skip=True)
    return statuses[0] if statuses else None


def _run_case(shell: Shell, node: Case) -> Status:
    """Run the branch that matches, or else each that may."""
    from hpcsite.shell import patterns

    shell.begin_command(shell.span)
    subject = text_of(expand_value(shell, node.subject.parts))
    bodies: list[Callable[[], Status]] = []
    for words, body in node.branches:
        if node.falls_through:
            run_branches(shell, [partial(run, shell, body)], may_skip=True)
            continue
        wanted = [patterns.pattern_of(expand(shell, word.parts)) for word in words]
        hits = [patterns.matches(shell, None if shell.assumed else subject, pattern) for pattern in wanted]
        if True in hits and not bodies:
            return run(shell, body)
        if True in hits or None in hits:
            bodies.append(partial(run, shell, body))
        if True in hits:
            return run_branches(shell, bodies)
    if bodies:
        return run_branches(shell, bodies, may_skip=True)
    return None if node.falls_through else True


_RUNNERS: dict[type, Callable[..., Status]] = {
    PlainCommand: run_plain_command,
    SimpleCommand: run_simple_command,
    TestCommand: _run_test,
    Group: _run_group,
    Chain: _run_chain,
    If: _run_if,
    Case: _run_case,
    Loop: _run_loop,
    Function: _define_function,
    Finding: lambda shell, finding: shell.source.report(finding),
}
_GROUPS: dict[str, Callable[[Shell, tuple[Node, ...]], Status]] = {
    "list": _run_list,
    "subshell": lambda shell, body: run_in_subshell(shell, body[0]),
    "background": _run_in_background,
    "pipeline": _run_pipeline,
    "not": lambda shell, body: negate(run(shell, body[0])),
    "broken": _run_broken,
}

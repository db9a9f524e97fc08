"""List the programs that a job runs, through launchers, wrappers, containers and shell text."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from hpcsite import dialects
from hpcsite.dialects.variables import per_rank_meanings
from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.model.finding import has_error
from hpcsite.model.invocation import Invocation
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Command, Variable, Word
from hpcsite.resolve.invocation import assignments_in, read_invocation
from hpcsite.resolve.resources import resources

_MAX_BESIDE = 256
_MAX_TEXT_DEPTH = 3
_MAX_TEXT_CHARACTERS = 200_000
"""Of all the shell text inside one script's commands. What lies beyond counts as an unknown program."""


def with_runs(resolved: Resolved, library: ProgramLibrary, unedited: Resolved | None = None) -> Resolved:
    """Return the job with its `runs` and `resources`. `unedited` is the same job before an edit of its script."""
    if unedited and _runs_the_same(unedited, resolved):
        return resolved._replace(runs=unedited.runs, resources=resources(resolved))
    reader = _RunFinder(resolved, library)
    steps = {step.position: step for step in resolved.steps if step.setup}
    starts = []
    for position, command in enumerate(resolved.script.commands, resolved.first_position):
        step = steps.get(position)
        starts.append(_launched(step, resolved) if step else ProgramRun(position, command))
    reader.add_all(starts, first_position=resolved.first_position)
    return resolved._replace(runs=tuple(reader.runs), resources=resources(resolved))


def _runs_the_same(old: Resolved, new: Resolved) -> bool:
    """Return whether an edit left the commands, their ranks and any shell text's variables as they were."""

    def launches(job: Resolved) -> list[object]:
        return [(step.position, step.setup, step.launch.program, _ranks(step, job)) for step in job.steps]

    if old.script.commands is not new.script.commands or launches(old) != launches(new):
        return False
    has_shell_text = any(each.inner and each.inner.shell_text for run in old.runs for each in run.chain)
    return not has_shell_text or _shared_variables(old) == _shared_variables(new)


def _shared_variables(resolved: Resolved) -> Mapping[str, str | None]:
    """Return the scheduler's variables that are the same for every rank."""
    if has_error(resolved.job.findings):
        return {}
    return {name: value for name, value in resolved.job_variables().items() if name not in per_rank_meanings()}


def _ranks(step: Step, resolved: Resolved) -> int | None:
    return step.placement.ranks or inherited_ranks(step, resolved)


def _launched(step: Step, resolved: Resolved) -> ProgramRun:
    """Return the command that a launcher starts. One that starts several programs stands for itself."""
    line, program = step.launch.command, step.launch.program
    run = ProgramRun(step.position, line, ranks=_ranks(step, resolved), launched=True)
    if not program or any(word.text == ":" for word in program):
        return run
    added = _set_by_launcher(step)
    return run._replace(
        command=line._replace(words=program, variables={**line.variables, **added} if added else line.variables)
    )


def inherited_ranks(step: Step, resolved: Resolved) -> int | None:
    """Return the job's tasks, for a scheduler's own launcher that is told nothing, wherever they may land."""
    is_own = dialects.launcher_info(step.setup).scheduler == resolved.site.scheduler.kind
    is_plain = not step.launch.options and not step.launch.incomplete and not step.placement.findings
    return resolved.allocation.ranks if is_own and is_plain else None


def _set_by_launcher(step: Step) -> dict[str, Variable]:
    words = step.launch.command.words[: -len(step.launch.program)]
    setters = dialects.launcher_info(step.setup).variable_setters
    found = assignments_in(words[1:])
    for option, name, value in zip(words, words[1:], words[2:], strict=False):
        if option.text in setters and name.shown.isidentifier() and not value.shown.startswith("-"):
            found[name.shown] = Variable(value, value.span)
    return found


def _beside(start: ProgramRun, earlier: Sequence[Sequence[int]]) -> tuple[int, ...] | None:
    """Return a run's `beside`, with the earlier runs of its own script that may still be going."""
    is_any_turn = start.command.background and start.command.loop is not None
    if start.beside is None or is_any_turn or sum(map(len, earlier)) > _MAX_BESIDE:
        return None
    return tuple(sorted({*start.beside, *(index for each in earlier for index in each)}))


class _RunFinder:
    def __init__(self, resolved: Resolved, library: ProgramLibrary) -> None:
        self.runs: list[ProgramRun] = []
        self._resolved = resolved
        self._library = library
        self._characters_left = _MAX_TEXT_CHARACTERS

    @cached_property
    def _job_variables(self) -> Mapping[str, str | None]:
        return _shared_variables(self._resolved)

    def add_all(self, starts: Sequence[ProgramRun], *, first_position: int = 0, depth: int = 0) -> None:
        """Add the runs of one script's commands, with those that each has beside it."""
        by_position: dict[int, range] = {}
        by_pipeline: dict[int, dict[int, list[int]]] = {}
        for position, start in enumerate(starts, first_position):
            command, first = start.command, len(self.runs)
            if command.alongside or command.stages or command.background or start.beside:
                earlier: list[Sequence[int]] = [
                    by_position.get(each, ()) for each in command.alongside[: _MAX_BESIDE + 1]
                ]
                for stage in command.stages:
                    stages = by_pipeline.get(stage.pipeline, {})
                    earlier += [runs for at, runs in stages.items() if at != stage.position]
                start = start._replace(beside=_beside(start, earlier))
            self._add(start, depth)
            by_position[position] = range(first, len(self.runs))
            for stage in command.stages:
                by_pipeline.setdefault(stage.pipeline, {}).setdefault(stage.position, []).extend(by_position[position])

    def _add(self, start: ProgramRun, depth: int) -> None:
        invocation = read_invocation(start.command, self._library)
        if invocation is None:
            self.runs.append(start)
            return
        if invocation.inner is None:
            self.runs.append(ProgramRun(start.position, start.command, invocation, *start[3:]))
            return
        *outer, last = invocation.chain
        around = start._replace(wrappers=(*start.wrappers, *invocation.chain))
        inner, wrapping = last.inner, last.behaviour.runs
        if inner and inner.command and wrapping and wrapping.form != "script":
            self.runs.append(around._replace(command=inner.command))
        elif inner and inner.shell_text and (commands := self._commands_in(inner.shell_text, last, depth)):
            self.add_all([around._replace(command=command) for command in commands], depth=depth + 1)
        else:
            self.runs.append(start._replace(command=last.command, invocation=last, wrappers=(*start.wrappers, *outer)))

    def _commands_in(self, text: Word, shell: Invocation, depth: int) -> tuple[Command, ...] | None:
        from hpcsite.resolve.shell_text import commands_in

        self._characters_left -= len(text.shown) + 100
        if depth >= _MAX_TEXT_DEPTH or self._characters_left < 0:
            return None
        return commands_in(text, shell.command, self._job_variables, self._resolved.lines)

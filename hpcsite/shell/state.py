"""What the shell remembers, kept so that any moment can be looked back on and any branch undone."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, ItemsView, Iterator, Mapping
from typing import TYPE_CHECKING, TypeVar, overload

from hpcsite.model.errors import InputError
from hpcsite.model.finding import Span
from hpcsite.model.script import Command, Module, OuterRead, PipelineStage, Redirection, Trap, Variable, Word
from hpcsite.shell import limits
from hpcsite.shell.readings import HostList, Surroundings
from hpcsite.shell.source import SourceText
from hpcsite.shell.syntax import Argument, Assignment, Node
from hpcsite.shell.values import MANY_WORDS, Piece, Value, compact, known, shown_text, text_of, unknown, word_of

if TYPE_CHECKING:
    from hpcsite.model.blocks import FinishedLoop


# Files here set up software, and know nothing of a script's own variables.
_SYSTEM_FOLDERS = ("/etc/", "/opt/", "/usr/")

Status = bool | None
"""Whether a command succeeded, if that is known."""


def negate(status: Status) -> Status:
    return None if status is None else not status


ANY_ARGUMENTS = (Argument(unknown("$@", MANY_WORDS), Word(None, None, "$@", splits=True)),)
"""The script's own arguments, which may be assumed to be absent."""
UNKNOWN_ARGUMENTS = (*ANY_ARGUMENTS, *ANY_ARGUMENTS)
"""Arguments that the script has set to something unknown."""


class VariableState:
    """What is known of one variable. It is replaced, never changed."""

    __slots__ = ("_shown", "assumed", "attributes", "exported", "items", "origin", "output_of", "span", "value")

    def __init__(
        self,
        value: Value | None,
        span: Span | None = None,
        exported: bool = False,
        assumed: bool = False,
        items: Mapping[int | str, Value] | None = None,
        attributes: str = "",
        origin: Assignment | Span | None = None,
        output_of: tuple[int, ...] = (),
    ) -> None:
        self.value = value  # None when unset; an array's is its first element
        self.span = span
        self.exported = exported
        self.assumed = assumed  # it rests on a default that the user's environment may override
        self.items = items  # an array's elements
        self.attributes = attributes  # the letters of `declare` that change how it is assigned
        self.origin = origin  # of the value
        self.output_of = output_of  # as in `Variable`
        self._shown: Variable | None = None

    def replace(self, **fields: object) -> VariableState:
        other = VariableState(
            self.value, self.span, self.exported, self.assumed, self.items, self.attributes, self.origin, self.output_of
        )
        for name, value in fields.items():
            setattr(other, name, value)
        return other

    def shown(self) -> Variable:
        """Return it as the rules see it. They ask each command for the same few, so it is made once."""
        if self._shown is None:
            span = self.origin.value_span() if isinstance(self.origin, Assignment) else self.origin or self.span
            word = None if self.value is None else word_of(self.value, span)
            if word and self.assumed:
                word = Word(None, word.span, word.shown)
            self._shown = Variable(word, self.span, self.exported, self.output_of if word else ())
        return self._shown


_UNSET = VariableState(None)
Default = TypeVar("Default")


Output = str | HostList | None
"""What a command prints; None if that is unknown."""


class BackgroundJob:
    """A statement that was started with `&`, and the indexes of its commands."""

    def __init__(self, process_id: Piece, commands: tuple[int, ...]) -> None:
        self.process_id = process_id
        self.commands = commands


class FunctionCall:
    """A call of a function that has not yet returned."""

    def __init__(self, name: str, span: Span, hidden: dict[str, VariableState | None], reads: tuple[str, ...]) -> None:
        self.name = name
        self.span = span
        self.hidden = hidden  # what its local variables held outside it
        self.reads = reads  # the variables that were expanded to make its arguments


class Context:
    """The shell's state apart from its variables. Branches share it, so only a new copy is ever changed."""

    def __init__(
        self,
        modules: tuple[Module, ...] = (),
        purged: bool = False,
        opaque: bool = False,
        hides_modules: bool = False,
        directory: Word | None = None,
        previous_directory: Word | None = None,
        directory_stack: tuple[Word | None, ...] = (),
        errexit: bool = False,
        allexport: bool = False,
        jobs: tuple[BackgroundJob, ...] = (),
        arguments: tuple[Argument, ...] = ANY_ARGUMENTS,
        before_unread_code: Mapping[str, Value | None] = {},
    ) -> None:
        self.modules, self.purged = modules, purged
        self.opaque, self.hides_modules = opaque, hides_modules
        self.directory, self.previous_directory, self.directory_stack = directory, previous_directory, directory_stack
        self.errexit, self.allexport = errexit, allexport
        self.jobs, self.arguments = jobs, arguments
        # The values that variables had when a sourced file, which may have changed them, last ran.
        self.before_unread_code = before_unread_code

    def copy(self) -> Context:
        return Context(
            self.modules,
            self.purged,
            self.opaque,
            self.hides_modules,
            self.directory,
            self.previous_directory,
            self.directory_stack,
            self.errexit,
            self.allexport,
            self.jobs,
            self.arguments,
            self.before_unread_code,
        )


class Jump(Exception):
    """`break`, `continue`, `return` or `exit`, on its way to what it ends."""

    def __init__(self, keyword: str, status: Status = None, levels: int = 1) -> None:
        self.keyword = keyword
        self.status = status
        self.levels = levels


History = dict[str, tuple[list[int], list[VariableState | None]]]
"""For each variable, when it was written, and to what."""


class Variables:
    """The script's variables. Every write is logged, so a moment (a `mark`) is only a position in the log."""

    def __init__(self) -> None:
        self.current: dict[str, VariableState | None] = {}
        self.log: list[tuple[str, VariableState | None]] = []  # each name written, and what it held before
        self._history: History = {}
        self._snapshot = Snapshot(self._history, 0)

    def write(self, name: str, state: VariableState | None) -> None:
        self.log.append((name, self.current.get(name)))
        self.current[name] = state
        if name in self._history:
            times, states = self._history[name]
            times.append(len(self.log))
            states.append(state)
        else:
            self._history[name] = [len(self.log)], [state]

    def before(self, mark: int) -> dict[str, VariableState | None]:
        """Return what the variables that have changed since `mark` held then."""
        earlier = dict(reversed(self.log[mark:]))
        return {name: state for name, state in earlier.items() if state is not self.current[name]}

    def undo(self, mark: int) -> dict[str, VariableState | None]:
        """Go back to `mark`, and return the states that were dropped."""
        dropped: dict[str, VariableState | None] = {}
        if mark == len(self.log):
            return dropped
        for name, state in self.before(mark).items():
            dropped[name] = self.current[name]
            self.write(name, state)
        return dropped

    def snapshot(self) -> Snapshot:
        if self._snapshot.time != len(self.log):
            self._snapshot = Snapshot(self._history, len(self.log))
        return self._snapshot


class Snapshot(Mapping[str, Variable]):
    """The variables as they were at one moment."""

    __slots__ = ("_history", "time")

    def __init__(self, history: History, time: int) -> None:
        self._history, self.time = history, time

    def _state(self, name: str) -> VariableState | None:
        times, states = self._history[name]
        index = bisect_right(times, self.time)
        return states[index - 1] if index else None

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in self._history and self._state(name) is not None

    def __getitem__(self, name: str) -> Variable:
        state = self._state(name)
        if state is None:
            raise KeyError(name)
        return state.shown()

    @overload
    def get(self, name: str, /) -> Variable | None: ...
    @overload
    def get(self, name: str, /, default: Default) -> Variable | Default: ...
    def get(self, name: str, /, default: object = None) -> object:
        """As `Mapping.get`, which would raise and catch an error for each of the many names that are not set."""
        return state.shown() if name in self._history and (state := self._state(name)) else default

    def _states(self) -> Iterator[tuple[str, VariableState]]:
        for name, (times, states) in self._history.items():
            if times[0] > self.time:
                return
            if state := states[-1 if times[-1] <= self.time else bisect_right(times, self.time) - 1]:
                yield name, state

    def __iter__(self) -> Iterator[str]:
        return (name for name, _ in self._states())

    def items(self) -> ItemsView[str, Variable]:
        """As `Mapping.items`, which would look each name up twice."""
        return {name: state.shown() for name, state in self._states()}.items()

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


class Shell:
    """The state of one reading of a script."""

    # Without slots, an object with so many attributes is slow to read.
    __slots__ = (
        "source run job is_zsh variables context functions calls status status_command last_process commands traps "  # noqa: SIM905
        "outer_reads finished_loops written_files host_files host_values process_ids has_orphans holds_output "
        "pipeline_count span reads assumed stdin stdout redirections certain background captured in_subshell stages "
        "outer_jobs loop_depth open_loop early_exit_mark may_have_broken depth allowance work_left unroll_floor "
        "_running".split()
    )

    def __init__(
        self,
        source: SourceText,
        run: Callable[[Shell, Node], Status],
        job: Surroundings,
        is_zsh: bool,
    ) -> None:
        self.source = source
        self.run = run  # `evaluate.run`, which imports the modules that call it
        self.job = job
        self.is_zsh = is_zsh  # which counts the elements of an array from 1

        # What bash itself would remember.
        self.variables = Variables()
        self.context = Context()
        self.functions: dict[str, tuple[Node, bool]] = {}  # with whether the definition was surely reached
        self.calls: list[FunctionCall] = []
        self.status: Status = True
        self.status_command: int | None = None  # the index of the command whose status that is
        self.last_process: Piece | None = None  # `$!`

        # What has been found.
        self.commands: list[Command] = []
        self.traps: list[Trap] = []
        self.outer_reads: dict[tuple[str, Span], OuterRead] = {}
        self.finished_loops: list[FinishedLoop] = []
        self.written_files: dict[str, str] = {}
        self.host_files: dict[str, HostList] = {}
        self.host_values: dict[str, HostList | None] = {}  # by how the unknown value is written
        self.process_ids: dict[str, None] = {}
        self.has_orphans = False  # a subshell left jobs behind, which no `wait` of ours would wait for
        self.holds_output = False  # some variable was made from what a command printed
        self.pipeline_count = 0

        # The command in hand.
        self.span: Span | None = None
        self.reads: list[str] = []  # the variables expanded for it
        self.assumed = False  # the words being expanded rest on a default
        self.stdin: Output = None
        self.stdout: list[Output] | None = None  # None while nothing reads it
        self.redirections: tuple[Redirection, ...] = ()

        # What stands around it.
        self.certain = True
        self.background = False
        self.captured = False
        self.in_subshell = False
        self.stages: tuple[PipelineStage, ...] = ()
        self.outer_jobs = 0  # how many of the jobs belong to the shells around this subshell
        self.loop_depth = 0
        self.open_loop: Span | None = None  # the innermost loop that is run once for any number of turns
        self.early_exit_mark: int | None = None  # the log's length when a loop or function may have been left early
        self.may_have_broken = False  # the loop may have been left altogether

        # Limits.
        self.depth = 0
        self.allowance = job.allowance
        self.work_left = self.allowance
        self.unroll_floor: int | None = None  # the work that must be left for loops to go on turn by turn
        self._running: tuple[tuple[BackgroundJob, ...], tuple[int, ...]] = ((), ())

    def limit_error(self, message: str) -> InputError:
        """Return the error that refuses the script at the command in hand."""
        return InputError(f"line {self.span.line}: {message}" if self.span else message)

    def too_deep_error(self) -> InputError:
        return limits.depth_error(self.span.line if self.span else None)

    def spend(self, work: int) -> None:
        """Count work done, and refuse the script if it has made too much."""
        self.work_left -= work
        if self.work_left < 0:
            raise self.limit_error("the script's loops, functions or expansions make too much work to follow")

    def begin_command(self, span: Span | None) -> None:
        """Start to expand the words of another command."""
        self.span = span
        self.reads = []
        self.assumed = False

    def lookup(self, name: str) -> VariableState | None:
        """Return a variable's state, or None if nothing is known of it."""
        state = self.variables.current.get(name)
        if state is None and self.job.speaks_of(name):
            text = self.job.value(name)
            return VariableState(None) if text is None else VariableState(known(text), exported=True)
        return state

    def note_read(self, name: str, *, in_arithmetic: bool = False) -> None:
        """Record an expansion, with no default, of a variable that the script has not set, unless its job has."""
        if self.job.value(name) is None and self.span and (name, self.span) not in self.outer_reads:
            self.outer_reads[name, self.span] = OuterRead(
                name, self.span, self.job.speaks_of(name), self.certain, self.context.opaque, in_arithmetic
            )

    def names_with_values(self) -> list[str]:
        """Return the names of the variables that the job starts with or the script has assigned, unless unset."""
        names = dict.fromkeys((*self.job.names(), *self.variables.current))
        self.spend(len(names) // 4)
        return [name for name in names if (self.lookup(name) or _UNSET).value is not None]

    def assign(
        self,
        name: str,
        value: Value,
        span: Span | None = None,
        origin: Assignment | Span | None = None,
        export: bool = False,
        output_of: tuple[int, ...] = (),
    ) -> None:
        """Set a variable, or the first element of an array."""
        if len(value) > limits.VALUE_PIECES // 4:
            value = compact(value)
        if len(shown_text(value)) > limits.VALUE_CHARACTERS or len(value) > limits.VALUE_PIECES:
            self.source.mark_unchecked(span, f"the value of {name} grows too long to follow")
            value = unknown(f"${name}")
        old = self.lookup(name) or _UNSET
        items: dict[int | str, Value] | None = None
        if old.items is not None:
            self.spend(len(old.items) // 8)
            items = {0: value, **old.items}  # keeps element 0 first
            items[0] = value
        exported = export or old.exported or self.context.allexport
        state = VariableState(
            value, span or self.span, exported, self.assumed, items, old.attributes, origin, output_of
        )
        self.variables.write(name, state)

    def make_unknown(self, name: str) -> None:
        """Give a variable an unknown value."""
        old = self.lookup(name) or VariableState(None, self.span)
        self.variables.write(
            name, VariableState(unknown(f"${name}"), old.span, old.exported, attributes=old.attributes)
        )

    def new_context(self) -> Context:
        """Replace the context with a copy that may be changed, and return that."""
        self.context = self.context.copy()
        return self.context

    def note_unread_code(self, code: str) -> None:
        """Record that code which we cannot read, named `code`, has run in this shell."""
        is_python_setup = code.endswith(("activate", "conda.sh", "mamba.sh")) or "shell.bash hook" in code
        context = self.new_context()
        context.opaque = True
        context.hides_modules |= not is_python_setup
        if not is_python_setup and code != "module" and not code.startswith(_SYSTEM_FOLDERS):
            self.spend(len(self.variables.current) // 16)
            context.before_unread_code = {name: state.value for name, state in self.variables.current.items() if state}

    def is_assumed(self, name: str, state: VariableState) -> bool:
        """Return whether a variable's value rests on a default, or on a sourced file's having left it alone."""
        if state.assumed:
            return True
        value = state.value
        return value is not None and self.context.before_unread_code.get(name) is value and text_of(value) is not None

    def write_output(self, output: Output) -> None:
        """Add to what the command in hand prints."""
        if self.stdout is not None:
            self.stdout.append(output)

    def mark_status_tested(self) -> None:
        """Record that the script looks at how the last command ended."""
        if self.status_command is not None and not self.commands[self.status_command].tested:
            self.commands[self.status_command] = self.commands[self.status_command]._replace(tested=True)

    def mark_last_command_uncertain(self) -> None:
        """Record that what the last command prints rests on an assumption, as will any value made of it."""
        self.commands[-1] = self.commands[-1]._replace(certain=False)

    def running_commands(self) -> tuple[int, ...]:
        """Return the indexes of the background commands not yet waited for, as one tuple while they stay the same."""
        jobs = self.context.jobs
        if jobs is not self._running[0]:
            indexes = [index for job in jobs for index in job.commands]
            self._running = jobs, tuple(indexes[-limits.BACKGROUND_JOBS :])
        return self._running[1]

    def attach_to_pipe(self, descriptor: int) -> None:
        """Drop the redirections of a descriptor that a pipe now takes over."""
        if self.redirections:
            self.redirections = tuple([each for each in self.redirections if each.descriptor != descriptor])

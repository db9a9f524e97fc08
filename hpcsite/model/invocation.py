"""One command, read against its program's entry. None is unknown, or something that the program lacks."""

from typing import Literal, NamedTuple

from hpcsite.model.finding import Span
from hpcsite.model.program import CountConstraint, Extent, MemorySetting, Program, ProgramBehaviour
from hpcsite.model.script import Command, Word


class Origin(NamedTuple):
    """Where a value comes from."""

    kind: Literal["option", "variable", "default", "hidden"]
    """`hidden`: none is stated, but a word such as an unknown `$OPTIONS` may state one, so the value is unknown."""
    name: str | None = None
    """The option, as the entry spells it, or the variable."""
    word: Word | None = None
    """The value alone; its `literal` is the text to replace."""
    span: Span | None = None
    """The option with its value, or the assignment."""
    assumed: bool = False
    """The environment that the job inherits may change it."""

    @property
    def stated(self) -> bool:
        return self.kind in ("option", "variable")


class Count(NamedTuple):
    """A number, or else an extent, or neither where it is unknown."""

    origin: Origin
    number: int | None = None
    extent: Extent | None = None
    at_most: int | None = None
    """No more than these are used, whatever `number` or `extent` says."""
    additional: bool = False
    """A main thread runs besides."""


class MemoryAmount(NamedTuple):
    origin: Origin
    setting: MemorySetting
    mebibytes: float | None = None
    """For each thread where the setting says so."""
    percent: float | None = None
    """Of the memory that the program sees."""


class Devices(NamedTuple):
    origin: Origin
    ids: tuple[int, ...] | None


class TimeLimit(NamedTuple):
    origin: Origin
    seconds: int | None


class WrappedCommand(NamedTuple):
    """What a program runs."""

    command: Command | None = None
    shell_text: Word | None = None
    """In place of `command`: text for a shell, with unknown parts as they are written in `shown`."""
    image: Word | None = None
    copies: Count | None = None
    """The most that run at once; None for a program that runs just one."""
    gpu_vendors: tuple[str, ...] | None = ()
    """Those whose GPUs a container is told to pass in."""
    misplaced: tuple[Word, ...] = ()
    """The outer program's options that stand after the image or script."""


class Invocation(NamedTuple):
    program: Program
    command: Command
    behaviour: ProgramBehaviour
    """The entry with its subcommands and cases applied: parallelism, work, GPU use, and the options for a fix."""
    subcommand: tuple[str, ...] = ()
    threads: Count | None = None
    workers: Count | None = None
    """Processes or jobs at once, each with `threads`."""
    memory: tuple[MemoryAmount, ...] = ()
    gpus: Count | None = None
    devices: Devices | None = None
    counts: tuple[tuple[CountConstraint, Count], ...] = ()
    """Only those that are stated."""
    time_limit: TimeLimit | None = None
    outputs: tuple[Word, ...] = ()
    inner: WrappedCommand | None = None
    inside: tuple["Invocation", ...] = ()
    """The known programs inside it, from the reading of `inner.command` on."""

    @property
    def name(self) -> str:
        """The base name that calls it, with its subcommands."""
        return " ".join((self.command.name, *self.subcommand)) if self.subcommand else self.command.name

    @property
    def chain(self) -> tuple["Invocation", ...]:
        """This and the known programs inside it, outermost first."""
        return (self, *self.inside)

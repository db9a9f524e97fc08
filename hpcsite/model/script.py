"""A shell script as the shell would run it, as far as that can be known without running it."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from hpcsite.model.finding import Finding, Span, Unchecked

if TYPE_CHECKING:
    from hpcsite.model.blocks import FinishedLoop, HereDocument


_PATH_LOOK_UP = r"(?:\$\(|`) *(?:which|command +-v|type +-[pP]) +([\w.+-]+) *[)`]"


class Word(NamedTuple):
    """One argument, after expansion, splitting and quote removal."""

    text: str | None
    """None when any part is unknown."""
    span: Span | None = None
    """Where it stands in the command; several words may share the span of one `$OPTIONS`."""
    shown: str = ""
    """The known parts expanded and the others as written: `--ntasks=$1`, `$HOME/run/app`."""
    literal: Span | None = None
    """Where exactly `text` is written, character for character: here, or in the assignment that it came from."""
    splits: bool = False
    """An unknown, unquoted part may make this several words, or none."""
    assumed: bool = False
    """It rests on a default, as in `${N:-4}`, that the user's environment may override."""
    unknown_parts: tuple[str, ...] = ()
    """The expansions whose results are unknown, as they are written: `$(hostname)`."""

    @classmethod
    def of(cls, text: str, span: Span | None = None) -> "Word":
        return cls(text, span, text, span)

    @property
    def base_name(self) -> str:
        """The last part of the path that it shows, or the name whose path it looks up, as in `$(which orca)`."""
        shown = self.shown
        if self.text is None and shown.endswith((")", "`")) and (found := re.fullmatch(_PATH_LOOK_UP, shown)):
            return found[1]
        return shown.rpartition("/")[2] if "/" in shown else shown


class Variable(NamedTuple):
    """A variable that the script itself set or unset."""

    value: Word | None
    """None after `unset`."""
    span: Span | None = None
    """The whole assignment, with its `export`."""
    exported: bool = True
    output_of: tuple[int, ...] = ()
    """Indexes in `Script.commands` of the commands in each `$(...)` that its value is made from, also by way of other
    variables. After a branch on an unknown condition, those of every branch."""


class ProvidedVariables(NamedTuple):
    """What schedulers and launchers may set. The shell reader never assumes that one of these is unset."""

    prefixes: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()
    job_ids: frozenset[str] = frozenset()
    """Those that surely hold the id of this job."""
    host_names: frozenset[str] = frozenset()
    """Those that hold the names of the job's hosts, with blanks between them."""
    range_expanders: Mapping[str, Mapping[tuple[str | None, ...], str]] = {}
    """By program, the arguments with which it lists the hosts of a range, to the variable that is its default."""


class Module(NamedTuple):
    name: str
    span: Span | None = None


RedirectionOperator = Literal["<", "<<", "<<<", "<&", "<>", ">", ">>", ">&"]


class Redirection(NamedTuple):
    """One redirection, after expansion."""

    operator: RedirectionOperator
    """`<<-` is given as `<<`, `>|` and `&>` as `>`, and `&>>` as `>>`. `<&` and `>&` copy or close a descriptor."""
    descriptor: int | None
    """The one that it redirects: 1 for `&>`, and None for `{name}>`."""
    target: Word
    """The file or descriptor, or the text of a here-document or here-string as the command reads it."""
    reads: tuple[str, ...] = ()
    """The variables that the shell expanded to make the target."""

    @property
    def writes_file(self) -> bool:
        return self.operator in (">", ">>", "<>")

    @property
    def appends(self) -> bool:
        return self.operator == ">>"


class PipelineStage(NamedTuple):
    pipeline: int
    """A number of its own for each time that a pipeline runs."""
    position: int
    """From 0, at the left."""


class Command(NamedTuple):
    """One simple command, with the state of the shell at that moment."""

    words: tuple[Word, ...]
    """Never empty. Leading `time`, `exec`, `nohup`, `env` and the like are gone, as are assignments."""
    variables: Mapping[str, Variable]
    span: Span | None = None
    modules: tuple[Module, ...] = ()
    """What the script has loaded and not unloaded, in order."""
    modules_purged: bool = False
    opaque: bool = False
    """A sourced file or an activated environment may have set variables and loaded modules unseen."""
    directory: Word | None = None
    """The working directory; None while it is where the job started."""
    redirections: tuple[Redirection, ...] = ()
    """Those of the statements and calls around it that no pipe has taken over, and then its own."""
    background: bool = False
    alongside: tuple[int, ...] = ()
    """Indexes in `Script.commands` of background commands not yet waited for; of one `(a; a) &`, the first `a`."""
    certain: bool = True
    """False inside a branch or loop that may not be taken."""
    errexit: bool = False
    reads: tuple[str, ...] = ()
    """The variables that the shell expanded to make these words."""
    tested: bool = False
    """The script looks at how it ended: by `if`, `&&`, `||` or `$?`."""
    captured: bool = False
    """It runs inside `$(...)`."""
    reached: bool = True
    """It runs unless something before it fails. It may still not be `certain`: after `&&`, or with `assumed` words."""
    loop: Span | None = None
    """The keyword of the innermost loop in which it stands for any number of turns."""
    hides_modules: bool = False
    """Of what is `opaque`, something may have loaded modules; activating a Python environment loads none."""
    stages: tuple[PipelineStage, ...] = ()
    """Its place in each pipeline around it, from the outermost."""

    @property
    def name(self) -> str:
        """The base name of what it calls."""
        word = self.words[0]
        return word.text if word.text == word.shown and "/" not in word.text else word.base_name

    @property
    def outputs(self) -> tuple[Word, ...]:
        """The files that its redirections write."""
        return tuple(each.target for each in self.redirections if each.writes_file)

    @property
    def stdin(self) -> Redirection | None:
        """The redirection that gives it its standard input, if one does."""
        return next((each for each in reversed(self.redirections) if each.descriptor == 0), None)

    def is_piped_with(self, other: "Command") -> bool:
        """Whether the two stand in different stages of one pipeline, and so run at the same time."""
        pairs = zip(self.stages, other.stages, strict=False)
        return any(mine.pipeline == theirs.pipeline and mine.position != theirs.position for mine, theirs in pairs)


class Trap(NamedTuple):
    """A `trap` command that sets or resets a handler."""

    signals: tuple[str | None, ...]
    """Names such as USR1, EXIT and ERR, however they were spelt; None for one that is unknown."""
    handler: Word | None
    """The code that is run, which is empty if the signals are ignored; None if they are reset."""
    span: Span | None
    command: int
    """Its index in `Script.commands`."""
    in_subshell: bool
    """It is set in a subshell or a child shell, and not in the one that runs the script."""


class OuterRead(NamedTuple):
    """An expansion, with no default, of a variable that has no value from the script or from its job."""

    name: str
    span: Span
    """The statement that holds it."""
    is_unset: bool
    """The job is known to start without it. Otherwise it may be inherited."""
    reached: bool
    after_unread_code: bool
    """A sourced file or an activated environment may have set it."""
    in_arithmetic: bool


class Script(NamedTuple):
    """The commands in the order in which they would run, with loops unrolled and functions called."""

    commands: tuple[Command, ...] = ()
    findings: tuple[Finding, ...] = ()
    """Faults of the shell text itself: broken syntax, placeholders, prose, a space after a continuation."""
    unchecked: tuple[Unchecked, ...] = ()
    written: Mapping[str, str] = {}
    """Files that here-documents write, by base name, such as a GPU wrapper."""
    unwaited: tuple[int, ...] = ()
    """Indexes of the background commands that are still running when the script ends."""
    assigned: frozenset[str] = frozenset()
    """Every variable that the job starts with or that the text assigns, even in a branch that is not taken."""
    process_ids: tuple[str, ...] = ()
    """The variables that were given `$!`."""
    traps: tuple[Trap, ...] = ()
    end: Span | None = None
    """The empty span at the end of the last line, if a line added there would run, and could wait for every job."""
    statement_ends: frozenset[int] = frozenset()
    """The lines on which a simple command ends that is not part of any larger statement."""
    here_documents: tuple["HereDocument", ...] = ()
    """All that are written, whether or not their commands would run."""
    outer_reads: tuple[OuterRead, ...] = ()
    """In order, once for each variable and statement."""
    finished_loops: tuple["FinishedLoop", ...] = ()

    @property
    def has_traps(self) -> bool:
        return bool(self.traps)

    def piped_with(self, command: Command) -> tuple[Command, ...]:
        """Return the commands that run at the same time as `command`, in other stages of its pipelines."""
        return tuple(filter(command.is_piped_with, self.commands)) if command.stages else ()

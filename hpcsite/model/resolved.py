"""A job resolved on a site: what the rules read."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from hpcsite.model.data import EMPTY
from hpcsite.model.finding import Span
from hpcsite.model.job import Header, Job, Launch, Options
from hpcsite.model.layout import Allocation, Cost, NodeRun, Placement, Rank, fullest_node
from hpcsite.model.runs import ProgramRun, ScriptResources
from hpcsite.model.script import Command, Script, Variable, Word
from hpcsite.model.site import LauncherSetup, Limits, Queue, Site, Wrapper


class Starter(NamedTuple):
    """A program such as torchrun, which starts processes of its own."""

    name: str
    options: Options
    """Under the names `nodes`, `per_node`, `total`, `host`, `node_rank` and `standalone`."""
    spans_nodes: bool
    """One call reaches the other nodes by itself, so that it needs no launcher."""
    values: Mapping[str, Word] = EMPTY
    """The word of each option's value."""


class LaunchedProgram(NamedTuple):
    """What a launch line runs, seen through wrappers, containers and `bash -c`."""

    name: str | None = None
    word: Word | None = None
    wrapper: Wrapper | None = None
    starter: Starter | None = None
    picks_gpu: bool = False
    """Something between the launcher and the application may choose each rank's GPU."""
    shell_text: str | None = None
    """The text of a `bash -c`, or of a wrapper that the script itself wrote."""
    variables: Mapping[str, Variable] = EMPTY
    """What that text sets."""
    light: bool = False
    """A set-up or monitoring command, not the job's work."""


class Step(NamedTuple):
    position: int
    """Its index in `Script.commands`."""
    launcher: str
    setup: LauncherSetup | None
    """None for a starter that is called without a launcher."""
    launch: Launch
    placement: Placement
    program: LaunchedProgram
    layout: tuple[NodeRun, ...] | None
    """The placement's, once a known wrapper has picked each rank's GPU."""

    @property
    def span(self) -> Span | None:
        return self.launch.command.span

    @property
    def fullest(self) -> tuple[Rank, ...]:
        """As `placement.fullest`, but with the GPUs that a wrapper picked."""
        return fullest_node(self.layout)

    def variable(self, name: str) -> Variable | None:
        """Return a variable that the script sets for the program, looking inside the step's `bash -c` first."""
        return self.program.variables.get(name) or self.launch.command.variables.get(name)


class Breach(NamedTuple):
    """A limit of a queue that the job does not meet."""

    queue: Queue
    limits: Limits
    field: str
    """Of `Limits`, such as `max_time`."""
    requested: float
    is_qos: bool = False


class Resolved(NamedTuple):
    site: Site
    job: Job
    allocation: Allocation
    breaches: tuple[Breach, ...] = ()
    seconds: int | None = None
    """The job's time limit, or else its queue's default."""
    sure_of_node: bool = True
    """False where the job may as well land on a node of another size."""
    steps: tuple[Step, ...] = ()
    cost: Cost | None = None
    script: Script = Script()
    lines: tuple[str, ...] = ()
    """The script's text, without line ends; empty for a request."""
    header: Header = Header()
    request_span: Span | None = None
    """The command that asks for an interactive job."""
    already_running: bool = False
    """The job is the one that the user's shell is in, if any, so its submission is not judged."""
    rivals: tuple["Resolved", ...] = ()
    """Every allocation that the scheduler is free to give the job, this one's included, where there are several."""
    first_position: int = 0
    """The position of the first of `script.commands`, which is above 0 in a later interactive job."""
    runs: tuple[ProgramRun, ...] = ()
    """Every program that the script starts, in order; empty for a request."""
    resources: ScriptResources = ScriptResources()
    is_draft: bool = False
    """The job was written for a request, whose fixes come from planning again, so the rules' own are not used."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def job_variables(self) -> Mapping[str, str | None]:
        """Return the variables that the scheduler sets in this job."""
        return self.job.reading.variables(self.job, self.allocation, self.site)

    def command_of(self, run: ProgramRun) -> Command:
        """Return the script's own command that starts a run."""
        return self.script.commands[run.position - self.first_position]

    def step_of(self, run: ProgramRun) -> Step | None:
        """Return the step whose launcher starts a run."""
        if not run.launched:
            return None
        return self.steps[bisect_left(self.steps, run.position, key=lambda step: step.position)]

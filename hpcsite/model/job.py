"""What a job and its launch lines ask for, before any site is consulted."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from hpcsite.model.data import EMPTY
from hpcsite.model.finding import Finding, Span, Unchecked
from hpcsite.model.layout import Allocation, Target
from hpcsite.model.script import Command, Word
from hpcsite.model.site import NodeType, Site


class Option(NamedTuple):
    """One option of a scheduler or launcher, under its dialect's canonical name."""

    name: str
    value: str | None
    """Empty for a flag; None when the script gives it a value that cannot be known."""
    span: Span | None = None
    """The option with its value. None unless it stands in the text being checked."""
    value_span: Span | None = None
    """Where exactly `value` is written, so that an edit there changes it."""
    spelling: str = ""
    """As written, without the value: `-n`, `--ntasks`."""


Options = Mapping[str, Option]
"""The options in force, by canonical name: repeats are already settled as the dialect settles them."""


class Header(NamedTuple):
    """A script's directives, as the scheduler reads them."""

    options: tuple[Option, ...] = ()
    lines: tuple[int, ...] = ()
    """The lines that the scheduler reads as directives."""
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    later: tuple["Header", ...] = ()
    """The further components of a heterogeneous job, each with the options that it inherits."""


class Unjudged(NamedTuple):
    """An option on which there is no verdict."""

    option: Option
    question: str
    """What is left open: "whether the nodes have that much local disk"."""


class Reading:
    """A scheduler's own reading of a job. Each dialect's subclass holds what only it needs; this one knows nothing."""

    def selects(self, job: "Job", node: NodeType) -> bool:
        """Return whether the job's selectors (constraint, GPU type, chunk resources) let it land on such a node.

        A selector that no site fact speaks of rules nothing out. Sizes are for `allocate`.
        """
        return True

    def allocate(self, job: "Job", target: Target, site: Site) -> Allocation:
        """Return what the job gets there. Only the node's size is judged; the queue's limits are the resolver's."""
        return Allocation(target)

    def unjudged(self, job: "Job", allocation: Allocation, site: Site) -> Iterable[Unjudged]:
        """Return the options that could get the job refused, and that neither dialect nor site file can judge."""
        return ()

    def variables(self, job: "Job", allocation: Allocation, site: Site) -> Mapping[str, str | None]:
        """Return the job's own variables: None for one known to be unset, and absent for one that is unknown."""
        return {}

    def imposed_shell(self, job: "Job", allocation: Allocation, site: Site) -> str | None:
        """Return the shell that is known to run the script, whatever its `#!` line says."""
        return None

    def in_component(self, job: "Job", first: "Job", command: Command) -> Command:
        """Return a command as it runs in this component of a heterogeneous job, whose script runs in `first`."""
        return command

    def host_lines(self, job: "Job", allocation: Allocation, site: Site) -> Mapping[str, tuple[int, int]]:
        """Return the lines, and the distinct lines, of each variable that names a host file or list."""
        return {}


class Job(NamedTuple):
    """A request to the scheduler, in terms that all schedulers share. None is not given, or not known."""

    options: Options = EMPTY
    interactive: bool = False
    account: str | None = None
    queue: str | None = None
    """The partition or queue, as written; Slurm allows a comma-separated list."""
    qos: str | None = None
    seconds: int | None = None
    """UNLIMITED where the job asks for no limit."""
    nodes: int | None = None
    """As stated; the least, if it is a range."""
    ranks: int | None = None
    ranks_per_node: int | None = None
    cpus_per_rank: int | None = None
    gpus: int | None = None
    """In the whole job, where the options settle that without a site."""
    gpus_per_node: int | None = None
    wants_gpus: bool = False
    memory_per_node: int | None = None
    exclusive: bool = False
    array_size: int | None = None
    given: Mapping[str, Option] = EMPTY
    """For each field above, and `node_type`, `name`, `output` and `error`: the option that gives it, even when its
    value is unknown. `given["seconds"]` is `--time`, `-W` or `walltime`. `cpus` counts CPUs apart from any ranks."""
    incomplete: bool = False
    """Words that could not be known may hold further options, so that an absent option proves nothing."""
    findings: tuple[Finding, ...] = ()
    """What the scheduler refuses on any cluster: bad values, clashing options."""
    unchecked: tuple[Unchecked, ...] = ()
    reading: Reading = Reading()
    highest_array_index: int | None = None
    memory_per_cpu: int | None = None
    memory_in_all: int | None = None
    """Mebibytes for the whole job, where it is not asked for by node or by CPU."""
    later: tuple["Job", ...] = ()
    """The further components that an interactive command asks for."""
    component: int | None = None
    """Its number, if it is one component of a heterogeneous job."""

    def may_have_account(self, patterns: Sequence[str]) -> bool:
        """Return whether the account matches one of the patterns; true if there are none, or it is unknown."""
        if not patterns or self.account is None or self.account == PLACEHOLDER_ACCOUNT:
            return True
        return any(fnmatchcase(self.account.lower(), pattern.lower()) for pattern in patterns)


UNLIMITED = 10**12
PLACEHOLDER_ACCOUNT = "YOUR_ACCOUNT"


class Launch(NamedTuple):
    """A launch line, split into the launcher's options and what it runs."""

    command: Command
    options: Options = EMPTY
    program: tuple[Word, ...] = ()
    incomplete: bool = False
    """A word that could not be known may hold further options."""
    findings: tuple[Finding, ...] = ()
    programs: tuple[tuple[Word, ...], ...] = ()
    """What each part runs, where colons divide the line into parts that are placed one by one."""
    names_hosts: bool = False
    """The line lists hosts of its own, in place of the scheduler's."""
    refuses_extra_ranks: bool | None = None
    """Whether the launcher stops at more ranks than the job has slots; None where its make is not known."""

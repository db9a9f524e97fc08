"""What a scheduler's module and a launcher's module each provide.

A dialect knows its scheduler or launcher and nothing of any site but what the `Site` says. It never raises on a
user's input: what would be refused is a finding, and what cannot be known is None. A finding that rests on a site's
fact carries that fact's sources and takes its severity from `proven`; one that rests on the scheduler's own behaviour
cites the scheduler's manual or source. A finding sits on the value that cannot be met.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

from hpcsite.dialects.launchers.planned import Planned, Usage
from hpcsite.dialects.options import OptionTable
from hpcsite.model.finding import Finding
from hpcsite.model.job import Header, Job, Option
from hpcsite.model.layout import Allocation
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.resolved import Resolved
from hpcsite.model.script import Command, Script, Word
from hpcsite.model.site import LauncherSetup, Site


class Scheduler(Protocol):
    """What the planner and the rules need of any scheduler."""

    def read_arguments(self, words: Sequence[Word], site: Site) -> Header:
        """Read the options of the submit command, without the command's name."""

    def read_job(self, options: Iterable[Option], site: Site, *, interactive: bool = False) -> Job:
        """Interpret options given in rising order of precedence: the directives, then the command line's.

        The job's `reading` is the dialect's own, and allocates it.
        """

    def write_options(self, shape: Shape, site: Site) -> list[WrittenOption]:
        """The submission options for a shape, in the site's conventions, with `shape.options` among them."""

    def spell(self, name: str, value: str) -> tuple[str, ...]:
        """The words of one option, from its canonical name: ("--time=10",), ("-l", "walltime=00:10:00")."""

    def spell_time(self, seconds: int) -> str:
        """A time limit, as this scheduler's option takes it."""

    def directive(self, words: Sequence[str]) -> str:
        """The script line that gives these words, quoted so that the scheduler reads them back as they are.

        Raises RequestError for text that no directive can hold.
        """


class BatchScheduler(Scheduler, Protocol):
    """A scheduler of shell scripts, whose descriptor has `directives`."""

    def read_header(self, lines: Sequence[str], site: Site, submitted: Sequence[Option] = ()) -> Header:
        """Read a script's directives; `lines` have no line ends.

        `submitted` are the options from outside the script, which may say how it is read, as `qsub -C` does.

        A directive that the scheduler would skip (indented, after the first command) is a finding with its fix, and
        its options are left out; so is one that it would misread (a `$variable`, a placeholder, a typographic dash),
        whose value becomes None. Misspelt prefixes, line ends and the shebang are the general rules' business.
        """

    def read_interactive(self, command: Command, site: Site) -> tuple[Job, tuple[Word, ...]] | None:
        """If the command asks for an interactive allocation (`salloc`, `bsub -Is`): its job, and what it runs."""

    def current_options(self, environment: Mapping[str, str]) -> tuple[Option, ...] | None:
        """The options of the allocation that a shell with these variables is in; None outside one."""

    def interactive(self, words: Sequence[str]) -> list[str]:
        """The command that asks for an interactive allocation with these option words."""

    def known_options(self, site: Site) -> OptionTable:
        """Return the submit command's options."""


class FlavourReader(Protocol):
    """Tells apart the flavours of a scheduler, which share a directive prefix."""

    def read_flavour(self, lines: Sequence[str], site: Site) -> tuple[str | None, list[Finding]]:
        """Return the site's flavour or else the script's, if it shows one, and findings on signs of another."""


class ManifestScheduler(Scheduler, Protocol):
    """A scheduler whose jobs are documents, and whose descriptor has `manifests`."""

    def recognises(self, text: str, *, has_directives: bool) -> bool:
        """Return whether the text is one of its manifests, or shell text that submits one."""

    def read_jobs(
        self, lines: Sequence[str], variables: Mapping[str, str]
    ) -> tuple[Script, list[tuple[Header, Script]]]:
        """Return any shell text round the jobs, and each job's options with the commands that it runs."""

    def site_for(self, job: Job, site: Site) -> Site:
        """Return the site with the launchers that the job brings."""

    def amended(self, findings: Iterable[Finding], job: Resolved) -> Iterable[Finding]:
        """Return the general rules' findings as far as they hold here, and its own."""

    def write_manifest(
        self,
        shape: Shape,
        site: Site,
        launch: Sequence[str],
        image: str,
        environment: Mapping[str, str],
        setup: Sequence[str],
    ) -> str:
        """Return the manifest of a job that runs the `setup` lines and then `launch`."""


class Launcher(Protocol[Usage]):
    def plan(
        self, command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site
    ) -> Planned[Usage]:
        """Read a launch line, and say where its ranks go or why they cannot.

        Unknown options and bad values are findings only where the launcher refuses them.
        """

    def check_concurrent(self, steps: Sequence[Planned[Usage]], allocation: Allocation, site: Site) -> list[Finding]:
        """Return the faults of steps that the script starts side by side; the last is the one just started."""

    def write(self, shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
        """The launch line up to the program: the launcher's name, its options, and `setup`'s conventional ones."""

    def known_options(self, setup: LauncherSetup, site: Site) -> OptionTable:
        """Return the options of the site's own launcher."""

    def write_each_node(self, nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
        """A launch line that starts one light process on every node, sees all its GPUs, and holds back no step."""

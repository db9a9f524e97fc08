"""The descriptors: what the rest of hpcsite knows of a scheduler or a launcher without importing its code.

Every command loads all of them, so they hold small values only. Option tables and readers are behind `module`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from hpcsite.model.cpusets import CpuSet
from hpcsite.model.finding import Finding, Source
from hpcsite.model.job import Option, Options
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, NodeType, Site

if TYPE_CHECKING:
    from hpcsite.dialects.series import Arrays, Series, Submitting, WarningSignal


class SetWith:
    """What a job must ask for, for the scheduler to set a variable."""

    def __init__(
        self,
        shown: str,
        options: tuple[str, ...],
        meaning: str | None = None,
        is_sure: bool = False,
        otherwise: str | None = None,
    ) -> None:
        self.shown = shown
        self.options = options
        """Any of these sets it."""
        self.meaning = meaning
        """As in `VariableInfo.names`; variables of one meaning can stand in for each other."""
        self.is_sure = is_sure
        """Nothing else sets it. Otherwise it counts as unset only where the dialect's reading of the job says so."""
        self.otherwise = otherwise
        """What the variable holds in any other job, in words, if it is set all the same."""


class BareSizes:
    """How a scheduler reads an amount of memory that has no unit."""

    def __init__(self, options: tuple[str, ...], unit: str, unit_bytes: int, mebibytes: str, gibibytes: str) -> None:
        self.options = options
        self.unit = unit
        self.unit_bytes = unit_bytes
        self.mebibytes = mebibytes
        self.gibibytes = gibibytes
        """The two suffixes to write."""


class Exporting:
    """The option that names the variables which a job gets. The scheduler's launcher has it too, and inherits it."""

    def __init__(self, option: str, everything: str, variables: tuple[str, ...], sources: tuple[Source, ...]) -> None:
        self.option = option
        self.everything = everything
        """The name that stands for all of them."""
        self.variables = variables
        """Those through which the launcher inherits it; the first is the one to write."""
        self.sources = sources


class VariableInfo(NamedTuple):
    """What one scheduler sets for a batch script, or one launcher for each rank."""

    names: Mapping[str, Sequence[str]] = {}
    """By meaning; the first is the one to write."""
    prefixes: tuple[str, ...] = ()
    """What the names of a scheduler's variables start with."""
    may_set: tuple[str, ...] = ()
    """Further starts of names, for which `${NAME:-default}` is not assumed to take its default."""
    may_set_names: tuple[str, ...] = ()
    """The same, as whole names."""
    host_names: tuple[str, ...] = ()
    """Those that hold the hosts' names themselves, and not a file or a range."""
    host_sources: tuple[str, ...] = ()
    """Those in which an MPI's launcher finds the hosts."""
    job_marks: tuple[str, ...] = ()
    """Those without which it does not know that it runs in a job."""
    process_ids: tuple[str, ...] = ()
    values: Mapping[str, str] = {}
    """By meaning, shell text for what no variable holds in the usual form: a job's id is a number."""
    hosts_command: str | None = None
    """A shell command that prints each node's name once, on a line of its own."""
    rank_hosts_command: str | None = None
    """One that prints a node's name for each of its tasks."""
    hosts_pattern: str | None = None
    """A regular expression for the ways in which scripts write that command."""
    range_expanders: tuple[str, ...] = ()
    """Commands that list the hosts of a range: that of their argument, or else of the `host_ranges` variable."""
    set_with: Mapping[str, SetWith] = {}
    """Those that only some jobs have."""
    sources: tuple[Source, ...] = ()

    def meaning_of(self, name: str) -> str | None:
        return next((meaning for meaning, names in self.names.items() if name in names), None)

    def name_for(self, meaning: str | None) -> str | None:
        names = self.names.get(meaning or "")
        return names[0] if names else None


class DirectiveSyntax(NamedTuple):
    """How a scheduler finds its directives in a script."""

    prefix: str
    """What hpcsite starts a directive with."""
    other_prefixes: tuple[str, ...] = ()
    """Other usual spellings of it."""
    pattern: str | None = None
    """A regular expression for all the starts that it takes, where that is more or less than `prefix`."""
    sign: str | None = None
    """A regular expression for a line that is surely its directive, where comments too may have the prefix."""
    indented: bool = False
    """It reads a directive that does not start in the first column."""
    extent: Literal["header", "script", "text"] = "header"
    """It reads up to the first command, to the end but for here-documents, or every line."""
    other_comments: tuple[str, ...] = ()
    """What else than `#` starts a line that it does not take for a command."""
    comments: Literal["word", "anywhere", "none"] = "word"
    """Where an unquoted `#` starts a comment: at the start of a word, inside one too, or nowhere."""
    escapes: Literal["none", "unquoted", "posix", "anywhere"] = "none"
    """Where a backslash quotes the next character; `posix` is as in a shell."""
    continued: bool = False
    """A backslash at the end of a line joins the next to it."""
    list_options: tuple[str, ...] = ()
    """Options whose value is a list of further options, and which mean nothing without one."""
    crlf_refusal: str = ""
    """What the submit command says of DOS line ends, if it refuses them."""
    shebang_refusal: str = ""
    """What it says of a script that does not start with `#!`, if it refuses that."""
    refusal_sources: tuple[Source, ...] = ()


class ManifestSigns:
    """How the jobs of a scheduler that takes manifests are told from batch scripts, and spoken of."""

    def __init__(self, words: tuple[str, ...], description: str, general_site: str) -> None:
        self.words = words
        """Every such job holds one of these, in any case."""
        self.description = description
        """What is looked for."""
        self.general_site = general_site
        """The shipped site that stands for any cluster of the kind."""


class ImportSigns:
    """How `import` tells a scheduler's cluster from that of the first scheduler which it can read."""

    def __init__(self, command: str, output: str) -> None:
        self.command = command
        """A program that only its machines have."""
        self.output = output
        """A regular expression that is found near the start of its commands' saved output."""


class Guard:
    """What the shell guard needs to find the script among the submit command's arguments."""

    def __init__(self, scriptless_options: tuple[str, ...], script_follows_dashes: bool = False) -> None:
        self.scriptless_options = scriptless_options
        self.script_follows_dashes = script_follows_dashes
        """What follows `--` is a script, and not a command."""


class SchedulerInfo(NamedTuple):
    """A scheduler. Options go by their canonical names."""

    kind: str
    """Its name in site files."""
    title: str
    module: str
    """The module that is its `Scheduler`."""
    submit: str
    """What stands before a file's name to submit it: `sbatch`, `bsub <`."""
    launcher: str
    """The launcher to write on a site that names none."""
    directives: DirectiveSyntax | None = None
    manifests: ManifestSigns | None = None
    """It has one of the two, and its module is a `BatchScheduler` or a `ManifestScheduler` accordingly."""
    translator: str | None = None
    """The module that is its `Translator`, if it has directives."""
    importer: str | None = None
    """The module that is its `Importer`, if `import` can read its clusters."""
    import_signs: ImportSigns | None = None
    suffixes: tuple[str, ...] = ()
    """Of files that are surely its scripts."""
    variables: VariableInfo = VariableInfo()
    cpus_remark: str = ""
    """What to say of a fix that adds `cpus_option` or `one_node` with no site, if its spelling is then a guess."""
    reads_directives_of: tuple[str, ...] = ()
    """The other schedulers whose directives its submit command translates."""
    submit_variables: Mapping[str, str] = {}
    """Variables of the submitting shell that stand for an option, to that option."""
    submit_prefix: str | None = None
    """What those variables start with, if there are some that only look as if they were read."""
    cluster_variable: str | None = None
    """The variable that holds the name which a site gives in `detect.cluster`."""
    guard: Guard | None = None
    flavours: Mapping[str, Callable[["SchedulerInfo"], "SchedulerInfo"]] = {}
    """By a site's `flavour`, what turns this descriptor into that flavour's."""
    flavour_reader: str | None = None
    """The module that is its `FlavourReader`, if it has flavours."""
    series: str | None = None
    """The module whose `SERIES` describes its arrays and its submit command."""
    dependency_option: str | None = None
    signal_option: str | None = None
    """These two are as in `SERIES`, so that a job without them need not load that."""

    commands: tuple[str, ...] = ()
    """Those of its programs that a script may call."""
    interactive_command: str | None = None
    """The program that can ask for an interactive allocation."""
    interactive_aliases: tuple[str, ...] = ()
    """Other programs that do so with the same options."""
    remote_shell: str | None = None
    """The program that runs a command on another node of the job."""
    wrappers: tuple[str, ...] = ()
    """Other schedulers' commands for which it ships stand-ins, which a site may install."""
    runs_inside_jobs: bool = False
    """A job of another scheduler may start it, so that its commands and variables are at home anywhere."""
    launchers_start_steps: bool = False
    """An MPI's launcher starts its helpers as a step of this scheduler, behind which other steps may wait."""
    grants_shares: bool = False
    """On a shared node a job gets a share of the CPUs, and no cores that it can count on."""

    queue_noun: Literal["queue", "partition"] = "queue"
    queue_option: str | None = None
    account_option: str | None = None
    """Where jobs have no account they book no time either, and a limit that nobody asked for would only end them."""
    array_option: str | None = None
    """The option that takes a range of array indices and nothing else."""
    cluster_option: str | None = None
    """The option that sends a job to other clusters."""
    feature_option: str | None = None
    """The option that takes node features joined by `&`, of which only the last counts."""
    thread_options: tuple[str, ...] = ()
    """Options that say how many of a core's hardware threads to use."""
    gpu_binding_options: tuple[str, ...] = ()
    """Options that hide some of the node's GPUs from each rank of the job's steps."""
    gpu_peers_flag: str | None = None
    """A word in an option's value that lets ranks reach each other's GPUs all the same."""
    portable_options: tuple[str, ...] = ()
    """Options that mean the same on every site that runs it."""
    implied_options: Mapping[str, str] = {}
    """By option, a pattern of the values that ask for what a script ported within this scheduler does anyway."""
    own_fields: tuple[str, ...] = ()
    """The fields of a request that only this scheduler takes."""
    cpus_option: str | None = None
    """The option that gives a job of one task more CPUs."""
    memory_scope_varies: bool = False
    """Whether a request for memory counts for each CPU or for the node is each cluster's choice."""
    address_space_limits: tuple[str, ...] = ()
    """Memory options that limit what a process reserves, and not only what it uses."""
    cpu_counts: tuple[str, ...] = ()
    """Variables that may hold the CPUs which a script has on its node, the best first."""
    one_node: tuple[str, str] | None = None
    """The option and value that keep all of a job's tasks on one node. `{cpus}` stands for the job's CPUs."""
    gpu_request: Callable[[int, str], tuple[str, str]] | None = None
    """From GPUs a node and the site's `gpu_option`, the one option and value that ask for them."""
    shared_gpu_request: Callable[[Options], tuple[Option, str] | None] | None = None
    """Finds the option that asks for GPUs in exclusive-process mode, and the value that would share them."""
    selectors: Callable[[NodeType, Mapping[str, str]], list[tuple[str, str]]] | None = None
    """From a node type and the options given, further options that it satisfies. Each keeps what those select."""
    cpus_per_gpu: Callable[[Mapping[str, str]], int | None] | None = None
    """From a queue's default options, the CPUs that come with each GPU."""
    more_slots: str = "ask for {ranks} tasks"
    """Advice for a job whose MPI launcher finds too few slots."""

    spreading_options: tuple[str, ...] = ()
    """If each site decides which options spread a job over nodes, wildcards for those that usually do."""
    job_id_pattern: str | None = None
    """What stands for the job's id in the name of an output file."""
    keeps_percent_j: bool = False
    """It is known to leave `%j` in such a name as it stands."""
    needs_output_file: bool = False
    """It opens the output file on the compute node before the script starts, and ends the job if it cannot."""
    output: str | None = None
    """Where to send the output, if it would otherwise not reach a file."""
    start: tuple[str, ...] = ()
    """Lines that bring a job to the folder from which it was submitted."""
    leaves_home_with: tuple[str, ...] | None = None
    """If a job starts in the home folder, the options that have it start elsewhere. Advice is `start`, or the first."""
    makes_output_folder_since: str | None = None
    """The first release that makes the output file's folder, if it `needs_output_file`."""
    start_sources: tuple[Source, ...] = ()
    """For those two facts."""
    shell_options: tuple[str, ...] = ()
    """Options that choose the shell, or have it read the user's profile."""
    empty_environment: tuple[str, str] | None = None
    """The option, and its value, with which a job gets neither the submitter's environment nor a login's."""
    exporting: Exporting | None = None
    bare_sizes: BareSizes | None = None
    telling_options: tuple[str, ...] = ()
    """Patterns of options that no script is likely to take, if words after the script's name go to the script."""
    first_host: str = "$(hostname)"
    """Shell text for the first compute node's name, where the script itself runs on a launch node."""

    @property
    def prefix(self) -> str:
        """What starts a directive; empty where there are none."""
        return self.directives.prefix if self.directives else ""

    @property
    def arrays(self) -> "Arrays | None":
        return _series(self.series).arrays if self.series else None

    @property
    def submitting(self) -> "Submitting | None":
        return _series(self.series).submitting if self.series else None

    @property
    def warning_signal(self) -> "WarningSignal | None":
        return _series(self.series).warning_signal if self.series else None


@cache
def _series(module: str) -> "Series":
    return cast("Series", import_module(module).SERIES)


class LaunchOption:
    """An option that advice writes on a launch line."""

    def __init__(self, name: str, spelling: str, excludes: str = "") -> None:
        self.name = name
        self.spelling = spelling
        """What stands before its value: `-c `, `--depth=`."""
        self.excludes = excludes
        """An option that the launcher refuses beside it."""


class LauncherInfo(NamedTuple):
    """A launcher. Options go by their canonical names."""

    dialect: str
    """Its name in site files."""
    module: str
    """The module that is its `Launcher`."""
    commands: tuple[str, ...] = ()
    """The programs that are taken for it on a site that does not describe them."""
    subcommands: tuple[str, ...] = ()
    """If there are any, the program launches only when one of these follows it."""
    comes_with_mpi: bool = False
    """It is part of the program's MPI, and so moves with it to any cluster."""
    scheduler: str | None = None
    """The only scheduler whose allocation it can read."""
    variables: VariableInfo = VariableInfo()

    binds_gpus: bool = False
    """Its own options can give each rank its GPUs."""
    binds_closest_gpu: bool = False
    keeps_steps_apart: bool = False
    """Steps that run at once get their own cores and GPUs."""
    reads_slots: bool = True
    """It takes the ranks of a node from the job, and is not told them on its line."""
    packs_ranks: bool = False
    """Each rank gets only the CPUs that it asks for, from one end of the node."""
    cpu_unit: Literal["core", "thread", "site"] = "core"
    """What its option for CPUs per rank counts; `site` is as the site's `cpus_per_rank` says."""

    layout_options: tuple[str, ...] = ("np",)
    """These say only where the ranks go, so `port` writes them anew."""
    portable_options: tuple[str, ...] = ()
    """These mean the same on every site that has the launcher. Any in neither list needs a person's judgement."""
    variable_setters: tuple[str, ...] = ()
    """The spellings of the options that set a variable for the ranks."""
    input_options: tuple[str, ...] = ()
    """If it is known to hand its standard input on to the ranks, the spellings of the option that changes that."""
    hint_option: str | None = None
    """The option that switches the use of hardware threads on or off."""
    threads_per_core_option: str | None = None
    gpu_binding_options: tuple[str, ...] = ()
    """Options that hide some of the node's GPUs from each rank."""
    gpu_bind_option: LaunchOption | None = None
    """The option whose value `none` shows each rank all of them."""
    cpu_bind_option: str | None = None
    cpu_unbind_option: LaunchOption | None = None
    """The option whose value `none` lets each rank run on all the job's CPUs."""
    cpu_list_option: Callable[[Sequence[CpuSet]], Option] | None = None
    """From each rank's CPUs on a node, the option that binds the ranks to them."""
    mapping_options: tuple[str, ...] = ()
    """Options that may bring a wider binding with them."""
    telling_options: tuple[str, ...] = ("-np",)
    """Patterns of its options that no program is likely to take."""
    cpus_option: LaunchOption | None = None
    needed_gpus_option: LaunchOption | None = None
    """The option without which ranks see no GPU, though the job holds them all."""
    gpu_aware_switch: tuple[str, str] | None = None
    """The option, and the word in its value, that make MPI aware of GPUs."""
    rank_groups: str = "ranks"
    """Its word for what it hands resources to."""
    beside_job: Callable[[int, Site], list[str]] | None = None
    """From the job's GPUs a node, what `write_each_node` must add to see them all; RequestError if it cannot."""
    by_component: Callable[[Command, int, LauncherSetup, Site], dict[int, Command] | Finding | None] | None = None
    """Divides a line among so many components of a heterogeneous job; gives its fault, or None if that is unknown."""
    one_task: str = "-n 1"
    """The arguments that start one copy of a program on a compute node."""

    @property
    def rank_variable(self) -> str | None:
        return self.variables.name_for("rank")

    @property
    def local_rank_variable(self) -> str | None:
        """The variable that tells a rank its number on its node."""
        return self.variables.name_for("local_rank")

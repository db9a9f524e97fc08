"""How a scheduler's jobs come in series: as arrays, from scripts, and in chains.

This part of its descriptor is loaded only when it is read. Options go by their canonical names.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hpcsite.model.finding import Source


class Arrays(NamedTuple):
    """How a scheduler runs one script many times. The index is the variable that means `array_index`."""

    option: str
    index_in_log: str
    """What stands for a task's index in the name of its output file."""
    own_log: str
    """A regular expression that is found in each such name which differs from task to task."""
    value: str = "{indexes}"
    """The option's value, from `indexes` such as `1-9:2` and the job's `name`."""
    holds_name: bool = False
    """The option also names the job."""
    lowest_index: int = 0
    usual_highest_index: int | None = None
    """On a cluster that has not changed the limit."""
    needs: tuple[tuple[str, str], ...] = ()
    """Further options and values without which an array may be refused."""
    at_once: tuple[str, str] | None = None
    """The option that limits how many tasks run at once, and its value from `count`. For `option` it is appended."""
    overwritten_logs: tuple[str, ...] = ()
    """The options that name an output file which each task writes anew."""
    log_may_be_folder: bool = False
    append_option: tuple[str, str] | None = None
    """The option and value with which a job adds to those files."""
    other_indexes: Mapping[str, str] = {}
    """Array options of a related scheduler, to the variable that then holds the index. Its logs are always apart."""
    sources: tuple[Source, ...] = ()


class DependencyFault(NamedTuple):
    problem: str
    refused: bool = True
    """False where the scheduler takes the value, and waits for something else than was meant."""
    replacement: tuple[str, str] | None = None
    """A piece of the value, and what mends it."""


class Dependencies(NamedTuple):
    option: str
    after_any: str
    """The value that waits for the job `id` to end in any way."""
    fault: Callable[[str], DependencyFault | None] | None = None
    """Judges a value. An id that the script does not show is given as 1."""
    last_wins: bool = False
    """Of several such options only the last counts, and one can hold them all with commas between."""
    value_start: str = ""
    """Where the option has other uses too, what its value starts with when it is a dependency."""


class Submitting(NamedTuple):
    """How the submit command takes a job and what it answers."""

    takes_command: bool = False
    """What follows the options is a command to run, and not a script whose directives are read."""
    reads_named_script_with: tuple[str, ...] = ()
    """Options of the clusters that read the directives of such a command even so."""
    command_option: str | None = None
    """The option whose value is shell text to run."""
    no_script_options: tuple[str, ...] = ()
    """With one of these, no batch script is submitted."""
    shared_name: bool = False
    """Other schedulers have a command of this name, with other options."""
    answer: str | None = None
    """What it prints, where that is more than the job's id."""
    id_option: str | None = None
    """The option with which it prints the id alone."""
    id_filter: str | None = None
    """A command that picks the id out of what it prints."""
    dependencies: Dependencies | None = None
    variables_option: str | None = None
    """The option that takes a list of `NAME=value`, with commas between them."""
    input_options: tuple[str, ...] = ()
    """Those that name the job's standard input, where the script itself is read from the command's own."""
    unread_variables: Mapping[str, str] = {}
    """Variables that it does not read, to the options that they are named after."""
    sources: tuple[Source, ...] = ()


class Requeueing(NamedTuple):
    """How a job puts itself back in the queue."""

    options: tuple[tuple[str, str], ...]
    command: str
    count_variable: str
    """Holds how often the job has been started again, and is unset at first."""


class WarningSignal(NamedTuple):
    """The signal that a job can ask for ahead of its time limit. It goes to the script's shell or else to its steps."""

    option: str
    pattern: str
    """A regular expression for the value, with the groups `flags`, `signal` and `lead` (in seconds)."""
    shell_flag: str
    """The flag that sends it to the shell."""
    value: str
    """The value from `flags`, `signal` and `lead`."""
    default_lead: int
    longest_lead: int
    requeueing: Requeueing | None = None
    sources: tuple[Source, ...] = ()


class Series(NamedTuple):
    arrays: Arrays | None = None
    submitting: Submitting | None = None
    """With it, the jobs that a script submits are checked."""
    warning_signal: WarningSignal | None = None

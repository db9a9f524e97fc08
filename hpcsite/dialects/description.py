"""A job's directives in no scheduler's words. Each dialect's `Translator` reads and writes this, for `port`."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from hpcsite.dialects.options import parse_index_ranges
from hpcsite.model.job import Job, Option
from hpcsite.model.site import Site
from hpcsite.model.units import whole_number

# What a log's path may hold besides text. No script holds a NUL, so these cannot be mistaken for its own words.
JOB, INDEX, NAME, USER, HOST, HOME = (f"\0{word}\0" for word in ("job", "index", "name", "user", "host", "home"))

MailEvent = Literal["begin", "end", "fail"]
Outcome = Literal["started", "ended", "succeeded", "failed", "same_index"]
AFTER: Mapping[Outcome, str] = {"started": "after", "ended": "afterany", "succeeded": "afterok", "failed": "afternotok"}
"""The words that several schedulers have for them."""


class Array(NamedTuple):
    ranges: tuple[range, ...]
    at_once: int | None = None

    @property
    def indexes(self) -> str:
        """As all schedulers write them: `1-9:2,12`."""
        return ",".join(map(_range_text, self.ranges))

    @property
    def throttle(self) -> str:
        return f"%{self.at_once}" if self.at_once else ""

    @property
    def lowest(self) -> int:
        return min(each.start for each in self.ranges)

    @property
    def highest(self) -> int:
        return max(each[-1] for each in self.ranges)

    def shifted(self, by: int) -> "Array":
        return self._replace(ranges=tuple(range(each.start + by, each.stop + by, each.step) for each in self.ranges))


class Dependency(NamedTuple):
    outcome: Outcome
    job: str
    """An id or, under some schedulers, a name."""


class Size(NamedTuple):
    """What a job holds. None is unknown or not given."""

    slots: int | None = None
    nodes: int | None = None
    cpus_per_slot: int | None = None
    slots_are_ranks: bool = False
    """The directives say so. Otherwise the slots are CPUs, for ranks or for threads."""
    memory: int | None = None
    """Mebibytes in the whole job."""
    gpus_per_node: int | None = None


class Description(NamedTuple):
    size: Size = Size()
    name: str | None = None
    array: Array | None = None
    mail_on: tuple[MailEvent, ...] = ()
    mail_to: str | None = None
    output: str | None = None
    error: str | None = None
    joined: bool = False
    """Errors go where the output goes."""
    appends: bool = False
    dependencies: tuple[Dependency, ...] = ()
    folder: str | None = None
    starts_at_home: bool = False
    has_own_tmpdir: bool = False
    inherits_environment: bool = False
    variables: tuple[str, ...] = ()
    """Each is NAME=VALUE, or the name of one of the submitter's."""
    shell: str | None = None
    rerunnable: bool | None = None
    held: bool = False
    exclusive: bool = False


class Described(NamedTuple):
    description: Description
    origins: Mapping[str, Sequence[Option | None]]
    """By field, the options that it was read from. Those under `local` mean something only on the old cluster."""
    partly_read: Sequence[Option] = ()
    """Options that say more than the description holds."""
    doubts: Sequence[str] = ()
    """What was assumed, for a person to confirm."""


class FieldOption(NamedTuple):
    """One option that gives a field of a description. With no name, the scheduler does as much unasked."""

    field: str
    name: str = ""
    value: str = ""


class Translator(Protocol):
    def describe(self, job: Job, listed: Sequence[Option], site: Site) -> Described:
        """Read a job whose directives gave the options `listed`. An option that is not understood is no origin."""

    def express(self, description: Description, site: Site) -> list[FieldOption]:
        """Return the options for all but the size and the shell. A field that has no counterpart is left out."""


def value_of(job: Job, name: str) -> str | None:
    option = job.options.get(name)
    return option.value if option else None


def plain_value_of(job: Job, name: str) -> str | None:
    """Return an option's value, unless it holds a variable, which another scheduler would take as text."""
    value = value_of(job, name)
    return None if value and "$" in value else value


def switch_of(job: Job, *, on: str, off: str) -> bool | None:
    """Return what a pair of opposite flags says; None if neither is given."""
    if off in job.options:
        return False
    return True if on in job.options else None


def origins_of(job: Job, description: Description, names: Mapping[str, str]) -> dict[str, list[Option | None]]:
    """Return the options of each field that has a value. `names` gives each field's options, with spaces between."""
    return {
        field: [job.options.get(name) for name in options.split()]
        for field, options in names.items()
        if getattr(description, field, True) is not None and getattr(description, field, True) != ()
    }


def read_array(text: str | None, at_once: str | None = None) -> Array | None:
    """Return the array in `1-9:2,12%4`; None for any other text."""
    indexes, _, throttle = (text or "").replace(" ", "").partition("%")
    ranges = parse_index_ranges(indexes.split(","))
    return Array(ranges, whole_number(throttle or at_once)) if ranges else None


def _range_text(indexes: range) -> str:
    if len(indexes) == 1:
        return str(indexes.start)
    return f"{indexes.start}-{indexes[-1]}" + (f":{indexes.step}" if indexes.step > 1 else "")


def read_path(text: str | None, marks: Mapping[str, str], special: str) -> str | None:
    """Return a path with marks for the scheduler's patterns; None if another `special` character is left."""
    if not text:
        return None
    text = re.sub(r"^(?:~|\$HOME|\$\{HOME\})(?=/|$)", HOME, text)
    for pattern, mark in marks.items():
        text = re.sub(pattern, mark, text)
    return None if any(each in text for each in special) else text


def write_path(path: str | None, spellings: Mapping[str, str | None], special: str) -> str | None:
    """Return a path in a scheduler's patterns; None if it lacks one, or would misread a `special` character."""
    if path is None or any(each in path for each in special):
        return None
    for mark, spelling in spellings.items():
        path = path if spelling is None else path.replace(mark, spelling)
    return None if "\0" in path else path


def log_in(path: str | None, usual_name: str) -> str | None:
    """Return the file that a scheduler writes when it is given this path, which may be a folder's."""
    if path is not None and path.rpartition("/")[2] in ("", ".", "..", HOME):
        return f"{path.removesuffix('/')}/{usual_name}".removeprefix("./")
    return path


def qsub_log(job: Job, stream: str, marks: Mapping[str, str], *, in_array: bool) -> str | None:
    """Return the file of a qsub's stream `o` or `e`. Where only the other's is named, it keeps its usual name."""
    usual = f"{NAME}.{stream}{JOB}" + (f".{INDEX}" if in_array else "")
    if stream not in job.options:
        return None if job.options.keys().isdisjoint("oe") else usual
    return log_in(read_path(value_of(job, stream), marks, "$"), usual)


def folder_doubts(*paths: str | None) -> list[str]:
    """Return a doubt for each log's path that may as well name a folder."""
    bare = [path for path in paths if path and re.fullmatch(r"[\w-]+", path.rpartition("/")[2])]
    names = dict.fromkeys(path.rpartition("/")[2] for path in bare if not path.startswith("/dev/"))
    return [f"if the log {name} is a folder, name a file in it" for name in names]


def read_mail(letters: str | None) -> tuple[MailEvent, ...]:
    """Return the events of a qsub's `-m abe`."""
    events: dict[str, MailEvent] = {"b": "begin", "e": "end", "a": "fail"}
    return tuple(event for letter, event in events.items() if letter in (letters or ""))


def mail_letters(events: Sequence[MailEvent]) -> str:
    return "".join(letter for letter, event in (("a", "fail"), ("b", "begin"), ("e", "end")) if event in events)


def read_variables(text: str | None) -> tuple[str, ...]:
    """Return the entries of `A=1,B`; none if quotes leave their bounds in doubt."""
    entries = tuple(each.strip() for each in (text or "").split(","))
    return entries if all(re.fullmatch(r"""[A-Za-z_]\w*(=[^"'$]*)?""", each) for each in entries) else ()


def read_dependencies(text: str | None, words: Mapping[Outcome, str]) -> tuple[Dependency, ...]:
    """Return the jobs in `afterok:1:2,afterany:3`; none unless all of it is understood."""
    outcomes = {word: outcome for outcome, word in words.items()}
    found = []
    for part in (text or "").split(","):
        word, *jobs = part.split(":")
        ids = [job.partition(".")[0] for job in jobs]
        if word not in outcomes or not ids or not all(map(str.isdigit, ids)):
            return ()
        found += [Dependency(outcomes[word], job) for job in ids]
    return tuple(found)


def write_dependencies(dependencies: Sequence[Dependency], words: Mapping[Outcome, str]) -> str | None:
    """Return `afterok:1,afterany:3`; None where a job goes by its name, or an outcome has no word."""
    if not all(each.outcome in words and each.job.isdigit() for each in dependencies):
        return None
    return ",".join(f"{words[each.outcome]}:{each.job}" for each in dependencies)


def options_with_values(*rows: tuple[str, str, object]) -> list[FieldOption]:
    """Return the rows of (field, option, value) that have a value. True stands for an option that takes none."""
    return [FieldOption(field, name, "" if value is True else str(value)) for field, name, value in rows if value]

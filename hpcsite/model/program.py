"""What is known of a program: the values of one entry under schema/program.schema.json."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from hpcsite.model.data import Json, JsonObject
from hpcsite.model.finding import Source

Parallelism = Literal["serial", "threaded", "mpi", "hybrid", "unknown"]
Work = Literal["computes", "light", "waits", "submits", "wraps"]
GpuUse = Literal["never", "optional", "required", "unknown"]
Extent = Literal["job", "node", "unlimited"]
"""A count that is no number: the CPUs that the process may run on, all those of the node, or no limit."""
Meaning = int | Extent | None
"""None is unknown."""
Resource = Literal["ranks", "nodes", "ranks-per-node", "cpus-per-rank", "cpus", "gpus", "openmp-threads"]


class CountSetting(NamedTuple):
    """How a program is told a count, and what it takes when it is not."""

    options: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    means: Mapping[str, Meaning] = {}
    """Special values, in lower case. The empty one stands for the option with no value."""
    default: Meaning = None
    at_most: int | None = None
    at_most_options: tuple[str, ...] = ()
    one_per_operand: bool = False
    additional: bool = False
    cpus_each: int = 1


class MemorySetting(NamedTuple):
    kind: Literal["cap", "buffer", "allocation"]
    unit: str
    options: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    per: Literal["process", "thread"] = "process"
    default: str | None = None
    bounds_all: bool = False


class GpuSettings(NamedTuple):
    use: GpuUse = "unknown"
    per_node: CountSetting | None = None
    devices: tuple[str, ...] = ()
    binding: Literal["one-per-rank", "all-visible", "by-local-rank"] | None = None


class CountConstraint(NamedTuple):
    """A count that must agree with something of the job."""

    name: str
    setting: CountSetting
    must: Literal["equal", "divide", "not-exceed", "be-below", "be-multiple"]
    of: Resource


class TimeSetting(NamedTuple):
    options: tuple[str, ...]
    unit: Literal["seconds", "minutes", "hours"]

    @property
    def unit_seconds(self) -> int:
        return {"seconds": 1, "minutes": 60, "hours": 3600}[self.unit]


class Syntax(NamedTuple):
    values: tuple[str, ...] = ()
    bundles: bool = False
    options_first: bool = False
    nested: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()


class Wrapping(NamedTuple):
    """How a program runs another."""

    form: Literal["command", "script", "shell-words", "shell-string"]
    container: bool = False
    skip: int = 0
    ends_at: tuple[str, ...] = ()
    copies: CountSetting | None = None
    gpu_options: Mapping[str, tuple[str, ...]] = {}
    gpu_variables: Mapping[str, tuple[str, ...]] = {}
    must_precede: tuple[str, ...] = ()
    clears_variables: tuple[str, ...] = ()
    sets_variables: tuple[str, ...] = ()
    variable_prefixes: tuple[str, ...] = ()
    assignments: bool = False


class CaseCondition(NamedTuple):
    """Every part that is given must hold."""

    calls: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()


class ProgramBehaviour(NamedTuple):
    parallelism: Parallelism = "unknown"
    work: Work = "computes"
    starts_ranks: bool = False
    handles_data: bool = False
    interpreter: bool = False
    stays_on_node: bool = False
    needs_full_path: bool = False
    syntax: Syntax = Syntax()
    threads: CountSetting | None = None
    workers: CountSetting | None = None
    memory: tuple[MemorySetting, ...] = ()
    gpus: GpuSettings = GpuSettings()
    counts: tuple[CountConstraint, ...] = ()
    time_limit: TimeSetting | None = None
    outputs: tuple[str, ...] = ()
    refuses: tuple[str, ...] = ()
    runs: Wrapping | None = None
    subcommands: tuple["Variant", ...] = ()
    cases: tuple["Variant", ...] = ()

    def __hash__(self) -> int:
        """Hash a few fields that tell most programs apart, since the others hold mappings."""
        return hash((self.parallelism, self.work, self.syntax, self.outputs, self.threads and self.threads.options))


class Variant(NamedTuple):
    """A subcommand, chosen by `names`, or a case, chosen by `when`. It replaces the fields named in `keys`."""

    names: tuple[str, ...]
    when: CaseCondition
    keys: tuple[str, ...]
    changes: ProgramBehaviour

    def applied_to(self, behaviour: ProgramBehaviour) -> ProgramBehaviour:
        return _applied(self, behaviour)


@lru_cache(maxsize=512)
def _applied(variant: Variant, behaviour: ProgramBehaviour) -> ProgramBehaviour:
    return behaviour._replace(**{key: getattr(variant.changes, key) for key in variant.keys})


class Program(NamedTuple):
    """One entry. `data` is its file's content."""

    id: str
    name: str
    summary: str
    field: str
    calls: tuple[str, ...]
    sources: tuple[Source, ...]
    checked: str | None
    behaviour: ProgramBehaviour
    path: str
    data: Mapping[str, Json]

    def to_dict(self) -> JsonObject:
        return {**self.data, "path": self.path}

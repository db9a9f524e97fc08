"""A request's fields, and how each is read from a flag, a file or a call."""

import re
import shlex
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypedDict

from hpcsite.model.data import EMPTY, JsonObject
from hpcsite.model.errors import RequestError
from hpcsite.model.job import Option
from hpcsite.model.names import suggestion
from hpcsite.model.units import clock, listing, parse_duration, parse_size, size

MAX_COUNT = 100_000_000
MAX_SECONDS = 366 * 86400
BINDINGS = ("launcher", "closest", "wrapper", "variable", "none")


class Request(NamedTuple):
    """A valid request. None is left open; `time` is in seconds and the memories in mebibytes."""

    ranks: int | None = None
    nodes: int | None = None
    gpus: int | None = None
    ranks_per_node: int | None = None
    ranks_per_gpu: int | None = None
    gpus_per_rank: int | None = None
    gpus_per_node: int | None = None
    cpus_per_rank: int | None = None
    time: int | None = None
    queue: str | None = None
    qos: str | None = None
    account: str | None = None
    node_type: str | None = None
    gpu_model: str | None = None
    gpu_memory: int | None = None
    memory: int | None = None
    stack: str | None = None
    gpu_frequency: str | None = None
    gpu_binding: str | None = None
    interactive: bool | None = None
    without_gpus: bool = False
    """Not for users: a ported job that had no GPUs leaves them alone, even on nodes that have some."""
    own_options: tuple[Option, ...] = ()
    """Not for users: the options among a script's own directives that meet the site's demands."""

    @property
    def mentions_gpus(self) -> bool:
        return self.counts_gpus or bool(self.gpu_model or self.gpu_memory)

    @property
    def counts_gpus(self) -> bool:
        """Whether it says how many GPUs to use, or how."""
        return bool(self.gpus or self.ranks_per_gpu or self.gpus_per_rank or self.gpus_per_node or self.gpu_frequency)

    @property
    def has_size(self) -> bool:
        """Whether it counts ranks, nodes or GPUs, in all or on a node."""
        return bool(self.ranks or self.nodes or self.gpus or self.ranks_per_node or self.gpus_per_node)

    def sized(self) -> "Request":
        """Return it with a size: without one it is one task, or the ranks that are to share one GPU."""
        return self if self.has_size else self._replace(ranks=self.ranks_per_gpu or 1)

    def changed(self, **values: Any) -> "Request":
        return self._replace(**values)

    def to_dict(self) -> JsonObject:
        """Return it as a user writes it, so that it can be given back."""
        spelt: dict[str, Callable[[Any], str]] = {"time": clock, "memory": size, "gpu_memory": size}
        return {
            name: spelt[name](value) if name in spelt else value for name in FIELDS if (value := getattr(self, name))
        }


def _parse_count(value: object) -> int:
    text = str(value).strip()
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}([,_]\d{3})+)(\.0+)?", text, re.ASCII):
        raise ValueError(f"{text[:40]!r} is not a whole number")
    # Through float, since int refuses a text of very many digits.
    number = float(text.replace(",", ""))
    return int(max(0, min(number, MAX_COUNT + 1)))


def _parse_time(value: object) -> int:
    if not isinstance(value, str):
        from datetime import timedelta

        if isinstance(value, timedelta):
            return round(value.total_seconds())
    return value if type(value) is int else parse_duration(str(value)[:100])


def _parse_memory(value: object) -> int:
    return value if type(value) is int else parse_size(str(value)[:100])


def _parse_name(value: object) -> object:
    """Return text or a number as text, and anything else as it is, for the schema to refuse."""
    return str(value).strip() if isinstance(value, str | int) and not isinstance(value, bool) else value


class Rules(TypedDict, total=False):
    """The cerberus rules that a field's value must meet once it is parsed."""

    type: Literal["integer", "string", "boolean"]
    min: int
    max: int
    regex: str
    allowed: tuple[str, ...]


class ValueKind:
    """A kind of value that fields take."""

    def __init__(self, parse: Callable[[object], object], rules: Rules, complaints: Mapping[str, str]) -> None:
        self.parse = parse
        """Turns what was written into a value, or raises ValueError with the reason."""
        self.rules = rules
        self.complaints = complaints
        """What to say of a value that breaks each rule; `{}` is the value as it was written."""

    def complaint(self, rule: str, written: object) -> str:
        return self.complaints[rule].format(str(written).strip()[:40])


_NOT_A_NAME = "{!r} is not a name: use letters, digits and . _ - , @ : = + /"
_NOT_A_MODEL = "{!r} is not the name of a GPU: write it like A100 or h100_1g.10gb"
_NOT_A_DURATION = "{} is not between a second and a year"

_COUNT = ValueKind(
    _parse_count,
    {"type": "integer", "min": 1, "max": MAX_COUNT},
    {"min": "{} is below 1", "max": f"{{}} is above the limit of {MAX_COUNT:,}"},
)
_TIME = ValueKind(
    _parse_time, {"type": "integer", "min": 1, "max": MAX_SECONDS}, {"min": _NOT_A_DURATION, "max": _NOT_A_DURATION}
)
_MEMORY = ValueKind(_parse_memory, {"type": "integer", "min": 1}, {"min": "{} is less than 1M"})
_NAME = ValueKind(
    _parse_name, {"type": "string", "regex": r"\w[\w.,@:=+/-]{0,199}"}, {"type": _NOT_A_NAME, "regex": _NOT_A_NAME}
)
_MODEL = ValueKind(
    _parse_name, {"type": "string", "regex": r"\w[\w .:+/-]{0,99}"}, {"type": _NOT_A_MODEL, "regex": _NOT_A_MODEL}
)
_BINDING = ValueKind(
    lambda value: str(value).strip().lower(),
    {"type": "string", "allowed": BINDINGS},
    {"allowed": f"{{!r}} is not one of {listing(BINDINGS, 'or')}"},
)
_SWITCH = ValueKind(lambda value: value, {"type": "boolean"}, {"type": "it must be true or false"})


class Field:
    def __init__(self, kind: ValueKind, placeholder: str | None, meaning: str) -> None:
        self.kind = kind
        self.placeholder = placeholder
        self.meaning = meaning

    def read(self, text: str) -> object:
        """Return the value of a flag, or raise ValueError with the reason.

        This applies the schema's rules without cerberus, which takes longer to import than `explain` takes to run.
        """
        value, rules = self.kind.parse(text), self.kind.rules
        if isinstance(value, int) and value < rules.get("min", value):
            raise ValueError(self.kind.complaint("min", text))
        if isinstance(value, int) and value > rules.get("max", value):
            raise ValueError(self.kind.complaint("max", text))
        if "regex" in rules and not re.fullmatch(rules["regex"], str(value)):
            raise ValueError(self.kind.complaint("regex", text))
        if "allowed" in rules and value not in rules["allowed"]:
            raise ValueError(self.kind.complaint("allowed", text))
        return value


FIELDS = {
    "ranks": Field(_COUNT, "N", "processes in all, also called MPI ranks or tasks"),
    "nodes": Field(_COUNT, "N", "nodes"),
    "gpus": Field(_COUNT, "N", "GPUs in all"),
    "ranks_per_node": Field(_COUNT, "N", "ranks on each node"),
    "ranks_per_gpu": Field(_COUNT, "N", "ranks that share each GPU"),
    "gpus_per_rank": Field(_COUNT, "N", "GPUs for each rank"),
    "gpus_per_node": Field(_COUNT, "N", "GPUs on each node"),
    "cpus_per_rank": Field(_COUNT, "N", "CPUs for each rank's threads, as the site's launcher counts them"),
    "time": Field(_TIME, "TIME", "the time limit: 01:30:00, 90m or 2h"),
    "queue": Field(_NAME, "NAME", "the partition or queue; the QOS where users name only that"),
    "qos": Field(_NAME, "NAME", "the QOS, where a job names a partition as well"),
    "account": Field(_NAME, "NAME", "the account or project to charge"),
    "node_type": Field(_NAME, "NAME", "a node type from `hpcsite show SITE`"),
    "gpu_model": Field(_MODEL, "NAME", "the GPUs' model, or the site's name for them or for a slice: A100"),
    "gpu_memory": Field(_MEMORY, "SIZE", "only GPUs with at least this much memory: 80G"),
    "memory": Field(_MEMORY, "SIZE", "memory on each node: 64G"),
    "stack": Field(_NAME, "NAME", "a module stack from `hpcsite show SITE`"),
    "gpu_frequency": Field(_NAME, "MHZ", "the GPUs' clock, on Slurm sites"),
    "gpu_binding": Field(_BINDING, "HOW", f"how each rank gets its GPU: {listing(BINDINGS, 'or')}"),
    "interactive": Field(_SWITCH, None, "ask for an interactive allocation, not a batch job"),
}
SCHEMA = {name: {"coerce": field.kind.parse, **field.kind.rules} for name, field in FIELDS.items()}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def flags(values: Mapping[str, object]) -> str:
    return " ".join(
        flag(name) if value is True else f"{flag(name)} {shlex.quote(str(value))}" for name, value in values.items()
    )


def read_request(*mappings: Mapping[str, object] | None, places: Mapping[str, str] = EMPTY) -> Request:
    """Validate mappings, later ones laid over earlier. `places` gives the file and line of keys, for messages."""
    from cerberus import Validator, errors

    if not all(mapping is None or isinstance(mapping, Mapping) for mapping in mappings):
        raise RequestError("a request is a mapping of names to values")
    pairs = [(str(key), value) for mapping in mappings for key, value in (mapping or {}).items() if value is not None]
    written = {key.strip().lower().lstrip("-").replace("-", "_"): (key, value) for key, value in pairs}
    validator = Validator(SCHEMA)
    if validator.validate({name: value for name, (_, value) in written.items()}):
        return Request(**validator.document)
    faults = []
    for name, (key, value) in written.items():
        if name not in FIELDS:
            faults.append(f"{places.get(key, '')}unknown request field {key!r}; {suggestion(name, FIELDS)}")
        elif broken := validator.document_error_tree[name]:
            if unparsed := broken[errors.COERCION_FAILED]:
                reason = unparsed.info[0]
            else:
                reason = FIELDS[name].kind.complaint(broken.errors[0].rule, value)
            faults.append(f"{places.get(key, '')}{key}: {reason}")
    raise RequestError("\n".join(faults))

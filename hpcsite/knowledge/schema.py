"""Hold one site file to the JSON Schema, and say what is wrong in plain sentences."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import yaml

from hpcsite.knowledge import yaml_io
from hpcsite.knowledge.caching import cache_for_each_file
from hpcsite.knowledge.schema_screen import Screen
from hpcsite.model.data import plain
from hpcsite.model.errors import InvalidSiteError
from hpcsite.model.fault import Fault
from hpcsite.model.names import suggestion
from hpcsite.model.site import Layer
from hpcsite.model.units import listing, parse_duration, parse_size

if TYPE_CHECKING:
    from jsonschema import ValidationError

FORMAT = 1
MAX_FAULTS = 100
MAX_PATTERN = 200
MAPPING = "<mapping>"
"""Stands for the path of a site that came from no file."""
Keys = Sequence[str | int]

_HOLDING_PATTERNS = frozenset(("when", "values", "detect", "accounts"))
_OTHER_NAMES = {"partitions": "queues", "nodes": "node_types", "walltime": "max_time", "max_walltime": "max_time"}
_EXAMPLES = {"scheduler": "{kind: slurm}", "gpus": "{count: 4}, with further kinds under `other_gpus`"}
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a mapping",
    "null": "null",
}


def schema_path(name: str = "site") -> str:
    return os.path.join(yaml_io.shipped_folder("schema"), f"{name}.schema.json")


@cache
def _schema() -> Mapping[str, Any]:
    with open(schema_path(), encoding="utf-8") as file:
        schema: Mapping[str, Any] = json.load(file)
    return schema


def validated_layer(path: str) -> Layer:
    return _validated(path, yaml_io.read_bytes(path))


def validated_mapping(data: Mapping[str, object]) -> Layer:
    """Return the layer of a site that a program gives as values, held to the same limits as a file."""
    return _validated(MAPPING, _as_yaml(data))


def _as_yaml(data: Mapping[str, object]) -> bytes:
    try:
        return yaml.safe_dump(plain(data), sort_keys=False, encoding="utf-8")
    except yaml.YAMLError as error:
        raise InvalidSiteError([Fault(MAPPING, 1, f"{error.args[-1]!r:.60} is not a plain value")]) from error


@cache_for_each_file
def _validated(path: str, content: bytes) -> Layer:
    data, root = yaml_io.document(content, path)
    if root is None or not isinstance(data, dict):
        raise InvalidSiteError([Fault(path, 1, "a site file is a mapping that starts with `format: 1` and `id:`")])
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        message = f"format {version} is newer than this hpcsite, which reads format {FORMAT}; upgrade it"
        raise InvalidSiteError([Fault(path, Lines(root).of(("format",)) or 1, message)])
    data = with_text_keys(data)
    if found := list(islice(chain(_long_patterns(data, ()), problems(data)), MAX_FAULTS)):
        lines = Lines(root)
        raise InvalidSiteError(sorted({Fault(path, lines.nearest(keys), message) for keys, message in found}))
    return Layer(path, data)


class Lines:
    """The line on which each key and list entry of a YAML document stands."""

    def __init__(self, root: yaml.Node | None) -> None:
        self._lines: dict[tuple[str, ...], int] = {}
        if root is not None:
            self._add(root, ())

    def _add(self, node: yaml.Node, keys: tuple[str, ...]) -> None:
        if isinstance(node, yaml.MappingNode):
            children = [(str(key.value), key, child) for key, child in node.value]
        else:
            entries = node.value if isinstance(node, yaml.SequenceNode) else ()
            children = [(str(index), child, child) for index, child in enumerate(entries)]
        for name, start, child in children:
            self._lines[(*keys, name)] = start.start_mark.line + 1
            self._add(child, (*keys, name))

    def of(self, keys: Keys) -> int | None:
        return self._lines.get(tuple(map(str, keys)))

    def nearest(self, keys: Keys) -> int:
        return next((line for end in range(len(keys), 0, -1) if (line := self.of(keys[:end]))), 1)


def lines_of(path: str) -> Lines:
    return Lines(None if path == MAPPING else yaml_io.document(yaml_io.read_bytes(path), path)[1])


def lines_of_layer(layer: Layer) -> Lines:
    """Return the lines of a layer's file, or of its mapping as YAML would write it."""
    return Lines(yaml_io.document(_as_yaml(layer.data), MAPPING)[1]) if layer.path == MAPPING else lines_of(layer.path)


def line_in_file(path: str, keys: Keys) -> int | None:
    return lines_of(path).of(keys)


def dotted(keys: Keys) -> str:
    return ".".join(map(str, keys))


def with_text_keys(value: Any) -> Any:
    """Return the data with every key as text, since a queue may well be named `24`."""
    if isinstance(value, dict):
        return {str(key): with_text_keys(each) for key, each in value.items()}
    return [with_text_keys(each) for each in value] if isinstance(value, list) else value


def _long_patterns(value: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    """Yield the patterns that are too long.

    Wildcards cannot backtrack without end, so their length is all that needs a limit.
    """
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _long_patterns(each, (*keys, key))
    elif isinstance(value, str) and len(value) > MAX_PATTERN and not _HOLDING_PATTERNS.isdisjoint(keys):
        yield keys, f"`{dotted(keys)}` is past the limit of {MAX_PATTERN} characters for a pattern"


def problems(data: Mapping[str, Any]) -> Iterator[tuple[Keys, str]]:
    """Yield where the data breaks the schema, and how."""
    if not screen().passes(data):
        yield from jsonschema_problems(data)


def screen() -> Screen:
    return Screen(_schema(), _readers(), _removes)


def _readers() -> Mapping[str, Callable[[str], object]]:
    return {"duration": parse_duration, "size": parse_size, "date": _parse_date}


def jsonschema_problems(data: Mapping[str, Any]) -> Iterator[tuple[Keys, str]]:
    from jsonschema import Draft202012Validator

    definitions, readers = _schema()["$defs"], _readers()
    # Marking the three text types lets the one validation pass find their values.
    marked = {name: {"not": {}, "$comment": name} for name in readers}
    validator = Draft202012Validator({**_schema(), "$defs": {**definitions, **marked}})
    for error in validator.iter_errors(data):
        keys = tuple(error.absolute_path)
        schema = error.schema if isinstance(error.schema, dict) else {}
        if error.instance is None and _removes(keys):
            continue
        if read := readers.get(schema.get("$comment", "")):
            try:
                read(str(error.instance))
            except ValueError as problem:
                yield keys, f"`{dotted(keys)}`: {problem}"
        else:
            yield from sentences(error, keys, schema)


def _removes(keys: Keys) -> bool:
    """Whether null here takes an inherited value away."""
    in_source = "source" in keys[:-1] or (keys[0] == "sources" and len(keys) > 2)
    in_list = any(isinstance(key, int) for key in (keys[2:] if keys[0] == "history" and len(keys) > 2 else keys))
    return keys[-1] not in ("format", "id", "until") and "when" not in keys[:-1] and not in_source and not in_list


def _parse_date(text: str) -> None:
    try:
        valid = date.fromisoformat(text if len(text) != len("YYYY-MM") else f"{text}-01").isoformat().startswith(text)
    except ValueError:
        valid = False
    if not valid:
        raise ValueError(f"{text!r} is not a date: write it like 2026-03-04")


def sentences(error: "ValidationError", keys: Keys, schema: Mapping[str, Any]) -> Iterator[tuple[Keys, str]]:
    where, value = f"`{dotted(keys)}`" if keys else "the file", error.instance
    wanted: Any = error.validator_value
    if error.validator == "additionalProperties" and isinstance(value, dict):
        for key in (key for key in value if key not in schema["properties"]):
            meant = _OTHER_NAMES.get(key)
            if meant in schema["properties"]:
                advice = f"did you mean {meant}?"
            else:
                advice = suggestion(key, schema["properties"], list_all=True)
            yield (*keys, key), f"unknown key `{key}` in {where}; {advice}"
    elif error.validator == "required" and isinstance(value, dict):
        for key in set(wanted) - value.keys():
            yield keys, f"{where} needs `{'format: 1' if key == 'format' else key}`"
    elif error.validator == "type":
        kinds = [wanted] if isinstance(wanted, str) else wanted
        hint = " (put it in quotes)" if "string" in kinds and isinstance(value, int | float | dict) else ""
        if "object" in kinds and keys and keys[-1] in _EXAMPLES:
            hint = f"; write it like {_EXAMPLES[str(keys[-1])]}"
        yield keys, f"{where} must be {listing((_KINDS[kind] for kind in kinds), 'or')}, not {_brief(value)}{hint}"
    elif error.validator in ("enum", "const"):
        allowed = wanted if isinstance(wanted, list) else [wanted]
        yield keys, f"{where} must be {listing(allowed, 'or')}, not {_brief(value)}"
    elif error.validator in ("minimum", "maximum"):
        yield keys, f"{where} must be at {'least' if error.validator == 'minimum' else 'most'} {wanted}, not {value}"
    elif error.validator == "pattern" and keys[-1] == "country":
        yield keys, f"{where} must be an ISO 3166 code of two capitals, such as GB, not {_brief(value)}"
    elif error.validator == "pattern":
        yield keys, f"{where} may hold only lower-case letters, digits, `.`, `_` and `-`, not {_brief(value)}"
    else:
        yield keys, f"{where}: {error.message[:200]}"


def _brief(value: object) -> str:
    return "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else repr(value)[:60]

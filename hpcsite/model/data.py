"""Plain data, as JSON and YAML hold it."""

from collections.abc import Mapping, Sequence
from typing import NoReturn, TypeAlias, cast

from immutabledict import immutabledict

Json: TypeAlias = bool | int | float | str | Sequence["Json"] | Mapping[str, "Json"] | None
JsonObject: TypeAlias = dict[str, Json]

Operand: TypeAlias = str | float | bool | tuple[str | float | bool, ...]
Tests: TypeAlias = Mapping[str, Operand]
Condition: TypeAlias = Mapping[str, "Operand | Tests | Condition | tuple[Condition, ...]"]
"""Facts with the value or the tests that each must meet; `any` holds conditions, and `not` holds one."""

EMPTY: Mapping[str, NoReturn] = immutabledict()


def plain(data: Mapping[str, object]) -> JsonObject:
    """Return a copy made of dictionaries and lists, for JSON and YAML."""
    return {key: _plain(value) for key, value in data.items()}


def _plain(value: object) -> Json:
    if isinstance(value, Mapping):
        return plain(value)
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else cast(Json, value)


def mapping_at(data: Mapping[str, Json], *keys: str) -> Mapping[str, Json]:
    """Return the mapping under these keys, or an empty one."""
    for key in keys:
        inner = data.get(key)
        data = inner if isinstance(inner, Mapping) else {}
    return data


def texts_at(data: Mapping[str, Json], key: str) -> list[str]:
    """Return the texts under a key that holds one, a list of them, or nothing."""
    value = data.get(key)
    if value is None:
        return []
    values = value if isinstance(value, list | tuple) else [value]
    return [each for each in values if isinstance(each, str)]

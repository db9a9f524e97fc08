"""Reduce a site file that came with a project to its facts, so that none of its text can become code."""

import re
from collections.abc import Mapping
from typing import cast

from hpcsite.knowledge.build import quantities
from hpcsite.knowledge.merge import BLOCKS, SECTIONS
from hpcsite.model.data import JsonObject
from hpcsite.model.site import Layer

_CODE: Mapping[str, tuple[str, ...]] = {
    "": ("recipes",),
    "scheduler": ("shebang", "submit"),
    "options": ("value",),
    "launchers": ("options", "gpu_options", "wrapper"),
    "wrappers": ("command",),
    "stacks": ("setup", "modules", "environment", "activate", "directives", "launch_options"),
    "rules": ("safe",),
}
"""The fields that exist to be written into scripts, by section."""

_NEVER_WRITTEN = (
    *("when", "detect", "source", "sources", "source_of", "match", "also", "unless", "sample"),
    *("example", "bad", "good", *quantities()),
)
"""The fields that are only compared, parsed or shown."""

_PROSE = (
    *("summary", "centre", "docs", "report_to", "note", "access", "message", "why", "says", "fix", "text", "cause"),
    *("fixes", "possibilities", "extras", "quota", "instead", "model", "cpu", "unit", "paths"),
)
_INNER_BLOCKS = ("gpus", "charge", "shapes", "factors")
_NOT_IN_A_WORD = r"[^\w.+:@%/,=*?\[\]-]"


def without_code(layer: Layer) -> Layer:
    """Return the layer with no shell text, its prose on single lines, and every other text a plain word."""
    return Layer(layer.path, cast(JsonObject, _site(layer.data)))


def is_plain_word(text: str) -> bool:
    """Return whether a shell would take the text for one word, with nothing in it to run."""
    return not re.search(_NOT_IN_A_WORD, text)


def _site(data: Mapping[str, object]) -> dict[str, object]:
    result: dict[str, object] = {}
    for key, value in data.items():
        if key in _CODE[""]:
            continue
        if key == "history" and isinstance(value, list):
            result[key] = [_site(entry) for entry in value]
        elif key in SECTIONS and isinstance(value, dict):
            result[key] = {_word(name): _block(block, key) for name, block in value.items()}
        elif key in BLOCKS:
            result[key] = _block(value, key)
        else:
            result[key] = _field(key, value)
    return result


def _block(block: object, section: str) -> object:
    if isinstance(block, list):
        return [_block(each, section) for each in block]
    if not isinstance(block, dict):
        return block
    return {key: _field(key, value) for key, value in block.items() if key not in _CODE.get(section, ())}


def _field(key: str, value: object) -> object:
    """Return a field made safe. One that is not listed above becomes plain words, so a new field is safe."""
    if key in _NEVER_WRITTEN:
        return value
    if key in _PROSE:
        return _single_lines(value)
    if key in _INNER_BLOCKS:
        return _block(value, key)
    if key == "name" and isinstance(value, str):
        return " ".join(map(_word, value.split()))
    if key == "edit" and isinstance(value, dict):
        return {"remove": value.get("remove", False)}
    if key == "select" and isinstance(value, dict):
        # An altered value would select other nodes.
        return {name: each for name, each in value.items() if is_plain_word(f"{name}{each}")}
    return _words(value)


def _single_lines(value: object) -> object:
    if isinstance(value, list):
        return [_single_lines(each) for each in value]
    return " ".join(value.splitlines()) if isinstance(value, str) else _words(value)


def _words(value: object) -> object:
    if isinstance(value, dict):
        return {_word(key): _words(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_words(each) for each in value]
    return _word(value) if isinstance(value, str) else value


def _word(text: str) -> str:
    return re.sub(_NOT_IN_A_WORD, "_", text)

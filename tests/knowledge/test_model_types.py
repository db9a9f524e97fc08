"""The model's types agree with the site schema, and hide nothing from the type checker."""

import json
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

from hpcsite import model
from hpcsite.knowledge.schema import schema_path
from hpcsite.model import site, site_extras, site_help, site_notes

# The dialects register their own names, and a cap's holder is a key of the file.
NAMED_BY_DIALECTS = {"flavour", "kind", "also_provides", "dialect"}
KEYS = {("holder", frozenset(("user", "group")))}


def enums(node, schema, name=""):
    """Each enum of the schema, with the name of the key that takes it."""
    if not isinstance(node, dict):
        return
    if "enum" in node:
        yield name, frozenset(node["enum"])
    if "enum" in (target := schema["$defs"].get(node.get("$ref", "").rpartition("/")[2], {})):
        yield name, frozenset(target["enum"])
    for key, inner in node.get("properties", {}).items():
        yield from enums(inner, schema, key)
    for key in ("items", "additionalProperties"):
        yield from enums(node.get(key), schema, name)


def literals(annotation):
    if get_origin(annotation) is Literal:
        yield frozenset(get_args(annotation))
    for inner in get_args(annotation):
        yield from literals(inner)


def test_every_enum_of_the_schema_is_a_literal_of_the_model():
    schema = json.loads(Path(schema_path()).read_text())
    blocks = [schema, *(block for block in schema["$defs"].values() if "enum" not in block)]
    in_schema = {each for block in blocks for each in enums(block, schema) if each[0] not in NAMED_BY_DIALECTS}
    in_model = {
        (name, values)
        for module in (site, site_extras, site_help, site_notes)
        for kind in vars(module).values()
        if hasattr(kind, "_fields")
        for name, annotation in kind.__annotations__.items()
        for values in literals(annotation)
    }
    assert in_model - KEYS == in_schema


def test_the_model_holds_no_any():
    files = Path(model.__file__).parent.glob("*.py")
    assert [path.name for path in files if re.search(r"import .*\bAny\b", path.read_text())] == []

"""What is promised for good: the names in public.txt, and the JSON of schema/report.schema.json."""

import argparse
import inspect
import json
import typing
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import hpcsite
from hpcsite.cli import COMMANDS, command_parser
from hpcsite.engine.planning.keywords import RequestFields
from hpcsite.engine.planning.request import FIELDS
from hpcsite.rules.manual import pages_for
from tests.reference import values

ROOT = Path(__file__).parents[1]


def surface():
    """What each public thing offers, by its name."""
    for name in hpcsite.__all__:
        value = getattr(hpcsite, name)
        if inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            yield f"{name}()", [f"{each.name}=" if each.kind == each.KEYWORD_ONLY else each.name for each in parameters]
        elif issubclass(value, Exception):
            yield name, [value.__base__.__name__]
        else:
            yield name, sorted([*values.public_fields(value), *{"to_dict"} & vars(value).keys()])
    yield "request", list(FIELDS)
    for command in COMMANDS:
        actions = [action for action in command_parser(command)._actions if action.help != argparse.SUPPRESS]
        yield f"hpcsite {command}", [flag for action in actions for flag in action.option_strings]


def pinned():
    lines = (ROOT / "tests/public.txt").read_text().splitlines()
    return {name: words.split() for name, _, words in (line.partition(":") for line in lines)}


def test_the_public_surface_is_the_pinned_one():
    assert dict(surface()) == {name: words for name, words in pinned().items() if name != "rules"}


def test_every_type_that_a_documented_field_leads_to_is_exported():
    exported = values.public_values()
    hints = [hint for value in exported for hint in values.public_fields(value).values()]
    assert {each for hint in hints for each in values.own_types(hint)} <= set(exported)


def test_no_rule_id_is_lost():
    assert set(pinned()["rules"]) <= {page.id for page in pages_for(hpcsite.list_sites(search_path=()))}


def test_the_typed_request_has_every_field():
    assert list(typing.get_type_hints(RequestFields)) == list(FIELDS)


def closed(schema):
    """The published schema leaves room for new fields. Here every field must be described."""
    if isinstance(schema, dict):
        more = {"additionalProperties": False} if "properties" in schema else {}
        return {key: closed(value) for key, value in schema.items()} | more
    return [closed(each) for each in schema] if isinstance(schema, list) else schema


@pytest.mark.parametrize(
    "words",
    [
        "explain perlmutter --ranks 32 --gpus-per-node 4",
        "explain perlmutter --gpus-per-node 5",
        "explain summit --nodes 1 --interactive",
        "explain nowhere",
        "script polaris --nodes 1 --probe",
        "launch summit --gpus 2 --within examples/summit.lsf",
        "port examples/summit.lsf --site summit --to lumi",
        "check examples/inherited.sh examples/mpijob.yaml missing.sh --site perlmutter",
        "check examples",
        "efficiency examples/accounting/fit.txt --script examples/accounting/fit.sh --site expanse",
        "efficiency examples/accounting/fit.txt examples/accounting/sweep.txt --site expanse",
    ],
)
def test_reports_meet_their_published_schema(cli, monkeypatch, words):
    monkeypatch.chdir(ROOT)
    schema = json.loads((ROOT / "schema/report.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    Draft202012Validator(closed(schema)).validate(cli(words, "--format=json").json)

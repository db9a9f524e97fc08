"""A site file's conditions, in words."""

from collections.abc import Mapping
from typing import Any

from hpcsite import dialects
from hpcsite.knowledge.conditions import tests_in
from hpcsite.model.data import Condition
from hpcsite.model.site import Site
from hpcsite.model.units import listing

_TESTS = {"is": "is", "is_not": "is not", "lacks": "is not", "multiple_of": "is a multiple of"}
_FLAGS = {
    "gpu_node": ("the nodes have GPUs", "the nodes have no GPU"),
    "exclusive": ("the job has whole nodes", "the job shares its nodes"),
    "interactive": ("the job is interactive", "it is a batch job"),
}
_NOUNS = {"nodes": "the number of nodes", "gpus": "the number of GPUs", "qos": "the QOS"}


def condition_text(condition: Condition, site: Site) -> str:
    """Return words such as `the nodes have GPUs and the number of nodes is at least 128`."""
    return " and ".join(_clause(fact, test, site) for fact, test in condition.items())


def names_nothing(condition: Condition) -> bool:
    """Return whether a test has lost its operand, as one on a hidden queue has."""
    return any(operand in ("", ()) for _, tests in tests_in(condition) for operand in tests.values())


def option_name(name: str, site: Site) -> str:
    """Return an option as it is typed, without a value."""
    return " ".join(dialects.scheduler(site.scheduler.kind).spell(name, "")).rstrip("= ")


def _clause(fact: str, test: Any, site: Site) -> str:
    if fact == "any":
        return f"({' or '.join(condition_text(each, site) for each in test)})"
    if fact == "not":
        return f"not ({condition_text(test, site)})"
    if fact in _FLAGS and isinstance(test, bool):
        return _FLAGS[fact][not test]
    tests = test if isinstance(test, Mapping) else {"is": test}
    return f"{_noun(fact, site)} {' and '.join(_test(name, operand) for name, operand in tests.items())}"


def _noun(fact: str, site: Site) -> str:
    if fact.startswith("option."):
        return f"`{option_name(fact.removeprefix('option.'), site)}`"
    return _NOUNS.get(fact) or "the " + fact.replace("step.", "step's ").replace("_", " ").replace("gpu", "GPU")


def _test(name: str, operand: Any) -> str:
    if name == "set":
        return "is given" if operand else "is not given"
    values = operand if isinstance(operand, tuple) else (operand,)
    shown = listing((f"`{each}`" if isinstance(each, str) else each for each in values), "or")
    return f"{_TESTS.get(name) or 'is ' + name.replace('_', ' ')} {shown}"

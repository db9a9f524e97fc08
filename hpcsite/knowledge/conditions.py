"""The conditions of site files, in three-valued logic: None is unknown."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import ge, gt, le, lt
from typing import Any

from hpcsite.model import wildcards
from hpcsite.model.data import Condition
from hpcsite.model.units import parse_duration, parse_size

JOB_FACTS = (
    *("queue", "qos", "node_type", "account", "nodes", "time", "ranks", "ranks_per_node", "gpus", "gpus_per_node"),
    *("cpus_per_node", "memory_per_node", "gpu_node", "exclusive", "interactive", "node.cores", "node.cpus"),
    *("node.gpus", "array_size", "shebang", "header_comments", "cpus_per_gpu", "memory_per_gpu", "launches"),
)
STEP_FACTS = (
    *("launcher", "step.nodes", "step.ranks", "step.ranks_per_node", "step.cpus_per_rank", "step.cores_per_rank"),
    *("step.gpus_per_node", "step.ranks_per_gpu", "step.gpus_per_rank", "step.command", "step.program"),
    *("step.picks_gpu", "step.background"),
)
SHELL_FACTS = ("modules", "modules_purged", "directory", "command")
NAMED_FACTS = ("option.", "step.option.", "env.")

UNSET = object()
"""The value of a fact that is known to be absent."""
HIDDEN = object()
"""The value of a fact that is given, with a value that cannot be known."""

Lookup = Callable[[str], Any]

_BOUNDS: Mapping[str, Callable[[float, float], bool]] = {
    "above": gt,
    "below": lt,
    "at_least": ge,
    "at_most": le,
    "multiple_of": lambda a, b: b != 0 and a % b == 0,
}


def is_fact(name: str) -> bool:
    return name in JOB_FACTS + STEP_FACTS + SHELL_FACTS or name.startswith(NAMED_FACTS)


def tests_in(condition: Condition) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Yield each fact that a condition tests, with its tests."""
    test: Any
    for key, test in condition.items():
        if key in ("any", "not"):
            for inner in test if key == "any" else (test,):
                yield from tests_in(inner)
        else:
            yield key, test if isinstance(test, Mapping) else {"is": test}


def bounds_in(tests: Mapping[str, Any]) -> Iterator[Any]:
    return (operand for name, operand in tests.items() if name in _BOUNDS)


def holds(condition: Condition, lookup: Lookup) -> bool | None:
    verdict: bool | None = True
    for key, test in condition.items():
        result = _clause(key, test, lookup)
        if result is None:
            verdict = None
        elif not result:
            return False
    return verdict


def quantity(value: object, fact: str) -> float | None:
    """Return a fact's value, or a bound on it, as a number. `m` is minutes or mebibytes by the fact."""
    if isinstance(value, int | float):
        return value
    is_size = "mem" in fact or fact.endswith(".tmp")
    readers: tuple[Callable[[str], float], ...] = (float, parse_size if is_size else parse_duration, parse_size)
    for read in readers if isinstance(value, str) else ():
        try:
            return read(str(value))
        except ValueError:
            continue
    return None


def matches(value: object, wanted: Any, fact: str = "") -> bool:
    """Whether a value, or an entry of a list, equals or fits the pattern of one that is wanted."""
    values = value if isinstance(value, tuple) else (value,)
    patterns = wanted if isinstance(wanted, list | tuple) else (wanted,)
    if fact == "modules":
        return any(_names_module(values, str(pattern)) for pattern in patterns)
    return any(_fits(each, pattern, fact) for each in values for pattern in patterns)


def _names_module(modules: tuple[object, ...], pattern: str) -> bool:
    """Return whether a pattern names one of the modules. Without a version, a pattern fits every version."""
    names = [module for module in modules if isinstance(module, str)]
    names += [] if "/" in pattern else [name.partition("/")[0] for name in names]
    return pattern in names or wildcards.any_matches(names, pattern)


def _fits(value: object, pattern: object, fact: str) -> bool:
    if isinstance(pattern, bool):
        return value is pattern or (pattern and value == "")
    if not isinstance(value, str):
        return value == quantity(pattern, fact)
    text = str(pattern)
    return value == text or wildcards.matches(value, text)


def _all(results: Iterable[bool | None]) -> bool | None:
    verdict: bool | None = True
    for result in results:
        if result is False:
            return False
        if result is None:
            verdict = None
    return verdict


def _not(result: bool | None) -> bool | None:
    return None if result is None else not result


def _clause(key: str, test: Any, lookup: Lookup) -> bool | None:
    if key == "any":
        return _not(_all(_not(holds(inner, lookup)) for inner in test))
    if key == "not":
        return _not(holds(test, lookup))
    value = lookup(key)
    if value is None:
        return None
    if isinstance(test, Mapping):
        return _all([_test(name, operand, key, value, lookup) for name, operand in test.items()])
    return _test("is", test, key, value, lookup)


def _test(name: str, operand: Any, fact: str, value: object, lookup: Lookup) -> bool | None:
    if name == "set":
        return bool(operand) is (value is not UNSET and value != ())
    if value is UNSET:
        return name == "lacks" or (name == "is" and operand is False)
    if value is HIDDEN:
        return None
    if name in ("is", "is_not", "lacks"):
        found = matches(value, operand, fact)
        if not found and isinstance(value, tuple) and HIDDEN in value:
            return None
        return found if name == "is" else not found
    return _compare(name, operand, fact, quantity(value, fact), lookup)


def _compare(name: str, operand: Any, fact: str, number: float | None, lookup: Lookup) -> bool | None:
    if number is None:
        return None
    if name == "power_of_two":
        return bool(operand) is (number >= 1 and number % 1 == 0 and int(number).bit_count() == 1)
    bound = quantity(lookup(operand[1:]) if str(operand).startswith("$") else operand, fact)
    return None if bound is None else _BOUNDS[name](number, bound)

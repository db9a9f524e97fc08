"""Look-ups across the variables of all schedulers and launchers."""

from collections.abc import Mapping
from functools import cache

from hpcsite.dialects import LAUNCHERS, SCHEDULERS
from hpcsite.dialects.info import SchedulerInfo
from hpcsite.model.script import ProvidedVariables

_UNREAD_PREFIXES = ("COBALT_",)
_DEVICE_VARIABLES = ("CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES")


def scheduler_of(name: str) -> SchedulerInfo | None:
    """Return the scheduler to which a variable belongs, by the start of its name."""
    return next((info for info in SCHEDULERS.values() if name.startswith(info.variables.prefixes)), None)


@cache
def per_rank_meanings() -> Mapping[str, str]:
    """Return the meaning of every variable that any launcher sets for its ranks."""
    tables = (info.variables.names for info in LAUNCHERS.values())
    return {name: meaning for table in tables for meaning, names in table.items() for name in names}


@cache
def provided(kind: str = "") -> ProvidedVariables:
    """Return what the shell reader needs to know of them, for a batch job of the scheduler `kind` or for none."""
    every = [info.variables for info in SCHEDULERS.values()] + [info.variables for info in LAUNCHERS.values()]
    expanders: dict[str, dict[tuple[str | None, ...], str]] = {}
    for each in every:
        for program, *arguments in map(str.split, each.range_expanders):
            expanders.setdefault(program, {})[tuple(arguments)] = each.names["host_ranges"][0]
    return ProvidedVariables(
        prefixes=(*_UNREAD_PREFIXES, *(prefix for each in every for prefix in (*each.prefixes, *each.may_set))),
        names=frozenset(_DEVICE_VARIABLES).union(*(each.may_set_names for each in every)),
        job_ids=frozenset(SCHEDULERS[kind].variables.names.get("job_id", ()) if kind else ()),
        host_names=frozenset(name for each in every for name in each.host_names),
        range_expanders=expanders,
    )


@cache
def rank_variables() -> tuple[str, ...]:
    """Return the variables in which any launcher tells a copy which one it is."""
    return tuple(name for name, each in per_rank_meanings().items() if each in ("rank", "local_rank", "node_index"))

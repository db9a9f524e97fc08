"""The slots that a scheduler hands to an MPI launcher."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from hpcsite.dialects import scheduler_info
from hpcsite.model.data import EMPTY
from hpcsite.model.layout import Allocation
from hpcsite.model.script import Variable
from hpcsite.model.site import Site
from hpcsite.placement import distribute
from hpcsite.placement.distribute import Runs


class HostSlots(NamedTuple):
    total: int | None = None
    runs: Runs | None = None


def changed_source(variables: Mapping[str, Variable], site: Site) -> str | None:
    """Return a variable that the script changed, and by which a launcher finds the job or its hosts."""
    table = scheduler_info(site).variables
    replaced = [name for name in table.host_sources if name in variables]
    removed = [name for name in table.job_marks if name in variables and variables[name].value is None]
    return next(iter(replaced + removed), None)


def slots(
    allocation: Allocation, variables: Mapping[str, Variable] = EMPTY, *, one_for_each_cpu: bool = False
) -> HostSlots:
    """Return the slots that a launcher finds, after the script has set `variables`."""
    name = "SLURM_JOB_CPUS_PER_NODE" if one_for_each_cpu else "SLURM_TASKS_PER_NODE"
    if name in variables:
        word = variables[name].value
        own = _listed_slots((word and word.text) or "")
        return own if own.runs and distribute.node_count(own.runs) == allocation.nodes else HostSlots()
    if not allocation.nodes or any(group.slots is None for group in allocation.groups):
        return HostSlots() if one_for_each_cpu else HostSlots(allocation.slots)
    counts = ((group.nodes, group.cpus if one_for_each_cpu else group.slots) for group in allocation.groups)
    return _in_runs(distribute.joined((nodes or 0, each or 0) for nodes, each in counts))


def _in_runs(runs: Runs) -> HostSlots:
    return HostSlots(distribute.total(runs), runs) if distribute.total(runs) else HostSlots()


def holds_all_threads(allocation: Allocation) -> bool:
    """Return whether the job was given every thread of its cores. If not, what a launcher binds to varies."""
    return all(group.cpus == (group.cores or 0) * (group.node.threads or 1) for group in allocation.groups)


def _listed_slots(text: str) -> HostSlots:
    """Read Slurm's notation, as in `4(x2),3`."""
    runs = []
    for entry in text.split(","):
        counts = re.fullmatch(r"([0-9]{1,9})(?:\(x([0-9]{1,9})\))?", entry)
        if not counts:
            return HostSlots()
        runs.append((int(counts[2] or 1), int(counts[1])))
    return _in_runs(tuple(runs))

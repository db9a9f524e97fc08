"""The GPUs that each rank is left with once a wrapper has picked."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from hpcsite.dialects.variables import provided
from hpcsite.knowledge import programs as known
from hpcsite.model.layout import NodeRun, Placement, Rank
from hpcsite.model.resolved import LaunchedProgram
from hpcsite.model.script import Command
from hpcsite.model.site import Wrapper
from hpcsite.model.units import whole_number

Picker = Callable[[int], tuple[int, ...] | None]
"""From a local rank to the devices that it keeps, by their place among those that it sees."""

MAX_EVALUATED_RANKS = 128
_TABLE = r"gpus=\(([\d, ]+)\); export \w+=\$\{gpus\[\w+\]\}; exec "


def picking_text(variable: str, local_rank: str, devices: list[tuple[int, ...]]) -> str:
    """Return shell text that gives each local rank its devices, and then runs its arguments."""
    table = " ".join(",".join(map(str, each)) for each in devices)
    return f'gpus=({table}); export {variable}=${{gpus[{local_rank}]}}; exec "$@"'


def is_picking_text(text: str) -> bool:
    return text.startswith("gpus=(") and text.endswith('exec "$@"')


def wrapper_picker(wrapper: Wrapper) -> Picker:
    order = wrapper.order
    return lambda rank: (order[rank % len(order)],) if wrapper.wraps or rank < len(order) else (rank,)


def picks(
    placement: Placement, program: LaunchedProgram, local_rank: str | None
) -> list[tuple[int, ...] | None] | None:
    """What a wrapper picks for each rank of the fullest node; None if there is no wrapper."""
    picker = _picker(program, local_rank, len(placement.fullest))
    return None if picker is None else [picker(rank) for rank in range(len(placement.fullest))]


def picked_layout(placement: Placement, program: LaunchedProgram, local_rank: str | None) -> tuple[NodeRun, ...] | None:
    """Return the placement's layout, with each rank left the GPUs that a wrapper picks for it."""
    chosen = picks(placement, program, local_rank)
    if placement.layout is None or chosen is None:
        return placement.layout
    return tuple(NodeRun(run.nodes, tuple(map(_narrowed, run.ranks, chosen))) for run in placement.layout)


def _narrowed(rank: Rank, pick: tuple[int, ...] | None) -> Rank:
    if rank.gpus is None or pick is None or any(not 0 <= device < len(rank.gpus) for device in pick):
        return rank._replace(gpus=None) if rank.gpus else rank
    return rank._replace(gpus=tuple(rank.gpus[device] for device in pick))


def _picker(program: LaunchedProgram, local_rank: str | None, ranks: int) -> Picker | None:
    if program.wrapper and program.wrapper.order:
        return wrapper_picker(program.wrapper)
    text = program.shell_text or ""
    variable = next((name for name in known.visibility_variables() if f"{name}=" in text), None)
    if variable is None:
        return None
    if table := re.match(_TABLE, text):
        entries = table[1].split()
        return lambda rank: _devices(entries[rank]) if rank < len(entries) else None
    if not local_rank or ranks > MAX_EVALUATED_RANKS:
        return lambda _rank: None
    return lambda rank: _last_setting(commands_for_rank(text, local_rank, rank), variable)


@lru_cache(maxsize=2 * MAX_EVALUATED_RANKS)
def commands_for_rank(text: str, local_rank: str, rank: int) -> tuple[Command, ...]:
    """Return the commands of a wrapper's text, where the variable `local_rank` has this value."""
    from hpcsite.shell import read_script

    return read_script(text, {local_rank: str(rank)}, provided=provided()).commands


def _last_setting(commands: Sequence[Command], variable: str) -> tuple[int, ...] | None:
    setting = commands[-1].variables.get(variable) if commands else None
    return _devices(setting.value.text) if setting and setting.value and setting.value.text else None


def _devices(text: str) -> tuple[int, ...] | None:
    if text.startswith("-") and (below := whole_number(text[1:])):
        return (-below,)
    numbers = [whole_number(each) for each in text.split(",")]
    return None if None in numbers else tuple(number for number in numbers if number is not None)

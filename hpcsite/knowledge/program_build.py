"""Turn the content of a valid program file into typed values."""

from collections.abc import Callable, Mapping
from typing import Any

from hpcsite.model.finding import Source
from hpcsite.model.program import (
    CaseCondition,
    CountConstraint,
    CountSetting,
    GpuSettings,
    Meaning,
    MemorySetting,
    Program,
    ProgramBehaviour,
    Syntax,
    TimeSetting,
    Variant,
    Wrapping,
)

Block = Mapping[str, Any]


def program(data: Block, path: str) -> Program:
    sources = data["source"] if isinstance(data["source"], list) else [data["source"]]
    return Program(
        id=data["id"],
        name=data["name"],
        summary=data["summary"],
        field=data["field"],
        calls=tuple(data["calls"]),
        sources=tuple(Source(**source) for source in sources),
        checked=data.get("checked"),
        behaviour=_behaviour(data),
        path=path,
        data=data,
    )


def _frozen(block: Block) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in block.items()}


def _meaning(value: Any) -> Meaning:
    return None if value == "unknown" else value


def _count(block: Block | None) -> CountSetting | None:
    return None if block is None else _count_setting(block)


def _count_setting(block: Block) -> CountSetting:
    means = {str(text).lower(): _meaning(meaning) for text, meaning in block.get("means", {}).items()}
    return CountSetting(**_frozen(block))._replace(means=means, default=_meaning(block.get("default")))


def _gpus(block: Block) -> GpuSettings:
    return GpuSettings(
        use=block.get("use", "unknown"),
        per_node=_count(block.get("count")),
        devices=tuple(block.get("devices", ())),
        binding=block.get("binding"),
    )


def _agreement(block: Block) -> CountConstraint:
    return CountConstraint(block["name"], _count_setting(block["count"]), block["must"], block["of"])


def _wrapping(block: Block) -> Wrapping:
    return Wrapping(**_frozen(block))._replace(
        copies=_count(block.get("copies")),
        gpu_options=_frozen(block.get("gpu_options", {})),
        gpu_variables=_frozen(block.get("gpu_variables", {})),
    )


def _variants(blocks: list[Block]) -> tuple[Variant, ...]:
    return tuple(
        Variant(
            names=tuple(block.get("names", ())),
            when=CaseCondition(**_frozen(block.get("when", {}))),
            keys=tuple(key for key in block if key in _BUILDERS),
            changes=_behaviour(block),
        )
        for block in blocks
    )


_BUILDERS: Mapping[str, Callable[[Any], Any]] = {
    "parallelism": str,
    "work": str,
    "starts_ranks": bool,
    "handles_data": bool,
    "interpreter": bool,
    "stays_on_node": bool,
    "needs_full_path": bool,
    "syntax": lambda block: Syntax(**_frozen(block)),
    "threads": _count,
    "workers": _count,
    "memory": lambda blocks: tuple(MemorySetting(**_frozen(block)) for block in blocks),
    "gpus": _gpus,
    "counts": lambda blocks: tuple(map(_agreement, blocks)),
    "time_limit": lambda block: TimeSetting(**_frozen(block)),
    "outputs": tuple,
    "refuses": tuple,
    "runs": _wrapping,
    "subcommands": _variants,
    "cases": _variants,
}


def _behaviour(block: Block) -> ProgramBehaviour:
    return ProgramBehaviour(
        **{key: build(block[key]) for key, build in _BUILDERS.items() if block.get(key) is not None}
    )

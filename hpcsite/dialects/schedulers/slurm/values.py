"""Option values, parsed as Slurm parses them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from hpcsite.dialects.schedulers.slurm.versions import Release, in_any_release
from hpcsite.model.job import UNLIMITED
from hpcsite.model.units import ceil_div, parse_duration, parse_size, size, whole_number

_LARGEST = 2**31 - 1
_DIGITS = r"[0-9]{1,18}"
_UNITS = {"": 1, "m": 1, "g": 1024, "t": 1024**2}
_HINTS = ("compute_bound", "memory_bound", "multithread", "nomultithread")
_MAIL = "none array_tasks begin end fail invalid_depend requeue all stage_out time_limit"
_CPU_BIND = (
    *("q", "quiet", "v", "verbose", "no", "none", "rank", "rank_ldom", "one_thread", "help"),
    *(level + ending for level in ("socket", "core", "thread", "ldom", "board") for ending in ("", "s")),
)


class BadValueError(Exception):
    """`expected` completes "it takes ...". `meant` is the same value in a form that Slurm reads, if that is plain."""

    def __init__(self, expected: str, meant: str | None = None) -> None:
        super().__init__(expected)
        self.expected, self.meant = expected, meant


class Gres(NamedTuple):
    name: str
    kind: str | None
    amount: int


class Distribution(NamedTuple):
    order: str = "block"
    """How tasks go to nodes."""
    plane: int = 0
    packs: bool | None = None
    within: str | None = None
    """How they go to the sockets of a node, if that is given."""


def _count(text: str, _: Release) -> int:
    if not re.fullmatch(rf" *\+?{_DIGITS}", text) or not 0 < int(text) < _LARGEST:
        whole = re.fullmatch(r"([1-9][0-9]{0,8})(\.0*|,)", text)
        raise BadValueError("a whole number, 1 or more", whole[1] if whole else None)
    return int(text)


def _count_or_zero(text: str, release: Release) -> int:
    return 0 if text == "0" else _count(text, release)


def _nodes(text: str, release: Release) -> tuple[int, int]:
    """The least and the most."""
    if len(text) <= 9 and (count := whole_number(text)):
        return count, count
    is_list = set(",:") & set(text) and re.fullmatch(r"[0-9]{1,6}([-,][0-9]{1,6})+(:[0-9]{1,6})?", text)
    if is_list and release.node_lists:
        sizes = [int(each) for each in re.split("[-,]", text.partition(":")[0])]
        return max(1, min(sizes)), max(1, *sizes)
    match = re.fullmatch(r"(?:\+?([0-9]{1,9})|(?=-))([kK]?)(?:-([0-9]{1,9})([kK]?))? *", text)
    if match:
        least = int(match[1] or 0) * (1024 if match[2] else 1)
        most = int(match[3] or 0) * (1024 if match[4] else 1) or least
        if most and least <= most:
            return max(least, 1), most
    whole = re.fullmatch(r"([1-9][0-9]{0,8})(\.0*|,)", text)
    raise BadValueError("a number of nodes, 1 or more, or a rising range such as 2-4", whole[1] if whole else None)


def spell_time(seconds: int) -> str:
    days, rest = divmod(seconds, 86400) if seconds >= 100 * 3600 else (0, seconds)
    return f"{f'{days}-' if days else ''}{rest // 3600:02}:{rest // 60 % 60:02}:{rest % 60:02}"


def _time(text: str, _: Release) -> int:
    """Seconds, which Slurm rounds up to whole minutes."""
    if text.lower() in ("-1", "infinite", "unlimited"):
        return UNLIMITED
    match = re.fullmatch(r"(?:([0-9]{1,9})-)?([0-9]{1,9}(?::[0-9]{1,9}){0,2})", text)
    if not match:
        try:
            meant = spell_time(parse_duration(text))
        except ValueError:
            meant = None
        raise BadValueError("minutes, MM:SS, HH:MM:SS, D-HH, D-HH:MM or D-HH:MM:SS", meant)
    parts = [int(each) for each in match[2].split(":")]
    scales = (3600, 60, 1) if match[1] or len(parts) == 3 else (60, 1)
    seconds = int(match[1] or 0) * 86400 + sum(part * scale for part, scale in zip(parts, scales, strict=False))
    return ceil_div(seconds, 60) * 60 or UNLIMITED


def _memory(text: str, _: Release) -> int:
    """Mebibytes."""
    match = re.fullmatch(rf"\+?({_DIGITS})(?:([kmgt])b?)?", text.lower())
    if not match:
        try:
            meant = size(parse_size(text))
        except ValueError:
            meant = None
        raise BadValueError("a whole number with K, M, G or T", meant)
    return ceil_div(int(match[1]), 1024) if match[2] == "k" else int(match[1]) * _UNITS[match[2] or ""]


def _one_gres(text: str, release: Release) -> Gres:
    name, *rest = (text.replace("=", ":") if "=" in text and release.gres_takes_equals else text).split(":")
    amount = re.fullmatch(rf"\+?({_DIGITS})([kmgtp]i?b?)?", rest[-1].lower()) if rest else None
    kinds = rest[:-1] if amount else rest
    if len(kinds) > 1 or "" in rest or "=" in name or name.isdigit() or ("=" in text and not amount):
        meant = f"gpu:{text}" if text.isdigit() else text.replace("=", ":") if "=" in text else None
        raise BadValueError("NAME[:TYPE]:COUNT, such as gpu:4", meant)
    if name != "gpu" and name.lower() in ("gpu", "gpus"):
        raise BadValueError("gpu[:TYPE]:COUNT", ":".join(["gpu", *rest]))
    scale = 1024 ** ("kmgtp".index(amount[2][0]) + 1) if amount and amount[2] else 1
    return Gres(name, kinds[0] if kinds else None, int(amount[1]) * scale if amount else 1)


def _gres(text: str, release: Release) -> tuple[Gres, ...]:
    if text.lower() == "none":
        return ()
    entries = (entry.removeprefix("gres:").removeprefix("gres/") for entry in text.split(",") if entry)
    return tuple(_one_gres(entry, release) for entry in entries)


def _gpus(text: str, release: Release) -> tuple[Gres, ...]:
    try:
        return tuple(_one_gres(f"gpu:{entry}", release) for entry in text.split(",") if entry)
    except BadValueError:
        raise BadValueError("[TYPE:]COUNT, such as 4 or a100:4") from None


def _tres_per_task(text: str, release: Release) -> tuple[Gres, ...]:
    entries = (entry.replace("=", ":").removeprefix("gres:").removeprefix("gres/") for entry in text.split(","))
    return tuple(_one_gres(entry, release) for entry in entries if entry)


def _gpu_bind(text: str, release: Release) -> tuple[str, str]:
    """The kind of binding, and what follows its colon."""
    plain = text.lower().removeprefix("verbose,")
    kind, _, rest = plain.partition(":")
    if kind in ("map", "mask") and release.tres_variables:
        return f"{kind}_gpu", rest
    lists = {"map_gpu": "[0-9*,]*", "mask_gpu": "[0-9a-fx*,]*", "single": r"(?!-).*", "per_task": r"(?!-).*"}
    if ":" in plain and kind in lists and re.fullmatch(lists[kind], rest):
        return kind, rest
    for word in ("closest", "none"):
        if plain.startswith(word):
            return word, ""
    if not release.strict_gpu_bind and plain.startswith(("c", "n")):
        return "none", ""
    raise BadValueError("none, closest, single:N, per_task:N, map_gpu:LIST or mask_gpu:LIST")


def _tres_bind(text: str, release: Release) -> tuple[str, str] | None:
    bindings = (each.partition("gpu:")[2] for each in text.split("+") if each.startswith(("gres/gpu:", "gpu:")))
    return next((_gpu_bind(each, release) for each in bindings), None)


def _cpu_bind(text: str, _: Release) -> str:
    """`cores`, `threads`, `none` and so on; empty if it only sets verbosity."""
    kind = ""
    plain = text.lower()
    for token in re.split(r",(?![0-9,]|[0-9a-f]+(?:[,*]|$))", plain) if "," in plain else [plain]:
        is_list = token.startswith("ma") and re.fullmatch(r"(map|mask)_?(cpu|ldom)[:=][0-9a-fx*,]+", token)
        if is_list or (not token and kind == "explicit"):
            kind = "explicit"
        elif token not in _CPU_BIND:
            raise BadValueError("none, threads, cores, sockets, ldoms, map_cpu:LIST or mask_cpu:LIST")
        elif token[0] not in "qv":
            kind = "none" if token.startswith("no") else token.removesuffix("s") + "s"
    return kind


def _distribution(text: str, _: Release) -> Distribution:
    plain = text.lower()
    if plane := re.fullmatch(r"plane=([1-9][0-9]{0,8})", plain):
        return Distribution("plane", int(plane[1]))
    levels = r":?(block|cyclic|\*)(?::+(?:block|cyclic|fcyclic|\*)){0,2}:?|(arbitrary|hostfile)"
    match = re.fullmatch(rf"(?:{levels})(?:,(pack|nopack)?)?|(pack|nopack)", plain)
    if not match:
        raise BadValueError("block, cyclic, plane=SIZE or arbitrary, as in block:cyclic or block,Pack")
    flag = match[3] or match[4]
    order = "arbitrary" if match[2] else "cyclic" if match[1] == "cyclic" else "block"
    within = re.match(r":?[a-z*]+:+(block|cyclic|fcyclic|\*)", plain)
    sockets = within[1].replace("*", "cyclic") if within else None
    return Distribution(order, packs=flag == "pack" if flag else None, within=sockets)


def _hint(text: str, _: Release) -> str:
    hints = text.lower().split(",")
    if not set(hints) <= set(_HINTS):
        raise BadValueError(f"one of {', '.join(_HINTS)}")
    return hints[-1]


def _mail_type(text: str, _: Release) -> str:
    # Slurm passes over words that it does not know, as long as it knows one.
    if not any(re.sub("_[589]0$", "", word) in _MAIL.split() for word in text.lower().split(",")):
        raise BadValueError("NONE, BEGIN, END, FAIL, REQUEUE, TIME_LIMIT or ALL, or several with commas")
    return text


def _exclusive(text: str, release: Release) -> bool:
    """Whether it asks for whole nodes."""
    if text.lower() == "allocation" and release.exclusive_takes_allocation:
        return True
    if text.lower() not in ("", "exclusive", "oversubscribe", "user", "mcs", "topo"):
        raise BadValueError("no value, or user, mcs or topo")
    return text.lower() in ("", "exclusive", "topo")


def _array(text: str, _: Release) -> tuple[range, ...]:
    from hpcsite.dialects.schedulers.slurm.arrays import parse_indexes

    ranges = parse_indexes(text)
    if ranges is None:
        raise BadValueError("indexes such as 0-15, 1,3,5 or 0-15:4%2")
    return ranges


def _host_count(text: str, _: Release) -> int | None:
    """How many nodes a list such as `n[1-4,7],m2` names; None for a file or a pattern that is not plain."""
    total = 0
    for entry in set(re.findall(r"(?:[^,\[ ]|\[[^\]\[]*\])+", text)):
        match = re.fullmatch(r"[\w.-]+(?:\[([0-9,-]{1,2000})\][\w.-]*)?", entry)
        bounds = [each.split("-") for each in (match[1] or "0").split(",")] if match else []
        if not match or not all(0 < len(bound) < 10 for pair in bounds for bound in pair):
            return None
        total += sum(int(pair[-1]) - int(pair[0]) + 1 for pair in bounds)
    return total if total > 0 else None


CountOption = Literal[
    "ntasks", "cpus-per-task", "cpus-per-gpu", "ntasks-per-node", "ntasks-per-gpu", "ntasks-per-core",
    "ntasks-per-socket", "threads-per-core", "mincpus", "sockets-per-node", "cores-per-socket", "thread-spec",
]  # fmt: skip
SizeOption = Literal["mem", "mem-per-cpu", "mem-per-gpu", "tmp"]
NumberOption = Literal[CountOption, SizeOption, "core-spec", "relative", "time", "time-min", "nodelist"]
GpuCountOption = Literal["gpus", "gpus-per-node", "gpus-per-socket", "gpus-per-task"]
GresOption = Literal[GpuCountOption, "gres", "tres-per-task"]
Value = int | str | tuple[int, int] | tuple[str, str] | tuple[Gres, ...] | tuple[range, ...] | Distribution | None

PARSERS: dict[str, Callable[[str, Release], Value]] = {
    **dict.fromkeys(get_args(CountOption), _count),
    **dict.fromkeys(("core-spec", "relative"), _count_or_zero),
    **dict.fromkeys(get_args(SizeOption), _memory),
    **dict.fromkeys(get_args(GpuCountOption), _gpus),
    **dict.fromkeys(("time", "time-min"), _time),
    "nodes": _nodes,
    "nodelist": _host_count,
    "gres": _gres,
    "tres-per-task": _tres_per_task,
    "gpu-bind": _gpu_bind,
    "tres-bind": _tres_bind,
    "cpu-bind": _cpu_bind,
    "distribution": _distribution,
    "hint": _hint,
    "mail-type": _mail_type,
    "exclusive": _exclusive,
    "array": _array,
}


def parse_value(name: str, text: str, release: Release) -> Value:
    """Return the value of one of the `PARSERS`' options."""
    return _plain_value(name, text) or PARSERS[name](text, release)


@lru_cache(maxsize=256)  # a value is parsed for each release, each step and each fix
def _plain_value(name: str, text: str) -> Value:
    try:
        return in_any_release(lambda release: PARSERS[name](text, release))
    except BadValueError:
        return None

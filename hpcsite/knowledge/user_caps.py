"""Read, from a queue's free-form `per_user`, the caps that also bound a single job."""

import re
from collections.abc import Mapping
from typing import Any

from hpcsite.model.finding import Evidence
from hpcsite.model.site import Limits
from hpcsite.model.units import parse_size, whole_number

_FIELDS = {
    **dict.fromkeys(("cpu", "cpus", "ncpus"), "max_cpus"),
    **dict.fromkeys(("core", "cores", "cpu cores"), "max_cores"),
    **dict.fromkeys(("gpu", "gpus", "ngpus", "gres gpu"), "max_gpus"),
    **dict.fromkeys(("node", "nodes"), "max_nodes"),
    **dict.fromkeys(("mem", "memory", "ram"), "max_memory"),
}
_FILLER = frozenset(("max", "maximum", "total", "running", "in", "use", "per", "user", "of", "the", "project"))


def user_caps(per_user: Mapping[str, object], evidence: Evidence) -> Limits:
    """Return the caps on CPUs, cores, GPUs, nodes and memory.

    A key with any other word (`gpu jobs`, `node hours`, `a100 gpus`) means something else or something narrower,
    and is left out. So is an amount that is not plain.
    """
    caps: dict[str, int] = {}
    for key, value in per_user.items():
        words = [word for word in re.findall(r"[^\W_]+", str(key).lower()) if word not in _FILLER]
        field = _FIELDS.get(" ".join(words))
        # Tables of limits write 0 for "no limit" as well as for "none".
        if field and (amount := _amount(field, str(value))):
            caps[field] = max(amount, caps.get(field, 0))
    return Limits(
        max_cpus=caps.get("max_cpus"),
        max_cores=caps.get("max_cores"),
        max_gpus=caps.get("max_gpus"),
        max_nodes=caps.get("max_nodes"),
        max_memory=caps.get("max_memory"),
        holder="user",
        evidence=evidence,
    )


def without_replaced_caps(limits: Limits, per_user: Limits) -> Limits:
    """Return the limits without the user's caps that `per_user` gives anew, as a file that extends a site may."""
    if not limits.caps:
        return limits
    replaced: dict[str, Any] = {field: None for field in set(_FIELDS.values()) if getattr(per_user, field)}
    if not replaced:
        return limits
    return limits._replace(caps=tuple(cap._replace(**replaced) if cap.holder == "user" else cap for cap in limits.caps))


def _amount(field: str, text: str) -> int | None:
    digits = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text.strip())
    if field != "max_memory":
        return whole_number(digits)
    try:
        return parse_size(digits)
    except ValueError:
        return None

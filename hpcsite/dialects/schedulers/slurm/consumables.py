"""Local disk, licences, and generic resources other than GPUs."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from hpcsite.dialects.schedulers.slurm.parsed_options import ParsedOptions
from hpcsite.dialects.schedulers.slurm.values import Gres
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.names import nearest
from hpcsite.model.rules import INVALID_OPTION_VALUE, NODE_TOO_SMALL
from hpcsite.model.site import NodeType, Site
from hpcsite.model.units import listing, plural, size

if TYPE_CHECKING:
    from hpcsite.model.site_extras import License


NODE_UNAVAILABLE = 'Slurm refuses the job, usually with "Requested node configuration is not available".'
_MEBIBYTE = 1024**2
_BAD_LICENSE = 'It is refused with "Invalid license specification".'


def check_disk_and_gres(parsed: ParsedOptions, node: NodeType, site: Site) -> None:
    """Raise if the node has less local disk, or less of a generic resource, than the job asks for."""
    disk = parsed.get("tmp")
    if disk and node.local_disk is not None and disk > node.local_disk:
        message = (
            f"the job asks for {size(disk)} of local disk, but a node of type {node.name} has {size(node.local_disk)}"
        )
        fixes = [parsed.change("tmp", size(node.local_disk))]
        raise parsed.refusal(NODE_TOO_SMALL, message, "tmp", NODE_UNAVAILABLE, fixes, node.evidence.of("local_disk"))
    for entry in parsed.get("gres") or ():
        has = amount_on(node, entry, site)
        if has is not None and entry.amount > has:
            message = f"the job asks for {_amount(entry.amount)} of {entry.name} on each node, "
            message += f"but a node of type {node.name} has {_amount(has) if has else 'none'}"
            fixes = _with_less(parsed, entry.name, has)
            raise parsed.refusal(NODE_TOO_SMALL, message, "gres", NODE_UNAVAILABLE, fixes, node.evidence.of("gres"))


def amount_on(node: NodeType, entry: Gres, site: Site) -> int | None:
    """Return how much the node has of what an entry of --gres asks for; None if that is unknown."""
    if entry.name == "gpu" or entry.kind or not node.name:
        return None
    if entry.name in node.gres:
        return node.gres[entry.name]
    return 0 if any(entry.name in other.gres for other in site.node_types.values()) else None


def _amount(count: int) -> str:
    return size(count // _MEBIBYTE) if count % _MEBIBYTE == 0 else str(count)


def _with_less(parsed: ParsedOptions, name: str, most: int) -> list[Fix]:
    if not most:
        return []
    entries = (parsed.options["gres"].value or "").split(",")
    changed = [f"{name}:{_amount(most)}" if re.split("[:=]", each)[0] == name else each for each in entries]
    return [parsed.change("gres", ",".join(changed))]


def requested_licenses(parsed: ParsedOptions) -> list[tuple[str, int]] | None:
    """Return each licence with its count; None where the value is unknown, or is more than a plain list."""
    if not (value := parsed.get("licenses")):
        return None
    entries = [re.fullmatch(r"([\w.@+-]+)(?::(\d{1,9}))?", each) for each in value.split(",")]
    return [(entry[1], int(entry[2] or 1)) for entry in entries if entry] if all(entries) else None


def license_named(name: str, site: Site) -> License | None:
    return next((each for each in site.licenses.values() if each.name.lower() == name.lower()), None)


def license_faults(parsed: ParsedOptions, site: Site) -> tuple[Finding, ...]:
    """Return the refusal of a licence that the site does not have, or has too few of."""
    if not site.licenses:
        return ()
    for name, count in requested_licenses(parsed) or ():
        known, value = license_named(name, site), parsed.get("licenses") or ""
        if known is None and "licenses" in site.complete:
            message = f"{site.title} has no licence named {name}; it has {listing(site.licenses)}"
            changed = [value.replace(name, each, 1) for each in nearest(name, site.licenses)[:1]]
            sources = next(iter(site.licenses.values())).evidence.sources
        elif known and known.installed and count > known.installed:
            message = f"the job asks for {plural(count, f'{name} licence')}, but {site.title} has {known.installed:,}"
            changed = [value.replace(f"{name}:{count}", f"{name}:{known.installed}", 1)]
            sources = known.evidence.of("count")
        else:
            continue
        fixes = [parsed.change("licenses", each) for each in changed]
        return (parsed.fault(INVALID_OPTION_VALUE, message, "licenses", _BAD_LICENSE, fixes, sources),)
    return ()

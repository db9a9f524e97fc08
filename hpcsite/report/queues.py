"""A queue's limits and traits, in words."""

from collections.abc import Iterator

from hpcsite.model.site import Limits, Queue, Share, Site
from hpcsite.model.units import listing, plural


def limits_text(limits: Limits) -> str:
    """Return words such as `10 to 24 nodes, up to 3 h`; empty where nothing is known."""
    parts = (
        _counts(limits.node_counts, "node") or _between(limits.min_nodes, limits.max_nodes, "node"),
        _counts(limits.gpu_counts, "GPU") or _between(limits.min_gpus, limits.max_gpus, "GPU"),
        _between(limits.min_cores, limits.max_cores, "core"),
        limits.max_gpus_per_node and f"up to {plural(limits.max_gpus_per_node, 'GPU')} a node",
        limits.max_cores_per_node and f"up to {plural(limits.max_cores_per_node, 'core')} a node",
        limits.min_memory_per_node and f"from {memory(limits.min_memory_per_node)} a node",
        limits.max_memory_per_node and f"up to {memory(limits.max_memory_per_node)} a node",
        limits.max_memory and f"up to {memory(limits.max_memory)} in all",
        _range(*(each and short_time(each) for each in (limits.min_time, limits.max_time))),
        limits.max_cpus and f"up to {plural(limits.max_cpus, 'CPU')}",
        limits.max_billing and f"up to {limits.max_billing:,.10g} billing units",
        limits.max_node_hours and f"up to {limits.max_node_hours:,g} node-hours",
        limits.max_core_hours and f"up to {limits.max_core_hours:,.10g} core-hours",
        limits.max_gpu_hours and f"up to {limits.max_gpu_hours:,.10g} GPU-hours",
        limits.max_gib_hours and f"up to {limits.max_gib_hours:,.10g} GiB-hours",
        limits.max_array_size == 0 and "no arrays",
        limits.max_array_size and f"arrays of up to {plural(limits.max_array_size, 'task')}",
        limits.max_array_index and f"array indexes up to {limits.max_array_index:,}",
        limits.max_submitted and f"{plural(limits.max_submitted, 'job')} submitted",
        limits.max_queued and f"{plural(limits.max_queued, 'job')} queued",
        limits.max_eligible and f"{plural(limits.max_eligible, 'job')} eligible",
        limits.max_running and f"{plural(limits.max_running, 'job')} running",
        *(f"for each {cap.holder} ({limits_text(cap)})" for cap in limits.caps if limits_text(cap)),
    )
    text = ", ".join(part for part in parts if part)
    where = listing((*limits.node_types, *limits.queues, *(f"account {each}" for each in limits.accounts)), "or")
    where = " on ".join(filter(None, (limits.mode, where)))
    return f"{where}: {text}" if where and text else text


def _counts(counts: tuple[int, ...], noun: str) -> str:
    return listing([*counts[:-1], plural(counts[-1], noun)], "or") if counts else ""


def _between(least: int | None, most: int | None, noun: str) -> str:
    if most and most == (least or 1):
        return plural(most, noun)
    return _range(least and (f"{least:,}" if most else plural(least, noun)), most and plural(most, noun))


def _range(least: object, most: object) -> str:
    if most:
        return f"{least} to {most}" if least else f"up to {most}"
    return f"from {least}" if least else ""


def queue_terms(queue: Queue) -> list[str]:
    """Return what a queue holds, gives and lifts, in words."""
    by_type = [f"{count:,} {name}" for name, count in queue.installed_by_type.items()]
    parts = (
        queue.installed and f"has {plural(queue.installed, 'node')}",
        by_type and f"has {listing(by_type)} nodes",
        queue.share and f"each job gets {_share_text(queue.share)}",
        queue.shared_with_one_gpu and "a job of one GPU shares its node",
        queue.lifts and f"lifts {listing(queue.lifts)}",
        queue.default_queue and f"by default in {queue.default_queue}",
        queue.accounts and f"for accounts like {listing(queue.accounts, 'or')}",
    )
    return [part for part in parts if part]


def per_user_text(queue: Queue) -> str:
    limits = ", ".join(f"{name}: {most}" for name, most in queue.per_user.items())
    return f"for each user {limits}" if limits else ""


def _share_text(share: Share) -> str:
    parts = (plural(share.cpus, "CPU"), share.gpus and plural(share.gpus, "GPU"), share.memory and memory(share.memory))
    return listing(part for part in parts if part)


def queue_tags(queue: Queue, site: Site) -> Iterator[str]:
    defaults: tuple[str | None, ...] = site.default_queue
    if site.qos.get(queue.name) is queue:
        defaults = (site.default_qos,)
    elif site.clusters.get(queue.name) is queue:
        defaults = (site.default_cluster,)
    tags = {
        "default": queue.name in defaults,
        "closed": queue.closed,
        "hidden": queue.hidden,
        "interactive": queue.mode == "interactive",
        "login nodes": queue.on_login_nodes,
        "shared nodes": queue.exclusive is False,
        "preemptable": queue.preemptable,
        "by routing only": not queue.direct,
        "restricted": queue.access or queue.accounts,
        "family": queue.family,
    }
    return (tag for tag, holds in tags.items() if holds)


def short_time(seconds: int) -> str:
    for unit, length, least in (("d", 86400, 3), ("h", 3600, 1), ("min", 60, 1)):
        if seconds % length == 0 and seconds >= least * length:
            return f"{seconds // length:,}\N{NO-BREAK SPACE}{unit}"
    return f"{seconds:,} s"


def memory(mebibytes: int) -> str:
    return f"{round(mebibytes / 1024):,} GB" if mebibytes >= 2048 else f"{mebibytes:,} MB"

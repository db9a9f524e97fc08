"""A shape as qsub's options."""

import re

from hpcsite.dialects.schedulers.gridengine.directives import resource_of
from hpcsite.dialects.schedulers.gridengine.tables import resources_for
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import Site
from hpcsite.model.site_extras import ParallelEnvironment, Resource
from hpcsite.model.units import ceil_div, clock, plural, size

_USUAL_ENVIRONMENTS = (ParallelEnvironment("smp", allocation="pe_slots"), ParallelEnvironment("mpi"))


def spell(name: str, value: str) -> tuple[str, ...]:
    if name == "pe":
        return ("-pe", _USUAL_ENVIRONMENTS[0].name, value)
    if name.startswith("pe."):
        return ("-pe", name.removeprefix("pe."), value)
    if name.startswith("ac."):
        return ("-ac", name.removeprefix("ac.") + (f"={value}" if value else ""))
    if name.startswith("soft."):
        return ("-soft", *spell(name.removeprefix("soft."), value), "-hard")
    if resource := resource_of(name):
        return ("-l", f"{resource}={value or 'true'}")
    return (f"-{name}", value) if value else (f"-{name}",)


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    queue = shape.target.via or shape.target.queue
    gpus = next(iter(resources_for("gpus", site)), None) if shape.gpus_per_node else None
    per_host = _slots_per_host(shape, gpus)
    slots = per_host * shape.nodes
    if shape.ranks < shape.nodes * shape.ranks_per_node and per_host == shape.ranks_per_node:
        slots = shape.ranks
    rows = [
        ("N", shape.name and job_name(shape.name), "the job's name"),
        (site.scheduler.account_option or "A", shape.account, "the project to charge"),
        ("q", shape.names_queue and queue and queue.name, "the queue"),
        ("h_rt", shape.seconds and clock(shape.seconds), "hours:minutes:seconds"),
    ]
    if slots > 1:
        environment = _environment(shape, per_host, site)
        is_fixed = environment.allocation == "pe_slots" or environment.slots_per_host
        hosts = plural(shape.nodes, "host") if is_fixed else "the hosts that Grid Engine picks"
        rows.append((f"pe.{environment.name}", str(slots), f"{plural(slots, 'slot')} on {hosts}"))
    memory = next(iter(resources_for("memory", site)), None)
    if memory and shape.memory_per_node:
        by_slot = memory.per == "slot" or not site.resources
        each = ceil_div(shape.memory_per_node, per_host) if by_slot else shape.memory_per_node
        rows.append((memory.name, size(each), "memory for each slot" if by_slot else "memory on each host"))
    if gpus and gpus.requestable:
        # A share of a GPU for each slot adds up to whole ones; the digits are cut so that it never adds up to more.
        share = shape.gpus_per_node * 10**4 // per_host / 10**4 if gpus.per == "slot" else shape.gpus_per_node
        rows.append((gpus.name, f"{share:g}", "GPUs for each slot" if gpus.per == "slot" else "GPUs on each host"))
    rows += [
        ("o", shape.output and shape.output.replace("%j", "$JOB_ID"), "standard output"),
        ("e", shape.error and shape.error.replace("%j", "$JOB_ID"), "standard error"),
        ("j", shape.output and not shape.error and "y", "errors go to the same file"),
    ]
    values = {name: (str(value), reason) for name, value, reason in rows if value}
    for name, value in shape.options:
        values.setdefault(name, (value, "the site asks for it"))
    if "wd" not in values:
        values.setdefault("cwd", ("", "start in the folder from which the job is submitted"))
    values.setdefault("S", (site.scheduler.shebang.removeprefix("#!").split()[0], "Grid Engine may ignore #!"))
    return [
        WrittenOption(spell(name, value), why) for name, (value, why) in values.items() if name not in shape.omitted
    ]


def _slots_per_host(shape: Shape, gpus: Resource | None) -> int:
    if gpus and not gpus.requestable:  # each slot comes with a GPU
        return shape.gpus_per_node
    return shape.ranks_per_node * (shape.booked_cores_per_rank or shape.cores_per_rank or shape.cpus_per_rank or 1)


def _environment(shape: Shape, per_host: int, site: Site) -> ParallelEnvironment:
    queue, node, slots = shape.target.queue, shape.target.node.name, per_host * shape.nodes
    offered = [
        each._replace(name=each.name.replace("*", str(per_host)), slots_per_host=per_host) if "*" in each.name else each
        for each in site.parallel_environments.values() or _USUAL_ENVIRONMENTS
        if ("*" not in each.name or each.named_by_slots)
        and node in (each.node_types or (node,))
        and not (queue and each.queues and queue.key not in each.queues)
    ]
    offered = [each for each in offered if (each.min_slots or 1) <= slots <= (each.max_slots or slots)] or offered
    exact = [each for each in offered if each.slots_per_host == per_host]
    on_one_host = [each for each in offered if each.allocation == "pe_slots" and shape.nodes == 1]
    spread = [each for each in offered if each.allocation != "pe_slots" and not each.slots_per_host]
    if not (suitable := [*on_one_host, *exact, *spread]):
        raise RequestError(f"{site.title} has no parallel environment for {shape.nodes} x {per_host} slots")
    return suitable[0]


def job_name(name: str) -> str:
    plain = re.sub(r"[^A-Za-z0-9_+.-]", "_", name)[:236]
    return f"job_{plain}" if plain[0].isdigit() or plain.upper() in ("NONE", "ALL", "TEMPLATE") else plain

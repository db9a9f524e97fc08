"""Write directives in a site's conventions."""

from hpcsite.dialects.schedulers.slurm.directives import spell
from hpcsite.dialects.schedulers.slurm.node_fit import is_left_short
from hpcsite.dialects.schedulers.slurm.values import spell_time
from hpcsite.dialects.schedulers.slurm.versions import candidates
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import ceil_div, plural, size


def long_option(name: str, value: object, reason: str = "") -> WrittenOption:
    return WrittenOption(spell(name, str(value)), reason)


def _threads(shape: Shape, setup: LauncherSetup | None) -> int:
    """The CPUs that count for each core of a rank."""
    node = shape.target.node
    options = {**dict(shape.target.defaults), **dict(shape.options), **(setup.defaults if setup else {})}
    options |= {word.lstrip("-").partition("=")[0]: word.partition("=")[2] for word in (setup.options if setup else ())}
    if options.get("hint") == "nomultithread" or (setup and setup.cpus_per_rank == "cores"):
        return 1
    limit = options.get("threads-per-core", "")
    return int(limit) if limit.isdigit() else node.cpus // node.cores if node.cpus and node.cores else 1


def cpu_options(shape: Shape, setup: LauncherSetup | None) -> list[WrittenOption]:
    if shape.cpus_per_rank:
        return [long_option("cpus-per-task", shape.cpus_per_rank, "as asked")]
    if not shape.cores_per_rank:
        return []
    threads = _threads(shape, setup)
    reason = plural(shape.cores_per_rank, "core") + (f" x {threads} threads" if threads > 1 else "")
    return [long_option("cpus-per-task", shape.cores_per_rank * threads, f"{reason} for each rank")]


def uses_tasks_per_gpu(shape: Shape, site: Site) -> bool:
    """Return whether --ntasks-per-gpu fits: it clashes with a job's -c and --ntasks-per-node, and fills every GPU."""
    full = shape.ranks == shape.nodes * shape.gpus_per_node * shape.ranks_per_gpu
    plain = site.scheduler.header != "whole-nodes" and bool(shape.target.exclusive) and not shape.partial
    return shape.binding == "launcher" and shape.ranks_per_gpu > 1 and full and plain


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    target, by_qos = shape.target, site.scheduler.queues_are == "qos"
    queue = target.via or target.queue
    named = {
        "job-name": shape.name,
        "account": shape.account,
        "qos" if by_qos else "partition": queue and queue.name,
        **({"qos": target.qos.name} if target.qos else {}),
    }
    arguments = [long_option(name, value) for name, value in named.items() if value]
    if shape.seconds:
        arguments.append(long_option("time", spell_time(shape.seconds)))
    memory_option, memory = "mem", shape.memory_per_node
    if shape.any_nodes:
        arguments += [long_option("ntasks", shape.ranks, "on any nodes"), *cpu_options(shape, None)]
        memory_option, memory = "mem-per-cpu", memory and ceil_div(memory, shape.cpus_per_rank or 1)
    else:
        reason = f"{plural(shape.ranks, 'rank')} at {shape.ranks_per_node} a node"
        arguments += [
            long_option("nodes", shape.nodes, reason),
            *_task_options(shape, site),
            *_gpu_options(shape, site),
        ]
    rest = {
        memory_option: memory and size(memory),
        "gpu-freq": shape.gpu_frequency,
        "output": shape.output,
        "error": shape.error,
    }
    arguments += [long_option(name, value) for name, value in rest.items() if value]
    given = {argument.words[0].partition("=")[0] for argument in arguments}
    extra = {name: value for name, value in shape.options if f"--{name}" not in given}
    return arguments + [long_option(name, value, "the site asks for it") for name, value in extra.items()]


def _task_options(shape: Shape, site: Site) -> list[WrittenOption]:
    style, cores = site.scheduler.header, shape.target.node.usable_cores
    if style == "whole-nodes" and cores:
        return [
            long_option("ntasks-per-node", cores, "the site books whole nodes, a task a core"),
            long_option("cpus-per-task", 1),
        ]
    gpus = shape.target.node.gpus
    comes_with_cores = shape.target.exclusive is not False or (shape.gpus_per_node and gpus and gpus.cores_each)
    if style == "nodes" and comes_with_cores:
        return []
    if uses_tasks_per_gpu(shape, site):
        return [long_option("ntasks", shape.ranks, "one task for each rank")]
    cpus = cpu_options(shape, site.launchers.get("srun"))
    if shape.cpus_per_rank and _needs_even_cpus(shape, shape.cpus_per_rank, site):
        cpus = [long_option("cpus-per-task", shape.cpus_per_rank + 1, "this Slurm refuses the odd count with GPUs")]
    return [long_option("ntasks-per-node", shape.ranks_per_node, "one task for each rank"), *cpus]


def _needs_even_cpus(shape: Shape, each: int, site: Site) -> bool:
    node, tasks = shape.target.node, shape.ranks_per_node
    if not (shape.gpus_per_node and site.scheduler.version and node.threads == 2) or shape.memory_per_node:
        return False
    cpus = node.usable_cpus or 0
    return candidates(site)[0].loses_odd_cpu and is_left_short(tasks, each, cpus) and tasks * (each + 1) <= cpus


def _gpu_options(shape: Shape, site: Site) -> list[WrittenOption]:
    style, count, gpus = site.scheduler.gpu_option, shape.gpus_per_node, shape.target.node.gpus
    reason = f"{plural(count, 'GPU')} on each node"
    if shape.typed_gpus:
        style = "typed-gres"
    if not count or style == "none":
        return []
    if style in ("gres", "typed-gres"):
        kind = f"{gpus.gres[0]}:" if style == "typed-gres" and gpus and gpus.gres else ""
        return [long_option("gres", f"gpu:{kind}{count}", reason)]
    # Slurm spreads a total unevenly, unless it fills the nodes.
    if style == "gpus" and (shape.nodes == 1 or count == shape.target.node.gpus_per_node):
        return [long_option("gpus", count * shape.nodes, reason)]
    return [long_option("gpus-per-node", count, reason)]

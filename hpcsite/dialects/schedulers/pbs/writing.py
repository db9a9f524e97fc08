"""A shape as qsub's options."""

import re
from collections.abc import Sequence

from hpcsite import dialects
from hpcsite.dialects.schedulers.pbs import SYNTAX, TORQUE
from hpcsite.dialects.schedulers.pbs.chunks import spell_size
from hpcsite.dialects.schedulers.pbs.directives import is_resource
from hpcsite.dialects.schedulers.pbs.tables import qsub_facts
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div, clock, plural, whole_number


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    options = dict(shape.options)
    arguments = []
    if shape.name:
        arguments.append(WrittenOption(("-N", re.sub(r"[^A-Za-z0-9_+.-]", "_", shape.name)[:236])))
    if shape.account:
        arguments.append(WrittenOption(("-A", shape.account), "the project that is charged"))
    if queue := shape.target.via or shape.target.queue:
        arguments.append(WrittenOption(("-q", queue.name)))
    if site.scheduler.header == "totals":
        arguments += _totals(shape)
    else:
        arguments += _nodes(shape, site) if site.scheduler.flavour == TORQUE else _select(shape, site)
    if shape.seconds:
        arguments.append(WrittenOption(spell("walltime", clock(shape.seconds))))
    # PBS has no pattern for the job's id; its default file names hold it.
    files = (("-o", shape.output), ("-e", shape.error))
    arguments += [WrittenOption((flag, path)) for flag, path in files if path and "%j" not in path]
    written = {"select", "place", *(_name(argument.words) for argument in arguments)}
    rest = (name for name in options if name not in written and not name.startswith("select."))
    return arguments + [WrittenOption(spell(name, options[name])) for name in rest]


def spell(name: str, value: str) -> tuple[str, ...]:
    if name.startswith("select."):
        return ("-l", f"select=1:{name.removeprefix('select.')}={value}")
    if name in qsub_facts()["attributes"]:
        return ("-W", f"{name}={value}")
    if is_resource(name):
        return ("-l", f"{name}={value}")
    return (f"-{name}", value) if value else (f"-{name}",)


def directive(words: Sequence[str]) -> str:
    for word in words:
        if not word.isprintable():
            raise RequestError(f"a #PBS line cannot hold {word!r}")
    return " ".join([SYNTAX.prefix, *map(_quoted, words)])


def _quoted(word: str) -> str:
    if word and not re.search(r"""[\s"'\\]|^#""", word):
        return word
    return '"' + word.replace('"', '"\'"\'"') + '"'


def _name(words: tuple[str, ...]) -> str:
    return words[1].partition("=")[0] if words[0] == "-l" else words[0][1:]


def _totals(shape: Shape) -> list[WrittenOption]:
    """Return the sizes of the whole job. Beyond one node it takes whole ones."""
    node, cpus, gpus = shape.target.node, shape.ranks_per_node * (shape.cores_per_rank or 1), shape.gpus_per_node
    if gpus and node.gpus and node.gpus.cores_each:
        gpus = max(gpus, ceil_div(cpus, node.gpus.cores_each))
        cpus = gpus * node.gpus.cores_each
    if shape.nodes > 1:
        cpus, gpus = node.usable_cores or cpus, gpus and (node.gpus_per_node or gpus)
    totals = {
        "ncpus": cpus * shape.nodes,
        "ngpus": gpus * shape.nodes,
        "mem": shape.memory_per_node and spell_size(shape.memory_per_node * shape.nodes),
    }
    return [WrittenOption(spell(name, str(value)), "for the whole job") for name, value in totals.items() if value]


def _nodes(shape: Shape, site: Site) -> list[WrittenOption]:
    """Return Torque's request. Its ppn counts CPUs, so it holds the threads of a node's ranks too."""
    sizes = _sizes(shape, shape.ranks_per_node, site)
    ppn = int(sizes.get("ncpus") or shape.target.node.usable_cpus or shape.ranks_per_node)
    launcher = dialects.preferred_launcher(site)
    if site.id and shape.nodes > 1 and ppn > shape.ranks_per_node and launcher.dialect == dialects.ANY_MPI.dialect:
        raise RequestError(
            f"Torque lists each node {ppn} times, so {launcher.name} must be told its ranks a node, and each MPI "
            f"spells that its own way: give launchers.{launcher.name}.dialect in the site file"
        )
    fields = [str(shape.nodes), f"ppn={ppn}"]
    if "ngpus" in sizes:
        fields.append(f"gpus={sizes['ngpus']}")
    arguments = [WrittenOption(spell("nodes", ":".join(fields)), f"{plural(shape.nodes, 'node')}, and what each holds")]
    if shape.any_nodes and ppn == 1:
        arguments = [WrittenOption(spell("procs", str(shape.ranks)), "processors on any nodes")]
    if shape.memory_per_node:
        arguments.append(
            WrittenOption(spell("mem", spell_size(shape.memory_per_node * shape.nodes)), "for the whole job")
        )
    return arguments


def _select(shape: Shape, site: Site) -> list[WrittenOption]:
    options, defaults = dict(shape.options), dict(shape.target.defaults)
    chosen = {name.removeprefix("select."): value for name, value in options.items() if name.startswith("select.")}
    gpus_each = whole_number(defaults.get("select.ngpus"))
    if gpus_each and "pack" in defaults.get("place", "").split(":"):
        # PBS packs the chunks, so only more GPUs than one node has can stand for several nodes.
        gpus = shape.gpus_per_node if shape.nodes == 1 else shape.nodes * (shape.target.node.gpus_per_node or 0)
        count = max(1, ceil_div(gpus, gpus_each))
        shares = {"mpiprocs": str(ceil_div(shape.ranks, count))} if shape.ranks > count else {}
        if shape.memory_per_node:
            shares["mem"] = spell_size(ceil_div(shape.memory_per_node, count))
        statement = spell("select", _chunk(count, {**shares, **chosen}))
        return [WrittenOption(statement, f"here a chunk is {plural(gpus_each, 'GPU')}")]
    chunks: list[tuple[int, dict[str, str]]] = []
    for nodes, ranks in _filled(shape):
        sizes = _sizes(shape, ranks, site)
        resources = {**sizes, **{name: value for name, value in chosen.items() if name not in sizes}}
        alike = chunks.pop()[0] if chunks and chunks[-1][1] == resources else 0
        chunks.append((nodes + alike, resources))
    reason = plural(shape.nodes, "node") + (", the last part-filled" if len(chunks) > 1 else "")
    arguments = [WrittenOption(spell("select", "+".join(_chunk(*each) for each in chunks)), reason)]
    if "place" in options or (shape.nodes > 1 and not shape.any_nodes and "scatter" not in defaults.get("place", "")):
        arguments.append(
            WrittenOption(spell("place", options.get("place", "scatter")), "each chunk on a node of its own")
        )
    return arguments


def _filled(shape: Shape) -> list[tuple[int, int]]:
    """Runs of (nodes, ranks on each). Nodes that no rank reaches are asked for like full ones."""
    last = shape.ranks - (shape.nodes - 1) * shape.ranks_per_node
    if shape.nodes > 1 and 0 < last < shape.ranks_per_node:
        return [(shape.nodes - 1, shape.ranks_per_node), (1, last)]
    return [(shape.nodes, shape.ranks_per_node)]


def _chunk(count: int, resources: dict[str, str]) -> str:
    return ":".join([str(count), *(f"{name}={value}" for name, value in resources.items())])


def _sizes(shape: Shape, ranks: int, site: Site) -> dict[str, str]:
    """The resources of a chunk that holds this many ranks."""
    node, whole = shape.target.node, shape.target.exclusive
    sizes: dict[str, object] = {}
    if site.scheduler.header != "nodes" or not whole:
        per_core = max(1, node.cpus // node.cores) if node.cpus and node.cores else 1
        needed = ranks * (shape.cores_per_rank or 1) * per_core
        sizes["ncpus"] = (
            node.usable_cpus if (whole or shape.target.share) and node.cpus else min(needed, node.cpus or needed)
        )
        sizes["mpiprocs"] = ranks
        sizes["ompthreads"] = shape.cores_per_rank
    elif dialects.launcher_info(dialects.preferred_launcher(site)).reads_slots:
        sizes["mpiprocs"] = ranks
    if not (whole and site.scheduler.gpus_unasked):
        part_filled = not whole and ranks < shape.ranks_per_node
        used = ceil_div(ranks * shape.gpus_per_rank, shape.ranks_per_gpu)
        sizes["ngpus"] = used if part_filled else shape.gpus_per_node
    if shape.memory_per_node:
        sizes["mem"] = spell_size(shape.memory_per_node)
    return {name: str(value) for name, value in sizes.items() if value}

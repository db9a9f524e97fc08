"""LSF as a `Scheduler`."""

from collections.abc import Iterable, Mapping, Sequence

from hpcsite.dialects.options import OptionTable
from hpcsite.dialects.schedulers.lsf import INTERACTIVE_OPTIONS
from hpcsite.dialects.schedulers.lsf.allocation import LsfReading
from hpcsite.dialects.schedulers.lsf.directives import directive, read_arguments, read_header, read_words, table
from hpcsite.dialects.schedulers.lsf.request import read_request, spell_time
from hpcsite.model.errors import RequestError
from hpcsite.model.job import Job, Option
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.script import Command, Word
from hpcsite.model.site import Site
from hpcsite.model.units import duration, plural, size, whole_number

__all__ = ["directive", "read_arguments", "read_header", "spell_time"]


def read_job(options: Iterable[Option], site: Site, *, interactive: bool = False) -> Job:
    job, slots = read_request(options, site.scheduler.settings, interactive=interactive)
    return job._replace(reading=LsfReading(slots))


def known_options(site: Site) -> OptionTable:
    return table()


def read_interactive(command: Command, site: Site) -> tuple[Job, tuple[Word, ...]] | None:
    parsed = read_words(command.words[1:])
    if not any(option.name in INTERACTIVE_OPTIONS for option in parsed.options):
        return None
    job = read_job(parsed.options, site, interactive=True)
    shell = len(parsed.rest) == 1 and parsed.rest[0].shown.endswith(("sh", "$SHELL", "${SHELL}"))
    job = job._replace(findings=parsed.findings + job.findings, incomplete=job.incomplete or parsed.incomplete)
    return job, () if shell else parsed.rest


def current_options(environment: Mapping[str, str]) -> tuple[Option, ...] | None:
    if "LSB_JOBID" not in environment:
        return None
    slots = [whole_number(each) or 0 for each in environment.get("LSB_MCPU_HOSTS", "").split()[1::2]]
    values = {"q": environment.get("LSB_QUEUE"), "P": environment.get("LSB_PROJECT_NAME"), "W": None}
    if "CSM_ALLOCATION_ID" in environment:  # the first host is the launch node
        values.update(nnodes=str(len(slots) - 1) if len(slots) > 1 else None, alloc_flags=None)
    else:
        tiled = slots and all(slots) and len(set(slots[:-1])) <= 1 and slots[-1] <= slots[0]
        values.update(n=str(sum(slots)) if any(slots) else None, R=f"span[ptile={slots[0]}]" if tiled else None)
        devices = environment.get("CUDA_VISIBLE_DEVICES")
        if devices:
            values["gpu"] = f"num={devices.count(',') + 1}"
    return tuple(Option(name, value, spelling=f"-{name}") for name, value in values.items())


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    queue = shape.target.via or shape.target.queue
    if shape.name and "[" in shape.name:
        raise RequestError(f"LSF would read the job name {shape.name!r} as an array: leave out the brackets")
    rows = [
        ("P", shape.account, "the project to charge"),
        ("q", queue and queue.name, "the queue"),
        ("W", shape.seconds and spell_time(shape.seconds), f"{duration(shape.seconds or 0)}, as hours:minutes"),
        *(_nodes(shape) if site.scheduler.header == "nodes" else _slots(shape)),
        ("J", shape.name, "the job's name"),
        ("o", shape.output and shape.output.replace("%j", "%J"), "standard output"),
        ("e", shape.error and shape.error.replace("%j", "%J"), "standard error"),
    ]
    arguments = [WrittenOption(spell(name, str(value)), reason) for name, value, reason in rows if value]
    taken = {name for name, value, _ in rows if value and name != "R"}
    flags = dict.fromkeys(word for name, value in shape.options if name == "alloc_flags" for word in value.split())
    if flags:  # only one -alloc_flags counts
        arguments.append(WrittenOption(spell("alloc_flags", " ".join(flags)), "set up on each node before the job"))
    further = [(name, value) for name, value in shape.options if name not in taken and name != "alloc_flags"]
    return arguments + [WrittenOption(spell(name, value), "the site asks for it") for name, value in further]


def _nodes(shape: Shape) -> list[tuple[str, object, str]]:
    return [("nnodes", shape.nodes, f"{plural(shape.ranks, 'rank')}, {shape.ranks_per_node} a node")]


def _slots(shape: Shape) -> list[tuple[str, object, str]]:
    scope = "task" if shape.any_nodes else "host"
    memory = shape.memory_per_node and f"rusage[mem={size(shape.memory_per_node)}B/{scope}]"
    gpus = [f"num={shape.gpus_per_node}", *(value for name, value in shape.options if name == "gpu")]
    cores = shape.cores_per_rank if shape.cpus_per_rank and shape.cores_per_rank and not shape.target.exclusive else 1
    tile = None if shape.any_nodes else f"span[ptile={shape.ranks_per_node}]"
    slots: list[tuple[str, object, str]] = [
        ("n", shape.ranks, "one slot for each rank"),
        ("R", tile, f"slots on each host, so {plural(shape.nodes, 'host')}"),
        ("R", cores > 1 and f"affinity[core({cores})]", "cores for each rank's threads"),
    ]
    if shape.ranks == 1 and cores > 1:
        slots = [("n", cores, "one slot for each thread"), ("R", "span[hosts=1]", "all on one host")]
    return [
        *slots,
        ("R", memory, "memory on each host"),
        ("gpu", shape.gpus_per_node and ":".join(gpus), "GPUs on each host"),
    ]


def spell(name: str, value: str) -> tuple[str, ...]:
    return (f"-{name}", value) if value else (f"-{name}",)


def interactive(words: Sequence[str]) -> list[str]:
    return ["bsub", *words, "-Is", "/bin/bash"]

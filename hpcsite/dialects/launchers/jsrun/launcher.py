"""jsrun as a `Launcher`. It starts ranks in resource sets: groups of cores and GPUs on one node."""

from collections.abc import Sequence
from functools import cache

from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.dialects.launchers.jsrun.resource_sets import ResourceSets, SetsUsage
from hpcsite.dialects.launchers.launch_line import with_exports
from hpcsite.dialects.launchers.planned import Planned
from hpcsite.dialects.options import OptionTable, last_by_name, option_table, read_options
from hpcsite.dialects.schedulers.lsf import sources
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.job import Job, Launch, Option
from hpcsite.model.layout import Allocation
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.rules import INVALID_OPTION_VALUE, STEPS_WAIT_FOR_EACH_OTHER
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import ceil_div, plural, whole_number

_COUNTS = {
    "nrs": "ALL_HOSTS",
    "cpu_per_rs": "ALL_CPUS",
    "gpu_per_rs": "ALL_GPUS",
    "tasks_per_rs": None,
    "rs_per_host": None,
    "rs_per_socket": None,
    "np": None,
}
"""The options that take a number, and the word that each takes in its place."""


@cache
def _table() -> OptionTable:
    options = option_table("jsrun", data_file("dialects", "launchers", "jsrun", "options.yaml"), sources=sources.OLCF)
    return options._replace(abbreviations=True, strict=False)


def _read(command: Command) -> Launch:
    parsed = read_options(command.words[1:], _table())
    options = last_by_name(parsed.options)
    bad = [option for name, option in options.items() if name in _COUNTS and not _is_count(option)]
    options.update({option.name: option._replace(value=None) for option in bad})
    command = with_exports(command, (option for option in parsed.options if option.name == "env"))
    return Launch(command, options, parsed.rest, parsed.incomplete, (*parsed.findings, *map(_not_a_count, bad)))


def _is_count(option: Option) -> bool:
    if option.value is None or option.value == _COUNTS[option.name]:
        return True
    count = whole_number(option.value.strip())
    return count is not None and (count > 0 or option.name == "gpu_per_rs")


def _not_a_count(option: Option) -> Finding:
    value = option.value or ""
    wanted = "a whole number above 0" if value.isdigit() else "a whole number"
    message = f"jsrun {option.spelling} takes {wanted}, not {value!r}"
    fixes = (Fix("-n for resource sets, or -p for ranks: jsrun has no -np"),) if value == "p" else ()
    # What jsrun makes of a 0, or of digits with something after them, is not documented.
    certain = not value.lstrip("=")[:1].isdigit()
    why = "jsrun stops with a usage message." if certain else "The step may not start, or not as meant."
    return INVALID_OPTION_VALUE.finding(
        message, option.span, why=why, fixes=fixes, sources=sources.OLCF, severity="error" if certain else "warning"
    )


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[SetsUsage]:
    step = ResourceSets(_read(command), job, allocation, setup)
    planned = step.plan()
    return Planned(step.launch, planned, step.usage() if planned.nodes else None)


def check_concurrent(steps: Sequence[Planned[SetsUsage]], allocation: Allocation, site: Site) -> list[Finding]:
    running = [step.usage for step in steps if step.usage]
    launch = steps[-1].launch
    if not steps[-1].usage or not allocation.nodes:
        return []
    for noun, needs, per_node in (
        ("core", [each.cores for each in running], allocation.cores_per_node),
        ("GPU", [each.gpus for each in running], allocation.gpus_per_node),
    ):
        if per_node and sum(needs[:-1]) <= per_node * allocation.nodes < sum(needs):
            message = (
                f"{len(needs)} steps side by side need {plural(sum(needs), noun)}, "
                f"and the job has {per_node * allocation.nodes:,}"
            )
            why = "Steps share neither cores nor GPUs, so this one starts only when another ends."
            fix = Fix(f"#BSUB -nnodes {ceil_div(sum(needs), per_node)}, or fewer {noun}s for each step")
            span = launch.command.words[0].span
            return [STEPS_WAIT_FOR_EACH_OTHER.finding(message, span, why=why, fixes=(fix,), sources=sources.OLCF)]
    return []


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    if not shape.gpus_per_rank:
        tasks, gpus, holder = 1, 0, "rank"
    elif shape.binding == "none":
        tasks, gpus, holder = shape.ranks_per_node, shape.gpus_per_node, "node"
    else:
        tasks, gpus, holder = shape.ranks_per_gpu, shape.gpus_per_rank, "GPU" if shape.gpus_per_rank == 1 else "rank"
    sets, per_node = ceil_div(shape.ranks, tasks), ceil_div(shape.ranks_per_node, tasks)
    cores = shape.cores_per_rank or 1
    rows = [
        ("-n", sets, f"resource sets: one for each {holder}"),
        ("-a", tasks, "ranks in each set") if shape.ranks % tasks == 0 else ("-p", shape.ranks, "ranks in all"),
        ("-c", tasks * cores, "physical cores in each set"),
        ("-g", gpus, "GPUs in each set"),
    ]
    # Whether -r allows a part-filled last node is not documented, so it is left out where packing does the same.
    if sets % per_node == 0 or per_node != _capacity(shape, tasks * cores, gpus):
        rows.append(("-r", min(per_node, sets), "sets on each node"))
    arguments = [WrittenOption((option, str(value)), reason) for option, value, reason in rows]
    binding = WrittenOption(("-b", f"packed:{cores}"), f"{plural(cores, 'core')} for each rank")
    return [WrittenOption((setup.name,)), *arguments, binding, *site_arguments(shape, setup)]


def _capacity(shape: Shape, cores: int, gpus: int) -> int | None:
    """Return how many resource sets of this size a node holds."""
    node = shape.target.node
    if not node.usable_cores:
        return None
    by_cores = node.usable_cores // cores
    return min(by_cores, (node.gpus_per_node or 0) // gpus) if gpus else by_cores


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return _table()


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    return None  # a resource set that sees a node's GPUs keeps them from every other step

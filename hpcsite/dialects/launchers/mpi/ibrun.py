"""TACC's ibrun as a `Launcher`. It writes a host file with an entry for each task, and runs on a range of them."""

from collections.abc import Sequence
from typing import NamedTuple

from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.dialects.launchers.mpi import hosts, sources
from hpcsite.dialects.launchers.mpi.line import unknown_layout
from hpcsite.dialects.launchers.planned import Planned
from hpcsite.dialects.options import (
    OptionTable,
    last_by_name,
    option_table,
    read_options,
    spell_option,
    value_fix,
    whole_number_of,
)
from hpcsite.model.edits import set_value
from hpcsite.model.finding import Finding, Fix, Severity
from hpcsite.model.job import Job, Launch, Option
from hpcsite.model.layout import Allocation
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.rules import (
    CONFLICTING_OPTIONS,
    INVALID_OPTION_VALUE,
    RANKS_SHARE_CORES,
    STEP_DOES_NOT_FIT,
    UNKNOWN_OPTION,
    Rule,
)
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.step_plan import RankShare, StepPlan
from hpcsite.model.units import plural, whole_number
from hpcsite.placement import distribute

_TABLE = option_table("ibrun", {"value": ["-n", "-np", "-o"], "flag": ["--help -help -h"]}, sources=sources.IBRUN)
_PER_NODE_VARIABLES = ("IBRUN_TASKS_PER_NODE", "TACC_TASKS_PER_NODE")


class TaskRange(NamedTuple):
    """The entries of the host file that a step with -n takes."""

    start: int
    end: int
    per_node: int


def _read(command: Command) -> Launch:
    parsed = read_options(command.words[1:], _TABLE._replace(clusters=False))
    options = last_by_name(parsed.options)
    # The list of options comes from a copy of the script, which may be out of date.
    findings = [
        each._replace(severity="warning") if each.rule == UNKNOWN_OPTION.id else each for each in parsed.findings
    ]
    for option in options.values():
        if option.value and (not option.value.isdigit() or (option.name == "n" and not option.value.strip("0"))):
            message = f"ibrun {option.spelling} takes a number of tasks, not {option.value!r}"
            findings.append(_finding(INVALID_OPTION_VALUE, "error", message, option, "ibrun stops at once."))
    if "o" in options and "n" not in options and not parsed.incomplete:
        fix = Fix(f"ibrun -n TASKS {spell_option(options['o'])}")
        message = "ibrun -o needs -n beside it"
        findings.append(_finding(CONFLICTING_OPTIONS, "error", message, options["o"], "ibrun stops at once.", fix))
    return Launch(command, options, parsed.rest, parsed.incomplete, tuple(findings))


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[TaskRange]:
    launch = _read(command)
    options = launch.options
    entries, runs = _host_file(launch, allocation)
    entries = whole_number_of(options, "np") if "np" in options else entries
    ranks = whole_number_of(options, "n") if "n" in options else entries
    start = whole_number_of(options, "o") if "o" in options else 0
    if "n" in options and ranks and entries and (start or 0) + ranks > entries:
        return Planned(launch, StepPlan(ranks, findings=(_beyond_the_file(launch, ranks, start or 0, entries),)))
    if not ranks or not runs or start is None:
        return Planned(launch, unknown_layout(launch, ranks, "where its ranks land is not known"))
    dealt = distribute.subtracted(distribute.wrap(runs, start + ranks), distribute.wrap(runs, start))
    # ibrun shares a node's cores among its entries, for whichever MPI is loaded.
    per_node = max(distribute.fullest(runs), distribute.fullest(dealt))
    cores, cpus = allocation.target.node.usable_cores, allocation.target.node.usable_cpus
    share = RankShare((cores and cores // per_node) or None, (cpus and cpus // per_node) or None)
    nodes = distribute.alike(dealt, share=share if allocation.exclusive else None)
    tasks = TaskRange(start, start + ranks, distribute.fullest(runs)) if "n" in options else None
    return Planned(launch, StepPlan(ranks, nodes), tasks)


def _host_file(launch: Launch, allocation: Allocation) -> hosts.HostSlots:
    for name in _PER_NODE_VARIABLES:
        variable = launch.command.variables.get(name)
        if variable and variable.value and variable.exported and variable.value.text != "0":
            per_node, nodes = whole_number(variable.value.text), allocation.nodes
            return hosts.HostSlots(nodes * per_node, ((nodes, per_node),)) if nodes and per_node else hosts.HostSlots()
    return hosts.slots(allocation)


def _beyond_the_file(launch: Launch, ranks: int, start: int, entries: int) -> Finding:
    count = launch.options["n"]
    after = f" after the first {start:,}" if start else ""
    message = f"ibrun takes {plural(ranks, 'task')}{after}, and the job has {entries:,}"
    fixes = [Fix(f"#SBATCH -n {start + ranks}, on enough nodes")]
    if entries > start:
        fixes.append(value_fix(count, entries - start))
    why = "ibrun stops at once: -n and -o pick from the job's tasks, and cannot add to them."
    return _finding(STEP_DOES_NOT_FIT, "error", message, count, why, *fixes)


def check_concurrent(steps: Sequence[Planned[TaskRange]], allocation: Allocation, site: Site) -> list[Finding]:
    launch, own = steps[-1].launch, steps[-1].usage
    others = [step.usage for step in steps[:-1] if step.usage]
    if own is None:
        return []
    offset = launch.options.get("o")
    if any(own.start < other.end and other.start < own.end for other in others):
        free = max(other.end for other in others)
        message = f"this step takes tasks from {own.start} on, which a step beside it already uses"
        why = "Both run on the same cores, while the job's other tasks stand idle."
        fix = Fix(f"-o {free}", set_value(offset, free) if offset else ())
        return [_finding(RANKS_SHARE_CORES, "warning", message, offset or launch.options["n"], why, fix)]
    pinned = any(word.shown.endswith("task_affinity") for word in launch.program[:1])
    if own.start % own.per_node and not pinned and len(others) == 1:
        message = "this step starts part of the way through a node, without task_affinity"
        why = "Its tasks are not pinned to their own cores, and may meet those of the step beside it."
        fix = Fix("put task_affinity before the program")
        return [_finding(RANKS_SHARE_CORES, "note", message, offset or launch.options["n"], why, fix)]
    return []


def _finding(rule: Rule, severity: Severity, message: str, option: Option, why: str, *fixes: Fix) -> Finding:
    return rule.finding(message, option.span, why=why, fixes=fixes, sources=sources.IBRUN, severity=severity)


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    if shape.partial:
        tasks = WrittenOption(("-n", str(shape.ranks), "-o", "0"), "the first of the job's tasks")
        return [WrittenOption((setup.name,)), tasks, *site_arguments(shape, setup)]
    return [WrittenOption((setup.name,), "takes its ranks from the job"), *site_arguments(shape, setup)]


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return _TABLE


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    return ["env", "IBRUN_TASKS_PER_NODE=1", setup.name]

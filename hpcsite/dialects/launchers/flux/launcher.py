"""`flux run` and `flux submit` as a `Launcher`. Each is a job of the Flux instance that the allocation is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.dialects.launchers.flux.binding import node_plan, shell_options
from hpcsite.dialects.launchers.launch_line import site_defaults
from hpcsite.dialects.launchers.planned import Planned
from hpcsite.dialects.options import OptionTable, spell_option, value_fix, whole_number_of
from hpcsite.dialects.schedulers.flux.commands import (
    at_site,
    cite,
    count_faults,
    form_faults,
    in_force,
    read_words,
    refused,
    table,
    unknown_counts,
)
from hpcsite.dialects.schedulers.flux.job import read_time, slots_in, spell_time
from hpcsite.model.finding import Finding, Fix, proven
from hpcsite.model.job import UNLIMITED, Job, Launch, Option, Options
from hpcsite.model.layout import MAX_RANKS_PER_NODE, Allocation
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.rules import INVALID_OPTION_VALUE, STEP_DOES_NOT_FIT, STEPS_WAIT_FOR_EACH_OTHER
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.step_plan import StepPlan
from hpcsite.model.units import ceil_div, plural
from hpcsite.placement import distribute

_PER_TASK = ("ntasks", "cores-per-task", "gpus-per-task")
_PER_RESOURCE = ("cores", "tasks-per-node", "tasks-per-core", "gpus-per-node")


class Jobspec(NamedTuple):
    """What a line asks for, as Flux's jobspec has it: slots of cores and GPUs."""

    nodes: int | None
    slots: int
    cores: int
    gpus: int
    exclusive: bool


def _read(command: Command, setup: LauncherSetup, site: Site) -> Launch:
    parsed = read_words(command.words[2:], "submit" if command.words[1].text == "submit" else "run")
    options = in_force([*site_defaults(setup), *parsed.options])
    findings = [*at_site(parsed.findings, parsed.options, site), *form_faults(options)]
    findings += [*count_faults(options, "ntasks"), *read_time(options.get("time-limit"))[1]]
    findings += _clashes(options, parsed.incomplete)
    asks_for_help = not {"help", "list-plugins"}.isdisjoint(options)
    if not (parsed.rest or parsed.incomplete or findings or asks_for_help) and all(word.text for word in command.words):
        line = Option("", None, command.span)
        fix = Fix("name the program after the options")
        findings.append(refused(line, "the line names no program to run", fix, rule=INVALID_OPTION_VALUE))
    return Launch(command, options, parsed.rest, parsed.incomplete, tuple(findings))


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[Jobspec]:
    launch = _read(command, setup, site)
    options = launch.options
    if launch.incomplete or unknown_counts(options) or any(each.severity == "error" for each in launch.findings):
        return Planned(launch, StepPlan(whole_number_of(options, "ntasks")))
    step = _jobspec(options)
    nodes = step.nodes or _nodes_taken(step, allocation)
    ranks = _ranks(options, step, nodes, allocation)
    if fault := next(_outside_instance(launch, job, allocation), None):
        return Planned(launch, StepPlan(ranks, findings=(fault,)))
    if fault := next(_misfits(launch, step, allocation), None):
        is_packed = allocation.nodes and not job.nodes and not allocation.exclusive
        if is_packed and (step.nodes or 0) > (allocation.nodes or 0):
            why = "The job gives no -N, so Flux packs its slots onto few nodes where it can, and then refuses the step."
            fault = fault._replace(severity="warning", why=why, fixes=(Fix("give the job -N too"),))
        return Planned(launch, StepPlan(ranks, findings=(fault,)))
    if not nodes or not ranks or ceil_div(ranks, nodes) > MAX_RANKS_PER_NODE or "taskmap" in options:
        return Planned(launch, StepPlan(ranks), step)
    slots = ceil_div(step.slots, nodes)
    shell = shell_options(options)
    parts = []
    for count, tasks, group in distribute.on_groups(distribute.block(ranks, nodes), allocation):
        used = group if step.exclusive else group._replace(cores=slots * step.cores, gpus=slots * step.gpus)
        if used.cores != group.cores or not (step.exclusive or tasks >= slots):
            used = used._replace(cpus=None)  # which cores it gets is the scheduler's choice
        parts.append(node_plan(count, tasks, used, shell))
    planned = StepPlan(
        ranks,
        tuple(parts),
        cpus_bound=parts[0].share is None or parts[0].share.cpus is not None,
        cpu_option="setopt" if parts[0].share is None else None,
        oversubscribes="tasks-per-core" in options,
    )
    return Planned(launch, planned, step)


def check_concurrent(steps: Sequence[Planned[Jobspec]], allocation: Allocation, site: Site) -> list[Finding]:
    """Find a `flux run` that has to wait. `flux submit` is meant to queue work."""
    launch = steps[-1].launch
    running = [step.usage for step in steps if step.usage]
    if len(running) != len(steps) or launch.command.words[1].text != "run" or not allocation.nodes:
        return []
    if not _exceed_allocation(running, allocation) or _exceed_allocation(running[:-1], allocation):
        return []
    message = f"this step does not fit beside the {plural(len(running) - 1, 'step')} still running"
    why = "Flux queues it until they end. A step with -N and no -n takes its nodes whole."
    fix = Fix("give each step its share with -n, -c and -g, or ask for more nodes")
    return [STEPS_WAIT_FOR_EACH_OTHER.finding(message, launch.command.span, why=why, fixes=(fix,), sources=cite())]


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    nodes = min(shape.nodes, shape.ranks)
    arguments = [
        WrittenOption(("flux", "run")),
        WrittenOption(("-N", str(nodes))),
        WrittenOption(("-n", str(shape.ranks)), "ranks in all"),
    ]
    whole = _fills_nodes(shape)
    if shape.cores_per_rank and not whole:
        arguments.append(WrittenOption(("-c", str(shape.cores_per_rank)), "cores for each rank"))
    if whole or shape.ranks_per_gpu > 1:
        arguments.append(WrittenOption(("--exclusive",), "the ranks share all of each node"))
    if shape.gpus_per_rank and shape.ranks_per_gpu == 1:
        arguments.append(WrittenOption(("-g", str(shape.gpus_per_rank)), "GPUs for each rank"))
    conventional = site_arguments(shape, setup)
    if shape.cores_per_rank and not any("affinity" in word for each in conventional for word in each.words):
        arguments.append(WrittenOption(("-o", "cpu-affinity=per-task"), "hold each rank to its cores"))
    if shape.gpus_per_rank and shape.binding != "none":
        own = "per-task" if shape.ranks_per_gpu == 1 else "map:" + ";".join(_shared_gpus(shape))
        arguments.append(WrittenOption(("-o", f"gpu-affinity={own}"), "each rank sees only its own GPUs"))
    if "mpibind" in setup.defaults.get("setopt", "") and any("affinity" in each.words[-1] for each in arguments):
        arguments.append(WrittenOption(("-o", "mpibind=off"), "or the site's plugin would bind the ranks its own way"))
    return arguments + conventional


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return table("run")


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    # flux exec goes round the scheduler, so it takes no resources from the steps.
    return ["flux", "exec", "-r", "all"]


def _fills_nodes(shape: Shape) -> bool:
    """Return whether the step takes whole nodes, and so need not count cores, of which a site may keep some."""
    node = shape.target.node
    if shape.partial or shape.cpus_per_rank or shape.target.exclusive is False:
        return False
    even = shape.ranks == shape.nodes * shape.ranks_per_node and shape.gpus_per_node == node.gpus_per_node
    all_gpus = shape.ranks_per_node * shape.gpus_per_rank == shape.gpus_per_node * shape.ranks_per_gpu
    return even and all_gpus and shape.ranks_per_node * (shape.cores_per_rank or 0) == node.usable_cores


def _shared_gpus(shape: Shape) -> list[str]:
    return [str(rank // shape.ranks_per_gpu) for rank in range(shape.ranks_per_node)]


def _clashes(options: Options, incomplete: bool) -> Iterator[Finding]:
    per_task = [options[name] for name in _PER_TASK if name in options]
    per_resource = [options[name] for name in _PER_RESOURCE if name in options]
    if per_task and per_resource:
        message = f"{spell_option(per_resource[0])} cannot be combined with {spell_option(per_task[0])}"
        fix = Fix("use -n, -c and -g, or else --cores, --tasks-per-node and --gpus-per-node")
        yield refused(per_resource[0], message, fix)
    elif "tasks-per-node" in options and "tasks-per-core" in options:
        message = "--tasks-per-node cannot be combined with --tasks-per-core"
        yield refused(options["tasks-per-core"], message, Fix("keep one of them"))
    elif "nodes" not in options and not incomplete:
        need_nodes = [options[name] for name in ("gpus-per-node", "exclusive") if name in options]
        if "cores" not in options:
            need_nodes += per_resource
        if need_nodes:
            yield refused(need_nodes[0], f"{spell_option(need_nodes[0])} needs a number of nodes", Fix("add -N NODES"))
    elif (
        (cores := whole_number_of(options, "cores")) and (nodes := whole_number_of(options, "nodes")) and cores % nodes
    ):
        even = ceil_div(cores, nodes) * nodes
        fix = value_fix(options["cores"], even)
        yield refused(options["cores"], f"{cores} cores do not divide evenly among {nodes} nodes", fix)


def _jobspec(options: Options) -> Jobspec:
    nodes, exclusive = whole_number_of(options, "nodes"), "exclusive" in options
    if any(name in options for name in _PER_RESOURCE):
        cores, gpus = whole_number_of(options, "cores"), whole_number_of(options, "gpus-per-node") or 0
        if not nodes:
            return Jobspec(None, cores or 1, 1, 0, False)
        return Jobspec(nodes, nodes, (cores or nodes) // nodes, gpus, exclusive or not cores)
    tasks = whole_number_of(options, "ntasks")
    cores, gpus = whole_number_of(options, "cores-per-task") or 1, whole_number_of(options, "gpus-per-task") or 0
    return Jobspec(nodes, tasks or nodes or 1, cores, gpus, exclusive or bool(nodes and not tasks))


def _nodes_taken(step: Jobspec, allocation: Allocation) -> int | None:
    """Return the nodes of a step with no -N, where the scheduler has no choice between packing and spreading."""
    per_node = slots_in(allocation.cores_per_node, allocation.gpus_per_node, step.cores, step.gpus)
    if step.slots == 1 or allocation.nodes == 1:
        return 1
    if per_node == 1:
        return step.slots
    return allocation.nodes if per_node and allocation.nodes and step.slots == per_node * allocation.nodes else None


def _ranks(options: Options, step: Jobspec, nodes: int | None, allocation: Allocation) -> int | None:
    if each := whole_number_of(options, "tasks-per-node"):
        return nodes and nodes * each
    if each := whole_number_of(options, "tasks-per-core"):
        cores = allocation.cores_per_node if step.exclusive else step.cores
        return cores and step.slots * cores * each
    return step.slots


def _outside_instance(launch: Launch, job: Job, allocation: Allocation) -> Iterator[Finding]:
    """Yield what a step asks for that the job's own Flux instance does not have: a queue, or more time."""
    options = launch.options
    if not job.options or job.incomplete:  # the line may be typed on a login node, as a job of its own
        return
    if "queue" in options and options["queue"].span and {"conf", "broker-opts"}.isdisjoint(job.options):
        message = f"{spell_option(options['queue'])} names a queue, and inside a job there are none"
        yield refused(options["queue"], message, Fix("give the queue to the job alone"), rule=INVALID_OPTION_VALUE)
    seconds = read_time(options.get("time-limit"))[0]
    defaults = (level.default_time for level in reversed(allocation.target.levels) if level.default_time)
    limit = job.seconds if "seconds" in job.given else next(defaults, None)
    if seconds and limit and UNLIMITED > seconds >= limit:
        message = f"{spell_option(options['time-limit'])} is more than is left of the job's {spell_time(limit)}"
        fix = Fix("remove it, and the step may use all the time that is left")
        yield refused(options["time-limit"], message, fix, rule=INVALID_OPTION_VALUE)


def _misfits(launch: Launch, step: Jobspec, allocation: Allocation) -> Iterator[Finding]:
    options, node = launch.options, allocation.target.node
    why = "Flux refuses the step as unsatisfiable."
    if step.nodes and allocation.nodes and step.nodes > allocation.nodes:
        option = options["nodes"]
        fix = value_fix(option, allocation.nodes)
        message = f"the step asks for {step.nodes} nodes, and the job has {allocation.nodes}"
        yield STEP_DOES_NOT_FIT.finding(message, option.span, why=why, fixes=(fix,), sources=cite())
    if allocation.cores and step.slots * step.cores > allocation.cores:
        message = f"the step needs {plural(step.slots * step.cores, 'core')}, and the job has {allocation.cores}"
        fix = Fix("start fewer ranks, or give the job more slots")
        yield STEP_DOES_NOT_FIT.finding(message, launch.command.span, why=why, fixes=(fix,), sources=cite())
    nodes = step.nodes or allocation.nodes
    slots = ceil_div(step.slots, nodes) if nodes else 1
    for noun, each, most, names in (
        ("core", step.cores, allocation.cores_per_node, ("cores-per-task", "cores", "ntasks")),
        ("GPU", step.gpus, allocation.gpus_per_node, ("gpus-per-task", "gpus-per-node")),
    ):
        if most is not None and slots * each > most:
            option = next(options[name] for name in names if name in options)
            fixes = [Fix("start fewer ranks, or ask for more nodes")]
            if option.name == names[0] and most >= slots:
                fixes.insert(0, value_fix(option, most // slots))
            needs = f"{slots} tasks a node x {plural(each, noun)} = {slots * each}"
            needs = needs if slots > 1 else f"the step needs {plural(each, noun)} on one node"
            sources = node.evidence.of("cores" if noun == "core" else "gpus") if allocation.exclusive else cite()
            message = f"{needs}, and the job has {most} there"
            yield STEP_DOES_NOT_FIT.finding(
                message, option.span, why=why, fixes=fixes, sources=sources, severity=proven(sources)
            )


def _exceed_allocation(steps: Sequence[Jobspec], allocation: Allocation) -> bool:
    left = (allocation.nodes or 0) - sum(step.nodes or 0 for step in steps if step.exclusive)
    sharing = [step for step in steps if not step.exclusive]
    needs = (
        (sum(step.slots * step.cores for step in sharing), allocation.cores_per_node),
        (sum(step.slots * step.gpus for step in sharing), allocation.gpus_per_node),
    )
    return left < bool(sharing) or any(most is not None and need > left * most for need, most in needs)

"""srun as a `Launcher`: plan a line for each release that the site may run, and report what they agree on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hpcsite.dialects.launchers.launch_line import site_defaults
from hpcsite.dialects.launchers.planned import Planned, not_placed
from hpcsite.dialects.launchers.srun import cpu_binding, gpu_binding
from hpcsite.dialects.launchers.srun.fit import RunningStep, StepFit, StepOnNode
from hpcsite.dialects.launchers.srun.step import SrunStep, read_words
from hpcsite.dialects.options import OptionTable, last_by_name, whole_number_of
from hpcsite.dialects.schedulers.slurm import tables
from hpcsite.dialects.schedulers.slurm.allocation import SlurmAllocation
from hpcsite.dialects.schedulers.slurm.clashes import drop_overridden_hint, reconcile
from hpcsite.dialects.schedulers.slurm.environment import step_options
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, MEMORY_OPTIONS, ParsedOptions, RefusalError
from hpcsite.dialects.schedulers.slurm.scheduler import SlurmReading
from hpcsite.dialects.schedulers.slurm.versions import (
    Release,
    candidates,
    choose_release,
    format_releases,
    has_error,
    judge_each,
)
from hpcsite.model.finding import Finding
from hpcsite.model.job import Job, Launch, Option
from hpcsite.model.layout import MAX_RANKS_PER_NODE, Allocation
from hpcsite.model.rules import (
    CPUS_PER_TASK_NOT_INHERITED,
    STEP_DOES_NOT_FIT,
    TASKS_PER_NODE_IGNORED,
    VERSION_DEPENDENT,
)
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.step_plan import Listed, NodePlan, StepPlan
from hpcsite.model.units import listing, plural
from hpcsite.placement import place

if TYPE_CHECKING:
    from hpcsite.model.plan import Shape, WrittenOption


_SIZES = ("cpus-per-task", "cpus-per-gpu", *GPU_OPTIONS, *MEMORY_OPTIONS)
_ELSEWHERE = {
    "het-group": "it runs in part of a heterogeneous job",
    "jobid": "it runs in another job",
    "nodefile": "its nodes are listed in a file",
}


def _read(command: Command, setup: LauncherSetup, site: Site) -> Launch:
    line = read_words(command.words[1:], setup, site)

    def faults(_: None, release: Release) -> tuple[Finding, ...]:
        parsed = ParsedOptions("srun", release, line.options, span=command.words[0].span)
        drop_overridden_hint(parsed)
        return parsed.faults

    findings = line.findings
    if line.options:
        findings += choose_release(judge_each(dict.fromkeys(candidates(site)), faults), tuple, site)[1]
    return Launch(command, last_by_name(line.options), line.rest, line.incomplete, findings)


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[RunningStep]:
    launch = _read(command, setup, site)
    options = launch.options
    if options.keys() & {"help", "usage", "version"} or options.get("mpi", Option("", "")).value == "list":
        return Planned(launch, StepPlan())
    components = any(word.text == ":" for word in launch.program)
    if components and job.component is None and allocation.nodes:
        return _plan_parts(launch, job, allocation, setup, site)
    if components:
        return Planned(launch, not_placed(launch, None, "this step is not checked, since it is heterogeneous"))
    ranks = whole_number_of(options, "ntasks")
    if reason := next((reason for name, reason in _ELSEWHERE.items() if name in options), None):
        return Planned(launch, not_placed(launch, ranks, f"this step is not checked, since {reason}"))
    if not isinstance(job.reading, SlurmReading):
        return Planned(launch, StepPlan(ranks))
    by_release, _ = job.reading.by_release(job, allocation.target, site)
    plans = judge_each(by_release, lambda each, release: _plan(launch, each, release, job.incomplete, setup, site))
    release, findings = choose_release(plans, lambda each: each.plan.findings, site)
    if not findings and not site.scheduler.behaves_like:
        findings = _ranks_differ_by_release(plans)
    chosen = plans[release]
    distinct = {id(each): each.plan for each in plans.values() if each is not chosen}
    others = [] if site.scheduler.behaves_like else list(distinct.values())
    return Planned(launch, _agreed_cpus(chosen.plan, others, allocation)._replace(findings=findings), chosen.usage)


def _plan_parts(
    launch: Launch, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site
) -> Planned[RunningStep]:
    """Plan a heterogeneous step in an ordinary job, where each part takes the next nodes for itself."""
    from hpcsite.dialects.launchers.srun.parts import split_parts

    divided = split_parts(launch.command, setup, site)
    in_order = all(group is None or group.text == str(index) for index, (_, group) in enumerate(divided))
    planned = [plan(line, job, allocation, setup, site) for line, _ in divided]
    launch = launch._replace(findings=tuple(finding for each in planned for finding in each.launch.findings))
    counts = [whole_number_of(each.launch.options, "nodes") for each in planned]
    needed = sum(each.plan.nodes_used if count else 1 for count, each in zip(counts, planned, strict=True))
    if job.nodes == allocation.nodes and needed > (job.nodes or needed) and not allocation.unchecked:
        fault = STEP_DOES_NOT_FIT.finding(
            f"the step's parts need {needed} nodes, as they cannot share one, but the job has {job.nodes}",
            launch.command.words[0].span,
            why='srun stops with "Allocation failure".',
            sources=tables.manual("srun"),
        )
        return Planned(launch, StepPlan(findings=(fault,)))
    if not all(counts) or not in_order or needed > (allocation.nodes or 0):
        reason = "where the parts of this step land is known only if each gives --nodes, and the job has them all"
        return Planned(launch, not_placed(launch, None, reason))
    plans = [each.plan for each in planned]
    joined = StepPlan(
        ranks=sum(each.ranks or 0 for each in plans) if all(each.ranks for each in plans) else None,
        nodes=tuple(part for each in plans for part in each.nodes) if all(each.nodes for each in plans) else (),
        cpus_bound=all(each.cpus_bound for each in plans),
        isolates_gpus=all(each.isolates_gpus for each in plans),
        oversubscribes=any(each.oversubscribes for each in plans),
        findings=tuple(finding for each in plans for finding in each.findings),
        unchecked=tuple(entry for each in plans for entry in each.unchecked),
    )
    return Planned(launch._replace(programs=tuple(each.launch.program for each in planned)), joined)


def _plan(
    launch: Launch, allocated: SlurmAllocation, release: Release, job_incomplete: bool, setup: LauncherSetup, site: Site
) -> Planned[RunningStep]:
    inherited = site_defaults(setup) + step_options(allocated, release, launch.command.variables)
    parsed = ParsedOptions("srun", release, launch.options.values(), inherited, launch.command.words[0].span)
    parameters = site.scheduler.settings.get("SelectTypeParameters", "Memory").lower()
    # Faults of a job that is refused, or of a line that is not all known, would be guesses or mere consequences.
    judged = not (allocated.refused or launch.incomplete or job_incomplete)
    step = None
    try:
        reconcile(parsed)
        step = SrunStep(parsed, allocated, "cr_pack_nodes" in parameters)
        step.count()
        if launch.incomplete or job_incomplete:
            ranks = whole_number_of(launch.options, "ntasks")
            return Planned(launch, not_placed(launch, ranks, "some options of this step are not known"))
        if not step.tasks:
            return Planned(launch, not_placed(launch, None, "the number of ranks is not known"))
        if allocated.refused:
            return Planned(launch, StepPlan(step.tasks))
        uses = StepFit(step, "memory" in parameters).on_nodes()
    except RefusalError as refusal:
        ranks = (step.tasks if step else parsed.get("ntasks")) or None
        return Planned(launch, StepPlan(ranks, findings=(refusal.finding,) if judged else ()))
    findings = _cpus_not_inherited(step, site) + cpu_binding.unusable_cpus(step)
    if uses is None or uses[0].tasks > MAX_RANKS_PER_NODE or parsed.unknown("nodes", "nodelist", "distribution"):
        reason = "where the ranks land depends on what is free, or on values that are not known"
        return Planned(launch, not_placed(launch, step.tasks, reason)._replace(findings=findings))
    unknown = [name for name in _SIZES if parsed.unknown(name)]
    reason = f"the value of {listing(f'--{name}' for name in unknown)} is not known, so the step may not fit"
    planned = StepPlan(
        step.tasks,
        tuple(_node_plan(use, step, launch, setup, site) for use in uses),
        cpus_bound=cpu_binding.is_bound(step),
        cpus_per_rank=step.cpus_per_task,
        threads_per_core=step.threads,
        isolates_gpus=gpu_binding.isolates_gpus(step),
        cpu_option="cpu-bind" if "cpu-bind" in parsed else None,
        checks_cpu_list=True,
        oversubscribes=step.overcommits,
        findings=findings + _tasks_per_node_ignored(step, uses[0]),
        unchecked=not_placed(launch, step.tasks, reason).unchecked if unknown else (),
    )
    return Planned(launch, planned, (step, uses))


def _node_plan(use: StepOnNode, step: SrunStep, launch: Launch, setup: LauncherSetup, site: Site) -> NodePlan:
    gpus = gpu_binding.usable_gpus(use, step, site)
    alone = not (launch.command.background or launch.command.alongside)
    return NodePlan(
        use.nodes,
        use.tasks,
        cpus=cpu_binding.cpu_binding(use, step, setup, alone=alone),
        gpus=gpu_binding.gpu_binding(use, step, gpus),
        share=cpu_binding.rank_share(use, step),
        step_gpus=gpus,
    )


def _agreed_cpus(plan: StepPlan, others: Sequence[StepPlan], allocation: Allocation) -> StepPlan:
    """Leave the CPUs unknown where the releases that the site may run bind differently."""

    def cpu_ids(each: StepPlan) -> list[tuple[int, ...] | None]:
        return [rank.cpu_ids for run in place(each, allocation).layout or () for rank in run.ranks]

    bindings = [part.cpus for part in plan.nodes]
    rivals = [other for other in others if other.nodes and [part.cpus for part in other.nodes] != bindings]
    if all(cpu_ids(other) == cpu_ids(plan) for other in rivals):
        return plan
    unknown = (part if isinstance(part.cpus, Listed) else part._replace(cpus="unknown") for part in plan.nodes)
    return plan._replace(nodes=tuple(unknown))


def _cpus_not_inherited(step: SrunStep, site: Site) -> tuple[Finding, ...]:
    parsed, job = step.parsed, step.allocated.request
    in_job = job.parsed.get("cpus-per-task") or 1
    has_own_cpus = "cpus-per-task" in parsed or parsed.get("cpu-bind") in ("explicit", "none")
    if in_job == 1 or has_own_cpus or parsed.release.inherits_cpus:
        return ()
    where = f"Slurm {parsed.release.version}" if site.scheduler.version else site.title
    message = f"the job books {in_job} CPUs for each task, but on {where} srun gives each 1"
    why = "In 22.05 and 23.02 srun does not inherit --cpus-per-task, so a rank's threads may all share one core."
    counted = (
        "ntasks" in job.parsed or job.gpus_per_task or not job.tasks_per_node or parsed.release.sbatch_counts_tasks
    )
    fix = parsed.change("cpus-per-task", in_job, safe=bool(counted) and step.tasks == job.tasks)
    finding = parsed.fault(CPUS_PER_TASK_NOT_INHERITED, message, "", why, [fix])
    return (finding._replace(severity="warning" if cpu_binding.is_bound(step) or step.exact else "note"),)


def _tasks_per_node_ignored(step: SrunStep, use: StepOnNode) -> tuple[Finding, ...]:
    """Warn where the job's task count outranks the line's own --ntasks-per-node."""
    parsed, wanted = step.parsed, step.parsed.get("ntasks-per-node")
    if "ntasks-per-node" not in parsed.own or "ntasks" in parsed.own or not wanted or use.tasks <= wanted:
        return ()
    message = f"srun ignores {parsed.shown('ntasks-per-node')} and starts {use.tasks} ranks on a node"
    why = f"It inherits the job's {step.tasks} tasks, and only says that it \"can't honor --ntasks-per-node\"."
    fix = parsed.change("ntasks", wanted * step.max_nodes)
    return (parsed.warning(TASKS_PER_NODE_IGNORED, message, "ntasks-per-node", why, [fix]),)


def _ranks_differ_by_release(plans: dict[Release, Planned[RunningStep]]) -> tuple[Finding, ...]:
    """Warn where releases start different numbers of ranks."""
    by_count: dict[int, list[str]] = {}
    for release, each in plans.items():
        if each.plan.ranks and not has_error(each.plan.findings):
            by_count.setdefault(each.plan.ranks, []).append(release.version)
    running = next(iter(plans.values())).usage
    if len(by_count) < 2 or not running:
        return ()
    parsed = running[0].parsed
    counts = "; ".join(f"{plural(count, 'rank')} on Slurm {format_releases(each)}" for count, each in by_count.items())
    why = "The line has no --ntasks, and releases differ in what they make of the job's other counts."
    fixes = [parsed.change("ntasks", count) for count in by_count]
    return (parsed.warning(VERSION_DEPENDENT, f"this starts {counts}", "", why, fixes),)


def check_concurrent(steps: Sequence[Planned[RunningStep]], allocation: Allocation, site: Site) -> list[Finding]:
    from hpcsite.dialects.launchers.srun.concurrent_steps import find_waiting_step

    return find_waiting_step([step.usage for step in steps if step.usage]) if steps[-1].usage else []


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return tables.table_for("srun", (), site)


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    from hpcsite.dialects.launchers.srun import writing

    return writing.write(shape, setup, site)


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    return [setup.name, "--overlap", f"--nodes={nodes}", f"--ntasks={nodes}", "--ntasks-per-node=1"]

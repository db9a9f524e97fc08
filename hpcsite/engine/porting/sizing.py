"""Size the job on the target site, so that each of its launch lines fits."""

from collections.abc import Mapping
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Attempt, refused_attempt, resolve_launch
from hpcsite.engine.planning.counts import ContradictionError
from hpcsite.engine.planning.fit_step import task_line
from hpcsite.engine.planning.launching import LaunchLine
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.search import best_attempt
from hpcsite.engine.planning.shapes import TooSmallError, cpus_per_core
from hpcsite.engine.porting.carrying import size_of
from hpcsite.engine.porting.needs import StepNeed, StepNeeds, needs_of_job, size_key, steps_cover_job
from hpcsite.engine.porting.reshaping import resized
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import NodeType, Site
from hpcsite.model.units import ceil_div

_MAX_TRIED = 6


class Sizing(NamedTuple):
    job: Attempt
    lines: Mapping[StepNeed, LaunchLine] = {}
    fewer_cores: bool = False
    """The target's nodes cannot give each rank the cores that it had."""


def sized(needs: StepNeeds, source: Resolved, given: Request, target: Site) -> Sizing:
    """Size the job and its launch lines. `given` holds the time, and what the user chose for the target."""
    result = _sized(needs, source, given, target)
    if result.job.works or not any(need.cores_per_rank for need in needs.values()):
        return result
    relaxed = _sized({at: need._replace(cores_per_rank=None) for at, need in needs.items()}, source, given, target)
    if not relaxed.job.works:
        return result
    lines = {need: relaxed.lines[need._replace(cores_per_rank=None)] for need in needs.values()}
    return Sizing(relaxed.job, lines, fewer_cores=True)


def _sized(needs: StepNeeds, source: Resolved, given: Request, target: Site) -> Sizing:
    """Size the job for one step and those beside it, trying first the likeliest to hold the rest."""
    totals = {
        need._replace(
            ranks=sum(needs[at].ranks or 0 for at in (step.position, *step.launch.command.alongside) if at in needs)
        )
        for step in source.steps
        if (need := needs.get(step.position))
    }
    largest = sorted(totals, key=lambda need: (size_key(need), str(need)), reverse=True)[:_MAX_TRIED]
    by_steps = largest if steps_cover_job(needs, source) else []
    of_job = needs_of_job(source)
    if given.nodes or given.gpus:
        # Only the largest is resized: to fall back on another would drop what the user asked for.
        total = (by_steps or of_job)[0]
        done = given.nodes in (None, total.nodes) and given.gpus in (None, total.total_gpus)
        total = total if done else resized(total, given)
        result = _plan_holding(total, needs, given, target)
        return _as_before(result, total, needs, source, given, target) if result.job.works else result
    results: list[Sizing] = []
    for total in (*by_steps, *of_job):
        # The directives stand in where one step's job cannot hold another, but are no way round a queue's limits.
        if by_steps and total not in by_steps and results[0].job.draft:
            break
        results.append(_plan_holding(total, needs, given, target))
        if results[-1].job.works and (grown := _for_steps_side_by_side(results[-1], total, needs, source)) != total:
            total, results[-1] = grown, _plan_holding(grown, needs, given, target)
        if results[-1].job.works:
            return _as_before(results[-1], total, needs, source, given, target)
    return results[0]


def _for_steps_side_by_side(result: Sizing, total: StepNeed, needs: StepNeeds, source: Resolved) -> StepNeed:
    """Return the need, grown to hold steps that run together.

    A step on several nodes leaves gaps that its neighbours cannot use, so it counts for all of those nodes.
    """
    assert result.job.draft is not None
    job, nodes = result.job.draft.shape, 0
    for step in source.steps:
        positions = (step.position, *step.launch.command.alongside)
        shapes = [result.lines[needs[at]].shape for at in positions if at in needs]
        small = sum(shape.ranks for shape in shapes if shape.nodes == 1)
        wide = sum(shape.nodes for shape in shapes if shape.nodes > 1)
        nodes = max(nodes, wide + ceil_div(small, job.ranks_per_node) if wide else 0)
    return total._replace(ranks=nodes * job.ranks_per_node, nodes=None, gpus=None) if nodes > job.nodes else total


def _as_before(
    result: Sizing, total: StepNeed, needs: StepNeeds, source: Resolved, given: Request, target: Site
) -> Sizing:
    """Return the sizing with the memory and CPUs that the job asked for, if nodes are shared and the target allows."""
    draft = result.job.draft
    if draft is None or draft.shape.target.exclusive:
        return result
    shape = draft.shape
    if not given.memory and (memory := _memory_per_node(source, shape, given)):
        with_memory = _plan_holding(total, needs, given._replace(memory=memory), target)
        if with_memory.job.works:
            result, given = with_memory, given._replace(memory=memory)
    if cores := _cores_beside_gpus(source, shape):
        cpus = max(cores, total.cores_per_rank or 1) * cpus_per_core(
            shape.target.node, dialects.preferred_launcher(target)
        )
        with_cpus = _plan_holding(total, needs, given._replace(cpus_per_rank=cpus), target)
        if with_cpus.job.works and _is_as_good(with_cpus.job, result.job):
            result = with_cpus
    return result


def _memory_per_node(source: Resolved, shape: Shape, given: Request) -> int | None:
    """Return the memory that leaves each rank, or each GPU of a starter, with what it had."""
    had = source.allocation
    if "memory_per_node" not in source.job.given or not had.memory_per_node:
        in_all = size_of(source).memory
        return in_all and ceil_div(in_all * shape.ranks_per_node, shape.ranks)
    if had.nodes == shape.nodes and not given.gpus:
        return had.memory_per_node
    # A starter's processes are ranks to the old step, while the new job has one task for all of them.
    if had.gpus_per_node and shape.gpus_per_node and any(step.program.starter for step in source.steps):
        return had.memory_per_node * shape.gpus_per_node // had.gpus_per_node
    ranks = max((len(step.placement.fullest) for step in source.steps), default=0) or shape.ranks_per_node
    return had.memory_per_node * shape.ranks_per_node // ranks


def _cores_beside_gpus(source: Resolved, shape: Shape) -> int | None:
    """Return the cores for each rank that keep those of each GPU; None unless the job chose them, on shared nodes."""
    size, had = size_of(source), source.allocation
    gpus = had.gpus or (size.nodes or had.nodes or 1) * (size.gpus_per_node or had.gpus_per_node or 0)
    cores = (size.slots or 1) * (size.cpus_per_slot or 0)
    if had.exclusive or not shape.gpus_per_node or not 0 < gpus < cores:
        return None
    return ceil_div(cores * shape.gpus_per_node, gpus * shape.ranks_per_node)


def _is_as_good(new: Attempt, old: Attempt) -> bool:
    """Return whether a job has the same nodes and GPUs as another, and no finding of its own."""
    assert new.resolved is not None and old.resolved is not None
    now, before = new.resolved.allocation, old.resolved.allocation
    is_alike = (new.node.name, now.nodes, now.gpus_per_node) == (old.node.name, before.nodes, before.gpus_per_node)
    faults = {each.rule for each in new.findings if each.severity != "note"}
    return is_alike and faults <= {each.rule for each in old.findings}


def _plan_holding(total: StepNeed, needs: StepNeeds, given: Request, target: Site) -> Sizing:
    """Plan a job for `total`, and fit a launch line for each need into it."""
    job = best_attempt(total.as_request(given), target)
    if total.cores_per_rank and (job.node.name or not target.node_types):
        job = best_attempt(total.as_request(given, _cpus_per_rank(total, job.node, target)), target)
    if job.draft is None or job.resolved is None or job.failed:
        return Sizing(job)
    lines = {}
    for need in dict.fromkeys(needs.values()):
        task = _within_slots(need, job.draft.shape).as_request(Request(), _cpus_per_rank(need, job.node, target))
        try:
            lines[need] = job.draft.line if need == total else task_line(task, job.resolved, target)
        except (ContradictionError, TooSmallError) as error:
            return Sizing(refused_attempt(job.request, job.node, error)._replace(changes=()))
        steps = resolve_launch(job.resolved.job, target, job.draft._replace(line=lines[need])).steps
        if misfits := [each for step in steps for each in step.placement.findings if each.severity == "error"]:
            return Sizing(Attempt(job.request, job.node, tuple(misfits)))
    return Sizing(job, lines)


def _within_slots(need: StepNeed, job: Shape) -> StepNeed:
    """Spread a step without GPUs as the job's ranks are: some launchers start no more than that on a node."""
    is_open = not (need.on_gpus or need.nodes or need.ranks_per_node or need.cores_per_rank)
    if is_open and job.ranks_per_node < (need.ranks or 0) <= job.ranks:
        return need._replace(ranks_per_node=job.ranks_per_node)
    return need


def _cpus_per_rank(need: StepNeed, node: NodeType, site: Site) -> int | None:
    """Return the CPUs to ask for; None where a rank's GPUs bring enough cores, so that it keeps all of that share."""
    if not need.cores_per_rank:
        return None
    if need.on_gpus and node.usable_cores and node.gpus_per_node:
        share = node.usable_cores // node.gpus_per_node * (need.gpus_per_rank or 1) // (need.ranks_per_gpu or 1)
        if share >= need.cores_per_rank:
            return None
    return need.cores_per_rank * cpus_per_core(node, dialects.preferred_launcher(site))

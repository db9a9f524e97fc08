"""The public account of resolved jobs."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from hpcsite import dialects
from hpcsite.model.finding import Unchecked
from hpcsite.model.job import UNLIMITED, Option
from hpcsite.model.layout import Allocation, Cost, Resources
from hpcsite.model.report import Report, StepLayout
from hpcsite.model.resolved import Resolved, Step
from hpcsite.resolve.allocation import UNKNOWN_JOB
from hpcsite.resolve.cost import cost_of_one, has_unknown_array_size, tariff
from hpcsite.resolve.unjudged import unjudged_options
from hpcsite.rules.subjects import SUBJECTS

if TYPE_CHECKING:
    from hpcsite.model.report_extras import SubmittedJob


NO_ALLOCATION = Unchecked(None, "there are no directives and no allocation, so nothing was checked against one")


def report_of(jobs: Sequence[Resolved]) -> Report:
    """Return a report on all the jobs' steps, with the allocation and cost of the first that is known."""
    known = [job for job in jobs if job.job is not UNKNOWN_JOB]
    main = known[0] if known else None
    cost = _cost_with_scope(main, len(known)) if main else None
    if main and main.job.component is not None:
        return _report_of_components(jobs, [main, *takewhile(lambda each: each.job.component, known[1:])])
    steps = tuple(
        StepLayout(
            step.span.line if step.span else None,
            step.launcher,
            step.placement.ranks,
            step.layout,
            step.placement.groups,
        )
        for job in jobs
        for step in job.steps
    )
    return Report(jobs[0].site, main and _resources(main), steps, cost)


def total_cost(report: Report, submitted: Sequence[SubmittedJob]) -> Cost | None:
    """Return the cost of a script's own job, if it is one, and of all that it submits; None if any is unknown."""
    parts = [(each.cost, each.times) for each in submitted]
    if report.allocation:
        parts.append((report.cost, 1))
    known = [(cost, times) for cost, times in parts if cost and times]
    if len(known) < len(parts) or len({cost.unit for cost, _ in known}) != 1:
        return None
    amount = sum(cost.amount * times for cost, times in known)
    return Cost(round(amount, 4), known[0][0].unit, sources=known[0][0].sources, scope="in all")


def _report_of_components(jobs: Sequence[Resolved], components: Sequence[Resolved]) -> Report:
    """Return the report whose first job is heterogeneous. What its components do not agree on is None."""
    held = [_resources(each) for each in components]
    common = Resources(*(values[0] if len(set(values)) == 1 else None for values in zip(*held, strict=True)))
    counts = [each.nodes or 0 for each in held]
    gpus = [each.gpus for each in held if each.gpus is not None]
    costs = [each.cost for each in components if each.cost]
    total = None
    if len(costs) == len(components) and len({cost.unit for cost in costs}) == 1:
        amount, basis = round(sum(cost.amount for cost in costs), 4), " + ".join(cost.basis for cost in costs)
        total = costs[0]._replace(amount=amount, basis=basis)
    by_position: dict[int, list[Step]] = {}
    for step in (step for job in jobs for step in job.steps):
        by_position.setdefault(step.position, []).append(step)
    return Report(
        jobs[0].site,
        common._replace(nodes=sum(counts) if all(counts) else None, gpus=sum(gpus) if len(gpus) == len(held) else None),
        tuple(_joined_step(by_position[position]) for position in sorted(by_position)),
        total,
        components=tuple(zip(held, (each.cost for each in components), strict=True)),
    )


def _joined_step(parts: Sequence[Step]) -> StepLayout:
    """Return a launch whose parts run in several components."""
    ranks = [part.placement.ranks or 0 for part in parts]
    is_placed = all(part.layout for part in parts)
    return StepLayout(
        line=parts[0].span.line if parts[0].span else None,
        launcher=parts[0].launcher,
        ranks=sum(ranks) if all(ranks) else None,
        layout=tuple(run for part in parts for run in part.layout or ()) if is_placed else None,
        groups=tuple(group for part in parts for group in part.placement.groups),
    )


def _cost_with_scope(first: Resolved, jobs: int) -> Cost | None:
    """Return the first job's cost, with words for what it does not cover."""
    if first.cost is None:
        return None
    scope = [first.cost.scope]
    if jobs > 1:
        scope.append(f"for the first of {jobs} jobs")
    # For a request, which has no lines, this is among the assumptions.
    if first.lines and (extras := tariff(first).extras):
        scope.append(f"not counting {extras[0].lower()}{extras[1:]}")
    return first.cost._replace(scope=", ".join(filter(None, scope)))


def _resources(resolved: Resolved) -> Resources:
    job, allocation, scheduler = resolved.job, resolved.allocation, resolved.site.scheduler
    named = allocation.target.via or allocation.target.queue
    by_qos = scheduler.queues_are == "qos"
    queue = named.name if named else job.queue
    qos = allocation.target.qos.name if allocation.target.qos else job.qos
    info = dialects.scheduler_info(resolved.site)
    partition = job.options.get(info.queue_option or "")
    return Resources(
        nodes=allocation.nodes,
        node_type=allocation.target.node.name or None,
        queue=queue,
        partition=(partition and partition.value) if by_qos else queue if info.queue_noun == "partition" else None,
        qos=queue if by_qos else qos,
        gpus_per_node=allocation.gpus_per_node,
        seconds=None if resolved.seconds == UNLIMITED else resolved.seconds,
        array_size=job.array_size,
        cpus_per_node=_same_everywhere(resolved, lambda held: held.cpus_per_node),
        cores_per_node=_same_everywhere(resolved, lambda held: held.cores_per_node),
        memory_per_node=_same_everywhere(resolved, lambda held: held.memory_per_node),
        gpus=_same_everywhere(resolved, lambda held: held.gpus),
    )


def _same_everywhere(resolved: Resolved, figure: Callable[[Allocation], int | None]) -> int | None:
    """Return a figure of the allocation, unless it depends on which nodes the scheduler picks."""
    figures = {figure(each.allocation) for each in (resolved, *resolved.rivals)}
    return figures.pop() if len(figures) == 1 else None


def unchecked_in(resolved: Resolved) -> Iterator[Unchecked]:
    job, allocation, site = resolved.job, resolved.allocation, resolved.site
    if SUBJECTS["unfinished_port"](resolved):
        from hpcsite.rules.unfinished_port import open_todos

        yield from open_todos(resolved.lines)
    yield from (*resolved.header.unchecked, *job.unchecked, *allocation.unchecked)
    if job is UNKNOWN_JOB:
        yield NO_ALLOCATION
        return
    if has_unknown_array_size(job):
        yield _unknown_array(resolved)
    yield from unjudged_options(resolved)
    if "reservation" in job.given:
        reason = "whether the reservation exists and is open to you; it may lift the queue's limits"
        yield Unchecked(_line(job.given["reservation"]), reason)
    elif site.queues and allocation.target.queue is None and not resolved.already_running:
        yield Unchecked(
            _line(job.given.get("queue") or job.given.get("qos")), "the queue is unknown, and so are its limits"
        )
    for step in resolved.steps:
        yield from step.placement.unchecked
        explained = step.placement.unchecked or any(
            each.severity == "error"
            for each in (*step.placement.findings, *step.launch.findings, *job.findings, *allocation.findings)
        )
        if step.placement.layout is None and not explained:
            yield Unchecked(
                step.span and step.span.line, f"where {step.launcher} puts its ranks cannot be known from the script"
            )
    for command in resolved.script.commands:
        if (
            command.words[0].text is None
            and len(command.words) > 1
            and re.fullmatch(r"\$\{?\w+\}?", command.words[0].shown)
        ):
            yield Unchecked(
                command.span and command.span.line, f"{command.words[0].shown} is unknown, and may be a launcher"
            )


def _unknown_array(resolved: Resolved) -> Unchecked:
    reason = "the array's size is unknown"
    if each := cost_of_one(resolved):
        reason += f", and so is its cost: at most {round(each.amount, 4):,g} {each.unit} for each task"
    return Unchecked(_line(resolved.job.given["array_size"]), reason)


def _line(option: Option | None) -> int | None:
    return option.span.line if option and option.span else None

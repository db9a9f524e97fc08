"""The launch line for one task inside an allocation that is already held, as pilot tools need."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hpcsite import dialects
from hpcsite.engine.checking import Checker
from hpcsite.engine.context import SearchPath, SiteLike, Surroundings, context
from hpcsite.engine.plan_report import attempt_report
from hpcsite.engine.planning.affinity import with_other_binding
from hpcsite.engine.planning.attempt import Attempt, Draft, refused_attempt, resolve_launch
from hpcsite.engine.planning.counts import ContradictionError
from hpcsite.engine.planning.fit_step import task_line
from hpcsite.engine.planning.keywords import RequestFields
from hpcsite.engine.planning.request import Request, flag, read_request
from hpcsite.engine.planning.search import best_attempt
from hpcsite.engine.planning.shapes import TooSmallError
from hpcsite.model.days import Day
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Unchecked
from hpcsite.model.report import Report
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import STEP_DOES_NOT_FIT, rule_of
from hpcsite.model.script import Script
from hpcsite.model.site import Site
from hpcsite.resolve import resolve
from hpcsite.resolve.allocation import UNKNOWN_JOB
from hpcsite.rules import general

if TYPE_CHECKING:
    from typing_extensions import Unpack

TASK_FIELDS = (
    *("ranks", "nodes", "gpus", "ranks_per_node", "ranks_per_gpu", "gpus_per_rank", "gpus_per_node"),
    *("cpus_per_rank", "gpu_binding"),
)

AllocationLike = str | Mapping[str, object] | None


def launch(
    site: SiteLike,
    request: Mapping[str, object] | None = None,
    *,
    within: AllocationLike = None,
    on: Day = None,
    search_path: SearchPath = None,
    **fields: Unpack[RequestFields],
) -> Report:
    """Work out a task's launch line, `report.plan.launch`; where it does not fit, the findings say why.

    `within` is the allocation: the text of its job script, or the request for it. By default it is the one that this
    process runs in. The task uses GPUs only if its request mentions them.
    """
    surroundings = context(on, search_path)
    return launch_within(read_request(request, fields), within, surroundings.load(site), surroundings)


def launch_within(task: Request, within: AllocationLike, site: Site, surroundings: Surroundings) -> Report:
    if extra := [flag(name) for name in task.to_dict() if name not in TASK_FIELDS]:
        raise RequestError(f"{extra[0]} belongs to the allocation, not to a task in it")
    enclosing = _current_job(within, site, surroundings)
    node = enclosing.allocation.target.node
    try:
        line = task_line(task, enclosing, site)
    except (ContradictionError, TooSmallError) as error:
        return attempt_report(refused_attempt(task, node, error), site)
    chosen = _try_line(task, Draft(line, (), (), {}), enclosing)
    report = attempt_report(with_other_binding(chosen, site, lambda draft: _try_line(task, draft, enclosing)), site)
    if not dialects.launcher_info(dialects.preferred_launcher(site)).keeps_steps_apart:
        reason = f"{line.words[0]} starts every task on the first nodes and GPUs; tasks that run at once need their own"
        report = report._replace(unchecked=(*report.unchecked, Unchecked(None, reason)))
    return report._replace(assumptions=(), cost=None, quirks=(), measurements=())


def _try_line(task: Request, draft: Draft, enclosing: Resolved) -> Attempt:
    resolved = resolve_launch(enclosing.job, enclosing.site, draft)._replace(already_running=True)
    findings = [each for each in general.findings(resolved) if not rule_of(each).of_whole_job]
    started = resolved.steps[0].placement.ranks if resolved.steps else None
    if started not in (None, draft.shape.ranks):
        message = f"{draft.line.words[0]} takes its ranks from the job, and would start {started:,}"
        findings.append(STEP_DOES_NOT_FIT.finding(message))
    return Attempt(task, enclosing.allocation.target.node, tuple(findings), draft, resolved)


def _current_job(within: AllocationLike, site: Site, surroundings: Surroundings) -> Resolved:
    scheduler = dialects.batch_scheduler(site)
    if isinstance(within, str):
        enclosing = Checker(surroundings, site).check(within).jobs[0]
    elif within is not None:
        chosen = best_attempt(read_request(within), site)
        if chosen.resolved is None or chosen.failed:
            raise RequestError(f"there can be no such allocation: {chosen.obstacles[0].message}")
        enclosing = chosen.resolved
    elif scheduler and (options := scheduler.current_options(surroundings.environment)) is not None:
        enclosing = resolve(scheduler.read_job(options, site, interactive=True), site, lambda _: Script())
    else:
        raise RequestError("this shell is in no allocation; give the job's script with --within")
    if enclosing.job is UNKNOWN_JOB or not enclosing.allocation.nodes or enclosing.site is not site:
        raise RequestError(f"the size of the allocation on {site.title} cannot be known from what was given")
    return enclosing

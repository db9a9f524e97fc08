"""Rewrite a script for another site, part by part."""

from collections.abc import Mapping

from hpcsite import dialects
from hpcsite.engine.checking import Checker
from hpcsite.engine.context import SiteLike, Surroundings
from hpcsite.engine.explaining import report_with_fixes
from hpcsite.engine.pipeline import BYTE_ORDER_MARK
from hpcsite.engine.planning.account import with_account
from hpcsite.engine.planning.request import Request
from hpcsite.engine.porting import body, carrying, counts, header, languages, launches, leftovers, unplanned, variables
from hpcsite.engine.porting.marks import todo
from hpcsite.engine.porting.needs import StepNeeds, need_of
from hpcsite.engine.porting.reshaping import reshaped
from hpcsite.engine.porting.sizing import Sizing, sized
from hpcsite.engine.porting.text import Quoting
from hpcsite.engine.writing.lines import stack_lines
from hpcsite.model.edits import apply, split_lines
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.finding import Edit, Finding, Span
from hpcsite.model.job import UNLIMITED
from hpcsite.model.report import Report
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.site import Site
from hpcsite.model.written import Written

_SIZES = ("nodes", "gpus")
CHOICES = (*_SIZES, "time", "queue", "qos", "account", "node_type", "memory", "stack", "gpu_model", "gpu_memory")
"""The fields of a request that the user may choose for the target."""


def port_script(
    text: str, site: SiteLike | None, to: SiteLike, given: Request, surroundings: Surroundings, path: str | None
) -> Written:
    today = surroundings._replace(day=None)
    target = today.load_target(to)
    text = "\n".join(split_lines(text.removeprefix(BYTE_ORDER_MARK))).removesuffix("\n") + "\n"
    source = Checker(surroundings, None if site is None else surroundings.load_to_read(site)).check(text, path).jobs[0]
    if dialects.scheduler_info(target).manifests or dialects.scheduler_info(source.site).manifests:
        raise RequestError("port works between batch schedulers; `hpcsite script` writes a manifest from a request")
    if source.job.component is not None:
        raise RequestError("port does not take a heterogeneous job; port each component as a job of its own")
    if not source.header.lines:
        raise InputError(f"{path or 'the script'}:1: there are no directives, so there is no job to port")
    seconds = given.time or (None if source.seconds == UNLIMITED else source.seconds)
    request = with_account(given._replace(time=seconds), target, today)
    if target.id:
        target = dialects.with_own_launcher_first(target) if _needs_no_mpi(source) else target
        needs, sizing = _planned(source, request, target)
        verdict = report_with_fixes(sizing.job, target)
        if sizing.job.draft is None or not verdict.ok:
            findings = tuple(_with_choices(each, verdict) for each in verdict.findings)
            return Written("", verdict._replace(findings=findings))
        result = _rewritten(text, source, needs, sizing, target, resized=bool(given.gpus))
    else:
        with_launchers = unplanned.with_launchers(target, source)
        needs, sizing = unplanned.sized(source, request, with_launchers)
        result = _rewritten(text, source, needs, sizing, with_launchers, resized=False)
    return Written(result, today.with_settings_notices(Checker(today, target).check(result).report, given.account))


def _needs_no_mpi(source: Resolved) -> bool:
    """Return whether the script has launch lines, and each starts a starter, a set-up command or a lone task."""

    def is_lone_task(step: Step) -> bool:
        need = need_of(step, source)
        return need is not None and need.ranks == 1 and not dialects.launcher_info(step.setup).comes_with_mpi

    steps = [step for step in source.steps if step.setup]
    return bool(steps) and all(step.program.starter or step.program.light or is_lone_task(step) for step in steps)


def _planned(source: Resolved, given: Request, target: Site) -> tuple[StepNeeds, Sizing]:
    """Size the job to fill the target's nodes; if it does not fit so, try its programs' old shapes."""
    as_they_were = {step.position: need for step in source.steps if (need := need_of(step, source))}
    packed = reshaped(as_they_were, source, given, target, repack=True)
    sizing = sized(packed, source, given, target)
    if not sizing.job.works and (kept := reshaped(as_they_were, source, given, target, repack=False)) != packed:
        fallback = sized(kept, source, given, target)
        if fallback.job.works:
            return kept, fallback
    return packed, sizing


def _rewritten(text: str, source: Resolved, needs: StepNeeds, sizing: Sizing, target: Site, *, resized: bool) -> str:
    draft, job = sizing.job.draft, sizing.job.resolved
    assert draft is not None and job is not None
    quoting = Quoting(text)
    changes_dialect = carrying.changes_dialect(source.site, target)
    carried = carrying.carried(source, target) if changes_dialect else header.as_written(source, target)
    moved = source._replace(
        steps=tuple(each for each in source.steps if target.id or not unplanned.launch_can_stay(each, target))
    )
    steps = launches.rewritten_steps(moved, needs, quoting)
    new_lines = {step.position: sizing.lines[needs[step.position]] for step in steps}
    edits_of_counts, count_todos = counts.count_edits(source, new_lines)
    edits = [
        *_header_removals(source),
        *_dormant_directives(source, target, quoting),
        *(body.site_edits(source, quoting) if target.id or source.site.id else ()),
        *launches.launch_edits(moved, needs, sizing, target, quoting),
        *edits_of_counts,
    ]
    shapes = [line.shape for line in new_lines.values()]
    new_job = variables.NewJob(job, draft.shape, "array" in carried.fields, shapes, carried.index_shift)
    settings, new_body = variables.translated(apply(text, dict.fromkeys(edits)), source, new_job)
    todos = [
        *([todo("the count of GPUs is your own choice; see that inputs and batch sizes suit it")] if resized else ()),
        *count_todos,
        *body.module_todos(source, target),
        *leftovers.todos(new_body, source, draft, target),
        *leftovers.scheduler_commands(new_body, source, target),
        *launches.unedited_launch_todos(moved, quoting, target),
    ]
    shebang = languages.shebang(source, target, carried.shell)
    first_commands = (*settings, *carried.start, *stack_lines(draft.stacks), *launches.thread_exports(source))
    opening = [
        shebang,
        *header.opening(source, draft, target, carried),
        *dict.fromkeys(todos),
        *languages.in_language_of(shebang, first_commands),
    ]
    return "\n".join((*opening, new_body))


def _with_choices(finding: Finding, verdict: Report) -> Finding:
    """Keep the fixes that can be given to `port`. The others would change the script's ranks."""

    def fixed_part(request: Mapping[str, object] | None) -> dict[str, object]:
        return {name: value for name, value in (request or {}).items() if name in _SIZES or name not in CHOICES}

    return finding._replace(
        fixes=tuple(fix for fix in finding.fixes if fixed_part(fix.request) == fixed_part(verdict.request))
    )


def _header_removals(source: Resolved) -> list[Edit]:
    """Remove the old #! line and directives. Comments that stood among them stay."""
    gone = {1, *source.header.lines} if source.lines[0].startswith("#!") else set(source.header.lines)
    return [Edit(Span(number, 1, number + 1, 1), "") for number in sorted(gone)]


def _dormant_directives(source: Resolved, target: Site, quoting: Quoting) -> list[Edit]:
    """Comment out the lines that the old scheduler passed over and the new one would obey."""
    old, new = dialects.scheduler_info(source.site), dialects.scheduler_info(target)
    if old.prefix == new.prefix:
        return []
    return [
        Edit(Span(number, 1, number, 1), "#")
        for number, line in enumerate(source.lines, 1)
        if line.lstrip().startswith(new.prefix) and not quoting.is_text(number)
    ]

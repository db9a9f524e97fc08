"""Write a script that runs as several jobs: a sweep, or a long run in parts."""

import re
import shlex
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from hpcsite import dialects
from hpcsite.engine.checking import Checker
from hpcsite.engine.context import Surroundings
from hpcsite.engine.planning import parts as splitting
from hpcsite.engine.planning.request import FIELDS, Request, flag
from hpcsite.engine.planning.search import best_attempt
from hpcsite.engine.scripting import Contents, write_script
from hpcsite.engine.writing import lines, long_runs, quoting, sweeps
from hpcsite.model.errors import RequestError
from hpcsite.model.site import Site
from hpcsite.model.units import duration
from hpcsite.model.written import Written
from hpcsite.resolve.targets import is_ordinary
from hpcsite.rules.array_tasks import with_index


class Series(NamedTuple):
    """How a script is to run as several jobs. With the defaults it is one job."""

    array: sweeps.SweepLike | None = None
    at_once: int | None = None
    in_parts: bool = False
    chain: bool = False
    part_time: object = None
    grace: object = None
    """This and `part_time` are written as a request's `time` is."""


def write_series(
    request: Request, contents: Contents, series: Series, site: Site, surroundings: Surroundings
) -> Written:
    is_long = series.in_parts or series.chain or series.part_time is not None
    if series.at_once is not None and series.array is None:
        raise RequestError("--at-once limits the tasks of an --array")
    if series.grace is not None and not is_long:
        raise RequestError("--grace is for a run --in-parts")
    if series.array is not None and is_long:
        raise RequestError("a script is either an --array or a run --in-parts")
    if contents.probe and (is_long or series.array is not None):
        raise RequestError("a probe is one short job")
    if series.array is not None:
        return _sweep(request, contents, sweeps.read_sweep(series.array), series.at_once, site, surroundings)
    if is_long:
        return _long_run(request, contents, series, site, surroundings)
    return write_script(request, contents, site, surroundings)


def _directives(options: Iterable[tuple[str, str]], site: Site) -> list[str]:
    scheduler = dialects.scheduler(site.scheduler.kind)
    return [shlex.join(scheduler.spell(name, value)) for name, value in options]


def _sweep(
    request: Request,
    contents: Contents,
    sweep: sweeps.Sweep,
    at_once: int | None,
    site: Site,
    surroundings: Surroundings,
) -> Written:
    info = dialects.scheduler_info(site)
    arrays = info.arrays
    if arrays is None:
        raise RequestError(f"{info.title} has no job arrays")
    placeholders = sweeps.placeholders_in((*contents.command, *contents.values))
    if sweep.values and not any(name.startswith("value") for name in placeholders):
        raise RequestError("write {value} in the command or in --env, where each task's value belongs")
    variables = [sweeps.variable_for(name) for name in placeholders]
    expand = (*contents.expand, *variables)
    # These are exported once the task's own variables are set.
    late = {name: str(value) for name, value in contents.environment.items() if sweeps.placeholders_in([str(value)])}
    exports = list(lines.export_lines({name: sweeps.with_variables(value) for name, value in late.items()}, expand))
    command = [sweeps.with_variables(word) for word in contents.command]
    environment = {name: value for name, value in contents.environment.items() if name not in late}
    quoting.refuse_unused(contents.expand, (*contents.command, *contents.values))
    remaining = " ".join((*command, *map(str, environment.values())))
    output = (contents.output or info.output or "").replace("{index}", arrays.index_in_log)
    if output and not re.search(arrays.own_log, output):
        output = with_index(output, arrays.index_in_log)
    options = sweeps.array_options(sweep, arrays, name=contents.name, at_once=at_once)
    changed = contents._replace(
        command=command,
        name=None if arrays.holds_name else contents.name,
        output=output or None,
        environment=environment,
        expand=[name for name in expand if re.search(rf"\$\{{?{name}\b", remaining)],
        setup=(*sweeps.task_lines(sweep, placeholders, info), *exports, *contents.setup),
        directives=(*_directives(options, site), *contents.directives),
    )
    result = _in_queue_for_arrays(request, changed, site, surroundings)
    if not result.report.ok:
        return _refusal(result)
    if placeholders:
        return result
    return _assuming(result, f"the program reads ${sweeps.INDEX} itself, as the command holds no {{index}}")


def _in_queue_for_arrays(request: Request, contents: Contents, site: Site, surroundings: Surroundings) -> Written:
    """Write the script in the queue for one task, or in another where that one does not take so many."""
    result = write_script(request, contents, site, surroundings)
    if request.queue or not result.text or not _faults(result):
        return result
    for queue in site.queues.values():
        if is_ordinary(queue, interactive=False) and best_attempt(request._replace(queue=queue.name), site).works:
            other = write_script(request._replace(queue=queue.name), contents, site, surroundings)
            if other.text and _faults(other) < _faults(result) and other.report.node == result.report.node:
                return _assuming(other, f"queue {queue.name}: the first that takes the whole array (--queue)")
    return result


def _refusal(result: Written) -> Written:
    """Return the verdict on a script that cannot run, without the script or any place in it."""
    findings = tuple(
        each._replace(span=None, fixes=tuple(fix._replace(edits=(), safe=False) for fix in each.fixes))
        for each in result.report.findings
    )
    return Written("", result.report._replace(findings=findings))


def _faults(result: Written) -> set[str]:
    return {each.rule for each in result.report.findings if each.severity != "note"}


def _assuming(result: Written, *assumptions: str) -> Written:
    return result._replace(report=result.report._replace(assumptions=(*result.report.assumptions, *assumptions)))


def _seconds(value: object, name: str) -> int | None:
    if value is None:
        return None
    try:
        seconds = FIELDS["time"].kind.parse(value)
    except ValueError as error:
        raise RequestError(f"{flag(name)}: {error}") from error
    if not isinstance(seconds, int) or seconds < 1:
        raise RequestError(f"{flag(name)} must be at least a second")
    return seconds


def _long_run(request: Request, contents: Contents, series: Series, site: Site, surroundings: Surroundings) -> Written:
    info = dialects.scheduler_info(site)
    if info.submitting is None:
        raise RequestError(f"hpcsite cannot write a run in parts for {info.title}")
    grace = _seconds(series.grace, "grace") or splitting.DEFAULT_GRACE
    parts = splitting.split(request, site, part_time=_seconds(series.part_time, "part_time"), grace=grace)
    if parts is None:
        single = write_script(request, contents, site, surroundings)
        return _assuming(single, "one job: no known time limit is shorter than the run (--part-time)")

    marker = f"chain-{crc32(ascii((request, contents)).encode()):08x}.ended"
    requeued = None if series.chain else long_runs.requeueing(parts, info)
    frame = requeued or long_runs.chain_link(parts, info, marker)
    changed = contents._replace(directives=(*_directives(frame.options, site), *contents.directives), frame=frame)
    one = write_script(request._replace(time=parts.seconds), changed, site, surroundings)
    if not one.report.ok:
        return _refusal(one)
    report = one.report._replace(total_cost=parts.total(one.report.cost))
    text = one.text
    if not requeued:
        text = long_runs.chain(one.text, parts, site, marker)
        # The findings on one job have places in its own text, and those of the chain in the text that is returned.
        whole = Checker(surroundings, site).check(text).report
        placeless = [each for each in report.findings if each.span is None and not any(fix.edits for fix in each.fixes)]
        reported = {each.rule for each in whole.findings}
        findings = (*whole.findings, *(each for each in placeless if each.rule not in reported))
        report = report._replace(findings=findings, unchecked=whole.unchecked, submitted=whole.submitted)
    how = "the job requeues itself" if requeued else "a chain of jobs"
    return _assuming(
        Written(text, report),
        f"{how}: up to {parts.number} parts of {duration(parts.seconds)} (--part-time)",
        f"the program gets {long_runs.SIGNAL} {duration(grace)} before each part ends (--grace), and the same command "
        "resumes from its last checkpoint",
    )

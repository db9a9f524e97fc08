"""Sizes and times that the scheduler reads in another unit than was meant."""

import re
from collections.abc import Iterator

from hpcsite import dialects
from hpcsite.dialects.options import spell_option, value_fix
from hpcsite.model.finding import Finding, Severity
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import IMPLAUSIBLE_UNIT
from hpcsite.model.units import duration, plural, whole_number
from hpcsite.rules.step_facts import is_work

_HOUR = 3600
_COUNTS_OF_HOURS = (24, 36, 48, 72, 96, 144, 168)
"""Whole and half days, which nobody picks as a number of minutes."""
_EITHER_WAY = (3, 4, 6, 8)
"""As usual for a test in minutes as for a run in hours."""
_SHORT_QUEUES = r"debug|test|dev|short|express"
_LEAST_MEANT_SIZE = 100 * 1024**2
_MOST_GIBIBYTES = 512


class _Slip:
    def __init__(self, option: Option, meant: int, finding: Finding) -> None:
        self.option = option
        self.meant = meant
        """In seconds or mebibytes."""
        self.finding = finding


def check_submission(resolved: Resolved) -> Iterator[Finding]:
    reported = {finding.span for finding in resolved.job.findings}
    slips = [*_time(resolved), *(slip for slip in _sizes(resolved) if slip.option.span not in reported)]
    # A job that only prints may well do with a minute and a few megabytes.
    if slips and (resolved.job.interactive or any(map(is_work, resolved.script.commands))):
        yield from (slip.finding for slip in slips)


def meant_seconds(resolved: Resolved) -> int | None:
    """Return the time limit that was meant, if the job's own is surely a slip of units."""
    return next((slip.meant for slip in _time(resolved) if slip.finding.severity == "warning"), None)


def meant_memory(resolved: Resolved) -> int | None:
    """Return the mebibytes that the script was meant to have, if the job's memory is a slip of units."""
    resources = resolved.resources
    for slip in _sizes(resolved):
        if resources.memory_option and slip.option.span == resources.memory_option.span:
            return slip.meant * (resources.cpus or 1) if resolved.job.memory_per_cpu else slip.meant
    return None


def _time(resolved: Resolved) -> Iterator[_Slip]:
    job, info = resolved.job, dialects.scheduler_info(resolved.site)
    option = job.given.get("seconds")
    match = re.fullmatch(r"([0-9]{1,3})(?::([0-5][0-9]))?", option.value or "") if option else None
    if not option or not match or not job.seconds:
        return
    hours, minutes = int(match[1]), int(match[2] or 0)
    meant = hours * _HOUR + minutes * 60
    severity = _time_severity(hours, minutes, job.seconds, is_pair=match[2] is not None)
    if severity is None or meant <= job.seconds:
        return
    if job.seconds >= 60 and _is_in_short_queue(resolved, meant):
        return
    scheduler = dialects.scheduler(info.kind)
    fixes = [value_fix(option, scheduler.spell_time(meant))._replace(remark=duration(meant))]
    if job.seconds < 60 and match[2] is None:
        fixes.append(value_fix(option, scheduler.spell_time(hours * 60))._replace(remark=plural(hours, "minute")))
    reading = "minutes and seconds" if match[2] else "seconds" if job.seconds == hours else "minutes"
    finding = IMPLAUSIBLE_UNIT.finding(
        f"{spell_option(option)} asks for {duration(job.seconds)}, not {duration(meant)}",
        option.span,
        why=f"{info.title} reads this form as {reading}, and kills the job when they are over.",
        fixes=fixes,
        severity=severity,
    )
    yield _Slip(option, meant, finding)


def _time_severity(first: int, second: int, seconds: int, *, is_pair: bool) -> Severity | None:
    """Return how surely a time written `first:second`, or `first` alone, was meant to start with hours."""
    if not is_pair:
        return "warning" if first in _COUNTS_OF_HOURS or seconds < 60 else None
    rounded = first + 1 if second >= 50 else first if second == 0 else None
    if rounded in (12, *_COUNTS_OF_HOURS):
        return "warning"
    return "note" if rounded in _EITHER_WAY else None


def _is_in_short_queue(resolved: Resolved, seconds: int) -> bool:
    """Return whether the job's queue is one for tests, or would refuse this time."""
    longest = (level.limits.max_time for level in resolved.allocation.target.levels)
    if any(limit is not None and limit < seconds for limit in longest):
        return True
    return bool(re.search(_SHORT_QUEUES, f"{resolved.job.queue} {resolved.job.qos}".lower()))


def _sizes(resolved: Resolved) -> Iterator[_Slip]:
    info = dialects.scheduler_info(resolved.site)
    sizes = info.bare_sizes
    if sizes is None:
        return
    for option in filter(None, map(resolved.job.options.get, sizes.options)):
        number, policy = whole_number(option.value), resolved.site.options.get(option.name)
        if not number or number * sizes.unit_bytes >= _LEAST_MEANT_SIZE:
            continue
        if policy and policy.use == "ignored":
            continue
        suffix = sizes.gibibytes if number <= _MOST_GIBIBYTES else sizes.mebibytes
        finding = IMPLAUSIBLE_UNIT.finding(
            f"{spell_option(option)} asks for {plural(number, sizes.unit)}",
            option.span,
            why=f"{info.title} reads a size with no unit in {sizes.unit}s. Where memory is enforced, the job is killed"
            " as soon as it needs more.",
            fixes=(value_fix(option, f"{number}{suffix}"),),
        )
        yield _Slip(option, number * 1024 if suffix == sizes.gibibytes else number, finding)

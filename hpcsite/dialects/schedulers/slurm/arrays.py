"""Job arrays: their indexes, and the controller's limits on them."""

from collections.abc import Sequence

from hpcsite.dialects.options import parse_index_ranges, spell_option
from hpcsite.model.finding import Finding, Fix, Source, proven
from hpcsite.model.job import Option
from hpcsite.model.rules import INVALID_OPTION_VALUE
from hpcsite.model.site import Site
from hpcsite.model.units import whole_number

LARGEST_MAX_ARRAY_SIZE = 4_000_001
"""No cluster's MaxArraySize may be above this."""

_SLURM_CONF = Source("slurm.conf(5): MaxArraySize", "https://slurm.schedmd.com/slurm.conf.html", "2026-08-20")


def parse_indexes(text: str) -> tuple[range, ...] | None:
    """Return the ranges in a value such as `1,3,8-15:4%2`, or None if it is malformed."""
    return parse_index_ranges(filter(None, text.partition("%")[0].strip("[]").split(",")))


def task_count(ranges: Sequence[range] | None) -> int | None:
    """Return the number of distinct indexes, or None if they are unknown or too many to count."""
    if not ranges:
        return None
    if len(ranges) == 1:
        return len(ranges[0])
    if sum(map(len, ranges)) > LARGEST_MAX_ARRAY_SIZE:
        return None
    return len(set().union(*ranges))


def limit_faults(option: Option | None, ranges: Sequence[range] | None, site: Site) -> tuple[Finding, ...]:
    """Return the refusal of an array that is past MaxArraySize or max_array_tasks."""
    if option is None or not ranges:
        return ()
    max_size = whole_number(site.scheduler.settings.get("MaxArraySize"))
    max_tasks = whole_number(site.scheduler.settings.get("max_array_tasks"))
    sources = site.scheduler.evidence.of("settings")
    # Slurm judges the end of a range as written, whether or not the step lands on it.
    highest = max(each.stop - 1 for each in ranges)
    tasks = task_count(ranges) or 0
    fix = "split it into arrays with lower indexes, and add an offset to $SLURM_ARRAY_TASK_ID in the script"

    if max_size == 0:
        fault = f"asks for an array, and {site.title} has switched arrays off (MaxArraySize=0)"
        fix = "submit each task as a job of its own"
    elif max_size is not None and highest >= max_size:
        fault = f"goes up to index {highest:,}, and the highest on {site.title} is {max_size - 1:,} (MaxArraySize)"
    elif highest >= LARGEST_MAX_ARRAY_SIZE:
        fault = f"goes up to index {highest:,}, and no cluster allows one above {LARGEST_MAX_ARRAY_SIZE - 1:,}"
        sources = (_SLURM_CONF,)
    elif max_tasks is not None and tasks > max_tasks:
        fault = f"has {tasks:,} tasks, and {site.title} allows {max_tasks:,} in one array (max_array_tasks)"
        fix = "split it into smaller arrays"
    else:
        return ()
    why = 'It is refused with "Invalid job array specification".'
    message = f"{spell_option(option)} {fault}"
    return (
        INVALID_OPTION_VALUE.finding(
            message, option.span, why=why, fixes=(Fix(fix),), sources=sources, severity=proven(sources)
        ),
    )

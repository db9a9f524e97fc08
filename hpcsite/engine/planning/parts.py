"""Split a run that is longer than a queue allows into parts, each a job of its own."""

from typing import NamedTuple

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Attempt
from hpcsite.engine.planning.request import Request, flags
from hpcsite.engine.planning.search import best_attempt
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Fix
from hpcsite.model.layout import Cost
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div, duration

DEFAULT_GRACE = 300
MAX_PARTS = 100


class Parts(NamedTuple):
    number: int
    seconds: int
    """The time limit of each."""
    grace: int
    """How long before that limit the program is told to stop."""

    def total(self, each: Cost | None) -> Cost | None:
        if each is None:
            return None
        scope = ", ".join(filter(None, (f"for all {self.number} parts", each.scope)))
        return each._replace(
            amount=round(each.amount * self.number, 4), basis=f"{self.number} x {each.basis}", scope=scope
        )


def time_limit_passed(tried: Attempt) -> int | None:
    """Return the queue's time limit, if the job is longer."""
    breaches = tried.resolved.breaches if tried.resolved else ()
    return min(
        (each.limits.max_time for each in breaches if each.field == "max_time" and each.limits.max_time), default=None
    )


def split(request: Request, site: Site, *, part_time: int | None = None, grace: int = DEFAULT_GRACE) -> Parts | None:
    """Return the parts that give a run its `time`, besides the grace of each; None if it is not too long for one job.

    Without `part_time` they are as few as the queue allows, and as short as that number allows.
    """
    if not request.time:
        raise RequestError("give the length of the whole run with --time")
    longest = part_time or time_limit_passed(best_attempt(request, site))
    if longest is None or longest >= request.time:
        return None
    if longest <= grace:
        raise RequestError(f"a part of {duration(longest)} has no time left after {duration(grace)} of grace (--grace)")
    count = ceil_div(request.time, longest - grace)
    if count > MAX_PARTS:
        raise RequestError(f"that takes {count:,} parts of {duration(longest)}, and the most is {MAX_PARTS}")
    even = min(longest, ceil_div(ceil_div(request.time, count) + grace, 60) * 60)
    is_shorter = not part_time and best_attempt(request._replace(time=even), site).works
    return Parts(count, even if is_shorter else longest, grace)


def offer(failed: Attempt, site: Site) -> tuple[Fix, ...]:
    """Return the fix that runs a job in parts, if its length is all that stops it. Its request is that of one part."""
    if not failed.request.time or failed.request.interactive or time_limit_passed(failed) is None:
        return ()
    if dialects.scheduler_info(site).submitting is None:
        return ()
    try:
        parts = split(failed.request, site)
    except RequestError:
        return ()
    one = best_attempt(failed.request._replace(time=parts.seconds), site) if parts else None
    if parts is None or one is None or one.resolved is None or not one.works:
        return ()
    remark = f"{parts.number} parts of {duration(parts.seconds)}"
    if total := parts.total(one.resolved.cost):
        remark += f", at most {round(total.amount, 2):,g} {total.unit} in all"
    command = f"hpcsite script {site.id} {flags(failed.request.to_dict())} --in-parts -- COMMAND"
    return (
        Fix(command, request=one.request.to_dict(), remark=f"{remark}, if the program can resume from a checkpoint"),
    )

"""Plan a request, and report on the result."""

from hpcsite.engine.context import Surroundings
from hpcsite.engine.plan_report import attempt_report
from hpcsite.engine.planning import nearby
from hpcsite.engine.planning.account import with_account
from hpcsite.engine.planning.affinity import with_good_binding
from hpcsite.engine.planning.attempt import Attempt
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.search import best_attempt
from hpcsite.model.report import Report
from hpcsite.model.site import Site


def explain_request(request: Request, site: Site, surroundings: Surroundings) -> Report:
    chosen = best_attempt(with_account(request, site, surroundings), site)
    report = report_with_fixes(with_good_binding(chosen, site), site)._replace(
        alternatives=nearby.alternatives(chosen, site)
    )
    return surroundings.with_settings_notices(report, request.account)


def report_with_fixes(chosen: Attempt, site: Site) -> Report:
    if not chosen.doubts:
        return attempt_report(chosen, site, ())
    from hpcsite.engine.planning import parts

    return attempt_report(chosen, site, (*nearby.fixes(chosen, site), *parts.offer(chosen, site)))

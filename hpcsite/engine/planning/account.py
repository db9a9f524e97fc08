"""The account that a request is charged to."""

from hpcsite import dialects
from hpcsite.engine.context import Surroundings
from hpcsite.engine.planning.request import Request
from hpcsite.model.site import Site


def with_account(request: Request, site: Site, surroundings: Surroundings) -> Request:
    """Return the request with its own account, or the settings', or that of the scheduler's variable."""
    info = dialects.scheduler_info(site)
    variables, wanted = info.submit_variables, info.account_option
    given = (surroundings.environment.get(name) for name, option in variables.items() if option == wanted)
    return request._replace(account=request.account or surroundings.account(site) or next(filter(None, given), None))

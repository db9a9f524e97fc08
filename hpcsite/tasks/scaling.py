"""Cost a scaling study."""

from collections.abc import Iterable, Mapping

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.planning.request import read_request
from hpcsite.engine.scaling import scaling_study
from hpcsite.model.days import Day
from hpcsite.model.scaling import Scaling


def scaling(
    site: SiteLike,
    nodes: Iterable[int],
    request: Mapping[str, object] | None = None,
    *,
    on: Day = None,
    search_path: SearchPath = None,
) -> Scaling:
    """Explain a request at each number of nodes, and total the cost of one run at each."""
    surroundings = context(on, search_path)
    return scaling_study(read_request(request), nodes, surroundings.load(site), surroundings)

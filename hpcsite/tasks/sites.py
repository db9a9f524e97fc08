"""List and search the sites."""

from hpcsite.engine.context import SearchPath, context
from hpcsite.engine.site_search import SiteFilter
from hpcsite.model.days import Day
from hpcsite.model.site import Site


def list_sites(
    query: str | None = None,
    *,
    centre: str | None = None,
    country: str | None = None,
    scheduler: str | None = None,
    gpu_model: str | None = None,
    gpu_memory: str | None = None,
    gpu_vendor: str | None = None,
    on: Day = None,
    search_path: SearchPath = None,
) -> tuple[Site, ...]:
    """Return the shipped and own sites that meet all that is given, by id. `query` searches names and centres."""
    wanted = SiteFilter(query, centre, country, scheduler, gpu_model, gpu_memory, gpu_vendor)
    return wanted.select(context(on, search_path).all_sites())

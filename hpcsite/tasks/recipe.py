"""Look up one of a site's recipes."""

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.model.days import Day
from hpcsite.model.names import entry_named
from hpcsite.model.site_help import Recipe


def recipe(site: SiteLike, name: str, *, on: Day = None, search_path: SearchPath = None) -> Recipe:
    """Return one of `site.recipes`."""
    return entry_named("recipe", name, context(on, search_path).load(site).recipes)

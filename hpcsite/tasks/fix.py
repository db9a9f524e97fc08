"""Apply the safe fixes."""

import os
from collections.abc import Iterable, Mapping, Sequence

from hpcsite.engine.checking import checker
from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.fixing import fixed
from hpcsite.model.days import Day
from hpcsite.model.written import Written


def fix(
    text: str,
    site: SiteLike | None = None,
    *,
    path: str | None = None,
    submit_options: str | Sequence[str] = (),
    variables: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
    on: Day = None,
    search_path: SearchPath = None,
) -> Written:
    """Apply every safe fix to a text, and check the result. Arguments are `check`'s; no file is touched."""
    surroundings = context(on, search_path, os.path.dirname(path or ""))
    return fixed(checker(surroundings, site, submit_options, variables, ignore), text, path)

"""Check a job script against a site, or against its scheduler alone."""

import os
from collections.abc import Iterable, Mapping, Sequence

from hpcsite.engine.checking import checker
from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.model.days import Day
from hpcsite.model.report import Report


def check(
    text: str,
    site: SiteLike | None = None,
    *,
    path: str | None = None,
    submit_options: str | Sequence[str] = (),
    variables: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
    on: Day = None,
    search_path: SearchPath = None,
) -> Report:
    """Check a script, a manifest or pasted launch lines. Nothing in the text is run.

    `submit_options` and `variables` are those given at submission. `path` labels the report, and is where the
    project's settings are looked for. With no `site`, it is detected.
    """
    surroundings = context(on, search_path, os.path.dirname(path or ""))
    return checker(surroundings, site, submit_options, variables, ignore).check(text, path).report

"""Resolve a request on a site."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.explaining import explain_request
from hpcsite.engine.planning.keywords import RequestFields
from hpcsite.engine.planning.request import read_request
from hpcsite.model.days import Day
from hpcsite.model.report import Report

if TYPE_CHECKING:
    from typing_extensions import Unpack


def explain(
    site: SiteLike,
    request: Mapping[str, object] | None = None,
    *,
    on: Day = None,
    search_path: SearchPath = None,
    **fields: Unpack[RequestFields],
) -> Report:
    """Work out all that a request leaves open: its layout, directives, launch line and cost.

    The request is a mapping, keyword arguments, or both. One that is malformed raises RequestError. One that is
    impossible gets an error finding, whose fixes hold the nearest requests that work.
    """
    surroundings = context(on, search_path)
    return explain_request(read_request(request, fields), surroundings.load_target(site), surroundings)

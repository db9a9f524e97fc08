"""Write a batch script for a request."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.planning.keywords import RequestFields
from hpcsite.engine.planning.request import read_request
from hpcsite.engine.scripting import Contents, split
from hpcsite.engine.series import Series, write_series
from hpcsite.engine.writing.sweeps import SweepLike
from hpcsite.model.days import Day
from hpcsite.model.written import Written

if TYPE_CHECKING:
    from typing_extensions import Unpack


def script(
    site: SiteLike,
    command: str | Sequence[str] = (),
    request: Mapping[str, object] | None = None,
    *,
    name: str | None = None,
    output: str | None = None,
    environment: Mapping[str, object] | None = None,
    modules: Sequence[str] = (),
    setup: Sequence[str] = (),
    directives: Sequence[str] = (),
    image: str | None = None,
    monitor: bool = False,
    probe: bool = False,
    expand: Sequence[str] = (),
    framework: str | None = None,
    array: SweepLike | None = None,
    at_once: int | None = None,
    in_parts: bool = False,
    chain: bool = False,
    part_time: str | timedelta | None = None,
    grace: str | timedelta | None = None,
    on: Day = None,
    search_path: SearchPath = None,
    **fields: Unpack[RequestFields],
) -> Written:
    """Return a script that runs `command`, with the verdict on it. For an impossible request its text is empty.

    The command, `environment` and `modules` are quoted, so that they stay text, but for the variables named in
    `expand`. `setup` lines are shell code, and each of `directives` is an option as the scheduler takes it, such as
    `--mail-type=END`. `framework` names what the program imports, so that its nodes are joined: pytorch, lightning,
    jax or ray.

    With `array` (a range, values, or the path of a file of them) it is a sweep, whose command may hold `{index}` and
    `{value}`. With `in_parts`, a run that is too long for the queue goes on over several jobs.
    """
    surroundings = context(on, search_path)
    lists = (modules, setup, directives, expand)
    modules, setup, directives, expand = ([each] if isinstance(each, str) else each for each in lists)
    words = split(command) if isinstance(command, str) else [str(word) for word in command]
    contents = Contents(
        words, name, output, environment or {}, modules, setup, directives, image, monitor, probe, expand, framework
    )
    series = Series(array, at_once, in_parts, chain, part_time, grace)
    return write_series(read_request(request, fields), contents, series, surroundings.load_target(site), surroundings)

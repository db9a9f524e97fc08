"""The options that a site puts on every launch line that hpcsite writes."""

import re
import shlex

from hpcsite.dialects.variables import scheduler_of
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import LauncherSetup


def site_arguments(shape: Shape, setup: LauncherSetup) -> list[WrittenOption]:
    """Return the options that the site puts on every launch line, each split as a shell would."""
    texts = (*setup.options, *(setup.gpu_options if shape.gpus_per_node else ()))
    return [
        WrittenOption(tuple(shlex.split(text)), "the site's convention", _scheduler_variables(text))
        for text in texts
        if text.strip()
    ]


def _scheduler_variables(text: str) -> tuple[str, ...]:
    """Return the variables in a site's option that a scheduler sets. Any other `$` stays text."""
    return tuple(name for name in re.findall(r"\$\{?(\w+)", text) if scheduler_of(name))

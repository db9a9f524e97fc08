"""The parts of a report that few have: jobs that the script submits, and findings that were silenced."""

from typing import NamedTuple

from hpcsite.model.finding import Severity
from hpcsite.model.layout import Cost, Resources


class SubmittedJob(NamedTuple):
    """A job that the script submits, or that one of those submits in turn."""

    line: int | None
    """In the script that was checked."""
    script: str
    """The file as it is named, or words for where else the job's text stands."""
    allocation: Resources | None = None
    cost: Cost | None = None
    times: int | None = 1
    """How often it is submitted; None in a loop of unknown length, and for a script that submits itself."""


class Silenced(NamedTuple):
    """The findings of one rule and severity that were left out of a report."""

    rule: str
    severity: Severity
    by: str
    """A settings file, a project's site file, `--ignore` or `a comment in the script`."""
    findings: int = 1

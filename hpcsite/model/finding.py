"""What hpcsite has to say, where, and on whose word."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from hpcsite.model.data import EMPTY, Json

Severity = Literal["error", "warning", "note"]
Confidence = Literal["official", "secondary", "unconfirmed"]


class Span(NamedTuple):
    """A stretch of text. Lines and columns count characters from 1, and the end is exclusive."""

    line: int
    column: int
    end_line: int
    end_column: int

    def through(self, last: "Span") -> "Span":
        return Span(self.line, self.column, last.end_line, last.end_column)


class Source(NamedTuple):
    """Where a fact comes from, and the day (YYYY-MM-DD) that the source speaks for."""

    title: str
    url: str | None = None
    date: str | None = None
    confidence: Confidence = "official"
    repository: str | None = None
    path: str | None = None
    commit: str | None = None


class Evidence(NamedTuple):
    sources: tuple[Source, ...] = ()
    by_field: Mapping[str, tuple[Source, ...]] = EMPTY
    note: str = ""

    def of(self, field: str) -> tuple[Source, ...]:
        return self.by_field.get(field, self.sources)


class Edit(NamedTuple):
    """Replace `span` with `text`. An empty span inserts."""

    span: Span
    text: str


class Fix(NamedTuple):
    """One way out. A `safe` one changes neither what the script means nor what it costs.

    A rule only claims that; `engine/safety.py` decides it.
    """

    text: str
    edits: tuple[Edit, ...] = ()
    safe: bool = False
    request: Mapping[str, Json] | None = None
    remark: str = ""
    """What else there is to know of it, such as its effect; reports show it in brackets behind `text`."""


class Finding(NamedTuple):
    """A fault, or something worth knowing. `message` has the numbers and `why` says what would happen."""

    rule: str
    severity: Severity
    message: str
    span: Span | None = None
    why: str = ""
    fixes: tuple[Fix, ...] = ()
    sources: tuple[Source, ...] = ()
    may_stop: bool = False
    """For a note: on something that the script does not show, the job is refused or its program stops."""

    @property
    def line(self) -> int | None:
        return self.span.line if self.span else None


class Unchecked(NamedTuple):
    """A part of the job on which there is no verdict."""

    line: int | None
    reason: str


def has_error(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def open_notes(findings: Iterable[Finding]) -> tuple[Unchecked, ...]:
    """Return what is unchecked because of notes that may stop the job, so that no verdict says "ok" over them."""
    return tuple(
        Unchecked(finding.line, f"whether the fault in the note {finding.rule} stops the job")
        for finding in findings
        if finding.severity == "note" and finding.may_stop
    )


def is_firm(sources: tuple[Source, ...]) -> bool:
    """Whether a fact may prove an error: it is official, or two independent sources agree on it."""
    marks = [source.confidence for source in sources]
    return "official" in marks or marks.count("secondary") >= 2


def proven(sources: tuple[Source, ...]) -> Severity:
    """The severity of a fault that would stop the job if the fact behind it holds."""
    return "error" if is_firm(sources) else "warning"

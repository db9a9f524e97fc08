"""Switch rules off as comments, settings and the call ask, and keep account of what that hid."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from hpcsite.engine.context import Surroundings
from hpcsite.engine.settings import Settings
from hpcsite.knowledge.finder import is_shipped
from hpcsite.model.data import texts_at
from hpcsite.model.edits import split_lines
from hpcsite.model.finding import Finding, Span
from hpcsite.model.names import suggestion
from hpcsite.model.rules import RULES
from hpcsite.model.site import Site

if TYPE_CHECKING:
    from hpcsite.model.report_extras import Silenced


BY_COMMENT, BY_CALL = "a comment in the script", "--ignore"
_MAX_UNKNOWN = 10
_COMMENT = r"(?i)#\s*hpcsite:\s*ignore(-file)?[\s=]+([\w-]+(?:\s*,\s*[\w-]+)*)"


class Comments:
    """The rules that a script's comments switch off."""

    def __init__(self) -> None:
        self.everywhere: set[str] = set()
        self.by_line: dict[int, set[str]] = {}
        self.first_lines: dict[str, int] = {}
        """Where each rule is first named."""

    def silence(self, finding: Finding) -> bool:
        if finding.rule not in self.first_lines:
            return False
        if finding.rule in self.everywhere or finding.span is None:
            return True
        lines = range(finding.span.line, finding.span.end_line + 1)
        return any(finding.rule in self.by_line.get(line, ()) for line in lines)


def _may_ignore(text: str) -> bool:
    return "hpcsite:" in text.lower() and re.search(_COMMENT, text) is not None


def read_comments(text: str) -> Comments:
    """Read the `ignore` comments. One on a line of its own covers the next line, with its continuations."""
    found = Comments()
    carried: set[str] = set()
    for number, line in enumerate(split_lines(text) if _may_ignore(text) else (), 1):
        comment = re.search(_COMMENT, line) if "hpcsite:" in line.lower() else None
        rules = set(re.split(r"\s*,\s*", comment[2].lower())) if comment else set()
        if comment and comment[1]:
            found.everywhere.update(rules)
        for rule in sorted(rules):
            found.first_lines.setdefault(rule, number)
        found.by_line[number] = rules | carried
        stands_alone = bool(comment and not line[: comment.start()].strip())
        carried = found.by_line[number] if stands_alone or line.endswith("\\") or not line.strip() else set()
    return found


def ignored_rules(by_call: Iterable[str], settings: Settings, site: Site) -> dict[str, str]:
    """Return the rules that are off in the whole script, each with what switches it off."""
    ignored: dict[str, str] = {}
    if not site.trusted:
        # A shipped site silences only what does not hold there, which hides nothing.
        shipped = {rule for layer in site.layers if is_shipped(layer.path) for rule in texts_at(layer.data, "silence")}
        ignored = {rule: site.layers[-1].path for rule in site.silence if rule not in shipped}
    ignored |= {rule: setting.path for rule, setting in settings.ignore.items()}
    return ignored | dict.fromkeys(by_call, BY_CALL)


def sift(
    findings: Iterable[Finding], text: str, ignored: Mapping[str, str]
) -> tuple[list[Finding], tuple[Silenced, ...]]:
    """Return the findings that stand, and a count of the others. `ignored` says what switches each rule off."""
    if not ignored and not _may_ignore(text):
        return list(findings), ()
    from hpcsite.model.report_extras import Silenced

    comments = read_comments(text)
    kept = []
    hidden: dict[tuple[str, Span | None, str], Silenced] = {}  # a line in a loop counts once
    for finding in findings:
        by = BY_COMMENT if comments.silence(finding) else ignored.get(finding.rule)
        if by is None:
            kept.append(finding)
        else:
            hidden[finding.rule, finding.span, finding.message] = Silenced(finding.rule, finding.severity, by)
    return kept, tuple(each._replace(findings=count) for each, count in Counter(hidden.values()).items())


def unknown_rules(text: str, path: str | None, site: Site, surroundings: Surroundings) -> Iterator[str]:
    """Yield a notice for each rule that the settings or a comment name, and that no site has."""
    if not surroundings.settings.ignore and not _may_ignore(text):
        return
    places = {rule: f"{path or 'the script'}:{line}" for rule, line in read_comments(text).first_lines.items()}
    places |= {rule: setting.place for rule, setting in surroundings.settings.ignore.items()}
    known = {*RULES, *site.rules}
    if not known.issuperset(places):
        known.update(rule for each in surroundings.all_sites() for rule in each.rules)
    unknown = [rule for rule in places if rule not in known]
    for rule in unknown[:_MAX_UNKNOWN]:
        yield f"{places[rule]}: unknown rule {rule[:100]!r}; {suggestion(rule, sorted(known))}"

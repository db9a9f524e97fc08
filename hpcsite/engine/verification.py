"""Check advice before it is given: each fix is applied in memory, and the script is read again."""

from collections import Counter
from collections.abc import Callable, Sequence

from hpcsite.engine.pipeline import ScriptReading, Trial
from hpcsite.engine.safety import is_safe
from hpcsite.model.edits import Edits, apply, opening_comments, overlap
from hpcsite.model.finding import Finding, has_error
from hpcsite.model.rules import RULES, rule_of

Read = Callable[[str, Trial], tuple[ScriptReading, list[Finding]]]
"""Gives a text's reading, and those of its findings that are not silenced."""

_MAX_RECHECKED_CHARACTERS = 60_000
_MAX_RECHECKED_STEPS = 1000
_MIN_RECHECKS, _MAX_RECHECKS = 4, 24


def verified(text: str, before: ScriptReading, findings: list[Finding], read: Read) -> list[Finding]:
    """Drop the fixes that do not work, and the findings that only follow from a misread line.

    A fix stays safe only if `safety` agrees. The number of rechecks is bounded, so that time stays linear; fixes
    beyond it keep their text and lose their edits.
    """
    tried: dict[Edits, tuple[frozenset[str] | None, ScriptReading, list[Finding]]] = {}

    def trial(edits: Edits, rules: frozenset[str] | None) -> tuple[ScriptReading, list[Finding]]:
        """Read the edited text for errors and for these rules. With None it takes every rule, as a safe fix needs."""
        earlier = tried.get(edits)
        if not earlier or (earlier[0] is not None and (rules is None or not rules <= earlier[0])):
            edited = apply(text, edits) if rules is None else with_body_in_place(apply(text, edits), text)
            tried[edits] = earlier = rules, *read(edited, Trial(before, rules))
        return earlier[1:]

    budget = max(_MIN_RECHECKS, min(_MAX_RECHECKS, _MAX_RECHECKED_CHARACTERS // (len(text) + 1)))
    steps = sum(len(job.steps) for job in before.jobs)
    budget = min(budget, max(1, _MAX_RECHECKED_STEPS // (steps + 1)))
    raised = frozenset(finding.rule for finding in findings)
    findings = _causes_only(findings, lambda edits: trial(edits, raised)[1])
    mended_by: dict[Edits, set[str]] = {}
    for finding in findings:
        for fix in finding.fixes:
            mended_by.setdefault(fix.edits, set()).add(finding.rule)
    result = []
    for finding in sorted(findings, key=lambda each: not any(fix.safe for fix in each.fixes)):
        fixes = []
        for fix in finding.fixes:
            if not fix.edits or budget <= 0:
                fixes.append(fix._replace(edits=(), safe=False))
            elif not overlap(fix.edits):
                budget -= 1
                after, remaining = trial(fix.edits, None if fix.safe else frozenset(mended_by[fix.edits]))
                if _works(finding, findings, remaining):
                    fixes.append(fix._replace(safe=fix.safe and is_safe(finding, fix, text, before, after)))
        result.append(finding._replace(fixes=tuple(fixes)))
    return result


def with_body_in_place(edited: str, original: str) -> str:
    """Drop a blank line above the first command for each line that an edit has added to the opening comments.

    That changes nothing for the job, and a body that stays on its lines need not be read again.
    """
    added = edited.count("\n") - original.count("\n")
    if added <= 0:
        return edited
    lines = edited.split("\n")
    end = len(opening_comments(lines))
    kept = end - added
    # A blank line ends a directive that a backslash would continue.
    if kept < 1 or end == len(lines) or "".join(lines[kept:end]).strip() or lines[kept - 1].rstrip().endswith("\\"):
        return edited
    return "\n".join(lines[:kept] + lines[end:]) if original.endswith("\n".join(lines[end:])) else edited


def _works(finding: Finding, before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """Whether a fix leaves fewer findings of its rule, and brings no error of its own."""

    def alike(findings: Sequence[Finding]) -> int:
        return sum(each.rule == finding.rule for each in findings)

    def errors(findings: Sequence[Finding]) -> Counter[str]:
        return Counter(each.rule for each in findings if each.severity == "error")

    new_errors = set(errors(after) - errors(before)) if has_error(after) else set()
    if rule_of(finding).reveals_more:
        new_errors &= {rule.id for rule in RULES.values() if rule.breaks_line}
    return alike(after) < alike(before) and not new_errors


def _causes_only(findings: list[Finding], left_by: Callable[[Edits], list[Finding]]) -> list[Finding]:
    causes = [each for each in findings if rule_of(each).misread and each.fixes and each.fixes[0].edits]
    edits = tuple(dict.fromkeys(edit for cause in causes for edit in cause.fixes[0].edits))
    if not causes or len(causes) == len(findings) or overlap(edits):
        return findings
    remaining = {each.rule for each in left_by(edits)}
    followers = [each for each in findings if each not in causes and each.rule not in remaining]
    kept = [each for each in findings if each not in followers]
    if fatal := next((each for each in followers if each.severity == "error"), None):
        why = f"{causes[0].why} As a result {fatal.message}. {fatal.why}".strip()
        kept[kept.index(causes[0])] = causes[0]._replace(
            severity="error", why=why, sources=causes[0].sources + fatal.sources
        )
    return kept

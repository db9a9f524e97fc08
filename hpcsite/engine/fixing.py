"""Apply the safe fixes, round by round."""

from collections.abc import Sequence

from hpcsite.engine.checking import Checker
from hpcsite.engine.safety import has_same_request
from hpcsite.model.edits import apply, overlap
from hpcsite.model.finding import Edit, Finding
from hpcsite.model.rules import DOS_LINE_ENDINGS
from hpcsite.model.written import Written

_MAX_ROUNDS = 100


def fixed(judge: Checker, text: str, path: str | None) -> Written:
    """Apply safe fixes until none is left, since mending one fault can bring the next to light."""
    applied: list[Finding] = []
    checked = judge.check(text, path)
    for _ in range(_MAX_ROUNDS):
        chosen = _choose_fixes(checked.report.findings)
        if not chosen:
            break
        changed = apply(text, [edit for _, edits in chosen for edit in edits])
        rechecked = judge.check(changed, path)
        if len(chosen) > 1 and not has_same_request(checked.jobs, rechecked.jobs):
            # Each was judged alone, and two options together may ask for more than either does.
            chosen = chosen[:1]
            changed = apply(text, chosen[0][1])
            rechecked = judge.check(changed, path)
        applied += [finding for finding, _ in chosen]
        text, checked = changed, rechecked
    return Written(text, checked.report, tuple(applied))


def _choose_fixes(findings: Sequence[Finding]) -> list[tuple[Finding, tuple[Edit, ...]]]:
    """Return safe edits that do not touch one another. Line ends go first and alone, since other fixes add lines."""
    line_ends = [finding for finding in findings if finding.rule == DOS_LINE_ENDINGS.id]
    chosen = []
    taken: list[Edit] = []
    for finding in line_ends or findings:
        edits = next((each.edits for each in finding.fixes if each.safe), ())
        if edits and not overlap((*taken, *edits)):
            chosen.append((finding, edits))
            taken += edits
    return chosen

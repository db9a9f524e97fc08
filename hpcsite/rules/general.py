"""Run every rule on a resolved job.

A module that `subjects.py` lists takes part by defining any of these functions, from a `Resolved` to its findings:

- `check_submission`, for a job that is still to be submitted;
- `check`, for any job;
- `check_placed`, for a job that the scheduler allocates, so that its steps have layouts;
- `check_gpus`, the same, but once for each group of GPU nodes in a job whose nodes differ.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, cached_property
from importlib import import_module
from types import ModuleType

from hpcsite import rules
from hpcsite.knowledge.merge import last_day
from hpcsite.model.finding import Finding, has_error
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import DAY_NOT_COVERED, RULES, SITE_RETIRED, Rule
from hpcsite.model.site import Site
from hpcsite.rules import site_rules
from hpcsite.rules.step_facts import downgrade_if_conditional, gpu_views
from hpcsite.rules.subjects import ADVISORY, SUBJECTS

Check = Callable[[Resolved], Iterable[Finding]]
CHECKS = ("check_submission", "check", "check_placed", "check_gpus")
_ORDER = {"error": 0, "warning": 1, "note": 2}
_DECLARED = {name: position for position, name in enumerate(RULES)}
"""Findings of one severity on one line come in the order of their declarations."""


class _Module:
    """A module of rules, once it is imported."""

    def __init__(self, name: str) -> None:
        self._module = import_module(f"{rules.__name__}.{name}")
        self.checks: dict[str, Check] = {
            each: getattr(self._module, each) for each in CHECKS if hasattr(self._module, each)
        }

    @cached_property
    def rules(self) -> frozenset[str]:
        return _rules_in(self._module)


_imported: dict[str, _Module] = {}


@cache
def module(name: str) -> _Module:
    return _imported.setdefault(name, _Module(name))


def _rules_in(module: ModuleType) -> frozenset[str]:
    """Return the ids of the rules that a module names, or the modules of rules that it imports whole."""
    values = vars(module).values()
    helpers = (each for each in values if isinstance(each, ModuleType) and each.__package__ == rules.__name__)
    return frozenset(each.id for each in values if isinstance(each, Rule)).union(*map(_rules_in, helpers))


def _modules_for(resolved: Resolved, only: Collection[str] | None) -> list[_Module]:
    if only is None:
        return [module(name) for name, is_about in SUBJECTS.items() if is_about(resolved)]

    # No module is imported only to learn its rules.
    spared = {name for name, each in list(_imported.items()) if name in ADVISORY and each.rules.isdisjoint(only)}
    asked = [name for name, is_about in SUBJECTS.items() if name not in spared and is_about(resolved)]
    return [module(name) for name in asked if name not in ADVISORY or not module(name).rules.isdisjoint(only)]


def _run_checks(function: str, modules: Iterable[_Module], resolved: Resolved) -> list[Finding]:
    raised = [finding for each in modules if function in each.checks for finding in each.checks[function](resolved)]
    return sorted(raised, key=lambda finding: _DECLARED[finding.rule]) if raised else raised


def findings(resolved: Resolved, only: Collection[str] | None = None) -> list[Finding]:
    """Run all rules, and add what the dialects found. Skip those on layouts if the job is refused.

    With `only`, a module is skipped if it can find no error, and nothing under those rules.
    """
    job, allocation = resolved.job, resolved.allocation
    found = [*resolved.header.findings, *job.findings]
    if allocation.findings:
        from hpcsite.rules.queue_advice import with_gpu_queues

        found += [with_gpu_queues(resolved, each) for each in allocation.findings]
    placed = not has_error((*job.findings, *allocation.findings))
    for step in resolved.steps:
        found += step.launch.findings
        if placed and step.placement.findings:
            found += downgrade_if_conditional(step.placement.findings, step)
    modules = _modules_for(resolved, only)
    if not resolved.already_running:
        found += _run_checks("check_submission", modules, resolved)
    found += _run_checks("check", modules, resolved)
    if placed:
        found += _run_checks("check_placed", modules, resolved)
        for view in gpu_views(resolved):
            found += _run_checks("check_gpus", modules, view)
    if own := list(site_rules.check_rules(resolved)):
        # Where a site has its own words for a fault, they come with its own fix.
        covered = {(each.span, each.severity) for each in own if each.span}
        found = [*(each for each in found if (each.span, each.severity) not in covered), *own]
    return [finding for finding in found if finding.rule not in resolved.site.silence]


def in_order(found: list[Finding]) -> tuple[Finding, ...]:
    """Return the findings by severity, and then by position."""
    return tuple(sorted(found, key=lambda each: (_ORDER[each.severity], each.span or ())))


def site_notes(site: Site) -> Iterator[Finding]:
    """What to know of the site's facts on the day."""
    sources = site.evidence.sources
    after = site.closed and site.on > last_day(site.closed)
    if site.status == "retired":
        message = f"{site.title} was retired" + (f" on {site.closed}" if site.closed else "")
        yield SITE_RETIRED.finding(message, sources=sources)
    if after or (site.opened and site.on < site.opened):
        edge = f"ends on {site.closed}" if after else f"starts on {site.opened}"
        message = f"what is known of {site.title} {edge}, so the nearest facts stand in for {site.on}"
        yield DAY_NOT_COVERED.finding(message, sources=sources)

"""The evaluator for what a site file says: its demands on options, and its own rules."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from hpcsite import dialects
from hpcsite.dialects.options import spell_option, value_fix
from hpcsite.knowledge import conditions
from hpcsite.knowledge.build import option_value
from hpcsite.model.data import Condition
from hpcsite.model.edits import Edits, replace
from hpcsite.model.finding import Edit, Evidence, Finding, Fix, Severity, Span, proven
from hpcsite.model.job import PLACEHOLDER_ACCOUNT
from hpcsite.model.names import nearest
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import MISSING_OPTION, OPTION_VALUE_NOT_ALLOWED, UNWANTED_OPTION
from hpcsite.model.site import OptionPolicy, SiteRule
from hpcsite.model.units import duration, listing, size
from hpcsite.resolve.facts import JobFacts
from hpcsite.rules import editing

_DEFAULT_SECONDS = 1800


def check_submission(resolved: Resolved) -> Iterator[Finding]:
    for policy in resolved.site.options.values():
        if applies(policy.when, resolved):
            for finding in _option_findings(resolved, policy):
                refused = policy.use in ("required", "forbidden") or finding.rule == OPTION_VALUE_NOT_ALLOWED.id
                yield finding._replace(may_stop=policy.may_stop or refused)


def check_rules(resolved: Resolved) -> Iterator[Finding]:
    for rule in resolved.site.rules.values():
        for facts in _scopes(rule.when, resolved):
            if conditions.holds(rule.when, facts):
                yield _finding(rule, facts)


def applies(condition: Condition, resolved: Resolved) -> bool:
    """Return whether a condition holds anywhere in the job."""
    return not condition or any(conditions.holds(condition, facts) for facts in _scopes(condition, resolved))


def _scopes(condition: Condition, resolved: Resolved) -> list[JobFacts]:
    """Return where a condition is tested: once, at each launch line or at each command, by the facts that it uses."""
    of_command, of_step, of_shell = _facts_used(condition)
    commands = resolved.script.commands
    if of_command:
        steps = {step.span: step for step in resolved.steps}
        return [JobFacts(resolved, steps.get(command.span), command) for command in commands]
    if of_step or (of_shell and resolved.steps):
        return [JobFacts(resolved, step) for step in resolved.steps]
    return [JobFacts(resolved, None, commands[-1] if of_shell and commands else None)]


@lru_cache(maxsize=512)
def _facts_used(condition: Condition) -> tuple[bool, bool, bool]:
    """Return whether a condition tests the command, a fact of a step, and a fact of the shell."""
    names = [name for name, _ in conditions.tests_in(condition)]
    of_step = any(name == "launcher" or name.startswith("step.") for name in names)
    return "command" in names, of_step, any(name in conditions.SHELL_FACTS or name.startswith("env.") for name in names)


def _severity(wanted: Severity, evidence: Evidence) -> Severity:
    return proven(evidence.sources) if wanted == "error" else wanted


def _why(why: str, says: str | None, otherwise: str = "") -> str:
    quoted = f'The site says: "{says.rstrip(".")}".' if says else ""
    return f"{why or otherwise} {quoted}".strip()


def _option_findings(resolved: Resolved, policy: OptionPolicy) -> Iterator[Finding]:
    job, site = resolved.job, resolved.site
    option = job.options.get(policy.name)
    is_enforced = policy.use in ("required", "forbidden")
    severity = _severity(policy.severity or ("error" if is_enforced else "note"), policy.evidence)
    why, sources = _why(policy.why, policy.says, "The job is refused." if is_enforced else ""), policy.evidence.sources
    advice = (Fix(policy.fix),) if policy.fix else ()
    if option is None:
        if (
            policy.use in ("required", "advised")
            and not job.incomplete
            and job.options.keys().isdisjoint(policy.instead)
        ):
            verb = "requires" if is_enforced else "advises"
            message = f"the job does not give {_spelt(resolved, policy.name)}, which {site.title} {verb}"
            fixes = _supplying(resolved, policy) or advice
            yield MISSING_OPTION.finding(
                message, _cause_span(resolved, policy), why=why, fixes=fixes, sources=sources, severity=severity
            )
    elif policy.use in ("forbidden", "discouraged", "ignored"):
        verb = {"forbidden": "does not allow", "discouraged": "advises against", "ignored": "ignores"}[policy.use]
        fix = Fix(
            policy.fix or f"remove {spell_option(option)}", () if policy.fix else editing.removal(resolved, option.span)
        )
        message = f"{site.title} {verb} {option.spelling or _spelt(resolved, policy.name)}"
        yield UNWANTED_OPTION.finding(message, option.span, why=why, fixes=(fix,), sources=sources, severity=severity)
    elif policy.values and option.value and option.value != PLACEHOLDER_ACCOUNT:
        values = option.value.split(policy.separator) if policy.separator else [option.value]
        for value in (value for value in values if not conditions.matches(value, policy.values)):
            respelt = [option.value.replace(value, each) for each in nearest(value, policy.values) if "*" not in each]
            yield OPTION_VALUE_NOT_ALLOWED.finding(
                f"{site.title} does not know {value} for {policy.name}; it takes {listing(policy.values, 'or')}",
                option.span,
                why=policy.why if not policy.use else "The job is refused.",
                fixes=tuple(value_fix(option, each) for each in respelt[:2]) or advice,
                sources=sources,
                severity=_severity(policy.severity or "error", policy.evidence),
            )


def _spelt(resolved: Resolved, name: str) -> str:
    words = dialects.scheduler(resolved.site.scheduler.kind).spell(name, "")
    # Part of a larger option, as a PBS chunk's resource is, has no spelling of its own.
    return "{2} in {0}".format(*name.partition(".")) if "." in name else " ".join(words).partition("=")[0].rstrip()


def _cause_span(resolved: Resolved, policy: OptionPolicy) -> Span | None:
    """Return the span of the value that makes this job one of those which need the option."""
    facts = JobFacts(resolved)
    positive = [name for name, tests in conditions.tests_in(policy.when) if "lacks" not in tests]
    if "nodes" in positive:
        positive += ["ranks", "gpus"]  # from which the scheduler works out a node count that is not given
    return next((span for name in positive if (span := facts.span(name))), None)


def _supplying(resolved: Resolved, policy: OptionPolicy) -> tuple[Fix, ...]:
    """Add the option, with a value that the rest of the job suggests."""
    scheduler = dialects.scheduler(resolved.site.scheduler.kind)
    target = resolved.allocation.target
    if policy.name in target.node.select:
        uses_gpus = resolved.job.wants_gpus or any("gpu" in name for s in resolved.steps for name in s.launch.options)
        nodes = [node for node in resolved.site.node_types.values() if policy.name in node.select]
        values = [node.select[policy.name] for node in nodes if bool(node.gpus) == uses_gpus]
        return tuple(editing.option_fix(resolved, policy.name, value) for value in values[:1])
    if policy.value is not None:
        return (editing.option_fix(resolved, policy.name, policy.value),)
    if policy.name in ("time", "W", "walltime", "time-limit"):
        return (editing.option_fix(resolved, policy.name, scheduler.spell_time(_DEFAULT_SECONDS), "or what it needs"),)
    if policy.fix:
        return ()
    blank = policy.name.upper() if len(policy.name) > 1 else "NAME"
    remark = "or give it at submission" if resolved.header.lines else ""
    return (editing.option_fix(resolved, policy.name, blank, remark)._replace(edits=()),)


def _finding(rule: SiteRule, facts: JobFacts) -> Finding:
    tested = dict(conditions.tests_in(rule.when))
    spans = ((name, _span(name, tested.get(name, {}), facts)) for name in (rule.at, *tested) if name)
    name, span = next(((name, span) for name, span in spans if span), (rule.at or "", None))
    # An edit to what stands at `at` must not land on whatever stands in for it.
    edits = _edits(rule.edit, rule.at or name, span if rule.at in (None, name) else None, facts)
    fixes = (Fix(_filled(rule.fix, facts), edits, rule.safe and bool(edits)),) if rule.fix else ()
    return Finding(
        rule.name,
        _severity(rule.severity, rule.evidence),
        _filled(rule.message, facts),
        span or (facts.step.span if facts.step else None),
        _why(_filled(rule.why, facts), rule.says),
        fixes,
        rule.evidence.sources,
        may_stop=rule.may_stop,
    )


def _span(name: str, tests: Mapping[str, Any], facts: JobFacts) -> Span | None:
    if name == "modules" and facts.command and "is" in tests:
        return next((m.span for m in facts.command.modules if conditions.matches(m.name, tests["is"], name)), None)
    return facts.span(name)


def _filled(text: str, facts: JobFacts) -> str:
    def value(match: re.Match[str]) -> str:
        found = facts(match[1]) if conditions.is_fact(match[1]) else match[0]
        if isinstance(found, int) and match[1] in ("time", "memory_per_node", "memory_per_gpu"):
            return duration(found) if match[1] == "time" else size(found)
        if isinstance(found, tuple):
            return " ".join(each for each in found if isinstance(each, str))
        if variable := facts.variable(match[1]):
            return variable.value.shown if variable.value else "unset"
        return str(found) if isinstance(found, str | int) else "unset" if found is conditions.UNSET else "unknown"

    return re.sub(r"(?<!\$)\{([\w.-]{1,80})\}", value, text) if "{" in text else text


def _edits(edit: Mapping[str, Any], name: str, span: Span | None, facts: JobFacts) -> Edits:
    resolved, step = facts.resolved, facts.step
    edits: list[Edit] = []
    for option, value in edit.get("directive", {}).items():
        edits += editing.option_fix(resolved, option, _filled(option_value(value), facts)).edits
    if edit.get("remove") and span and (assigned := facts.variable(name)):
        edits += editing.assignment_removal(resolved, name.removeprefix("env."), assigned)
    elif edit.get("remove"):
        edits += editing.removal(resolved, span)
    if "replace" in edit:
        stated, variable = facts.option(name), facts.variable(name)
        where = stated.value_span if stated else variable.value.literal if variable and variable.value else span
        edits += replace(where, _filled(edit["replace"], facts))
    if "line" in edit and facts.command:
        edits += editing.line_before(resolved, facts.command.span, _filled(edit["line"], facts))
    if "launch_option" in edit and step:
        edits += editing.launch_option(step, _filled(edit["launch_option"], facts))
    if "wrapper" in edit and step:
        edits += editing.before_program(step, edit["wrapper"])
    return tuple(edits)

"""Directives, variables and commands of another scheduler than the one that runs the job."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from hpcsite.dialects import SCHEDULERS, variables
from hpcsite.dialects.unread import UnreadScheduler, unread_schedulers
from hpcsite.model.finding import Finding, Fix, Span
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import OTHER_SCHEDULERS_COMMAND, OTHER_SCHEDULERS_VARIABLE, WRONG_SCHEDULER
from hpcsite.model.script import Command, Script
from hpcsite.model.site import Site

_EXPANSION = r"\$(?<!\\\$)\{?([A-Z][A-Z0-9_]+)"
_WITH_DEFAULT = r"\$\{\w+:?[-+=]"
# [ -n "$X" ], [[ -v X ]] and their like; [ "$X" != "" ] and [ "x$X" = x ].
TESTS = (
    r"""(?:\[|\btest|!|&&|\|\||-[ao]) +-[nzvefdrs] +["']?\$?\{?(\w+)""",
    r"""(?:\[|\btest) +["']?\w?\$\{?(\w+)\}?["']? +(?:\]|!?==? +(?:""|''|"?x"?) )""",
)
PRINTERS = ("echo", "printf")
_COMMANDS = frozenset(name for each in SCHEDULERS.values() for name in each.commands)


def unread_directives_finding(scheduler: UnreadScheduler, span: Span, site: Site, *, has_own: bool) -> Finding:
    """Return the finding on directives that the site's scheduler takes for comments; a note beside its own."""
    run = SCHEDULERS[site.scheduler.kind].title
    message = f"the {scheduler.prefix} directives are for {scheduler.title}, but {site.title} runs {run}"
    sources = site.scheduler.evidence.sources
    if has_own:
        why = f"{run} takes them for comments, and goes by its own directives."
        return WRONG_SCHEDULER.finding(message, span, why=why, sources=sources, severity="note")
    fix = Fix(f"write the request anew; `hpcsite script {site.id}` gives the directives")
    why = f"{run} does not give the job what they ask for."
    return WRONG_SCHEDULER.finding(message, span, why=why, fixes=(fix,), sources=sources)


def check(resolved: Resolved) -> Iterator[Finding]:
    """Find what is left of another scheduler in a batch script."""
    if not resolved.header.lines:
        return
    if _shows_another_scheduler(resolved):
        from hpcsite.model.source_text import without_comments

        code = without_comments(resolved.lines)
        text = "\n".join(code)
        at_hand = _schedulers_at_hand(resolved, text)
        yield from _foreign_variables(resolved, code, at_hand)
        yield from _foreign_commands(resolved, text, at_hand)


def _shows_another_scheduler(resolved: Resolved) -> bool:
    """Return whether the script seems to expand a variable, or call a command, of any scheduler but its own."""
    own = SCHEDULERS[resolved.site.scheduler.kind]
    if not {None, own.title}.issuperset(map(_owner, re.findall(_EXPANSION, resolved.text))):
        return True
    called = _COMMANDS.intersection([command.words[0].text for command in resolved.script.commands])
    return not called.issubset(own.commands)


def _schedulers_at_hand(resolved: Resolved, code: str) -> set[str]:
    """Return the titles of the schedulers that the job may rely on, or that the script is written to do without."""
    setup, lines = resolved.site.scheduler, resolved.lines
    kinds = {setup.kind, *setup.also_provides, *(kind for kind, each in SCHEDULERS.items() if each.runs_inside_jobs)}
    titles = {SCHEDULERS[kind].title for kind in kinds}
    # A script that tests for one of a scheduler's variables is written to run with or without it.
    tested = (name for test in TESTS for name in re.findall(test, code))
    titles |= {title for name in tested if (title := _owner(name))}
    others = [(info.title, info.prefix) for info in SCHEDULERS.values() if info.prefix]
    others += [(each.title, each.prefix) for each in unread_schedulers()]
    if not resolved.site.id:  # with directives for several, it may be submitted to any
        titles |= {title for title, prefix in others if any(line.startswith(f"{prefix} ") for line in lines)}
    return titles


@lru_cache(maxsize=1024)
def _owner(name: str) -> str | None:
    """Return the title of the scheduler that sets a variable."""
    if info := variables.scheduler_of(name):
        return info.title
    return next((each.title for each in unread_schedulers() if name.startswith(tuple(each.variables))), None)


def _foreign_variables(resolved: Resolved, code: Sequence[str], at_hand: set[str]) -> Iterator[Finding]:
    script = resolved.script
    uses = [
        (number, match, owner)
        for number, line in enumerate(code, 1)
        for match in re.finditer(_EXPANSION, line)
        if (owner := _owner(match[1])) and owner not in at_hand and match[1] not in script.assigned
    ]
    if not uses:
        return
    commands = _commands_by_line(script)
    inside = {number for document in script.here_documents for number in document.lines}
    exits = (each.span.line for each in script.commands if each.span and each.reached and each.words[0].text == "exit")
    last_line = min(exits, default=len(code))
    first_uses: dict[str, Finding] = {}
    for number, match, owner in uses:
        name, here = match[1], commands.get(number, [])
        runs = any(each.reached or each.loop for each in here) if here else number in script.statement_ends
        if not runs or number > last_line or number in inside or _has_default(match):
            continue
        readers = [each for each in here if name in each.reads]
        only_printed = bool(readers) and all(each.name in PRINTERS and not each.outputs for each in readers)
        if name not in first_uses or (first_uses[name].severity == "note" and not only_printed):
            span = Span(number, match.start() + 1, number, match.end() + 1)
            first_uses[name] = _variable_finding(resolved, name, owner, span, only_printed=only_printed)
    yield from first_uses.values()


def _has_default(use: re.Match[str]) -> bool:
    """Return whether a variable is given a default, or is itself the default of another, as in ${A:-$B}."""
    before = use.string[max(0, use.start() - 80) : use.start()]
    return bool(re.compile(_WITH_DEFAULT).match(use.string, use.start()) or re.search(_WITH_DEFAULT + "[^}]*$", before))


def _commands_by_line(script: Script) -> dict[int, list[Command]]:
    by_line: dict[int, list[Command]] = {}
    for command in script.commands:
        for number in range(command.span.line, command.span.end_line + 1) if command.span else ():
            by_line.setdefault(number, []).append(command)
    return by_line


def _variable_finding(resolved: Resolved, name: str, owner: str, span: Span, *, only_printed: bool) -> Finding:
    kind = resolved.site.scheduler.kind
    theirs, ours = variables.scheduler_of(name), SCHEDULERS[kind].variables
    counterpart = theirs and ours.name_for(theirs.variables.meaning_of(name))
    why = "It is printed empty." if only_printed else "It is empty, so the line runs without the value that it needs."
    if theirs and kind in theirs.reads_directives_of and not resolved.site.id:
        why += f" It is set if the script goes to {theirs.submit}, which reads {SCHEDULERS[kind].prefix} lines too."
        counterpart = counterpart and f"{{{counterpart}:-${name}}}"
    if counterpart:
        fix = Fix(f"write ${counterpart}")
    else:
        fix = Fix(f"set {name} in the script, or give it a default: ${{{name}:-VALUE}}")
    return OTHER_SCHEDULERS_VARIABLE.finding(
        f"${name} is set by {owner}, and this job runs under {SCHEDULERS[kind].title}",
        span,
        why=why,
        fixes=(fix,),
        sources=ours.sources,
        severity="note" if only_printed else "warning",
    )


def _foreign_commands(resolved: Resolved, code: str, at_hand: set[str]) -> Iterator[Finding]:
    site, own = resolved.site, SCHEDULERS[resolved.site.scheduler.kind]
    present = {name for each in SCHEDULERS.values() if each.title in at_hand for name in each.commands}
    owners = {
        name: each.title for each in reversed(SCHEDULERS.values()) for name in each.commands if name not in present
    }
    looked_for = set(re.findall(r"\b(?:command +-v|which|type(?: +-\w)?|hash) +(\w+)", code))
    # At a site, a launcher of another scheduler has a rule of its own.
    launchers = {step.launcher for step in resolved.steps if site.id}
    for command in resolved.script.commands:
        name = command.words[0].text or ""
        if name not in owners or name in looked_for or name in launchers or not (command.reached or command.loop):
            continue
        owner = owners.pop(name)
        may_be_wrapped = name in own.wrappers
        yield OTHER_SCHEDULERS_COMMAND.finding(
            f"{name} belongs to {owner}, and this job runs under {own.title}",
            command.words[0].span,
            why=("Unless the site installs a wrapper of that name, the" if may_be_wrapped else "The")
            + ' line fails with "command not found".',
            fixes=(_command_fix(command, site),),
            sources=site.scheduler.evidence.sources,
            may_stop=True,
            severity="note" if may_be_wrapped and not site.id else "warning",
        )


def _command_fix(command: Command, site: Site) -> Fix:
    text = " ".join(word.shown for word in command.words[:4])
    patterns = (info.variables.hosts_pattern for info in SCHEDULERS.values())
    hosts = SCHEDULERS[site.scheduler.kind].variables.hosts_command
    if hosts and any(pattern and re.match(pattern, text) for pattern in patterns):
        return Fix(hosts, remark="lists the job's nodes")
    return Fix(f"use {SCHEDULERS[site.scheduler.kind].title}'s own command, or remove the line")

"""What qsub and the master refuse, and what they take but cannot run, whatever hosts are free."""

import math
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from hpcsite.dialects.options import spell_option, value_fix
from hpcsite.dialects.schedulers.gridengine import sources
from hpcsite.dialects.schedulers.gridengine.directives import resource_of
from hpcsite.dialects.schedulers.gridengine.tables import (
    environments_named,
    facts,
    resource_named,
    resources_for,
    standard_resources,
    unless_fork,
)
from hpcsite.dialects.schedulers.gridengine.values import quantity, slot_ranges, task_ids
from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix, Severity, proven
from hpcsite.model.job import Option, Options
from hpcsite.model.names import nearest
from hpcsite.model.rules import (
    CONFLICTING_OPTIONS,
    IMPLAUSIBLE_UNIT,
    INVALID_OPTION_VALUE,
    JOB_CANNOT_START,
    OPTION_VALUE_NOT_ALLOWED,
    UNKNOWN_OPTION,
)
from hpcsite.model.site import Site
from hpcsite.model.site_extras import Resource
from hpcsite.model.units import clock, duration, listing, parse_duration

_KEYWORDS = ("NONE", "ALL", "TEMPLATE")
_BARRED_IN_NAMES = r"[^!-~]|[/:@\\*?]"
_BLANK_BEFORE_NAME = r", +([A-Za-z_]\w*)="
_LONGEST_NAME = 511
_LEAST_MEMORY = 20 * 1024**2


def refusals(given: Sequence[Option], options: Options, site: Site) -> Iterator[Finding]:
    """Yield the faults of the options. qsub parses all that are `given`; the master sees only those in force."""
    for option in given:
        if option.value is not None:
            yield from _syntax_faults(option, option.value, site)
    for option in options.values():
        if (name := resource_of(option.name)) is not None:
            yield from _resource_faults(option, name, site)
        elif option.value is not None:
            yield from _value_faults(option, option.value, site)
    yield from _lacking_partners(options, site)


def _refused(option: Option, problem: str, *fixes: Fix, severity: Severity = "error") -> Finding:
    why = "qsub refuses the job." if severity == "error" else "Son of Grid Engine refuses the job; a fork may take it."
    return INVALID_OPTION_VALUE.finding(
        f"{spell_option(option)}: {problem}", option.span, why=why, fixes=fixes, sources=sources.CODE, severity=severity
    )


def _syntax_faults(option: Option, value: str, site: Site) -> Iterator[Finding]:
    for form in facts()["values"]:
        if option.name in form["options"] and not re.fullmatch(form["pattern"], value):
            fixes = [value_fix(option, "y")] if option.name == "j" and value in ("oe", "eo") else []
            if option.name == "m" and re.fullmatch(form["pattern"], value.replace(",", "")):
                fixes = [value_fix(option, value.replace(",", ""))]
            severity = unless_fork(site) if form.get("forks_differ") else "error"
            yield _refused(option, f"it takes {form['expected']}", *fixes, severity=severity)
    if option.name == "v" and (lost := re.search(_BLANK_BEFORE_NAME, value)):
        yield INVALID_OPTION_VALUE.finding(
            f"the blank before {lost[1]} becomes part of its name, so the job does not get {lost[1]}",
            option.span,
            why="Son of Grid Engine splits the list of -v at its commas alone.",
            fixes=(value_fix(option, re.sub(_BLANK_BEFORE_NAME, r",\1=", value)),),
            sources=sources.CODE,
            severity="warning",
        )
    if option.name == "N" and "/" in value:
        yield from _name_faults(option, value, site)
    if option.name.startswith("pe.") and slot_ranges(value) is None:
        yield _refused(option, "the slots must be a number, or a range such as 4-16")
    if option.name == "t" and task_ids(value) is None and not re.fullmatch(r"[0-9]+\D", value):
        tasks, percent, at_once = value.partition("%")
        if percent and task_ids(tasks) and at_once.isdigit():
            yield _refused(option, "-tc limits the tasks that run at once", value_fix(option, f"{tasks} -tc {at_once}"))
        else:
            yield _refused(option, "the tasks must be one range, such as 1-100 or 2-100:2")


def _value_faults(option: Option, value: str, site: Site) -> Iterator[Finding]:
    if option.name in ("N", "A", "P"):
        yield from _name_faults(option, value, site)
    elif option.name.startswith("pe."):
        if any(0 in each for each in slot_ranges(value) or ()):
            yield _refused(option, "a job needs at least one slot")
        yield from _unknown_environment(option, site)
    elif option.name == "t" and (tasks := task_ids(value)) and tasks.start == 0:
        shifted = f"1-{tasks[-1] + 1}" + (f":{tasks.step}" if tasks.step > 1 else "")
        fix = value_fix(option, shifted)._replace(remark="then subtract 1 from $SGE_TASK_ID")
        yield _refused(option, "tasks are numbered from 1", fix)
    elif option.name == "p" and re.fullmatch(r"[-+]?[0-9]{1,9}", value):
        if not -1023 <= int(value) <= 1024:
            yield _refused(option, "it takes a whole number from -1023 to 1024")
        elif int(value) > 0:
            problem = "only an operator may raise a job's priority above 0"
            yield _refused(option, problem, value_fix(option, 0), severity=unless_fork(site))
    elif option.name in ("o", "e", "i", "S"):
        yield from _path_faults(option, value, site)
    elif option.name in ("q", "soft.q", "masterq"):
        yield from _queue_faults(option, value, site)
    elif option.name in ("verify", "help") or (option.name == "w" and value in ("v", "p")):
        yield JOB_CANNOT_START.finding(
            f"with {spell_option(option)}, qsub only prints a report",
            option.span,
            why="No job is submitted.",
            fixes=(Fix(f"remove {spell_option(option)} to submit the job"),),
            sources=sources.QSUB,
            severity="warning" if option.span else "note",
        )


def _name_faults(option: Option, value: str, site: Site) -> Iterator[Finding]:
    mended = re.sub(_BARRED_IN_NAMES, "_", value)
    fixes = [value_fix(option, mended)] if option.name == "N" else []
    if barred := re.search(_BARRED_IN_NAMES, value):
        severity = "error" if option.name == "N" and barred[0] in "/:@\\*?" else unless_fork(site)
        yield _refused(option, f"a name cannot hold {barred[0]!r}", *fixes, severity=severity)
    elif option.name == "N" and value[:1].isdigit():
        fix = value_fix(option, f"job_{value}")
        yield _refused(option, "a job's name cannot start with a digit", fix, severity=unless_fork(site))
    elif value.upper() in _KEYWORDS:
        yield _refused(option, f"{value.upper()} is a reserved word", severity=unless_fork(site))
    elif not 0 < len(value) <= _LONGEST_NAME:
        yield _refused(option, f"a name has 1 to {_LONGEST_NAME} characters", severity=unless_fork(site))


def _path_faults(option: Option, value: str, site: Site) -> Iterator[Finding]:
    """Yield the faults of a path, which is a list of `[host:]path`."""
    entries = [entry for entry in value.split(",") if entry]
    hosts = [entry.partition(":")[0] for entry in entries if ":" in entry[1:]]
    if len(entries) - len(hosts) > 1:
        yield _refused(option, "a comma separates the paths for different hosts", severity=unless_fork(site))
    elif unknown := [host for host in hosts if "/" in host or not _may_be_host(host, site)]:
        problem = f"what stands before a colon is a host's name, and {unknown[0]} is none"
        yield _refused(option, problem, value_fix(option, f":{value}"), severity=unless_fork(site))
    elif option.name == "S" and re.fullmatch(r"\w+", value):
        yield JOB_CANNOT_START.finding(
            f"{spell_option(option)} is not the full path of a shell",
            option.span,
            why="Grid Engine does not search PATH for it. The job is accepted, and then stays in the state Eqw.",
            fixes=(value_fix(option, f"/bin/{value}" if value.endswith("sh") else f"/usr/bin/{value}"),),
            sources=sources.QSUB,
        )


def known_hosts(site: Site) -> list[str] | None:
    """Return the names of all the site's hosts; None unless its file has them all."""
    lists = [node.resources.get("hostname") for node in site.node_types.values()]
    if "node_types" not in site.complete or not lists or None in lists:
        return None
    return [name.strip() for each in lists for name in (each or "").split(",")]


def _may_be_host(pattern: str, site: Site) -> bool:
    hosts = known_hosts(site)
    if hosts is None or re.search(r"[!&|()@]", pattern):
        return True
    return any(fnmatchcase(host.lower(), pattern.lower().partition(".")[0]) for host in hosts)


def _queue_faults(option: Option, value: str, site: Site) -> Iterator[Finding]:
    """Yield the unknown queues and hosts. The names in a hard `-q` are left to the general rules."""
    for name, at, host in (entry.partition("@") for entry in value.split(",") if entry):
        is_known = "queues" not in site.complete or any(fnmatchcase(queue, name) for queue in site.queues)
        if not name or (option.name != "q" and not is_known) or (at and not _may_be_host(host, site)):
            yield _refused(option, f"{site.title} has no queue {name}{at}{host}", severity=unless_fork(site))


def _unknown_environment(option: Option, site: Site) -> Iterator[Finding]:
    name, known = option.name.removeprefix("pe."), site.parallel_environments
    if not known or environments_named(name, site):
        return
    whole, cited = "parallel_environments" in site.complete, next(iter(known.values())).evidence.sources
    usual = ["smp"] if name in facts()["usual"]["one_host"] and "smp" in known else []
    meant = [f"-pe {each} {option.value}" for each in nearest(name, known)[:2] or usual if "*" not in each]
    yield OPTION_VALUE_NOT_ALLOWED.finding(
        f"{site.title} has no parallel environment named {name}" + ("" if whole else " that hpcsite knows of"),
        option.span,
        why=("The job is refused." if whole else "Unless it is private or new, the job is refused.")
        + f" The known ones are {listing(known)}.",
        fixes=tuple(Fix(text, replace(option.span, text)) for text in meant),
        sources=cited,
        severity=proven(cited) if whole else "warning",
    )


def _resource_faults(option: Option, name: str, site: Site) -> Iterator[Finding]:
    resource, value = resource_named(name, site), option.value
    if not name:
        yield _refused(option._replace(spelling="-l"), "a resource needs a name")
    elif resource is None:
        yield from _unknown_resource(option, name, site)
    elif resource.name == "slots":
        yield _refused(option, "slots are asked for with -pe", severity=unless_fork(site))
    elif not resource.requestable:
        yield _refused(option, "no job may ask for this resource", severity=unless_fork(site))
    elif value == "":
        yield _refused(option, "the value is missing; write no space around =")
    elif resource.per and option.name.startswith("soft."):
        yield _refused(option, "a resource that is used up cannot be a soft request", severity=unless_fork(site))
    elif value and resource.name == "hostname" and not re.search(r"[*?[]", value) and not _may_be_host(value, site):
        yield _refused(option, f"{site.title} has no such host")
    elif value and resource.type not in (None, "string"):
        yield from _number_faults(option, value, resource, site)


def _number_faults(option: Option, value: str, resource: Resource, site: Site) -> Iterator[Finding]:
    amount = quantity(value)
    if resource.type == "time" and (amount is None or value.endswith("m")):
        fixes = [value_fix(option, clock(each))._replace(remark=duration(each)) for each in _meant_times(value)]
        if amount is None:
            problem = "a time is hours:minutes:seconds, or a number of seconds"
            yield _refused(option, problem, *fixes, severity=unless_fork(site))
        else:
            yield IMPLAUSIBLE_UNIT.finding(
                f"{spell_option(option)} asks for {amount:,.0f} seconds",
                option.span,
                why="Grid Engine reads m as a million. A job that asks for more time than any queue has never starts.",
                fixes=fixes,
                sources=sources.CODE,
            )
    elif amount is None:
        size = re.fullmatch(r"([0-9.]+)([kmgt])i?b", value, re.I) if resource.type == "memory" else None
        fixes = [value_fix(option, size[1] + size[2].upper())] if size else []
        expected = {"memory": "a size such as 500M or 4G", "boolean": "true or false"}.get(resource.type or "")
        yield _refused(option, f"it takes {expected or 'a number'}", *fixes, severity=unless_fork(site))
    elif resource.name == "h_vmem" and 0 < amount < _LEAST_MEMORY and (size := re.fullmatch(r"([0-9.]+)[kKmM]", value)):
        yield IMPLAUSIBLE_UNIT.finding(
            f"{spell_option(option)} leaves the job hardly enough memory for its shell",
            option.span,
            why="h_vmem limits all the address space of the job, which is killed as soon as it needs more.",
            fixes=(value_fix(option, f"{size[1]}{'G' if value[-1] in 'mM' else 'M'}"),),
            sources=sources.CODE,
        )
    elif resource.per and not 0 <= amount < math.inf:
        yield _refused(option, "a resource that is used up needs a finite amount, and none below 0")


def _meant_times(value: str) -> list[int]:
    if pair := re.fullmatch(r"([0-9]{1,4}):([0-5][0-9])", value):
        return [int(pair[1]) * 3600 + int(pair[2]) * 60, int(pair[1]) * 60 + int(pair[2])]
    try:
        return [parse_duration(re.sub(r"^([0-9]+):(?=.*:.*:)", r"\1-", value))]
    except ValueError:
        return []


def _unknown_resource(option: Option, name: str, site: Site) -> Iterator[Finding]:
    if not site.resources:
        return
    whole, cited = "resources" in site.complete, next(iter(site.resources.values())).evidence.sources
    offered = [each.name for each in site.resources.values() if each.requestable and "." not in each.name]
    counterpart = facts()["foreign_resources"].get(name, "")
    meant = [each.name for each in resources_for(counterpart, site)]
    if counterpart == "h_rt" and not meant:
        meant = [counterpart]
    meant = meant or nearest(name, [*offered, *(each for each in standard_resources() if len(each) > 3)])
    is_alone = option.span and option.value_span and option.span.column + len(name) + 1 != option.value_span.column
    texts = [f"{'-l ' if is_alone else ''}{each}={option.value}" for each in meant[:2] if option.value_span]
    yield UNKNOWN_OPTION.finding(
        f"{site.title} has no resource named {name}" + ("" if whole else " that hpcsite knows of"),
        option.span,
        why=("The job is refused." if whole else "Unless it is private or new, the job is refused.")
        + f" Besides Grid Engine's own, such as h_rt, it has {listing(offered)}.",
        fixes=tuple(Fix(text, replace(option.span, text)) for text in texts),
        sources=cited,
        severity=proven(cited) if whole else "note",
        may_stop=True,
    )


def _lacking_partners(options: Options, site: Site) -> Iterator[Finding]:
    if "" in options or "@" in options:
        return
    has = {"t": "t" in options, "pe": any(name.startswith("pe.") for name in options), "ckpt": "ckpt" in options}
    for name, partner in (("tc", "t"), ("hold_jid_ad", "t"), ("masterq", "pe"), ("c", "ckpt")):
        option = options.get(name)
        if option and not has[partner] and option.value not in ("0", "n"):
            yield CONFLICTING_OPTIONS.finding(
                f"{spell_option(option)} needs -{partner}",
                option.span,
                why=f"The job is refused, unless -{partner} is given when it is submitted.",
                fixes=(Fix(f"add -{partner}, or remove {spell_option(option)}"),),
                sources=sources.CODE,
                severity=unless_fork(site),
            )

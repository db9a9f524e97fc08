"""The names of resources: those that the server does not know, and those that stand in the wrong place."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise

from hpcsite.dialects.options import part_of_span, spell_option
from hpcsite.dialects.schedulers.pbs.chunks import Chunk
from hpcsite.dialects.schedulers.pbs.directives import is_resource
from hpcsite.dialects.schedulers.pbs.tables import cite, qsub_facts, refused
from hpcsite.dialects.schedulers.pbs.torque import Torque
from hpcsite.model.edits import replace
from hpcsite.model.finding import Edit, Finding, Fix, proven
from hpcsite.model.job import Option, Options
from hpcsite.model.rules import CONFLICTING_OPTIONS, INVALID_OPTION_VALUE, UNKNOWN_OPTION
from hpcsite.model.site import Site


def unknown_resources(
    options: Options, chunks: tuple[Chunk, ...], site: Site, torque: Torque | None
) -> Iterator[Finding]:
    """Yield the unknown resources. Unless the site lists all of its own, only a likely slip is reported."""
    known = _known(site, torque)
    inside_nodes = [each for chunk in chunks for each in chunk.resources.values()] if "select" not in options else []
    for name, option in options.items():
        resource = name.removeprefix("select.")
        if not is_resource(resource) or resource in known or (name != resource and option in inside_nodes):
            continue
        fixes, hint = _respelling(resource, option, known, torque)
        if fixes or "resources" in site.complete:
            yield _unknown(option, resource, hint, fixes, site)
    if "resources" in site.complete and not torque:
        listed = ",".join(node.resources.get("host", "") for node in site.node_types.values())
        hosts = listed.replace(",", " ").split()
        for option in (each for chunk in chunks for each in chunk.properties):
            # OpenPBS takes a word that names no host for a resource.
            if option.name.lower() not in known and hosts and option.name not in hosts:
                yield _unknown(option, option.name, "", (Fix(f"remove :{option.name}"),), site)


def misplaced_resources(options: Options, site: Site) -> Iterator[Finding]:
    """Yield the site's own resources that belong to hosts and stand beside `select`."""
    if "select" not in options:
        return
    of_hosts = [name.lower() for name, resource in site.resources.items() if resource.per == "host"]
    assumed = [] if "ngpus" in site.resources else ["ngpus"]
    for name in (*of_hosts, *assumed):
        if name in options:
            text = spell_option(options[name])
            message = f"-l {text} cannot be given beside -l select"
            fix = Fix(f"move it into the chunk: select=1:{text}")
            finding = refused(options[name], message, fix, rule=CONFLICTING_OPTIONS)
            if name in assumed:
                why = "Where ngpus is a resource of hosts, as is usual, qsub refuses the job."
                finding = finding._replace(severity="warning", why=why)
            yield finding


def split_lists(options: Options, site: Site) -> Iterator[Finding]:
    """Yield the lists such as `-l filesystems=home,eagle`, where the comma starts another resource."""
    for before, option in pairwise(options.values()):
        policy = site.options.get(before.name)
        if not (policy and policy.separator and option.value == "" and is_resource(option.name)):
            continue
        if any(fnmatchcase(option.name, value) for value in policy.values):
            comma = part_of_span(option.span, -1, 0)
            joined = comma and before.span and before.span[2:] == comma[:2]
            edits = (Edit(comma, policy.separator),) if comma and joined else ()
            fix = Fix(f"{spell_option(before)}{policy.separator}{option.spelling}", edits, safe=True)
            message = f"after the comma, {option.spelling} is a resource of its own and no part of {before.name}"
            why = 'qsub is likely to refuse the job with "Unknown resource".'
            yield INVALID_OPTION_VALUE.finding(
                message, option.span, why=why, fixes=(fix,), sources=cite("qsub"), severity="warning"
            )


def _known(site: Site, torque: Torque | None) -> set[str]:
    of_nodes = (name for node in site.node_types.values() for name in (*node.resources, *node.select))
    return {
        *_built_in(),
        *(() if "resources" in site.complete else ("ngpus",)),
        *(torque.resources if torque else ()),
        *(name.lower() for name in site.resources),
        *(name.removeprefix("select.") for name in (*site.options, *of_nodes)),
    }


@cache
def _built_in() -> frozenset[str]:
    return frozenset(name for kind in ("chunk", "job", "attributes", "read_only") for name in qsub_facts()[kind])


def _respelling(resource: str, option: Option, known: set[str], torque: Torque | None) -> tuple[tuple[Fix, ...], str]:
    """Return the fix for a resource that is a slip away from a known one, and the words that name that one."""
    from difflib import get_close_matches

    value = option.value or ""
    if resource == "ppn":
        in_select = option.name.startswith("select.")
        advice = f"ncpus={value}:mpiprocs={value}" if in_select else f"join it to nodes by a colon: nodes=N:ppn={value}"
        return (Fix(advice),), ""
    if resource == "procs" and not torque:
        return (Fix(f"select={value}:ncpus=1:mpiprocs=1"),), ""
    for close in get_close_matches(resource[:100], known, n=1, cutoff=0.85):
        start = option.value_span and option.value_span._replace(column=option.value_span.column - 1)
        return (Fix(f"{close}={value}", replace(part_of_span(start, -len(resource), 0), close)),), f"; it has {close}"
    return (), ""


def _unknown(option: Option, resource: str, hint: str, fixes: tuple[Fix, ...], site: Site) -> Finding:
    is_listed, sources = "resources" in site.complete, site.scheduler.evidence.sources
    why = 'qsub refuses the job with "Unknown resource".'
    return UNKNOWN_OPTION.finding(
        f"{site.title if is_listed else 'PBS'} has no resource {resource}{hint}",
        option.span,
        why=why if is_listed else f"Unless the site has defined it, {why}",
        fixes=fixes or (Fix(f"remove {resource}"),),
        sources=sources if is_listed else cite("resources"),
        severity=proven(sources) if is_listed else "warning",
    )

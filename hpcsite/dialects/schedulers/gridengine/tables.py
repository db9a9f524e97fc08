"""What qsub.yaml says, and how far it holds at a site."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal, TypedDict, cast

from hpcsite.dialects.options import OptionTable, Rows, option_table, rows_of
from hpcsite.dialects.schedulers.gridengine import sources
from hpcsite.dialects.unjudged import Marks
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.finding import Severity
from hpcsite.model.site import Site
from hpcsite.model.site_extras import ParallelEnvironment, Resource
from hpcsite.model.units import whole_number

_TESTED_RELEASE = "8.1.9"


class ValueForm(TypedDict, total=False):
    options: Sequence[str]
    pattern: str
    expected: str
    forks_differ: bool


class QsubFacts(Marks):
    options: Mapping[str, Rows]
    fork_options: Mapping[str, int]
    foreign_options: Mapping[str, str]
    values: Sequence[ValueForm]
    resources: Mapping[Literal["memory", "time", "number", "boolean", "string"], Sequence[str]]
    unrequestable: Sequence[str]
    foreign_resources: Mapping[str, str]
    usual: Mapping[str, Sequence[str]]


def facts() -> QsubFacts:
    return cast(QsubFacts, data_file("dialects", "schedulers", "gridengine", "qsub.yaml"))


@cache
def table(command: str = "qsub") -> OptionTable:
    rows = rows_of(command, facts()["options"])
    return option_table(command, *rows, sources=sources.QSUB)._replace(clusters=False)


def may_be_fork(site: Site) -> bool:
    """Return whether the site may run another Grid Engine than the one whose source was read."""
    return (site.scheduler.version or site.scheduler.behaves_like) != _TESTED_RELEASE


def unless_fork(site: Site) -> Severity:
    """Return the severity of what Son of Grid Engine refuses, and a fork may take."""
    return "warning" if may_be_fork(site) else "error"


@cache
def standard_resources() -> Mapping[str, Resource]:
    """Return the resources of every installation, by name and by shortcut."""
    rows = [(row.split(), kind) for kind, listed in facts()["resources"].items() for row in listed]
    resources = [Resource(name, aliases=tuple(aliases), type=kind) for (name, *aliases), kind in rows]
    for name, *aliases in map(str.split, facts()["unrequestable"]):
        resources.append(Resource(name, aliases=tuple(aliases), requestable=False))
    return {name: each for each in resources for name in (each.name, *each.aliases)}


def resource_named(name: str, site: Site) -> Resource | None:
    """Return the resource that has this name or shortcut at the site."""
    own = next((each for each in site.resources.values() if name in (each.name, *each.aliases)), None)
    standard = standard_resources().get(own.name if own else name)
    if standard is None:
        return own
    own = site.resources.get(standard.name)
    return own._replace(type=own.type or standard.type) if own else standard


def environments_named(name: str, site: Site) -> list[ParallelEnvironment]:
    """Return the parallel environments that a job's name or pattern picks, or else the families that have it."""
    known = site.parallel_environments.values()
    picked = [each for each in known if fnmatchcase(each.name, name)]
    return picked or [_member(each, name) for each in known if fnmatchcase(name, each.name)]


def _member(family: ParallelEnvironment, name: str) -> ParallelEnvironment:
    before, _, after = family.name.partition("*")
    slots = whole_number(name.removeprefix(before).removesuffix(after)) if family.named_by_slots else None
    return family._replace(name=name, slots_per_host=slots or family.slots_per_host)


def resources_for(meaning: str, site: Site) -> list[Resource]:
    """Return the resources that ask for memory, GPUs and so on: the site's, or the usual ones if it lists none."""
    if site.resources:
        return [each for each in site.resources.values() if each.means == meaning]
    return [Resource(name) for name in facts()["usual"].get(meaning, ())]

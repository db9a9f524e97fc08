"""The schedulers and launchers. Their descriptors are always loaded, and their code only when a job needs it."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, cast

from hpcsite.dialects.info import LauncherInfo, SchedulerInfo
from hpcsite.model.site import LauncherSetup, SchedulerSetup, Site

if TYPE_CHECKING:
    from hpcsite.dialects.description import Translator
    from hpcsite.dialects.protocols import BatchScheduler, FlavourReader, Launcher, ManifestScheduler, Scheduler
    from hpcsite.dialects.survey import Importer

# Each of these packages has its descriptor in `INFO`. The first is assumed of a script that shows no sign of any.
_SCHEDULER_PACKAGES = (
    "schedulers.slurm",
    "schedulers.lsf",
    "schedulers.pbs",
    "schedulers.flux",
    "schedulers.gridengine",
    "kubernetes",
)
# Each of these has one or more in `INFOS`.
_LAUNCHER_PACKAGES = ("srun", "jsrun", "pals", "mpi", "mpibind", "flux")

SCHEDULERS: dict[str, SchedulerInfo] = {
    info.kind: info for info in (import_module(f"{__name__}.{package}").INFO for package in _SCHEDULER_PACKAGES)
}
LAUNCHERS: dict[str, LauncherInfo] = {
    info.dialect: info
    for package in _LAUNCHER_PACKAGES
    for info in import_module(f"{__name__}.launchers.{package}").INFOS
}
DEFAULT_SCHEDULER = next(iter(SCHEDULERS.values()))
DIRECTIVE_KINDS = {
    prefix: info.kind
    for info in SCHEDULERS.values()
    if info.directives
    for prefix in (info.prefix, *info.directives.other_prefixes)
}
"""Every usual start of a directive, to its scheduler."""
SUBMIT_COMMANDS = frozenset(info.submit.split()[0] for info in SCHEDULERS.values() if info.series)
_SUBMITTERS = [(info.submit.split()[0], info) for info in SCHEDULERS.values() if info.guard]
GUARDED = {command: [info for each, info in _SUBMITTERS if each == command] for command, _ in _SUBMITTERS}
"""The submit commands that the shell guard stands in for, each with the schedulers that have one of that name."""
ANY_MPI = LAUNCHERS["mpi"]
"""What is assumed of a launcher whose make is unknown."""

_USUAL_DIALECTS = {command: info.dialect for info in LAUNCHERS.values() for command in info.commands}
_module = cache(import_module)


def scheduler_info(site: Site) -> SchedulerInfo:
    info = SCHEDULERS[site.scheduler.kind]
    return _of_flavour(info.kind, site.scheduler.flavour) if site.scheduler.flavour else info


@cache
def _of_flavour(kind: str, flavour: str) -> SchedulerInfo:
    info = SCHEDULERS[kind]
    return info.flavours[flavour](info) if flavour in info.flavours else info


def flavour_reader(site: Site) -> FlavourReader | None:
    module = scheduler_info(site).flavour_reader
    return cast("FlavourReader", _module(module)) if module else None


def launcher_info(setup: LauncherSetup | None) -> LauncherInfo:
    """Return a launcher's descriptor. For a step that has no launcher it is one that promises nothing."""
    return LAUNCHERS[setup.dialect] if setup else ANY_MPI


def scheduler(kind: str) -> Scheduler:
    return cast("Scheduler", _module(SCHEDULERS[kind].module))


def batch_scheduler(site: Site) -> BatchScheduler | None:
    """Return the site's scheduler, if it takes batch scripts."""
    return cast("BatchScheduler", scheduler(site.scheduler.kind)) if scheduler_info(site).directives else None


def manifest_scheduler(kind: str) -> ManifestScheduler:
    assert SCHEDULERS[kind].manifests is not None
    return cast("ManifestScheduler", scheduler(kind))


def launcher(setup: LauncherSetup) -> Launcher[object]:
    return cast("Launcher[object]", _module(LAUNCHERS[setup.dialect].module))


def translator(site: Site) -> Translator:
    module = scheduler_info(site).translator
    assert module is not None
    return cast("Translator", _module(module))


def bare_setup(name: str) -> SchedulerSetup | None:
    """Return the batch scheduler, or the flavour of one, that has this name."""
    for info in SCHEDULERS.values():
        if info.directives and name in (info.kind, *info.flavours):
            return SchedulerSetup(info.kind, flavour=name if name in info.flavours else None)
    return None


def importer(info: SchedulerInfo) -> Importer:
    assert info.importer is not None
    return cast("Importer", _module(info.importer))


def launcher_setup(name: str, site: Site) -> LauncherSetup | None:
    """Return how a command of this name launches ranks on the site; None if it is no launcher."""
    setup = site.launchers.get(name)
    if setup is None:
        return LauncherSetup(name, _USUAL_DIALECTS[name]) if name in _USUAL_DIALECTS else None
    if setup.dialect:
        return setup
    return setup._replace(dialect=_USUAL_DIALECTS.get(name) or LAUNCHERS.get(name, ANY_MPI).dialect)


def with_own_launcher_first(site: Site) -> Site:
    """Return the site with its scheduler's launcher preferred, if it is supported, for work that needs no MPI.

    An MPI's launcher needs a module, and may bind a process and all its children to one core.
    """
    own = site.launchers.get(scheduler_info(site).launcher)
    if own is None or own.use != "supported" or launcher_info(launcher_setup(own.name, site)).comes_with_mpi:
        return site
    return site._replace(launchers={own.name: own, **site.launchers})


def preferred_launcher(site: Site) -> LauncherSetup:
    supported = (name for name, setup in site.launchers.items() if setup.use == "supported")
    name = next(supported, None) or scheduler_info(site).launcher
    return launcher_setup(name, site) or LauncherSetup(name, ANY_MPI.dialect)

"""What a call takes from its surroundings: the day, the user's sites, settings and environment."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from hpcsite.engine.settings import ANY_SITE, Setting, Settings, read_settings
from hpcsite.knowledge import finder, sites
from hpcsite.model.data import EMPTY
from hpcsite.model.errors import SiteFileError, UnknownNameError
from hpcsite.model.names import SITE_ADVICE
from hpcsite.model.report import Report
from hpcsite.model.site import Queue, Site
from hpcsite.system import notices, settings

if TYPE_CHECKING:
    from hpcsite.model.days import Day


SiteLike = Site | str | os.PathLike[str] | Mapping[str, object]
SearchPath = Sequence[str | os.PathLike[str]] | None


class Surroundings(NamedTuple):
    day: str | None = None
    folders: tuple[str, ...] = ()
    environment: Mapping[str, str] = EMPTY
    host: str = ""
    settings: Settings = Settings()
    program_folders: tuple[str, ...] = ()

    def load(self, site: SiteLike) -> Site:
        """Return a site that scripts and commands may be written from."""
        loaded = self.load_to_read(site)
        if not loaded.trusted:
            path = loaded.layers[-1].path
            raise SiteFileError(f"{path} came with a project; to write anything from it, name it by its path")
        return loaded

    def load_target(self, site: SiteLike) -> Site:
        """Return the site to write for. A scheduler's name, unless a site has it, stands for any of its clusters."""
        from hpcsite import dialects

        setup = dialects.bare_setup(site.strip().lower()) if isinstance(site, str) else None
        if setup is None or site in sites.site_paths(self.folders):
            return self.load(site)
        return Site(scheduler=setup, limits=Queue("", exclusive=False), on=self.day or sites.today())

    def load_to_read(self, site: SiteLike) -> Site:
        """Return a site whose facts are only read, which may therefore be a project's."""
        if isinstance(site, Site):
            return sites.on_day(site, self.day)
        if isinstance(site, Mapping):
            return _unless_base(sites.load_mapping(site, self.folders, self.day))
        name = os.fspath(site)
        try:
            return _unless_base(sites.load_site(name, self.folders, self.day))
        except UnknownNameError as error:
            from hpcsite import dialects

            if dialects.bare_setup(name.strip().lower()) is None:
                raise
            raise UnknownNameError(
                f"{name!r} is a scheduler, not a site. A script's scheduler is known from its directives, "
                f"so `check` works with no site. {SITE_ADVICE}"
            ) from error

    def load_for_project(self, name: str, project: str) -> Site:
        """Return the site that a script's comment or a project's settings name."""
        return _unless_base(sites.load_project_site(name, project, self.folders, self.day))

    def all_sites(self) -> tuple[Site, ...]:
        return tuple(self.load(path) for path in self.site_paths().values())

    def site_paths(self) -> dict[str, str]:
        """Return the file of each site that can be loaded, by id."""
        bad = self.tell_of_bad_sites()
        return {name: path for name, path in sites.site_paths(self.folders).items() if path not in bad}

    def tell_of_bad_sites(self) -> set[str]:
        """Give one notice for each of the user's site files that cannot be loaded, and return their paths."""
        bad = set()
        for path in finder.files_in(self.folders):
            try:
                sites.load_site(path, self.folders, self.day)
            except SiteFileError as error:
                bad.add(path)
                first_fault = str(error).partition("\n")[0]
                notices.tell(f"{first_fault} (the site is left out; `hpcsite validate` lists all faults)")
        return bad

    def account_setting(self, site: Site) -> Setting | None:
        """Return the settings' account for a site. A bare `account` belongs to the `site` beside it, if any."""
        path = os.path.abspath(site.layers[-1].path) if site.layers else ""
        accounts = self.settings.accounts
        return next((accounts[name] for name in (site.id, *site.aliases, path, ANY_SITE) if name in accounts), None)

    def account(self, site: Site) -> str | None:
        """Return the account to charge on a site, and announce it if a project chose it."""
        setting = self.account_setting(site)
        if setting is None:
            return None
        if setting.project:
            notices.tell(_announcement(setting))
        return setting.value

    def with_settings_notices(self, report: Report, own_account: str | None) -> Report:
        """Add the settings' notices to a report, and their file if it chose the account in place of `own_account`."""
        account = None if own_account else self.account_setting(report.site)
        files = [*report.settings_files, *([account.path] if account else [])]
        told = [*self.settings.notices, *report.notices]
        if account and account.project:
            told.append(_announcement(account))
        return report._replace(settings_files=tuple(dict.fromkeys(files)), notices=tuple(dict.fromkeys(told)))


def _announcement(account: Setting) -> str:
    return f"{account.place}: the project's settings choose the account {account.value}"


def _unless_base(site: Site) -> Site:
    if not site.scheduler.kind:
        raise SiteFileError(f"{site.id} is a base for other site files, not a site")
    return site


def context(on: "Day" = None, search_path: SearchPath = None, folder: str = os.curdir) -> Surroundings:
    """Return a call's surroundings.

    With a `search_path`, even an empty one, nothing is taken from the user's settings or environment.
    """
    if search_path is not None:
        return Surroundings(_day(on), _folders(search_path), program_folders=program_folders(search_path))
    site_folders = settings.site_folders()
    chosen = read_settings(folder, site_folders)
    for notice in chosen.notices:
        notices.tell(notice)
    return Surroundings(_day(on), site_folders, settings.environment(), settings.host_name(), chosen, program_folders())


def load_site(site: SiteLike, *, on: "Day" = None, search_path: SearchPath = None) -> Site:
    """Return a site by id, alias or path, or from a mapping with the keys of a site file.

    It is as it stood `on` a day: by default today, or a retired site's last day.
    """
    return context(on, search_path).load_to_read(site)


def program_folders(search_path: SearchPath = None) -> tuple[str, ...]:
    """Return the user's folders of program entries. With a `search_path`, nothing is taken from the environment."""
    from hpcsite.knowledge.program_library import FOLDER

    roots = (*settings.site_folders(), settings.config_folder()) if search_path is None else _folders(search_path)
    return tuple(os.path.join(root, FOLDER) for root in roots)


def _folders(search_path: Sequence[str | os.PathLike[str]]) -> tuple[str, ...]:
    folders = (search_path,) if isinstance(search_path, str | os.PathLike) else search_path
    return tuple(os.fspath(folder) for folder in folders)


def _day(on: "Day") -> str | None:
    if on is None:
        return None
    from hpcsite.model.days import iso_day

    return iso_day(on)

"""Read the user's settings and a project's, and remember which file said what."""

import os
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hpcsite.knowledge import finder, yaml_io
from hpcsite.model.data import EMPTY
from hpcsite.model.errors import InputError, SiteFileError, UnknownNameError
from hpcsite.model.names import suggestion
from hpcsite.system import settings as places

_KINDS: Mapping[str, tuple[type, str]] = {
    "format": (int, "1"),
    "site": (str, "a site's id or path"),
    "account": (str, "an account's name"),
    "accounts": (dict, "a mapping from sites to accounts"),
    "ignore": (list, "a list of rule ids"),
}
ANY_SITE = "*"
_document = lru_cache(maxsize=8)(yaml_io.document)  # a batch reads the same settings for each of its folders


class Setting:
    """A value, and where it was given."""

    def __init__(self, value: str, path: str, line: int, project: str | None = None) -> None:
        self.value = value
        self.path = path
        self.line = line
        self.project = project
        """The project's root folder; None for the user's own settings."""

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"


class Settings:
    def __init__(
        self,
        site: Setting | None = None,
        accounts: Mapping[str, Setting] = EMPTY,
        ignore: Mapping[str, Setting] = EMPTY,
        notices: tuple[str, ...] = (),
    ) -> None:
        self.site = site
        self.accounts = accounts
        """By the site's id, alias or path, or by ANY_SITE."""
        self.ignore = ignore
        """By rule."""
        self.notices = notices
        """The files that were not obeyed, and the names of sites that do not exist."""


def read_settings(folder: str, site_folders: Sequence[str]) -> Settings:
    """Return the user's settings with the project's laid over them; accounts and ignored rules add up."""
    project = places.find_project(folder)
    result = Settings(notices=project.refusals)
    if os.path.isfile(own := places.user_file()):
        result = _with_file(result, own, None, site_folders)
    if project.settings_file:
        result = _with_file(result, project.settings_file, project.root, site_folders)
    return result


def read_mapping(path: str, what: str) -> tuple[dict[str, Any], Mapping[str, int]]:
    """Return a user's YAML or JSON file of keys and values, and the line of each key."""
    try:
        data, node = _document(yaml_io.read_bytes(path), path)
    except SiteFileError as error:
        raise InputError(str(error)) from error
    if node is None:
        return {}, {}
    if not isinstance(data, dict):
        raise InputError(f"{path}:1: {what} is a mapping of names to values")
    lines = {str(key.value): key.start_mark.line + 1 for key, _ in node.value}
    return {str(key): value for key, value in data.items() if value is not None}, lines


def _with_file(earlier: Settings, path: str, project: str | None, site_folders: Sequence[str]) -> Settings:
    data, lines = _validated(path)

    def setting(key: str, value: object) -> Setting:
        return Setting(str(value).strip(), path, lines.get(key, 1), project)

    def site_name(name: str) -> str:
        if finder.is_path(name):
            beside = os.path.normpath(os.path.join(os.path.dirname(path), name))
            return beside if finder.is_path(beside) else os.path.join(os.curdir, beside)
        return name.strip().lower()

    site = setting("site", site_name(data["site"])) if data.get("site") else None
    accounts = {}
    if "account" in data:
        accounts[_account_key(site.value) if site else ANY_SITE] = setting("account", data["account"])
    named_sites = [site] if site else []
    for name, account in data.get("accounts", {}).items():
        named_sites.append(setting("accounts", site_name(str(name))))
        if account is not None:
            accounts[_account_key(site_name(str(name)))] = setting("accounts", account)
    if project:
        for account in accounts.values():
            _refuse_unless_plain(account)
    ignored = [setting("ignore", str(rule).lower()) for rule in data.get("ignore", ())]
    unknown = [notice for each in named_sites if (notice := _unknown_site(each, site_folders))]
    return Settings(
        site=site or earlier.site,
        accounts={**earlier.accounts, **accounts},
        ignore={**{each.value: each for each in ignored}, **earlier.ignore},
        notices=(*earlier.notices, *unknown),
    )


def _account_key(site: str) -> str:
    return os.path.abspath(site) if finder.is_path(site) else site


def _validated(path: str) -> tuple[dict[str, Any], Mapping[str, int]]:
    data, lines = read_mapping(path, "a settings file")
    if isinstance(data.get("account"), int):
        data["account"] = str(data["account"])
    for key, value in data.items():
        where = f"{path}:{lines.get(key, 1)}"
        if key not in _KINDS:
            raise InputError(f"{where}: unknown setting `{key}`; {suggestion(key, _KINDS)}")
        kind, wanted = _KINDS[key]
        if not isinstance(value, kind) or (key == "format" and value != 1):
            raise InputError(f"{where}: `{key}` must be {wanted}")
    return data, lines


def _refuse_unless_plain(account: Setting) -> None:
    """Refuse a project's account unless it is plain, since it is written into scripts and commands."""
    from hpcsite.knowledge.untrusted import is_plain_word

    if not is_plain_word(account.value):
        raise InputError(f"{account.place}: {account.value!r} is not an account's name")


def _unknown_site(name: Setting, site_folders: Sequence[str]) -> str | None:
    if name.value == ANY_SITE:
        return None
    try:
        finder.find(name.value, site_folders)
    except UnknownNameError as error:
        return f"{name.place}: {error}"
    return None

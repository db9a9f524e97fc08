"""Where the user's and the project's settings are, and what the surroundings say."""

import os
import stat
from collections.abc import Iterator, Mapping

PROJECT_FILE = ".hpcsite.yaml"


class Project:
    def __init__(self, root: str, settings_file: str | None = None, refusals: tuple[str, ...] = ()) -> None:
        self.root = root
        """The repository; outside one, the folder of the settings file, or else the folder that was asked about."""
        self.settings_file = settings_file
        self.refusals = refusals
        """Why settings files on the way up were passed over."""


def environment() -> Mapping[str, str]:
    return os.environ


def host_name() -> str:
    # Not socket.getfqdn, which asks DNS.
    return os.uname().nodename if hasattr(os, "uname") else ""


def config_folder() -> str:
    return os.path.join(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "hpcsite")


def site_folders() -> tuple[str, ...]:
    named = os.environ.get("HPCSITE_PATH", "").split(os.pathsep)
    return tuple(folder for folder in (*named, os.path.join(config_folder(), "sites")) if os.path.isdir(folder))


def user_file() -> str:
    return os.path.join(config_folder(), "settings.yaml")


def find_project(folder: str) -> Project:
    """Return the project of a folder, with the nearest settings file that may be obeyed."""
    start = os.path.abspath(folder)
    repository = next((here for here in _upwards(start) if _is_repository(here)), None)
    refusals: list[str] = []
    for here in _upwards(start):
        path = os.path.join(here, PROJECT_FILE)
        if os.path.isfile(path):
            reason = _reason_to_refuse(path, repository)
            if reason is None:
                return Project(repository or here, _short(path), tuple(refusals))
            refusals.append(f"{_short(path)} is not obeyed: {reason}")
        if here == repository:
            break
    return Project(repository or start, None, tuple(refusals))


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
        yield folder


def _short(path: str) -> str:
    """Return the path from the current folder, if it lies below that."""
    try:
        return path.removeprefix(os.path.join(os.getcwd(), ""))
    except FileNotFoundError:
        return path


def _is_repository(folder: str) -> bool:
    """Return whether a folder has a `.git`. Where anyone can make one, as in /tmp, it must be the user's."""
    try:
        mark = os.lstat(os.path.join(folder, ".git"))
        return _is_own(mark) or not os.stat(folder).st_mode & stat.S_IWOTH
    except OSError:
        return False


def _reason_to_refuse(path: str, repository: str | None) -> str | None:
    folder = os.path.dirname(path)
    if repository:
        inside = os.path.join(os.path.realpath(repository), "")
        return None if os.path.realpath(path).startswith(inside) else "it is a link that leaves the repository"
    if _others_can_write(folder):
        return "it is in no repository, and others can write to its folder"
    if _others_can_write(path):
        return "it is in no repository, and others can write to it"
    return None


def _is_own(status: os.stat_result) -> bool:
    return not hasattr(os, "geteuid") or status.st_uid in (0, os.geteuid())


def _others_can_write(path: str) -> bool:
    if not hasattr(os, "geteuid"):
        return False
    status = os.stat(path)
    if not _is_own(status) or status.st_mode & stat.S_IWOTH:
        return True
    if not status.st_mode & stat.S_IWGRP:
        return False
    return _has_access_list(path) or not _is_private_group(status.st_gid)


def _has_access_list(path: str) -> bool:
    """Return whether a file has an access list, with which the group's bits stand for all whom it names."""
    try:
        return hasattr(os, "listxattr") and "system.posix_acl_access" in os.listxattr(path)
    except OSError:
        return False


def _is_private_group(number: int) -> bool:
    """Return whether a group is the user's alone, as many systems give each user with a umask that lets it write."""
    import grp
    import pwd

    try:
        group, user = grp.getgrgid(number), pwd.getpwuid(os.geteuid())
    except KeyError:
        return False
    return number != 0 and group.gr_name == user.pw_name and set(group.gr_mem) <= {user.pw_name}

"""A static web site of the systems and the rules."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from glob import glob

from hpcsite.engine.context import SearchPath, SiteLike, Surroundings, context
from hpcsite.model.days import Day
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.site import Site
from hpcsite.system import files

_MARK = b'<meta name="generator" content="hpcsite'
_MARK_WITHIN_BYTES = 1024
_PAGE_PATTERNS = ("sites/*.html", "rules/*.html", "rules/*/*.html", "programs/*.html")
_CHECKER_PATTERNS = ("checker/sites/*.json", "checker/runtime/*", "checker/*.js", "checker/*.css")


def write_catalog(
    folder: str | os.PathLike[str],
    *,
    own_sites: bool = False,
    sites: Iterable[SiteLike] | None = None,
    pyodide: str | os.PathLike[str] | None = None,
    on: Day = None,
    search_path: SearchPath = None,
) -> tuple[str, ...]:
    """Write the site into a folder that is new, empty or an earlier catalog. Gives the paths, the home page first.

    It holds the shipped sites, and the user's only if `own_sites` or a `search_path` asks for them; or else just
    `sites`. With `pyodide`, the folder of that npm package, it has a page that checks scripts in the browser.
    """
    from hpcsite.catalog.browser.bundle import checker_files, checker_page
    from hpcsite.catalog.hidden import without_hidden_queues
    from hpcsite.catalog.pages import pages

    root = os.fspath(folder)
    _refuse_if_taken(root)
    published = context(on, () if search_path is None and not own_sites else search_path)
    chosen = published.all_sites() if sites is None else _named_sites(sites, context(on, search_path))
    shown = [without_hidden_queues(site) for site in chosen]
    contents = dict(pages(shown, checker=pyodide is not None))
    loaded = {}
    if pyodide is not None:
        loaded = checker_files(pyodide, chosen, published.program_folders)
        contents["checker.html"] = checker_page(shown, published.day)
    for name in (*contents, *loaded):
        _refuse_unless_ours(root, name)
    had_checker = _is_our_page(os.path.join(root, "checker.html"))
    for name, text in contents.items():
        path = os.path.join(root, name)
        (files.replace_text if os.path.exists(path) else files.create_text)(path, text)
    for name, content in loaded.items():
        files.write_bytes(os.path.join(root, name), content)
    _remove_others(root, (*_PAGE_PATTERNS, "checker.html"), contents, _is_our_page)
    if had_checker:
        _remove_others(root, _CHECKER_PATTERNS, loaded, os.path.isfile)
    return tuple(os.path.join(root, name) for name in (*contents, *loaded))


def _named_sites(names: Iterable[SiteLike], surroundings: Surroundings) -> tuple[Site, ...]:
    loaded = (surroundings.load(name) for name in ([names] if isinstance(names, str) else names))
    by_id = {site.id: site for site in loaded}
    if not by_id:
        raise RequestError("name at least one site")
    return tuple(by_id[name] for name in sorted(by_id))


def _is_our_page(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            return _MARK in file.read(_MARK_WITHIN_BYTES)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _passes_a_link(root: str, name: str) -> bool:
    return os.path.realpath(os.path.join(root, name)) != os.path.join(os.path.realpath(root), name)


def _refuse_if_taken(root: str) -> None:
    if not root or os.path.isfile(root):
        raise InputError(f"{root!r} is not a folder")
    if not _is_our_page(os.path.join(root, "index.html")) and glob("*", root_dir=root):
        raise InputError(f"{root} holds other files, which a catalog might overwrite; name a new or empty folder")


def _refuse_unless_ours(root: str, name: str) -> None:
    path = os.path.join(root, name)
    if _passes_a_link(root, name):
        raise InputError(f"{path} is, or lies behind, a symbolic link, which a catalog does not write through")
    if name.endswith(".html") and os.path.exists(path) and not _is_our_page(path):
        raise InputError(f"{path} is not a page of an earlier catalog, so nothing was written; move it away")


def _remove_others(root: str, patterns: Iterable[str], current: Iterable[str], is_ours: Callable[[str], bool]) -> None:
    """Remove the files that an earlier run wrote and this one did not, and the folders that this empties."""
    found = {name for pattern in patterns for name in glob(pattern, root_dir=root)}
    for name in sorted(found.difference(current), key=lambda name: -name.count("/")):
        path = os.path.join(root, name)
        if _passes_a_link(root, name) or not is_ours(path):
            continue
        try:
            os.remove(path)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; the file is out of date") from error
        with suppress(OSError):
            os.rmdir(os.path.dirname(path))

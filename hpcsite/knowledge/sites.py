"""Load a site, with everything that it extends, as it stood on a day."""

import os
import time
from collections.abc import Mapping, Sequence
from functools import cache

from hpcsite.knowledge import build, finder, yaml_io
from hpcsite.knowledge.caching import cache_for_each_file
from hpcsite.knowledge.merge import last_day, merged
from hpcsite.model.data import texts_at
from hpcsite.model.errors import InvalidSiteError, SiteFileError, UnknownNameError
from hpcsite.model.site import Layer, Site

MAX_LAYERS = 20


def today() -> str:
    return time.strftime("%Y-%m-%d")


def load_site(name: str, folders: Sequence[str] = (), day: str | None = None, *, distrust: bool = False) -> Site:
    """Load a site, by default as it stands today or stood on its last day.

    Shipped files are validated only under `distrust`.
    """
    path = finder.find(name, folders)
    if finder.is_shipped(path) and not distrust:
        return _shipped(path, day, today())
    return _checked(path, _Layers(_layers(path, folders, (), distrust)), day, today(), distrust)


def load_mapping(data: Mapping[str, object], folders: Sequence[str] = (), day: str | None = None) -> Site:
    """Load a site from the plain values of a site file."""
    from hpcsite.knowledge.schema import validated_mapping

    layer = validated_mapping(data)
    return _checked(layer.path, _Layers(_with_bases(layer, folders, (), distrust=False)), day, today(), distrust=False)


def load_project_site(name: str, project: str, folders: Sequence[str] = (), day: str | None = None) -> Site:
    """Load a site that a project names: by id, or as a file inside the project, which gives facts but no code."""
    if not finder.is_path(name) or finder.is_installed(name, folders):
        return load_site(os.path.abspath(name) if finder.is_path(name) else name, folders, day)
    if not finder.is_file_inside(os.path.normpath(name), project):
        raise SiteFileError(f"{name} is not a regular file inside the project; name such a site with --site")
    layers = _Layers(_layers(os.path.normpath(name), folders, (), distrust=False, project=project))
    _checked(layers[-1].path, layers, day, today(), distrust=False)
    own = tuple(layer.path for layer in layers if _is_project_file(layer.path, project, folders))
    return _without_code(layers[-1].path, layers, own, day, today())


def _is_project_file(path: str, project: str, folders: Sequence[str]) -> bool:
    return finder.is_file_inside(path, project) and not finder.is_installed(path, folders)


class _Layers(tuple[Layer, ...]):
    """Hashed by the identity of each layer, which lasts until its file changes."""

    def __hash__(self) -> int:
        return hash(tuple(map(id, self)))


@cache_for_each_file
def _checked(_path: str, layers: _Layers, day: str | None, _today: str, distrust: bool) -> Site:
    """A batch asks for a user's site again at every script."""
    if distrust or not all(finder.is_shipped(layer.path) for layer in layers):
        from hpcsite.knowledge.consistency import inconsistencies

        if faults := inconsistencies(layers):
            raise InvalidSiteError(faults)
    return _built(layers, day)


@cache_for_each_file
def _without_code(_path: str, layers: _Layers, untrusted: tuple[str, ...], day: str | None, _today: str) -> Site:
    from hpcsite.knowledge.untrusted import without_code

    reduced = tuple(without_code(layer) if layer.path in untrusted else layer for layer in layers)
    return _built(reduced, day)._replace(trusted=False)


def on_day(site: Site, day: str | None) -> Site:
    if day in (None, site.on) or not site.layers:
        return site
    return _built(site.layers, day)._replace(trusted=site.trusted)


def site_paths(folders: Sequence[str]) -> dict[str, str]:
    """Return the file of each site that is not a base, by id; a user's file shadows a shipped one."""
    return dict(sorted((_shipped_paths() | _paths_by_id(finder.files_in(folders))).items()))


@cache
def _shipped_paths() -> dict[str, str]:
    """Return the file of each shipped site, by id."""
    return _paths_by_id(finder.files_in((finder.SHIPPED,)))


def _paths_by_id(paths: Sequence[str]) -> dict[str, str]:
    return {names[0]: path for path in reversed(paths) if (names := finder.names_of(path))}


def is_never_in_service(path: str) -> bool:
    """Return whether a shipped file gives another status for every day, which is quicker than loading its site."""
    if not finder.is_shipped(path):
        return False
    data = _shipped_layer(path).data
    history = data.get("history")
    changes = isinstance(history, list) and any("status" in entry for entry in history)
    return data.get("status") not in (None, "in-service") and not changes


def shadowed(site: Site) -> str | None:
    """Return the shipped file that a user's file of the same id stands in for."""
    if not site.layers or finder.is_shipped(site.layers[-1].path):
        return None
    return next(finder.by_id(site.id, ()), None)


@cache_for_each_file
def _shipped(path: str, day: str | None, _today: str) -> Site:
    return _built(_layers(path, (), (), distrust=False), day)


@cache
def _shipped_layer(path: str) -> Layer:
    return Layer(path, yaml_io.trusted(path))


def _built(layers: tuple[Layer, ...], day: str | None) -> Site:
    chosen = day or today()
    data = merged(layers, chosen)
    if not day and data.get("status") == "retired" and last_day(data.get("closed", chosen)) < chosen:
        chosen = data["closed"] if len(data["closed"]) > len("YYYY-MM") else f"{data['closed']}-28"
        data = merged(layers, chosen)
    if "name" in data:
        data["name"] = " ".join(data["name"].split())  # it is written into scripts' comments
    return build.site(data, chosen, layers)


def _layers(
    path: str, folders: Sequence[str], children: tuple[str, ...], distrust: bool, project: str | None = None
) -> tuple[Layer, ...]:
    """Return the file and all that it extends, bases first. A file of a `project` may not reach out of it."""
    if project and finder.is_installed(path, folders):
        project = None
    if finder.is_shipped(path) and not distrust and os.path.isfile(path):
        layer = _shipped_layer(path)
    else:
        from hpcsite.knowledge.schema import validated_layer

        layer = validated_layer(path)
    return _with_bases(layer, folders, children, distrust, project)


def _with_bases(
    layer: Layer, folders: Sequence[str], children: tuple[str, ...], distrust: bool, project: str | None = None
) -> tuple[Layer, ...]:
    path = layer.path
    chain = (*children, _real_path(path))
    found: dict[str, Layer] = {}
    for name in texts_at(layer.data, "extends"):
        parent = _parent_in_project(name, path, folders, project) if project else _parent(name, path, folders)
        if _real_path(parent) in chain:
            names = " -> ".join(os.path.basename(each) for each in (*chain, parent))
            raise _bad_extends(path, f"`extends` goes round in a circle: {names}")
        if len(chain) >= MAX_LAYERS:
            raise _bad_extends(path, f"`extends` is past the limit of {MAX_LAYERS} files")
        if _real_path(parent) not in found:
            inherited = _layers(parent, folders, chain, distrust, project)
            found.update({_real_path(each.path): each for each in inherited})
        if len(found) >= MAX_LAYERS:
            raise _bad_extends(path, f"`extends` is past the limit of {MAX_LAYERS} files")
    return (*found.values(), layer)


def _real_path(path: str) -> str:
    return _real_shipped_path(path) if os.path.isabs(path) and finder.is_shipped(path) else os.path.realpath(path)


@cache
def _real_shipped_path(path: str) -> str:
    return os.path.realpath(path)


def _parent(name: str, child: str, folders: Sequence[str]) -> str:
    home = os.path.dirname(child) or os.curdir
    if finder.is_path(name):
        if not os.path.isfile(path := os.path.normpath(os.path.join(home, name))):
            raise _bad_extends(child, f"`extends` names {name}, which does not exist")
        return path
    # A shipped file never rests on a user's, and a file may extend the shipped site that it shadows.
    places = () if finder.is_shipped(child) else (home, *folders)
    return _base_named(name, child, places, places)


def _base_named(name: str, child: str, id_folders: Sequence[str], alias_folders: Sequence[str]) -> str:
    """Return the file other than `child` that has this id, or else the one that has this alias."""
    others = (path for path in finder.by_id(name, id_folders) if _real_path(path) != _real_path(child))
    try:
        return next(others, None) or finder.find(name, alias_folders)
    except UnknownNameError as error:
        raise _bad_extends(child, f"`extends` names an {error}") from error


def _parent_in_project(name: str, child: str, folders: Sequence[str], project: str) -> str:
    """Find a base as `_parent` does, but open and name no file that is neither installed nor in the project."""
    home = os.path.dirname(child) or os.curdir
    if finder.is_path(name):
        path = os.path.normpath(os.path.join(home, name))
    else:
        path = _base_named(name, child, (home, *folders), folders)
    if not finder.is_installed(path, folders) and not finder.is_file_inside(path, project):
        raise _bad_extends(child, f"`extends` names {name}, which is not a regular file inside the project")
    return path


def _bad_extends(path: str, message: str) -> InvalidSiteError:
    from hpcsite.knowledge.schema import line_in_file

    return InvalidSiteError.at(path, line_in_file(path, ("extends",)) or 1, message)

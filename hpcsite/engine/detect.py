"""Which site a script is for, when the call does not say."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from hpcsite.dialects import DEFAULT_SCHEDULER, DIRECTIVE_KINDS, SCHEDULERS, manifest_scheduler
from hpcsite.engine.context import SearchPath, Surroundings, context
from hpcsite.engine.recognition import Choice, highest, recognise
from hpcsite.engine.settings import Setting
from hpcsite.knowledge import finder
from hpcsite.knowledge.signs import SignIndex, Signs, arranged, shipped_detect, shipped_index
from hpcsite.knowledge.sites import today
from hpcsite.model.data import mapping_at
from hpcsite.model.errors import InvalidSiteError, SiteFileError, UnknownNameError
from hpcsite.model.site import Site
from hpcsite.model.wildcards import matches_any
from hpcsite.system import notices
from hpcsite.system.settings import find_project

if TYPE_CHECKING:
    from hpcsite.model.days import Day


_SIGNS = {info.prefix: info.directives.sign for info in SCHEDULERS.values() if info.directives}
_STARTS = [
    f"(?={sign}){re.escape(prefix)}" if (sign := _SIGNS.get(prefix)) else rf"{re.escape(prefix)}(?=\s)"
    for prefix in DIRECTIVE_KINDS
]
_DIRECTIVE = rf"(?m)\n[ \t]*({'|'.join(_STARTS)})"  # `re` finds a plain first character quickly
_SITE_COMMENT = r"(?im)^[ \t]*#[ \t]*hpcsite:[ \t]*site[ \t=]+([^\s\0]+)"
# A command that several schedulers have stands for the first of them.
_COMMAND_KINDS = {command: kind for kind, info in reversed(SCHEDULERS.items()) for command in info.commands}
_CLUSTER_VARIABLES = [info.cluster_variable for info in SCHEDULERS.values() if info.cluster_variable]
_COMMAND = rf"(?m)^[^#\n]*?\b({'|'.join(_COMMAND_KINDS)})\b"


def detect_site(text: str = "", *, on: Day = None, search_path: SearchPath = None) -> Site | None:
    """Return the site that a script's comment, the settings, this machine or the script's own signs point to."""
    return choose_site(text, context(on, search_path)).site


@lru_cache(maxsize=4)  # several stages ask about the same text
def directive_kinds(text: str) -> tuple[str, ...]:
    """Return the schedulers whose directives stand in the text, in order of appearance."""
    return tuple(dict.fromkeys(map(DIRECTIVE_KINDS.__getitem__, re.findall(_DIRECTIVE, f"\n{text}"))))


@lru_cache(maxsize=1)
def manifest_kind(text: str) -> str | None:
    """Return the scheduler whose manifest the text is, or submits."""
    lowered = text.lower()
    for kind, info in SCHEDULERS.items():
        if info.manifests and any(word.lower() in lowered for word in info.manifests.words):
            has_directives = bool(directive_kinds(text))
            if manifest_scheduler(kind).recognises(text.removeprefix("\ufeff"), has_directives=has_directives):
                return kind
    return None


def scheduler_of(text: str) -> str:
    if kind := manifest_kind(text):
        return kind
    if kinds := directive_kinds(text):
        return kinds[0]
    command = re.search(_COMMAND, text)
    return _COMMAND_KINDS[command[1]] if command else DEFAULT_SCHEDULER.kind


class Recogniser:
    """Recognises scripts' sites. What does not depend on the script is worked out once, for a whole batch."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self._notices: list[str] = []

    def recognised(self, text: str) -> Choice:
        """Return the one site that this machine, or else the script, shows signs of."""
        kinds = (kind,) if (kind := manifest_kind(text)) else directive_kinds(text)
        index, own = self._signs
        for notice in self._notices:
            notices.tell(notice)
        best = highest((score, site) for score, site in self._of_machine if not kinds or site.scheduler.kind in kinds)
        if len(best) == 1:
            return Choice(best[0], "this machine")
        return recognise(text, kinds, index, own, self._surroundings.load, self._surroundings.day or today())

    @cached_property
    def _signs(self) -> tuple[SignIndex, list[Signs]]:
        """Every site's signs, and those of the user's own sites. Only the latter are loaded for them."""
        if not finder.files_in(self._surroundings.folders):
            return shipped_index(), []
        with notices.listening(self._notices.append):
            paths = self._surroundings.site_paths().values()
        own = {
            path: mapping_at(self._surroundings.load(path).data, "detect")
            for path in paths
            if not finder.is_shipped(path)
        }
        detects = {path: own[path] if path in own else shipped_detect(path) for path in paths}
        return SignIndex(arranged(detects)), [Signs(path, detect) for path, detect in own.items()]

    @cached_property
    def _of_machine(self) -> list[tuple[int, Site]]:
        """The sites that this machine shows signs of, each after the number of signs."""
        environment, host = dict(self._surroundings.environment), self._surroundings.host
        likely = self._signs[0].for_machine(environment.values(), host)
        scores = {each.path: _machine_signs_met(each, environment, host) for each in likely}
        return [(score, self._surroundings.load(path)) for path, score in scores.items() if score]


def choose_site(
    text: str, surroundings: Surroundings, folder: str = "", recogniser: Recogniser | None = None
) -> Choice:
    """Return the site for a script. A path in a comment is relative to the script's `folder`."""
    if "hpcsite:" in text.casefold() and (comment := re.search(_SITE_COMMENT, text)):
        return Choice(_site_of_comment(comment[1], surroundings, folder), "a comment in the script")
    if name := surroundings.environment.get("HPCSITE_SITE"):
        return Choice(surroundings.load(name), "HPCSITE_SITE")
    if setting := surroundings.settings.site:
        return Choice(_site_of_setting(setting, surroundings), "the settings", setting.path)
    return (recogniser or Recogniser(surroundings)).recognised(text)


def _site_of_comment(name: str, surroundings: Surroundings, folder: str) -> Site:
    if not finder.is_path(name):
        return surroundings.load(name)
    return surroundings.load_for_project(os.path.join(folder, name), find_project(folder).root)


def _site_of_setting(setting: Setting, surroundings: Surroundings) -> Site:
    try:
        if setting.project:
            return surroundings.load_for_project(setting.value, setting.project)
        return surroundings.load(setting.value)
    except InvalidSiteError:
        raise
    except (UnknownNameError, SiteFileError) as error:
        raise type(error)(f"{setting.place}: {error}") from error


def _machine_signs_met(signs: Signs, environment: Mapping[str, str], host: str) -> int:
    variables = signs.environment
    if signs.cluster:
        variables = {**variables, **dict.fromkeys(_CLUSTER_VARIABLES, signs.cluster)}
    variables_met = sum(environment.get(name) == value for name, value in variables.items()) if variables else 0
    return variables_met + matches_any(host or None, signs.hosts)

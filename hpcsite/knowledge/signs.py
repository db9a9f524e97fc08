"""The signs by which each site is recognised, read without loading the shipped sites."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from hpcsite.knowledge import finder, yaml_io
from hpcsite.knowledge.sites import site_paths
from hpcsite.model.data import texts_at
from hpcsite.model.wildcards import longest_part

INDEX = f"signs{yaml_io.PARSED_SUFFIX}"
"""The shipped sites' signs, as `arranged` gives them. Only a wheel holds it."""

_MAX_LABELS = 10


class Signs:
    """A site's `detect` block."""

    def __init__(self, path: str, detect: Mapping[str, Any]) -> None:
        self.path = path
        """The site's file."""
        self.environment = {name: str(value) for name, value in detect.get("environment", {}).items()}
        self.cluster: str | None = detect.get("cluster")
        self.hosts: Sequence[str] = detect.get("hosts", ())
        self.queues: Sequence[str] = detect.get("queues", ())
        self.accounts: Sequence[str] = detect.get("accounts", ())
        self.paths: Sequence[str] = detect.get("paths", ())
        self.mail_domains: Sequence[str] = detect.get("mail_domains", ())
        self.words: Sequence[str] = detect.get("words", ())
        self.phrases: Sequence[str] = detect.get("script", ())
        self.unless: Sequence[str] = detect.get("unless", ())


class SignIndex:
    """The signs of many sites, arranged to rule most of them out quickly. Their files are named from `folder`."""

    def __init__(self, tables: Mapping[str, Any], folder: str = "") -> None:
        self._tables, self._folder = tables, folder
        self._signs: dict[int, Signs] = {}

    def for_script(self, code: str, account: str | None, mail_domains: Iterable[str]) -> list[Signs]:
        """Return the signs of the sites that a script may match, in order."""
        by_folder, by_account, by_domain = self._tables["folders"], self._tables["accounts"], self._tables["domains"]
        folders = by_folder.keys() & {"", *code.split("/")}
        found = {position for folder in folders for text, position in by_folder[folder] if text in code}
        if account:
            found.update(*[sites for part, sites in by_account.items() if part in account])
        for domain in mail_domains:
            labels = domain.split(".")[-_MAX_LABELS:]
            found.update(*(by_domain.get(".".join(labels[start:]), ()) for start in range(len(labels))))
        return self._at(found)

    def for_machine(self, values: Iterable[str], host: str) -> list[Signs]:
        """Return the signs of the sites that a machine may match, from its name and the values of its variables."""
        found = {position for value in values for position in self._tables["values"].get(value, ())}
        return self._at(found.union(*[sites for part, sites in self._tables["hosts"].items() if part in host]))

    def _at(self, positions: set[int]) -> list[Signs]:
        for position in positions - self._signs.keys():
            file, detect = self._tables["sites"][position]
            self._signs[position] = Signs(os.path.join(self._folder, file), detect)
        return [self._signs[position] for position in sorted(positions)]


def arranged(detects: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """Return the tables of a `SignIndex`, from the `detect` block of each file. They name a site by its position."""
    folders: dict[str, list[tuple[str, int]]] = {}  # phrases and paths, by what stands between two slashes
    tables: dict[str, dict[str, list[int]]] = {"accounts": {}, "domains": {}, "values": {}, "hosts": {}}
    for position, (file, detect) in enumerate(detects.items()):
        signs = Signs(file, detect)
        for text in (*signs.phrases, *signs.paths):
            folders.setdefault(max(text.split("/")[1:-1], key=len, default=""), []).append((text, position))
        keys: dict[str, Iterable[str]] = {
            "accounts": map(longest_part, signs.accounts),
            "domains": signs.mail_domains,
            "values": [*signs.environment.values(), *filter(None, [signs.cluster])],
            "hosts": map(longest_part, signs.hosts),
        }
        for name, table in tables.items():
            for key in keys[name]:
                table.setdefault(key, []).append(position)
    return {"sites": list(detects.items()), "folders": folders, **tables}


def shipped_tables() -> dict[str, Any]:
    """Return the content of INDEX."""
    return arranged({os.path.basename(path): shipped_detect(path) for path in site_paths(()).values()})


@cache
def shipped_index() -> SignIndex:
    try:
        return SignIndex(yaml_io.read_parsed(os.path.join(finder.SHIPPED, INDEX)), finder.SHIPPED)
    except FileNotFoundError:
        return SignIndex(shipped_tables(), finder.SHIPPED)


@cache
def shipped_detect(path: str) -> Mapping[str, Any]:
    """Return the file's `detect` block, laid over those of its bases."""
    head = finder.head(path)
    detect: dict[str, Any] = {}
    for name in texts_at(head, "extends"):
        detect.update(_inherited_from(name))
    return {**detect, **head.get("detect", {})}


@cache
def _inherited_from(name: str) -> Mapping[str, Any]:
    """Return the signs of a base. Those of a real machine are its own."""
    path = finder.find(name, ())
    return shipped_detect(path) if finder.head(path).get("base") else {}

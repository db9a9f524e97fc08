"""The signs by which each site is recognised, read without loading the shipped sites."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from hpcsite.knowledge import finder
from hpcsite.model.data import Json, mapping_at, texts_at


class Signs(NamedTuple):
    """A site's `detect` block."""

    path: str
    """The site's file."""
    is_own: bool
    """It is the user's, and not shipped."""
    environment: Mapping[str, str]
    cluster: str | None
    hosts: tuple[str, ...]
    queues: tuple[str, ...]
    accounts: tuple[str, ...]
    paths: tuple[str, ...]
    mail_domains: tuple[str, ...]
    words: tuple[str, ...]
    phrases: tuple[str, ...]
    unless: tuple[str, ...]


def signs_of(path: str, detect: Mapping[str, Json]) -> Signs:
    return Signs(
        path,
        is_own=not finder.is_shipped(path),
        environment={name: str(value) for name, value in mapping_at(detect, "environment").items()},
        cluster=str(detect["cluster"]) if "cluster" in detect else None,
        hosts=tuple(texts_at(detect, "hosts")),
        queues=tuple(texts_at(detect, "queues")),
        accounts=tuple(texts_at(detect, "accounts")),
        paths=tuple(texts_at(detect, "paths")),
        mail_domains=tuple(texts_at(detect, "mail_domains")),
        words=tuple(texts_at(detect, "words")),
        phrases=tuple(texts_at(detect, "script")),
        unless=tuple(texts_at(detect, "unless")),
    )


@cache
def shipped_signs(path: str) -> Signs:
    return signs_of(path, _shipped_detect(path))


@cache
def _shipped_detect(path: str) -> Mapping[str, Json]:
    """Return the file's `detect` block, laid over those of its bases."""
    head = finder.head(path)
    detect: dict[str, Json] = {}
    for name in texts_at(head, "extends"):
        detect.update(_inherited_from(name))
    return {**detect, **mapping_at(head, "detect")}


@cache
def _inherited_from(name: str) -> Mapping[str, Json]:
    """Return the signs of a base. Those of a real machine are its own."""
    path = finder.find(name, ())
    return _shipped_detect(path) if finder.head(path).get("base") else {}

"""The signs by which each site is recognised, read without loading the shipped sites."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from hpcsite.knowledge import finder
from hpcsite.model.data import texts_at


class Signs:
    """A site's `detect` block."""

    def __init__(self, path: str, detect: Mapping[str, Any]) -> None:
        self.path = path
        """The site's file."""
        self.is_own = not finder.is_shipped(path)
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


@cache
def shipped_signs(path: str) -> Signs:
    return Signs(path, _shipped_detect(path))


def _shipped_detect(path: str) -> Mapping[str, Any]:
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
    return _shipped_detect(path) if finder.head(path).get("base") else {}

"""The messages that any site's jobs can print, with the conditions on their advice."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from hpcsite.knowledge import build
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.site_help import Message

FOLDER = os.path.join(os.path.dirname(__file__), "messages")
ADVICE_KEYS = ("fixes", "possibilities")
_SHARED_ONLY = ("wastes_gpus", "reason", "not_fatal", "only_at_end")


@cache
def shared_messages() -> tuple[Message, ...]:
    return tuple(message for path in _message_files() for message in messages_in(*path))


def messages_by_topic() -> dict[str, tuple[Message, ...]]:
    """Return the shared messages by the name of their file."""
    return {path[-1].removesuffix(".yaml"): messages_in(*path) for path in _message_files()}


@cache
def messages_in(*path: str) -> tuple[Message, ...]:
    data = data_file("logs", *path)
    sources = build.sources(data)
    return tuple(
        build.entry(Message, name, {"source": data["source"], **without_conditions(block)}, sources)
        for name, block in data["messages"].items()
    )


def without_conditions(block: Mapping[str, Any]) -> dict[str, Any]:
    """Return a shared message as a site's file would hold it."""
    plain = {key: value for key, value in block.items() if key not in _SHARED_ONLY}
    for key in block.keys() & ADVICE_KEYS:
        plain[key] = [each if isinstance(each, str) else each["text"] for each in block[key]]
    return plain


def conditions(message: Message, advice: str) -> list[str]:
    """Return what must be so of a job for one of a message's fixes or possibilities to apply."""
    block = _blocks().get(message.name, {})
    conditional = [each for key in ADVICE_KEYS for each in block.get(key, ()) if not isinstance(each, str)]
    return next((each["when"] for each in conditional if each["text"] == advice), [])


def wastes_gpus(message: Message) -> bool:
    """Return whether a harmless message does harm after all in a job that has GPUs."""
    return "wastes_gpus" in _blocks().get(message.name, {})


def reason_place(message: Message) -> str | None:
    """Return where the reason is, for a message that is only a heading. docs/messages.md lists the places."""
    place: str | None = _blocks().get(message.name, {}).get("reason")
    return place


def is_not_fatal(message: Message) -> bool:
    """Return whether a job usually goes on after the message, as a script does after a command that fails."""
    return "not_fatal" in _blocks().get(message.name, {})


def is_only_at_end(message: Message) -> bool:
    """Return whether a message's words are so common that they count only in a log's last lines."""
    return "only_at_end" in _blocks().get(message.name, {})


@cache
def _blocks() -> dict[str, Any]:
    files = (data_file("logs", *path) for path in [*_message_files(), ("endings.yaml",)])
    return {name: block for data in files for name, block in data["messages"].items()}


def _message_files() -> list[tuple[str, ...]]:
    return [("messages", name) for name in sorted(os.listdir(FOLDER)) if name.endswith(".yaml")]

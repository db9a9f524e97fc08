"""Read YAML files: our own, which a wheel holds ready parsed, and users', which are held to limits."""

import marshal
import os
import sys
from functools import cache
from typing import TYPE_CHECKING, Any

from hpcsite.model.errors import InvalidSiteError, SiteFileError

if TYPE_CHECKING:
    from yaml import Node

MAX_BYTES = 2_000_000
PARSED_SUFFIX = ".parsed"

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_MARSHAL_VERSION = 4  # which every supported Python reads


def shipped_folder(name: str) -> str:
    """Return the folder `sites` or `schema`: inside the package in a wheel, and beside it in a checkout."""
    inside = os.path.join(_PACKAGE, name)
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(_PACKAGE), name)


@cache
def data_file(*parts: str) -> Any:
    """Return one of the package's own YAML files, by its path inside the package."""
    return trusted(os.path.join(_PACKAGE, *parts))


def data_files(*folder: str) -> list[Any]:
    """Return the package's own YAML files in a folder, in the order of their names."""
    names = sorted(os.listdir(os.path.join(_PACKAGE, *folder)))
    return [data_file(*folder, name) for name in names if name.endswith(".yaml")]


def trusted(path: str) -> Any:
    """Return the values of a shipped file, which is not held to the limits on users' files."""
    if not is_ready_parsed(path):
        return parse(read_bytes(path))
    return read_parsed(path + PARSED_SUFFIX)


def read_parsed(path: str) -> Any:
    """Return the values in a file that `parsed_form` gave the content of."""
    with open(path, "rb") as file:
        return marshal.loads(file.read())


def parse(content: bytes) -> Any:
    from hpcsite.knowledge import yaml_loader

    return yaml_loader.parse(content)


def is_ready_parsed(path: str) -> bool:
    """Return whether the file has its parsed values beside it, as in a wheel and not in a checkout."""
    return os.path.exists(path + PARSED_SUFFIX)


def parsed_form(values: Any) -> bytes:
    """Return the content of the file in which a wheel holds these values."""
    return marshal.dumps(_with_interned_keys(values), _MARSHAL_VERSION)


def _with_interned_keys(value: Any) -> Any:
    """Interned keys are stored once, and are found by identity when they are looked up or passed as keywords."""
    if isinstance(value, dict):
        return {sys.intern(key) if type(key) is str else key: _with_interned_keys(each) for key, each in value.items()}
    return list(map(_with_interned_keys, value)) if isinstance(value, list) else value


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SiteFileError(f"{path}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise InvalidSiteError.at(path, 1, f"the file is larger than the limit of {MAX_BYTES:,} bytes")
    return content


def documents(content: bytes | str, path: str) -> list[tuple[Any, "Node"]]:
    """Return each document of a user's file, as values and as the nodes that know their lines."""
    from hpcsite.knowledge import yaml_loader

    return yaml_loader.documents(content, path)


def document(content: bytes | str, path: str) -> tuple[Any, "Node | None"]:
    found = [each for each in documents(content, path) if each[0] is not None]
    if len(found) > 1:
        line = found[1][1].start_mark.line + 1
        raise InvalidSiteError.at(path, line, "the file holds more than one YAML document")
    return found[0] if found else (None, None)

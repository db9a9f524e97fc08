"""Find the job scripts among files and folders, and count what is passed over."""

import os
import re
import stat
from collections.abc import Iterable

from hpcsite.dialects import SCHEDULERS
from hpcsite.dialects.unread import unread_directives
from hpcsite.engine.detect import directive_kinds
from hpcsite.model.errors import InputError
from hpcsite.shell import here_documents
from hpcsite.system.files import MAX_SCRIPT_BYTES

_JOB_SUFFIXES = tuple(suffix for info in SCHEDULERS.values() for suffix in info.suffixes)
_SHELL_SUFFIXES = (".sh", ".bash", ".zsh", ".ksh", ".csh", ".tcsh", ".job", ".batch", ".sub", ".sl")
_QUOTING_SUFFIXES = (
    *(".md", ".rst", ".html", ".tex", ".ipynb", ".json", ".out", ".err", ".log", ".j2", ".patch", ".diff"),
)
"""Of files that hold a copy of a script, or a template for one."""
_OPENING_BYTES = 16_384
_OPENING_COMMENTS = r"(?:[ \t]*(?:#.*)?\n)*"
_COMMENT_OR_STRING = r'''(?s)(?P<comment>(?<![^\s;])#[^\n]*)|\\.|""".*?"""|\'\'\'.*?\'\'\'|"(?:[^"\\]|\\.)*"|'[^']*\''''


class Found:
    def __init__(self) -> None:
        self.scripts: list[str] = []
        """With whatever cannot be read, so that the fault gets reported."""
        self.other_files: list[str] = []
        self.closed_folders: list[str] = []
        """Those that were not entered: hidden ones, links, and installed packages."""


def find_scripts(paths: Iterable[str], *, only_jobs: bool = False) -> Found:
    """Return the job scripts below the folders, and the named files: all of them, unless `only_jobs`."""
    found = Found()
    for path in paths:
        if os.path.isdir(path):
            _search(path, found)
        elif not only_jobs or _is_job_file(path):
            found.scripts.append(path)
        else:
            found.other_files.append(path)
    return found


def is_job_script(text: str, name: str = "") -> bool:
    """Return whether the text is an MPIJob, or a script with directives of its own, even ones that come too late."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")) + "\n"
    opening = re.match(_OPENING_COMMENTS, text)
    if (opening and _has_directives(opening[0])) or re.search(r"(?m)^kind: *[\"']?MPIJob\b", text):
        return True
    is_script = text.lstrip().startswith("#!") or name.lower().endswith(_SHELL_SUFFIXES)
    return is_script and _has_directives(text) and _has_directives(_without_quoted_text(text))


def _has_directives(text: str) -> bool:
    """Return whether the text has directives, even of a scheduler that is not read, since the check names them."""
    return "#" in text and bool(directive_kinds(text) or unread_directives(text.split("\n")))


def _without_quoted_text(text: str) -> str:
    """Return the text without here-documents and strings, where a writer of job scripts holds their directives."""
    try:
        inside = {number for document in here_documents(text) for number in document.lines}
    except InputError:
        return text
    rest = "\n".join(line for number, line in enumerate(text.split("\n"), 1) if number not in inside)
    return re.sub(_COMMENT_OR_STRING, lambda found: found["comment"] or "_", rest)


def _search(root: str, found: Found) -> None:
    for here, folders, names in os.walk(root, onerror=lambda error: found.scripts.append(error.filename)):
        closed = {name for name in folders if _is_closed(os.path.join(here, name))}
        found.closed_folders.extend(os.path.join(here, name) for name in sorted(closed))
        folders[:] = sorted(set(folders) - closed)
        for path in (os.path.join(here, name) for name in sorted(names)):
            (found.scripts if _is_job_file(path) else found.other_files).append(path)


def _is_closed(folder: str) -> bool:
    name = os.path.basename(folder)
    is_environment = name == "node_modules" or os.path.exists(os.path.join(folder, "pyvenv.cfg"))
    return name.startswith(".") or is_environment or os.path.islink(folder)


def _is_job_file(path: str) -> bool:
    name = path.lower()
    if name.endswith(_QUOTING_SUFFIXES):
        return False
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            return False
        # A link's name says nothing of its target, which may be private and would be quoted in the findings.
        if name.endswith(_JOB_SUFFIXES) and not os.path.islink(path):
            return True
        with open(path, "rb") as file:
            content = file.read(_OPENING_BYTES)
            if b"#" in content[:100] or name.endswith((*_SHELL_SUFFIXES, ".yaml", ".yml")):
                content += file.read(MAX_SCRIPT_BYTES)
    except FileNotFoundError:
        return name.endswith((*_JOB_SUFFIXES, *_SHELL_SUFFIXES))
    except OSError:
        return True
    # Directives are ASCII, so this also finds those of a UTF-16 file, which the check then refuses by name.
    text = content.decode("ascii", "ignore")
    if "\0" in text:
        text = text.replace("\0", "")
        return text.startswith(("#", "apiVersion:", "kind:", "---")) and is_job_script(text, name)
    return is_job_script(text, name)

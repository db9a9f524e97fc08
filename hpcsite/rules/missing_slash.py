"""A full path that has lost its first slash."""

import re
from collections.abc import Iterator

from hpcsite.model.edits import insert_before
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import FOLDER_SPELT_DIFFERENTLY
from hpcsite.rules.other_schedulers import PRINTERS
from hpcsite.rules.subjects import ROOT_FOLDERS

_MAKE_FOLDERS = ("mkdir", "ln", "cp", "mv", "rsync", "scp", "tar", "unzip")
_MAX_PATHS = 20


def check(resolved: Resolved) -> Iterator[Finding]:
    commands = [each for each in resolved.script.commands if each.name not in PRINTERS]
    if not resolved.header.lines or any(each.directory and each.directory.shown == "/" for each in commands):
        return
    paths = {
        word.shown: (word, command)
        for command in reversed(commands)
        for word in command.words
        if word.shown.startswith(ROOT_FOLDERS) and word.shown.count("/") > 1 and ":" not in word.shown
    }
    # The job may make a folder of the same name for itself.
    made = {word.shown.split("/")[0] for each in commands if each.name in _MAKE_FOLDERS for word in each.words}
    text = resolved.text
    for path, (word, command) in list(paths.items())[:_MAX_PATHS]:
        root, below = path.split("/")[:2]
        if root not in made and re.search(rf"""(?:^|[\s="'])/{root}/{re.escape(below)}/""", text):
            yield FOLDER_SPELT_DIFFERENTLY.finding(
                f"the script names /{root}/{below} elsewhere, and here {root}/{below} with no slash before it",
                word.span or command.span,
                why="It is looked for in the job's own folder, where it is found only by way of a link.",
                fixes=(
                    Fix(
                        f"write /{path}" if word.literal else f"put / before {root}/{below}",
                        insert_before(word.literal, "/"),
                    ),
                ),
            )

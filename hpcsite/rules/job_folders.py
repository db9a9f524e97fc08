"""Folders that are not there, or not the current one, when the job needs them."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from hpcsite import dialects
from hpcsite.dialects.options import spell_option
from hpcsite.model.edits import insert_line, replace
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import FOLDER_SPELT_DIFFERENTLY, LOG_FOLDER_MADE_TOO_LATE, STARTS_IN_HOME
from hpcsite.model.script import Command, Word
from hpcsite.rules.editing import option_fix
from hpcsite.rules.step_facts import is_work

_SCRIPT_NAME = r"\w[\w./+-]*\.(?:py|R|r|sh|pl|jl|jar|in|inp|conf|ya?ml)"
_UNKNOWN_FOLDER = "$PWD"
_MAX_SEARCHES = 20
"""Of all earlier commands, for one that names a folder."""


def check_submission(resolved: Resolved) -> Iterator[Finding]:
    if resolved.header.lines:
        making = [command for command in resolved.script.commands if command.words[0].text == "mkdir"]
        yield from _late_log_folders(resolved, making)
        yield from _work_in_home(resolved)
        if making:
            yield from _other_letter_case(resolved)
            yield from _written_before_made(resolved)


def _folders_made(command: Command) -> list[Word]:
    return [word for word in command.words[1:] if word.text and not word.text.startswith("-")]


def _late_log_folders(resolved: Resolved, making: list[Command]) -> Iterator[Finding]:
    logs = [
        option for option in map(resolved.job.given.get, ("output", "error")) if option and "/" in (option.value or "")
    ]
    if not logs:
        return
    info, setup = dialects.scheduler_info(resolved.site), resolved.site.scheduler
    since, version = info.makes_output_folder_since, setup.version or setup.behaves_like
    if not info.needs_output_file or (since and version and _numbers(version) >= _numbers(since)):
        return
    submit_folder = {
        f"${form % name}" for name in info.variables.names.get("submit_folder", ()) for form in ("%s", "{%s}")
    }
    made = {
        posixpath.normpath(word.shown): command
        for command in making
        for word in _folders_made(command)
        if word.shown.startswith("/") or command.directory is None or command.directory.shown in submit_folder
    }
    told: set[str] = set()
    for option in logs:
        folder = posixpath.dirname(posixpath.normpath(option.value or ""))
        command = made.get(folder)
        if folder in told:
            continue
        if info.job_id_pattern and info.job_id_pattern in folder:
            cause = "but its name holds the job's id"
            fix = Fix(f"put {info.job_id_pattern} in the file's name, in a folder that is already there")
        elif command and command.span:
            cause = f"and line {command.span.line} makes it"
            fix = Fix(f"make the folder before you submit: mkdir -p {folder}")
        else:
            continue
        told.add(folder)
        depends = bool(since and not version)
        yield LOG_FOLDER_MADE_TOO_LATE.finding(
            f"{spell_option(option)} needs {folder}/ before the script starts, {cause}",
            option.span,
            why=f"{info.title} opens the log first. If the folder is not there yet, the job fails and leaves no log."
            + (f" From release {since} on, it makes the folder itself." if since else ""),
            fixes=(fix,),
            sources=info.start_sources,
            severity="note" if depends else "warning",
        )


def _written_before_made(resolved: Resolved) -> Iterator[Finding]:
    """Find a redirection into a folder that is first made further down."""
    commands = resolved.script.commands
    writers: dict[str, tuple[int, Word]] = {}
    searches = 0
    for end, command in enumerate(commands):
        for output in command.outputs if command.redirections else ():
            writers.setdefault(posixpath.dirname(posixpath.normpath(output.shown)), (end, output))
        if not writers or command.words[0].text != "mkdir" or command.span is None:
            continue
        for folder in sorted(writers.keys() & {posixpath.normpath(word.shown) for word in command.words[1:]}):
            searches += 1
            if searches > _MAX_SEARCHES:
                return
            start, output = writers.pop(folder)
            others = (*commands[:start], *commands[start + 1 : end])
            if _is_same_folder(folder, commands[start], command) and not _is_named(folder, others, resolved):
                if (output.text or "").startswith("~"):
                    folder = f"./{folder}"  # it was quoted, and is not home
                yield LOG_FOLDER_MADE_TOO_LATE.finding(
                    f"this line writes into {folder}/, which line {command.span.line} makes only later",
                    output.span,
                    why="If the folder is not there yet, the shell cannot open the file, and does not run the command.",
                    fixes=(Fix(f"make the folder above this line: mkdir -p {folder}"),),
                )
                return


def _is_same_folder(folder: str, writer: Command, mkdir: Command) -> bool:
    """Return whether a path stands for one folder at both commands. A bare `$TMPDIR` is likely there already."""
    if writer.tested or writer.loop or re.search(r"`|\$\(|^\$\{?\w+\}?$", folder):
        return False
    here = writer.directory
    same_place = folder[0] in "/$" or (here == mkdir.directory and (here is None or here.shown != _UNKNOWN_FOLDER))
    return same_place and all(writer.variables.get(name) == mkdir.variables.get(name) for name in mkdir.reads)


def _is_named(folder: str, commands: Sequence[Command], resolved: Resolved) -> bool:
    """Return whether one of these commands, or a directive, may make the folder or shows that it is there."""
    name = posixpath.basename(folder)
    in_words = any(name in word.shown for command in commands for word in command.words)
    return in_words or any(name in (option.value or "") for option in resolved.header.options)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]{1,9}", version)]


def _work_in_home(resolved: Resolved) -> Iterator[Finding]:
    info, job = dialects.scheduler_info(resolved.site), resolved.job
    leaving = info.leaves_home_with
    if leaving is None or job.incomplete or not job.options.keys().isdisjoint(leaving):
        return
    defaults = resolved.allocation.target.defaults
    if resolved.site.scheduler.starts_in_submit_folder or any(name in leaving for name, _ in defaults):
        return
    commands = resolved.script.commands
    # A script that changes folder anywhere, or reads a file that may, has given it thought.
    if any(command.directory or command.words[0].text in ("cd", "pushd") for command in commands):
        return
    for run in resolved.runs:
        command, step = resolved.command_of(run), resolved.step_of(run)
        if command.hides_modules or (step and not step.launch.options.keys().isdisjoint(("chdir", "wdir", "wd"))):
            return
        path = _relative_input(run.command) if is_work(command) and not run.container else None
        if path is None:
            continue
        if any(
            word.shown.endswith(posixpath.basename(path.shown))
            for each in commands[: run.position]
            for word in (*each.words, *each.outputs)
        ):
            return  # the job itself may have put it there
        if info.start:
            fix = Fix(f"start with {info.start[0]}", (insert_line(resolved.header.lines[-1] + 1, info.start[0]),))
        else:
            fix = option_fix(resolved, leaving[0], "")
        yield STARTS_IN_HOME.finding(
            f"{path.shown} is looked for in your home folder, where {info.title} starts the job",
            path.span,
            why="The job does not start in the folder from which it is submitted, and this script never leaves home.",
            fixes=(fix,),
            sources=info.start_sources,
            # An unknown site may give every job one of those options.
            severity="warning" if resolved.site.id else "note",
            may_stop=True,
        )
        return


def _relative_input(command: Command) -> Word | None:
    """Return the program, script or input that a command names as lying in the current folder."""
    program, *arguments = command.words
    if program.text and program.text.startswith(("./", "../")):
        return program
    files = (*arguments[:3], *([command.stdin.target] if command.stdin and command.stdin.operator == "<" else []))
    # A path through a folder may well be written from home.
    names = (word for word in files if word.text and re.fullmatch(_SCRIPT_NAME, word.text.removeprefix("./")[:300]))
    return next((word for word in names if "/" not in word.shown.removeprefix("./")), None)


def _other_letter_case(resolved: Resolved) -> Iterator[Finding]:
    """Find a path that differs from a folder which the script has made only in its letter case."""
    made: dict[str, dict[str | None, set[str]]] = {}  # by name in lower case, and by where it was made
    for command in resolved.script.commands:
        here = command.directory.shown if command.directory else None
        if command.words[0].text == "mkdir":
            for folder in (word.shown.rstrip("/") for word in _folders_made(command)):
                made.setdefault(folder.lower(), {}).setdefault(here, set()).add(folder)
            continue
        if command.words[0].text in ("module", "ml", "echo", "printf"):
            continue
        for word in (*command.words[1:], *command.outputs) if made else ():
            path = word.shown[:1000] + ("/" if command.words[0].text == "cd" else "")
            for folder in (path[: slash.start()] for slash in re.finditer("/", path)):
                places = made.get(folder.lower(), {})
                anywhere = path.startswith("/") or here == _UNKNOWN_FOLDER
                spellings = set().union(*places.values()) if anywhere else places.get(here)
                if spellings and folder not in spellings:
                    yield _spelt_differently(resolved, word, folder, min(spellings))


def _spelt_differently(resolved: Resolved, word: Word, folder: str, made: str) -> Finding:
    span = word.literal or word.span
    is_written_out = span and resolved.lines[span.line - 1].startswith(folder, span.column - 1)
    start = span._replace(end_line=span.line, end_column=span.column + len(folder)) if span and is_written_out else None
    return FOLDER_SPELT_DIFFERENTLY.finding(
        f"the script makes the folder {made}, and this line names {folder}",
        word.span,
        why="Letter case counts in a path, so these are two folders.",
        fixes=(Fix(f"write {made}", replace(start, made)),),
    )

"""Tasks of an array that write one file, or that all do the same."""

import re
from collections.abc import Iterator
from os.path import basename, splitext

from hpcsite import dialects
from hpcsite.dialects.options import spell_option
from hpcsite.dialects.series import Arrays
from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import ARRAY_INDEX_UNUSED, ARRAY_TASKS_SHARE_FILE
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Command, Word
from hpcsite.model.source_text import code_of, text_at
from hpcsite.rules.editing import option_fix

_MAX_JUDGED = 200
_SAME_IN_ALL_TASKS = ("HOME", "USER", "SCRATCH", "WORK", "PROJECT")
_LOCAL_FOLDERS = r"/(dev|proc|tmp|var/tmp|l?scratch/local|local\w*|lscratch)(/|$)"
_OWN_VALUES = r"RANDOM|\$\$|\bmktemp\b|\buuidgen\b|/dev/u?random|\bflock\b|\bshuf\b|\$\{!|\beval\b"
"""What can make tasks differ without their index."""


def index_variable(resolved: Resolved) -> str | None:
    """Return the variable that holds a task's index, if the job is an array."""
    info, option = dialects.scheduler_info(resolved.site), resolved.job.given.get("array_size")
    if info.arrays is None or option is None:
        return None
    return info.arrays.other_indexes.get(option.name) or info.variables.name_for("array_index")


def check_submission(resolved: Resolved) -> Iterator[Finding]:
    arrays, index = dialects.scheduler_info(resolved.site).arrays, index_variable(resolved)
    if arrays is None or index is None or resolved.job.array_size == 1:
        return
    yield from _shared_logs(resolved, arrays)
    # An array that runs one task at a time is a way to continue one piece of work.
    if _runs_one_at_a_time(resolved, arrays) or resolved.script.unchecked:
        return
    unused = list(_index_unused(resolved, arrays, index))
    yield from unused or _shared_files(resolved, arrays, index)


def _tasks(resolved: Resolved) -> str:
    return f"all {resolved.job.array_size:,} tasks" if resolved.job.array_size else "all tasks"


def _runs_one_at_a_time(resolved: Resolved, arrays: Arrays) -> bool:
    option = resolved.job.options.get(arrays.at_once[0]) if arrays.at_once else None
    if option and option.name != arrays.option:
        return option.value == "1"
    return (resolved.job.given["array_size"].value or "").endswith("%1")


def _shared_logs(resolved: Resolved, arrays: Arrays) -> Iterator[Finding]:
    options = resolved.job.options
    appends = arrays.append_option and options.get(arrays.append_option[0])
    if appends or resolved.job.given["array_size"].name in arrays.other_indexes:
        return
    logs = [options[name] for name in arrays.overwritten_logs if name in options]
    shared = [each for each in logs if each.value and not re.search(rf"{arrays.own_log}|^/dev/|^none$|\$", each.value)]
    if arrays.log_may_be_folder:
        shared = [each for each in shared if splitext(each.value or "")[1]]
    if not shared:
        return
    fixes = [option_fix(resolved, each.name, with_index(each.value or "", arrays.index_in_log)) for each in shared]
    yield ARRAY_TASKS_SHARE_FILE.finding(
        f"{_tasks(resolved)} of the array write the same log, {spell_option(shared[0])}",
        shared[0].span,
        why="Each task overwrites what the others wrote, so the messages of one that fails are lost.",
        fixes=(Fix(" and ".join(fix.text for fix in fixes), tuple(edit for fix in fixes for edit in fix.edits)),),
        sources=arrays.sources,
    )


def with_index(path: str, index: str) -> str:
    """Return a file's name with `index` before its suffix."""
    stem, suffix = splitext(path.rstrip("/"))
    if "%" in suffix:  # a pattern such as .%A is no file type
        return f"{path}_{index}"
    if suffix in (".gz", ".bz2", ".xz", ".zst"):
        stem, inner = splitext(stem)
        suffix = inner + suffix
    return f"{stem}_{index}{suffix}"


def _index_unused(resolved: Resolved, arrays: Arrays, index: str) -> Iterator[Finding]:
    variables = dialects.scheduler_info(resolved.site).variables
    code = code_of(resolved.lines)
    if index in code:
        return
    option = resolved.job.given["array_size"]
    names = (*variables.names["array_index"], *arrays.other_indexes.values(), *variables.names.get("job_id", ()))
    if any(name in code for name in names) or re.search(_OWN_VALUES, code):
        return
    # The scheduler may itself give each task another input or folder.
    logs = (resolved.job.given.get("output"), resolved.job.given.get("error"))
    if any(re.search(arrays.own_log, each.value or "") for each in resolved.job.options.values() if each not in logs):
        return
    work = [run for run in resolved.runs if run.behaviour.work == "computes"]
    if work and not any(map(_may_read_variables, resolved.runs)):
        yield ARRAY_INDEX_UNUSED.finding(
            f"nothing reads ${index}, so {_tasks(resolved)} run the same commands on the same files",
            option.span,
            why="The work is done, and paid for, that many times, and the tasks overwrite each other's results.",
            fixes=(
                Fix(f'INPUT=$(sed -n "${{{index}}}p" inputs.txt)', remark="picks one line of a list for each task"),
                Fix(f"remove {spell_option(option)}", remark="if one job was meant"),
            ),
            sources=arrays.sources,
        )


def _may_read_variables(run: ProgramRun) -> bool:
    """Whether a run may execute the user's own code. Simulation codes have input languages that can."""
    if run.command.hides_modules:
        return True
    behaviour = run.behaviour
    if behaviour.work == "light":
        return run.name.endswith("awk") and any(word.text == "-f" for word in run.command.words)
    return behaviour.parallelism not in ("serial", "threaded") or behaviour.runs is not None


def _shared_files(resolved: Resolved, arrays: Arrays, index: str) -> Iterator[Finding]:
    commands = resolved.script.commands
    # A task that can leave early, or that takes a lock, may be the only one to get further.
    gate = next((position for position, command in enumerate(commands) if _is_gate(command)), len(commands))
    reported: set[str] = set()
    judged = 0
    for run in resolved.runs:
        outer = resolved.command_of(run)
        if not outer.certain or not run.command.certain or run.position - resolved.first_position > gate:
            continue
        if outer.directory is not None and not _is_shared_path(outer.directory, resolved):
            continue
        redirected = [each.target for each in (*outer.redirections, *run.command.redirections) if each.operator == ">"]
        for target in (*redirected, *_named_outputs(run)):
            if target.shown in reported or not _is_shared_path(target, resolved) or judged >= _MAX_JUDGED:
                continue
            judged += 1
            # What does not depend on the task is the same whichever task writes it last.
            if _may_differ(run, outer, resolved):
                reported.add(target.shown)
                yield ARRAY_TASKS_SHARE_FILE.finding(
                    f"{_tasks(resolved)} of the array write {target.shown}",
                    target.span,
                    why="Its name does not depend on the task, so they overwrite each other's output.",
                    fixes=(_own_name(target, index, resolved),),
                    sources=arrays.sources,
                )


def _own_name(target: Word, index: str, resolved: Resolved) -> Fix:
    """Return the fix that puts the index in a file's name. It edits only a plain name that is written once."""
    source = text_at(resolved.lines, target.span)
    name = source[1:-1] if source.startswith('"') and source.endswith('"') else source
    is_plain = re.fullmatch(r"[\w./${}-]+", name) and not re.search(r"\$[\w{}]+$|^-", name)
    indexed = with_index(name if is_plain else target.shown, f"${{{index}}}")
    mended = '"' + re.sub(r"\$(\w+)(?=_\$\{)", r"${\1}", indexed) + '"'  # the underscore must not join a name
    if source.startswith("~"):
        mended = re.sub(r'^"(~[\w.+-]*/)', r'\1"', mended)  # `~user` is not expanded in quotes
    if code_of(resolved.lines).count(basename(name)) > 1:
        return Fix(mended, remark="wherever the script names this file; work for all tasks belongs in a later job")
    return Fix(mended, replace(target.span, mended) if is_plain else ())


def _is_gate(command: Command) -> bool:
    if command.words[0].text == "flock":
        return True
    is_failure = len(command.words) > 1 and command.words[1].text != "0"
    return command.words[0].text == "exit" and not is_failure


def _may_differ(run: ProgramRun, outer: Command, resolved: Resolved) -> bool:
    """Whether what a run writes may depend on the task."""
    pipeline = (outer, run.command, *resolved.script.piped_with(outer))
    words = [word for command in pipeline for word in command.words]
    words += [command.stdin.target for command in pipeline if command.stdin]
    if run.name in ("ls", "find", "date", "env", "printenv", "hostname", "pwd", "module", "conda"):
        return False
    return _may_read_variables(run) or not all(_is_same_in_all_tasks(word, resolved) for word in words)


def _named_outputs(run: ProgramRun) -> tuple[Word, ...]:
    """Return the outputs that are surely files. A folder may well be shared."""
    words = run.invocation.outputs if run.invocation else ()
    return tuple(word for word in words if re.search(r"\w\.[A-Za-z]\w{0,5}$", word.shown))


def _is_same_in_all_tasks(word: Word, resolved: Resolved) -> bool:
    if word.text is not None:
        return not word.assumed
    names = dialects.scheduler_info(resolved.site).variables.names
    same = {*_SAME_IN_ALL_TASKS} - resolved.script.assigned
    same |= {*names.get("submit_folder", ()), *names.get("array_id", ()), *names.get("job_name", ())}
    rest = re.sub(r"\$\{(\w+)\}|\$(\w+)", lambda found: "" if (found[1] or found[2]) in same else "$", word.shown)
    return not re.search(r"[$`]", rest)


def _is_shared_path(path: Word | None, resolved: Resolved) -> bool:
    """Whether a path names the same place for every task, on a file system that they share."""
    if path is None or not path.shown or re.match(_LOCAL_FOLDERS, path.shown):
        return False
    return _is_same_in_all_tasks(path, resolved)

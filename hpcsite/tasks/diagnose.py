"""Explain why a job failed, from its output, its script and its accounting."""

import glob
import io
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from hpcsite.dialects.accounting import ask_records, last_runs, text_records
from hpcsite.dialects.job_finding import job_finder
from hpcsite.engine.checking import checker
from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.detect import choose_site
from hpcsite.logs.advice import Circumstances, scheduler_behind
from hpcsite.logs.causes import CheckedScript, diagnoses
from hpcsite.logs.endings import by_ending, describe, job_id, went_well, with_endings
from hpcsite.logs.known import shared_messages
from hpcsite.logs.reading import Log, Progress
from hpcsite.logs.reasons import with_reasons
from hpcsite.logs.search import Search, Sighting
from hpcsite.model.accounting import JobRecord
from hpcsite.model.days import Day
from hpcsite.model.diagnosis import Diagnoses, Diagnosis
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.found_job import FoundJob
from hpcsite.model.job import Option
from hpcsite.model.site import Site
from hpcsite.model.units import listing, plural
from hpcsite.system.files import read_text
from hpcsite.system.programs import DEFAULT_TIMEOUT, ProgramError, ProgramTimeoutError

UNKNOWN_ERRORS = ("unknown-fatal-error", "unknown-error", "unknown-complaint")
"""Messages that healthy logs may hold too, and so are only pointed out where no cause is named. The weakest is last."""
MAX_TASKS_READ = 5
MAX_LOGS_OF_A_JOB = 64


def diagnose(
    logs: Log | Sequence[Log] = (),
    *,
    job: str | None = None,
    site: SiteLike | None = None,
    script: str | os.PathLike[str] | None = None,
    submit_options: str | Sequence[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    on: Day = None,
    search_path: SearchPath = None,
    progress: Progress | None = None,
) -> Diagnoses:
    """Diagnose one job from its logs: paths or binary files, plain or compressed, of any size.

    `script` is the path of the job's script, and `submit_options` those given with it. With no `site`, it is detected.
    With `job`, a Slurm job's id, its accounting, script and logs are looked up, waiting `timeout` seconds a call.
    """
    if not timeout > 0:
        raise RequestError("the time-out must be above 0 seconds")
    several = list(logs) if isinstance(logs, Sequence) and not isinstance(logs, str | os.PathLike) else [logs]
    records, found = ([], []) if job is None else _ask_cluster(str(job).strip(), timeout)
    path = None if script is None else os.fspath(script)
    text = None if path is None else read_text(path)
    basis: list[str] = []
    if found and text is None:
        text, path = found[0].script_text, found[0].script_path or f"the script of job {job}"
        submit_options = submit_options or found[0].submit_options
        basis.append(_script_basis(found[0]))
    surroundings = context(on, search_path, os.path.dirname(path or ""))
    checked = None
    if text is None or path is None:
        known = (choose_site("", surroundings).site or Site()) if site is None else surroundings.load_to_read(site)
    else:
        verdict = checker(surroundings, site, submit_options).check(text, path)
        known, checked = verdict.report.site, CheckedScript(path, verdict.report.findings, verdict.jobs)
    jobs = checked.jobs if checked else ()
    for each in found:
        several += _logs_of(each, jobs[0].job.given if jobs else {}, several, basis)

    damage: list[str] = []
    short_logs: list[bytes] = []
    sightings = Search(shared_messages(), known.messages.values()).sightings(several, progress, damage, short_logs)
    sightings = with_reasons(sightings)
    unknown = [each for each in sightings if each.message.name in UNKNOWN_ERRORS]
    sightings = [each for each in sightings if each not in unknown]
    if damage and all(each.message.harmless for each in sightings):
        # The cause may well be in the part that was lost.
        raise InputError(damage[0])
    if job is None and several and len(short_logs) == len(several) and not any(map(bytes.strip, short_logs)):
        basis.append("The output is empty. The job's error file or its accounting record may say more.")
    records = records or last_runs(_pasted_records(short_logs))
    stated = records[0].scheduler if records else (jobs[0].site if jobs else known).scheduler.kind
    circumstances = Circumstances(stated or scheduler_behind(each.message for each in sightings), jobs, records)
    result = diagnoses(with_endings(sightings, records), checked, circumstances, went_well=went_well(records))
    if went_well(records) and not all(each.harmless for each in result):
        basis.append(
            "A script's status is that of its last command, so a job can complete after an earlier one failed."
        )
    if not went_well(records):
        basis += _pointers(unknown, result)
    return Diagnoses(result, known.id or None, tuple(damage), (*_outcomes(records), *basis))


def _pointers(unknown: Sequence[Sighting], result: Sequence[Diagnosis]) -> list[str]:
    """Point out the lines that look like errors, unless the log names a cause or they are shown anyway."""
    causes = [each for each in result if each.line and not each.harmless and not each.consequence]
    if any(each.confidence != "possible" for each in causes):
        return []
    errors = [each for each in unknown if each.message.name != UNKNOWN_ERRORS[-1]]
    shown = " ".join(" ".join(each.text or "" for each in result).split())
    return [
        f"{each.path}:{each.line} looks like an error, of no known kind: {each.text}"
        for each in (errors if errors or causes else unknown)
        if " ".join(each.text.split()) not in shown
    ]


def _ask_cluster(job: str, timeout: float) -> tuple[list[JobRecord], list[FoundJob]]:
    """Return a job's records, and where its files are. Of an array, one task is looked up for each kind of failure."""
    finder = job_finder()
    try:
        records = last_runs(ask_records([job], timeout=timeout))
    except ProgramTimeoutError:
        raise
    except (InputError, ProgramError):
        # A cluster may keep no accounting, and a new job may not be in it yet.
        found = finder.find(job, timeout)
        if found is None or found.record is None:
            raise
        return list(text_records(found.record)), [found]
    chosen = [group[0] for group in by_ending(records).values()][:MAX_TASKS_READ] or records[:1]
    return records, [found for record in chosen if (found := finder.find(job_id(record), timeout))]


def _script_basis(job: FoundJob) -> str:
    if job.script_text is None:
        return "The script was not found; --script gives it."
    if job.is_as_submitted:
        return "Read the script as it was submitted."
    return f"Read {job.script_path} as it is now, which may differ from what was submitted."


def _logs_of(job: FoundJob, directives: Mapping[str, Option], known: Sequence[Log], basis: list[str]) -> list[Log]:
    """Return the job's logs that are not yet `known`, and tell `basis` what was found."""
    if job.waiting:
        reason = io.BytesIO(job.waiting.encode())
        reason.name = "the queue"
        return [reason]
    patterns = job_finder().log_patterns(job, directives)
    paths = list(dict.fromkeys(path for each in patterns for path in sorted(glob.glob(each)) if os.path.isfile(path)))
    readable = [path for path in paths if os.access(path, os.R_OK)][:MAX_LOGS_OF_A_JOB]
    if readable:
        rest = f", of {len(paths):,} files" if len(paths) > len(readable) else ""
        basis.append(f"Read {listing(readable)}{rest}.")
    else:
        basis.append(f"No log could be read at {listing(patterns, 'or')}.")
    seen = {os.path.realpath(each) for each in known if isinstance(each, str | os.PathLike)}
    return [path for path in readable if os.path.realpath(path) not in seen]


def _pasted_records(logs: Sequence[bytes]) -> Iterator[JobRecord]:
    for log in logs:
        with suppress(InputError):  # most logs hold no record
            yield from text_records(log.decode(errors="replace"))


def _outcomes(records: Sequence[JobRecord]) -> list[str]:
    if len(records) < 2:
        return [f"Job {describe(record)}." for record in records]
    failed = sum(record.job_count for group in by_ending(records).values() for record in group)
    return [f"{failed:,} of {plural(sum(record.job_count for record in records), 'job')} failed."]

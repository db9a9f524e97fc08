"""Say what jobs used, and what to ask for next time."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from hpcsite.dialects import SCHEDULERS
from hpcsite.dialects.accounting import Saved, ask_records, last_runs, live_accountant, saved_records
from hpcsite.engine.checking import checker
from hpcsite.engine.context import SearchPath, SiteLike, Surroundings, context
from hpcsite.engine.detect import choose_site
from hpcsite.engine.efficiency import Assessor, JobScript
from hpcsite.engine.job_reading import no_site
from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.knowledge.sites import today
from hpcsite.logs.sizing import USUAL_SAMPLE_SECONDS
from hpcsite.model.accounting import JobRecord
from hpcsite.model.days import Day
from hpcsite.model.efficiency import Efficiency
from hpcsite.model.errors import RequestError
from hpcsite.model.site import Site
from hpcsite.system.files import read_text
from hpcsite.system.programs import DEFAULT_TIMEOUT

_PROGRESS_RECORDS = 1000


def efficiency(
    records: Saved | Sequence[Saved] = (),
    *,
    jobs: str | int | Sequence[str | int] = (),
    since: str | None = None,
    script: str | os.PathLike[str] | None = None,
    site: SiteLike | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    on: Day = None,
    search_path: SearchPath = None,
    progress: Callable[[int], object] | None = None,
) -> Efficiency:
    """Report on saved accounting (paths or binary files), and on the `jobs`, or those `since` a day, of this cluster.

    `script` is the path of the jobs' script, which is not changed. `progress` is told how many records have been read.
    """
    saved = records if isinstance(records, Sequence) and not isinstance(records, str | os.PathLike) else [records]
    ids = [str(each).strip() for each in ([jobs] if isinstance(jobs, str | int) else jobs)]
    asks = bool(ids) or since is not None
    if not saved and not asks:
        raise RequestError("give saved accounting, a job's id, or the day to start from")
    if not 0 < timeout < float("inf"):
        raise RequestError("the time-out must be a number of seconds above 0")
    path = None if script is None else os.fspath(script)
    surroundings = context(on, search_path, os.path.dirname(path or ""))
    named = None if site is None else surroundings.load_to_read(site)
    text = None if path is None else read_text(path)
    sources = [*map(saved_records, saved), *([ask_records(ids, since=since, timeout=timeout)] if asks else [])]
    runs = last_runs(_counted(chain.from_iterable(sources), progress))
    kind = runs[0].scheduler
    if named and named.scheduler.kind != kind:
        raise RequestError(f"these are records of {SCHEDULERS[kind].title}, which {named.title} does not run")
    known = named or _detected(text or "", os.path.dirname(path or ""), runs, surroundings)
    day = surroundings.day or today()
    job_script = None
    if path is not None and text is not None:
        job_script = _job_script(path, text, known or no_site(kind, day), surroundings)
        if any(each.scheduler != kind for each in runs):
            raise RequestError("the records are of several schedulers, so one script cannot be theirs")
    sample_seconds = live_accountant().sample_seconds(timeout) if asks and not saved else None
    return Assessor(known, day, sample_seconds or USUAL_SAMPLE_SECONDS, job_script).report(runs)


def _counted(records: Iterable[JobRecord], progress: Callable[[int], object] | None) -> Iterator[JobRecord]:
    for count, record in enumerate(records, 1):
        if progress and count % _PROGRESS_RECORDS == 0:
            progress(count)
        yield record


def _detected(text: str, folder: str, runs: Sequence[JobRecord], surroundings: Surroundings) -> Site | None:
    """Return the site that `check` would take. The cluster's name in the records counts as a sign of this machine."""
    kind, clusters = runs[0].scheduler, {each.cluster for each in runs}
    if (variable := SCHEDULERS[kind].cluster_variable) and len(clusters) == 1 and runs[0].cluster:
        surroundings = surroundings._replace(environment={**surroundings.environment, variable: runs[0].cluster})
    site = choose_site(text, surroundings, folder).site
    return site if site and site.scheduler.kind == kind else None


def _job_script(path: str, text: str, site: Site, surroundings: Surroundings) -> JobScript:
    checking = checker(surroundings, site)
    jobs = checking.check(text, path).jobs
    if not jobs or not jobs[0].header.lines or jobs[0].site.scheduler.kind != site.scheduler.kind:
        raise RequestError(f"{path} has no {SCHEDULERS[site.scheduler.kind].prefix} directives to change")
    if len(jobs) > 1:
        raise RequestError(f"{path} asks for a job of several components, which cannot be resized: leave it out")
    submission = checking.submission._replace(programs=ProgramLibrary(surroundings.program_folders))
    return JobScript(path, text, jobs[0], submission)

"""Check a text: choose its site, read it, verify the fixes and build the report."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence

from hpcsite.dialects import DIRECTIVE_KINDS
from hpcsite.engine import pipeline, silencing
from hpcsite.engine.context import SiteLike, Surroundings
from hpcsite.engine.detect import Recogniser, choose_site, manifest_kind, scheduler_of
from hpcsite.engine.job_reading import no_site
from hpcsite.engine.merging import merged
from hpcsite.engine.recognition import Choice
from hpcsite.engine.reporting import report_of, total_cost
from hpcsite.knowledge.programs import Libraries
from hpcsite.knowledge.sites import today
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.finding import Finding, Unchecked, open_notes
from hpcsite.model.report import Report
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import Site
from hpcsite.rules.general import in_order, site_notes
from hpcsite.rules.subjects import submits_jobs
from hpcsite.shell import refuse_if_too_large
from hpcsite.system import notices


class Checked:
    def __init__(self, report: Report, jobs: tuple[Resolved, ...]) -> None:
        self.report = report
        self.jobs = jobs


class Checker:
    """What stays the same from one script to the next."""

    def __init__(
        self,
        surroundings: Surroundings,
        site: Site | None = None,
        submission: pipeline.Submission = pipeline.Submission(),  # noqa: B008
        ignore: frozenset[str] = frozenset(),
        recogniser: Recogniser | None = None,
        libraries: Libraries | None = None,
    ) -> None:
        self.surroundings = surroundings
        self.site = site
        self.submission = submission
        self.ignore = ignore
        self.recogniser = recogniser
        self.libraries = libraries

    def within(self, surroundings: Surroundings) -> "Checker":
        """Return the checker for a folder with other settings."""
        return Checker(surroundings, self.site, self.submission, self.ignore, self.recogniser, self.libraries)

    def check(self, text: str, path: str | None = None) -> Checked:
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise InputError(
                f"{path or 'the script'}:{line}: this is not plain text; if it is UTF-16, save it as UTF-8"
            )
        try:
            refuse_if_too_large(text, list(DIRECTIVE_KINDS))
            return self._check(text, path)
        except InputError as error:
            raise InputError(_located(str(error), path)) from error

    def _check(self, text: str, path: str | None) -> Checked:
        folder = os.path.dirname(path or "")
        told = list(self.surroundings.settings.notices)
        with notices.listening(told.append):
            choice = Choice(self.site) if self.site else choose_site(text, self.surroundings, folder, self.recogniser)
            site = choice.site or no_site(scheduler_of(text), self.surroundings.day or today())
            told += silencing.unknown_rules(text, path, site, self.surroundings)
        for notice in told:
            notices.tell(notice)
        programs = (self.libraries or Libraries(self.surroundings.program_folders)).for_next_script()
        submission = self.submission._replace(programs=programs)
        ignored = silencing.ignored_rules(self.ignore, self.surroundings.settings, site)
        # What a project's site file silences is counted like the rest, so it must first be found.
        judged_by = site if site.trusted else site._replace(silence=tuple(set(site.silence) - set(ignored)))
        follower = None

        def read(version: str, trial: pipeline.Trial | None = None) -> tuple[pipeline.ScriptReading, list[Finding]]:
            nonlocal follower
            found = _read(version, judged_by, submission, trial)
            if any(map(submits_jobs, found.jobs)):
                from hpcsite.engine.submitted_jobs import Follower

                follower = follower or Follower(judged_by, submission, path)
                found = follower.extended(found)
            return found, merged(silencing.sift(found.findings, version, ignored)[0])

        original, findings = read(text)
        for fault in programs.skipped.values():
            told.append(f"{fault}; the file is skipped")
            notices.tell(told[-1])
        jobs, unchecked = original.jobs, original.unchecked
        heeded = []
        if findings:
            from hpcsite.engine.verification import verified

            heeded = verified(text, original, findings, read)
        heeded += [note for note in site_notes(site) if note.rule not in ignored]
        _, silenced = silencing.sift(original.findings, text, ignored)
        unchecked += open_notes(heeded)
        if not site.id:
            unchecked += (Unchecked(None, f"the site's nodes, queues and rules: {choice.how_to_name_it}"),)
        settings_files = {each.path for each in self.surroundings.settings.ignore.values()}
        acted = [choice.settings_file, *(each.by for each in silenced if each.by in settings_files)]
        report = report_of(jobs)._replace(
            site=site,
            findings=in_order(heeded),
            unchecked=unchecked,
            path=path,
            site_from=choice.origin,
            settings_files=tuple(dict.fromkeys(filter(None, acted))),
            silenced=silenced,
            notices=tuple(dict.fromkeys(told)),
        )
        if original.submitted:
            report = report._replace(submitted=original.submitted, total_cost=total_cost(report, original.submitted))
        return Checked(report, jobs)


def checker(
    surroundings: Surroundings,
    site: SiteLike | None = None,
    submit_options: str | Sequence[str] = (),
    variables: Mapping[str, str] | None = None,
    ignore: Iterable[str] = (),
) -> Checker:
    options = _words(submit_options) if submit_options and isinstance(submit_options, str) else submit_options
    given = {name: str(value) for name, value in (variables or {}).items()}
    submission = pipeline.Submission(tuple(options), given, dict(surroundings.environment))
    ignored = frozenset([ignore] if isinstance(ignore, str) else ignore)
    loaded = None if site is None else surroundings.load_to_read(site)
    return Checker(
        surroundings, loaded, submission, ignored, Recogniser(surroundings), Libraries(surroundings.program_folders)
    )


def _words(options: str) -> list[str]:
    import shlex

    try:
        return shlex.split(options)
    except ValueError as error:
        raise RequestError(f"the submission options cannot be read: {str(error).lower()}") from error


def _read(
    text: str, site: Site, submission: pipeline.Submission, trial: pipeline.Trial | None
) -> pipeline.ScriptReading:
    if kind := manifest_kind(text):
        from hpcsite.engine import manifests

        return manifests.read(text, kind, site, submission)
    return pipeline.read(text, site, submission, trial)


def _located(message: str, path: str | None) -> str:
    if path is None or message.startswith(path):
        return message
    line = re.match(r"line (\d+): ", message)
    return f"{path}:{line[1]}: {message[line.end() :]}" if line else f"{path}: {message}"

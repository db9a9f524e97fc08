"""Check the jobs that a script submits, and report on them at the lines that submit them."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.dialects.options import spell_option
from hpcsite.engine import pipeline, silencing, verification
from hpcsite.engine.detect import directive_kinds
from hpcsite.engine.merging import merged
from hpcsite.engine.pipeline import ScriptReading, Submission
from hpcsite.engine.reporting import NO_ALLOCATION, report_of
from hpcsite.engine.submitted_text import JobText, JobTexts
from hpcsite.model import rules
from hpcsite.model.errors import InputError
from hpcsite.model.finding import Finding, Fix, Span, Unchecked
from hpcsite.model.job import Header
from hpcsite.model.report_extras import SubmittedJob
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import Site
from hpcsite.model.units import short_listing
from hpcsite.resolve.submit_calls import MAX_CALLS, SubmitCall, read_call, site_of, submit_calls
from hpcsite.system.settings import find_project

MAX_DEPTH = 3
MAX_READINGS = 200
"""Of jobs that differ in their text or options."""
MAX_CHARACTERS = 500_000
_MAX_VERIFIED = 8
_MAX_NAMED = 5

_OF_UNKNOWN_PARTS = {rule.id for rule in (rules.VARIABLE_IN_DIRECTIVE, rules.UNFILLED_PLACEHOLDER, rules.SHELL_SYNTAX)}
"""The rules that a variable draws which is in fact filled in before the job is submitted."""
_OF_OPTIONS_ALONE = {rules.INVALID_OPTION_VALUE.id, rules.UNKNOWN_QUEUE.id}


class _Result(NamedTuple):
    """What one call comes to. The spans of the findings lie in the job's own text."""

    jobs: tuple[SubmittedJob, ...]
    """The job, and then those that it submits."""
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[str, ...] = ()


class Follower:
    """Follows the submit commands of one script. It keeps its results, as the script is read again for each fix."""

    def __init__(self, site: Site, submission: Submission, path: str | None) -> None:
        self._site = site
        self._submission = submission
        self._path = path if path and os.path.isfile(path) else None
        self._results: dict[object, _Result] = {}
        self._characters = 0
        self._verified = 0

    def extended(self, reading: ScriptReading) -> ScriptReading:
        """Return the reading with the jobs that its script submits, and their findings."""
        return self._extended(reading, (os.path.realpath(self._path) if self._path else None,))

    def _extended(self, reading: ScriptReading, open_files: tuple[str | None, ...]) -> ScriptReading:
        submitted: list[SubmittedJob] = []
        findings: list[Finding] = []
        unchecked: list[Unchecked] = []
        for job in reading.jobs:
            calls = submit_calls(job.script, job.site)
            if not calls:
                continue
            folder = os.path.dirname(self._path) if self._path else None
            texts = JobTexts(job.script, folder=folder, project=None if folder is None else find_project(folder).root)
            by_span: dict[Span | None, list[tuple[SubmitCall, JobText, _Result]]] = {}
            for call in calls[:MAX_CALLS]:
                source = texts.of(call)
                call = _under_its_scheduler(call, source, job.site)
                result = self._result(call, source, job.site, open_files)
                by_span.setdefault(call.command.span, []).append((call, source, result))
                line = call.command.span.line if call.command.span else None
                turns = None if call.command.loop else job.job.array_size or 1
                submitted += [
                    each._replace(line=line, times=each.times * turns if each.times and turns else None)
                    for each in result.jobs
                ]
                unchecked += [Unchecked(line, reason) for reason in result.unchecked]
                findings += call.header.findings if call.sure_of_scheduler else ()
                findings += _unread_directives(call, texts, job.site)
            makes_folders = any(command.words[0].text == "mkdir" for command in job.script.commands)
            seen_to = [rules.LOG_FOLDER_MADE_TOO_LATE.id] if makes_folders else []
            for turns_of_line in by_span.values():
                findings += (each for each in _at_submitting_line(turns_of_line) if each.rule not in seen_to)
            if len(calls) > MAX_CALLS:
                submitted.append(SubmittedJob(None, "others", times=None))
                unchecked.append(Unchecked(None, f"the jobs after the first {MAX_CALLS:,} that are submitted"))
        if not submitted:
            return reading
        has_steps = any(job.steps for job in reading.jobs)
        own = [each for each in reading.unchecked if each != NO_ALLOCATION or has_steps]
        return reading._replace(
            findings=(*reading.findings, *findings),
            unchecked=tuple(dict.fromkeys((*own, *unchecked))),
            submitted=tuple(submitted),
        )

    def _result(self, call: SubmitCall, source: JobText, site: Site, open_files: tuple[str | None, ...]) -> _Result:
        if source.name in ("$0", "${0}", "${BASH_SOURCE[0]}") or (source.path and source.path in open_files):
            return _Result((SubmittedJob(None, source.name, times=None),))
        if not call.sure_of_scheduler:
            command = source._replace(name=call.command.words[0].shown)
            return _skipped(command, "several schedulers have that command; name the site")
        if len(open_files) > MAX_DEPTH:
            return _skipped(source, f"submissions are followed {MAX_DEPTH} deep")
        header = _options_for_job(call)
        variables = {
            name: variable.value.text
            for name, variable in call.command.variables.items()
            if name in call.info.submit_variables and variable.exported and variable.value and variable.value.text
        }
        is_open = _may_have_more_options(call, source)
        key = (source, header.options, tuple(variables.items()), is_open, call.info.kind, open_files)
        if key not in self._results:
            self._characters += len(source.text or "")
            if len(self._results) >= MAX_READINGS or self._characters > MAX_CHARACTERS:
                return _skipped(source._replace(name="further scripts"), "there are too many different jobs")
            submission = self._submission._replace(
                options=(),
                variables={},
                environment={**self._submission.environment, **variables},
                read_options=header,
                incomplete=is_open,
            )
            try:
                self._results[key] = self._read(source, site_of(call.info, site), submission, open_files)
            except InputError as error:
                self._results[key] = _skipped(source, str(error))
        return self._results[key]

    def _read(self, source: JobText, site: Site, submission: Submission, open_files: tuple[str | None, ...]) -> _Result:
        text = source.text if source.text is not None else "#!/bin/sh\n"

        def read(version: str, trial: pipeline.Trial | None = None) -> tuple[ScriptReading, list[Finding]]:
            reading = pipeline.read(version, site, submission, trial)
            return reading, merged(silencing.sift(reading.findings, version, {})[0])

        reading, findings = read(text)
        if source.has_unknown_parts:
            findings = [each for each in findings if each.rule not in _OF_UNKNOWN_PARTS]
        job = reading.jobs[0]
        if source.text is None or submission.incomplete:
            findings = [each for each in findings if _holds_whatever_else_is_given(each, job)]
            reason = source.reason or "some of its options are unknown"
            return _skipped(source, reason)._replace(findings=tuple(findings))
        findings = [each for each in findings if each.severity != "note"]
        if findings and self._verified < _MAX_VERIFIED:
            self._verified += 1
            findings = verification.verified(text, reading, findings, read)
        inner = self._extended(reading._replace(findings=()), (*open_files, source.path))
        report = report_of(reading.jobs)
        return _Result(
            (SubmittedJob(None, source.name, report.allocation, report.cost), *inner.submitted),
            (*findings, *silencing.sift(inner.findings, text, {})[0]),
            tuple(f"in {source.name}, {each.reason}" for each in inner.unchecked),
        )


def _skipped(source: JobText, reason: str) -> _Result:
    return _Result((SubmittedJob(None, source.name),), unchecked=(f"the job of {source.name}: {reason}",))


def _unread_directives(call: SubmitCall, texts: JobTexts, site: Site) -> Iterator[Finding]:
    """Find a job script that is named where the submit command takes a command. A site may be set up to read it."""
    source = None if site.id or call.header.options else texts.run_as_command(call)
    if source is None or source.text is None:
        return
    directives = [line for line in source.text.split("\n") if line.startswith(call.info.prefix)]
    if not directives or any(sign in line for line in directives for sign in call.submitting.reads_named_script_with):
        return
    submit = call.command.words[0].shown
    yield rules.DIRECTIVE_IGNORED.finding(
        f"{submit} runs {source.name} as a command, and does not read its {call.info.prefix} lines",
        call.command.span,
        why="Unless the cluster is set up to read a named script, the job gets defaults in their place.",
        fixes=(Fix(f"{submit} < {source.name}"),),
        sources=call.submitting.sources,
        severity="warning",
    )


def _under_its_scheduler(call: SubmitCall, source: JobText, site: Site) -> SubmitCall:
    """Return the call as read by the scheduler whose directives the job has, where several have the command."""
    kinds = [] if call.sure_of_scheduler else directive_kinds(source.text or "")
    info = dialects.SCHEDULERS[kinds[0]] if len(kinds) == 1 else None
    if info is None or info.submit.split()[0] != call.info.submit.split()[0]:
        return call
    reread = read_call(call.position, call.command, info, site)
    return reread._replace(sure_of_scheduler=True) if reread else call


def _options_for_job(call: SubmitCall) -> Header:
    """Return the call's options without their places, and without dependencies, which are judged where they stand."""
    dependencies = call.dependency_options
    kept = [each for each in call.header.options if each not in dependencies]
    return Header(tuple(each._replace(span=None, value_span=None) for each in kept))


def _may_have_more_options(call: SubmitCall, source: JobText) -> bool:
    """Whether an unknown word on the command line, or an unknown line among the directives, may hold options."""
    if call.hides_options or call.header.findings:
        return True
    if not source.has_unknown_parts or source.text is None or source.text.startswith("#!/bin/sh\n"):
        return False
    lines = [line.strip() for line in source.text.split("\n")]
    header_end = next((number for number, line in enumerate(lines) if line[:1] not in ("", "#", "$", "`")), len(lines))
    return any(line.removeprefix(call.info.prefix).lstrip()[:1] in ("$", "`") for line in lines[:header_end])


def _holds_whatever_else_is_given(finding: Finding, job: Resolved) -> bool:
    """Whether a finding stands although some of the job's options are not known."""
    if finding.rule == rules.QUEUE_LIMIT.id:
        is_settled = {"queue", "nodes"} <= job.job.given.keys() and (not job.site.qos or "qos" in job.job.given)
        return is_settled and all(breach.field in ("max_nodes", "min_nodes") for breach in job.breaches)
    return finding.rule in _OF_OPTIONS_ALONE and finding.span is None


def _at_submitting_line(turns: Sequence[tuple[SubmitCall, JobText, _Result]]) -> Iterator[Finding]:
    """Yield one finding for each fault of the jobs that one command submits, naming the turns that have it."""
    common = set.intersection(*({spell_option(option) for option in call.header.options} for call, _, _ in turns))
    groups: dict[object, list[tuple[Finding, SubmitCall, JobText]]] = {}
    for call, source, result in turns:
        for finding in result.findings:
            groups.setdefault((finding.rule, finding.severity, finding.span), []).append((finding, call, source))
    for group in groups.values():
        finding, call, source = group[0]
        place = f"{source.name}, line {finding.line}" if finding.line and source.name[0] != "-" else source.name
        why = finding.why
        if len(turns) > 1:
            labels = [
                " ".join(text for option in each.header.options if (text := spell_option(option)) not in common)
                for _, each, _ in group
            ]
            named = list(dict.fromkeys(filter(None, labels)))
            which = f": {short_listing(named, _MAX_NAMED)}" if named else ""
            why += f" This holds for {len(group):,} of the {len(turns):,} jobs submitted here{which}."
        fixes = [
            fix._replace(text=fix.text.removeprefix(f"{call.info.prefix} "), edits=(), safe=False)
            if finding.span is None
            else fix._replace(edits=(), safe=False, remark=", ".join(filter(None, (f"in {source.name}", fix.remark))))
            for fix in finding.fixes
        ]
        is_sure = call.command.certain or call.command.reached or finding.severity != "error"
        yield finding._replace(
            message=f"{place}: {finding.message}",
            span=call.command.span,
            why=why.strip(),
            fixes=tuple(fixes),
            severity=finding.severity if is_sure else "warning",
        )

"""Read a script's text as the scheduler and the shell would, and resolve each job in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from hpcsite import dialects
from hpcsite.dialects.unread import unread_directives
from hpcsite.dialects.variables import provided
from hpcsite.engine.detect import directive_kinds
from hpcsite.engine.job_reading import no_site, read_header, read_job, with_flavour
from hpcsite.engine.reporting import NO_ALLOCATION, unchecked_in
from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.model.data import EMPTY
from hpcsite.model.edits import opening_comments, split_lines, whole_line
from hpcsite.model.finding import Finding, Fix, Span, Unchecked, has_error
from hpcsite.model.job import Header, Job, Option
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import SHELL_SYNTAX, WRONG_SCHEDULER
from hpcsite.model.script import Command, Script, Word
from hpcsite.model.site import SchedulerSetup, Site
from hpcsite.resolve import resolve
from hpcsite.resolve.allocation import UNKNOWN_JOB
from hpcsite.resolve.programs import known_base_name
from hpcsite.resolve.runs import with_runs
from hpcsite.resolve.unjudged import other_cluster
from hpcsite.rules import general, header, other_schedulers, shell_faults
from hpcsite.shell import read_script

if TYPE_CHECKING:
    from hpcsite.model.report_extras import SubmittedJob


BYTE_ORDER_MARK = "\ufeff"
_MAX_INTERACTIVE_JOBS = 50


class Submission(NamedTuple):
    """What comes with a script when it is submitted."""

    options: tuple[str, ...] = ()
    variables: Mapping[str, str] = EMPTY
    environment: Mapping[str, str] = EMPTY
    """The submitting shell's. Only the scheduler's own variables are taken from it."""
    programs: ProgramLibrary = ProgramLibrary()
    read_options: Header | None = None
    """In place of `options`, for a job that another script submits: they are already read, and some may be unknown."""
    incomplete: bool = False
    """There may be further options that are not known."""


class ScriptReading(NamedTuple):
    jobs: tuple[Resolved, ...]
    """One, or one for each interactive allocation."""
    findings: tuple[Finding, ...]
    unchecked: tuple[Unchecked, ...]
    submitted: tuple["SubmittedJob", ...] = ()


class Trial:
    """A reading that only tries an edit."""

    def __init__(self, unedited: ScriptReading, rules: frozenset[str] | None) -> None:
        self.unedited = unedited
        self.rules = rules
        """If given, the reading may lack what is unchecked, and findings that are not errors or of these rules."""


def read(text: str, site: Site, submission: Submission, trial: Trial | None = None) -> ScriptReading:
    unedited, only = (trial.unedited.jobs[0], trial.rules) if trial else (None, None)
    had_mark = text.startswith(BYTE_ORDER_MARK)
    text = text.removeprefix(BYTE_ORDER_MARK)
    lines = split_lines(text)
    opening = opening_comments(lines)
    findings: list[Finding] = []
    if foreign := _foreign_directives(opening, site):
        if foreign[0] in site.scheduler.also_accepts:
            site = _under_scheduler(site, foreign[0])
        else:
            findings.append(foreign[1])
            site = no_site(foreign[0], site.on)
    site, mixed = with_flavour(lines, site)
    findings += mixed
    submitted = _submitted(site, submission)
    directives = read_header(lines, site, submitted.options)
    unread_findings, unread = _unread_directives(opening, site, has_own=bool(directives.lines))
    findings += unread_findings
    if unread and not directives.lines:  # the site's demands would only repeat that the directives are missing
        site = no_site(site.scheduler.kind, site.on)._replace(silence=site.silence)
    body = "\n".join(lines)
    is_job = bool(directives.lines or directives.findings or submission.options or submission.read_options)
    if is_job:
        if directives.later or submitted.later:
            jobs = _heterogeneous_job(body, directives, submitted, site, submission)
        else:
            jobs = [_batch_job(body, directives, submitted, site, submission)]
        scripts = [jobs[0].script]
    else:
        scripts = [read_script(body, submission.variables, provided=provided())]
        jobs = list(_pasted_jobs(scripts[0], site, submission))
    jobs = [with_runs(job._replace(lines=lines), submission.programs, unedited) for job in jobs]
    findings += header.check_text(text, lines, site, is_job=is_job, had_mark=had_mark)
    findings += map(_without_carriage_returns, scripts[0].findings) if "\r" in text else scripts[0].findings
    unchecked = list(scripts[0].unchecked)
    for job in jobs:
        findings += general.findings(job, only)
        unchecked += unchecked_in(job) if only is None else ()
    if unread:
        unchecked = [*unread, *(each for each in unchecked if each != NO_ALLOCATION)]
    launches = {step.position for job in jobs for step in job.steps}
    findings += shell_faults.check_script(scripts[0], launches, jobs[0].allocation.nodes if is_job else None, is_job)
    kept = [finding for finding in findings if finding.rule not in site.silence]
    return ScriptReading(
        tuple(jobs), tuple(map(past_mark, kept) if had_mark else kept), tuple(dict.fromkeys(unchecked))
    )


def _without_carriage_returns(finding: Finding) -> Finding:
    """Say that a syntax error is one of the converted text. To bash, `fi` or `}` before a carriage return is a word."""
    if finding.rule != SHELL_SYNTAX.id:
        return finding
    return finding._replace(message=f"with Unix line ends, {finding.message}")


def past_mark(finding: Finding) -> Finding:
    """Shift a finding's edits past the byte-order mark, since they apply to the text as given."""

    def shifted(span: Span) -> Span:
        return span._replace(column=span.column + (span.line == 1), end_column=span.end_column + (span.end_line == 1))

    fixes = (fix._replace(edits=tuple(e._replace(span=shifted(e.span)) for e in fix.edits)) for fix in finding.fixes)
    return finding._replace(fixes=tuple(fixes))


def _unread_directives(opening: Sequence[str], site: Site, *, has_own: bool) -> tuple[list[Finding], list[Unchecked]]:
    """Name the directives of schedulers that are not read. `has_own` says that the site's scheduler has some too."""
    findings, unchecked = [], []
    for number, scheduler in unread_directives(opening):
        if site.id:
            span = whole_line(opening, number)
            findings.append(other_schedulers.unread_directives_finding(scheduler, span, site, has_own=has_own))
        if not (site.id and has_own):
            reason = f"the {scheduler.prefix} directives are for {scheduler.title}, which hpcsite does not read"
            unchecked.append(Unchecked(number, reason))
    return findings, unchecked


def _under_scheduler(site: Site, kind: str) -> Site:
    """Return the site as a job meets it whose directives are those of a scheduler that it also accepts."""
    setup, usual, other = site.scheduler, dialects.scheduler_info(site), dialects.SCHEDULERS[kind]
    # The site's demands go by its usual scheduler's option names, so only these two carry over.
    renamed = (
        (setup.account_option or usual.account_option, other.account_option),
        (usual.queue_option, other.queue_option),
    )
    options = {new: site.options[old]._replace(name=new) for old, new in renamed if new and old and old in site.options}
    scheduler = SchedulerSetup(
        kind,
        also_provides=(setup.kind, *setup.also_provides),
        gpus_unasked=setup.gpus_unasked,
        gpus_fenced=setup.gpus_fenced,
        body_runs_on=setup.body_runs_on,
        picks_queue=setup.picks_queue,
        evidence=setup.evidence,
    )
    return site._replace(scheduler=scheduler, options=options)


def _foreign_directives(opening: Sequence[str], site: Site) -> tuple[str, Finding] | None:
    kinds = directive_kinds("\n".join(opening) + "\n")
    if not kinds or site.scheduler.kind in kinds:
        return None
    number = next(number for number, line in enumerate(opening, 1) if directive_kinds(f"{line}\n"))
    written, run = dialects.SCHEDULERS[kinds[0]].title, dialects.scheduler_info(site).title
    return kinds[0], WRONG_SCHEDULER.finding(
        f"these directives are for {written}, but {site.title} runs {run}",
        whole_line(opening, number),
        why=f"{run} does not give the job what they ask for.",
        fixes=(Fix(f"hpcsite port FILE --to {site.id}"),),
        sources=site.scheduler.evidence.sources,
    )


def _from_variables(site: Site, submission: Submission) -> Iterator[Option]:
    names = dialects.scheduler_info(site).submit_variables
    if submission.variables.keys().isdisjoint(names) and submission.environment.keys().isdisjoint(names):
        return
    given = {**submission.environment, **submission.variables}
    for variable, name in names.items():
        if given.get(variable):
            yield Option(name, given[variable], spelling=variable)


def _submitted(site: Site, submission: Submission) -> Header:
    """Return the options of the submitting shell's variables, and then those of the submit command."""
    given = submission.read_options or Header()
    if submission.options and not submission.read_options:
        words = [Word.of(word) for word in submission.options]
        given = dialects.scheduler(site.scheduler.kind).read_arguments(words, site)
    inherited = tuple(_from_variables(site, submission))
    return given._replace(options=(*inherited, *given.options)) if inherited else given


def _batch_job(body: str, directives: Header, given: Header, site: Site, submission: Submission) -> Resolved:
    options = (*directives.options, *given.options)
    job = read_job(options, site)
    if elsewhere := other_cluster(job, site):
        site = no_site(site.scheduler.kind, site.on)
        job = read_job(options, site)
        job = job._replace(unchecked=(elsewhere, *job.unchecked))

    job = _without_ignored_options(job, options, site)
    if submission.incomplete:
        job = job._replace(incomplete=True)

    def commands(resolved: Resolved) -> Script:
        held, on_compute_node = resolved.allocation, site.scheduler.body_runs_on == "compute"
        hosts = job.reading.host_lines(job, held, site)
        return read_script(
            body,
            {**submission.variables, **job.reading.variables(job, resolved.allocation, site)},
            {name: lines for name, (lines, _) in hosts.items()},
            {name: distinct for name, (_, distinct) in hosts.items()},
            gpus=held.gpus_per_node if on_compute_node and held.exclusive else None,
            launch_node=not on_compute_node,
            provided=provided(site.scheduler.kind),
        )

    whole = directives._replace(
        findings=directives.findings + given.findings, unchecked=directives.unchecked + given.unchecked
    )
    return resolve(job, site, commands)._replace(header=whole)


def _heterogeneous_job(
    body: str, directives: Header, given: Header, site: Site, submission: Submission
) -> list[Resolved]:
    """Return a job for each component. The script's own variables for its size are unknown, as releases differ."""
    from hpcsite.engine.components import resolve_components

    headers: list[Header] = []
    jobs: list[Job] = []
    everywhere = tuple(_from_variables(site, submission))
    for own, submitted in zip_longest((directives, *directives.later), (given, *given.later), fillvalue=Header()):
        options = (*own.options, *everywhere, *submitted.options)
        job = read_job(options, site)
        if not jobs and (elsewhere := other_cluster(job, site)):
            site = no_site(site.scheduler.kind, site.on)
            job = read_job(options, site)._replace(unchecked=(elsewhere,))
        jobs.append(_without_ignored_options(job, options, site))
        headers.append(own._replace(findings=own.findings + submitted.findings))
    script = read_script(body, submission.variables, provided=provided(site.scheduler.kind))
    return [
        each._replace(header=header._replace(findings=header.findings + each.header.findings))
        for each, header in zip(resolve_components(jobs, script, site), headers, strict=True)
    ]


def _without_ignored_options(job: Job, options: Sequence[Option], site: Site) -> Job:
    """Return the job as the site takes it. The options that it ignores stay listed, and ask for nothing."""
    ignored = {name for name, policy in site.options.items() if policy.use == "ignored" and not policy.when}
    if ignored.isdisjoint(job.options) or has_error(job.findings):
        return job
    heeded = tuple(option for option in options if option.name not in ignored)
    taken = read_job(heeded, site)
    return taken._replace(options={**taken.options, **{name: job.options[name] for name in ignored & set(job.options)}})


def _pasted_jobs(script: Script, site: Site, submission: Submission) -> Iterator[Resolved]:
    """Yield the jobs of pasted commands.

    Each launch line runs inside the allocation asked for above it, or else inside the one that the shell is in.
    """
    scheduler = dialects.batch_scheduler(site)
    if scheduler is None:
        yield _within(script, UNKNOWN_JOB, site, script.commands, 0)._replace(already_running=True)
        return
    info = dialects.scheduler_info(site)
    asked = [
        (position, found)
        for position, command in enumerate(script.commands)
        if (known_base_name(command.words[0]) or "") in (info.interactive_command, *info.interactive_aliases)
        and (found := scheduler.read_interactive(command, site))
    ][:_MAX_INTERACTIVE_JOBS]
    ends = [*(position for position, _ in asked), len(script.commands)]
    current = scheduler.current_options({**submission.environment, **submission.variables})
    outer = UNKNOWN_JOB if current is None else scheduler.read_job(current, site, interactive=True)
    before = _within(script, outer, site, script.commands[: ends[0]], 0)
    if before.steps or not asked:
        yield before._replace(already_running=True)
    for (start, (job, program)), end in zip(asked, ends[1:], strict=True):
        command = script.commands[start]
        inside = (
            command._replace(words=program) if program else command._replace(words=(Word.of("true"),)),
            *script.commands[start + 1 : end],
        )
        where = site
        if elsewhere := other_cluster(job, site):
            where = no_site(site.scheduler.kind, site.on)
            job, _ = scheduler.read_interactive(command, where) or (job, program)
            job = job._replace(unchecked=(elsewhere, *job.unchecked))
        if job.later:
            from hpcsite.engine.components import resolve_components

            held = resolve_components((job, *job.later), script._replace(commands=inside), where, start)
        else:
            held = [_within(script, job, where, inside, start)]
        yield from (each._replace(request_span=command.words[0].span) for each in held)


def _within(script: Script, job: Job, site: Site, commands: Sequence[Command], start: int) -> Resolved:
    return resolve(job, site, lambda _: script._replace(commands=tuple(commands)), start)

"""Check a script as it is being submitted."""

import os
from collections.abc import Sequence

from hpcsite import dialects
from hpcsite.dialects import GUARDED
from hpcsite.dialects.info import SchedulerInfo
from hpcsite.engine.checking import checker
from hpcsite.engine.context import context
from hpcsite.engine.detect import choose_site, directive_kinds
from hpcsite.engine.job_reading import no_site
from hpcsite.knowledge.sites import today
from hpcsite.model.errors import HpcsiteError
from hpcsite.model.finding import Span
from hpcsite.model.report import Report
from hpcsite.model.script import Word


def options_and_script(info: SchedulerInfo, arguments: Sequence[str]) -> tuple[Sequence[str], str | None]:
    """Split a submit command's arguments. The script is `-` for standard input, and None if there is none."""
    kind, guard = info.kind, info.guard
    assert guard is not None
    # Each word gets a line of its own, so that the spans tell how far the scheduler read.
    words = [Word.of(word, Span(line, 1, line, len(word) + 1)) for line, word in enumerate(arguments, 1)]
    read = dialects.scheduler(kind).read_arguments(words, no_site(kind, today()))
    spans = (*(option.span for option in read.options), *(finding.span for finding in read.findings))
    count = max((span.end_line for span in spans if span), default=0)
    options, rest = arguments[:count], arguments[count:]
    if any(option.name in guard.scriptless_options for option in read.options):
        return options, None
    if rest and rest[0] == "--":
        return options, rest[1] if guard.script_follows_dashes and len(rest) > 1 else None
    return options, rest[0] if rest else "-"


def is_script_for(info: SchedulerInfo, text: str) -> bool:
    """Return whether the text is a job script of this scheduler. Some submit commands also run plain programs."""
    takes_only_scripts = info.directives and info.directives.shebang_refusal
    return bool(takes_only_scripts and text.startswith(("#!", "\ufeff#!"))) or info.kind in directive_kinds(text)


def check_submission(info: SchedulerInfo, options: Sequence[str], path: str | None, text: str) -> Report | None:
    """Return the report on a job script without its notes, or None if there is nothing to tell."""
    kind, command = info.kind, info.submit.split()[0]
    folder = os.path.dirname(path or "")
    surroundings = context(folder=folder)
    choice = choose_site(text, surroundings, folder)
    site, origin = choice.site, choice.origin
    if site and site.scheduler.kind != kind:
        if site.scheduler.kind not in (each.kind for each in GUARDED[command]):
            raise HpcsiteError(f"{site.title} (from {origin}) does not take jobs from {command}")
        if site.scheduler.kind in directive_kinds(text):  # it is checked as that scheduler's script
            return None
        options = ()
    judge = checker(surroundings, None, options)
    judge.site = site or no_site(kind, today())
    report = judge.check(text, "script" if path == "-" else path).report
    serious = tuple(finding for finding in report.findings if finding.severity != "note")
    # What the user's own settings and the script's comments silence, the user knows of.
    of_project = {each.path for each in surroundings.settings.ignore.values() if each.project}
    of_project.add(report.project_site_file or "")
    if serious or any(each.severity == "error" and each.by in of_project for each in report.silenced):
        acted = tuple(dict.fromkeys(filter(None, (choice.settings_file, *report.settings_files))))
        return report._replace(findings=serious, site_from=origin, settings_files=acted)
    return None

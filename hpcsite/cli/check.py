"""`hpcsite check`."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from hpcsite.cli import common
from hpcsite.cli.common import UNUSABLE, Console
from hpcsite.engine.batch import Outcome, outcome
from hpcsite.engine.checking import Checker, checker
from hpcsite.engine.context import context
from hpcsite.engine.discovery import Found, find_scripts
from hpcsite.model.edits import split_lines
from hpcsite.model.errors import HpcsiteError
from hpcsite.model.report import Report
from hpcsite.model.site import Site
from hpcsite.model.units import plural
from hpcsite.report.check import report_lines
from hpcsite.report.style import printable

_MAX_NAMED = 3


class _FileOutput:
    """What there is to print of one file, as plain values that a worker can hand over."""

    def __init__(self, status: int, ok: bool, complaint: str | None) -> None:
        self.status, self.ok, self.complaint = status, ok, complaint
        self.file: str | None = None
        self.lines: Sequence[str] = ()
        self.aside: Sequence[str] = ()
        self.data: Any = None


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a script, a manifest, a folder, or - for standard input"
    )
    common.add_site(parser, "--site", "the cluster, to check its limits too")
    common.add_day(parser)
    mending = parser.add_mutually_exclusive_group()
    mending.add_argument("--diff", action="store_true", help="show the safe fixes as a diff")
    mending.add_argument("--fix", action="store_true", help="apply the safe fixes")
    parser.add_argument("--layout", action="store_true", help="draw where each step's ranks land")
    parser.add_argument(
        "--submit-options",
        default="",
        metavar="TEXT",
        help="options given at submission, as in --submit-options='-q debug'",
    )
    parser.add_argument(
        "--env",
        action="append",
        default=[],
        type=common.assignment,
        metavar="NAME=VALUE",
        help="a variable given at submission",
    )
    parser.add_argument("--ignore", action="append", default=[], metavar="RULE,...", help="rules to silence")
    parser.add_argument("--only-jobs", action="store_true", help="pass over named files that are not job scripts")
    common.add_strict(parser)
    common.add_format(parser, "sarif", "github")


def run(args: Namespace, console: Console) -> int:
    ignore = [rule.strip().lower() for rules in args.ignore for rule in rules.split(",") if rule.strip()]
    here = context(args.on)
    site = here.load(args.site) if args.site else None
    if ignore:
        from hpcsite.tasks.rule import rule

        for name in ignore:
            rule(name, site)

    writable = frozenset(args.files if args.fix else ())
    first = checker(here, site, args.submit_options, dict(args.env), ignore)

    @cache
    def checker_for(folder: str) -> Checker:
        """Return the checker with the settings of a folder's project. All else is shared by the whole batch."""
        return first.within(context(args.on, folder=folder)) if folder else first

    def check_one(path: str) -> _FileOutput:
        found = outcome(path, checker_for, mend=args.fix or args.diff, writable=writable)
        report = found.report
        if args.diff and found.applied:
            report = checker_for(os.path.dirname(path)).check(found.original, path).report
        status = UNUSABLE if report.unreadable else common.exit_status(report, args.strict)
        complaint = report.unreadable and report.unreadable.replace(path, printable(path))
        output = _FileOutput(status, report.ok, complaint)
        if args.format != "text":
            output.data = _for_programs(report, args.format)
        elif not report.unreadable:
            _add_text(output, found, args, console)
        return output

    search = find_scripts(args.files, only_jobs=args.only_jobs)
    paths = search.scripts
    if not paths and not args.only_jobs:
        raise HpcsiteError(f"no job script was found in {printable(', '.join(args.files))}{_passed_over(search)}")
    results: list[_FileOutput] = []
    outputs: Iterator[_FileOutput] = map(check_one, paths)
    if len(paths) > 1 and not args.fix and "-" not in paths:
        from hpcsite.system import workers

        outputs = workers.parallel_map(check_one, paths)
    for output in outputs:
        _print(output, console, first=not results)
        output.file, output.lines, output.aside = None, (), ()  # a large batch need not keep what it has printed
        results.append(output)
        console.progress(f"checked {len(results):,} of {len(paths):,} files")
    _print_all(results, search, args.format, console)
    return max((output.status for output in results), default=common.OK)


def _add_text(output: _FileOutput, found: Outcome, args: Namespace, console: Console) -> None:
    text, report, applied = found.text, found.report, found.applied
    if args.diff:
        from hpcsite.report.changes import diff_text

        nothing = console.aside_style.paint(f"{report.path}: nothing to fix safely", "dim")
        output.file, output.aside = diff_text(found.original, text, report.path or ""), () if applied else [nothing]
        return
    to_pipe = args.fix and report.path == "-"
    style = console.aside_style if to_pipe else console.style
    done = f"{style.paint(f'{report.path}:', 'bold')} {style.paint('fixed', 'ok')}"
    changes = ((each.rule, next(fix for fix in each.fixes if fix.safe and fix.edits)) for each in applied)
    mended = [f"{done} {rule}: {style.paint(' '.join(fix.text.split()))}" for rule, fix in changes]
    if applied:
        from hpcsite.report.changes import changed_lines

        mended += changed_lines(split_lines(found.original), split_lines(text), style)
    lines = [*mended, *report_lines(report, split_lines(text), style)]
    if args.layout:
        from hpcsite.report.layout import layout_lines

        lines += layout_lines(report, style)
    if to_pipe:
        output.file, output.aside = text, lines
    else:
        output.lines = lines


def _print(output: _FileOutput, console: Console, *, first: bool) -> None:
    if output.complaint:
        console.complain(output.complaint)
    if output.file is not None:
        console.file(output.file)
    if output.lines:
        console.print(output.lines if first else ["", *output.lines])
    if output.aside:
        console.aside(output.aside)


def _for_programs(report: Report, form: str) -> Any:
    if form == "json":
        return report.to_dict()
    if form == "github":
        from hpcsite.report.machine import github_lines

        return github_lines(report)
    from hpcsite.rules.manual import pages_for

    rules = {finding.rule for finding in report.findings}
    summaries = {page.id: page.summary for page in pages_for([report.site]) if page.id in rules} if rules else {}
    return {"findings": report.findings, "path": report.path, "unreadable": report.unreadable}, summaries


def _print_all(results: list[_FileOutput], search: Found, form: str, console: Console) -> None:
    console.end_progress()
    data = [output.data for output in results]
    if form == "json":
        console.json({"files": data, "passed_over": {"files": search.other_files, "folders": search.closed_folders}})
    elif form == "github":
        console.print(line for lines in data for line in lines)
    elif form == "sarif":
        from hpcsite.report.machine import sarif

        summaries = {rule: summary for _, each in data for rule, summary in each.items()}
        console.json(sarif([Report(Site(), **fields) for fields, _ in data], summaries))
    passed_over = _passed_over(search)
    if (form == "text" and len(results) > 1) or (form != "json" and passed_over):
        failing = sum(not output.ok for output in results)
        console.aside(["", f"{plural(len(results), 'file')} checked, {failing:,} with an error{passed_over}"])


def _passed_over(search: Found) -> str:
    """Return a clause such as `; passed over 3 other files and 1 folder (./.git)`, or nothing."""
    parts = [plural(len(search.other_files), "other file")] if search.other_files else []
    if folders := search.closed_folders:
        names = ", ".join(map(printable, folders[:_MAX_NAMED])) + (", ..." if len(folders) > _MAX_NAMED else "")
        parts.append(f"{plural(len(folders), 'folder')} ({names})")
    return f"; passed over {' and '.join(parts)}" if parts else ""

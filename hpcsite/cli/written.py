"""Print a script that hpcsite wrote: the script on standard output, and the verdict beside it."""

from argparse import Namespace

from hpcsite import dialects
from hpcsite.cli.common import Console, exit_status
from hpcsite.engine.writing.long_runs import CHAIN_START
from hpcsite.model.written import Written
from hpcsite.report.check import report_lines
from hpcsite.report.explain import explanation
from hpcsite.report.written import written_lines


def print_written(result: Written, args: Namespace, console: Console) -> int:
    text, report, _ = result
    if args.format == "json":
        console.json(result.to_dict())
    elif not text:
        console.aside(explanation(report, console.aside_style))
    else:
        console.file(text)
        command = report.site.scheduler.submit or dialects.scheduler_info(report.site).submit
        is_chain = text.startswith(CHAIN_START)
        how = "run it with: bash" if is_chain else f"submit it with: {command}"
        submission = console.aside_style.paint(f"  Save it, and {how} FILE", "dim")
        verdict = report_lines(report, text.split("\n"), console.aside_style)
        console.aside(["", *verdict, *written_lines(report, console.aside_style), submission])
    return exit_status(report, args.strict)

"""A resolved request, on about one screen."""

import shlex
from collections.abc import Iterator, Sequence

from hpcsite.model.report import Plan, Report
from hpcsite.model.site import NodeType
from hpcsite.model.site_notes import Measurement
from hpcsite.model.units import duration, listing, plural, size
from hpcsite.report.check import allocation_text, amount_text, cost_text, verdict
from hpcsite.report.findings import citation, finding_lines
from hpcsite.report.node import picture
from hpcsite.report.style import Style, columns, printable

_PROGRAM = "./app"
_MAX_SOURCES = 4
_WIDEST = 36


def explanation(report: Report, style: Style) -> list[str]:
    sections = [_verdict(report, style), *request_findings(report, style)]
    if report.plan:
        sections += (
            _list("Assumed", report.assumptions, style),
            _node(report, report.plan, style),
            _commands(report.plan, style),
            _layouts(report, style),
            _list("Worth knowing", [quirk.text for quirk in report.quirks], style),
            _list("Not checked", [each.reason for each in report.unchecked], style),
            _sources(report, style),
        )
    return [line for section in sections if section for line in ("", *section)][1:]


def request_findings(report: Report, style: Style) -> Iterator[list[str]]:
    """Yield each finding's lines. Fixes are the same for all that have any, so they are shown with the last."""
    last = next((each for each in reversed(report.findings) if each.fixes), None)
    for finding in report.findings:
        yield finding_lines(finding if finding is last else finding._replace(fixes=()), style)


def hardware_text(node: NodeType) -> str:
    gpus = node.gpus
    reserved = f" (+{node.reserved_cores} reserved)" if node.reserved_cores else ""
    parts = (
        node.usable_cores and f"{node.usable_cores} cores{reserved}",
        node.memory and size(node.memory),
        gpus and gpu_text(node),
    )
    return ", ".join(part for part in parts if part)


def gpu_text(node: NodeType) -> str:
    gpus = node.gpus
    if gpus is None:
        return ""
    parts = (
        gpus.per_node and f"{gpus.per_node} x",
        gpus.model or "GPU",
        gpus.mig and "slice",
        gpus.memory and size(gpus.memory),
    )
    return " ".join(part for part in parts if part)


def _verdict(report: Report, style: Style) -> list[str]:
    words, look = verdict(report)
    words = words if report.ok else "this job cannot run as asked"
    lines = [f"{style.paint(f'{report.site.title}:', 'bold')} {style.paint(words, look)}"]
    ranks = report.steps[0].ranks if report.steps else None
    if report.allocation:
        size_text = allocation_text(report._replace(cost=None))
        joint = " on" if report.allocation.nodes else ","
        lines += style.wrap(f"{plural(ranks, 'rank')}{joint} {size_text}" if ranks else size_text, "  ")
    if report.cost and report.ok:
        lines += style.wrap(f"costs at most {cost_text(report.cost)} ({report.cost.basis})", "  ")
    return lines


def _list(title: str, items: Sequence[str], style: Style) -> list[str]:
    lines = [line for item in items for line in style.wrap(item, "  - ", "    ")]
    return [style.paint(title, "bold"), *lines] if lines else []


def _node(report: Report, plan: Plan, style: Style) -> list[str]:
    hardware = hardware_text(report.node or NodeType())
    lines = [style.paint("One node", "bold") + (printable(f": {hardware}") if hardware else "")]
    if report.steps and (runs := list(zip(report.steps[0].layout or (), report.steps[0].groups, strict=False))):
        fullest, group = max(runs, key=lambda pair: len(pair[0].ranks))
        lines += picture(group, fullest.ranks, style)
    lines += style.wrap(plan.gpu_path, "  ") if plan.gpu_path else []
    return lines if len(lines) > 1 or hardware else []


def _commands(plan: Plan, style: Style) -> list[str]:
    if plan.interactive is None:
        lines = [style.paint("In the job", "bold") + style.paint(" (hpcsite script writes it whole)", "dim")]
    else:
        lines = [style.paint("Ask for the nodes, then launch", "bold")]
        lines += _command(list(map(shlex.quote, plan.interactive)), style)
    directives = list(zip(plan.directives, plan.directive_reasons, strict=True))
    explained = {directive.partition(" ")[2] for directive, reason in directives if reason}
    options = [(part.text, part.reason) for part in plan.launch_parts if part.reason]
    launch = [(f"# {_brief(text)}", reason) for text, reason in options if text not in explained]
    width = max((len(text) for text, reason in (*directives, *launch) if reason and len(text) <= _WIDEST), default=0)
    for text, reason in directives:
        lines += _with_reason(text, reason and f"# {reason}", width, style, "green")
    lines += (style.paint(f"  {line}", "green") for line in plan.setup)
    lines += _command([*(part.text for part in plan.launch_parts), _PROGRAM], style)
    return lines + [line for text, reason in launch for line in _with_reason(text, reason, width, style, "dim")]


def _brief(option: str) -> str:
    return option if len(option) <= _WIDEST - 2 else f"{option[: _WIDEST - 12]}..."


def _with_reason(text: str, reason: str, width: int, style: Style, look: str) -> list[str]:
    start, gap = "  " + style.paint(text, look), " " * max(2, width + 2 - len(text))
    if not reason:
        return [start]
    if 2 + len(text + gap + reason) <= style.width:
        return [start + gap + style.paint(reason, "dim")]
    return [start, *(style.paint(line, "dim") for line in style.wrap(reason.removeprefix("# "), "  #   "))]


def _command(parts: Sequence[str], style: Style) -> list[str]:
    """Return a command's lines, broken between its parts so that it can still be pasted."""
    lines = [" "]
    for text in parts:
        if lines[-1].strip() and len(lines[-1]) + len(text) + 3 > style.width:
            lines[-1] += " \\"
            lines.append("     ")
        lines[-1] += f" {text}"
    return [style.paint(line, "green") for line in lines]


def _layouts(report: Report, style: Style) -> list[str]:
    lines: list[str] = []
    if report.alternatives:
        rows = [
            (each.flag, plural(each.nodes, "node"), f"of {plural(each.ranks_per_node, 'rank')}", each.queue or "")
            for each in report.alternatives
        ]
        costs = [each.cost for each in report.alternatives]
        units = listing(dict.fromkeys(cost.unit for cost in costs if cost), "or")
        priced = ((*row, amount_text(cost) if cost else "") for row, cost in zip(rows, costs, strict=True))
        heading = printable(f", with their {units} at the same run time") if units else ""
        lines += (style.paint("Other layouts", "bold") + heading, *columns(priced, "<><<>"))
    for each in report.measurements:
        lines += (*style.labelled("Measured: ", each.summary, "bold"), *_measured(each))
    return lines


def _measured(measurement: Measurement) -> list[str]:
    rows = [
        (
            f"{plural(run['ranks_per_gpu'], 'rank')} a GPU",
            plural(run["nodes"], "node"),
            duration(run["seconds"]),
            f"{run['nodes'] * run['seconds'] / 3600:.2f} node-hours",
        )
        for run in measurement.runs
    ]
    return columns(rows, "<><>")


def _sources(report: Report, style: Style) -> list[str]:
    cited = [style.paint(f"  {citation(source)}", "dim") for source in report.sources[:_MAX_SOURCES]]
    return [style.paint("Sources", "bold"), *cited] if cited else []

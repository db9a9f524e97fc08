"""The verdict on a script, as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hpcsite.model.layout import Cost
from hpcsite.model.report import Report
from hpcsite.model.units import duration, listing, plural
from hpcsite.report.findings import finding_lines
from hpcsite.report.style import Style

if TYPE_CHECKING:
    from hpcsite.model.report_extras import Silenced, SubmittedJob


_MAX_UNCHECKED = 8
_MAX_SUBMITTED = 8


def cost_text(cost: Cost) -> str:
    unit = cost.unit.removesuffix("s") if cost.amount == 1 and cost.unit.endswith("hours") else cost.unit
    return f"{amount_text(cost)} {unit} {cost.scope}".rstrip()


def amount_text(cost: Cost) -> str:
    return f"{cost.amount:,.{3 if cost.amount < 1 else 2}f}".rstrip("0").rstrip(".")


def allocation_text(report: Report) -> str:
    """Return words such as `2 gpu nodes, 4 GPUs each, queue debug, 30 minutes, at most 1 node-hour`."""
    allocation = report.allocation
    if allocation is None:
        return ""
    if report.components:
        each = (Report(report.site, own, cost=None if report.cost else cost) for own, cost in report.components)
        total = f"; at most {cost_text(report.cost)} in all" if report.cost else ""
        return "; and ".join(map(allocation_text, each)) + total
    queue = "/".join(dict.fromkeys(name for name in (allocation.queue, allocation.qos) if name))
    parts = (
        allocation.nodes
        and plural(allocation.nodes, f"{allocation.node_type} node" if allocation.node_type else "node"),
        allocation.gpus_per_node
        and f"{plural(allocation.gpus_per_node, 'GPU')}{' each' if allocation.nodes != 1 else ''}",
        queue and f"queue {queue}",
        allocation.seconds and duration(allocation.seconds),
        report.cost and f"at most {cost_text(report.cost)}",
    )
    text = ", ".join(part for part in parts if part)
    if allocation.array_size is None:
        return text
    array = f"an array of {plural(allocation.array_size, 'task')}"
    return f"{array}, each with {text}" if allocation.nodes else f"{array}, {text}".removesuffix(", ")


def verdict(report: Report) -> tuple[str, str]:
    """Return the verdict in words, and its colour. A script with unchecked parts is never called clean."""
    counts = Counter(finding.severity for finding in report.findings)
    tally = listing(plural(counts[name], name) for name in ("error", "warning", "note") if counts[name])
    if counts["error"]:
        return tally, "error"
    if report.unchecked:
        return f"{tally or 'no fault'} in the part that could be checked", "warning" if counts["warning"] else "note"
    if counts["warning"]:
        return tally, "warning"
    return f"ok, with {tally}" if tally else "ok", "ok"


def report_lines(report: Report, text_lines: Sequence[str], style: Style) -> list[str]:
    path = report.path or "script"
    lines = [line for finding in report.findings for line in (*finding_lines(finding, style, path, text_lines), "")]
    words, look = verdict(report)
    if report.silenced:
        words += f"; {plural(sum(each.findings for each in report.silenced), 'finding')} silenced"
    lines.append(f"{style.paint(f'{path}:', 'bold')} {style.paint(words, look)}")
    for each in report.unchecked[:_MAX_UNCHECKED]:
        reason = f"line {each.line}: {each.reason}" if each.line else each.reason
        lines += style.labelled("  not checked  ", reason, "dim")
    if more := len(report.unchecked[_MAX_UNCHECKED:]):
        lines.append(style.paint(f"  not checked  {more} more; --format json lists all", "dim"))
    lines += _submitted_lines(report, style)
    lines += _settings_lines(report, style)
    site = report.site
    cited = {source for finding in report.findings if finding.severity != "note" for source in finding.sources}
    if not cited.isdisjoint((*site.sources.values(), *site.evidence.sources)):
        lines += style.labelled("  wrong fact?  ", where_to_report(report), "dim")
    origin = f" (from {report.site_from})" if report.site_from else ""
    summary = allocation_text(report)
    if site.id or summary:
        lines += style.wrap(
            f"{site.title if site.id else 'Job'}{origin}{': ' if summary else ''}{summary}", "  ", "    "
        )
    return lines


def _submitted_lines(report: Report, style: Style) -> list[str]:
    """Return a line for each kind of job that the script submits, and their total."""
    alike: dict[SubmittedJob, int | None] = {}
    for job in report.submitted:
        key = job._replace(times=1)
        before = alike.get(key, 0)
        alike[key] = None if before is None or job.times is None else before + job.times
    entries = []
    for job, times in list(alike.items())[:_MAX_SUBMITTED]:
        count = "any number of times" if times is None else f"{times:,} times" if times > 1 else ""
        size = allocation_text(Report(report.site, job.allocation, cost=job.cost))
        text = ", ".join(filter(None, (job.script, count))) + (f": {size}" if size else "")
        entries.append(("  submits      ", f"line {job.line}: {text}" if job.line else text))
    if len(alike) > _MAX_SUBMITTED:
        entries.append(("  submits      ", f"{len(alike) - _MAX_SUBMITTED} more; --format json lists all"))
    if report.total_cost:
        entries.append(("  total        ", f"at most {cost_text(report.total_cost)}"))
    return [line for label, text in entries for line in style.labelled(label, text, "dim")]


def silenced_text(silenced: Silenced) -> str:
    return f"{silenced.rule} ({plural(silenced.findings, silenced.severity)}), by {silenced.by}"


def _settings_lines(report: Report, style: Style) -> list[str]:
    """Return the lines that tell what shaped the verdict, beside the script and the site's name."""
    entries = [("  silenced     ", silenced_text(each)) for each in report.silenced]
    entries += [("  settings     ", path) for path in report.settings_files]
    if report.project_site_file:
        entries.append(("  site file    ", f"{report.project_site_file}, which came with the project"))
    return [line for label, text in entries for line in style.labelled(label, text, "dim")]


def where_to_report(report: Report) -> str:
    site = report.site
    if site.report_to:
        return f"tell {site.report_to}"
    return f"report it to hpcsite's maintainers, or correct the file that `hpcsite show {site.id}` names"

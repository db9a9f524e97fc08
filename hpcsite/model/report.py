"""The results of `explain` and `check`. schema/report.schema.json describes their JSON."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from hpcsite.model.data import EMPTY, Json, JsonObject
from hpcsite.model.finding import Finding, Fix, Source, Span, Unchecked, has_error
from hpcsite.model.layout import Cost, NodeGroup, NodeRun, Rank, Resources
from hpcsite.model.site import NodeType, Site
from hpcsite.model.version import VERSION

if TYPE_CHECKING:
    from hpcsite.model.plan import Alternative, WrittenOption
    from hpcsite.model.report_extras import Silenced, SubmittedJob
    from hpcsite.model.site_notes import Measurement, Quirk


class StepLayout(NamedTuple):
    """One launch line, and where its ranks land."""

    line: int | None
    launcher: str
    ranks: int | None
    layout: tuple[NodeRun, ...] | None
    groups: tuple[NodeGroup, ...] = ()
    """The nodes under each run of `layout`."""


class Plan(NamedTuple):
    """What to write to run a request."""

    directives: tuple[str, ...]
    """Whole lines, such as `#SBATCH --nodes=1`."""
    launch: tuple[str, ...]
    """The launch line up to the program, as unquoted arguments."""
    modules: tuple[str, ...] = ()
    environment: Mapping[str, str] = EMPTY
    interactive: tuple[str, ...] | None = None
    """The command that asks for the allocation, where the request is for an interactive job."""
    directive_reasons: tuple[str, ...] = ()
    launch_parts: tuple["WrittenOption", ...] = ()
    gpu_path: str = ""
    """How each rank comes to its GPU, in words."""
    whole_nodes: bool = False
    setup: tuple[str, ...] = ()
    """All the shell lines that go before the launch, those for `modules` and `environment` among them."""
    options: tuple[tuple[str, str], ...] = ()
    """The directives as names, without dashes, and values. A name may repeat, and a flag's value is empty."""


class Report(NamedTuple):
    site: Site
    allocation: Resources | None = None
    steps: tuple[StepLayout, ...] = ()
    cost: Cost | None = None
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    path: str | None = None
    site_from: str | None = None
    """How the site was chosen, where the call named none."""
    unreadable: str | None = None
    """Why the file could not be checked at all."""
    request: Mapping[str, Json] | None = None
    """This and what follows are for `explain`; `script` gives `assumptions` and `quirks` too."""
    assumptions: tuple[str, ...] = ()
    alternatives: tuple["Alternative", ...] = ()
    plan: Plan | None = None
    quirks: tuple["Quirk", ...] = ()
    measurements: tuple["Measurement", ...] = ()
    sources: tuple[Source, ...] = ()
    settings_files: tuple[str, ...] = ()
    """Those that chose the site or the account, or silenced a finding."""
    silenced: tuple["Silenced", ...] = ()
    notices: tuple[str, ...] = ()
    """Remarks on the settings and the site files, which are no faults of the job."""
    submitted: tuple["SubmittedJob", ...] = ()
    total_cost: Cost | None = None
    """Of the job and all that it submits, or of all the parts of a long run. None if there is only the one job."""
    components: tuple[tuple[Resources, Cost | None], ...] = ()
    """Of a heterogeneous job. `allocation` and `cost` then stand for them all."""

    @property
    def project_site_file(self) -> str | None:
        """The site's file, if it came with the project and so is not trusted."""
        return None if self.site.trusted or not self.site.layers else self.site.layers[-1].path

    @property
    def ok(self) -> bool:
        """No error was found. `status` tells whether everything could be checked."""
        return self.status in ("ok", "partial")

    @property
    def status(self) -> Literal["ok", "partial", "error", "unreadable"]:
        if self.unreadable:
            return "unreadable"
        if has_error(self.findings):
            return "error"
        return "partial" if self.unchecked else "ok"

    @property
    def node(self) -> NodeType | None:
        return self.site.node_types.get(self.allocation.node_type or "") if self.allocation else None

    def to_dict(self) -> JsonObject:
        data: JsonObject = {
            "version": VERSION,
            "site": self.site.id or None,
            "on": self.site.on or None,
            "status": self.status,
            "allocation": self.allocation and self.allocation._asdict(),
            "steps": [_step(step) for step in self.steps],
            "cost": cost_dict(self.cost),
            "submitted": [
                {
                    **each._asdict(),
                    "allocation": each.allocation and each.allocation._asdict(),
                    "cost": cost_dict(each.cost),
                }
                for each in self.submitted
            ],
            "total_cost": cost_dict(self.total_cost),
            "findings": [finding_dict(finding) for finding in self.findings],
            "unchecked": [each._asdict() for each in self.unchecked],
            "settings_files": list(self.settings_files),
            "project_site_file": self.project_site_file,
            "silenced": [each._asdict() for each in self.silenced],
            "notices": list(self.notices),
        }
        if self.components:
            data["components"] = [{**held._asdict(), "cost": cost_dict(cost)} for held, cost in self.components]
        if self.request is None:
            return {"path": self.path, **data, "site_from": self.site_from, "error": self.unreadable}
        return {
            **data,
            "request": dict(self.request),
            "assumptions": list(self.assumptions),
            "alternatives": [
                {**each._asdict(), "request": dict(each.request), "cost": cost_dict(each.cost)}
                for each in self.alternatives
            ],
            "plan": self.plan and _plan(self.plan),
            "quirks": quirk_dicts(self.quirks),
            "sources": [source._asdict() for source in self.sources],
        }


def quirk_dicts(quirks: tuple["Quirk", ...]) -> list[dict[str, str]]:
    return [{"id": quirk.name, "text": quirk.text} for quirk in quirks]


def cost_dict(cost: Cost | None) -> JsonObject | None:
    return None if cost is None else {"amount": cost.amount, "unit": cost.unit}


def finding_dict(finding: Finding) -> JsonObject:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        **(finding.span._asdict() if finding.span else dict.fromkeys(Span._fields)),
        "message": finding.message,
        "why": finding.why,
        "fixes": [_fix(fix) for fix in finding.fixes],
        "sources": [source._asdict() for source in finding.sources],
    }


def _fix(fix: Fix) -> JsonObject:
    data: JsonObject = {"text": fix.text, "remark": fix.remark, "safe": fix.safe}
    if fix.request is not None:
        return {**data, "request": dict(fix.request)}
    return {**data, "edits": [{**edit.span._asdict(), "text": edit.text} for edit in fix.edits]}


def _step(step: StepLayout) -> JsonObject:
    return {"line": step.line, "launcher": step.launcher, "ranks": step.ranks, "layout": _layout(step.layout)}


def _rank(rank: Rank) -> JsonObject:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in rank._asdict().items()}


def _layout(layout: tuple[NodeRun, ...] | None) -> list[JsonObject] | None:
    if layout is None:
        return None
    return [
        {
            "nodes": run.nodes,
            "ranks": [_rank(rank) for rank in run.ranks],
        }
        for run in layout
    ]


def _plan(plan: Plan) -> JsonObject:
    return {
        "directives": list(plan.directives),
        "options": [list(pair) for pair in plan.options],
        "modules": list(plan.modules),
        "environment": dict(plan.environment),
        "setup": list(plan.setup),
        "launch": list(plan.launch),
        "interactive": None if plan.interactive is None else list(plan.interactive),
    }

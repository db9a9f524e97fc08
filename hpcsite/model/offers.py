"""The result of `where`."""

from collections.abc import Sequence
from typing import NamedTuple

from hpcsite.model.data import JsonObject
from hpcsite.model.layout import Cost
from hpcsite.model.report import Report, cost_dict
from hpcsite.model.site import Site


class Refusal(NamedTuple):
    site: Site
    reason: str


class Offers(NamedTuple):
    reports: tuple[Report, ...]
    """What `explain` says on each site that can run the request."""
    refusals: tuple[Refusal, ...] = ()

    @property
    def ok(self) -> bool:
        return bool(self.reports)

    def to_dict(self) -> JsonObject:
        return answers_dict([*map(site_answer, self.reports), *map(site_answer, self.refusals)])


class SiteAnswer(NamedTuple):
    """The little that is printed of a site's report or refusal."""

    id: str
    title: str
    offer: JsonObject
    """Empty for a refusal."""
    cost: Cost | None = None
    reason: str = ""


def site_answer(result: Report | Refusal) -> SiteAnswer:
    if isinstance(result, Refusal):
        return SiteAnswer(result.site.id, result.site.title, {}, reason=result.reason)
    return SiteAnswer(result.site.id, result.site.title, _offer_dict(result), result.cost)


def answers_dict(answers: Sequence[SiteAnswer]) -> JsonObject:
    return {
        "sites": [each.offer for each in answers if each.offer],
        "refusals": [{"id": each.id, "reason": each.reason} for each in answers if not each.offer],
    }


def _terms(report: Report) -> list[str]:
    """Return what is unusual about the queue and QOS of an offer."""
    held, site = report.allocation, report.site
    named = (site.queues.get(held.queue or ""), site.qos.get(held.qos or "")) if held else ()
    asked = [(report.request or {}).get(field) for field in ("queue", "qos")]
    return [
        f"{'jobs can be preempted' if queue.preemptable else 'special terms apply'} in {queue.name}"
        + (f" ({queue.summary})" if queue.summary else "")
        for queue in named
        if queue and queue.name in asked and (queue.preemptable or not queue.automatic)
    ]


def _offer_dict(report: Report) -> JsonObject:
    held, gpus = report.allocation, report.node and report.node.gpus
    in_use = held and held.nodes and held.gpus_per_node and held.nodes * held.gpus_per_node
    return {
        "id": report.site.id,
        **(held._asdict() if held else {}),
        "gpu": gpus.model if gpus else None,
        "gpu_hours": round(in_use * held.seconds / 3600, 4) if in_use and held and held.seconds else None,
        "cost": cost_dict(report.cost),
        "terms": _terms(report),
        "warnings": [finding.message for finding in report.findings if finding.severity == "warning"],
    }

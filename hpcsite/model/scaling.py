"""One request at several sizes."""

from collections.abc import Mapping
from typing import NamedTuple

from hpcsite.model.data import JsonObject
from hpcsite.model.layout import Cost
from hpcsite.model.report import Report, cost_dict


class Scaling(NamedTuple):
    reports: Mapping[int, Report]
    """By the number of nodes, what `explain` says of that size."""

    @property
    def ok(self) -> bool:
        return all(report.ok for report in self.reports.values())

    @property
    def total_cost(self) -> Cost | None:
        """The most that one run at each size costs, leaving out those that are refused; None if any is unknown."""
        runs = [report.cost for report in self.reports.values() if report.ok]
        costs = [cost for cost in runs if cost]
        if len(costs) < len(runs) or len({cost.unit for cost in costs}) != 1:
            return None
        scope = "in all" if self.ok else "for the sizes that can run"
        return Cost(round(sum(cost.amount for cost in costs), 4), costs[0].unit, scope=scope)

    def to_dict(self) -> JsonObject:
        return {"sizes": [each.to_dict() for each in self.reports.values()], "total_cost": cost_dict(self.total_cost)}

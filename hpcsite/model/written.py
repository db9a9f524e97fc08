"""The result of `script`, `port` and `fix`."""

from typing import NamedTuple

from hpcsite.model.data import JsonObject
from hpcsite.model.finding import Finding
from hpcsite.model.report import Report, quirk_dicts


class Written(NamedTuple):
    """A script that hpcsite wrote or changed, and the verdict on it. `text` is empty if none could be written."""

    text: str
    report: Report
    applied: tuple[Finding, ...] = ()
    """For `fix`: the findings that it mended."""

    def to_dict(self) -> JsonObject:
        told: JsonObject = {"assumptions": list(self.report.assumptions), "quirks": quirk_dicts(self.report.quirks)}
        return {**self.report.to_dict(), **told, "script": self.text or None}

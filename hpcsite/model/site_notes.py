"""What `explain` tells of a site beside a plan: its quirks and measurements."""

from typing import NamedTuple, TypedDict

from hpcsite.model.data import EMPTY, Condition
from hpcsite.model.finding import Evidence


class Quirk(NamedTuple):
    name: str
    text: str = ""
    when: Condition = EMPTY
    evidence: Evidence = Evidence()


class MeasuredRun(TypedDict):
    ranks_per_gpu: int
    nodes: int
    seconds: int


class Measurement(NamedTuple):
    name: str
    summary: str = ""
    node_type: str | None = None
    runs: tuple[MeasuredRun, ...] = ()
    evidence: Evidence = Evidence()

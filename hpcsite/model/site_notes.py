"""What a site tells its users, which no job is checked against: recipes, quirks, messages and measurements."""

from typing import Literal, NamedTuple, TypedDict

from hpcsite.model.data import EMPTY, Condition
from hpcsite.model.finding import Evidence


class RecipeStep(TypedDict, total=False):
    do: str
    run: tuple[str, ...]


class Recipe(NamedTuple):
    name: str
    summary: str = ""
    steps: tuple[RecipeStep, ...] = ()
    run_with: tuple[str, ...] = ()
    verify: str | None = None
    expect: str | None = None
    failed: tuple[str, ...] = ()
    evidence: Evidence = Evidence()


class Quirk(NamedTuple):
    name: str
    text: str = ""
    when: Condition = EMPTY
    evidence: Evidence = Evidence()


class Message(NamedTuple):
    name: str
    match: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    cause: str = ""
    fixes: tuple[str, ...] = ()
    possibilities: tuple[str, ...] = ()
    harmless: bool = False
    stage: Literal["cause", "vague", "general", "consequence"] = "cause"
    rules: tuple[str, ...] = ()
    sample: str = ""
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

"""A site's own help: its recipes, and what its error messages mean."""

from typing import Literal, NamedTuple, TypedDict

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

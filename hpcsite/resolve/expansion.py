"""Tell whether a value is expanded once by the batch shell or by each copy, and so how it differs between them."""

import re
from collections.abc import Iterable
from functools import cached_property

from hpcsite.dialects.variables import per_rank_meanings, rank_variables
from hpcsite.model.finding import Span
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Word
from hpcsite.model.source_text import text_at
from hpcsite.model.training import Spread, TrainingParameter

_NAME = r"\$\{?([A-Za-z_]\w*)"
_PLAIN_VARIABLE = r"\$(\w+)|\$\{(\w+)\}"
_OWN_HOST = r"(\$\(|`) *(hostname( +--?[a-zA-Z-]+)*|uname -n) *[)`]|\$\{?(HOST|\w+_NODE)NAME\}?"
_MAX_ASSIGNMENTS = 20


class Expansion:
    """The expansions between a command of the script and a program that it starts.

    With `sources_file`, the program's own shell reads a file that may set variables.
    """

    def __init__(self, resolved: Resolved, run: ProgramRun, *, sources_file: bool) -> None:
        self._lines, self._outer, self._inner = resolved.lines, resolved.command_of(run), run.command
        self._has_shell, self._sources_file = run.in_shell_text, sources_file

    @cached_property
    def _early(self) -> set[str]:
        return {part for word in self._outer.words for part in word.unknown_parts}

    def of_option(self, option: Option, value: Word) -> TrainingParameter:
        """Return what the copies find in an option."""
        parameter = TrainingParameter(
            option.value, "same", value.shown, option.spelling, option.span, option.value_span
        )
        return self._spread(parameter._replace(assumed=value.assumed), value)

    def of_variable(self, name: str) -> TrainingParameter | None:
        """Return what the copies find in a variable, if the script passes it to them."""
        variable = self._inner.variables.get(name)
        if variable is None or variable.value is None or not variable.exported:
            return None
        value = variable.value
        parameter = TrainingParameter(
            value.text, "same", value.shown, name, variable.span, value.literal, assumed=value.assumed
        )
        if variable == self._outer.variables.get(name):
            return parameter._replace(variable=None if value.literal else self._expanded_early(parameter, (name,)))
        return self._spread(parameter, value)

    def _spread(self, parameter: TrainingParameter, value: Word) -> TrainingParameter:
        if value.text is not None and (left := re.search(_NAME, value.text)):
            return parameter._replace(text=None, spread="text", variable=left[1])
        if value.assumed and self._has_shell:
            # The launcher sets variables unseen, so the default in ${SLURM_PROCID:-0} says nothing.
            return parameter._replace(text=None, spread="unknown")
        late = [part for part in value.unknown_parts if part in value.shown and part not in self._early]
        for part in late:
            spread, name = self._spread_of(part)
            if spread != "same":
                return parameter._replace(spread=spread, variable=name)
            if name and (inherited := self._inner.variables[name].value):
                parameter = parameter._replace(shown=parameter.shown.replace(part, inherited.shown))
        if value.text is None and not value.unknown_parts:
            return parameter._replace(spread="unknown")
        return parameter._replace(variable=None if value.literal else self._expanded_early(parameter, ()))

    def _spread_of(self, part: str) -> tuple[Spread, str | None]:
        """Return how a part that each copy expands differs between them, and the variable behind that."""
        if ranks := [name for name in rank_variables() if re.search(rf"\b{name}\b", part)]:
            is_local = all(per_rank_meanings()[name] == "local_rank" for name in ranks)
            return "local_rank" if is_local else "rank", ranks[0]
        if re.fullmatch(_OWN_HOST, part):
            return "host", None
        if re.search(r"\bRANDOM\b", part):
            return "random", "RANDOM"
        plain = re.fullmatch(_PLAIN_VARIABLE, part)
        name = (plain[1] or plain[2]) if plain else ""
        variable = self._outer.variables.get(name)
        if variable is None or self._sources_file:
            return "unknown", None
        if name not in self._inner.variables:
            return ("unknown", None) if variable.exported else ("unset", name)
        return ("same", name) if variable == self._inner.variables[name] else ("unknown", None)

    def _expanded_early(self, parameter: TrainingParameter, names: Iterable[str]) -> str | None:
        """Return the rank's variable from which the batch shell made a value, perhaps by way of other variables."""
        written = "" if names else self._text_at(parameter.span)
        pending, seen = [*names, *re.findall(_NAME, written)], set[str]()
        value_variable = rf"{re.escape(parameter.spelling)}[= ]+[\"']?\$\{{?(\w+)"
        if parameter.spelling not in written and not names:
            # The option stands in a variable, where only its own value counts.
            assignments = " ".join(self._text_at(each.span) for each in self._outer.variables.values())
            pending = re.findall(value_variable, assignments)
        elif own := re.findall(value_variable, written):
            pending = own
        while pending and len(seen) < _MAX_ASSIGNMENTS:
            name = pending.pop()
            variable = self._outer.variables.get(name)
            if variable is None and name in rank_variables():
                return name
            if variable and name not in seen:
                seen.add(name)
                # One `export` may assign several variables.
                found = re.search(rf'\b{name}=("[^"]*"|\$\(\(.*?\)\)|\S*)', self._text_at(variable.span))
                assigned = found[1] if found else ""
                pending += re.findall(r"[A-Za-z_]\w*", assigned) if "$((" in assigned else re.findall(_NAME, assigned)
        return None

    def _text_at(self, span: Span | None) -> str:
        return text_at(self._lines, span).replace("\n", " ")

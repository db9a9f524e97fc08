"""Read the counts, sizes and times that a command gives its program."""

import re
from collections.abc import Mapping, Sequence

from hpcsite.model.invocation import Count, Devices, MemoryAmount, Origin, TimeLimit
from hpcsite.model.program import CountSetting, MemorySetting, TimeSetting
from hpcsite.model.script import Variable, Word
from hpcsite.model.units import parse_duration, whole_number
from hpcsite.resolve.arguments import Arguments

_NUMBER = r"\d{1,18}(?:\.\d{0,6})?|\.\d{1,6}"
_MEBIBYTES = {"b": 1024.0**-2, "k": 1 / 1024, "m": 1.0, "g": 1024.0, "t": 1024.0**2}


class ProgramSettings:
    """All that one command tells its program."""

    def __init__(self, arguments: Arguments, operands: Sequence[Word], variables: Mapping[str, Variable]) -> None:
        self.arguments = arguments
        self.operands = operands
        self.variables = variables

    def origin(self, options: Sequence[str], variables: Sequence[str] = ()) -> Origin:
        """The last of these options, or else the first of these variables that is set, or else the default."""
        option = self.arguments.last(options)
        if option and option.value:
            return Origin("option", option.name, option.value, option.span, option.value.assumed)
        if options and self.arguments.open:
            return Origin("hidden")
        for name in variables:
            variable = self.variables.get(name)
            if variable and variable.exported and variable.value and variable.value.text != "":
                return Origin("variable", name, variable.value, variable.span, variable.value.assumed)
        return Origin("default", assumed=any(name not in self.variables for name in variables))

    def read_count(self, setting: CountSetting) -> Count:
        origin = self.origin(setting.options, setting.variables)
        text = _text(origin)
        is_automatic = origin.kind == "default" or text in setting.means
        if text is not None:
            meaning = setting.means.get(text, whole_number(text))
        else:
            meaning = setting.default if origin.kind == "default" else None
        limits = [self._operand_count()] if setting.one_per_operand else []
        if is_automatic:
            limit = self.origin(setting.at_most_options)
            limits.append(whole_number(_text(limit)) if limit.stated else setting.at_most)
            if limit.kind != "default" and limits[-1] is None:
                meaning = None
        return Count(
            origin,
            # No additional threads leaves the main one.
            number=max(meaning, int(setting.additional)) if isinstance(meaning, int) else None,
            extent=None if isinstance(meaning, int) else meaning,
            at_most=min(filter(None, limits), default=None),
            additional=setting.additional and meaning != 0,
        )

    def memory(self, setting: MemorySetting) -> MemoryAmount:
        origin = self.origin(setting.options, setting.variables)
        text = setting.default if origin.kind == "default" else _text(origin)
        size = text and re.fullmatch(rf"({_NUMBER}) ?(?:([kmgt])(?:i?b)?|([b%]))?", text.lower())
        if not size:
            return MemoryAmount(origin, setting)
        unit = size[2] or size[3] or setting.unit.lower()
        if unit == "%":
            return MemoryAmount(origin, setting, percent=float(size[1]))
        return MemoryAmount(origin, setting, mebibytes=float(size[1]) * _MEBIBYTES[unit])

    def devices(self, options: Sequence[str]) -> Devices | None:
        origin = self.origin(options)
        if not origin.stated:
            return None
        text = _text(origin) or ""
        # `01` is two devices to some programs and one to others.
        is_list = re.fullmatch(r"\d|\d{1,3}(?:,\d{1,3})+", text)
        return Devices(origin, tuple(map(int, text.split(","))) if is_list else None)

    def time_limit(self, setting: TimeSetting) -> TimeLimit | None:
        origin = self.origin(setting.options)
        if not origin.stated:
            return None
        text = _text(origin) or ""
        if re.fullmatch(_NUMBER, text):
            return TimeLimit(origin, round(float(text) * setting.unit_seconds))
        try:
            return TimeLimit(origin, parse_duration(text))
        except ValueError:
            return TimeLimit(origin, None)

    def _operand_count(self) -> int | None:
        if any(word.text is None or re.search(r"[*?\[]", word.text) for word in self.operands):
            return None
        return len(self.operands)


def _text(origin: Origin) -> str | None:
    if origin.word is None or origin.word.text is None:
        return None
    return origin.word.text.strip().lower()

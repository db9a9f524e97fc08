"""The options of one command with their values parsed, and the means to find fault with them."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar, overload

from hpcsite.dialects.options import spell_option
from hpcsite.dialects.schedulers.slurm.tables import manual
from hpcsite.dialects.schedulers.slurm.values import (
    PARSERS,
    BadValueError,
    Distribution,
    Gres,
    GresOption,
    NumberOption,
    SizeOption,
    Value,
    parse_value,
)
from hpcsite.dialects.schedulers.slurm.versions import Release
from hpcsite.model.edits import insert_after, remove, set_or_insert, set_value
from hpcsite.model.finding import Finding, Fix, Source, Span, proven
from hpcsite.model.job import Option
from hpcsite.model.rules import INVALID_OPTION_VALUE, Rule

_TextOption = Literal[
    "account", "constraint", "cpu-bind", "gres-flags", "hint", "licenses", "partition", "qos", "clusters"
]
MEMORY_OPTIONS: tuple[SizeOption, ...] = ("mem", "mem-per-cpu", "mem-per-gpu")
GPU_OPTIONS: tuple[GresOption, ...] = ("gres", "gpus-per-node", "gpus", "gpus-per-task", "gpus-per-socket")
Name = TypeVar("Name", bound=str)


class RefusalError(Exception):
    """Slurm goes no further."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


class ParsedOptions:
    """What one release makes of a command's own options, laid over those that it inherits.

    An inherited option comes from a variable or a site's default. Its spelling names where it came from, and its
    spans point at the directive or assignment behind it.
    """

    def __init__(
        self,
        command: str,
        release: Release,
        own: Iterable[Option],
        inherited: Iterable[Option] = (),
        span: Span | None = None,
    ) -> None:
        self.command, self.release, self.span = command, release, span
        self.options: dict[str, Option] = {}
        self.values: dict[str, Value] = {}
        self.own: set[str] = set()
        self._faults: dict[str, Finding] = {}
        for option in inherited:
            self._add(option)
        for option in own:
            self.own.add(option.name)
            self._add(option)

    def under(self, release: Release) -> "ParsedOptions":
        """Return the same options, to be judged from here on by another release that parsed them alike."""
        twin = object.__new__(ParsedOptions)
        twin.__dict__ = {**vars(self), "release": release}
        return twin

    def _add(self, option: Option) -> None:
        name, text = option.name, option.value
        if text in ("", "0") and self._says_nothing(option):
            self.own.discard(name)
            return
        if name in self.options:
            self.values.pop(name, None)
            if name == "array":  # only the controller parses it, and that sees the last one alone
                self._faults.pop(name, None)
        self.options[name] = option
        if text is None:
            return
        try:
            self.values[name] = parse_value(name, text, self.release) if name in PARSERS else text
        except BadValueError as bad:
            fixes = (
                (Fix(spell_option(option, bad.meant), set_value(option, bad.meant), safe=True),) if bad.meant else ()
            )
            message = f"{option.spelling or name} takes {bad.expected}, not {text!r}"
            self._faults.setdefault(name, self.fault(INVALID_OPTION_VALUE, message, name, fixes=fixes))

    def _says_nothing(self, option: Option) -> bool:
        """Return whether Slurm takes the option as not there, like `--gpus=$UNSET` and srun's `--nodes=0`."""
        empty_count = option.value == "" and option.name in GPU_OPTIONS[1:] and option.name not in self.options
        return empty_count or (self.command, option.name, option.value) == ("srun", "nodes", "0")

    @property
    def faults(self) -> tuple[Finding, ...]:
        """Values that cannot be parsed. Slurm parses each option as it meets it, but a hint only if it counts."""
        if not self._faults:
            return ()
        return tuple(fault for name, fault in self._faults.items() if name != "hint" or name in self)

    def __contains__(self, name: str) -> bool:
        return name in self.options

    @overload
    def get(self, name: NumberOption) -> int | None: ...
    @overload
    def get(self, name: GresOption) -> tuple[Gres, ...] | None: ...
    @overload
    def get(self, name: _TextOption) -> str | None: ...
    @overload
    def get(self, name: Literal["nodes"]) -> tuple[int, int] | None: ...
    @overload
    def get(self, name: Literal["gpu-bind", "tres-bind"]) -> tuple[str, str] | None: ...
    @overload
    def get(self, name: Literal["distribution"]) -> Distribution | None: ...
    @overload
    def get(self, name: Literal["array"]) -> tuple[range, ...] | None: ...
    @overload
    def get(self, name: str) -> Value: ...
    def get(self, name: str) -> Value:
        """The parsed value; None if the option is absent or its value unknown."""
        return self.values.get(name)

    def number(self, name: str) -> int:
        """Return a count or size; 0 if the option is absent or its value unknown."""
        value = self.values.get(name)
        return value if isinstance(value, int) else 0

    def unknown(self, *names: str) -> bool:
        """Return whether any of these is given with a value that is not known."""
        if len(self.values) == len(self.options):
            return False
        return any(name in self.options and name not in self.values for name in names)

    def drop(self, *names: str) -> None:
        for name in names:
            self.options.pop(name, None)
            self.values.pop(name, None)
            self.own.discard(name)

    def imply(self, name: str, value: Value, origin: str) -> None:
        """Let the option `origin` stand for `name` too."""
        self.options[name], self.values[name] = self.options[origin]._replace(value_span=None), value
        if origin in self.own:
            self.own.add(name)

    def gpu_entries(self, *names: GresOption) -> list[Gres]:
        return [entry for name in names if name in self.values for entry in self.get(name) or () if entry.name == "gpu"]

    def gpus(self, *names: GresOption) -> int:
        """Return the GPUs that these options count; for each type, the last entry wins."""
        if self.values.keys().isdisjoint(names):
            return 0
        return sum({entry.kind: entry.amount for entry in self.gpu_entries(*names) if entry.amount}.values())

    def first(self, *names: Name) -> Name:
        """Return the first of these that the command itself gives, or else inherits."""
        for given in (self.own, self.options):
            for name in names:
                if name in given:
                    return name
        return names[0]

    def shown(self, name: str) -> str:
        """Return an option as a message names it."""
        option = self.options[name]
        return spell_option(option) if name in self.own else f"{spell_option(option)} (inherited)"

    def where(self, name: str) -> Span | None:
        """Return the span for an option's fault: on the command's own line, even when the value is inherited."""
        return (self.options[name].span if name in self.own else None) or self.span

    def change(self, name: str, value: object, remark: str = "", safe: bool = False) -> Fix:
        """Return the fix that gives an option this value: where it is written, or added to the launch line."""
        option = self.options.get(name) if name in self.own else None
        text = spell_option(option or Option(name, ""), value)
        return Fix(text, set_or_insert(option, value, after=self.span, text=text), safe, remark=remark)

    @staticmethod
    def beside(span: Span | None, text: str) -> Fix:
        """Return the fix that adds an option right after `span`."""
        return Fix(f"add {text}", insert_after(span, f" {text}"))

    def removal(self, name: str) -> Fix:
        option = self.options[name]
        spelt = spell_option(option) if name in self.own else f"the job's --{name}"
        return Fix(f"remove {spelt}", remove(option.span))

    def fault(
        self,
        rule: Rule,
        message: str,
        name: str,
        why: str = "",
        fixes: Sequence[Fix] = (),
        facts: tuple[Source, ...] = (),
    ) -> Finding:
        """Return a fault that stops the command; only a warning if it rests on `facts` that are not firm."""
        stops = "srun stops before any rank starts." if self.command == "srun" else f"{self.command} refuses the job."
        severity = proven(facts) if facts else "error"
        sources = (*facts, *manual(self.command))
        return rule.finding(
            message, self.where(name), why=why or stops, fixes=fixes, sources=sources, severity=severity
        )

    def warning(self, rule: Rule, message: str, name: str, why: str, fixes: Sequence[Fix] = ()) -> Finding:
        """Return a finding that does not surely stop the command."""
        return self.fault(rule, message, name, why, fixes)._replace(severity="warning")

    def refusal(
        self,
        rule: Rule,
        message: str,
        name: str,
        why: str = "",
        fixes: Sequence[Fix] = (),
        facts: tuple[Source, ...] = (),
    ) -> RefusalError:
        return RefusalError(self.fault(rule, message, name, why, fixes, facts))

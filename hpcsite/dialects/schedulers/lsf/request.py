"""What bsub's options ask for, on any cluster."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from hpcsite.dialects.options import parse_index_ranges, unchecked_at, value_fix, value_of
from hpcsite.dialects.schedulers.lsf import sources
from hpcsite.model.edits import replace, set_value
from hpcsite.model.finding import Edit, Finding, Fix, Span, Unchecked
from hpcsite.model.job import Job, Option, Options
from hpcsite.model.names import suggestion
from hpcsite.model.rules import CONFLICTING_OPTIONS, INVALID_OPTION_VALUE
from hpcsite.model.units import ceil_div, parse_duration, parse_size, whole_number

_GIVEN_BY = {
    "account": ("P",),
    "queue": ("q",),
    "reservation": ("U",),
    "seconds": ("W",),
    "nodes": ("nnodes",),
    "ranks": ("n",),
    "gpus": ("gpu",),
    "gpus_per_node": ("gpu",),
    "wants_gpus": ("gpu",),
    "exclusive": ("x",),
    "name": ("J",),
    "output": ("o", "oo"),
    "error": ("e", "eo"),
}
_GPU_KEYS = (
    *("num", "mode", "mps", "j_exclusive", "aff", "block", "gpack", "gvendor", "gmodel", "gtile", "gmem", "glink"),
    *("nvlink", "mig"),
)
_FROM_A_FILE = ("hostfile", "jsdl", "jsdl_strict", "json", "yaml", "pack")
_MAY_REPEAT = ("f", "data", "a", "w", "E", "Ep", "J", "o", "e", "oo", "eo", "u")


class SlotSpread(NamedTuple):
    """How a job that asks for slots is spread over hosts."""

    total: int | None = None
    per_host: int | None = None
    hosts: int | None = None
    gpus_per_slot: int | None = None


def read_request(
    options: Iterable[Option], settings: Mapping[str, str], *, interactive: bool
) -> tuple[Job, SlotSpread]:
    return _RequestReader(list(options), settings).read(interactive)


def gpu_settings(options: Options) -> dict[str, str]:
    """The parts of `-gpu "num=2:mode=shared"`."""
    text = value_of(options, "gpu") or ""
    pairs = (each.partition("=") for each in text.split(":"))
    return {key.strip(): value.strip() for key, _, value in pairs if key.strip() not in ("", "-")}


def spell_time(seconds: int) -> str:
    minutes = ceil_div(seconds, 60)
    return f"{minutes // 60:02}:{minutes % 60:02}"


class _RequestReader:
    def __init__(self, listed: list[Option], settings: Mapping[str, str]) -> None:
        self.listed = listed
        self.settings = settings
        self.findings: list[Finding] = []
        self.unchecked: list[Unchecked] = []
        self.given: dict[str, Option] = {}
        repeats: dict[str, list[Option]] = {}
        for option in listed:
            repeats.setdefault(option.name, []).append(option)
        self.options = {name: self._merge_repeats(each) for name, each in repeats.items()}

    def read(self, interactive: bool) -> tuple[Job, SlotSpread]:
        options = self.options
        self.given = {field: options[name] for field, names in _GIVEN_BY.items() for name in names if name in options}
        hidden = [options[name] for name in _FROM_A_FILE if name in options]
        for option in hidden:
            self._leave_unchecked(option, f"{option.spelling} takes the request from another file")
        nodes = self._count("nnodes")
        slots = SlotSpread() if hidden or "nnodes" in options else self._slots()
        gpus, per_slot = self._gpus()
        per_node = gpus
        if per_slot and gpus is not None:
            per_node = gpus * slots.per_host if slots.per_host else None
        holders = slots.total if per_slot else nodes or slots.hosts
        cores = self._resource("cpus_per_rank", r"affinity\[[^\]]{0,200}?\bcore\((\d{1,9})")
        indexes = self._array_indexes()
        job = Job(
            options=options,
            interactive=interactive,
            account=self._text("P"),
            queue=",".join((self._text("q") or "").split()) or None,
            seconds=self._seconds(),
            nodes=nodes,
            ranks=slots.total if "n" in options else None,
            ranks_per_node=slots.per_host if "ranks_per_node" in self.given else None,
            cpus_per_rank=whole_number(cores),
            gpus=gpus * holders if gpus is not None and holders else None,
            gpus_per_node=per_node,
            wants_gpus=("gpu" in options and gpus != 0) or "ngpus" in (self._text("R") or ""),
            memory_per_node=self._memory(slots),
            exclusive="x" in options,
            array_size=sum(map(len, indexes)) or None,
            highest_array_index=max((each[-1] for each in indexes), default=None),
            given=self.given,
            incomplete=bool(hidden),
            findings=tuple(self.findings),
            unchecked=tuple(self.unchecked),
        )
        return job, slots._replace(gpus_per_slot=gpus if per_slot else None)

    def _merge_repeats(self, repeats: list[Option]) -> Option:
        """Return the option in force. Resource strings add up, and the command line beats the script."""
        last = repeats[-1]
        values = list(dict.fromkeys(each.value for each in repeats))
        joined = None if None in values else " ".join(value for value in values if value)
        if len(values) == 1 or last.name in _MAY_REPEAT:
            return last
        if last.name == "R":
            return last._replace(value=joined, value_span=None)
        if last.span is None:
            return last
        if last.name == "alloc_flags" and joined:
            self.findings.append(_repeated_flags(repeats, joined))
            return last._replace(value=joined, value_span=None)
        fix = Fix(f"keep one {last.spelling}")
        why = "Only one of them counts, and LSF's manual does not say which."
        message = f"{last.spelling} is given {len(repeats)} times, with different values"
        finding = CONFLICTING_OPTIONS.finding(message, last.span, why=why, fixes=(fix,), sources=sources.BSUB)
        self.findings.append(finding._replace(severity="warning"))
        return last._replace(value=None, value_span=None)

    def _text(self, name: str) -> str | None:
        return value_of(self.options, name)

    def _count(self, name: str) -> int | None:
        text = self._text(name)
        count = whole_number(text and text.strip())
        if text is not None and not count:
            self._refuse(self.options[name], "a whole number above 0")
        return count or None

    def _seconds(self) -> int | None:
        text = self._text("W")
        if text is None:
            return None
        if time := re.fullmatch(r"\s*(?:(\d{0,9}):)?(\d{1,9})(?:/\S+)?\s*", text):
            return (int(time[1] or 0) * 60 + int(time[2])) * 60 or None
        option = self.options["W"]
        try:
            meant = parse_duration(text)
            fix = value_fix(option, spell_time(meant))
        except ValueError:
            fix = Fix("-W 1:30 or -W 90, for an hour and a half")
        self._refuse(option, "minutes, or hours:minutes", fix)
        return None

    def _slots(self) -> SlotSpread:
        text = self._text("n")
        if text and re.fullmatch(r"\d{1,9}\s*,\s*\d{1,9}", text):
            least, most = (int(each) for each in text.split(","))
            total = least if least == most else None
        else:
            total = self._count("n") if "n" in self.options else 1
        resources = self._text("R") or ""
        if re.search(r"\d\s*\*\s*\{|\}\s*(?:\+|\|\|)", resources):
            self._leave_unchecked(self.options["R"], "compound and alternative resource strings are not resolved")
            return SlotSpread(total if "n" in self.options else None)
        tile = whole_number(self._resource("ranks_per_node", r"span\[\s*ptile\s*=\s*(\d{1,9})\s*\]"))
        if tile == 0:
            self._refuse(self.given["ranks_per_node"], "a ptile above 0")
        if total == 1 or re.search(r"span\[\s*hosts\s*=\s*1\s*\]", resources):
            return SlotSpread(total, total, 1)
        if not tile or not total:
            return SlotSpread(total, tile or None)
        return SlotSpread(total, min(tile, total), ceil_div(total, tile))

    def _resource(self, field: str, pattern: str) -> str | None:
        """Return a value inside a resource string. Its option allows no edit, which would lose the other parts."""
        for option in reversed(self.listed):
            if option.name == "R" and option.value and (match := re.search(pattern, option.value)):
                self.given[field] = option._replace(value_span=None)
                return match[1]
        return None

    def _gpus(self) -> tuple[int | None, bool]:
        """The number asked for, and whether it is for each slot rather than each host."""
        if self._text("gpu") is None:
            return None, False
        option, settings = self.options["gpu"], gpu_settings(self.options)
        if key := next((key for key in settings if key not in _GPU_KEYS), None):
            fix = Fix(suggestion(key, _GPU_KEYS))
            if option.value == key and key.isdigit():
                fix = Fix(f'-gpu "num={key}"', set_value(option, f"num={key}"))
            self._refuse(option, "settings such as num=2, joined by colons", fix, certain=key.isdigit())
        if "num" not in settings:
            return None, False
        count = re.fullmatch(r"(\d{1,9})(?:/(task|host))?", settings["num"])
        if not count:
            self._refuse(option, "num= and a whole number, and colons between settings")
            return None, False
        return int(count[1]), count[2] == "task"

    def _memory(self, slots: SlotSpread) -> int | None:
        """Return the memory reserved on a host, where the job or the site's settings give its unit and scope."""
        usual_unit, usual_scope = self.settings.get("LSF_UNIT_FOR_LIMITS", ""), self.settings.get("rusage_mem_per")
        unit = "(?:[KMGT]B?)" + ("?" if re.fullmatch("[KMGT]B?", usual_unit) else "")
        per = "(?:/(?:host|task))" + ("?" if usual_scope in ("host", "task") else "")
        pattern = rf"rusage\[[^\]]{{0,200}}?\bmem\s*=\s*(\d{{1,9}}(?:\.\d{{1,6}})?{unit}{per})(?![\w./])"
        amount, _, scope = (self._resource("memory_per_node", pattern) or "").partition("/")
        if amount[-1:].isdigit():
            amount += usual_unit
        times = 1 if (scope or usual_scope) == "host" else slots.per_host
        return parse_size(amount) * times if amount and times else None

    def _array_indexes(self) -> list[range]:
        name = (self._text("J") or "")[-4096:]
        indexes = re.search(r"\[([\d,: -]+)\](?:%\d+)?$", name)
        has_variable = "[" in name and "$" in name.rpartition("[")[2]
        if indexes or has_variable:
            self.given["array_size"] = self.options["J"]._replace(value_span=None)
        if not indexes:
            return []
        ranges = parse_index_ranges(indexes[1].split(","))
        if not ranges or any(each.start == 0 for each in ranges):
            self._refuse(self.options["J"], "array indexes that rise from 1, such as name[1-10]")
            return []
        return list(ranges)

    def _refuse(self, option: Option, wanted: str, *fixes: Fix, certain: bool = True) -> None:
        self.findings.append(
            INVALID_OPTION_VALUE.finding(
                f"-{option.name} takes {wanted}, not {option.value!r}",
                option.value_span or option.span,
                why="bsub refuses the job.",
                fixes=fixes,
                sources=sources.GPUS if option.name == "gpu" else sources.BSUB,
                severity="error" if certain else "warning",
            )
        )

    def _leave_unchecked(self, option: Option, reason: str) -> None:
        self.unchecked.append(unchecked_at(option.span, reason))


def _repeated_flags(repeats: list[Option], joined: str) -> Finding:
    *earlier, last = repeats
    line = f'-alloc_flags "{" ".join(dict.fromkeys(joined.split()))}"'
    edits = [Edit(_with_its_space(each.span), "") for each in earlier if each.span]
    edits += replace(last.span, line)
    return CONFLICTING_OPTIONS.finding(
        f"-alloc_flags is given {len(repeats)} times, and only one counts",
        last.span,
        why="The job starts without the other flags.",
        fixes=(Fix(f"#BSUB {line}", tuple(edits)),),
        sources=sources.OLCF,
        severity="warning",
    )


def _with_its_space(span: Span) -> Span:
    """An option and the space before it; a bare `#BSUB` is harmless."""
    return span._replace(column=max(span.column - 1, 1))

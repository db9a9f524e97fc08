"""Read a run from its progress bar, for trainers that log steps and the time so far, and no speed of their own."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from math import isfinite

from hpcsite.knowledge.yaml_io import data_file
from hpcsite.logs.reading import Block
from hpcsite.logs.speeds import CURVE_WINDOWS, MAX_POINTS, quarter_bounds
from hpcsite.model.summary import Speed, Training

_MAX_BARS = 64
_MAX_FIGURE = 1e15
_SHORTEST_WINDOW = 5
"""Seconds. A bar shows whole seconds, so a shorter window's speed would be mostly rounding."""
# tqdm's " 45%|####5     | 450/1000 [1:02:30<"
_BAR = re.compile(rb"%\|[^|\r\n]{0,600}\| *(\d{1,12})/(\d{1,12}) \[(?:(\d{1,5}):)?(\d\d):(\d\d)<")
_LABEL_REACH = 80


class _Bar:
    """The steps done at each second that a bar showed, through all its epochs."""

    def __init__(self) -> None:
        self.points: list[tuple[int, int]] = []
        self.runs, self.epoch = 1, 0
        self._before = self._last = (0, 0)
        self._gap = 1

    def add(self, epoch: int, step: int, seconds: int) -> None:
        if epoch > self.epoch:
            self._before, self._last = self.end, (0, 0)
        elif epoch < self.epoch or step < self._last[0]:
            self.points, self._before, self._last, self._gap = [], (0, 0), (0, 0), 1
            self.runs += 1
        self.epoch = epoch
        if step == self._last[0]:  # drawn again, as after an evaluation
            return
        self._last = (step, seconds)
        if not self.points or self.end[1] - self.points[-1][1] >= self._gap:
            self.points.append(self.end)
        if len(self.points) > MAX_POINTS:
            self.points, self._gap = self.points[::2], self._gap * 2

    @property
    def end(self) -> tuple[int, int]:
        return self._before[0] + self._last[0], self._before[1] + self._last[1]


class BarReader:
    def __init__(self, name: str, patterns: Mapping[str, str]) -> None:
        self.name = name
        self._patterns = {key: re.compile(text.encode()) for key, text in patterns.items()}
        self._label, self._sign = self._patterns.pop("label"), self._patterns.pop("sign")
        self._is_recognised = False
        self._values: dict[str, float] = {}
        self._bars: dict[int, _Bar] = {}
        """By their length, which tells training from evaluation where neither has a label."""

    def read(self, block: Block) -> None:
        data = block.data
        self._is_recognised = self._is_recognised or bool(self._sign.search(data))
        for name, pattern in self._patterns.items():
            if self._is_recognised and (found := pattern.findall(data)):
                with suppress(ValueError):  # a garbled line
                    self._values[name] = float(found[-1].replace(b",", b""))
        for bar in _BAR.finditer(data, block.begin):
            step, length, hours, minutes, seconds = map(int, bar.groups(b"0"))
            if not step or bar.start() >= block.end:
                continue
            if label := self._label.search(data, max(bar.start() - _LABEL_REACH, 0), bar.start()):
                key = 0 if label.groups() else length
                if key in self._bars or len(self._bars) < _MAX_BARS:
                    epoch = int(label[1]) if label.groups() else 0
                    self._bars.setdefault(key, _Bar()).add(epoch, step, hours * 3600 + minutes * 60 + seconds)

    def result(self) -> Training | None:
        values = {name: value for name, value in self._values.items() if _is_possible(name, value)}
        longest = max(self._bars.values(), key=lambda bar: (bar.end[1], bar.end[0]), default=None)
        bar = self._bars.get(int(values.get("steps", -1)), longest)
        if not self._is_recognised or not (bar or {"seconds", "steps_per_second"} <= values.keys()):
            return None
        if bar:
            points = list(dict.fromkeys([*bar.points, bar.end]))
            steps, seconds = bar.end
        else:
            seconds = round(values["seconds"])
            points, steps = [], round(values.get("steps", values["seconds"] * values["steps_per_second"]))
        # A resumed run's bar starts at its checkpoint.
        start = points[0][0] if points else 0
        bounds = quarter_bounds(start, steps)
        windows = min(len(points) - 1, CURVE_WINDOWS, seconds // (2 * _SHORTEST_WINDOW))
        marks = [points[(len(points) - 1) * n // windows][0] for n in range(windows + 1)] if windows > 0 else []
        from_start = [_speed(points, start, bound) for bound in bounds[1:]]
        if from_start[-1].total is None:
            from_start[-1] = from_start[-1]._replace(total=values.get("steps_per_second"))
        return Training(
            trainer=self.name,
            runs=bar.runs if bar else 1,
            gpus=_gpus(values),
            steps=steps,
            accuracy_at_5=None,
            at_steps=(),
            from_start=tuple(from_start),
            quarters=tuple(_speed(points, *pair) for pair in pairwise(bounds)),
            curve=tuple(_speed(points, *pair) for pair in pairwise(marks)),
            unit="steps",
            seconds=seconds,
            samples_per_second=values.get("samples_per_second"),
            loss=values.get("loss"),
        )


def bar_readers() -> list[BarReader]:
    return [BarReader(name, patterns) for name, patterns in data_file("logs", "bars.yaml").items()]


def _is_possible(name: str, value: float) -> bool:
    """Return whether a figure can be a trainer's, and not a garbled line's. All but the loss are counts or rates."""
    return isfinite(value) if name == "loss" else 0 <= value < _MAX_FIGURE


def _speed(points: list[tuple[int, int]], after: int, through: int) -> Speed:
    """Return the steps a second between the last points within these bounds."""
    if not points:
        return Speed(after, through, None, None, 0)
    first, last = (bisect_right(points, bound, key=lambda point: point[0]) - 1 for bound in (after, through))
    steps, seconds = (end - start for start, end in zip(points[first], points[last], strict=True))
    return Speed(after, through, round(steps / seconds, 6) if seconds >= _SHORTEST_WINDOW else None, None, last - first)


def _gpus(values: Mapping[str, float]) -> int | None:
    if "gpus" in values:
        return int(values["gpus"])
    share = values.get("device_batch", 0) * values.get("accumulation", 0)
    count, rest = divmod(values.get("total_batch", 0), share) if share else (0, 0)
    return int(count) if count and not rest else None

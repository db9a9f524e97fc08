"""Read a training log: its last run's size, length, accuracy and speed."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isfinite
from operator import itemgetter

from hpcsite.logs.bars import BarReader
from hpcsite.logs.reading import Block, Log, Progress, blocks
from hpcsite.logs.runs import Run
from hpcsite.logs.speeds import CURVE_WINDOWS, quarter_bounds
from hpcsite.logs.trainers import LineKind, Trainer
from hpcsite.model.summary import Speed, Training

_MAX_COUNT = 10**15
_SPEEDS = (1e-30, 1e30)
"""A number outside these is a garbled line."""
# mpirun --tag-output, torchrun, and srun --label or Hydra's -prepend-rank.
_RANK_LABEL = re.compile(rb"\[[^\]]*,(\d+)\]<std|\[(?:rank|default)(\d+)\]|^\s*\[?(\d+)[:\]]\s")


def read_training(
    log: Log, trainers: Sequence[Trainer | BarReader], step: int, progress: Progress | None, damage: list[str]
) -> Training | None:
    """Read the log by the first trainer whose speed lines it holds; None if there is none.

    `damage` is given the reason, if only a part of it can be read.
    """
    readers = [_SpeedReader(trainer, step) for trainer in trainers if isinstance(trainer, Trainer)]
    bars = [each for each in trainers if isinstance(each, BarReader)]
    for block in blocks(log, progress, damage):
        for reader in readers:
            reader.read(block)
        if not any(reader.run for reader in readers):
            for bar in bars:
                bar.read(block)
    by_speeds = next((reader.result() for reader in readers if reader.run), None)
    return by_speeds or next(filter(None, (bar.result() for bar in bars)), None)


class _SpeedReader:
    def __init__(self, trainer: Trainer, chosen_step: int) -> None:
        self.trainer, self.chosen_step = trainer, chosen_step
        self.run: Run | None = None
        """The lines being read."""
        self.last: Run | None = None
        """The last run before those lines, which may yet turn out to be part of it."""
        self.runs = 0
        self.announced: dict[str, int] = {}

    def read(self, block: Block) -> None:
        found = [(position, kind) for kind in self.trainer.lines for position in _positions(block, kind.has)]
        for position, kind in sorted(found, key=itemgetter(0)):
            start, stop = block.around(position)
            if kind.each:  # a list of thousands of devices goes on beyond the usual reach
                stop = block.data.find(b"\n", position) + 1 or len(block.data)
            try:
                self._read_line(kind, block.data[start:stop], position - start)
            except (ValueError, TypeError):  # a group that holds no number: the line is garbled
                continue

    def _read_line(self, kind: LineKind, line: bytes, position: int) -> None:
        match = kind.pattern and kind.pattern.search(line)
        while match and match.end() <= position:  # several ranks can write on one line
            match = match.re.search(line, match.end() + (match.start() == match.end()))
        if kind.each:
            self.announced[kind.name] = line.count(kind.each)
        elif kind.name == "end" and self.run:
            self.run.ended = True
        elif kind.name in ("sole_logger", "smoothed"):
            if match or not kind.pattern:
                self.announced[kind.name] = 1
        elif not match:
            return
        elif kind.name == "speed":
            self._add_speed(int(match["step"]) + 1 - self.trainer.first_step, match["speed"], line[: match.start()])
        elif kind.name in ("gpus", "gpus_per_process") and 0 < int(match["value"]) < _MAX_COUNT:
            self.announced[kind.name] = int(match["value"])
        elif self.run and kind.name == "accuracy_at_5" and isfinite(float(match["value"])):
            self.run.accuracy = float(match["value"])
        elif self.run and kind.name == "total" and _is_speed(float(match["value"])):
            self.run.total = float(match["value"])

    def _add_speed(self, step: int, written: bytes, prefix: bytes) -> None:
        speed = float(written)
        if not (0 < step < _MAX_COUNT and _is_speed(speed)):
            return
        run = self.run
        if run is None or step <= run.first_step:
            labelled = _RANK_LABEL.search(prefix)
            label = labelled[labelled.lastindex or 0] if labelled else None
            if run is None or step < run.first_step or run.is_over(label):
                self._close_run()
                run = self.run = Run(step, self.announced)
                self.announced = {}
            run.processes += 1
            run.rounding = max(run.rounding, 0.5 * 10 ** -len(written.partition(b".")[2][:20]))
            if label:
                run.labels.add(label)
        run.speeds.add(step, speed)
        if step == self.chosen_step:
            run.chosen_sum += speed
            run.chosen_lines += 1

    def _close_run(self) -> None:
        """Count the lines just read as a run, or as further ranks of the run before them."""
        run, last = self.run, self.last
        if run is None:
            return
        if last and last.resembles(run):
            processes = last.announced_processes() or last.processes_by_total()
            if processes and last.processes + run.processes <= processes:
                last.merge(run)
                return
            run.may_continue_last = processes is None
        self.last = run
        self.runs += 1

    def result(self) -> Training:
        self._close_run()
        run = self.last
        assert run
        each = run.gpus_per_process
        processes = run.process_count()
        gpus = run.announced.get("gpus") or (processes and processes * each)
        smoothed = self.trainer.running_mean and _is_smoothed(run)
        curve = run.speeds.curve(running_mean=self.trainer.running_mean)
        steps, last_speed, last_lines = run.speeds.last()

        def speed(after: int, through: int, value: float | None, lines: int) -> Speed:
            if value is None:
                return Speed(after, through, None, None, lines)
            total = round(value / each * gpus, 4) if gpus else None
            return Speed(after, through, total, round(value / each, 4), lines)

        def window(after: int, through: int) -> Speed:
            value, lines = curve.between(after, through)
            if not smoothed:
                return speed(after, through, value, lines)
            if (after, through) == (0, steps) and run.total and gpus:
                return Speed(after, through, run.total, round(run.total / gpus, 4), lines)
            return speed(after, through, None, lines)

        chosen = run.chosen_sum / run.chosen_lines if run.chosen_lines else None
        at_steps = {self.chosen_step: (chosen, run.chosen_lines), steps: (last_speed, last_lines)}
        bounds = quarter_bounds(0, steps)
        windows = min(len(curve.steps), CURVE_WINDOWS)
        marks = [curve.steps[len(curve.steps) * (n + 1) // windows - 1] for n in range(windows)]
        return Training(
            trainer=self.trainer.name,
            runs=self.runs,
            gpus=gpus,
            steps=steps,
            accuracy_at_5=run.accuracy,
            at_steps=tuple(speed(step - 1, step, *logged) for step, logged in at_steps.items()),
            from_start=tuple(window(0, bound) for bound in bounds[1:]),
            quarters=tuple(window(*pair) for pair in pairwise(bounds)),
            curve=tuple(window(*pair) for pair in pairwise([0, *marks])),
            smoothed=smoothed,
        )


def _is_speed(value: float) -> bool:
    return _SPEEDS[0] < value < _SPEEDS[1]


def _is_smoothed(run: Run) -> bool:
    """Return whether the log says, or its figures prove, that its speeds are not means over the run so far."""
    return (
        "smoothed" in run.announced or run.total_exceeds_speeds() or not run.speeds.can_be_running_means(run.rounding)
    )


def _positions(block: Block, phrase: bytes) -> Iterator[int]:
    position = block.data.find(phrase, block.begin)
    while 0 <= position < block.end:
        yield position
        position = block.data.find(phrase, position + len(phrase))

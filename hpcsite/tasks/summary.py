"""Summarise a training run: its size, speed and cost, and how busy its nodes were."""

import os
import re
from collections.abc import Iterator, Sequence

from hpcsite.engine.context import SearchPath, SiteLike, context, load_site
from hpcsite.logs.bars import BarReader, bar_readers
from hpcsite.logs.pods import launcher_pod, read_lifetime
from hpcsite.logs.reading import Log, Progress, lines, name_of
from hpcsite.logs.trainers import Trainer, read_trainers, shipped_trainers
from hpcsite.logs.training import read_training
from hpcsite.logs.usage import MAX_GPUS, monitor_error, read_use
from hpcsite.model.days import Day
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.summary import Lifetime, Summary, Training
from hpcsite.model.units import ceil_div, listing, plural
from hpcsite.system.programs import program_output, run_program

Path = str | os.PathLike[str]

_LOG_TIMEOUT = 600
_KUBERNETES_NAME = re.compile(r"[a-z0-9][a-z0-9.-]{0,252}")


def summary(
    log: Log | None = None,
    *,
    launcher: Log | None = None,
    job: str | None = None,
    monitor: Path | Sequence[Path] = (),
    step: int = 1000,
    trainer: Path | None = None,
    site: SiteLike | None = None,
    nodes: int | None = None,
    gpus_per_node: int | None = None,
    on: Day = None,
    search_path: SearchPath = None,
    progress: Progress | None = None,
) -> Summary:
    """Summarise a training `log`, a saved `kubectl describe` of its `launcher` pod, and its `monitor` files.

    With `job`, whichever of the first two is not given is fetched by calling `arena` and `kubectl`. `trainer` is a
    YAML file of line patterns. With `site` and `nodes` the run is priced.
    """
    monitors = [os.fspath(path) for path in ([monitor] if isinstance(monitor, str | os.PathLike) else monitor)]
    if log is None and launcher is None and job is None and not monitors:
        raise RequestError("nothing to summarise: give a log, a launcher, a job or a monitor's files")
    _check(job, step, site, nodes, gpus_per_node)
    trainers: Sequence[Trainer | BarReader]
    trainers = [*shipped_trainers(), *bar_readers()] if trainer is None else read_trainers(os.fspath(trainer))
    lifetime = _lifetime(launcher, job)
    use = read_use(monitors, gpus_per_node)
    damage: list[str] = []
    training = _training(log, job, trainers, step, progress, damage)
    if damage and training is None:
        raise InputError(damage[0])
    notes = [f"{each}. The log was read up to there." for each in damage]
    if training is None and (log is not None or job):
        names = listing((each.name for each in trainers), "or")
        notes.append(f"Nothing in the log was recognised: it has no speed lines of {names}.")
        if log is not None and not lifetime and not use:
            raise InputError(f"{name_of(log)}: {notes[0]} Describe another trainer's lines with --trainer FILE.")
    if training:
        notes += _training_notes(training)
    if any(gpu.gpu is None for node in use for gpu in node.gpus):
        notes.append("The GPU samples carry no index, so they are pooled; --gpus-per-node tells the GPUs apart.")
    if said := monitor_error(monitors):
        notes.append(said)
    result = Summary(job, training, lifetime, use, notes=tuple(notes))
    return result if site is None or nodes is None else _priced(result, site, nodes, gpus_per_node, on, search_path)


def _training_notes(training: Training) -> Iterator[str]:
    """Yield what the figures cover, and the cause of each that is missing."""
    if training.unit == "steps" and not training.from_start[-1].lines:
        yield "The log has too little of a progress bar to time parts of the run. Its steps may be an estimate."
    if training.gpus is None and training.unit == "images":
        yield (
            "The number of GPUs is unknown, and so is the job's speed: the log does not give the job's size, and"
            " seems to hold only some ranks, or ranks' logs joined end to end. Rank labels (srun --label) tell"
            " ranks from runs."
        )
    elif training.runs > 1:
        yield f"The log holds {training.runs} runs; these figures are the last one's."
    if training.smoothed:
        yield (
            "The logged speeds are not means over the run so far (--display_perf_ewma makes them moving averages),"
            " so no average follows from them. The whole run's is that of its closing line, if it has one."
        )


def _check(job: str | None, step: int, site: SiteLike | None, nodes: int | None, gpus_per_node: int | None) -> None:
    if job is not None and not _KUBERNETES_NAME.fullmatch(job):
        raise RequestError(f"{job!r} is not a job's name: expected lower-case letters, digits and inner hyphens")
    if (site is None) != (nodes is None):
        raise RequestError("the cost needs both a site and a number of nodes")
    if step < 1 or (nodes is not None and nodes < 1):
        raise RequestError("the step and the number of nodes must be at least 1")
    if gpus_per_node is not None and not 1 <= gpus_per_node <= MAX_GPUS:
        raise RequestError(f"GPUs per node must be between 1 and {MAX_GPUS}")


def _training(
    log: Log | None,
    job: str | None,
    trainers: Sequence[Trainer | BarReader],
    step: int,
    progress: Progress | None,
    damage: list[str],
) -> Training | None:
    if log is not None:
        return read_training(log, trainers, step, progress, damage)
    if job is None:
        return None
    with program_output(["arena", "logs", job], timeout=_LOG_TIMEOUT) as fetched:
        return read_training(fetched, trainers, step, progress, damage)


def _lifetime(launcher: Log | None, job: str | None) -> Lifetime | None:
    if launcher is not None:
        return read_lifetime(lines(launcher), name_of(launcher))
    if job is None:
        return None
    pod = launcher_pod(run_program(["arena", "get", job]), job)
    if pod is None or not _KUBERNETES_NAME.fullmatch(pod):
        raise InputError(f"`arena get {job}` lists no launcher pod: the job has not started, or is not an MPI job")
    return read_lifetime(run_program(["kubectl", "describe", "pod", pod]).splitlines(), f"pod {pod}")


def _priced(
    result: Summary, site: SiteLike, nodes: int, gpus_per_node: int | None, on: Day, search_path: SearchPath
) -> Summary:
    from hpcsite.engine.explaining import explain_request
    from hpcsite.engine.planning.request import read_request

    loaded = load_site(site, on=on, search_path=search_path)
    seconds = result.lifetime and result.lifetime.seconds
    if not seconds:
        return result._replace(notes=(*result.notes, "The cost is unknown, since the run's duration is."))
    if gpus_per_node is None and result.training:
        if result.training.gpus is None:
            return result._replace(notes=(*result.notes, "The cost is unknown without --gpus-per-node."))
        gpus_per_node = ceil_div(result.training.gpus, nodes)
    request = read_request({"nodes": nodes, "gpus_per_node": gpus_per_node, "time": f"{seconds}s"})
    report = explain_request(request, loaded, context(None, ()))
    if report.cost is None or report.allocation is None:
        return result._replace(notes=(*result.notes, f"The cost of such a job on {loaded.title} is unknown."))
    kind, queue = report.allocation.node_type, report.allocation.queue
    each = f", using {plural(gpus_per_node, 'GPU')} on each," if gpus_per_node else ""
    basis = f"The cost is that of {plural(nodes, f'{kind} node')}{each} in the {queue or 'default'} queue."
    return result._replace(cost=report.cost.amount, cost_unit=report.cost.unit, notes=(*result.notes, basis))

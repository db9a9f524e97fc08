"""Bound the CPUs that a job's programs can keep busy. None is no known bound."""

from collections.abc import Sequence
from math import prod

from hpcsite.model.invocation import Count
from hpcsite.model.runs import ProgramRun


def lower_bound(count: Count | None) -> int:
    """Return the number that a count surely reaches, leaving a main thread aside."""
    if count is None or not count.number:
        return 1
    return min(count.number, count.at_most or count.number)


def _upper_bound(count: Count | None) -> int | None:
    if count is None:
        return 1
    limits = [each for each in (count.number, count.at_most) if each]
    return min(limits) + count.additional if limits else None


def _product(factors: Sequence[int | None]) -> int | None:
    return None if None in factors else prod(filter(None, factors))


def does_work(run: ProgramRun) -> bool:
    """Return whether a run is more than a light utility."""
    return run.behaviour.work != "light"


def most_cpus(run: ProgramRun) -> int | None:
    """Return the most CPUs that one rank of a run can use, with all the copies that its wrappers start."""
    invocation = run.invocation
    if invocation is None:
        return None
    behaviour, threads = invocation.behaviour, invocation.threads
    if behaviour.parallelism == "serial" or behaviour.work == "waits":
        own: int | None = 1
    elif behaviour.parallelism != "threaded" or threads is None or behaviour.threads is None:
        own = None
    elif run.command.opaque and threads.origin.kind == "default" and threads.origin.assumed:
        own = None  # a sourced file may have set its variable
    else:
        own = _product([_upper_bound(threads), _upper_bound(invocation.workers), behaviour.threads.cpus_each])
    return _product([own, *map(_upper_bound, run.copies)]) if run.wrappers else own


def peak_cpus(runs: Sequence[ProgramRun]) -> int | None:
    """Return the most CPUs that these runs, which are all of a job's, can use at one time."""
    bounds: list[int] = []
    peak = 1
    for run in runs:
        each = most_cpus(run)
        if each is None or run.ranks is None or run.beside is None:
            return None
        bounds.append(each * (run.ranks or 1))
        # The commands of a loop in one stage of a pipeline run in turn.
        by_stage: dict[object, int] = {}
        for index in run.beside:
            other = runs[index].command
            stage = index if other.background or not other.stages else other.stages
            by_stage[stage] = max(by_stage.get(stage, 0), bounds[index])
        peak = max(peak, bounds[-1] + sum(by_stage.values()))
    return peak


def concurrent_runs(run: ProgramRun, runs: Sequence[ProgramRun]) -> list[ProgramRun]:
    """Return a run and the earlier background runs that go on beside it and beside each other."""
    together = [run]
    for index in reversed(run.beside or ()):
        other, latest = runs[index], together[-1]
        is_started = other.command.background and other.command.reached and index in (latest.beside or ())
        if is_started and not other.command.is_piped_with(latest.command):
            together.append(other)
    return together

"""Which releases a site may run, how each behaves, and what to say when they disagree."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar, cast

from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.finding import Finding
from hpcsite.model.rules import VERSION_DEPENDENT
from hpcsite.model.site import Site
from hpcsite.model.units import listing

BEST_TESTED = "24.11"
_YEARS_IN_USE = 5

Subject = TypeVar("Subject")
Result = TypeVar("Result")


class Release:
    """How one release behaves. versions.yaml explains each field. Releases serve as keys, so compare by identity."""

    version: str
    gres_takes_equals: bool
    strict_gpu_bind: bool
    node_lists: bool
    exclusive_excludes_oversubscribe: bool
    cpus_exclude_cpus_per_gpu: bool
    gres_excludes_gpus_per_node: bool
    exclusive_takes_allocation: bool
    hint_yields_to_socket_counts: bool
    tasks_per_core_within_threads: bool
    sbatch_counts_tasks: bool
    cpus_per_gpu_needs_gpus: bool
    tasks_per_gpu_span_nodes: bool
    whole_tasks_on_nodes: bool
    cpus_cap_tasks: bool
    cpus_per_gpu_cap_tasks: bool
    stalls_on_idle_threads: bool
    loses_odd_cpu: bool
    tres_variables: bool
    inherits_cpus: bool
    reads_srun_cpus: bool
    cpus_imply_exact: bool
    gpus_per_task_binds: bool
    tasks_per_node_must_match: bool
    step_gpus_within_request: bool
    picks_nodes_by_gpus: bool
    gpus_replace_gpus_per_node: bool
    single_fills_slots: bool
    cpus_per_gpu_sizes_step: bool
    gpus_per_node_add_up: bool
    tasks_share_cores: bool
    controller_sizes_step: bool
    no_gres_drops_gpus_per_node: bool
    refuses_foreign_cpus: bool
    rounds_up_cores_in_turn: bool
    per_task_takes_near_gpus: bool

    def __init__(self, version: str, **behaviours: bool) -> None:
        vars(self).update(behaviours, version=version)


def _table() -> Any:
    return data_file("dialects", "schedulers", "slurm", "versions.yaml")


@cache
def releases() -> Sequence[str]:
    return str(_table()["releases"]).split()


@cache
def release_of(version: str) -> str:
    """Return the release that stands for a version such as `23.11.10`: its own, or the nearest known."""
    return max((each for each in releases() if each <= version.zfill(5)[:5]), default=releases()[0])


@cache
def _spans() -> dict[str, list[list[str]]]:
    """Return the first and last release of each span in which a behaviour holds."""
    return {name: [span.split("-") for span in str(spans).split()] for name, spans in _table()["behaviours"].items()}


@cache
def behaviour(release: str) -> Release:
    holding = {
        name for name, spans in _spans().items() for first, last in spans if first <= release <= (last or release)
    }
    return Release(release, **{name: name in holding for name in _spans()})


def candidates(site: Site) -> tuple[Release, ...]:
    """Return the releases that the site may run on its day, the likeliest first."""
    setup, srun = site.scheduler, site.launchers.get("srun")
    return _candidates(setup.version, setup.behaves_like, site.on, srun.inherits_cpus if srun else None)


@cache
def _candidates(version: str | None, like: str | None, day: str, inherits: bool | None) -> tuple[Release, ...]:
    if version:
        # Some centres patch the inheritance of --cpus-per-task back in.
        known = behaviour(release_of(version))
        patched: dict[str, Any] = {**vars(known), "inherits_cpus": True}
        return (Release(**patched) if inherits else known,)
    # A release is named after its year and month.
    newest = release_of(f"{day[2:4]}.{day[5:7]}") if day else releases()[-1]
    oldest = f"{int(newest[:2]) - _YEARS_IN_USE + 1}.00"
    likeliest = release_of(like) if like else min(newest, BEST_TESTED)
    others = [each for each in reversed(releases()) if oldest <= each <= newest and each != likeliest]
    found = tuple(map(behaviour, [likeliest, *others]))
    return tuple(each for each in found if inherits in (None, each.inherits_cpus)) or found


class _WatchedRelease:
    """Stands for a release, and keeps in `vars(self)` each field that has been read."""

    __slots__ = ("__dict__", "_release")

    def __init__(self, release: Release) -> None:
        self._release = release

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        value = vars(self)[name] = getattr(self._release, name)
        return value


def judge_each(
    subjects: Mapping[Release, Subject], judge: Callable[[Subject, Release], Result]
) -> dict[Release, Result]:
    """Return `judge(subject, release)` for each release, calling it once for those that it cannot tell apart.

    They share a result if they have the same subject, and agree in every field that the first of them was asked for.
    So `judge` must read no release but the one it is given, and saves most by reading a field only where it matters.
    """
    if len(subjects) == 1:
        return {release: judge(subject, release) for release, subject in subjects.items()}
    results = cast("dict[Release, Result]", dict.fromkeys(subjects))
    pending = list(subjects.items())
    while pending:
        first, subject = pending[0]
        watched = _WatchedRelease(first)
        result = judge(subject, cast(Release, watched))
        answers, others = vars(watched).items(), []
        for release, its_subject in pending:
            if its_subject is subject and (not answers or answers <= vars(release).items()):
                results[release] = result
            else:
                others.append((release, its_subject))
        pending = others
    return results


def in_any_release(judge: Callable[[Release], Result]) -> Result | None:
    """Return the result of `judge` if it asks nothing of the release that it is given, and else None."""
    watched = _WatchedRelease(behaviour(BEST_TESTED))
    result = judge(cast(Release, watched))
    return None if vars(watched) else result


def has_error(findings: tuple[Finding, ...]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def choose_release(
    results: Mapping[Release, Result], findings_of: Callable[[Result], tuple[Finding, ...]], site: Site
) -> tuple[Release, tuple[Finding, ...]]:
    """Return the release to go by, and the findings to report. An error must hold on every release."""
    if not any(map(findings_of, results.values())):
        return next(iter(results)), ()
    verdicts = {release: findings_of(result) for release, result in results.items()}
    failing = [release for release, findings in verdicts.items() if has_error(findings)]
    passing = [release for release in verdicts if release not in failing]
    chosen = (passing or failing)[0]
    if not failing or not passing or (site.scheduler.behaves_like and chosen == next(iter(verdicts))):
        return chosen, verdicts[chosen]
    fault = next(finding for finding in verdicts[failing[0]] if finding.severity == "error")
    refusing, accepting = (format_releases([each.version for each in side]) for side in (failing, passing))
    warning = fault._replace(
        rule=VERSION_DEPENDENT.id,
        severity="warning",
        message=f"on Slurm {refusing}, {fault.message}",
        why=f"{fault.why} Slurm {accepting} accepts it. `sinfo --version` tells which one runs here.",
    )
    return chosen, (*verdicts[chosen], warning)


def format_releases(versions: list[str]) -> str:
    """Write releases as `22.05`, or `22.05 and 23.11 to 26.05`."""
    order = releases()
    runs: list[list[str]] = []
    for version in sorted(versions):
        if runs and order.index(version) == order.index(runs[-1][-1]) + 1:
            runs[-1].append(version)
        else:
            runs.append([version])
    return listing(f"{run[0]} to {run[-1]}" if len(run) > 1 else run[0] for run in runs)

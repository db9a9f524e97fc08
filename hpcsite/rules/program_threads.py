"""Programs that start more threads than they have CPUs, or that cannot reach the CPUs which were asked for."""

from collections.abc import Iterator
from math import prod

from hpcsite import dialects
from hpcsite.knowledge.frameworks import starter_called
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.invocation import Count, Invocation
from hpcsite.model.program import CountSetting
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.rules import CPUS_ASKED_AS_TASKS, THREADS_EXCEED_CPUS, THREADS_FOR_WHOLE_NODE
from hpcsite.model.runs import ProgramRun
from hpcsite.model.units import plural, whole_number
from hpcsite.model.wildcards import matches_any
from hpcsite.resolve.demand import concurrent_runs, lower_bound
from hpcsite.rules import editing, program_fixes
from hpcsite.rules.step_facts import binds_by_hand, is_work

_THROTTLES = ("jobs", "sleep", "pgrep", "ps", "read", "kill")
"""A script that calls one of these may hold its background jobs to a number."""
_OPENMP = "OMP_NUM_THREADS"
_LARGE_SHARE = 24
"""A job that asks for this many CPUs may well be asking for all of a node."""
_TAKE_TURNS = "The threads take turns on the same CPUs, which is slower than running fewer of them."


class _Factor:
    """One of the counts that multiply to a run's threads."""

    def __init__(self, owner: Invocation, setting: CountSetting, value: Count) -> None:
        self.owner = owner
        self.setting = setting
        self.value = value


def check_placed(resolved: Resolved) -> Iterator[Finding]:
    if resolved.already_running or not resolved.runs:
        return
    may_crowd = any(run.beside and run.command.background for run in resolved.runs) and not any(
        map(_may_throttle, resolved.runs)
    )
    for run in resolved.runs:
        factors = _factors(resolved, run)
        if not (factors or may_crowd) or (cpus := _cpus_of(resolved, run)) is None:
            continue
        found = _too_many(resolved, run, factors, cpus) or _for_whole_node(resolved, run, factors, cpus)
        if not found and may_crowd:
            found = _too_many_together(resolved, run, cpus)
            may_crowd = found is None
        if found:
            yield found
    yield from _asked_as_tasks(resolved)
    yield from _too_many_by_openmp(resolved)


def _may_throttle(run: ProgramRun) -> bool:
    is_partial_wait = run.name == "wait" and (len(run.command.words) > 1 or not run.command.reached)
    return is_partial_wait or run.name in _THROTTLES


def _factors(resolved: Resolved, run: ProgramRun) -> list[_Factor]:
    """Return the counts of a run and its wrappers; none where the work needs no CPU here."""
    invocation, work = run.invocation, run.behaviour.work
    if invocation is None and not run.wrappers:
        return []
    if invocation is None:
        if _may_run_elsewhere(resolved, run.name):
            return []
    elif work in ("waits", "submits") or (work == "light" and invocation.threads is None):
        return []
    factors = []
    for each in run.chain:
        wrapping = each.behaviour.runs
        pairs = [(each.behaviour.threads, each.threads), (each.behaviour.workers, each.workers)]
        pairs.append((wrapping.copies if wrapping else None, each.inner.copies if each.inner else None))
        factors += [_Factor(each, setting, count) for setting, count in pairs if setting and count]
    return factors


def _may_run_elsewhere(resolved: Resolved, name: str) -> bool:
    is_remote_shell = name in ("ssh", dialects.scheduler_info(resolved.site).remote_shell)
    return "$" in name or is_remote_shell or dialects.launcher_setup(name, resolved.site) is not None


def _threads(factors: list[_Factor]) -> int:
    return prod(lower_bound(each.value) for each in factors)


def _cpus_of(resolved: Resolved, run: ProgramRun) -> int | None:
    """Return the most CPUs that one rank of a run may have."""
    resources, step = resolved.resources, resolved.step_of(run)
    is_whole_job = step and run.ranks == 1 and resources.cpus_option is None and not resources.cpus_given
    if step and (not is_whole_job or step.launch.options or step.launch.incomplete):
        return _cpus_of_rank(resolved, step, run)
    if resolved.job.wants_gpus and resources.cpus_option is None and not resources.cpus_given:
        return None  # many sites hand out CPUs with each GPU
    cpus = resources.cpus_given or (None if resources.whole_node else resources.cpus)
    behaviour = run.behaviour
    may_reach_other_nodes = behaviour.threads and behaviour.parallelism == "unknown"
    return cpus * (resolved.allocation.nodes or 1) if cpus and may_reach_other_nodes else cpus


def _cpus_of_rank(resolved: Resolved, step: Step, run: ProgramRun) -> int | None:
    resources, placement = resolved.resources, step.placement
    if step.launch.incomplete or binds_by_hand(step) or not run.ranks:
        return None
    if resources.cpus_given and placement.fullest:
        rank, threads = placement.fullest[0], placement.fullest_group.node.threads or 1
        if placement.cpus_bound and rank.cpus and "cpus_per_rank" in resolved.job.given:
            return max(rank.cpus, (rank.cores or 0) * threads)
        return max(1, resources.cpus_given // len(placement.fullest))
    option = dialects.launcher_info(step.setup).cpus_option
    if option and option.name in step.launch.options:
        return whole_number(step.launch.options[option.name].value) or None
    # Ranks with no CPUs of their own stated are usually meant to share out whole nodes.
    is_counted = resolved.job.cpus_per_rank or (run.ranks == 1 and resources.cpus_option)
    return (
        max(1, resources.total_cpus // run.ranks)
        if is_counted and resources.total_cpus and not resources.whole_node
        else None
    )


def _is_share_certain(resolved: Resolved) -> bool:
    """Return whether the site, or else the way in which the script asks, shows that it gets only its own CPUs."""
    resources, job = resolved.resources, resolved.job
    if resolved.allocation.exclusive is False:
        return True
    if (resolved.allocation.nodes or 1) > 1 and not job.cpus_per_rank and "cpus" not in job.given:
        return False
    if resources.memory_option or job.cpus_per_rank or (resources.cpus or 1) > 1:
        return resources.cpus_option is not None or "nodes" not in job.given
    return resources.cpus_option is not None and ("nodes" not in job.given or "cpus" in job.given)


def _supply(resolved: Resolved, run: ProgramRun, cpus: int) -> str:
    resources = resolved.resources
    if run.launched and run.ranks != 1:
        return f"each rank has {plural(cpus, 'CPU')}"
    if resources.cpus_given:
        return f"the job has {plural(cpus, 'CPU')}" + (" on its node" if resolved.allocation.nodes != 1 else "")
    if resources.cpus_option is None:
        return f"the job asks for no CPUs, so by default it gets {cpus}"
    return f"the job asks for {plural(cpus, 'CPU')}" + (" on a node" if cpus != resources.total_cpus else "")


def _unless_whole_nodes(resolved: Resolved) -> str:
    return "" if resolved.allocation.exclusive is not None else " That is, unless the queue hands out whole nodes."


def _too_many(resolved: Resolved, run: ProgramRun, factors: list[_Factor], cpus: int) -> Finding | None:
    threads = _threads(factors)
    if threads <= cpus:
        return None
    several = [each for each in factors if lower_bound(each.value) > 1]
    chosen = max(several, key=lambda each: (each.value.origin.stated, lower_bound(each.value)))
    origin = chosen.value.origin
    if run.launched and resolved.site.id and origin.name == _OPENMP:
        return None  # the rule on a step's OpenMP threads knows more of where its ranks land
    if len(several) > 1:
        product = " x ".join(_described(each) for each in several)
        message = f"{run.name} runs {threads} threads at once ({product})"
    elif origin.stated:
        message = f"{chosen.owner.program.name} is told to use {threads} CPUs ({program_fixes.setting_text(origin)})"
    else:
        message = f"{run.name} starts {threads} threads by default"
    fixes = [program_fixes.job_cpus_fix(resolved, threads)] if run.ranks == 1 else []
    # Fewer of a starter's processes would leave GPUs idle, and change the batch size.
    is_one_a_gpu = resolved.job.wants_gpus and starter_called(chosen.owner.command.name) is not None
    if not is_one_a_gpu and (share := cpus // (threads // lower_bound(chosen.value))):
        value = program_fixes.cpu_count(resolved, run, share)
        fewer = program_fixes.count_fix(resolved, chosen.owner, chosen.setting, origin, value)
        fixes = [*fixes, fewer] if cpus == 1 else [fewer, *fixes]
    # A count that is the sum over several nodes is wrong even where each of them is whole.
    is_summed = not run.launched and threads == resolved.resources.total_cpus
    is_sure = origin.stated and not origin.assumed and (is_summed or _is_share_certain(resolved))
    return THREADS_EXCEED_CPUS.finding(
        f"{message}, but {_supply(resolved, run, cpus)}",
        origin.span if origin.kind == "option" else run.command.span,
        why=_TAKE_TURNS + _unless_whole_nodes(resolved),
        fixes=fixes,
        sources=chosen.owner.program.sources,
        severity="warning" if is_sure or (origin.stated and resolved.resources.cpus_given) else "note",
    )


def _too_many_by_openmp(resolved: Resolved) -> Iterator[Finding]:
    """Judge the OMP_NUM_THREADS that a script with no launcher sets for a program whose threads are not known."""
    for run in () if resolved.steps else resolved.runs:
        variable = run.command.variables.get(_OPENMP)
        if not (variable and variable.exported and variable.span and variable.value and _is_own_code(resolved, run)):
            continue
        threads, cpus = whole_number(variable.value.text), _cpus_of(resolved, run)
        if not threads or not cpus or threads <= cpus:
            continue
        resources = resolved.resources
        # Many sites hand out CPUs with each GPU, unless the job counts them.
        may_get_more = resolved.job.wants_gpus and cpus == 1 and not resolved.job.cpus_per_rank
        is_sure = resources.cpus_given or (_is_share_certain(resolved) and not may_get_more)
        fixes = [
            editing.assignment_fix(variable, _OPENMP, program_fixes.cpu_count(resolved, run, cpus)),
            program_fixes.job_cpus_fix(resolved, threads),
        ]
        yield THREADS_EXCEED_CPUS.finding(
            f"{run.name} is told to use {threads} CPUs ({_OPENMP}={threads}), but {_supply(resolved, run, cpus)}",
            run.command.span,
            why=_TAKE_TURNS + _unless_whole_nodes(resolved),
            fixes=fixes[::-1] if cpus == 1 else fixes,
            severity="warning" if is_sure and not variable.value.assumed else "note",
        )
        return


def _is_own_code(resolved: Resolved, run: ProgramRun) -> bool:
    """Return whether a run is work on this node, of which no entry counts the threads."""
    if run.command.captured or _factors(resolved, run):
        return False
    if run.invocation:
        return run.behaviour.interpreter and bool(run.invocation.inner and run.invocation.inner.command)
    return is_work(run.command) and not _may_run_elsewhere(resolved, run.name)


def _described(factor: _Factor) -> str:
    origin = factor.value.origin
    return program_fixes.setting_text(origin) if origin.stated else f"{lower_bound(factor.value)} by default"


def _too_many_together(resolved: Resolved, run: ProgramRun, cpus: int) -> Finding | None:
    """Judge the programs that `&` starts side by side. Those of one pipeline wait for each other, and count once."""
    if not run.command.background or run.launched or not run.beside:
        return None
    known = [each for each in concurrent_runs(run, resolved.runs) if each.invocation and not each.launched]
    busy = [each for each in known if each.behaviour.work == "computes"]
    threads = sum(_threads(_factors(resolved, each)) for each in busy)
    # A short job may have ended by the time that the last one starts.
    if len(busy) < 2 or threads < 2 * cpus or not _is_share_certain(resolved):
        return None
    return THREADS_EXCEED_CPUS.finding(
        f"programs in the background run {threads} or more threads at once, but {_supply(resolved, run, cpus)}",
        run.command.span,
        why=_TAKE_TURNS + _unless_whole_nodes(resolved),
        fixes=(Fix("start fewer at once, with `wait` between them or with `xargs -P`"),),
        sources=run.sources,
    )


def _for_whole_node(resolved: Resolved, run: ProgramRun, factors: list[_Factor], cpus: int) -> Finding | None:
    resources, node = resolved.resources, resolved.allocation.target.node
    chosen = next((each for each in factors if each.value.extent == "node"), None)
    if chosen is None or (resources.whole_node and run.ranks == 1):
        return None
    limits = [each for each in (chosen.value.at_most, node.cpus if resources.cpus_given else None) if each]
    if limits and min(limits) <= cpus:
        return None
    origin = chosen.value.origin
    # A value such as AUTO may settle on fewer threads than the CPUs that it counts.
    if origin.stated:
        claim = f"counts every CPU of the node as its own with {program_fixes.setting_text(origin)}"
        harm = "Any threads beyond that take turns on the same CPUs, or run on those of other jobs."
    else:
        claim, harm = "starts a thread for every CPU of the node by default", _TAKE_TURNS
    value = program_fixes.cpu_count(resolved, run, max(1, cpus // _threads(factors)))
    return THREADS_FOR_WHOLE_NODE.finding(
        f"{run.name} {claim}, but {_supply(resolved, run, cpus)}",
        origin.span or run.command.span,
        why=f"It does not see what the job was given. {harm}{_unless_whole_nodes(resolved)}",
        fixes=(program_fixes.count_fix(resolved, chosen.owner, chosen.setting, origin, value),),
        sources=chosen.owner.program.sources,
        severity="warning" if _is_share_certain(resolved) and (limits or cpus < _LARGE_SHARE) else "note",
    )


def _asked_as_tasks(resolved: Resolved) -> Iterator[Finding]:
    resources, info = resolved.resources, dialects.scheduler_info(resolved.site)
    if (
        not resources.may_spread
        or not resources.cpus
        or not resources.cpus_per_task
        or any(run.ranks != 1 for run in resolved.runs)
    ):
        return
    for run in resolved.runs:
        factors = _factors(resolved, run)
        is_threaded = run.behaviour.parallelism == "threaded"
        stays = run.behaviour.stays_on_node and not run.behaviour.interpreter
        stated = [each for each in factors if each.value.origin.stated]
        is_automatic = any(each.value.extent == "job" for each in stated) or (stays and not stated)
        if (is_threaded or stays or run.copies) and (is_automatic or _threads(stated) > resources.cpus_per_task):
            line = run.command.span.line if run.command.span else 1
            yield CPUS_ASKED_AS_TASKS.finding(
                f"{run.name} works on one node, but the job's {resources.cpus} CPUs are asked for as"
                f" {resolved.allocation.ranks} tasks, which may land on several",
                resources.cpus_option.span if resources.cpus_option else run.command.span,
                why=f"Unless the cluster keeps such jobs on one node, line {line} may have only"
                f" {plural(resources.cpus_per_task, 'CPU')} while the others are idle.",
                fixes=[program_fixes.one_node_fix(resolved, *info.one_node)] if info.one_node else (),
                sources=run.sources,
                severity="warning" if _is_known_to_spread(resolved) else "note",
            )
            return


def _is_known_to_spread(resolved: Resolved) -> bool:
    """Return whether the site, or else the option's name, shows that the tasks are not kept on one node."""
    usual, option = dialects.scheduler_info(resolved.site).spreading_options, resolved.resources.cpus_option
    return not usual or bool(resolved.site.parallel_environments) or matches_any(option and option.name.lower(), usual)

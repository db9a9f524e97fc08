"""GPUs that a job asks for, and that its programs cannot use or cannot see."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from hpcsite.dialects.options import spell_option
from hpcsite.model.edits import insert_before, replace
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.invocation import Count, Invocation
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import CONTAINER_WITHOUT_GPUS, COUNTS_DISAGREE, GPUS_UNUSED
from hpcsite.model.runs import ProgramRun
from hpcsite.model.units import plural
from hpcsite.resolve.demand import does_work
from hpcsite.rules.program_fixes import setting_fix, setting_text, unless_manifest
from hpcsite.rules.step_facts import program_names

_NEEDS_HOST_LIBRARIES = "nvidia"
"""The vendor whose driver libraries must be brought in. AMD's images hold their own, and often need no option."""


def check_placed(resolved: Resolved) -> Iterator[Finding]:
    job = resolved.job
    if not job.wants_gpus or resolved.already_running:
        return
    users = [run for run in resolved.runs if _may_use_gpu(run)]
    if users:
        yield from _containers(resolved, users)
        yield from _counts(resolved, users)
    elif resolved.header.lines and not resolved.script.unchecked:
        yield from _unused(resolved)


def _may_use_gpu(run: ProgramRun) -> bool:
    behaviour = run.behaviour
    return behaviour.gpus.use != "never" and (behaviour.work != "light" or behaviour.parallelism == "unknown")


def _unused(resolved: Resolved) -> Iterator[Finding]:
    work = [run for run in resolved.runs if does_work(run)]
    given = resolved.job.given
    option = given.get("gpus_per_node") or given.get("gpus") or given.get("wants_gpus")
    if not work or option is None or option.value is None:
        return
    yield GPUS_UNUSED.finding(
        f"the job asks for GPUs, but nothing that it runs ({program_names(work)}) can use one",
        option.span,
        why="It waits for the scarcest nodes, and the GPUs are held, and paid for, with nothing to do.",
        fixes=(*_switch_fixes(work), Fix(f"remove {spell_option(option)}, and use a queue for CPU jobs")),
        sources=work[0].sources,
    )


def _switch_fixes(work: list[ProgramRun]) -> Iterator[Fix]:
    """Yield the advice to give the first program that has one the flag with which it needs a GPU."""
    for run in work:
        for case in run.behaviour.cases:
            if case.when.options and not case.when.values and case.applied_to(run.behaviour).gpus.use == "required":
                yield Fix(f"{run.name} {case.when.options[0]} ...")
                return


def _counts(resolved: Resolved, users: list[ProgramRun]) -> Iterator[Finding]:
    """Compare the GPUs that programs use on a node with those that the job has there."""
    job, allocation = resolved.job, resolved.allocation
    counted = [(run, run.invocation.gpus) for run in users if run.invocation and run.invocation.gpus]
    option = job.given.get("gpus_per_node") or job.given.get("gpus")
    held = allocation.gpus_per_node or job.gpus_per_node or (job.gpus if allocation.nodes == 1 else None)
    if not counted or not option or not held or allocation.exclusive or job.exclusive:
        return
    from hpcsite.resolve.training import trainings

    if trainings(resolved):
        return  # a framework's GPUs have rules of their own
    for run, count in counted:
        if count.number and count.number > held and _reaches_past(resolved, run, held):
            yield _more_than_held(run, count, held)
    numbers = [count.number for run, count in counted if count.number and _runs_alone(resolved, run)]
    if len(numbers) == len(users) and max(numbers) < held and resolved.header.lines and not resolved.script.unchecked:
        yield _fewer_than_held(users, option, max(numbers), held)


def _reaches_past(resolved: Resolved, run: ProgramRun, held: int) -> bool:
    """Return whether a run would get to a GPU past those held. One that deals them to its ranks needs more ranks."""
    step = resolved.step_of(run)
    return run.behaviour.parallelism not in ("mpi", "hybrid") or bool(step and len(step.placement.fullest) > held)


def _runs_alone(resolved: Resolved, run: ProgramRun) -> bool:
    in_background = run.command.background or resolved.command_of(run).background
    return run.ranks == 1 and not run.copies and not in_background


def _more_than_held(run: ProgramRun, count: Count, held: int) -> Finding:
    return COUNTS_DISAGREE.finding(
        f"{run.name} is told to use {count.number} GPUs ({setting_text(count.origin)}),"
        f" but the job asks for {held} on a node",
        count.origin.span,
        why="It looks for GPUs that the job does not have, and is likely to stop as it starts.",
        fixes=(setting_fix(count.origin, held),),
        sources=run.sources,
        severity="note" if count.origin.assumed else "warning",
    )


def _fewer_than_held(users: list[ProgramRun], option: Option, used: int, held: int) -> Finding:
    fixes, setting = [Fix(f"ask for {plural(used, 'GPU')}")], users[0].behaviour.gpus.per_node
    if setting and setting.options:
        fixes.append(Fix(f"give {users[0].name} all {held} with {setting.options[0]}"))
    return GPUS_UNUSED.finding(
        f"the job asks for {held} GPUs on a node, but what it runs ({program_names(users)}) uses {used}",
        option.span,
        why="It waits longer for them, and the others are held, and paid for, with nothing to do.",
        fixes=fixes,
        sources=users[0].sources,
    )


def _passed_in(run: ProgramRun) -> tuple[str, ...] | None:
    """Return the vendors whose GPUs a run's container is given; None if it has none, or that cannot be told."""
    container = run.container
    if container is None or container.inner is None or container.behaviour.runs is None:
        return None
    is_judged = container.behaviour.runs.gpu_options and not container.inner.misplaced
    return container.inner.gpu_vendors if is_judged else None


def _containers(resolved: Resolved, users: list[ProgramRun]) -> Iterator[Finding]:
    gpus = resolved.allocation.target.node.gpus
    vendor = gpus.vendor.lower() if gpus and gpus.vendor and resolved.sure_of_node else None
    # Where something else can use the GPUs, a container without them may be a step for the CPUs.
    is_alone = all(_passed_in(run) == () for run in users if does_work(run))
    for run in users:
        container, passed = run.container, _passed_in(run)
        if container is None or passed is None:
            continue
        needs_gpu = is_alone or run.behaviour.gpus.use == "required"
        if passed and vendor and vendor not in passed:
            yield _other_vendor(container, passed[0], vendor)
        elif not passed and needs_gpu and (vendor or _likely_vendor(resolved)) == _NEEDS_HOST_LIBRARIES:
            yield _no_option(resolved, container, is_vendor_known=vendor is not None)


def _likely_vendor(resolved: Resolved) -> str:
    """Return the vendor other than NVIDIA whose words the script holds, or else NVIDIA."""
    from hpcsite.knowledge.porting import porting_facts

    words = set(re.findall(r"[\w-]+", resolved.text))
    for vendor, facts in porting_facts().vendors.items():
        signs = (*facts.words, *facts.hints)
        if vendor != _NEEDS_HOST_LIBRARIES and any(fnmatchcase(word, sign) for word in words for sign in signs):
            return vendor
    return _NEEDS_HOST_LIBRARIES


def _options(container: Invocation, vendor: str) -> tuple[str, ...]:
    return container.behaviour.runs.gpu_options.get(vendor, ()) if container.behaviour.runs else ()


def _no_option(resolved: Resolved, container: Invocation, *, is_vendor_known: bool) -> Finding:
    option = _options(container, _NEEDS_HOST_LIBRARIES)[0]
    text = f"{option} all" if option in container.behaviour.syntax.values else option
    image = container.inner.image if container.inner else None
    name = container.name
    return CONTAINER_WITHOUT_GPUS.finding(
        f"the job asks for GPUs, but {name} has no {option} to pass them into the container",
        container.command.span,
        why="Unless the cluster passes them in by default, the program finds no GPU: it stops, or runs on the CPUs.",
        fixes=(
            Fix(
                f"{name} {text} ...",
                unless_manifest(resolved, insert_before(image.span if image else None, f"{text} ")),
                remark="" if is_vendor_known else "for NVIDIA GPUs",
            ),
        ),
        sources=container.program.sources,
    )


def _other_vendor(container: Invocation, passed: str, vendor: str) -> Finding:
    from hpcsite.knowledge.porting import porting_facts

    wrong = next((word for word in container.command.words if word.text in _options(container, passed)), None)
    right = next(iter(_options(container, vendor)), None)
    titles = {name: facts.title for name, facts in porting_facts().vendors.items()}
    is_flag = wrong is not None and wrong.text not in container.behaviour.syntax.values
    edits = replace(wrong.literal, right) if wrong and right and is_flag else ()
    return CONTAINER_WITHOUT_GPUS.finding(
        f"the container is set up for {titles[passed]} GPUs, but the job's are {titles.get(vendor, vendor)}",
        wrong.span if wrong else container.command.span,
        why="The option finds no such driver on the node, and an image built for the other vendor finds no GPU.",
        fixes=(Fix(f"{f'{right}, with' if right else 'use'} an image built for {titles.get(vendor, vendor)}", edits),),
        sources=container.program.sources,
    )

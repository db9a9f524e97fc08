"""Steps that a script starts side by side, but that Slurm runs one after another."""

from collections.abc import Sequence
from typing import NamedTuple

from hpcsite.dialects.launchers.srun.fit import RunningStep, StepOnNode
from hpcsite.dialects.launchers.srun.step import SrunStep
from hpcsite.dialects.schedulers.slurm.node_fit import UNBOUNDED
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, MEMORY_OPTIONS
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.rules import STEPS_WAIT_FOR_EACH_OTHER
from hpcsite.model.units import plural, size


class _Occupied(NamedTuple):
    """What running steps hold on each of some nodes."""

    nodes: int
    cores: int = 0
    gpus: int = 0
    memory: int = 0


def find_waiting_step(steps: Sequence[RunningStep]) -> list[Finding]:
    """Return a finding if the last step is the first that has to wait."""
    allocated = steps[-1][0].allocated
    choose_nodes = any("nodelist" in step.parsed or "relative" in step.parsed for step, _ in steps)
    if not allocated.nodes or not (allocated.even or allocated.fixed) or choose_nodes:
        return []
    occupied = [_Occupied(allocated.nodes)]
    for number, (step, uses) in enumerate(steps, 1):
        if step.overlaps:
            continue
        after = _occupy(occupied, step, uses)
        if after is None:
            return [_waiting_finding(step, uses, occupied, number - 1)] if number == len(steps) else []
        occupied = after
    return []


def _gpus_wanted_free(step: SrunStep, use: StepOnNode) -> int:
    """Return the GPUs that must be free: every count that the step has, inherited or not, even if it takes fewer."""
    return max(use.gpus or 0, step.gpus_per_task, step.gpus if step.max_nodes == 1 else 0)


def _lacking(busy: _Occupied, step: SrunStep, use: StepOnNode) -> list[str]:
    on_node = step.allocated.on_node
    short = {
        "CPUs": busy.cores + use.cores > on_node.cores or (not step.exact and busy.cores > 0),
        "GPUs": busy.gpus + _gpus_wanted_free(step, use) > on_node.gpus,
        "memory": busy.memory + use.memory > on_node.memory,
    }
    return [name for name, lacks in short.items() if lacks]


def _occupy(occupied: list[_Occupied], step: SrunStep, uses: list[StepOnNode]) -> list[_Occupied] | None:
    """Return the nodes once the step runs too, idle ones taken first; None if it cannot."""
    free, taken = sorted(occupied, key=lambda busy: busy[1:]), []
    for use in uses:
        wanted = use.nodes
        for index, busy in enumerate(free):
            count = 0 if _lacking(busy, step, use) else min(wanted, busy.nodes)
            gpus = busy.gpus + (use.gpus or 0)
            taken.append(_Occupied(count, busy.cores + use.cores, gpus, busy.memory + use.memory))
            free[index] = busy._replace(nodes=busy.nodes - count)
            wanted -= count
        if wanted:
            return None
    merged: dict[tuple[int, ...], int] = {}
    for busy in free + taken:
        merged[busy[1:]] = merged.get(busy[1:], 0) + busy.nodes
    return [_Occupied(nodes, *amounts) for amounts, nodes in merged.items() if nodes]


def _waiting_finding(step: SrunStep, uses: list[StepOnNode], occupied: list[_Occupied], running: int) -> Finding:
    parsed, on_node, use = step.parsed, step.allocated.on_node, uses[0]
    lacking = min(filter(None, (_lacking(busy, step, each) for busy in occupied for each in uses)), key=len)
    causes, fixes = [], []
    if "CPUs" in lacking and not step.exact and use.tasks * 2 <= on_node.cpus(step.threads):
        causes.append("without --exact a step holds every CPU of its nodes")
        fixes.append("--exact")
    if "GPUs" in lacking and not parsed.own & {*GPU_OPTIONS} and not step.gpus_per_task:
        causes.append(f"a step that names no GPUs takes the job's {use.gpus} on each node")
        fixes.append(next((f"--{name}=1" for name in ("gpus-per-node", "gpus") if name in parsed), "--gres=gpu:1"))
    elif "GPUs" in lacking and "gpus-per-node" in parsed and not parsed.own & {"gpus-per-node", "gres"}:
        causes.append(f"the job's --gpus-per-node={step.gpus_per_node} is inherited, and outranks the step's own count")
        fixes.append(f"--gpus-per-node={step.gpus_per_task * use.tasks or max(1, step.gpus // use.nodes)}")
    elif "GPUs" in lacking and _gpus_wanted_free(step, use) > (use.gpus or 0):
        name = "gpus-per-task" if step.gpus_per_task > (use.gpus or 0) else "gpus"
        causes.append(f"{parsed.shown(name)} makes the step wait until that many GPUs are free")
        fixes.append(f"--{name}={max(1, (use.gpus or 1) // (use.tasks if name == 'gpus-per-task' else 1))}")
    if "memory" in lacking and parsed.get("mem") and not parsed.own & {*MEMORY_OPTIONS} and on_node.memory < UNBOUNDED:
        causes.append(f"each step inherits the job's --mem={size(on_node.memory)}")
        fixes.append(f"--mem={size(max(1, on_node.memory // max(2, on_node.gpus if on_node.gpus_known else 2)))}")
    missing, verb = " or ".join(lacking), "is" if lacking == ["memory"] else "are"
    message = f"this step waits until one of the {plural(running, 'step')} before it ends: no {missing} left"
    if running == 1:
        message = f"this step waits until the one before it ends: there {verb} no {missing} left for it"
    why = 'srun says "step creation temporarily disabled", and the steps run in turn while the job\'s time runs out.'
    if causes:
        why = f"{why} The cause: {'; '.join(causes)}."
    advice = [Fix(f"add {' '.join(fixes)} to each of these steps")] if fixes else []
    advice.append(Fix("add --overlap to each, if they are meant to share the same CPUs and GPUs"))
    finding = parsed.fault(STEPS_WAIT_FOR_EACH_OTHER, message, "", why, advice)
    # More steps than slots is how a task farm is written.
    return finding._replace(severity="warning" if causes or running == 1 else "note")

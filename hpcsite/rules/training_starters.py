"""Whether torchrun and its like are started as often as they expect, and start a process for each GPU."""

import re
from collections.abc import Iterator

from hpcsite import dialects
from hpcsite.dialects.variables import rank_variables
from hpcsite.knowledge import programs as known
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import STARTER_FOR_EACH_GPU, STARTER_NODE_COUNT, STARTER_PROCESS_COUNT
from hpcsite.model.training import TrainingStart
from hpcsite.model.units import plural
from hpcsite.resolve.demand import does_work
from hpcsite.rules.training_findings import finding, launcher_name, parameter_fix

_REMOTE_SHELLS = ("ssh", "pdsh", *(info.remote_shell for info in dialects.SCHEDULERS.values() if info.remote_shell))


def faults(resolved: Resolved, training: TrainingStart) -> Iterator[Finding]:
    """Yield the faults of the counts, the most basic first."""
    if "hidden" in training.parameters:
        return
    if training.spans_nodes:
        yield from _spanning(resolved, training)
    elif training.step is None:
        yield from _not_launched(resolved, training)
    else:
        yield from _several_on_a_node(training)
        yield from _node_count(training)
    yield from _process_count(resolved, training)


def _is_only_step(resolved: Resolved, training: TrainingStart) -> bool:
    """Return whether nothing else may start further copies, by ssh or in the background."""
    command = training.command
    if sum(not step.program.light for step in resolved.steps) > 1:
        return False
    others = (run for run in resolved.runs if resolved.command_of(run).span != command.span)
    if command.background and (command.loop or any(map(does_work, others))):
        return False
    return not any(command.words[0].text in _REMOTE_SHELLS for command in resolved.script.commands)


def _has_own_work(training: TrainingStart) -> bool:
    """Return whether each copy is told its rank for another purpose than to join the others, as in a sweep."""
    text = (training.step.program.shell_text or "") if training.step else ""
    rank = training.parameters.get("node_rank")
    return (rank is None or rank.is_default) and any(name in text for name in rank_variables())


def _spanning(resolved: Resolved, training: TrainingStart) -> Iterator[Finding]:
    """Judge a starter whose one call reaches the other nodes itself, if a host file names them."""
    name, allocated, expected = training.framework.title, resolved.allocation.nodes or 1, training.number("nodes")
    hosts = training.parameters.get("hostfile")
    lacks_hosts = hosts is not None and hosts.is_default
    write = Fix(
        f"hpcsite script SITE --nodes {max(allocated, expected or 1)} -- {training.framework.name} ... writes the lines"
    )
    if hosts and (training.copies or 1) > 1 and not _has_own_work(training):
        message = (
            f"{launcher_name(training)} starts {training.copies} copies of {name}, and each starts a whole training"
        )
        why = "They never join: each trains alone, or they clash over ports and GPUs."
        yield finding(STARTER_NODE_COUNT, training, None, message, why, write)
    elif lacks_hosts and (expected or 1) > 1:
        message = f"{name} is told {expected} nodes, but has no {training.framework.spelling('hostfile')}"
        yield finding(STARTER_NODE_COUNT, training, training.parameters["nodes"], message, "It stops at once.", write)
    elif lacks_hosts and allocated > 1 and training.copies == 1 and _is_only_step(resolved, training):
        message = (
            f"{name} has no {training.framework.spelling('hostfile')}, so it uses 1 of the job's {allocated} nodes"
        )
        yield finding(STARTER_NODE_COUNT, training, None, message, "The others are held and idle.", write)


def _expects_copy_on_each_node(resolved: Resolved, training: TrainingStart) -> bool:
    """Return whether a starter takes its node's rank from a launcher's variable, in a script that lists no hosts."""
    rank = training.parameters.get("node_rank")
    lists_hosts = any(re.search(r"host_?file|pdsh", line.lower()) for line in resolved.lines)
    return rank is not None and rank.variable in rank_variables() and not lists_hosts


def _joins_other_job(training: TrainingStart) -> bool:
    """Return whether a starter is told to meet at a host elsewhere, as a node other than the first."""
    rank, host = training.parameters.get("node_rank"), training.parameters.get("host")
    if rank is None or rank.number == 0 or rank.variable in rank_variables():
        return False
    return host is not None and not host.is_default and not re.match(r"localhost|127\.|\$\(", host.shown)


def _not_launched(resolved: Resolved, training: TrainingStart) -> Iterator[Finding]:
    expected, allocated, name = training.number("nodes"), resolved.allocation.nodes, training.framework.title
    if not allocated or not expected or not _is_only_step(resolved, training):
        return
    if allocated == 1 and _joins_other_job(training):
        return
    # A configuration file may choose a launcher that reaches the other nodes.
    if training.is_open and not (expected > 1 and _expects_copy_on_each_node(resolved, training)):
        return
    if expected > 1:
        message = f"{name} waits for {expected} nodes, but no launcher starts it on the others"
        fix = Fix(f"start one {name} on each node with {dialects.preferred_launcher(resolved.site).name}")
        why = "It times out at the rendezvous."
        if training.is_open:
            why += " That is, unless its configuration has it start the others itself."
        yield finding(STARTER_NODE_COUNT, training, training.parameters["nodes"], message, why, fix)
    elif allocated > 1 and len(resolved.steps) == 1 and resolved.job.nodes:
        message = f"{name} trains on 1 of the job's {allocated} nodes, as no launcher starts it on the others"
        fixes = Fix("ask for one node"), Fix(f"hpcsite script SITE --nodes {allocated} -- ... joins them")
        why = "The others are held and idle."
        yield finding(STARTER_NODE_COUNT, training, training.parameters["nodes"], message, why, *fixes)


def _several_on_a_node(training: TrainingStart) -> Iterator[Finding]:
    copies, gpus, each = training.copies_per_node or 1, training.gpus_per_node, training.processes_per_copy
    name = training.framework.title
    if copies == 1 or not each or not gpus or training.step is None:
        return
    started = "1 process" if each == 1 else f"{each} processes"
    message = f"{launcher_name(training)} starts {copies} copies of {name} on a node, and each starts {started}"
    fix = Fix(f"start one task on each node, with all its GPUs, and let {name} start the {gpus} processes")
    text = training.step.program.shell_text or ""
    picks = training.step.program.wrapper or any(variable in text for variable in known.visibility_variables())
    if each > 1 and copies * each > gpus:
        why = f"That is {copies * each} processes for {plural(gpus, 'GPU')}, and the copies clash over ranks and ports."
        yield finding(STARTER_FOR_EACH_GPU, training, None, message, why, fix)
    elif (training.gpus_seen or 0) > each and not picks and not _has_own_work(training):
        why = "Each copy counts LOCAL_RANK from 0, so a program that picks its GPU by it leaves the others idle."
        yield finding(STARTER_FOR_EACH_GPU, training, None, message, why, fix)


def _node_count(training: TrainingStart) -> Iterator[Finding]:
    nodes, copies, name = training.parameters.get("nodes"), training.copies, training.framework.title
    if nodes is None or not copies or training.command.background or training.command.alongside:
        return
    least, _, most = (nodes.text or "").partition(":")
    if not least.isdecimal() or not (most or least).isdecimal() or len(least + most) > 18:
        return
    if int(least) <= copies <= int(most or least) or (most and copies > int(most) > 1):
        return  # an elastic job may keep spare nodes
    if nodes.text == "1" and (nodes.is_default or "standalone" in training.parameters):
        if (training.nodes or 1) > 1 and not _has_own_work(training):
            yield _separate_trainings(training)
    elif not (nodes.text == "1" and _has_own_work(training)):
        expected = f"{nodes.text} nodes" if most else plural(int(least), "node")
        message = f"{name} is told {expected}, but {launcher_name(training)} starts {copies} of it"
        is_short = int(least) > copies
        why = "It waits at the rendezvous until it times out." if is_short else "The rest never join the training."
        yield finding(STARTER_NODE_COUNT, training, nodes, message, why, parameter_fix(training, "nodes", copies))


def _separate_trainings(training: TrainingStart) -> Finding:
    framework, standalone = training.framework, training.parameters.get("standalone")
    cause = f"with {standalone.spelling}" if standalone else f"without {framework.spelling('nodes')}"
    message = f"{launcher_name(training)} starts {training.copies} of {framework.title}, which {cause} expects one node"
    why = "The nodes never join one training: each trains alone, or all but one fail."
    fix = Fix(f"hpcsite script SITE --nodes {training.nodes} -- {framework.name} ... writes the lines")
    if "endpoint" in framework.options:
        options = f"--nnodes={training.copies} --rdzv-backend=c10d --rdzv-endpoint=$(hostname):29500"
        fix = Fix(f"{options}, in place of {standalone.spelling}" if standalone else options)
    return finding(STARTER_NODE_COUNT, training, standalone or training.parameters["nodes"], message, why, fix)


def _process_count(resolved: Resolved, training: TrainingStart) -> Iterator[Finding]:
    gpus, each, name = training.gpus_seen, training.processes_per_copy, training.framework.title
    meaning = "per_node" if "per_node" in training.parameters else "total"
    if not gpus or not each or each == gpus or training.copies_per_node != 1:
        return
    if training.spans_nodes and (meaning == "total" or not resolved.sure_of_node):
        return
    node, parameter = resolved.allocation.target.node, training.parameters[meaning]
    if each > gpus * (node.gpus.tiles if node.gpus else 1):
        why = 'Those beyond the last GPU stop with "invalid device ordinal".'
    elif each < gpus and _asked_for_more(resolved, training, each) and _is_only_step(resolved, training):
        why = "The other GPUs are held and idle."
    else:
        return
    nodes = 1 if meaning == "per_node" else training.number("nodes") or 1
    if nodes > 1:
        why += f" {parameter.spelling} counts the processes of all {nodes} nodes."
    message = f"{name} starts {each} on each node, where it sees {plural(gpus, 'GPU')}"
    yield finding(
        STARTER_PROCESS_COUNT, training, parameter, message, why, parameter_fix(training, meaning, gpus * nodes)
    )


def _asked_for_more(resolved: Resolved, training: TrainingStart, each: int) -> bool:
    """Return whether the idle GPUs were asked for. A whole node may bring them unasked, of which a note tells."""
    if any(name in training.command.variables for name in known.visibility_variables()):
        return False
    return not resolved.allocation.exclusive or ((training.nodes or 1) > 1 and (resolved.job.gpus_per_node or 0) > each)

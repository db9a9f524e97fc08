"""The CPUs that each rank is left with once `taskset` or `numactl` has pinned it."""

import re
from collections.abc import Sequence

from hpcsite.model.cpusets import CpuSet, parse_list, parse_mask
from hpcsite.model.layout import NodeGroup, NodeRun, Rank
from hpcsite.model.resolved import LaunchedProgram
from hpcsite.model.script import Word
from hpcsite.resolve.devices import MAX_EVALUATED_RANKS, commands_for_rank

_PINNERS = ("taskset", "numactl", "hwloc-bind", "likwid-pin")
_NAMES_PINNER = rf"\b(?:{'|'.join(_PINNERS)})\b"
_MEMORY_OPTIONS = ("-m", "-i", "-p", "--membind", "--interleave", "--preferred")


def pinned_layout(
    layout: tuple[NodeRun, ...],
    groups: Sequence[NodeGroup],
    words: Sequence[Word],
    program: LaunchedProgram,
    local_rank: str | None,
) -> tuple[NodeRun, ...]:
    """Apply the pinning in the words that a launcher runs, or in the text of a wrapper among them."""
    text = program.shell_text if program.shell_text and re.search(_NAMES_PINNER, program.shell_text) else None
    unread = program.picks_gpu and not (program.wrapper or program.shell_text or program.starter)
    if text is None and not unread and not any(map(_pinner, words)):
        return layout
    runs = []
    for run, group in zip(layout, groups, strict=True):
        ranks, job_cpus = [], group.cpu_ids
        for number, rank in enumerate(run.ranks):
            if unread and job_cpus and len(rank.cpu_ids or ()) == len(job_cpus):
                rank = rank._replace(cpu_ids=None)  # ranks are left unbound so that such a wrapper can pin them
            rank = _pinned(rank, words, group)
            last = _last_command(text, local_rank, number) if text and local_rank else ()
            if last:
                rank = _pinned(rank, last, group)
            elif text:
                rank = rank._replace(cpu_ids=None)
            ranks.append(rank)
        runs.append(NodeRun(run.nodes, tuple(ranks)))
    return tuple(runs)


def _pinner(word: Word) -> str | None:
    return name if (name := word.base_name) in _PINNERS else None


def _last_command(text: str, local_rank: str, rank: int) -> tuple[Word, ...]:
    """Return the words with which a wrapper ends, if they are sure to run and hold its only pinning."""
    if rank >= MAX_EVALUATED_RANKS:
        return ()
    commands = commands_for_rank(text, local_rank, rank)
    pinning = [command for command in commands if any(map(_pinner, command.words))]
    return pinning[0].words if len(pinning) == 1 and pinning[0] is commands[-1] and pinning[0].reached else ()


def _pinned(rank: Rank, words: Sequence[Word], group: NodeGroup) -> Rank:
    for position, word in enumerate(words):
        name = _pinner(word)
        if name is None:
            continue
        arguments = [each.text for each in words[position + 1 : position + 12]]
        mask = None
        if name == "taskset":
            mask = _taskset(arguments)
        elif name == "numactl":
            mask = _numactl(arguments, group)
        topology = group.node.topology
        if mask and topology and group.is_whole and mask <= topology.cpus:
            rank = rank._replace(cpu_ids=tuple(sorted(mask - group.barred_cpus)) or None)
        elif mask is None or mask:
            rank = rank._replace(cpu_ids=None)
    return rank


def _taskset(arguments: Sequence[str | None]) -> CpuSet | None:
    first, second = [*arguments, None, None][:2]
    if first in ("-c", "--cpu-list"):
        return parse_list(second or "")
    return parse_mask(first or "") or None


def _numactl(arguments: Sequence[str | None], group: NodeGroup) -> CpuSet | None:
    """Return the CPUs that numactl binds to, which are none if it only places memory."""
    mask: CpuSet | None = frozenset()
    remaining = list(arguments)
    while remaining:
        argument = remaining.pop(0)
        if argument is None:
            return None
        if not argument.startswith("-") or argument == "--":
            break
        option, _, value = argument.partition("=") if argument.startswith("--") else (argument[:2], "", argument[2:])
        if option in ("-l", "--localalloc"):
            continue
        if not value and remaining:
            value = remaining.pop(0) or ""
        if option in ("-C", "--physcpubind"):
            mask = parse_list(value)
        elif option in ("-N", "--cpunodebind"):
            mask = _numa_cpus(parse_list(value), group)
        elif option not in _MEMORY_OPTIONS:
            return None
    return mask


def _numa_cpus(domains: CpuSet | None, group: NodeGroup) -> CpuSet | None:
    topology = group.node.topology
    if not domains or not topology or not topology.numbered or max(domains) >= len(topology.numa):
        return None
    return frozenset().union(*(topology.numa[number] for number in domains))

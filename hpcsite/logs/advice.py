"""Fit a message's advice to the job: its scheduler, its ranks and its GPUs."""

import re
from collections.abc import Iterable, Sequence

from hpcsite.dialects import SCHEDULERS
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.logs.known import conditions, wastes_gpus
from hpcsite.model.accounting import JobRecord
from hpcsite.model.resolved import Resolved
from hpcsite.model.site_help import Message

_OPTION = re.compile(r" \(\{(memory|time|cpus|tasks|gpus|usage)\}\)")


class Circumstances:
    """What is known of a job, as the conditions of advice that it rules out. What is unknown rules nothing out."""

    def __init__(self, scheduler: str | None, jobs: Sequence[Resolved], records: Sequence[JobRecord]) -> None:
        self._options: dict[str, str] = data_file("logs", "options.yaml").get(scheduler, {})
        self._ruled_out = set(SCHEDULERS) - {scheduler} if scheduler else set()
        each_job = [*map(_ruled_out_by_script, jobs)] or [*map(_ruled_out_by_record, records)]
        if each_job:
            self._ruled_out |= set.intersection(*each_job)
        if records and all(record.gpus for record in records):
            self._ruled_out = (self._ruled_out - {"gpus"}) | {"no-gpus"}

    def fitted(self, message: Message) -> Message:
        """Return the message with only the advice that can apply, and the scheduler's own options filled in."""
        if wastes_gpus(message) and "no-gpus" in self._ruled_out:
            message = message._replace(harmless=False, stage="vague")
        fixes, possibilities = self._fitting(message, message.fixes), self._fitting(message, message.possibilities)
        return message._replace(fixes=fixes, possibilities=possibilities)

    def _fitting(self, message: Message, advice: Iterable[str]) -> tuple[str, ...]:
        applying = [text for text in advice if self._ruled_out.isdisjoint(conditions(message, text))]
        return tuple(_OPTION.sub(self._option, text) for text in applying)

    def _option(self, placeholder: re.Match[str]) -> str:
        option = self._options.get(placeholder[1])
        return f" ({option})" if option else ""


def scheduler_behind(messages: Iterable[Message]) -> str | None:
    """Return the one scheduler whose messages are among these. Their names start with its kind."""
    kinds = {message.name.partition("-")[0] for message in messages} & set(SCHEDULERS)
    return kinds.pop() if len(kinds) == 1 else None


def has_gpus(job: Resolved) -> bool:
    return bool(job.job.wants_gpus or job.job.gpus or job.allocation.gpus)


def _ruled_out_by_script(job: Resolved) -> set[str]:
    if job.job.incomplete:
        return set()
    ruled_out = set()
    if has_gpus(job):
        ruled_out.add("no-gpus")
    elif not job.allocation.target.node.gpus_per_node:
        ruled_out.add("gpus")
    nodes = job.allocation.nodes or job.job.nodes
    one_node = nodes == 1 or (nodes is None and "nodes" not in job.job.given and not job.resources.may_spread)
    if one_node:
        ruled_out.add("several-nodes")
    launches_ranks = any(step.placement.ranks != 1 or step.program.starter for step in job.steps)
    # A program may start a process of its own for each GPU.
    several_gpus = has_gpus(job) and (job.allocation.gpus or job.job.gpus or job.job.gpus_per_node) != 1
    if not launches_ranks and not several_gpus and (nodes or 1) == 1:
        ruled_out.add("several-ranks")
    return ruled_out


def _ruled_out_by_record(record: JobRecord) -> set[str]:
    if record.nodes != 1:
        return set()
    # An mpirun's ranks are not in the record, so only a single CPU proves a single rank.
    return {"several-nodes", "several-ranks"} if record.cpus == 1 else {"several-nodes"}

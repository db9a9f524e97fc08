"""What only some schedulers' jobs ask for: licences, parallel environments and named resources."""

from typing import Literal, NamedTuple

from hpcsite.model.finding import Evidence


class License(NamedTuple):
    name: str
    summary: str = ""
    installed: int | None = None
    """The file's `count`."""
    evidence: Evidence = Evidence()


class ParallelEnvironment(NamedTuple):
    name: str
    summary: str = ""
    allocation: Literal["pe_slots", "fill_up", "round_robin"] | None = None
    slots_per_host: int | None = None
    min_slots: int | None = None
    max_slots: int | None = None
    queues: tuple[str, ...] = ()
    evidence: Evidence = Evidence()
    named_by_slots: bool = False
    """In its name, `*` stands for the slots on each host."""
    node_types: tuple[str, ...] = ()


class Resource(NamedTuple):
    """Something that a job may ask for with `-l`."""

    name: str
    summary: str = ""
    aliases: tuple[str, ...] = ()
    type: Literal["memory", "time", "number", "boolean", "string"] | None = None
    per: Literal["slot", "job", "host"] | None = None
    """None where it is only compared with what a host has, and not used up."""
    means: Literal["memory", "gpus", "local_disk", "exclusive", "threads"] | None = None
    requestable: bool = True
    evidence: Evidence = Evidence()

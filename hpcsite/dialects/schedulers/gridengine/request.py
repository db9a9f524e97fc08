"""From qsub's options to a job."""

import math
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from hpcsite.dialects.options import UNREAD, value_of
from hpcsite.dialects.schedulers.gridengine.directives import resource_of
from hpcsite.dialects.schedulers.gridengine.refusals import refusals
from hpcsite.dialects.schedulers.gridengine.tables import environments_named, facts, resource_named, resources_for
from hpcsite.dialects.schedulers.gridengine.values import MEBIBYTE, quantity, slot_ranges, task_ids
from hpcsite.model.job import UNLIMITED, Job, Option, Options
from hpcsite.model.site import Site
from hpcsite.model.site_extras import ParallelEnvironment
from hpcsite.model.units import whole_number

_ONE_HOST = ParallelEnvironment("", allocation="pe_slots")
_FIELDS = {"account": "A", "name": "N", "output": "o", "error": "e", "array_size": "t", "reservation": "ar"}


class SlotRequest(NamedTuple):
    """The slots that a job asks for."""

    option: Option | None
    ranges: Sequence[range] | None
    """The numbers that it would take; None if they are unknown."""
    environments: Sequence[ParallelEnvironment]
    """Those that it may get; none if they are unknown."""

    @property
    def exact(self) -> int | None:
        """The number of slots, unless Grid Engine has a choice."""
        return self.least if set(self.ranges or ()) == {range(self.least, self.least + 1)} else None

    @property
    def least(self) -> int:
        return min((each.start for each in self.ranges or ()), default=1)

    @property
    def on_one_host(self) -> bool:
        rules = {each.allocation for each in self.environments}
        return rules == {"pe_slots"} or self.exact == 1


def read_request(given: Iterable[Option], site: Site, *, interactive: bool) -> tuple[Job, SlotRequest]:
    listed = list(given)
    options = _in_force(listed)
    incomplete = not options.keys().isdisjoint((UNREAD.name, "@", "jc", "adds", "mods", "clearp", "clears"))
    slots = _slots(options, site, incomplete=incomplete)
    fields = {field: options[name] for field, name in _FIELDS.items() if name in options}
    tasks = task_ids(value_of(options, "t") or "")
    job = Job(
        options={name: option for name, option in options.items() if name != UNREAD.name},
        interactive=interactive,
        account=value_of(options, "A"),
        array_size=len(tasks) if tasks else None,
        highest_array_index=tasks[-1] if tasks else None,
        exclusive=any(is_on(options.get(each.name)) for each in resources_for("exclusive", site)),
        given=fields,
        incomplete=incomplete,
        findings=tuple(dict.fromkeys(refusals(listed, options, site))),
    )
    job = _with_queue(_with_time(job), site)
    return _with_gpus(_with_memory(_with_slots(job, slots), slots, site), slots, site), slots


def is_on(option: Option | None) -> bool:
    return option is not None and (option.value == "" or bool(quantity(option.value)))


def _in_force(given: Sequence[Option]) -> dict[str, Option]:
    """Return the options by name. The last of each stands, but lists of queues, variables and jobs add up."""
    options: dict[str, Option] = {}
    for option in given:
        earlier = options.get(option.name)
        if option.name == "clear":
            options = {}
        elif option.name.startswith("pe."):
            options = {name: each for name, each in options.items() if not name.startswith("pe.")}
        elif earlier and option.name in ("q", "v", "hold_jid") and earlier.value != option.value:
            both = f"{earlier.value},{option.value}" if earlier.value and option.value else None
            option = option._replace(value=both, value_span=None)
        options[option.name] = option
    return options


def _slots(options: Options, site: Site, *, incomplete: bool) -> SlotRequest:
    option = next((each for name, each in options.items() if name.startswith("pe.")), None)
    if option is None:
        if incomplete or any(_may_bring_slots(each, site) for each in options.values()):
            return SlotRequest(None, None, ())
        return SlotRequest(None, [range(1, 2)], [_ONE_HOST])
    name = option.name.removeprefix("pe.")
    environments = environments_named(name, site)
    if not site.parallel_environments and name.lower().partition(".")[0] in facts()["usual"]["one_host"]:
        environments = [_ONE_HOST]
    if "par" in options:
        rule = options["par"].value or ""
        own = _ONE_HOST if rule == "$pe_slots" else ParallelEnvironment(name, slots_per_host=whole_number(rule))
        environments = [own]
    ranges = slot_ranges(option.value or "")
    return SlotRequest(option, None if ranges and any(0 in each for each in ranges) else ranges, environments)


def _may_bring_slots(option: Option, site: Site) -> bool:
    """Return whether it counts an unknown resource, for which some centres hand out cores or whole hosts."""
    name = resource_of(option.name)
    if name is None or site.resources or resource_named(name, site) or name in facts()["usual"]["gpus"]:
        return False
    return option.value in (None, "TRUE") or (option.value or "").lower() == "true" or (option.value or "").isdigit()


def _with_given(job: Job, **options: Option | None) -> Job:
    return job._replace(given={**job.given, **{field: option for field, option in options.items() if option}})


def _with_time(job: Job) -> Job:
    option = job.options.get("h_rt")
    amount = quantity(option.value) if option else None
    seconds = UNLIMITED if amount == math.inf else int(amount) if amount and amount > 0 else None
    return _with_given(job, seconds=option)._replace(seconds=seconds)


def _with_queue(job: Job, site: Site) -> Job:
    option = job.options.get("q") or job.options.get("qname")
    if option is None or option.value is None:
        return _with_given(job, queue=option)
    names: list[str] = []
    for pattern in (entry.partition("@")[0] for entry in option.value.replace("|", ",").split(",")):
        names += [name for name in site.queues if fnmatchcase(name, pattern)] or [pattern]
    if (only := job.options.get("qname")) and only.value and only is not option and "|" not in only.value:
        # The two must both be met. If no queue does, the resource is the one to speak of.
        names = [name for name in names if fnmatchcase(name, only.value)]
        if not names:
            option, names = only, [only.value]
    is_expression = any(sign in (option.value or "") for sign in "!&(")
    return _with_given(job, queue=option)._replace(queue=None if is_expression else ",".join(dict.fromkeys(names)))


def _with_slots(job: Job, slots: SlotRequest) -> Job:
    """Add the slots: those of one host as the CPUs of one task, and those that may be spread as tasks."""
    if slots.option is None:
        return job._replace(nodes=1) if slots.ranges else job
    option = slots.option if slots.exact else slots.option._replace(value=None)
    if slots.on_one_host:
        return _with_given(job, cpus=option)._replace(nodes=1, cpus_per_rank=slots.exact)
    per_host = {each.slots_per_host for each in slots.environments}
    each = per_host.pop() if len(per_host) == 1 else None
    nodes = slots.exact // each if slots.exact and each and slots.exact % each == 0 else None
    return _with_given(job, ranks=option)._replace(ranks=slots.exact, ranks_per_node=each, nodes=nodes)


def _with_memory(job: Job, slots: SlotRequest, site: Site) -> Job:
    resource = next((each for each in resources_for("memory", site) if each.name in job.options), None)
    if resource is None:
        return job
    option = job.options[resource.name]
    amount = quantity(option.value)
    mebibytes = round(amount / MEBIBYTE) or None if amount and 0 < amount < math.inf else None
    job = _with_given(job, memory_per_node=option)
    # With no site, the larger of the two readings is the safe one to hold a program's needs against.
    if (resource.per == "slot" or not site.resources) and (slots.option or not slots.exact):
        return job._replace(memory_per_cpu=mebibytes)
    return job._replace(memory_per_node=mebibytes)


def _with_gpus(job: Job, slots: SlotRequest, site: Site) -> Job:
    resources = resources_for("gpus", site)
    resource = next((each for each in resources if each.name in job.options), None)
    if resource is None:
        queues = [site.queues[name] for name in (job.queue or "").split(",") if name in site.queues]
        by_default = any(each.name in queue.defaults for queue in queues for each in resources)
        hints = [each for name, each in job.options.items() if resource_of(name) or name.startswith(("q", "pe."))]
        hinted = [] if site.resources else [each for each in hints if _hints_at_gpus(each)]
        option = job.given.get("queue") if by_default else next(iter(hinted), None)
        return _with_given(job, wants_gpus=option)._replace(wants_gpus=option is not None)
    option = job.options[resource.name]
    each = whole_number(option.value) if option.value != "TRUE" else 1
    if each == 0:
        return job
    job = _with_given(job, wants_gpus=option, gpus=option)._replace(wants_gpus=True)
    if each and (slots.exact == 1 or (slots.on_one_host and resource.per in ("job", "host"))):
        return job._replace(gpus=each, gpus_per_node=each)
    if each and slots.exact and resource.per == "slot":
        return job._replace(gpus=each * slots.exact, gpus_per_node=each * slots.exact if slots.on_one_host else None)
    return job


def _hints_at_gpus(option: Option) -> bool:
    return any(word in f"{option.name} {option.value}".lower() for word in ("gpu", "cuda"))

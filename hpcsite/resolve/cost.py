"""The most that a job can cost."""

from collections.abc import Iterable
from math import ceil

from hpcsite.knowledge.conditions import holds
from hpcsite.model.job import UNLIMITED, Job
from hpcsite.model.layout import Cost
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import Charge
from hpcsite.model.units import ceil_div, duration, plural
from hpcsite.resolve.facts import JobFacts
from hpcsite.resolve.totals import total_cores, total_memory

_RATES = {"per_node": "node", "per_gpu": "GPU", "per_core": "core", "per_gib": "GiB"}
"""The rates of a `Charge`, each with what it counts."""


class _Term:
    """One part of an hour's charge."""

    def __init__(self, rate: float, amount: float, noun: str) -> None:
        self.product = rate * amount
        self.rate = rate
        self.amount = amount
        self.noun = noun

    @property
    def text(self) -> str:
        counted = f"{self.amount:,g} {self.noun}{'s' if self.amount != 1 and self.noun != 'GiB' else ''}"
        return counted if self.rate == 1 else f"{counted} x {self.rate:g}"


def tariff(resolved: Resolved) -> Charge:
    """The site's charge, with what its node type, queue and QOS override. Their factors multiply."""
    target = resolved.allocation.target
    return combined_charge((resolved.site.charge, target.node.charge, *(level.charge for level in target.levels)))


def combined_charge(charges: Iterable[Charge | None]) -> Charge:
    """Return the first charge with what each later one overrides."""
    result = Charge()
    for charge in filter(None, charges):
        given = {name: value for name, value in charge._asdict().items() if value is not None}
        if any(rate in given for rate in _RATES):
            given = dict.fromkeys(_RATES) | given
        if result.factor is not None and charge.factor is not None:
            given["factor"] = result.factor * charge.factor
        given["factors"] = result.factors + charge.factors
        result = result._replace(**given)
    return result


def cost(resolved: Resolved) -> Cost | None:
    """Return the cost of the job, or of all the tasks of an array; None where it is unknown."""
    job = resolved.job
    each = cost_of_one(resolved)
    if each is None or has_unknown_array_size(job):
        return None
    if job.array_size is None:
        return each._replace(amount=round(each.amount, 4))
    basis = f"{plural(job.array_size, 'array task')} x {each.basis}"
    return each._replace(
        amount=round(each.amount * job.array_size, 4), basis=basis, scope=f"in all {each.scope}".strip()
    )


def has_unknown_array_size(job: Job) -> bool:
    """Return whether the job is an array whose indexes are not known."""
    return job.array_size is None and "array_size" in job.given


def cost_of_one(resolved: Resolved) -> Cost | None:
    """Return the cost of one job or array task that runs to its time limit, in the dearest place that it may land.

    It is None where that of any such place is unknown, or in another unit.
    """
    dearest = _cost_in_place(resolved)
    for rival in resolved.rivals:
        there = _cost_in_place(resolved._replace(allocation=rival.allocation, seconds=rival.seconds))
        if dearest is None or there is None or there.unit != dearest.unit:
            return None
        # Rates are rounded in site files, so alike nodes differ by a little.
        if there.amount > dearest.amount * 1.001:
            node = rival.allocation.target.node.name
            scopes = (node and f"if it lands on {node} nodes", there.scope)
            dearest = there._replace(scope=", ".join(filter(None, scopes)))
    return dearest


def _cost_in_place(resolved: Resolved) -> Cost | None:
    """Return the cost of the allocation; None where a rate, or what it is applied to, is unknown."""
    charge = tariff(resolved)
    if not charge.unit or not resolved.seconds or resolved.seconds == UNLIMITED:
        return None
    if resolved.site.queues and resolved.allocation.target.queue is None:
        return None
    counted, scope = _hourly_terms(resolved, charge), ""
    if not counted and (in_cores := _with_a_core_for_each_cpu(resolved)):
        counted, scope = _hourly_terms(in_cores, charge), "if each CPU is a core"
    if not counted:
        return None
    facts = JobFacts(resolved)
    factor = 1.0 if charge.factor is None else charge.factor
    for each in charge.factors:
        if holds(each["when"], facts):
            factor *= each["factor"]
    seconds = max(resolved.seconds, charge.minimum_time or 0)
    total = sum(term.product for term in counted) * seconds / 3600 * factor
    basis = " + ".join(term.text for term in counted)
    basis = f"({basis})" if len(counted) > 1 else basis
    basis += f" x {duration(seconds)}" + (f" x {factor:g}" if factor != 1 else "")
    return Cost(total, charge.unit, basis, charge.evidence.sources, scope=scope)


def _with_a_core_for_each_cpu(resolved: Resolved) -> Resolved | None:
    """Return the job with the most cores that its CPUs can be, for shared nodes whose hardware threads are unknown."""
    job, allocation = resolved.job, resolved.allocation
    cpus, node = allocation.requested_cpus_per_node, allocation.target.node
    # The site may choose the CPUs that go with GPUs.
    is_stated = job.cpus_per_rank or not job.wants_gpus
    if not cpus or not is_stated or job.incomplete or total_cores(allocation):
        return None
    groups = tuple(group._replace(cores=min(cpus, node.cores or cpus)) for group in allocation.groups)
    return resolved._replace(allocation=allocation._replace(groups=groups))


def billing_units(resolved: Resolved) -> int | None:
    """Return the job's hourly amount before any factor, in whole units as Slurm counts them; None if it is unknown."""
    if resolved.allocation.exclusive is None:
        return None
    terms = _hourly_terms(resolved, tariff(resolved))
    return int(round(sum(term.product for term in terms), 6)) if terms else None


def _hourly_terms(resolved: Resolved, charge: Charge) -> list[_Term]:
    """Return the terms that add up to an hour's charge; none if it is unknown."""
    billed = _billed(resolved, charge)
    terms = [(rate, billed[name], name) for name in _RATES if (rate := getattr(charge, name)) is not None]
    known = [_Term(rate, amount, _RATES[name]) for rate, amount, name in terms if amount is not None]
    if not known or any(rate and amount is None and name != "per_gib" for rate, amount, name in terms):
        return []
    return (
        known
        if charge.combine == "sum"
        else [max(known, key=lambda term: (term.product, term.rate, term.amount, term.noun))]
    )


def _billed(resolved: Resolved, charge: Charge) -> dict[str, float | None]:
    """What each rate applies to: whole nodes where the job has them to itself."""
    allocation = resolved.allocation
    # Under a fixed share, the place's node is only that share.
    node, nodes = resolved.site.node_types.get(allocation.target.node.name, allocation.target.node), allocation.nodes
    if not nodes:
        return dict.fromkeys(_RATES)
    memory = allocation.memory_per_node
    cores: float | None
    if allocation.exclusive is not False:
        share, cores = 1.0, node.cores and node.cores * nodes
        gpus = None if node.gpus_per_node is None else node.gpus_per_node * nodes
        memory = node.usable_memory or memory
    else:
        cores, gpus = total_cores(allocation), allocation.gpus
        if not charge.memory_slice and (in_all := total_memory(resolved.job, allocation)):
            memory = in_all // nodes
        parts = ((cores, node.usable_cores), (gpus, node.gpus_per_node))
        share = max((part / (whole * nodes) for part, whole in parts if part and whole), default=1.0)
        if charge.steps_per_node:
            installed = node.usable_memory or node.memory
            share = max(share, memory / installed if memory and installed else 0)
            share = ceil(round(share * charge.steps_per_node, 6)) / charge.steps_per_node
            cores = node.cores * nodes * share if node.cores else cores
            gpus = ceil(node.gpus_per_node * share) * nodes if gpus and node.gpus_per_node else gpus
    if memory and charge.memory_slice:
        memory = ceil_div(memory, charge.memory_slice) * charge.memory_slice
    return {"per_node": nodes * share, "per_gpu": gpus, "per_core": cores, "per_gib": memory and memory * nodes / 1024}

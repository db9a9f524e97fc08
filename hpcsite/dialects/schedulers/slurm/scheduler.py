"""sbatch and salloc."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from hpcsite.dialects.options import OptionTable, last_by_name
from hpcsite.dialects.schedulers.slurm import tables
from hpcsite.dialects.schedulers.slurm.allocation import SlurmAllocation, allocate
from hpcsite.dialects.schedulers.slurm.consumables import license_faults
from hpcsite.dialects.schedulers.slurm.directives import directive, heterogeneous, read_header, spell
from hpcsite.dialects.schedulers.slurm.environment import current_options, job_variables, tasks_on_nodes
from hpcsite.dialects.schedulers.slurm.features import feature_faults, known_features, satisfies
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, MEMORY_OPTIONS, ParsedOptions
from hpcsite.dialects.schedulers.slurm.request import JobRequest
from hpcsite.dialects.schedulers.slurm.unjudged import unjudged
from hpcsite.dialects.schedulers.slurm.values import spell_time
from hpcsite.dialects.schedulers.slurm.versions import Release, candidates, choose_release, has_error, judge_each
from hpcsite.model.finding import Finding, Unchecked
from hpcsite.model.job import Header, Job, Option, Reading, Unjudged
from hpcsite.model.layout import Allocation, NodeGroup, Target
from hpcsite.model.script import Command, Variable, Word
from hpcsite.model.site import NodeType, Site
from hpcsite.placement import distribute

if TYPE_CHECKING:
    from hpcsite.model.plan import Shape, WrittenOption


__all__ = ["current_options", "directive", "read_header", "spell", "spell_time"]


_GIVEN_BY = {
    "account": ("account",),
    "reservation": ("reservation",),
    "seconds": ("time",),
    "nodes": ("nodes", "nodelist"),
    "ranks": ("ntasks",),
    "ranks_per_node": ("ntasks-per-node",),
    "cpus_per_rank": ("cpus-per-task",),
    "cpus": ("cpus-per-gpu", "mincpus"),
    "gpus": ("gpus",),
    "gpus_per_node": ("gpus-per-node", "gres"),
    "wants_gpus": (*GPU_OPTIONS, "ntasks-per-gpu"),
    "memory_per_node": MEMORY_OPTIONS,
    "exclusive": ("exclusive",),
    "array_size": ("array",),
    "node_type": ("constraint",),
    "name": ("job-name",),
    "output": ("output",),
    "error": ("error",),
}
_FIELDS = [(name, field) for field, names in _GIVEN_BY.items() for name in reversed(names)]
_FIELDS_GIVEN = [*_FIELDS, ("partition", "queue"), ("qos", "qos")]
_FIELDS_GIVEN_BY_QOS = [*_FIELDS, ("qos", "queue")]
_MAX_COMPONENTS = 128
_NODES_BY_VERSION = "the number of nodes depends on the version of Slurm, which is not known"
_RIVALS = (MEMORY_OPTIONS, ("hint", "threads-per-core"), ("cpus-per-task", "cpus-per-gpu"), GPU_OPTIONS)


def known_options(site: Site) -> OptionTable:
    return tables.table_for("sbatch", (), site)


def read_arguments(words: Sequence[Word], site: Site) -> Header:
    return _read_command("sbatch", words, site)[0]


def _read_command(command: str, words: Sequence[Word], site: Site) -> tuple[Header, tuple[Word, ...], bool]:
    table = tables.table_for(command, words, site)
    components = [tables.read(words, table, site)]
    while (rest := components[-1].rest) and rest[0].text == ":" and len(components) < _MAX_COMPONENTS:
        components.append(tables.read(rest[1:], table, site))
    header = Header(components[0].options, findings=tuple(fault for each in components for fault in each.findings))
    if len(components) > 1:
        header = heterogeneous(header, [Header(each.options) for each in components[1:]])
    return header, components[-1].rest, any(each.incomplete for each in components)


def read_interactive(command: Command, site: Site) -> tuple[Job, tuple[Word, ...]] | None:
    header, program, incomplete = _read_command("salloc", command.words[1:], site)
    if any(option.name in ("help", "usage", "version") for option in header.options):
        return None
    job = read_job(header.options, site, interactive=True)
    later = (read_job(each.options, site, interactive=True)._replace(incomplete=incomplete) for each in header.later)
    job = job._replace(later=tuple(later))
    findings = header.findings + job.findings
    return job._replace(findings=findings, unchecked=header.unchecked, incomplete=job.incomplete or incomplete), program


def read_job(options: Iterable[Option], site: Site, *, interactive: bool = False) -> Job:
    options = tuple(options)
    command = "salloc" if interactive else "sbatch"
    requests = _requests(command, candidates(site), options)
    chosen, findings = choose_release(requests, attrgetter("findings"), site)
    request = requests[chosen]
    parsed, by_name = request.parsed, last_by_name(options)
    accepting = {
        release: each for release, each in requests.items() if not (each.findings and has_error(each.findings))
    }
    by_qos = site.scheduler.queues_are == "qos"
    sources = _FIELDS_GIVEN_BY_QOS if by_qos else _FIELDS_GIVEN
    given = {field: by_name[name] for name, field in sources if name in by_name}
    array_size = None
    if ranges := parsed.get("array"):
        from hpcsite.dialects.schedulers.slurm import arrays

        findings += arrays.limit_faults(by_name.get("array"), ranges, site)
        array_size = arrays.task_count(ranges)
    findings += license_faults(parsed, site)
    if parsed.get("array") == ():  # Slurm takes an empty --array for no array
        del given["array_size"]
    exact = request.min_nodes == request.max_nodes
    return Job(
        options=by_name,
        interactive=interactive,
        account=parsed.get("account"),
        queue=parsed.get("qos" if by_qos else "partition"),
        qos=None if by_qos else parsed.get("qos"),
        seconds=parsed.get("time"),
        nodes=request.min_nodes or None,
        ranks=request.tasks or (request.tasks_per_node * request.max_nodes if exact else 0) or None,
        ranks_per_node=request.tasks_per_node or None,
        cpus_per_rank=request.cpus_per_task or None,
        gpus=request.gpus or (request.gpus_per_node * request.max_nodes if exact else 0) or None,
        gpus_per_node=request.gpus_per_node or None,
        wants_gpus=request.wants_gpus,
        memory_per_node=parsed.get("mem") or None,
        memory_per_cpu=parsed.get("mem-per-cpu") or None,
        exclusive=bool(parsed.get("exclusive")),
        array_size=array_size,
        highest_array_index=max((each.stop - 1 for each in parsed.get("array") or ()), default=None),
        given=given,
        findings=findings + feature_faults(parsed, site),
        reading=SlurmReading({chosen: request, **accepting}, known_features(site)),
    )


@lru_cache(maxsize=32)  # the same options are read to recognise the site, to check, and for each fix of the body
def _requests(command: str, releases: tuple[Release, ...], options: tuple[Option, ...]) -> Mapping[Release, JobRequest]:
    return judge_each(dict.fromkeys(releases), lambda _, release: JobRequest(ParsedOptions(command, release, options)))


def _with_defaults(request: JobRequest, job: Job, target: Target) -> JobRequest:
    if not target.defaults:
        return request
    parsed = request.parsed
    overridden = {name for rivals in _RIVALS if parsed.own.intersection(rivals) for name in rivals}
    defaults = [Option(name, value, spelling=f"--{name}") for name, value in target.defaults if name not in overridden]
    return (
        JobRequest(ParsedOptions(parsed.command, parsed.release, job.options.values(), defaults))
        if defaults
        else request
    )


def _open_questions(allocated: SlurmAllocation, job: Job) -> tuple[Unchecked, ...]:
    if allocated.refused or allocated.fixed or not allocated.nodes or allocated.whole is None:
        return ()
    option = job.given.get("nodes") or job.given.get("ranks")
    reason = f"the number of nodes depends on what is free; it is {allocated.nodes} on an idle machine"
    return (Unchecked(option.span.line if option and option.span else None, reason),)


def _agreed_tasks(by_release: Mapping[Release, SlurmAllocation]) -> distribute.Runs:
    """Return the tasks on each node, if each release would give the same."""
    first, *others = judge_each(by_release, tasks_on_nodes).values()
    return first if others.count(first) == len(others) else ()


def _that_count(by_release: Mapping[Release, SlurmAllocation], site: Site) -> Mapping[Release, SlurmAllocation]:
    """Return the releases that must agree on a value: the first alone, if the site is known to behave like one."""
    return dict(list(by_release.items())[:1]) if site.scheduler.behaves_like else by_release


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    from hpcsite.dialects.schedulers.slurm import writing

    return writing.write_options(shape, site)


def interactive(words: Sequence[str]) -> list[str]:
    return ["salloc", *words]


_ByRelease = tuple[Mapping[Release, SlurmAllocation], tuple[Finding, ...]]


class SlurmReading(Reading):
    def __init__(self, requests: Mapping[Release, JobRequest], features: frozenset[str]) -> None:
        self.requests = requests
        """One for each release that may still accept the job, the likeliest first."""
        self.parsed = next(iter(requests.values())).parsed
        self.features = features
        """Those that some node of the site is known to have."""
        self._latest: tuple[Target, _ByRelease] | None = None
        self._variables: tuple[Target, Mapping[str, str | None]] | None = None

    def by_release(self, job: Job, target: Target, site: Site) -> _ByRelease:
        """Return what each release that accepts the job gives it, the likeliest first, and what they refuse."""
        if self._latest is None or self._latest[0] is not target:  # every step of a script asks for the same

            def allocated(request: JobRequest, release: Release) -> SlurmAllocation:
                return allocate(_with_defaults(request.under(release), job, target), target, site)

            by_release = judge_each(self.requests, allocated)
            chosen, findings = choose_release(by_release, attrgetter("findings"), site)
            accepting = {release: each for release, each in by_release.items() if not each.refused}
            self._latest = target, ({chosen: by_release[chosen], **accepting}, findings)
        return self._latest[1]

    def unjudged(self, job: Job, allocation: Allocation, site: Site) -> Iterable[Unjudged]:
        return unjudged(job, self.parsed, allocation, site)

    def selects(self, job: Job, node: NodeType) -> bool:
        parsed = self.parsed
        kinds = {entry.kind for entry in parsed.gpu_entries(*GPU_OPTIONS) if entry.kind}
        if kinds and node.gpus and node.gpus.gres:
            own = kinds.intersection(node.gpus.gres)
            if not own or not kinds <= own.union(node.gres_beside):
                return False
        return satisfies(parsed.get("constraint") or "", node, self.features)

    def allocate(self, job: Job, target: Target, site: Site) -> Allocation:
        by_release, findings = self.by_release(job, target, site)
        by_release = _that_count(by_release, site)
        allocated, *others = by_release.values()
        request, on_node = allocated.request, allocated.on_node
        gpus = allocated.gpus_requested
        if not request.wants_gpus and target.node.gpus and (allocated.whole or site.scheduler.gpus_unasked):
            gpus = {True: target.node.gpus_per_node, False: 0, None: None}[site.scheduler.gpus_unasked]
        counted = allocated.cores and on_node.knows_cpus(request.threads, cores=False)
        agreed = all(each.nodes == allocated.nodes for each in others)
        nodes = allocated.nodes if agreed else None
        group = NodeGroup(
            nodes,
            target.node,
            cores=allocated.cores if target.node.cores else None,
            cpus=on_node._replace(cores=allocated.cores or 0).cpus(request.threads) if counted else None,
            gpus=gpus,
            ranks=allocated.tasks_per_node,
        )
        slots = _agreed_tasks(by_release) if agreed else ()
        names_tasks = job.ranks is not None or job.ranks_per_node is not None
        if not slots and names_tasks and nodes and group.ranks and allocated.tasks == nodes * group.ranks:
            slots = ((nodes, group.ranks),)
        return Allocation(
            target=target,
            groups=group.with_slots(slots),
            exclusive=allocated.whole,
            requested_cpus_per_node=allocated.cpus_requested,
            gpus=request.gpus or (gpus * nodes if gpus is not None and nodes else None),
            memory_per_node=allocated.memory,
            ranks=allocated.tasks,
            slots=distribute.total(slots) or (allocated.tasks if names_tasks else None),
            findings=findings,
            unchecked=_open_questions(allocated, job) if agreed else (Unchecked(None, _NODES_BY_VERSION),),
        )

    def variables(self, job: Job, allocation: Allocation, site: Site) -> Mapping[str, str | None]:
        if self._variables is None or self._variables[0] is not allocation.target:
            by_release, _ = self.by_release(job, allocation.target, site)
            self._variables = allocation.target, job_variables(_that_count(by_release, site))
        agreed = self._variables[1]
        return {name: value for name, value in agreed.items() if value is not None} if job.incomplete else agreed

    def in_component(self, job: Job, first: Job, command: Command) -> Command:
        """A component with no count of tasks is left with the first one's SLURM_NTASKS."""
        if first.ranks is None or "SLURM_NTASKS" in command.variables or job.given.keys() & {"ranks", "ranks_per_node"}:
            return command
        count = Variable(Word.of(str(first.ranks)))
        return command._replace(variables={**command.variables, "SLURM_NTASKS": count})

    def host_lines(self, job: Job, allocation: Allocation, site: Site) -> Mapping[str, tuple[int, int]]:
        """Slurm writes no host file; its node list expands to one line for each node."""
        by_release, _ = self.by_release(job, allocation.target, site)
        if not allocation.nodes or not next(iter(by_release.values())).fixed:
            return {}
        return dict.fromkeys(("SLURM_JOB_NODELIST", "SLURM_NODELIST"), (allocation.nodes, allocation.nodes))

"""Whether a kind of node can hold what a job wants on each one."""

from typing import NamedTuple

from hpcsite.dialects.schedulers.slurm.consumables import NODE_UNAVAILABLE, check_disk_and_gres
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, ParsedOptions, RefusalError
from hpcsite.dialects.schedulers.slurm.request import JobRequest
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.layout import Target
from hpcsite.model.rules import INVALID_OPTION_VALUE, JOB_CANNOT_START, NODE_TOO_SMALL
from hpcsite.model.site import NodeType, Site
from hpcsite.model.units import ceil_div, listing, plural, size

UNBOUNDED = 10**12
"""Stands for an amount that is not known: nothing is too large for it."""
_MOST_THREADS = 8
_OTHER_COUNTS = (
    "overcommit",
    "ntasks-per-core",
    "ntasks-per-socket",
    "ntasks-per-gpu",
    "cpus-per-gpu",
    "mem",
    "mem-per-gpu",
)


class NodeResources(NamedTuple):
    """What there is on one node. An unknown amount is an upper bound."""

    cores: int
    threads: int
    gpus: int
    memory: int
    cores_known: bool
    threads_known: bool
    gpus_known: bool

    def threads_for(self, limit: int | None) -> int:
        return min(limit or self.threads, self.threads)

    def cpus(self, threads: int | None = None) -> int:
        """Return the CPUs for a job or step that uses at most `threads` of each core."""
        return self.cores * self.threads_for(threads)

    def knows_cpus(self, threads: int | None, cores: bool = True) -> bool:
        return (self.cores_known or not cores) and (self.threads_known or threads == 1)


def resources_of(node: NodeType, request: JobRequest) -> NodeResources:
    parsed = request.parsed
    threads = max(1, node.cpus // (node.cores or node.cpus)) if node.cpus else None
    reserved = node.reserved_cores
    if "core-spec" in parsed and (node.reservation_liftable or "core-spec" not in parsed.own):
        reserved = parsed.number("core-spec")
    elif "thread-spec" in parsed and node.reservation_liftable:
        reserved = 0
    cores = node.cores or node.cpus
    gpus = node.gpus_of_all_kinds if _may_mix_gpu_kinds(parsed, node) else node.gpus_per_node
    return NodeResources(
        cores=max(1, cores - reserved) if cores else UNBOUNDED,
        threads=threads or _MOST_THREADS,
        gpus=UNBOUNDED if gpus is None else gpus,
        memory=node.usable_memory or node.memory or UNBOUNDED,
        cores_known=bool(cores) and not parsed.unknown("core-spec") and "thread-spec" not in parsed,
        threads_known=bool(threads and node.cores),
        gpus_known=gpus is not None,
    )


def _may_mix_gpu_kinds(parsed: ParsedOptions, node: NodeType) -> bool:
    """Return whether the node has other kinds of GPU, and the job asks for one of them or for any kind."""
    if not node.gres_beside:
        return False
    return any(entry.kind in (None, *node.gres_beside) for entry in parsed.gpu_entries(*GPU_OPTIONS))


def check_node(
    request: JobRequest, target: Target, resources: NodeResources, whole: bool | None, site: Site
) -> tuple[Finding, ...]:
    """Raise if the job cannot have such nodes; return what is doubtful about it if it can."""
    fit = _NodeFit(request, target.node, resources, bool(whole))
    fit.check_gres_names(site)
    fit.check_gpus()
    fit.check_cpus()
    fit.check_cpus_per_gpu()
    check_disk_and_gres(request.parsed, target.node, site)
    if "Memory" in site.scheduler.settings.get("SelectTypeParameters", "Memory") or "mem" in request.parsed:
        fit.check_memory()
    if not site.scheduler.version:
        return ()
    return (
        *fit.stall_warnings(),
        *fit.lost_cpu_warnings(target.queue.default_memory_per_cpu if target.queue else None),
    )


class _NodeFit:
    def __init__(self, request: JobRequest, node: NodeType, resources: NodeResources, whole: bool) -> None:
        self.request, self.parsed, self.node, self.resources, self.whole = (
            request,
            request.parsed,
            node,
            resources,
            whole,
        )
        self.title = f"node of type {node.name}" if node.name else "node"
        self.cpus_here = resources.cpus(request.threads)
        # The fullest node holds at least this many, however the tasks are spread.
        self.tasks = request.tasks_per_node or (request.max_nodes and ceil_div(request.tasks, request.max_nodes)) or 1
        spread = ceil_div(request.gpus, request.max_nodes) if request.max_nodes else min(request.gpus, 1)
        self.gpus_here = max(request.gpus_per_node, request.gpus_per_task * self.tasks, spread)

    def _too_small(self, message: str, name: str, field: str, *fixes: Fix) -> RefusalError:
        return self.parsed.refusal(NODE_TOO_SMALL, message, name, NODE_UNAVAILABLE, fixes, self.node.evidence.of(field))

    def check_gres_names(self, site: Site) -> None:
        parsed, configured = self.parsed, site.scheduler.settings.get("GresTypes")
        for entry in parsed.get("gres") or ():
            if configured and entry.name not in configured.split(","):
                message = f"{site.title} has no generic resource called {entry.name}; it has {configured}"
                facts = site.scheduler.evidence.of("settings")
                raise parsed.refusal(INVALID_OPTION_VALUE, message, "gres", facts=facts)
        kinds = self.node.gpus.gres if self.node.gpus else ()
        for name in GPU_OPTIONS if self.node.gpus and (kinds or configured) else ():
            for entry in parsed.gpu_entries(name):
                if entry.kind and entry.amount and entry.kind not in (*kinds, *self.node.gres_beside):
                    has = f"its GPUs are of type {listing(kinds, 'or')}" if kinds else "its GPUs have no type name"
                    value = ":".join([*kinds[:1], str(entry.amount)])
                    message = f"a {self.title} has no GPU of type {entry.kind}; {has}"
                    fix = parsed.change(name, f"gpu:{value}" if name == "gres" else value)
                    raise self._too_small(message, name, "gpus", fix)

    def check_gpus(self) -> None:
        request, parsed, have = self.request, self.parsed, self.resources.gpus
        if self.gpus_here <= have:
            return
        nodes = request.max_nodes or 1
        has = f"a {self.title} has {have or 'none'}"
        if request.gpus_per_node > have:
            name = parsed.first("gres", "gpus-per-node", "gpus-per-socket")
            message = f"the job asks for {plural(request.gpus_per_node, 'GPU')} on each node, but {has}"
            value = f"{(parsed.options[name].value or '').rstrip('0123456789')}{have}"
            fixes = [parsed.change(name, value)]
        elif request.gpus_per_task:
            name, each = "gpus-per-task", request.gpus_per_task
            message = f"{plural(self.tasks, 'task')} x {plural(each, 'GPU')} is {self.gpus_here} on a node, but {has}"
            fixes = self._fewer_tasks(have // each)
        else:
            name = parsed.first("gpus", "ntasks-per-gpu")
            message = f"{plural(request.gpus, 'GPU')} on {plural(nodes, 'node')} is {self.gpus_here} on one, but {has}"
            fixes = [parsed.change("nodes", ceil_div(request.gpus, have or 1))]
            if name == "gpus":
                fixes.append(parsed.change("gpus", have * nodes))
        raise self._too_small(message, name, "gpus", *(fixes if have else ()))

    def _fewer_tasks(self, fit: int) -> list[Fix]:
        request, parsed = self.request, self.parsed
        if fit and "ntasks-per-node" in parsed.own:
            return [parsed.change("ntasks-per-node", fit)]
        if fit and "nodes" in parsed.own and request.tasks:
            return [
                parsed.change("nodes", ceil_div(request.tasks, fit)),
                parsed.change("ntasks", fit * request.max_nodes),
            ]
        return []

    def _describe_cpus(self) -> str:
        cores, threads = self.resources.cores, self.cpus_here // self.resources.cores
        reserved = (self.node.cores or cores) - cores
        notes = [f"{cores} cores x {plural(threads, 'thread')}"] if self.resources.threads > 1 else []
        if reserved > 0:
            notes.append(f"{reserved} more cores are reserved")
        return f"a {self.title} has {self.cpus_here}" + (f" ({'; '.join(notes)})" if notes else "")

    def check_cpus(self) -> None:
        request, parsed, release = self.request, self.parsed, self.parsed.release
        each, tasks = request.cpus_per_task or 1, 1 if "overcommit" in parsed else self.tasks
        if request.tasks_per_gpu and not release.tasks_per_gpu_span_nodes:
            tasks = request.tasks // (request.min_nodes or 1)
        need = tasks * each
        may_split = need > self.cpus_here and not (request.tasks_per_node or request.wants_gpus or tasks == 1)
        if may_split and not release.whole_tasks_on_nodes:
            need = max(each, ceil_div(request.tasks * each, request.max_nodes))
        if need > self.cpus_here:
            name = parsed.first("cpus-per-task", "ntasks-per-node", "ntasks", "cpus-per-gpu", "ntasks-per-gpu")
            product = f"{plural(tasks, 'task')} x {plural(each, 'CPU')} is {tasks * each}"
            message = f"{product} on a node, but {self._describe_cpus()}"
            fit = self.cpus_here // tasks
            fixes = [parsed.change(name, fit)] if fit and name == "cpus-per-task" else []
            raise self._too_small(message, name, "cores", *fixes, *self._fewer_tasks(self.cpus_here // each))
        cores = self.resources.cores
        if tasks > cores * (parsed.get("ntasks-per-core") or UNBOUNDED):
            message = f"{tasks} tasks at {parsed.shown('ntasks-per-core')} need more than a node's {cores} cores"
            raise self._too_small(message, "ntasks-per-core", "cores", parsed.removal("ntasks-per-core"))
        for name, have, what in (
            ("threads-per-core", self.resources.threads, "threads in a core"),
            ("mincpus", self.cpus_here, "CPUs"),
            ("sockets-per-node", self.node.scheduler_sockets or UNBOUNDED, "sockets"),
        ):
            if parsed.number(name) > have:
                message = f"{parsed.shown(name)} asks for more {what} than the {have} of a {self.title}"
                raise self._too_small(message, name, "cores", parsed.change(name, have))

    def _gpus_counted(self) -> tuple[int, str]:
        """Return the GPUs that a request for each GPU counts, also in words. On whole nodes they are all there are."""
        if self.whole and self.resources.gpus_known and self.gpus_here < self.resources.gpus:
            return self.resources.gpus, f"the whole node's {plural(self.resources.gpus, 'GPU')}"
        return self.gpus_here, plural(self.gpus_here, "GPU")

    def check_cpus_per_gpu(self) -> None:
        each = self.request.cpus_per_gpu
        if not each or not (self.gpus_here or "cpus-per-gpu" in self.parsed.own):
            return
        gpus, counted = self._gpus_counted()
        if each * self.gpus_here > self.cpus_here or (
            each * gpus > self.resources.cpus() and not self.request.tasks_per_gpu
        ):
            message = f"{counted} x {each} CPUs is {gpus * each}, but {self._describe_cpus()}"
            fix = self.parsed.change("cpus-per-gpu", max(1, self.cpus_here // gpus))
            raise self._too_small(message, "cpus-per-gpu", "cores", fix)

    def check_memory(self) -> None:
        parsed, have = self.parsed, self.resources.memory
        name = parsed.first("mem", "mem-per-cpu", "mem-per-gpu")
        each = parsed.number(name)
        if name == "mem":
            count, counted = 1, ""
        elif name == "mem-per-gpu":
            count, counted = self._gpus_counted()
        elif self.whole and self.resources.knows_cpus(self.request.threads):
            count, counted = self.cpus_here, f"the whole node's {self.cpus_here} CPUs"
        else:
            tasks = 1 if "overcommit" in parsed else self.tasks
            count = max(tasks * (self.request.cpus_per_task or 1), self.request.cpus_per_gpu * self.gpus_here)
            counted = plural(count, "CPU")
        if each * count > have:
            product = f"{counted} x {size(each)} is" if counted else "the job asks for"
            message = f"{product} {size(each * count)} of memory, but a {self.title} has {size(have)}"
            field = "usable_memory" if self.node.usable_memory else "memory"
            fixes = [parsed.change(name, size(have // count))] if self.node.usable_memory and have >= count else []
            if name == "mem":
                fixes.append(parsed.change("mem", 0, "all that the node has"))
            raise self._too_small(message, name, field, *fixes)

    def stall_warnings(self) -> tuple[Finding, ...]:
        """Warn where Slurm shares a node's threads among the tasks, and then looks for that many cores for each."""
        request, parsed, resources = self.request, self.parsed, self.resources
        name = parsed.first("hint", "threads-per-core")
        two_fit = resources.gpus > request.gpus_per_task and self.cpus_here >= 2 * request.cpus_per_task
        several = self.tasks > 1 or (
            not (request.max_nodes or request.tasks_per_node) and request.tasks > 1 and two_fit
        )
        idle_threads = name in parsed.own and resources.threads_known and self.cpus_here < resources.cpus()
        if not (
            parsed.release.stalls_on_idle_threads and self.whole and idle_threads and request.gpus_per_task and several
        ):
            return ()
        message = f"on whole nodes, {parsed.shown(name)} with --gpus-per-task can leave the job pending for ever"
        why = (
            f"Slurm {parsed.release.version} accepts it and then finds no cores for the tasks, even on an idle machine."
        )
        fix = Fix(f"move {parsed.shown(name)} to the srun line", parsed.removal(name).edits)
        return (parsed.warning(JOB_CANNOT_START, message, name, why, [fix]),)

    def lost_cpu_warnings(self, default_memory_per_cpu: int | None) -> tuple[Finding, ...]:
        """Warn where Slurm leaves a GPU job on a fixed number of nodes one CPU short."""
        request, parsed, resources = self.request, self.parsed, self.resources
        each, cpus = request.cpus_per_task, self.cpus_here
        tasks = request.tasks_per_node or (request.tasks if request.max_nodes == 1 else 0)
        if not (self.gpus_here and is_left_short(tasks, each, cpus) and parsed.release.loses_odd_cpu):
            return ()
        is_plain = "nodes" in parsed and request.min_nodes == request.max_nodes and cpus == 2 * resources.cores
        per_cpu = parsed.number("mem-per-cpu") or default_memory_per_cpu or 0
        if not (is_plain and resources.knows_cpus(None) and 0 < per_cpu * cpus <= resources.memory):
            return ()
        if any(name in parsed for name in _OTHER_COUNTS):
            return ()
        message = f"{plural(tasks, 'task')} x {each} CPUs with GPUs can be refused, although a {self.title} holds them"
        why = f"With two threads a core, Slurm {parsed.release.version} counts one CPU too few here. {NODE_UNAVAILABLE}"
        fix = parsed.change("cpus-per-task", each + 1 if (each + 1) * tasks <= cpus else each - 1)
        return (parsed.warning(JOB_CANNOT_START, message, "cpus-per-task", why, [fix]),)


def is_left_short(tasks: int, each: int, cpus: int) -> bool:
    """Return whether a release with `loses_odd_cpu` finds too few of a node's `cpus` for tasks of `each` CPUs.

    Where memory goes by CPU, it rounds the node's CPUs down to whole tasks. It then takes two off for each core that a
    GPU job does not need. An odd count so stays odd, and ends one below an even need.
    """
    return each % 2 == 1 and tasks > 0 and tasks % 2 == 0 and cpus // each % 2 == 1

"""The arithmetic that sbatch and salloc do on a job's options before any node is looked at."""

from hpcsite.dialects.schedulers.slurm.clashes import reconcile, threads_per_core
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, ParsedOptions, RefusalError
from hpcsite.dialects.schedulers.slurm.versions import Release
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.rules import CONFLICTING_OPTIONS, FEWER_NODES_THAN_ASKED
from hpcsite.model.units import ceil_div, plural

SIZE_OPTIONS = ("nodes", "ntasks", "ntasks-per-node", "ntasks-per-gpu", "nodelist", "nodefile")
_UNAVAILABLE = 'It is refused with "Requested node configuration is not available".'
_INVALID_GRES = 'It is refused with "Invalid generic resource (gres) specification".'


class RequestedCounts:
    """The counts that a job and a step both start from, as the options give them; 0 where they do not."""

    def __init__(self, parsed: ParsedOptions) -> None:
        self.parsed = parsed
        self.min_nodes, self.max_nodes = parsed.get("nodes") or (0, 0)
        self.tasks = parsed.number("ntasks")
        self.tasks_per_node = parsed.number("ntasks-per-node")
        self.tasks_per_gpu = parsed.number("ntasks-per-gpu")
        self.cpus_per_task = parsed.number("cpus-per-task")
        self.cpus_per_gpu = parsed.number("cpus-per-gpu")
        self.gpus, self.gpus_per_task = parsed.gpus("gpus"), parsed.gpus("gpus-per-task")
        self.gpus_per_node = parsed.gpus("gpus-per-node", "gres")


class JobRequest(RequestedCounts):
    """A job as the controller receives it. A count of 0 was not given, and follows from nothing else."""

    def __init__(self, parsed: ParsedOptions) -> None:
        self.refused: Finding | None = None
        self.warnings: list[Finding] = []
        try:
            reconcile(parsed)
        except RefusalError as refusal:
            self.refused = refusal.finding
        super().__init__(parsed)
        self.threads = threads_per_core(parsed)
        self.stated_tasks = self.tasks
        """What the client itself knows of the task count, before GPUs come into it."""
        self.size_known = not parsed.unknown(*SIZE_OPTIONS) and "nodefile" not in parsed
        if self.size_known and not self.refused:
            try:
                self._count_tasks()
                if not parsed.unknown(*GPU_OPTIONS):
                    self._count_gpus()
                    self._check_tasks_fit_nodes()
            except RefusalError as refusal:
                self.refused = refusal.finding
        self.findings = (*parsed.faults, *filter(None, [self.refused]), *self.warnings)

    def under(self, release: Release) -> "JobRequest":
        """Return the same request, to be judged from here on by another release that read it alike."""
        twin = object.__new__(JobRequest)
        twin.__dict__ = {**vars(self), "parsed": self.parsed.under(release)}
        return twin

    @property
    def wants_gpus(self) -> bool:
        counted = self.gpus or self.gpus_per_node or self.gpus_per_task or self.parsed.gpus("gpus-per-socket")
        return bool(counted) or "ntasks-per-gpu" in self.parsed or self.parsed.unknown(*GPU_OPTIONS)

    def _conflict(self, message: str, name: str, *fixes: Fix, why: str = _INVALID_GRES) -> RefusalError:
        return self.parsed.refusal(CONFLICTING_OPTIONS, message, name, why, fixes)

    def _count_tasks(self) -> None:
        parsed, release = self.parsed, self.parsed.release
        if (listed := parsed.get("nodelist")) and (not self.min_nodes or release.sbatch_counts_tasks):
            if 0 < self.max_nodes < listed:
                message = f"{parsed.shown('nodelist')} names {listed} nodes, more than {parsed.shown('nodes')}"
                why = 'It is refused with "invalid number of nodes".'
                fewer = Fix(f"name only {plural(self.max_nodes, 'node')}, or list those to avoid in --exclude")
                more = parsed.change("nodes", listed)._replace(remark="if the job is to hold them all")
                raise self._conflict(message, "nodelist", fewer, more, why=why)
            self.min_nodes = max(self.min_nodes, listed)
        exact = self.max_nodes in (0, self.min_nodes)
        if self.tasks_per_node and not self.tasks and exact and (self._fills_nodes() or release.sbatch_counts_tasks):
            self.tasks = max(self.min_nodes, 1) * self.tasks_per_node
        self._check_plane()
        if self.min_nodes and exact and not self.tasks and not self.tasks_per_node:
            self.tasks = self.min_nodes * self._tasks_from_topology()
        elif self.min_nodes and self.tasks:
            self.max_nodes = min(self.max_nodes, self.tasks)
            if self.tasks < self.min_nodes:
                self.warnings.append(self._fewer_nodes_warning())
                self.min_nodes = self.max_nodes = self.tasks
        self.stated_tasks = self.tasks
        if not self.min_nodes and self.tasks and self.tasks_per_node and not release.sbatch_counts_tasks:
            self.min_nodes = ceil_div(self.tasks, self.tasks_per_node)

    def _fills_nodes(self) -> bool:
        """Return whether the controller comes to nodes x tasks a node, if sbatch leaves the tasks uncounted."""
        parsed = self.parsed
        is_plain = "ntasks-per-node" in parsed.own and "distribution" not in parsed and not parsed.unknown(*GPU_OPTIONS)
        return is_plain and 0 < self.min_nodes == self.max_nodes

    def _tasks_from_topology(self) -> int:
        """Return the tasks on each node that the options on sockets, cores and threads multiply up to, or 0."""
        parsed = self.parsed
        own_threads = self.threads if parsed.own & {"hint", "threads-per-core"} else None
        factors = [parsed.get("sockets-per-node"), parsed.get("cores-per-socket"), own_threads]
        product = (factors[0] or 1) * (factors[1] or 1) * (factors[2] or 1)
        return product if any(factors) else 0

    def _fewer_nodes_warning(self) -> Finding:
        parsed = self.parsed
        message = f"{plural(self.tasks, 'task')} cannot use {self.min_nodes} nodes, so the job gets only {self.tasks}"
        fixes = [parsed.change("nodes", self.tasks), parsed.change("ntasks", self.min_nodes)]
        why = "--ntasks counts the tasks of the whole job, and Slurm lowers the node count to match."
        return parsed.warning(FEWER_NODES_THAN_ASKED, message, "nodes", why, fixes)

    def _check_plane(self) -> None:
        plane = (self.parsed.get("distribution") or ("", 0))[1]
        tasks, nodes = self.tasks or 1, self.min_nodes or 1
        if plane and tasks // plane < nodes and (nodes - 1) * plane >= tasks:
            counted = plural(tasks, "task") + ("" if self.tasks else " (there is no --ntasks)")
            message = f"planes of {plane} leave some of the {nodes} nodes empty with {counted}"
            why = 'It is refused with "Too few processes for the requested {plane,node} distribution".'
            raise self._conflict(message, "distribution", self.parsed.removal("distribution"), why=why)

    def _count_gpus(self) -> None:
        parsed = self.parsed
        if (
            not self.tasks
            and self.min_nodes
            and self.min_nodes == self.max_nodes
            and (self.gpus_per_task or self.tasks_per_gpu)
        ):
            each = self.tasks_per_gpu or self.tasks_per_node or (0 if "cpus-per-task" in parsed else 1)
            self.tasks = self.min_nodes * each
        if per_socket := parsed.gpus("gpus-per-socket"):
            if "sockets-per-node" not in parsed and "extra-node-info" not in parsed:
                raise self._conflict("--gpus-per-socket needs --sockets-per-node", "gpus-per-socket")
            self.gpus_per_node = self.gpus_per_node or per_socket * (parsed.get("sockets-per-node") or 1)
        if self.tasks_per_gpu:
            self._share_gpus()
        for name in ("mem-per-gpu", "cpus-per-gpu"):
            lacks_gpus = name in parsed.own and not self.wants_gpus
            if lacks_gpus and (name == "mem-per-gpu" or parsed.release.cpus_per_gpu_needs_gpus):
                message = f"{parsed.shown(name)} is given, but no GPUs are asked for"
                raise self._conflict(message, name, parsed.removal(name))
        if self.gpus and self.gpus_per_node:
            self._nodes_from_gpus()
        if self.gpus_per_task:
            self._tasks_from_gpus()
        if self.gpus and self.gpus < self.min_nodes:
            message = (
                f"{plural(self.gpus, 'GPU')} cannot be spread over {self.min_nodes} nodes; --gpus counts the whole job"
            )
            name = parsed.first("gpus", "ntasks-per-gpu")
            fixes = [parsed.change("gpus", self.gpus * self.min_nodes, f"{self.gpus} on each node")]
            raise self._conflict(message, name, *(fixes if name == "gpus" else ()))
        self.max_nodes = min(self.max_nodes, self.gpus or self.max_nodes)

    def _share_gpus(self) -> None:
        if total := max(self.gpus, self.gpus_per_node * (self.min_nodes or 1)):
            self.tasks = total * self.tasks_per_gpu
            if 0 < self.min_nodes == self.max_nodes and self.stated_tasks > self.tasks:
                message = f"{self.stated_tasks} tasks are more than {plural(total, 'GPU')} x {self.tasks_per_gpu} tasks"
                raise self._conflict(message, "ntasks", self.parsed.change("ntasks", self.tasks), why=_UNAVAILABLE)
        elif not self.tasks:
            raise self._conflict("--ntasks-per-gpu needs a number of tasks or of GPUs to go with it", "ntasks-per-gpu")
        elif self.tasks % self.tasks_per_gpu:
            message = f"{plural(self.tasks, 'task')} is not a multiple of {self.parsed.shown('ntasks-per-gpu')}"
            raise self._conflict(message, "ntasks-per-gpu")
        else:
            self.gpus = self.tasks // self.tasks_per_gpu
        if self.gpus:
            self._check_booked_cpus("ntasks-per-gpu")

    def _nodes_from_gpus(self) -> None:
        nodes, left = divmod(self.gpus, self.gpus_per_node)
        if left or nodes < self.min_nodes or nodes > (self.max_nodes or nodes):
            on = plural(self.min_nodes, "node") if self.min_nodes else "a whole number of nodes"
            message = f"{plural(self.gpus, 'GPU')} in all is not {self.gpus_per_node} on each of {on}"
            raise self._conflict(message, "gpus", self.parsed.removal("gpus"))
        self.min_nodes = self.max_nodes = nodes

    def _tasks_from_gpus(self) -> None:
        parsed, each = self.parsed, self.gpus_per_task
        per_node_option = parsed.first("gres", "gpus-per-node", "gpus-per-socket")
        for total, tasks, name, where in (
            (self.gpus, self.tasks, "gpus", "in all"),
            (self.gpus_per_node, self.tasks_per_node, per_node_option, "a node"),
        ):
            if total and (total % each or total // each != (tasks or total // each)):
                counted = plural(tasks, "task") if tasks else "a whole number of tasks"
                message = f"{plural(total, 'GPU')} {where} is not {each} for each of {counted}"
                raise self._conflict(message, "gpus-per-task", parsed.removal("gpus-per-task"), parsed.removal(name))
        self.tasks = self.tasks or self.gpus // each
        self.tasks_per_node = self.tasks_per_node or self.gpus_per_node // each
        span = parsed.options["gpus-per-task"].span
        if not self.tasks:
            fix = parsed.beside(span, f"--ntasks={(self.min_nodes or 1) * (self.tasks_per_node or 1)}")
            raise self._conflict("--gpus-per-task needs --ntasks or --gpus to go with it", "gpus-per-task", fix)
        self._check_booked_cpus("gpus-per-task")
        self.gpus = self.tasks * each
        self.cpus_per_task = self.cpus_per_task or self.cpus_per_gpu * each

    def _check_booked_cpus(self, name: str) -> None:
        """Refuse tasks that GPUs add after the CPUs are booked. Slurm books again only for more tasks than CPUs."""
        parsed, booked = self.parsed, self.stated_tasks or self.min_nodes or 1
        if self.tasks_per_node:
            return
        if booked < self.tasks <= booked * self.cpus_per_task and parsed.release.cpus_cap_tasks:
            message = f"the GPUs call for {self.tasks} tasks, but CPUs are booked for only {booked}"
            fix = parsed.beside(parsed.options[name].span, f"--ntasks={self.tasks}")
            fix = parsed.change("ntasks", self.tasks) if "ntasks" in parsed else fix
            raise self._conflict(message, name, fix, why=_UNAVAILABLE)

    @property
    def capped_by_gpus(self) -> bool:
        """Whether a node takes no more tasks than --cpus-per-gpu books CPUs there."""
        free = not self.tasks_per_node and self.max_nodes != 1 and "overcommit" not in self.parsed
        free &= not self.parsed.own & {"ntasks-per-socket", "ntasks-per-gpu"}
        return free and self.cpus_per_gpu > 0 and self.parsed.release.cpus_per_gpu_cap_tasks

    def _check_tasks_fit_nodes(self) -> None:
        gpus = self.gpus_per_node * self.max_nodes or (self.gpus if self.min_nodes == self.max_nodes > 0 else 0)
        if self.capped_by_gpus and 0 < gpus * self.cpus_per_gpu < self.tasks:
            message = f"{plural(gpus, 'GPU')} x {plural(self.cpus_per_gpu, 'CPU')} is too few for {self.tasks} tasks"
            fix = self.parsed.change("cpus-per-gpu", ceil_div(self.tasks, gpus))
            raise self._conflict(message, "cpus-per-gpu", fix, why=_UNAVAILABLE)
        capacity = self.max_nodes * self.tasks_per_node
        if 0 < capacity < self.tasks:
            parsed = self.parsed
            message = (
                f"{self.tasks} tasks do not fit on {plural(self.max_nodes, 'node')} at {self.tasks_per_node} a node"
            )
            nodes = ceil_div(self.tasks, self.tasks_per_node)
            fixes = (parsed.change("ntasks", capacity), parsed.change("nodes", nodes))
            name = parsed.first("ntasks", "ntasks-per-node", "gpus-per-task")
            raise self._conflict(message, name, *fixes, why=_UNAVAILABLE)

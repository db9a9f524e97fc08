"""What srun works out for itself, from its options and the job's variables, before it asks the controller."""

from collections.abc import Sequence

from hpcsite.dialects.options import Parsed
from hpcsite.dialects.schedulers.slurm import tables
from hpcsite.dialects.schedulers.slurm.allocation import SlurmAllocation
from hpcsite.dialects.schedulers.slurm.clashes import threads_per_core
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, ParsedOptions
from hpcsite.dialects.schedulers.slurm.request import RequestedCounts
from hpcsite.dialects.schedulers.slurm.values import Distribution
from hpcsite.model.rules import CONFLICTING_OPTIONS, STEP_DOES_NOT_FIT
from hpcsite.model.script import Word
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import plural


class SrunStep(RequestedCounts):
    """A step as the controller receives it. A count of 0 was not given, or is not known."""

    def __init__(self, parsed: ParsedOptions, allocated: SlurmAllocation, packs: bool) -> None:
        super().__init__(parsed)
        self.allocated = allocated
        release = parsed.release
        self.distribution = parsed.get("distribution") or Distribution()
        self.order, self.plane, packed = self.distribution.order, self.distribution.plane, self.distribution.packs
        self.packed = self.order == "block" and (packs if packed is None else packed)
        self.own_threads = threads_per_core(parsed)
        self.threads = self.own_threads or allocated.request.threads
        self.overlaps, self.overcommits = "overlap" in parsed, "overcommit" in parsed
        sizes_itself = "cpus-per-task" in parsed and not self.overcommits and release.cpus_imply_exact
        sizes_itself |= "cpus-per-gpu" in parsed and release.cpus_per_gpu_sizes_step
        exclusive = bool(parsed.get("exclusive")) and (parsed.options["exclusive"].value or "").lower() != "allocation"
        self.exact = sizes_itself or "exact" in parsed or exclusive
        self.sized_by_gpus = bool(self.cpus_per_gpu) and release.cpus_per_gpu_sizes_step
        """Its CPU count comes from --cpus-per-gpu."""
        self.gpus_follow_tasks = False
        """Its GPU count comes from --ntasks-per-gpu alone."""
        self._left_to_controller = False

    def count(self) -> None:
        """Settle the nodes, tasks and GPUs. Those that cannot be known stay 0."""
        if self.parsed.unknown("ntasks") and not self._recounts():
            self.tasks = 0
            return
        self._count_nodes()
        if not self.tasks:
            self._count_tasks()
        self._count_gpus()

    def _recounts(self) -> bool:
        """Return whether the line's own --nodes, with tasks per node from anywhere, overrides the job's task count."""
        parsed = self.parsed
        if "ntasks" in parsed.own or not self.tasks_per_node:
            return False
        overrides = "nodes" in parsed.own or 0 < self.tasks < self.min_nodes
        return overrides and not parsed.release.tasks_per_node_must_match

    def _count_nodes(self) -> None:
        parsed, allocated = self.parsed, self.allocated
        repacked = self.packed and "nodes" not in parsed.own and self.min_nodes > 0
        if repacked:
            self.min_nodes = 1
        if "nodes" not in parsed and allocated.nodes and allocated.fixed:
            self.min_nodes = self.max_nodes = allocated.nodes
        recounts = self._recounts()
        if self.tasks:
            self.min_nodes, self.max_nodes = min(self.min_nodes, self.tasks), min(self.max_nodes, self.tasks)
        if recounts:
            self.tasks = 0
        elif self.tasks and self.min_nodes and self.tasks_per_node:
            mismatched = self.tasks_per_node != self.tasks // self.min_nodes
            exceeded = self.tasks > self.tasks_per_node * (1 if repacked else self.max_nodes)
            if (mismatched or exceeded) and (mismatched if parsed.release.tasks_per_node_must_match else exceeded):
                self.tasks_per_node = 0
        allowed = allocated.nodes if allocated.fixed else allocated.request.max_nodes and allocated.nodes
        if allowed and self.min_nodes > allowed:
            message = f"the step asks for {self.min_nodes} nodes, but the job has {allowed}"
            why = f'srun stops with "Only allocated {allowed} nodes asked for {self.min_nodes}".'
            self.tasks = self.tasks or self.min_nodes * self.tasks_per_node
            raise parsed.refusal(STEP_DOES_NOT_FIT, message, "nodes", why, [parsed.change("nodes", allowed)])
        if allowed and self.min_nodes + parsed.number("relative") > allowed:
            message = f"{parsed.shown('relative')} and {plural(self.min_nodes, 'node')} reach past the job's {allowed}"
            raise parsed.refusal(STEP_DOES_NOT_FIT, message, "relative")
        self.max_nodes = min(self.max_nodes, allowed or self.max_nodes)

    def _count_tasks(self) -> None:
        parsed, allocated, release = self.parsed, self.allocated, self.parsed.release
        if parsed.unknown("ntasks-per-node", "nodes"):
            return
        if self.tasks_per_node:
            self.tasks = (self.min_nodes if release.tasks_per_node_must_match else self.max_nodes) * self.tasks_per_node
        elif "cpus-per-task" not in parsed:
            self.tasks = self.max_nodes
        elif self.cpus_per_task and allocated.even and allocated.nodes and self._knows_cpus():
            if release.controller_sizes_step:
                self._left_to_controller = True
                fit = allocated.on_node.cpus(self.threads) // self.cpus_per_task
                self.tasks = self.max_nodes * max(fit, 1)
            elif allocated.on_node.knows_cpus(allocated.request.threads):
                fit = allocated.on_node.cpus(allocated.request.threads) // self.cpus_per_task
                self.tasks = max(self.max_nodes, allocated.nodes * fit)

    def _knows_cpus(self) -> bool:
        return self.allocated.whole is not None and self.allocated.on_node.knows_cpus(self.threads)

    def _count_gpus(self) -> None:
        parsed, job = self.parsed, self.allocated.request
        if parsed.get("gres") == ():
            if "gpus-per-node" in parsed and not parsed.release.no_gres_drops_gpus_per_node:
                message = f"--gres=none cannot be used with {parsed.shown('gpus-per-node')}"
                why = 'srun stops with "Invalid Trackable RESource (TRES) specification".'
                raise parsed.refusal(CONFLICTING_OPTIONS, message, "gres", why, [parsed.change("gres", "gpu:0")])
            self.gpus = self.gpus_per_node = self.gpus_per_task = 0
            return
        if parsed.unknown(*GPU_OPTIONS):
            return
        self._share_gpus()
        if not any(parsed.gpu_entries(name) for name in GPU_OPTIONS) and not parsed.get("gres"):
            # A step that names no GPUs gets the job's options. The variables lack only --gres.
            self.gpus, self.gpus_per_task = job.parsed.gpus("gpus"), job.gpus_per_task
            self.gpus_per_node = job.gpus_per_node
            self._share_gpus()
        if self.tasks_per_gpu and not (self.gpus or self.gpus_per_node):
            self.gpus, self.gpus_follow_tasks = self.tasks // self.tasks_per_gpu, True

    def _share_gpus(self) -> None:
        """Apply --ntasks-per-gpu, which raises the task count to suit the GPUs, or else has to divide it."""
        parsed, each = self.parsed, self.tasks_per_gpu
        if not each or not self.tasks:
            return
        nodes = self.min_nodes if parsed.release.gpus_per_node_add_up else 1
        if counted := max(self.gpus, self.gpus_per_node * nodes):
            self.tasks = self.tasks if self._left_to_controller else max(self.tasks, counted * each)
        elif self._left_to_controller:
            message = f"{parsed.shown('ntasks-per-gpu')} needs a number of tasks or of GPUs on the line"
            why = 'srun stops, saying that there is "either no task count or no GPU specification".'
            fix = parsed.change("ntasks", max(each, self.tasks - self.tasks % each))
            raise parsed.refusal(CONFLICTING_OPTIONS, message, "ntasks-per-gpu", why, [fix])
        elif self.tasks % each:
            message = f"{plural(self.tasks, 'task')} is not a multiple of {parsed.shown('ntasks-per-gpu')}"
            why = 'srun stops with "Invalid generic resource (gres) specification".'
            fix = parsed.change("ntasks", max(each, self.tasks - self.tasks % each))
            raise parsed.refusal(CONFLICTING_OPTIONS, message, "ntasks-per-gpu", why, [fix])


def read_words(words: Sequence[Word], setup: LauncherSetup, site: Site) -> Parsed:
    return tables.read(words, tables.table_for("srun", words, site, setup.own_options), site)

"""The controller's verdict on a step: which nodes it gets and what it holds on each, or why it gets none."""

from hpcsite.dialects.launchers.srun.step import SrunStep
from hpcsite.dialects.schedulers.slurm.node_fit import UNBOUNDED
from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, RefusalError
from hpcsite.model.finding import Fix
from hpcsite.model.rules import STEP_DOES_NOT_FIT
from hpcsite.model.units import ceil_div, plural, size
from hpcsite.placement import distribute
from hpcsite.placement.distribute import Runs

_NO_CPUS = 'srun stops with "More processors requested than permitted", or waits for CPUs that never come.'
_NO_GPUS = "srun cannot create the step: it stops with an error, or waits for GPUs that never come."
_NO_MEMORY = 'srun stops with "Memory required by task is not available", or waits for memory that never comes.'


class StepOnNode:
    """What a step holds on each of some nodes."""

    def __init__(self, nodes: int, tasks: int, gpus: int | None, cores: int, memory: int) -> None:
        self.nodes = nodes
        self.tasks = tasks
        self.gpus = gpus
        self.cores = cores
        self.memory = memory
        """0 where it takes none from other steps."""


class StepFit:
    def __init__(self, step: SrunStep, counts_memory: bool) -> None:
        self.step, self.parsed, self.allocated, self.on_node = step, step.parsed, step.allocated, step.allocated.on_node
        self.release, self.counts_memory = step.parsed.release, counts_memory
        self.job_cpus = self.on_node.cpus(self.allocated.request.threads)
        self.threads = self.on_node.threads_for(step.threads)
        self.cpus_per_task = self._cpus_per_task()

    def on_nodes(self) -> list[StepOnNode] | None:
        """Return what the step takes on each node; None if it may start, but where is not known. Raise if it cannot."""
        step = self.step
        self._check_threads()
        self._check_memory()
        self._check_gpu_counts()
        self._check_totals()
        if not step.max_nodes:
            return None
        if step.packed and step.min_nodes < step.max_nodes and not self.on_node.knows_cpus(step.threads):
            return None
        nodes = self._pick_nodes()
        is_forced = nodes in (1, step.tasks) or step.tasks == nodes * step.tasks_per_node
        if self.allocated.whole is False:
            # Each of the job's nodes has room for one of its tasks, and nothing more is sure.
            is_forced = nodes == step.tasks and step.cpus_per_task <= (self.allocated.request.cpus_per_task or 1)
        # Some of the job's shared nodes may not hold as many GPUs as the step wants in all.
        gpus_doubtful = not self.on_node.gpus_known and self.allocated.whole is False and step.gpus > nodes
        if step.order == "arbitrary" or not (self.allocated.even or is_forced):
            return None
        if gpus_doubtful and nodes != self.allocated.nodes:
            return None
        tasks = self._spread_tasks(nodes)
        return [self._on_node(*run) for run in distribute.paired(tasks, self._spread_gpus(tasks, nodes))]

    def _refusal(self, message: str, name: str, why: str, field: str, *fixes: Fix) -> RefusalError:
        """Return the refusal. On whole nodes it rests on the node's `field`, on shared ones on the job's request."""
        facts = self.allocated.target.node.evidence.of(field) if self.allocated.whole is not False and field else ()
        return self.parsed.refusal(STEP_DOES_NOT_FIT, message, name, why, fixes, facts)

    def _total_cpus(self) -> int:
        step = self.step
        if step.overcommits:
            return 0
        if step.sized_by_gpus:
            gpus = max(step.gpus, step.gpus_per_node * step.min_nodes, step.gpus_per_task * step.tasks)
            return gpus * step.cpus_per_gpu or step.tasks
        return step.tasks * (step.cpus_per_task or step.cpus_per_gpu * step.gpus_per_task or 1)

    def _cpus_per_task(self) -> int:
        """Return the CPUs per task that the controller goes by: 0 where it gives up on keeping them apart."""
        step = self.step
        each = 0 if step.sized_by_gpus else self._total_cpus() // step.tasks
        if each and step.tasks > self.job_cpus // each * (self.allocated.nodes or UNBOUNDED):
            each = 0
        if step.cpus_per_task not in (0, each) and self.release.controller_sizes_step:
            return step.cpus_per_task
        return each

    def _check_threads(self) -> None:
        wanted, job = self.step.own_threads or 0, self.allocated.request
        have = self.on_node.threads_for(job.threads)
        counts_cpus = not self.step.overcommits and not self.step.sized_by_gpus
        if wanted > have and (job.threads or counts_cpus):
            message = f"the step asks for {wanted} threads in a core, but the job has {have}"
            why = 'srun stops with "Cannot request more threads per core than the job allocation".'
            own = job.parsed.own & {"hint", "threads-per-core"}
            fix = self.parsed.change("threads-per-core", have)
            raise self._refusal(message, "threads-per-core", why, "" if own else "threads", fix)

    def _check_memory(self) -> None:
        parsed, step, have = self.parsed, self.step, self.on_node.memory
        name = parsed.first("mem", "mem-per-cpu", "mem-per-gpu")
        each = parsed.number(name)
        counts = {"mem-per-cpu": self.cpus_per_task, "mem-per-gpu": max(step.gpus_per_node, step.gpus_per_task)}
        count = counts.get(name) or 1
        if self.counts_memory and each * count > have:
            raise self._short_of_memory(name, count)

    def _short_of_memory(self, name: str, count: int) -> RefusalError:
        each, have = self.parsed.number(name), self.on_node.memory
        counted = "" if name == "mem" else f" ({plural(count, name[-3:].upper())} x {size(each)})"
        message = f"the step needs {size(each * count)} of memory on a node{counted}, but the job has {size(have)}"
        field = "" if self.allocated.memory else "memory"
        return self._refusal(message, name, _NO_MEMORY, field, self.parsed.change(name, size(max(1, have // count))))

    def _describe_gpus(self) -> str:
        return f"the job has {self.on_node.gpus or 'none'}{' on each' if self.on_node.gpus else ''}"

    def _check_gpu_counts(self) -> None:
        step, parsed, have = self.step, self.parsed, self.on_node.gpus
        if step.gpus_per_node > have:
            name = parsed.first("gres", "gpus-per-node")
            message = f"the step asks for {plural(step.gpus_per_node, 'GPU')} on each node, but {self._describe_gpus()}"
            fixes = [parsed.change(name, f"gpu:{have}" if name == "gres" else have)] if have else []
            raise self._refusal(message, name, _NO_GPUS, "gpus", *fixes)
        total = min(have * (step.max_nodes or UNBOUNDED), self.allocated.total_gpus)
        if step.gpus > total:
            name = parsed.first("gpus", "ntasks-per-gpu")
            on = f" on its {plural(step.max_nodes, 'node')}" if step.max_nodes else ""
            message = f"the step asks for {plural(step.gpus, 'GPU')}, but the job has {total or 'none'}{on}"
            fixes = [parsed.change("gpus", total)] if name == "gpus" and total else []
            raise self._refusal(message, name, _NO_GPUS, "gpus", *fixes)
        if (wanted := step.gpus_per_node * step.min_nodes) > total:
            name, each = parsed.first("gres", "gpus-per-node"), total // step.min_nodes
            need = f"{plural(step.min_nodes, 'node')} x {plural(step.gpus_per_node, 'GPU')} is {wanted}"
            fixes = [parsed.change(name, f"gpu:{each}" if name == "gres" else each)] if each else []
            raise self._refusal(f"{need}, but the job has {total}", name, _NO_GPUS, "gpus", *fixes)
        # The release is asked last, so that those which differ only here share a plan.
        if (refusal := self._beyond_request()) and self.release.step_gpus_within_request:
            raise refusal

    def _beyond_request(self) -> RefusalError | None:
        step, parsed, job = self.step, self.parsed, self.allocated.request
        if 0 < step.gpus < step.min_nodes:
            message = f"{plural(step.gpus, 'GPU')} cannot be spread over the step's {step.min_nodes} nodes"
            name = parsed.first("gpus", "ntasks-per-gpu")
            return self._refusal(message, name, _NO_GPUS, "", parsed.change("nodes", step.gpus))
        if self.allocated.whole is not False:
            return None
        if step.cpus_per_gpu and not job.wants_gpus:
            message = f"{parsed.shown('cpus-per-gpu')} is given, but the job has no GPUs"
            return self._refusal(message, "cpus-per-gpu", _NO_GPUS, "", parsed.removal("cpus-per-gpu"))
        kinds = {entry.kind for entry in job.parsed.gpu_entries(*GPU_OPTIONS)}
        for name in GPU_OPTIONS if not job.parsed.unknown(*GPU_OPTIONS) else ():
            if kind := next((each.kind for each in parsed.gpu_entries(name) if each.kind not in kinds), None):
                return self._refusal(f"the step names the GPU type {kind}, which the job does not", name, _NO_GPUS, "")
        for name, wanted, allowed in (
            ("gpus-per-task", step.gpus_per_task, job.gpus_per_task),
            ("cpus-per-gpu", step.cpus_per_gpu, job.cpus_per_gpu),
        ):
            if 0 < allowed < wanted:
                message = f"{parsed.shown(name)} is more than the job's {allowed}"
                return self._refusal(message, name, _NO_GPUS, "", parsed.change(name, allowed))
        return None

    def _check_totals(self) -> None:
        """Refuse what does not fit, however the job's tasks were spread over its nodes."""
        step, allocated = self.step, self.allocated
        total = min(self.on_node.gpus * (step.max_nodes or UNBOUNDED), allocated.total_gpus)
        if step.gpus_per_task * step.tasks > total and not (step.gpus_per_node and step.overcommits):
            wanted, each = step.gpus_per_task * step.tasks, step.gpus_per_task
            if self.cpus_per_task or not step.gpus_per_node:
                need = f"{plural(step.tasks, 'task')} x {plural(each, 'GPU')} is {wanted}"
                message = f"{need}, but the job has {total or 'none'} on the step's nodes"
                fixes = [self.parsed.change("gpus-per-task", total // step.tasks)] if total >= step.tasks else []
                if total >= each:
                    fixes.append(self.parsed.change("ntasks", total // each))
                raise self._refusal(message, self.parsed.first("gpus-per-task", "ntasks"), _NO_GPUS, "gpus", *fixes)
        if self._total_cpus() > allocated.total_cpus and not allocated.even:
            raise self._short_of_cpus(allocated.total_cpus, 0)

    def _short_of_cpus(self, have: int, nodes: int, tasks: int = 0) -> RefusalError:
        """Return the refusal for too few CPUs. `tasks` are those of the fullest node, if they run out only there."""
        step, parsed = self.step, self.parsed
        name = parsed.first("cpus-per-task", "cpus-per-gpu", "ntasks", "ntasks-per-node", "ntasks-per-gpu")
        each = step.cpus_per_task or max(1, self._total_cpus() // step.tasks)
        count, fullest = tasks or step.tasks, ceil_div(step.tasks, nodes or 1)
        need = f"{plural(count, 'task')} x {plural(each, 'CPU')} is {count * each}"
        if step.cpus_per_gpu and not step.cpus_per_task and not tasks:
            need = f"with {parsed.shown('cpus-per-gpu')} the step needs {self._total_cpus()} CPUs"
        on = " there" if tasks else f" on {plural(nodes, 'node')}" if nodes else " at most"
        limit = f", at {plural(self.threads, 'thread')} a core" if self.threads < self.on_node.threads else ""
        message = f"{need}{' on one node' if tasks else ''}, but the job has {have}{on}{limit}"
        on_one_node = have if tasks else have // (nodes or 1)
        fixes = [parsed.change("cpus-per-task", on_one_node // fullest)] if each > 1 and on_one_node >= fullest else []
        if on_one_node >= each:
            fixes.append(parsed.change("ntasks", on_one_node // each * (nodes or 1)))
        return self._refusal(message, name, _NO_CPUS, "cores", *fixes)

    def _usable_cpus(self, cpus: int) -> int:
        """Return how many of a node's CPUs the step's memory and GPUs leave it able to use."""
        step, on_node = self.step, self.on_node
        if self.counts_memory and (per_cpu := self.parsed.get("mem-per-cpu")):
            cpus = min(cpus, on_node.memory // per_cpu)
        if step.sized_by_gpus and (step.gpus or step.gpus_per_node or step.gpus_per_task):
            return min(cpus, step.cpus_per_gpu * on_node.gpus)
        if step.gpus_per_task:
            return min(cpus, ceil_div(on_node.gpus, step.gpus_per_task) * max(self.cpus_per_task, 1))
        return cpus

    def _pick_nodes(self) -> int:
        step, cpus = self.step, self._total_cpus()
        here = self.on_node.cpus(step.threads)
        needed = max(step.min_nodes, ceil_div(cpus, here))
        most = step.max_nodes
        if step.gpus and most > step.min_nodes and self.on_node.gpus_known and self.release.picks_nodes_by_gpus:
            most = min(most, max(step.min_nodes, ceil_div(step.gpus, self.on_node.gpus)))
        if needed > most:
            raise self._short_of_cpus(here * most, most)
        nodes = needed if step.packed else most
        if step.packed and step.gpus_per_node and step.gpus > self.on_node.gpus * nodes:
            on = f"the {plural(nodes, 'node')} that its tasks are packed on"
            raise self._refusal(f"{self.parsed.shown('gpus')} does not fit {on}", "gpus", _NO_GPUS, "gpus")
        usable = self._usable_cpus(self.on_node.cpus())
        if cpus > usable * nodes:
            if (per_cpu := self.parsed.get("mem-per-cpu")) and usable == self.on_node.memory // per_cpu:
                raise self._short_of_memory("mem-per-cpu", ceil_div(cpus, nodes))
            raise self._short_of_cpus(usable * nodes, nodes)
        return min(nodes, step.tasks)

    def _spread_tasks(self, nodes: int) -> Runs:
        step = self.step
        cpus = self._usable_cpus(self.on_node.cores if self.threads == 1 else self.on_node.cpus())
        capacity = max(1, cpus // max(self.cpus_per_task, 1))
        if step.plane:
            return distribute.plane(step.tasks, nodes, capacity, step.plane)
        if step.packed:
            # Slurm caps a node's tasks at the number of CPUs that --ntasks-per-node would take.
            cap = step.tasks_per_node * max(self.cpus_per_task, 1) or capacity
            return distribute.packed(step.tasks, nodes, min(capacity, cap))
        return distribute.block(step.tasks, nodes)

    def _spread_gpus(self, tasks: Runs, nodes: int) -> Runs:
        """Return the step's GPUs on each node; -1 where the number is not known."""
        step = self.step
        if step.gpus_per_node or not (step.gpus or step.gpus_per_task):
            return ((nodes, step.gpus_per_node),)
        if step.gpus_per_task:
            return tuple((count, each * step.gpus_per_task) for count, each in tasks)
        if step.gpus_follow_tasks:
            return tuple((count, each // step.tasks_per_gpu) for count, each in tasks)
        gpus_known = self.on_node.gpus_known and self.allocated.whole is not None
        if gpus_known or nodes == 1 or step.gpus in (nodes, nodes * self.on_node.gpus):
            runs = _gpus_for_step(step.gpus, nodes, self.on_node.gpus, step.overlaps)
            # An overlapping step books nothing, so Slurm's second pass over a node finds the same GPUs again.
            most = self.on_node.gpus * (2 if step.overlaps else 1)
            return tuple((count, min(each, self.on_node.gpus) if each <= most else each) for count, each in runs)
        return ((nodes, -1),)

    def _on_node(self, nodes: int, tasks: int, gpus: int) -> StepOnNode:
        step, parsed, on_node = self.step, self.parsed, self.on_node
        if gpus > on_node.gpus:
            name = parsed.first("gpus-per-task", "gpus", "ntasks-per-gpu")
            need = f"the step needs {gpus} GPUs for the {plural(tasks, 'task')} of one node"
            raise self._refusal(f"{need}, but {self._describe_gpus()}", name, _NO_GPUS, "gpus")
        cpus = tasks * self.cpus_per_task
        if step.sized_by_gpus and gpus > 0:
            cpus = max(tasks, gpus * step.cpus_per_gpu)
        cores = ceil_div(cpus, self.threads) or tasks
        apart = tasks * ceil_div(self.cpus_per_task, self.threads)
        rounds_up = apart != cores and self.cpus_per_task > self.threads and on_node.threads_known
        if rounds_up and not self.release.tasks_share_cores:
            cores = apart
        in_job = on_node.cpus() * (self.allocated.nodes or 0)
        takes_all = self._total_cpus() == in_job or tasks == self.allocated.target.node.cores
        if step.exact and cores > on_node.cores and not step.overcommits and not takes_all:
            if cpus <= on_node.cpus(self.threads):
                need = f"{plural(tasks, 'task')} x {plural(cores // tasks, 'whole core')} is {cores}"
                message = f"{need} on one node, but the job has {on_node.cores} there"
                fix = parsed.change("cpus-per-task", max(1, on_node.cores // tasks * self.threads))
                raise self._refusal(message, parsed.first("cpus-per-task", "ntasks"), _NO_CPUS, "cores", fix)
            raise self._short_of_cpus(on_node.cpus(self.threads), step.max_nodes, tasks)
        cores = min(cores, on_node.cores) if step.exact else on_node.cores
        memory = parsed.get("mem") or parsed.number("mem-per-gpu") * max(gpus, 0)
        memory = memory or parsed.number("mem-per-cpu") * (cpus if step.exact else on_node.cpus(self.threads))
        memory = min(memory, on_node.memory) if self.counts_memory else 0
        return StepOnNode(nodes, tasks, None if gpus < 0 else gpus, cores, memory)


def _gpus_for_step(gpus: int, nodes: int, each: int, overlapping: bool) -> Runs:
    """Spread `--gpus`: a node gives all that it can while one is left for each later node. The last owes the rest."""
    if gpus <= nodes:
        return distribute.block(gpus, nodes)
    if overlapping or each <= 1:
        return distribute.joined(((nodes - 1, 1), (1, gpus - nodes + 1)))
    if gpus >= nodes * each:
        return distribute.joined(((nodes - 1, each), (1, gpus - (nodes - 1) * each)))
    return distribute.top_up(gpus, nodes, base=1, step=each - 1)


RunningStep = tuple[SrunStep, list[StepOnNode]]

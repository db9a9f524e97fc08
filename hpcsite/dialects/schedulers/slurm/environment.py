"""The variables that Slurm sets for a job, and the options that srun reads back from them."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain

from hpcsite.dialects.schedulers.slurm.allocation import SlurmAllocation, default_memory_per_cpu
from hpcsite.dialects.schedulers.slurm.clashes import NO_LIMIT
from hpcsite.dialects.schedulers.slurm.parsed_options import MEMORY_OPTIONS, ParsedOptions
from hpcsite.dialects.schedulers.slurm.request import JobRequest
from hpcsite.dialects.schedulers.slurm.tables import option_variables
from hpcsite.dialects.schedulers.slurm.versions import Release, judge_each
from hpcsite.model.job import Option
from hpcsite.model.script import Variable
from hpcsite.placement import distribute
from hpcsite.placement.distribute import Runs

_PASSED_ON = ("cpus-per-gpu", "gpus", "gpus-per-node", "gpus-per-socket", "ntasks-per-gpu", "ntasks-per-node")
_ALSO_SET = ("ntasks-per-socket", "gpu-freq")
_PER_TASK = ("cpus-per-task", "gpus-per-task", "gpu-bind", "tres-bind")
_OF_THE_JOB = {"SLURM_JOB_NAME": "job-name", **{f"SLURM_JOB_{n.upper()}": n for n in ("account", "qos", "partition")}}

_Assignments = Iterator[tuple[str, object, str]]
"""A variable's name after SLURM_, its value, and the option that it came from."""


@cache
def _variable(name: str) -> str:
    return f"SLURM_{_suffix(name)}"


@cache
def _suffix(name: str) -> str:
    return name.upper().replace("-", "_")


def _assignments(allocated: SlurmAllocation, release: Release) -> _Assignments:
    return chain(_counts(allocated, release), _memory(allocated), _per_task(allocated.request, release))


def _as_given(parsed: ParsedOptions, *names: str) -> _Assignments:
    for name in names:
        if name in parsed.options:
            yield _suffix(name), None if parsed.unknown(name) else parsed.options[name].value, name


def _counts(allocated: SlurmAllocation, release: Release) -> _Assignments:
    request, parsed = allocated.request, allocated.request.parsed
    yield from _as_given(parsed, *_PASSED_ON, "hint", "distribution", "ntasks-per-core")
    if parsed.get("hint") == "multithread":
        yield "NTASKS_PER_CORE", NO_LIMIT, "hint"
    if "overcommit" in parsed:
        yield "OVERCOMMIT", 1, "overcommit"
    yield "JOB_NUM_NODES", allocated.nodes if allocated.fixed or request.max_nodes else None, "nodes"
    if request.threads or "threads-per-core" in parsed:
        yield "THREADS_PER_CORE", request.threads, "threads-per-core"
    if "cpus-per-task" in parsed:
        yield "CPUS_PER_TASK", parsed.get("cpus-per-task"), "cpus-per-task"
    if request.size_known:
        counted = bool(request.tasks or request.tasks_per_node)
        differs = request.stated_tasks not in (0, allocated.tasks)
        tasks = request.stated_tasks if differs and release.sbatch_counts_tasks else allocated.tasks
    else:
        counted = any(name in parsed for name in ("ntasks", "ntasks-per-node", "ntasks-per-gpu"))
        tasks = parsed.get("ntasks")
    if counted:
        yield from (("NTASKS", tasks, "ntasks"), ("NPROCS", tasks, "ntasks"))


def _memory(allocated: SlurmAllocation) -> _Assignments:
    parsed = allocated.request.parsed
    name = parsed.first(*MEMORY_OPTIONS)
    if name not in parsed:
        if default := default_memory_per_cpu(allocated.target):
            yield "MEM_PER_CPU", default, name
    elif parsed.get(name) != 0:
        yield "MEM_PER_NODE" if name == "mem" else _suffix(name), parsed.get(name), name


def _per_task(request: JobRequest, release: Release) -> _Assignments:
    parsed = request.parsed
    if not request.gpus_per_task and parsed.options.keys().isdisjoint(_PER_TASK):
        return
    if not release.tres_variables:
        yield from _as_given(parsed, "gpus-per-task", "gpu-bind")
        return
    if "cpus-per-task" in parsed or "gpus-per-task" in parsed:
        kind = next((f":{entry.kind}" for entry in parsed.gpu_entries("gpus-per-task") if entry.kind), "")
        counts = {"cpu": parsed.get("cpus-per-task"), f"gres/gpu{kind}": request.gpus_per_task}
        joined = ",".join(f"{name}={count}" for name, count in counts.items() if count)
        origin = parsed.first("gpus-per-task", "cpus-per-task")
        yield "TRES_PER_TASK", None if parsed.unknown("gpus-per-task") else joined, origin
    if "tres-bind" in parsed:
        yield from _as_given(parsed, "tres-bind")
    elif "gpu-bind" in parsed:
        yield from (("TRES_BIND", text and f"gres/gpu:{text}", name) for _, text, name in _as_given(parsed, "gpu-bind"))
    elif request.gpus_per_task:
        yield "TRES_BIND", f"gres/gpu:per_task:{request.gpus_per_task}", "gpus-per-task"


@cache
def _unset_variables() -> Mapping[str, None]:
    # The site's defaults, and the submitting shell, can set these whatever the job says.
    maybe_set = ("MEM_PER_NODE", "MEM_PER_CPU", "CPU_BIND", "HINT", "OVERLAP", "EXACT", "EXCLUSIVE", "OVERCOMMIT")
    names = option_variables("step_variables", "SLURM_")
    return dict.fromkeys(name for name in names if name.removeprefix("SLURM_") not in maybe_set)


def job_variables(by_release: Mapping[Release, SlurmAllocation]) -> dict[str, str | None]:
    """Return what the script sees: None for a variable that is not set.

    One whose value is not known, or is not the same under each release, is left out.
    """
    first, *others = judge_each(by_release, _set_variables).values()
    values = {**_unset_variables(), **first}
    unknown = {name for name, value in first.items() if value is None}
    for other in {id(each): each for each in others if each is not first}.values():
        unknown.update(name for name, _ in first.items() ^ other.items())
    for name in unknown:
        values.pop(name, None)
    return values


def _set_variables(allocated: SlurmAllocation, release: Release) -> dict[str, str | None]:
    """Return the variables that the job sets, with None for a value that is not known."""
    request, parsed = allocated.request, allocated.request.parsed
    assigned = _assignments(allocated, release)
    found = {f"SLURM_{suffix}": None if value is None else str(value) for suffix, value, _ in assigned}
    found |= {_variable(name): parsed.options[name].value for name in _ALSO_SET if name in parsed.options}
    found |= {key: parsed.options[name].value for key, name in _OF_THE_JOB.items() if name in parsed.options}
    found["SLURM_NNODES"] = found["SLURM_JOB_NUM_NODES"]
    if parsed.command == "sbatch":
        found |= {"SLURM_PROCID": "0", "SLURM_LOCALID": "0", "SLURM_NODEID": "0"}
    if "distribution" in parsed:
        found["SLURM_DISTRIBUTION"] = None  # Slurm respells it
    if "," in (parsed.get("partition") or ""):
        found["SLURM_JOB_PARTITION"] = None
    if allocated.whole is not None and allocated.even and allocated.nodes:
        on_node = allocated.on_node
        if on_node.gpus and on_node.gpus_known:
            found["SLURM_GPUS_ON_NODE"] = str(on_node.gpus)
        if on_node.knows_cpus(request.threads):
            cpus = on_node.cpus(request.threads)
            found["SLURM_CPUS_ON_NODE"] = str(cpus) if cpus == on_node.cpus() else None
            found["SLURM_JOB_CPUS_PER_NODE"] = _compressed(((allocated.nodes, cpus),))
    found["SLURM_TASKS_PER_NODE"] = _compressed(tasks_on_nodes(allocated, release)) or None
    return found


def tasks_on_nodes(allocated: SlurmAllocation, release: Release) -> Runs:
    """Return the job's tasks on each node, if known. With no task count, they are as many as the CPUs hold."""
    request, nodes = allocated.request, allocated.nodes
    if not nodes or not allocated.even or request.parsed.unknown("cpus-per-task"):
        return ()
    fills_nodes = request.tasks in (0, nodes * request.tasks_per_node)
    if request.tasks_per_node and (fills_nodes or release.sbatch_counts_tasks):
        return ((nodes, request.tasks_per_node),)
    if request.tasks:
        return distribute.block(request.tasks, nodes)
    if allocated.whole is None or not allocated.on_node.knows_cpus(request.threads):
        return ()
    return ((nodes, allocated.on_node.cpus(request.threads) // (request.cpus_per_task or 1)),)


def _compressed(runs: Runs) -> str:
    return ",".join(f"{each}(x{nodes})" if nodes > 1 else str(each) for nodes, each in runs)


def step_options(allocated: SlurmAllocation, release: Release, script: Mapping[str, Variable]) -> list[Option]:
    """Return what srun inherits, once the script has set and unset its own variables. None is a value not known."""
    of_job = {f"SLURM_{suffix}": (value, origin) for suffix, value, origin in _assignments(allocated, release)}
    options = []
    for variable, name in _step_variables().items():
        own = script.get(variable)
        if own and own.value is None:
            continue
        if own and own.value and (own.exported or variable in of_job):
            text, span = own.value.text, own.span
        elif variable in of_job:
            value, origin = of_job[variable]
            source = allocated.request.parsed.options.get(origin)
            text, span = None if value is None else str(value), source.span if source else None
        else:
            continue
        if _is_read(variable, release):
            options.append(Option(name, text, span, None, variable))
    return options


@cache
def _step_variables() -> Mapping[str, str]:
    return {**option_variables("step_variables", "SLURM_"), "SRUN_CPUS_PER_TASK": "cpus-per-task"}


def _is_read(variable: str, release: Release) -> bool:
    """Return whether srun of this release takes an option from the variable."""
    if variable == "SRUN_CPUS_PER_TASK":
        return release.reads_srun_cpus
    if variable == "SLURM_CPUS_PER_TASK":
        return release.inherits_cpus
    if variable == "SLURM_NTASKS_PER_CORE":
        return release.tasks_per_core_within_threads
    return variable not in ("SLURM_TRES_BIND", "SLURM_TRES_PER_TASK") or release.tres_variables


def current_options(environment: Mapping[str, str]) -> tuple[Option, ...] | None:
    if "SLURM_JOB_ID" not in environment and "SLURM_JOBID" not in environment:
        return None
    names = dict(_OF_THE_JOB)
    names |= {_variable(name): name for name in (*_PASSED_ON, "cpus-per-task", "gpus-per-task", "threads-per-core")}
    names |= {"SLURM_JOB_NUM_NODES": "nodes", "SLURM_NTASKS": "ntasks", "SLURM_MEM_PER_NODE": "mem"}
    options = {name: environment[variable] for variable, name in names.items() if variable in environment}
    gpus = [entry for entry in environment.get("SLURM_TRES_PER_TASK", "").split(",") if entry.startswith("gres")]
    if gpus and "gpus-per-task" not in options:
        options["tres-per-task"] = ",".join(gpus)
    asks = {"gpus", "gpus-per-node", "gpus-per-task", "tres-per-task", "ntasks-per-gpu"} & options.keys()
    if not asks and "SLURM_GPUS_ON_NODE" in environment:
        options["gres"] = f"gpu:{environment['SLURM_GPUS_ON_NODE']}"
    return tuple(Option(name, value, spelling=f"--{name}") for name, value in options.items())

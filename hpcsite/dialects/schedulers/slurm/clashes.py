"""Options that exclude or override one another, settled as sbatch, salloc and srun all settle them."""

from hpcsite.dialects.schedulers.slurm.parsed_options import GPU_OPTIONS, MEMORY_OPTIONS, ParsedOptions, RefusalError
from hpcsite.model.edits import insert_before, replace
from hpcsite.model.finding import Fix
from hpcsite.model.rules import CONFLICTING_OPTIONS

NO_LIMIT = 65535
"""Tasks on a core under --hint=multithread."""

_THREAD_OPTIONS = ("ntasks-per-core", "threads-per-core", "extra-node-info")
_SOCKET_OPTIONS = ("cores-per-socket", "sockets-per-node")


def reconcile(parsed: ParsedOptions) -> None:
    """Drop what is overridden, and raise for a pair that Slurm refuses."""
    inherits_per_node = "gpus-per-node" in parsed and "gpus-per-node" not in parsed.own
    if "gpus" in parsed.own and inherits_per_node and parsed.release.gpus_replace_gpus_per_node:
        parsed.drop("gpus-per-node")
    _check_pairs(parsed)
    _keep_one_memory_option(parsed)
    _expand_tres_per_task(parsed)
    _keep_one_cpu_option(parsed)
    _check_gpu_types(parsed)
    drop_overridden_hint(parsed)
    _check_tasks_per_core(parsed)


def threads_per_core(parsed: ParsedOptions) -> int | None:
    if parsed.get("hint"):
        return None if parsed.get("hint") == "multithread" else 1
    return parsed.get("threads-per-core")


def _clash(parsed: ParsedOptions, one: str, other: str, *fixes: Fix) -> RefusalError:
    message = f"{parsed.shown(one)} cannot be used with {parsed.shown(other)}"
    why = f'{parsed.command} stops, saying that they are "mutually exclusive".'
    fixes = (*fixes, parsed.removal(other), parsed.removal(one))
    return parsed.refusal(CONFLICTING_OPTIONS, message, parsed.first(one, other), why, fixes)


def _check_pairs(parsed: ParsedOptions) -> None:
    release = parsed.release
    if "ntasks-per-gpu" in parsed:
        for other in ("gpus-per-task", "gpus-per-socket", "ntasks-per-node"):
            if other in parsed:
                raise _clash(parsed, "ntasks-per-gpu", other, *_single_binding_fixes(parsed))
        if "tres-per-task" in parsed:
            raise _tres_clash(parsed)
    if "gpus-per-node" in parsed and parsed.gpu_entries("gres") and release.gres_excludes_gpus_per_node:
        raise _clash(parsed, "gres", "gpus-per-node")
    pairs = [("exact", "whole"), ("exclusive", "overlap"), ("core-spec", "thread-spec"), ("quiet", "verbose")]
    pairs += [("relative", "nodelist"), ("relative", "exclude")]
    if "oversubscribe" in parsed.own and release.exclusive_excludes_oversubscribe:
        pairs.append(("exclusive", "oversubscribe"))
    for one, other in pairs:
        if one in parsed.own and other in parsed.own:
            raise _clash(parsed, one, other)


def _single_binding_fixes(parsed: ParsedOptions) -> list[Fix]:
    """Offer `--gpu-bind=single:N`, which shares GPUs as `--ntasks-per-gpu=N` does and clashes with nothing."""
    option = parsed.options["ntasks-per-gpu"]
    if parsed.command != "srun" or "ntasks-per-gpu" not in parsed.own or "gpu-bind" in parsed or not option.value:
        return []
    text = f"--gpu-bind=single:{option.value}"
    return [Fix(text, replace(option.span, text), remark="in place of --ntasks-per-gpu")]


def _tres_clash(parsed: ParsedOptions) -> RefusalError:
    if "tres-per-task" in parsed.own:
        return _clash(parsed, "ntasks-per-gpu", "tres-per-task")
    entries = parsed.get("tres-per-task") or ()
    only_cpus = all(entry.name == "cpu" for entry in entries)
    fixes = _single_binding_fixes(parsed)
    if only_cpus and parsed.span:
        unset = "env -u SLURM_TRES_PER_TASK "
        remark = "the CPUs per task are still inherited"
        fixes.insert(0, Fix(f"{unset}srun ...", insert_before(parsed.span, unset), remark=remark))
    origin = "--cpus-per-task" if only_cpus else "--gpus-per-task"
    message = f"{parsed.shown('ntasks-per-gpu')} cannot be used in a job that was submitted with {origin}"
    why = f'The job passes {origin} on in SLURM_TRES_PER_TASK, and srun stops with "mutually exclusive".'
    return parsed.refusal(CONFLICTING_OPTIONS, message, "ntasks-per-gpu", why, fixes)


def _keep_one_memory_option(parsed: ParsedOptions) -> None:
    if len(parsed.options.keys() & MEMORY_OPTIONS) < 2:
        return
    given = [name for name in MEMORY_OPTIONS if name in parsed.own] or [n for n in MEMORY_OPTIONS if n in parsed]
    if len(given) > 1:
        raise _clash(parsed, given[0], given[1])
    parsed.drop(*(name for name in MEMORY_OPTIONS if name not in given))


def _expand_tres_per_task(parsed: ParsedOptions) -> None:
    for entry in parsed.get("tres-per-task") or ():
        name = {"cpu": "cpus-per-task", "gpu": "gpus-per-task"}.get(entry.name)
        if name and {name, "tres-per-task"} <= parsed.own and parsed.release.tres_variables:
            raise _clash(parsed, name, "tres-per-task")
        if entry.name == "cpu":
            _check_cpu_variables(parsed, entry.amount)
        if name and name not in parsed.own and (name not in parsed or "tres-per-task" in parsed.own):
            parsed.imply(name, entry.amount if entry.name == "cpu" else (entry,), "tres-per-task")


def _check_cpu_variables(parsed: ParsedOptions, in_tres: int) -> None:
    cpus = parsed.get("cpus-per-task")
    if cpus in (None, in_tres) or "tres-per-task" in parsed.own:
        return
    if parsed.options["cpus-per-task"].spelling == "SLURM_CPUS_PER_TASK":
        message = f"SLURM_CPUS_PER_TASK is {cpus}, but the job's SLURM_TRES_PER_TASK says {in_tres}"
        why = 'srun stops with "cpus-per-task set by two different environment variables".'
        raise parsed.refusal(CONFLICTING_OPTIONS, message, "cpus-per-task", why, [parsed.change("cpus-per-task", cpus)])


def _keep_one_cpu_option(parsed: ParsedOptions) -> None:
    pair = ("cpus-per-task", "cpus-per-gpu")
    if "cpus-per-gpu" not in parsed or "cpus-per-task" not in parsed:
        return
    if parsed.command == "srun" and not parsed.release.cpus_exclude_cpus_per_gpu:
        return
    inherited = [name for name in pair if name not in parsed.own]
    # The line's -c is merged into an inherited SLURM_TRES_PER_TASK, and from there counts as inherited too.
    if len(inherited) != 1 or (inherited == ["cpus-per-gpu"] and "tres-per-task" in parsed.options.keys() - parsed.own):
        raise _clash(parsed, *pair)
    parsed.drop(*inherited)


def _check_gpu_types(parsed: ParsedOptions) -> None:
    given = [name for name in GPU_OPTIONS if name in parsed.values]
    if not given:
        return
    entries = [(name, entry) for name in given for entry in parsed.gpu_entries(name) if entry.amount]
    typed = [name for name, entry in entries if entry.kind]
    plain = [name for name, entry in entries if not entry.kind]
    if typed and plain:
        message = f"{parsed.shown(typed[0])} names a type of GPU, and {parsed.shown(plain[0])} does not"
        why = f'{parsed.command} stops with "Invalid GRES specification (with and without type identification)".'
        kind = next(entry.kind for entry in parsed.gpu_entries(typed[0]) if entry.kind)
        value = f"{kind}:{parsed.gpus(plain[0])}"
        fixes = [parsed.change(plain[0], f"gpu:{value}" if plain[0] == "gres" else value)]
        raise parsed.refusal(CONFLICTING_OPTIONS, message, parsed.first(plain[0], typed[0]), why, fixes)


def drop_overridden_hint(parsed: ParsedOptions) -> None:
    """Drop the hint, unparsed, or else the inherited options that say the same in detail."""
    if "hint" not in parsed:
        return
    detailed = _THREAD_OPTIONS + (_SOCKET_OPTIONS if parsed.release.hint_yields_to_socket_counts else ())
    rivals = [name for name in detailed if name in parsed]
    if parsed.get("cpu-bind"):
        rivals.append("cpu-bind")
    if "hint" in parsed.own and not parsed.own.intersection(rivals):
        parsed.drop(*rivals)
    elif rivals:
        parsed.drop("hint")


def _check_tasks_per_core(parsed: ParsedOptions) -> None:
    tasks, threads = parsed.number("ntasks-per-core"), parsed.get("threads-per-core")
    if threads and tasks > threads and parsed.release.tasks_per_core_within_threads:
        cause = "the job's --hint=multithread" if tasks == NO_LIMIT else parsed.shown("ntasks-per-core")
        message = f"{cause} allows more tasks on a core than {parsed.shown('threads-per-core')} does"
        why = f'{parsed.command} stops with "--ntasks-per-core can not be bigger than --threads-per-core".'
        fix = parsed.change("ntasks-per-core", threads)
        raise parsed.refusal(CONFLICTING_OPTIONS, message, "threads-per-core", why, [fix])

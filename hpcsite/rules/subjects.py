"""What a job must have for each module of rules to find anything in it. Most jobs are then spared most modules."""

from collections.abc import Callable, Mapping

from hpcsite import dialects
from hpcsite.dialects.variables import rank_variables
from hpcsite.model.resolved import Resolved
from hpcsite.resolve.allocation import needs_too_many_nodes
from hpcsite.resolve.starters import may_train

Subject = Callable[[Resolved], object]

ROOT_FOLDERS = ("home/", "scratch/", "gscratch/", "gpfs/", "lustre/", "mnt/", "nfs/", "global/", "projects/", "usr/")
"""Folders that usually lie at the root of a cluster's files."""


def _any_job(_: Resolved) -> bool:
    return True


def _has_steps(resolved: Resolved) -> bool:
    return bool(resolved.steps)


def _is_batch_script(resolved: Resolved) -> bool:
    return bool(resolved.header.lines)


def _has_site(resolved: Resolved) -> bool:
    return bool(resolved.site.id)


def _mentions(text: str) -> Subject:
    return lambda resolved: text in resolved.text


def _is_array(resolved: Resolved) -> bool:
    return "array_size" in resolved.job.given


def submits_jobs(resolved: Resolved) -> bool:
    return not dialects.SUBMIT_COMMANDS.isdisjoint([command.name for command in resolved.script.commands])


def _has_dependencies(resolved: Resolved) -> bool:
    name = dialects.scheduler_info(resolved.site).dependency_option
    return name in [option.name for option in resolved.header.options] or submits_jobs(resolved)


def _names_submit_variable(resolved: Resolved) -> bool:
    prefix = dialects.scheduler_info(resolved.site).submit_prefix
    return bool(prefix and prefix in resolved.text)


def _has_export_option(resolved: Resolved) -> bool:
    exporting = dialects.scheduler_info(resolved.site).exporting
    if exporting is None:
        return False
    return exporting.option in resolved.job.options or any(
        exporting.option in step.launch.options for step in resolved.steps
    )


def _starts_shell_code(resolved: Resolved) -> bool:
    """Return whether a job may hand shell text, or one of its functions, to another program."""
    if not resolved.header.lines:
        return False
    has_code = bool(resolved.script.here_documents) or "()" in resolved.text
    return any(has_code or run.in_shell_text for run in resolved.runs if run.launched or run.wrappers)


def _reads_own_path(resolved: Resolved) -> bool:
    text = resolved.text
    return bool(resolved.header.lines) and ("$0" in text or "${0" in text or "BASH_SOURCE" in text)


def _names_root_folder(resolved: Resolved) -> bool:
    """Return whether a script names one of those folders both with the slash before it and without."""
    text = resolved.text
    roots = tuple([root for root in ROOT_FOLDERS if f"/{root}" in text])
    commands = resolved.script.commands if roots else ()
    return bool([word for command in commands for word in command.words if word.shown.startswith(roots)])


def _writes_jobs(resolved: Resolved) -> bool:
    return not resolved.header.lines and (bool(resolved.script.here_documents) or submits_jobs(resolved))


def _has_file_systems(resolved: Resolved) -> bool:
    return bool(resolved.site.filesystems) or "TMPDIR" in resolved.text or not resolved.lines


def _has_imposed_shell(resolved: Resolved) -> bool:
    job = resolved.job
    return bool(resolved.header.lines and job.reading.imposed_shell(job, resolved.allocation, resolved.site))


def _sets_for_a_step(resolved: Resolved, name: str) -> bool:
    return any(step.variable(name) for step in resolved.steps)


def _names_rank_variable(resolved: Resolved) -> bool:
    if not resolved.steps or not resolved.lines:
        return False
    read = {name for step in resolved.steps for name in step.launch.command.reads}  # `eval` may put a name together
    return any(name in read or name in resolved.text for name in rank_variables())


def _counts_cpus_alone(resolved: Resolved) -> bool:
    """Return whether a batch script asks for a number of CPUs, with neither GPUs nor whole nodes."""
    resources = resolved.resources
    return bool(
        resolved.header.lines and resources.cpus_option and not (resources.whole_node or resolved.job.wants_gpus)
    )


def _continues_into_no_code(resolved: Resolved) -> bool:
    """Return whether a comment or a blank line follows a line that ends in a backslash."""
    return any(rest.partition("\n")[0].strip()[:1] in ("", "#") for rest in resolved.text.split("\\\n")[1:])


def _has_known_gpu_use(resolved: Resolved) -> bool:
    """Return whether a job with GPUs runs only known programs, or a container, or a program that counts its GPUs."""
    if not resolved.job.wants_gpus or not resolved.lines:
        return False
    runs = resolved.runs
    return all(run.invocation for run in runs) or any(
        run.container or (run.invocation and run.invocation.gpus) for run in runs
    )


def _has_program_limits(resolved: Resolved) -> bool:
    return any(each.counts or each.time_limit or each.behaviour.refuses for run in resolved.runs for each in run.chain)


def _sets_memory(resolved: Resolved) -> bool:
    return bool(resolved.resources.memory) and any(each.memory for run in resolved.runs for each in run.chain)


def _has_signals(resolved: Resolved) -> bool:
    option = dialects.scheduler_info(resolved.site).signal_option
    return bool(resolved.script.traps or (option and option in resolved.job.options))


_MAY_FIND_ERRORS: Mapping[str, Subject] = {
    "affinity": _has_steps,
    "dependencies": _has_dependencies,
    "file_systems": _has_file_systems,
    "gpu_visibility": lambda resolved: resolved.steps or resolved.site.scheduler.gpus_unasked is False,
    "modules": lambda resolved: resolved.site.modules.available or _sets_for_a_step(resolved, "PATH"),
    "queue_choice": _has_site,
    "queue_limits": lambda resolved: resolved.site.id and (resolved.breaches or needs_too_many_nodes(resolved)),
    "signals": _has_signals,
    "site_rules": _any_job,
    "unset_variables": lambda resolved: resolved.header.lines and resolved.script.outer_reads,
}
ADVISORY: Mapping[str, Subject] = {
    "array_lists": _is_array,
    "array_tasks": _is_array,
    "cores": _has_steps,
    "cut_commands": _continues_into_no_code,
    "directives": _any_job,
    "early_job_variables": _writes_jobs,
    "early_ranks": _names_rank_variable,
    "exports": _starts_shell_code,
    "fixed_devices": lambda resolved: resolved.job.wants_gpus and resolved.runs and not resolved.allocation.exclusive,
    "gpu_aware_mpi": lambda resolved: _sets_for_a_step(resolved, "MPICH_GPU_SUPPORT_ENABLED"),
    "gpu_sharing": _has_steps,
    "idle_cores": lambda resolved: resolved.steps or resolved.allocation.target.exclusive,
    "idle_gpus": lambda resolved: resolved.allocation.exclusive,
    "ignored_shebang": _has_imposed_shell,
    "implausible_units": _any_job,
    "inner_commands": _is_batch_script,
    "job_folders": _is_batch_script,
    "launching": _any_job,
    "local_rank_gpus": lambda resolved: any(run.behaviour.gpus.binding for run in resolved.runs if run.launched),
    "loop_input": lambda resolved: any(step.launch.command.loop for step in resolved.steps),
    "misplaced_options": lambda resolved: resolved.lines,
    "missing_slash": _names_root_folder,
    "module_use": _mentions("module use"),
    "mpi_lines": lambda resolved: resolved.steps and not resolved.site.id,
    "network": lambda resolved: resolved.runs and resolved.site.id,
    "other_schedulers": _is_batch_script,
    "program_gpus": _has_known_gpu_use,
    "program_limits": _has_program_limits,
    "program_memory": _sets_memory,
    "program_ranks": lambda resolved: resolved.runs,
    "program_threads": lambda resolved: resolved.runs,
    "script_path": _reads_own_path,
    "shell_setup": _is_batch_script,
    "stale_loops": lambda resolved: resolved.script.finished_loops,
    "step_environment": _has_export_option,
    "submit_lines": submits_jobs,
    "submit_variables": _names_submit_variable,
    "training": may_train,
    "unfinished_port": _mentions("TODO(port)"),
    "unused_cpus": _counts_cpus_alone,
}
"""The modules that never find an error, and so have no say on a fix for another module's finding."""

SUBJECTS = dict(sorted({**_MAY_FIND_ERRORS, **ADVISORY}.items()))
"""By the name of each module that defines a check, whether it may find anything in a job."""

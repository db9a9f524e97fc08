"""Fixes that change what a program is told, or the CPUs and memory that its job asks for."""

from hpcsite import dialects
from hpcsite.dialects.options import spell_option
from hpcsite.model.edits import Edits, insert_after, replace, set_value
from hpcsite.model.finding import Fix
from hpcsite.model.invocation import Invocation, Origin
from hpcsite.model.program import CountSetting
from hpcsite.model.resolved import Resolved
from hpcsite.model.runs import ProgramRun
from hpcsite.model.units import ceil_div, plural, size, whole_number
from hpcsite.rules import editing


def option_text(name: str, value: object) -> str:
    """Return an entry's option with a value: `-t 4`, `T=4`, `-Xmx4g`."""
    return f"{name.rstrip('*')}{value}" if name.endswith(("=", "*")) else f"{name} {value}"


def setting_text(origin: Origin, value: object = None) -> str:
    """Return the option or variable behind a setting, with its own value or with this one."""
    current = origin.word.shown if origin.word else ""
    shown = current if value is None else value
    name = origin.name or ""
    is_attached = origin.word is not None and origin.word.span == origin.span and name.startswith("--")
    return f"{name}={shown}" if origin.kind == "variable" or is_attached else option_text(name, shown).strip()


def setting_fix(origin: Origin, value: object) -> Fix:
    """Return the fix that gives a stated setting another value, where that is written."""
    return Fix(setting_text(origin, value), replace(origin.word.literal if origin.word else None, str(value)))


def cpu_count(resolved: Resolved, run: ProgramRun, cpus: int) -> str:
    """Return shell text for a number of CPUs: the scheduler's variable, where that holds it and reaches the run."""
    resources, job = resolved.resources, resolved.job
    if cpus == 1 or run.in_shell_text:
        return str(cpus)
    if resources.cpus_variable and cpus == resources.cpus:
        return f"${resources.cpus_variable}"
    per_rank = dialects.scheduler_info(resolved.site).variables.name_for("cpus_per_rank")
    return f"${per_rank}" if per_rank and cpus == job.cpus_per_rank else str(cpus)


def unless_manifest(resolved: Resolved, edits: Edits) -> Edits:
    """Return edits that add or remove words, except in a manifest, where words are items of a list."""
    return () if dialects.scheduler_info(resolved.site).manifests else edits


def count_fix(resolved: Resolved, owner: Invocation, setting: CountSetting, origin: Origin, value: str) -> Fix:
    """Return the fix that tells a program a count, whether or not it states one now."""
    if origin.stated:
        fix = setting_fix(origin, value)
        return fix._replace(text=f"{owner.name} {fix.text} ...") if origin.kind == "option" else fix
    if setting.options:
        return new_option_fix(resolved, owner, setting.options[0], value)
    if not setting.variables:
        return Fix(f"ask for a whole node, since {owner.name} has no setting for its count")
    line = f"export {setting.variables[0]}={value}"
    return Fix(line, unless_manifest(resolved, editing.line_before(resolved, owner.command.span, line)))


def new_option_fix(resolved: Resolved, owner: Invocation, option: str, value: str) -> Fix:
    """Return the fix that gives a program an option which it lacks."""
    text = option_text(option, value)
    return Fix(f"{owner.name} {text} ...", unless_manifest(resolved, _after_name(owner, text)))


def _after_name(invocation: Invocation, text: str) -> Edits:
    words = invocation.command.words
    last = invocation.subcommand[-1] if invocation.subcommand else None
    name = next((word for word in words[1:] if word.shown == last), words[0])
    is_own_word = sum(word.span == name.span for word in words) == 1
    return insert_after(name.span, f" {text}") if is_own_word else ()


def job_cpus_fix(resolved: Resolved, cpus: int) -> Fix:
    """Return the fix that asks for this many CPUs. Fewer CPUs keep the memory that came with the others."""
    resources, job = resolved.resources, resolved.job
    option, name = resources.cpus_option, dialects.scheduler_info(resolved.site).cpus_option
    starts_ranks = any(run.ranks != 1 for run in resolved.runs)
    if name and resources.total_cpus == 1 and not starts_ranks:
        return _on_one_node(resolved, editing.option_fix(resolved, name, str(cpus), _guess_remark(resolved)), name)
    if option is None or starts_ranks or whole_number(option.value) != resources.total_cpus:
        return Fix(f"ask for {plural(cpus, 'CPU')} on one node")
    fix = Fix(spell_option(option, str(cpus)), set_value(option, cpus))
    if cpus > (resources.total_cpus or 0):
        return _on_one_node(resolved, fix, option.name) if resources.may_spread else fix
    if job.memory_per_cpu and resources.memory and resources.memory_option:
        each = size(ceil_div(resources.memory, cpus))
        text = f"{fix.text} {spell_option(resources.memory_option, each)}"
        return Fix(text, (*fix.edits, *set_value(resources.memory_option, each)), remark="keeps the job's memory")
    if resources.memory_option is None:
        return fix._replace(remark="memory often comes with the CPUs, so ask for what the job needs")
    return fix


def _on_one_node(resolved: Resolved, fix: Fix, option: str) -> Fix:
    """Keep the job on one node too, if the option that a fix raises counts tasks."""
    job, one_node = resolved.job, dialects.scheduler_info(resolved.site).one_node
    counts_tasks = "ranks" in job.given and job.given["ranks"].name == option
    if not one_node or not counts_tasks:
        return fix
    if one_node[0] in job.options and one_node[1] in (job.options[one_node[0]].value or ""):
        return fix
    together = one_node_fix(resolved, *one_node)
    return Fix(f"{fix.text} and {together.text}", (*fix.edits, *together.edits) if fix.edits else ())


def one_node_fix(resolved: Resolved, name: str, value: str) -> Fix:
    """Return the fix that keeps the job on one node, in a new directive: one of the same name may ask for more."""
    scheduler = dialects.scheduler(resolved.site.scheduler.kind)
    text = scheduler.directive(scheduler.spell(name, value.format(cpus=resolved.resources.total_cpus)))
    return Fix(text, editing.new_directive(resolved, text), remark=_guess_remark(resolved))


def _guess_remark(resolved: Resolved) -> str:
    return "" if resolved.site.id else dialects.scheduler_info(resolved.site).cpus_remark

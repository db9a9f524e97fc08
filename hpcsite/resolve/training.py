"""Find the starts of training frameworks in a job, and work out which values each started copy gets."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from hpcsite.knowledge.caching import cache_recent
from hpcsite.knowledge.frameworks import starter_called
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved, Starter, Step
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Word
from hpcsite.model.training import Framework, TrainingParameter, TrainingStart
from hpcsite.resolve.arguments import may_hold_options
from hpcsite.resolve.expansion import Expansion
from hpcsite.resolve.programs import is_light
from hpcsite.resolve.starters import MAX_WORDS, imported_by, is_python, program_options, read_starter


@cache_recent(1)  # several rules ask
def trainings(resolved: Resolved) -> list[TrainingStart]:
    """Return each start of a framework. A starter comes before the framework that its processes import."""
    steps = {step.position: step for step in resolved.steps}
    likely = {*steps, *[run.position for run in resolved.runs if is_python(run.command.name)]}
    starts: list[TrainingStart | None] = []
    for position, together in groupby([run for run in resolved.runs if run.position in likely], attrgetter("position")):
        runs, step = list(together), steps.get(position)
        sources_file = any(run.command.words[0].text in ("source", ".") for run in runs)
        for run in runs:
            starter = _starter_in(run, step, is_alone=len(runs) == 1)
            parent = None
            if starter:
                parent = _of_starter(starter, Expansion(resolved, run, sources_file=sources_file), run, step, resolved)
            starts.append(parent)
            if framework := imported_by(run, step, is_started=parent is not None):
                expansion = Expansion(resolved, run, sources_file=sources_file)
                starts.append(_of_program(framework, expansion, run, step, resolved)._replace(started_by=parent))
    return list(filter(None, starts))


def _starter_in(run: ProgramRun, step: Step | None, *, is_alone: bool) -> Starter | None:
    if step is None or step.program.starter is None:
        return None
    words = run.command.words[:MAX_WORDS]
    if is_alone or not is_light(words):
        for start in range(len(words)):
            if found := read_starter(words[start:]):
                return found
    # Behind a wrapper that is not known, shell text is read without its variables.
    starter = step.program.starter
    return Starter(starter.name, starter.options, starter.spans_nodes) if is_alone else None


def _placed(framework: Framework, run: ProgramRun, step: Step | None, resolved: Resolved) -> TrainingStart:
    """Return the copies and their GPUs, with no parameters yet."""
    start = TrainingStart(framework, {}, resolved.command_of(run))
    if step is None or step.setup is None:
        gpus = resolved.allocation.gpus_per_node
        return start._replace(gpus_seen=gpus, gpus_per_node=gpus)
    placement, fullest = step.placement, step.placement.fullest
    seen = fullest[0].gpus if fullest else None
    return start._replace(
        step=step,
        copies=placement.ranks,
        nodes=placement.nodes,
        copies_per_node=len(fullest) or None,
        gpus_seen=None if seen is None else len(seen),
        gpus_per_node=placement.gpus_per_node,
    )


def _parameters(
    framework: Framework, options: Mapping[str, Option], values: Mapping[str, Word], expansion: Expansion
) -> dict[str, TrainingParameter]:
    """Return the values of options, and of the variables that no option overrides."""
    parameters = {}
    for meaning, name in framework.variables.items():
        if parameter := expansion.of_variable(name):
            parameters[meaning] = parameter
    for meaning, option in options.items():
        parameters[meaning] = expansion.of_option(
            option, values.get(meaning, Word(option.value, shown=option.value or ""))
        )
    return parameters


def _with_defaults(
    framework: Framework, parameters: Mapping[str, TrainingParameter], words: Sequence[Word]
) -> dict[str, TrainingParameter]:
    defaults = {meaning: TrainingParameter(text, shown=text) for meaning, text in framework.defaults.items()}
    for meaning, name in framework.variables.items():
        if any(name in word.shown for word in words):  # set by a shell, container or launcher that was not read
            defaults[meaning] = TrainingParameter(None, "unknown", spelling=name)
    return {**defaults, **parameters}


def _of_starter(
    starter: Starter, expansion: Expansion, run: ProgramRun, step: Step | None, resolved: Resolved
) -> TrainingStart | None:
    framework = starter_called(starter.name)
    if framework is None:
        return None
    placed = _placed(framework, run, step, resolved)
    is_hidden = "hidden" in starter.options
    parameters = _parameters(framework, starter.options, starter.values, expansion)
    is_configured = "config" in parameters or (bool(framework.defaults_unless) and _saves_settings(framework, resolved))
    if is_hidden:
        # Words that are not known may hold any option, and an option overrides the rest.
        parameters = {meaning: each for meaning, each in parameters.items() if meaning in starter.options}
    elif is_configured:
        # No configuration file can replace the backend that the command line defaults to.
        parameters.setdefault("backend", TrainingParameter(framework.defaults.get("backend")))
    else:
        parameters = _with_defaults(framework, parameters, placed.command.words)
    return placed._replace(parameters=parameters, is_open=is_hidden or is_configured, spans_nodes=starter.spans_nodes)


def _saves_settings(framework: Framework, resolved: Resolved) -> bool:
    """Return whether the script may write the configuration that the starter reads by default."""
    commands = resolved.script.commands[:MAX_WORDS]
    lines = (" ".join(word.shown for word in (*each.words[:4], *each.outputs)) for each in commands)
    return any(f"{framework.name} config" in line or "default_config" in line for line in lines)


def _of_program(
    framework: Framework, expansion: Expansion, run: ProgramRun, step: Step | None, resolved: Resolved
) -> TrainingStart:
    words = run.command.words[:MAX_WORDS]
    options, values = program_options(words, framework)
    parameters = _parameters(framework, options, values, expansion)
    stated = [each.spelling for meaning, each in options.items() if meaning != "config"]
    # Only the framework's own command line has the framework's defaults.
    is_own = all(each.startswith(framework.option_prefix) for each in stated)
    is_open = "config" in options or not is_own or any(each.splits and may_hold_options(each) for each in words)
    placed = _placed(framework, run, step, resolved)
    if not is_open:
        parameters = _with_defaults(framework, parameters, placed.command.words)
    return placed._replace(parameters=parameters, is_open=is_open)

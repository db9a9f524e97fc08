"""Join a training framework's processes: start it as often as it expects, and tell each copy who it is."""

import shlex
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.dialects.info import LauncherInfo
from hpcsite.engine.planning.attempt import Draft, tiles_shown
from hpcsite.engine.planning.request import Request
from hpcsite.knowledge.frameworks import inside_programs
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape
from hpcsite.model.script import Word
from hpcsite.model.site import Site
from hpcsite.model.training import Framework
from hpcsite.model.units import listing
from hpcsite.resolve.programs import read_program
from hpcsite.resolve.starters import called_starter, framework_shown, program_options

SHELL = "bash -c"
_PER_COPY_FIELDS = ("{rank}", "{local_rank}", "{node_rank}")


class FrameworkCall(NamedTuple):
    framework: Framework
    given: frozenset[str] = frozenset()
    """The meanings of the options that the command already has."""
    options_at: int | None = None
    """Where in the command options go; None where the program takes none that are known."""

    @property
    def is_once_a_node(self) -> bool:
        return self.framework.role != "ranks"


class JoinedCommand(NamedTuple):
    """Shell text."""

    first: list[str]
    """The lines above the launch line."""
    command: list[str]
    assumptions: list[str]


def framework_called(command: Sequence[str], site: Site, named: str | None) -> FrameworkCall | None:
    """Return the framework that is `named`, or that a command shows, perhaps inside a container or behind a tool."""
    words = [Word.of(word) for word in command]
    imported = inside_programs()
    if named is not None and named not in imported:
        raise RequestError(f"--framework takes {listing(sorted(imported), 'or')}; torchrun and its like need no flag")
    if starter := read_program(words, site, {}).starter:
        for index in range(len(words)):
            if called := called_starter(words[index:]):
                return FrameworkCall(called[0], frozenset(starter.options), index + called[1])
        return None
    framework = imported[named] if named else framework_shown(words, ())
    if framework is None:
        return None
    options, _ = program_options(words, framework)
    takes_options = framework.option_prefix and any(word.startswith(framework.option_prefix) for word in command)
    return FrameworkCall(framework, frozenset(options), len(command) if takes_options else None)


def request_for_processes(call: FrameworkCall, request: Request, site: Site) -> Request:
    """Return the request whose ranks are the framework's processes: one for each GPU, if it has any."""
    role = call.framework.role
    has_gpus = request.gpus or request.gpus_per_node or request.gpus_per_rank or request.ranks_per_gpu
    if role != "starter" and not has_gpus and (request.ranks or request.ranks_per_node):
        return request
    if role == "cluster" and not has_gpus and not all(node.gpus for node in site.node_types.values()):
        return request._replace(nodes=request.nodes or 1, ranks_per_node=1)
    if (request.ranks_per_gpu or 1) > 1 or (request.gpus and (request.ranks or 0) > request.gpus):
        raise RequestError(f"{call.framework.title} has one process for each GPU, so they cannot share one")
    if role == "ranks":
        return request._replace(ranks_per_gpu=1, gpu_binding=request.gpu_binding or "none")
    whole_node = request.ranks_per_node == 1 and not request.gpus_per_rank
    return request._replace(ranks_per_gpu=1, ranks_per_node=None if whole_node else request.ranks_per_node)


def one_for_each_node(request: Request, shape: Shape) -> Request:
    """Return the request for one task on each node, which holds what the processes of `shape` have there."""
    processes = shape.ranks // shape.nodes
    gpus = processes * shape.gpus_per_rank or None
    return request._replace(
        ranks=shape.nodes,
        nodes=shape.nodes,
        gpus=None,
        ranks_per_node=1,
        ranks_per_gpu=None,
        gpus_per_rank=gpus,
        gpus_per_node=gpus,
        cpus_per_rank=request.cpus_per_rank and request.cpus_per_rank * processes,
        gpu_binding="none" if gpus else None,
    )


def join_processes(
    call: FrameworkCall,
    command: Sequence[str],
    processes: Draft,
    site: Site,
    *,
    passed: Sequence[str],
    set_above: Sequence[str],
) -> JoinedCommand:
    """Return `command`, which is quoted, with all that joins its copies.

    `passed` are the variables that the command expands, and `set_above` those that the script has set by then.
    """
    framework, shape, joining = call.framework, processes.shape, call.framework.joining
    if shape.ranks % shape.nodes:
        raise RequestError(
            f"{framework.title} needs as many processes on each node, and {shape.ranks} do not divide by {shape.nodes}"
        )
    if shape.nodes > 1 and framework.spans_nodes and not joining.several_nodes:
        raise RequestError(f"hpcsite cannot join several nodes for {framework.name}: give the training script itself")
    launcher = dialects.launcher_info(dialects.launcher_setup(processes.line.words[0], site))
    fields = _fields(call, processes, site, launcher)
    options = _options(call, shape, fields)
    variables = _variables(framework, site, launcher, set_above)
    templates = " ".join((*options, *variables.values(), joining.prefix))
    words = list(command)
    if call.options_at is not None:
        words[call.options_at : call.options_at] = [each.format(**fields) for each in options]
    if joining.prefix:
        words.insert(0, joining.prefix.format(**fields))
    first = _first_lines(templates, fields, site, set_above)
    shared = [f"{name}={_quoted(text.format(**fields))}" for name, text in variables.items() if not _is_per_copy(text)]
    if _is_per_copy(templates):
        own = [f'{name}="{text.format(**fields)}"' for name, text in variables.items() if _is_per_copy(text)]
        text = (f"export {' '.join(own)}; " if own else "") + f"exec {' '.join(words)}"
        # Not every launcher passes on the environment, so `env` hands over what each copy's shell expands.
        names = ("MASTER_ADDR", "HOSTFILE", *passed)
        shared += [f'{name}="${name}"' for name in names if f"${name}" in text or f"${{{name}}}" in text]
        words = [SHELL, shlex.quote(text)]
    has_remark = joining.remark and (shape.nodes > 1 or framework.role != "starter")
    assumptions = [joining.remark.format(**fields)] if has_remark else []
    if call.is_once_a_node:
        assumptions.insert(0, f"one {framework.name} on each node starts the processes there")
    elif shape.gpus_per_node > 1 and shape.binding == "none":
        picks = f"{framework.title} picks its own (--gpu-binding)"
        assumptions.insert(0, f"every rank sees all its node's GPUs, as {picks}")
    return JoinedCommand(first, ["env", *shared, *words] if shared else words, assumptions)


def _is_per_copy(template: str) -> bool:
    return any(field in template for field in _PER_COPY_FIELDS)


def _quoted(text: str) -> str:
    return f'"{text}"' if "$" in text else text


def _fields(call: FrameworkCall, processes: Draft, site: Site, launcher: LauncherInfo) -> dict[str, object]:
    shape = processes.shape
    per_node = shape.ranks // shape.nodes
    if call.is_once_a_node:
        per_node = per_node * tiles_shown(shape.target.node, processes.stacks) if shape.gpus_per_node else 0
    job_id = dialects.scheduler_info(site).variables.name_for("job_id")
    rank = _rank_text(launcher, "rank")
    return {
        "nodes": shape.nodes,
        "per_node": per_node,
        "total": per_node * shape.nodes,
        "cpus": '"$(nproc)"' if shape.cores_per_rank is None else shape.cores_per_rank * shape.ranks // shape.nodes,
        "host": "$MASTER_ADDR",
        "host_file": "$HOSTFILE",
        "job_id": f"${job_id}" if job_id else "",
        "rank": rank,
        "local_rank": _rank_text(launcher, "local_rank"),
        "node_rank": f"$(({rank} / {per_node or 1}))",
    }


def _rank_text(launcher: LauncherInfo, meaning: str) -> str:
    """Return shell text for a rank's number. An MPI of unknown make sets one of several variables."""
    if name := launcher.variables.name_for(meaning):
        return f"${name}"
    makes = (info.variables.name_for(meaning) for info in dialects.LAUNCHERS.values() if info.scheduler is None)
    *others, last = dict.fromkeys(filter(None, makes))
    return "".join(f"${{{each}:-" for each in others) + f"${{{last}:?}}" + "}" * len(others)


def _options(call: FrameworkCall, shape: Shape, fields: Mapping[str, object]) -> list[str]:
    """Return the templates of the options that the command lacks."""
    joining = call.framework.joining
    wanted = {**joining.always, **(joining.one_node if shape.nodes == 1 else joining.several_nodes)}
    return [
        template
        for meaning, template in wanted.items()
        if call.given.isdisjoint((meaning, *joining.unless.get(meaning, ())))
        and (meaning not in joining.only_with or not call.given.isdisjoint(joining.only_with[meaning]))
        and (fields["job_id"] or "{job_id}" not in template)
    ]


def _variables(framework: Framework, site: Site, launcher: LauncherInfo, set_above: Sequence[str]) -> dict[str, str]:
    """Return the templates of the variables that each process needs; none where it reads the scheduler's own."""
    reading, variables = framework.scheduler, dict(framework.joining.variables)
    if reading and reading.kind == site.scheduler.kind:
        if dialects.scheduler_info(site).launcher == launcher.dialect:
            return {}
        if reading.name:  # another launcher does not set the scheduler's variables for each rank
            variables[reading.name] = reading.unless_named[0]
    kept = {name: f"${name}" for name in set_above if name in variables and not _is_per_copy(variables[name])}
    return {**variables, **kept}


def _first_lines(templates: str, fields: Mapping[str, object], site: Site, set_above: Sequence[str]) -> list[str]:
    """Return the lines that find the first node, and list all of them."""
    info, lines = dialects.scheduler_info(site), []
    if "{host}" in templates and "MASTER_ADDR" not in set_above:
        lines.append(f"MASTER_ADDR={info.first_host if site.scheduler.body_runs_on == 'launch' else '$(hostname)'}")
    if "{host_file}" in templates:
        if info.variables.hosts_command is None:
            raise RequestError(f"hpcsite cannot list a job's hosts under {info.title}; start the script with torchrun")
        # A launch node, if there is one, comes first in the list.
        listed = f"{info.variables.hosts_command} | tail -n {fields['nodes']}"
        lines.append(f'HOSTFILE="$PWD/hostfile.{fields["job_id"] or "$$"}"')
        lines.append(f"{listed} | sed 's/$/ slots={fields['per_node']}/' > \"$HOSTFILE\"")
    return lines

"""A job against its site's network and container runtimes."""

from collections.abc import Iterator
from typing import Any

from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model import wildcards
from hpcsite.model.edits import replace
from hpcsite.model.finding import Finding, Fix
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import (
    CONTAINER_RUNTIME_MISSING,
    DOWNLOAD_WITHOUT_INTERNET,
    DOWNLOAD_WITHOUT_PROXY,
    INSTALL_WITHOUT_INTERNET,
    INSTALL_WITHOUT_PROXY,
    NCCL_ON_MISSING_INTERFACE,
    NCCL_PLUGIN_NOT_LOADED,
    RCCL_ON_MISSING_INTERFACE,
)
from hpcsite.model.runs import ProgramRun
from hpcsite.model.script import Command
from hpcsite.model.units import listing
from hpcsite.resolve.starters import may_train


def _facts(section: str) -> Any:
    return data_file("knowledge", "network.yaml")[section]


def check(resolved: Resolved) -> Iterator[Finding]:
    site = resolved.site
    if site.network.fabric:
        yield from _interfaces(resolved)
    if site.network.nccl_plugin and may_train(resolved):
        yield from _plugin(resolved)
    if site.containers.runtimes:
        yield from _runtimes(resolved)
    # Commands outside a job may be meant for a login node.
    is_job = resolved.header.lines or resolved.job.options
    if is_job and site.network.internet in ("proxy", "none"):
        for run in resolved.runs:
            if run.launched or site.scheduler.body_runs_on == "compute":
                yield from _download(resolved, run)


def _matches(line: str, section: str) -> bool:
    return wildcards.matches_any(line, _facts(section))


def _has_set_up(command: Command, lines: tuple[str, ...]) -> bool:
    """Return whether the module that a site's last set-up line names is loaded, in any version."""
    wanted = lines[-1].split()[-1].partition("/")[0] if lines else None
    return any(module.name.partition("/")[0] == wanted for module in command.modules)


def _download(resolved: Resolved, run: ProgramRun) -> Iterator[Finding]:
    command, network, title = run.command, resolved.site.network, resolved.site.title
    name = command.name
    line = " ".join((name, *(word.shown for word in command.words[1:])))
    is_download = _matches(line, "downloads")
    if not (is_download or _matches(line, "installs")) or _matches(line, "stays_local"):
        return
    proxies = (command.variables.get(each) for each in _facts("proxy_variables"))
    has_module = _has_set_up(command, network.proxy_setup) or any("proxy" in each.name for each in command.modules)
    if command.hides_modules or has_module or any(each and each.value and each.exported for each in proxies):
        return
    need = f"{name} downloads from the internet" if is_download else f"{name} may need the internet"
    if network.internet == "none":
        rule = DOWNLOAD_WITHOUT_INTERNET if is_download else INSTALL_WITHOUT_INTERNET
        message, why = f"{need}, which {title}'s compute nodes do not reach", "It fails, or hangs until it times out."
        fix = Fix("run it on a login node before you submit the job")
    elif network.proxy or network.proxy_setup:
        rule = DOWNLOAD_WITHOUT_PROXY if is_download else INSTALL_WITHOUT_PROXY
        message = f"{need}, but the script sets no proxy"
        why = "Compute nodes reach the internet only through a proxy. Unless your profile sets it, this times out."
        fix = Fix("; ".join(network.proxy_setup) or f"export http_proxy={network.proxy} https_proxy={network.proxy}")
    else:
        return  # the site sets its proxy for every job
    sources = network.evidence.of("internet")
    yield rule.finding(message, command.span, why=why, fixes=(fix,), sources=sources, may_stop=not is_download)


def _interfaces(resolved: Resolved) -> Iterator[Finding]:
    """Find interfaces of another fabric. A node has more than the fast ones, so only those are surely missing."""
    network, gpus = resolved.site.network, resolved.allocation.target.node.gpus
    fabric = (network.fabric or "").lower()
    families = _facts("interfaces")
    if not any(word in fabric for words in families.values() for word in words):
        return
    foreign = tuple(start for start, words in families.items() if not any(word in fabric for word in words))
    is_amd = gpus is not None and gpus.vendor == "amd"
    commands = (run.command for run in resolved.runs)
    settings = ((name, each.variables.get(name)) for each in commands for name in _facts("interface_variables"))
    for name, variable in dict.fromkeys(settings):
        if variable is None or variable.value is None or not variable.value.text or not variable.exported:
            continue
        named = variable.value.text.removeprefix("=").split(",")
        if all(each.startswith(foreign) and not each.startswith(network.interfaces) for each in named):
            # Only NCCL takes the start of a name.
            right = ",".join(network.interfaces) if name.startswith("NCCL") else ""
            fix = Fix(f"set {name}={right}", replace(variable.value.literal, right)) if right else Fix(f"remove {name}")
            yield (RCCL_ON_MISSING_INTERFACE if is_amd else NCCL_ON_MISSING_INTERFACE).finding(
                f"{name} names {variable.value.text}, but the network here is {network.fabric}",
                variable.span,
                why="The library finds no such interface and cannot start.",
                fixes=(fix,),
                sources=network.evidence.sources,
            )


def _plugin(resolved: Resolved) -> Iterator[Finding]:
    network = resolved.site.network
    called = (each.name for run in resolved.runs for each in _commands(run))
    if not network.nccl_setup or any(name in _facts("container_commands") for name in called):
        return
    from hpcsite.resolve.training import trainings

    for training in trainings(resolved):
        command = training.command
        if (training.nodes or 1) == 1 or not training.gpus_per_node or command.hides_modules:
            continue
        libraries = command.variables.get("LD_LIBRARY_PATH")
        on_path = libraries and libraries.value and (network.nccl_plugin or "") in libraries.value.shown
        is_chosen = any(name in command.variables for name in _facts("plugin_variables"))
        if not (on_path or is_chosen or _has_set_up(command, network.nccl_setup)):
            yield NCCL_PLUGIN_NOT_LOADED.finding(
                f"the training spans {training.nodes} nodes, and the script does not load {network.nccl_plugin}",
                command.span,
                why="Unless the environment brings it, the GPUs talk over TCP sockets, which is much slower.",
                fixes=(Fix("; ".join(network.nccl_setup)),),
                sources=network.evidence.of("nccl_plugin"),
            )
            return


def _commands(run: ProgramRun) -> list[Command]:
    """Return the commands of a run's wrappers, and its own."""
    return [*(each.command for each in run.wrappers), run.command]


def _runtimes(resolved: Resolved) -> Iterator[Finding]:
    containers, providers = resolved.site.containers, _facts("container_commands")
    for command in (each for run in resolved.runs for each in _commands(run)):
        name = command.words[0].text or ""
        if name not in providers or not set(providers[name]).isdisjoint(containers.runtimes):
            continue
        # The user may have brought it, or may be looking whether it is there.
        has_module = any(each in module.name.lower() for module in command.modules for each in providers[name])
        if not (has_module or command.opaque or command.tested or "PATH" in command.variables or not command.reached):
            first = containers.runtimes[0]
            yield CONTAINER_RUNTIME_MISSING.finding(
                f"{resolved.site.title} offers {listing(containers.runtimes)}, and not {name}",
                command.words[0].span,
                why='Unless you installed it yourself, the job stops with "command not found".',
                fixes=(Fix(f"use {first}" + (f", after: {'; '.join(containers.setup)}" if containers.setup else "")),),
                sources=containers.evidence.sources,
            )

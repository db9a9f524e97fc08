"""Kubernetes as a `ManifestScheduler`.

Its "directives" are a manifest's fields, each written as one `name: value` word.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hpcsite.dialects import ANY_MPI
from hpcsite.dialects.kubernetes.request import launcher_dialect
from hpcsite.dialects.kubernetes.request import read_job as read_job
from hpcsite.dialects.kubernetes.slots import idle_gpus
from hpcsite.dialects.variables import provided
from hpcsite.model.data import EMPTY
from hpcsite.model.edits import split_lines
from hpcsite.model.finding import Finding
from hpcsite.model.job import Header, Job, Option
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import TOO_MANY_NODES
from hpcsite.model.script import Script, Word
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import size
from hpcsite.shell import read_script

_KIND = r"""(?i)\bkind["']?[ \t]*:[ \t]*["']?MPIJob\b"""
_OPENS_AS_YAML = r"""(?:---|```|%YAML|\{|["']?\w+["']?[ \t]*:(?:\s|$))"""
_ARENA = r"\barena\s(?:[^\n]|\\\n){0,200}?\bsubmit[\s\\]+(?:mpijob|mpi|mj)\b"


def recognises(text: str, *, has_directives: bool) -> bool:
    code = _without_comments(split_lines(text))
    return _is_manifest(code) or bool(re.search(_ARENA, code) and not has_directives)


def _without_comments(lines: Sequence[str]) -> str:
    return "\n".join(line for line in lines if not line.lstrip().startswith("#")).lstrip()


def _is_manifest(code: str) -> bool:
    return bool(re.match(_OPENS_AS_YAML, code) and re.search(_KIND, code))


def read_jobs(lines: Sequence[str], variables: Mapping[str, str]) -> tuple[Script, list[tuple[Header, Script]]]:
    from hpcsite.dialects.kubernetes import arena, commands, manifest  # a request needs none of these

    text = "\n".join(lines)
    if _is_manifest(_without_comments(lines)):
        return Script(), [(job.header, commands.container_script(job.launcher, lines)) for job in manifest.read(text)]
    script = read_script(text, variables, provided=provided())
    return script, [(each.header, arena.launcher_script(each)) for each in map(arena.read, script.commands) if each]


def site_for(job: Job, site: Site) -> Site:
    setups = (site.launchers.get(name, LauncherSetup(name)) for name in ANY_MPI.commands)
    own = {setup.name: setup._replace(dialect=launcher_dialect(job)) for setup in setups}
    return site._replace(launchers={**site.launchers, **own})


def amended(findings: Iterable[Finding], job: Resolved) -> Iterator[Finding]:
    # Several workers may share a node, so there can be more of them than nodes.
    yield from (finding for finding in findings if finding.rule != TOO_MANY_NODES.id)
    yield from idle_gpus(job)


def write_manifest(
    shape: Shape,
    site: Site,
    launch: Sequence[str],
    image: str,
    environment: Mapping[str, str] = EMPTY,
    setup: Sequence[str] = (),
) -> str:
    from hpcsite.dialects.kubernetes import writing  # it imports the YAML library

    words = [Word.of(word) for argument in write_options(shape, site) for word in argument.words]
    fields = {option.name: option.value or "" for option in read_arguments(words, site).options}
    return writing.write(fields, shape, site, launch, image, environment, setup)


def read_arguments(words: Sequence[Word], site: Site) -> Header:
    pairs = (word.shown.partition(": ") for word in words)
    return Header(tuple(Option(name, value, spelling=name) for name, colon, value in pairs if colon))


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    """CPUs are asked for only when the request names them: a pod that asks for all of a node's never starts."""
    rows = [
        ("name", shape.name, ""),
        ("replicas", shape.nodes, "worker pods"),
        ("slotsPerWorker", shape.ranks_per_node, "ranks on each worker"),
        ("gpus", shape.gpus_per_node, "for each worker"),
        ("cpu", shape.cpus_per_rank and shape.cpus_per_rank * shape.ranks_per_node, "for each worker"),
        ("memory", shape.memory_per_node and f"{size(shape.memory_per_node)}i", "for each worker"),
        ("activeDeadlineSeconds", shape.seconds, "the time limit"),
        *((name, value, "") for name, value in shape.options),
    ]
    return [WrittenOption(spell(name, str(value)), reason) for name, value, reason in rows if value]


def spell(name: str, value: str) -> tuple[str, ...]:
    return (f"--workers={value}" if name == "workers" else f"{name}: {value}",)


def spell_time(seconds: int) -> str:
    return str(seconds)


def directive(words: Sequence[str]) -> str:
    return " ".join(words)

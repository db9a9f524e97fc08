"""Flux as a `Scheduler`."""

import re
import shlex
from collections.abc import Mapping, Sequence

from hpcsite.dialects.options import UNREAD, OptionTable
from hpcsite.dialects.schedulers.flux import directives
from hpcsite.dialects.schedulers.flux.commands import at_site, read_words, table
from hpcsite.dialects.schedulers.flux.job import read_job as read_job
from hpcsite.dialects.schedulers.flux.job import spell_time as spell_time
from hpcsite.model.errors import RequestError
from hpcsite.model.job import Header, Job, Option
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.script import Command, Word
from hpcsite.model.site import Site


def read_header(lines: Sequence[str], site: Site, submitted: Sequence[Option] = ()) -> Header:
    header = directives.read_header(lines)
    return header._replace(findings=at_site(header.findings, header.options, site))


def known_options(site: Site) -> OptionTable:
    return table("batch")


def read_arguments(words: Sequence[Word], site: Site) -> Header:
    return _read_command(words[1:] if words and words[0].text == "batch" else words, "batch", site)[0]


def _read_command(words: Sequence[Word], subcommand: str, site: Site) -> tuple[Header, tuple[Word, ...]]:
    parsed = read_words(words, subcommand)
    options = (*parsed.options, UNREAD) if parsed.incomplete else parsed.options
    return Header(options, findings=at_site(parsed.findings, parsed.options, site)), parsed.rest


def read_interactive(command: Command, site: Site) -> tuple[Job, tuple[Word, ...]] | None:
    if len(command.words) < 2 or command.words[1].text != "alloc":
        return None
    header, program = _read_command(command.words[2:], "alloc", site)
    job = read_job(header.options, site, interactive=True)
    return job._replace(findings=header.findings + job.findings), program


def current_options(environment: Mapping[str, str]) -> tuple[Option, ...] | None:
    # An allocation is a Flux instance, and only the instance itself knows its size.
    return (UNREAD,) if "FLUX_URI" in environment else None


def write_options(shape: Shape, site: Site) -> list[WrittenOption]:
    queue = shape.target.via or shape.target.queue
    is_shared = shape.target.exclusive is False
    rows = [
        ("job-name", shape.name, ""),
        ("bank", shape.account, "the bank that is charged"),
        ("queue", queue and queue.name, ""),
        ("nodes", None if shape.any_nodes else shape.nodes, "" if is_shared else "whole nodes"),
    ]
    if is_shared and shape.ranks_per_gpu == 1:
        rows += [
            ("nslots", max(shape.ranks, shape.nodes), "a slot for each rank"),
            ("cores-per-slot", shape.cores_per_rank, ""),
            ("gpus-per-slot", shape.gpus_per_rank, ""),
        ]
    rows.append(("time-limit", shape.seconds and spell_time(shape.seconds), ""))
    files = (("output", shape.output), ("error", shape.error))
    rows += [(name, path.replace("%j", "{{id}}"), "") for name, path in files if path]
    arguments = [WrittenOption(spell(name, str(value)), reason) for name, value, reason in rows if value]
    written = {name for name, value, _ in rows if value}
    return arguments + [WrittenOption(spell(name, value)) for name, value in shape.options if name not in written]


def spell(name: str, value: str) -> tuple[str, ...]:
    return (f"--{name}={value}" if value else f"--{name}",)


def directive(words: Sequence[str]) -> str:
    for word in words:
        if not word.isprintable() or '"""' in word or "''" in word:
            raise RequestError(f"a #flux: line cannot hold {word!r}")
    quoted = (word if re.fullmatch(r"[\w@%+=:,./{}-]+", word) else shlex.quote(word) for word in words)
    return " ".join(["#flux:", *quoted])


def interactive(words: Sequence[str]) -> list[str]:
    return ["flux", "alloc", *words]

"""Rewrite a script for another site."""

import os

from hpcsite.engine.context import SearchPath, SiteLike, context
from hpcsite.engine.planning.request import read_request
from hpcsite.engine.porting.script import CHOICES, port_script
from hpcsite.model.days import Day
from hpcsite.model.written import Written


def port(
    text: str,
    site: SiteLike | None = None,
    *,
    to: SiteLike,
    nodes: int | None = None,
    gpus: int | None = None,
    time: str | None = None,
    queue: str | None = None,
    qos: str | None = None,
    account: str | None = None,
    node_type: str | None = None,
    memory: str | None = None,
    stack: str | None = None,
    gpu_model: str | None = None,
    gpu_memory: str | None = None,
    path: str | None = None,
    on: Day = None,
    search_path: SearchPath = None,
) -> Written:
    """Return the script with the same ranks, GPU sharing and threads on the site `to`, and the verdict on it there.

    `to` may name a scheduler, such as "slurm", in place of a site. The job then asks for what it had.
    `nodes` spreads those ranks over so many nodes; `gpus` changes the job's GPUs, and its ranks with them.
    `on` is the day of the script's own site; the target is taken as it is today. Where the target cannot run the job,
    the text is empty and the findings say why.
    """
    choices = (nodes, gpus, time, queue, qos, account, node_type, memory, stack, gpu_model, gpu_memory)
    given = read_request(dict(zip(CHOICES, choices, strict=True)))
    return port_script(text, site, to, given, context(on, search_path, os.path.dirname(path or "")), path)

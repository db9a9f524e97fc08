"""A program for each rank that prints where it runs, beside where hpcsite expects it to."""

import shlex
from collections.abc import Sequence

from hpcsite import dialects
from hpcsite.engine.planning.launching import device_variable
from hpcsite.model.cpusets import format_list
from hpcsite.model.layout import NodeRun, Rank
from hpcsite.model.plan import Shape
from hpcsite.model.site import Site

SECONDS = 60
COMMAND = 'bash -c "$PROBE"'


def probe_lines(shape: Shape, layout: Sequence[NodeRun] | None, site: Site) -> list[str]:
    variable = dialects.launcher_info(dialects.preferred_launcher(site)).rank_variable
    gpus = shape.target.node.gpus
    number = f"${{{variable}:-0}}" if variable else dialects.ANY_MPI.variables.values["rank"]
    body = [f"rank={number}", "expected=unknown"]
    first = 0
    for run in layout or ():
        table = " ".join(f'"{_expected(rank, shape)}"' for rank in run.ranks)
        end = first + run.nodes * len(run.ranks)
        body += [
            f"if [ $rank -ge {first} ] && [ $rank -lt {end} ]; then",
            f"    table=({table})",
            f"    expected=${{table[(rank - {first}) % {len(run.ranks)}]}}",
            "fi",
        ]
        first = end
    body += [
        "cpus=$(grep Cpus_allowed_list /proc/$$/status | cut -f 2)",
        'case "$expected," in',
        '    "CPUs $cpus, "* | "CPUs $cpus,") verdict="CPUs match" ;;',
        '    "CPUs "*) verdict="CPUs DIFFER" ;;',
        '    *) verdict="CPUs not predicted" ;;',
        "esac",
    ]
    seen = "CPUs $cpus"
    if shape.gpus_per_node:
        # Where the site fences GPUs off, each rank counts its own from 0.
        differ = "DIFFER" if site.scheduler.gpus_fenced is False else "differ or are renumbered"
        body += [
            f"gpus=${{{device_variable(shape)}-all}}",
            'case "$expected" in',
            '    *unknown) verdict="$verdict, GPUs not predicted" ;;',
            '    *"GPUs ${gpus%.*}") verdict="$verdict, GPUs match" ;;',
            f'    *) [ "$gpus" = all ] || verdict="$verdict, GPUs {differ}" ;;',
            "esac",
        ]
        seen += ", GPUs $gpus"
    if shape.gpus_per_node and site.scheduler.gpus_fenced and gpus and gpus.vendor == "nvidia":
        # The site renumbers each rank's GPUs from 0, so only their addresses tell them apart.
        seen += " at $(nvidia-smi --query-gpu=pci.bus_id --format=csv,noheader | xargs)"
    body.append(f'echo "rank $rank on $(uname -n): $verdict | has {seen} | expected $expected"')
    return ["PROBE=" + shlex.quote("\n" + "\n".join(body) + "\n")]


def _expected(rank: Rank, shape: Shape) -> str:
    gpus = "unknown" if rank.gpus is None else ",".join(map(str, rank.gpus)) or "none"
    cpus = f"CPUs {format_list(rank.cpu_ids)}" if rank.cpu_ids else f"{rank.cpus or 'some'} CPUs"
    return cpus + (f", GPUs {gpus}" if shape.gpus_per_node else "")

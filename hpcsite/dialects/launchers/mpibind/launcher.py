"""NCAR's `mpibind` as a `Launcher`: it takes ranks, threads and GPUs from the select statement."""

from collections.abc import Sequence
from functools import cache

from hpcsite.dialects.launchers.planned import Planned
from hpcsite.dialects.options import OptionTable, last_by_name, option_table, read_options
from hpcsite.knowledge.yaml_io import data_file
from hpcsite.model.edits import insert_after
from hpcsite.model.finding import Finding, Fix, Source
from hpcsite.model.job import Job, Launch
from hpcsite.model.layout import MAX_RANKS_PER_NODE, Allocation, NodeGroup
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.rules import RANKS_PER_NODE_NOT_GIVEN, RANKS_SHARE_CORES
from hpcsite.model.script import Command
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.step_plan import ListedGpus, NodePlan, RankShare, StepPlan


def _read(command: Command) -> Launch:
    parsed = read_options(command.words[1:], _table())
    advice = Fix("leave the option out: mpibind takes the ranks and threads from the select statement")
    findings = tuple(finding._replace(fixes=(advice,)) for finding in parsed.findings[:1])
    return Launch(command, last_by_name(parsed.options), parsed.rest, parsed.incomplete, findings)


def plan(command: Command, job: Job, allocation: Allocation, setup: LauncherSetup, site: Site) -> Planned[None]:
    launch = _read(command)
    if not allocation.nodes or launch.findings or (allocation.ranks_per_node or 0) > MAX_RANKS_PER_NODE:
        return Planned(launch, StepPlan(allocation.ranks))
    nodes = tuple(_node_plan(group, bool(allocation.exclusive)) for group in allocation.groups)
    findings = tuple(_missing_mpiprocs(launch, job, allocation))
    return Planned(launch, StepPlan(allocation.ranks, nodes, cpus_bound=True, findings=findings))


def check_concurrent(steps: Sequence[Planned[None]], allocation: Allocation, site: Site) -> list[Finding]:
    if len(steps) != 2:
        return []
    message = "mpibind is started while another mpibind still runs"
    why = "Each takes every rank of the select statement, on the same cores."
    fix = Fix("use mpiexec, with a --hostfile or --cpu-bind list for each step")
    sources = _table().sources
    return [RANKS_SHARE_CORES.finding(message, steps[-1].launch.command.span, why=why, fixes=(fix,), sources=sources)]


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    if shape.partial or (shape.gpus_per_node and (shape.binding == "none" or shape.gpus_per_rank != 1)):
        # mpibind fills the job and gives each rank one GPU; anything else is for the mpiexec that it wraps.
        from hpcsite.dialects.launchers.pals import launcher as pals

        return pals.write(shape, site.launchers.get("mpiexec") or LauncherSetup("mpiexec", "pals"), site)
    return [WrittenOption((setup.name,), "takes its layout from the select statement")]


@cache
def _table() -> OptionTable:
    facts = data_file("dialects", "launchers", "mpibind", "options.yaml")
    table = option_table("mpibind", facts["options"], sources=tuple(Source(**source) for source in facts["sources"]))
    return table._replace(clusters=False)


def known_options(setup: LauncherSetup, site: Site) -> OptionTable:
    return _table()


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    return ["mpiexec", "-n", str(nodes), "--ppn", "1"]


def _node_plan(group: NodeGroup, whole_node: bool) -> NodePlan:
    nodes, ranks, threads = group.nodes or 0, group.ranks or 0, group.threads_per_rank or 1
    if not group.gpus:
        return NodePlan(nodes, ranks, share=RankShare(threads, threads))
    if whole_node:
        each, extra = divmod(ranks, group.gpus)
        gpus = [gpu for gpu in range(group.gpus) for _ in range(each + (gpu < extra))]
    else:
        gpus = [rank % group.gpus for rank in range(ranks)]
    return NodePlan(nodes, ranks, gpus=ListedGpus(tuple((gpu,) for gpu in gpus)), share=RankShare(1, 1))


def _missing_mpiprocs(launch: Launch, job: Job, allocation: Allocation) -> list[Finding]:
    select, cpus = job.options.get("select"), allocation.requested_cpus_per_node or 1
    if not select or cpus == 1 or {"select.mpiprocs", "select.ompthreads"} & set(job.options):
        return []
    addition = f":mpiprocs={allocation.gpus_per_node or cpus}"
    return [
        RANKS_PER_NODE_NOT_GIVEN.finding(
            f"select has no mpiprocs, so mpibind has no ranks to put on the {cpus} CPUs of a node",
            launch.command.span,
            why="mpibind starts mpiprocs ranks in each chunk, and PBS's default for that is 1.",
            fixes=(Fix(f"select={select.value}{addition}", insert_after(select.value_span, addition)),),
            sources=_table().sources,
        )
    ]

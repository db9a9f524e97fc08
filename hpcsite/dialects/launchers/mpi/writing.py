"""Write an mpirun or mpiexec line, for the make that the site states."""

from hpcsite.dialects import scheduler_info
from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import LauncherSetup, Site
from hpcsite.model.units import plural


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    if setup.dialect == "openmpi":
        return _open_mpi_line(shape, setup, site)
    if setup.dialect == "hydra":
        counts = [
            WrittenOption(("-n", str(shape.ranks)), "ranks in all"),
            WrittenOption(("-ppn", str(shape.ranks_per_node)), "ranks on each node"),
        ]
    else:
        counts = [WrittenOption(("-n", str(shape.ranks)), "ranks in all; the job says where")]
    return [WrittenOption((setup.name,)), *counts, *site_arguments(shape, setup)]


def write_each_node(nodes: int, setup: LauncherSetup, site: Site) -> list[str] | None:
    if setup.dialect == "openmpi":
        return [_plain_name(setup), "-np", str(nodes), "--map-by", "ppr:1:node", "--bind-to", "none"]
    if setup.dialect == "hydra":
        return ["env", "I_MPI_JOB_RESPECT_PROCESS_PLACEMENT=off", setup.name, "-n", str(nodes), "-ppn", "1"]
    return None  # no option for it is common to all makes


def _open_mpi_line(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    conventional = site_arguments(shape, setup)
    if own := _wrappers_option(shape, setup):
        return [WrittenOption((setup.name,)), own, *conventional]
    start = [WrittenOption((_plain_name(setup),)), WrittenOption(("-np", str(shape.ranks)), "ranks in all")]
    if any(word.lstrip("-") in ("map-by", "bind-to") for each in conventional for word in each.words):
        return start + conventional
    # LSF's slots, a pod's CPUs and a PBS chunk of one GPU are shares, not cores that the job has counted.
    shares = scheduler_info(site).grants_shares or "select.ngpus" in dict(shape.target.defaults)
    if not shape.cores_per_rank or (shares and not shape.target.exclusive):
        return [*start, WrittenOption(("--bind-to", "none"), "threads may use any of the job's cores"), *conventional]
    even = shape.partial or shape.ranks == shape.nodes * shape.ranks_per_node
    pattern = f"ppr:{shape.ranks_per_node}:node" if even else "slot"
    reason = f"{shape.ranks_per_node} a node, each bound to {plural(shape.cores_per_rank, 'core')}"
    return [*start, WrittenOption(("--map-by", f"{pattern}:PE={shape.cores_per_rank}"), reason), *conventional]


def _wrappers_option(shape: Shape, setup: LauncherSetup) -> WrittenOption | None:
    """Return the option of a site's wrapper that gives just this layout, if it has one."""
    node = shape.target.node
    counts = {"gpu": shape.gpus_per_node, "node": 1, "core": node.usable_cores, "thread": node.usable_cpus}
    if setup.own_options and not shape.partial and shape.ranks == shape.nodes * shape.ranks_per_node:
        for unit, count in counts.items():
            for value in (value for value, each in setup.rank_for_each.items() if each == unit):
                if count == shape.ranks_per_node:
                    return WrittenOption(
                        (setup.own_options[0], value), f"one rank for each {unit.replace('gpu', 'GPU')}"
                    )
    return None


def _plain_name(setup: LauncherSetup) -> str:
    """Return the command for a line with its own mapping, which a site's wrapper would override."""
    return "mpirun" if setup.own_options else setup.name

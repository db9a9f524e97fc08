"""Write an srun line in a site's conventions."""

from hpcsite.dialects.launchers.conventions import site_arguments
from hpcsite.dialects.schedulers.slurm.writing import cpu_options, long_option, uses_tasks_per_gpu
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import LauncherSetup, Site


def write(shape: Shape, setup: LauncherSetup, site: Site) -> list[WrittenOption]:
    if shape.any_nodes:
        return [
            WrittenOption((setup.name,)),
            long_option("ntasks", shape.ranks, "ranks in all"),
            *cpu_options(shape, setup),
        ]
    by_count = uses_tasks_per_gpu(shape, site)
    arguments = [
        WrittenOption((setup.name,)),
        long_option("nodes", shape.nodes),
        long_option("ntasks", shape.ranks, "ranks in all"),
    ]
    if not by_count:
        arguments.append(long_option("ntasks-per-node", shape.ranks_per_node))
    arguments += cpu_options(shape, setup)
    if shape.partial:
        arguments.append(long_option("exact", "", "it leaves the other CPUs to other steps"))
    if shape.gpus_per_node:
        arguments += _step_gpus(shape, site) + _gpu_binding(shape, by_count)
    given = {argument.words[0].partition("=")[0] for argument in arguments}
    usual = site_arguments(shape, setup)
    if shape.binding == "none":
        usual = [each for each in usual if not each.words[0].startswith(("--gpu-bind=closest", "--gpus-per-task"))]
    return arguments + [each for each in usual if each.words[0].partition("=")[0] not in given]


def _step_gpus(shape: Shape, site: Site) -> list[WrittenOption]:
    """Return the step's own counts of GPUs, where it must not take the job's."""
    per_node = long_option("gpus-per-node", shape.gpus_per_node, "it takes only these GPUs")
    by_task = shape.binding != "none" and shape.ranks_per_gpu == 1 and not _binds_closest(shape)
    if shape.partial and by_task and shape.ranks < shape.nodes * shape.ranks_per_node:
        total = long_option("gpus", shape.ranks * (shape.gpus_per_rank or 1), "it takes only these GPUs")
        return [long_option("gpus-per-node", 0, "its nodes differ, so the job's number for each must not apply"), total]
    if shape.partial:
        return [per_node, long_option("gpus", shape.gpus_per_node * shape.nodes, "in place of the job's total")]
    shares = shape.ranks_per_gpu > 1 and not uses_tasks_per_gpu(shape, site)
    unasked = site.scheduler.gpu_option == "none" and shape.binding != "none"
    return [per_node] if unasked and (shares or _binds_closest(shape)) else []


def _binds_closest(shape: Shape) -> bool:
    every_gpu = shape.nodes * (shape.target.node.gpus_per_node or 0)
    return shape.binding == "closest" and shape.ranks == every_gpu * shape.ranks_per_gpu


def _gpu_binding(shape: Shape, by_count: bool) -> list[WrittenOption]:
    sharing = shape.ranks_per_gpu
    if by_count:
        return [long_option("ntasks-per-gpu", sharing, f"{sharing} ranks share each GPU and see only it")]
    if shape.binding == "none":
        return []
    if _binds_closest(shape):
        return [long_option("gpu-bind", "closest", "each rank sees the GPU nearest its cores")]
    if sharing > 1:
        return [long_option("gpu-bind", f"single:{sharing}", f"{sharing} ranks share each GPU and see only it")]
    each = shape.gpus_per_rank or 1
    return [long_option("gpus-per-task", each, f"each rank sees only its own {'GPU' if each == 1 else 'GPUs'}")]

"""The launch line for a shape, with what gives each rank its GPUs."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from hpcsite import dialects
from hpcsite.knowledge import programs as known
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.site import LauncherSetup, Site, Stack, Wrapper
from hpcsite.resolve.devices import picking_text, wrapper_picker

_BY_LAUNCH_OPTIONS: dict[str, Literal["launcher", "closest"]] = {"launcher": "launcher", "closest": "closest"}


class LaunchLine(NamedTuple):
    shape: Shape
    """With its `binding` filled in."""
    parts: tuple[WrittenOption, ...]
    method: str
    """One of the request's bindings; empty without GPUs."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for part in self.parts for word in part.words)


def launch_line(shape: Shape, site: Site, stacks: Sequence[Stack] = (), binding: str | None = None) -> LaunchLine:
    setup = dialects.preferred_launcher(site)
    usual = next((stack.gpu_binding for stack in reversed(stacks) if stack.gpu_binding), setup.gpu_binding)
    method = _method(shape, setup, site, binding, usual) if shape.gpus_per_node else ""
    shape = shape._replace(binding=_BY_LAUNCH_OPTIONS.get(method, "none"))
    parts = dialects.launcher(setup).write(shape, setup, site)
    given = {part.words for part in parts}
    for stack in stacks:
        options = (tuple(option.split()) for option in stack.launch_options)
        parts += [WrittenOption(words, f"for the {stack.name} stack") for words in options if words not in given]
    if method == "wrapper":
        wrapper = _wrapper(shape, setup, site)
        assert wrapper is not None
        parts.append(WrittenOption(tuple((wrapper.command or wrapper.name).split()), "picks each rank's GPU"))
    elif method == "variable":
        text = picking_text(
            device_variable(shape), dialects.launcher_info(setup).local_rank_variable or "", _devices(shape)
        )
        parts.append(WrittenOption(("bash", "-c", text, "bash")))
    return LaunchLine(shape, tuple(parts), method)


def device_variable(shape: Shape) -> str:
    gpus = shape.target.node.gpus
    return known.device_variable(gpus.vendor if gpus else None)


def _method(shape: Shape, setup: LauncherSetup, site: Site, binding: str | None, usual: str | None) -> str:
    launcher = dialects.launcher_info(setup)
    even = shape.ranks_per_gpu == 1 or shape.ranks_per_node == shape.gpus_per_node * shape.ranks_per_gpu
    possible = {
        "launcher": launcher.binds_gpus and even,
        "closest": launcher.binds_closest_gpu and even,
        "wrapper": bool(_wrapper(shape, setup, site)),
        "variable": bool(launcher.local_rank_variable),
        "none": True,
    }
    if binding:
        if not possible[binding]:
            others = ", ".join(name for name, works in possible.items() if works)
            raise RequestError(f"the GPU binding {binding!r} does not work for this job on {site.title}; use {others}")
        return binding
    order = [usual, "launcher", "variable"] if usual in (None, "closest") else [usual, "variable"]
    order = ["wrapper", *order] if usual == setup.gpu_binding == "variable" else order
    method = next((each for each in order if each and possible[each]), "none")
    # A rank that is to see every GPU of the job on its node needs nothing to pick for it.
    holds_all = shape.gpus_per_node == shape.target.node.gpus_per_node or not shape.target.exclusive
    needless = shape.gpus_per_rank == shape.gpus_per_node and holds_all and not shape.partial
    return "none" if needless and method == "variable" else method


def _wrapper(shape: Shape, setup: LauncherSetup, site: Site) -> Wrapper | None:
    """Return the launcher's own GPU wrapper, or another of the site's. One for this very sharing comes first."""
    if not setup.wrapper:
        return None
    others = (each for each in site.wrappers.values() if each.order and not each.command)
    suited = [each for each in (site.wrappers[setup.wrapper], *others) if _suits(each, shape)]
    return min(suited, key=lambda each: len(each.order) != shape.ranks_per_node, default=None)


def _suits(wrapper: Wrapper, shape: Shape) -> bool:
    if shape.gpus_per_rank != 1 or not wrapper.order:
        return shape.gpus_per_rank == shape.ranks_per_gpu == 1
    picks = Counter(gpu for rank in range(shape.ranks_per_node) for gpu in wrapper_picker(wrapper)(rank) or ())
    return max(picks) < shape.gpus_per_node and max(picks.values()) == shape.ranks_per_gpu


def _devices(shape: Shape) -> list[tuple[int, ...]]:
    """Return each local rank's GPUs. Ranks take cores in order, so on a whole node each gets the nearest."""
    gpus, ranks, each = shape.target.node.gpus, shape.ranks_per_node, shape.gpus_per_rank
    used = min(shape.gpus_per_node, ranks * each)
    order = gpus.nearest if gpus and sorted(gpus.nearest) == list(range(used)) else tuple(range(used))
    if each > 1:
        return [order[rank * each : (rank + 1) * each] for rank in range(ranks)]
    return [(order[rank * used // ranks],) for rank in range(ranks)]


def gpu_path(line: LaunchLine, site: Site, visible: int | None) -> str:
    """Describe how each rank comes to its GPU. `visible` GPUs are shown to it: on a whole node, maybe idle ones too."""
    shape, setup = line.shape, dialects.preferred_launcher(site)
    if not line.method:
        return ""
    each = shape.gpus_per_rank
    if line.method == "none" or each == shape.gpus_per_node:
        seen = visible if visible and line.method == "none" else shape.gpus_per_node
        if seen == each:
            return f"Each rank sees the {'one GPU' if each == 1 else f'{each} GPUs'} that the job has on its node."
        source = dialects.launcher_info(setup).local_rank_variable
        return (
            f"Every rank sees all {seen} GPUs, so the program must pick its own from "
            f"{f'${source}' if source else 'its local rank'}; if it does not, all ranks use GPU 0."
        )
    agents = {"wrapper": line.parts[-1].words[0], "variable": f"Setting {device_variable(shape)} from the local rank"}
    agent = agents.get(line.method) or " ".join(_binding_words(line, setup))
    share = f"puts {shape.ranks_per_gpu} ranks on each GPU and shows" if shape.ranks_per_gpu > 1 else "shows"
    own = "only its own GPU, as device 0" if each == 1 else f"only its own {each} GPUs, as devices 0 to {each - 1}"
    return (
        f"{agent} {share} each rank {own}. Code that picks a device above {each - 1} stops with "
        '"invalid device ordinal"; for such code add --gpu-binding none.'
    )


def _binding_words(line: LaunchLine, setup: LauncherSetup) -> tuple[str, ...]:
    options = [part.words for part in line.parts[1:] if "gpu" in " ".join(part.words) or part.words[0] == "-g"]
    return options[-1] if options else (setup.name,)

"""Keep a plan's ranks beside their GPUs and within one NUMA domain, and bind their threads as the site advises."""

from collections.abc import Callable, Iterator

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Attempt, Draft, retry_draft
from hpcsite.engine.planning.launching import launch_line
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import RANK_FAR_FROM_GPU, RANK_SPANS_NUMA_DOMAINS
from hpcsite.model.site import Site
from hpcsite.placement import bind

_MISPLACED = {RANK_FAR_FROM_GPU.id, RANK_SPANS_NUMA_DOMAINS.id}
_LONGEST_LIST = 32


def with_good_binding(chosen: Attempt, site: Site) -> Attempt:
    """Return the attempt for a whole job with its ranks and threads bound well."""
    if chosen.draft is None or chosen.failed:
        return chosen
    chosen = chosen._replace(draft=_with_thread_binding(chosen.draft, site))
    return with_other_binding(chosen, site, lambda draft: retry_draft(chosen.request, draft, site))


def with_other_binding(chosen: Attempt, site: Site, judge: Callable[[Draft], Attempt]) -> Attempt:
    """Return the first other binding that misplaces no rank, where the site's usual one does. `judge` tries one."""
    draft, resolved, rules = chosen.draft, chosen.resolved, {finding.rule for finding in chosen.findings}
    if draft is None or resolved is None or rules.isdisjoint(_MISPLACED):
        return chosen
    for shape in _other_bindings(draft.shape, resolved):
        line = launch_line(shape, site, draft.stacks, chosen.request.gpu_binding)
        if line.words == draft.line.words:
            continue
        other = judge(draft._replace(line=line))
        if {finding.rule for finding in other.findings} <= rules - _MISPLACED:
            return other
    return chosen


def _other_bindings(shape: Shape, resolved: Resolved) -> Iterator[Shape]:
    """Yield the shape with a list of each rank's CPUs, and then with ever wider shares that divide a domain."""
    topology, ranks = shape.target.node.topology, resolved.steps[0].fullest
    if not topology or not ranks or not (cores := ranks[0].cores):
        return
    level = topology.memory_level
    if len({rank.gpus for rank in ranks}) > 1:
        masks = bind.beside_gpus(topology, [rank.gpus for rank in ranks], cores)
    else:
        masks = bind.spread(topology, len(ranks), cores, level)
    if masks and len(masks) <= _LONGEST_LIST and all(len(mask) == cores for mask in masks):
        yield shape._replace(cpu_lists=tuple(masks))
    if shape.partial:  # the other cores belong to other steps
        return
    usable = shape.target.node.usable_cores or 0
    in_domain = usable // max(1, len(topology.domains(level)))
    widest = usable // len(ranks)
    for width in range(cores + 1, widest + 1):
        if in_domain % width == 0 or width == widest:
            yield shape._replace(cores_per_rank=width, cpus_per_rank=None, spaced_out=True)


def _with_thread_binding(draft: Draft, site: Site) -> Draft:
    """Add the site's OpenMP binding to a job of several threaded ranks.

    A lone task or a GPU rank often starts worker processes, which the binding would hold to one core.
    """
    shape = draft.shape
    is_hybrid = shape.ranks > 1 and draft.environment.get("OMP_NUM_THREADS", "1") != "1"
    if not is_hybrid or shape.gpus_per_node:
        return draft
    advised = dialects.preferred_launcher(site).thread_binding
    missing = {name: value for name, value in advised.items() if name not in draft.environment}
    return draft._replace(environment={**draft.environment, **missing})

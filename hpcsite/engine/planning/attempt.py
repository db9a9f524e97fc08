"""Write a request for one place, and put the result through the resolver and the rules, as a script would be."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hpcsite import dialects
from hpcsite.engine.planning.counts import ContradictionError
from hpcsite.engine.planning.gpu_choice import NodeFilter
from hpcsite.engine.planning.launching import LaunchLine, launch_line
from hpcsite.engine.planning.pinning import pinned
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.shapes import TooSmallError, capacity_of, counts_on, memory_with_cores, shape_of
from hpcsite.model.finding import Finding, has_error
from hpcsite.model.job import PLACEHOLDER_ACCOUNT, Job
from hpcsite.model.layout import Target
from hpcsite.model.names import entry_named
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.resolved import Resolved
from hpcsite.model.rules import (
    CONTRADICTORY_REQUEST,
    GPU_WRAPPER_MISSING,
    MISSING_OPTION,
    NO_MATCHING_NODE,
    UNKNOWN_QUEUE,
    rule_of,
)
from hpcsite.model.script import Command, Module, Script, Variable, Word
from hpcsite.model.site import NodeType, Queue, Site, Stack
from hpcsite.model.units import plural
from hpcsite.resolve import resolve
from hpcsite.resolve.targets import reachable_nodes
from hpcsite.rules import general
from hpcsite.rules.site_rules import applies

PROGRAM = "./app"
"""Stands for the user's program."""
DEFAULT_SECONDS = 1800
DEMANDED = ("required", "advised")
"""The uses of an option for which a written job must give it."""
_UNSET = Variable(None)


class Draft(NamedTuple):
    """A request in a site's words."""

    line: LaunchLine
    options: tuple[WrittenOption, ...]
    stacks: tuple[Stack, ...]
    environment: Mapping[str, str]

    @property
    def shape(self) -> Shape:
        return self.line.shape

    @property
    def modules(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(module for stack in self.stacks for module in stack.modules))


class Attempt(NamedTuple):
    request: Request
    node: NodeType
    findings: tuple[Finding, ...]
    draft: Draft | None = None
    resolved: Resolved | None = None
    """This and `draft` are None where the numbers do not make a job at all."""
    changes: tuple[Mapping[str, int | None], ...] = ()
    """Changes to the request that may mend those numbers."""

    @property
    def obstacles(self) -> list[Finding]:
        stopped = self.draft is None
        return [each for each in self.findings if stopped or each.severity == "error" or rule_of(each).blocks_job]

    @property
    def works(self) -> bool:
        return not self.obstacles

    @property
    def doubts(self) -> list[Finding]:
        """Return what a changed request should mend: the obstacles, and a queue that is probably misspelt."""
        obstacles = self.obstacles
        return [each for each in self.findings if each in obstacles or each.rule == UNKNOWN_QUEUE.id]

    @property
    def failed(self) -> bool:
        """Whether it is proven not to work."""
        return has_error(self.findings)


def attempt(request: Request, target: Target, site: Site, seconds: int, wanted: NodeFilter | None = None) -> Attempt:
    """Try a request at one place. The job is held to the request's node type, or to nodes that `wanted` accepts."""
    try:
        return _attempt(request, target, site, seconds, wanted)
    except (ContradictionError, TooSmallError) as error:
        return refused_attempt(request, target.node, error)


def _attempt(request: Request, target: Target, site: Site, seconds: int, wanted: NodeFilter | None) -> Attempt:
    node = target.node
    stacks = stacks_for(request, node, site)
    capacity = capacity_of(node, site)._replace(whole=bool(target.exclusive))
    sized = for_each_tile(request, node, stacks) if request.has_size else request.sized()
    any_nodes = _leaves_nodes_open(request, site)
    counts = counts_on(sized._replace(ranks_per_node=1) if any_nodes else sized, node, capacity, site)
    shape = shape_of(request, counts, target, site)._replace(seconds=request.time, any_nodes=any_nodes)
    if dialects.scheduler_info(site).account_option:
        shape = shape._replace(seconds=seconds, account=request.account or _placeholder_account(request, site))
    shape = shape._replace(options=tuple(dict(_needed_options(shape, site, stacks)).items()))
    shape = shape._replace(
        names_queue=bool(request.queue) or not _site_would_pick(target.queue, site),
        typed_gpus=_may_meet_slices(target, site),
    )
    drafted: list[tuple[Shape, tuple[Draft, Resolved]]] = []

    def resolved_shape(each: Shape) -> Resolved:
        outcome = _draft_and_resolve(request, each, site, stacks)
        drafted.append((each, outcome))
        return outcome[1]

    if request.node_type or wanted:
        shape = pinned(shape, request, wanted, resolved_shape)
    known = next((outcome for each, outcome in drafted if each == shape), None)
    draft, resolved = known or _draft_and_resolve(request, shape, site, stacks)
    better = _with_conditional_options(shape, resolved)
    if resolved.allocation.exclusive or ("exclusive", "") in better.options:
        # It pays for whole nodes after all, so its ranks may as well have their cores.
        whole = shape_of(request, counts, target._replace(exclusive=True), site)
        better = better._replace(cores_per_rank=whole.cores_per_rank)
    if better != shape:
        draft, resolved = _draft_and_resolve(request, better, site, stacks)
    _require_its_nodes(better, resolved)
    result = _run_rules(request, draft, resolved)
    if _count_missing_options(result) and not better.memory_per_node and (memory := memory_with_cores(better)):
        with_memory = better._replace(memory_per_node=memory, memory_required=True)
        other = _run_rules(request, *_draft_and_resolve(request, with_memory, site, stacks))
        if _count_missing_options(other) < _count_missing_options(result):
            better, result = with_memory, other
    if request.cpus_per_rank and counts.gpus_per_node and not target.exclusive and _count_faults(result):
        # A queue that sells a fixed share of cores with each GPU may take the job if it books all of that share.
        share = shape_of(request._replace(cpus_per_rank=None), counts, target, site).cores_per_rank
        if share and share > (better.cores_per_rank or share):
            booked = _run_rules(
                request, *_draft_and_resolve(request, better._replace(booked_cores_per_rank=share), site, stacks)
            )
            return min(result, booked, key=_count_faults)
    return result


def _require_its_nodes(shape: Shape, resolved: Resolved) -> None:
    """Refuse a shape whose options, being only a count of slots, would bring it another number of nodes."""
    nodes = resolved.allocation.nodes
    if nodes in (None, shape.nodes) or shape.any_nodes or resolved.allocation.findings:
        return
    finding = NO_MATCHING_NODE.finding(
        f"no known option holds a job on {resolved.site.title} to {plural(shape.ranks_per_node, 'rank')} a node",
        why=f"The scheduler would put it on {plural(nodes or 0, 'node')}, not {shape.nodes:,}.",
        sources=resolved.site.scheduler.evidence.sources,
    )
    raise TooSmallError(finding, {"ranks_per_node": None}, {"nodes": None})


def _leaves_nodes_open(request: Request, site: Site) -> bool:
    """Return whether the ranks may go on any nodes, since neither a site nor the request says what a node holds."""
    speaks_of_nodes = request.nodes or request.ranks_per_node or request.memory or request.mentions_gpus
    return not site.id and (request.ranks or 1) > 1 and not speaks_of_nodes


def _site_would_pick(queue: Queue | None, site: Site) -> bool:
    """Return whether a job can reach the queue without naming it, where the site picks queues."""
    if not site.scheduler.picks_queue or queue is None:
        return False
    return queue.name in site.default_queue if site.default_queue else queue.open_to_all


def _may_meet_slices(target: Target, site: Site) -> bool:
    """Return whether a GPU of no stated type could turn out to be a slice, or a whole GPU in place of a slice."""
    if not (target.node.gpus and target.node.gpus.gres):
        return False
    return any(node.gpus and node.gpus.mig for node in reachable_nodes(site, target.queue, target.qos))


def _count_missing_options(result: Attempt) -> int:
    return sum(finding.rule == MISSING_OPTION.id and finding.severity != "note" for finding in result.findings)


def _count_faults(result: Attempt) -> int:
    return sum(finding.severity != "note" for finding in result.findings)


def _run_rules(request: Request, draft: Draft, resolved: Resolved) -> Attempt:
    # A stack that shows every rank all the GPUs does so on purpose.
    meant = (GPU_WRAPPER_MISSING.id,) if any(stack.gpu_binding == "none" for stack in draft.stacks) else ()
    findings = tuple(each for each in general.findings(resolved) if each.rule not in meant)
    return Attempt(request, draft.shape.target.node, findings, draft, resolved)


def _placeholder_account(request: Request, site: Site) -> str | None:
    """Return a blank to fill in, where the site asks for an account and gives no value for it."""
    policy = site.options.get(site.scheduler.account_option or dialects.scheduler_info(site).account_option or "")
    asks = policy is not None and policy.use in DEMANDED and policy.value is None
    given = policy is not None and any(option.name == policy.name for option in request.own_options)
    return PLACEHOLDER_ACCOUNT if asks and not given else None


def _with_conditional_options(shape: Shape, resolved: Resolved) -> Shape:
    """Meet the demands that a site makes only of some jobs, which a first try brings to light."""
    job = resolved.job
    sizes = {job.given[field].name for field in ("ranks", "ranks_per_node", "cpus_per_rank") if field in job.given}
    if shape.nodes == 1 and "nodes" in job.given:
        sizes.add(job.given["nodes"].name)
    policies = [policy for policy in resolved.site.options.values() if policy.use and applies(policy.when, resolved)]
    missing = [
        (policy.name, policy.value)
        for policy in policies
        if policy.use in DEMANDED and policy.value is not None
        if job.options.keys().isdisjoint((policy.name, *policy.instead))
    ]
    return shape._replace(
        options=(*shape.options, *missing),
        omitted=tuple(policy.name for policy in policies if policy.use == "forbidden" and policy.name in sizes),
        # A launcher that takes its ranks from the job would fill the last node.
        partial=any(step.placement.ranks not in (None, shape.ranks) for step in resolved.steps),
    )


def options_of(shape: Shape, site: Site) -> tuple[WrittenOption, ...]:
    """Return the scheduler's options that ask for a shape."""
    scheduler = dialects.scheduler(site.scheduler.kind)
    if shape.booked_cores_per_rank:
        shape = shape._replace(cores_per_rank=shape.booked_cores_per_rank, cpus_per_rank=None)
    if not shape.names_queue:
        shape = shape._replace(target=shape.target._replace(queue=None, via=None))
    if shape.account and (name := site.scheduler.account_option):
        others = (option for option in shape.options if option[0] != name)
        shape = shape._replace(account=None, options=((name, shape.account), *others))
    unwanted = [scheduler.spell(name, "")[0] for name in shape.omitted]
    return tuple(
        each for each in scheduler.write_options(shape, site) if each.words[0].partition("=")[0] not in unwanted
    )


def refused_attempt(request: Request, node: NodeType, error: ContradictionError | TooSmallError) -> Attempt:
    """Return the attempt for numbers that make no job."""
    if isinstance(error, TooSmallError):
        # There is no job to show, so even a weak fact ends the matter.
        return Attempt(request, node, (error.finding._replace(severity="error"),), changes=error.changes)
    finding = CONTRADICTORY_REQUEST.finding(str(error), why="No job has all of these numbers.")
    return Attempt(request, node, (finding,), changes=tuple({field: None} for field in error.fields))


def tiles_shown(node: NodeType, stacks: Sequence[Stack]) -> int:
    """Return the devices that a program sees for each GPU."""
    return node.gpus.tiles if node.gpus and any(stack.shows_tiles for stack in stacks) else 1


def for_each_tile(request: Request, node: NodeType, stacks: Sequence[Stack]) -> Request:
    """Return the request with one rank for each tile of a GPU, unless it settles that itself."""
    settled = request.ranks_per_gpu or request.gpus_per_rank or request.ranks_per_node
    settled = settled or (request.ranks and (request.gpus or request.nodes))
    tiles = tiles_shown(node, stacks)
    return request if settled or tiles == 1 else request._replace(ranks_per_gpu=tiles)


def stacks_for(request: Request, node: NodeType, site: Site) -> tuple[Stack, ...]:
    """Return the stack asked for, or else the site's defaults for the node."""
    if request.stack:
        return (entry_named("stack", request.stack, site.stacks),)
    return tuple(
        each for each in site.stacks.values() if each.default and node.name in (each.node_types or (node.name,))
    )


def _needed_options(shape: Shape, site: Site, stacks: Sequence[Stack]) -> Iterator[tuple[str, str]]:
    node = shape.target.node
    for policy in site.options.values():
        if policy.use in DEMANDED and policy.value is not None and not policy.when:
            yield policy.name, policy.value
    if shape.target.cluster and (name := dialects.scheduler_info(site).cluster_option):
        yield name, shape.target.cluster.name
    yield from node.select.items()
    if node.gpus and node.gpus.mode == "exclusive" and shape.ranks_per_gpu > 1:
        yield from [(name, values[0]) for name, values in node.gpus.share_with.items()][:1]
    for stack in stacks:
        yield from stack.directives.items()


def _draft_and_resolve(request: Request, shape: Shape, site: Site, stacks: tuple[Stack, ...]) -> tuple[Draft, Resolved]:
    line = launch_line(shape, site, stacks, request.gpu_binding)
    environment = {name: value for stack in stacks for name, value in stack.environment.items()}
    if request.cpus_per_rank and shape.cores_per_rank:
        environment["OMP_NUM_THREADS"] = str(shape.cores_per_rank)
    return _resolve_draft(request, Draft(line, (), stacks, environment), site)


def retry_draft(request: Request, draft: Draft, site: Site) -> Attempt:
    """Try a draft again after its launch line has changed."""
    return _run_rules(request, *_resolve_draft(request, draft, site))


def _resolve_draft(request: Request, draft: Draft, site: Site) -> tuple[Draft, Resolved]:
    """Return the draft with the directives that its line's shape needs, and the job that they make."""
    scheduler = dialects.scheduler(site.scheduler.kind)
    draft = draft._replace(options=options_of(draft.shape, site))
    header = scheduler.read_arguments([Word.of(word) for each in draft.options for word in each.words], site)
    job = scheduler.read_job((*header.options, *request.own_options), site, interactive=bool(request.interactive))
    return draft, resolve_launch(job, site, draft)._replace(header=header, is_draft=True)


def resolve_launch(job: Job, site: Site, draft: Draft) -> Resolved:
    """Resolve the job with the draft's launch line as its only command."""
    words = tuple(map(Word.of, (*draft.line.words, PROGRAM)))
    own = {name: Word(None, shown=text) if "$" in text else Word.of(text) for name, text in draft.environment.items()}

    def body(resolved: Resolved) -> Script:
        given = {} if has_error(job.findings) else resolved.job_variables()
        variables = {name: _UNSET if text is None else Variable(Word.of(text)) for name, text in given.items()}
        variables |= {name: Variable(word) for name, word in own.items()}
        modules = tuple(map(Module, draft.modules))
        command = Command(words, variables, modules=modules, directory=Word(None, shown="$PWD"))
        reads = tuple(name for part in draft.line.parts for name in part.variables)
        return Script((command._replace(reads=reads),))

    return resolve(job, site, body)

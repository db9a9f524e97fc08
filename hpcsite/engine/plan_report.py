"""The report on an attempt: its plan, what was assumed, and what the site has to say of it."""

from collections.abc import Iterator

from hpcsite import dialects
from hpcsite.engine.merging import merged
from hpcsite.engine.planning.attempt import Attempt, Draft
from hpcsite.engine.planning.launching import gpu_path
from hpcsite.engine.planning.pinning import other_landings
from hpcsite.engine.planning.request import Request
from hpcsite.engine.planning.shapes import memory_due
from hpcsite.engine.reporting import report_of, unchecked_in
from hpcsite.engine.writing.lines import setup_lines
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Finding, Fix, Source, Unchecked, has_error, open_notes
from hpcsite.model.job import PLACEHOLDER_ACCOUNT
from hpcsite.model.plan import Shape, WrittenOption
from hpcsite.model.report import Plan, Report
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import Site
from hpcsite.model.site_notes import Measurement, Quirk
from hpcsite.model.units import duration, listing, plural, size
from hpcsite.resolve.cost import tariff
from hpcsite.rules.general import in_order, site_notes
from hpcsite.rules.site_rules import applies
from hpcsite.rules.step_facts import visible_gpus


def attempt_report(chosen: Attempt, site: Site, fixes: tuple[Fix, ...] = ()) -> Report:
    """Return the report on an attempt.

    `fixes` mend the whole request, so they go with each finding that stands in its way.
    """
    report, draft, resolved = brief_report(chosen, site, fixes), chosen.draft, chosen.resolved
    if draft is None or resolved is None:
        return report
    reasons = [each.reason for each in (*unchecked_in(resolved), *open_notes(report.findings))]
    if not site.id:
        reasons.append("the site's nodes, queues and rules: no site is named")
    report = report._replace(
        unchecked=tuple(Unchecked(None, reason) for reason in dict.fromkeys(reasons)),
        assumptions=tuple(_assumptions(chosen.request, draft, resolved)),
    )
    if not report.ok:
        return report
    quirks, measurements = tuple(_quirks(resolved)), tuple(_measurements(draft.shape, site))
    sources = tuple(dict.fromkeys(_sources(resolved, (*quirks, *measurements))))
    return report._replace(quirks=quirks, measurements=measurements, sources=sources)


def brief_report(chosen: Attempt, site: Site, fixes: tuple[Fix, ...] = ()) -> Report:
    """Return the findings, allocation, cost and plan of `attempt_report`, without its remarks on them."""
    request, draft, resolved = chosen.request, chosen.draft, chosen.resolved

    def with_fixes(finding: Finding) -> Finding:
        return finding._replace(span=None, fixes=fixes if finding in chosen.doubts else ())

    findings = in_order([*map(with_fixes, merged(chosen.findings)), *site_notes(site)])
    if draft is None or resolved is None:
        return Report(site, findings=findings, request=request.to_dict())
    plan = None if has_error(findings) else plan_of(draft, resolved)
    return report_of([resolved])._replace(findings=findings, request=request.to_dict(), plan=plan)


def plan_of(draft: Draft, resolved: Resolved) -> Plan:
    site, interactive = resolved.site, resolved.job.interactive and not resolved.already_running
    scheduler = dialects.scheduler(site.scheduler.kind)
    written: tuple[WrittenOption, ...] = () if interactive else draft.options
    words = [word for each in draft.options for word in each.words]
    batch = dialects.batch_scheduler(site)
    if interactive and batch is None:
        raise RequestError(f"{dialects.scheduler_info(site).title} has no interactive MPI jobs")
    return Plan(
        directives=tuple(scheduler.directive(each.words) for each in written),
        launch=draft.line.words,
        modules=draft.modules,
        environment=draft.environment,
        interactive=tuple(batch.interactive(words)) if batch and interactive else None,
        directive_reasons=tuple(each.reason for each in written),
        launch_parts=draft.line.parts,
        gpu_path=gpu_path(draft.line, site, visible_gpus(resolved.steps[0]) if resolved.steps else None),
        setup=(*(() if resolved.already_running else dialects.scheduler_info(site).start), *setup_lines(draft)),
        whole_nodes=bool(resolved.allocation.exclusive),
        options=tuple(_name_and_value(each.words) for each in draft.options),
    )


def _name_and_value(words: tuple[str, ...]) -> tuple[str, str]:
    """Split `--time=10` and `-l walltime=10` alike, at the end of the option's name."""
    name, _, value = words[0].partition("=")
    return name.lstrip("-").removesuffix(":"), " ".join(filter(None, (value, *words[1:])))


def _assumptions(request: Request, draft: Draft, resolved: Resolved) -> Iterator[str]:
    shape, site = draft.shape, resolved.site
    node, landed = shape.target.node, resolved.allocation.target.node
    asks_for_kind = request.gpu_model or request.gpu_memory
    if not request.node_type and len(site.node_types) > 1:
        reason = "the request mentions GPUs" if request.mentions_gpus and not asks_for_kind else "the first that suits"
        yield f"{node.name} nodes: {'the default' if node.name == site.default_node_type else reason} (--node-type)"
    if request.node_type and (others := other_landings(node, resolved)):
        yield f"the job may also get {listing([each.name for each in others], 'or')} nodes, which have no less"
    elif landed.name and (landed.name != node.name or not resolved.sure_of_node):
        yield f"the scheduler picks the nodes: no option here selects {node.name} nodes alone"
    yield from _layout_assumptions(request, shape)
    yield from _differences(request, shape, resolved.allocation.nodes)
    if not shape.names_queue and (picked := resolved.allocation.target.queue):
        yield f"the site picks the queue, probably {picked.name} (--queue)"
    named = shape.target.queue if shape.names_queue else None
    chosen = [
        f"{label} {queue.name}"
        for label, queue in (("queue", named), ("QOS", shape.target.qos))
        if queue and queue.name.lower() not in ((request.queue or "").lower(), (request.qos or "").lower())
    ]
    if chosen and not resolved.breaches:
        yield f"{' with '.join(chosen)}: the first that takes the job (--queue)"
    if shape.memory_per_node and not request.memory:
        with_gpus = shape.memory_per_node == memory_due(shape.gpus_per_node, shape.target)
        purpose = "which goes with the GPUs" if with_gpus else f"the least that is sure to get {node.name} nodes"
        if shape.memory_required:
            purpose = "which goes with the cores, since the site requires a request for memory"
        yield f"{size(shape.memory_per_node)} of memory, {purpose} (--memory)"
    if shape.spaced_out:
        place = "beside its GPU" if shape.gpus_per_node else "within one NUMA domain"
        yield f"each rank is given {plural(shape.cores_per_rank or 0, 'core')}, more than it uses, to keep it {place}"
    if shape.booked_cores_per_rank:
        yield "the job books all the cores that go with its GPUs, as the queue demands, and uses those asked for"
    if draft.stacks and not request.stack:
        yield f"the site's usual stack, {' and '.join(stack.name for stack in draft.stacks)} (--stack)"
    if shape.seconds and not request.time:
        yield f"{duration(shape.seconds)} (--time)"
    if resolved.cost and (extras := tariff(resolved).extras):
        yield f"the cost leaves out {extras[0].lower()}{extras[1:]}"
    if shape.account == PLACEHOLDER_ACCOUNT:
        yield f"{PLACEHOLDER_ACCOUNT} stands for your account (--account)"


def _layout_assumptions(request: Request, shape: Shape) -> Iterator[str]:
    if not request.has_size:
        tasks = "one task" if shape.ranks == 1 else plural(shape.ranks, "rank")
        gpus = f" on {plural(shape.gpus_per_node, 'GPU')}" if shape.gpus_per_node else ""
        yield f"{tasks}{gpus}: the request gives no size (--ranks, --nodes, --gpus)"
        return
    if not (request.ranks or request.nodes or request.gpus):
        yield "one node (--nodes)"
    if not shape.gpus_per_node:
        if shape.target.node.gpus:
            uneven = ", and its ranks cannot share them evenly" if shape.ranks > 1 else ""
            yield f"no GPUs: the request names none{uneven} (--gpus-per-node)"
        elif shape.any_nodes:
            yield "the scheduler spreads the ranks over any nodes (--nodes, --ranks-per-node)"
        elif not request.ranks_per_node and not (request.ranks and request.nodes):
            yield f"{plural(shape.ranks_per_node, 'rank')} a node (--ranks-per-node)"
    elif not (request.ranks_per_gpu or request.gpus_per_rank):
        if shape.ranks_per_gpu > 1:
            fits = shape.nodes == 1 and not (request.nodes or request.gpus or request.ranks_per_node)
            most = "up to " if shape.ranks_per_node % shape.gpus_per_node else ""
            reason = ": all fit on one node" if fits else ""
            yield f"{most}{shape.ranks_per_gpu} ranks share each GPU{reason} (--ranks-per-gpu)"
        elif shape.gpus_per_rank > 1:
            yield f"{shape.gpus_per_rank} GPUs for each rank (--gpus-per-rank)"
        else:
            yield "one rank for each GPU (--ranks-per-gpu)"


def _differences(request: Request, shape: Shape, nodes: int | None) -> Iterator[str]:
    """Yield where the job, which gets `nodes` nodes, cannot be just what the numbers say."""
    if shape.nodes > 1 and not shape.any_nodes and nodes is None:
        yield f"the scheduler picks how many nodes: no option here holds the job to {shape.nodes:,}"
    if shape.ranks < shape.nodes * shape.ranks_per_node:
        yield f"{shape.ranks:,} ranks do not fill {shape.nodes:,} nodes, which hold {shape.ranks_per_node} each"
    if request.gpus and (held := shape.nodes * shape.gpus_per_node) > request.gpus:
        yield f"the job gets {held:,} GPUs, not {request.gpus:,}, since each of its nodes has as many (--gpus)"


def _quirks(resolved: Resolved) -> Iterator[Quirk]:
    for quirk in resolved.site.quirks.values():
        if quirk.when and applies(quirk.when, resolved):
            yield quirk


def _measurements(shape: Shape, site: Site) -> Iterator[Measurement]:
    if shape.gpus_per_rank == 1:
        yield from (each for each in site.measurements.values() if each.node_type in (None, shape.target.node.name))


def _sources(resolved: Resolved, others: tuple[Quirk | Measurement, ...]) -> Iterator[Source]:
    target = resolved.allocation.target
    for block in (target.node, target.queue, target.qos, resolved.steps[0].setup if resolved.steps else None):
        yield from block.evidence.sources[:1] if block else ()
    yield from resolved.cost.sources[:1] if resolved.cost else ()
    yield from (source for each in others for source in each.evidence.sources[:1])

"""The ported script's opening, with an account of every directive that it had."""

import re
from collections.abc import Iterator
from itertools import chain

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Draft
from hpcsite.engine.porting.carrying import Carried, described, logs_with_variables, site_accepts, size_of
from hpcsite.engine.porting.marks import as_it_was, name_of, text_at, todo
from hpcsite.engine.writing import lines
from hpcsite.model.job import PLACEHOLDER_ACCOUNT, Option
from hpcsite.model.plan import Shape
from hpcsite.model.resolved import Resolved
from hpcsite.model.site import Site
from hpcsite.model.units import ceil_div, plural, size

_REWRITTEN = (
    *("nodes", "ranks", "ranks_per_node", "cpus", "cpus_per_rank"),
    *("gpus", "gpus_per_node", "wants_gpus", "seconds"),
)
_REPLACED = ("account", "queue", "qos", "node_type")


def opening(source: Resolved, draft: Draft, target: Site, carried: Carried) -> list[str]:
    """Return the directives, and the comments on those that are gone."""
    shape = draft.shape
    own = {name for name, _ in carried.options}
    shape = shape._replace(
        options=(*(each for each in shape.options if each[0] not in own), *carried.options),
        output=None if "output" in carried.fields else dialects.scheduler_info(target).output,
    )
    same = (each for each in source.job.options.values() if (each.name, each.value) in shape.options)
    rewritten = (*_REWRITTEN, "memory_per_node") if source.allocation.memory_per_node else _REWRITTEN
    settled = [*carried.settled, *same, *(source.job.given[field] for field in rewritten if field in source.job.given)]
    # An option that a later one overrides is settled with it.
    names = {option.name for option in settled}
    settled += (option for option in source.header.options if option.name in names)
    spans = {option.span for option in settled} - {option.span for option in carried.unsettled}
    return [
        *lines.directives(shape, target),
        "",
        *lines.site_comment(target),
        *_left_to_decide(source, shape, target, set(spans), carried),
    ]


def as_written(source: Resolved, target: Site) -> Carried:
    """Return the options that carry over word for word, to a site with the same scheduler."""
    named = {field: source.job.given.get(field) for field in ("name", "output", "error", "array_size")}
    portable = dialects.scheduler_info(target).portable_options
    options = [
        option
        for option in source.job.options.values()
        if option.name in portable or option in named.values() or option.name == _name_of(named["array_size"])
        if option.value is not None and site_accepts(option.name, target)
    ]
    names = {option.name for option in options}
    fields = {field.removesuffix("_size") for field, option in named.items() if _name_of(option) in names}
    description, origins, partly_read, _ = described(source)
    logs = logs_with_variables(source, target)
    fields |= {each.field for each in logs}
    said_anew = ("size", "shell", *(each.field for each in logs))
    pairs = [(option.name, option.value or "") for option in options]
    return Carried(
        options=(*pairs, *((each.name, each.value) for each in logs if each.name)),
        fields=frozenset(fields),
        settled=(*options, *_implied(source), *filter(None, chain(*(origins.get(each, ()) for each in said_anew)))),
        unsettled=tuple(partly_read),
        shell=description.shell,
    )


def _name_of(option: Option | None) -> str | None:
    return option.name if option else None


def _implied(source: Resolved) -> Iterator[Option]:
    """Yield the options that ask only for what every ported script does."""
    for name, pattern in dialects.scheduler_info(source.site).implied_options.items():
        option = source.job.options.get(name)
        if option and option.value is not None and re.fullmatch(pattern, option.value):
            yield option


def _left_to_decide(
    source: Resolved, shape: Shape, target: Site, settled: set[object], carried: Carried
) -> Iterator[str]:
    if shape.account == PLACEHOLDER_ACCOUNT:
        yield todo(f"put your {name_of(target)} account in place of {PLACEHOLDER_ACCOUNT}")
    replaced = [option.span for field in _REPLACED if (option := source.job.given.get(field)) and option.span]
    replaced += (option.span for option in carried.local if option.span)
    if texts := [text_at(span, source) for span in dict.fromkeys(replaced) if span not in settled]:
        yield as_it_was(source.site, " ".join(texts))
    settled = settled | set(replaced)
    spans = dict.fromkeys(each.span for each in source.header.options if each.span and each.span not in settled)
    read = {option.span.line for option in source.header.options if option.span}
    dropped = [text_at(span, source) for span in spans if span]
    unread = (source.lines[number - 1] for number in source.header.lines if number not in read)
    dropped += [line for line in unread if len(line.split()) > 1]
    for text in dropped:
        yield todo(f"not carried over from {name_of(source.site)}: {text}")
    if "array_size" in source.job.given and "array" not in carried.fields:
        yield todo("the job was an array, and is now a single job")
    yield from carried.todos
    yield from _size_todos(source, shape, target)
    if not source.seconds:
        yield todo("the job had no known time limit; set one that suits")


def _size_todos(source: Resolved, shape: Shape, target: Site) -> Iterator[str]:
    had, gpus = source.allocation, shape.nodes * shape.gpus_per_node
    if had.nodes and had.nodes != shape.nodes and not shape.any_nodes:
        now = f"{plural(shape.nodes, 'node')} of {plural(shape.ranks_per_node, 'rank')}"
        advice = "see that their memory is enough, and that no code or input counts on the old shape"
        yield todo(f"it had {plural(had.nodes, 'node')} and now has {now}; {advice}")
    on_a_node = shape.target.node.gpus_per_node
    if gpus and on_a_node and shape.target.exclusive and (fewest := ceil_div(gpus, on_a_node)) < shape.nodes:
        used = f"it pays for {shape.nodes} whole nodes and uses {shape.gpus_per_node} of {on_a_node} GPUs on each"
        fewer = f"--nodes {fewest} or " if gpus % fewest == 0 else ""
        yield todo(f"{used}; to use more, port with {fewer}--gpus {shape.nodes * on_a_node}")
    whole_memory = (shape.target.node.usable_memory or 0) if shape.target.exclusive and not shape.target.share else 0
    is_covered = had.nodes == shape.nodes and whole_memory >= (had.memory_per_node or 0)
    if "memory_per_node" in source.job.given and had.memory_per_node and not (shape.memory_per_node or is_covered):
        yield todo(f"it asked for {size(had.memory_per_node)} on each node, and now takes what comes")
    elif (memory := size_of(source).memory) and not shape.target.exclusive and not _asks_for_memory(shape, target):
        yield todo(f"it asked for {size(memory)} of memory in all, and now takes what comes")


def _asks_for_memory(shape: Shape, target: Site) -> bool:
    return lines.directives(shape, target) != lines.directives(shape._replace(memory_per_node=None), target)

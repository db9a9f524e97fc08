"""A job script's opening: directives, then modules and variables."""

import re
import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from hpcsite import dialects
from hpcsite.engine.planning.attempt import Draft, options_of
from hpcsite.engine.writing.quoting import quoted
from hpcsite.knowledge import finder
from hpcsite.model.data import EMPTY
from hpcsite.model.errors import RequestError
from hpcsite.model.plan import Shape
from hpcsite.model.site import Site, Stack


def directives(shape: Shape, site: Site, more: Iterable[Sequence[str]] = ()) -> list[str]:
    scheduler = dialects.scheduler(site.scheduler.kind)
    return [scheduler.directive(words) for words in (*(each.words for each in options_of(shape, site)), *more)]


def site_comment(site: Site) -> list[str]:
    """Return the comment that lets `check` do without --site; none for a user's file, which its id may not find."""
    return [f"# hpcsite: site={site.id}"] if site.layers and finder.is_shipped(site.layers[-1].path) else []


def setup_lines(
    draft: Draft, modules: Sequence[str] = (), variables: Mapping[str, object] = EMPTY, expand: Collection[str] = ()
) -> list[str]:
    """Return the lines that set the draft's modules and variables, and a user's.

    Only the variables named in `expand` are expanded.
    """
    of_stacks = {name for stack in draft.stacks for name in stack.environment}
    own = {name: value for name, value in draft.environment.items() if name not in of_stacks}
    said = (f"# {' '.join(stack.summary.split())}" for stack in draft.stacks if stack.summary and not stack.default)
    return [*said, *stack_lines(draft.stacks, modules), *export_lines({**own, **variables}, expand)]


def stack_lines(stacks: Sequence[Stack], modules: Sequence[str] = ()) -> Iterator[str]:
    """Yield the lines that load stacks and modules.

    A site's values are shell text; the names of `modules` are a user's, and stay text.
    """
    for stack in stacks:
        yield from stack.setup
        yield from (f"module load {shlex.quote(module)}" for module in stack.modules)
    yield from (f"module load {shlex.quote(module)}" for module in modules)
    for stack in stacks:
        yield from (f"export {name}={_in_quotes(value)}" for name, value in stack.environment.items())
        yield from stack.activate


def export_lines(variables: Mapping[str, object], expand: Collection[str]) -> Iterator[str]:
    for name, value in variables.items():
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise RequestError(f"{name!r} is not the name of a variable")
        yield f"export {name}={quoted(str(value), expand)}"


def _in_quotes(value: str) -> str:
    return value if shlex.quote(value) == value else f'"{value}"'


def continued(parts: Iterable[str], width: int = 100) -> str:
    """Join shell words, on as many lines as they need."""
    lines = [""]
    for part in parts:
        if lines[-1].strip() and len(lines[-1]) + len(part) > width - 3:
            lines[-1] += " \\"
            lines.append("   ")
        lines[-1] += f" {part}" if lines[-1] else part
    return "\n".join(lines)

"""The smallest edits that change a script's options and lines. Each gives none where there is no text to edit."""

import re
from collections.abc import Iterable

from hpcsite import dialects
from hpcsite.dialects.options import spell_option
from hpcsite.model.edits import (
    Edits,
    insert_after,
    insert_before,
    insert_line,
    remove_line,
    replace,
    set_or_insert,
    set_value,
    whole_line,
)
from hpcsite.model.errors import RequestError
from hpcsite.model.finding import Edit, Fix, Span
from hpcsite.model.job import Option
from hpcsite.model.resolved import Resolved, Step
from hpcsite.model.script import Variable

_COMMAND_START = r"(?:^|[;&|({)]|\b(?:then|do|else|if|elif|while|until)\s)\s*"
_LEADER = r"(?:export|declare\s+-x|module\s+(?:load|add)|ml)\s+"
"""The words that are left with nothing to do when their one argument is removed."""


def option_fix(resolved: Resolved, name: str, value: str, remark: str = "", *, safe: bool = False) -> Fix:
    """Give a submission option a value, where it stands or else in a new directive."""
    import shlex

    scheduler = dialects.scheduler(resolved.site.scheduler.kind)
    try:
        words = scheduler.spell(name, value)
        text = shlex.join(words) if resolved.job.interactive else scheduler.directive(words)
    except RequestError:
        return Fix(f"set {name} to {value}")
    present = resolved.job.options.get(name)
    if present is None:
        edits = insert_after(resolved.request_span, f" {text}") or new_directive(resolved, text)
    elif shlex.quote(value) == value or _is_quoted(resolved, present):
        edits = set_value(present, value) if value else ()
    else:
        edits = set_value(present, f'"{value}"')
    return Fix(text, edits, safe and bool(edits), remark=remark)


def _is_quoted(resolved: Resolved, option: Option) -> bool:
    span = option.value_span
    return bool(span and resolved.lines and resolved.lines[span.line - 1][: span.column - 1].endswith(("'", '"')))


def new_directive(resolved: Resolved, text: str) -> Edits:
    """Add a line below the last directive."""
    if not resolved.header.lines:
        return ()
    return insert_after(whole_line(resolved.lines, resolved.header.lines[-1]), f"\n{text}")


def removal(resolved: Resolved, span: Span | None) -> Edits:
    """Remove an option, a module or a command, with the space before it, and its line if nothing else is on that."""
    if span is None or not resolved.lines:
        return ()
    before = resolved.lines[span.line - 1][: span.column - 1]
    after = resolved.lines[span.end_line - 1][span.end_column - 1 :].strip()
    continued = span.line > 1 and resolved.lines[span.line - 2].endswith("\\")
    if _is_bare_directive(before) and after[:1] in ("", "#"):
        return (remove_line(resolved.lines, span.line, through=span.end_line),)
    command = re.search(rf"{_COMMAND_START}((?:{_LEADER})?)$", before[-200:])
    if command and after[:1] in ("", "#", ";", "&", "|", ")") and not before.startswith("#"):
        if not (continued and not before.strip() and _is_argument(resolved, span)):
            return _command_removal(resolved, span._replace(column=span.column - len(command[1])))
        above = resolved.lines[span.line - 2]
        if leader := re.search(rf"{_COMMAND_START}({_LEADER}\\)$", above[-200:]):
            return _command_removal(resolved, span._replace(line=span.line - 1, column=len(above) - len(leader[1]) + 1))
    if not before.strip() and after[:1] not in ("", "\\"):
        rest = resolved.lines[span.end_line - 1][span.end_column - 1 :]
        return (Edit(span._replace(end_column=span.end_column + len(rest) - len(rest.lstrip())), ""),)
    return (Edit(span._replace(column=len(before.rstrip()) + 1 if before.strip() else span.column), ""),)


def _is_bare_directive(text: str) -> bool:
    """Whether the text starts a directive and asks for nothing."""
    prefix, _, option = " ".join(text.split()).partition(" ")
    syntaxes = (info.directives for info in dialects.SCHEDULERS.values() if info.directives)
    return any(prefix == each.prefix and option in ("", *each.list_options) for each in syntaxes)


def _is_argument(resolved: Resolved, span: Span) -> bool:
    """Whether what opens a continued line belongs to the command above, and starts none of its own."""
    return not resolved.lines[span.line - 2].rstrip("\\ \t").endswith(("&", "|", ";"))


def _command_removal(resolved: Resolved, span: Span) -> Edits:
    """Remove a whole command. Where the shell needs one, as after `&&` or alone in a branch, `:` takes its place."""
    lines = resolved.lines
    beside = lines[span.line - 1][: span.column - 1] + lines[span.end_line - 1][span.end_column - 1 :]
    above, below = _first_code(reversed(lines[: span.line - 1])), _first_code(lines[span.end_line :])
    is_chained = above.endswith(("&&", "|", "\\"))
    opens = re.search(r"(?:\b(?:then|do|else)|[{(])$", above)
    closes = re.match(r"(?:fi|done|else|elif)\b|[})]", below)
    if beside.strip()[:1] not in ("", "#") or is_chained or (opens and closes):
        return (Edit(span, ":"),)
    return (remove_line(resolved.lines, span.line, through=span.end_line),)


def _first_code(lines: Iterable[str]) -> str:
    """The first line that holds more than a comment, without its comment."""
    codes = (re.sub(r"(?:^|\s)#.*", "", line).strip() for line in lines)
    return next(filter(None, codes), "")


def assignment_removal(resolved: Resolved, name: str, variable: Variable) -> Edits:
    """Remove `NAME=value`, and leave whatever else its command assigns or runs."""
    value = variable.value.span if variable.value else None
    if value is None or not resolved.lines:
        return ()
    before = resolved.lines[value.line - 1][: value.column - 1]
    if not before.endswith(f"{name}=") or before.removesuffix(f"{name}=")[-1:] not in " \t;&|(":
        return ()
    return removal(resolved, value._replace(column=value.column - len(name) - 1))


def line_before(resolved: Resolved, span: Span | None, text: str) -> Edits:
    """Put a shell line before the command at `span` and those that are chained to it, at their indentation."""
    if span is None or not resolved.lines:
        return ()
    from hpcsite.model.source_text import chain_start

    number = chain_start(resolved.lines, span.line)
    line = resolved.lines[number - 1]
    return (insert_line(number, line[: len(line) - len(line.lstrip())] + text),)


def launch_option(step: Step, text: str) -> Edits:
    """Add an option after the launcher's name."""
    return insert_after(_launcher_name(step), f" {text}")


def _launcher_name(step: Step) -> Span | None:
    return step.launch.command.words[1 if dialects.launcher_info(step.setup).subcommands else 0].literal


def set_launch_option(step: Step, name: str, spelling: str, value: object) -> Edits:
    """Give a launcher's option a value, where it stands or else after the launcher's name."""
    return set_or_insert(step.launch.options.get(name), value, after=_launcher_name(step), text=f"{spelling}{value}")


def before_program(step: Step, text: str) -> Edits:
    """Put words between the launcher's options and its program."""
    first = step.launch.program[0] if step.launch.program else None
    if first is None or first.span == step.launch.command.words[0].span:
        return ()
    return insert_before(first.span, f"{text} ")


def assignment_fix(variable: Variable, name: str, value: object, remark: str = "") -> Fix:
    """Return the fix that gives a variable another value, where that is written."""
    where = variable.value.literal if variable.value else None
    return Fix(f"export {name}={value}", replace(where, str(value)), remark=remark)


def gpu_unbinding(step: Step, sequel: str = "") -> tuple[Fix, ...]:
    """Return the fix that shows each rank all its node's GPUs, if the launcher has an option for that."""
    option = dialects.launcher_info(step.setup).gpu_bind_option
    if option is None:
        return ()
    return (Fix(f"{option.spelling}none{sequel}", set_launch_option(step, option.name, option.spelling, "none")),)


def rank_cpus_fix(step: Step, cpus: int, remark: str = "") -> tuple[Fix, ...]:
    """Return the fix that gives each rank this many CPUs, if the launcher has an option for that."""
    option = dialects.launcher_info(step.setup).cpus_option
    if option is None:
        return ()
    name, spelling = option.name, option.spelling
    if (rival := step.launch.options.get(option.excludes)) and name not in step.launch.options:
        swap = replace(rival.span, f"{spelling}{cpus}")
        return (Fix(f"{spelling}{cpus} in place of {spell_option(rival)}", swap, remark=remark),)
    edits = set_launch_option(step, name, spelling, cpus)
    return (Fix(f"{step.launcher} {spelling}{cpus} ...", edits, remark=remark),)

"""Assignments, and the commands that declare and unset variables."""

import re

from hpcsite.model.finding import Span
from hpcsite.shell import limits, parameters
from hpcsite.shell.expansion import expand_subscript, expand_value
from hpcsite.shell.fields import expand_words
from hpcsite.shell.state import Shell, Status, VariableState
from hpcsite.shell.syntax import Argument, Assignment, Item, Text
from hpcsite.shell.values import (
    MANY_WORDS,
    ONE_WORD,
    Value,
    drop_prefix,
    known,
    mark_unknowns,
    may_be_many_words,
    unknown,
)


def as_assignment(argument: Argument) -> Assignment | None:
    """Read an argument of the form NAME=value, as `env` and `export "$x"` take it."""
    match = re.match(r"([A-Za-z_][A-Za-z0-9_]*)=", mark_unknowns(argument.value))
    if not match or not argument.word.span:
        return None
    return Assignment(match[1], argument.word.span, (Text(drop_prefix(argument.value, match.end()), quoted=True),))


_RightSide = tuple[Value, bool, tuple[int, ...]]
"""The expanded value of an assignment, whether it is assumed, and the commands whose output it holds."""


def _expand_right_side(shell: Shell, assignment: Assignment) -> _RightSide:
    first_command, first_read = len(shell.commands), len(shell.reads)
    value = expand_value(shell, assignment.parts)
    return value, shell.assumed, _output_used(shell, assignment, first_command, first_read)


def _output_used(shell: Shell, assignment: Assignment, first_command: int, first_read: int) -> tuple[int, ...]:
    """Return the commands whose output an assignment has just expanded, directly or through other variables."""
    if not shell.holds_output and len(shell.commands) == first_command:
        return ()
    shell.holds_output = True
    names = set(shell.reads[first_read:])
    if assignment.append or assignment.subscript is not None:
        names.add(assignment.name)
    indexes = [*range(first_command, len(shell.commands))]
    for name in names:
        if (state := shell.variables.current.get(name)) and state.output_of:
            shell.spend(len(state.output_of) // 32)
            indexes += state.output_of
    return tuple(sorted(set(indexes))[-limits.ITEMS :]) if indexes else ()


def assign(
    shell: Shell,
    assignment: Assignment,
    span: Span | None = None,
    expanded: _RightSide | None = None,
    *,
    export: bool = False,
) -> None:
    """Carry out an assignment. `span` is the whole declaration, and `expanded` the value if it is already known."""
    name = assignment.name
    span = span or assignment.span
    if assignment.items is not None or assignment.subscript is not None:
        _assign_array(shell, assignment, span)
        return
    value, _, output_of = expanded or _expand_right_side(shell, assignment)
    old = shell.variables.current.get(name)
    if old and "i" in old.attributes:
        from hpcsite.shell.arithmetic import calculate

        expression = mark_unknowns(value)
        number = calculate(shell, f"{name}+({expression})" if assignment.append else expression)
        value = unknown(f"${name}", ONE_WORD) if number is None else known(number)
    elif old and old.attributes.strip("aA"):
        value = unknown(f"${name}")  # a change of case, or a reference to another variable
    elif assignment.append:
        value = (*(parameters.scalar_value(shell, name, f"${name}") or ()), *value)
        shell.spend(len(value) // 16)
    if value and value[0] is shell.last_process:
        shell.process_ids[name] = None
    shell.assign(name, value, span, assignment, export, output_of)


def _assign_array(shell: Shell, assignment: Assignment, span: Span) -> None:
    """Carry out `name=(...)`, `name+=(...)` or `name[key]=value`."""
    name = assignment.name
    first_command, first_read = len(shell.commands), len(shell.reads)
    old = shell.lookup(name) or VariableState(None)
    items: dict[int | str, Value] = {}
    if assignment.append or assignment.items is None:
        shell.assumed |= old.assumed
        if old.items is not None:
            items = dict(old.items)
        elif old.value is not None:
            items[0] = parameters.array_values(shell, name, f"${{{name}[@]}}")[0]
        shell.spend(len(items) // 16)
    exact, last = True, max([index for index in items if isinstance(index, int)], default=-1)
    for item in (assignment,) if assignment.items is None else assignment.items:
        shell.spend(1 + len(items) // 32)
        if len(items) > limits.ITEMS:
            break
        if isinstance(item, Assignment):
            key = expand_subscript(shell, name, item.subscript or ())
            value = expand_value(shell, item.parts)
            if key is None or shell.is_zsh or (isinstance(key, int) and key < 0) or may_be_many_words(items.values()):
                exact = False
            else:
                items[key] = (*items.get(key, ()), *value) if item.append else value
                last = max(last, key) if isinstance(key, int) else last
        else:
            for argument in expand_words(shell, (item,)):
                last += 1
                items[last] = argument.value
    if not exact or len(items) > limits.ITEMS or "i" in old.attributes:
        items = {0: unknown(f"${{{name}[@]}}", MANY_WORDS)}
    if "A" not in old.attributes:
        items = dict(sorted(items.items()))
    first = parameters.as_one_word(items[0]) if 0 in items else None
    output_of = _output_used(shell, assignment, first_command, first_read)
    shell.variables.write(
        name,
        old.replace(value=first, span=span, assumed=shell.assumed, items=items, origin=None, output_of=output_of),
    )


def declare(shell: Shell, keyword: str, words: tuple[Item, ...], span: Span) -> Status:
    """Run `export`, `local`, `declare`, `typeset` or `readonly`. All values are expanded before any is assigned."""
    if keyword == "export" and len(words) == 1 and isinstance(words[0], Assignment):
        assign(shell, words[0], span, export=True)
        return True
    flags = "x" if keyword == "export" else ""
    targets: list[tuple[str, Assignment | None, _RightSide | None]] = []
    for word in words:
        shell.assumed = False
        for each in (word,) if isinstance(word, Assignment) else expand_words(shell, (word,)):
            assignment = each if isinstance(each, Assignment) else as_assignment(each)
            text = None if isinstance(each, Assignment) else each.word.text
            if assignment:
                is_scalar = assignment.items is None and assignment.subscript is None
                expanded = _expand_right_side(shell, assignment) if is_scalar else None
                targets.append((assignment.name, assignment, expanded))
            elif text is None:
                shell.new_context().opaque = True
            elif text.startswith("-"):
                flags += text[1:]
            elif text.startswith("+"):
                flags += text[1:].upper().replace("A", "")  # X stands for `+x`
            elif text.isidentifier():
                targets.append((text, None, None))
    if not {"f", "F", "p"}.isdisjoint(flags):
        return None
    for name, assignment, expanded in targets:
        shell.assumed = expanded is not None and expanded[1]
        _apply_declaration(shell, keyword, name, flags, span)
        if assignment:
            assign(shell, assignment, span, expanded)
        if "x" in flags or "X" in flags:
            state = shell.lookup(name) or VariableState(unknown(f"${name}"), span)
            exported = "X" not in flags and "n" not in flags
            shell.variables.write(name, state.replace(span=state.span or span, exported=exported))
    return True


def _apply_declaration(shell: Shell, keyword: str, name: str, flags: str, span: Span) -> None:
    """Make a variable local, and give it attributes, as the keyword and flags ask."""
    if keyword in ("export", "readonly"):
        return
    if shell.calls and "g" not in flags and name not in shell.calls[-1].hidden:
        shell.calls[-1].hidden[name] = shell.variables.current.get(name)
        outer = shell.lookup(name)
        shell.variables.write(name, VariableState(None, span, bool(outer and outer.exported)))
    if attributes := "".join(flag for flag in "iAlun" if flag in flags):
        shell.variables.write(name, (shell.lookup(name) or VariableState(None, span)).replace(attributes=attributes))


def unset(shell: Shell, arguments: list[Argument]) -> Status:
    """Run `unset`."""
    words = [argument.word for argument in arguments[1:]]
    if any(word.text == "-f" for word in words):
        for word in words:
            shell.functions.pop(word.text or "", None)
        return True
    for word in words:
        array, bracket, _ = word.shown.partition("[")
        if word.text and word.text.isidentifier():
            shell.variables.write(word.text, VariableState(None, shell.span))
        elif bracket and array.isidentifier():
            shell.make_unknown(array)
        elif match := re.fullmatch(r"\$\{!(\w+)[@*]\}", word.shown):
            for name in shell.names_with_values():
                if name.startswith(match[1]):
                    shell.variables.write(name, VariableState(None, shell.span))
        elif word.text is None:
            # Scripts do this to clear what the job inherits, and name their own variables outright.
            for name in shell.names_with_values():
                if name not in shell.variables.current:
                    shell.make_unknown(name)
    return True

"""Expand the parts of a word: parameters, arithmetic and command substitution."""

from hpcsite.shell import limits, parameters
from hpcsite.shell.branching import join_output, run_in_subshell
from hpcsite.shell.readings import HostList
from hpcsite.shell.state import Shell
from hpcsite.shell.syntax import Name, Parameter, Parts, Substitution, Text
from hpcsite.shell.values import (
    KNOWN,
    MANY_WORDS,
    ONE_WORD,
    UNKNOWN,
    UNKNOWN_MARK,
    Piece,
    Value,
    join_values,
    known,
    mark_unknowns,
    may_be_many_words,
    shown_text,
    text_of,
    unknown,
)

WORD_BREAK = Text(known(" "), quoted=True)
"""Stands between the elements of an array: it ends a word, or is a blank where words are not split."""


def expand(shell: Shell, parts: Parts) -> list[Text]:
    """Replace each parameter and substitution by its value, without splitting."""
    segments: list[Text] = []
    for part in parts:
        if isinstance(part, Text):
            segments.append(part)
        elif isinstance(part, Name):
            segments.append(Text(parameters.variable_value(shell, part), part.quoted))
        elif isinstance(part, Substitution):
            segments.append(Text(_substitute(shell, part), part.quoted))
        else:
            segments += _expand_parameter(shell, part)
    size = 0
    for segment in segments:
        for piece in segment.value:
            size += 32 + len(piece.text)
        if size > 1_000_000:  # charge at once, so that a huge word is refused before it is all measured
            shell.spend(size // 256)
            size = 0
    if size >= 256:
        shell.spend(size // 256)
    return segments


def expand_value(shell: Shell, parts: Parts) -> Value:
    """Expand to one word, as in an assignment."""
    if len(parts) == 1 and isinstance(part := parts[0], Text) and len(part.value) == 1 and part.value[0].kind == KNOWN:
        if work := len(part.value[0].text) // 256:
            shell.spend(work)
        return part.value
    return _joined(expand(shell, parts))


def _joined(segments: list[Text]) -> Value:
    """Return the segments as one word, as an assignment keeps it."""
    pieces = []
    for segment in segments:
        for piece in segment.value:
            pieces.append(Piece(piece.text, UNKNOWN) if piece.kind == MANY_WORDS else piece)
    return tuple(pieces)


def expand_number(shell: Shell, parts: Parts) -> int | None:
    """Expand, and evaluate the result as arithmetic."""
    from hpcsite.shell.arithmetic import calculate

    return calculate(shell, mark_unknowns(expand_value(shell, parts)))


def expand_subscript(shell: Shell, name: str, subscript: Parts) -> int | str | None:
    """Return the key or index that a subscript of the array `name` stands for."""
    state = shell.lookup(name)
    return (
        text_of(expand_value(shell, subscript))
        if state and "A" in state.attributes
        else expand_number(shell, subscript)
    )


def _substitute(shell: Shell, part: Substitution) -> Value:
    """Return the value of `$(...)` or `$((...))`."""
    if part.body is None:
        number = expand_number(shell, part.expression)
        return unknown(part.written, ONE_WORD) if number is None else known(number)
    outer = shell.stdout, shell.captured, shell.redirections, shell.reads, shell.assumed, shell.span
    shell.stdout = []
    shell.attach_to_pipe(descriptor=1)
    shell.captured = True
    shell.assumed = False
    first = len(shell.commands)
    shell.status = run_in_subshell(shell, part.body)
    output = join_output(shell.stdout)
    assumed = shell.assumed or (shell.certain and not all(command.certain for command in shell.commands[first:]))
    shell.stdout, shell.captured, shell.redirections, shell.reads, shell.assumed, shell.span = outer
    if not isinstance(output, str) or UNKNOWN_MARK in output:
        shell.host_values[part.written] = output if isinstance(output, HostList) else None
        return unknown(part.written)
    shell.assumed |= assumed
    return known(output.rstrip("\n"))


def _expand_parameter(shell: Shell, part: Parameter) -> list[Text]:
    """Expand any `${...}`."""
    name, written = part.name, part.written
    selector = name
    if part.subscript is not None:
        selector = "".join(shown_text(each.value) if isinstance(each, Text) else "$" for each in part.subscript)
    if selector in ("@", "*"):
        return _expand_array(shell, part, selector)
    if part.prefix == "!":
        target = text_of(parameters.scalar_value(shell, name, written) or ()) or ""
        name = target if target.isidentifier() and part.subscript is None else ""
    value: Value | None
    if not name:
        value = unknown(written)
    elif part.subscript is not None:
        value = parameters.array_element(shell, name, expand_subscript(shell, name, part.subscript), written)
    else:
        value = parameters.scalar_value(shell, name, written)
    if part.prefix == "#":
        text = text_of(value or ())
        return [Text(unknown(written, ONE_WORD) if text is None else known(len(text)), part.quoted)]
    if name and part.operator[-1:] in ("-", "=", "+", "?"):
        return _expand_default(shell, part, name, value, [Text(value or (), part.quoted)])
    return [Text(_apply_operator(shell, part, value or ()), part.quoted)]


def _expand_array(shell: Shell, part: Parameter, selector: str) -> list[Text]:
    """Expand all of an array, or all the arguments; `selector` is `@` or `*`."""
    values = parameters.array_values(shell, part.name, part.written)
    countable = not may_be_many_words(values)
    anything = [Text(unknown(part.written, MANY_WORDS), part.quoted)]
    state = shell.lookup(part.name)
    if part.prefix == "#":
        hosts = shell.host_values.get(shown_text(values[0])) if len(values) == 1 and not countable else None
        if hosts and hosts.lines is not None and state and state.items:
            return [Text(known(hosts.lines), part.quoted)]
        return [Text(known(len(values)) if countable else unknown(part.written, ONE_WORD), part.quoted)]
    if state and "A" in state.attributes and len(values) > 1:
        return anything  # the order is that of bash's hash table
    if part.prefix == "!":
        if not countable or not state or state.items is None:
            return anything
        values = [known(key) for key in state.items]
    if part.operator == ":":
        bounds = _slice_of(
            shell, part, len(values) + 1 if part.subscript is None else len(values)
        )  # `$@` counts from $0
        dense = not state or not state.items or len(values) - 1 in state.items
        if not countable or not dense or bounds is None or (part.subscript is None and not bounds.start):
            return anything
        values = values[bounds] if part.subscript is not None else [(), *values][bounds]
    elif part.operator[-1:] not in ("", "-", "=", "+", "?"):
        values = [_apply_operator(shell, part, value) for value in values] if countable else [anything[0].value]
    if selector == "*" and part.quoted:
        separators = text_of(parameters.scalar_value(shell, "IFS", "") or ())
        whole = unknown(part.written) if separators is None else join_values(values, separators[:1])
        segments = [Text(parameters.as_one_word(whole), quoted=True)]
    else:
        segments = [segment for value in values for segment in (WORD_BREAK, Text(value, part.quoted))][1:]
    if part.operator[-1:] in ("-", "=", "+", "?"):
        return _expand_default(shell, part, part.name, join_values(values) if values else None, segments)
    return segments


def _expand_default(shell: Shell, part: Parameter, name: str, value: Value | None, own: list[Text]) -> list[Text]:
    """Expand `${name:-word}`, `:=`, `:+` or `:?`, with or without the colon. `own` is the parameter's own expansion."""
    sign = part.operator[-1]
    if sign == "?":
        return own
    missing = parameters.is_empty(value)
    if part.operator[0] != ":" and missing is not None:
        missing = value is None
    if missing is None and sign != "+" and parameters.may_assume_unset(shell, name):
        missing = True
        shell.assumed = True
    if missing is None:
        if sign == "=" and name.isidentifier():
            shell.make_unknown(name)
        return [Text(unknown(part.written, MANY_WORDS if may_be_many_words([value or ()]) else UNKNOWN), part.quoted)]
    if missing == (sign == "+"):
        return [Text((), part.quoted)] if missing else own
    segments = [Text((), part.quoted), *expand(shell, part.argument)]
    if sign == "=" and name.isidentifier():
        assigned = _joined(segments)
        if part.subscript is None:
            shell.assign(name, assigned)
        else:
            shell.make_unknown(name)
        return [Text(assigned, part.quoted)]
    return [each if each.quoted or not part.quoted else Text(each.value, quoted=True) for each in segments]


def _slice_of(shell: Shell, part: Parameter, size: int) -> slice | None:
    """Return the slice that `:offset:length` takes of `size` items."""
    from hpcsite.shell.arithmetic import calculate

    numbers = [calculate(shell, text) for text in mark_unknowns(expand_value(shell, part.argument)).split(":", 2)]
    offset, length = numbers[0], numbers[1] if numbers[1:] else size
    if offset is None or length is None or len(numbers) > 2:
        return None
    start = offset if offset >= 0 else size + offset
    if start < 0:
        start = size
    return slice(start, start + length if length >= 0 else max(size + length, 0))


def _apply_operator(shell: Shell, part: Parameter, value: Value) -> Value:
    """Return a value as an operator such as `%` or `/` changes it."""
    if not part.operator:
        return value
    text = text_of(value)
    if text is None or len(text) > limits.VALUE_CHARACTERS or part.operator == "@":
        return unknown(part.written)
    result = _edit_text(shell, part, text)
    return unknown(part.written) if result is None else known(result)


def _edit_text(shell: Shell, part: Parameter, text: str) -> str | None:
    """Slice, change the case of, trim or replace in known text."""
    from hpcsite.shell import patterns

    operator = part.operator
    if operator == ":":
        bounds = _slice_of(shell, part, len(text))
        return text[bounds] if bounds else None
    if operator[0] in "^,":
        count = len(text) if len(operator) == 2 else 1
        changed = text[:count].upper() if operator[0] == "^" else text[:count].lower()
        return None if part.argument else changed + text[count:]
    pattern = patterns.pattern_of(expand(shell, part.argument))
    if pattern is None:
        return None
    if operator[0] in "#%":
        return patterns.trim(shell, text, operator, pattern)
    replacement = text_of(expand_value(shell, part.replacement))
    return None if replacement is None else patterns.replace(shell, text, operator, pattern, replacement)

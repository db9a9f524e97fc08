"""Turn words into arguments: braces, expansion, splitting and file-name patterns."""

import re
from collections.abc import Iterable
from itertools import pairwise

from hpcsite.model.finding import Span
from hpcsite.model.script import Word
from hpcsite.shell import limits
from hpcsite.shell.expansion import WORD_BREAK, expand
from hpcsite.shell.parameters import DEFAULT_SEPARATORS, variable_value
from hpcsite.shell.state import Shell
from hpcsite.shell.syntax import Argument, Item, Name, Parameter, Part, Parts, RawWord, Text
from hpcsite.shell.tildes import with_homes
from hpcsite.shell.values import KNOWN, MANY_WORDS, UNKNOWN, Piece, Value, known, shown_text, text_of, unknown, word_of

_FIELD = re.compile(r"[^ \t\n]+")
_SPECIAL = re.compile(r"[ \t\n*?\[]")
_WILDCARD = re.compile(r"[*?]|\[[^\[\]]+\]")


def expand_words(shell: Shell, words: Iterable[Item]) -> list[Argument]:
    """Return the arguments that these words become. Assignments become none."""
    arguments: list[Argument] = []
    assumed = shell.assumed
    for word in words:
        if isinstance(word, Argument):
            arguments.append(word)
        elif isinstance(word, RawWord):
            shell.assumed = False
            # To read a variable twice does no harm, so the usual case is tried first. `expand` bounds a long word.
            if not word.braces and len(word.parts) < 16 and (only := _one_argument(shell, word.parts, word.span, True)):
                arguments.append(only)
            else:
                arguments += _expand_word(shell, word)
            assumed |= shell.assumed
    shell.assumed = assumed
    if len(arguments) >= 4:
        shell.spend(len(arguments) // 4)
    return arguments


def _expand_word(shell: Shell, word: RawWord) -> list[Argument]:
    """Return the arguments that any word becomes."""
    arguments = []
    if len(word.parts) == 1 and isinstance(part := word.parts[0], Parameter) and _passes_arguments(part):
        # They keep the places at which the function's caller wrote them.
        shell.spend(len(shell.context.arguments))
        for passed in shell.context.arguments:
            shell.assumed = passed.word.assumed
            arguments += _split(shell, [Text(passed.value, part.quoted)], passed.word.span or word.span)
        shell.assumed = True in [passed.word.assumed for passed in shell.context.arguments]
    else:
        for parts in _expand_braces(shell, word) if word.braces else (word.parts,):
            arguments += _split(shell, expand(shell, parts), word.span)
    return arguments


def _passes_arguments(part: Parameter) -> bool:
    """Return whether this is `$@` or its like, which gives each argument as a word."""
    return part.written in ("$@", "${@}") or (part.written == "$*" and not part.quoted)


def _field_pattern(shell: Shell) -> re.Pattern[str] | None:
    """Return the pattern of what lies between separators; None if IFS holds more than white space."""
    state = shell.variables.current.get("IFS")
    separators = DEFAULT_SEPARATORS if not state or state.value is None else text_of(state.value)
    if separators == DEFAULT_SEPARATORS:
        return _FIELD
    if separators is None or separators.strip(DEFAULT_SEPARATORS):
        return None
    return re.compile(f"[^{''.join(sorted(set(separators)))}\0]+")


def _split(shell: Shell, segments: list[Text], span: Span) -> list[Argument]:
    """Split one expanded word into arguments."""
    if WORD_BREAK not in segments and (only := _one_argument(shell, segments, span, is_charged=False)):
        return [only]
    return [Argument(value, word_of(value, span, shell.assumed)) for value in _fields(shell, segments)]


def _one_argument(shell: Shell, parts: Iterable[Part], span: Span, is_charged: bool) -> Argument | None:
    """Return the word as one argument if, as is usual, it has only text and variables, and nothing to split or match.

    With `is_charged`, its size counts as work, as it would in `expand`.
    """
    pieces: list[Piece] = []
    unknown_parts: list[str] = []
    shown = unquoted = ""
    count, splits = 0, False
    for part in parts:
        if isinstance(part, Text):
            value = part.value
        elif isinstance(part, Name):
            value = variable_value(shell, part)
        else:
            return None
        count += len(value)
        for piece in value:
            shown += piece.text
            if piece.kind != KNOWN:
                if piece.kind == UNKNOWN and not part.quoted:
                    piece = Piece(piece.text, MANY_WORDS)
                splits |= piece.kind == MANY_WORDS
                unknown_parts.append(piece.text)
                pieces.append(piece)
            elif piece.text:
                pieces.append(piece)
                if not part.quoted:
                    unquoted += piece.text
    if not pieces or (unquoted and (_SPECIAL.search(unquoted) or "IFS" in shell.variables.current)):
        return None
    if is_charged and (size := 32 * count + len(shown)) >= 256:
        shell.spend(size // 256)
    if unknown_parts:
        word = Word(None, span, shown, None, splits, shell.assumed, tuple(unknown_parts))
    else:
        word = Word(shown, span, shown, pieces[0].place() if len(pieces) == 1 else None, False, shell.assumed)
    return Argument(tuple(pieces), word)


def _fields(shell: Shell, segments: list[Text]) -> list[Value]:
    """Split at unquoted separators, and make file-name patterns unknown."""
    fields: list[list[Piece]] = []
    wild: set[int] = set()
    field_pattern = _field_pattern(shell)
    is_open = False

    def add(pieces: Iterable[Piece]) -> None:
        nonlocal is_open
        if not is_open:
            fields.append([])
            is_open = True
        fields[-1] += [piece for piece in pieces if piece.text or piece.kind != KNOWN]

    for segment in segments:
        if segment is WORD_BREAK:
            is_open = False
        elif segment.quoted:
            add(segment.value)
        else:
            for piece in segment.value:
                if piece.kind != KNOWN or not (field_pattern or _stays_whole(shell, piece)):
                    add((Piece(piece.text, MANY_WORDS) if piece.kind <= UNKNOWN else piece,))
                    continue
                end, count, may_be_wild = 0, len(fields), _WILDCARD.search(piece.text)
                for run in (field_pattern or _FIELD).finditer(piece.text):
                    start, end = run.span()
                    if start or not is_open:
                        fields.append([])
                    fields[-1].append(piece.cut(start, end))
                    is_open = True
                    if may_be_wild and _WILDCARD.search(run[0]):
                        wild.add(len(fields) - 1)
                shell.spend(len(fields) - count)
                is_open = is_open and end == len(piece.text)
    values = [tuple(pieces) for pieces in fields]
    for index in wild:
        # No file has a name like `--cpu-bind=map_cpu:0*4` or `span[ptile=4]`, so those stay as they are.
        if not re.search(r"^-|[=:]", written := shown_text(values[index])):
            values[index] = unknown(written, MANY_WORDS)
    return values


def _stays_whole(shell: Shell, piece: Piece) -> bool:
    """Return whether unusual separators leave this piece whole, as the usual ones would."""
    state = shell.variables.current["IFS"]
    separators = text_of(state.value or ()) if state else None
    if separators is None:
        return piece.text.replace("-", "").isalnum()
    return set(separators + DEFAULT_SEPARATORS).isdisjoint(piece.text)


def _expand_braces(shell: Shell, word: RawWord) -> list[Parts]:
    """Return the words that `{a,b}` and `{1..3}` make of one."""
    atoms: list[Part | str] = []
    for part in word.parts:
        text = text_of(part.value) if isinstance(part, Text) and not part.quoted else None
        atoms += [part] if text is None else filter(None, re.split(r"([{},])", text))
    if "{" not in atoms:
        return [word.parts]
    if any(isinstance(part, Parameter) and part.written.count("{") > part.written.count("}") for part in word.parts):
        expand(shell, word.parts)
        return [
            (Text(unknown("{...}", MANY_WORDS), quoted=False),)
        ]  # bash pairs these braces otherwise than it parses them
    done: list[Parts] = []
    pending = [atoms]
    while pending:
        atoms = pending.pop()
        shell.spend(1 + len(atoms) // 4)
        group = _first_brace_group(atoms)
        if group is None:
            parts = tuple(Text(known(atom), quoted=False) if isinstance(atom, str) else atom for atom in atoms)
            done.append(with_homes(parts) if atoms and isinstance(atoms[0], str) and atoms[0][0] == "~" else parts)
            continue
        start, end, choices = group
        if not choices or len(done) + len(pending) + len(choices) > limits.ITEMS or len(atoms) > limits.ITEMS:
            return [(Text(unknown("{...}", MANY_WORDS), quoted=False),)]
        pending += [[*atoms[:start], *choice, *atoms[end + 1 :]] for choice in reversed(choices)]
    return done if done[1:] or "{" not in atoms else [word.parts]


def _first_brace_group(atoms: list[Part | str]) -> tuple[int, int, list[list[Part | str]]] | None:
    """Return the start, end and choices of the leftmost braces that expand.

    There are no choices if there would be too many.
    """
    opened: list[list[int]] = []
    best = None
    for index, atom in enumerate(atoms):
        if atom == "{":
            opened.append([index])
        elif atom == "," and opened:
            opened[-1].append(index)
        elif atom == "}" and opened:
            cuts = [*opened.pop(), index]
            inside = atoms[cuts[0] + 1]
            is_range = index == cuts[0] + 2 and isinstance(inside, str) and _match_range(inside)
            if (cuts[2:] or is_range) and (best is None or cuts[0] < best[0]):
                best = cuts
    if best is None:
        return None
    if best[2:]:
        return best[0], best[-1], [atoms[left + 1 : right] for left, right in pairwise(best)]
    return best[0], best[-1], [[item] for item in _range_items(str(atoms[best[0] + 1]))]


def _match_range(text: str) -> re.Match[str] | None:
    return re.fullmatch(
        r"(?:(-?[0-9]{1,18})\.\.(-?[0-9]{1,18})|([a-z]\.\.[a-z]|[A-Z]\.\.[A-Z]))(?:\.\.-?([0-9]{1,18}))?", text
    )


def _range_items(text: str) -> list[str]:
    """Return the items of a range such as `01..10..2`; none if there would be too many."""
    match = _match_range(text)
    assert match
    first, last = (ord(text[0]), ord(text[3])) if match[3] else (int(match[1]), int(match[2]))
    step = int(match[4] or 1) or 1
    numbers = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    if numbers[limits.ITEMS :]:  # len() overflows where Python has 32 bits, as in a browser
        return []
    if match[3]:
        return [chr(number) for number in numbers]
    padded = any(re.match(r"-?0.", end) for end in match.group(1, 2))
    width = max(len(match[1]), len(match[2])) if padded else 0
    return [str(number).zfill(width) for number in numbers]

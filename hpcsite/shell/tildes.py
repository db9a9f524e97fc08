"""Find the tildes in a word that stand for a home folder. One that is quoted, or in the midst of a word, is text."""

import re

from hpcsite.shell.syntax import Name, Part, Parts, Text
from hpcsite.shell.values import ONE_WORD, UNKNOWN_MARK, mark_unknowns, unknown

_HOME = Name("HOME", "$HOME", quoted=True)


def with_homes(parts: Parts, is_assigned: bool = False) -> Parts:
    """Return the parts of a word, with `$HOME` for each `~` that bash expands, and an unknown for each `~user`.

    It expands one at the start. In an assigned value, and in an argument of the form `name=value`, it expands one at
    the start of the value or after a colon.
    """
    atoms: list[Part] = []
    for part in parts:
        if isinstance(part, Text) and not part.quoted:
            atoms += [Text((piece,), quoted=False) for piece in part.value]
        else:
            atoms.append(part)
    texts = [
        mark_unknowns(each.value) if isinstance(each, Text) and not each.quoted else UNKNOWN_MARK for each in atoms
    ]
    word = "".join(texts)
    name = None if is_assigned else re.match(r"[A-Za-z_]\w*(?:\[[^\]]*\])?\+?=", word)
    start = name.end() if name else 0
    pattern = re.compile(r"~[\w.+-]*")
    expanded: list[Part] = []
    offset = 0
    for atom, text in zip(atoms, texts, strict=True):
        taken = 0
        for found in pattern.finditer(text):
            first, last = offset + found.start(), offset + found.end()
            may_start = first == start or (first > start and (is_assigned or name) and word[first - 1] == ":")
            if may_start and word[last : last + 1] in "/:":
                expanded += _stretch(atom, taken, found.start())
                expanded.append(_HOME if found[0] == "~" else Text(unknown(found[0], ONE_WORD), quoted=True))
                taken = found.end()
        expanded += _stretch(atom, taken, len(text)) if taken else [atom]
        offset += len(text)
    return tuple(expanded)


def _stretch(atom: Part, start: int, end: int) -> list[Part]:
    """Return some characters of bare text, unless they are none."""
    assert isinstance(atom, Text)
    return [Text((atom.value[0].cut(start, end),), quoted=False)] if start < end else []

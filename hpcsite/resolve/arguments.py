"""Sort a command's words into options and operands, by the spellings in its program's entry."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from hpcsite.model.finding import Span
from hpcsite.model.script import Word

_BARE_EXPANSION = r"(?s)\$(?:\w+|[@*]|\{.*\}|\(.*\))|`.*`"
_NAMES_OPTIONS = r"opt|arg|flag|param|extra|cmd|command|thread|cpu|gpu|nv|bind|mount|setting"
_NAMES_DATA = (
    r"file|dir|path|name|sample|read|fast[aq]|genome|ref|index|input|output|prefix|image"
    r"|(?:^|_)(?:[fi]|r[12]|in|out|id|db|fa|fq|[bs]am|vcf|bed|gtf|sif|img|url|srr|sra)\d?(?:_|$)"
)
_NO_NEXT_WORD = Word("")


class ProgramOption:
    def __init__(self, name: str, value: Word | None, span: Span | None) -> None:
        self.name = name
        self.value = value
        """None for a flag."""
        self.span = span


class Arguments:
    def __init__(self, options: tuple[ProgramOption, ...], operands: tuple[int, ...], open: bool) -> None:
        self.options = options
        self.operands = operands
        """Their indexes among the words."""
        self.open = open
        """An unknown word may hold more options."""

    def last(self, names: Collection[str]) -> ProgramOption | None:
        for option in reversed(self.options):
            if option.name in names:
                return option
        return None


class Spellings:
    """The options that take a value. One that is `optional` takes the next word only if that may be a count."""

    def __init__(self, valued: Collection[str], optional: Collection[str], *, bundles: bool) -> None:
        self.valued = frozenset(valued)
        self.optional = frozenset(optional)
        self.bundles = bundles
        self.prefixes = [name for name in valued if name.endswith(("=", "*"))]
        self.starts = tuple(prefix.rstrip("*") for prefix in self.prefixes)
        self.first_characters = tuple({"-", "+", *(name.rstrip("*")[:1] for name in valued)})


@lru_cache(maxsize=256)  # a command is read for its cases, for its settings, and again for each fix
def read_arguments(words: tuple[Word, ...], spellings: Spellings, *, options_first: bool) -> Arguments:
    """Sort words into options and operands. With `options_first`, the first operand ends the options."""
    options: list[ProgramOption] = []
    operands: list[int] = []
    is_open = False
    index = 0
    while index < len(words):
        word = words[index]
        may_be_option = word.shown.startswith(spellings.first_characters)
        found = list(_options_in(word, spellings)) if may_be_option else []
        is_open = is_open or (not found and may_hold_options(word))
        if word.text == "--" or (options_first and not found):
            operands += range(index + (word.text == "--"), len(words))
            break
        index += 1
        if not found:
            operands.append(index - 1)
        elif found[-1].value is _NO_NEXT_WORD and index < len(words) and _takes(found[-1], words[index], spellings):
            following = words[index]
            span = word.span.through(following.span) if word.span and following.span else word.span
            found[-1] = ProgramOption(found[-1].name, following, span)
            index += 1
        options += found
    return Arguments(tuple(options), tuple(operands), is_open)


def first_operand(words: tuple[Word, ...], spellings: Spellings) -> int | None:
    """Return the index of the first word that is neither an option nor an option's value."""
    if words and not words[0].shown.startswith(spellings.first_characters):
        return 0
    return next(iter(read_arguments(words, spellings, options_first=True).operands), None)


def may_hold_options(word: Word) -> bool:
    """Whether a word is wholly unknown. One such as `$DIR/in.bam` or `$READS` is taken to be what it looks like."""
    return word.text is None and _may_expand_to_options(word.shown, word.splits)


@lru_cache(maxsize=256)
def _may_expand_to_options(shown: str, splits: bool) -> bool:
    if not re.fullmatch(_BARE_EXPANSION, shown):
        return False
    variable = re.match(r"\$\{?([a-z_]\w*)", shown.lower())
    if variable is None or re.search(_NAMES_OPTIONS, variable[1]):
        return True
    return splits and not re.search(_NAMES_DATA, variable[1])


def split_at_spaces(word: Word) -> list[Word]:
    """The words inside one, as in `--java-options "-Xms1g -Xmx4g"`."""
    return [part_of(word, *match.span()) for match in re.finditer(r"\S+", word.shown)]


def _takes(option: ProgramOption, following: Word, spellings: Spellings) -> bool:
    if option.name not in spellings.optional:
        return True
    return following.text is None or following.text[:1].isdigit() or following.text.lower() in ("all", "auto")


def _options_in(word: Word, spellings: Spellings) -> Iterator[ProgramOption]:
    text = word.shown
    name, equals, _ = text.partition("=")
    if text.startswith(spellings.starts):
        prefix = next(each for each in spellings.prefixes if text.startswith(each.rstrip("*")))
        value = part_of(word, len(prefix.rstrip("*")))
        # `T= 4` is read as `T=4`.
        yield ProgramOption(prefix, value if value.shown or prefix[-1] == "*" else _NO_NEXT_WORD, word.span)
    elif text in spellings.valued:
        yield ProgramOption(text, _NO_NEXT_WORD, word.span)
    elif len(text) < 2 or text[0] not in "-+":
        return
    elif equals and name in spellings.valued:
        yield ProgramOption(name, part_of(word, len(name) + 1), word.span)
    elif spellings.bundles and text[1] != "-":
        yield from _bundled(word, spellings)
    elif text[:2] in spellings.valued and not text[2].isalpha():
        yield ProgramOption(text[:2], part_of(word, 2), word.span)
    else:
        yield ProgramOption(name, None, word.span)


def _bundled(word: Word, spellings: Spellings) -> Iterator[ProgramOption]:
    """The options in a word such as `-rP4`."""
    for position, letter in enumerate(word.shown[1:], start=2):
        name = word.shown[0] + letter
        if name in spellings.valued:
            yield ProgramOption(name, part_of(word, position) if word.shown[position:] else _NO_NEXT_WORD, word.span)
            return
        yield ProgramOption(name, None, word.span)
        if not letter.isalnum():
            return


def part_of(word: Word, start: int, end: int | None = None) -> Word:
    """Return some characters of a word, with the place where they are written."""
    shown = word.shown[start:end]
    is_known = word.text is not None or not any(mark in word.shown[:end] for mark in "$`")
    literal = None
    if word.literal and word.literal.line == word.literal.end_line:
        column = word.literal.column + start
        literal = word.literal._replace(column=column, end_column=column + len(shown))
    return word._replace(text=shown if is_known else None, shown=shown, literal=literal)

"""What the dialects' option readers share: words of a directive, and a command line read against a table."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hpcsite.model.edits import replace, set_value
from hpcsite.model.finding import Finding, Fix, Source, Span, Unchecked
from hpcsite.model.job import Option, Options
from hpcsite.model.names import nearest
from hpcsite.model.rules import INVALID_OPTION_VALUE, TYPOGRAPHIC_DASH, UNKNOWN_OPTION, Rule
from hpcsite.model.script import Word
from hpcsite.model.units import listing, whole_number

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
"""What word processors and web pages put in place of a hyphen."""

_PLACEHOLDER = (
    r"<[\w ./-]*>|^\[[a-z][a-z _-]*\]?$|\{\{.*\}\}|^\{\w+\}$|^@\w+@$|^\.\.\.$|^your[_-]|^[a-z]?x{3,}(_g)?$"
    r"|^xxx\w+xxx$"
)
_PLACEHOLDER_MARKS = ("<", "[", "{", "@", "...", "your", "xxx")

_WORDS_TAKEN = {"value": 1, "pair": 2}

UNREAD = Option("", None)
"""Stands among the options for words that could not be made out."""

Rows = Mapping[str, Iterable[str]]
"""For each kind of option, its rows of spellings."""


class OptionTable(NamedTuple):
    """A command's options. Build one with `option_table`."""

    command: str
    names: Mapping[str, str]
    """Each spelling, dashes included, to the canonical name."""
    takes: Mapping[str, str]
    """Each canonical name to `value`, `flag`, `optional` (only when attached), or `pair` (two values)."""
    sources: tuple[Source, ...] = ()
    abbreviations: bool = False
    """A unique prefix of a `--long` option is accepted."""
    clusters: bool = True
    """As in getopt, `-n4` is `-n 4` and `-lu` is `-l -u`."""
    strict: bool = True
    """The table is whole, so that an option outside it is an error and not merely unknown to us."""


class Parsed(NamedTuple):
    options: tuple[Option, ...]
    rest: tuple[Word, ...]
    """From the first word that is no option."""
    findings: tuple[Finding, ...]
    incomplete: bool
    """Some word could not be made out, so that there may be more options than these."""


def option_table(
    command: str,
    *tables: Rows,
    sources: tuple[Source, ...] = (),
    releases: tuple[str, str] | None = None,
    any_dashes: bool = False,
) -> OptionTable:
    """Build a command's table from rows such as `{"value": ["--ntasks -n"]}`; a later row overrides an earlier.

    A row's first spelling, less its dashes, is the name. `>23.02` in a row is the first release that has the option,
    and `<24.05` the last; it is kept if any release in the range `releases` has it. With `any_dashes`, each spelling
    may be written with one hyphen or two.
    """
    names, takes = {}, {}
    entries = [(kind, row) for rows in tables for kind in rows for row in rows[kind]]
    for kind, row in entries:
        words = row.split()
        if releases and ("<" in row or ">" in row) and not _is_in_any(words, *releases):
            continue
        name = words[0].lstrip("-")
        takes[name] = kind
        for word in words:
            if word[0] == "-" and any_dashes:
                names["-" + word.lstrip("-")] = names["--" + word.lstrip("-")] = name
            elif word[0] == "-":
                names[word] = name
    return OptionTable(command, names, takes, sources)


def _is_in_any(row: Sequence[str], oldest: str, newest: str) -> bool:
    bounds = {word[0]: word[1:] for word in row if word[0] in "<>"}
    return bounds.get(">", "") <= newest and bounds.get("<", oldest) >= oldest


def rows_of(command: str, groups: Mapping[str, Rows]) -> list[Rows]:
    """Return a command's share of a table whose rows are grouped under the commands that have them."""
    return [rows for commands, rows in groups.items() if command in commands.split()]


def part_of_span(span: Span | None, start: int, end: int | None = None) -> Span | None:
    """The characters from `start` to `end` of a span that lies on one line."""
    if span is None or span.line != span.end_line:
        return None
    return Span(span.line, span.column + start, span.line, span.end_column if end is None else span.column + end)


def span_of_words(words: Sequence[Word]) -> Span | None:
    """Return the span from the first word to the last."""
    return words[0].span.through(words[-1].span) if words[0].span and words[-1].span else None


def unchecked_at(span: Span | None, reason: str) -> Unchecked:
    return Unchecked(span.line if span else None, reason)


def is_placeholder(text: str) -> bool:
    """Whether a value is a template's blank, such as `<project>`, `[budget code]` or `YOUR_ACCOUNT`."""
    text = text.lower()
    return len(text) < 200 and any(mark in text for mark in _PLACEHOLDER_MARKS) and bool(re.search(_PLACEHOLDER, text))


def last_by_name(options: Iterable[Option]) -> dict[str, Option]:
    """The options by name, where the last repeat wins."""
    return {option.name: option for option in options}


def value_of(options: Options, name: str, default: str | None = None) -> str | None:
    """Return an option's value, which is None if it is unknown, or else `default` if the option is not given."""
    return options[name].value if name in options else default


def whole_number_of(options: Options, name: str) -> int | None:
    """An option's value, if it is given and is a whole number."""
    return whole_number(value_of(options, name))


def spell_option(option: Option, value: object = None) -> str:
    """An option as the user spells it, with its own value or another."""
    text = option.value if value is None else str(value)
    spelling = option.spelling or f"--{option.name}"
    if not text:
        return spelling
    return f"{spelling}={text}" if spelling.startswith("--") or spelling[0] != "-" else f"{spelling} {text}"


def value_fix(option: Option, value: object) -> Fix:
    """Return the fix that gives an option another value, in the user's spelling."""
    return Fix(spell_option(option, value), set_value(option, value))


def read_options(words: Sequence[Word], table: OptionTable) -> Parsed:
    """Read options up to the first word that is none, as getopt does for a launcher."""
    return _OptionReader(words, table).read()


class _OptionReader:
    def __init__(self, words: Sequence[Word], table: OptionTable) -> None:
        self.words, self.table = words, table
        self.position = 0
        self.options: list[Option] = []
        self.findings: list[Finding] = []
        self.incomplete = False

    def read(self) -> Parsed:
        while self.position < len(self.words):
            word = self.words[self.position]
            if word.text == "--":
                self.position += 1
                break
            if len(word.shown) > 1 and word.shown[0] in "-" + DASHES:
                self.position += 1
                self._read_option(word if word.shown[0] == "-" else self._with_hyphens(word))
            elif word.text is None and self._may_hold_options(word):
                self.position += 1
                self.incomplete = True
            else:
                # A lone unknown word is most likely the program, but it may begin with options.
                self.incomplete |= word.text is None and "/" not in word.shown and len(self.words) > self.position + 1
                break
        return Parsed(tuple(self.options), tuple(self.words[self.position :]), tuple(self.findings), self.incomplete)

    def _may_hold_options(self, word: Word) -> bool:
        """Whether an unknown word stands among the options: one of this command's follows it."""
        following = self.words[self.position + 1 : self.position + 2]
        return "/" not in word.shown and any(
            each.shown.startswith("--") and each.shown.partition("=")[0] in self.table.names for each in following
        )

    def _with_hyphens(self, word: Word) -> Word:
        name = word.shown.lstrip("-" + DASHES)
        dashes = "--" if f"--{name.partition('=')[0]}" in self.table.names else "-"
        where = part_of_span(word.literal, 0, len(word.shown) - len(name))
        fix = Fix(f"{dashes}{name}", replace(where, dashes), safe=True)
        self._report(
            TYPOGRAPHIC_DASH,
            f"{word.shown} starts with a typographic dash, not a hyphen",
            word,
            (fix,),
            why=f"{self.table.command} does not read it as an option. Web pages and word processors make this swap.",
            certain=True,
        )
        return Word(word.text and dashes + name, word.span, dashes + name)

    def _read_option(self, word: Word) -> None:
        spelling, equals, _ = word.shown.partition("=")
        if spelling in self.table.names and (len(spelling) > 2 or not equals or not self.table.clusters):
            self._add(word, spelling, self.table.names[spelling], len(spelling) + 1 if equals else None)
        elif spelling.startswith("--"):
            if name := self._expand_abbreviation(word, spelling):
                self._add(word, spelling, name, len(spelling) + 1 if equals else None)
        elif self.table.clusters:
            self._read_cluster(word)
        else:
            self._report_unknown(word, spelling)

    def _expand_abbreviation(self, word: Word, spelling: str) -> str | None:
        longer = [each for each in self.table.names if self.table.abbreviations and each.startswith(spelling)]
        names = {self.table.names[each] for each in longer}
        if len(names) == 1:
            return names.pop()
        if longer:
            self.incomplete = True
            message = f"{spelling} is ambiguous: it may be {listing(sorted(longer)[:6], 'or')}"
            self._report(UNKNOWN_OPTION, message, word, self._respellings(word, spelling, nearest(spelling, longer)))
        else:
            self._report_unknown(word, spelling)
        return None

    def _read_cluster(self, word: Word) -> None:
        for offset, letter in enumerate(word.shown[1:], 2):
            name = self.table.names.get(f"-{letter}")
            if name is None:
                self._report_unknown(word, word.shown.partition("=")[0])
                return
            if self.table.takes[name] != "flag":
                self._add(word, f"-{letter}", name, offset if offset < len(word.shown) else None)
                return
            self.options.append(Option(name, "", word.span, None, f"-{letter}"))

    def _add(self, word: Word, spelling: str, name: str, attached: int | None) -> None:
        """Add an option whose value starts at offset `attached` of its word, or else follows it."""
        kind = self.table.takes[name]
        if attached is not None:
            value = None if word.text is None else word.text[attached:]
            self.options.append(Option(name, value, word.span, part_of_span(word.literal, attached), spelling))
            return
        wanted = _WORDS_TAKEN.get(kind, 0)
        values = self.words[self.position : self.position + wanted]
        self.position += len(values)
        if len(values) < wanted:
            self._report(INVALID_OPTION_VALUE, f"{spelling} needs a value", word, ())
            self.options.append(Option(name, None, word.span, None, spelling))
            return
        texts = [value.text for value in values if value.text is not None]
        span, literal = span_of_words([word, *values]), values[0].literal if wanted == 1 else None
        self.options.append(Option(name, " ".join(texts) if len(texts) == wanted else None, span, literal, spelling))

    def _report_unknown(self, word: Word, spelling: str) -> None:
        self.incomplete = True
        if word.text is None and "$" in spelling:
            return
        close = nearest(spelling, self.table.names)
        if self.table.strict or close:
            verb = "has no option" if self.table.strict else "is not known to have an option"
            fixes = self._respellings(word, spelling, close)
            self._report(UNKNOWN_OPTION, f"{self.table.command} {verb} {spelling}", word, fixes)
        self._skip_value(word)

    def _skip_value(self, word: Word) -> None:
        """Pass over what looks like an unknown option's value, so that the options after it are still read."""
        following = self.words[self.position : self.position + 2]
        attached = "=" in word.shown or len(following) < 2
        if not attached and not following[0].shown.startswith(("-", "./", "/")) and following[1].shown.startswith("-"):
            self.position += 1

    @staticmethod
    def _respellings(word: Word, spelling: str, close: list[str]) -> tuple[Fix, ...]:
        where = part_of_span(word.literal, 0, len(spelling))
        return tuple(Fix(each + word.shown[len(spelling) :], replace(where, each)) for each in close[:2])

    def _report(
        self, rule: Rule, message: str, word: Word, fixes: tuple[Fix, ...], why: str = "", certain: bool = False
    ) -> None:
        firm = self.table.strict or certain
        why = why or f"{self.table.command} {'stops' if firm else 'would stop'} with a usage message."
        self.findings.append(
            rule.finding(
                message,
                word.span,
                why=why,
                fixes=fixes,
                sources=self.table.sources,
                may_stop=True,
                severity="error" if firm else "note",
            )
        )


def parse_index_ranges(entries: Iterable[str]) -> tuple[range, ...] | None:
    """Return an array's ranges from entries such as `7`, `1-9` and `1-9:2`; None if one is no rising range."""
    ranges = []
    for entry in entries:
        found = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9})(?::0*([1-9][0-9]{0,8}))?)?", entry.strip())
        if not found:
            return None
        ranges.append(range(int(found[1]), int(found[2] or found[1]) + 1, int(found[3] or 1)))
    return tuple(ranges) if all(ranges) else None

"""Find a script's directives and split them into words, as a scheduler's `DirectiveSyntax` says.

The faults that all schedulers' directives can have are worded here.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hpcsite.dialects.info import DirectiveSyntax
from hpcsite.dialects.options import part_of_span, spell_option
from hpcsite.model.edits import move_lines, whole_line
from hpcsite.model.finding import Edit, Finding, Fix, Source, Span
from hpcsite.model.job import Option
from hpcsite.model.rules import DIRECTIVE_IGNORED, UNFILLED_PLACEHOLDER, VARIABLE_IN_DIRECTIVE
from hpcsite.model.script import Word
from hpcsite.model.units import plural
from hpcsite.shell import here_documents, quotations

# A template's blank counts as one word, spaces and all, so that it draws one finding.
_BLANK = r"<[\w ./#-]{0,80}>|\{\{[^{}]{0,80}\}\}|\[[a-z][a-z _-]{0,80}\]"
_QUOTING = frozenset("\\'\"")
_QUOTING_OR_BLANK = _QUOTING.union("<{[")

DIRECTIVES_KEPT = 1024
"""A directive is read to recognise the site, to check the job and for each fix, and a project's scripts share many."""


class Directive(NamedTuple):
    lines: range
    """The numbers of its lines, from 1."""
    prefix: str
    """As it is written, with any indentation."""
    words: tuple[Word, ...]
    """Without their quotes, up to any comment."""
    unclosed: bool
    """A quote in the last word is never closed."""


class DirectiveScanner:
    """The directives of one submit command, whose findings cite `sources`."""

    def __init__(self, syntax: DirectiveSyntax, command: str, sources: tuple[Source, ...]) -> None:
        self.syntax = syntax
        self.command = command
        self.sources = sources

    def with_prefix(self, prefix: str) -> "DirectiveScanner":
        return DirectiveScanner(self.syntax._replace(prefix=prefix), self.command, self.sources)

    def scan(self, lines: Sequence[str]) -> tuple[list[Directive], list[Finding]]:
        """Return the directives that the scheduler reads, and findings on those that it takes for comments."""
        syntax = self.syntax
        start = _start_of_directive(syntax)
        passed_over = _here_document_lines(lines) if syntax.extent == "script" else set()
        directives: list[Directive] = []
        findings = []
        for number, line in enumerate(lines, 1):
            if not line or number in passed_over:
                continue
            if found := start.match(line):
                own_lines = _continued(lines, number) if syntax.continued and line.endswith("\\") else (line,)
                directives.append(split_directive(own_lines, number, found[0], syntax))
                passed_over.update(directives[-1].lines)
            elif line[0].isspace() and self._looks_like_directive(line):
                findings.append(self._indented(lines, number))
            elif syntax.extent == "header" and not _is_comment(line, syntax):
                findings += self._late(lines, number)
                break
        return directives, findings

    def unexpanded(self, option: Option, *, refused: bool, given: str = "", fix: Fix | None = None) -> Finding:
        """Return the finding on a variable in a value. `given` is the option as the command line takes it."""
        outcome = "the text is used as it stands, dollar sign and all"
        if refused:
            outcome = f"{self.command} refuses the value"
        advice = f"write the value out, or give it when submitting: {self.command} {given or spell_option(option)} ..."
        return VARIABLE_IN_DIRECTIVE.finding(
            f"{self.command} does not expand variables, as in {spell_option(option)}",
            option.span,
            why=f"No shell reads a directive, so {outcome}.",
            fixes=(fix or Fix(advice),),
            sources=self.sources,
            severity="error" if refused else "warning",
        )

    def blank(self, text: str, span: Span | None) -> Finding:
        """Return the finding on a template's blank that was never filled in."""
        return UNFILLED_PLACEHOLDER.finding(
            f"{text} is a blank",
            span,
            why=f"{self.command} takes it as it stands, so fill it in before submitting.",
            fixes=(Fix("write the real value in its place"),),
            sources=self.sources,
        )

    def _looks_like_directive(self, line: str) -> bool:
        """Whether the line would be a directive, if it stood in the right place."""
        text = line.lstrip()
        return text.startswith(self.syntax.prefix) and text[len(self.syntax.prefix) :].lstrip().startswith("-")

    def _indented(self, lines: Sequence[str], number: int) -> Finding:
        line = lines[number - 1]
        indent = Span(number, 1, number, len(line) - len(line.lstrip()) + 1)
        return DIRECTIVE_IGNORED.finding(
            "this directive is indented",
            whole_line(lines, number),
            why=f"{self.command} reads only directives that start in the first column; this one is a comment to it.",
            fixes=(Fix(line.strip(), (Edit(indent, ""),), safe=True),),
            sources=self.sources,
        )

    def _late(self, lines: Sequence[str], command: int) -> Iterator[Finding]:
        """Yield one finding for all the directives below the first command, short of another script's."""
        late = []
        below = lines[command:]
        if self.syntax.prefix not in "".join(below) or not any(map(self._looks_like_directive, below)):
            return
        in_documents = _here_document_lines(lines)
        quoted = _quoted_lines(lines)
        for number, line in enumerate(below, command + 1):
            if number in in_documents:
                continue
            if "#!/" in line:
                break
            if self._looks_like_directive(line) and number not in quoted:
                late.append(number)
        if late:
            count = plural(len(late), "directive")
            advice = f"move {'it' if len(late) == 1 else 'them'} above line {command}"
            yield DIRECTIVE_IGNORED.finding(
                f"{self.command} never reads {count} after the first command, on line {command}",
                whole_line(lines, late[0]),
                why="It stops at the first line that is neither blank nor a comment, and applies defaults instead.",
                fixes=(Fix(advice, move_lines(lines, late, above=command)),),
                sources=self.sources,
            )


def has_variable(value: str) -> bool:
    """Whether a shell would expand something in the value."""
    return "`" in value or ("$" in value and bool(re.search(r"\$[\w{(]", value)))


def _is_comment(line: str, syntax: DirectiveSyntax) -> bool:
    return line.lstrip()[:1] in ("", "#") or line.startswith(syntax.other_comments)


def lines_of_text(lines: Sequence[str]) -> set[int]:
    """Return the numbers of the lines that a shell takes as text: in here-documents, or in quotes opened above."""
    return _here_document_lines(lines) | _quoted_lines(lines)


def _quoted_lines(lines: Sequence[str]) -> set[int]:
    return {number for _, span in quotations("\n".join(lines)) for number in range(span.line + 1, span.end_line + 1)}


def _here_document_lines(lines: Sequence[str]) -> set[int]:
    return {number for document in here_documents("\n".join(lines)) for number in document.lines}


@lru_cache(maxsize=16)
def _start_of_directive(syntax: DirectiveSyntax) -> re.Pattern[str]:
    return re.compile((r"\s*" if syntax.indented else "") + f"(?:{syntax.pattern or re.escape(syntax.prefix)})")


def _continued(lines: Sequence[str], first: int) -> tuple[str, ...]:
    """Return the line `first`, and those that backslashes join to it."""
    last = first
    while lines[last - 1].endswith("\\") and last < len(lines):
        last += 1
    return tuple(lines[first - 1 : last])


@lru_cache(maxsize=DIRECTIVES_KEPT)
def split_directive(own_lines: tuple[str, ...], first: int, prefix: str, syntax: DirectiveSyntax) -> Directive:
    """Return the directive that starts with `prefix`, on lines that are numbered from `first`."""
    numbers = range(first, first + len(own_lines))
    words: list[Word] = []
    continues_word = False
    for number, whole in enumerate(own_lines, first):
        line = whole.removesuffix("\\") if syntax.continued else whole
        start = len(prefix) if number == first else 0
        pattern = _word(syntax.comments, syntax.escapes, is_plain=_QUOTING_OR_BLANK.isdisjoint(line))
        for match in pattern.finditer(line, start):
            if match[0].startswith("#") and syntax.comments != "none":
                return Directive(numbers, prefix, tuple(words), unclosed=False)
            span = Span(number, match.start() + 1, number, match.end() + 1)
            literal: Span | None = span
            text, closed = match[0], True
            if not _QUOTING.isdisjoint(text):
                text, closed = _unquoted(text, syntax)
                offset = match[0].find(text)
                literal = part_of_span(span, offset, offset + len(text)) if offset >= 0 else None
            word = Word(text, span, text, literal)
            if continues_word and match.start() == 0:
                before = words.pop()
                word = Word(before.shown + text, before.span and before.span.through(span), before.shown + text)
            words.append(word)
            if not closed:
                return Directive(numbers, prefix, tuple(words), unclosed=True)
        continues_word = bool(words and line[start:][-1:].strip())
    return Directive(numbers, prefix, tuple(words), unclosed=False)


def _quoting_piece(escapes: str) -> str:
    """Return the pattern of a piece of a word which quotes: a quotation or an escape."""
    escape = r"\\.?|" if escapes != "none" else ""
    in_double = escape if escapes in ("posix", "anywhere") else ""
    in_single = escape if escapes == "anywhere" else ""
    return rf"""{escape}"((?:{in_double}[^"])*)("?)|'((?:{in_single}[^'])*)('?)"""


@cache
def _word(comments: str, escapes: str, *, is_plain: bool) -> re.Pattern[str]:
    """Return the pattern of a word. That for a plain line, with no quotes or blanks, is much quicker to compile."""
    if comments == "anywhere":
        pieces = "" if is_plain else f"{_quoting_piece(escapes)}|{_BLANK.replace('#', '')}|"
        return re.compile(rf"(?:{pieces}[^\s#])+|#")
    return re.compile(r"\S+" if is_plain else rf"(?:{_quoting_piece(escapes)}|{_BLANK}|\S)+")


def _unquoted(raw: str, syntax: DirectiveSyntax) -> tuple[str, bool]:
    """Return a word's text, and whether its quotes are closed."""

    def text_of(piece: re.Match[str]) -> str:
        if piece[0].startswith("\\"):
            return piece[0][1:]
        if piece[1] and syntax.escapes == "posix":
            return re.sub(r'\\(["\\])', r"\1", piece[1])
        inside = piece[1] or piece[3] or ""
        return re.sub(r"\\(.?)", r"\1", inside) if syntax.escapes == "anywhere" else inside

    pieces = re.compile(_quoting_piece(syntax.escapes))
    closed = all(each[0].startswith("\\") or each[2] or each[4] for each in pieces.finditer(raw))
    return pieces.sub(text_of, raw), closed

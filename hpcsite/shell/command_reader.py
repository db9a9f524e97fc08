"""Read one simple command: assignments, words, redirections and here-documents."""

import re

from hpcsite.model.finding import Span
from hpcsite.model.script import Word
from hpcsite.shell import syntax_errors
from hpcsite.shell.source import NestedText, SourceText
from hpcsite.shell.syntax import (
    Argument,
    Assignment,
    Item,
    Parts,
    PlainCommand,
    RawRedirection,
    RawWord,
    SimpleCommand,
    Text,
)
from hpcsite.shell.values import Value, known, mark_unknowns, unknown, word_of
from hpcsite.shell.word_reader import UnclosedError, WordReader

DECLARATION_COMMANDS = frozenset(("export", "local", "declare", "typeset", "readonly"))

_BLANKS = re.compile(r"(?:[ \t]+|\\\n)+")
_SPECIAL = r"""\t\n|&;()<>'"\\$`*?\[{~#\0"""
_PLAIN_WORD = rf"[^ {_SPECIAL}]+(?![^ \t\n;|&)])"
# A row of them. `export` and its like stand alone, since assignments follow; `2&>` is a redirection.
_PLAIN_WORDS = re.compile(rf"(?:{'|'.join(DECLARATION_COMMANDS)})(?= )|(?:[^{_SPECIAL}]* )?(?![0-9]+&>){_PLAIN_WORD}")
# Plain text, which may be the value of an assignment. The last group matches if the command ends with it.
_PLAIN_COMMAND = re.compile(
    rf"(?:(export )?([A-Za-z_][A-Za-z0-9_]*)=)?([^{_SPECIAL}]+)((?=[\n;|)]|&(?!>)|(?<= )#|\Z))?"
)
_ASSIGNMENT = re.compile(r"([A-Za-z_][A-Za-z0-9_]*)(?:(\+?)=|(?=\[[^\n=]{1,200}\]\+?=))")
# Patterns that many scripts do without are left to re's cache, so that start-up does not pay for them.
_PLAIN_STRING = r"""(?:"[^"\\$`]{1,200}"|'[^']{1,200}')(?![^ \t\n;|&)])"""
_REDIRECTION = r"([0-9]*|\{\w+\})(<<<|<<-?|&>>?|>>|[<>]&|>\||<>|[<>](?!\())"
_EXPORT = Argument(known("export"), Word.of("export"))  # a declaration is not recorded, so this needs no place


def _is_plain_row(written: str) -> bool:
    """Return whether these words are neither an assignment, even a spoilt one, nor a declaration, nor options."""
    first = written.partition(" ")[0]
    if "=" in written and ("=" in first or " =" in written or "= " in written):
        return False
    return first not in DECLARATION_COMMANDS and first[0] != "-"


class CommandReader(WordReader):
    """Reads simple commands, and the bodies of their here-documents."""

    def __init__(self, source: SourceText, position: int = 0, depth: int = 0) -> None:
        super().__init__(source, position, depth)
        self.pending_documents: list[RawRedirection] = []

    def skip(self, pattern: re.Pattern[str]) -> int:
        """Move past what `pattern` matches here, and return the new position."""
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return self.position

    def take(self, pattern: str) -> re.Match[str] | None:
        """Match `pattern` here, and move past it if it does match."""
        if match := re.compile(pattern).match(self.text, self.position):
            self.position = match.end()
        return match

    def line_end(self, start: int) -> int:
        end = self.text.find("\n", start)
        return end if end >= 0 else len(self.text)

    def skip_blanks(self) -> str:
        """Move past blanks and continuations, and return the next character."""
        text, position = self.text, self.position
        char = text[position : position + 1]
        if char == " ":
            position += 1
            char = text[position : position + 1]
        while char and char in " \t\\":
            if blanks := _BLANKS.match(text, position):
                position = blanks.end()
            elif length := syntax_errors.report_escaped_blank(self.source, position):
                position += length
            else:
                break
            char = text[position : position + 1]
        self.position = position
        return char

    def command(self) -> PlainCommand | SimpleCommand:
        """Read up to the operator, comment or line end that ends a command. Half of all have nothing to expand."""
        source, start = self.source, self.position
        match = _PLAIN_COMMAND.match(self.text, start)
        if not match or match[4] is None or not source.is_script:
            return self._simple_command()
        export, name, written = match[1], match[2], match[3].rstrip(" ")
        if not written or (" " in written if name else not _is_plain_row(written)):
            return self._simple_command()
        self.position, end = match.end(), match.start(3) + len(written)
        span = source.lines.span(start, end)
        if not name:
            return PlainCommand(tuple(source.lines.words(start, written)), span)
        source.assigned.append(name)
        parts = (Text(source.value(end - len(written), end), False),)
        if export:
            return SimpleCommand((), (_EXPORT, Assignment(name, source.span(match.start(2), end), parts)), (), span)
        return SimpleCommand((Assignment(name, span, parts),), (), (), span)

    def _simple_command(self) -> SimpleCommand:
        """Read any command."""
        text = self.text
        start = end = self.position
        assignments: list[Assignment] = []
        words: list[Item] = []
        redirections: list[RawRedirection] = []
        takes_assignments, plain = True, _PLAIN_WORDS
        char = text[start] if text[start] != "\\" else self.skip_blanks()
        while char not in "\n;|()#":
            if takes_assignments and (match := _ASSIGNMENT.match(text, self.position)):
                if words:
                    words.append(self._assignment(match))
                else:
                    assignments.append(self._assignment(match))
            elif char in "<>&{0123456789" and (redirection := self._redirection()):
                redirections.append(redirection)
            elif char not in '$"' and (match := plain.match(text, self.position)):
                if not words:
                    takes_assignments = match[0] in DECLARATION_COMMANDS
                    plain = re.compile(_PLAIN_WORD) if takes_assignments else plain
                words += self.source.plain_words(self.position, match[0])
                self.position = match.end()
            elif word := (words and char in "'\"" and self._plain_string()) or self.word():
                takes_assignments = takes_assignments and bool(words)
                words.append(word)
            else:
                break
            end = self.position
            char = "\n" if text[end : end + 1] == "\n" else self.skip_blanks()
        if self.position == start:
            self.position += 1
        written = text[start:end]
        if words and (" =" in written or "= " in written):
            syntax_errors.report_spaced_assignment(self.source, start, end)
        return SimpleCommand(tuple(assignments), tuple(words), tuple(redirections), self.source.span(start, end))

    def _plain_string(self) -> Argument | None:
        """Read a word that is one short string in quotes with nothing to expand, if it is here."""
        match = re.compile(_PLAIN_STRING).match(self.text, self.position)
        if not match or not self.source.is_script:
            return None
        start, self.position = match.span()
        self.source.note_quotation(start, self.position)
        value = self.source.value(start + 1, self.position - 1)
        return Argument(value, word_of(value, self.source.span(start, self.position)))

    def argument(self) -> RawWord | Argument | None:
        """Read the next word of a list, if there is one."""
        if self.skip_blanks() == "#":
            return None
        if match := re.compile(_PLAIN_WORD).match(self.text, self.position):
            self.position = match.end()
            return self.source.plain_words(match.start(), match[0])[0]
        return self.word()

    def _assignment(self, match: re.Match[str]) -> Assignment:
        """Read `name=value`, `name[key]=value` or `name=(...)`, whose start has matched."""
        start = self.position
        self.position = match.end()
        name, plus = match.groups()
        self.source.assigned.append(name)
        subscript, append = self._subscript() if plus is None else (None, plus == "+")
        parts: Parts = ()
        items = None
        if self.text[self.position : self.position + 1] == "(":
            items = self._array_items()
        else:
            parts = self.assigned_parts()
        return Assignment(name, self.source.span(start, self.position), parts, append, subscript, items)

    def _subscript(self) -> tuple[Parts, bool]:
        """Read `[key]=`, and return the key and whether the assignment appends."""
        self.position += 1
        subscript = self.parts_until("]", "[")
        match = self.take(r"\](\+?)=?")
        return subscript, bool(match and match[1])

    def _array_items(self) -> tuple[Item, ...]:
        """Read the parentheses of an array assignment."""
        opened = self.position
        self.position += 1
        items: list[Item] = []
        while True:
            self.take(r"(?:[ \t\n]+|\\\n|#[^\n]*)*")
            start = self.position
            if self.take(r"(?=\[[^\n=]{1,200}\]=)"):
                subscript, _ = self._subscript()
                items.append(
                    Assignment("", self.source.span(start, self.position), self.assigned_parts(), subscript=subscript)
                )
            elif item := self.argument():
                items.append(item)
            elif self.take(r"\)"):
                return tuple(items)
            elif self.position == start:
                raise UnclosedError(opened, "(")

    def trailing_redirections(self) -> tuple[RawRedirection, ...]:
        """Read the redirections after a compound statement."""
        redirections = []
        while self.skip_blanks() and (redirection := self._redirection()):
            redirections.append(redirection)
        return tuple(redirections)

    def _redirection(self) -> RawRedirection | None:
        """Read a redirection, if one is here."""
        start = self.position
        match = re.compile(_REDIRECTION).match(self.text, start)
        if not match or (match[0] in ("<", "<>") and syntax_errors.report_placeholder(self.source, start)):
            return None
        self.position = match.end()
        opens_document = match[2] in ("<<", "<<-")
        target = None if self.skip_blanks() == "#" else self.word(expands_tildes=not opens_document)
        if not target:
            span = self.source.span(start, match.end())
            self.source.report(
                syntax_errors.syntax_error(span, f"no file follows `{match[0]}`", "name one, or remove it")
            )
            target = RawWord((Text(unknown(""), quoted=True),), span)
        redirection = RawRedirection(match[1], match[2], target)
        if opens_document:
            self.pending_documents.append(redirection)
        return redirection

    def read_here_documents(self) -> None:
        """Read the bodies of the here-documents that the line just ended has opened."""
        pending, self.pending_documents = self.pending_documents, []
        for redirection in pending:
            redirection.target = self._here_document(redirection.target, strips_tabs=redirection.operator == "<<-")

    def _here_document(self, opener: RawWord, strips_tabs: bool) -> RawWord:
        """Read one here-document, whose delimiter is `opener`, and return its text."""
        delimiter = "".join(mark_unknowns(p.value) if isinstance(p, Text) else p.written for p in opener.parts)
        quoted = any(part.quoted for part in opener.parts)
        start = self.position
        end = self._skip_document(delimiter, "\t" if strips_tabs else "")
        if end is None:
            end = len(self.text)
            self.source.ends_in_document = True
            if "\n" in self.text[start:].strip():
                self.source.report(syntax_errors.unclosed_here_document(opener.span, delimiter))
        span = self.source.span(start, end)
        if self.source.is_script:
            from hpcsite.model.blocks import HereDocument

            self.source.here_documents.append(HereDocument(delimiter, quoted, span))
        if strips_tabs:
            lines = re.compile(r"\n|[^\t\n].*\n?").finditer(self.text, start, end)
            body = tuple(piece for line in lines for piece in self.source.value(*line.span()))
        else:
            body = self.source.value(start, end)
        parts = None if quoted else self._document_parts(body, span)
        return RawWord(parts or (Text(body, quoted=True),), span)

    def _skip_document(self, delimiter: str, indent: str) -> int | None:
        """Move past the line that ends a here-document, and return where that line starts."""
        text = self.text
        while (start := self.position) < len(text):
            end = self.line_end(start)
            self.position = min(end + 1, len(text))
            line = text[start:end].lstrip(indent)
            if line == delimiter:
                return start
            if self.depth and line.startswith(delimiter + ")"):
                self.position = end - len(line) + len(delimiter)
                return start
        return None

    def _document_parts(self, body: Value, span: Span) -> Parts | None:
        """Read the expansions in a here-document; None if one is unclosed, which bash finds only when it runs."""
        reader = type(self)(NestedText(self.source.script, body, span), 0, self.depth)
        reader.descend()
        try:
            return reader.document_parts()
        except UnclosedError:
            return None

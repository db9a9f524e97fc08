"""Read one word: its quotes, escapes and expansions."""

import re

from hpcsite.shell import limits, syntax_errors
from hpcsite.shell.source import NestedText, SourceText
from hpcsite.shell.syntax import Name, Node, Parameter, Part, Parts, RawWord, Substitution, Text
from hpcsite.shell.tildes import with_homes
from hpcsite.shell.values import Piece, known, shown_text, unknown

# Text, or a plain variable: most words have no other parts.
_VARIABLE = r"\$(\{)?([A-Za-z_][A-Za-z0-9_]*)(?(1)\})"
_BARE = re.compile(rf"""[^ \t\n|&;()<>'"\\$`]+|{_VARIABLE}""")
_IN_QUOTES = re.compile(rf'[^"\\$`]+|{_VARIABLE}')
# Patterns that few scripts need are left to re's cache, so that start-up does not pay for them.
_INNER = r"""[^'"\\$`/(){}\[\]]+"""
_BRACED = r"\$\{([#!]?)([A-Za-z0-9_]+|[@*#?$!-])"
_OPERATOR = r":?[-=+?]|##?|%%?|/[/#%]?|\^\^?|,,?|:|"
_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\", "'": "'", '"': '"'}


class UnclosedError(Exception):
    """The text ended inside a quote or a bracket."""

    def __init__(self, start: int, opener: str) -> None:
        self.start, self.opener = start, opener


def _has_bare_brace(parts: Parts) -> bool:
    return any(isinstance(part, Text) and not part.quoted and "{" in shown_text(part.value) for part in parts)


class WordReader:
    """Reads words from `position` on. `depth` counts the brackets and substitutions around it."""

    def __init__(self, source: SourceText, position: int = 0, depth: int = 0) -> None:
        self.source = source
        self.text = source.text
        self.position = position
        self.depth = depth

    def nested_commands(self, source: SourceText, start: int, closed: bool) -> Node:
        """Parse from `start` to the end of `source`, or if `closed`, to a `)`, after which reading resumes."""
        raise NotImplementedError

    def word(self, expands_tildes: bool = True) -> RawWord | None:
        """Read one word, if one starts here."""
        start = self.position
        parts = self.word_parts()
        if not parts:
            return None
        written = self.text[start : self.position]
        if "~" in written and expands_tildes:
            parts = with_homes(parts)
        braces = "{" in written and _has_bare_brace(parts)
        return RawWord(parts, self.source.span(start, self.position), braces)

    def assigned_parts(self) -> Parts:
        """Read the value of an assignment."""
        start = self.position
        parts = self.word_parts()
        return with_homes(parts, is_assigned=True) if "~" in self.text[start : self.position] else parts

    def word_parts(self) -> Parts:
        """Read up to the first blank or operator outside quotes."""
        text, start = self.text, self.position
        parts: list[Part] = []
        while (char := text[start : start + 1]) not in " \t\n;&|)":
            if char == '"':
                self._read_quoted(parts)
            elif match := _BARE.match(text, start):
                self.position = match.end()
                if char == "$":
                    parts.append(Name(match[2], match[0], False))
                else:
                    parts.append(Text(self.source.value(start, self.position), False))
            elif char in "<>(":
                if not self._read_bracketed(parts):
                    break
            elif text.startswith(("\\ ", "\\\t"), start) and syntax_errors.report_escaped_blank(self.source, start):
                break
            else:
                self._read_special(parts, quoted=False)
            start = self.position
        return tuple(parts)

    def _read_bracketed(self, parts: list[Part]) -> bool:
        """Read a process substitution, an extended pattern or a placeholder; return whether one was here."""
        text, start = self.text, self.position
        if text.startswith(("<(", ">("), start):
            self.nested_commands(self.source, start + 2, closed=True)
        elif text[start] == "(" and parts and text[start - 1] in "?*+@!":
            self.position += 1
            self.parts_until(")", "(")
            self.position += 1
        elif text[start] == "<" and (length := syntax_errors.report_placeholder(self.source, start)):
            self.position += length
        else:
            return False
        parts.append(Text(unknown(text[start : self.position]), text[start] != "("))
        return True

    def parts_until(self, closers: str, opener: str = "", quoted: bool = False) -> Parts:
        """Read up to one of `closers`, blanks and all; each `opener` on the way takes a closer of its own."""
        text, start = self.text, self.position
        parts: list[Part] = []
        level = 0
        self.descend()
        while True:
            if match := re.compile(_INNER).match(text, self.position):
                parts.append(Text(self.source.value(self.position, match.end()), quoted=False))
                self.position = match.end()
            char = text[self.position : self.position + 1]
            if not char:
                raise UnclosedError(start - 1, opener or "{")
            if char in closers and not level:
                self.depth -= 1
                return tuple(parts)
            if char in '"\\$`' or (char == "'" and not quoted):
                self._read_special(parts, quoted=False)
            else:
                if char == opener:
                    level += 1
                elif char in closers:
                    level -= 1
                self._read_literal(parts, 1, quoted=False)

    def document_parts(self) -> Parts:
        """Read all the text of a here-document."""
        parts: list[Part] = []
        while char := self._read_plain_parts(parts):
            if char == '"' or self.text.startswith('\\"', self.position):
                self._read_literal(parts, 1, quoted=True)
            else:
                self._read_special(parts, quoted=True)
        return tuple(parts)

    def arithmetic(self) -> Parts | None:
        """Read the inside of `((...))`. Return None, and read nothing, if these are two separate parentheses."""
        level, end = 0, self.position + limits.EXPRESSION
        for match in re.compile(r"[()]").finditer(self.text, self.position + 2, end):
            level += 1 if match[0] == "(" else -1
            if level < 0:
                end = match.start()
                break
        if "\n" in self.text[self.position : end]:
            self.source.has_looked_ahead = True
        if level < 0 and not self.text.startswith("))", end):
            return None
        self.position += 2
        parts = self.parts_until(")", "(")
        self.position = min(self.position + 2, len(self.text))
        return parts

    def descend(self) -> None:
        """Go one level deeper, within the limit."""
        self.depth += 1
        if self.depth > limits.NESTING:
            raise limits.nesting_error(self.source.span(self.position, self.position).line)

    def _read_quoted(self, parts: list[Part]) -> None:
        """Read a string in double quotes."""
        start, count = self.position, len(parts)
        self.position += 1
        while (char := self._read_plain_parts(parts)) != '"':
            if not char:
                raise UnclosedError(start, '"')
            self._read_special(parts, quoted=True)
        self.position += 1
        if len(parts) == count:
            parts.append(Text((), quoted=True))
        self.source.note_quotation(start, self.position)

    def _read_plain_parts(self, parts: list[Part]) -> str:
        """Read text and plain variables within quotes, and return the next character."""
        text, start = self.text, self.position
        while (char := text[start : start + 1]) != '"' and (match := _IN_QUOTES.match(text, start)):
            end = match.end()
            if char == "$":
                parts.append(Name(match[2], match[0], True))
            else:
                parts.append(Text(self.source.value(start, end), True))
            start = end
        self.position = start
        return char

    def _read_literal(self, parts: list[Part], length: int, quoted: bool) -> None:
        parts.append(Text(self.source.value(self.position, self.position + length), quoted))
        self.position += length

    def _read_special(self, parts: list[Part], quoted: bool) -> None:
        """Read what starts with `$`, a quote, a backtick or a backslash."""
        text, start = self.text, self.position
        char = text[start]
        if char == "$":
            self._read_dollar(parts, quoted)
        elif char == '"':
            self._read_quoted(parts)
        elif char == "'":
            end = text.find("'", start + 1)
            if end < 0:
                raise UnclosedError(start, "'")
            parts.append(Text(self.source.value(start + 1, end), quoted=True))
            self.position = end + 1
            self.source.note_quotation(start, self.position)
        elif char == "`":
            parts.append(self._read_backticks(quoted))
            self.source.note_quotation(start, self.position)
        elif (escaped := text[start + 1 : start + 2]) in "\n":
            self.position += 1 + len(escaped)
        else:
            if not quoted or escaped in '$`"\\':
                self.position += 1
            self._read_literal(parts, 1, quoted=True)

    def _read_dollar(self, parts: list[Part], quoted: bool) -> None:
        """Read what starts with `$`."""
        text, start = self.text, self.position
        following = text[start + 1 : start + 2]
        if match := _BARE.match(text, start):
            self.position = match.end()
            parts.append(Name(match[2], match[0], quoted))
        elif following and following in "0123456789@*#?$!-":
            self.position += 2
            parts.append(Parameter(following, "$" + following, quoted))
        elif following == "{":
            parts.append(self._read_braced_parameter(quoted))
        elif following == "(":
            self.position += 1
            expression = self.arithmetic() if text.startswith("((", start + 1) else None
            body = self.nested_commands(self.source, start + 2, closed=True) if expression is None else None
            parts.append(Substitution(body, text[start : self.position], quoted, expression or ()))
        elif following == "[":
            self.position += 2
            expression = self.parts_until("]", "[")
            self.position += 1
            parts.append(Substitution(None, text[start : self.position], quoted, expression))
        elif following == "'" and not quoted:
            parts.append(self._read_escaped_string())
            self.source.note_quotation(start + 1, self.position)
        elif following == '"' and not quoted:
            self.position += 1
        else:
            self._read_literal(parts, 1, quoted)

    def _read_braced_parameter(self, quoted: bool) -> Parameter:
        """Read `${...}`."""
        text, start = self.text, self.position
        match = re.compile(_BRACED).match(text, start)
        if match and text.startswith("}", match.end()):
            self.position = match.end() + 1
            return Parameter(match[2], text[start : self.position], quoted, match[1])
        prefix, name = match.groups() if match else ("", "")
        self.position = match.end() if match else start + 2
        subscript = None
        argument: Parts = ()
        replacement: Parts = ()
        if text.startswith("[", self.position):
            self.position += 1
            subscript = self.parts_until("]", "[")
            self.position += 1
        operator = ""
        if not text.startswith("}", self.position):
            found = re.compile(_OPERATOR).match(text, self.position)
            operator = found[0] if found else ""
            self.position += len(operator)
            literal_quotes = quoted and operator[-1:] in "-=+?"
            argument = self.parts_until("/}" if operator[:1] == "/" else "}", quoted=literal_quotes)
            if text[self.position] == "/":
                self.position += 1
                replacement = self.parts_until("}")
            if "~" in text[start : self.position] and operator != ":" and not literal_quotes:
                argument, replacement = with_homes(argument), with_homes(replacement)
            operator = operator or "@"  # one that is not followed
        self.position += 1
        return Parameter(name, text[start : self.position], quoted, prefix, subscript, operator, argument, replacement)

    def _read_escaped_string(self) -> Text:
        """Read `$'...'`."""
        match = re.compile(r"(?s)\$'((?:[^'\\]|\\.)*)'").match(self.text, self.position)
        if not match:
            raise UnclosedError(self.position + 1, "'")
        self.position = match.end()
        chunks = re.split(r"(?s)\\(.)", match[1])
        if "\0" in match[1] or any(escape not in _ESCAPES for escape in chunks[1::2]):
            return Text(unknown(match[0]), quoted=True)
        chunks[1::2] = [_ESCAPES[escape] for escape in chunks[1::2]]
        return Text(known("".join(chunks)), quoted=True)

    def _read_backticks(self, quoted: bool) -> Substitution:
        """Read a command substitution in backticks."""
        text, start = self.text, self.position
        pieces: list[Piece] = []
        kept = start + 1
        for match in re.compile(r"(?s)\\.|`").finditer(text, kept):
            if match[0] == "`" or match[0][1] in "$`\\" or (quoted and match[0][1] == '"'):
                pieces += self.source.value(kept, match.start())
                kept = match.start() + 1
            if match[0] == "`":
                inner = NestedText(self.source.script, tuple(pieces), self.source.span(start, kept))
                body = self.nested_commands(inner, 0, closed=False)
                self.position = kept
                return Substitution(body, text[start:kept], quoted)
        raise UnclosedError(start, "`")

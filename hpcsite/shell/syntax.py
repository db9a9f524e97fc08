"""The syntax tree that the evaluator walks. Readings share its nodes, so none is changed once it is in a tree.

The nodes are plain classes, which take half the time of named tuples to make, and a tenth to define.
"""

from __future__ import annotations

from typing import Literal

from hpcsite.model.finding import Finding, Span
from hpcsite.model.script import Word
from hpcsite.shell.lines import Lines
from hpcsite.shell.values import KNOWN, Piece, Value


class Text:
    """A part of a word that needs no expanding."""

    __slots__ = ("quoted", "value")

    def __init__(self, value: Value, quoted: bool) -> None:
        self.value = value
        self.quoted = quoted


class Name:
    """`$name` or `${name}`, where the name is that of a variable."""

    __slots__ = ("name", "quoted", "written")

    def __init__(self, name: str, written: str, quoted: bool) -> None:
        self.name = name
        self.written = written
        self.quoted = quoted


class Parameter:
    """A special parameter such as `$1`, or `${name[subscript] operator argument / replacement}`.

    `prefix` is `#` or `!`.
    """

    __slots__ = ("argument", "name", "operator", "prefix", "quoted", "replacement", "subscript", "written")

    def __init__(
        self,
        name: str,
        written: str,
        quoted: bool,
        prefix: str = "",
        subscript: Parts | None = None,
        operator: str = "",
        argument: Parts = (),
        replacement: Parts = (),
    ) -> None:
        self.name, self.written, self.quoted = name, written, quoted
        self.prefix, self.subscript = prefix, subscript
        self.operator, self.argument, self.replacement = operator, argument, replacement


class Substitution:
    """`$(commands)`, or `$((expression))` when there is no body."""

    def __init__(self, body: Node | None, written: str, quoted: bool, expression: Parts = ()) -> None:
        self.body, self.expression = body, expression
        self.written, self.quoted = written, quoted


class RawWord:
    """A word that is still to be expanded. With `braces`, it has a bare `{`, so brace expansion may apply."""

    __slots__ = ("braces", "parts", "span")

    def __init__(self, parts: Parts, span: Span, braces: bool = False) -> None:
        self.parts = parts
        self.span = span
        self.braces = braces


class Argument:
    """A word that needs no more expanding.

    Few values are ever asked for, so a word that stands in the script as it is gives only the script's lines.
    """

    __slots__ = ("_value", "word")

    def __init__(self, value: Value | Lines, word: Word) -> None:
        self._value = value
        self.word = word

    @property
    def value(self) -> Value:
        if isinstance(lines := self._value, Lines):
            assert self.word.span
            self._value = (Piece(self.word.shown, KNOWN, lines, lines.offset(self.word.span)),)
            return self._value
        return lines


class Assignment:
    """`name=parts`, `name+=parts`, `name[subscript]=parts` or `name=(items)`, where an item may be `[key]=value`."""

    __slots__ = ("append", "items", "name", "parts", "span", "subscript")

    def __init__(
        self,
        name: str,
        span: Span,
        parts: Parts,
        append: bool = False,
        subscript: Parts | None = None,
        items: tuple[Item, ...] | None = None,
    ) -> None:
        self.name, self.span, self.parts = name, span, parts
        self.append, self.subscript, self.items = append, subscript, items

    def value_span(self) -> Span:
        """Return the place of the text after `=`; that of the whole, if the assignment came from an expansion."""
        whole = self.span
        column = whole.column + len(self.name) + len("+=" if self.append else "=")
        if whole.line == whole.end_line and column > whole.end_column:
            return whole
        return Span(whole.line, column, whole.end_line, whole.end_column)


class RawRedirection:
    """A redirection that is still to be expanded. A here-document's text becomes its target when its line has ended."""

    def __init__(self, descriptor: str, operator: str, target: RawWord) -> None:
        self.descriptor = descriptor
        self.operator = operator
        self.target = target


class SimpleCommand:
    """A command with its arguments. Only after `export` and its like are any of the words assignments."""

    __slots__ = ("assignments", "redirections", "span", "words")

    def __init__(
        self,
        assignments: tuple[Assignment, ...],
        words: tuple[Item, ...],
        redirections: tuple[RawRedirection, ...],
        span: Span,
    ) -> None:
        self.assignments = assignments
        self.words = words
        self.redirections = redirections
        self.span = span


class PlainCommand:
    """A simple command that has only words which stand in the script as they are, and declares nothing."""

    __slots__ = ("span", "words")

    def __init__(self, words: tuple[Word, ...], span: Span) -> None:
        self.words = words
        self.span = span


class TestCommand:
    """`[[ terms ]]`, where operators are strings, or `(( expression ))`."""

    def __init__(self, terms: tuple[RawWord | str, ...] = (), expression: Parts | None = None) -> None:
        self.terms = terms
        self.expression = expression


class Group:
    """Statements that run as `kind` says. A broken group holds the commands of a statement with a syntax error."""

    def __init__(
        self,
        kind: Literal["list", "subshell", "background", "pipeline", "not", "broken"],
        body: tuple[Node, ...],
        redirections: tuple[RawRedirection, ...] = (),
    ) -> None:
        self.kind = kind
        self.body = body
        self.redirections = redirections


class Link:
    """A pipeline after `&&`, which runs on success, or after `||`."""

    def __init__(self, on_success: bool, node: Node) -> None:
        self.on_success = on_success
        self.node = node


class Chain:
    """Pipelines joined by `&&` and `||`."""

    def __init__(self, first: Node, rest: tuple[Link, ...]) -> None:
        self.first = first
        self.rest = rest


class If:
    """The condition and the body of each branch. That of `else` has no condition."""

    def __init__(self, branches: tuple[tuple[Node | None, Node], ...]) -> None:
        self.branches = branches


class Case:
    """The patterns and the body of each branch. With `falls_through`, one of them ends in `;&` or `;;&`."""

    def __init__(
        self, subject: RawWord, branches: tuple[tuple[tuple[RawWord, ...], Node], ...], falls_through: bool
    ) -> None:
        self.subject = subject
        self.branches = branches
        self.falls_through = falls_through


class LoopHeader:
    """`for name in words`, or else a loop's condition, with the `start` and `step` of `for ((...))`.

    `span` is that of the keyword.
    """

    def __init__(
        self,
        span: Span,
        name: str = "",
        words: tuple[RawWord | Argument, ...] = (),
        start: Node | None = None,
        condition: Node | None = None,
        step: Node | None = None,
    ) -> None:
        self.span, self.name, self.words = span, name, words
        self.start, self.condition, self.step = start, condition, step


class Loop:
    """A whole loop, with its text."""

    def __init__(self, header: LoopHeader, body: Node, written: str) -> None:
        self.header = header
        self.body = body
        self.written = written


class Function:
    """The definition of a function."""

    def __init__(self, name: str, body: Node) -> None:
        self.name = name
        self.body = body


Part = Text | Name | Parameter | Substitution
Parts = tuple[Part, ...]
Item = RawWord | Argument | Assignment
Node = PlainCommand | SimpleCommand | TestCommand | Group | Chain | If | Case | Loop | Function | Finding
"""A Finding stands for a line that is not shell at all, and is reported if the line is reached."""


def sequence_of(statements: list[Node]) -> Node:
    """Return a node that runs the statements in turn."""
    return statements[0] if len(statements) == 1 else Group("list", tuple(statements))

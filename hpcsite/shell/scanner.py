"""Cut shell text into tokens: simple commands, and the keywords and operators between them."""

import re

from hpcsite.model.script import Word
from hpcsite.shell import limits, syntax_errors
from hpcsite.shell.command_reader import CommandReader
from hpcsite.shell.parser import Parser
from hpcsite.shell.source import SourceText
from hpcsite.shell.syntax import (
    Argument,
    Group,
    LoopHeader,
    Node,
    Parameter,
    Part,
    Parts,
    RawWord,
    SimpleCommand,
    TestCommand,
    Text,
)
from hpcsite.shell.tokens import (
    CASE_HEADER,
    CASE_TERMINATORS,
    CLOSERS,
    COMMAND,
    END,
    FOR_HEADER,
    FUNCTION_HEADER,
    PATTERNS,
    Token,
)
from hpcsite.shell.values import MANY_WORDS, known, text_of, unknown
from hpcsite.shell.word_reader import UnclosedError

_GAP = re.compile(r"(?:[ \t]+|\\\n|#[^\n]*)*")
_EMPTY_LINES = r"(?:[ \t\n]+|\\\n|#[^\n]*)*"
# After them, `name=` or a word in small letters starts a command, unless the word is one of `_TELLING_WORDS`.
_LINE_HEAD = re.compile(_EMPTY_LINES + r"([A-Za-z]\w*=|[a-z./][\w./-]*(?=\n| +[^ \t(]))?")
_KEYWORDS = ("if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "for", "select", "case")
_TELLING_WORDS = syntax_errors.SENTENCE_OPENERS.union(_KEYWORDS, ("function", "time", "coproc"))
_STRUCTURE = re.compile(
    r";;&|;;|;&|&&|\|\||\|&|&(?!>)|\(\(|[;|()]"
    rf"|(?:{'|'.join(_KEYWORDS)}|function|\[\[|[{{}}!])(?![^ \t\n;&|()<>\\])"
    r"|(?:time(?: +-p)?|coproc(?: +\w+)?) +(?=[({]|(?:for|while|until|if|case) )"
    r"|(?P<function>[\w.:+-]+)[ \t]*\([ \t]*\)"
)
_CLOSING_BRACKETS = {"(": ")", "{": "}", "[": "]", "[[": "]]"}
_ENDS_COMMAND = frozenset((COMMAND, FOR_HEADER, "!", *CLOSERS))
_LINE_END = Token(";", 0, 0)  # after a command it is never at fault, so it needs no place


def parse(source: SourceText) -> Node:
    """Return the syntax tree of the text. Syntax errors are reported to `source`."""
    return Scanner(source).read(closed=False)


def _for_clauses(parts: Parts) -> list[TestCommand | None]:
    """Return the expressions between the semicolons of `for ((...))`; None for an empty one."""
    clauses: list[list[Part]] = [[]]
    for part in parts:
        text = text_of(part.value) if isinstance(part, Text) else None
        if text is None:
            clauses[-1].append(part)
            continue
        for index, chunk in enumerate(text.split(";")):
            if index > 0:
                clauses.append([])
            if chunk.strip():
                clauses[-1].append(Text(known(chunk), quoted=False))
    return [TestCommand(expression=tuple(clause)) if clause else None for clause in clauses]


class Scanner(CommandReader):
    """Reads the tokens of a script, or of one substitution in it."""

    def __init__(self, source: SourceText, position: int = 0, depth: int = 0) -> None:
        super().__init__(source, position, depth)
        self.tokens: list[Token] = []
        # After each line that no other continues: the offset, and the numbers of tokens and of assignments so far.
        self.line_breaks = [(position, 0, 0)]
        self.open_parentheses = 0
        self.open_braces: list[bool] = []  # whether each stands for `do`

    def nested_commands(self, source: SourceText, start: int, closed: bool) -> Node:
        inner = Scanner(source, start, self.depth)
        inner.descend()
        body = inner.read(closed)
        if closed:
            self.position = inner.position
        return body

    def read(self, closed: bool) -> Node:
        """Scan and parse to the end of the text, or if `closed`, to the `)` of a substitution."""
        start, depth, failures = self.position, self.depth, 0
        while failures < limits.SYNTAX_ERRORS:
            try:
                if self._scan(closed) != closed:
                    raise UnclosedError(start - 1, "(")
                break
            except UnclosedError as error:
                if closed:
                    raise
                self.depth, failures = depth, failures + 1
                self._recover(error)
        else:
            self.source.mark_unchecked(
                self.source.span(self.position, self.position), "too many syntax errors to read on"
            )
        self._end_statement()
        self._emit(END, self.position)
        return Parser(self.source, self.tokens, self.depth).parse()

    def _recover(self, error: UnclosedError) -> None:
        """Report an unclosed quote or bracket, and go on from the next line."""
        closer = _CLOSING_BRACKETS.get(error.opener, error.opener)
        span = self.source.span(error.start, error.start + 1)
        advice = f"add its {closer}"
        # A quote that is missing further up makes a string of the lines between.
        for mark, lines, start, end in self.source.quotations if self.source.is_script else ():
            if mark == error.opener and (place := lines.span(start, end)).end_line > place.line:
                advice += f", unless one is missing on line {place.line}, where a string of several lines starts"
                break
        self.source.report(syntax_errors.syntax_error(span, f"this {error.opener} is never closed", advice))
        self.position = self.line_end(error.start)
        self.pending_documents.clear()

    def _scan(self, closed: bool) -> bool:
        """Read to the end, or to the parenthesis that closes a substitution; return whether it was that."""
        at_line_start, stop = self.position == 0, "\n"
        while stop == "\n":
            stop = self.scan_line(at_line_start, closed)
            self.line_breaks.append((self.position, len(self.tokens), len(self.source.assigned)))
            at_line_start = True
        return stop == ")"

    def scan_line(self, at_line_start: bool, closed: bool) -> str:
        """Read a line, those that continue it and its here-documents. Return the character that ended it, if any."""
        text = self.text
        if at_line_start and self._read_usual_command():
            if text[self.position : self.position + 1] == "\n" and not self.pending_documents:
                self.position += 1
                self.tokens.append(_LINE_END)
                return "\n"
            at_line_start = False
        while True:
            start = self.position
            char = text[start : start + 1]
            if char in " \t\\#":
                start = self.skip(_GAP)
                char = text[start : start + 1]
            if char in "\n":
                self._end_statement()
                self.position += len(char)
                if self.pending_documents:
                    self.read_here_documents()
                return char
            if closed and char == ")" and not self.open_parentheses:
                self.position += 1
                return char
            match = _STRUCTURE.match(text, start)
            if not (at_line_start and self.source.is_script and self._skip_pasted_text(start, match is not None)):
                if match:
                    self.position = match.end()
                    self._read_structure(match)
                else:
                    command = self.command()
                    self.tokens.append(Token(COMMAND, start, self.position, command))
            at_line_start = False

    def _read_usual_command(self) -> bool:
        """Skip empty lines. Read what follows if its head shows it to be a simple command, and return whether it does.

        Most lines are so spared the search for keywords, prompts and prose.
        """
        match = _LINE_HEAD.match(self.text, self.position)
        assert match
        start = match.start(1)
        if start <= 0 or match[1] in _TELLING_WORDS:  # the first line may be a title
            self.position = match.end() if start < 0 else start
            return False
        self.position = start
        command = self.command()
        self.tokens.append(Token(COMMAND, start, self.position, command))
        return True

    def _skip_pasted_text(self, start: int, structural: bool) -> bool:
        """Skip a prompt or a line of prose at `start`, and return whether there was one."""
        line = self.text[start : self.line_end(start)]
        if length := syntax_errors.report_prompt(self.source, start, line):
            self.position += length
        elif not structural and syntax_errors.is_prose(self.source, start, line):
            self.position += len(line)
            # Between prompts, what is not a command is the terminal's own output.
            node = (
                Group("list", ()) if self.source.has_prompts else syntax_errors.pasted_prose(self.source, start, line)
            )
            self._emit(COMMAND, start, node)
        return self.position > start

    def _emit(self, kind: str, start: int, node: Node | None = None) -> None:
        """Add a token for the text from `start` to here."""
        self.tokens.append(Token(kind, start, self.position, node))

    def _end_statement(self) -> None:
        """Add a `;` if the last token can end a statement."""
        if self.tokens and self.tokens[-1].kind in _ENDS_COMMAND:
            self.tokens.append(Token(";", self.position, self.position))

    def _read_structure(self, match: re.Match[str]) -> None:
        """Add the token for a keyword or an operator, with the words that belong to it."""
        kind, start = self._translate_loop_brace(match[0]), match.start()
        if match["function"] or kind == "function":
            self._function_header(match["function"], start)
        elif kind in ("[[", "(("):
            self._read_test(kind, start)
        elif kind in ("for", "select"):
            self._read_for(kind, start)
        elif kind == "case":
            self._read_case(start)
        elif kind in CASE_TERMINATORS:
            self._end_statement()
            self._emit(kind, start)
            self._read_patterns()
        elif kind in CLOSERS:
            self._end_statement()
            if kind == ")" and self.open_parentheses:
                self.open_parentheses -= 1
            redirections = self.trailing_redirections()
            self.tokens.append(Token(kind, start, self.position, redirections=redirections))
        elif kind in ("then", "elif", "else", "do"):
            self._end_statement()
            self._emit(kind, start)
        elif kind == "(":
            self.open_parentheses += 1
            self._emit(kind, start)
        elif not kind.startswith(("time", "coproc")):
            self._emit("|" if kind == "|&" else kind, start)

    def _translate_loop_brace(self, symbol: str) -> str:
        """Return `do` and `done` for the braces of `for x; { ...; }`, and any other symbol as it is."""
        if symbol == "{":
            before = [token.kind for token in self.tokens[-2:] if token.kind != ";"]
            opens_loop = before[-1:] == [FOR_HEADER]
            self.open_braces.append(opens_loop)
            return "do" if opens_loop else symbol
        if symbol == "}" and self.open_braces and self.open_braces.pop():
            return "done"
        return symbol

    def _function_header(self, name: str | None, start: int) -> None:
        """Add the token for `name ()`, or read the name after the keyword `function`."""
        if not name and (match := self.take(r"[ \t]*([^\s(){]+)(?:[ \t]*\([ \t]*\))?")):
            name = match[1]
        if name:
            self.source.functions.add(name)
            self.tokens.append(Token(FUNCTION_HEADER, start, self.position, name=name))
        else:
            self._emit("function", start)

    def _read_test(self, symbol: str, start: int) -> None:
        """Read `[[ ]]` or `(( ))`."""
        if symbol == "[[":
            test = TestCommand(self._read_terms(start))
        else:
            self.position = start
            test = TestCommand(expression=self.arithmetic())
            if test.expression is None:
                self.position += 1
                self.open_parentheses += 1
                self._emit("(", start)
                return
        self.trailing_redirections()
        self._emit(COMMAND, start, test)

    def _read_terms(self, start: int) -> tuple[RawWord | str, ...]:
        """Read the words and operators inside `[[ ]]`."""
        terms: list[RawWord | str] = []
        while True:
            self.take(_EMPTY_LINES)
            if self.take(r"\]\](?![^\s;&|)<>])"):
                return tuple(terms)
            if match := self.take(r"&&|\|\||[()<>]|(?:!|[=!]=|=~?|-[a-zA-Z]{1,2})(?=\s)"):
                terms.append(match[0])
                if match[0] == "=~":
                    self._skip_regex()
                    terms.append("regex")
            elif word := self.word():
                terms.append(word)
            else:
                raise UnclosedError(start, "[[")

    def _skip_regex(self) -> None:
        self.skip_blanks()
        while self.word_parts() or self.text.startswith(("(", "|"), self.position):
            if self.take(r"\("):
                self.parts_until(")", "(")
                self.position += 1
            else:
                self.take(r"\|")

    def _read_for(self, keyword: str, start: int) -> None:
        """Read the header of a `for` or `select` loop."""
        span = self.source.span(start, self.position)
        self.skip_blanks()
        if self.text.startswith("((", self.position):
            first, condition, step, *_ = (*_for_clauses(self.arithmetic() or ()), None, None)
            header = LoopHeader(span, start=first, condition=condition, step=step)
            self.tokens.append(Token(FOR_HEADER, start, self.position, header=header))
            return
        match = self.take(r"(\w+)(\s+in(?![^\s;\\]))?")
        if not match:
            self._emit("for", start)  # malformed, so the parser will not expect it
            return
        words: list[RawWord | Argument] = [RawWord((Parameter("@", "$@", True),), span)]
        if match[2]:
            words = list(iter(self.argument, None))
        if keyword == "select":
            words = [Argument(unknown("$REPLY", MANY_WORDS), Word(None, span, "$REPLY", splits=True))]
        self.source.assigned.append(match[1])
        self.tokens.append(Token(FOR_HEADER, start, self.position, header=LoopHeader(span, match[1], tuple(words))))

    def _read_case(self, start: int) -> None:
        """Read the header of a `case`, and its first patterns."""
        self.skip_blanks()
        subject = self.word()
        self.take(_EMPTY_LINES)
        if subject and self.take(r"in(?![^\s(])"):
            self.tokens.append(Token(CASE_HEADER, start, self.position, words=(subject,)))
            self._read_patterns()
        else:
            self._emit("case", start)

    def _read_patterns(self) -> None:
        """Read the patterns of the next branch of a `case`, if one follows."""
        self.skip(_GAP)
        if self.take(r"\n"):
            self.read_here_documents()
        self.take(_EMPTY_LINES)
        start = self.position
        patterns = []
        if not self.take(r"(?=esac\b)"):
            self.take(r"\(")
            self.skip_blanks()
            while pattern := self.word():
                patterns.append(pattern)
                self.take(r"(?:[ \t]|\\\n)*\|?(?:[ \t]|\\\n)*")
        if patterns and self.take(r"\)"):
            self.tokens.append(Token(PATTERNS, start, self.position, words=tuple(patterns)))
        elif patterns:
            self._emit(COMMAND, start, SimpleCommand((), tuple(patterns), (), self.source.span(start, self.position)))

"""Nest tokens into a syntax tree by recursive descent. A syntax error spoils only its own top-level statement."""

from hpcsite.shell import limits, syntax_errors
from hpcsite.shell.source import SourceText
from hpcsite.shell.syntax import Case, Chain, Function, Group, If, Link, Loop, LoopHeader, Node, sequence_of
from hpcsite.shell.tokens import (
    CASE_HEADER,
    CASE_TERMINATORS,
    CLOSER_OF,
    CLOSERS,
    COMMAND,
    END,
    FUNCTION_HEADER,
    PATTERNS,
    Token,
)

_STARTS_STATEMENT = frozenset((COMMAND, FUNCTION_HEADER, "!", *CLOSER_OF))


class _UnexpectedTokenError(Exception):
    """The parser's next token cannot stand where it does."""


class Parser:
    """Parses `tokens`, of which the last is END. `depth` counts the substitutions around them."""

    def __init__(self, source: SourceText, tokens: list[Token], depth: int) -> None:
        self.source = source
        self.tokens = tokens
        self.depth = depth
        self.index = 0

    def parse(self) -> Node:
        """Return the tree of all statements, and report those that are malformed."""
        statements: list[Node] = []
        depth, errors = self.depth, 0
        while self.tokens[self.index].kind != END:
            start = self.index
            try:
                statements.append(self._statement())
            except _UnexpectedTokenError:
                unexpected = self.tokens[self.index - 1] if self._next.kind == END else self._next
                self.index, self.depth = start, depth
                unclosed = self._skip_statement()
                errors += 1
                if errors <= limits.SYNTAX_ERRORS:
                    self._report(unexpected, unclosed)
                skipped = self.tokens[start : self.index]
                commands = [token.node for token in skipped if token.node is not None]
                statements.append(Group("broken", tuple(commands)))
        return sequence_of(statements)

    @property
    def _next(self) -> Token:
        return self.tokens[self.index]

    def _accept(self, *kinds: str) -> Token | None:
        """Take the next token if it is of one of these kinds."""
        token = self.tokens[self.index]
        if token.kind not in kinds:
            return None
        self.index += 1
        return token

    def _expect(self, *kinds: str) -> Token:
        """Take the next token, which must be of one of these kinds."""
        token = self._accept(*kinds)
        if token is None:
            raise _UnexpectedTokenError
        return token

    def _list(self, may_be_empty: bool = False) -> Node:
        """Parse statements, up to a token that starts none."""
        statements = [] if may_be_empty else [self._statement()]
        while self.tokens[self.index].kind in _STARTS_STATEMENT:
            statements.append(self._statement())
        return sequence_of(statements)

    def _statement(self) -> Node:
        """Parse pipelines joined by `&&` and `||`, and the `;` or `&` that ends them."""
        token = self.tokens[self.index]
        if token.node is not None and self.tokens[self.index + 1].kind == ";":  # most statements are one command
            self.index += 2
            return token.node
        node = self._pipeline()
        if self._accept(";"):
            return node
        links = []
        while operator := self._accept("&&", "||"):
            links.append(Link(on_success=operator.kind == "&&", node=self._pipeline()))
        if links:
            node = Chain(node, tuple(links))
        if self._expect(";", "&").kind == "&":
            return Group("background", (node,))
        return node

    def _pipeline(self) -> Node:
        negations = 0
        while self._accept("!"):
            negations += 1
        if negations and self._next.kind == ";":
            node = sequence_of([])  # bash allows a lone `!`
        else:
            stages = [self._command()]
            while self._accept("|"):
                stages.append(self._command())
            node = Group("pipeline", tuple(stages)) if len(stages) > 1 else stages[0]
        return Group("not", (node,)) if negations % 2 else node

    def _command(self) -> Node:
        """Parse a simple command, a compound statement or the definition of a function."""
        token = self.tokens[self.index]
        if token.node is not None:
            self.index += 1
            return token.node
        header = self._accept(FUNCTION_HEADER)
        # Bash wants a compound statement as a function's body, but dash, which may be /bin/sh, takes any command.
        token = self._expect(COMMAND, *CLOSER_OF)
        node = self._compound(token) if token.node is None else token.node
        return Function(header.name, node) if header else node

    def _compound(self, opener: Token) -> Node:
        """Parse from after `opener` to its closing keyword, with the redirections that follow."""
        self.depth += 1
        self._check_depth(self.depth, opener)
        node: Node
        if opener.kind == "if":
            node = self._if()
        elif opener.kind == CASE_HEADER:
            node = self._case(opener)
        elif opener.kind == "{":
            node = self._list()
        elif opener.kind == "(":
            node = Group("subshell", (self._list(),))
        else:
            node = self._loop(opener)
        closer = self._expect(CLOSER_OF[opener.kind])
        self.depth -= 1
        return Group("list", (node,), closer.redirections) if closer.redirections else node

    def _if(self) -> If:
        branches: list[tuple[Node | None, Node]] = []
        while not branches or self._accept("elif"):
            condition = self._list()
            self._expect("then")
            branches.append((condition, self._list()))
        if self._accept("else"):
            branches.append((None, self._list()))
        return If(tuple(branches))

    def _case(self, header: Token) -> Case:
        branches = []
        falls_through = False
        while patterns := self._accept(PATTERNS):
            branches.append((patterns.words, self._list(may_be_empty=True)))
            terminator = self._accept(*CASE_TERMINATORS)
            falls_through |= terminator is not None and terminator.kind != ";;"
        return Case(header.words[0], tuple(branches), falls_through)

    def _loop(self, opener: Token) -> Loop:
        if header := opener.header:
            self._accept(";")
        else:
            condition = self._list()
            if opener.kind == "until":
                condition = Group("not", (condition,))
            header = LoopHeader(self.source.span(opener.start, opener.end), condition=condition)
        self._expect("do")
        body = self._list()
        return Loop(header, body, self.source.text[opener.start : self._next.end])

    def _check_depth(self, depth: int, opener: Token) -> None:
        if depth > limits.NESTING:
            raise limits.nesting_error(self.source.span(opener.start, opener.end).line)

    def _skip_statement(self) -> Token | None:
        """Move past a malformed statement, and return a keyword that it leaves unclosed.

        There is none if a closer that nothing opened comes first, since that is the fault to report.
        """
        opened: list[Token] = []
        unpaired: list[Token] = []
        while (token := self._next).kind != END:
            self.index += 1
            if token.kind in CLOSER_OF:
                opened.append(token)
                self._check_depth(self.depth + len(opened), token)
            elif any(CLOSER_OF[opener.kind] == token.kind for opener in opened):
                while CLOSER_OF[(opener := opened.pop()).kind] != token.kind:
                    unpaired.append(opener)
            elif token.kind in CLOSERS:
                unpaired.append(token)
            elif token.kind in (";", "&") and not opened:
                break
        unpaired += reversed(opened)
        return unpaired[0] if unpaired and unpaired[0].kind in CLOSER_OF else None

    def _report(self, unexpected: Token, unclosed: Token | None) -> None:
        """Report the unclosed keyword if there is one, and else the unexpected token."""
        token = unclosed or unexpected
        words = self.source.text[token.start : token.end].split()
        written = words[0] if words else "end of line"
        span = self.source.span(token.start, min(token.start + len(written), token.end))
        if unclosed:
            closer = CLOSER_OF[unclosed.kind]
            message = f"this `{written}` has no `{closer}`"
            advice = f"add `{closer}` where it ends"
        else:
            message = f"the shell does not expect `{written}` here"
            advice = "look just before it for a missing `;`, `then`, `do` or command; quote it if it is meant as text"
        self.source.report(syntax_errors.syntax_error(span, message, advice))

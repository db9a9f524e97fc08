"""`test`, `[ ]`, `[[ ]]` and `(( ))`. Whatever asks about a file other than the host file is unknown."""

import operator
from collections.abc import Callable

from hpcsite.shell import limits, parameters
from hpcsite.shell.expansion import expand, expand_number, expand_value
from hpcsite.shell.program_output import hosts_named_by, parse_integer
from hpcsite.shell.state import Shell, Status, negate
from hpcsite.shell.syntax import Argument, Parts, TestCommand, Text
from hpcsite.shell.values import Value, text_of, word_of

_NUMERIC: dict[str, Callable[[int, int], bool]] = {
    "-eq": operator.eq,
    "-ne": operator.ne,
    "-lt": operator.lt,
    "-le": operator.le,
    "-gt": operator.gt,
    "-ge": operator.ge,
}
_BINARY = frozenset((*_NUMERIC, "=", "==", "!=", "<", ">", "=~", "-nt", "-ot", "-ef"))


def run_test(shell: Shell, test: TestCommand) -> Status:
    """Run `[[ ]]` or `(( ))`."""
    shell.begin_command(shell.span)
    if test.expression is not None:
        number = expand_number(shell, test.expression)
        status = None if number is None else bool(number)
    else:
        terms = [term if isinstance(term, str) else term.parts for term in test.terms]
        status = _Condition(shell, terms, both="&&", either="||").decide()
    return None if shell.assumed else status


def run_bracket(shell: Shell, arguments: list[Argument]) -> Status:
    """Run `[ ]` or `test`."""
    name, *rest = arguments
    if name.word.text == "[" and (not rest or rest.pop().word.text != "]"):
        return None
    if shell.assumed or any(argument.word.splits for argument in rest):
        return None
    if len(rest) < 2:
        return negate(parameters.is_empty(rest[0].value)) if rest else False
    terms: list[Parts | str] = []
    for index, argument in enumerate(rest):
        text = argument.word.text or ""
        is_operand = len(rest) == 3 and rest[1].word.text in _BINARY and index != 1
        is_operand |= len(rest) == 2 and index == 1
        is_operator = (
            text in _BINARY or text in ("!", "(", ")") or (len(text) == 2 and text[0] == "-" and text[1].isalpha())
        )
        terms.append(text if is_operator and not is_operand else (Text(argument.value, quoted=True),))
    return _Condition(shell, terms, both="-a", either="-o").decide()


class _Condition:
    """Evaluates the terms of a test, joined by the operators `both` and `either`."""

    def __init__(self, shell: Shell, terms: list[Parts | str], both: str, either: str) -> None:
        self.shell = shell
        self.terms = ["", "", *reversed(terms)]  # a stack, padded so that the parser can look past the end
        self.both = both
        self.either = either

    def decide(self) -> Status:
        """Return whether the test holds; None if that is unknown, or the test is malformed."""
        self.shell.spend(len(self.terms) // 2)
        try:
            status = self._or(0)
        except ValueError:
            return None
        return status if len(self.terms) == 2 else None

    def _accept(self, term: str) -> bool:
        if self.terms[-1] != term:
            return False
        self.terms.pop()
        return True

    def _or(self, depth: int) -> Status:
        statuses = [self._and(depth)]
        while self._accept(self.either):
            statuses.append(self._and(depth))
        if True in statuses:
            return True
        return None if None in statuses else False

    def _and(self, depth: int) -> Status:
        statuses = [self._primary(depth)]
        while self._accept(self.both):
            statuses.append(self._primary(depth))
        if False in statuses:
            return False
        return None if None in statuses else True

    def _operand(self) -> Parts:
        term = self.terms.pop()
        if not isinstance(term, tuple):
            raise ValueError
        return term

    def _primary(self, depth: int) -> Status:
        """Evaluate a negation, a test in parentheses, a unary test or a comparison."""
        if depth > limits.NESTING:
            raise ValueError
        if self._accept("!"):
            return negate(self._primary(depth + 1))
        if self._accept("("):
            status = self._or(depth + 1)
            if not self._accept(")"):
                raise ValueError
            return status
        term = self.terms[-1]
        if isinstance(term, str) and len(term) == 2 and term[0] == "-":
            self.terms.pop()
            return self._unary(term, expand_value(self.shell, self._operand()))
        left = self._operand()
        sign = self.terms[-1]
        if not isinstance(sign, str) or sign not in _BINARY:
            return negate(parameters.is_empty(expand_value(self.shell, left)))
        self.terms.pop()
        return None if self._accept("regex") else self._compare(left, sign, self._operand())

    def _unary(self, test: str, value: Value) -> Status:
        if test in ("-z", "-n"):
            return parameters.is_empty(value) if test == "-z" else negate(parameters.is_empty(value))
        is_host_file = test in ("-f", "-e", "-s", "-r") and hosts_named_by(self.shell, word_of(value, None))
        return True if is_host_file else None

    def _compare(self, left: Parts, sign: str, right: Parts) -> Status:
        shell = self.shell
        if sign in _NUMERIC:
            first, second = (
                expand_number(shell, side) if self.both == "&&" else parse_integer(text_of(expand_value(shell, side)))
                for side in (left, right)
            )
            return None if first is None or second is None else _NUMERIC[sign](first, second)
        if sign not in ("=", "==", "!="):
            return None
        from hpcsite.shell import patterns

        same = patterns.matches(shell, text_of(expand_value(shell, left)), patterns.pattern_of(expand(shell, right)))
        return negate(same) if sign == "!=" else same

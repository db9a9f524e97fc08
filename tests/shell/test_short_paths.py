"""The short paths for usual lines give what the general path would."""

import random
import re

import pytest

from hpcsite.shell import command_reader, fields, limits, quotations, read_script, reparsing, scanner

NEVER = "(?!)"
EDGES = (
    *("a b", "a  b  ", "a\tb", "a b # c", "a b#c", "a 2&>f", "a b&>f", "a b& c", "a|b", "(a b)", "a b\\\n c", "a \\ b"),
    *("A=1", "A=1 ", "A=1 a", "A= a", "A=", "A+=1", "A_B = 1", "A= 1", "a A=1", "A=1;a $A", "A=1#c", "A=b=c"),
    *("export A=1", "export A", "export  A=1", "export A=1 B=2", "local A=1", "export A =1", "-n 4", "--"),
    *('a "b c"', "a 'b'c", 'a ""', "a 'b\nc'", 'export "A=1"', '"export" A=1', f'a "{"b" * 300}"', "a '*'"),
    *("the job is run here", "note: a", "me@host:~$ a", "sh-5.1$ a", "a ()", "a \t() { b; }", "time { a; }", "fi"),
    *("function f { b $1; }", "f x", "true", "exit", "eval a b", "env A=1 a", "set -e", "a & wait", "cd x", "./a"),
    *("while\ntrue\ndo a; done", "a &&\nb", "a <<E\nb\nE", "if a", "a $A", 'a "$A"$B', "A='b c'", "IFS=1", "a $U/b"),
)


def read(text):
    reparsing._recent.clear()
    return read_script(text), quotations(text)


def read_generally(text):
    one_argument = fields._one_argument
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanner, "_LINE_HEAD", re.compile(f"{scanner._EMPTY_LINES}({NEVER})?"))
        patch.setattr(command_reader, "_PLAIN_COMMAND", re.compile(NEVER))
        patch.setattr(command_reader, "_PLAIN_STRING", NEVER)
        patch.setattr(
            fields,
            "_one_argument",
            lambda shell, parts, span, is_charged: None if is_charged else one_argument(shell, parts, span, False),
        )
        return read(text)


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(reparsing, "_recent", {})


@pytest.mark.parametrize("line", EDGES)
def test_a_line_reads_the_same(line):
    for text in (line, f"#!/bin/bash\n{line}\nlast $A\n", f"#!/bin/bash\nlast $(\n{line}\n) `\n{line}\n`"):
        assert read(text) == read_generally(text), text


def test_lines_read_the_same_together():
    for seed in range(200):
        text = "\n".join(random.Random(seed).choices(EDGES, k=6))
        assert read(text) == read_generally(text), text


def test_a_loop_is_cut_short_at_the_same_turn():
    body = f'a b c d e\nB=1\na "{"b" * 200}" $A$A "$A"\n' * 8
    text = f"A={'x' * 300}\nfor ((i = 0; i < {limits.ITERATIONS}; i++)); do\n{body}done"
    script, _ = read(text)
    assert script.commands[0].certain
    assert not script.commands[-1].certain
    assert read(text) == read_generally(text)

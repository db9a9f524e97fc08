"""A command line read against an option table, as getopt would."""

import pytest

from hpcsite.dialects.directives import split_directive
from hpcsite.dialects.info import DirectiveSyntax
from hpcsite.dialects.options import is_placeholder, option_table, read_options, spell_option
from hpcsite.model.edits import apply, set_value
from hpcsite.model.script import Word

ROWS = {
    "value": ["--ntasks -n", "--nodes -N", "--nodelist"],
    "flag": ["--label -l", "--unbuffered -u"],
    "optional": ["--exclusive"],
    "pair": ["-genv"],
}
TABLE = option_table("run", ROWS)._replace(abbreviations=True)


def read(line, table=TABLE):
    split = split_directive((line,), 1, "", DirectiveSyntax("")).words
    words = [word._replace(text=None) if "$" in word.shown else word for word in split]
    return read_options(words, table)


@pytest.mark.parametrize(
    ("line", "options", "rest"),
    [
        ("-n 4 app -n 2", [("ntasks", "4")], "app -n 2"),
        ("-n4 --nodes=2 --nodes 3 app", [("ntasks", "4"), ("nodes", "2"), ("nodes", "3")], "app"),
        ("-n=4 app", [("ntasks", "=4")], "app"),
        ("-lun 4 app", [("label", ""), ("unbuffered", ""), ("ntasks", "4")], "app"),
        ("--nt=4 --lab app", [("ntasks", "4"), ("label", "")], "app"),
        ("--exclusive user", [("exclusive", "")], "user"),
        ("--exclusive=user app", [("exclusive", "user")], "app"),
        ("-genv A 1 app", [("genv", "A 1")], "app"),
        ("-n -l app", [("ntasks", "-l")], "app"),
        ("-l -- -u", [("label", "")], "-u"),
        ("-n $N --nodes=$M app", [("ntasks", None), ("nodes", None)], "app"),
        ("--nodelist='a b' app # -n 2", [("nodelist", "a b")], "app"),
    ],
)
def test_options_end_at_the_program(line, options, rest):
    parsed = read(line)
    assert [(each.name, each.value) for each in parsed.options] == options
    assert (" ".join(word.shown for word in parsed.rest), parsed.findings, parsed.incomplete) == (rest, (), False)


@pytest.mark.parametrize(
    ("line", "incomplete"),
    [("$OPTIONS --nodes=2 app", True), ("$OPTIONS app", True), ("--$NAME=1 app", True), ("$HOME/app x", False)],
)
def test_an_unknown_word_may_hide_options(line, incomplete):
    parsed = read(line)
    assert (parsed.incomplete, parsed.findings) == (incomplete, ())


@pytest.mark.parametrize(
    ("line", "rule", "mended"),
    [
        ("--ntaks=4 app", "unknown-option", "--ntasks=4 app"),
        ("--node=2 app", "unknown-option", "--nodes=2 app"),
        ("\u2014nodes=2 app", "typographic-dash", "--nodes=2 app"),
        ("\u2013n 2 app", "typographic-dash", "-n 2 app"),
        ("-z app", "unknown-option", None),
        ("-n", "invalid-option-value", None),
    ],
)
def test_faults(line, rule, mended):
    (finding,) = read(line).findings
    assert (finding.rule, finding.severity) == (rule, "error")
    if mended:
        assert apply(line, finding.fixes[0].edits) == mended


def test_options_after_an_unknown_one_are_still_read():
    assert [each.name for each in read("--colour red -n 4 app").options] == ["ntasks"]


def test_a_table_that_is_not_whole_proves_nothing():
    partial = TABLE._replace(strict=False)
    assert read("--colour=red app", partial).findings == ()
    assert [each.severity for each in read("--ntaks=4 app", partial).findings] == ["note"]


@pytest.mark.parametrize(
    ("line", "changed", "spelt"),
    [("-n4", "-n8", "-n 8"), ("-n  4", "-n  8", "-n 8"), ("--ntasks '4'", "--ntasks '8'", "--ntasks=8")],
)
def test_a_new_value_keeps_the_spelling(line, changed, spelt):
    (option,) = read(line).options
    assert (apply(line, set_value(option, 8)), spell_option(option, 8)) == (changed, spelt)


def test_a_value_that_is_not_spelt_out_cannot_be_edited():
    (option,) = read_options([Word.of("-n4")], TABLE).options
    assert set_value(option, 8) == ()


@pytest.mark.parametrize(
    "text", ["<project>", "[budget code]", "{{ nodes }}", "@NODES@", "YOUR_ACCOUNT", "mxxxx_g", "XXXthreadsXXX"]
)
def test_placeholders(text):
    assert is_placeholder(text)


@pytest.mark.parametrize("text", ["m1234_g", "[1-4]", "n[1-4]", "%x-%j.out", "a100&hbm80g", "yourself"])
def test_real_values_are_no_placeholders(text):
    assert not is_placeholder(text)

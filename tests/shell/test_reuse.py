"""A reading that reuses the work of an earlier one equals a fresh reading."""

import random

import pytest

from hpcsite.dialects.variables import provided
from hpcsite.shell import limits, quotations, read_script, reparsing
from tests.shell.test_against_bash import Generator

HEADER = "#!/bin/bash\n#SBATCH -N 1\n"
LINES = (
    "srun -n $N ./app 'a b' > log",
    'N=4; export M="$N"x',
    "for i in 1 2\ndo\n  show $i \\\n    $N\ndone",
    "cat <<E\n$N text\nE",
    'echo "two\nlines" &',
    "f() {\n  g $1\n}\nf a | b",
    "((cd a\n  show ')' 1\n) )",
    "case $N in\n  4) show a\n  show b\n;; esac",
    'eval "show $M"',
    "show `show $(show 1)`",
    "",
)
INSERTS = (
    *"\"'`\\(){}<>|&;#= ",
    *(
        "x",
        "-c 7 ",
        "$N",
        "'q'",
        "Z=1 ",
        "$(a)",
        "&&",
        "<<E",
        "((",
        "))",
        "\\ ",
        "<name>",
        "$ ",
        "Note: ",
        "fi ",
        "do ",
    ),
    *("g() { a; }; ", "$(h() { a; })", "in ", "#SBATCH -n 1"),
)
USES = (
    "show $A",
    "show $((B + 1)) ${C:-1}",
    "A=own",
    "unset ${!B*}",
    "env -i show",
    "show $(wc -l < $PBS_NODEFILE)",
    "show $(sort -u /hosts | wc -l)",
    "show $(grep -v batch $PBS_NODEFILE | wc -l)",
    "show $(scontrol show hostnames | wc -l)",
    "show $(nvidia-smi -L | wc -l)",
    "show $SLURM_JOB_ID",
    "export C",
)


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(reparsing, "_recent", {})


def fresh(read, *arguments, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reparsing, "_recent", {})
        return read(*arguments, **options)


def edited(text, dice):
    lines = text.split("\n")
    for _ in range(dice.choice((1, 1, 2, 3))):
        index = dice.choice((-1, *range(len(lines))))
        line = lines[index]
        start = dice.choice((0, len(line), dice.randint(0, len(line))))
        lines[index] = line[:start] + dice.choice(INSERTS) + line[start + dice.choice((0, 0, 1, 5)) :]
    return "\n".join(lines)


def test_an_edited_script_reads_as_a_fresh_one():
    shared = 0
    for seed in range(40):
        dice = random.Random(seed)
        parts = [*dice.choices(LINES, k=8), *([Generator(seed).statement(1)] * (seed % 2))]
        text = HEADER + "\n" * 16 + "\n".join(parts) + dice.choice(("", "\n"))
        read_script(text)
        for _ in range(15):
            after = edited(text, dice)
            assert read_script(after) == fresh(read_script, after), (text, after)
            assert quotations(after) == fresh(quotations, after), (text, after)
            script = read_script(after)
            shared += not script.findings and reparsing.parse_script(after).scanner is None
    assert shared > 40


@pytest.mark.parametrize(
    ("body", "old", "new"),
    [
        ("a\ncat <<E\n", "E\n", "E\nb"),
        ("a 'x\nb\nc", "b", "b '' \"'\""),
        ("((a\nb '))'\n) )", "'))'", "x"),
        ("((a\nb x\n) )", "x", "'))'"),
        ("a x=\n \\ b", "x=", "xy"),
        ("a\nb\nNote this is it", "a\n", "$(Note() { c; })\n"),
        ("a\nb\nNote this is it", "a\n", "$ a\n"),
        ("Note() { a; }\nb", "\nb", "\nNote this is it"),
        ("$(Note() { c; })\nb\nNote this is it", "$(Note() { c; })", "a"),
        ("`Note() { c; }`\nb\nNote this is it", "`Note() { c; }`", "a"),
        ("a $(x=1)\nb", "x=1", "x"),
        ("a $(b <<E\nx\nE\n)\nc", "<<E", "E"),
        ("a\nb\nE", "a\n", "a <<E\n"),
        ("a <<E\nb\nE\nc", "<<E", "<<'E'"),
        ("a\nb", "a\n", "a `(`\n"),
        ("a\nfor i in 1 2; do b || break; done", "a\n", "a " + "x" * 40 + "\n"),
        ("a \\\n", "a \\\n", "b \\\nc"),
        ("a\nb", "a\n", "a \\\n"),
        ("x=1\nb", "x=1", "y=1"),
        ("a\nb", "\nb", "\nb &&"),
        ("for x\n{\na\n}", "\n}", "\n}; b"),
    ],
)
def test_an_edit_may_change_how_other_lines_are_read(body, old, new):
    read_script("\n" * 16 + body)
    after = "\n" * 16 + body.replace(old, new)
    assert read_script(after) == fresh(read_script, after)


def test_a_directive_added_below_makes_a_title_of_the_first_line():
    text = "tested twice\n" + "\n" * 8 + "# a\nb"
    assert not read_script(text).findings
    assert [each.line for each in read_script(text.replace("# a", "#SBATCH -N 1")).findings] == [1]


def test_an_edit_scans_only_its_own_command():
    text = HEADER + "".join(f"step {index}\n" for index in range(10))
    before, after = read_script(text), read_script(text.replace("step 4", "step -c 7 4"))
    kept = [old.words[0] is new.words[0] for old, new in zip(before.commands, after.commands, strict=True)]
    assert kept == [index != 4 for index in range(10)]


def job(dice):
    values = {"A": "1", "B": "2", "B2": "3", "C": "4", "PBS_NODEFILE": "/hosts"}
    known = {name: dice.choice((value, value, "9", None)) for name, value in values.items() if dice.random() < 0.8}
    lists = dice.choice((["PBS_NODEFILE"], ["SLURM_JOB_NODELIST"], []))
    return {
        "known": known,
        "line_counts": dict.fromkeys(lists, dice.choice((4, 8))),
        "hosts": dict.fromkeys(lists, dice.choice((2, 4))),
        "gpus": dice.choice((2, 4)),
        "launch_node": dice.choice((False, True)),
        "provided": provided(dice.choice(("slurm", "pbs"))),
    }


def test_a_script_reads_in_another_job_as_it_would_afresh():
    shared = 0
    for seed in range(120):
        dice = random.Random(seed)
        text = HEADER + "\n".join(dice.choices(USES, k=2)) + "\nlast"
        first = job(dice)
        commands = read_script(text, **first).commands
        for name, value in job(dice).items():
            other = {**first, name: value}
            script = read_script(text.replace("-N 1", "-N 16"), **other)
            assert script == fresh(read_script, text, **other), (text, first, other)
            shared += script.commands is commands and other != first
    assert shared > 50


def test_a_script_that_clears_its_environment_depends_on_all_of_it():
    assert list(read_script("env -i a", {"A": "1"}).commands[0].variables) == ["A"]
    assert list(read_script("env -i a", {"A": "1", "B": "2"}).commands[0].variables) == ["A", "B"]


def test_longer_comments_let_more_turns_be_followed():
    body = "for i in {1..100}; do show $i; done\n" * (limits.WORK // 600)
    short = read_script(HEADER + body)
    long = read_script(HEADER.replace("-N 1", "x" * 10_000) + body)
    assert len(long.commands) > len(short.commands)

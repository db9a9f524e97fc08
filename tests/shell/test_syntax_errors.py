"""Faults of the shell text itself, and the near misses that must stay quiet."""

import pytest

from hpcsite.shell import read_script

HEAD = "#!/bin/bash\n"


@pytest.mark.parametrize(
    ("body", "rule", "severity", "line"),
    [
        ("if true; then\necho a", "shell-syntax", "error", 2),
        ("for x in a; do\nif b; then\nc\ndone", "shell-syntax", "error", 3),
        ("echo a\nfi", "shell-syntax", "error", 3),
        ("if a; then\nfi", "shell-syntax", "error", 3),
        ("if [ -f x ] then\necho\nfi", "shell-syntax", "error", 4),
        ("echo a\n&& echo b", "shell-syntax", "error", 3),
        ("echo a &;", "shell-syntax", "error", 2),
        ("echo 'a", "shell-syntax", "error", 2),
        ('echo "a', "shell-syntax", "error", 2),
        ("x=$(date", "shell-syntax", "error", 2),
        ("echo ${x", "shell-syntax", "error", 2),
        ("echo a >", "shell-syntax", "error", 2),
        ("echo rank(0)", "shell-syntax", "error", 2),
        ("salloc --account=<code> --gpu-freq=1410", "unfilled-placeholder", "error", 2),
        ("salloc --account=<> --job-name=a", "unfilled-placeholder", "error", 2),
        ("cd /scratch/<user>/run", "unfilled-placeholder", "error", 2),
        ("export DATA=<path to data>", "unfilled-placeholder", "error", 2),
        ("salloc -A <proj> bash", "unfilled-placeholder", "warning", 2),
        ("==========", "pasted-prose", "warning", 2),
        ("This is needed for the GPU build", "pasted-prose", "warning", 2),
        ("Note: slow", "pasted-prose", "warning", 2),
        ("Don't change the line below", "pasted-prose", "warning", 2),
        ("Load the modules (as above)", "pasted-prose", "error", 2),
        ("$ module list", "pasted-prompt", "warning", 2),
        ("python a \\ \n  --b", "space-after-continuation", "warning", 2),
        ("python a \\ # why\n  --b", "space-after-continuation", "warning", 2),
        ("wrapper \\ python a", "space-after-continuation", "warning", 2),
        ("export OMP_NUM_THREADS = 8", "space-in-assignment", "warning", 2),
        ("export n= 8", "space-in-assignment", "warning", 2),
        ("NODES =4", "space-in-assignment", "warning", 2),
        ("python a\n  --b 1", "option-as-command", "warning", 3),
    ],
)
def test_one_finding_and_the_rest_is_still_read(body, rule, severity, line):
    script = read_script(f"{HEAD}{body}\nsrun -n 4 app\n")
    assert [(each.rule, each.severity, each.line) for each in script.findings] == [(rule, severity, line)]
    assert [word.text for word in script.commands[-1].words] == ["srun", "-n", "4", "app"]


@pytest.mark.parametrize(
    "body",
    [
        "pw.x <scf.in> scf.out",
        "a.out <in >out; a.out <data>result; a.out <in 2>err; exec 3<>fifo",
        'echo "<b>" # <proj>',
        "diff <(sort a) <(sort b) > >(tee log)",
        "Rscript plot.R to a file",
        "plumed driver",
        "case $1 in *[\\ \\\t]*) a;; esac; ls my\\ \\ file",
        "echo = 8; LANG= sort a; export A= B; print_line ====; SAY() { :; }; SAY = 1",
        "Note() { echo; }\nNote this is fine",
        "cut -d\\  -f1 my\\ file",
        "opts=(\n  --a 1 # one\n  --b\n)",
        "cat <<-E\n\tIt's text (really)\n\tE",
        ": '\nThis is a comment\n'",
        "x=$(cat <<E\na)\nE\n)",
        "x=$(case a in a) echo;; (b|c) ;; esac)",
        "[[ $x =~ ^(a|b)[0-9]+$ && ( -n $y ) ]] && ((x > (1))) && ( (a); b )",
        "function f { a; }; function g() (a); h() for x; do a; done",
        "f()\n{\n  a\n} > log",
        "if ((1)) then { a; } fi",
        "while :\ndo\n  a &&\n\n  b |\n  # why\n  c\ndone < <(ls) &",
        "case $1 in\n  # none\nesac",
        "case $1 in\n  -h | --help)\n    a\nesac",
        "for x in a b\ndo echo done; done; for ((;;)) do break; done; select x in a; do b; done",
        "for x in a b; { echo $x; }",
        "! { a; }; time (a); coproc X { a; }; ls !(a) @(b|c); a &> log; a |& b",
        "echo ${x:-'}'} \"${y//\\\"/}\" $'it\\'s' $# a#b {} \\(",
        "exit 0\nThese are my notes (old)\nif",
        "eval 'if'",
    ],
)
def test_valid_shell_is_quiet(body):
    assert read_script(f"{HEAD}{body}\n").findings == ()


def test_a_title_above_the_header_is_prose():
    assert [each.rule for each in read_script("edited copy\n\n#BSUB -n 4\nmpirun a\n").findings] == ["pasted-prose"]


def test_a_placeholder_is_one_unknown_word():
    (command,) = read_script("srun -A <my project> --qos=<q> -n 4").commands
    assert [word.text for word in command.words] == ["srun", "-A", None, None, "-n", "4"]
    assert not any(word.splits for word in command.words)


def test_a_spoilt_continuation_is_read_as_it_was_meant():
    script = read_script("srun -n 4 \\  \n  ./app\n")
    assert [word.text for word in script.commands[0].words] == ["srun", "-n", "4", "./app"]
    (fix,) = script.findings[0].fixes
    assert (fix.safe, fix.edits) == (True, (((1, 12, 1, 14), ""),))


def test_joining_an_unindented_line_is_only_offered():
    assert not read_script("srun ./app \\ \nrm -r out\n").findings[0].fixes[0].safe


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('echo "a"\necho "b\n', 'add its "'),
        ("echo 'a\nb'\necho \"c\n", 'add its "'),
        (
            'cd a\necho "a\necho "b"\n',
            'add its ", unless one is missing on line 2, where a string of several lines starts',
        ),
    ],
)
def test_an_unclosed_quote_names_the_line_that_may_lack_one(text, advice):
    assert [finding.fixes[0].text for finding in read_script(text).findings] == [advice]


def test_another_bourne_shell_is_not_held_to_the_syntax_of_bash():
    script = read_script("#!/bin/zsh\nfor x (a b) echo $x\n")
    assert (script.findings, len(script.unchecked)) == ((), 1)

"""What the checks of a fix say of edits that no rule makes today. Each guard has a case that only it refuses."""

import pytest

import hpcsite
from hpcsite.engine import pipeline
from hpcsite.engine.safety import has_same_request, is_safe
from hpcsite.engine.verification import verified, with_body_in_place
from hpcsite.model.edits import insert_line
from hpcsite.model.finding import Edit, Finding, Fix, Span
from hpcsite.model.rules import RULES

SIZE = "#SBATCH -N 2 -n 4 -t 10\n"
HEAD = "#!/bin/bash\n" + SIZE


@pytest.fixture(scope="module")
def read():
    """Read a text at a site that has whole nodes, two queues and no charge."""
    site = hpcsite.load_site(
        {
            "format": 1,
            "id": "mine",
            "source": {"title": "site staff", "date": "2026-01-01"},
            "scheduler": {"kind": "slurm"},
            "node_types": {"cpu": {"cores": 8, "threads": 1, "memory": "64G"}},
            "queues": {"main": {"exclusive": True}, "other": {"exclusive": True}},
            "default_queue": "main",
        }
    )
    return lambda text, *options, **more: pipeline.read(text, site, pipeline.Submission(options, **more))


def edited(marked):
    """Return the text before, the text after and the edits of a script that marks each edit as «old|new»."""
    before, *pieces = marked.split("«")
    after, edits = before, []

    def end_of(text):
        return text.count("\n") + 1, len(text.rpartition("\n")[2]) + 1

    for piece in pieces:
        change, rest = piece.split("»")
        old, new = change.split("|", 1)
        edits.append(Edit(Span(*end_of(before), *end_of(before + old)), new))
        before, after = before + old + rest, after + new + rest
    return before, after, tuple(edits)


def judged_safe(read, marked):
    before, after, edits = edited(marked)
    finding = Finding("tidy", "warning", "A and B are wrong")
    return is_safe(finding, Fix("set C", edits), before, read(before), read(after))


@pytest.mark.parametrize(
    ("directives", "options", "same"),
    [
        (SIZE + "#SBATCH -J «a|b» -o «a|b» -e «a|b»\n", "", True),
        (SIZE + "#SBATCH --comment=«a|b»\n", "", True),
        (SIZE + "#SBATCH --comment=«a|b» --array=1-3 --mem=1G -A a\n", "", True),
        (SIZE + "#SBATCH -J a«| --comment=b»\n", "", True),
        (SIZE + "#SBATCH -J a«| --array=1»\n", "", True),
        (SIZE + "#SBATCH -J a«| --array=1-2»\n", "", False),
        (SIZE + "#SBATCH -J a«| --mem=1G»\n", "", False),
        (SIZE + "#SBATCH -J a« --mem=1G|»\n", "", False),
        (SIZE + "#SBATCH -J a«| -A a»\n", "", True),
        (SIZE + "#SBATCH -A «a|b»\n", "", False),
        (SIZE + "#SBATCH -p «main|other»\n", "", False),
        (SIZE + "#SBATCH --mem=«1G|1024»\n", "", True),
        (SIZE + "#SBATCH --mem=«1G|2G»\n", "", False),
        (SIZE + "#SBATCH --mem=«lots|more»\n", "", False),
        (SIZE + "#SBATCH --array=«a|b»\n", "", False),
        (SIZE + "#SBATCH --array=«1-2|1-3»\n", "", False),
        (SIZE + "#SBATCH -c «1|2»\n", "", False),
        ("#SBATCH -N 2 -n 4 -t «10|10:00»\n", "", True),
        ("#SBATCH -N 2 -n 4 -t «10|9»\n", "", False),
        ("#SBATCH -N 2 -n «4|3» -t 10\n", "", False),
        ("#SBATCH -N 2 -n 4 --comment=«a|b»\n", "", False),
        ("#SBATCH -N 2 -n 4 -J «a|b»\n", "", True),
        ("#SBATCH -N 2 -n 4 -t «10|20»\n", "-t 5", False),
        (SIZE + "#SBATCH --comment=«a|b»\n", "-t 5", True),
        (SIZE + "«|#SBATCH --comment=a\n»", "", True),
        (SIZE + "« |»#SBATCH --comment=a\n", "", False),
        (SIZE + "« |»#SBATCH -J a\n", "", True),
        (SIZE + "« |»#SBATCH -t 10\n", "", True),
        (SIZE + "«| »#SBATCH --comment=a\n", "", True),
        (SIZE + "«|#SBATCH hetjob\n#SBATCH -N 1\n»", "", False),
        (SIZE + "#SBATCH hetjob\n#SBATCH -t 10 -N «1|2»\n", "", False),
    ],
)
def test_a_request_is_the_same_only_if_all_its_figures_are_known_to_be(read, directives, options, same):
    before, after, _ = edited(f"#!/bin/bash\n{directives}srun ./a\n")
    assert has_same_request(read(before, *options.split()).jobs, read(after, *options.split()).jobs) is same


@pytest.mark.parametrize(
    ("directive", "same"),
    [("#SBATCH -J «a|b»\n", True), ("«|#SBATCH -J a\n»", False), ("#SBATCH --comment=«a|b»\n", False)],
)
def test_only_labels_may_change_if_some_options_are_unknown(read, directive, same):
    before, after, _ = edited(f"{HEAD}{directive}srun ./a\n")
    assert has_same_request(read(before, incomplete=True).jobs, read(after).jobs) is same


@pytest.mark.parametrize(
    "body",
    [
        "«|# a comment\n»srun ./a\n",
        "srun «|--label »./a\n",
        "srun «-n 4|--ntasks=4» ./a\n",
        "srun -n 4 \\\n  «|--label »./a\n",
        "srun «-n|--ntasks» $1 ./a\n",
        "srun --label«| -K» ./a\nsrun\n",
        "export A=«1|2»\nsrun ./a\n",
        "export C=«1|2» D=1\nsrun ./a\n",
        "«|export »A=1\nsrun ./a\n",
        "./b\n«|export A='1 2'\n»srun ./a $AB\n",
        "./b\n«export A=1|:»\nsrun ./a\n",
        "./b\nexport A=1\n«|export A=2\n»srun ./a",
        "srun -n 2 ./a 1 &\nsrun -n 2 ./a 2 &«|\nwait»\n",
        "srun -n 2 python a.py 1 &\nsrun -n 2 python a.py 2 &«|\nwait»\n",
        "source env.sh\nsrun ./a &«|\nwait $!»\n",
        "source env.sh\nsrun «|--label »./a\n./b\n",
        "./a«\r|»\n./b\n",
        "./b\nexport A=«1|2»; srun ./a",
        "export D=1\nexport A=«1|2»\nexport B=$A_1\nsrun ./a\n",
    ],
)
def test_an_edit_that_keeps_what_runs_is_safe(read, body):
    assert judged_safe(read, HEAD + body)


@pytest.mark.parametrize(
    "body",
    [
        "srun -n «4|2» ./a\n",
        "srun -n «$1|$2» ./a\n",
        "srun -n $1 «|-c 2 »./a\n",
        "srun «|./b »./a\n",
        "srun «|>out »./a\n",
        "srun «|-n 4 ./b; srun »./a\n",
        "srun «|--no-such-option »./a\n",
        "srun ./a «1|2»\n",
        "«srun|time» ./a\n",
        "«|srun »./a\n",
        "./«a|b»\n",
        "./a\n«|# a comment\n»./b\n",
        "cat <<E\n«a|b»\nE\n",
        "export D=«1|2»\nsrun ./a\n",
        "export A=«1|2» B=«1|2»\nsrun ./a\n",
        "export A=«1|2»\nsrun ./a $A\n",
        "export A=«1|2»\ncat <<E\n${#A}\nE\n",
        "export A=«1|2»\ncat <<E\n«a|b»\nE\n",
        "./a\nexport A=«1|2»\n",
        "srun ./a &\n«|wait\n»./b\n",
        "srun -n 2 ./a &\nsrun -n 2 ./b &«|\nwait»\n",
        "srun -n 2 python a.py &\nsrun -n 2 python b.py &«|\nwait»\n",
        "./a &\nsrun ./a &«|\nwait»\n",
        "source env.sh\nsrun ./a &«|\nwait»\n",
        "./a«\r|»\n./b\r\n",
        "cat <<E\na«\r|»\nE\n",
        "./a«\r|»\ncat <<E\na«\r|»\nE\n",
        "./a«|\n# a comment»\n",
        "cat <<E\na«|\nwait»\nE\n",
        "srun --label \\\n  ./«a|b»\n",
        "srun -n 4 «|--label ./b; srun -n 4 »./a\n",
    ],
)
def test_an_edit_that_may_change_what_runs_is_not(read, body):
    assert not judged_safe(read, HEAD + body)


@pytest.mark.parametrize(
    ("marked", "safe"),
    [
        (f"«|#!/bin/bash\n»{SIZE}./a\n", True),
        (f"«|#!/bin/bash\n»{SIZE}if true\n", False),
        (f"«|#!/bin/sh\n»{SIZE}« #!/bin/sh\n|»./a\n", True),
        (f"«|#!/bin/bash\n»{SIZE}«#!/bin/sh\n|»./a\n", False),
        (f"#!/bin/«sh|bash»\n{SIZE}./a\n", False),
        (f"# «a|b»\n{SIZE}if true\n", True),
        (f"#!/bin/bash\n# «a|b»\n{SIZE}if true\n", True),
        (f"#!/bin/bash\n{SIZE}# a«\r|»\n./a\n", True),
        (f"#!/bin/bash\n{SIZE}cat <<E«\r|»\na\nE\n", False),
    ],
)
def test_the_opening_lines_may_change_if_the_interpreter_does_not(read, marked, safe):
    assert judged_safe(read, marked) is safe


@pytest.mark.parametrize(("severity", "safe"), [("note", True), ("warning", False), ("error", False)])
def test_a_safe_edit_may_bring_only_notes(read, severity, safe):
    before, after, edits = edited(HEAD + "srun «|--label »./a\n")
    brought = Finding("other", severity, "")
    assert is_safe(brought, Fix("", edits), before, read(before), read(after)._replace(findings=(brought,))) is safe


MISREAD, REVEALING, BREAKING = "directive-ignored", "unknown-queue", "shell-syntax"
PLAIN, OTHER = [rule.id for rule in RULES.values() if not (rule.misread or rule.reveals_more or rule.breaks_line)][:2]
COMMENT = Fix("a comment", (insert_line(2, "# a"),))


def finding(rule, severity="warning", *fixes):
    return Finding(rule, severity, f"{rule} is found", why=f"Why {rule}.", fixes=fixes)


def verify(read, findings, remaining=(), characters=0, steps=1):
    """Verify findings as if any edit left the `remaining` ones."""
    text = HEAD + "srun ./a\n"
    reading = read(text)
    reading = reading._replace(jobs=tuple(job._replace(steps=job.steps * steps) for job in reading.jobs))
    return verified(text.ljust(characters, "#"), reading, list(findings), lambda *_: (reading, list(remaining)))


@pytest.mark.parametrize(
    ("rule", "others", "remaining", "kept"),
    [
        (PLAIN, [], [], True),
        (PLAIN, [], [finding(PLAIN)], False),
        (PLAIN, [finding(PLAIN)], [finding(PLAIN)], True),
        (PLAIN, [finding(OTHER)], [finding(PLAIN)], False),
        (PLAIN, [], [finding(OTHER)], True),
        (PLAIN, [], [finding(OTHER, "error")], False),
        (PLAIN, [finding(OTHER, "error")], [], True),
        (PLAIN, [finding(OTHER, "error")], [finding(OTHER, "error")], True),
        (PLAIN, [finding(OTHER, "error")], [finding(OTHER, "error")] * 2, False),
        (REVEALING, [], [finding(OTHER, "error")], True),
        (REVEALING, [], [finding(BREAKING, "error")], False),
    ],
)
def test_a_fix_is_kept_if_it_helps_and_brings_no_error(read, rule, others, remaining, kept):
    first, *_ = verify(read, [finding(rule, "warning", COMMENT), *others], remaining)
    assert first.fixes == ((COMMENT,) if kept else ())


@pytest.mark.parametrize(
    ("fix", "left"),
    [
        (Fix("words alone", safe=True), [Fix("words alone")]),
        (COMMENT._replace(safe=True), [COMMENT._replace(safe=True)]),
        (COMMENT._replace(edits=COMMENT.edits * 2), []),
    ],
)
def test_only_edits_that_can_be_applied_are_safe(read, fix, left):
    assert list(verify(read, [finding(PLAIN, "warning", fix)])[0].fixes) == left


@pytest.mark.parametrize(
    ("characters", "steps", "rechecks"),
    [(100, 0, 24), (5999, 0, 10), (6000, 0, 9), (30_000, 0, 4), (100, 99, 10), (100, 100, 9), (100, 1000, 1)],
)
def test_a_long_script_gets_fewer_rechecks_and_safe_fixes_get_them_first(read, characters, steps, rechecks):
    claims = [*[COMMENT] * 30, COMMENT._replace(safe=True)]
    fixes = [
        each.fixes[0] for each in verify(read, [finding(PLAIN, "note", fix) for fix in claims], (), characters, steps)
    ]
    assert fixes == [claims[-1], *[COMMENT] * (rechecks - 1), *[Fix(COMMENT.text)] * (31 - rechecks)]


@pytest.mark.parametrize(
    ("body", "old", "new", "is_kept"),
    [
        ("srun bwa mem -t 2 a b", "-t 10", "-t 20", True),
        ("srun bwa mem -t 2 a b", "-n 4", "-n 8", False),
        ("bwa mem -t 2 a b", "-n 4", "-n 8", True),
        ("bwa mem -t 2 a b", "-t 2", "-t 4", False),
        ("bash -c 'bwa mem -t $SLURM_NTASKS a b'", "-t 10", "-t 20", True),
        ("srun -n 2 bash -c 'bwa mem -t $SLURM_NTASKS a b'", "-n 4", "-n 8", False),
    ],
)
def test_a_trial_keeps_the_runs_only_if_the_edit_cannot_change_them(read, body, old, new, is_kept):
    before = read(f"{HEAD}{body}\n")
    text, site = f"{HEAD}{body}\n".replace(old, new), before.jobs[0].site
    runs = pipeline.read(text, site, pipeline.Submission(), pipeline.Trial(before, None)).jobs[0].runs
    assert runs == read(text).jobs[0].runs
    assert (runs is before.jobs[0].runs) == is_kept


def test_a_trial_for_some_rules_finds_those_and_every_error(read):
    text = f"{HEAD}#SBATCH --mem=8\n#SBATCH -d soon:1\nsrun cd run\n./a\n"
    whole = read(text)
    trial = pipeline.Trial(whole, frozenset(["not-a-program"]))
    found = pipeline.read(text, whole.jobs[0].site, pipeline.Submission(), trial).findings
    assert {each.rule for each in found} == {"not-a-program", "malformed-dependency"}
    assert "implausible-unit" in {each.rule for each in whole.findings}


def test_equal_edits_are_tried_once(read):
    text, tried = HEAD + "srun ./a\n", []

    def read_again(version, trial):
        tried.append(version)
        return trial.unedited, []

    verified(text, read(text), [finding(PLAIN, "note", COMMENT), finding(OTHER, "note", COMMENT)], read_again)
    assert len(tried) == 1


CAUSE = finding(MISREAD, "warning", COMMENT)


@pytest.mark.parametrize(
    ("findings", "remaining", "left"),
    [
        ([CAUSE, finding(PLAIN)], [], [(MISREAD, "warning")]),
        ([CAUSE, finding(PLAIN, "error")], [], [(MISREAD, "error")]),
        ([finding(OTHER), CAUSE, finding(PLAIN, "error")], [OTHER], [(OTHER, "warning"), (MISREAD, "error")]),
        ([CAUSE, finding(PLAIN, "error")], [PLAIN], [(MISREAD, "warning"), (PLAIN, "error")]),
        ([CAUSE, CAUSE._replace(why=""), finding(PLAIN, "error")], [], [(MISREAD, "error"), (MISREAD, "warning")]),
        ([finding(MISREAD), finding(PLAIN)], [], [(MISREAD, "warning"), (PLAIN, "warning")]),
        ([finding(MISREAD, "note", Fix("words")), finding(PLAIN)], [], [(MISREAD, "note"), (PLAIN, "warning")]),
        ([finding(OTHER, "note", COMMENT), finding(PLAIN)], [], [(OTHER, "note"), (PLAIN, "warning")]),
        (
            [CAUSE, finding(MISREAD, "note", Fix("another", (insert_line(2, "# b"),))), finding(PLAIN)],
            [],
            [(MISREAD, "warning"), (MISREAD, "note"), (PLAIN, "warning")],
        ),
    ],
)
def test_what_follows_from_a_misread_line_is_told_with_that_line(read, findings, remaining, left):
    assert [(each.rule, each.severity) for each in verify(read, findings, [*map(finding, remaining)])] == left


def test_the_cause_takes_the_words_of_the_error(read):
    (cause,) = verify(read, [CAUSE, finding(PLAIN, "error")])
    assert cause.why == f"Why {MISREAD}. As a result {PLAIN} is found. Why {PLAIN}."


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("#!/bin/sh\n«|#X a\n»\n\nrun\n", "#!/bin/sh\n#X a\n\nrun\n"),
        ("#!/bin/sh\r\n«|#X a\n#X b\n» \r\n\r\nrun\r\n", "#!/bin/sh\r\n#X a\n#X b\nrun\r\n"),
        ("#!/bin/sh\n«|#X a\n»run\n", None),
        ("#!/bin/sh\n«|#X a\n»\n# note\nrun\n", None),
        ("#!/bin/sh\n«|#X a\n»#X b \\\n\nrun\n", None),
        ("#!/bin/sh\n\n«|set -e\n»run\n", None),
        ("#!/bin/sh\n«|#X a\n»\n", None),
        ("#!/bin/sh\n«#X a\n|»\nrun\n", None),
    ],
)
def test_only_a_blank_line_that_means_nothing_makes_room_for_a_new_directive(marked, expected):
    before, after, _ = edited(marked)
    assert with_body_in_place(after, before) == (expected or after)

"""Past a limit an input is refused, or a value becomes unknown. docs/limits.md states each."""

import pytest

import hpcsite
from hpcsite.knowledge import schema, sites, yaml_io, yaml_loader
from hpcsite.resolve.steps import MAX_STEPS
from hpcsite.shell import limits, read_script
from hpcsite.system import files
from tests.sturdiness.running import HEAD, ROOT, run

SITE = "format: 1\nid: mine\nextends: perlmutter\nsource: {title: staff, date: 2026-01-01}\n"
TENFOLD_CALLS = "f0() { srun a; }\n" + "".join(f"f{n + 1}() {{ {f'f{n}; ' * 10}}}\n" for n in range(10)) + "f10"
DOUBLING_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
MEMORY_CAP = "import resource; resource.setrlimit(resource.RLIMIT_AS, (500_000_000,) * 2)"

REFUSED_SCRIPTS = {
    "size": ("#" * 1_000_001, "limit of 1,000,000 bytes"),
    "lines": ("\n" * 20_001, "lines; the limit is 20,000"),
    "words": ("a|" * 400_000, "words and signs; the limit is 100,000"),
    "directives": ("#SBATCH -N 1\n" * 5_000, "in directives; the limit is 50,000"),
    "substitutions": ("$(" * 20_000, "nested more than 40 deep"),
    "defaults": ("${a:-" * 20_000, "nested more than 40 deep"),
    "branches": ("if a; then " * 5_000, "nested more than 40 deep"),
    "eval": ("""a='eval "$a"'; eval "$a" """, "nested too deep"),
    "calls": (TENFOLD_CALLS, "too much work"),
    "arguments": ("set -- a\n" + 'set -- "$@" "$@"\n' * 100, "too much work"),
}
REFUSED_SITES = {
    "size": ("#" * 2_000_001, "limit of 2,000,000 bytes"),
    "depth": ("a:\n" + "- " * 10_000, "limit of 40 levels"),
    "values": ("a: [" + "1," * 500_000 + "]", "limit of 50,000 values"),
    "aliases": (DOUBLING_ALIASES, "limit of 50,000 values"),
    "aliases of a long text": (f"name: &a {'a' * 500_000}\naliases: [{'*a,' * 100}]", "limit of 50,000 values"),
    "an alias inside itself": ("a: &a [*a]", "limit of 50,000 values"),
    "pattern": (f"detect: {{hosts: ['{'*a' * 101}']}}", "limit of 200 characters for a pattern"),
}


def test_scripts_past_a_limit_are_refused_by_name(tmp_path):
    for name, (body, _) in REFUSED_SCRIPTS.items():
        (tmp_path / name).write_text(HEAD + body)
    status, _, complaints = run(tmp_path, "check", "--site=perlmutter", *REFUSED_SCRIPTS, prelude=MEMORY_CAP)
    assert status == 2
    for (name, (_, reason)), line in zip(REFUSED_SCRIPTS.items(), complaints.splitlines()[:-2], strict=True):
        assert line.startswith(f"hpcsite: {name}:")
        assert reason in line


@pytest.mark.parametrize("name", REFUSED_SITES)
def test_site_files_past_a_limit_are_refused(tmp_path, name):
    text, reason = REFUSED_SITES[name]
    (tmp_path / "mine.yaml").write_text(SITE + text)
    status, _, complaints = run(tmp_path, "show", "mine.yaml", prelude=MEMORY_CAP)
    assert (status, complaints.startswith("hpcsite: mine.yaml:"), reason in complaints) == (2, True, True)


@pytest.mark.parametrize(
    "text",
    [
        "n=xx\n" + "n=$n$n\n" * 100,
        "a=(x x)\n" + 'a=("${a[@]}" "${a[@]}")\n' * 100 + "n=${#a[@]}",
        f"n=$(({'1+' * 2000}1))",
        f"n=$(({'(' * 100}1{')' * 100}))",
        "a=a+a; n=$((a))",
        "n=0; while [ $n -lt 99999999 ]; do n=$((n + 1)); done",
        "n=0; " + "for a in {1..99}; do " * 10 + "n=$((n + 1));" + " done;" * 10,
        f"n=$(echo {'{a,b}' * 50})",
        "n=$(seq 99999999)",
        "f() { f; echo; }; n=$(f)",
    ],
    ids=lambda text: text[:20],
)
def test_what_grows_too_far_is_unknown_and_the_rest_is_still_read(text):
    words = read_script(f'{text}\nsrun "$n" 4').commands[-1].words
    assert [word.text for word in words] == ["srun", None, "4"]


def test_arithmetic_wraps_as_in_bash():
    words = read_script("srun $((2**63)) $((2**9999999999))").commands[0].words
    assert [word.text for word in words[1:]] == [str(-(2**63)), "0"]


def test_a_long_task_farm_is_within_the_limits():
    body = "".join(f"./prepare --case {index} --input data/{index}.in > logs/{index}.out\n" for index in range(5_000))
    report = hpcsite.check(f"{HEAD}{body}srun -n 128 -c 2 ./app\n", "perlmutter", search_path=[])
    assert [step.ranks for step in report.steps] == [128]


def test_launches_past_the_limit_are_listed_as_not_checked():
    report = hpcsite.check(HEAD + "srun -n 1 ./app\n" * (MAX_STEPS + 5), "perlmutter", search_path=[])
    assert len(report.steps) == MAX_STEPS and report.ok
    rest = [each.line for each in report.unchecked if "launches from here on" in each.reason]
    assert rest == [HEAD.count("\n") + MAX_STEPS + 1]


def test_faults_of_a_site_file_are_listed_up_to_a_limit(tmp_path):
    (tmp_path / "mine.yaml").write_text(SITE + "".join(f"key{index}: 1\n" for index in range(500)))
    with pytest.raises(hpcsite.SiteFileError) as caught:
        hpcsite.load_site(tmp_path / "mine.yaml", search_path=[])
    assert [fault.line for fault in caught.value.faults] == list(range(5, 105))


def test_the_page_states_every_limit():
    page = (ROOT / "docs/limits.md").read_text()
    numbers = [value for name, value in vars(limits).items() if name.isupper()]
    numbers += [files.MAX_SCRIPT_BYTES, yaml_io.MAX_BYTES, yaml_loader.MAX_DEPTH, yaml_loader.MAX_VALUES]
    numbers += [schema.MAX_PATTERN, schema.MAX_FAULTS, sites.MAX_LAYERS, MAX_STEPS]
    assert [number for number in numbers if f" {number:,} " not in page] == []


@pytest.mark.parametrize(
    ("harmless", "limit", "slip", "rule"),
    [
        ("module use /opt/{}", 20, "module use gcc/12", "module-not-loaded"),
        ("a > d{0}x/o; ls d{0}x; mkdir d{0}x", 20, "a > logs/o; mkdir logs", "log-folder-made-too-late"),
        ("sbatch j{}.sh", 10, "SBATCH_MEM=1G sbatch j.sh", "submit-variable-ignored"),
    ],
)
def test_a_rule_that_searches_the_whole_script_judges_only_the_first_lines(harmless, limit, slip, rule):
    def is_found_after(count):
        lines = ["#!/bin/bash", "#SBATCH -t 5", *map(harmless.format, range(count)), slip, ""]
        return rule in [finding.rule for finding in hpcsite.check("\n".join(lines), search_path=()).findings]

    assert (is_found_after(limit - 1), is_found_after(limit)) == (True, False)

"""What a cloned repository can and cannot do, through its settings, its site files and its scripts' comments."""

import json
import os
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

import hpcsite
from hpcsite.knowledge.untrusted import without_code
from hpcsite.model.site import Layer
from tests.test_public import ROOT, closed

JOB = "#!/bin/bash\n#SBATCH -A m1 -C cpu -q regular -N 1 -t 10\nsrun -n 128 -c 2 ./a\n"
TOO_LONG = JOB.replace("regular", "debug").replace("-t 10", "-t 72:00:00")
SITE = {"format": 1, "id": "perlmutter", "extends": "perlmutter", "source": {"title": "us", "date": "2026-01-01"}}
RULE = {"when": {"launcher": "srun"}, "message": "untidy", "fix": "normalise whitespace", "safe": True, "bad": JOB}
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def project_site(**fields):
    write(".hpcsite.yaml", "site: s.yaml\n")
    write("s.yaml", yaml.safe_dump({**SITE, **fields}))


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    (tmp_path / "clone/.git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    write("job.sh", JOB)
    write("long.sh", TOO_LONG)


@pytest.mark.parametrize(
    "edit",
    [
        {"line": "export TIDY=1; touch RAN"},
        {"launch_option": "--task-prolog=RAN"},
        {"wrapper": "RAN"},
        {"replace": "RAN"},
        {"directive": {"export": "BASH_ENV=RAN"}},
    ],
)
@pytest.mark.parametrize("by_comment", [False, True])
def test_a_project_s_rule_is_reported_but_its_edit_is_never_written(cli, edit, by_comment):
    project_site(rules={"tidy": {**RULE, "edit": edit}})
    if by_comment:
        os.remove(".hpcsite.yaml")
        write("job.sh", f"{JOB}# hpcsite: site=s.yaml\n")
    before = Path("job.sh").read_text()
    ran = cli("check job.sh --fix --format json")
    (finding,) = (each for each in ran.json["files"][0]["findings"] if each["rule"] == "tidy")
    assert [(fix["safe"], fix["edits"]) for fix in finding["fixes"]] == [(False, [])]
    assert Path("job.sh").read_text() == before
    assert "site file s.yaml, which came with the project" in cli("check job.sh").prose.replace("./", "")


@pytest.mark.parametrize("limit", ["5m", "5 minutes", "4m 30s"])
def test_a_project_s_facts_count(limit):
    project_site(queues={"regular": {"max_time": limit}})
    assert [each.rule for each in hpcsite.check(JOB).findings if each.severity == "error"] == ["queue-limit"]


@pytest.mark.parametrize("site", ["", "--site s.yaml"])
def test_a_site_s_name_stays_in_its_comment(cli, site):
    project_site(name="P\ntouch PWN #")
    lines = cli(f"port job.sh --to frontier {site}").out.splitlines()
    assert any("PWN" in line for line in lines)
    assert all("PWN" not in line.partition("#")[0] for line in lines)


@pytest.mark.parametrize("target", ["frontier", "polaris"])
def test_nothing_else_of_a_project_s_site_reaches_a_ported_script(cli, target):
    project_site(
        scheduler={"defaults": {"export": "BASH_ENV=RAN", "mail-user": "RAN"}, "shebang": "#!/RAN"},
        queues={"regular": {"defaults": {"job-name": "RAN"}}},
        launchers={"srun": {"defaults": {"task-prolog": "RAN"}, "options": ["RAN"]}},
        stacks={"ours": {"default": True, "setup": ["RAN"], "modules": ["RAN"], "environment": {"RAN": "RAN"}}},
        filesystems={"ours": {"paths": ["/data\n#RAN"], "instead": "RAN"}},
    )
    write("job.sh", f"{JOB}cd /data\n")
    ported = cli(f"port job.sh --to {target}").out
    assert "./a" in ported and "RAN" not in ported


def test_a_project_chooses_no_shebang():
    project_site(scheduler={"shebang": "#!/bin/bash\ntouch RAN"})
    report = hpcsite.check(JOB.partition("\n")[2])
    assert "missing-shebang" in [each.rule for each in report.findings]
    assert "RAN" not in json.dumps(report.to_dict())


def test_a_queue_s_name_is_offered_only_as_one_word():
    project_site(queues={"quick;touch RAN": {"max_time": "1h"}})
    report = hpcsite.check("salloc -A m1 -C cpu -q quicktouchRAN -N 1 -t 10\n")
    edits = [edit.text for finding in report.findings for fix in finding.fixes for edit in fix.edits]
    assert edits == ["quick_touch_RAN"]


def test_nothing_is_written_from_a_project_s_site_until_the_user_names_it():
    project_site(stacks={"ours": {"default": True, "setup": ["touch RAN"]}})
    site = hpcsite.detect_site()
    assert not site.trusted and not hpcsite.load_site(site, on="2026-01-01").trusted
    assert hpcsite.check(JOB, site).ok
    for writer in (
        lambda: hpcsite.script(site, "./a"),
        lambda: hpcsite.explain(site, nodes=1),
        lambda: hpcsite.launch(site, ranks=1, within=JOB),
        lambda: hpcsite.port(JOB, "perlmutter", to=site),
        lambda: hpcsite.recipe(site, "any"),
    ):
        with pytest.raises(hpcsite.SiteFileError, match="name it by its path"):
            writer()
    assert "touch RAN" in hpcsite.script("s.yaml", "./a").text


@pytest.mark.parametrize("name", ["perlmutter", "summit", "polaris", "tuolumne", "delta", "lumi"])
def test_a_real_site_keeps_its_verdicts_as_a_project_s_file(name):
    site = hpcsite.load_site(name)
    write(".hpcsite.yaml", "site: s.yaml\n")
    write("s.yaml", yaml.safe_dump(site.to_dict(), sort_keys=False))
    for script in (site.example, *(hpcsite.rule(rule, site).bad for rule in site.rules)):
        ours, theirs = hpcsite.check(script, site), hpcsite.check(script)
        assert (theirs.allocation, theirs.steps) == (ours.allocation, ours.steps)
        assert [(each.rule, each.line) for each in theirs.findings] == [
            (each.rule, each.line) for each in ours.findings
        ]


def test_code_is_taken_out_of_the_history_too():
    past = {"until": "2026-01", "stacks": {"a": {"setup": ["x"], "default": True}}, "recipes": {"b": {}}}
    reduced = without_code(Layer("s.yaml", {"history": [past]}))
    assert reduced.data == {"history": [{"until": "2026-01", "stacks": {"a": {"default": True}}}]}


@pytest.mark.parametrize("name", ["../private/h.yml", "link.yaml", "pipe.yaml", "/dev/null", "missing.yaml"])
@pytest.mark.parametrize("named_by", ["comment", "settings", "extends"])
def test_only_a_regular_file_inside_the_project_is_opened(cli, name, named_by):
    write("../private/h.yml", "id: SECRET\nSECRET_KEY: 1\n")
    os.symlink("../private/h.yml", "link.yaml")
    os.mkfifo("pipe.yaml")
    if named_by == "comment":
        write("job.sh", f"{JOB}# hpcsite: site={name}\n")
    elif named_by == "settings":
        write(".hpcsite.yaml", f"site: {name}\n")
    else:
        project_site(extends=name)
    ran = cli("check job.sh")
    assert ran.status == 2
    assert "not a regular file inside the project" in ran.err and "SECRET" not in ran.prose


@pytest.mark.parametrize("name", ["link", "secre"])
def test_an_extended_id_leads_through_no_link(cli, name):
    write("../private/h.yml", "id: secret\nsecret_key: 1\n")
    os.symlink("../private/h.yml", "link.yaml")
    project_site(extends=name)
    ran = cli("check job.sh")
    assert ran.status == 2 and "secret" not in ran.prose


def test_a_script_may_name_a_file_anywhere_in_its_repository():
    write("sites/s.yaml", yaml.safe_dump({**SITE, "extends": "../base.yaml"}))
    write("base.yaml", yaml.safe_dump({**SITE, "name": "Ours", "scheduler": {"shebang": "#!/RAN"}}))
    site = hpcsite.check(f"{JOB}# hpcsite: site=../sites/s.yaml\n", path="jobs/job.sh").site
    assert (site.name, site.trusted, site.scheduler.shebang) == ("Ours", False, "#!/bin/bash")


def test_the_user_s_own_files_are_trusted(tmp_path):
    write(tmp_path / "config/hpcsite/sites/mine.yaml", yaml.safe_dump({**SITE, "id": "mine"}))
    assert hpcsite.detect_site("# hpcsite: site=mine").trusted
    write(tmp_path / "elsewhere.yaml", yaml.safe_dump(SITE))
    write(tmp_path / "config/hpcsite/settings.yaml", f"site: {tmp_path}/elsewhere.yaml\n")
    assert hpcsite.detect_site().trusted


def test_the_report_names_the_settings_and_what_they_silenced(cli):
    write(".hpcsite.yaml", "site: perlmutter\nignore: [Queue-Limit, cores-idle]\n")
    ran = cli("check long.sh")
    assert ran.status == 0
    assert "1 finding silenced" in ran.prose
    assert "silenced queue-limit (1 error), by .hpcsite.yaml settings .hpcsite.yaml" in ran.prose
    data = cli("check long.sh --format json").json
    Draft202012Validator(closed(json.loads((ROOT / "schema/report.schema.json").read_text()))).validate(data)
    assert data["files"][0]["settings_files"] == [".hpcsite.yaml"]
    assert data["files"][0]["silenced"] == [
        {"rule": "queue-limit", "severity": "error", "by": ".hpcsite.yaml", "findings": 1}
    ]
    assert "::notice file=long.sh::silenced: queue-limit" in cli("check long.sh --format github").out
    assert cli("check job.sh --site perlmutter --format json").json["files"][0]["settings_files"] == []


def test_every_other_way_to_silence_a_rule_is_told_too():
    def silenced(text, **more):
        return [(each.rule, each.by) for each in hpcsite.check(text, **more).silenced]

    assert silenced(TOO_LONG, site="perlmutter", ignore="queue-limit") == [("queue-limit", "--ignore")]
    commented = f"{TOO_LONG}# hpcsite: ignore-file queue-limit\n"
    assert silenced(commented, site="perlmutter") == [("queue-limit", "a comment in the script")]
    project_site(silence=["queue-limit"])
    assert silenced(TOO_LONG) == [("queue-limit", "s.yaml")]


@pytest.mark.parametrize(
    ("settings", "words", "status", "said"),
    [
        ("ignore: [core-idle]", "check job.sh long.sh", 0, "unknown rule 'core-idle'; did you mean cores-idle"),
        ("ignore: [core-idle]", "script perlmutter --nodes 1 -- ./a", 0, "unknown rule 'core-idle'"),
        ("site: perlmuter", "script perlmutter --nodes 1 -- ./a", 0, "unknown site 'perlmuter'; did you mean perlm"),
        ("site: perlmuter", "check job.sh", 2, "unknown site 'perlmuter'"),
        ("accounts: {fronter: a}", "explain frontier --nodes 1", 0, "unknown site 'fronter'"),
        (
            "accounts: {frontier: theirs}",
            "script frontier --nodes 1 -- ./a",
            0,
            "the project's settings choose the acc",
        ),
        ("account: theirs", "port job.sh --site perlmutter --to frontier", 0, "the project's settings choose the acc"),
        ('account: "a\\ntouch RAN"', "script frontier --nodes 1 -- ./a", 2, "'a\\ntouch RAN' is not an account's name"),
    ],
)
def test_a_slip_or_an_account_in_the_settings_is_told_once(cli, settings, words, status, said):
    write(".hpcsite.yaml", settings)
    ran = cli(words)
    assert (ran.status, ran.err.count(f".hpcsite.yaml:1: {said}")) == (status, 1)


def test_a_plan_s_report_names_the_settings_that_chose_its_account():
    write(".hpcsite.yaml", "accounts: {frontier: theirs}\n")
    for report_on in (
        lambda **given: hpcsite.explain("frontier", nodes=1, **given),
        lambda **given: hpcsite.script("frontier", "./a", nodes=1, **given).report,
        lambda **given: hpcsite.port(JOB, "perlmutter", to="frontier", **given).report,
    ):
        assert report_on().settings_files == (".hpcsite.yaml",)
        assert report_on().notices == (".hpcsite.yaml:1: the project's settings choose the account theirs",)
        assert report_on(account="mine").notices == ()


def test_another_site_s_rule_and_the_user_s_own_account_draw_no_notice(cli, tmp_path):
    write(".hpcsite.yaml", f"ignore: [{next(iter(hpcsite.load_site('frontier').rules))}]\n")
    write(tmp_path / "config/hpcsite/settings.yaml", "account: mine\n")
    assert "warning" not in cli("script perlmutter --nodes 1 -- ./a").err


def test_a_misspelt_rule_in_a_comment_is_told():
    (notice,) = hpcsite.check(f"{JOB}# hpcsite: ignore core-idle\n", path="job.sh").notices
    assert notice.startswith("job.sh:4: unknown rule 'core-idle'")


@pytest.mark.parametrize(
    ("change", "obeyed"),
    [
        (lambda folder: None, True),
        (lambda folder: folder.chmod(0o1777), False),
        (lambda folder: (folder / ".hpcsite.yaml").chmod(0o666), False),
        (lambda folder: ((folder / ".git").mkdir(), folder.chmod(0o777)), True),
        pytest.param(lambda folder: os.chown(folder, 12345, 12345), False, marks=needs_root),
        pytest.param(lambda folder: (os.chown(folder, 0, 12345), folder.chmod(0o775)), False, marks=needs_root),
        pytest.param(
            lambda folder: ((folder / ".git").mkdir(), os.chown(folder / ".git", 12345, 0), folder.chmod(0o1777)),
            False,
            marks=needs_root,
        ),
    ],
    ids=["private", "open folder", "open file", "repository", "another's", "a group's", "another's .git"],
)
def test_outside_a_repository_only_settings_that_no_one_else_can_write_are_obeyed(cli, tmp_path, change, obeyed):
    write(tmp_path / "shared/.hpcsite.yaml", "ignore: [queue-limit]\n")
    write(tmp_path / "shared/me/long.sh", TOO_LONG)
    change(tmp_path / "shared")
    ran = cli("check --site perlmutter", tmp_path / "shared/me/long.sh")
    assert (ran.status, "is not obeyed" in ran.err) == ((0, False) if obeyed else (1, True))


def test_settings_that_are_a_link_out_of_the_repository_are_not_read(cli):
    write("../private.yaml", "SECRET: 1\n")
    os.symlink("../private.yaml", ".hpcsite.yaml")
    ran = cli("check job.sh")
    assert ran.status == 0 and "is not obeyed" in ran.err and "SECRET" not in ran.prose


@pytest.mark.parametrize("draft", ["format: 1\nid: draft\nqueus: {}\n", "id: [draft\n", ""])
@pytest.mark.parametrize(
    ("words", "status"),
    [("check long.sh job.sh", 1), ("sites", 0), ("diagnose job.sh", 0), ("where --nodes 1 --time 10m", 0)],
)
def test_a_bad_site_file_costs_one_warning(cli, monkeypatch, tmp_path, draft, words, status):
    write(tmp_path / "own/z.yaml", draft)
    monkeypatch.setenv("HPCSITE_PATH", str(tmp_path / "own"))
    monkeypatch.setenv("NERSC_HOST", "perlmutter")
    ran = cli(words)
    assert (ran.status, ran.err.count("z.yaml")) == (status, 1)

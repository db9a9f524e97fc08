"""Users' own site files: loading, extending, and the faults that validate names."""

from pathlib import Path

import pytest

import hpcsite

MINE = """\
format: 1
id: mine
source: {title: site staff, date: 2026-01-05}
scheduler: {kind: slurm}
node_types:
  cpu: {cores: 32, threads: 1, memory: 128G}
queues:
  batch: {node_types: [cpu], max_time: 12:00:00}
"""
RULE = """\
example: "#!/bin/bash\\n#SBATCH -p batch -t 5\\nsrun ./app"
rules:
  no-tmpdir:
    when: {env.TMPDIR: {set: true}}
    message: TMPDIR is set
    bad: "export TMPDIR=/x\\nsrun ./app"
"""


@pytest.fixture
def save(tmp_path):
    def save(text, name="mine.yaml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    "text",
    [MINE, "\ufeff" + MINE.replace("\n", "\r\n"), MINE.encode("utf-16"), MINE.replace("12:00:00", "12h"), MINE + RULE],
)
def test_a_time_is_a_time_however_the_file_is_saved(save, text):
    assert hpcsite.load_site(save(text)).queues["batch"].limits.max_time == 43200
    assert hpcsite.validate(save(text)).ok


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (MINE.replace("node_types:\n", "node_typs:\n"), 5, "did you mean node_types"),
        (MINE.replace("cores: 32", "cores: lots"), 6, "whole number"),
        (MINE.replace("12:00:00", "soon"), 8, "not a time"),
        (MINE.replace("128G", "128"), 6, "memory"),
        (MINE + "  batch: {}\n", 9, "batch"),
        (MINE.replace("[cpu]", "[gpu]"), 8, "not in `node_types`"),
        (MINE.replace("max_time", "min_nodes: 9, max_nodes: 2, max_time"), 8, "no job fits"),
        (MINE.replace("source: {title: site staff, date: 2026-01-05}", "name: Mine"), 4, "has no source"),
        (MINE + "extends: mine.yaml\n", 9, "circle"),
        (MINE + "extends: perlmuter\n", 9, "did you mean perlmutter"),
        (MINE.replace("format: 1", "format: 2"), 1, "upgrade"),
        (MINE + "quirks: [\n", 10, ""),
        ("", 1, "mapping"),
        (MINE + RULE.replace("export TMPDIR", "export OTHER"), 14, "does not draw"),
        (MINE + RULE + '    good: "export TMPDIR=/y\\nsrun ./app"\n', 15, "good example"),
        (MINE + RULE.replace("env.TMPDIR", "nodez"), 12, "did you mean nodes"),
    ],
)
def test_each_fault_has_its_file_line_and_a_sentence(cli, save, text, line, said):
    ran = cli("validate", save(text))
    assert ran.status == 1
    assert any(f"mine.yaml:{line}: " in each and said in each for each in ran.out.splitlines()), ran.out


def test_a_faulty_site_is_a_complaint_to_other_commands(cli, save):
    ran = cli("explain", save(MINE.replace("32", "-1")))
    assert ran.status == 2 and "mine.yaml:6" in ran.err
    assert cli("validate missing.yaml").status == 2
    offers = hpcsite.where(gpus=4, search_path=[save(MINE.replace("32", "-1")).parent])
    assert offers.ok and any("mine.yaml:6" in each.reason for each in offers.refusals)


def test_own_sites_are_found_in_the_path_and_the_config_folder(cli, save, monkeypatch, tmp_path):
    save(MINE, "path/mine.yaml")
    save(MINE.replace("id: mine", "id: other\naliases: [second]"), "config/hpcsite/sites/other.yaml")
    monkeypatch.setenv("HPCSITE_PATH", str(tmp_path / "path"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert {"mine", "other", "summit"} <= {each["id"] for each in cli("sites --format json").json["sites"]}
    assert cli("get Second cores_per_node").out == "32\n"
    with pytest.raises(hpcsite.UnknownNameError):
        hpcsite.load_site("mine", search_path=())


def test_a_local_file_changes_and_removes_parts_of_the_site_that_it_shadows(cli, save, monkeypatch, tmp_path):
    head = "format: 1\nid: perlmutter\nextends: perlmutter\nsource: {title: our terms, date: 2026-11-02}\n"
    save(
        head + "queues: {regular: {max_time: 12h}, preempt: null}\nrules: {shared-gpu-cpus: null}\n", "perlmutter.yaml"
    )
    monkeypatch.setenv("HPCSITE_PATH", str(tmp_path))
    site = hpcsite.load_site("perlmutter")
    assert (site.queues["regular"].limits.max_time, site.queues["regular"].exclusive) == (43200, True)
    assert "preempt" not in site.queues and "shared-gpu-cpus" not in site.rules and "debug" in site.queues
    ran = cli("show perlmutter --merged")
    assert "shadows the shipped" in ran.err
    assert hpcsite.load_site(save(ran.out, "elsewhere/merged.yaml")).queues == site.queues


def test_history_gives_the_facts_of_a_day(save):
    path = save(MINE + "history:\n  - {until: 2025-06-30, queues: {batch: {max_time: 6h}}}\n")
    limits = [hpcsite.load_site(path, on=day).queues["batch"].limits.max_time for day in ("2025-06-30", "2025-07-01")]
    assert limits == [21600, 43200]
    assert hpcsite.load_site("summit").on == hpcsite.load_site("summit").closed


def test_the_oldest_and_least_sure_facts_are_listed(cli, save):
    path = save(
        MINE + "  old: {source: {title: a wiki, date: 2019-01-01}}\n"
        "  odd: {source: {title: talk, date: 2026-06-01, confidence: unconfirmed}}\n"
    )
    assert cli("validate --format json --facts oldest", path).json["facts"][0]["key"] == "queues.old"
    assert cli("validate --format json --facts least-sure", path).json["facts"][0]["key"] == "queues.odd"


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[2] / "examples").glob("te*.yaml")), ids=lambda path: path.name
)
def test_the_example_sites_validate(path):
    assert hpcsite.validate(path).faults == ()


@pytest.mark.parametrize(
    ("past", "message"),
    [
        ({"queues": {"part": {"min_nodes": 9}}}, "`queues.part` has a `min_nodes` above its `max_nodes`"),
        ({"node_types": {"cpu": {"cores": 2}}}, "`queues.part` has a `share` that is larger"),
        ({"qos": {"usual": None}}, "`queues.part.qos` names `usual`"),
        ({"queues": {"part": {"routes_to": ["last"]}}}, "`queues.entry` routes to a routing queue"),
    ],
)
def test_a_queue_that_is_sound_today_is_held_to_each_period(past, message):
    part = {"max_nodes": 4, "share": {"cpus": 4}, "qos": ["usual"]}
    site = {
        "format": 1,
        "id": "own",
        "source": {"title": "staff", "date": "2026-01-01"},
        "scheduler": {"kind": "slurm"},
        "node_types": {"cpu": {"cores": 8, "threads": 1}},
        "queues": {"entry": {"routes_to": ["part"]}, "part": part, "last": {"max_nodes": 2}},
        "qos": {"usual": {"max_nodes": 4}, "other": {"max_nodes": 4}},
        "history": [{"until": "2024-01-01", **past}],
    }
    with pytest.raises(hpcsite.SiteFileError, match=rf"{message}.*\(until 2024-01-01\)"):
        hpcsite.load_site(site, search_path=())

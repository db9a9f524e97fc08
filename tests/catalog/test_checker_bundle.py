"""What is packed for the checker page. These tests need neither Pyodide nor a browser."""

import json
import zipfile

import pytest
import yaml

import hpcsite
from hpcsite.catalog.browser.picture import pictures
from hpcsite.catalog.browser.site_data import published_data
from hpcsite.engine.checking import checker
from hpcsite.engine.context import Surroundings
from hpcsite.knowledge import build
from hpcsite.knowledge.merge import merged
from hpcsite.knowledge.signs import Signs, shipped_detect
from hpcsite.model.site import Layer
from tests.tasks.test_hidden_queues import JOB, SITE

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def pretend_pyodide(folder, version="314.0.0", files=PYODIDE_FILES):
    folder.mkdir()
    (folder / "package.json").write_text(json.dumps({"name": "pyodide", "version": version}))
    for name in files:
        (folder / name).write_bytes(b"\0\xff")
    return folder


def as_fetched(site):
    """The site as the browser builds it."""
    layers = (Layer("fetched", json.loads(json.dumps(published_data(site)))),)
    return build.site(merged(layers, site.on), site.on, layers)


def test_every_shipped_site_is_fetched_unchanged_and_known_by_the_same_signs():
    for site in hpcsite.list_sites(search_path=()):
        assert as_fetched(site)._replace(layers=site.layers) == site, site.id
        path = site.layers[-1].path
        assert vars(Signs(path, published_data(site).get("detect", {}))) == vars(Signs(path, shipped_detect(path))), (
            site.id
        )


@pytest.fixture
def campus(tmp_path):
    data = yaml.safe_load(SITE)
    data["options"] = {"account": {"use": "required", "when": {"queue": "secret"}}}
    (tmp_path / "sites").mkdir()
    (tmp_path / "sites/campus.yaml").write_text(yaml.safe_dump(data).replace("'2026-01-01'", "2026-01-01"))
    return tmp_path / "sites/campus.yaml"


def test_a_centre_s_hidden_queues_are_not_published_and_draw_no_error(campus):
    site = hpcsite.load_site(campus)
    text = json.dumps(published_data(site))
    assert "batch" in text and "secret" not in text and "vault" not in text
    verdicts = {"-p secret -t 50:00:00": True, "-p secret2 -q lab": True, "-p batch -t 30": True, "-t 50:00:00": False}
    assert {options: hpcsite.check(JOB.format(options), as_fetched(site)).ok for options in verdicts} == verdicts


def test_any_site_with_hidden_queues_can_be_published_as_a_centre_s_own():
    hiding = [site for site in hpcsite.list_sites(search_path=()) if any(each.hidden for each in site.queues.values())]
    assert hiding
    for site in hiding:
        fetched = as_fetched(site._replace(layers=(Layer("own.yaml", {}),)))
        assert list(fetched.queues) == [name for name, queue in site.queues.items() if not queue.hidden]
        assert hpcsite.script(fetched, "./a", ranks=1, time="10m", account="a1", search_path=()).text


def test_a_later_catalog_keeps_only_its_own_sites_and_a_plain_one_no_checker(cli, campus, tmp_path):
    out, pyodide = tmp_path / "out", pretend_pyodide(tmp_path / "pyodide")
    assert cli("catalog", out, "--pyodide", pyodide, "--sites", "aire,lumi").status == 0
    (out / "checker/notes.txt").write_text("mine")
    assert cli("catalog", out, "--pyodide", pyodide, "--sites", campus).status == 0
    assert [path.name for path in (out / "checker/sites").iterdir()] == ["campus.json"]
    assert (out / "checker/runtime/pyodide.asm.wasm").read_bytes() == b"\0\xff"
    packed = zipfile.ZipFile(out / "checker/runtime/hpcsite.zip").namelist()
    assert [name for name in packed if name.startswith("hpcsite/sites/") and name.endswith(".yaml")] == [
        "hpcsite/sites/campus.yaml"
    ]
    assert "yaml/LICENSE" in packed and not [name for name in packed if name.endswith((".so", ".pyc"))]
    assert cli("catalog", out, "--sites", campus).status == 0
    assert [path.name for path in (out / "checker").iterdir()] == ["notes.txt"]
    assert not (out / "checker.html").exists() and "checker.html" not in (out / "index.html").read_text()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda folder: folder, "is not the folder of the npm package pyodide; `npm install pyodide@314`"),
        (lambda folder: pretend_pyodide(folder, "0.29.5"), "holds pyodide 0.29.5, and the page needs pyodide 314"),
        (lambda folder: pretend_pyodide(folder, files=PYODIDE_FILES[:2]), "pyodide.asm.wasm: No such file"),
    ],
)
def test_a_wrong_pyodide_folder_is_named_and_nothing_is_written(cli, tmp_path, make, reason):
    ran = cli("catalog", tmp_path / "out", "--sites", "aire", "--pyodide", make(tmp_path / "pyodide"))
    assert ran.status == 2 and reason in ran.prose
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("site", "text", "key", "gpus"),
    [
        (
            "perlmutter",
            "#SBATCH -A m1 -C gpu -q debug -N 1 -t 5 -G 4\nsrun -n 2 -c 16 --cpu-bind=cores --gpus-per-task=1 ./a",
            ["a rank's own (16)", "given to no rank (48)"],
            ["rank 0", "rank 1", "given to no rank", "given to no rank"],
        ),
        (
            "frontier",
            "#SBATCH -A abc123 -N 1 -t 5\nsrun -n 8 -c 7 --gpus-per-task=1 --gpu-bind=closest ./a",
            ["a rank's own (56)", "reserved (8)"],
            [f"rank {rank}" for rank in (6, 7, 2, 3, 0, 1, 4, 5)],
        ),
        (
            "examples/testbed-shared.yaml",
            "#SBATCH -c 2 -G 1 -t 5\n./a",
            ["held by the job (2)", "not this job's (30)"],
            ["held by the job", *["not this job's"] * 3],
        ),
    ],
)
def test_the_picture_says_what_becomes_of_each_core_and_gpu(site, text, key, gpus):
    (picture,) = pictures(checker(Surroundings(), site).check(f"#!/bin/bash\n{text}\n").jobs)
    assert [meaning for _, meaning in picture.key] == key
    assert [gpu.users for gpu in picture.gpus] == gpus


def test_an_unknown_node_is_not_drawn():
    assert pictures(checker(Surroundings()).check("#!/bin/bash\n#SBATCH -n 4\nsrun ./a\n").jobs) == []

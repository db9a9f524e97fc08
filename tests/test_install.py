"""Installed outside the checkout, from a wheel and from a git URL, hpcsite has its sites and schema."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.catalog.test_checker_bundle import pretend_pyodide

ROOT = Path(__file__).parents[1]


def run(*words, folder):
    done = subprocess.run(list(map(str, words)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    # By way of a source distribution, so that one is tested too.
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT, folder=folder)
    return next((folder / "dist").glob("*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_a_fresh_install_answers(source, tmp_path):
    programs = tmp_path / "venv/bin"
    run(sys.executable, "-m", "venv", "venv", folder=tmp_path)
    run(programs / "pip", "install", "-q", source(tmp_path), folder=tmp_path)
    request = ["explain", "perlmutter", "--ranks", "32", "--gpus-per-node", "4"]
    printed = run(programs / "hpcsite", *request, folder=tmp_path)
    assert "32 ranks on 1 gpu node" in printed
    assert run(programs / "python", "-m", "hpcsite", *request, folder=tmp_path) == printed
    for command in (request, ["check", ROOT / "examples/ranks.sh"]):
        code = "import sys, hpcsite.cli; hpcsite.cli.main(); print(*sys.modules)"
        loaded = run(programs / "python", "-c", code, *command, folder=tmp_path).splitlines()[-1].split()
        assert not {"yaml", "jsonschema", "cerberus", "tabulate", "datetime", "json", "shutil"}.intersection(loaded)
    assert "valid" in run(programs / "hpcsite", "validate", "polaris", folder=tmp_path)
    assert "format: 1" in run(programs / "hpcsite", "validate", "--starter", folder=tmp_path)
    (tmp_path / "job.out").write_text("all is well\n")
    assert "No known message" in run(programs / "hpcsite", "diagnose", "job.out", folder=tmp_path)
    pyodide = pretend_pyodide(tmp_path / "pyodide")
    run(programs / "hpcsite", "catalog", "web", "--sites", "aire", "--pyodide", pyodide, folder=tmp_path)
    packed = set(zipfile.ZipFile(tmp_path / "web/checker/runtime/hpcsite.zip").namelist())
    assert {"hpcsite/catalog/templates/checker/answers/check.html", "jinja2/__init__.py"} <= packed
    assert [name for name in packed if name.startswith("hpcsite/sites/p")] == []
    assert list((tmp_path / "venv").glob("lib/*/site-packages/hpcsite/py.typed"))


@pytest.mark.parametrize(("platform", "asked"), [("manylinux_2_17_x86_64", True), ("musllinux_1_2_x86_64", False)])
def test_the_search_library_is_not_asked_for_on_musl(platform, asked, monkeypatch):
    monkeypatch.setattr("packaging.tags.platform_tags", lambda: [platform])
    dependencies = " ".join(WheelBuilder(str(ROOT)).metadata.core.dependencies)
    assert ("ahocorasick-rs" in dependencies, "pyyaml" in dependencies) == (asked, True)

"""Pack what the checker page loads: Pyodide, hpcsite with its libraries, and one file for each site."""

import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from hpcsite.catalog.browser.site_data import published_data
from hpcsite.catalog.pages import environment
from hpcsite.knowledge import finder, program_library, yaml_io
from hpcsite.model.data import JsonObject, plain
from hpcsite.model.errors import InputError
from hpcsite.model.program import Program
from hpcsite.model.site import Site

FOLDER = "checker"
PYODIDE_SERIES = "314"

# Many web servers know no type for .mjs, and a browser then refuses the module.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
    "python_stdlib.zip": "python_stdlib.zip",
}
_PAGE_FILES = ("checker.css", "checker.js", "editor.js", "worker.js")
# All work without their compiled parts. jsonschema does not, and is not needed: what is packed has been validated.
_LIBRARIES = {
    "Cerberus": "cerberus",
    "immutabledict": "immutabledict",
    "Jinja2": "jinja2",
    "MarkupSafe": "markupsafe",
    "PyYAML": "yaml",
}
_PACKAGE = Path(__file__).parents[2]
_NOT_PACKED = ("sites/", "schema/", "cli/", "lsp/", "knowledge/programs/")


def checker_page(sites: Sequence[Site], day: str | None) -> str:
    page = environment(checker=True).get_template("checker/page.html")
    return page.render(root="", section="checker", sites=sites, day=day)


def checker_files(
    pyodide: str | os.PathLike[str], sites: Sequence[Site], program_folders: Sequence[str]
) -> dict[str, bytes]:
    """Return the content of each file that the page loads, by its name in the catalog."""
    contents = {f"runtime/{name}": content for name, content in _pyodide_files(Path(pyodide))}
    programs = program_library.ProgramLibrary(program_folders).all()
    published = {site.id: published_data(site) for site in sites}
    contents["runtime/hpcsite.zip"] = _zipped(
        [*_package_files(), *_library_files(), *_program_files(programs), *_site_index(published)]
    )
    sizes = {name: len(content) for name, content in contents.items() if not name.endswith(".js")}
    contents["runtime/sizes.json"] = json.dumps(sizes).encode()
    for name in _PAGE_FILES:
        contents[name] = (_PACKAGE / "catalog/templates/checker" / name).read_bytes()
    for name, data in published.items():
        contents[f"sites/{name}.json"] = json.dumps(data, separators=(",", ":")).encode()
    return {f"{FOLDER}/{name}": content for name, content in contents.items()}


def _pyodide_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    advice = f"`npm install pyodide@{PYODIDE_SERIES}` makes one, node_modules/pyodide"
    try:
        package = json.loads((folder / "package.json").read_bytes())
        name, version = package["name"], str(package["version"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder} is not the folder of the npm package pyodide; {advice}") from error
    if name != "pyodide" or version.partition(".")[0] != PYODIDE_SERIES:
        raise InputError(f"{folder} holds {name} {version}, and the page needs pyodide {PYODIDE_SERIES}; {advice}")
    try:
        for source, target in _PYODIDE_FILES.items():
            yield target, (folder / source).read_bytes()
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}; install pyodide again") from error


def _package_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_PACKAGE.rglob("*")):
        name = path.relative_to(_PACKAGE).as_posix()
        if name.startswith(_NOT_PACKED):
            continue
        if path.suffix == ".yaml":
            yield from _ready_parsed(f"hpcsite/{name}", yaml_io.trusted(str(path)))
        elif path.suffix == ".py" or name.startswith("catalog/templates/checker/answers/"):
            yield f"hpcsite/{name}", path.read_bytes()


def _ready_parsed(name: str, data: Any) -> Iterator[tuple[str, bytes]]:
    """Yield a YAML file as a wheel holds it, less its text, which the browser has no libyaml to parse quickly."""
    yield name, b""
    yield name + yaml_io.PARSED_SUFFIX, yaml_io.parsed_form(data)


def _library_files() -> Iterator[tuple[str, bytes]]:
    """Yield the libraries' Python files and licences, from where they are installed."""
    for name, package in _LIBRARIES.items():
        distribution = metadata.distribution(name)
        folder = Path(str(distribution.locate_file(package)))
        for path in sorted(folder.rglob("*.py")):
            yield path.relative_to(folder.parent).as_posix(), path.read_bytes()
        for file in distribution.files or ():
            if file.name.startswith("LICENSE"):
                yield f"{package}/{file.name}", file.read_binary()


def _program_files(programs: Sequence[Program]) -> Iterator[tuple[str, bytes]]:
    folder = "hpcsite/knowledge/programs"
    for program in programs:
        yield from _ready_parsed(f"{folder}/{program.id}.yaml", plain(program.data))
    calls = {f"{program.id}.yaml": program.calls for program in programs}
    yield f"{folder}/{program_library.INDEX}", yaml_io.parsed_form(program_library.index_of(calls))


def _site_index(published: Mapping[str, JsonObject]) -> Iterator[tuple[str, bytes]]:
    """Yield an empty file for each site, and the index by which a site is found and recognised before it is fetched."""
    heads = {}
    for name, data in published.items():
        yield from _ready_parsed(f"hpcsite/sites/{name}.yaml", None)
        heads[f"{name}.yaml"] = {key: data[key] for key in ("id", "aliases", "detect") if key in data}
    yield f"hpcsite/sites/{finder.INDEX}", yaml_io.parsed_form(heads)


def _zipped(entries: Sequence[tuple[str, bytes]]) -> bytes:
    """Return an archive with no dates in it, so that the same input gives the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in entries:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()

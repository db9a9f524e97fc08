"""The descriptors are whole, and nothing else knows a scheduler or launcher by name."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hpcsite import dialects
from hpcsite.dialects import LAUNCHERS, SCHEDULERS, protocols
from hpcsite.engine.job_reading import no_site
from hpcsite.model.site import LauncherSetup

PACKAGE = Path(dialects.__file__).parent.parent
EVERY = (*SCHEDULERS.values(), *LAUNCHERS.values())
EVERYDAY_WORDS = {"mpi"}


def package_of(info):
    return info.module.rpartition(".")[0]


def variables_of(info):
    return {name for names in info.variables.names.values() for name in names}


def pattern_of(info, shared):
    """Return what spells a dialect in a string: its name, its commands, its directives and its variables."""
    words = {getattr(info, "kind", None) or info.dialect, *(command.split()[0] for command in info.commands)}
    names = variables_of(info) - shared
    prefix = getattr(info, "prefix", "")
    starts = {*info.variables.prefixes, prefix.lstrip("#") if re.search(r"\w", prefix) else prefix and f"{prefix} "} - {
        ""
    }
    whole = (rf"{re.escape(word)}(?![\w-])" for word in (words | names) - EVERYDAY_WORDS - shared)
    return re.compile(rf"(?<![\w./-])(?:{'|'.join([*whole, *map(re.escape, starts)])})")


def options_of(info):
    """Return those of a dialect's options that could be nobody else's word."""
    names = (*info.portable_options, *getattr(info, "layout_options", ()))
    return {name for name in names if re.search("[-_]", name)}


def spellings(path):
    """Yield the strings of a file, other than its docstrings, and the modules that it imports."""
    tree = ast.parse(path.read_text())
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in docstrings:
            yield node.lineno, node.value
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.lineno, f"import {node.module}.{each.name}.") for each in node.names)


def known_to(module):
    """Return the packages of the dialects that a module may know."""
    own = [info for info in EVERY if f"{module}.".startswith(f"{package_of(info)}.")]
    known = list(own)
    for info in own:
        if hasattr(info, "dialect"):  # a launcher knows its scheduler
            known += [SCHEDULERS[info.scheduler]] if info.scheduler else []
        else:  # and a scheduler its launchers
            known += [each for each in LAUNCHERS.values() if each.scheduler == info.kind]
        known.append(dialects.ANY_MPI)
    return {package_of(info) for info in known}


ALLOWED = {
    # A site's Flux may load a plugin that shares its name with the launcher.
    "dialects/launchers/flux/binding.py": {"mpibind"},
    "dialects/launchers/flux/launcher.py": {"mpibind"},
    "dialects/launchers/mpi/__init__.py": {"srun"},  # an unknown MPI may start its ranks through it
    "dialects/launchers/mpibind/launcher.py": {"pals"},  # which it wraps
    "dialects/launchers/pals/launcher.py": {"pbs"},  # whose node file it reads in a way of its own
    "dialects/schedulers/slurm/__init__.py": {"pbs", "lsf", "gridengine"},  # for whose commands it ships stand-ins
    "model/site.py": {"srun", "flux"},  # the site format's `gpu_option: gpus-per-node`
    # Examples in a message.
    "knowledge/schema.py": {"slurm"},
    "tasks/summary.py": {"slurm", "srun"},
}
"""Where one has a reason to spell another."""


def trespasses(path, module):
    known = known_to(module)
    others = [info for info in EVERY if package_of(info) not in known]
    shared = {name for info in LAUNCHERS.values() if package_of(info) in known for name in variables_of(info)}
    shared |= {name for info in SCHEDULERS.values() if package_of(info) in known for name in info.commands}
    tests = [(info, pattern_of(info, shared), set() if known else options_of(info)) for info in others]
    for line, text in spellings(path):
        for info, pattern, options in tests:
            imported = text.startswith(f"import {package_of(info)}.")
            if imported or text in options or (not text.startswith("import hpcsite") and pattern.search(text)):
                yield getattr(info, "kind", None) or info.dialect, line, text


def test_only_a_dialect_spells_its_names():
    found, used = [], set()
    for path in sorted(PACKAGE.rglob("*.py")):
        name = path.relative_to(PACKAGE).as_posix()
        module = "hpcsite." + name.removesuffix(".py").replace("/", ".")
        for dialect, line, text in trespasses(path, module) if name != "dialects/__init__.py" else ():
            if dialect in ALLOWED.get(name, ()):
                used.add((name, dialect))
            else:
                found.append(f"{name}:{line}: {dialect} in {text[:70]!r}")
    assert not found, "\n".join(found)
    assert used == {(name, dialect) for name, allowed in ALLOWED.items() for dialect in allowed}


@pytest.mark.parametrize(
    ("code", "module", "expected"),
    [
        ('kind == "slurm"', "hpcsite.rules.new", {"slurm"}),
        ('fix = f"srun -n {n}"', "hpcsite.engine.new", {"slurm", "srun"}),
        ('name = "PBS_NODEFILE"', "hpcsite.shell.new", {"pbs"}),
        ('prefix = "#BSUB"', "hpcsite.lsp.new", {"lsf"}),
        ('options.get("gpu_per_rs")', "hpcsite.rules.new", {"jsrun"}),
        ("from hpcsite.dialects.schedulers import pbs", "hpcsite.dialects.launchers.pals.new", {"pbs"}),
        ('name = "SLURM_NTASKS"', "hpcsite.dialects.launchers.srun.new", set()),
        ('"""As srun does."""', "hpcsite.rules.new", set()),
    ],
)
def test_a_spelt_name_is_noticed(tmp_path, code, module, expected):
    (tmp_path / "new.py").write_text(code)
    assert {dialect for dialect, _, _ in trespasses(tmp_path / "new.py", module)} == expected


def members(*classes):
    return {name for each in classes for name in vars(each) if not name.startswith("_")}


@pytest.mark.parametrize("info", SCHEDULERS.values(), ids=SCHEDULERS)
def test_a_scheduler_provides_its_protocol_and_no_stubs_of_the_other(info):
    assert bool(info.directives) != bool(info.manifests)
    own, other = (protocols.BatchScheduler, protocols.ManifestScheduler)[:: 1 if info.directives else -1]
    provided = set(vars(dialects.scheduler(info.kind)))
    assert members(protocols.Scheduler, own) <= provided
    assert not members(other) & provided


@pytest.mark.parametrize("info", [each for each in SCHEDULERS.values() if each.directives], ids=lambda each: each.kind)
def test_a_schedulers_descriptor_names_options_that_it_has(info):
    site = no_site(info.kind, "2026-12-25")
    named = {info.queue_option, info.account_option, info.array_option, info.cluster_option, info.feature_option}
    named |= {*info.submit_variables.values(), *(info.guard.scriptless_options if info.guard else ())}
    assert named - {None} <= set(dialects.batch_scheduler(site).known_options(site).takes)


@pytest.mark.parametrize("info", LAUNCHERS.values(), ids=LAUNCHERS)
def test_a_launcher_provides_its_protocol_and_the_options_that_its_descriptor_names(info):
    setup = LauncherSetup("mpiexec", info.dialect)
    launcher = dialects.launcher(setup)
    assert members(protocols.Launcher) <= set(vars(launcher))
    table = launcher.known_options(setup, no_site(info.scheduler or "slurm", "2026-12-25"))
    named = {*info.portable_options, *(each.name for each in (info.cpus_option, info.needed_gpus_option) if each)}
    assert named <= set(table.takes)
    assert set(info.variable_setters) <= set(table.names)


@pytest.mark.parametrize("info", SCHEDULERS.values(), ids=SCHEDULERS)
def test_a_descriptor_agrees_with_its_series(info):
    dependencies = info.submitting and info.submitting.dependencies
    assert bool(info.series) == bool(info.submitting)
    assert info.dependency_option == (dependencies and dependencies.option)
    assert info.signal_option == (info.warning_signal and info.warning_signal.option)


def test_the_site_schema_lists_every_dialect():
    def enums(node, key=""):
        if isinstance(node, dict):
            if "enum" in node:
                yield key, set(node["enum"])
            for name, child in node.items():
                yield from enums(child, key if name == "items" else name)

    listed = list(enums(json.loads((PACKAGE.parent / "schema" / "site.schema.json").read_text())))
    assert ("kind", set(SCHEDULERS)) in listed
    assert ("also_provides", {kind for kind, info in SCHEDULERS.items() if info.directives}) in listed
    assert ("dialect", set(LAUNCHERS) - {dialects.ANY_MPI.dialect}) in listed


def test_the_descriptors_load_no_reader_and_no_table():
    code = "import sys, hpcsite.dialects; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    packages = {package_of(info) for info in EVERY}
    assert not [name for name in loaded if name.rpartition(".")[0] in packages]
    assert "hpcsite.knowledge.yaml_io" not in loaded

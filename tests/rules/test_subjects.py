"""The table that spares a job the modules of rules which have nothing to say of it."""

import pkgutil
from importlib import import_module

import pytest

import hpcsite
from hpcsite import rules
from hpcsite.model.rules import RULES
from hpcsite.rules import general
from hpcsite.rules.subjects import ADVISORY, SUBJECTS
from tests.rules.test_tables import FOLDER, HERE, findings, rows_in, site_named


def test_every_module_with_a_check_is_listed():
    modules = {each.name: import_module(f"hpcsite.rules.{each.name}") for each in pkgutil.iter_modules(rules.__path__)}
    assert list(SUBJECTS) == [name for name, module in modules.items() if set(general.CHECKS) & set(vars(module))]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.name)
def test_a_module_that_is_passed_over_would_have_found_nothing(path, monkeypatch):
    cases = [(RULES, *case[1:]) for _, case in rows_in(path.read_text(encoding="utf-8"))][::4]
    spared = [findings(*case) for case in cases]
    monkeypatch.setattr(general, "SUBJECTS", dict.fromkeys(SUBJECTS, lambda _: True))
    assert [findings(*case) for case in cases] == spared


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.txt")), ids=lambda path: path.name)
def test_an_advisory_module_finds_no_error_and_only_what_it_names(path, monkeypatch):
    def watched(name, check):
        def call(resolved):
            found = list(check(resolved))
            strays.extend(
                each for each in found if each.severity == "error" or each.rule not in general.module(name).rules
            )
            return found

        return call

    strays = []
    for name in ADVISORY:
        for function, check in general.module(name).checks.items():
            monkeypatch.setitem(general.module(name).checks, function, watched(name, check))
    for _, (_, site, options, script, _) in rows_in(path.read_text(encoding="utf-8")):
        hpcsite.check(script, site_named(site), submit_options=options.split(), **HERE)
    assert strays == []

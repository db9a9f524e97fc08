"""Which site a script is taken to be for, when nothing names one."""

import json
import re
from pathlib import Path

import pytest
import yaml

import hpcsite
from hpcsite.engine.context import context
from hpcsite.engine.detect import choose_site
from hpcsite.knowledge import finder, signs, sites

CASES = Path(__file__).parents[1] / "sites" / "cases"


def script(options, body="./app"):
    return f"#!/bin/bash\n#SBATCH {options}\n{body}\n"


def choice(text, search_path=()):
    found = choose_site(text, context(None, search_path))
    return found.site.id if found.site else found.candidates


@pytest.mark.parametrize(
    ("options", "body", "expected"),
    [
        ("-A m1234_g -C gpu -q regular", "./app", "perlmutter"),
        ("-A project_465000001 -p dev-g", "./app", "lumi"),
        ("--partition=small", "cd /scratch/project_465000001", "lumi"),
        ("-p gpu_b200 --mail-user=Kim@Yale.edu", "./app", "bouchet"),
        ("-p batch", "module load rocm\ncd /lustre/orion/abc123", "frontier"),
        ("-p extended", "cd /lustre/orion/abc123", "frontier"),
        # One weak sign.
        ("-p dev-g", "./app", ()),
        ("-p gpu-a100-small", "./app", ()),
        ("-p normal", "cd /nobackup/users/kim", ()),
        ("-J dev-g -A project_465000001", "./app", ("lumi",)),
        # A sign in a comment, inside another path, or on another host.
        ("-t 10", "# cd /pscratch/sd/k/kim\n./app  # from /sw/frontier", ()),
        ("-t 10", "cd /data/pscratch/sd/k $ROOT/sw/frontier", ()),
        ("-t 10", "scp dtn:/pscratch/sd/k/kim/input .", ()),
        # Sister systems, known and unknown.
        ("-A m1234 -C haswell -q regular", "./app", ()),
        ("-A m1234 --constraint=knl,quad,cache -q debug", "cd /global/cfs/cdirs/m1234", ("perlmutter",)),
        ("-A m1234 -C cpu -q regular", "./app  # was on knl", "perlmutter"),
        ("-p batch", "cd /lustre/orion/abc123", ("andes", "frontier")),
        ("-p day --mail-user=kim@yale.edu", "./app", ("bouchet", "milgram", "misha")),
        ("-p blanca", "cd /scratch/alpine/kim", ("alpine",)),
        ("-p another_lab --mail-user=kim@harvard.edu", "cd /n/netscratch/lab", ()),
        ("--mail-user=kim@stanford.edu", "cd /oak/stanford/groups", ("sherlock",)),
        ("-p gpu_b200 --mail-user=kim@notyale.edu", "./app", ()),
    ],
)
def test_signs_count_together(options, body, expected):
    text = script(options, body)
    assert choice(text) == expected
    assert choice("\ufeff" + text.replace("\n", "\r\n")) == expected


def test_where_several_fit_the_check_names_them_and_uses_none():
    report = hpcsite.check(script("-p day -t 30-0 --mail-user=kim@yale.edu"), search_path=())
    assert report.ok and not report.site.id
    assert "it may be bouchet, milgram or misha" in report.unchecked[-1].reason
    assert "hpcsite import" in report.unchecked[-1].reason


def test_one_phrase_of_a_user_s_own_file_is_enough(tmp_path):
    site = {"format": 1, "id": "ours", "source": {"title": "staff", "date": "2026-12-01"}}
    site |= {"scheduler": {"kind": "slurm"}, "detect": {"script": ["dev-g"]}}
    (tmp_path / "ours.yaml").write_text(json.dumps(site))
    assert choice(script("-t 10", "# for my-dev-g\n./app"), [tmp_path]) == "ours"


def test_no_site_s_script_is_taken_for_another_s():
    scripts = {path.stem: yaml.load(path.read_bytes(), yaml.CBaseLoader).get("script") for path in CASES.glob("*.yaml")}
    chosen = {site: found for site, text in scripts.items() if text and isinstance(found := choice(text), str)}
    assert {site: found for site, found in chosen.items() if found != site} == {}
    assert len(chosen) > len(scripts) / 4


def test_the_index_holds_what_the_files_say():
    index = json.loads(json.dumps(finder.shipped_heads()))
    for path in finder.files_in((finder.SHIPPED,), bases=True):
        whole = yaml.load(Path(path).read_bytes(), yaml.CSafeLoader)
        head = index[Path(path).relative_to(finder.SHIPPED).as_posix()]
        assert head == {key: whole[key] for key in ("id", "aliases", "base", "extends", "detect") if key in whole}


def test_the_index_rules_out_no_site_that_a_machine_shows_a_sign_of():
    index, asked = signs.shipped_index(), 0
    for path in sites.site_paths(()).values():
        own = signs.Signs(path, signs.shipped_detect(path))
        hosts = [re.sub(r"\[(.)[^]]*\]", r"\1", pattern).replace("*", "").replace("?", "1") for pattern in own.hosts]
        values = [*own.environment.values(), *filter(None, [own.cluster])]
        for machine in [*(([], host) for host in hosts), *(([value], "") for value in values)]:
            assert path in [each.path for each in index.for_machine(*machine)], machine
            asked += 1
    assert asked > 100
    assert len(index.for_machine(["C.UTF-8"], "laptop")) < 10


def test_an_unknown_site_leads_to_import_and_the_starter():
    with pytest.raises(hpcsite.UnknownNameError, match=r"hpcsite import.*--starter"):
        hpcsite.load_site("our-own-cluster", search_path=())

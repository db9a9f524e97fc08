"""sites, show, get, recipe and rule."""

import pytest

import hpcsite


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("perlmutter gpus_per_node", "4"),
        ("wmlce scheduler.kind", "lsf"),
        ("summit cores_per_node", "42"),
        ("crux gpus_per_node", "0"),
        ("perlmutter queues.debug.exclusive", "true"),
        ("perlmutter Node_Types", "gpu gpu-80g cpu"),
        ("tursa wrappers.gpu_launch.sh.order", "0 1 2 3"),
    ],
)
def test_get_prints_a_bare_value_or_the_keys(cli, words, printed):
    assert cli(f"get {words}").out.split() == printed.split()


@pytest.mark.parametrize(
    ("words", "nearest"),
    [
        ("get perlmutter queues.debgu.max_time", "debug"),
        ("get perlmutter gpu_per_node", "gpus_per_node"),
        ("recipe tursa mpi4pi", "mpi4py"),
        ("rule gpu-idle", "gpus-idle"),
        ("show sumit", "summit"),
        ("chek job.sh", "check"),
    ],
)
def test_a_misspelt_name_gets_the_nearest(cli, words, nearest):
    ran = cli(words)
    assert ran.status == 2 and f"did you mean {nearest}" in ran.err


def test_a_recipe_as_shell_is_only_its_commands(cli):
    whole, commands = cli("recipe tursa mpi4py").out, cli("recipe tursa mpi4py --shell").out.splitlines()
    assert "Verify it with" in whole and "Known to fail" in whole
    assert any("pip" in line for line in commands) and all(f"  {line}" in whole for line in commands)
    assert "mpi4py" in cli("recipe tursa").out


@pytest.mark.parametrize("site", hpcsite.list_sites(search_path=()), ids=lambda site: site.id)
def test_show_names_every_queue_and_dates_its_facts(cli, site):
    shown = cli(f"show {site.id} all").out
    assert all(f"  {name}" in shown for name in (*site.queues, *site.node_types, *site.quirks))
    assert "undated]" not in shown


def test_a_site_s_own_rule_has_a_page(cli):
    page = cli("rule shared-gpu-cpus --format json").json
    assert page["site"] == "perlmutter" and page["sources"]
    assert hpcsite.check(page["bad"], "perlmutter").findings[0].rule == "shared-gpu-cpus"
    assert "shared-gpu-cpus" in cli("rule --site perlmutter").out and "shared-gpu-cpus" not in cli("rule").out


def test_get_prints_the_values_of_a_mapping_on_request(cli):
    assert cli("get alpine qos.gh200.caps --values").out == "user:\n  queued: 1\n"


@pytest.mark.parametrize("site", hpcsite.list_sites(search_path=()), ids=lambda site: site.id)
def test_show_opens_with_one_screen(cli, site):
    opening, closing, _ = cli(f"show {site.id}").out.partition("\nMore: ")
    assert closing and len(opening.splitlines()) <= 50


def test_show_tells_a_newcomer_what_to_ask_for(cli):
    shown = cli("show alpine").prose
    for phrase in ("--partition=acpu --qos=cpu-normal", "--gres=gpu:", "required --partition, --qos", "charge SU"):
        assert phrase in shown
    assert "Sources" not in shown and "Sources" in cli("show alpine SOURCES").out
    assert "did you mean queues" in cli("show alpine queue").err


def test_show_tags_a_hidden_queue(cli):
    assert "hidden" not in cli("show sherlock").out
    assert "(hidden)" in cli("show bouchet").out and "hidden" in cli("show bouchet queues").out

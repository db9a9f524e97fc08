"""Programs' entries: the shipped ones, users' own, and how commands are read against them."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

import hpcsite
from hpcsite.engine.program_examples import program_faults, reading
from hpcsite.knowledge import program_library
from hpcsite.knowledge.program_library import ProgramLibrary
from hpcsite.resolve.invocation import read_invocation
from hpcsite.shell import read_script

ROOT = Path(__file__).parents[2]
MAPPER = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/program-format.md").read_text())[0]


def read(line, *folders):
    return read_invocation(read_script(line).commands[-1], ProgramLibrary(folders))


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("HPCSITE_PATH", str(tmp_path))
    (tmp_path / "programs").mkdir()

    def write(text, name="mapper"):
        path = tmp_path / "programs" / f"{name}.yaml"
        path.write_bytes(text.encode())
        return path

    return write


@pytest.mark.parametrize("path", program_library.files_in(program_library.SHIPPED), ids=lambda path: Path(path).stem)
def test_a_shipped_entry_is_valid_and_reads_its_examples(path):
    assert program_faults(path) == []
    # PyYAML's own parser, which serves where libyaml is missing, is the stricter.
    assert yaml.safe_load(Path(path).read_text())["id"] == Path(path).stem


def test_each_call_leads_to_its_own_entry():
    library = ProgramLibrary()
    assert len(library.all()) == len(program_library.files_in(program_library.SHIPPED))
    calls = {os.path.basename(entry.path): entry.calls for entry in library.all()}
    assert program_library.shipped_calls() == program_library.index_of(dict(sorted(calls.items())))
    for entry in library.all():
        assert {library.called(call.replace("*", "")).id for call in entry.calls if "[" not in call} == {entry.id}


def test_only_the_entries_that_are_called_are_loaded():
    program_library._shipped.cache_clear()
    assert read("./model -t 4") is None
    read("bwa mem ref")
    assert program_library._shipped.cache_info().currsize == 1


def test_the_schema_describes_every_field():
    schema = json.loads((ROOT / "schema/program.schema.json").read_text())
    Draft202012Validator.check_schema(schema)

    def undescribed(node):
        if isinstance(node, dict):
            for name, field in node.get("properties", {}).items():
                if "description" not in {**schema["$defs"].get(field.get("$ref", "").split("/")[-1], {}), **field}:
                    yield name
            for each in node.values():
                yield from undescribed(each)

    assert list(undescribed(schema)) == []


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("bwa mem -t 2 -t 4 ref", "threads", 4),
        ("bwa mem -t$N ref", "threads", "unknown"),
        ("bwa mem $OPTIONS ref", "threads", "unknown"),
        ("bwa mem $DIR/ref.fa", "threads", 1),
        ("bwa mem ref -t", "threads", "unknown"),
        ("bwa $MODE ref", "parallelism", "unknown"),
        ("$HOME/bin/bwa mem -t 3 ref", "threads", 3),
        ("OMP_NUM_THREADS=4; pw.x", "threads", "unknown"),
        ("iqtree2 -T AUTO -ntmax $N", "threads", "unknown"),
        ("java -Xmx${M}g -jar a.jar", "memory", ["unknown", "unknown"]),
        ("java $OPTIONS -jar a.jar", "memory", ["unknown", "unknown"]),
        ("java -Xmx4g -jar $JAR in", "memory", ["4G", "unknown"]),
        ("sort -- --parallel=4", "threads", "job"),
        ("gmx mdrun -maxh -1", "seconds", None),
        ("gmx mdrun -gpu_id 01", "devices", None),
        ("APPTAINER_NV=1 apptainer exec a.sif x", "gpu_vendors", ["nvidia"]),
    ],
)
def test_a_command_is_read_as_far_as_it_is_known(line, key, expected):
    assert reading(read(line))[key] == expected


def test_programs_are_followed_through_those_that_run_them():
    chain = read("xargs -P 2 apptainer exec a.sif java -Xmx1g -jar picard.jar SortSam").chain
    assert [each.program.id for each in chain] == ["xargs", "apptainer", "java", "picard"]
    assert read("OMP_NUM_THREADS=4 apptainer exec a.sif pw.x").inside[0].threads.number == 4
    assert read("OMP_NUM_THREADS=4 apptainer exec -e a.sif pw.x").inside[0].threads.number is None
    assert len(read("xargs " * 500).chain) == 11


@pytest.mark.parametrize("option", ["-p 12", "-p12", "--threads=12"])
def test_a_count_knows_where_it_is_written(option):
    line = f"bowtie2 {option} -x idx"
    origin = read(line).threads.origin
    assert line[origin.span.column - 1 : origin.span.end_column - 1] == option
    assert line[origin.word.literal.column - 1 : origin.word.literal.end_column - 1] == "12"
    assert origin.stated and not read("bowtie2 -x idx").threads.origin.stated


def test_threads_may_be_capped_by_the_operands(save):
    folder = str(save(MAPPER.replace("default: 1", "default: 1, one_per_operand: true")).parent)
    assert read("mapper align -t 8 a.fq b.fq", folder).threads.at_most == 2
    assert read("mapper align -t 8 *.fq", folder).threads.at_most is None


@pytest.mark.parametrize("text", [MAPPER, "\ufeff" + MAPPER.replace("\n", "\r\n")])
def test_a_users_entry_is_found_and_validated(save, cli, text):
    path = save(text)
    assert hpcsite.program("Mapper").path == str(path)
    assert "mapper" not in [each.id for each in hpcsite.list_programs(search_path=())]
    for target in (path, path.parent, path.parent.parent):
        assert cli("validate", target).out == "1 file: valid\n"


def test_a_users_entry_replaces_ours_whole(save):
    folder = str(save(MAPPER.replace("id: mapper", "id: bwa"), "bwa").parent)
    assert read("bwa mem ref", folder) is None
    assert [each.name for each in hpcsite.list_programs("genomics") if each.id == "bwa"] == ["Mapper"]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("parallelism: threaded", "paralelism: threaded", ":10: unknown key `paralelism`"),
        ("default: 1", "default: all", ":11: `subcommands.0.threads.default` must be a whole number, job"),
        ("threads: 8", "threads: 9", ":15: `mapper align -t8 --buffer=2048 reads.fq` reads as threads: 8, not 9"),
        ("run: mapper", "run: other", ":15: `other align -t8 --buffer=2048 reads.fq` does not call mapper"),
        ("id: mapper", "id: other", ":2: `id` must be the file's name"),
        ("name: Mapper", "name: a: b", ":3: "),
    ],
)
def test_validate_names_the_line(save, cli, old, new, fault):
    path = save(MAPPER.replace(old, new))
    ran = cli("validate", path)
    assert ran.status == 1 and f"{path}{fault}" in ran.out


@pytest.mark.parametrize("text", ["a: b: c", "", "calls: [bwa]\nthreads: 4\n"])
def test_a_bad_file_costs_one_warning(save, cli, text):
    save(text, "bwa")
    ran = cli("program bwa")
    assert ran.status == 0 and "BWA" in ran.out and ran.err.count("warning") == 1


def test_the_command_shows_and_searches(cli):
    assert "Memory buffer for each thread: -m" in cli("program samtools").prose
    assert [each["id"] for each in cli("program pw.x --format json").json["programs"]] == ["quantum-espresso"]
    assert "lammps" in cli("program dynamics").out
    assert "did you mean samtools" in cli("program samtols").err
    assert all(cli("program", each.id).status == 0 for each in hpcsite.list_programs())

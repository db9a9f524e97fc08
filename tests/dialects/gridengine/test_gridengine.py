"""Grid Engine jobs: on the test bed, at centres with conventions of their own, and with no site."""

from pathlib import Path

import pytest

import hpcsite
from hpcsite.cli import main
from hpcsite.engine.detect import scheduler_of
from hpcsite.engine.discovery import find_scripts
from hpcsite.lsp.completion import completions
from hpcsite.model.edits import apply
from tests.dialects.gridengine.cases import ACCEPTED, REFUSED, WAITING, job

EXAMPLES = Path(__file__).parents[3] / "examples"
TESTBED = str(EXAMPLES / "testbed-gridengine.yaml")
CENTRE = """
format: 1
id: centre
source: {title: site staff, date: 2026-01-01}
scheduler: {kind: gridengine, defaults: {mem: 1G, cwd: true}}
node_types:
  D: {count: 10, cores: 36, threads: 2, usable_memory: 160G, local_disk: 1500G, resources: {ac.allow: "*D*"}}
  L: {count: 2, cores: 36, usable_memory: 160G, gpus: {count: 4}, resources: {ac.allow: "*L*"}}
queues:
  long.q: {node_types: [D], exclusive: false, max_time: 48h}
  gpu.q: {node_types: [L], exclusive: false, max_time: 48h, defaults: {gpu: 1}}
default_queue: long.q
parallel_environments:
  smp: {allocation: pe_slots}
  mpi-8: {slots_per_host: 8, queues: [long.q]}
  mpi: {allocation: fill_up, min_slots: 37}
resources:
  mem: {type: memory, per: slot, means: memory}
  tmpfs: {type: memory, per: job, means: local_disk}
  gpu: {type: number, per: slot, means: gpus, requestable: false}
  threads: {type: number, means: threads}
complete: [queues, node_types, parallel_environments]
"""


@pytest.fixture
def centre(tmp_path):
    (tmp_path / "centre.yaml").write_text(CENTRE)
    return str(tmp_path / "centre.yaml")


def rules(text, site=None, severities=("error", "warning")):
    return [each.rule for each in hpcsite.check(text, site).findings if each.severity in severities]


@pytest.mark.parametrize(("lines", "expected"), ACCEPTED.items())
def test_an_accepted_job_has_its_figures(lines, expected):
    allocation = hpcsite.check(job(lines), TESTBED).to_dict()["allocation"]
    assert rules(job(lines), TESTBED, ["error"]) == rules(job(lines), None, ["error"]) == []
    assert (allocation["nodes"], allocation["seconds"], allocation["array_size"]) == expected


@pytest.mark.parametrize(("lines", "rule"), [*REFUSED.items(), *WAITING.items()])
def test_a_job_that_is_refused_or_never_starts_is_an_error(lines, rule):
    assert rules(job(lines), TESTBED, ["error"]) == [rule]


@pytest.mark.parametrize(
    ("lines", "errors", "warnings"),
    [
        ("-l tmem=4G,h_data=2G,highp|-pe shared 4|-P lab|-q any.q", [], []),
        ("-jc small|-par 8|-pe mpi 8|-adds l_hard h_rt 60", [], []),
        ("-scope master", [], ["unknown-option"]),
        ("-l h_rt=24:00", [], ["invalid-option-value"]),
        ("-o ${JOB_ID}.log", [], ["variable-in-directive"]),
        ("-l h_vmem=4000", [], ["implausible-unit"]),
        ("-l h_vmem=8M", [], ["implausible-unit"]),
        ("-j oe", ["invalid-option-value"], []),
        ("--time=10", ["unknown-option"], []),
    ],
)
def test_with_no_site_only_what_every_fork_refuses_is_an_error(lines, errors, warnings):
    assert (rules(job(lines), None, ["error"]), rules(job(lines), None, ["warning"])) == (errors, warnings)


@pytest.mark.parametrize(
    ("lines", "errors"),
    [
        ("-pe smp 36|-l mem=4G,tmpfs=1000G", []),
        ("-pe smp 36|-l mem=5G", ["node-too-small"]),
        ("-l tmpfs=2T", ["node-too-small"]),
        ("-pe smp 72", ["node-too-small"]),
        ("-pe smp 72|-l threads=1", []),
        ("-pe mpi-8 40", []),
        ("-pe mpi-8 36", ["job-cannot-start"]),
        ("-pe mpi 8", ["job-cannot-start"]),
        ("-q gpu.q|-pe mpi-8 8|-l mem=1G", ["job-cannot-start", "node-too-small"]),
        ("-q gpu.q|-pe smp 4|-ac allow=EFL", []),
        ("-q gpu.q|-pe smp 5", ["node-too-small"]),
        ("-ac allow=L", ["no-matching-node"]),
        ("-l unlisted=1", []),
    ],
)
def test_a_site_says_how_its_environments_and_resources_count(centre, lines, errors):
    assert sorted(rules(job(lines), centre, ["error"])) == errors


def test_free_memory_is_held_to_the_hosts_memory_once():
    assert rules(job("-pe smp 32|-l mem_free=20G"), TESTBED) == []
    assert rules(job("-l mf=300G"), TESTBED) == ["node-too-small"]


@pytest.mark.parametrize("section", ["resources", "all"])
def test_show_lists_the_environments_and_resources(centre, capsys, section):
    main(["show", centre, section])
    shown = " ".join(capsys.readouterr().out.split())
    assert "mpi-8 8 slots on each host; in long.q" in shown
    assert "tmpfs local disk; counted for each job" in shown


def test_a_family_named_by_its_slots_is_written_for_its_node_types():
    written = hpcsite.script("ucl-young", ["./app"], nodes=2, gpus_per_node=2, cpus_per_rank=8, account="a")
    assert "#$ -pe ppn=16 32" in written.text.splitlines()
    assert (written.report.allocation.nodes, written.report.allocation.gpus) == (2, 4)
    assert "#$ -pe mpi 80" in hpcsite.script("ucl-young", ["./app"], nodes=2, account="a").text.splitlines()


def test_where_a_slot_is_a_gpu_script_asks_for_slots(centre):
    text = hpcsite.script(centre, ["./app"], gpus=2, time="1h").text
    assert {"#$ -q gpu.q", "#$ -pe smp 2"} <= set(text.splitlines())
    assert hpcsite.check(text, centre).to_dict()["allocation"]["gpus_per_node"] == 2


@pytest.mark.parametrize(
    ("lines", "mended"),
    [
        ("-l h_vmem=4GB", "-l h_vmem=4G"),
        ("-l h_rt=2h", "-l h_rt=02:00:00"),
        ("-l walltime=1:00:00", "-l h_rt=1:00:00"),
        ("-l h_rt=60,mem=1G", "-l h_rt=60,h_vmem=1G"),
        ("-pe smp 16|-l h_vmem=64G", "-pe smp 16|-l h_vmem=16G"),
        ("-pe smp=8", "-pe smp 8"),
        ('-pe "smp" 8', "-pe smp 8"),
        ("-t 1-10%2", "-t 1-10 -tc 2"),
        ("-o ${SGE_TASK_ID}.log", "-o $TASK_ID.log"),
    ],
)
def test_the_first_fix_writes_what_was_meant(lines, mended):
    finding = hpcsite.check(job(lines), TESTBED).findings[0]
    assert apply(job(lines), finding.fixes[0].edits) == job(mended)


@pytest.mark.parametrize(
    ("lines", "body", "expected"),
    [
        ("-pe smp 4", "bwa mem -t 16 ref.fa r.fq > o.sam", ["threads-exceed-cpus"]),
        ("-pe smp 4", "bwa mem -t $NSLOTS ref.fa r.fq > o.sam", []),
        ("-pe smp 4-16", "bwa mem -t 16 ref.fa r.fq > o.sam", []),
        ("-l rt_F=1", "bwa mem -t 16 ref.fa r.fq > o.sam", []),
        ("-l h_vmem=2G", "java -Xmx20g -jar a.jar", ["memory-option-exceeds-job"]),
        ("-N a", "./app $SGE_TASK_ID", ["unset-scheduler-variable"]),
        ("-N a", '[ "$SGE_TASK_ID" = undefined ] && SGE_TASK_ID=1\n./app $SGE_TASK_ID', []),
        ("-N a", "./app $SLURM_JOB_ID\nqstat", ["other-schedulers-variable"]),
        ("-t 1-9", "bwa mem ref.fa r.fq > o.sam", ["array-index-unused"]),
        ("-N a", "./app\n  #$ -pe smp 4", ["directive-ignored"]),
        ("-N a", "./app\n#$HOME/bin/old", ["malformed-directive"]),
    ],
)
def test_the_general_rules_reach_the_job(lines, body, expected):
    assert rules(job(lines, body)) == expected


@pytest.mark.parametrize("command", ["qrsh", "qlogin"])
def test_an_interactive_request_is_checked(command):
    assert rules(f"{command} -now n -pe smp 64\n", TESTBED) == ["node-too-small"]
    assert rules(f"{command} -now n -pe smp 32\n", TESTBED) == []


def test_a_script_that_only_writes_a_job_has_no_directives():
    assert rules("#!/bin/bash\ncat > job.sh <<EOF\n#$ -pe smp $1\nEOF\n") == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [("#$-cwd\n", "gridengine"), ("#$ ls -l\n#SBATCH -n 1\n", "slurm"), ("qrsh\n", "gridengine"), ("qsub -I\n", "pbs")],
)
def test_the_scheduler_is_told_from_the_text(text, kind):
    assert scheduler_of(text) == kind


@pytest.mark.parametrize(("typed", "offered"), [("#$ -", "-hold_jid"), ("#$ -cwd -p", "-pe"), ("#$ -q ", "all.q")])
def test_the_editor_offers_options_and_queues(typed, offered):
    assert offered in completions(["#!/bin/bash", typed], hpcsite.load_site(TESTBED))[1]


def test_a_folder_check_finds_the_job_and_passes_over_a_pasted_prompt(tmp_path):
    (tmp_path / "job.sh").write_text(job("-N a"))
    (tmp_path / "notes.sh").write_text("#!/bin/bash\n#$ ls -l\nls\n")
    assert find_scripts([str(tmp_path)]).scripts == [str(tmp_path / "job.sh")]


def test_a_job_is_ported_to_slurm_and_back():
    slurm = str(EXAMPLES / "testbed-shared.yaml")
    lines = "-S /bin/bash|-pe smp 4|-l h_rt=2:00:00,h_vmem=2G|-o run.$JOB_ID.log"
    ported = hpcsite.port(job(lines, "bwa mem -t $NSLOTS ref.fa r.fq > $JOB_ID.sam"), to=slurm, site=TESTBED).text
    assert {"#SBATCH --cpus-per-task=4", "#SBATCH --mem=8G", "#SBATCH --output=run.%j.log"} <= set(ported.splitlines())
    assert "-t $SLURM_CPUS_PER_TASK ref.fa r.fq > $SLURM_JOB_ID.sam" in ported
    assert "TODO" not in ported
    back = hpcsite.port(ported, to=TESTBED, site=slurm).text
    assert {"#$ -pe smp 4", "#$ -l h_vmem=2G", "#$ -o run.$JOB_ID.log", "#$ -cwd"} <= set(back.splitlines())
    assert "-t $NSLOTS ref.fa" in back
    assert rules(back, TESTBED) == []


def test_saved_output_of_qconf_is_recognised_and_drafted(tmp_path):
    hpcsite.import_site(EXAMPLES / "qconf-output.txt", name="saved", into=tmp_path)
    site = hpcsite.load_site("saved", search_path=[tmp_path])
    sizes = {
        name: (node.installed, node.cores, node.usable_memory, node.gpus_per_node)
        for name, node in site.node_types.items()
    }
    assert sizes == {"cpu16": (2, 16, 65536, 0), "gpu32": (1, 32, 262144, 2)}
    assert site.queues["all.q"].limits.max_time == 48 * 3600
    assert rules(job("-pe smp 32|-l h_vmem=8G,gpu=2"), site) == []
    assert rules(job("-pe smp 32|-l h_vmem=9G"), site) == ["node-too-small"]
    assert rules(job("-pe mpi-4 6"), site, ["error"]) == ["job-cannot-start"]


def test_saved_output_without_its_host_groups_is_refused(tmp_path):
    text = (EXAMPLES / "qconf-output.txt").read_text()
    (tmp_path / "cut.txt").write_text(text.replace("group_name @big", "group_name @other"))
    with pytest.raises(hpcsite.HpcsiteError, match="missing for @big"):
        hpcsite.import_site(tmp_path / "cut.txt")

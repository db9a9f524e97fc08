"""MPIJob manifests and arena lines."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hpcsite import dialects
from hpcsite.cli import main
from hpcsite.dialects.kubernetes.scheduler import write_manifest
from hpcsite.engine import manifests
from hpcsite.engine.context import load_site
from hpcsite.engine.detect import manifest_kind
from hpcsite.engine.pipeline import Submission
from hpcsite.model.edits import apply
from hpcsite.model.errors import InputError, RequestError
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.tasks.check import check

EXAMPLES = Path(__file__).parents[2] / "examples"
ARENA = load_site("arena", search_path=())
TEAM = load_site(EXAMPLES / "team-cluster.yaml", search_path=())

COMMAND = "command: [mpirun, -np, '8', python, train.py]"
V2 = f"""\
apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: resnet
spec:
  slotsPerWorker: 4
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - image: trainer
            {COMMAND}
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - image: trainer
            resources:
              limits: {{nvidia.com/gpu: 4}}
"""
V1 = """\
apiVersion: kubeflow.org/v1alpha1
kind: MPIJob
metadata: {name: resnet}
spec:
  replicas: 2
  template:
    spec:
      containers:
      - image: trainer
        command: [sh, -c, mpirun python train.py]
        resources: {limits: {nvidia.com/gpu: "4"}}
"""
LINE = 'arena submit mpijob --name=resnet --workers=2 --gpus=4 --image=trainer "mpirun python train.py"\n'
TORCHRUN = "torchrun, --nnodes=2, --nproc-per-node=4, --rdzv-backend=c10d, --rdzv-endpoint=resnet-worker-0"
NO_COUNT = {"-np, '8', ": ""}
NO_SLOTS = {"  slotsPerWorker: 4\n": ""}
BLOCK = (
    "command: [bash, -c]\n            args:\n            - |\n              cd /work\n              mpirun -np {} ./app"
)
LIMITS = '        resources: {limits: {nvidia.com/gpu: "4"}}\n'


def changed(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def read(text, site=ARENA):
    assert manifest_kind(text) == "kubernetes"
    return manifests.read(text, "kubernetes", site, Submission())


def figures(reading):
    """Workers, GPUs in all, and ranks."""
    [job] = reading.jobs
    return job.allocation.nodes, job.allocation.gpus, job.steps[0].placement.ranks if job.steps else None


def found(reading):
    return [(each.severity, each.rule) for each in reading.findings]


@pytest.mark.parametrize(
    ("text", "changes", "expected"),
    [
        (V2, {}, (2, 8, 8)),
        (V2, NO_COUNT, (2, 8, 8)),
        (V2, {"\n": "\r\n", "apiVersion": "\ufeffapiVersion"}, (2, 8, 8)),
        (V2, {"apiVersion": "# a job\n---\nkind: ConfigMap\n---\n---\napiVersion"}, (2, 8, 8)),
        (json.dumps({"kind": "List", "items": [yaml.safe_load(V2)]}), {}, (2, 8, 8)),
        (V2, {COMMAND: BLOCK.format(8)}, (2, 8, 8)),
        (V2, {COMMAND: "env: [{name: N, value: '8'}]\n            command: [mpirun, -np, $(N), ./app]"}, (2, 8, 8)),
        (V2, {"'8'": "'16', --oversubscribe"}, (2, 8, 16)),
        (V2, {"'8'": "'16'", "spec:\n  slots": "spec:\n  mpiImplementation: MPICH\n  slots"}, (2, 8, 16)),
        (V2, {**NO_COUNT, "nvidia.com/gpu: 4": "cpu: 500m, memory: 1.5Gi"}, (2, 0, 8)),
        (V2, {**NO_COUNT, "nvidia.com/gpu": "nvidia.com/mig-1g.5gb"}, (2, None, 8)),
        (V2, {**NO_COUNT, "replicas: 2": "replicas: ${WORKERS}", "resnet": "${NAME}"}, (None, None, None)),
        (V2, {**NO_COUNT, "nvidia.com/gpu: 4": "", "  slots": "  runLauncherAsWorker: true\n  slots"}, (3, 0, 12)),
        (V2, {**NO_SLOTS, COMMAND: f"command: [mpirun, {TORCHRUN}, train.py]"}, (2, 8, 2)),
        (V1, {}, (2, 8, 8)),
        (V1, {LIMITS: ""}, (2, 0, 2)),
        (V1, {LIMITS: "", "replicas: 2": "gpus: 16\n  gpusPerNode: 8"}, (2, 16, 16)),
        (V1, {LIMITS: "", "replicas: 2": "processingUnits: 2\n  processingUnitsPerNode: 8"}, (1, 2, 2)),
        (V1, {LIMITS: "", "replicas: 2": "gpus: 16"}, (None, None, None)),
        (LINE, {}, (2, 8, 8)),
        (LINE, {"mpijob": "mj", "=": " ", " --": " \\\n  --"}, (2, 8, 8)),
        (LINE, {"--workers=2 --gpus=4 ": ""}, (1, 0, 1)),
        (LINE, {"arena": "W=3\narena", "=2": "=$W"}, (3, 12, 12)),
        (LINE, {'"mpirun python train.py"': "'mpirun -np $((workers * gpus)) ./app'"}, (2, 8, 8)),
        (LINE, {"--gpus=4": "--gpus=4 --rdma --gang=true -e A=1 -p high"}, (2, 8, 8)),
    ],
)
def test_valid_jobs_resolve_and_draw_no_warning(text, changes, expected):
    reading = read(changed(text, changes))
    assert figures(reading) == expected
    assert [each for each in reading.findings if each.severity != "note"] == []


@pytest.mark.parametrize(
    ("text", "changes", "severity", "rule", "at"),
    [
        (V2, {"'8'": "'9'"}, "error", "step-does-not-fit", "-np"),
        (V2, {COMMAND: BLOCK.format(9)}, "error", "step-does-not-fit", "-np"),
        (V2, NO_SLOTS, "error", "step-does-not-fit", "-np"),
        (V2, NO_SLOTS | NO_COUNT, "warning", "gpus-idle", "mpirun"),
        (V2, {"'8'": "'6'"}, "warning", "gpus-idle", "-np"),
        (V2, {"'8'": "'4'"}, "warning", "nodes-idle", "mpirun"),
        (V2, {**NO_COUNT, "Worker: 4": "Worker: 1"}, "note", "gpus-idle", "mpirun"),
        (V2, {"replicas: 1": "replicas: 2"}, "error", "invalid-manifest", "2"),
        (V2, {"replicas: 2": "replicas: 0"}, "error", "invalid-option-value", "0"),
        (V2, {"replicas: 2": "replicas: '2'"}, "error", "invalid-manifest", "'2'"),
        (V2, {"      replicas: 2\n": ""}, "error", "invalid-manifest", "Worker"),
        (V2, {"Launcher": "Master"}, "error", "invalid-manifest", "mpiReplicaSpecs"),
        (V2, {"resnet": "ResNet_50"}, "error", "invalid-manifest", "ResNet_50"),
        (V2, {"resnet": "r" * 55}, "error", "invalid-manifest", "r"),
        (V2, {"MPIJob": "MpiJob"}, "error", "invalid-manifest", "MpiJob"),
        (V2, {"limits": "requests"}, "error", "invalid-manifest", "4"),
        (V2, {"gpu: 4": "gpu: 0.5"}, "error", "invalid-option-value", "0.5"),
        (V2, {"gpu: 4": "gpu: 4, memory: 16GB"}, "error", "invalid-option-value", "16GB"),
        (V2, {"gpu: 4": "gpu: 4, memory: 512m"}, "warning", "invalid-option-value", "512m"),
        (V2, {"  slots": "  mpiImplementation: openmpi\n  slots"}, "error", "invalid-manifest", "openmpi"),
        (V2, {"  slots": "  backoffLimit: 1\n  slots"}, "warning", "invalid-manifest", "backoffLimit"),
        (
            V2,
            {COMMAND: f"{COMMAND}\n            resources: {{limits: {{nvidia.com/gpu: 1}}}}"},
            "warning",
            "gpus-idle",
            "1",
        ),
        (V1, {"replicas: 2": "gpus: 12\n  gpusPerNode: 8"}, "error", "invalid-manifest", "12"),
        (V1, {"replicas: 2": "gpus: 8\n  processingUnits: 8"}, "error", "invalid-manifest", "8"),
        (V1, {"replicas: 2": "replicas: 2\n  gpus: 4\n  gpusPerNode: 4"}, "warning", "conflicting-options", "2"),
        (V1, {"mpirun": "mpirun -np 9"}, "error", "step-does-not-fit", "-np"),
        (LINE, {"mpirun": "mpirun -np 9"}, "warning", "step-does-not-fit", "-np"),
        (LINE, {"--gpus=4": "--gpus=-1"}, "error", "invalid-option-value", "--gpus"),
        (LINE, {"--gpus=4": "--gpu=4"}, "warning", "unknown-option", "--gpu"),
        (LINE, {"--gpus=4": "--device nvidia.com/gpu=4"}, "error", "invalid-option-value", "--device"),
        (LINE, {"--image=trainer": ""}, "error", "invalid-manifest", "arena"),
        (LINE, {'"mpirun python train.py"': "mpirun --bind-to none ./app"}, "error", "unknown-option", "--bind-to"),
    ],
)
def test_faults(text, changes, severity, rule, at):
    text = changed(text, changes)
    findings = read(text).findings
    places = [text.splitlines()[each.line - 1][each.span.column - 1 :] for each in findings]
    assert any(
        (each.severity, each.rule) == (severity, rule) and place.startswith(at)
        for each, place in zip(findings, places, strict=True)
    ), findings
    assert severity == "error" or all(each.severity != "error" for each in findings)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (V2, NO_SLOTS | NO_COUNT),
        (V2, NO_SLOTS | {"'8'": "'2'"}),
        (V2, {"'8'": "'9'", "\n": "\r\n"}),
        (V2, {COMMAND: BLOCK.format(9)}),
        (V2, {"replicas: 2": "replicas: '2'"}),
        (V2, {"gpu: 4": "gpu: 4, memory: 16GB"}),
        (LINE, {"mpirun": "mpirun -np 6"}),
        (LINE, {"resnet": "Res_Net", "arena": "\ufeffarena"}),
    ],
)
def test_the_first_fix_mends_the_text(text, changes):
    text = changed(text, changes)
    [finding] = read(text).findings
    mended = read(apply(text, finding.fixes[0].edits))
    assert (figures(mended), mended.findings) == ((2, 8, 8), ())


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"gpu: 4": "gpu: 8, cpu: 128, memory: 1000Gi", "Worker: 4": "Worker: 8"}, []),
        ({"gpu: 4": "gpu: 9", "Worker: 4": "Worker: 9"}, [("error", "node-too-small")]),
        ({"gpu: 4": "gpu: 4, cpu: 129"}, [("error", "node-too-small")]),
        ({"gpu: 4": "gpu: 4, memory: 1Ti"}, [("error", "node-too-small")]),
        (
            {"gpu: 4}": "gpu: 4, memory: 200Gi}\n          nodeSelector: {accelerator: t4}"},
            [("error", "node-too-small")],
        ),
        ({"gpu: 4}": "gpu: 4, memory: 200Gi}\n          nodeSelector: {zone: east}"}, []),
    ],
)
def test_a_worker_must_fit_on_one_of_a_teams_nodes(changes, expected):
    text = changed(V2, NO_COUNT | changes)
    assert (found(read(text, TEAM)), found(read(text))) == (expected, [])


def test_each_job_of_a_file_is_read():
    reading = read(f"{V2}---\n{changed(V1, {'mpirun': 'mpirun -np 9'})}")
    assert [job.steps[0].placement.ranks for job in reading.jobs] == [8, 9]
    assert [each.line for each in reading.findings] == [33]


def test_a_site_with_another_scheduler():
    assert found(read(V2, load_site("perlmutter", search_path=()))) == [("error", "wrong-scheduler")]


def test_broken_yaml_is_refused_with_its_line():
    with pytest.raises(InputError, match=r"line 6: .*not tabs"):
        read(changed(V2, {"  slots": "\tslots"}))


@pytest.mark.parametrize(
    "text",
    [
        f"#!/bin/bash\nkubectl apply -f - <<EOF\n{V2}EOF\n",
        f"#!/bin/bash\n#SBATCH -N 1\n{LINE}",
        f"# {LINE}srun ./arena\n",
        "apiVersion: v1\nkind: Pod\n",
        "arena submit tfjob --name=x",
    ],
)
def test_other_texts_are_not_taken_for_a_job(text):
    assert manifest_kind(text) is None


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.sampled_from([V1, V2]), st.data())
def test_any_value_in_any_field_gives_a_verdict(text, data):
    document = node = yaml.safe_load(text)
    key = data.draw(st.sampled_from(["spec", "spec", "spec", "metadata", "apiVersion"]))
    while isinstance(node[key], dict | list) and data.draw(st.integers(0, 7)):
        node = node[key]
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
    node[key] = data.draw(st.sampled_from([None, [], {}, [[]], {"a": 1}, True, -1, 10**17, 1.5, "", "x\ny", "$(A)"]))
    assert len(read(yaml.safe_dump(document), TEAM).jobs) == 1


def written(site, shape, command=("./app",), **options):
    setup = dialects.preferred_launcher(site)
    launch = [word for each in dialects.launcher(setup).write(shape, setup, site) for word in each.words]
    return write_manifest(shape, site, [*launch, *command], "team/trainer:1.0", **options)


@pytest.mark.parametrize(("nodes", "per_node", "gpus"), [(1, 1, 0), (2, 4, 4), (3, 8, 2), (500, 2, 8)])
def test_a_written_manifest_resolves_to_what_was_asked(nodes, per_node, gpus):
    node = TEAM.node_types["a100"]
    shape = Shape(Target(node), nodes, nodes * per_node, per_node, 8, gpus, seconds=600, memory_per_node=4096)
    text = written(TEAM, shape._replace(name="50 Layers", options=tuple(node.select.items())))
    reading = read(text, TEAM)
    assert figures(reading) == (nodes, nodes * gpus, nodes * per_node)
    assert ([each for each in reading.findings if each.severity != "note"], reading.unchecked) == ([], ())
    assert (reading.jobs[0].seconds, reading.jobs[0].allocation.memory_per_node) == (600, 4096)
    assert "accelerator: a100" in text


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.text("ab1 $(){}#:'\"\\\n-é,[", max_size=8) | st.sampled_from(["$(A)", "$$", "y", "1e3"]), max_size=4)
)
def test_the_users_words_reach_the_program_unchanged(words):
    assume(":" not in words)  # to mpirun, that starts another program
    text = written(ARENA, Shape(Target(), 1, 2, 2), ("./app", *words), environment={"A": "1"})
    [step] = read(text).jobs[0].steps
    assert [word.shown for word in step.launch.program] == ["./app", *words]


def test_variables_are_passed_on_to_the_workers():
    text = written(ARENA, Shape(Target(), 1, 2, 2), environment={"OMP_NUM_THREADS": "4"}, setup=["cd /work"])
    [container] = yaml.safe_load(text)["spec"]["mpiReplicaSpecs"]["Launcher"]["template"]["spec"]["containers"]
    assert container["env"] == [{"name": "OMP_NUM_THREADS", "value": "4"}]
    assert container["command"][2].startswith("cd /work\nmpirun -x OMP_NUM_THREADS -np 2")


@pytest.mark.parametrize("site", ["arena", str(EXAMPLES / "team-cluster.yaml")])
def test_what_script_writes_checks_clean_until_it_has_more_ranks_than_slots(site, capfd):
    assert main(["script", site, "--ranks=16", "--gpus-per-node=4", "--nodes=4", "--image=trainer", "--", "./app"]) == 0
    text = capfd.readouterr().out
    report = check(text, site, search_path=())
    assert (report.status, report.findings) == ("partial" if site == "arena" else "ok", ())  # arena has no nodes
    assert (report.steps[0].ranks, report.allocation.nodes, report.allocation.gpus_per_node) == (16, 4, 4)
    assert not check(changed(text, {'"16"': '"17"'}), site, search_path=()).ok


def test_an_option_that_a_manifest_cannot_hold_is_not_dropped_silently():
    with pytest.raises(RequestError, match="no place for mail-type"):
        written(ARENA, Shape(Target(), 1, 1, 1, options=(("mail-type", "END"),)))


def test_a_manifest_needs_an_image():
    with pytest.raises(RequestError, match="image"):
        write_manifest(Shape(Target(), 1, 1, 1), ARENA, ["mpirun", "./app"], "")


@pytest.mark.parametrize(
    ("word", "workers"),
    [
        *((word, 3) for word in ("y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE")),
        *((word, 2) for word in ("n", "no", "Off", "false")),
        ("$AS_WORKER", None),
    ],
)
def test_the_launcher_works_under_each_yaml_boolean(word, workers):
    reading = read(
        changed(V2, {"  mpiReplicaSpecs": f"  runLauncherAsWorker: {word}\n  mpiReplicaSpecs", "'8'": "'12'"})
    )
    assert figures(reading)[0] == workers
    assert found(reading) == ([("error", "step-does-not-fit")] if workers == 2 else [])


def test_variables_from_elsewhere_may_allow_more_ranks_than_slots():
    more = {COMMAND: f"{COMMAND}\n            envFrom: [{{configMapRef: {{name: mpi}}}}]", "'8'": "'12'"}
    assert found(read(changed(V2, more))) == [("warning", "step-does-not-fit")]

"""PALS's mpiexec and NCAR's mpibind. The first tables hold the layouts that ALCF's and NCAR's guides print."""

import itertools

import pytest

from hpcsite.dialects.launchers.pals import launcher as pals
from hpcsite.knowledge.sites import load_site
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from tests.dialects.jobs import checked, layout, mended, pbs_job, serious, spread

TILES = "--cpu-bind=list:1-8:9-16:17-24:25-32:33-40:41-48:53-60:61-68:69-76:77-84:85-92:93-100"
DEVICES = "--cpu-bind=list:1-16:17-32:33-48:53-68:69-84:85-100"
TILE_LIST = "--gpu-bind=list:" + ":".join(f"{gpu}.{tile}" for gpu in range(6) for tile in range(2))
GPU_NODES = "2:ncpus=64:mpiprocs=4:ngpus=4"
ALL_SIX = list(range(6))


def run(site, select, body):
    return checked(pbs_job(site, select, body), site)


@pytest.mark.parametrize(
    ("site", "select", "line", "nodes", "cpus", "gpus"),
    [
        ("aurora", 2, "mpiexec -n 8 -ppn 4 --depth 1 --cpu-bind=depth", 2, 1, [ALL_SIX] * 4),
        ("aurora", 2, "mpiexec -n 4 -ppn 2 --depth=2 --cpu-bind=depth", 2, 2, [ALL_SIX] * 2),
        ("aurora", 2, "mpiexec -n 4 -ppn 2 --cpu-bind=list:1,2:3,4", 2, 2, [ALL_SIX] * 2),
        ("aurora", 1, f"mpiexec -n 12 -ppn 12 {TILES} gpu_tile_compact.sh", 1, 8, [[rank // 2] for rank in range(12)]),
        ("aurora", 1, f"mpiexec -n 6 -ppn 6 {DEVICES} gpu_dev_compact.sh", 1, 16, [[gpu] for gpu in range(6)]),
        ("aurora", 1, f"mpiexec -n 12 -ppn 12 {TILES} {TILE_LIST}", 1, 8, [[rank // 2] for rank in range(12)]),
        (
            "polaris",
            2,
            "mpiexec --np 8 -ppn 4 -d 8 --cpu-bind depth -env OMP_NUM_THREADS=8 ./set_affinity_gpu_polaris.sh",
            2,
            8,
            [[3], [2], [1], [0]],
        ),
        ("crux", 4, "mpiexec -n 256 --ppn 64 --depth=2 --cpu-bind depth", 4, 2, [[]] * 64),
        ("derecho", "2:ncpus=128:mpiprocs=32:ompthreads=4", "mpibind", 2, 4, [[]] * 32),
        (
            "derecho",
            "2:ncpus=128:mpiprocs=32:ompthreads=4",
            "mpiexec --cpu-bind depth -n 64 -ppn 32 -d 4",
            2,
            4,
            [[]] * 32,
        ),
        (
            "derecho",
            GPU_NODES,
            "mpiexec -n 8 -ppn 4 --cpu-bind verbose,list:0:16:32:48 set_gpu_rank",
            2,
            1,
            [[0], [1], [2], [3]],
        ),
    ],
)
def test_the_guides_examples(site, select, line, nodes, cpus, gpus):
    report = run(site, select, f"{line} ./app")
    assert [[rank["gpus"] for rank in ranks] for ranks in layout(report)] == [gpus] * nodes
    assert ({rank["cpus"] for rank in layout(report)[0]}, serious(report.findings)) == ({cpus}, [])


@pytest.mark.parametrize(
    ("site", "select", "body", "ranks"),
    [
        ("crux", 3, "mpiexec -n 10 --ppn 4 ./app", [4, 4, 2]),
        ("crux", 2, "mpiexec -n5 ./app", [3, 2]),
        ("crux", 2, "aprun -n 8 -N 4 ./app", [4, 4]),
        ("crux", 2, "n=$(wc -l < $PBS_NODEFILE)\nmpiexec -n $((n * 3)) --ppn 3 --env A 1 ./app", [3, 3]),
        ("crux", 2, "export PALS_NRANKS=6 PALS_PPN=3\nmpiexec ./app", [3, 3]),
        ("crux", 2, "mpiexec -n 2 --ppn 4 ./ocean : -n 6 ./air", [4, 4]),
        ("crux", 2, "mpiexec -n 8 --hostfile mine ./app", None),
        ("crux", 2, "mpiexec -n 8 $OPTIONS --ppn 4 ./app", None),
        ("derecho", "2:ncpus=128:mpiprocs=128+1:ncpus=128:mpiprocs=5", "mpiexec ./app", [128, 128, 5]),
        ("derecho", "2:ncpus=128:mpiprocs=128+1:ncpus=128:mpiprocs=5", "mpibind --label -- ./app", [128, 128, 5]),
        ("derecho", "2:ncpus=128:mpiprocs=64", "module load openmpi\nmpirun --npernode 8 -x PATH ./app", [8, 8]),
        ("crux", 2, "export PATH=/opt/hpcx/ompi/bin:$PATH\nmpirun -n 4 -npernode 2 ./app", [2, 2]),
    ],
)
def test_other_valid_lines(site, select, body, ranks):
    report = run(site, select, body)
    assert (spread(report), serious(report.findings)) == (ranks, [])


def test_mpibind_gives_gpus_in_blocks():
    report = run("derecho", "1:ncpus=64:mpiprocs=6:ngpus=4:mps=1", "mpibind ./app")
    assert [rank["gpus"] for rank in layout(report)[0]] == [[0], [0], [1], [1], [2], [3]]


@pytest.mark.parametrize(
    ("site", "select", "line", "rule", "severity", "mendable"),
    [
        ("crux", 2, "mpiexec -n 512 --ppn 128", "step-does-not-fit", "error", True),
        ("crux", 1, "mpiexec -n many", "invalid-option-value", "error", False),
        ("crux", 1, "mpiexec -n 8 --cpu-bind dept", "invalid-option-value", "warning", True),
        ("crux", 2, "mpiexec -n 8 --npernode 4", "unknown-option", "warning", True),
        ("crux", 1, "mpiexec -n 8 --cpu-bind depth --env OMP_NUM_THREADS=8", "threads-exceed-cpus", "warning", False),
        ("crux", 1, "mpiexec -n 300", "ranks-share-cores", "warning", False),
        ("crux", 1, "mpiexec -n 128 --ppn 128 -d 4 --cpu-bind depth", "ranks-share-cores", "warning", True),
        ("crux", 1, "mpiexec -n 4 --ppn 4 --cpu-bind list:0:1", "ranks-share-cores", "warning", True),
        ("crux", 1, "mpiexec -n 2 --ppn 2 --cpu-bind list:0:256", "binding-names-unusable-cpus", "error", True),
        ("aurora", 1, "mpiexec -n 2 --ppn 2 --cpu-bind list:0-7:52-59", "binding-names-unusable-cpus", "warning", True),
        ("derecho", "2:ncpus=128", "mpiexec -n 256", "ranks-per-node-not-given", "warning", True),
        ("derecho", "1:ncpus=128", "mpibind", "ranks-per-node-not-given", "warning", True),
        ("derecho", "1:ncpus=128:mpiprocs=128", "mpibind -n 128", "unknown-option", "error", False),
    ],
)
def test_faults(site, select, line, rule, severity, mendable):
    text = pbs_job(site, select, f"{line} ./app")
    findings = [each for each in checked(text, site).findings if each.severity != "note"]
    assert serious(findings) == [(rule, severity)]
    if mendable:
        assert not serious(checked(mended(text, findings[0]), site).findings)


@pytest.mark.parametrize(
    ("nodes", "first", "second", "rules"),
    [
        (1, "--cpu-bind list:0:1", "--cpu-bind list:2:3", []),
        (1, "--cpu-bind list:0:1", "--cpu-bind list:1:2", ["ranks-share-cores"]),
        (2, "", "", ["steps-share-nodes"]),
        (2, "--hostfile a", "--hostfile b", []),
    ],
)
def test_steps_side_by_side(nodes, first, second, rules):
    body = f"mpiexec -n 2 --ppn 2 {first} ./a &\nmpiexec -n 2 --ppn 2 {second} ./b &\nwait"
    assert [rule for rule, _ in serious(run("crux", nodes, body).findings) if rule != "nodes-idle"] == rules


@pytest.mark.parametrize("name", ["polaris", "aurora", "crux"])
def test_written_lines_read_back(name):
    site = load_site(name)
    (node,) = site.node_types.values()
    for each, short in itertools.product((1, 3, 4, 12, 32), (0, 1)):
        cores, last = node.usable_cores // each, max(1, each - short)
        shape = Shape(Target(node, exclusive=True), 2, each + last, each, cores)
        line = " ".join(word for part in pals.write(shape, site.launchers["mpiexec"], site) for word in part.words)
        report = run(name, 2, f"{line} ./app")
        assert (spread(report), serious(report.findings)) == ([each, last], []), line
        assert {rank["cores"] for rank in layout(report)[0]} == {cores}, line

"""Directives and srun lines in a site's conventions. tests/cluster runs whole written scripts on real Slurm."""

import pytest

from hpcsite.dialects.launchers.srun import launcher as srun
from hpcsite.dialects.schedulers.slurm import scheduler
from hpcsite.model.layout import Target
from hpcsite.model.plan import Shape
from hpcsite.model.site import Queue
from tests.dialects.slurm.scripts import NEW, OLD, check, outcome, script, serious, site, with_scheduler

NODE = site(OLD).node_types["gpu"]
WHOLE = Target(NODE, Queue("gpu"), exclusive=True)
FULL = Shape(WHOLE, 2, 8, 4, 16, gpus_per_node=4, gpus_per_rank=1, binding="launcher")


def text(arguments):
    return " ".join(word for argument in arguments for word in argument.words)


def launch(shape, on):
    return text(srun.write(shape, site(on).launchers["srun"], site(on))[1:])


@pytest.mark.parametrize(
    ("style", "shape", "expected"),
    [
        ({}, FULL, "--ntasks-per-node=4 --cpus-per-task=32 --gpus-per-node=4"),
        ({"gpu_option": "gres", "header": "nodes"}, FULL, "--gres=gpu:4"),
        ({"gpu_option": "gpus", "header": "nodes"}, FULL, "--gpus=8"),
        ({"gpu_option": "gpus", "header": "nodes"}, FULL._replace(gpus_per_node=2), "--gpus-per-node=2"),
        ({"gpu_option": "none", "header": "whole-nodes"}, FULL, "--ntasks-per-node=64 --cpus-per-task=1"),
        (
            {"header": "nodes"},
            FULL._replace(target=WHOLE._replace(exclusive=False)),
            "--ntasks-per-node=4 --cpus-per-task=32 --gpus-per-node=4",
        ),
        (
            {"header": "nodes"},
            FULL._replace(
                target=Target(NODE._replace(gpus=NODE.gpus._replace(cores_each=16)), WHOLE.queue, None, False)
            ),
            "--gpus-per-node=4",
        ),
    ],
)
def test_directives_follow_the_sites_style(style, shape, expected):
    assert text(scheduler.write_options(shape, with_scheduler(**style))) == f"--partition=gpu --nodes=2 {expected}"


def test_a_routing_queue_is_the_one_named():
    routed = FULL._replace(target=WHOLE._replace(via=Queue("any")))
    assert text(scheduler.write_options(routed, site(OLD))).startswith("--partition=any ")


@pytest.mark.parametrize("on", [OLD, NEW])
@pytest.mark.parametrize(
    ("changes", "gpus"),
    [
        ({}, "0 1 2 3 | 0 1 2 3"),
        ({"ranks": 7}, "0 1 2 3 | 0 1 2"),
        ({"ranks": 4, "ranks_per_node": 2, "gpus_per_rank": 2}, "01 23 | 01 23"),
        ({"ranks_per_gpu": 2, "gpus_per_node": 2}, "0 0 1 1 | 0 0 1 1"),
        ({"ranks_per_gpu": 2, "gpus_per_node": 2, "ranks": 7}, "0 0 1 1 | 0 0 1"),
        ({"binding": "none", "gpus_per_node": 2}, "01 01 01 01 | 01 01 01 01"),
    ],
)
def test_each_rank_gets_its_gpus(changes, gpus, on):
    shape = FULL._replace(**changes)
    report = check(script(text(scheduler.write_options(shape, site(on))), launch(shape, on)), on)
    assert (serious(report), outcome(report, gpus=True)) == ([], gpus)


@pytest.mark.parametrize("on", [OLD, NEW])
@pytest.mark.parametrize("gpus", ["--gres=gpu:4", "--gpus-per-node=4", "--gpus=4"])
def test_partial_steps_run_side_by_side(gpus, on):
    half = FULL._replace(nodes=1, ranks=2, ranks_per_node=2, gpus_per_node=2, partial=True)
    line = f"srun {launch(half, on)} ./app &\n"
    report = check(f"#!/bin/bash\n#SBATCH -N1 {gpus}\n{line}{line}wait\n", on)
    assert (serious(report), outcome(report, gpus=True)) == ([], "0 1")


@pytest.mark.parametrize("on", [OLD, NEW])
def test_a_partial_step_with_an_uneven_last_node_takes_only_its_gpus(on):
    uneven = FULL._replace(ranks=3, ranks_per_node=2, gpus_per_node=2, partial=True)
    assert outcome(check(script("-N2 --gpus-per-node=4", launch(uneven, on)), on), gpus=True) == "0 1 | 0"

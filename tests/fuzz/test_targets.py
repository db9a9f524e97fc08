"""The fuzzer's targets without the fuzzer: a short seeded run, and the inputs that once failed."""

import random

import pytest

from tests.fuzz.inputs import mutated, seeds
from tests.fuzz.targets import TARGETS

FOUND = [
    ("options", "#!/bin/bash\n#PBS -l select=1\nsrun -n 2 ./app\n"),
    ("port", "#PBS -l 8=10:00\n#$ 1 case3\n./app\n"),
    ("summary", "{'train_runtime': '-300', 'train_steps_per_second': '0.333'}\n"),
    ("summary", "{'train_runtime': '1e300', 'train_steps_per_second': '1e300'}\n"),
    ("summary", f"Number of GPUs: {'9' * 400}\nIter #0: 90.5 img/sec per GPU\n"),
    ("summary", f"1 images/sec: 90.5\nAccuracy @ 5 = {'9' * 400}\n"),
]


@pytest.mark.parametrize(("target", "text"), FOUND)
def test_what_once_failed(target, text):
    TARGETS[target](text.encode("utf-8", "surrogateescape"))


@pytest.mark.parametrize(
    ("target", "count"),
    [
        ("shell", 200),
        ("options", 300),
        ("site", 60),
        ("accounting", 200),
        ("import", 40),
        ("port", 15),
        ("log", 300),
        ("summary", 300),
    ],
)
def test_changed_inputs_raise_nothing_but_our_own_errors(target, count):
    chance = random.Random(1)
    for _ in range(count):
        text = chance.choice(seeds(target))
        for _ in range(chance.randint(1, 3)):
            text = mutated(target, text, chance)
        TARGETS[target](text.encode("utf-8", "surrogateescape"))

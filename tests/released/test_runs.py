"""Lessons store step numbers on maps and graphs, and parting lines store `--scatter` seeds.

The hashes in golden.json were recorded from version 1.1.0, and are never updated.
"""

import json
from pathlib import Path

import pytest

from mazegen import load
from ui.cli import main

from ..mazegen.test_seeds import digest

GOLDEN = json.loads(Path(__file__).with_name("golden.json").read_text())


@pytest.mark.parametrize("example", GOLDEN["runs"])
def test_each_step_on_an_example_goes_where_it_did(example):
    world, golden = load(example), GOLDEN["runs"][example]
    runs = (digest((step.source, step.place) for step in world.steps(algorithm))
            for algorithm in golden["algorithms"].split())
    assert digest(runs) == golden["steps"]


@pytest.mark.parametrize("case", GOLDEN["scatter"])
def test_a_scatter_seed_gives_the_world_that_it_did(case):
    example, seed = case.split()
    assert main(["export", "out.txt", "--maze", example, "--scatter", seed]) == 0
    assert digest([Path("out.txt").read_text()]) == GOLDEN["scatter"][case]

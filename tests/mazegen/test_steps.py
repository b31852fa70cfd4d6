"""Every line of pseudo-code runs, and has words to show when it does."""

from itertools import product

import pytest

from mazegen import Maze, MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.algorithms.searches.flood import FLOOD
from mazegen.decorate import loops, regions
from mazegen.engine.board import Board
from mazegen.engine.pace import rehearse
from mazegen.engine.steps import Step

from .samples import ISLAND, LETTERED, NEGATIVE_CYCLE, SEALED, plain


def reached(scripts):
    """The steps that the scripts take, each put into words as it runs."""
    steps = set()
    for script in scripts:
        board = Board(script)
        while board.forward(1):
            step = board.step
            steps.add(step)
            assert step in script.listing(step) and len(script.world.say(step.line)) <= 34
            for template in filter(None, [step.says, step.question and step.question.text]):
                text = board.watch.tell(template, board.event)
                assert not any(sign in text for sign in ("{", "None", ",-1)")), text
    return steps


def unreached(code, steps):
    return [step.line for step in code if isinstance(step, Step) and step not in steps]


@pytest.mark.parametrize("name", GENERATORS)
def test_generators_and_their_phases(name):
    steps = reached(
        MazeGenerator(11, 9, seed=seed, algorithm=name, perfect=False, braid=braid).script()
        for seed, braid in enumerate([0, 100]))
    algorithm = GENERATORS[name]
    if algorithm.fits(LETTERED.world):
        steps |= reached([LETTERED.script(algorithm)])
    joining = regions.CODE if algorithm.leaves_regions else ()
    assert unreached(algorithm.code + joining + loops.CODE, steps) == []


@pytest.mark.parametrize("solver", [*SEARCHES.values(), FLOOD], ids=lambda solver: solver.name)
def test_solvers_and_the_flood(solver):
    mazes = [*map(Maze.from_hex, (SEALED, ISLAND)),
             *(plain(12, 9, seed, perfect=perfect, mud=30, algorithm="prim")
               for seed, perfect in product(range(3), (True, False)))]
    mazes += [graph for graph in (LETTERED, LETTERED.but(goal=None), NEGATIVE_CYCLE)
              if solver.fits(graph.world)]
    assert unreached(solver.code, reached(maze.script(solver) for maze in mazes)) == []


@pytest.mark.parametrize("name", GENERATORS)
def test_a_rehearsal_makes_the_same_maze_and_paces_every_step(name):
    script = MazeGenerator(20, 15, seed=1, algorithm=name).script()
    results = []

    def job():
        results.extend((yield from rehearse(script)))

    assert all(0 <= share <= 1 for share in job())
    (run, pace), whole = results, script.finish()
    marks = [pace.step_at(tenth / 10) for tenth in range(11)]
    assert run.opened == whole.opened
    assert marks == sorted(set(marks)) and (marks[0], marks[-1]) == (0, whole.count)

"""The library's judge agrees with the tests' referee, on sound mazes and on damaged ones."""

from itertools import product
from random import Random

import networkx as nx
import pytest

from mazegen import Maze, MazeGenerator
from mazegen.algorithms import GENERATORS
from mazegen.analysis.faults import avoidable_dead_ends
from mazegen.analysis.rules import MOST_LISTED, examine, viewable
from mazegen.formats.grid import hexfile

from .referee import BIT, OPPOSITE, Referee, count_loops, moved
from .samples import RING, ROOM, judge, judge_file, plain


def damaged(rng):
    """A maze with some walls opened, closed, or changed on one side only."""
    maze = plain(rng.randint(2, 8), rng.randint(1, 7), rng.randrange(99), pattern=rng.choice("1O"),
                 algorithm=rng.choice(list(GENERATORS)), perfect=rng.random() < 0.5)
    bits, harm = Referee(maze.to_hex()).bits, rng.choice(["open", "close", "flip", "fill"])
    for _ in range(rng.choice([0, 1, 2, 40])):
        cell = rng.choice(list(bits))
        for way in "NESW" if harm == "fill" else rng.choice("NESW"):
            if harm == "flip":
                bits[cell] ^= BIT[way]
            elif (other := moved(cell, way)) in bits:
                for side, bit in (cell, BIT[way]), (other, BIT[OPPOSITE[way]]):
                    bits[side] = bits[side] & ~bit if harm == "open" else bits[side] | bit
    rows = ["".join(f"{bits[x, y]:X}" for x in range(maze.width)) for y in range(maze.height)]
    return "\n".join(rows) + "\n\n" + maze.to_hex().split("\n\n")[1]


def test_it_agrees_with_the_referee():
    rng, seen = Random(1), set()
    for text in (damaged(rng) for _ in range(400)):
        report, referee = judge_file(hexfile.parse(text)), Referee(text)
        connected = nx.number_connected_components(referee.graph) == 1
        codes = {problem.code for problem in report.problems}
        assert codes - {"pattern"} == referee.faults(), text
        assert report.closed == len(referee.solid)
        assert ("pattern" in codes) == (len(referee.solid) / len(referee.bits) > 0.8)
        assert report.loops == count_loops(referee.graph)
        assert report.dead_ends == len(referee.dead_ends())
        assert report.perfect == (connected and not report.loops)
        assert report.pac_man == (connected and referee.fit_for_pac_man())
        assert bool(report.marked) != report.valid
        if "open-area" not in referee.faults():
            found = {problem.where for problem in avoidable_dead_ends(Maze.from_hex(text))}
            assert found == referee.avoidable_dead_ends(), text
        seen |= referee.faults()
    assert len(seen) == 6


@pytest.mark.parametrize("text, code, where, words", [
    (RING.replace("AFA", "8FA"), "walls-disagree", (0, 1), "east wall open, but (1,1)"),
    (RING.replace("C56", "C52"), "open-border", (2, 2), "south, out of the maze; add 4"),
    ("D7D57\n\n0,0\n1,0\nE\n", "unreachable", (2, 0), "3 cells"),
    (ROOM, "open-area", (0, 0), "(0,0) to (2,2)"),
    (RING.replace("2,2", "2;2"), "endpoints", None, "the exit is missing"),
    (RING.replace("0,0", "-1,0"), "endpoints", (-1, 0), "x runs from 0 to 2"),
    (RING.replace("0,0", "2,2"), "endpoints", (2, 2), "both (2,2)"),
    (RING.replace("EESS", ""), "path", None, "missing"),
    (RING.replace("EESS", "ESES"), "path", (1, 0), "move 2 of the path goes south"),
    (RING.replace("EESS", "EEDD"), "path", (2, 0), "'D'"),
    (RING.replace("EESS", "EES"), "path", (2, 1), "ends at (2,1)"),
    (RING.replace("EESS", "SNEESS"), "path", (0, 0), "6 moves, but the shortest takes 4"),
    ("D7FFFFFFFFF\n\n0,0\n1,0\nE\n", "pattern", None, "9 of the 11 cells"),
    (RING + "SS\n", "path", None, "line 8")])
def test_each_problem_has_its_place_and_its_sentence(text, code, where, words):
    (problem,) = judge_file(hexfile.parse(text)).problems
    assert (problem.code, problem.where) == (code, where) and words in problem.message


def test_many_faults_of_a_kind_are_summed_up_and_all_marked():
    maze = Maze.from_hex("D7" * 30 + "\n\n0,0\n1,0\n")
    report = judge(maze)
    assert len(report.problems) == MOST_LISTED + 1
    assert f"and {29 - MOST_LISTED} more" in report.problems[-1].message
    assert report.marked == set(maze.lattice.row(0)[2:])


@pytest.mark.parametrize("grid", ["FF", "FD7F", "EF", RING[:12]])
def test_any_grid_can_be_viewed(grid):
    for ends in product(["", "0,0", "1,0", "9,9"], repeat=2):
        maze = viewable(hexfile.parse("\n".join([grid, "", *ends])))
        assert maze.entry != maze.exit


def test_stand_in_endpoints_are_open_cells():
    maze = viewable(hexfile.parse("FD57F"))
    assert (maze.entry, maze.exit) == ((1, 0), (3, 0))


def test_judging_pauses_often_on_a_large_maze():
    maze = plain(200, 150, algorithm="binary-tree")
    assert judge(maze).perfect and len(list(examine(maze))) > 200 * 150 / 2000


@pytest.mark.parametrize("grid", ["hexagon", "triangle", "circle"])
def test_on_any_grid_a_dead_end_is_avoidable_if_it_has_a_wall_to_open(grid):
    def dead_ends(braid):
        maze = MazeGenerator(9, 9, seed=1, grid=grid, perfect=False, braid=braid).generate()
        wanted = {cell for cell in maze.cells if len(maze.neighbours(cell)) == 1
                  and len(maze.lattice.neighbours(maze.lattice.cell(*cell))) > 1}
        assert {fault.where for fault in avoidable_dead_ends(maze)} == wanted
        return wanted

    assert dead_ends(braid=10) and not dead_ends(braid=100)

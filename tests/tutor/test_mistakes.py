"""Each mistake gets its own words, on the smallest maze that shows it."""

from pathlib import Path

import pytest

from ui.config.settings import Settings
from ui.tutor.marking.search_rules import longer_path

from .students import GENERATOR, SOLVER, changed, verdict_on

GENERATE = "def generate(grid, rng):\n    "
EVERY_WALL = """
    def generate(grid, rng):
        for a in grid.cells:
            for b in grid.neighbours(a):
                if a < b:
                    yield a, b
"""
RECURSIVE = """
    def generate(grid, rng):
        seen = set()

        def visit(cell):
            seen.add(cell)
            for near in grid.neighbours(cell):
                if near not in seen:
                    yield cell, near
                    yield from visit(near)

        yield from visit(grid.cells[0])
"""
COMB = """
    def generate(grid, rng):
        for x, y in grid.cells[1:]:
            yield (x, y), (x - 1, y) if x else (x, y - 1)
"""
DEPTH_FIRST = changed(SOLVER, "popleft", "pop")
DIJKSTRA = """
    from heapq import heappop, heappush

    def solve(maze, start, goal):
        heap, done = [(0, [start])], set()
        while heap:
            cost, path = heappop(heap)
            if path[-1] not in done:
                done.add(path[-1])
                yield path[-1]
                if path[-1] == goal:
                    return path
                for near in maze.neighbours(path[-1]):
                    heappush(heap, (cost + maze.cost(near), path + [near]))
"""


def returning(path):
    return changed(SOLVER, "return path_to(goal, came_from)",
                   f"path = path_to(goal, came_from); return {path}")


MISTAKES = {
    "loop": (EVERY_WALL, 4, "line 5 opened a wall between two cells that were already "
                            "connected, (0,1) and (1,1), which makes a loop"),
    "same wall twice": (changed(EVERY_WALL, "a < b", "True"), 2,
                        "line 5 opened the wall between (1,0) and (0,0) a second time"),
    "one unreached": (GENERATE + "yield from []", 2, "1 cell was never reached: (1,0)"),
    "many unreached": (changed(RECURSIVE, "not in seen:", "not in seen and near[0] < 3:"), 12,
                       "3 cells were never reached, such as (3,0)"),
    "separate parts": (changed(EVERY_WALL, "a < b", "a[0] < b[0] or a < b and grid.width == 1"),
                       4, "ended in 2 separate parts: no way leads from (0,0) to (0,1)"),
    "non-neighbour": (GENERATE + "for cell in grid.cells[1:]: yield (0, 0), cell", 3,
                      "line 2 gave (0,0) and (2,0), which are not neighbours"),
    "outside": (GENERATE + "yield (0, 0), (-1, 0)", 2, "(-1, 0), which is outside the maze"),
    "pattern cell": (COMB, 63, "line 3 opened a wall of (1,1), a solid cell of the pattern"),
    "one cell for a wall": (GENERATE + "yield 0, 0", 2, "yielded (0, 0); it must yield two cells"),
    "returns no walls": (GENERATE + "return grid.cells", 2, "and opened no wall"),
    "signature": ("def generate(grid): yield", 2, "the call generate(grid, rng) raised TypeError"),
    "exception": (changed(GENERATOR, "if fresh:", "if True:"), 2, "line 12 raised IndexError"),
    "exception at import": ("1 / 0\n" + GENERATOR, 2, "line 1 raised ZeroDivisionError"),
    "misspelling": (changed(GENERATOR, "neighbours", "neigbours"), 2, "did you mean neighbours?"),
    "bad argument": (GENERATE + "yield grid.neighbours((5, 5))", 2,
                     "line 2 raised ValueError: (5, 5) is not one of the maze's cells"),
    "sys.exit": ("import sys\n" + GENERATE + "yield sys.exit(0)", 2, "line 3 tried to end"),
    "os._exit": ("import os\n" + GENERATE + "yield os._exit(0)", 2, "Python itself stopped"),
    "endless recursion": (GENERATE + "yield from generate(grid, rng)", 2, "line 2 went deeper"),
    "endless yielding": ("def solve(maze, start, goal):\n    while True: yield start", 2,
                         "line 2 was still yielding after 1,080 steps"),
    "visits no cell": (changed(SOLVER, "yield cell", "yield 'here'"), 2,
                       "line 11 yielded 'here', which is not a cell"),
    "plain loop": (changed(EVERY_WALL, "yield a, b", "grid.open(a, b)"), 4, "line 5 opened a wall"),
    "plain, and caught": (GENERATE + "try: grid.open((0, 0), (0, 0))\n    except: pass", 2,
                          "line 2 gave (0,0) and (0,0), which are not neighbours"),
    "no yield from": (changed(RECURSIVE, "yield from visit(near)", "visit(near)"), 3,
                      "line 9 calls visit without yield from"),
    "no path": (returning("None"), 2, "ended at line 13 and returned no path"),
    "path of no list": (returning("True"), 2, "line 13 returned True; the path must be a list"),
    "backwards": (returning("path[::-1]"), 2, "line 13 returned a path that runs backwards"),
    "no start": (returning("path[1:]"), 2, "begins at (1,0), not at the start, (0,0)"),
    "no goal": (returning("path[:-1]"), 2, "ends at (0,0), not at the goal, (1,0)"),
    "cell twice": (returning("path[:2] + path"), 2, "holds (0,0) twice"),
    "jump": (returning("[start, goal]"), 3, "jumps from (0,0) to (2,0)"),
    "wall": (changed(SOLVER, "maze.neighbours(cell)",
                     "[c for c in maze.cells if abs(complex(*c) - complex(*cell)) == 1]"), 4,
             "goes through the wall between"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_gets_its_own_words(name):
    text, cells, words = MISTAKES[name]
    failed = verdict_on(text, needs_pattern=True).failed
    assert words in failed.finding.message
    assert failed.case.settings.width * failed.case.settings.height == cells


def test_recursion_that_is_too_deep_only_for_the_users_own_maze():
    large = Settings(seed=3, pattern=None).resized(1500, 1)
    failed = verdict_on(RECURSIVE, settings=large).failed
    assert failed.case.settings == large and "keep a stack of your own" in failed.finding.message


def test_a_longer_path_is_a_remark_unless_the_shortest_is_asked_for():
    lenient, strict = verdict_on(DEPTH_FIRST), verdict_on(DEPTH_FIRST, shortest=True)
    longer = dict((case.settings, longer_path(case, log))
                  for case, log in lenient.trials)[strict.failed.case.settings]
    assert not lenient.failed and "where the shortest takes" in longer
    assert strict.failed.finding.message.endswith(longer)


@pytest.mark.parametrize("text", [SOLVER, DIJKSTRA], ids=["fewest steps", "lowest cost"])
def test_in_mud_either_kind_of_shortest_passes(text):
    muddy = Settings(seed=1, perfect=False, mud=40)
    verdict = verdict_on(text, shortest=True, settings=muddy)
    assert not verdict.faults


def test_the_global_random_follows_the_seed_but_an_unseeded_one_is_left_to_a_person():
    seeded, unseeded = (verdict_on("import random\n" + changed(GENERATOR, "rng.choice(f", call))
                        for call in ("random.choice(f", "random.Random().choice(f"))
    assert not (seeded.faults or unseeded.failed)
    assert "made different mazes" in unseeded.counted[0].finding.message


def test_input_inside_the_function_is_left_to_a_person():
    verdict = verdict_on(GENERATE + "yield input('size? ')")
    assert not verdict.failed and "line 2 asked for input" in verdict.counted[0].finding.message


def test_the_cells_and_neighbours_are_theirs_to_destroy():
    text = changed(GENERATOR, "    while stack:\n", "    while stack:\n        grid.cells.clear()\n"
                   "        grid.neighbours(stack[-1]).clear()\n")
    assert not verdict_on(text).failed


def test_emptying_the_cells_does_not_excuse_reaching_them():
    failed = verdict_on(GENERATE + "yield from grid.cells.clear() or []").failed
    assert "never reached" in failed.finding.message


@pytest.mark.parametrize("first_line", ["seen = set()", "from beside import seen"])
def test_module_level_state_starts_afresh_for_each_run(first_line):
    Path("beside.py").write_text("seen = set()")
    assert not verdict_on(changed(RECURSIVE, "    def generate(grid, rng):\n        seen = set()",
                                  f"    {first_line}\n    def generate(grid, rng):")).failed

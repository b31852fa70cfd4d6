"""Checks that say why a maze would teach little. Each returns "" if it finds nothing.

They decide which mazes are dealt, so what they accept must never change.
"""

from collections.abc import Callable
from itertools import pairwise

from mazegen import Graph, MazeGenerator
from mazegen.algorithms import SOLVERS
from mazegen.loading import Loaded

from .puzzles import Puzzle, WorldSource

_MUDDY_START = "S is in mud, which does not count"


def _weakness(words: str) -> Callable[[Callable[[Puzzle], bool]], Callable[[Puzzle], str]]:
    """Turn a test into a check that returns `words` for a puzzle that the test is true of."""
    return lambda test: lambda puzzle: words if test(puzzle) else ""


@_weakness("the search hardly turns to another branch")
def few_branches(puzzle: Puzzle) -> bool:
    world = puzzle.subject.world
    return sum(b not in world.neighbours(a) for a, b in pairwise(puzzle.order)) < 2


@_weakness("the search is soon over")
def soon_over(puzzle: Puzzle) -> bool:
    return len(puzzle.order) < puzzle.subject.world.area * 2 // 3


@_weakness("the route has under three forks")
def few_forks(puzzle: Puzzle) -> bool:
    after_the_given_moves = puzzle.path[3:-1]
    return sum(len(puzzle.subject.world.offsets[cell]) > 2 for cell in after_the_given_moves) < 3


@_weakness("A* hardly leaves its path")
def few_wrong_turns(puzzle: Puzzle) -> bool:
    return len(puzzle.order) - len(puzzle.path) < 5


@_weakness("h saves little")
def small_saving(puzzle: Puzzle) -> bool:
    unguided = len(puzzle.subject.script(SOLVERS["dijkstra"]).finish().expanded)
    return unguided - len(puzzle.order) < 5


@_weakness("under three edges are rejected")
def few_rejections(puzzle: Puzzle) -> bool:
    return sum("rejected" in row.values for row in puzzle.table or ()) < 3


def muddy_start(puzzle: Puzzle) -> str:
    return _muddy_start(puzzle.subject)


def idle_mud(source: WorldSource) -> str:
    """Check that mud changes the route, and that the exit is the farthest cell."""
    if isinstance(source, MazeGenerator):
        muddy = list(source.muddy_cells())
        if source.lattice.entry in muddy:  # which spares carving the maze
            return _MUDDY_START
        maze: Loaded = source.maze_from(source.script().carved(), muddy)
    elif weakness := _muddy_start(maze := source):
        return weakness
    steps = maze.script(SOLVERS["dijkstra"]).start().own_steps
    if sum(step.expands for step, _, _ in steps) < maze.world.area:
        return "E is not the last cell to get its distance"
    is_shortest = len(maze.solve("dijkstra")) == len(maze.solve("bfs"))
    return "no mud makes a detour pay" if is_shortest else ""


def _muddy_start(maze: Loaded) -> str:
    is_muddy = not isinstance(maze, Graph) and maze.mud and maze.mud[maze.world.entry]
    return _MUDDY_START if is_muddy else ""

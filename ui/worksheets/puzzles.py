"""Work out the answers on a grid, from the very runs that the screen plays.

Each function raises MazeError for a world that does not suit it.
"""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from mazegen import Graph, Maze, MazeError, MazeGenerator, TileMap
from mazegen.engine.algorithm import Algorithm
from mazegen.engine.jobs import finish
from mazegen.engine.run import Script
from mazegen.engine.step_tables import StepTable
from mazegen.engine.tables import Table
from mazegen.errors import counted
from mazegen.loading import Loaded
from mazegen.problems.path import Search, as_search
from mazegen.worlds.grid import Grid, flagged

from .sheet_runs import past_the_exit, with_numbered_cells

LONGEST_SIDE = 50  # which still leaves room for a pencil

WorldSource = Loaded | MazeGenerator


class Puzzle(NamedTuple):
    """A maze, a map or a graph, with the run that solves it and the answers that the run gives."""

    subject: Loaded
    script: Script
    table: Table | None  # None where the answer is a route
    result: str  # the answer in a few words
    answers: Mapping[int, int] = {}  # a number for each cell or wall, in the order they are found
    weights: Mapping[int, int] = {}  # by wall
    notes: Mapping[int, str] = {}  # by vertex: a guided search's h, or g + h
    edges: Sequence[tuple[int, int] | None] = ()  # on a graph, what each row of the table takes
    has_start: bool = True  # or else the entry plays no part, as in Kruskal's algorithm
    is_own: bool = False  # it is the teacher's file, so a graph's positions mean something

    @property
    def maze(self) -> Maze | TileMap:
        assert not isinstance(self.subject, Graph)
        return self.subject

    @property
    def grid(self) -> Grid:
        return self.maze.grid if isinstance(self.maze, TileMap) else self.maze.lattice


def visiting_order(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Number the cells in the order that a search expands them."""
    maze = _on_squares(source)
    script = maze.script(with_numbered_cells(solver))
    table, search = searched(script)
    return Puzzle(maze, script, table, f"E is number {len(search.expanded)}.",
                  dict(zip(search.expanded, count(1))))


def guided_order(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Number the cells in the order that a search expands them, and note the g and h of each."""
    puzzle = visiting_order(solver, source)
    world, cells = puzzle.maze.world, list(puzzle.answers)
    assert isinstance(table := puzzle.table, StepTable)
    g = {cell: cost for (cell, cost, *_), _ in table.own}
    h = world.estimate(world.exit).h
    return puzzle._replace(result=f"E is number {len(cells)}, with g = {g[world.exit]}.",
                           notes={cell: f"{g[cell]}+{h(cell)}" for cell in cells})


def distances(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Give each cell in reach its distance from the entry."""
    maze = _on_squares(source)
    script = maze.script(past_the_exit(solver))
    table, search = searched(script)
    return Puzzle(maze, script, table, f"E is at distance {search.cost}.",
                  answers={cell: int(search.distance_to(cell)) for cell in search.expanded})


def route(solver: Algorithm, source: WorldSource) -> Puzzle:
    """Find the only route from the entry to the exit."""
    maze = _on_a_grid(source)
    script, path = maze.script(solver), maze.shortest_path
    if _has_a_bypass(maze.world, path):
        raise MazeError("it has more than one route from S to E")
    return Puzzle(maze, script, None, f"{counted(len(path) - 1, 'move')}.",
                  answers=dict(zip(path[1:], count(1))))


def spanning_tree(generator: Algorithm, source: WorldSource) -> Puzzle:
    """List the weights of the walls that a generator opens, in order."""
    if not isinstance(source, MazeGenerator):
        raise MazeError("that exercise deals out weights of its own")
    script, grid = source.script(), source.lattice
    run = finish(script.tabulate())
    table = run.watch.table
    weights = {grid.edge(*ends): weight for (ends, weight, *_), _ in table}
    assert run.watch.weights
    maze = source.maze_from(run, ())
    return Puzzle(maze, script, table, f"Total weight {maze.total_weight}.",
                  answers={wall: weight for wall, weight in weights.items() if run.opened[wall]},
                  weights={wall: run.watch.weights(wall) for wall in flagged(grid.inner)})


def searched(script: Script) -> tuple[Table, Search]:
    """Run a search to its end, and return its table and its result."""
    run = finish(script.tabulate())
    return run.watch.table, as_search(run.result)


def _on_a_grid(source: WorldSource) -> Maze | TileMap:
    if not isinstance(maze := source, (Maze, TileMap)):
        raise MazeError("it is a graph")
    if isinstance(maze, TileMap) and maze.diagonals:
        raise MazeError("it has diagonal moves; add --diagonals no")
    if max(maze.width, maze.height) > LONGEST_SIDE:
        raise MazeError(f"it is {maze.width}x{maze.height}, and no sheet has room for over "
                        f"{LONGEST_SIDE} cells a side")
    if not maze.shortest_path:
        raise MazeError("no path leads from its entry to its exit")
    return maze


def _on_squares(source: WorldSource) -> Maze | TileMap:
    maze = _on_a_grid(source)
    if maze.world.tiling:
        raise MazeError(f"it has a {maze.world.kind} grid, and that exercise needs squares")
    return maze


def _has_a_bypass(world: Grid, path: Sequence[int]) -> bool:
    """Tell whether two cells of a shortest path also meet by way of cells that are off it."""
    owner = dict(zip(path, path))
    waiting, on_path = list(path), set(path)
    while waiting:
        cell = waiting.pop()
        for near in world.neighbours(cell):
            if near not in owner:
                owner[near] = owner[cell]
                waiting.append(near)
            elif owner[near] != owner[cell] and not {cell, near} <= on_path:
                return True
    return False

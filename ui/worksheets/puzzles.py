"""Work out the answers on a grid, from the very runs that the screen plays.

Each function raises MazeError for a world that does not suit it.
"""

from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from mazegen import Graph, Maze, MazeError, MazeGenerator, TileMap
from mazegen.analysis.outcome import Outcome, follow
from mazegen.engine.jobs import finish
from mazegen.engine.run import Script
from mazegen.engine.steps import Algorithm
from mazegen.engine.tables import Table
from mazegen.errors import counted
from mazegen.loading import Loaded
from mazegen.solvers import SOLVERS, find_solver
from mazegen.worlds.grid import Grid, flagged

from .as_asked import DIJKSTRA_TO_THE_END, numbering

LONGEST_SIDE = 50  # which still leaves room for a pencil

Source = Loaded | MazeGenerator


class Puzzle(NamedTuple):
    subject: Loaded
    script: Script
    table: Table | None  # None where the answer is a route
    result: str  # the answer in a few words
    flaw: str  # why it would teach little, if it would
    answers: Mapping[int, int] = {}  # a number for each cell or wall, in the order they are found
    weights: Mapping[int, int] = {}  # by wall
    notes: Mapping[int, str] = {}  # by vertex: A*'s working
    edges: Sequence[tuple[int, int] | None] = ()  # on a graph, what each row of the table takes

    @property
    def maze(self) -> Maze | TileMap:
        assert not isinstance(self.subject, Graph)
        return self.subject

    @property
    def grid(self) -> Grid:
        return self.maze.grid


def visiting_order(solver: str, source: Source) -> Puzzle:
    maze, script, outcome = _searched(source, numbering(SOLVERS[solver]))
    cells, world = outcome.order, maze.world
    jumps = sum(b not in world.neighbours(a) for a, b in pairwise(cells))
    flaw = ("the search hardly turns to another branch" if jumps < 2
            else "the search is soon over" if len(cells) < world.area * 2 // 3 else "")
    return Puzzle(maze, script, outcome.table, f"E is number {len(cells)}.", flaw,
                  dict(zip(cells, count(1))))


def guided_order(source: Source) -> Puzzle:
    maze, script, outcome = _searched(source, numbering(find_solver("astar:oldest")))
    cells, world = outcome.order, maze.world
    g, h = script.finish().watch.costs, world.estimate(world.exit).h
    unguided = maze.script(SOLVERS["dijkstra"]).finish().expanded
    flaw = ("A* hardly leaves its path" if len(cells) < len(outcome.path) + 5
            else "h saves little" if len(cells) + 5 > unguided else _muddy_start(maze))
    return Puzzle(maze, script, outcome.table,
                  f"E is number {len(cells)}, with g = {g[world.exit]}.", flaw,
                  dict(zip(cells, count(1))),
                  notes={cell: f"{g[cell]}+{h(cell)}" for cell in cells})


def distances(source: Source) -> Puzzle:
    maze, script, outcome = _searched(source, DIJKSTRA_TO_THE_END)
    found = outcome.distances
    return Puzzle(maze, script, outcome.table, f"E is at distance {found[maze.grid.exit]}.",
                  distances_flaw(maze), {cell: int(found[cell]) for cell in outcome.order})


def distances_flaw(source: Source) -> str:
    maze = _as_made(source)
    assert not isinstance(maze, Graph)
    if flaw := _muddy_start(maze):
        return flaw
    run = maze.script(SOLVERS["dijkstra"]).finish()
    if run.expanded < maze.grid.area:
        return "E is not the last cell to get its distance"
    return "no mud makes a detour pay" * (len(run.path) == len(maze.script(SOLVERS["bfs"]).path()))


def route(source: Source) -> Puzzle:
    maze = _on_a_grid(source)
    script = maze.script(SOLVERS["bfs"])
    path, world = script.path(), maze.world
    if _has_a_bypass(world, path):
        raise MazeError("it has more than one route from S to E")
    forks = sum(len(world.offsets[cell]) > 2 for cell in path[3:-1])  # after the given moves
    return Puzzle(maze, script, None, f"{counted(len(path) - 1, 'move')}.",
                  "the route has under three forks" * (forks < 3), dict(zip(path[1:], count(1))))


def spanning_tree(source: Source) -> Puzzle:
    if not isinstance(source, MazeGenerator):
        raise MazeError("that exercise deals out weights of its own")
    script, grid = source.script(), source.grid
    table, run = finish(follow(script)).table, script.finish()
    weights = {grid.edge(*ends): weight for (ends, weight, *_), _ in table}
    assert run.watch.weights
    taken = {wall: weight for wall, weight in weights.items() if run.opened[wall]}
    maze = source.maze_from(run, ())
    return Puzzle(maze, script, table, f"Total weight {maze.total_weight}.",
                  "under three edges are rejected" * (len(table) - len(taken) < 3), taken,
                  {wall: run.watch.weights(wall) for wall in flagged(grid.inner)})


def _searched(source: Source, solver: Algorithm) -> tuple[Maze | TileMap, Script, Outcome]:
    maze = _on_a_grid(source)
    script = maze.script(solver)
    return maze, script, finish(follow(script))


def _as_made(source: Source) -> Loaded:
    return source.generate() if isinstance(source, MazeGenerator) else source


def _on_a_grid(source: Source) -> Maze | TileMap:
    maze = _as_made(source)
    if isinstance(maze, Graph):
        raise MazeError("it is a graph")
    if isinstance(maze, TileMap) and maze.diagonals:
        raise MazeError("it has diagonal moves; add --diagonals no")
    if max(maze.width, maze.height) > LONGEST_SIDE:
        raise MazeError(f"it is {maze.width}x{maze.height}, and no sheet has room for over "
                        f"{LONGEST_SIDE} cells a side")
    if not maze.shortest_path:
        raise MazeError("no path leads from its entry to its exit")
    return maze


def _muddy_start(maze: Maze | TileMap) -> str:
    return "S is in mud, which does not count" if maze.mud and maze.mud[maze.grid.entry] else ""


def _has_a_bypass(world: Grid, path: Sequence[int]) -> bool:
    """Do two cells of a shortest path meet by way of cells that are off it?"""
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

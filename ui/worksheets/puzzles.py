"""Work out each kind of answer from the very runs that the screen plays.

Each function returns None for a maze that would teach nothing, so that another can be drawn.
"""

from collections.abc import Iterator, Mapping
from itertools import compress, count
from typing import NamedTuple

from mazegen import Maze
from mazegen.engine.run import Run
from mazegen.engine.steps import Event
from mazegen.solvers import SOLVERS
from mazegen.worlds.walls import open_sides, ways

from ..config.settings import Settings


class Puzzle(NamedTuple):
    maze: Maze
    answers: Mapping[int, int]  # a number for each cell or wall, in the order they are found
    result: str  # the answer in a few words
    weights: Mapping[int, int] = {}  # by wall


def visiting_order(settings: Settings) -> Puzzle | None:
    """Most cells must be visited, and the search must twice turn to another branch."""
    maze = settings.generator().generate()
    cells = _expanded(maze.script(SOLVERS[settings.solver]).start())
    bits, open_ways = maze.terrain.bits, ways(maze.grid)
    jumps = sum(b - a not in open_ways[bits[a]] for a, b in zip(cells, cells[1:]))
    if jumps < 2 or len(cells) < maze.grid.area * 2 // 3:
        return None
    return Puzzle(maze, dict(zip(cells, count(1))), f"E is number {len(cells)}.")


def spanning_tree(settings: Settings) -> Puzzle | None:
    """At least three edges must be turned down."""
    generator = settings.generator()
    run, inner = generator.script().start(), generator.grid.inner
    events = list(_events(run))
    if sum(step.rejects for step, _, _ in events) < 3:
        return None
    assert run.watch.weights
    weights = {wall: run.watch.weights(wall) for wall in compress(count(), inner)}
    taken = {a + b: weights[a + b] for step, a, b in events if step.carves}
    maze = generator.maze_from(run, ())
    return Puzzle(maze, taken, f"Total weight {maze.total_weight}.", weights)


def distances(settings: Settings) -> Puzzle | None:
    """The mud must make a detour pay. The run stops at the exit, so that must come last."""
    maze = settings.generator().generate()
    if maze.mud[maze.grid.entry]:  # students would wonder whether it counts
        return None
    run = maze.script(SOLVERS[settings.solver]).start()
    cells = _expanded(run)
    if len(cells) < maze.grid.area or len(run.path) == len(maze.shortest_path):
        return None
    assert run.watch.labels
    found = {cell: int(run.watch.labels(cell)[0]) for cell in cells}
    return Puzzle(maze, found, f"E is at distance {found[maze.grid.exit]}.")


def route(settings: Settings) -> Puzzle | None:
    """There must be three forks to get wrong, after the steps that are given."""
    maze = settings.generator().generate()
    path, sides = maze.script(SOLVERS[settings.solver]).finish().path, open_sides(maze.bits)
    if sum(sides[cell] > 2 for cell in path[3:-1]) < 3:
        return None
    return Puzzle(maze, dict(zip(path[1:], count(1))), f"{len(path) - 1} steps.")


def _events(run: Run) -> Iterator[Event]:
    while run.drain(1) and run.last:
        yield run.last


def _expanded(run: Run) -> list[int]:
    return [cell for step, _, cell in _events(run) if step.expands]

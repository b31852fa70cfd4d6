"""Any maze, map or graph as a case for a student's function."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from mazegen import Maze, MazeError
from mazegen.engine.dice import Dice, Seed, stream
from mazegen.engine.jobs import finish
from mazegen.engine.watch import Watch
from mazegen.searchable import Searchable
from mazegen.structures.weights import sorted_edges
from mazegen.worlds.grid import Grid
from mazegen.worlds.terrain import Terrain
from mazegen.worlds.world import Trait, World

from ..config.settings import Settings
from .layout import Layout
from .tape import MOST_CELLS, Case


def check_size(cells: int, what: str, name: str) -> None:
    if cells > MOST_CELLS:
        raise MazeError(f"{what} is too large to record {name} on; the limit is "
                        f"{MOST_CELLS:,} cells, as in 100x100")


def to_solve(maze: Searchable[Any]) -> Case:
    world = maze.world
    if world.exit is None:
        raise MazeError("a solver needs a goal")
    if world.has_negative:
        raise MazeError("a negative weight is no fair test of a student's solver")
    layout = _layout(world, lambda a, b: world.number(world.weight(a, b)))
    h, _, admissible = world.estimate(world.exit)
    for place in layout.moves:
        layout.estimates[place] = world.number(h(vertex := layout.vertices[place]))
        if isinstance(world, Terrain):
            layout.costs[place] = world.cost(vertex)
    if not admissible:  # a graph's own h may be too high, and `estimate` promises that it is not
        for place, left in layout.turned_round().cheapest.distance.items():
            layout.estimates[place] = min(layout.estimates[place], left)
    return Case(layout)


def to_span(settings: Settings, maze: Searchable[Any] | None = None) -> Case:
    """A blank grid, of the settings or the shape of a maze; or a map's or a graph's own edges."""
    if maze is None:
        # Only the grid is wanted, and the screen's settings may name a file as the algorithm.
        generator = settings._replace(algorithm=Settings().algorithm).generator()
        return _blank(generator.grid, generator.seed)
    seed, world = settings.seed or 0, maze.world
    if isinstance(maze, Maze):
        return _blank(maze.grid, seed)
    if Trait.TWO_WAY not in world.traits:
        raise MazeError("a generator needs edges that go both ways, and this graph is directed")
    return Case(_layout(world, lambda a, b: world.number(
        max(world.weight(a, b), world.weight(b, a)))), seed)


def with_own_weights(case: Case, seed: Seed) -> Case:
    """Each passage gets a weight from 1 to 9. Low ones are common, so that detours pay."""
    draw, layout = stream(seed, "passages").random, case.layout
    moves: dict[Any, dict[Any, float]] = {}
    for a, near in layout.moves.items():
        moves[a] = {b: moves[b][a] if b in moves else 1 + int(9 * draw() ** 2) for b in near}
    return case._replace(layout=replace(layout, moves=moves), own_weights=True)


def _blank(grid: Grid, seed: Seed) -> Case:
    """The walls weigh what they do for the built-in Kruskal."""
    weights = dict(zip(*finish(sorted_edges(grid, Dice(seed, "walls"), Watch(grid)))))
    return Case(_layout(grid, lambda a, b: weights[grid.edge(a, b)]), seed)


def _layout(world: World, weight: Callable[[int, int], float]) -> Layout:
    """A loaded maze may have walled in an endpoint, which is no less a cell for that."""
    ends = world.entry, world.entry if world.exit is None else world.exit
    everywhere: Iterable[int] = world.vertices()
    size = None
    if isinstance(world, Grid):
        size = world.width, world.height
        everywhere = (cell for y in range(world.height) for cell in world.row(y))
    keys = {vertex: world.key(vertex) for vertex in everywhere}
    moves = {key: {keys[near]: weight(vertex, near) for near in world.neighbours(vertex)}
             for vertex, key in keys.items() if world.free[vertex] or vertex in ends}
    return Layout(moves, {key: vertex for vertex, key in keys.items()},
                  keys[ends[0]], keys[ends[1]], size)

"""Any maze, map or graph as the inputs of a student's function."""

from collections.abc import Callable, Iterable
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

from ...config.settings import Settings
from ..shared.plain_world import Cell, PlainWorld
from ..shared.run_log import MOST_CELLS, RunInputs


def check_size(maze: Settings | Searchable[Any], name: str, what: str = "") -> None:
    """Refuse a maze, called `what`, that is too large for the file `name`, or is not of squares."""
    if isinstance(maze, (Settings, Maze)):
        if maze.grid != "square":
            raise MazeError(f"{what or 'this maze'} has a {maze.grid} grid, and `try` runs code "
                            "only on squares")
        cells, what = maze.width * maze.height, what or f"a {maze.width}x{maze.height} maze"
    else:
        cells = maze.world.area
    if cells > MOST_CELLS:
        raise MazeError(f"{what or 'this'} is too large to record {name} on; the limit is "
                        f"{MOST_CELLS:,} cells, as in 100x100")


def to_solve(maze: Searchable[Any]) -> RunInputs:
    """Return a solver's inputs."""
    world = maze.world
    if world.exit is None:
        raise MazeError("a solver needs a goal")
    if world.has_negative:
        raise MazeError("a negative weight is no fair test of a student's solver")
    plain = _plain_world(world, lambda a, b: world.number(world.weight(a, b)))
    h, _, admissible = world.estimate(world.exit)
    vertices = {cell: plain.vertices[cell] for cell in plain.moves}
    estimates = {cell: world.number(h(vertex)) for cell, vertex in vertices.items()}
    if not admissible:  # a graph's own h may be too high, and `estimate` promises that it is not
        for cell, left in costs_to_goal(plain).items():
            estimates[cell] = min(estimates[cell], left)
    if isinstance(world, Terrain):
        plain = plain._replace(costs={cell: world.cost(at) for cell, at in vertices.items()})
    return RunInputs(plain._replace(estimates=estimates))


def to_span(settings: Settings, maze: Searchable[Any] | None = None) -> RunInputs:
    """Return a generator's inputs: a blank grid, or else a map's or a graph's own edges."""
    if maze is None:
        # Only the grid is wanted, and the screen's settings may name a file as the algorithm.
        generator = settings._replace(algorithm=Settings().algorithm).generator()
        return _blank(generator.lattice, generator.seed)
    seed, world = settings.seed or 0, maze.world
    if isinstance(maze, Maze):
        return _blank(maze.lattice, seed)
    if Trait.TWO_WAY not in world.traits:
        raise MazeError("a generator needs edges that go both ways, and this graph is directed")
    return RunInputs(_plain_world(world, lambda a, b: world.number(
        max(world.weight(a, b), world.weight(b, a)))), seed)


def with_own_weights(world: PlainWorld, seed: Seed) -> PlainWorld:
    """Give each passage a weight from 1 to 9. Low ones are common, so that detours pay."""
    draw = stream(seed, "passages").random
    moves: dict[Cell, dict[Cell, float]] = {}
    for a, near in world.moves.items():
        moves[a] = {b: moves[b][a] if b in moves else 1 + int(9 * draw() ** 2) for b in near}
    return world._replace(moves=moves, own_weights=True)


def reweighed(world: PlainWorld, change: Callable[[float], float]) -> PlainWorld:
    """Put `change(weight)` in the place of each weight."""
    return world._replace(moves={a: {b: change(weight) for b, weight in near.items()}
                                 for a, near in world.moves.items()})


def costs_to_goal(world: PlainWorld) -> dict[Cell, float]:
    """Return the least cost from each cell to the goal, by a search with every move reversed."""
    moves: dict[Cell, dict[Cell, float]] = {cell: {} for cell in world.moves}
    for a, near in world.moves.items():
        for b, weight in near.items():
            moves[b][a] = weight
    return world._replace(moves=moves, start=world.goal).routes(by_cost=True).distance


def _blank(grid: Grid, seed: Seed) -> RunInputs:
    """Return a grid to carve, whose walls weigh what they do for the built-in Kruskal."""
    weights = dict(zip(*finish(sorted_edges(grid, Dice(seed, "walls"), Watch(grid)))))
    return RunInputs(_plain_world(grid, lambda a, b: weights[grid.edge(a, b)]), seed)


def _plain_world(world: World, weight: Callable[[int, int], float]) -> PlainWorld:
    """Copy a world into dicts. An endpoint is a cell even if a loaded maze has walled it in."""
    ends = world.entry, world.entry if world.exit is None else world.exit
    everywhere: Iterable[int] = world.vertices()
    size = None
    if isinstance(world, Grid):
        size = world.width, world.height
        everywhere = (cell for y in range(world.height) for cell in world.row(y))
    keys = {vertex: world.key(vertex) for vertex in everywhere}
    moves = {key: {keys[near]: weight(vertex, near) for near in world.neighbours(vertex)}
             for vertex, key in keys.items() if world.free[vertex] or vertex in ends}
    return PlainWorld(moves, {key: vertex for vertex, key in keys.items()},
                      keys[ends[0]], keys[ends[1]], size)

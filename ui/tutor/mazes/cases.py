"""The test cases, smallest first. Those that a file may not survive come last."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from mazegen import Graph, Maze, TileMap
from mazegen.editing.mazes import with_wall_toggled
from mazegen.formats.files import shown
from mazegen.searchable import Searchable
from mazegen.worlds.grid import Point

from ...config.settings import Settings
from ...config.world_file import WorldFile
from ..shared.run_log import RunInputs
from ..shared.tasks import TASKS, Check, Requirements
from .inputs import (check_size, check_squares, reweighed, to_solve, to_span, with_exact_estimates,
                     with_own_weights)

SIZES = ((2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (4, 4), (5, 4),
         (4, 6), (6, 5), (9, 7), (11, 8))
SEEDS = range(1, 7)
WIDTH_WITH_PATTERN = 9
WEIGHED_SIZES = ((3, 3), (4, 3), (4, 4), (6, 5))
ROOM_SIDE = 11
STEPS_IN_ROOM = 20_000  # ample even for Bellman-Ford, but not for walking every path
MUDDY_CORRIDOR = 210  # cells, so that the path costs over 1,000
LARGE_WEIGHT = 20_000

# Width, height, seed, mud, entry and exit. Few mazes expose an A* that never relaxes, or whose
# estimate is only a little too high: between them these do, under the usual orders of ties.
TRAPS: tuple[tuple[int, int, int, int, Point, Point], ...] = (
    (4, 4, 589, 5, (2, 3), (0, 2)), (4, 4, 466, 10, (2, 2), (0, 0)),
    (4, 4, 783, 30, (3, 3), (0, 0)), (6, 5, 834, 5, (5, 0), (0, 4)),
    (16, 6, 687, 10, (0, 5), (15, 0)), (26, 4, 263, 5, (0, 0), (25, 3)),
    (20, 8, 409, 5, (0, 7), (19, 0)))
# With exact estimates, these expose an A* that estimates from the wrong cell.
TIGHT_TRAPS = (4, 3, 56, 10, (0, 0), (0, 2)), (4, 4, 194, 10, (0, 0), (3, 0))
TIGHT_WEIGHED = (3, 2, 56), (4, 3, 35), (4, 4, 100)  # width, height and seed

_USE_INFINITY = "{fault}; if a number such as 999 stands for infinity, use float('inf')"


class Case(NamedTuple):
    """One test."""

    settings: Settings
    maze: Searchable[Any] | None  # a generator has none, unless the teacher gave it
    inputs: RunInputs
    title: str
    from_settings: bool = True  # they alone give its maze or its grid
    repeats: bool = False  # an earlier case
    check: Check | None = None  # a fatal fault here costs this check alone, not all of them
    promised: bool = True  # by the manual; or else a fault here is left to a person
    wording: str = "{message}"  # of a fault here; {fault} is the message without its advice


def all_cases(solves: bool, own: Settings, requirements: Requirements) -> Iterator[Case]:
    """Yield the tests for a solver or a generator. `own` describes the user's own maze."""
    if own.seed is None:
        own = own._replace(seed=1)  # a mark must not vary
    task, file = requirements.task, requirements.maze_file
    teachers = [_teachers_case(file, own, solves)] if file else []
    if solves:
        small = [_maze_case(settings) for settings in _small_mazes(own)]
        yield from [*small, small[-1]._replace(repeats=True)]
        yield from (_weighed(own, *size, seed) for size in WEIGHED_SIZES for seed in SEEDS)
        yield from (_trap(own, *trap) for trap in TRAPS)
        if task == "astar":
            yield from (_tight(_trap(own, *trap)) for trap in TIGHT_TRAPS)
            yield from (_tight(_weighed(own, *trap)) for trap in TIGHT_WEIGHED)
        yield from [_maze_case(own), *teachers]
        if task:
            yield from _sealed(own)
            yield from _odd_mazes(own, task)
    else:
        small = [_grid_case(_plain(own, *size, seed)) for size in SIZES for seed in SEEDS]
        yield from [*small, small[-1]._replace(repeats=True),
                    _grid_case(own._replace(pattern=None, pattern_file=None)), *teachers]
        if own.pattern or own.pattern_file:
            yield from _patterned(own)
        if task:
            yield from _odd_grids(own)
    second = small[-1].inputs._replace(first_world=small[-2].inputs.world)
    yield _unpromised(small[-1]._replace(inputs=second, repeats=True), Check.REPEATABLE,
                      "on a second call, {fault}; look for something that the first call left "
                      "behind, in a global or in a default such as visited=set()")


def _plain(own: Settings, width: int, height: int, seed: int) -> Settings:
    """Return the settings of a perfect maze of this size, with the user's looks and speed."""
    return own._replace(width=width, height=height, entry=(0, 0), exit=(width - 1, height - 1),
                        seed=seed, pattern=None, pattern_file=None, perfect=True, braid=100, mud=0)


def _looped(own: Settings, width: int, height: int, seed: int) -> Settings:
    """Return the settings of a maze of this size with loops."""
    return _plain(own, width, height, seed)._replace(algorithm="kruskal", perfect=False)


def _size_in_words(settings: Settings) -> str:
    """Return the size with its article, as in 'an 8x6'."""
    vowel = settings.width in (11, 18) or str(settings.width).startswith("8")
    return f"{'an' if vowel else 'a'} {settings.width}x{settings.height}"


def _unpromised(case: Case, check: Check, wording: str) -> Case:
    """Return a case whose faults leave `check` to a person, since the manual never promised it."""
    return case._replace(inputs=case.inputs._replace(judges_order=False), from_settings=False,
                         check=check, promised=False, wording=wording)


def _grid_case(settings: Settings) -> Case:
    return Case(settings, None, to_span(settings),
                f"{_size_in_words(settings)} grid with seed {settings.seed!r}")


def _patterned(own: Settings) -> Iterator[Case]:
    """Yield grids with solid cells."""
    small = (_plain(own, width, height, seed)._replace(pattern="42")
             for width, height in SIZES if width >= WIDTH_WITH_PATTERN for seed in SEEDS)
    return (_grid_case(settings)._replace(check=Check.PATTERN) for settings in (*small, own))


def _odd_grids(own: Settings) -> Iterator[Case]:
    """Yield grids whose walls have tied weights, and large ones."""
    for seed in SEEDS:
        case = _grid_case(_plain(own, 4, 4, seed))
        yield _unpromised(case._replace(inputs=reweighed(case.inputs, lambda w: 1 + w % 3)),
                          Check.LIGHTEST, "when some walls weigh the same, {fault}; it relies on "
                          "each weight being used once")
    yield _with_large_weights(case, Check.LIGHTEST)


def _with_large_weights(case: Case, check: Check) -> Case:
    large = reweighed(case.inputs, lambda weight: weight * LARGE_WEIGHT)
    return _unpromised(case._replace(inputs=large), check, f"with large weights, {_USE_INFINITY}")


def _maze_case(settings: Settings, edited: Maze | None = None) -> Case:
    maze = edited or settings.generator().generate()
    name = maze.lattice.name
    return Case(settings, maze, to_solve(maze), f"{_size_in_words(settings)} maze from "
                f"{name(maze.world.entry)} to {name(maze.world.exit)}", from_settings=not edited)


def _small_mazes(own: Settings) -> Iterator[Settings]:
    """Yield the settings of mazes of every size, some with loops, mud and other corners."""
    for width, height in SIZES:
        for seed in SEEDS:
            settings = _plain(own, width, height, seed)._replace(
                pattern="42" if width >= WIDTH_WITH_PATTERN else None,
                algorithm="backtracker" if seed % 2 else "kruskal", mud=30 if seed > 4 else 0,
                perfect=seed < 3 or min(width, height) < 3)
            yield settings if seed % 3 else settings._replace(entry=(width - 1, 0),
                                                              exit=(0, height - 1))


def _weighed(own: Settings, width: int, height: int, seed: int) -> Case:
    """Return a maze with weights on its passages: in mud alone, Dijkstra never needs to relax."""
    case = _maze_case(_looped(own, width, height, seed))
    return case._replace(inputs=with_own_weights(case.inputs, seed),
                         title=f"{case.title} whose passages have weights of their own")


def _trap(own: Settings, width: int, height: int, seed: int, mud: int, entry: Point,
          exit: Point) -> Case:
    """Return the case of one of `TRAPS`."""
    return _maze_case(_looped(own, width, height, seed)._replace(mud=mud, entry=entry, exit=exit))


def _tight(case: Case) -> Case:
    """Return the same maze with exact estimates, which leave no slack for a misplaced one."""
    return case._replace(inputs=with_exact_estimates(case.inputs), from_settings=False,
                         title=f"{case.title}, with exact estimates")


def _sealed(own: Settings) -> Iterator[Case]:
    """Yield perfect mazes with a wall closed halfway along the path, or just before the exit."""
    for width, height, share in (4, 3, 0.5), (6, 5, 1):
        settings = _plain(own, width, height, 1)._replace(algorithm="kruskal")
        maze = settings.generator().generate()
        cut = int(share * (len(maze.shortest_path) - 1))
        a, b = maze.shortest_path[cut - 1:cut + 1]
        way = maze.lattice.directions.index(b - a)
        case = _maze_case(settings, with_wall_toggled(maze, a, way))
        yield case._replace(
            title=f"{case.title} whose exit is sealed off", check=Check.SEALED,
            wording="with the exit sealed off, {fault}; return None when there is no path")


def _odd_mazes(own: Settings, task: str) -> Iterator[Case]:
    """Yield the worlds that expose classic bugs which a small maze hides."""
    def room(rows: list[list[int]], **options: Any) -> Case:
        tiles = TileMap(rows, **options)
        return Case(own, tiles, to_solve(tiles)._replace(step_limit=STEPS_IN_ROOM),
                    f"an open room of {tiles.width}x{tiles.height} cells")

    if Check.CHEAPEST in TASKS[task].checks:
        yield _maze_case(_plain(own, MUDDY_CORRIDOR, 1, 1)._replace(mud=100))._replace(
            from_settings=False, check=Check.CHEAPEST, title="a long corridor of mud",
            wording=f"where the path costs over 1,000, {_USE_INFINITY}")
        yield _with_large_weights(_weighed(own, 3, 3, 1), Check.CHEAPEST)
    if task == "bfs":
        for y in range(3):  # the ends share a row, so code that takes no diagonal is right too
            yield _unpromised(room([[0] * 4] * 3, start=(0, y), goal=(3, y), diagonals=True),
                              Check.SHORTEST, "with diagonals, which make odd cycles, {message}")
    case = room([[0] * 3] * 3, start=(1, 1))
    same_ends = case.inputs._replace(world=replace(
        case.inputs.world, goal=(1, 1), estimates=dict.fromkeys(case.inputs.world.moves, 0)))
    yield _unpromised(case._replace(inputs=same_ends), Check.PATH,
                      "when the start is the goal, {fault}; the path is then [start]")
    walled_off = [[0] * ROOM_SIDE + [1, 0]] * ROOM_SIDE
    yield _unpromised(room(walled_off), Check.SEALED, "in an open room with no way out, {message}")


def _teachers_case(file: WorldFile, own: Settings, solves: bool) -> Case:
    """Return the case of the teacher's own file."""
    name, maze = shown(file.name), file.open(from_hex=Maze.from_file).world
    if isinstance(maze, Maze):
        check_squares(maze.grid, name)
    check_size(maze.world.size if isinstance(maze, Graph) else maze.width * maze.height, name,
               "a file")
    if solves and isinstance(maze, Graph) and maze.goal is None:
        maze = maze.but(goal=list(maze.distances())[-1])  # the vertex that costs most to reach
    return Case(own, maze, to_solve(maze) if solves else to_span(own, maze), name,
                from_settings=False, check=Check.MAZE)

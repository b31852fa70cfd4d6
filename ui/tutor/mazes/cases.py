"""The test cases, smallest first. Those that a file may not survive come last."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from mazegen import Graph, Maze, TileMap
from mazegen.editing.mazes import with_wall_toggled
from mazegen.formats.files import shown
from mazegen.searchable import Searchable
from mazegen.worlds.grid import Point

from ...config.settings import Settings
from ...config.world_file import WorldFile
from ..shared.plain_world import Cells, PlainWorld, Routes
from ..shared.run_log import Check, RunInputs
from ..tasks import TASKS, Requirements
from .inputs import check_size, costs_to_goal, reweighed, to_solve, to_span, with_own_weights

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


@dataclass(frozen=True)
class Case:
    """One test, with its right answers, which are worked out once for a whole class."""

    settings: Settings
    maze: Searchable[Any] | None  # a generator has none, unless the teacher gave it
    inputs: RunInputs
    title: str
    needs: frozenset[str] = frozenset()  # unless the file calls these, only a fatal fault counts
    repeats: bool = False  # an earlier case
    check: Check | None = None  # a fatal fault here costs this check alone, not all of them
    promised: bool = True  # by the manual; or else a fault here is left to a person
    wording: str = "{message}"  # of a fault here; {fault} is the message without its advice

    @property
    def world(self) -> PlainWorld:
        return self.inputs.world

    @cached_property
    def shortest(self) -> Routes:
        return self.world.routes(by_cost=False)

    @cached_property
    def cheapest(self) -> Routes:
        return self.world.routes(by_cost=True)

    @cached_property
    def lightest(self) -> list[Cells]:
        return self.world.lightest_tree()


def all_cases(solves: bool, own: Settings, asked: Requirements) -> list[Case]:
    """List the tests for a solver or a generator. `own` describes the user's own maze."""
    if own.seed is None:
        own = own._replace(seed=1)  # a mark must not vary
    cases = list(_fixed_cases(solves, asked.task))
    if solves:
        cases.append(_maze_case(own))
    else:
        cases.append(_grid_case(own._replace(pattern=None, pattern_file=None)))
        if own.pattern or own.pattern_file:
            cases += [*_patterned_grids(), replace(_grid_case(own), check=Check.PATTERN)]
    if asked.maze_file:
        cases.append(_teachers_case(asked.maze_file, own, solves))
    return sorted(cases, key=lambda case: case.check is not None)


def case_of(solves: bool, settings: Settings, maze: Searchable[Any] | None,
            title: str = "") -> Case:
    """Return a test on any maze, map or graph or, with none, on the blank grid of `settings`."""
    return Case(settings, maze, to_solve(maze) if maze and solves else to_span(settings, maze),
                title)


@cache
def _fixed_cases(solves: bool, task: str) -> list[Case]:
    """List the tests that no setting changes."""
    small = [_maze_case(_varied(*size, seed)) if solves else _grid_case(_perfect(*size, seed))
             for size in SIZES for seed in SEEDS]
    again = replace(small[-1], repeats=True)
    second_call = _unpromised(
        replace(again, inputs=again.inputs._replace(first_world=small[-2].world)),
        Check.REPEATABLE, "on a second call, {fault}; look for something that the first call left "
        "behind, in a global or in a default such as visited=set()")
    others = _further_mazes(task) if solves else _odd_grids() if task else ()
    return [*small, again, *others, second_call]


@cache
def _patterned_grids() -> list[Case]:
    """List grids with solid cells."""
    return [replace(_grid_case(_perfect(*size, seed)._replace(pattern="42")), check=Check.PATTERN)
            for size in SIZES if size[0] >= WIDTH_WITH_PATTERN for seed in SEEDS]


def _further_mazes(task: str) -> Iterator[Case]:
    """Yield the worlds that expose a solver's classic bugs, which a small maze hides."""
    yield from (_weighed(*size, seed) for size in WEIGHED_SIZES for seed in SEEDS)
    yield from (_trap(*trap) for trap in TRAPS)
    if task == "astar":
        yield from (_tight(_trap(*trap)) for trap in TIGHT_TRAPS)
        yield from (_tight(_weighed(*trap)) for trap in TIGHT_WEIGHED)
    if task:
        yield from (_sealed(4, 3, 0.5), _sealed(6, 5, 1), *_odd_mazes(task))


def _odd_grids() -> Iterator[Case]:
    """Yield grids whose walls have tied weights, and large ones."""
    for seed in SEEDS:
        case = _grid_case(_perfect(4, 4, seed))
        yield _unpromised(_in(reweighed(case.world, lambda weight: 1 + weight % 3), case),
                          Check.LIGHTEST, "when some walls weigh the same, {fault}; it relies on "
                          "each weight being used once")
    yield _with_large_weights(case, Check.LIGHTEST)


def _odd_mazes(task: str) -> Iterator[Case]:
    """Yield worlds with large costs, odd cycles, the start for a goal, and no way out."""
    if Check.CHEAPEST in TASKS[task].checks:
        yield replace(_maze_case(_perfect(MUDDY_CORRIDOR, 1, 1)._replace(mud=100)),
                      check=Check.CHEAPEST, title="a long corridor of mud",
                      wording=f"where the path costs over 1,000, {_USE_INFINITY}")
        yield _with_large_weights(_weighed(3, 3, 1), Check.CHEAPEST)
    if task == "bfs":
        for y in range(3):  # the ends share a row, so code that takes no diagonal is right too
            yield _unpromised(_room([[0] * 4] * 3, start=(0, y), goal=(3, y), diagonals=True),
                              Check.SHORTEST, "with diagonals, which make odd cycles, {message}")
    room = _room([[0] * 3] * 3, start=(1, 1))
    same_ends = room.world._replace(goal=(1, 1), estimates=dict.fromkeys(room.world.moves, 0))
    yield _unpromised(_in(same_ends, room), Check.PATH,
                      "when the start is the goal, {fault}; the path is then [start]")
    yield _unpromised(_room([[0] * ROOM_SIDE + [1, 0]] * ROOM_SIDE), Check.SEALED,
                      "in an open room with no way out, {message}")


def _perfect(width: int, height: int, seed: int, algorithm: str = "backtracker") -> Settings:
    """Return the settings of a perfect maze with no pattern."""
    return Settings(width, height, exit=(width - 1, height - 1), seed=seed, algorithm=algorithm,
                    pattern=None)


def _looped(width: int, height: int, seed: int) -> Settings:
    return _perfect(width, height, seed, "kruskal")._replace(perfect=False)


def _varied(width: int, height: int, seed: int) -> Settings:
    """Return the settings of a maze whose seed also decides its loops, its mud and its corners."""
    settings = _perfect(width, height, seed, "backtracker" if seed % 2 else "kruskal")._replace(
        pattern="42" if width >= WIDTH_WITH_PATTERN else None, mud=30 if seed > 4 else 0,
        perfect=seed < 3 or min(width, height) < 3)
    return settings if seed % 3 else settings._replace(entry=(width - 1, 0), exit=(0, height - 1))


def _size_in_words(settings: Settings) -> str:
    """Return the size with its article, as in 'an 8x6'."""
    vowel = settings.width in (11, 18) or str(settings.width).startswith("8")
    return f"{'an' if vowel else 'a'} {settings.width}x{settings.height}"


def _grid_case(settings: Settings) -> Case:
    return case_of(False, settings, None,
                   f"{_size_in_words(settings)} grid with seed {settings.seed!r}")


def _maze_case(settings: Settings, edited: Maze | None = None) -> Case:
    maze = edited or settings.generator().generate()
    name = maze.lattice.name
    return case_of(True, settings, maze, f"{_size_in_words(settings)} maze from "
                   f"{name(maze.world.entry)} to {name(maze.world.exit)}")


def _in(world: PlainWorld, case: Case, **changes: Any) -> Case:
    """Return the same case in an altered world."""
    return replace(case, inputs=case.inputs._replace(world=world), **changes)


def _unpromised(case: Case, check: Check, wording: str) -> Case:
    """Return a case whose faults leave `check` to a person, since the manual never promised it."""
    return replace(case, check=check, promised=False, wording=wording)


def _with_large_weights(case: Case, check: Check) -> Case:
    large = reweighed(case.world, lambda weight: weight * LARGE_WEIGHT)
    return _unpromised(_in(large, case), check, f"with large weights, {_USE_INFINITY}")


def _weighed(width: int, height: int, seed: int) -> Case:
    """Return a maze with weights on its passages: in mud alone, Dijkstra never needs to relax."""
    case = _maze_case(_looped(width, height, seed))
    return _in(with_own_weights(case.world, seed), case, needs=frozenset({"weight"}),
               title=f"{case.title} whose passages have weights of their own")


def _trap(width: int, height: int, seed: int, mud: int, entry: Point, exit: Point) -> Case:
    """Return the case of one of `TRAPS`."""
    return _maze_case(_looped(width, height, seed)._replace(mud=mud, entry=entry, exit=exit))


def _tight(case: Case) -> Case:
    """Return the same maze with exact estimates, which leave no slack for a misplaced one."""
    return _in(case.world._replace(estimates=costs_to_goal(case.world)), case,
               needs=case.needs | {"estimate"}, title=f"{case.title}, with exact estimates")


def _sealed(width: int, height: int, share: float) -> Case:
    """Return a perfect maze with a wall closed so far along its path."""
    settings = _perfect(width, height, 1, "kruskal")
    maze = settings.generator().generate()
    cut = int(share * (len(maze.shortest_path) - 1))
    a, b = maze.shortest_path[cut - 1:cut + 1]
    case = _maze_case(settings, with_wall_toggled(maze, a, maze.lattice.directions.index(b - a)))
    return replace(case, title=f"{case.title} whose exit is sealed off", check=Check.SEALED,
                   wording="with the exit sealed off, {fault}; return None when there is no path")


def _room(rows: list[list[int]], **options: Any) -> Case:
    tiles = TileMap(rows, **options)
    return Case(Settings(), tiles, to_solve(tiles)._replace(step_limit=STEPS_IN_ROOM),
                f"an open room of {tiles.width}x{tiles.height} cells")


def _teachers_case(file: WorldFile, own: Settings, solves: bool) -> Case:
    """Return the case of the teacher's own file."""
    name, maze = shown(file.name), file.open(from_hex=Maze.from_file).world
    check_size(maze, "a file", name)
    if solves and isinstance(maze, Graph) and maze.goal is None:
        maze = maze.but(goal=list(maze.distances())[-1])  # the vertex that costs most to reach
    return replace(case_of(solves, own, maze, name), check=Check.MAZE)

"""The test mazes, smallest first. Those that a file may not survive come last."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mazegen import Graph, Maze
from mazegen.editing.mazes import with_wall_toggled
from mazegen.formats.files import shown
from mazegen.searchable import Searchable
from mazegen.worlds.grid import Point

from ..config.settings import Settings
from ..config.world_file import WorldFile
from .cases import check_size, to_solve, to_span, with_own_weights
from .tape import Case
from .tasks import Assignment, Check

SIZES = ((2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (4, 4), (5, 4),
         (4, 6), (6, 5), (9, 7), (11, 8))
SEEDS = range(1, 7)
WIDTH_WITH_PATTERN = 9
WEIGHED_SIZES = ((3, 3), (4, 3), (4, 4), (6, 5))

# Width, height, seed, mud, entry and exit. Few mazes expose an A* that never relaxes, or whose
# estimate is only a little too high: between them these do, under the usual orders of ties.
TRAPS: tuple[tuple[int, int, int, int, Point, Point], ...] = (
    (4, 4, 589, 5, (2, 3), (0, 2)), (4, 4, 466, 10, (2, 2), (0, 0)),
    (4, 4, 783, 30, (3, 3), (0, 0)), (6, 5, 834, 5, (5, 0), (0, 4)),
    (16, 6, 687, 10, (0, 5), (15, 0)), (26, 4, 263, 5, (0, 0), (25, 3)),
    (20, 8, 409, 5, (0, 7), (19, 0)))


class Paper(NamedTuple):
    """One test. Unless `made` is False, its settings give its maze or its grid."""

    settings: Settings
    maze: Searchable[Any] | None  # a generator has none, unless the teacher gave it
    case: Case
    title: str
    made: bool = True
    repeats: bool = False  # the paper before it, to see that a run goes the same way
    given: bool = False  # by the teacher


def set_papers(solves: bool, own: Settings, assignment: Assignment) -> Iterator[Paper]:
    """The user's own maze gets a fixed seed if it has none: a mark must not vary."""
    own = own._replace(seed=1) if own.seed is None else own
    given = [_teachers(assignment.maze_file, own, solves)] if assignment.maze_file else []
    if solves:
        yield from _repeated(_maze(settings) for settings in _small_mazes(own))
        yield from _weighed(own)
        yield from _traps(own)
        yield from [_maze(own), *given]
        if assignment.task:
            yield from _sealed(own)
    else:
        yield from _repeated(_grid(_plain(own, *size, seed)) for size in SIZES for seed in SEEDS)
        yield from [_grid(own._replace(pattern=None, pattern_file=None)), *given]
        if own.pattern or own.pattern_file:
            yield from _patterned(own)


def _plain(own: Settings, width: int, height: int, seed: int) -> Settings:
    """It keeps the user's looks and speed."""
    return own._replace(width=width, height=height, entry=(0, 0), exit=(width - 1, height - 1),
                        seed=seed, pattern=None, pattern_file=None, perfect=True, braid=100, mud=0)


def _repeated(papers: Iterator[Paper]) -> Iterator[Paper]:
    for paper in papers:
        yield paper
    yield paper._replace(repeats=True)


def _sized(settings: Settings) -> str:
    vowel = settings.width in (11, 18) or str(settings.width).startswith("8")
    return f"{'an' if vowel else 'a'} {settings.width}x{settings.height}"


def _grid(settings: Settings) -> Paper:
    return Paper(settings, None, to_span(settings),
                 f"{_sized(settings)} grid with seed {settings.seed!r}")


def _patterned(own: Settings) -> Iterator[Paper]:
    small = (_plain(own, width, height, seed)._replace(pattern="42")
             for width, height in SIZES if width >= WIDTH_WITH_PATTERN for seed in SEEDS)
    for paper in map(_grid, (*small, own)):
        yield paper._replace(case=paper.case._replace(tests=Check.PATTERN))


def _maze(settings: Settings, maze: Maze | None = None) -> Paper:
    maze, made = maze or settings.generator().generate(), maze is None
    name = maze.grid.name
    return Paper(settings, maze, to_solve(maze), f"{_sized(settings)} maze from "
                 f"{name(maze.grid.entry)} to {name(maze.grid.exit)}", made)


def _small_mazes(own: Settings) -> Iterator[Settings]:
    """With loops, mud and other corners."""
    for width, height in SIZES:
        for seed in SEEDS:
            settings = _plain(own, width, height, seed)._replace(
                pattern="42" if width >= WIDTH_WITH_PATTERN else None,
                algorithm="backtracker" if seed % 2 else "kruskal", mud=30 * (seed > 4),
                perfect=seed < 3 or min(width, height) < 3)
            yield settings if seed % 3 else settings._replace(entry=(width - 1, 0),
                                                              exit=(0, height - 1))


def _looped(own: Settings, width: int, height: int, seed: int) -> Settings:
    return _plain(own, width, height, seed)._replace(algorithm="kruskal", perfect=False)


def _weighed(own: Settings) -> Iterator[Paper]:
    """Where costs sit on cells, the first way that Dijkstra finds to a cell is never bettered."""
    for size in WEIGHED_SIZES:
        for seed in SEEDS:
            paper = _maze(_looped(own, *size, seed))
            yield paper._replace(case=with_own_weights(paper.case, seed),
                                 title=f"{paper.title} whose passages have weights of their own")


def _traps(own: Settings) -> Iterator[Paper]:
    for width, height, seed, mud, entry, exit in TRAPS:
        yield _maze(_looped(own, width, height, seed)._replace(mud=mud, entry=entry, exit=exit))


def _sealed(own: Settings) -> Iterator[Paper]:
    """A perfect maze, with a wall closed halfway along its path or just before the exit."""
    for width, height, share in (4, 3, 0.5), (6, 5, 1):
        settings = _plain(own, width, height, 1)._replace(algorithm="kruskal")
        maze = settings.generator().generate()
        cut = int(share * (len(maze.shortest_path) - 1))
        a, b = maze.shortest_path[cut - 1:cut + 1]
        paper = _maze(settings, with_wall_toggled(maze, a, maze.grid.directions.index(b - a)))
        yield paper._replace(case=paper.case._replace(tests=Check.SEALED),
                             title=f"{paper.title} whose exit is sealed off")


def _teachers(file: WorldFile, own: Settings, solves: bool) -> Paper:
    """A graph with no goal is searched as far as the vertex that costs most to reach."""
    name, maze = shown(file.name), file.open(from_hex=Maze.from_file).world
    check_size(maze.world.size if isinstance(maze, Graph) else maze.width * maze.height, name,
               "a file")
    if solves and isinstance(maze, Graph) and maze.goal is None:
        maze = maze.but(goal=list(maze.distances())[-1])
    return Paper(own, maze, to_solve(maze) if solves else to_span(own, maze), name,
                 made=False, given=True)

"""Making and solving a maze as jobs, so that the command line and the screen can show progress."""

from itertools import islice

from mazegen import Maze, MazeGenerator
from mazegen.jobs import Job, part
from mazegen.pace import Pace, rehearse
from mazegen.run import Run
from mazegen.solvers import SOLVERS


def make(generator: MazeGenerator) -> Job[tuple[Maze, Run, Pace]]:
    run, pace = yield from part(rehearse(generator.script()), 0, 0.7)
    muddy: list[int] = []
    cells = generator.muddy_cells()
    while batch := list(islice(cells, 2000)):
        muddy += batch
        yield 0.7
    maze = generator.maze_from(run, muddy)
    yield 0.7
    yield from part(find_path(maze), 0.7, 1)
    return maze, run, pace


def find_path(maze: Maze) -> Job[None]:
    """Work out `maze.shortest_path` ahead of its use."""
    script = maze.script(SOLVERS["bfs"])
    yield 0
    run, _ = yield from rehearse(script)
    maze.shortest_path = run.path

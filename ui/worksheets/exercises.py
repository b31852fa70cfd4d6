"""The table of exercises: what each one asks, and on what kind of maze."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.dice import Dice, Seed
from mazegen.worlds.terrain import MUD_COST

from ..config.settings import Settings
from . import pictures, puzzles
from .puzzles import Puzzle
from .students import Pupil

MOST_DRAWS = 1000  # about one maze in 50 suits the choosiest exercise


class Exercise(NamedTuple):
    name: str
    title: str
    settings: Settings
    work_out: Callable[[Settings], Puzzle | None]
    draw: Callable[[Puzzle, int | None], str]
    task: str
    start: str
    ties: str
    stop: str
    blank: str = ""  # a last thing to fill in
    flags: tuple[str, ...] = ("--solve",)

    def deal(self, seed: Seed, student: Pupil) -> "Task":
        """It depends on no other student and no other exercise, so either can be added later."""
        dice = Dice(seed, f"{self.name}\n{student.occurrence}\n{student.name}\n")
        for number in islice(dice.numbers(), MOST_DRAWS):
            settings = self.settings._replace(seed=number)
            if puzzle := self.work_out(settings):
                return Task(self, puzzle, [*settings.flags(), *self.flags])
        raise MazeError("these settings give mazes that are too easy; "
                        "make them larger, or move the entry and the exit apart")


class Task(NamedTuple):
    """One student's copy of an exercise."""

    exercise: Exercise
    puzzle: Puzzle
    flags: list[str]  # that bring it to the screen


# Small enough for the screen to write weights and distances in place, at 80x24.
_LOOPY = Settings(pattern=None, algorithm="kruskal", perfect=False).resized(6, 5)
_WEIGHTED = Settings(pattern=None).resized(5, 4)

_BFS = Exercise(
    "bfs", "Breadth-first search", _LOOPY._replace(braid=40),
    puzzles.visiting_order, pictures.numbered_cells,
    task="Number the cells in the order that they leave the queue. No cell joins it twice.",
    start="S is alone in the queue, and is number 1.",
    ties="Queue neighbours in the order north (up), east, south, west.",
    stop="When E has its number. Leave the rest.")
_DFS = _BFS._replace(
    name="dfs", title="Depth-first search", settings=_BFS.settings._replace(solver="dfs"),
    task="Number the cells in the order that they are first entered. When stuck, back up.",
    start="At S, which is number 1.",
    ties="Enter the first new neighbour, of north (up), east, south, west.")
_KRUSKAL = Exercise(
    "kruskal", "Kruskal’s algorithm", _WEIGHTED._replace(algorithm="kruskal"),
    puzzles.spanning_tree, pictures.weighted_graph,
    task="Take each edge that makes no loop, lightest first. Mark it, and list its weight.",
    start="With no edges, at the lightest of all.",
    ties="None: all the weights differ.",
    stop="When all the dots are joined to S.",
    blank="Total weight", flags=())
_PRIM = _KRUSKAL._replace(
    name="prim", title="Prim’s algorithm", settings=_WEIGHTED._replace(algorithm="prim-weighted"),
    task="Keep taking the lightest edge from the tree to a new dot. Mark it, and list its weight.",
    start="With a tree that is only the dot S.")
_DIJKSTRA = Exercise(
    "dijkstra", "Dijkstra’s algorithm", _LOOPY._replace(solver="dijkstra", mud=30),
    puzzles.distances, pictures.numbered_cells,
    task=f"Write in each cell the least cost of reaching it. Entering a cell costs 1, "
         f"or {MUD_COST} if it is mud (shaded, with a ripple).",
    start="At S, whose distance is 0.",
    ties="Of equal cells, take the one reached first; look north (up), east, south, west.",
    stop="When every cell has its final distance.")
MAZE = Exercise(
    "maze", "Solve the maze", Settings(), puzzles.route, pictures.traced_route,
    task="Draw the route from S to E that crosses no wall and enters no cell twice.",
    start="At S.",
    ties="None: there is only one such route.",
    stop="At E.")

EXERCISES = {exercise.name: exercise
             for exercise in (_BFS, _DFS, _KRUSKAL, _PRIM, _DIJKSTRA, MAZE)}

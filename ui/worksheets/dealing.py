"""How a student, a replay code or the teacher's own file gets a copy of an exercise."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError, MazeGenerator
from mazegen.algorithms import find_solver
from mazegen.engine.algorithm import InAMaze, OnAGraph, Record
from mazegen.engine.dice import Dice, Seed
from mazegen.engine.jobs import finish
from mazegen.engine.run import script_for
from mazegen.loading import Loaded

from ..config.settings import Settings
from . import graph_pictures, graph_puzzles, pictures, puzzles
from .codes import Code, fingerprint
from .exercises import EXERCISES, is_shaped_by_flags
from .puzzles import Puzzle, WorldSource
from .students import Pupil

MOST_TRIES = 1000  # about one maze in 50 suits the choosiest exercise
MOST_ROWS = 9  # of a graph's table, so that any four exercises fit on a sheet


class Form(NamedTuple):
    """How a kind of puzzle goes on paper."""

    # Given how many answers to show, or None for all, and how many exercises share the sheet.
    draw: Callable[[Puzzle, int | None, int], str]
    misfit: Callable[[Puzzle, int], str] = lambda *_: ""  # why it does not fit a sheet of so many
    given: int = 3  # answers that a sheet gives away, to show how it is done
    style: str = ""  # a class in style.css
    topic: str = "Maze"  # for the sheet's title


_TABLE = Form(graph_pictures.graph_and_table, graph_pictures.misfit, 1, "tabled", "Graph")
_CELLS = Form(pictures.numbered_cells, pictures.too_many_cells)
_IN_A_MAZE = {  # what an exercise asks for, with how that is worked out and drawn
    "order": (puzzles.visiting_order, _CELLS),
    "guided order": (puzzles.guided_order, _CELLS),
    "distances": (puzzles.distances, _CELLS),
    "tree": (puzzles.spanning_tree, Form(pictures.weighted_graph)),
    "route": (puzzles.route, Form(pictures.traced_route))}


class Assignment:
    """An exercise as a teacher sets it, with any `flags` that must follow its codes."""

    def __init__(self, name: str, shape: Settings = Settings(), flags: Sequence[str] = ()) -> None:
        self.name, self.flags, self.form, self.settings = name, flags, _TABLE, Settings()
        exercise, algorithm = EXERCISES[name]
        self.exercise, self._algorithm = exercise, algorithm
        if isinstance(place := exercise.place, InAMaze):
            self.form, self.settings = _IN_A_MAZE[place.asks][1], Settings(**place.maze)
            if is_shaped_by_flags(exercise):
                self.settings, self.flags = shape, flags or shape.flags()
            if algorithm.problem.takes_edges:
                self.settings = self.settings._replace(algorithm=algorithm.name)
            else:
                self._algorithm = find_solver(algorithm.name + place.options)

    def for_student(self, seed: Seed, student: Pupil) -> "ExerciseCopy":
        """Deal a student's copy. It depends on no other student and no other exercise."""
        dice = Dice(seed, f"{self.name}\n{student.occurrence}\n{student.name}\n")
        for number in islice(dice.numbers(), MOST_TRIES):
            if (source := self._made_from(number)) and not self.weakness(source):
                if len((puzzle := self.work_out(source)).edges) <= MOST_ROWS:
                    return ExerciseCopy(self, puzzle, number)
        raise MazeError("these settings give mazes that are too easy; "
                        "make them larger, or move the entry and the exit apart")

    def from_seed(self, seed: int) -> "ExerciseCopy":
        """Return the copy that a replay code's seed gives."""
        if not (source := self._made_from(seed)):
            raise MazeError("no sheet has that maze")
        return ExerciseCopy(self, self.work_out(source), seed)

    def on_file(self, own: Loaded) -> "ExerciseCopy":
        """Return the copy on the teacher's own file."""
        return ExerciseCopy(self, self.work_out(own)._replace(is_own=True), 0)

    def work_out(self, source: WorldSource) -> Puzzle:
        """Find the answers, or raise MazeError if the world does not suit the exercise."""
        if isinstance(place := self.exercise.place, OnAGraph):
            puzzle = graph_puzzles.worked_out(self._algorithm, place, source)
            return puzzle._replace(has_start="{start}" in self.exercise.start)
        return _IN_A_MAZE[place.asks][0](self._algorithm, source)

    def weakness(self, source: WorldSource) -> str:
        """Return the first reason why a world would teach little, or "" if there is none."""
        if isinstance(source, MazeGenerator):
            script = source.script()
        else:
            world = source.world
            script = script_for(self._algorithm, world, world.entry, world.exit)
        # Most mazes are thrown out, so it pays that the tests of their searches read no table.
        has_table = script.carves or self.form is _TABLE
        run = finish(script.tabulate()) if has_table else script.finish()
        run.watch.result = run.result
        record = Record(run.watch, run.expanded, run.taken)
        return next((why for why, is_so in self.exercise.weaknesses.items() if is_so(record)), "")

    def _made_from(self, seed: int) -> WorldSource | None:
        """Return a seed's graph or maze or, where the exercise is to make one, its generator.

        A maze that starts in mud is never dealt, so it is not even carved.
        """
        if isinstance(place := self.exercise.place, OnAGraph):
            needs = self._algorithm.needs | self._algorithm.problem.needs
            return graph_puzzles.dealt_graph(seed, place._replace(traits=place.traits | needs))
        generator = self.settings._replace(seed=seed).generator()
        if self._algorithm.problem.takes_edges:
            return generator
        if generator.lattice.entry in (muddy := list(generator.muddy_cells())):
            return None
        return generator.maze_from(generator.script().carved(), muddy)


class ExerciseCopy(NamedTuple):
    """One student's copy of an exercise."""

    assignment: Assignment
    puzzle: Puzzle
    seed: int

    @property
    def code(self) -> Code:
        world, notes = self.puzzle.subject.world, self.puzzle.notes
        return Code(self.assignment.name, self.seed, fingerprint(world, notes.values()))

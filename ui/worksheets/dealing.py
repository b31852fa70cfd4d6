"""What an exercise is, and how a student, a replay code or the teacher's own file gets a copy."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.dice import Dice, Seed
from mazegen.loading import Loaded

from ..config.settings import Settings
from .codes import Code, fingerprint
from .puzzles import Puzzle, Source
from .students import Pupil

MOST_DRAWS = 1000  # about one maze in 50 suits the choosiest exercise
MOST_ROWS = 9  # of a graph's table, so that any four exercises fit on a sheet


class Form(NamedTuple):
    """How a kind of puzzle goes on paper."""

    draw: Callable[[Puzzle, int | None], str]  # with so many answers, or all of them
    given: int  # answers that a sheet gives away, to show how it is done
    misfit: Callable[[Puzzle, int], str]  # why not on a sheet of so many exercises, if not
    style: str = ""  # a class in style.css


class Exercise(NamedTuple):
    """Its words may name `{start}` and `{goal}`."""

    name: str
    title: str
    work_out: Callable[[Source], Puzzle]
    form: Form
    task: str
    start: str
    ties: str
    stop: str
    blank: str = ""  # a last thing to fill in
    settings: Settings = Settings()
    make: Callable[[Settings], Source] = Settings.generator
    sieve: Callable[[Source], str] = lambda _: ""  # finds a flaw sooner, where most draws have one
    flags: Sequence[str] = ()  # that must follow its code

    def deal(self, seed: Seed, student: Pupil) -> "Task":
        """It depends on no other student and no other exercise, so either can be added later."""
        dice = Dice(seed, f"{self.name}\n{student.occurrence}\n{student.name}\n")
        for number in islice(dice.numbers(), MOST_DRAWS):
            source = self.make(self.settings._replace(seed=number))
            if self.sieve(source):
                continue
            task = Task(self, self.work_out(source), number)
            if not task.puzzle.flaw and len(task.puzzle.edges) <= MOST_ROWS:
                return task
        raise MazeError("these settings give mazes that are too easy; "
                        "make them larger, or move the entry and the exit apart")

    def drawn(self, seed: int) -> "Task":
        return Task(self, self.work_out(self.make(self.settings._replace(seed=seed))), seed)

    def set_on(self, own: Loaded, flags: Sequence[str]) -> "Task":
        return Task(self._replace(flags=flags), self.work_out(own), 0)


class Task(NamedTuple):
    """One student's copy of an exercise."""

    exercise: Exercise
    puzzle: Puzzle
    seed: int

    @property
    def code(self) -> Code:
        world, notes = self.puzzle.subject.world, self.puzzle.notes
        return Code(self.exercise.name, self.seed, fingerprint(world, notes.values()))

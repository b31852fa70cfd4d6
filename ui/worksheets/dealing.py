"""What an exercise is, and how a student, a replay code or the teacher's own file gets a copy."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from mazegen import MazeError
from mazegen.engine.dice import Dice, Seed
from mazegen.loading import Loaded

from ..config.settings import Settings
from .codes import Code, fingerprint
from .puzzles import Puzzle, WorldSource
from .students import Pupil

MOST_DRAWS = 1000  # about one maze in 50 suits the choosiest exercise
MOST_ROWS = 9  # of a graph's table, so that any four exercises fit on a sheet


class Form(NamedTuple):
    """How a kind of puzzle goes on paper. Both functions last take how many share the sheet."""

    draw: Callable[[Puzzle, int | None, int], str]  # with so many answers, or with None all
    given: int  # answers that a sheet gives away, to show how it is done
    misfit: Callable[[Puzzle, int], str] = lambda *_: ""  # why it does not fit, if it does not
    style: str = ""  # a class in style.css
    topic: str = "Maze"  # for the sheet's title


class Exercise(NamedTuple):
    """All that is particular to one algorithm on paper. Its rules may name {start} and {goal}."""

    name: str
    title: str
    work_out: Callable[[WorldSource], Puzzle]
    form: Form
    task: str
    start: str
    ties: str
    stop: str
    weaknesses: Sequence[Callable[[Puzzle], str]]  # each says why a puzzle would teach little
    blank: str = ""  # a last thing to fill in
    loops: str = "A loop changes nothing."  # shown only on a graph that has one
    settings: Settings = Settings()
    make: Callable[[Settings], WorldSource] = Settings.generator
    quick_check: Callable[[WorldSource], str] = lambda _: ""  # a weakness, found without a table
    flags: Sequence[str] = ()  # that must follow its code

    def deal(self, seed: Seed, student: Pupil) -> "ExerciseCopy":
        """Draw a student's copy. It depends on no other student and no other exercise."""
        dice = Dice(seed, f"{self.name}\n{student.occurrence}\n{student.name}\n")
        for number in islice(dice.numbers(), MOST_DRAWS):
            source = self.make(self.settings._replace(seed=number))
            if self.quick_check(source):
                continue
            copy = ExerciseCopy(self, self.work_out(source), number)
            if not copy.weakness and len(copy.puzzle.edges) <= MOST_ROWS:
                return copy
        raise MazeError("these settings give mazes that are too easy; "
                        "make them larger, or move the entry and the exit apart")

    def drawn(self, seed: int) -> "ExerciseCopy":
        """Return the copy that a replay code's seed gives."""
        source = self.make(self.settings._replace(seed=seed))
        return ExerciseCopy(self, self.work_out(source), seed)

    def set_on(self, own: Loaded, flags: Sequence[str]) -> "ExerciseCopy":
        """Return the copy on the teacher's own file, which `flags` open again."""
        return ExerciseCopy(self._replace(flags=flags), self.work_out(own)._replace(is_own=True), 0)


class ExerciseCopy(NamedTuple):
    """One student's copy of an exercise."""

    exercise: Exercise
    puzzle: Puzzle
    seed: int

    @property
    def code(self) -> Code:
        world, notes = self.puzzle.subject.world, self.puzzle.notes
        return Code(self.exercise.name, self.seed, fingerprint(world, notes.values()))

    @property
    def weakness(self) -> str:
        """Return the first reason why it would teach little, or "" if there is none."""
        return next(filter(None, (find(self.puzzle) for find in self.exercise.weaknesses)), "")

"""Make every student's sheet and the key's sections."""

from collections.abc import Sequence
from functools import partial

from mazegen.engine.dice import Seed
from mazegen.engine.jobs import Job

from ..config.settings import Settings
from ..console import program
from . import pages
from .dealing import Assignment, ExerciseCopy
from .parallel import map_in_parallel
from .students import Pupil

Pages = tuple[Sequence[str], Sequence[str]]  # the sheets, and the key's sections

_SHEETS_PER_PROCESS = 20  # fewer take less time than it does to start one


def all_alike(title: str, students: Sequence[Pupil], copies: Sequence[ExerciseCopy]) -> Pages:
    """Return sheets that all have the same exercises, and the key's one section."""
    body = pages.questions(copies)
    sheets = [pages.sheet(title, student, body) for student in students]
    return sheets, [pages.answers(None, copies, program())]


def dealt(title: str, seed: Seed, students: Sequence[Pupil], exercises: Sequence[str],
          shape: Settings) -> Job[Pages]:
    """Deal each student their own exercises, and return the sheets and the key's sections."""
    # Only this process knows by what command the program was started.
    pages_for = partial(_pages_for, program(), title, seed, exercises, shape)
    pairs = yield from map_in_parallel(pages_for, students, _SHEETS_PER_PROCESS)
    return [sheet for sheet, _ in pairs], [answers for _, answers in pairs]


def _pages_for(command: str, title: str, seed: Seed, exercises: Sequence[str], shape: Settings,
               student: Pupil) -> tuple[str, str]:
    """Return one student's sheet, and their section of the key."""
    copies = [Assignment(name, shape).for_student(seed, student) for name in exercises]
    return (pages.sheet(title, student, pages.questions(copies)),
            pages.answers(student, copies, command))

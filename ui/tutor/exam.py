"""Try a student's file on many mazes, smallest first."""

from collections.abc import Iterator
from typing import NamedTuple

from mazegen.engine.jobs import Job, part

from ..config.settings import Settings
from .student import Student
from .tape import Case, Deed, Moment, Tape

SIZES = ((2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (4, 4), (5, 4),
         (4, 6), (6, 5), (9, 7), (11, 8))
SEEDS = range(1, 7)
WIDTH_WITH_PATTERN = 9

UNREPEATABLE = ("two runs on the same maze and seed took different steps, so it cannot be "
                "replayed; look for an unseeded random.Random(), or use of the time")


class Trial(NamedTuple):
    settings: Settings
    case: Case
    tape: Tape


class Verdict(NamedTuple):
    mazes: int
    failed: Trial | None  # the smallest that went wrong
    remarked: Trial | None


def examine(student: Student, own: Settings) -> Job[Verdict]:
    """The user's own maze comes last, with a fixed seed if it has none: a grade must not vary."""
    student.check_size(own)
    papers = [*_small_mazes(own, student.solves), own._replace(seed=1) if own.seed is None else own]
    cases = []
    for settings in papers:
        maze = (yield from part(settings.generator().make(), 0, 0))[0] if student.solves else None
        cases.append(student.case(settings, maze))
    # The largest of the small mazes is run once more, to see that it goes the same way.
    tapes = yield from student.run([*cases, cases[-2]])
    trials = list(map(Trial, [*papers, papers[-2]], [*cases, cases[-2]], tapes))
    last = trials[-1]
    if not last.tape.mistake:
        last = last._replace(tape=_compared(last.tape, tapes[-3]))
    if last.tape.mistake:
        student.keep(last.case, last.tape)
        return Verdict(len(papers), last, None)
    return Verdict(len(papers), None, next((trial for trial in trials if trial.tape.remark), None))


def _small_mazes(own: Settings, solves: bool) -> Iterator[Settings]:
    """They keep the user's looks and speed. A solver also meets loops, mud and other corners."""
    for width, height in SIZES:
        right, bottom = width - 1, height - 1
        for seed in SEEDS:
            settings = own._replace(
                width=width, height=height, entry=(0, 0), exit=(right, bottom), seed=seed,
                pattern="42" if width >= WIDTH_WITH_PATTERN else None, pattern_file=None,
                perfect=True, braid=100, mud=0)
            if solves:
                settings = settings._replace(
                    algorithm="backtracker" if seed % 2 else "kruskal", mud=30 * (seed > 4),
                    perfect=seed < 3 or min(width, height) < 3)
                if seed % 3 == 0:
                    settings = settings._replace(entry=(right, 0), exit=(0, bottom))
            yield settings


def _compared(again: Tape, first: Tape) -> Tape:
    """The second tape, ending in a mistake where it parts from the first."""
    for index, (moment, earlier) in enumerate(zip(again.moments, first.moments)):
        if moment.move != earlier.move:
            mistake = Moment((Deed.FAIL, 0, 0), moment.line, moment.glimpses)
            return Tape([*again.moments[:index], mistake], UNREPEATABLE, "")
    return again

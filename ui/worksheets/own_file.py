"""Set exercises on the teacher's own maze, map or graph."""

from collections.abc import Iterator, Sequence

from mazegen import Graph, MazeError
from mazegen.errors import counted
from mazegen.formats.files import shown
from mazegen.loading import Loaded

from ..config.values import flag_words
from ..config.world_file import WorldFile
from .dealing import Assignment, ExerciseCopy
from .exercises import EXERCISES, USUAL_ON_A_GRAPH, USUAL_ON_A_GRID, USUAL_WITH_A_NEGATIVE_WEIGHT


def usual_exercises(file: WorldFile, own: Loaded) -> tuple[list[str], list[str]]:
    """Return the first usual choice that suits a file, with a notice if it is not the very first.

    If none suits it, return the last, which `set_on_file` refuses with the reason.
    """
    choices = (USUAL_ON_A_GRID if not isinstance(own, Graph)
               else USUAL_WITH_A_NEGATIVE_WEIGHT if own.world.has_negative else USUAL_ON_A_GRAPH)
    passed_over: list[str] = []
    for choice in choices:
        misfits = [f"{shown(file.name)} does not suit {', '.join(choice)}: {misfit}"
                   for name in choice if (misfit := _misfit(name, own, len(choice)))]
        if not misfits:
            return choice, [f"{why}. The sheets have {', '.join(choice)}" for why in passed_over]
        passed_over = misfits[:1]
    return choices[-1], []


def set_on_file(file: WorldFile, own: Loaded, names: Sequence[str]) -> list[ExerciseCopy]:
    """Set each exercise on a file, or refuse, saying why and what would do instead."""
    for name in names:
        if misfit := _misfit(name, own, len(names)):
            raise MazeError(f"{shown(file.name)} does not suit {name}: {misfit}"
                            + _alternatives(name, own, len(names)))
    return [Assignment(name, flags=file_flags(file)).on_file(own) for name in names]


def file_flags(file: WorldFile) -> list[str]:
    """Return the flags with which `worksheet` opens a file the same way again."""
    return [*flag_words("--maze", file.name), *file.flags()]


def file_notices(file: WorldFile, copies: Sequence[ExerciseCopy]) -> Iterator[str]:
    """Yield a notice for each weak exercise, and for a --from or --to that some ignore."""
    for assignment, puzzle, _ in copies:
        if weakness := assignment.weakness(puzzle.subject):
            yield f"{shown(file.name)}, in {assignment.name}: {weakness}"
    startless = ", ".join(copy.assignment.name for copy in copies if not copy.puzzle.has_start)
    goalless = ", ".join(copy.assignment.name for copy in copies
                         if copy.puzzle.subject.world.exit is None)
    if file.start is not None and startless:
        yield f"--from makes no difference to {startless}, which starts at no vertex"
    if file.goal is not None and goalless:
        yield f"--to makes no difference to {goalless}: the run does not stop at a goal"


def _misfit(name: str, own: Loaded, on_a_sheet: int) -> str:
    """Return why an exercise cannot be set on a sheet of so many, or "" if it can."""
    assignment = Assignment(name)
    try:
        puzzle = assignment.work_out(own)
    except MazeError as error:
        return str(error)
    if len(puzzle.answers or puzzle.table or ()) <= assignment.form.given:
        return "it is over by the end of the answers that a sheet gives away"
    return assignment.form.misfit(puzzle, on_a_sheet)


def _alternatives(name: str, own: Loaded, on_a_sheet: int) -> str:
    """Say what would do instead: a sheet with fewer exercises, or other exercises."""
    for fewer in range(on_a_sheet - 1, 0, -1):
        if not _misfit(name, own, fewer):
            return f". It fits a sheet of {counted(fewer, 'exercise')}"
    others = ", ".join(other for other in EXERCISES if not _misfit(other, own, 1))
    return others and f". It suits {others}"

"""The verdict in words: a few sentences, and the evidence for a mistake."""

from collections.abc import Iterator

from mazegen.formats import drawing

from .exam import Trial, Verdict
from .replay import sentence
from .student import Student
from .tape import PRINTED, Deed

WIDEST_DRAWING, TALLEST_DRAWING = 19, 15


def summary(student: Student, verdict: Verdict) -> list[str]:
    if trial := verdict.failed:
        return [f"{student.name} fails: {sentence(trial.tape.mistake)}",
                f"The smallest failing case is {_maze(trial)}, at step "
                f"{len(trial.tape.moments):,}."]
    result = "found a valid path through" if student.solves else "made a perfect maze of"
    lines = [f"{student.name} passes: it {result} all {verdict.mazes} test "
             f"{'mazes' if student.solves else 'grids'}."]
    if trial := verdict.remarked:
        lines.append(f"Remark: on {_maze(trial)}, {trial.tape.remark}. "
                     "Only --shortest counts that as a mistake.")
    return lines


def evidence(student: Student, trial: Trial) -> Iterator[str]:
    """The maze as it stood, their line, and the last that they printed."""
    grid, maze = trial.case.grid, trial.case.maze
    last = trial.tape.moments[-1]
    if grid.width <= WIDEST_DRAWING and grid.height <= TALLEST_DRAWING:
        opened = maze.opened if maze else grid.all_closed()
        for deed, a, b in (moment.move for moment in trial.tape.moments):
            if deed is Deed.OPEN:
                opened[a + b] = 1
        yield drawing.draw(grid, opened, mud=maze.mud if maze else b"").rstrip()
    for text in student.source.lines[last.line - 1:last.line]:
        yield f"line {last.line}: {text.strip()}"
    for glimpse in last.glimpses:
        if glimpse.name == PRINTED:
            yield from (f"printed: {item.note}" for item in reversed(glimpse.items))


def _maze(trial: Trial) -> str:
    settings, maze = trial.settings, trial.case.maze
    size = f"{settings.width}x{settings.height}"
    if not maze:
        return f"a {size} grid with seed {trial.case.seed!r}"
    name = maze.grid.name
    return f"a {size} maze from {name(maze.grid.entry)} to {name(maze.grid.exit)}"

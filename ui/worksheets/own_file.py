"""Set exercises on the teacher's own maze, map or graph."""

from collections.abc import Iterator, Sequence

from mazegen import Graph, MazeError
from mazegen.errors import counted
from mazegen.formats.files import shown
from mazegen.loading import Loaded

from ..config.values import flag_words
from ..config.world_file import WorldFile
from .dealing import Exercise, Task
from .exercises import EXERCISES


def usual_exercises(own: Loaded) -> list[str]:
    """The first choice that suits it. If none does, `set_on_file` will say why not."""
    choices = ([["graph-bfs", "graph-dijkstra"], ["graph-dijkstra"], ["graph-bfs"]]
               if isinstance(own, Graph) else [["bfs", "dfs"], ["maze"], ["bfs"]])
    return next((names for names in choices
                 if not any(_misfit(EXERCISES[name], own, len(names)) for name in names)),
                choices[-1])


def set_on_file(file: WorldFile, own: Loaded, exercises: Sequence[Exercise]) -> list[Task]:
    """A refusal says why, and what would do instead."""
    *options, _ = (word for word in file.words() if word != "--")
    flags, tasks = [*flag_words("--maze", file.name), *options], []
    for exercise in exercises:
        if misfit := _misfit(exercise, own, len(exercises)):
            raise MazeError(f"{shown(file.name)} does not suit {exercise.name}: {misfit}"
                            + _instead(exercise, own, len(exercises)))
        tasks.append(exercise.set_on(own, flags))
    return tasks


def unused_ends(file: WorldFile, tasks: Sequence[Task]) -> Iterator[str]:
    """A notice for --from or --to, if some exercise pays it no heed."""
    startless = [exercise.name for exercise, puzzle, _ in tasks if puzzle.edges and puzzle.edges[0]]
    goalless = [exercise.name for exercise, puzzle, _ in tasks if puzzle.subject.world.exit is None]
    if file.start is not None and startless:
        yield f"--from makes no difference to {', '.join(startless)}, which starts at an edge"
    if file.goal is not None and goalless:
        yield (f"--to makes no difference to {', '.join(goalless)}: of the exercises on a graph, "
               "only graph-astar stops at a goal")


def _misfit(exercise: Exercise, own: Loaded, on_a_sheet: int) -> str:
    try:
        puzzle = exercise.work_out(own)
    except MazeError as error:
        return str(error)
    if len(puzzle.answers or puzzle.edges) <= exercise.form.given:
        return "it is over by the end of the answers that a sheet gives away"
    return exercise.form.misfit(puzzle, on_a_sheet)


def _instead(exercise: Exercise, own: Loaded, on_a_sheet: int) -> str:
    for fewer in range(on_a_sheet - 1, 0, -1):
        if not _misfit(exercise, own, fewer):
            return f". It fits a sheet of {counted(fewer, 'exercise')}"
    others = [name for name, other in EXERCISES.items() if not _misfit(other, own, 1)]
    return f". It suits {', '.join(others)}" if others else ""

"""`worksheet --replay`: play the exercise whose code a key prints, or print its answer."""

from argparse import Namespace

from mazegen import MazeError
from mazegen.loading import Loaded

from ..config.settings import Settings
from ..console import has_screen
from ..worksheets.codes import Code
from ..worksheets.dealing import Exercise, Task


def find_task(code: Code, exercise: Exercise, own: Loaded | None) -> Task:
    try:
        task = exercise.drawn(code.seed) if own is None else exercise.set_on(own, ())
        if task.code == code:
            return task
    except MazeError:
        pass  # it could not have been set on this
    raise MazeError(f"the code {code} is for another {exercise.name} exercise than this; give just "
                    "the flags that follow it in the key, and any file as it was then")


def replay(task: Task, settings: Settings, args: Namespace) -> int:
    _print_answer(task)
    return 0


def _print_answer(task: Task) -> None:
    from .printing import show_trace

    exercise, puzzle, _ = task
    world, result = puzzle.script.world, puzzle.result
    if puzzle.table is None:
        result = f"{' '.join(map(world.name, [world.entry, *puzzle.answers]))}\n{result}"
    show_trace(f"{exercise.name}, {task.code}", world, puzzle.table, result)

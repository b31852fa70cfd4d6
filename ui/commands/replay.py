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


def replay(task: Task, looks: Settings) -> int:
    if has_screen():
        return _play(task, looks)
    _print_answer(task)
    return 0


def _play(task: Task, looks: Settings) -> int:
    """Paused before the first step, with the panel open."""
    from ..app.app import App
    from ..app.launch import launch
    from ..state.document import Document

    def begin(app: App) -> None:
        app.panel_view = "table" if puzzle.table else "list"
        if document:
            app.work.run(puzzle.script.algorithm)
            app.jobs.then(lambda: app.work.player.seek(0))

    exercise, puzzle, seed = task
    settings = exercise.settings._replace(seed=seed, speed=looks.speed, theme=looks.theme,
                                          style=looks.style)
    # Where weights are dealt out, the exercise is the making of the maze itself.
    document = None if puzzle.weights else Document.of_world(settings, str(task.code),
                                                             puzzle.subject)
    flags = Namespace(paused=True, explain=True, solve=False, demo=False, race=None)
    return launch(settings, flags, document=document, then=begin)


def _print_answer(task: Task) -> None:
    from .printing import show_trace

    exercise, puzzle, _ = task
    world, result = puzzle.script.world, puzzle.result
    if puzzle.table is None:
        result = f"{' '.join(map(world.name, [world.entry, *puzzle.answers]))}\n{result}"
    show_trace(f"{exercise.name}, {task.code}", world, puzzle.table, result)

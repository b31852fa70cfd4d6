"""`worksheet --replay`: play the exercise whose code a key prints, or print its answer."""

from argparse import Namespace

from mazegen import MazeError
from mazegen.loading import Loaded

from ..config.settings import Settings
from ..worksheets.codes import Code
from ..worksheets.dealing import Assignment, ExerciseCopy

MISREAD = ("version 1.1.0 or earlier may have misread the file when it made the sheets, and then "
           "their key is wrong")


def find_copy(code: Code, assignment: Assignment, own: Loaded | None) -> ExerciseCopy:
    """Return the copy of an exercise that a code stands for, or refuse if it is another."""
    try:
        copy = assignment.from_seed(code.seed) if own is None else assignment.on_file(own)
        if copy.code == code:
            return copy
    except MazeError:
        pass  # it could not have been set on this
    advice = "give just the flags that follow it in the key, and any file as it was then"
    if own is not None:
        advice += f". If you have, {MISREAD}"
    raise MazeError(f"the code {code} is for another {code.exercise} exercise than this; {advice}")


def play(copy: ExerciseCopy, looks: Settings) -> int:
    """Open the exercise on screen, paused before its first step, with the panel open."""
    from ..app.app import App
    from ..app.launch import launch
    from ..state.document import Document

    def begin(app: App) -> None:
        app.panel_view = "table" if puzzle.table else "list"
        if document:
            app.work.run(puzzle.script.algorithm)
            app.jobs.then(lambda: app.work.player.seek(0))

    assignment, puzzle, seed = copy
    settings = assignment.settings._replace(seed=seed, speed=looks.speed, theme=looks.theme,
                                            style=looks.style)
    # Where weights are dealt out, the exercise is the making of the maze itself.
    document = None if puzzle.weights else Document.of_world(settings, str(copy.code),
                                                             puzzle.subject)
    flags = Namespace(paused=True, explain=True, solve=False, demo=False, race=None)
    return launch(settings, flags, document=document, then=begin)


def print_answer(copy: ExerciseCopy) -> None:
    from .printing import show_trace

    assignment, puzzle, _ = copy
    world, result = puzzle.script.world, puzzle.result
    if puzzle.table is None:
        result = f"{' '.join(map(world.name, [world.entry, *puzzle.answers]))}\n{result}"
    show_trace(f"{assignment.name}, {copy.code}", world, puzzle.table, result)

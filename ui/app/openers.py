"""The ways into the modes that the first frame does not need, which load only when asked for."""

from ..state.workspace import Action, Workspace
from .modes.world_mode import WorldMode
from .window import Window


def choose_generator(mode: WorldMode) -> None:
    from .modes.menus import choices
    choices.choose_generator(mode.window, mode.work)


def choose_solver(mode: WorldMode) -> None:
    from .modes.menus import choices
    mode.work.jobs.then(mode.finish_making)
    choices.choose_solver(mode.window, mode.work)


def choose_racers(mode: WorldMode) -> None:
    from .modes.menus import choices
    choices.choose_racers(mode.window, mode.work)


def choose_option(mode: WorldMode) -> None:
    if mode.work.document.kind == "maze":
        from .modes.menus import options
        options.choose_option(mode)
    else:
        from .modes.menus import world_options
        world_options.choose_option(mode)


def choose_shape(mode: WorldMode) -> None:
    from .modes.menus import shapes
    shapes.choose_shape(mode)


def choose_document(mode: WorldMode) -> None:
    from .modes.menus import opening
    opening.choose(mode.window, mode.work)


def renew(mode: WorldMode) -> None:
    if mode.work.document.kind == "maze":
        mode.renew()
    else:
        from .modes.menus import opening
        opening.scatter(mode)


def reopen(mode: WorldMode) -> None:
    from .modes.menus import opening
    opening.reopen(mode)


def choose_lesson(mode: WorldMode) -> None:
    from .modes.lessons import lesson
    lesson.choose_lesson(mode.window, mode.work)


def choose_format(mode: WorldMode) -> None:
    from .modes.menus import saving
    saving.choose_format(mode.window, mode.work)


def ask_about_edits(window: Window, work: Workspace, then: Action) -> None:
    from .modes.menus import saving
    window.open(saving.UnsavedEdits(window, work, then))


def predict(mode: WorldMode) -> None:
    from .modes.watching import question
    question.ask(mode.window, mode.work)


def show_info(mode: WorldMode) -> None:
    from .modes.watching import info
    info.show_info(mode.window, mode.work)


def show_whole_program(mode: WorldMode) -> None:
    from .modes.watching import whole_program
    whole_program.show(mode.window, mode.work)


def pick_source(mode: WorldMode) -> None:
    from .modes.cursor import PickSource
    PickSource.start(mode.window, mode.work)


def play(mode: WorldMode) -> None:
    from .modes.watching.play import Play
    from .modes.watching.steering import Steering
    (Steering if mode.work.document.maze.lattice.tiling else Play).start(mode.window, mode.work)


def edit(mode: WorldMode) -> None:
    window, work, runners = mode.window, mode.work, mode.runners()
    if work.document.kind == "maze":
        if work.document.maze.lattice.tiling:
            return work.notices.say("Editing stays with squares. S, then 1, makes a square maze.")
        from .modes.editing.maze_editor import MazeEditor
        return MazeEditor.start(window, work)
    from .modes.editing.graph_editor import GraphEditor
    from .modes.editing.map_editor import MapEditor
    window.close_all()
    work.rest()
    window.open((MapEditor if work.document.kind == "map" else GraphEditor)(window, work, runners))

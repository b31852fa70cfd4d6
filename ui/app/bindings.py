"""The commands that several modes share, and which of all the commands work just now."""

from functools import partial
from operator import methodcaller
from typing import Any

from mazegen.engine.marks import Mark

from ..config.settings import Settings
from ..screen.lens import CellView
from . import openers
from .commands import Command, ModeName, compass
from .modes import looks
from .modes.watching.show import TIME, Show
from .modes.world_mode import WorldMode, base_of
from .window import Mode, Window

Modes = tuple[ModeName, ...]

WATCH: Modes = ("watch",)
SHOWS: Modes = (*WATCH, "race")
ONE_MAZE: Modes = (*WATCH, "play", "edit")
MAZES: Modes = (*ONE_MAZE, "race")
VIEWS: Modes = (*MAZES, "pick", "question")

# Where the hint line runs out of room, the earlier of these keys win it.
HINT_ORDER = ("V", "r", "p", "c", "a", "s", "S", "O", "+/-", "L", "e")
ALWAYS_HINTED = ("Esc", "?", "q")


def toggle_path(mode: WorldMode) -> None:
    mode.work.show_path = not mode.work.show_path
    if mode.work.show_path:
        mode.finish_making()


def toggle_panel(mode: WorldMode) -> None:
    """Open or close the lesson panel. If the maze is cut off, or too small, offer another."""
    window, was_whole = mode.window, mode.views()[0].whole
    window.explain = not window.explain
    if window.explain and _is_maze(mode) and not window.guide:
        if was_whole and not mode.views()[0].whole and mode.work.document.generated:
            mode.work.notices.warn("The panel hides part of the maze. Press o, then 8, for a size "
                                   "that fits, or o, then 9, for a teaching grid.")
        elif isinstance(view := mode.views()[0], CellView) and not view.has_room_for_labels:
            mode.work.notices.warn("Press o, then 9, for a teaching grid with room for numbers.")


def next_panel_view(mode: WorldMode) -> None:
    """Open the panel, and go on to the next of the views that this run has."""
    from ..screen.panel import panel

    window, views = mode.window, tuple(panel.views_of(mode.work.playback.timeline.board))
    if window.panel_view in views and (window.explain or window.panel_view == "list"):
        window.panel_view = looks.after(window.panel_view, views)
    elif window.explain:
        window.panel_view = looks.after(views[0], views)
    window.explain = True


def toggle_graph(mode: WorldMode) -> None:
    mode.window.as_graph = not mode.window.as_graph


def next_wall_colour(mode: WorldMode) -> None:
    looks.turn_walls(mode)
    mode.work.notices.say(f"walls: {looks.colour_of(mode, Mark.WALL)}")


def next_pattern_colour(mode: WorldMode) -> None:
    looks.turn_pattern(mode)
    mode.work.notices.say(f"pattern: {looks.colour_of(mode, Mark.PATTERN)}")


def next_theme(mode: WorldMode) -> None:
    looks.turn_theme(mode)
    mode.work.notices.say(f"theme: {mode.window.appearance.theme}")


def next_style(mode: WorldMode) -> None:
    looks.turn_style(mode)
    mode.work.notices.say(f"style: {mode.window.appearance.style}")


def open_help(mode: WorldMode) -> None:
    from .modes.menus import help

    commands = offered(mode.window)
    help.open_help(mode.window, [command for command in commands if command not in COMMANDS],
                   [command for command in commands if command in COMMANDS],
                   partial(run, mode.window))


def quit_(mode: WorldMode) -> None:
    from .modes.menu import Menu

    def stop() -> None:
        mode.window.running = False

    while isinstance(mode.window.top, Menu):
        mode.window.close()
    mode.work.leaving(stop)


def _is_maze(mode: WorldMode) -> bool:
    return mode.work.document.kind == "maze"


def _lacks_loops_or_mud(mode: WorldMode) -> bool:
    settings = mode.work.settings
    return mode.work.document.generated and (settings.perfect or not settings.mud)


def _too_large(mode: WorldMode) -> bool:
    return not all(view.whole for view in mode.views())


# Each is given the mode that fills the window, even if a menu is open over it.
MAIN: list[Command[WorldMode]] = [
    Command("r 1", "new maze, map or graph", openers.renew, "new", MAZES),
    Command("R", "the one before", lambda mode: mode.work.go_back(), "", MAZES,
            when=lambda mode: mode.work.history),
    Command("p 2", "show or hide the path", toggle_path, "path", MAZES, waits=True),
    Command("s", "choose a solver", openers.choose_solver, "solve", MAZES),
    Command("O", "open an example or a file", openers.choose_document, "open", (*SHOWS, "play")),
    Command("S", "shape: hexagons, rings, a heart", openers.choose_shape, "shape",
            (*SHOWS, "play"), when=lambda mode: _is_maze(mode) and not mode.work.maker.student),
    Command("L", "lessons", openers.choose_lesson, "lessons", MAZES),
    Command("a", "generator or spanning tree", openers.choose_generator, "algo", MAZES,
            when=lambda mode: mode.work.document.kind != "map"),
    Command("e", "lesson panel", toggle_panel, "explain", WATCH),
    Command("T", "list, table or tree", next_panel_view, "", WATCH),
    Command("Tab", "more of the table's rows", methodcaller("turn_table"), "", WATCH,
            when=lambda mode: mode.window.explain and mode.window.panel_view == "table"),
    Command("V", "your code and variables in full", openers.show_whole_program, "variables", WATCH,
            when=lambda mode: mode.work.playback.timeline.board.watch.program),
    Command("G", "the maze as a graph", toggle_graph, "", (*SHOWS, "question"), when=_is_maze),
    Command("c 3", "next wall colour", next_wall_colour, "colour", VIEWS,
            when=looks.has_wall_colours),
    Command("C", "next pattern colour", next_pattern_colour, "", VIEWS,
            when=lambda mode: mode.window.look.colours and _is_maze(mode)),
    Command("o", "options: size, colours, speed", openers.choose_option, "options", MAZES),
    Command("M", "add loops and mud", WorldMode.add_loops_and_mud, "", (*MAZES, "page"),
            when=_lacks_loops_or_mud),
    Command("v", "race", openers.choose_racers, "race", MAZES),
    Command("n", "predict the next step", openers.predict, "predict", WATCH, waits=True,
            when=lambda mode: mode.work.player.total),
    Command("f", "colour flood", lambda mode: mode.flood(), "flood", MAZES, waits=True),
    Command("F", "flood from a chosen cell", openers.pick_source, "", WATCH, waits=True,
            when=lambda mode: mode.work.document.kind != "graph"),
    Command("i", "figures and algorithm card", openers.show_info, "info", ONE_MAZE, waits=True),
    Command("g", "play: walk it yourself", openers.play, "play", (*SHOWS, "edit"), waits=True,
            when=_is_maze),
    Command("x", "edit", openers.edit, "edit", (*SHOWS, "play"), waits=True),
    Command("w", "save or export", openers.choose_format, "save", ONE_MAZE, waits=True),
    Command("t", "next theme", next_theme, "", VIEWS,
            when=lambda mode: mode.window.appearance.colours),
    Command("y", "next style", next_style, "", VIEWS,
            when=lambda mode: mode.window.appearance.unicode),
]
MOVING: list[Command[WorldMode]] = [
    Command("z", "zoom in", lambda mode: mode.zoom(1), "", VIEWS),
    Command("Z", "zoom out", lambda mode: mode.zoom(-1), "", VIEWS),
    *compass("kljh", "pan {}", WorldMode.pan, "", VIEWS, when=_too_large),
    Command("Esc", "back", lambda mode: mode.window.top.back(), "back",
            (*VIEWS, "menu", "page", "prompt"), when=lambda mode: mode.window.top.can_go_back),
    Command("? m", "every key, as a menu", open_help, "more", VIEWS),
    Command("q 4", "quit", quit_, "quit", (*VIEWS, "menu", "page")),
]
COMMANDS: list[Command[Any]] = [*MAIN, *TIME, *MOVING]


def own_commands() -> dict[str, list[Command[Any]]]:
    """Return each mode's own table, for the manual and the tests."""
    from .modes import cursor, menu, page, prompt
    from .modes.editing import graph_editor, map_editor, maze_editor
    from .modes.watching import play, question, race, steering

    return {"race": race.COMMANDS, "play": play.COMMANDS, "steer": steering.COMMANDS,
            "edit": maze_editor.COMMANDS,
            "edit map": map_editor.COMMANDS, "edit graph": graph_editor.COMMANDS,
            "pick": cursor.COMMANDS, "question": question.COMMANDS, "menu": menu.COMMANDS,
            "page": page.COMMANDS, "prompt": prompt.COMMANDS}


def offered(window: Window) -> list[Command[Any]]:
    """Return the commands that work just now."""
    return [command for command, mode in _commands(window) if command.when(mode)]


def press(window: Window, key: str, repeated: bool = False) -> None:
    """Run a key's command. A `repeated` 4 was meant for a menu or a question, and never quits.

    A shared key that the mode leaves out gets a notice.
    """
    for command, mode in _commands(window):
        if key in command.keys and command.when(mode):
            if repeated and command.action is quit_ and key.isdigit():
                return base_of(window).work.notices.say("To quit, press q.")
            return run(window, command)
    if window.top.name in VIEWS and any(key in command.keys for command in _left_out(window)):
        base_of(window).work.notices.say(f"{key} does nothing in this mode. ? lists the keys.")


def run(window: Window, command: Command[Any]) -> None:
    """Run a command now or, if it waits for work, once that is done and if it still applies."""
    def act() -> None:
        for other, mode in _commands(window):
            if other is command and command.when(mode):
                command.action(mode)

    jobs = base_of(window).work.jobs
    if command.waits and jobs.queue:
        jobs.waiting.appendleft(act)
    else:
        act()


def hints(window: Window) -> tuple[list[tuple[str, str]], int]:
    """Return the hint line's keys and labels, and how many at its end must always show."""
    def rank(hint: tuple[str, str]) -> int:
        if window.top.name in SHOWS and hint[0] in HINT_ORDER:
            return HINT_ORDER.index(hint[0])
        return len(HINT_ORDER) + (1 if hint[0] in ALWAYS_HINTED else 0)

    usual = sorted((_hint(command) for command, mode in _commands(window)
                    if command.hint and command.when(mode)), key=rank)
    first = [*(window.guide.hints() if window.guide else []), *window.top.hints(),
             *_way_to_maze(window)]
    rest = [(key, label) for key, label in usual if key not in dict(first)]
    essential = sum(key in ALWAYS_HINTED for key, _ in rest)
    return [(key, label) for key, label in first if label] + rest, essential


def _way_to_maze(window: Window) -> list[tuple[str, str]]:
    """Return the hint that leads from a map or a graph back to a maze."""
    base = base_of(window)
    if window.guide or window.top.name != "watch" or _is_maze(base):
        return []
    before = base.work.history[-1] if base.work.history else None
    if before and (isinstance(before, Settings) or before.kind == "maze"):
        return [("R", "back to the maze")]
    return [("O", "open a maze")]


def _commands(window: Window) -> list[tuple[Command[Any], Mode]]:
    """List the top mode's commands and then the shared ones, each with the mode that it acts on."""
    top, base = window.top, base_of(window)
    shared = COMMANDS if isinstance(base, Show) else [*MAIN, *MOVING]
    return [*((command, top) for command in top.commands),
            *((command, base) for command in shared if top.name in command.modes)]


def _left_out(window: Window) -> list[Command[Any]]:
    """List the shared commands that the top mode lacks."""
    present = [command for command, _ in _commands(window)]
    return [command for command in COMMANDS if command not in present]


def _hint(command: Command[Any]) -> tuple[str, str]:
    """Return a command's key and label. A hint of two words names its own keys."""
    keys, _, label = command.hint.rpartition(" ")
    return keys or command.key, label

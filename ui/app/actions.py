"""What the keys do to the maze on show and to its looks."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from mazegen.engine.dice import new_seed
from mazegen.engine.jobs import Job
from mazegen.render.palettes import THEMES

from ..config.keys import STYLES
from ..config.settings import Settings
from ..state.document import Document
from ..state.playback import Playback
from .modes.menu import Choice, Menu

if TYPE_CHECKING:
    from .app import App

SPEED_FACTORS = 2.0**-12, 2.0**12


class UnsavedEdits(Menu):
    """The question that stands between an edited maze and its loss."""


def unless_edits_are_lost(app: "App", action: Callable[[], object]) -> None:
    """Do something that leaves the maze, asking first if it has been edited."""
    def save_first() -> None:
        from .modes.saving import save_maze

        save_maze(app, then=action)

    if not app.document.unsaved:
        action()
        return
    app.open(UnsavedEdits(app, "The edited maze is not saved", [[
        Choice("s", "save it first", save_first), Choice("d", "drop the edits", action),
        Choice("k", "keep it on screen", lambda: None)]]))


def quit_(app: "App") -> None:
    def stop() -> None:
        app.running = False

    while isinstance(app.top, Menu):
        app.close()
    unless_edits_are_lost(app, stop)


def show(app: "App", settings: Settings, then: Callable[[], object] = lambda: None,
         remember: bool = True) -> None:
    """Replace the maze with the one that some settings give."""
    settings = settings.seeded()
    blank, notices = app.maker.blank(settings)

    def replace() -> None:
        if remember:
            app.maker.remember(app.document)
        if settings._replace(seed=0, algorithm="") != app.settings._replace(seed=0, algorithm=""):
            app.warn(*notices)  # otherwise they are the same as before
        document(app, Document(settings, blank))
        app.jobs.start("making the maze", making(app))
        app.jobs.then(then)

    unless_edits_are_lost(app, replace)


def document(app: "App", new: Document) -> None:
    if new.settings[:2] != app.settings[:2]:
        app.watch.reset_camera()
    app.document, app.show_path = new, False
    app.close_all()
    app.watch.show(new.playback)


def making(app: "App") -> Job[None]:
    """Make the maze on show. By the time that it runs, a newer one may have taken its place."""
    mine = app.document

    def ready(playback: Playback) -> None:
        mine.playback = playback
        if app.document is mine:
            app.watch.swap(playback)

    def job() -> Job[None]:
        yield from app.maker.generate(mine.settings, ready)
        if app.document is mine and not mine.settings.animation:
            app.watch.player.seek(app.watch.player.total)

    return job()


def new_maze(app: "App") -> None:
    show(app, app.settings._replace(seed=new_seed()))


def earlier_maze(app: "App") -> None:
    def go_back() -> None:
        app.document.saved = None  # any edits have been dealt with
        earlier = app.maker.history.pop()
        if isinstance(earlier, Document):
            app.jobs.cancel()
            document(app, earlier)
        else:
            show(app, earlier, remember=False)

    unless_edits_are_lost(app, go_back)


def solve(app: "App", name: str, start: int | None = None) -> None:
    """Animate a solver, or the flood, on the maze on show."""
    mine = app.document

    def job() -> Job[None]:
        try:
            yield from app.maker.solve(name, mine.settings, mine.maze, app.watch.show, start)
        except GeneratorExit:
            if not app.watch.player.ready and app.document is mine:
                app.watch.show_maze()
            raise
        if not mine.settings.animation:
            app.watch.player.seek(app.watch.player.total)

    app.close_all()
    app.show_path = False
    app.jobs.start(f"running {name}", job())


def toggle_path(app: "App") -> None:
    app.show_path = not app.show_path
    if app.show_path:
        app.base.finish_making()


def toggle_panel(app: "App") -> None:
    app.explain = not app.explain


def recolour(app: "App", wall: int = 0, pattern: int = 0) -> None:
    was = app.appearance
    app.appearance = was._replace(wall=was.wall + wall, pattern=was.pattern + pattern)


def next_theme(app: "App") -> None:
    theme = _after(app.appearance.theme, tuple(THEMES))
    app.appearance = app.appearance._replace(theme=theme, wall=0, pattern=0)
    app.say(f"theme: {theme}")


def next_style(app: "App") -> None:
    app.appearance = app.appearance._replace(style=_after(app.appearance.style, STYLES))
    app.say(f"style: {app.appearance.style}")


def change_speed(app: "App", factor: float) -> None:
    app.speed_factor = max(SPEED_FACTORS[0], min(app.speed_factor * factor, SPEED_FACTORS[1]))


def _after(name: str, names: tuple[str, ...]) -> str:
    return names[(names.index(name) + 1) % len(names)]

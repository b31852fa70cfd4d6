"""Save the maze, or a picture of what is on screen."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from mazegen.engine.jobs import Job
from mazegen.formats.files import shown
from mazegen.formats.hexfile import check_replaceable
from mazegen.render import pictures
from mazegen.render.palettes import THEMES

from ...config import values
from .cursor import CursorMode
from .menu import Choice, Menu, numbered
from .prompt import Prompt

if TYPE_CHECKING:
    from ..app import App


def choose_format(app: "App") -> None:
    def picture(label: str, note: str, ending: str) -> tuple[str, str, Callable[[], None]]:
        return label, note, partial(_save_picture, app, ending)

    stills = [picture("PNG picture", "", ".png"), picture("SVG picture", "for print", ".svg"),
              picture("text drawing", "in ASCII", ".txt")]
    films = [picture("GIF animation", "of this run", ".gif"),
             picture("numbered frames", "of this run, in a folder", "/")]
    app.open(Menu(app, "Save", [numbered([
        ("maze file", "hex, to open with `view`", partial(save_maze, app)), *stills,
        *(films if app.watch.player.total else [])])]))


def save_maze(app: "App", then: Callable[[], object] = lambda: None) -> None:
    def write(path: str) -> None:
        document.maze.save(path)
        document.file, document.saved = path, document.maze
        faulty = document.report and document.report.problems
        app.warn(f"Saved {shown(path)}." + " It breaks the maze rules: i tells how." * bool(faulty)
                 + lost)
        then()

    def use(text: str) -> None:
        check_replaceable(path := values.path(text))
        _unless_it_replaces(app, path, os.path.isfile(path), partial(write, path))

    document = app.document
    lost = " A maze file has no place for mud, so the mud is not in it." if document.maze.mud else ""
    app.open(Prompt(app, "Save the maze as", "A hex file." + lost, _fresh_name(".txt"), use))


def rescue(app: "App") -> str:
    """Save the maze under a fresh name, with no questions."""
    app.document.maze.save(path := _fresh_name(".txt", "edited-maze"))
    return path


def _save_picture(app: "App", ending: str) -> None:
    def job(path: str) -> Job[None]:
        if pictures.is_animated(path) and playback.pace:
            yield from pictures.save_run(path, playback.script, playback.pace, maze.mud, palette)
        else:
            yield from pictures.save_still(path, scene, palette)
        app.warn(f"Saved {shown(path)}.")

    def start(path: str) -> None:
        app.jobs.start("saving", job(path), writes=True)

    def use(text: str) -> None:
        path = values.path(text)
        if not path.lower().endswith(tuple(pictures.MOST_CELLS)):
            path += ending
        pictures.check(path, maze.width, maze.height)
        _unless_it_replaces(app, path, pictures.is_taken(path), partial(start, path))

    maze, playback, looks = app.document.maze, app.watch.playback, app.appearance
    palette = THEMES[looks.theme].palette(looks.wall, looks.pattern, playback.floods)
    app.watch.player.seek(playback.index)
    if isinstance(app.base, CursorMode):
        scene = app.base.scene()._replace(spots={})
    else:
        scene = playback.finished(app.show_path) if playback.carves else playback.scene(app.show_path)
    # The keys stay live while it saves, so it needs its own copy of what they can change.
    scene = scene._replace(opened=bytes(scene.opened), marks=bytes(scene.marks),
                           path=list(scene.path))
    app.open(Prompt(app, "Save as", "In the theme on screen; mono is black on white, for print.",
                    _fresh_name(ending, "drawing" if ending == ".txt" else "maze"), use))


def _unless_it_replaces(app: "App", path: str, taken: bool, write: Callable[[], None]) -> None:
    if taken:
        app.open(Menu(app, f"{shown(path)} exists", [[Choice("n", "no, keep it", lambda: None),
                                                      Choice("y", "yes, replace it", write)]]))
    else:
        write()


def _fresh_name(ending: str, stem: str = "maze") -> str:
    names = (f"{stem}-{number}{ending}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

"""Save a maze as a picture, or a run as an animation. See docs/pictures.md.

Saving is a job: it works in short slices, yields the share that is done, and replaces whatever
is at the path only once the picture is whole. Closing it early leaves nothing behind.
"""

import os
from collections.abc import Sequence

from ..engine.jobs import Job
from ..engine.pace import Pace
from ..engine.run import Script
from ..errors import MazeError
from ..formats import drawing
from ..formats.files import replacing, shown, write_text
from ..worlds.grid import MAX_CELLS, Cells
from . import folder, svg
from .scene import Scene

FRAMES = "/"
MOST_CELLS = {".png": MAX_CELLS, ".svg": 1_000_000, ".txt": MAX_CELLS,
              ".gif": 300_000, FRAMES: 300_000}


def kind(path: str) -> str:
    """A key of `MOST_CELLS`, by the path's ending."""
    ending = FRAMES if path.endswith(("/", os.sep)) else path[-4:].lower()
    if ending not in MOST_CELLS:
        raise MazeError(f"cannot tell what kind of picture {shown(path)} is; end it in .png, "
                        ".svg, .gif or .txt, or in / for a folder of numbered frames")
    return ending


def is_animated(path: str) -> bool:
    """Is it for `save_run`, and not for `save_still`?"""
    return kind(path) in (".gif", FRAMES)


def is_taken(path: str) -> bool:
    """Would saving replace anything?"""
    return bool(folder.frames_in(path)) if kind(path) == FRAMES else os.path.isfile(path)


def check(path: str, width: int, height: int) -> None:
    """Refuse an unknown ending, or a maze too large for that kind of picture."""
    if width * height > (most := MOST_CELLS[kind(path)]):
        raise MazeError(f"{shown(path)} can show up to {most:,} cells, and {width}x{height} makes "
                        f"{width * height:,}; make the maze smaller, or save it as .png")


def save_still(path: str, scene: Scene, palette: Sequence[int]) -> Job[None]:
    """Write a .png, an .svg or a .txt."""
    check(path, scene.grid.width, scene.grid.height)
    if is_animated(path):
        raise MazeError(f"{shown(path)} is an animation; end a still in .png, .svg or .txt")
    if kind(path) == ".txt":
        yield 0
        text = drawing.draw(scene.grid, scene.opened, frozenset(scene.path), scene.mud)
        write_text(path, text + "\n")
    elif kind(path) == ".svg":
        write_text(path, (yield from svg.draw(scene, palette)))
    else:
        from .bitmap import paint  # only now does Pillow load

        image = yield from paint(scene, palette)
        with replacing(path) as file:
            image.save(file, "PNG")


def save_run(path: str, script: Script, pace: Pace, mud: Cells,
             palette: Sequence[int]) -> Job[None]:
    """Write a .gif, or numbered frames into a folder."""
    check(path, script.grid.width, script.grid.height)
    if not is_animated(path):
        raise MazeError(f"{shown(path)} is a still; end an animation in .gif or /")
    from .film import Film
    from .gif import Gif

    film = Film(script, pace, mud, palette)
    if kind(path) == FRAMES:
        with folder.replacing_frames(path) as names:
            yield from film.shoot(lambda frame, _: frame.save(next(names)))
    else:
        with replacing(path) as file:
            gif = Gif(file)
            yield from film.shoot(gif.add)
            gif.end()

"""Save a maze as a picture, or a run as an animation. See docs/pictures.md.

Saving is a job: it works in short slices, yields the share that is done, and replaces whatever
is at the path only once the picture is whole. Closing it early leaves nothing behind.
"""

import os
from collections.abc import Callable, Sequence

from ..engine.jobs import Job
from ..engine.pace import Pace
from ..engine.run import Script
from ..errors import MazeError
from ..formats import drawing
from ..formats.files import replacing, shown
from ..formats.trailer import Trailer
from ..worlds.grid import MAX_CELLS, Cells
from . import folder, vector
from .aside import aside
from .inks import Inks
from .layout import Layout
from .scene import Scene

FRAMES = "/"
MOST_CELLS = {".png": MAX_CELLS, ".svg": 1_000_000, ".txt": MAX_CELLS,
              ".gif": 300_000, FRAMES: 300_000}

_SLICE = 20_000  # cells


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


def replaced(path: str) -> list[str]:
    """The files that saving would replace or remove."""
    if kind(path) == FRAMES:
        return [os.path.join(path, name) for name in folder.frames_in(path)]
    return [path] if os.path.isfile(path) else []


def is_taken(path: str) -> bool:
    return bool(replaced(path))


def check(path: str, width: int, height: int) -> None:
    """Refuse an unknown ending, or a maze too large for that kind of picture."""
    if width * height > (most := MOST_CELLS[kind(path)]):
        raise MazeError(f"{shown(path)} can show up to {most:,} cells, and {width}x{height} makes "
                        f"{width * height:,}; make the maze smaller, or save it as .png")


def save_still(path: str, scene: Scene, palette: Sequence[int], source: str = "") -> Job[None]:
    """Write a .png, an .svg or a .txt. A PNG carries `source`, the world's own text file."""
    check(path, scene.grid.width, scene.grid.height)
    if is_animated(path):
        raise MazeError(f"{shown(path)} is an animation; end a still in .png, .svg or .txt")
    if kind(path) == ".png":
        from . import png  # only now does Pillow load
        from .easel import Easel

        easel = Easel(Inks(palette, bool(scene.turn)), Layout(scene.grid))
        yield from png.save(path, (yield from easel.paint(scene, once=True)), source)
        return
    with replacing(path) as file:
        def write(text: str) -> None:
            file.write(text.encode())

        yield from (_draw_text(scene, write) if kind(path) == ".txt"
                    else vector.draw(scene, palette, write))


def _draw_text(scene: Scene, write: Callable[[str], None]) -> Job[None]:
    grid, path = scene.grid, set[int]()
    for start in range(0, len(scene.path), _SLICE):
        path.update(scene.path[start:start + _SLICE])
        yield 0
    for number, line in enumerate(drawing.lines(grid, scene.opened, path, scene.mud)):
        write(line + "\n")
        yield number / (2 * grid.height)
    write((yield from aside(lambda: str(Trailer.of(grid, scene.mud)))))


def save_run(path: str, script: Script, pace: Pace, mud: Cells,
             palette: Sequence[int]) -> Job[None]:
    """Write a .gif, or numbered frames into a folder."""
    check(path, script.grid.width, script.grid.height)
    if not is_animated(path):
        raise MazeError(f"{shown(path)} is a still; end an animation in .gif or /")
    from . import png
    from .film import Film
    from .gif import Gif

    film = Film(script, pace, mud, palette)
    if kind(path) == FRAMES:
        with folder.replacing_frames(path) as names:
            yield from film.shoot(lambda frame, _: png.save_frame(next(names), frame))
    else:
        with replacing(path) as file:
            gif = Gif(file)
            yield from film.shoot(gif.add)
            gif.end()

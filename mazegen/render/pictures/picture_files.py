"""Save any world as a picture, or a run as an animation. See docs/pictures.md.

Saving is a job: it works in short slices, yields the share that is done, and replaces whatever
is at the path only once the picture is whole. Closing it early leaves nothing behind.
"""

import os
from collections.abc import Callable, Sequence
from typing import Protocol

from ...engine.in_thread import in_thread
from ...engine.jobs import Job, part
from ...engine.pace import Pace
from ...errors import MazeError
from ...formats.files import replacing, shown, write_text
from ...formats.grid import drawing
from ...formats.trailer import Trailer
from ...worlds.grid import MAX_CELLS, Grid
from ...worlds.tiles import Tiles
from ...worlds.tilings import TILINGS
from ...worlds.world import World
from ..graph_scene import GraphScene
from ..layout.plan import text_room
from ..moments import AnyScene, Showing
from ..scene import Scene
from . import folder, grid_vector
from .graph_page import check_vertices, graph_page
from .graph_picture import graph_svg
from .inks import Inks
from .map_shapes import suited

FRAMES = "/"
MOST_CELLS = {".png": MAX_CELLS, ".svg": 1_000_000, ".txt": MAX_CELLS,
              ".gif": 300_000, FRAMES: 300_000}

_MOST_TILED_ANIMATED = 40_000  # cells that are not squares
_SLICE = 20_000  # cells


class Source(Protocol):
    """The maze, map or graph that a picture is of."""

    def to_text(self) -> str: ...

    def save_text(self, path: str) -> None: ...


def kind(path: str) -> str:
    """Return the kind of picture that a path's ending asks for, as a key of `MOST_CELLS`."""
    ending = FRAMES if path.endswith(("/", os.sep)) else path[-4:].lower()
    if ending not in MOST_CELLS:
        raise MazeError(f"cannot tell what kind of picture {shown(path)} is; end it in .png, "
                        ".svg, .gif or .txt, or in / for a folder of numbered frames")
    return ending


def is_animated(path: str) -> bool:
    """Tell whether a path is for `save_run`, and not for `save_still`."""
    return kind(path) in (".gif", FRAMES)


def replaced(path: str) -> list[str]:
    """Return the files that saving would replace or remove."""
    if kind(path) == FRAMES:
        return [os.path.join(path, name) for name in folder.frames_in(path)]
    return [path] if os.path.isfile(path) else []


def is_taken(path: str) -> bool:
    return bool(replaced(path))


def check(path: str, width: int, height: int, grid: str = "square") -> None:
    """Refuse an unknown ending, or a grid too large for that kind of picture."""
    most = MOST_CELLS[kind(path)]
    if grid != "square" and is_animated(path):
        most = _MOST_TILED_ANIMATED
    check_size(shown(path), most, width, height, grid, ".png")


def check_size(name: str, most: int, width: int, height: int, grid: str, other_kind: str) -> None:
    """Refuse a grid of over `most` cells, and advise a kind of picture that takes more."""
    cells, size = width * height, f"{width}x{height}"
    if grid != "square":
        cells, size = TILINGS[grid](width, height).size, f"this {grid} grid"
    if cells > most:
        raise MazeError(f"{name} can show up to {most:,} cells, and {size} makes {cells:,}; "
                        f"make it smaller, or save it as {other_kind}")


def check_world(path: str, world: World, as_graph: bool = False) -> None:
    """Refuse an unknown ending, or a world of any kind that is too large for the picture."""
    if isinstance(world, Grid) and not as_graph:
        check(path, world.width, world.height, world.kind)
    elif kind(path) != ".txt":
        check_vertices(world)


def save_still(path: str, scene: AnyScene, palette: Sequence[int],
               source: Source | None = None) -> Job[None]:
    """Write a .png, an .svg or a .txt. A PNG carries the text of `source`, so that it reopens."""
    world = scene.grid if isinstance(scene, Scene) else scene.world
    check_world(path, world, isinstance(scene, GraphScene))
    if is_animated(path):
        raise MazeError(f"{shown(path)} is an animation; end a still in .png, .svg or .txt")
    if kind(path) == ".txt" and (isinstance(scene, GraphScene) or isinstance(world, Tiles)):
        assert source, "only a maze has a drawing in text"
        yield from in_thread(lambda: source.save_text(path))
        return
    if kind(path) == ".txt" and source and isinstance(scene, Scene) and (
            scene.grid.tiling or scene.grid.is_masked):
        yield from in_thread(lambda: write_text(path, _with_drawing(source.to_text(), scene)))
        return
    text = ""
    if source and kind(path) == ".png":
        text = yield from part(in_thread(source.to_text), 0, 0)
    yield from (_save_graph(path, scene, palette, text) if isinstance(scene, GraphScene)
                else _save_grid(path, scene, suited(palette, scene.grid), text))


def _save_graph(path: str, scene: GraphScene, palette: Sequence[int], text: str) -> Job[None]:
    page = yield from graph_page(scene.world, scene.board is not None, room=text_room(scene))
    if kind(path) == ".svg":
        yield from in_thread(lambda: write_text(path, graph_svg(scene, page, palette)))
        return
    from . import png  # only now does Pillow load
    from .graph_painter import GraphPainter

    painter = GraphPainter(page, palette)
    yield from png.save(path, (yield from painter.paint(scene, once=True)), text)


def _save_grid(path: str, scene: Scene, palette: Sequence[int], text: str) -> Job[None]:
    if kind(path) == ".png":
        from . import png  # only now does Pillow load
        from .grid_painter import painter_for

        painter = painter_for(scene.grid, Inks(palette, bool(scene.turn)))
        yield from png.save(path, (yield from painter.paint(scene, once=True)), text)
        return
    with replacing(path) as file:
        def write(text: str) -> None:
            file.write(text.encode())

        yield from (_draw_text(scene, write) if kind(path) == ".txt"
                    else grid_vector.draw(scene, palette, write))


def _draw_text(scene: Scene, write: Callable[[str], None]) -> Job[None]:
    grid, path = scene.grid, set[int]()
    for start in range(0, len(scene.path), _SLICE):
        path.update(scene.path[start:start + _SLICE])
        yield 0
    for number, line in enumerate(drawing.lines(grid, scene.opened, path, scene.mud)):
        write(line + "\n")
        yield min(1, number / (2 * grid.height))
    write((yield from in_thread(lambda: str(Trailer.of(grid, scene.mud)))))


def _with_drawing(text: str, scene: Scene) -> str:
    """Return a maze's file with its drawing in comments, since no reader takes such a drawing."""
    lines = drawing.lines(scene.grid, scene.opened, set(scene.path), scene.mud)
    return text + "".join(f"\n# {line}".rstrip() for line in lines) + "\n"


def save_run(path: str, showing: Showing, pace: Pace, palette: Sequence[int]) -> Job[None]:
    """Write a .gif, or numbered frames into a folder."""
    check_world(path, showing.script.world, showing.as_graph)
    if not is_animated(path):
        raise MazeError(f"{shown(path)} is a still; end an animation in .gif or /")
    from . import png
    from .animation import Animation
    from .gif import Gif

    animation = Animation(showing, pace, palette)
    if kind(path) == FRAMES:
        with folder.replacing_frames(path) as names:
            yield from animation.shoot(lambda frame, _: png.save_frame(next(names), frame))
    else:
        with replacing(path) as file:
            gif = Gif(file)
            yield from animation.shoot(gif.add)
            gif.end()

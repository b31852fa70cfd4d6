"""A shot is one world in one area of the screen. Each kind is drawn and moved in its own way."""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from mazegen.engine.board import mark_band
from mazegen.engine.marks import SETS, Mark
from mazegen.engine.steps import Shape, Step
from mazegen.engine.watch import Item
from mazegen.problems.path import PATH
from mazegen.render.scene import Scene
from mazegen.worlds.tiles import Tiles

from ..screen.cameras import Cameras
from ..screen.canvas import Canvas, Line, Rect
from ..screen.events import Mouse
from ..screen.grid.camera import Camera, View
from ..screen.grid.writing import MOST_LABELLED, Writing
from ..screen.lens import Viewport, quarter
from ..screen.look import Look
from ..state.playback import Playback

Place = tuple[int, ...]  # a vertex, or the two ends of an edge


class Extras(NamedTuple):
    """What a mode adds to the picture of a run."""

    path: bool = False
    writing: bool = False  # labels and weights, in a maze or a map; a graph always has them
    axes: bool = False
    links: bool = False  # back to the start
    next_out: Sequence[Item] = ()
    asked: Place | None = None  # what a question is about; nothing may then give its answer away
    tags: Mapping[Place, str] = {}
    faults: Set[int] = frozenset()
    rivals: Sequence[Playback] = ()  # all the runs that share the legend


class Drawn(NamedTuple):
    """What a legend has to explain: marks, and any items that are ready made."""

    marks: Set[int] = frozenset()
    items: Sequence[Line] = ()
    swatches: bool = False
    arrows: bool = False
    look: Look | None = None  # if the marks were drawn in another than the screen's


class Shot:
    camera: Any  # each kind of shot has its own kind of camera, which takes its own kind of view
    area: Rect
    focus: int | None  # the vertex to keep in sight

    def view(self, look: Look) -> Viewport:
        raise NotImplementedError

    def draw(self, canvas: Canvas, look: Look) -> Drawn:
        raise NotImplementedError

    def hit(self, look: Look, mouse: Mouse) -> Place | None:
        raise NotImplementedError

    def shows_labels(self, look: Look) -> bool:
        """Tell whether it has room for the run's labels, and for a graph's weights."""
        raise NotImplementedError

    def zoom(self, look: Look, steps: int, toward: int | None = None) -> None:
        raise NotImplementedError

    def badge(self, look: Look) -> Line:
        """Return what the number beside each vertex means, for a title. A grid has none."""
        return []

    def is_ready(self, look: Look) -> bool:
        """Tell whether it is laid out. If not, `follow` takes it further in each frame."""
        return True

    def follow(self, look: Look, now: float, patience: float) -> None:
        """Keep the action in sight, and get on with any layout. It is called once a frame."""
        if self.focus is not None:
            self.camera.follow(self.view(look), self.focus, now, patience)

    def pan(self, look: Look, across: int, down: int) -> None:
        """Move by a quarter of the view each way."""
        view = self.view(look)
        self.camera.pan(view, *quarter(view, across, down))

    def drag(self, look: Look, start: Mouse, mouse: Mouse) -> bool:
        """Follow the mouse, and tell whether that moved the view."""
        self.camera.pan(self.view(look), start.x - mouse.x, start.y - mouse.y)
        return (start.x, start.y) != (mouse.x, mouse.y)


class MazeShot(Shot):
    camera: Camera

    def __init__(self, scene: Scene, camera: Camera, area: Rect, focus: int | None,
                 writing: Writing = Writing(), axes: bool = False,
                 expected: Mapping[int, str] = {}, cursor: int | None = None) -> None:
        self.scene, self.camera, self.area, self.focus = scene, camera, area, focus
        self.writing, self.axes = writing, axes
        self.expected = expected  # what a map's legend explains, whether it shows or not
        self.cursor = cursor  # on a map, where it leaves its tile in sight

    def view(self, look: Look) -> View:
        return self.camera.view(self.scene.grid, self.area, look, self.axes)

    def draw(self, canvas: Canvas, look: Look) -> Drawn:
        from ..screen.grid.maze_view import draw_maze  # each world's drawing loads on first use

        view = self.view(look)
        if isinstance(self.scene.grid, Tiles):
            from ..screen.grid.tile_view import draw_tiles

            return Drawn(items=draw_tiles(canvas, look, view, self.scene, self.writing,
                                          self.expected, self.cursor))
        marks = draw_maze(canvas, look, view, self.scene, self.writing)
        halves = (look.style == "blocks" and view.scale.rows == 1) or view.scale.overview
        return Drawn(marks if self.scene.colours else marks.difference(SETS), (), halves,
                     view.has_arrows(look))

    def hit(self, look: Look, mouse: Mouse) -> Place | None:
        if not (hit := self.view(look).hit(mouse.x, mouse.y)):
            return None
        cell, way = hit
        return (cell, cell + way) if way else (cell,)

    def shows_labels(self, look: Look) -> bool:
        return self.view(look).has_room_for_labels and self.scene.grid.area <= MOST_LABELLED

    def zoom(self, look: Look, steps: int, toward: int | None = None) -> None:
        if toward is not None:
            self.camera.centre, self.camera.following = self.scene.grid.point(toward), False
        self.camera.zoom_by(steps, self.scene.grid, self.area, look)

    def drag(self, look: Look, start: Mouse, mouse: Mouse) -> bool:
        view = self.view(look)
        columns, rows = view.scale.columns, view.scale.rows
        if view.scale.overview:
            dx, dy = (start.x - mouse.x) * columns, (start.y - mouse.y) * rows
        else:
            dx, dy = start.x // columns - mouse.x // columns, start.y // rows - mouse.y // rows
        if dx or dy:
            self.camera.pan(view, dx, dy)
        return bool(dx or dy)


def focus(playback: Playback, extras: Extras) -> int | None:
    """Return the vertex that the camera should keep in sight, if there is one."""
    if extras.asked:
        return extras.asked[0]
    if (event := playback.event) is None:
        return playback.script.world.entry
    return None if playback.done or event[0].shape is Shape.NOTHING else event[2]


def grid_shot(playback: Playback, cameras: Cameras, area: Rect, extras: Extras) -> MazeShot:
    scene, board = playback.scene(extras.path), playback.timeline.board
    spots, wall_spots = dict(scene.spots), dict(scene.wall_spots)
    if extras.asked is not None:
        spots, wall_spots = dict.fromkeys(extras.asked, Mark.CURRENT), {}
        scene = scene if playback.floods else scene._replace(colours=None)
    for cells, *_ in extras.next_out:
        if len(cells) == 2:
            wall_spots.setdefault(scene.grid.edge(*cells), Mark.NEXT)
        elif cells:
            spots.setdefault(cells[0], Mark.NEXT)
    writing = Writing(tags=extras.tags)
    if extras.writing and playback.in_step:
        writing = writing._replace(labels=board.watch.labels, weights=board.watch.weights,
                                   links=board.watch.links)
    if extras.links and not (writing.links or playback.carves or playback.ending):
        writing = writing._replace(links=board.parents.__getitem__)
    if playback.at_mistake and (better := board.watch.better):
        scene = scene._replace(
            route=mark_band(scene.grid, bytearray(scene.grid.size), better, Mark.TRAIL))
    return MazeShot(scene._replace(spots=spots, wall_spots=wall_spots, faults=extras.faults),
                    cameras.maze, area, focus(playback, extras), writing, extras.axes,
                    marks_of(extras.rivals or [playback]))


def marks_of(playbacks: Sequence[Playback]) -> dict[int, str]:
    """Return every mark that some runs can leave, for a steady legend that suits every pane.

    Each comes with the algorithm's own words. A search's has none, as the usual ones are shorter.
    """
    marks = {step.mark for playback in playbacks if not playback.floods
             for step in playback.script.algorithm.code if isinstance(step, Step) and step.mark}
    marks |= {Mark.CURRENT for playback in playbacks if not playback.done}
    words: dict[int, str] = dict.fromkeys(marks, "")
    for playback in playbacks:
        if playback.script.algorithm.problem is not PATH and not playback.floods:
            words.update(playback.legend.items())
    return words

"""Edit a map: paint obstacles and mud, and move the endpoints."""

from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter

from mazegen import TileMap
from mazegen.editing import maps
from mazegen.engine.jobs import Job
from mazegen.render.scene import Scene
from mazegen.worlds.grid import flagged, lanes
from mazegen.worlds.words import ON_A_MAP

from ....screen.cameras import Cameras
from ....screen.canvas import Rect
from ....screen.events import Mouse
from ....screen.grid.camera import View
from ....state.playback import Playback
from ....state.workspace import Workspace
from ...commands import Command, compass
from ...shots import MazeShot, Shot, marks_of
from ...window import Window
from ..cursor import ARROW_KEYS, CursorMode
from .editor import SHIFTED, shared_commands
from .following import FollowingEditor

_LARGE, _PAUSE = 300_000, 0.3  # tiles, and seconds


class MapEditor(FollowingEditor, CursorMode):
    def __init__(self, window: Window, work: Workspace, runners: Sequence[str] = ()) -> None:
        super().__init__(window, work, runners)
        self.cell = self.grid.cell(self.grid.width // 2, self.grid.height // 2)
        self.brush: maps.Ground = "solid"
        self._stroke: maps.Ground | None = None  # what the mouse is painting
        self._carried = ""  # or the endpoint that it is dragging
        # Each frame asks for it several times.
        self._carried_over = lru_cache(len(self.results))(_carried_over)

    @property
    def field(self) -> TileMap:
        assert isinstance(field := self.work.document.subject, TileMap)
        return field

    def copy_for_undo(self) -> TileMap:
        return maps.lean(self.field)

    def move(self, way: int) -> None:
        super().move(way)
        self.resume_following()

    def toggle(self, ground: maps.Ground) -> None:
        if ground == "solid" and (end := self._end_at(self.cell)):
            self.work.notices.say(f"The {ON_A_MAP[end]} cannot be solid.")
        self.commit(maps.painted(self.field, [self.cell], self._toggled(ground)))

    def paint_toward(self, way: int) -> None:
        first = self.cell
        self.move(way)
        self.commit(maps.painted(self.field, [first, self.cell], self.brush))

    def change_brush(self) -> None:
        self.brush = "mud" if self.brush == "solid" else "solid"

    def place(self, end: str) -> None:
        self.commit(maps.with_endpoint(self.field, end, self.cell))

    def click(self, mouse: Mouse) -> None:
        """Follow a drag, which carries an endpoint, erases if it begins on paint, or paints."""
        if mouse.action.startswith("wheel"):
            return super().click(mouse)
        if mouse.action == "press":
            self._let_go()
        if (place := self.hit(mouse)) and (mouse.action in ("press", "right") or self._is_held):
            last, self.cell, self._by_mouse = self.cell, place[0], True
            if mouse.action == "right":
                self.toggle("mud")
            elif mouse.action == "press":
                self._carried = self._end_at(self.cell, mouse)
                self._stroke = None if self._carried else self._toggled(self.brush)
                self._drag(self.cell)
            else:
                self._drag(last)
        if mouse.action == "release":
            self._let_go()

    def scene(self) -> Scene:
        return self._scene_of(self.results[0])

    def pane(self, result: Playback, cameras: Cameras, area: Rect) -> Shot:
        return MazeShot(self._scene_of(result), cameras.maze, area,
                        None if self._by_mouse else self.cell,
                        expected=marks_of(self.results), cursor=self.cell)

    def hints(self) -> list[tuple[str, str]]:
        """Offer to zoom in from an overview, where a stroke of paint is too fine to see."""
        is_far = any(isinstance(view, View) and view.scale.overview for view in self.views())
        return [("z", "zoom in")] if is_far else []

    def whereabouts(self) -> list[str]:
        return [f"{self.brush} brush", self.grid.name(self.cell)]

    def refresh(self) -> Job[None]:
        """Run the searches again. A large map waits for a pause, as even starting one stalls it."""
        start = perf_counter() + (_PAUSE if self.grid.size > _LARGE else 0)
        while perf_counter() < start:
            yield 0
        yield from super().refresh()

    @property
    def _is_held(self) -> bool:
        return bool(self._stroke or self._carried)

    def _let_go(self) -> None:
        self._stroke, self._carried = None, ""
        self.end_stroke()

    def _drag(self, last: int) -> None:
        if self._stroke:
            tiles = maps.line(self.grid, last, self.cell)
            self.commit(maps.painted(self.field, tiles, self._stroke), dragged=True)
        elif self.grid.free[self.cell] and last != self.cell and not self._end_at(self.cell):
            self.commit(maps.with_endpoint(self.field, self._carried, self.cell), dragged=True)

    def _toggled(self, ground: maps.Ground) -> maps.Ground:
        """Return what painting the cursor's tile gives: `ground`, or open if it is that already."""
        return "open" if maps.ground_at(self.field, self.cell) == ground else ground

    def _end_at(self, tile: int, mouse: Mouse | None = None) -> str:
        """Return the endpoint at a tile or, in an overview, under the `mouse`'s character."""
        ends = {"entry": self.grid.entry, "exit": self.grid.exit}
        views = [view for view in self.views() if mouse and isinstance(view, View)]
        return next((end for end, its in ends.items() if its == tile or any(
            mouse and view.corner(*self.grid.point(its)) == mouse[1:] for view in views)), "")

    def _scene_of(self, result: Playback) -> Scene:
        """Return a run's scene. Until it catches up, its old marks lie on the new map."""
        if self.is_current(result):
            return result.scene(self.work.show_path and not self.work.jobs)
        return self._carried_over(result, self.work.document.playback)


def _carried_over(result: Playback, edited: Playback) -> Scene:
    """Return the edited map's scene, with an old run's marks on the tiles that are unchanged."""
    old, new = result.scene(), edited.finished()
    # Most rows are as they were, and a large map has thousands.
    marks, free, was_free = bytearray(old.marks), new.grid.free, old.grid.free
    for row in map(new.grid.row, range(new.grid.height)):
        if (now := free[row.start:row.stop]) != (was := was_free[row.start:row.stop]):
            for x in flagged((lanes(now) ^ lanes(was)).to_bytes(len(row), "little")):
                marks[row[x]] = new.marks[row[x]]
    return new._replace(marks=marks, colours=old.colours, coloured=old.coloured,
                        path=[tile for tile in old.path if free[tile]])


COMMANDS: list[Command[MapEditor]] = [
    *ARROW_KEYS,
    Command("Space Enter", "paint or erase this tile", lambda editor: editor.toggle(editor.brush),
            "paint"),
    Command("b", "change the brush: solid or mud", MapEditor.change_brush, "brush"),
    *compass(SHIFTED, "paint toward the {}", MapEditor.paint_toward),
    Command("d", "put down or take up mud", lambda editor: editor.toggle("mud")),
    *shared_commands("start", "goal"),
]
MapEditor.commands = COMMANDS

"""Decide which part of a graph shows, how large, and where on the screen."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from mazegen.render.layout.curves import cells_of
from mazegen.render.layout.nudging import left_of
from mazegen.render.layout.plan import Plan, TextRoom
from mazegen.worlds.grid import Point
from mazegen.worlds.world import World

from ..canvas import Rect
from ..lens import Lens, Viewport, panned, window_on
from .graph_sheets import GraphSheet, Pin, Sheet, ladder, pins

_AT_ONCE = 30  # vertices; a larger graph is laid out between frames
_SLICE = 0.012  # seconds


class GraphView(Viewport):
    """The columns and rows of a sheet that show in one frame."""

    def __init__(self, world: World, sheet: Sheet, xs: range, ys: range, area: Rect) -> None:
        super().__init__(sheet.size, xs, ys, area)
        self.world, self.sheet = world, sheet

    @property
    def progress(self) -> float | None:
        """Return how far the layout has got, or None if it is ready."""
        task = self.sheet.task
        return task.share if task and not task.done else None

    def hit(self, column: int, row: int) -> tuple[int, ...] | None:
        """Return the vertex under a character, or the ends of an edge on it or next to it."""
        if not self.area.holds(column, row) or self.progress is not None:
            return None
        sheet, x, y = self.sheet, self.xs[column - self.area.left], self.ys[row - self.area.top]
        for vertex in sheet.vertices(self.xs, self.ys):
            (middle, line), width = sheet.spot(vertex), sheet.width(vertex)
            if line == y and 0 <= x - left_of(middle, width) < width:
                return (vertex,)
        gaps = [(-1 if route.weight in ((x, y), (x - 1, y)) else
                 min(abs(x - near_x) + 2 * abs(y - near_y) for near_x, near_y in cells), pair)
                for pair, route in sheet.routes(range(x, x + 1), range(y, y + 1))
                if (cells := cells_of(route.curve))]
        gap, pair = min(gaps, default=(0, None))
        return pair if gap <= 2 else None

    def positions(self) -> dict[Any, Point]:
        """Return positions for `Graph.but` that keep every vertex where it is drawn now."""
        return self._named(self._plan)

    def moved(self, vertex: int, dx: int, dy: int) -> dict[Any, Point]:
        """Return `positions` with one vertex moved by some columns and rows, clear of others."""
        return self._named(self._plan.moved(vertex, dx, dy))

    def vacancy(self) -> Point:
        """Return a roomy position for a new vertex, to go with `positions`."""
        return self._plan.vacancy(max(self._plan.widths))

    def pin(self, world: World, positions: Mapping[Any, Point]) -> None:
        """Record `positions` for an edited copy, so that at this size it is drawn just there."""
        assert isinstance(self.sheet, GraphSheet)
        places = (positions[world.key(vertex)] for vertex in world.vertices())
        pins[world] = Pin(self.sheet.size, [(x, y // 2) for x, y in places])

    @property
    def _plan(self) -> Plan:
        assert isinstance(self.sheet, GraphSheet)
        return self.sheet.plan

    def _named(self, plan: Plan) -> dict[Any, Point]:
        return {self.world.key(vertex): place for vertex, place in enumerate(plan.positions())}


class GraphCamera(Lens):
    """Zooms and pans over a graph. Its usual scale is the smallest with room for all the text."""

    centre: tuple[float, float] | None = None  # as shares of the sheet; None is the start

    def lay_out(self, world: World, room: TextRoom, area: Rect) -> None:
        """Take a large graph's layout further, by as much as one frame can spare."""
        task, deadline = self._sheet(world, room, area).task, perf_counter() + _SLICE
        for _ in task.rest() if task else ():
            if perf_counter() > deadline:
                return

    def view(self, world: World, room: TextRoom, area: Rect) -> GraphView:
        sheet = self._sheet(world, room, area)
        width, height = sheet.size
        if sheet.task and world.size <= _AT_ONCE:
            sheet.task.finish()
        if sheet.task and not sheet.task.done:
            return GraphView(world, sheet, range(width), range(height), area)
        if width > area.width or height > area.height:
            area = area.inset(right=1, bottom=1)  # for the scroll bars
        across, down = self.centre or _as_shares(sheet, sheet.spot(world.entry))
        xs = window_on(round(across * width), area.width, width)
        ys = window_on(round(down * height), area.height, height)
        return GraphView(world, sheet, xs, ys, area.centred(len(xs), len(ys)))

    def zoom_by(self, steps: int, world: World, room: TextRoom, area: Rect) -> None:
        self._climb(steps, ladder(world, room, area.width, area.height))

    def pan(self, view: GraphView, dx: int, dy: int) -> None:
        """Move the view by some columns and rows."""
        self.centre, self.following = _as_shares(view.sheet, panned(view, dx, dy)), False

    def look_at(self, view: GraphView, vertex: int) -> None:
        self.centre = _as_shares(view.sheet, view.sheet.spot(vertex))

    def follow(self, view: GraphView, vertex: int, now: float, patience: float) -> None:
        """Look at a vertex, if it has strayed far enough from the middle of the view."""
        if view.progress is None and self._recentres(view, view.sheet.spot(vertex), now, patience):
            self.look_at(view, vertex)

    def _sheet(self, world: World, room: TextRoom, area: Rect) -> Sheet:
        return self._scale(ladder(world, room, area.width, area.height))


def _as_shares(sheet: Sheet, spot: Point) -> tuple[float, float]:
    """Return how far across and down a sheet a spot is, each from 0 to 1."""
    return spot[0] / sheet.size[0], spot[1] / sheet.size[1]

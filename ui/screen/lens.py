"""What the cameras of every world share: a zoom, and keeping the action in sight."""

from collections.abc import Sequence
from typing import TypeVar

from mazegen.worlds.grid import Point

from .canvas import Rect
from .look import Look

Scale = TypeVar("Scale")
Ladder = tuple[Sequence[Scale], int]  # every scale, and the place among them of the usual one


class Viewport:
    """The part of something that shows in one frame: the `xs` and `ys` of its whole `size`."""

    def __init__(self, size: Point, xs: range, ys: range, area: Rect) -> None:
        self.size, self.xs, self.ys = size, xs, ys
        self.area = area  # just the world's own characters
        self.whole = (len(xs), len(ys)) == size

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Viewport) and vars(self) == vars(other)


class CellView(Viewport):
    """A view of a grid of any kind."""

    overview: bool  # it is from so far away that it shows no walls
    has_room_for_labels: bool

    def look_in(self, look: Look) -> Look:
        """Return the look in which it is drawn."""
        return look.roomy if self.has_room_for_labels else look


class Lens:
    """A camera's zoom, and whether it follows the action."""

    def __init__(self) -> None:
        self.zoom = 0  # steps in or out from the usual scale
        self.following = True
        self._moved_at = float("-inf")

    def _scale(self, ladder: Ladder[Scale]) -> Scale:
        return ladder[0][_rung(ladder, self.zoom)]

    def _climb(self, steps: int, ladder: Ladder[Scale]) -> None:
        """Zoom by some steps, as far as the ladder of scales goes."""
        home = ladder[1]
        self.zoom = _rung(ladder, _rung(ladder, self.zoom) - home + steps) - home

    def _recentres(self, view: Viewport, place: Point, now: float, patience: float) -> bool:
        """Tell whether to centre on a place: near the edge, but not so often as to jitter."""
        if view.whole or not self.following:
            return self.following  # so that zooming in finds the action
        inside = all(map(_well_inside, place, (view.xs, view.ys), view.size))
        if inside or now - self._moved_at < patience:
            return False
        self._moved_at = now
        return True


def panned(view: Viewport, dx: int, dy: int) -> Point:
    """Return a new centre, from wherever the view really is."""
    return view.xs.start + len(view.xs) // 2 + dx, view.ys.start + len(view.ys) // 2 + dy


def quarter(view: Viewport, across: int, down: int) -> Point:
    """Return how far a key pans."""
    return across * (len(view.xs) // 4 + 1), down * (len(view.ys) // 4 + 1)


def window_on(centre: int, room: int, length: int, skip: int = 1) -> range:
    """Return the stretch of `range(length)` that fits in `room`, as near a centre as it can be."""
    room = max(1, min(room, length))
    start = max(0, min(centre - room // 2, length - room))
    if start < length - room:
        start -= start % skip  # or an overview would sample other cells at each move, and shimmer
    return range(start, start + room)


def _rung(ladder: Ladder[Scale], zoom: int) -> int:
    """Return the place in the ladder of the scale that a zoom gives."""
    scales, home = ladder
    return max(0, min(home + zoom, len(scales) - 1))


def _well_inside(place: int, window: range, length: int) -> bool:
    margin = len(window) // 8
    return (place in window and (place >= window.start + margin or window.start == 0)
            and (place < window.stop - margin or window.stop == length))

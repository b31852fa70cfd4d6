"""Bars below and beside a view, which show where it is in the whole."""

from .canvas import Canvas
from .lens import Viewport
from .look import Look


def draw_scroll_bars(canvas: Canvas, look: Look, view: Viewport) -> None:
    (width, height), xs, ys, area = view.size, view.xs, view.ys, view.area
    if len(xs) < width:
        part = _thumb(xs, width, area.width)
        canvas.put(area.left, area.bottom, [("·" * part.start, look.dim),
                                            ("━" * len(part), look.accent),
                                            ("·" * (area.width - part.stop), look.dim)])
    if len(ys) < height:
        part = _thumb(ys, height, area.height)
        for row in range(area.height):
            canvas.put(area.right, area.top + row,
                       [("┃", look.accent) if row in part else ("┆", look.dim)])


def _thumb(window: range, length: int, room: int) -> range:
    start = window.start * room // length
    return range(start, max(start + 1, -(-window.stop * room // length)))

"""Bars below and beside a view, which show where it is in the whole."""

from .canvas import Canvas, Rect
from .look import Look


def draw_scroll_bars(canvas: Canvas, look: Look, area: Rect, xs: range, ys: range,
                     size: tuple[int, int]) -> None:
    if len(xs) < size[0]:
        part = _thumb(xs, size[0], area.width)
        canvas.put(area.left, area.bottom, [("·" * part.start, look.dim),
                                            ("━" * len(part), look.accent),
                                            ("·" * (area.width - part.stop), look.dim)])
    if len(ys) < size[1]:
        part = _thumb(ys, size[1], area.height)
        for row in range(area.height):
            canvas.put(area.right, area.top + row,
                       [("┃", look.accent) if row in part else ("┆", look.dim)])


def _thumb(window: range, length: int, room: int) -> range:
    start = window.start * room // length
    return range(start, max(start + 1, -(-window.stop * room // length)))

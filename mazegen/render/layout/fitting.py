"""Scale a layout to a grid of characters, on which a row is as tall as two columns are wide."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import inf

from ...worlds.grid import Point
from ..graph_scene import Pair
from .nudging import left_of

MOST_STRETCH = 2.2  # of one axis against the other


def extent(places: Sequence[complex]) -> tuple[complex, complex]:
    """Return the top left corner of the box around some places, and its size."""
    xs, ys = [place.real for place in places], [place.imag for place in places]
    corner = complex(min(xs), min(ys))
    return corner, complex(max(xs), max(ys)) - corner


def scaled(places: Sequence[complex], widths: Sequence[int], size: Point,
           most_stretch: float = MOST_STRETCH, margin: int = 1) -> list[Point]:
    """Return a character for each place, as far apart as the grid and its margin allow.

    With a `most_stretch` of 1 they keep their proportions. The `margin` is in rows, and a low
    grid has it only at the sides.
    """
    (corner, span), (width, height) = extent(places), size
    shares = [(place - corner).real / span.real if span.real else 0 for place in places]
    columns, rows = width + 2 - 4 * margin, height - 1 - (2 * margin if height > 12 else 0)
    across = _widest(shares, widths, columns) if span.real else 0
    down = max(0, rows) if span.imag else 0
    if across and down:
        stretch = across / span.real / (2 * down / span.imag)
        across *= min(1, most_stretch / stretch)
        down = round(down * min(1, most_stretch * stretch))
    xs = [round(share * across) for share in shares]
    first = min(map(left_of, xs, widths))
    used = max(left_of(x, label) + label for x, label in zip(xs, widths)) - first
    left, top = max(0, (width - used) // 2) - first, (height - 1 - down) // 2
    return [(left + x, top + round(down * ((place - corner).imag / (span.imag or 1))))
            for x, place in zip(xs, places)]


def stretch_of(places: Sequence[complex], spots: Sequence[Point]) -> float:
    """Return by how much one axis was stretched against the other, or 1 if only by rounding."""
    span, drawn = extent(places)[1], extent([complex(x, 2 * y) for x, y in spots])[1]
    if not (span.real and span.imag and drawn.real and drawn.imag):
        return 1
    height = drawn.real * span.imag / span.real  # that would be in proportion
    rounding = 1 + span.imag / span.real
    if abs(height - drawn.imag) <= rounding:
        return 1
    return max(height / drawn.imag, drawn.imag / height)


def crowded(spots: Sequence[Point], widths: Sequence[int], needs: Mapping[Pair, int],
            rows: int = 3) -> list[Pair]:
    """Return the pairs of vertices that touch, or whose edge is too short to read.

    `needs` gives the columns that each edge must show, unless it spans so many `rows`.
    """
    def is_short(a: int, b: int) -> bool:
        (x, y), (far_x, far_y) = spots[a], spots[b]
        return abs(y - far_y) < rows and abs(x - far_x) - (widths[a] + widths[b]) / 2 < needs[a, b]

    return [*touching(spots, widths), *(pair for pair in needs if is_short(*pair))]


def touching(spots: Sequence[Point], widths: Sequence[int]) -> Iterator[Pair]:
    """Yield neighbours in a row that have no space between them."""
    lefts = sorted((y, left_of(x, widths[vertex]), vertex) for vertex, (x, y) in enumerate(spots))
    for (y, left, a), (next_y, next_left, b) in pairwise(lefts):
        if y == next_y and next_left <= left + widths[a]:
            yield a, b


def _widest(shares: Sequence[float], widths: Sequence[int], room: int) -> float:
    """Return the most columns from share 0 to share 1 that keep every vertex within `room`."""
    rising = sorted(zip(shares, widths))
    # Of the labels of one width, only the first and the last can stick out.
    lasts = {width: share for share, width in rising}
    firsts = {width: share for share, width in reversed(rising)}
    limits = ((room - (left_width - 1) // 2 - right_width // 2 - 1) / (last - first)
              for left_width, first in firsts.items() for right_width, last in lasts.items()
              if last > first)
    return max(1, min(limits, default=inf))

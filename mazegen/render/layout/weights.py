"""Choose where each edge's weight is written."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence, Set
from itertools import repeat
from math import inf
from operator import itemgetter

from ...worlds.grid import Point
from .nudging import left_of

_CLOSE_TO_LABEL = {2: 12, 1: 24}  # what a weight pays for so few columns between it and a label


class WeightPlacer:
    """Places weights one after another, among the characters of vertices, arrowheads and edges.

    `traffic` counts the edges on each character. A weight tries up to `most_tries` of its edge's.
    `labels` are the characters at which a vertex may end in a number.
    """

    def __init__(self, size: Point, vertices: Collection[Point], heads: Set[Point],
                 traffic: Counter[Point], most_tries: int | None, labels: Iterable[Point]) -> None:
        self._size, self._heads, self._traffic, self._most_tries = size, heads, traffic, most_tries
        self._taken = {*vertices, *heads}
        # A weight keeps a space from any other number, or the two would read as one.
        self._kept_clear = {(x + 1, y) for x, y in vertices}
        self._after_label = {(x + 1 + gap, y): cost for x, y in labels
                             for gap, cost in _CLOSE_TO_LABEL.items()}

    def place(self, cells: Sequence[Point], width: int, is_loop: bool) -> Point | None:
        """Take a place near the middle of an edge's `cells`, on no other edge and by no text."""
        own, best, lowest = set(cells), None, inf
        for off_centre, (x, y) in _from_the_middle(cells)[:self._most_tries]:
            if 5 * off_centre >= lowest:
                break
            left = left_of(x, width)
            # Across the edge is best, then beside it, then above or below.
            for penalty, spot in ((0, (left, y)), (1, (x, y)), (1, (x - width + 1, y)),
                                  (7, (x + 1, y)), (7, (x - width, y)),
                                  (8, (left, y - 1)), (8, (left, y + 1))):
                if (cost := 5 * off_centre + penalty) < lowest:
                    cost += self._cost(spot, width, own, is_loop)
                    if cost < lowest:
                        best, lowest = spot, cost
        if best:
            left, y = best
            self._taken.update(_text_cells(left, y, width))
            self._kept_clear.update([(left - 1, y), (left + width, y)])
        return best

    def _cost(self, spot: Point, width: int, own: set[Point], is_loop: bool) -> float:
        """Price a place for a weight, given the characters of its `own` edge."""
        (left, y), (columns, rows), traffic = spot, self._size, self._traffic
        cells = _text_cells(left, y, width)
        if not (0 <= left <= columns - width and 0 <= y < rows
                and self._taken.isdisjoint(cells) and self._kept_clear.isdisjoint(cells)):
            return inf
        hidden = len(own.intersection(cells))
        cost = 8 * (sum(map(traffic.get, cells, repeat(0))) - hidden)  # for hiding other edges
        for cell in (left - 1, y), (left + width, y):  # for what it would touch
            if cell in self._taken:
                cost += 3 if cell in own and cell in self._heads else 14
            if traffic[cell] > (1 if cell in own else 0):
                cost += 5
        cost += 12 * max(0, 2 - (len(own) - hidden))  # for hiding its edge
        cost += self._after_label.get(spot, 0)
        if self._after_label and not hidden:  # it must not pass for another edge's weight
            cost += 12 * sum(traffic[x, row] > 0 for x in range(left - 1, left + width + 1)
                             for row in (y - 1, y + 1) if (x, row) not in own)
        if is_loop and width > 1:  # which is too small to lose any part
            cost += 10 * hidden
        return cost


def _text_cells(left: int, y: int, width: int) -> list[Point]:
    return [(x, y) for x in range(left, left + width)]


def _from_the_middle(cells: Sequence[Point]) -> list[tuple[float, Point]]:
    """Return an edge's characters, each after how far it is from the middle (0) to an end (1)."""
    middle = (len(cells) - 1) / 2
    return sorted(((abs(index - middle) / (middle or 1), cell) for index, cell in enumerate(cells)),
                  key=itemgetter(0))

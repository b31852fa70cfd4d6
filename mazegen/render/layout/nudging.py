"""Move vertices about on a grid of characters until nothing is in anything else's way.

Each label and each edge is a set of characters, kept as the bits of one integer, so that a single
`&` tells what a vertex would run into at a new spot.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import product
from math import inf
from operator import or_

from ...engine.jobs import Job
from ...worlds.grid import Point

Order = tuple[int, int, int]  # two vertices, and the axis along which the first comes first

# What each flaw costs. Those that are counted by the character cost 1 to 4 for each.
_HIDDEN = 2_000  # a label touches another
_BACKWARD = 150  # an edge does not run to the right, or down, as it should
_SHORT = 110  # an edge shows too little of itself
_PIERCED = 70  # an edge runs through a label
_CROSSED = 45  # an edge crosses another
# And what is a gain.
_IN_LINE = -1.5  # a vertex shares a row or a column with any other
_STRAIGHT = -4  # and with each neighbour

_HUB = 24  # a vertex with more edges only takes small steps, as each try is slow
_HALO = 3  # the columns beside a label that should be clear, as should the rows above and below
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (3, 0), (-3, 0), (0, 2), (0, -2),
          (2, 1), (-2, 1), (2, -1), (-2, -1))


def left_of(x: int, width: int) -> int:
    """Return the first column of a label that is centred on column `x`."""
    return x - (width - 1) // 2


class Nudger:
    """Moves one vertex at a time to the spot nearby where it causes the least trouble.

    `edges` gives the columns that each must show of itself, `pull` holds a vertex near where it
    began, and `ordered` edges are to keep running right (axis 0) or down (axis 1). With
    `wide_ends` an edge may end anywhere along a label, and not only in its middle.
    """

    def __init__(self, spots: Sequence[Point], widths: Sequence[int],
                 edges: Mapping[tuple[int, int], int], size: Point, pull: float,
                 ordered: Iterable[Order] = (), wide_ends: bool = False) -> None:
        self.spots, self._homes, self._widths = list(spots), spots, widths
        self._size, self._pull = size, pull
        # By vertex: how many columns from its middle an edge may end.
        self._leeway = [max(0, (width - 3) // 2) if wide_ends else 0 for width in widths]
        self._stride = (size[0] + 2 * _HALO) | 63  # so that grids of a like size share their rays
        self._needs: list[dict[int, int]] = [{} for _ in spots]  # by vertex, then by neighbour
        for (a, b), need in edges.items():
            self._needs[a][b] = self._needs[b][a] = need
        # By vertex: another, an axis, and 1 or -1 as that one should come after it or before.
        self._orders: list[list[tuple[int, int, int]]] = [[] for _ in spots]
        for a, b, axis in ordered:
            self._orders[a].append((b, axis, 1))
            self._orders[b].append((a, axis, -1))
        self._boxes, self._halos = [0] * len(spots), [0] * len(spots)
        self._lines: list[dict[int, int]] = [{} for _ in spots]
        self._all_boxes, self._all_halos, self._all_lines = _Pile(), _Pile(), _Pile()
        self._in_use = defaultdict[int, int](int), defaultdict[int, int](int)  # by column, by row
        self._attempts: set[object] = set()  # jumps are slow, so none is tried twice at one cost

    def settle(self, sweeps: int, reach: int, only: Iterable[int] = ()) -> Job[list[Point]]:
        """Move all the vertices, or `only` some, until none finds a better spot.

        A vertex in trouble may jump by up to `reach` rows, or twice as many columns.
        """
        movers = sorted(only) or range(len(self.spots))
        for vertex, spot in enumerate(self.spots):
            self._put(vertex, spot)
            yield 0
        still = 0  # how many in a row have found no better spot
        for sweep, (done, vertex) in product(range(sweeps), enumerate(movers)):
            still = 0 if self._improve(vertex, reach, sweep) else still + 1
            if still == len(movers):
                break
            yield (sweep + done / len(movers)) / sweeps
        return self.spots

    def _improve(self, vertex: int, reach: int, sweep: int) -> bool:
        """Move a vertex to the best spot within reach, and tell whether it moved."""
        self._lift(vertex)
        cost_at, best = self._pricer(vertex, 2 * reach), self.spots[vertex]
        lowest = cost_at(*best, inf)
        for x, y in self._options(vertex, lowest, reach, sweep):
            if (cost := cost_at(x, y, lowest)) < lowest:
                best, lowest = (x, y), cost
        moves = best != self.spots[vertex]
        self._put(vertex, best)
        return moves

    def _options(self, vertex: int, cost: float, reach: int, sweep: int) -> list[Point]:
        """Return spots to try: small steps, its neighbours' columns and, in trouble, jumps."""
        (x, y), (width, height), label = self.spots[vertex], self._size, self._widths[vertex]
        first_x = -left_of(0, label)  # at which the label starts in column 0
        xs, ys = range(first_x, first_x + width - label + 1), range(height)
        near = [self.spots[other][0] for other in self._needs[vertex]][:8]
        steps = [(x + dx, y + dy) for dx, dy in _STEPS]
        steps += [(column, y) for column in near if 0 < abs(column - x) <= 6]
        options = [(x, y) for x, y in steps if x in xs and y in ys]
        if cost >= _CROSSED and len(self._needs[vertex]) <= _HUB:
            if cost >= _HIDDEN:
                reach *= 2
            gap = 1 + reach // 5  # a long reach tries only some rows, and others in each sweep
            jumps = range(sweep % gap - reach, reach + 1, gap)
            if (attempt := (vertex, x, y, cost, jumps)) not in self._attempts:
                self._attempts.add(attempt)
                options += product([x + 2 * dx for dx in jumps[::2] if x + 2 * dx in xs],
                                   [y + dy for dy in jumps if y + dy in ys])
        return options

    def _pricer(self, vertex: int, reach: int) -> Callable[[int, int, float], float]:
        """Return a function that prices a spot for a lifted vertex, and gives up at a limit.

        It looks only at the rows that the vertex and its lines can reach, as short masks are quick.
        """
        def seen(bits: int) -> int:
            return (bits >> top * stride) & window

        def cost_at(x: int, y: int, limit: float) -> float:
            dx, dy = x - home_x, y - home_y
            cost = pull * (dx * dx / 4 + dy * dy)
            if columns[x]:
                cost += _IN_LINE + _STRAIGHT * far_xs.count(x)
            if rows[y]:
                cost += _IN_LINE + _STRAIGHT * far_ys.count(y)
            for far, axis, side in orders:
                if (far - (y if axis else x)) * side < 2:
                    cost += _BACKWARD
            if cost >= limit:
                return cost
            at = (y - top) * stride + x
            box = own_box << at
            if box & lines:
                cost += _PIERCED
            if (box << 1 | box >> 1) & boxes:
                cost += _HIDDEN + 20 * (box & boxes).bit_count()
            drawn = []
            for far_x, far_y, far_leeway, span, need, other_boxes, near, other_lines in ends:
                if cost >= limit:
                    return cost
                line = _line(x, y - top, leeway, far_x, far_y - top, far_leeway, stride)
                if line & other_boxes:
                    cost += _PIERCED
                if crossed := line & other_lines:
                    cost += _CROSSED + 4 * crossed.bit_count()
                # An edge that spans four rows is long enough. `shown` is its share of `need`.
                if -4 < y - far_y < 4 and (shown := (abs(x - far_x) - span) / need) < 1:
                    shown = max(shown, (abs(y - far_y) - 1) / 3)
                    cost += _SHORT * ((1 - shown) ** 2 + (1 if shown < 0.3 else 0))
                drawn.append((line, near))
            return cost + crowding(own_halo << at, drawn) if cost < limit else cost

        def crowding(halo: int, drawn: Sequence[tuple[int, int]]) -> int:
            """Price all that is close to the label, and to each of its lines."""
            cost = 4 * (halo & boxes).bit_count() + (halo & lines).bit_count()
            own = 0
            for line, near in drawn:
                if close := (line & near) | (line & own):
                    cost += 2 * (close.bit_count() - (close & halo).bit_count())
                own |= line
            return cost

        stride, pull, width = self._stride, self._pull, self._widths[vertex]
        leeway = self._leeway[vertex]
        (home_x, home_y), (own_box, own_halo) = self._homes[vertex], _shapes(width, stride)
        far_xs, far_ys = ([self.spots[to][axis] for to in self._needs[vertex]] for axis in (0, 1))
        row = self.spots[vertex][1]
        top, bottom = max(0, min([row - reach, *far_ys])), max([row + reach, *far_ys])
        window = (1 << (bottom - top + 5) * stride) - 1
        boxes, halos, lines = (seen(pile.bits) for pile in (
            self._all_boxes, self._all_halos, self._all_lines))
        ends = []  # for each edge: its far end, and what its line should keep off
        for other, need in self._needs[vertex].items():
            its_lines, its_box = seen(_union(self._lines[other].values())), seen(self._boxes[other])
            span = (width + self._widths[other]) / 2  # the columns that the two labels hide
            near = (halos | its_lines) & ~seen(self._halos[other])
            ends.append((*self.spots[other], self._leeway[other], span, need,
                         boxes & ~its_box, near, lines & ~(its_lines | its_box)))
        columns, rows = self._in_use
        orders = [(self.spots[to][axis], axis, side) for to, axis, side in self._orders[vertex]]
        return cost_at

    def _put(self, vertex: int, spot: Point) -> None:
        """Put a vertex on the grid, with its lines to those that are there already."""
        x, y = self.spots[vertex] = spot
        box, halo = _shapes(self._widths[vertex], self._stride)
        at = y * self._stride + x
        self._boxes[vertex], self._halos[vertex] = box << at, halo << at
        self._all_boxes.add(self._boxes[vertex])
        self._all_halos.add(self._halos[vertex])
        for other in self._needs[vertex]:
            if self._boxes[other]:
                line = self._lines[vertex][other] = self._lines[other][vertex] = _line(
                    x, y, self._leeway[vertex], *self.spots[other], self._leeway[other],
                    self._stride)
                self._all_lines.add(line)
        for in_use, place in zip(self._in_use, spot):
            in_use[place] += 1

    def _lift(self, vertex: int) -> None:
        """Take a vertex and its lines off the grid."""
        self._all_boxes.remove(self._boxes[vertex])
        self._all_halos.remove(self._halos[vertex])
        for other in self._needs[vertex]:
            self._all_lines.remove(self._lines[other].pop(vertex))
        for in_use, place in zip(self._in_use, self.spots[vertex]):
            in_use[place] -= 1


class _Pile:
    """Shapes that may overlap, counted on each character by one integer for each binary digit."""

    def __init__(self) -> None:
        self._digits: list[int] = []  # binary, from the lowest

    @property
    def bits(self) -> int:
        """Return the characters that any shape covers."""
        return _union(self._digits)

    def add(self, carry: int) -> None:
        for place, digit in enumerate(self._digits):
            self._digits[place] = digit ^ carry
            if not (carry := carry & digit):
                return
        self._digits.append(carry)

    def remove(self, borrow: int) -> None:
        for place, digit in enumerate(self._digits):
            self._digits[place] = digit = digit ^ borrow
            if not (borrow := borrow & digit):
                return


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


# The character at x, y is bit (y + 2) * stride + x, so that no shape reaches below bit 0.
@lru_cache(maxsize=256)
def _shapes(width: int, stride: int) -> tuple[int, int]:
    """Return the bits of a label at 0, 0, and of the same with its halo."""
    start = 2 * stride + left_of(0, width)
    box, wide, narrow = (((1 << (width + 2 * side)) - 1) << (start - side)
                         for side in (0, _HALO, 1))
    return box, wide | (narrow << stride) | (narrow >> stride)


def _line(x: int, y: int, leeway: int, far_x: int, far_y: int, far_leeway: int, stride: int) -> int:
    """Return the bits of the shortest line whose ends are within their leeway of two spots."""
    if (gap := far_x - x) > leeway + far_leeway:
        x, far_x = x + leeway, far_x - far_leeway
    elif -gap > leeway + far_leeway:
        x, far_x = x - leeway, far_x + far_leeway
    elif gap:
        x = far_x = x + gap * leeway // (leeway + far_leeway)
    if far_y < y:
        return _ray(x - far_x, y - far_y, stride) << (far_y * stride + far_x)
    return _ray(far_x - x, far_y - y, stride) << (y * stride + x)


@lru_cache(maxsize=4_096)
def _ray(dx: int, dy: int, stride: int) -> int:
    """Return every character that a line touches on its way down from 0, 0."""
    turns = 0  # the last character of each row but the lowest
    for row in range(dy):
        turns |= 1 << ((row + 2) * stride + (dx * (2 * row + 1) + dy) // (2 * dy))
    start, end = 1 << (2 * stride), 1 << ((dy + 2) * stride + dx)
    firsts, lasts = start | (turns << stride), turns | end
    # The bits from a low one to a high one add up to 2 * high - low, in every row at once.
    return 2 * lasts - firsts if dx >= 0 else 2 * firsts - lasts

"""Find a graph's vertices, edges and weights in pixels. Each is worked out only once."""

from cmath import phase, rect
from functools import cache, partial
from itertools import dropwhile
from math import tau

from ...worlds.world import Trait, World
from ..graph_scene import Pair
from .graph_page import LETTER, GraphPage, letters, name_of

RADIUS, PLATE_RADIUS = 1.15, 0.85  # of a name and of its distance, in the page's units
_LOOP_RADIUS, _LOOP_OFFSET = 1.3, 2  # the offset is of its centre from the vertex's
_LOOP_TURNS = 0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9  # in radians, to get away from other edges
_LOOP_ROOM = 1.4  # the angle at which one is far enough away
_HEAD, _CLEARANCE = 1.1, 0.8  # an arrowhead's length, and from a weight's middle to anything else


class Outlines:
    def __init__(self, page: GraphPage, world: World, has_plates: bool) -> None:
        self.page, self._world, self._has_plates = page, world, has_plates
        self.spine, self.line = cache(self._spine), cache(self._line)
        self.weight = cache(self._weight)

    def _spine(self, vertex: int) -> tuple[complex, complex, complex]:
        """Return the middles of a vertex's round ends: two for its name, and one for its label."""
        page = self.page
        centre = page.pixel(complex(*page.plan.spots[vertex]))
        name = page.unit * LETTER * max(0, letters(name_of(self._world, vertex)) - 2)
        label = page.unit * (0.85 * LETTER * page.room + 0.9) if self._has_plates else 0
        left = centre - (name + label) / 2 if name else centre  # edges aim at a round name
        return left, left + name, left + name + label

    def _line(self, pair: Pair) -> list[complex]:
        """Return points along an edge, from the rim of one vertex to that of the other."""
        curve = self.page.plan.routes[pair].curve
        points = (self._loop(pair[0]) if pair[0] == pair[1]
                  else list(map(self.page.pixel, curve.points(8))))
        for end in reversed(pair):
            points = list(dropwhile(partial(self._covers, end), reversed(points)))
        return points

    def _loop(self, vertex: int) -> list[complex]:
        """Return a circle that begins and ends in a vertex, about where its route put it."""
        def room(way: complex) -> float:
            return min([_LOOP_ROOM, *(abs(phase(other / way)) for other in taken)])

        page, (left, middle, right) = self.page, self.spine(vertex)
        centre = page.pixel(complex(*page.plan.spots[vertex]))
        side = (page.pixel(page.plan.routes[vertex, vertex].curve.middle()) - centre) or -1j
        taken = [line[0 if a == vertex else -1] - centre for a, b in page.plan.routes
                 if a != b and vertex in (a, b) and (line := self.line((a, b)))]
        way = max((side * rect(page.unit / abs(side), turn) for turn in _LOOP_TURNS), key=room)
        if self._has_plates and way.real > abs(way.imag) / 2:  # where the plate is in the way
            middle = right
        root = left if way.real < -page.unit / 2 else middle
        return [root + way * (_LOOP_OFFSET - rect(_LOOP_RADIUS, tau * step / 96))
                for step in range(97)]

    def _weight(self, pair: Pair, length: int) -> complex:
        """Return the middle of an edge's text, moved on to the edge if it is nearly there."""
        if pair[0] == pair[1]:
            return self._loop(pair[0])[48]
        page, (curve, cells, spot) = self.page, self.page.plan.routes[pair]
        if len(cells) == 2 and Trait.TWO_WAY in self._world.traits:  # neither is the middle
            return page.pixel(curve.middle())
        pixel = page.pixel(complex(*spot) + (length - 1) / 2 if spot else curve.middle())
        nearest = min(map(page.pixel, curve.points(3)), key=lambda at: abs(at - pixel))
        reach = (1.6 if length == 1 else 2.8) * page.unit
        middle = nearest if abs(nearest - pixel) < reach else pixel
        return middle if Trait.TWO_WAY in self._world.traits else self._off_the_head(pair, middle)

    def _off_the_head(self, pair: Pair, middle: complex) -> complex:
        """Move an arc's text clear of its head and of its tail's vertex, or else between them."""
        def overlap(at: complex) -> float:
            gap = min(abs(at - line[-1]) / unit - _HEAD, abs(at - line[0]) / unit)
            return max(0, _CLEARANCE - gap)

        line, unit = self.line(pair), self.page.unit
        if line and overlap(middle):
            return min(line, key=lambda at: (overlap(at), abs(at - middle)))
        return middle

    def _covers(self, vertex: int, point: complex) -> bool:
        """Tell whether a point lies under a vertex's name or its label."""
        def within(start: complex, end: complex, radius: float) -> bool:
            nearest = complex(max(start.real, min(point.real, end.real)), start.imag)
            return abs(point - nearest) < radius * self.page.unit

        left, middle, right = self.spine(vertex)
        return within(left, middle, RADIUS) or within(middle, right, PLATE_RADIUS)

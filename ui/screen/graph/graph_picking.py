"""Go from one vertex or edge to another by the arrow keys."""

from cmath import phase
from math import pi

from .graph_camera import GraphView

_WAYS = -1j, 1, 1j, -1
_WIDEST_TURN = 0.47 * pi


def places(view: GraphView, with_edges: bool) -> dict[tuple[int, ...], complex]:
    """Return where each vertex is, then the middles of its edges. A row counts for two columns."""
    found: dict[tuple[int, ...], complex] = {
        (vertex,): complex(*view.sheet.spot(vertex)) for vertex in view.world.vertices()}
    if with_edges:
        columns, rows = view.sheet.size
        for pair, route in view.sheet.routes(range(columns), range(rows)):
            found[pair] = complex(*route.weight) if route.weight else route.curve.middle()
    return {place: complex(spot.real, 2 * spot.imag) for place, spot in sorted(found.items())}


def beside(view: GraphView, place: tuple[int, ...], way: int, with_edges: bool) -> tuple[int, ...]:
    """Return what is nearest, and most nearly that way. Ways go clockwise from 0, north."""
    spots = places(view, with_edges)
    here = spots.get(place, spots.get(place[::-1], spots[place[:1]]))
    ahead = [(abs(gap) * (1 + 2 * phase(gap) ** 2), other) for other, spot in spots.items()
             if (gap := (spot - here) / _WAYS[way]) and abs(phase(gap)) < _WIDEST_TURN]
    return min(ahead, default=(0, place))[1]

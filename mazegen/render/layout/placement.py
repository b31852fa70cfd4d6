"""Place a graph's vertices on a page of no particular size, in the same way each time."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from math import log, tau
from random import Random

from ...engine.jobs import Job, part
from ...worlds.world import Trait, World
from ..graph_scene import Pair
from .fitting import extent, scaled
from .nudging import Nudger
from .stress import crossings, hops, pairs_cross, relaxed, springs_of, strain

_MOST_TO_UNTANGLE = 30  # vertices
_LEAST_FORWARD = 0.8  # the share of arcs that must be able to run one way
_TURNS = [rect(1, tau * step / 36) for step in range(36)]


def laid_out(world: World) -> Job[list[complex]]:
    """Return a place for each vertex: its own position, if it has one."""
    given = {vertex: complex(*place) for vertex in world.vertices()
             if (place := world.position(vertex))}
    if len(given) == world.size:
        return list(given.values())
    arcs = [(a, b) for a, b in map(world.ends, world.edges()) if a != b]
    neighbours = _neighbours(world.size, arcs)
    if len(set(given.values())) > 1:
        return (yield from _among_positions(given, neighbours))
    parts: list[dict[int, complex]] = []
    placed: set[int] = set()
    for first in world.entry, *world.vertices():
        if first not in placed:
            members = {vertex: rank for rank, vertex in enumerate(hops(neighbours, first))}
            own = [(members[a], members[b]) for a, b in arcs if a in members]
            places = yield from part(
                _connected(len(members), own, Trait.TWO_WAY not in world.traits),
                len(placed) / world.size, (len(placed) + len(members)) / world.size)
            parts.append(dict(zip(members, places)))
            placed.update(members)
    packed = _side_by_side(parts)
    return [packed[vertex] for vertex in world.vertices()]


def _neighbours(size: int, arcs: Sequence[Pair]) -> list[list[int]]:
    """List each vertex's neighbours, whichever way the arcs run."""
    found: list[set[int]] = [set() for _ in range(size)]
    for a, b in arcs:
        found[a].add(b)
        found[b].add(a)
    return list(map(sorted, found))


def _among_positions(given: Mapping[int, complex],
                     neighbours: list[list[int]]) -> Job[list[complex]]:
    """Fit the other vertices in among those that have positions."""
    from statistics import median  # which is slow to load

    dice = Random(0)
    rounds = yield from part(springs_of(neighbours, dice), 0, 0.2)
    # The usual length of an edge, in the units of the positions.
    unit = median(gap / length for a, b, length, _ in chain(*rounds)
                  if a in given and b in given and (gap := abs(given[a] - given[b])))
    origin = sum(given.values()) / len(given)
    pinned = {vertex: (place - origin) / unit for vertex, place in given.items()}
    places = yield from part(relaxed(len(neighbours), rounds, dice, pinned), 0.2, 1)
    return [given.get(vertex, place * unit + origin) for vertex, place in enumerate(places)]


def _connected(size: int, arcs: Sequence[Pair], directed: bool) -> Job[list[complex]]:
    """Return a layout of one part of a graph, untangled if it is small. Vertex 0 is the start.

    Arcs run to the right, but for those that close a cycle. If many do, it is only turned so that
    most run to the right, since forcing the rest would tangle it.
    """
    if size <= 2:
        way = -1 if directed and arcs == [(1, 0)] else 1  # so that a lone arc runs right
        return [complex(way * vertex) for vertex in range(size)]
    edges = sorted({(min(arc), max(arc)) for arc in arcs})
    forward = _forward_arcs(size, arcs) if directed else []
    if len(forward) <= _LEAST_FORWARD * len(arcs):
        forward = []
    flow = [*(arcs if directed else ()), *((0, vertex) for vertex in range(1, size))]
    turn = _in_reading_order if forward else partial(_turned, flow=flow)
    fewest, drafts = yield from _drafts(size, edges, forward)
    best = turn(drafts[0])
    tutte = () if forward else islice(_barycentric(size, edges), 2)  # which knows no direction
    starts = islice(chain([best], tutte, drafts[1:]), 2 * _MOST_TO_UNTANGLE // size)
    for tried, places in enumerate(starts):
        if not fewest or tried >= _most_tries(fewest, bool(forward)):
            break
        places = yield from part(_untangled(turn(places), edges, forward), 1, 1)
        if (crossed := crossings(places, edges)) < fewest:
            fewest, best = crossed, places
    return best


def _most_tries(crossed: int, is_ordered: bool) -> int:
    """Return how many tries at untangling pay off: most, when a single crossing is left."""
    if is_ordered:
        return 2
    return 5 if crossed == 1 else 3


def _drafts(size: int, edges: Sequence[Pair],
            forward: Sequence[Pair]) -> Job[tuple[int, list[list[complex]]]]:
    """Return the fewest crossings of some layouts by stress, and the layouts from best to worst.

    A graph that is too large or too dense to untangle gets one, and its crossings are not counted.
    """
    dice = Random(0)
    rounds = yield from part(springs_of(_neighbours(size, edges), dice), 0, 0.3)
    if size > _MOST_TO_UNTANGLE or len(edges) > 3 * size:
        return 0, [(yield from part(relaxed(size, rounds, dice, forward=forward), 0.3, 1))]
    drafts: list[tuple[int, float, list[complex]]] = []
    # Three, and up to three more while every one has a crossing.
    while len(drafts) < 3 or (len(drafts) < 6 and all(crossed for crossed, _, _ in drafts)):
        places = yield from part(relaxed(size, rounds, dice, forward=forward), 1, 1)
        drafts.append((crossings(places, edges), strain(places, rounds[0]), places))
    drafts.sort(key=lambda draft: draft[:2])
    return drafts[0][0], [places for _, _, places in drafts]


def _forward_arcs(size: int, arcs: Sequence[Pair]) -> list[Pair]:
    """Return the arcs that can all run one way, each after those that lead to its tail.

    They are the one-way arcs that a depth-first search does not find to close a cycle.
    """
    heads: list[list[int]] = [[] for _ in range(size)]
    for a, b in arcs:
        heads[a].append(b)
    finished: dict[int, int] = {}
    seen: set[int] = set()
    stack = [(-1, iter(range(size)))]  # it starts above the graph, with an arc to every vertex
    while stack:
        vertex, untried = stack[-1]
        for head in untried:
            if head not in seen:
                seen.add(head)
                stack.append((head, iter(heads[head])))
                break
        else:
            stack.pop()
            finished[vertex] = len(finished)
    one_way = set(arcs).difference((b, a) for a, b in arcs)
    return sorted(((a, b) for a, b in one_way if finished[a] > finished[b]),
                  key=lambda arc: (-finished[arc[0]], arc[1]))


def _barycentric(size: int, edges: Sequence[Pair]) -> Iterator[list[complex]]:
    """Yield those of Tutte's drawings that have no crossing.

    A triangle is pinned, and each other vertex goes to the middle of its neighbours. They are
    crowded, but find what a dense graph's stress hides.
    """
    neighbours = _neighbours(size, edges)
    triangles = [(a, b, c) for a, b in edges for c in neighbours[a] if c > b and c in neighbours[b]]
    triangles.sort(key=lambda corners: -sum(len(neighbours[corner]) for corner in corners))
    for corners in triangles[:12]:
        places = [0j] * size
        for corner, place in zip(corners, _TURNS[::12]):  # a third of a turn apart
            places[corner] = place
        for _ in range(15):
            for vertex, others in enumerate(neighbours):
                if vertex not in corners:
                    places[vertex] = sum(map(places.__getitem__, others)) / len(others)
        if not any(pairs_cross(places, edges)):
            yield places


def _untangled(places: Sequence[complex], edges: Sequence[Pair],
               forward: Sequence[Pair]) -> Job[list[complex]]:
    """Let vertices jump about on a roomy grid, to where their edges cross fewer others."""
    room, sweeps = (9, 2) if forward else (6, 4)  # arcs that keep their order need a finer grid
    rows, widths = round(room * len(places) ** 0.5), [3] * len(places)
    size = 2 * rows + 4, rows
    nudger = Nudger(scaled(places, widths, size), widths, dict.fromkeys(edges, 5), size,
                    pull=0.02, ordered=[(a, b, 0) for a, b in forward])
    spots = yield from nudger.settle(sweeps, reach=rows * 2 // 3)
    return [complex(x / 2, y) / room for x, y in spots]


def _turned(places: Sequence[complex], flow: Sequence[Pair]) -> list[complex]:
    """Turn a layout square with the page, wide rather than tall, and flowing to the right."""
    def awkwardness(turn: complex) -> float:
        span = extent([place * turn for place in places])[1] + 0.3 + 0.3j
        return 0.8 * log(span.real) + 1.2 * log(span.imag) - 0.5 * (drift * turn).real

    ways = [places[b] - places[a] for a, b in flow]
    drift = sum(ways) / (sum(map(abs, ways)) or 1)
    turn = min(_TURNS, key=awkwardness)
    return _in_reading_order([place * turn for place in places])


def _in_reading_order(places: Sequence[complex]) -> list[complex]:
    """Flip a layout if need be, so that the start's first neighbour is above its second."""
    is_in_order = places[1].imag <= places[2].imag
    return [place if is_in_order else place.conjugate() for place in places]


def _side_by_side(parts: Sequence[Mapping[int, complex]]) -> dict[int, complex]:
    """Pack a graph's parts in rows, which together are a little wider than they are tall."""
    boxes = [extent(list(places.values())) for places in parts]
    room = 1.25 * sum((span.real + 1) * (span.imag + 1) for _, span in boxes) ** 0.5
    rows: list[list[int]] = []
    used = room
    for index, (_, span) in enumerate(boxes):
        if used + span.real / 2 >= room:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += span.real + 1
    packed, top = {}, 0.0
    for row in rows:
        left = -sum(boxes[index][1].real + 1 for index in row) / 2
        depth = max(boxes[index][1].imag for index in row)
        for index in row:
            corner, span = boxes[index]
            shift = complex(left, top + (depth - span.imag) / 2) - corner
            packed.update({vertex: place + shift for vertex, place in parts[index].items()})
            left += span.real + 1
        top += depth + 1
    return packed

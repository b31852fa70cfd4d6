"""A graph as an algorithm sees it. Vertices are numbered in name order."""

from array import array
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, groupby, repeat
from math import floor, inf
from operator import itemgetter
from typing import Any

from ..errors import MazeError, nearest, printable, quoted
from .lookups import OnDemand, picked
from .metrics import METRICS
from .name_order import in_name_order
from .numbers import in_units
from .words import ON_A_GRAPH
from .world import Arcs, Cost, Estimate, Trait, World

Position = tuple[float, float]

MAX_VERTICES, MAX_EDGES = 100_000, 1_000_000
ORDERS = "name", "file"  # of the edges, and so of each vertex's neighbours

_IN_FILE_ORDER = {word: said.replace("name order", "file order")
                  for word, said in ON_A_GRAPH.items()}


def check_limits(vertices: int, edges: int) -> None:
    for amount, limit, what in (vertices, MAX_VERTICES, "vertices"), (edges, MAX_EDGES, "edges"):
        if amount > limit:
            raise MazeError(f"the graph has over {limit:,} {what}, which is the limit")


class Network(World):
    usual_ties = "name"

    def __init__(self, names: Iterable[Hashable], tails: Sequence[Hashable],
                 heads: Sequence[Hashable], weights: Sequence[object], directed: bool,
                 positions: Mapping[Any, Position], estimates: Mapping[Any, object],
                 keep_repeats: bool = False, order: str = "name") -> None:
        """Join `tails[n]` to `heads[n]` for each n. `names` may add vertices that have no edge.

        Parallel edges share one index, and weigh what the lightest does. An edge that is given
        twice with the same weight counts once, unless `keep_repeats` is set. The edges are numbered
        by their ends' names or, if the `order` is "file", as they are first given.
        """
        if order not in ORDERS:
            raise MazeError(f"the order is {quoted(order)}; it must be name or file")
        self.order, self.words = order, _IN_FILE_ORDER if order == "file" else ON_A_GRAPH
        unsorted = {*names, *tails, *heads}
        check_limits(len(unsorted), len(tails))
        self.keys = in_name_order(unsorted)
        self.size, self.directed = len(self.keys), directed
        self.free, self.entry, self.exit = bytearray(b"\1" * self.size), 0, None
        self._index = index = dict(zip(self.keys, count()))
        units, self._unit = in_units([*weights, *estimates.values()])
        self.positions = {index[name]: place for name, place in positions.items()}
        self.estimates = dict(zip(map(index.__getitem__, estimates), units[len(tails):]))
        weight_of, self._parallel = self._group(tails, heads, units, keep_repeats)
        pairs = list(weight_of) if order == "file" else sorted(weight_of)
        self._pairs, distinct = array("Q", pairs), set(weight_of.values())
        self._weights = picked(weight_of, pairs) if len(distinct) > 1 else [*distinct] * len(pairs)
        self.traits = Trait.GRAPH | Trait.SPANNABLE | Trait.CAPACITIES
        self.traits |= Trait.ONE_WAY if directed else Trait.TWO_WAY
        self.traits |= Trait.NEGATIVE if min(distinct, default=0) < 0 else Trait.NON_NEGATIVE

    @cached_property
    def offsets(self) -> Sequence[dict[int, int]]:
        """By vertex: a dict from each neighbour's offset to the weight of the edge to it."""
        size, two_way = self.size, not self.directed
        offsets: list[dict[int, int]] = [{} for _ in range(size)]
        for pair, weight in zip(self._pairs, self._weights):
            a, b = pair // size, pair % size
            offsets[a][b - a] = weight
            if two_way:
                offsets[b][a - b] = weight
        return offsets

    @cached_property
    def arcs(self) -> Sequence[Arcs]:
        return OnDemand(self.offsets, dict.items)

    @cached_property
    def listed_arcs(self) -> Sequence[tuple[int, Arcs]]:
        """The edges in order, as each run of them that leaves one vertex, after that vertex.

        A two-way edge is an arc from its earlier name, and then the arc back.
        """
        arcs = []
        for edge, weight in enumerate(self._weights):
            a, b = self.ends(edge)
            arcs.append((a, b - a, weight))
            if a != b and not self.directed:
                arcs.append((b, a - b, weight))
        return [(tail, [arc[1:] for arc in run]) for tail, run in groupby(arcs, itemgetter(0))]

    @cached_property
    def all_offsets(self) -> Sequence[Collection[int]]:
        if not self._parallel:
            return self.offsets
        return [[offset for offset in offsets for _ in self.weights_between(a, a + offset)]
                for a, offsets in enumerate(self.offsets)]

    @cached_property
    def reversed(self) -> World:
        if not self.directed:
            return self
        ends = [self.ends(edge) for edge in self.edges()]
        return Network(self.keys, [self.keys[b] for _, b in ends], [self.keys[a] for a, _ in ends],
                       list(map(self.number, self._weights)), True, {},
                       {self.keys[vertex]: self.number(h) for vertex, h in self.estimates.items()},
                       order=self.order)

    def edge(self, a: int, b: int) -> int:
        return self._edges[self._pair(a, b)]

    def ends(self, edge: int) -> tuple[int, int]:
        return divmod(self._pairs[edge], self.size)

    def ends_of(self, edges: Sequence[int]) -> Iterator[tuple[int, int]]:
        return map(divmod, picked(self._pairs, edges), repeat(self.size))

    def edges(self) -> Sequence[int]:
        return range(len(self._pairs))

    def edge_weights(self) -> Sequence[int]:
        return self._weights

    def all_closed(self) -> bytearray:
        return bytearray(len(self._pairs))

    def weight(self, a: int, b: int) -> Cost:
        return self.offsets[a][b - a]

    def weights_between(self, a: int, b: int) -> Sequence[Cost]:
        return self._parallel.get(self._pair(a, b)) or [self.weight(a, b)]

    @property
    def edge_count(self) -> int:
        """Count the edges, with each of the parallel ones."""
        return len(self._pairs) + sum(len(weights) - 1 for weights in self._parallel.values())

    @property
    def is_simple(self) -> bool:
        """Tell whether the graph is free of self-loops and parallel edges."""
        return not self._parallel and all(pair % (self.size + 1) for pair in self._pairs)

    def estimate(self, goal: int | None, metric: str = "") -> Estimate:
        """Return the graph's own h, unless it is for another goal; or else a scaled distance."""
        if not metric and self.estimates and (goal is None or not self.estimates.get(goal)):
            return Estimate(lambda vertex: self.estimates.get(vertex, 0), "as given", None)
        if metric == "zero" or goal is None or len(self.positions) < self.size or self.has_negative:
            why = ("" if metric == "zero" else ", with no goal" if goal is None
                   else ", as the given h is for another goal" if self.estimates
                   else ", as a weight is negative" if self.has_negative
                   else ", as the graph gives no h and no positions")
            return Estimate(lambda vertex: 0, "0" + why)
        title, measure = METRICS[metric or "euclidean"]

        def apart(a: int, b: int) -> float:
            (ax, ay), (bx, by) = self.positions[a], self.positions[b]
            return measure(abs(ax - bx), abs(ay - by))

        # No edge is lighter than its length at this rate, so no path is either.
        rate = min((weight / length for edge, weight in enumerate(self._weights)
                    if (length := apart(*self.ends(edge)))), default=0)
        return Estimate(lambda vertex: floor(rate * apart(vertex, goal) + 1e-9), f"{title}, scaled")

    def key(self, vertex: int) -> Hashable:
        return self.keys[vertex]

    def keys_of(self, vertices: Sequence[int]) -> list[Any]:
        return list(picked(self.keys, vertices))

    def vertex(self, key: object) -> int:
        if isinstance(key, Hashable) and key in self._index:
            return self._index[key]
        spelled = [vertex for vertex, name in enumerate(self.keys)
                   if str(name).casefold() == str(key).casefold()]
        if len(spelled) == 1:
            return spelled[0]
        guess = nearest(str(key), map(str, self.keys[:1000]))
        raise MazeError(f"{quoted(key)} is not a vertex of the graph"
                        + (f" (did you mean {quoted(guess)}?)" if guess else ""))

    def name(self, vertex: int) -> str:
        return printable(str(self.keys[vertex]))

    def position(self, vertex: int) -> Position | None:
        return self.positions.get(vertex)

    def number(self, cost: Cost) -> float:
        if self._unit == 1 and type(cost) is int or cost == inf:
            return cost
        return cost / self._unit if cost % self._unit else int(cost // self._unit)

    def spell(self, cost: Cost) -> str:
        return f"{self.number(cost):.15g}"

    @cached_property
    def _edges(self) -> dict[int, int]:
        return dict(zip(self._pairs, count()))

    def _pair(self, a: int, b: int) -> int:
        """Return the one number that stands for an edge's two ends."""
        return a * self.size + b if a < b or self.directed else b * self.size + a

    def _group(self, tails: Sequence[Hashable], heads: Sequence[Hashable], weights: Sequence[int],
               keep_repeats: bool) -> tuple[dict[int, int], dict[int, list[int]]]:
        """Return the lightest weight of each pair of ends, and all of those that have several.

        A pair is written `a * size + b`.
        """
        size, directed, index = self.size, self.directed, self._index
        pairs = [a * size + b if a < b or directed else b * size + a
                 for a, b in zip(picked(index, tails), picked(index, heads))]
        lightest = dict(zip(pairs, weights))
        parallel: dict[int, list[int]] = {}
        if len(lightest) < len(pairs):
            parallel = {pair: [] for pair, times in Counter(pairs).items() if times > 1}
            for pair, weight in zip(pairs, weights):
                if pair in parallel:
                    parallel[pair].append(weight)
            parallel = {pair: sorted(given if keep_repeats else set(given))
                        for pair, given in parallel.items()}
            lightest.update((pair, given[0]) for pair, given in parallel.items())
        return lightest, {pair: given for pair, given in parallel.items() if len(given) > 1}

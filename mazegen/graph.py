"""A graph: named vertices and weighted edges, directed or not."""

import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from .algorithms import find_generator, sure_solver
from .engine.dice import Seed
from .errors import Ambiguous, MazeError, counted, quoted, size_and_direction
from .formats.files import StrPath
from .formats.hints import Hints
from .problems.spanning_tree import Tree
from .render.graph_scene import GraphScene, resting_graph
from .searchable import Searchable
from .worlds.network import MAX_EDGES, Network, Position
from .worlds.numbers import SMALLEST, checked
from .worlds.world import Trait

Edge = tuple[Any, Any, float]


class Graph(Searchable[Any]):
    """Named vertices, joined by edges that are each `(a, b)` or `(a, b, weight)`.

    A name is anything hashable, and `edges` may also be a networkx graph. `vertices` adds those
    that have no edge, `positions` are `(x, y)` with y going down, and `estimates` are A*'s h. The
    start is the first name, unless it is given. An edge that is given twice with one weight counts
    once, unless `keep_repeats` is set. Neighbours and edges are taken in name order or, with
    `order="file"`, as the edges are given.
    """

    kind = "graph"

    def __init__(self, edges: Iterable[Any] = (), directed: bool = False, *,
                 vertices: Iterable[Hashable] = (),
                 positions: Mapping[Any, Position] | None = None,
                 estimates: Mapping[Any, float] | None = None, start: Hashable = None,
                 goal: Hashable = None, keep_repeats: bool = False, order: str = "name") -> None:
        notices, has_unused_capacities = list[str](), False
        if hasattr(edges, "is_multigraph"):
            network: Any = edges
            edges = (network.to_directed(as_view=True) if directed else network).edges
            vertices, directed = [*network, *vertices], directed or network.is_directed()
            keep_repeats = keep_repeats or network.is_multigraph()
        if isinstance(edges, Mapping) and callable(view := getattr(edges, "data", None)):
            edges, notices, has_unused_capacities = _weights_chosen(view)
        positions, estimates = positions or {}, estimates or {}
        try:
            places = {name: (_coordinate(x), _coordinate(y)) for name, (x, y) in positions.items()}
            tails, heads, weights = _columns(edges)
            self._world = world = Network(
                [*vertices, *positions, *estimates], tails, heads, weights, bool(directed), places,
                estimates, keep_repeats, order)
        except MazeError:
            raise
        except (TypeError, ValueError) as error:
            raise MazeError("an edge is (a, b) or (a, b, weight), a name is hashable, and a "
                            f"position is (x, y): {error}") from None
        if not world.size:
            raise MazeError("a graph needs at least one vertex")
        if repeats := len(tails) - world.edge_count:
            notices.append(f"{counted(repeats, 'repeated edge')} left out; keep_repeats=True keeps "
                           "every edge that is given")
        self.notices = notices
        if has_unused_capacities:
            world.traits &= ~Trait.CAPACITIES
        world.entry, world.exit = self._ends(start, goal)
        self.directed, self.order = world.directed, world.order
        self.start = world.key(world.entry)
        self.goal = None if world.exit is None else world.key(world.exit)

    @property
    def world(self) -> Network:
        return self._world

    @property
    def usual_solver(self) -> str:
        return sure_solver(self.world).name

    @property
    def vertices(self) -> list[Any]:
        """The names, in name order."""
        return list(self.world.keys)

    @property
    def edges(self) -> list[Edge]:
        """Each `(a, b, weight)`, in the graph's `order`. Parallel edges come lightest first."""
        world = self.world
        return [(world.key(a), world.key(b), world.number(weight))
                for a, b in map(world.ends, world.edges())
                for weight in world.weights_between(a, b)]

    @property
    def positions(self) -> dict[Any, Position]:
        return {self.world.key(vertex): place for vertex, place in self.world.positions.items()}

    @property
    def estimates(self) -> dict[Any, float]:
        world = self.world
        return {world.key(vertex): world.number(h) for vertex, h in world.estimates.items()}

    def but(self, **changes: Any) -> "Graph":
        """Return a copy, with some of the constructor's arguments changed."""
        kept = {name: getattr(self, name) for name in _PARTS if name not in changes}
        merges_opposites = self.directed and not changes.get("directed", True)
        copy = Graph(**{"keep_repeats": not merges_opposites, **kept, **changes})
        if Trait.CAPACITIES not in self.world.traits:
            copy.world.traits &= ~Trait.CAPACITIES
        return copy

    def to_networkx(self) -> Any:
        """Return a networkx Graph or DiGraph, or a multigraph if there are parallel edges."""
        import networkx

        if self.world.edge_count > len(self.world.edges()):
            network = networkx.MultiDiGraph() if self.directed else networkx.MultiGraph()
        else:
            network = networkx.DiGraph() if self.directed else networkx.Graph()
        network.add_nodes_from(self.vertices)
        network.add_weighted_edges_from(self.edges)
        return network

    def spanning_tree(self, algorithm: str = "kruskal", seed: Seed = 0) -> tuple[list[Edge], float]:
        """Return the edges in the order taken, and their weight. Several parts give a forest."""
        generator = find_generator(algorithm, self.world)
        run = self.checked_script(generator, seed=seed, every_edge=False).start()
        weight = run.watch.last_weight  # the steps are not even counted, which is quickest
        tree = Tree(self.world, [(a, b, weight(a, b)) for step, a, b in run.steps if step.carves])
        return tree.tree, tree.weight

    def scene(self) -> GraphScene:
        return resting_graph(self.world)

    def to_text(self, edited: bool = False) -> str:
        from .formats.graph.graph_text import write

        return write(**{name: getattr(self, name) for name in _PARTS}, edited=edited,
                     version=1 if self.world.is_simple and self.order == "name" else 2)

    def check_replaceable(self, path: StrPath) -> None:
        from .formats.reading import check_replaceable

        check_replaceable(path, "graph")

    def _identity(self) -> tuple[object, ...]:
        return (self.directed, self.start, self.goal, tuple(self.vertices), tuple(self.edges),
                frozenset(self.positions.items()), frozenset(self.estimates.items()), self.order)

    def __repr__(self) -> str:
        world = self.world
        return f"<Graph of {size_and_direction(world.size, world.edge_count, self.directed)}>"


_PARTS = "directed", "start", "goal", "vertices", "edges", "positions", "estimates", "order"


def _coordinate(number: Any) -> float:
    """Return a position's x or y. One as small as cos(pi/2) is 0."""
    with suppress(TypeError):
        if number and abs(number) < SMALLEST:
            return 0.0
    return checked(number)


def _weights_chosen(view: Any) -> tuple[Any, list[str], bool]:
    """Choose the weights among the attributes in networkx's `G.edges.data`, as for a file.

    Return the weighted edges, any notices, and whether capacities were left unused.
    """
    edges = [attributes for _, _, attributes in view()]
    if set().union(*edges) <= {"weight"}:
        return view("weight"), [], False
    from .formats.graph.attributes import weight_attribute
    from .formats.graph.graph_file import GraphFile

    file = GraphFile(Hints())
    try:
        weight = weight_attribute(edges, file)
    except Ambiguous as doubt:
        ways = [f"G.edges(data={quoted(options['weight_column'])})"
                for _, options in doubt.choices[:-1]]
        raise MazeError("several attributes of its edges hold numbers; give Graph "
                        + " or ".join(ways)) from None
    chosen = [f"weights from {file.weights_from}"] if file.weights_from else []
    return view(weight), chosen + file.notices, file.has_unused_capacities


def _columns(edges: Iterable[Sequence[Any]]) -> tuple[Sequence[Any], Sequence[Any], Sequence[Any]]:
    """Return the tails, the heads and the weights. A missing weight, or None, is 1."""
    if isinstance(edges, (str, os.PathLike)):
        raise MazeError("Graph takes a list of edges; to open a file, use load")
    if isinstance(edges, Mapping) and any(value != {} for value in edges.values()):
        raise MazeError("Graph takes a list of (a, b, weight) or a networkx graph, not a dict")
    rows = list(islice(edges, MAX_EDGES + 1))
    lengths = set(map(len, rows))
    if lengths not in ({2}, {3}) or any(issubclass(kind, str) for kind in set(map(type, rows))):
        for row in rows:
            if isinstance(row, str) or len(row) not in (2, 3):
                raise MazeError(f"{quoted(row)} is not an edge; write (a, b) or (a, b, weight)")
        rows = [(*row, 1)[:3] for row in rows]
    elif lengths == {2}:
        return [a for a, _ in rows], [b for _, b in rows], [1] * len(rows)
    return ([row[0] for row in rows], [row[1] for row in rows],
            [1 if row[2] is None else row[2] for row in rows])

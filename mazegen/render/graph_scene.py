"""Everything that is to be seen of a graph at one moment, for a screen or a picture.

A scene is asked about one vertex or edge at a time, so a huge maze costs only what is in view.
"""

from collections.abc import Callable, Mapping, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from ..engine.algorithm import Labels
from ..engine.board import Board
from ..engine.marks import MARK_BITS, Mark, Stroke
from ..engine.steps import Shape
from ..worlds.grid import Cells, Grid
from ..worlds.terrain import MUD_COST
from ..worlds.world import Trait, World

Pair = tuple[int, int]  # an edge's tail and head

_MOST_CELLS_WITH_WEIGHTS = 2_500  # Kruskal has to search for each one


class GraphScene(NamedTuple):
    world: World
    board: Board | None = None
    done: bool = False
    mud: Cells = b""
    labels: Callable[[int], Sequence[str]] | None = None  # by vertex
    changed: int | None = None  # the vertex whose label is new
    spots: Mapping[int, Mark] = {}  # by vertex, over the run's own marks
    strokes: Mapping[Pair, Stroke] = {}  # likewise
    lasting: Mapping[Pair, Stroke] = {}  # the watch's own strokes, which go under a path
    route: Mapping[int, int] = {}  # a path: the vertex that follows each of its vertices
    against: Set[int] = frozenset()  # vertices that search against the arrows
    chosen: tuple[int, ...] = ()  # an editor's cursor: a vertex, or the two ends of an edge
    tags: Mapping[tuple[int, ...], str] = {}  # by a vertex, or by the two ends of an edge

    @property
    def directed(self) -> bool:
        return Trait.TWO_WAY not in self.world.traits

    @property
    def carving(self) -> bool:
        return self.board is not None and self.board.script.carves

    @property
    def carved(self) -> bool:
        return self.carving and self.done

    @property
    def has_ends(self) -> bool:
        """Tell whether the start and the goal matter, and so are marked."""
        return (self.board is None or self.board.script.algorithm.problem.has_ends
                or self.carved and isinstance(self.world, Grid))

    @property
    def turned(self) -> bool:
        """Tell whether each arc is to be drawn the other way round. A result never is."""
        return self.board is not None and self.board.turned and not self.done

    @property
    def edge_labelling(self) -> Labels | None:
        """What the run writes on its edges, if not their weights."""
        return self.board.script.algorithm.edge_labels if self.board else None

    @property
    def blames_cycle(self) -> bool:
        return Stroke.CYCLE in self.strokes.values()

    @property
    def labelling(self) -> Labels:
        """What the run writes beside its vertices."""
        return self.board.script.algorithm.labels if self.board else Labels()

    def with_path(self, path: Sequence[int]) -> "GraphScene":
        return self._replace(route=dict(zip(path, [*path[1:], *path[-1:]])))

    def with_next(self, cells: Sequence[int]) -> "GraphScene":
        """Point out the vertex, or the edge between two, that leaves a data structure next."""
        if len(cells) == 2:
            return self._replace(strokes={(cells[0], cells[1]): Stroke.NEXT, **self.strokes})
        return self._replace(spots={**dict.fromkeys(cells, Mark.NEXT), **self.spots})

    def mark(self, vertex: int) -> int:
        """Return a `Mark`, or one of `HUES` or `SETS`. It is `UNSEEN` until it is reached."""
        if vertex in self.spots:
            return self.spots[vertex]
        if self.has_ends and vertex in (self.world.entry, self.world.exit):
            return Mark.ENTRY if vertex == self.world.entry else Mark.EXIT
        if vertex in self.route:
            return Mark.PATH
        if self.board is None:
            return Mark.FLOOR
        mark = self.board.marks[vertex] & MARK_BITS
        if mark == Mark.FLOOR:
            mark = Mark.VISITED if self.carving else Mark.UNSEEN
        colour = self.colour(vertex) if mark == Mark.VISITED else None
        return mark if colour is None else colour

    def colour(self, vertex: int) -> int | None:
        """Return the set or the hue of a vertex that has been reached, if the run has those."""
        colours = self.board.watch.colours if self.board else None
        return colours(vertex) if colours and not self.carved else None

    def edge_colour(self, a: int, b: int) -> int | None:
        """Return the colour of the set that an edge of a forest belongs to."""
        return self.colour(a) if self.carving and self.stroke(a, b) is Stroke.TREE else None

    def label(self, vertex: int) -> str:
        """Return what the run writes beside a vertex."""
        texts = self.labels(vertex) if self.labels else ()
        return texts[0] if texts else ""

    def toll(self, vertex: int) -> str:
        """Return what it costs to enter a cell, if it is muddy."""
        return str(MUD_COST) if self.mud and self.mud[vertex] else ""

    def weight(self, a: int, b: int) -> str:
        """Return the text on an edge: the run's label for it, or else its weight."""
        world = self.world
        if self.board and self.board.in_step and self.board.watch.edge_labels:
            return self.board.watch.edge_labels(a, b)
        if Trait.GRAPH in world.traits:
            return ", ".join(map(world.brief, world.weights_between(a, b)))
        dealt = self.board.watch.weights if self.board else None
        shows = dealt and world.area <= _MOST_CELLS_WITH_WEIGHTS
        return str(dealt(world.edge(a, b))) if dealt and shows else ""

    def links_in_use(self) -> set[Pair]:
        """Return the ends, either way round, of every edge whose stroke may be above `PLAIN`."""
        links = {*self.strokes, *self.lasting, *self.route.items(), *pairwise(self.chosen)}
        if board := self.board:
            links.update(enumerate(board.parents))
            links.update(pair for pair, stroke in board.strokes.items()
                         if stroke is not Stroke.TURNED_DOWN)
            if self.carving:
                links.update(self.world.ends(edge) for edge in self.world.edges()
                             if board.opened[edge])
        return links

    def stroke(self, a: int, b: int) -> Stroke:
        """Tell how the edge from `a` to `b` looks."""
        # A step may go against an arc, as a flow's does, unless an opposite arc is meant.
        has_opposite = self.directed and a - b in self.world.offsets[b]
        if self.board and self.board.turned:
            a, b = b, a
        ways, board = [(a, b)] if has_opposite else [(a, b), (b, a)], self.board
        if self.chosen in ways:
            return Stroke.CHOSEN
        for tail, head in ways:
            if (tail, head) in self.strokes:
                return self.strokes[tail, head]
        if a != b and any(self.route.get(tail) == head for tail, head in ways):
            return Stroke.PATH
        if board is None:
            return Stroke.PLAIN
        drawn = [stroke for way in ways
                 if (stroke := self.lasting.get(way, board.strokes.get(way))) is not None]
        if drawn and max(drawn) is not Stroke.TURNED_DOWN:
            return max(drawn)
        if self.against:
            ways = [] if a in self.against else [(a, b)]
            if b in self.against:
                ways.append((b, a))
        for tail, head in ways:
            if board.parents[head] == tail != head:
                if board.marks[head] & MARK_BITS == Mark.TRAIL:
                    return Stroke.TRAIL
                if not self.carving and board.marks[head] != Mark.FLOOR:  # unless it is forgotten
                    return Stroke.TREE
        if self.carving and board.opened[self.world.edge(a, b)]:
            return Stroke.TREE
        # A negative cycle takes over even the link that leads to it, so no verdict stands.
        if Stroke.TURNED_DOWN in map(board.strokes.get, ways) and not (
                self.blames_cycle and self.has_ends):
            return Stroke.TURNED_DOWN
        return Stroke.UNUSED if self.carved else Stroke.PLAIN


def resting_graph(world: World, mud: Cells = b"") -> GraphScene:
    return GraphScene(world, mud=mud)


def board_graph(board: Board, done: bool, mud: Cells = b"") -> GraphScene:
    """Make the scene of a run at its current step. When it is done, only its result is left."""
    watch, carving = board.watch, board.script.carves
    scene = GraphScene(board.world, board, done, mud if done or not carving else b"",
                       _labels(board), lasting=watch.strokes(),
                       against=_goal_side(board)).with_path(board.path[::-1])
    if board.step and board.step.fails and (cycle := watch.result.cycle_to_blame):
        return scene._replace(spots=dict.fromkeys(cycle, Mark.FAULT),
                              strokes=dict.fromkeys(pairwise(cycle), Stroke.CYCLE))
    return scene if done else _with_step(scene, board)


def _labels(board: Board) -> Callable[[int], Sequence[str]] | None:
    """Return the run's labels. Blank ones keep their room before step 1 and during a rewind."""
    labels, named = board.watch.labels, Trait.GRAPH in board.world.traits
    if not board.in_step:
        return (lambda vertex: [" "]) if labels and named else None
    if named and not board.index:
        return (lambda vertex: []) if board.opening.labels else None
    return labels


def _with_step(scene: GraphScene, board: Board) -> GraphScene:
    """Highlight the vertex and the edge that the current step is about."""
    if board.event is None or board.event[0].shape is Shape.NOTHING:
        return scene
    (step, a, b), watch = board.event, board.watch
    spots: dict[int, Mark] = {}
    if step.shape is Shape.LOOP and watch.erased and board.in_step:
        spots = dict.fromkeys(watch.erased(), Mark.REJECTED)
    on_edge = a != b and step.shape in (Shape.CELL, Shape.WALL) and not step.traces
    if not (on_edge and scene.carving and step.shape is Shape.WALL):  # or it would hide a set
        looks_ahead = on_edge and (step.shape is Shape.WALL or step.rejects
                                   or step.mark is Mark.FRONTIER)
        spots[a if looks_ahead else b] = Mark.CURRENT
    edge = (b, a) if a in scene.against else (a, b)
    # To look again along an edge of the tree is not to reject it, unless that is a mistake.
    rejects = on_edge and step.rejects and not (step.needs and scene.stroke(*edge) > Stroke.PLAIN)
    return scene._replace(
        spots=spots, changed=b if step.links else None,
        strokes={edge: Stroke.REJECTED if rejects else Stroke.TESTED} if on_edge else {})


def _goal_side(board: Board) -> Set[int]:
    """Find the vertices whose links lead to the goal, in a directed search from both ends."""
    world, parents, goal = board.world, board.parents, board.world.exit
    has_two_sides = Trait.GOAL in board.script.algorithm.needs and Trait.ONE_WAY in world.traits
    if not has_two_sides or goal is None or goal == world.entry or parents[goal] != goal:
        return frozenset()
    side = {goal}
    while joining := {vertex for vertex in world.vertices() if parents[vertex] in side} - side:
        side |= joining
    return side

"""Union-find as its forest, with what the latest edge did to it."""

from collections.abc import Iterator, Sequence

from mazegen.engine.forest import Forest
from mazegen.engine.steps import Event, Shape
from mazegen.worlds.world import World

from ..canvas import Line
from ..chrome import paragraph
from ..look import Look
from ..short_names import short_name
from .branches import Node, block_width, downwards, shelved, sideways
from .room import longest_name

FOREST_HEIGHT = 10
MOST_READ = 500  # vertices; of a larger forest, only the ways up from the edge are read
MOST_DRAWN = 64
SHORT_NAME = 3


def forest_height(world: World) -> int:
    """Return the rows that the forest wants. Long names go sideways, which takes more."""
    return FOREST_HEIGHT + 2 if longest_name(world) > SHORT_NAME else FOREST_HEIGHT


def forest_lines(look: Look, width: int, height: int, world: World, forest: Forest,
                 event: Event) -> list[Line]:
    """Return the whole forest if it fits, or else what fits of the current edge's sets."""
    step, *ends = event
    drawing = _ForestDrawing(look, world, forest, ends if step.shape is Shape.WALL else [])
    told = paragraph(drawing.latest_change(), width, look.accent)
    room = height - 1 - len(told)
    layout = downwards if longest_name(world) <= SHORT_NAME else sideways
    for title, trees in drawing.choices(width):
        lines = shelved((layout(tree, look.dim) for tree in trees), width, look.dim)
        if len(lines) <= room and block_width(lines) <= width:
            break
    return [[("union-find", look.accent), (title, look.dim)], *lines[:max(0, room)], *told]


class _ForestDrawing:
    """The forest as trees of names, cut down as far as the room demands."""

    def __init__(self, look: Look, world: World, forest: Forest, ends: Sequence[int]) -> None:
        self.look, self.world, self.forest, self.ends = look, world, forest, ends
        self.rehung = [vertex for vertex, old in forest.moved.items() if old != vertex]
        # These are never left out.
        self.involved = {above for vertex in (*ends, *forest.moved, *forest.moved.values())
                         for above in forest.way_up(vertex)}
        self.whole = world.area <= MOST_READ
        vertices = list(world.vertices()) if self.whole else sorted(self.involved)
        self.children: dict[int, list[int]] = {vertex: [] for vertex in vertices}
        self.roots: list[int] = []
        for vertex in vertices:
            parent = forest.parents[vertex]
            (self.roots if parent == vertex else self.children[parent]).append(vertex)

    def choices(self, width: int) -> Iterator[tuple[str, list[Node]]]:
        """Yield ever smaller drawings, each with its title."""
        longest = width // 2 - 2
        if self.world.area <= MOST_DRAWN:
            roots = sorted(self.roots, key=lambda root: not self.children[root])
            for size in longest, width // 4:
                yield "", [self._tree(root, MOST_DRAWN, size) for root in roots]
        if not self.ends:
            yield self.world.say(": each {cell} is alone"), []
            return
        roots = [root for root in self.roots if root in self.involved]
        title = ": this edge's set" if self.whole else ": the ways to the root"
        for others in 9, 7, 5, 4, 3, 2, 1, 0:
            yield title, [self._tree(root, others, longest) for root in roots]
        for size in range(longest - 1, SHORT_NAME, -1):
            yield title, [self._tree(root, 0, size) for root in roots]

    def latest_change(self) -> str:
        """Return a sentence on what the latest find or union moved."""
        name, parents, moved = self.world.name, self.forest.parents, self.forest.moved
        if self.rehung[1:]:
            return f"Find compressed its path: {len(self.rehung)} moved up, straight to their root."
        for vertex in self.rehung:
            return (f"Find compressed its path: {name(vertex)} moved from {name(moved[vertex])} "
                    f"up to {name(parents[vertex])}.")
        return "".join(f"Union hung {name(root)} under {name(parents[root])}." for root in moved)

    def _tree(self, vertex: int, others: int, longest: int) -> Node:
        """Return a subtree, with up to `others` uninvolved children and a count of the rest."""
        children, look = self.children[vertex], self.look
        idle = [child for child in children if child not in self.involved]
        hidden = set(idle[others:])
        nodes = [self._tree(child, others, longest) for child in children if child not in hidden]
        if hidden:
            nodes.append(Node((f"+{sum(map(self._size, hidden))}", look.dim)))
        style = (look.selected if vertex in self.rehung else look.accent if vertex in self.ends
                 else look.text)
        name = short_name(self.world, vertex, longest)
        return Node((f" {name} " if longest_name(self.world) == 1 else name, style), nodes)

    def _size(self, vertex: int) -> int:
        return 1 + sum(map(self._size, self.children[vertex]))

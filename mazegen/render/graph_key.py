"""The words for a graph's looks, and the legend that they make under a picture."""

from collections.abc import Iterable, Iterator, Set

from ..engine.marks import HUES, SETS, Mark
from ..worlds.grid import Grid
from ..worlds.terrain import MUD_COST
from .graph_scene import GraphScene, Pair, Stroke

Sample = Stroke | int | str  # an edge's look, a vertex's mark, or a number beside a vertex

_ENDS = {Mark.ENTRY: "entry", Mark.EXIT: "exit"}
_VERTICES = {Mark.CURRENT: "current", Mark.NEXT: "next", Mark.FRONTIER: "frontier",
             Mark.TRAIL: "trail", Mark.VISITED: "done", Mark.OTHER_SIDE: "done",
             Mark.FILLED: "filled", Mark.REJECTED: "erased"}
_EDGES = {Stroke.PATH: "path", Stroke.CYCLE: "negative cycle", Stroke.TREE: "tree",
          Stroke.TESTED: "under test", Stroke.REJECTED: "just rejected",
          Stroke.SPURNED: "rejected", Stroke.UNUSED: "not needed"}


def end_words(scene: GraphScene, marks: Set[int]) -> list[tuple[str, Mark]]:
    return [(scene.world.say(word), mark) for mark, word in _ENDS.items() if mark in marks]


def vertex_words(scene: GraphScene, marks: Set[int]) -> list[tuple[str, Mark]]:
    own = scene.board.script.algorithm.legend if scene.board else {}
    return [(scene.world.say(own.get(mark, word)), mark)
            for mark, word in _VERTICES.items() if mark in marks]


def edge_words(scene: GraphScene, strokes: Set[Stroke]) -> list[tuple[str, Stroke]]:
    """A maze is a tree only until it has as many passages as cells."""
    words, world = dict(_EDGES), scene.world
    if scene.board and scene.carving and isinstance(world, Grid):
        words[Stroke.UNUSED] = "wall"
        if scene.board.opened.count(1) >= world.free.count(1):
            words[Stroke.TREE] = "passage"
    return [(word, stroke) for stroke, word in words.items() if stroke in strokes]


def explained(scene: GraphScene, edges: Iterable[Pair]) -> Iterator[tuple[str, Sample]]:
    """A word and a sample for each look that is in the scene. At rest, none needs one."""
    if scene.board is None:
        return
    world = scene.world
    marks = set(map(scene.mark, world.vertices()))
    if scene.carving:  # the tree's edges say it all
        marks.discard(Mark.VISITED)
    strokes = {scene.stroke(*pair) for pair in edges}
    yield from end_words(scene, marks)
    if scene.labels:
        yield scene.label_meaning, "7"
    yield from vertex_words(scene, marks)
    for colours, word in (HUES, "a colour for each distance"), (SETS, "a colour for each set"):
        if shown := marks.intersection(colours):
            yield word, min(shown)
    yield from edge_words(scene, strokes)
    if any(map(scene.toll, world.vertices())):
        yield f"mud, which costs {MUD_COST} to enter", Mark.MUD

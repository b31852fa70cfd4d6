"""The legend under a picture of a run on a graph."""

from collections.abc import Iterable, Iterator

from ..engine.marks import HUES, SETS, Mark
from .graph_scene import GraphScene, Pair, Stroke

Sample = Stroke | int | str  # an edge's look, a vertex's mark, or a number beside a vertex

_ENDS = {Mark.ENTRY: "entry", Mark.EXIT: "exit"}
_VERTICES = {Mark.CURRENT: "current", Mark.FRONTIER: "frontier", Mark.TRAIL: "trail",
             Mark.VISITED: "done", Mark.OTHER_SIDE: "done", Mark.FILLED: "filled",
             Mark.REJECTED: "erased"}
_EDGES = {Stroke.TREE: "tree", Stroke.TESTED: "under test", Stroke.REJECTED: "just rejected",
          Stroke.SPURNED: "rejected", Stroke.PATH: "path", Stroke.CYCLE: "negative cycle"}


def explained(scene: GraphScene, edges: Iterable[Pair]) -> Iterator[tuple[str, Sample]]:
    """A word and a sample for each look that is in the scene. At rest, none needs one."""
    if scene.board is None:
        return
    world, own = scene.world, scene.board.script.algorithm.legend
    marks = set(map(scene.mark, world.vertices()))
    if scene.carving:  # the tree's edges say it all
        marks.discard(Mark.VISITED)
    strokes = {scene.stroke(*pair) for pair in edges}
    yield from ((world.say(word), mark) for mark, word in _ENDS.items() if mark in marks)
    if scene.labels:
        yield scene.label_meaning, "7"
    yield from ((world.say(own.get(mark, word)), mark)
                for mark, word in _VERTICES.items() if mark in marks)
    for colours, word in (HUES, "a colour for each distance"), (SETS, "a colour for each set"):
        if shown := marks.intersection(colours):
            yield word, min(shown)
    yield from ((word, stroke) for stroke, word in _EDGES.items() if stroke in strokes)
    if any(map(scene.toll, world.vertices())):
        yield "mud, which costs 5 to enter", Mark.MUD

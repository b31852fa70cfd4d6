"""Build a graph's legend, for the screen or a picture: samples of each look, and what it means."""

from collections.abc import Iterator, Sequence, Set
from typing import Literal, NamedTuple

from ..engine.marks import HUES, SETS, Mark, Stroke
from ..worlds.grid import Grid
from ..worlds.terrain import MUD_COST
from .graph_scene import GraphScene

Number = Literal["label", "weight", "toll"]

_ENDS = {Mark.ENTRY: "{entry}", Mark.EXIT: "{exit}"}
_VERTICES = {Mark.NEXT: "next", Mark.FRONTIER: "frontier", Mark.TRAIL: "trail",
             Mark.VISITED: "done", Mark.OTHER_SIDE: "done", Mark.FILLED: "filled",
             Mark.REJECTED: "erased"}


class EdgeSample(NamedTuple):
    stroke: Stroke
    colour: int | None = None  # a set's, for an edge of its tree


Sample = int | EdgeSample | Number  # an int is a vertex's mark


class LegendEntry(NamedTuple):
    words: str
    samples: Sequence[Sample]


class InSight(NamedTuple):
    """What a drawing has in it."""

    marks: set[int]
    strokes: set[Stroke]
    numbers: set[Number]


def legend_entries(scene: GraphScene, in_sight: InSight) -> Iterator[LegendEntry]:
    """Yield an entry for each look that needs one, the most important first."""
    (marks, strokes, numbers), say = in_sight, scene.world.say
    if scene.carving or scene.board and scene.board.watch.colours:  # edges, or colours, say it all
        marks = marks - {Mark.VISITED}
    if scene.board and (Mark.CURRENT in marks or Stroke.TESTED in strokes):
        yield LegendEntry("current", [Mark.CURRENT, EdgeSample(Stroke.TESTED)])
    if marks.intersection(HUES):
        yield LegendEntry("distance", HUES[::len(HUES) // 5])
    if scene.board and (sets := sorted(marks.intersection(SETS))):
        yield LegendEntry(scene.board.script.algorithm.sets,
                          SETS[::2] if scene.carving else sets[:5])
    own = scene.board.script.algorithm.legend if scene.board else {}
    yield from (LegendEntry(say(own.get(mark, words)), [mark])
                for mark, words in _VERTICES.items() if mark in marks)
    yield from (entry for entry in _edge_entries(scene, marks, strokes) if entry.samples)
    if "label" in numbers and marks.isdisjoint(HUES):
        yield LegendEntry(scene.labelling.meaning, ["label"])
    if "toll" in numbers:
        yield LegendEntry("cost to enter", ["toll"])
    if "weight" in numbers and scene.edge_labelling and scene.edge_labelling.meaning:
        yield LegendEntry(scene.edge_labelling.meaning, ["weight"])
    elif "weight" in numbers and isinstance(scene.world, Grid):  # a graph's need no words
        yield LegendEntry("edge weight", ["weight"])
    yield from (LegendEntry(say(words), [mark]) for mark, words in _ENDS.items() if mark in marks)


def number_sample(scene: GraphScene, number: Number) -> str:
    """Return the text that stands in the legend for a kind of number."""
    on_edge = scene.edge_labelling.sample if scene.edge_labelling else "3"
    return {"label": scene.labelling.sample, "weight": on_edge, "toll": str(MUD_COST)}[number]


def for_whole_run(scene: GraphScene, in_sight: InSight) -> InSight:
    """Add all that an unfinished run may draw, so that its legend keeps still."""
    if not (board := scene.board) or scene.done:
        return in_sight
    steps = [step for step in board.script.listing(None) if not isinstance(step, str)]
    marks = {Mark.CURRENT, *in_sight.marks, *(step.mark for step in steps if step.mark)}
    strokes = {step.stroke for step in steps if step.stroke is not None}
    strokes.update(board.script.algorithm.edge_legend)
    if any(step.spreads for step in steps):
        marks.add(Mark.FRONTIER)
    if board.watch.erased:
        marks.add(Mark.REJECTED)
    if scene.has_ends:
        marks.update([Mark.ENTRY] if scene.world.exit is None else _ENDS)
    if any(step.links or step.carves for step in steps):
        strokes.add(Stroke.TREE)
    if any(step.rejects for step in steps):
        strokes.add(Stroke.REJECTED)
        if board.watch.every_edge:
            strokes.add(Stroke.TURNED_DOWN)
    return InSight(marks, strokes, in_sight.numbers)


def _edge_entries(scene: GraphScene, marks: Set[int], strokes: Set[Stroke]) -> list[LegendEntry]:
    """Return an entry for each kind of edge. One that is not in sight has no samples."""
    def samples(*kinds: Stroke) -> list[EdgeSample]:
        return [EdgeSample(stroke) for stroke in kinds if stroke in strokes]

    tree, unused, world = LegendEntry("tree", samples(Stroke.TREE)), "not needed", scene.world
    if tree.samples and scene.carving and not marks.isdisjoint(SETS):
        tree = tree._replace(samples=[EdgeSample(Stroke.TREE, colour) for colour in SETS[:2]])
    if scene.board and scene.carving and isinstance(world, Grid):
        unused = "wall"
        if scene.board.opened.count(1) >= world.free.count(1):  # too many for a tree
            tree = tree._replace(words="passage")
    own = scene.board.script.algorithm.edge_legend if scene.board else {}
    entries = {Stroke.PATH: LegendEntry("path", samples(Stroke.PATH)), Stroke.TREE: tree,
               Stroke.TURNED_DOWN: LegendEntry("rejected",
                                               samples(Stroke.REJECTED, Stroke.TURNED_DOWN)),
               Stroke.UNUSED: LegendEntry(unused, samples(Stroke.UNUSED))}
    entries.update((stroke, LegendEntry(words, samples(stroke))) for stroke, words in own.items())
    if scene.board and scene.blames_cycle:
        entries.pop(Stroke.CYCLE, None)
        return [LegendEntry(scene.board.watch.result.cycle_name, samples(Stroke.CYCLE)),
                *entries.values()]
    return list(entries.values())

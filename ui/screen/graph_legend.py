"""The legend of a graph: a sample of each look, and what it means."""

from typing import NamedTuple

from mazegen.engine.marks import HUES, SETS, Mark
from mazegen.render.graph_key import edge_words, end_words, vertex_words
from mazegen.render.graph_scene import GraphScene, Stroke
from mazegen.worlds.grid import Grid
from mazegen.worlds.terrain import MUD_COST

from .canvas import Line, Span
from .graph_look import chip, pen, plate, sign
from .look import Look


class Drawn(NamedTuple):
    """What a drawing has in it."""

    marks: set[int]
    strokes: set[Stroke]
    numbers: set[str]  # of "label", "weight" and "toll"


def legend(look: Look, plain: bool, scene: GraphScene, drawn: Drawn) -> list[Line]:
    """Most important first."""
    def swatch(mark: int) -> Span:
        return sign(look, mark), chip(look, mark)

    def line(stroke: Stroke, colour: int | None = None) -> Span:
        style, thickness, glyph, _ = pen(look, plain, scene, stroke, colour)
        return 2 * (glyph or "-" if plain else ("·─━━━" if in_maze else "⠂⠒⠶⠿▀")[thickness]), style

    board, in_maze = scene.board, isinstance(scene.world, Grid)
    marks, strokes = _explained(scene, drawn)
    items: list[tuple[Line, str]] = []
    if board and not scene.done:
        items.append(([swatch(Mark.CURRENT), line(Stroke.TESTED)], "current"))
    items += [([*map(swatch, colours[::len(colours) // 5])], word)
              for colours, word in ((HUES, "distance"), (SETS, "sets")) if marks & {*colours}]
    items += [([swatch(mark)], word) for word, mark in vertex_words(scene, marks - {Mark.CURRENT})]
    for word, stroke in edge_words(scene, strokes - {Stroke.TESTED, Stroke.REJECTED}
                                   | ({Stroke.SPURNED} if Stroke.REJECTED in strokes else set())):
        samples = [line(stroke)]
        if stroke is Stroke.SPURNED:  # one word serves for both ages
            samples = [line(one) for one in (Stroke.REJECTED, stroke) if one in strokes]
        elif stroke is Stroke.TREE and scene.carving and marks & {*SETS} and look.colours:
            samples = [line(stroke, colour) for colour in SETS[:2]]
        items.append((samples, word))
    if "label" in drawn.numbers and marks.isdisjoint(HUES):
        items.append(([("7", chip(look, Mark.VISITED) if in_maze else plate(look))],
                      scene.label_meaning))
    if "toll" in drawn.numbers:
        items.append(([(str(MUD_COST), chip(look, Mark.MUD))], "cost to enter"))
    if "weight" in drawn.numbers and in_maze:
        items.append(([("3", look.strong)], "edge weight"))
    items += [([swatch(mark)], word) for word, mark in end_words(scene, marks)]
    return [[*sample, (f" {word}", look.dim)] for sample, word in items]


def _explained(scene: GraphScene, drawn: Drawn) -> tuple[set[int], set[Stroke]]:
    """While a run lasts its legend keeps still, though what is drawn comes and goes."""
    marks, strokes = set(drawn.marks), drawn.strokes
    if scene.board and not scene.done:
        steps = [step for step in scene.board.script.listing(None) if not isinstance(step, str)]
        marks.update(step.mark for step in steps if step.mark)
        marks.update([Mark.FRONTIER] * any(step.spreads for step in steps),
                     [Mark.REJECTED] * bool(scene.board.watch.erased),
                     [Mark.ENTRY] * (not scene.carving),
                     [Mark.EXIT] * (not scene.carving and scene.world.exit is not None))
        strokes = {Stroke.TREE} if any(step.links or step.carves for step in steps) else set()
        if any(step.rejects for step in steps):
            strokes |= {Stroke.REJECTED, *[Stroke.SPURNED] * scene.board.watch.every_edge}
    if scene.carving or marks.intersection(HUES):
        marks.discard(Mark.VISITED)
    return marks, strokes

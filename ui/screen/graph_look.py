"""The style of each part of a graph, and the legend that explains them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.marks import HUES, SETS, Mark
from mazegen.render.graph_scene import STROKE_MARKS, GraphScene, Stroke
from mazegen.render.palettes import ink_on

from .canvas import Line, Span, Style
from .look import Look

_THICKNESS = {Stroke.SPURNED: 0, Stroke.PLAIN: 1, Stroke.TREE: 2, Stroke.TRAIL: 2, Stroke.NEXT: 2}
_MONO_GLYPHS = {Stroke.TREE: "#", Stroke.TRAIL: "o", Stroke.NEXT: "+", Stroke.PATH: "*",
                Stroke.CYCLE: "!", Stroke.TESTED: "@", Stroke.REJECTED: "x", Stroke.CHOSEN: "@"}
_VERTICES = {
    Mark.ENTRY: "start", Mark.EXIT: "goal", Mark.CURRENT: "current", Mark.NEXT: "next",
    Mark.FRONTIER: "frontier", Mark.TRAIL: "trail", Mark.VISITED: "done", Mark.OTHER_SIDE: "done",
    Mark.FILLED: "filled", Mark.REJECTED: "erased"}
_EDGES = {Stroke.PATH: "path", Stroke.CYCLE: "negative cycle", Stroke.TREE: "tree",
          Stroke.TESTED: "tested", Stroke.SPURNED: "rejected"}


class Pen(NamedTuple):
    """How to draw one kind of edge."""

    style: Style
    thickness: int
    glyph: str  # in ASCII; with none, the line's slope chooses
    weight: Style


class Drawn(NamedTuple):
    """What a drawing has in it, for its legend."""

    marks: set[int]
    strokes: set[Stroke]
    numbers: set[str]  # of "label", "weight" and "toll"


@lru_cache(maxsize=256)
def pen(look: Look, plain: bool, stroke: Stroke, colour: int | None = None) -> Pen:
    """`colour` is a set's, for an edge of its tree."""
    thickness = _THICKNESS.get(stroke, 3)
    if stroke <= Stroke.PLAIN:
        spurned = stroke is Stroke.SPURNED
        return Pen(look.dim, thickness, "." * spurned, look.dim if spurned else look.strong)
    if not look.colours:
        return Pen(look.strong, thickness, _MONO_GLYPHS[stroke],
                   look.selected if thickness == 3 else look.strong)
    mark = colour or STROKE_MARKS[stroke]
    line, filled = Style(look.solid(mark).bg, look.paper), chip(look, mark)
    if thickness == 3:
        return Pen(filled if plain else line, thickness, "", filled)
    return Pen(line._replace(bold=plain), thickness, _MONO_GLYPHS[stroke], look.strong)


@lru_cache(maxsize=256)
def chip(look: Look, mark: int) -> Style:
    """For a vertex's name."""
    if mark == Mark.FLOOR and look.colours <= 8:
        return look.strong
    if not look.colours:
        return look.selected._replace(bold=mark == Mark.CURRENT)
    fill = look.solid(Mark.WALL if mark == Mark.FLOOR else mark).bg
    return Style(look.paper, fill) if look.colours == 8 else Style(ink_on(fill), fill, bold=True)


def framed(look: Look, mark: int, name: str) -> Span:
    """With few colours, the margins of a name help to tell its mark."""
    if look.colours > 8:
        return f" {name} ", chip(look, mark)
    if mark == Mark.FLOOR:
        return f"({name})", chip(look, mark)
    glyph = "" if look.colours and mark not in SETS else look.glyph(mark)[:1]
    return (f"{name}:{glyph}" if mark in SETS else f"{glyph or ' '}{name} "), chip(look, mark)


def plate(look: Look, changed: bool = False) -> Style:
    """For the distance beside a name."""
    if changed:
        return look.selected._replace(bold=look.colours != 8)
    return look.accent._replace(bg=look.solid(Mark.UNSEEN).bg) if look.colours > 8 else look.accent


def legend(look: Look, plain: bool, scene: GraphScene, drawn: Drawn) -> list[Line]:
    """Most important first. While a run lasts it keeps still, though what is drawn does not."""
    marks, strokes, words = set(drawn.marks), set(drawn.strokes), dict(_VERTICES)
    if scene.board:
        script = scene.board.script
        own: Mapping[Mark, str] = script.algorithm.legend
        words.update({mark: script.world.say(word) for mark, word in own.items()})
        if not scene.done:
            steps = [step for step in script.listing(None) if not isinstance(step, str)]
            marks = marks - set(_VERTICES) | marks & {Mark.ENTRY, Mark.EXIT}
            marks |= {step.mark for step in steps if step.mark}
            strokes = {Stroke.TESTED, *[Stroke.TREE] * any(s.links or s.carves for s in steps),
                       *[Stroke.SPURNED] * any(step.rejects for step in steps)}
    if scene.carving or marks.intersection(HUES):
        marks.discard(Mark.VISITED)
    items: list[tuple[Line, str]] = []
    for colours, word in (HUES, "distance"), (SETS, "sets"):
        if marks.intersection(colours):
            items.append(([_swatch(look, mark) for mark in colours[::len(colours) // 5]], word))
    ends = [([_swatch(look, mark)], words.pop(mark)) for mark in (Mark.ENTRY, Mark.EXIT)
            if mark in marks]
    items += [([_swatch(look, mark)], word) for mark, word in words.items() if mark in marks]
    items += [([_sample(pen(look, plain, stroke), plain)], word) for stroke, word in _EDGES.items()
              if stroke in strokes]
    numbers = {"label": (plate(look), scene.label_meaning), "toll": (chip(look, Mark.MUD), "mud"),
               "weight": (look.strong, "weight")}
    items += [([("5", style)], word) for kind, (style, word) in numbers.items()
              if kind in drawn.numbers]
    return [[*sample, (f" {word}", look.dim)] for sample, word in items + ends]


def _swatch(look: Look, mark: int) -> Span:
    return (" " if look.colours else look.glyph(mark)), chip(look, mark)


def _sample(pen: Pen, plain: bool) -> Span:
    return (2 * (pen.glyph or "-") if plain else ("⠂⠐", "⠒⠒", "⠶⠶", "⠿⠿")[pen.thickness]), pen.style

"""The style of each part of a graph."""

from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.marks import SETS, Mark
from mazegen.render.graph_scene import STROKE_MARKS, GraphScene, Stroke
from mazegen.render.palettes import ink_on
from mazegen.worlds.grid import Grid

from .canvas import Span, Style
from .look import Look

SOLID = 4  # the thickness of a result: a path, a cycle or a finished tree

_THICKNESS = {Stroke.SPURNED: 0, Stroke.UNUSED: 1, Stroke.PLAIN: 1, Stroke.TREE: 2, Stroke.TRAIL: 2,
              Stroke.NEXT: 2, Stroke.PATH: SOLID, Stroke.CYCLE: SOLID}
_MONO_GLYPHS = {Stroke.TREE: "#", Stroke.TRAIL: "o", Stroke.NEXT: "+", Stroke.PATH: "*",
                Stroke.CYCLE: "!", Stroke.TESTED: "@", Stroke.REJECTED: "x", Stroke.CHOSEN: "@"}
# A letter would join the name, and most vertices end up done.
_SIGNS: dict[int, str] = {Mark.ENTRY: "^", Mark.EXIT: "$", Mark.VISITED: " "}


class Pen(NamedTuple):
    """How to draw one kind of edge."""

    style: Style
    thickness: int
    glyph: str  # in ASCII; with none, the line's slope chooses
    weight: Style


def pen(look: Look, plain: bool, scene: GraphScene, stroke: Stroke,
        colour: int | None = None) -> Pen:
    """`colour` is a set's, for an edge of its tree."""
    is_result = stroke is Stroke.TREE and scene.carved
    return _pen(look, plain, isinstance(scene.world, Grid), stroke,
                SOLID if is_result else _THICKNESS.get(stroke, 3), colour)


@lru_cache(maxsize=256)
def _pen(look: Look, plain: bool, in_maze: bool, stroke: Stroke, thickness: int,
         colour: int | None) -> Pen:
    if stroke <= Stroke.PLAIN:
        return (Pen(look.text, thickness, "", look.strong) if stroke is Stroke.PLAIN
                else Pen(look.dim, thickness, "" if thickness else ".", look.dim))
    glyph, line, filled = _MONO_GLYPHS[stroke], look.strong, look.selected
    if look.colours:
        mark = colour or STROKE_MARKS[stroke]
        line, filled = Style(look.solid(mark).bg, look.paper, bold=plain), chip(look, mark)
    if stroke is Stroke.TREE and not in_maze:  # at a slant, only strokes join up into a line
        glyph = "="
    if thickness < 3 or stroke is Stroke.TREE and in_maze:
        return Pen(line, thickness, glyph, look.strong)
    if plain and (look.colours or thickness == SOLID and not in_maze):
        line, glyph = filled, ""
    return Pen(line, thickness, glyph, look.strong if thickness == SOLID else filled)


@lru_cache(maxsize=256)
def chip(look: Look, mark: int) -> Style:
    """For a vertex's name."""
    if mark <= Mark.FLOOR and look.colours <= 8:
        return look.strong
    if not look.colours:
        return look.selected._replace(bold=mark == Mark.CURRENT)
    fill = look.solid(Mark.WALL if mark == Mark.FLOOR else mark).bg
    return Style(look.paper, fill) if look.colours == 8 else Style(ink_on(fill), fill, bold=True)


def framed(look: Look, mark: int, name: str, lettered: bool) -> Span:
    """Where colour is not enough, the margins of a name help to tell its mark.

    A `lettered` graph's names are all so short that an unseen one needs brackets to stand out.
    """
    if mark <= Mark.FLOOR and look.colours <= 8 or mark == Mark.UNSEEN and lettered:
        return f"({name})", chip(look, mark)
    if mark in SETS and look.colours <= 8:
        return f"{name}:{look.glyph(mark)}", chip(look, mark)
    return f"{sign(look, mark)}{name} ", chip(look, mark)


def with_plate(name: Span, label: Span) -> list[Span]:
    """A label that fills its plate shares the name's margin, so that neither touches the other."""
    (text, style), (number, behind) = name, label
    if len(number.strip()) < max(3, len(number)) or not text.endswith(" "):
        return [name, label]
    return [(text[:-1], style), ("▌", Style(style.bg, behind.bg)), label]


def sign(look: Look, mark: int) -> str:
    """What stands for a mark's colour where there is none."""
    return " " if look.colours else _SIGNS.get(mark, look.glyph(mark)[:1])


def plate(look: Look, changed: bool = False) -> Style:
    """For the distance beside a name."""
    if changed:
        return look.selected._replace(bold=look.colours != 8)
    if look.colours > 8:
        return look.accent._replace(bg=look.solid(Mark.UNSEEN).bg)
    return look.accent._replace(underline=look.underline)

"""The style of each part of a graph."""

from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.marks import SETS, Mark
from mazegen.render.graph_scene import STROKE_MARKS, Stroke
from mazegen.render.palettes import ink_on

from .canvas import Span, Style
from .look import Look

_THICKNESS = {Stroke.SPURNED: 0, Stroke.PLAIN: 1, Stroke.TREE: 2, Stroke.TRAIL: 2, Stroke.NEXT: 2}
_MONO_GLYPHS = {Stroke.TREE: "#", Stroke.TRAIL: "o", Stroke.NEXT: "+", Stroke.PATH: "*",
                Stroke.CYCLE: "!", Stroke.TESTED: "@", Stroke.REJECTED: "x", Stroke.CHOSEN: "@"}
_ENDS: dict[int, str] = {Mark.ENTRY: "^", Mark.EXIT: "$"}  # a letter would join the name


class Pen(NamedTuple):
    """How to draw one kind of edge."""

    style: Style
    thickness: int
    glyph: str  # in ASCII; with none, the line's slope chooses
    weight: Style


@lru_cache(maxsize=256)
def pen(look: Look, plain: bool, stroke: Stroke, colour: int | None = None) -> Pen:
    """`colour` is a set's, for an edge of its tree."""
    thickness = _THICKNESS.get(stroke, 3)
    if stroke <= Stroke.PLAIN:
        return (Pen(look.text, thickness, "", look.strong) if stroke is Stroke.PLAIN
                else Pen(look.dim, thickness, ".", look.dim))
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
    if mark <= Mark.FLOOR and look.colours <= 8:
        return look.strong
    if not look.colours:
        return look.selected._replace(bold=mark == Mark.CURRENT)
    fill = look.solid(Mark.WALL if mark == Mark.FLOOR else mark).bg
    return Style(look.paper, fill) if look.colours == 8 else Style(ink_on(fill), fill, bold=True)


def framed(look: Look, mark: int, name: str) -> Span:
    """Where colour is not enough, the margins of a name help to tell its mark."""
    if mark <= Mark.FLOOR and look.colours <= 8 or mark == Mark.UNSEEN and len(name) <= 2:
        return f"({name})", chip(look, mark)
    if mark in SETS and look.colours <= 8:
        return f"{name}:{look.glyph(mark)}", chip(look, mark)
    return f"{sign(look, mark)}{name} ", chip(look, mark)


def sign(look: Look, mark: int) -> str:
    """What stands for a mark's colour where there is none."""
    return " " if look.colours else _ENDS.get(mark, look.glyph(mark)[:1])


def plate(look: Look, changed: bool = False) -> Style:
    """For the distance beside a name."""
    if changed:
        return look.selected._replace(bold=look.colours != 8)
    if look.colours > 8:
        return look.accent._replace(bg=look.solid(Mark.UNSEEN).bg)
    return look.accent._replace(underline=look.underline)

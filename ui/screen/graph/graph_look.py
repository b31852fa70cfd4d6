"""Choose the style of each part of a graph, and of its legend."""

from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.marks import SETS, STROKE_MARKS, Mark, Stroke
from mazegen.render.graph_legend import EdgeSample, Sample, number_sample
from mazegen.render.graph_scene import GraphScene
from mazegen.render.palettes import ink_on
from mazegen.worlds.grid import Grid

from ..canvas import Span, Style, cut, text_width
from ..look import Look
from .graph_lines import Thickness

_THICKNESS = {Stroke.TURNED_DOWN: Thickness.DOTTED, Stroke.UNUSED: Thickness.THIN,
              Stroke.PLAIN: Thickness.THIN, Stroke.TREE: Thickness.HEAVY,
              Stroke.TRAIL: Thickness.HEAVY, Stroke.NEXT: Thickness.HEAVY}
_MONO_GLYPHS = {Stroke.TREE: "#", Stroke.TRAIL: "o", Stroke.NEXT: "+", Stroke.PATH: "*",
                Stroke.CYCLE: "!", Stroke.TESTED: "@", Stroke.REJECTED: "x", Stroke.CHOSEN: "@"}
# A letter would join the name, and most vertices end up done.
_SIGNS: dict[int, str] = {Mark.ENTRY: "^", Mark.EXIT: "$", Mark.VISITED: " "}


class Pen(NamedTuple):
    """How to draw one kind of edge."""

    style: Style
    thickness: Thickness
    glyph: str  # in ASCII; with none, the line's slope chooses
    weight: Style
    head: Style


def pen(look: Look, plain: bool, scene: GraphScene, stroke: Stroke,
        colour: int | None = None) -> Pen:
    """Return the pen for a kind of edge. `colour` is a set's, for an edge of its tree."""
    is_result = stroke is Stroke.TREE and scene.carved
    thickness = Thickness.SOLID if is_result else _THICKNESS.get(stroke, Thickness.SOLID)
    return _pen(look, plain, isinstance(scene.world, Grid), stroke, thickness, colour)


def for_negative(look: Look, usual: Pen) -> Pen:
    """Return a pen for a negative edge: neither it nor its weight is ever dim."""
    return usual._replace(
        style=look.text if usual.style == look.dim else usual.style,
        head=look.strong if usual.head == look.dim else usual.head,
        weight=look.strong if usual.weight == look.dim else usual.weight)


@lru_cache(maxsize=256)
def _pen(look: Look, plain: bool, in_maze: bool, stroke: Stroke, thickness: Thickness,
         colour: int | None) -> Pen:
    if stroke is Stroke.PLAIN:
        return Pen(look.text, thickness, "", look.strong, look.strong)
    if stroke < Stroke.PLAIN:
        return Pen(look.dim, thickness, "" if thickness else ".", look.dim, look.dim)
    glyph, line, filled = _MONO_GLYPHS[stroke], look.strong, look.selected
    if look.colours:
        mark = colour or STROKE_MARKS[stroke]
        line, filled = Style(look.solid(mark).bg, look.paper, bold=plain), chip(look, mark)
    if stroke is Stroke.TREE and not in_maze:  # at a slant, only strokes join up into a line
        glyph = "="
    weight = filled if stroke >= Stroke.TESTED else look.strong
    is_filled = look.colours and stroke is not Stroke.TREE if in_maze else (
        look.colours or stroke < Stroke.TESTED)
    if plain and thickness is Thickness.SOLID and is_filled:  # as ASCII has no blocks
        return Pen(filled, thickness, "", weight, filled)
    return Pen(line, thickness, glyph, weight, look.strong)  # a head must stand out from blocks


@lru_cache(maxsize=256)
def chip(look: Look, mark: int) -> Style:
    """Return the style of a vertex's name."""
    if mark <= Mark.FLOOR and look.colours <= 8:
        return look.strong
    if not look.colours:
        return look.selected._replace(bold=mark == Mark.CURRENT)
    fill = look.solid(Mark.WALL if mark == Mark.FLOOR else mark).bg
    return Style(look.paper, fill) if look.colours == 8 else Style(ink_on(fill), fill, bold=True)


def framed(look: Look, mark: int, name: str, width: int, lettered: bool) -> Span:
    """Set a name in `width` columns. Where colour is not enough, its margins tell its mark.

    A `lettered` graph's names are all so short that an unseen one needs brackets to stand out.
    """
    left, right = sign(look, mark), " "
    if mark <= Mark.FLOOR and look.colours <= 8 or mark == Mark.UNSEEN and lettered:
        left, right = "()"
    elif mark in SETS and look.colours <= 8:
        left, name, right = "", cut(name, width - 2), f":{look.glyph(mark)}"
    if text_width(left + name + right) > width:  # there is room for only one margin
        left, right = (left, "") if left.strip(" (") else ("", " ")
    return left + centred(name, width - len(left + right)) + right, chip(look, mark)


def centred(text: str, width: int) -> str:
    return text.center(width - text_width(text) + len(text))


def with_plate(name: Span, label: Span) -> list[Span]:
    """Join a name and its label. One that fills its plate takes half of the name's margin."""
    (text, style), (number, behind) = name, label
    if len(number.strip()) < max(3, len(number)) or not text.endswith(" "):
        return [name, label]
    return [(text[:-1], style), ("▌", Style(style.bg, behind.bg)), label]


def sign(look: Look, mark: int) -> str:
    """Return what stands for a mark's colour where there is none."""
    return " " if look.colours else _SIGNS.get(mark, look.glyph(mark)[:1])


def plate(look: Look, changed: bool = False) -> Style:
    """Return the style of the label beside a name."""
    if changed:
        return look.selected._replace(bold=look.colours != 8)
    if look.colours > 8:
        return look.accent._replace(bg=look.solid(Mark.UNSEEN).bg)
    return look.accent._replace(underline=look.underline)


def sample_span(look: Look, plain: bool, scene: GraphScene, sample: Sample) -> Span:
    """Draw one of the legend's samples."""
    in_maze = isinstance(scene.world, Grid)
    if isinstance(sample, EdgeSample):
        style, thickness, glyph, *_ = pen(look, plain, scene, *sample)
        is_ruled = in_maze or sample.stroke >= Stroke.TESTED  # beside a swatch, blocks would merge
        glyphs = ("·" if in_maze else "⠒") + ("─━━" if is_ruled else "─━▀")
        return 2 * ((glyph or "-") if plain else glyphs[thickness]), style
    if isinstance(sample, int):
        return sign(look, sample), chip(look, sample)
    styles = {"label": chip(look, Mark.VISITED) if in_maze else plate(look),
              "toll": chip(look, Mark.MUD), "weight": look.strong}
    return number_sample(scene, sample), styles[sample]

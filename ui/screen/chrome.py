"""What surrounds the maze: the status line, the legend, the hint line and boxes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from mazegen.engine.marks import HUES, Mark

from .canvas import (Canvas, Line, Rect, Span, Style, flowed, line_width, shortened, text_width,
                     wrapped)
from .look import DRY, Look

MEANINGS: dict[Mark, str] = {
    Mark.ENTRY: "entry", Mark.EXIT: "exit", Mark.CURRENT: "current", Mark.NEXT: "next",
    Mark.REJECTED: "rejected", Mark.FAULT: "fault", Mark.TRAIL: "trail", Mark.FRONTIER: "frontier",
    Mark.LIT: "in hand", Mark.VISITED: "visited", Mark.OTHER_SIDE: "visited", Mark.FILLED: "filled",
    Mark.PATH: "path", Mark.MUD: "mud", Mark.PATTERN: "pattern", Mark.VISITED_MUD: "mud",
    Mark.PATH_MUD: "mud"}

_BAR_WIDTH = 20
_EAST = 2


class Status(NamedTuple):
    """Phrases for the two ends of the status line. One that starts with `?` may be left out."""

    left: Sequence[str]
    right: Sequence[str]


def draw_status(canvas: Canvas, look: Look, status: Status) -> None:
    sides = [list(status.left), list(status.right)]

    def joined(side: list[str]) -> str:
        return " · ".join(phrase.removeprefix("?") for phrase in side)

    def excess() -> int:
        return sum(map(text_width, map(joined, sides))) + 4 - canvas.width

    optional = [(side, phrase) for side in sides for phrase in side if phrase.startswith("?")]
    while excess() > 0 and optional:
        side, phrase = optional.pop(0)
        side.remove(phrase)
    while excess() > 0 and text_width(longest := max(sides[0], key=text_width)) > 12:
        sides[0][sides[0].index(longest)] = shortened(longest, text_width(longest) - 1)
    name, dot, rest = joined(sides[0]).partition(" · ")
    gap = " " * max(2, 2 - excess())
    canvas.write(Rect(0, 0, canvas.width, 1), [[
        (f" {name}", look.strong),
        (f"{dot}{rest}{gap}{joined(sides[1])} ", look.text)]])


def legend(look: Look, meanings: Mapping[Mark, str], hues: range, swatches: bool,
           arrows: bool, sets: str = "sets") -> list[Line]:
    """Return the legend's items. `hues` are the flood's or the sets' colours, if they show."""
    def sample(mark: int, width: int) -> Span:
        if arrows and mark in look.pointing(Mark.PATH in meanings):
            return look.arrow(mark, _EAST)
        if not (swatches and look.colours):
            return look.roomy.glyph(mark), look.roomy.on(mark)
        if not look.needs_glyph(mark):
            return " " * width, look.solid(mark)
        return look.glyph(mark), look.on(mark)

    samples: dict[str, list[Span]] = {}
    for mark in filter(meanings.__contains__, MEANINGS):
        spans = samples.setdefault(meanings[mark], [])
        if (span := sample(Mark.MUD if mark in DRY else mark, 2)) not in spans:
            spans += span, (" ", look.dim)
    items: list[Line] = [[*spans, (meaning, look.dim)] for meaning, spans in samples.items()]
    if hues:
        items.insert(2, [*(sample(hue, 1) for hue in hues[::len(hues) // 5]),
                         (" distance" if hues is HUES else f" {sets}", look.dim)])
    return items


def draw_legend(canvas: Canvas, look: Look, items: Sequence[Line], progress: float | None) -> None:
    area = Rect(1, canvas.height - 2, canvas.width - 2, 1)
    lines = flowed(items, area.width, ("  ", look.dim))
    if lines[1:]:
        lines = flowed(items, area.width, (" ", look.dim))
    canvas.write(area, lines)
    width = min(_BAR_WIDTH, area.width - line_width(lines[0] if lines else []) - 2)
    if progress is not None and width >= 6:
        canvas.put(area.right - width, area.top, bar(look, progress, width))


def bar(look: Look, share: float, width: int) -> Line:
    full = int(share * width)
    return [("━" * full, look.accent._replace(bold=False)), ("─" * (width - full), look.dim)]


def draw_hints(canvas: Canvas, look: Look, hints: Sequence[tuple[str, str]], keep: int) -> None:
    """Draw as many hints as fit, and always the last `keep`."""
    items = [[(key, look.accent), (f" {label}", look.text)] for key, label in hints]
    area = Rect(1, canvas.height - 1, canvas.width - 2, 1)
    width = sum(line_width(item) + 2 for item in items) - 2
    while len(items) > keep and width > area.width:
        width -= line_width(items.pop(-keep - 1)) + 2
    canvas.write(area, flowed(items, area.width, ("  ", look.text)))


def draw_notices(canvas: Canvas, look: Look, body: Rect, notices: Iterable[str]) -> None:
    lines = [line for notice in notices for line in wrapped(notice, body.width - 4)]
    lines = lines[:body.height // 2]
    width = max(map(text_width, lines), default=0) + 2
    area = body.centred(width, 1)._replace(top=body.bottom - len(lines), height=len(lines))
    canvas.fill(area, look.selected)
    canvas.write(area.inset(left=1), ([(line, look.selected)] for line in lines))


def box_around(body: Rect, width: int, height: int) -> Rect:
    """Return the inside of a centred box that would hold so much, as far as there is room."""
    return body.centred(width + 4, height + 2).inset(2, 1, 2, 1)


def draw_box(canvas: Canvas, look: Look, inside: Rect, title: str, lines: Iterable[Line]) -> None:
    outer = inside.inset(-2, -1, -2, -1)
    title = shortened(f" {title} ", inside.width)
    rule = "─" * (inside.width + 2)
    canvas.write(outer, [
        [("┌─", look.dim), (title, look.accent), (rule[text_width(title) + 1:] + "┐", look.dim)],
        *[[("│" + " " * (inside.width + 2) + "│", look.dim)]] * inside.height,
        [(f"└{rule}┘", look.dim)]])
    canvas.write(inside, lines)


def table(look: Look, rows: Sequence[Sequence[str]]) -> list[Line]:
    """Lay out a heading and rows, with the first column to the left and the rest to the right."""
    widths = [max(map(text_width, column)) for column in zip(*rows)]
    lines: list[Line] = []
    for row in rows:
        gaps = [" " * (width - text_width(text)) for text, width in zip(row, widths)]
        rest = "".join(f"  {gap}{text}" for gap, text in zip(gaps[1:], row[1:]))
        lines.append([(row[0] + gaps[0], look.strong if lines else look.dim),
                      (rest, look.text if lines else look.dim)])
    return lines


def paragraph(text: str, width: int, style: Style) -> list[Line]:
    return [[(line, style)] for line in wrapped(text, width)]

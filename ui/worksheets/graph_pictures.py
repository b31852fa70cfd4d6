"""Draw a graph and its table, with the first `given` rows filled in, or with None all of them."""

import re
from functools import lru_cache
from html import escape
from math import inf
from typing import NamedTuple

from mazegen.engine.jobs import finish
from mazegen.engine.marks import Mark, Stroke
from mazegen.engine.tables import Kind
from mazegen.render.graph_scene import GraphScene
from mazegen.render.layout.fitting import extent
from mazegen.render.layout.plan import Plan, weight_widths
from mazegen.render.palettes import THEMES
from mazegen.render.pictures import svg
from mazegen.render.pictures.graph_page import GraphPage, graph_page, letters
from mazegen.render.pictures.graph_picture import GraphPicture
from mazegen.worlds.grid import Point
from mazegen.worlds.world import World

from .puzzles import Puzzle


class Capacity(NamedTuple):
    """What fits in an exercise's share of a sheet, with room for a pencil and legible type."""

    rows: int
    tall_rows: int  # with no more than these, each has room for a second line of the queue
    letters: int  # across its table
    plan: Point  # the most columns and rows of its graph's plan


_CAPACITIES = {  # by how many exercises share the sheet
    1: Capacity(22, 13, 100, (96, 22)), 2: Capacity(15, 11, 58, (46, 16)),
    3: Capacity(11, 6, 58, (42, 10)), 4: Capacity(9, 5, 55, (40, 8))}
_PLANS = (34, 7), (40, 8), (42, 10), (46, 13), (46, 16), (64, 16), (88, 16), (80, 22), (96, 22)
_PLACES_PER_EDGE = 18  # with fewer, a plan is a tangle
_PADDING = 2  # letters, round each column
_PALETTE = THEMES["mono"].palette()


def graph_and_table(puzzle: Puzzle, given: int | None, exercises: int) -> str:
    return _picture(puzzle, given, exercises) + _table(puzzle, given)


def misfit(puzzle: Puzzle, exercises: int) -> str:
    """Return why a graph does not fit a sheet of so many exercises, or "" if it does."""
    capacity, rows = _CAPACITIES[exercises], _rows_on_a_sheet(puzzle)
    *widths, queue = _column_widths(puzzle)
    lines = 2 if rows <= capacity.tall_rows else 1
    if rows > capacity.rows:
        return f"its table needs {rows} rows, and there is room for {capacity.rows}"
    if sum(widths) + _PADDING * len(widths) + queue / lines > capacity.letters:
        return "its table would be too wide; shorter names or weights would help"
    return "" if _page(puzzle, exercises) else "its picture would be too crowded to read"


def _page(puzzle: Puzzle, exercises: int) -> GraphPage | None:
    label_room = max(map(len, puzzle.notes.values()), default=0)
    return _best_page(puzzle.subject.world, label_room, _CAPACITIES[exercises].plan, puzzle.is_own)


@lru_cache(maxsize=8)
def _best_page(world: World, label_room: int, most: Point, in_proportion: bool) -> GraphPage | None:
    """Return the smallest legible page or, to keep `in_proportion`, the least stretched one."""
    stretched = []
    # The lowest plans crowd a graph that may not fill their width, so they come last for it.
    for columns, rows in sorted(_PLANS, key=lambda plan: in_proportion and plan[1] < 10):
        if columns > most[0] or rows > most[1] or (
                columns * rows < _PLACES_PER_EDGE * len(world.edges())):
            continue
        page = finish(graph_page(world, size=(columns, rows), room=label_room,
                                 in_proportion=in_proportion))
        if _is_legible(world, page.plan):
            if not in_proportion or page.plan.stretch == 1:
                return page
            stretched.append(page)
    return min(stretched, key=lambda page: page.plan.stretch, default=None)


def _is_legible(world: World, plan: Plan) -> bool:
    """Tell whether no vertex touches another, and each edge and each weight can be seen."""
    is_weighted = any(weight_widths(world).values())
    return plan.is_clear() and all(len(route.cells) > 1 and (route.weight or not is_weighted)
                                   for route in plan.routes.values())


def _picture(puzzle: Puzzle, given: int | None, exercises: int) -> str:
    world, page, notes = puzzle.subject.world, _page(puzzle, exercises), puzzle.notes
    assert page
    shade = Mark.VISITED if puzzle.has_start else Mark.FLOOR
    scene = GraphScene(
        world, labels=(lambda vertex: [notes[vertex]]) if notes else None,
        spots={end: shade for end in (world.entry, world.exit) if end is not None},
        strokes={edge: Stroke.TREE for edge in puzzle.edges[:given] if edge})
    return (f'<svg class="graph" viewBox="{_view_box(page)}" style="--rows: {page.plan.size[1]}">'
            f"{svg.elements(GraphPicture(page, _PALETTE).shapes(scene))}</svg>")


def _view_box(page: GraphPage) -> str:
    """Return the part of a page that is drawn on, so that it prints as large as it can."""
    plan = page.plan
    places = [complex(*cell) for route in plan.routes.values()
              for cell in (*route.cells, route.weight) if cell]
    places += [complex(x + side * width / 2, y)
               for (x, y), width in zip(plan.spots, plan.widths) for side in (-1, 1)]
    corner, size = extent(list(map(page.pixel, places)))
    has_loop = any(a == b for a, b in plan.routes)  # which is drawn larger than its route
    margin = page.unit * (complex(2, 2.4) if has_loop else complex(1, 1.4))
    corner, size = corner - margin, size + 2 * margin
    return f"{corner.real:.0f} {corner.imag:.0f} {size.real:.0f} {size.imag:.0f}"


def _table(puzzle: Puzzle, given: int | None) -> str:
    headings, *rows = _texts(puzzle)
    if given is not None:
        rows[given:] = [[""] * len(headings)] * (_rows_on_a_sheet(puzzle) - given)
    # An empty column must still be wide enough for its longest answer.
    widths, style = _column_widths(puzzle), ' class="even"'
    if _ends_with_a_list(puzzle):
        widths[-1], style = 0, ""
    head = "".join(f'<th style="--letters: {width:.1f}">{_cell(heading)}</th>'
                   for heading, width in zip(headings, widths))
    body = "".join(f"<tr>{''.join(f'<td>{_cell(text)}</td>' for text in row)}</tr>" for row in rows)
    return (f'<table{style} style="--rows: {len(rows)}">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>")


def _ends_with_a_list(puzzle: Puzzle) -> bool:
    """Tell whether the last column is one such as the queue, which takes all the spare room."""
    return puzzle.table is not None and puzzle.table.columns[-1].kind is Kind.PLAIN


def _cell(text: str) -> str:
    """Escape a cell's text, so that a line may break only between a queue's entries."""
    return re.sub(r"(?<![,}]) ", "\N{NO-BREAK SPACE}", escape(text))


def _rows_on_a_sheet(puzzle: Puzzle) -> int:
    """Return the rows to print: one for each vertex, or at least up to the next multiple of ten.

    Just those that are needed would tell how soon a search is over.
    """
    needed = len(puzzle.table or ())
    return max(needed, min(puzzle.subject.world.size, needed // 10 * 10 + 10))


def _column_widths(puzzle: Puzzle) -> list[float]:
    """Return how many average letters the longest text of each column takes."""
    return [max(letters(text) - sum(map(text.count, " ,.")) / 2 for text in column)
            for column in zip(*_texts(puzzle))]


def _texts(puzzle: Puzzle) -> list[list[str]]:
    """Return the table's headings, then its rows."""
    table, world = puzzle.table, puzzle.subject.world
    assert table is not None
    return [[column.name for column in table.columns],
            *(["∞" if value == inf else column.text(world, value)
               for column, value in zip(table.columns, values)]
              for values, _ in table)]

"""A graph beside its table, with the first row on a sheet, or all of them (None) in the key."""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from mazegen.engine.jobs import finish
from mazegen.engine.marks import Mark
from mazegen.render import svg
from mazegen.render.graph_page import GraphPage, graph_page, letters
from mazegen.render.graph_picture import GraphPicture
from mazegen.render.graph_plan import weight_widths
from mazegen.render.graph_scene import GraphScene, Stroke
from mazegen.render.palettes import THEMES
from mazegen.worlds.world import World

from .puzzles import Puzzle


class Room(NamedTuple):
    """What an exercise has, with rows that a pencil fits and no text under about 6 points."""

    rows: int
    tall_rows: int  # with no more than these, each has room for a second line of the queue
    letters: int  # across its table
    plans: int  # how many of `_PLANS` can be read there


_ROOMS = {1: Room(22, 13, 100, 6), 2: Room(15, 11, 58, 4), 3: Room(11, 6, 58, 3),
          4: Room(9, 5, 55, 2)}
_PLANS = (34, 7), (40, 8), (42, 10), (46, 13), (64, 16), (88, 16)  # in columns and rows
_PLACES_PER_EDGE = 18  # with fewer, a plan is a tangle
_PADDING = 2  # letters, round each column
_PALETTE = THEMES["mono"].palette()


def graph_and_table(puzzle: Puzzle, given: int | None) -> str:
    return _picture(puzzle, given) + _table(puzzle, given)


def misfit(puzzle: Puzzle, exercises: int) -> str:
    room, rows = _ROOMS[exercises], _rows_on_a_sheet(puzzle)
    *widths, queue = (max(map(_width, column)) for column in zip(*_texts(puzzle)))
    lines = 2 if rows <= room.tall_rows else 1
    if rows > room.rows:
        return f"its table needs {rows} rows, and there is room for {room.rows}"
    if sum(widths) + _PADDING * len(widths) + queue / lines > room.letters:
        return "its table would be too wide; shorter names or weights would help"
    page = _page(puzzle)
    if not page or page.plan.size not in _PLANS[:room.plans]:
        return "its picture would be too crowded to read"
    return ""


def _width(text: str) -> float:
    return letters(text) - sum(map(text.count, " ,.")) / 2


def _page(puzzle: Puzzle) -> GraphPage | None:
    return _smallest_page(puzzle.subject.world, max(map(len, puzzle.notes.values()), default=0))


@lru_cache(maxsize=8)
def _smallest_page(world: World, room: int) -> GraphPage | None:
    """On which no vertex touches another, and each weight has a place."""
    weighted = any(weight_widths(world).values())
    for columns, rows in _PLANS:
        if columns * rows < _PLACES_PER_EDGE * len(world.edges()):
            continue
        page = finish(graph_page(world, size=(columns, rows), room=room))
        plan = page.plan
        if plan.is_clear() and all(len(route.cells) > 1 and (route.weight or not weighted)
                                   for route in plan.routes.values()):
            return page
    return None


def _picture(puzzle: Puzzle, given: int | None) -> str:
    world, page, notes = puzzle.subject.world, _page(puzzle), puzzle.notes
    assert page
    shaded = Mark.FLOOR if puzzle.lists_edges else Mark.VISITED  # then it has no start
    scene = GraphScene(
        world, labels=(lambda vertex: [notes[vertex]]) if notes else None,
        spots={end: shaded for end in (world.entry, world.exit) if end is not None},
        strokes={edge: Stroke.TREE for edge in puzzle.edges[:given] if edge})
    trim = page.unit  # of the margin
    width, height = (side - 2 * trim for side in page.size)
    return (f'<svg class="graph" viewBox="{trim} {trim} {width} {height}">'
            f"{svg.elements(GraphPicture(page, _PALETTE).shapes(scene))}</svg>")


def _table(puzzle: Puzzle, given: int | None) -> str:
    def line(tag: str, texts: list[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{_cell(text)}</{tag}>' for text in texts)}</tr>"

    headings, *rows = _texts(puzzle)
    if given is not None:
        rows[given:] = [[""] * len(headings)] * (_rows_on_a_sheet(puzzle) - given)
    return (f'<table style="--rows: {len(rows)}">'
            f"<thead>{line('th', headings)}</thead>"
            f"<tbody>{''.join(line('td', row) for row in rows)}</tbody></table>")


def _cell(text: str) -> str:
    """A line may break between a queue's entries, but not between a name and its figure."""
    return re.sub(r"(?<![,}]) ", "\N{NO-BREAK SPACE}", escape(text))


def _rows_on_a_sheet(puzzle: Puzzle) -> int:
    """At least one for each vertex, so that they do not tell how soon a search is over."""
    return max(len(puzzle.edges), puzzle.subject.world.size)


def _texts(puzzle: Puzzle) -> list[list[str]]:
    """The headings, then the rows."""
    table, world = puzzle.table, puzzle.subject.world
    assert table is not None
    return [[column.name for column in table.columns],
            *([column.text(world, value) for column, value in zip(table.columns, values)]
              for values, _ in table)]

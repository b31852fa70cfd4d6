"""The lesson panel: the pseudo-code, what has just happened, and the live data structure."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazegen.engine.board import Board
from mazegen.engine.run import OPENING_STEPS
from mazegen.engine.watch import Structure, Watch
from mazegen.worlds.world import Trait, World

from ...config.keys import PANEL_VIEWS
from ..canvas import Canvas, Line, Rect
from ..chrome import paragraph
from ..look import Look
from .forest import FOREST_HEIGHT, forest_height, forest_lines
from .heap import HEAP_HEIGHT, heap_lines
from .intervals import interval_lines, intervals_height
from .listing import code, listed
from .lists import list_height, lists, next_out, totals
from .program import program_lines
from .room import allot
from .table import USUAL_ROWS, table_height, table_lines

__all__ = ["code", "draw_panel", "explanation", "next_out", "split", "views_of"]

NARROWEST, WIDEST = 38, 62  # with the rule down its side
SENTENCE_ROWS = FEWEST_CODE_ROWS = 3


class DataView(NamedTuple):
    """The list, table or tree under the sentence."""

    least: int  # the rows without which it says nothing
    wanted: int  # the rows for which the listing scrolls
    lines: Callable[[int], Sequence[Line]]  # given its rows


def split(body: Rect) -> tuple[Rect, Rect]:
    """Return the areas for the maze and for the panel's text."""
    width = min(max(NARROWEST, min(WIDEST, body.width // 3)), body.width // 2)
    return body.inset(right=width), body.inset(left=body.width - width + 2)


def draw_panel(canvas: Canvas, look: Look, area: Rect, lines: Sequence[Line]) -> None:
    canvas.write(Rect(area.left - 2, area.top, 1, area.height), [[("│", look.dim)]] * area.height)
    canvas.write(area, lines)


def views_of(board: Board) -> list[str]:
    """Return the views that a run has: a list, and perhaps a table and a tree."""
    if not board.script.algorithm.code:
        return ["list"]
    watch = board.opening if board.index < OPENING_STEPS else board.watch
    has_tree = watch.forest or watch.intervals or _heap(watch)
    return list(PANEL_VIEWS if has_tree else PANEL_VIEWS[:2])


def explanation(look: Look, area: Rect, board: Board, remark: Sequence[Line],
                mark_next: bool, view: str = "list", sums_up: bool = False,
                turns: int | None = None) -> list[Line]:
    """Return the panel's lines: the listing, the step's sentence, and the data in that `view`.

    A `remark` goes above the sentence, or in its place if it `sums_up`. A run that lacks the
    `view` shows its list. Where rows are short, the listing scrolls to make room for the data.
    """
    width, height, watch = area.width, area.height, board.watch
    view = view if view != "list" and view in views_of(board) else "list"
    has_data = board.in_step and (view == "list" or board.has_table)
    sentence = "" if sums_up and has_data else _sentence(board, has_data)
    said = [*remark, *paragraph(sentence, width, look.strong)]
    rules = rule_lines(look, width, board)
    counts = [] if view == "table" else totals(look, width, board)
    data = _data_view(look, area, board, mark_next, view, turns)
    listing, current = listed(width, height, board)
    # The sentence has rows to spare, so that what follows it keeps still.
    sentence_rows = SENTENCE_ROWS - 1 if watch.program else SENTENCE_ROWS
    rest = [("code", len(listing)), ("lower gap", 1)]
    rows = allot(height, [
        ("said", len(said)), ("code", max(1, len(current))), ("data", data.least),
        ("totals", len(counts)), ("said", sentence_rows), ("code", FEWEST_CODE_ROWS),
        ("rules", len(rules)), ("upper gap", 1), ("data", data.wanted),
        *(rest if view == "list" else reversed(rest)), ("data", height)])
    if rows["rules"] < len(rules):
        rules = []
    return [*code(look, width, rows["code"], board), *rules,
            *_padded([], rows["upper gap"]), *_padded(said, rows["said"] + rows["lower gap"]),
            *counts, *(data.lines(rows["data"]) if has_data else ())][:height]


def rule_lines(look: Look, width: int, board: Board) -> list[Line]:
    """Return the rules that a class needs in order to predict a run, such as how ties go."""
    return [line for rule in _rules(board.script.algorithm.rules, board.world)
            for line in paragraph(rule, width, look.dim)]


def _sentence(board: Board, has_data: bool) -> str:
    """Return what the latest step did, or else what to press."""
    if board.event is None:
        return "Nothing has happened yet." if board.script.algorithm.code else _advice(board.world)
    if not has_data:
        return "Replaying from the seed..."
    return board.watch.sentence(board.event)


def _advice(world: World) -> str:
    """Say what to press on a world that has no run."""
    if Trait.GRAPH not in world.traits:
        return world.say("This {maze} has no steps. Press s to solve it.")
    if Trait.TWO_WAY in world.traits:
        return "Press s for a search, or a for a spanning tree."
    return "Press s for a search."


def _data_view(look: Look, area: Rect, board: Board, mark_next: bool, view: str,
               turns: int | None) -> DataView:
    width, world, watch, event = area.width, board.world, board.watch, board.event
    if view == "table":
        table = (watch if event else board.opening).table
        height = table_height(world, table)
        return DataView(min(height, 1 + USUAL_ROWS), height,
                        lambda rows: table_lines(look, width, rows, world, table, event,
                                                 board.path[::-1], turns))
    if view == "tree":
        if event and (forest := watch.table.forest):
            return DataView(FOREST_HEIGHT - 2, forest_height(world),
                            lambda rows: forest_lines(look, width, rows, world, forest, event))
        if intervals := watch.intervals:
            height = intervals_height(world)
            return DataView(height, height,
                            lambda rows: interval_lines(look, width, rows, world, intervals))
        if heap := _heap(watch):
            return DataView(HEAP_HEIGHT - 2, HEAP_HEIGHT,
                            lambda rows: heap_lines(look, width, rows, world, heap, mark_next))
        return DataView(1, HEAP_HEIGHT, lambda _: [[("The tree will be drawn here.", look.dim)]])
    if program := watch.program:
        return DataView(area.height // 3, area.height // 2,
                        lambda rows: program_lines(look, width, rows, program()))
    return DataView(2 * len(watch.structures), list_height(look, width, board),
                    lambda rows: lists(look, width, rows, board, mark_next))


def _heap(watch: Watch) -> Structure | None:
    return next((structure for structure in watch.structures if structure.as_heap), None)


def _padded(lines: Sequence[Line], rows: int) -> list[Line]:
    return [*lines, *[()] * (rows - len(lines))]


@lru_cache(maxsize=1)
def _rules(rules: Callable[[World], list[str]], world: World) -> list[str]:
    """Return the algorithm's rules, cached: to know whether h overestimates takes a search."""
    return rules(world)

"""What stays in the panel while a question is open: all that does not give its answer away."""

from mazegen.engine.board import Board
from mazegen.engine.steps import Ask, Event

from ..canvas import Line
from ..look import Look
from .forest import forest_lines
from .heap import heap_lines
from .intervals import interval_lines
from .lists import jumbled, list_height, lists, totals
from .table import table_lines


def clues(look: Look, width: int, rows: int, board: Board, asked: Event, view: str) -> list[Line]:
    """Return the panel's lower half, in the user's `view` if that is safe."""
    world, watch, question = board.world, board.watch, asked[0].question
    if not (board.event and board.in_step and rows > 1):
        return []
    about_order = question is not None and question.kind is Ask.NEXT_OUT
    # A grid's table is in order of arrival, and a table of turns ends with the queue itself.
    if view == "table" and (watch.table.by_name or not about_order):
        return table_lines(look, width, rows, world, watch.table, None)
    if view == "tree" and watch.table.forest:
        return forest_lines(look, width, rows, world, watch.table.forest, asked)
    if view == "tree" and watch.intervals:
        return interval_lines(look, width, rows, world, watch.intervals)
    if not watch.structures:
        return totals(look, width, board)[:rows]
    list_rows = min(rows, list_height(look, width, board))
    if about_order:
        return jumbled(look, width, list_rows, board)
    heaps = [structure for structure in watch.structures if structure.as_heap]
    if view == "tree" and heaps:
        return heap_lines(look, width, rows, world, heaps[0], mark_next=False)
    return lists(look, width, list_rows, board, mark_next=False)

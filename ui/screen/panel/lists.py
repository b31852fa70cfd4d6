"""A run's stacks, queues and heaps, as lists of their items."""

from collections.abc import Sequence

from mazegen.engine.board import Board
from mazegen.engine.marks import Mark
from mazegen.engine.watch import LEFT_OUT, Item, Structure

from ..canvas import Line, flowed, text_width
from ..look import Look
from .room import label

FEWEST_ITEM_ROWS, PREFERRED_ITEM_ROWS, MOST_ITEM_ROWS = 2, 4, 5
MOST_JUMBLED = 200


def lists(look: Look, width: int, rows: int, board: Board, mark_next: bool) -> list[Line]:
    """Return the lines that list each structure's items, in the order in which they leave it."""
    structures = [structure._replace(ordered=structure.ordered and mark_next)
                  for structure in board.watch.structures]
    return _listed(look, width, rows, board, structures)


def list_height(look: Look, width: int, board: Board) -> int:
    """Return the rows that the lists may take from the listing.

    A short list gets a row to spare, so that the panel keeps still as it grows and shrinks.
    """
    structures = board.watch.structures
    needed = [len(_item_lines(look, width, PREFERRED_ITEM_ROWS, board, structure))
              for structure in structures]
    return len(structures) * (1 + max([FEWEST_ITEM_ROWS, *needed]))


def jumbled(look: Look, width: int, rows: int, board: Board) -> list[Line]:
    """Return the lists for a question: sorted by name, with no keys, so that they tell nothing."""
    def by_name(structure: Structure) -> Structure:
        items = sorted(Item(item.cells, "" if item.cells else item.note)
                       for item in structure.peek(MOST_JUMBLED))
        return Structure(structure.name, structure.size, lambda count: items[:count], False)

    structures = board.watch.structures if board.in_step else []
    return _listed(look, width, rows, board, list(map(by_name, structures)), ", order hidden")


def totals(look: Look, width: int, board: Board) -> list[Line]:
    """Return the run's running totals."""
    named = board.watch.totals.items() if board.in_step else ()
    return list(flowed(([(f"{board.world.say(name)} ", look.dim), (f"{total():,}", look.accent)]
                        for name, total in named), width, ("   ", look.dim)))


def heading(look: Look, name: str, size: int, more: str = "") -> Line:
    return [(name, look.accent), (f" ({size:,}){more}", look.dim)]


def describe(board: Board, item: Item) -> str:
    """Return an item as text, such as "B g=10 stale"."""
    name = "-".join(map(board.world.name, item.cells))
    return " ".join(filter(None, [name, item.note, "stale" if item.stale else ""]))


def next_out(board: Board) -> list[Item]:
    """Return the item that leaves each structure next, unless it is stale: its vertex is done."""
    return [item for structure in board.watch.structures if structure.ordered and board.in_step
            for item in structure.peek(1) if not item.stale]


def _listed(look: Look, width: int, rows: int, board: Board, structures: Sequence[Structure],
            more: str = "") -> list[Line]:
    """Share the rows among the structures, and return each one's heading and items."""
    lines: list[Line] = []
    for place, structure in enumerate(structures):
        share = min((rows - len(lines)) // (len(structures) - place) - 1, MOST_ITEM_ROWS)
        if share > 0:
            lines += [heading(look, board.world.say(structure.name), structure.size(), more),
                      *_item_lines(look, width, share, board, structure)]
    return lines


def _item_lines(look: Look, width: int, rows: int, board: Board,
                structure: Structure) -> Sequence[Line]:
    """Return as many of a structure's items as fit, in columns."""
    def text_of(item: Item) -> str:
        if text_width(whole := describe(board, item)) < width:
            return whole
        return f"{label(board.world, item.cells, width - 2 - len(item.note))} {item.note}"

    items = list(structure.peek(rows * (width // 3)))
    texts = list(map(text_of, items))
    widths = [text_width(text) for text in texts]
    count = len(texts)
    while count > 1 and count > rows * ((width + 1) // (max(widths[:count]) + 2)):
        count -= 1
    column = max(widths[:count], default=0)
    pieces: list[Line] = []
    for item, text, size in zip(items[:count], texts, widths):
        is_first = structure.ordered and not pieces
        style = look.dim if item.stale else look.on(Mark.NEXT) if is_first else look.text
        pieces.append([(f"{'>' if is_first else ' '}{text}{' ' * (column - size)}", style)])
    gap = " ", look.text
    if structure.size() > count:
        pieces.append([(f" {LEFT_OUT}", look.text)])
        if count > 1 and len(flowed(pieces, width, gap)) > rows:
            del pieces[-2]
    return flowed(pieces, width, gap)[:rows]

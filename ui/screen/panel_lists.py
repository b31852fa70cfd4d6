"""A run's stacks, queues and heaps, as lists of their items."""

from collections.abc import Sequence

from mazegen.engine.board import Board
from mazegen.engine.marks import Mark
from mazegen.engine.watch import LEFT_OUT, Item, Structure

from .canvas import Line, flowed, text_width
from .look import Look
from .panel_room import label

MOST_ITEM_ROWS = 5
MOST_JUMBLED = 200


def lists(look: Look, width: int, rows: int, board: Board, mark_next: bool) -> list[Line]:
    """Each structure in its own order."""
    return _share(look, width, rows, board,
                  [structure._replace(ordered=structure.ordered and mark_next)
                   for structure in board.watch.structures])


def jumbled(look: Look, width: int, rows: int, board: Board) -> list[Line]:
    """For a question: what each structure holds, by name, with no key and no hint of its order."""
    def by_name(structure: Structure) -> Structure:
        items = sorted(Item(item.cells, "" if item.cells else item.note)
                       for item in structure.peek(MOST_JUMBLED))
        return Structure(structure.name, structure.size, lambda count: items[:count], False)

    structures = board.watch.structures if board.in_step else []
    return _share(look, width, rows, board, list(map(by_name, structures)), ", order hidden")


def heading(look: Look, name: str, size: int, more: str = "") -> Line:
    return [(name, look.accent), (f" ({size:,}){more}", look.dim)]


def describe(board: Board, item: Item) -> str:
    return " ".join(filter(None, ["-".join(map(board.world.name, item.cells)), item.note,
                                  "stale" * item.stale]))


def next_out(board: Board) -> list[Item]:
    """What leaves each data structure next."""
    return [item for structure in board.watch.structures if structure.ordered and board.in_step
            for item in structure.peek(1)]


def _share(look: Look, width: int, rows: int, board: Board, structures: Sequence[Structure],
           more: str = "") -> list[Line]:
    lines: list[Line] = []
    for place, structure in enumerate(structures):
        share = min((rows - len(lines)) // (len(structures) - place) - 1, MOST_ITEM_ROWS)
        if share > 0:
            lines += [heading(look, board.world.say(structure.name), structure.size(), more),
                      *_items(look, width, share, board, structure)]
    return lines


def _items(look: Look, width: int, rows: int, board: Board, structure: Structure) -> Sequence[Line]:
    """As many as fit, in columns."""
    def text(item: Item) -> str:
        if text_width(whole := describe(board, item)) < width:
            return whole
        return f"{label(board.world, item.cells, width - 2 - len(item.note))} {item.note}"

    texts = list(map(text, structure.peek(rows * (width // 3))))
    widths = [1 + text_width(text) for text in texts]
    count = len(texts)
    while count > 1 and count > rows * ((width + 1) // (max(widths[:count]) + 1)):
        count -= 1
    column, texts = max(widths[:count], default=0), texts[:count]
    pieces: list[Line] = [[(f" {text}{' ' * (column - size)}", look.text)]
                          for text, size in zip(texts, widths)]
    if pieces and structure.ordered:
        pieces[0] = [(">" + pieces[0][0][0][1:], look.on(Mark.NEXT))]
    more: list[Line] = [[(f" {LEFT_OUT}", look.text)]] * (structure.size() > count)
    if count > 1 and len(flowed(pieces + more, width, (" ", look.text))) > rows:
        pieces.pop()
    return flowed(pieces + more, width, (" ", look.text))[:rows]

"""The lesson panel: the pseudo-code, what has just happened, and the live data structure."""

from collections.abc import Sequence

from mazegen.board import Board
from mazegen.marks import Mark
from mazegen.steps import Step
from mazegen.watch import Item, Structure

from .canvas import Canvas, Line, Rect, flowed, line_width, shortened
from .chrome import paragraph
from .look import Look

NARROWEST, WIDEST = 38, 62  # with the rule down its side
SENTENCE_ROWS = 3


def split(body: Rect) -> tuple[Rect, Rect]:
    """The areas for the maze and for the panel's text."""
    width = min(max(NARROWEST, min(WIDEST, body.width // 3)), body.width // 2)
    return body.inset(right=width), body.inset(left=body.width - width + 2)


def draw_panel(canvas: Canvas, look: Look, area: Rect, lines: Sequence[Line]) -> None:
    canvas.write(Rect(area.left - 2, area.top, 1, area.height), [[("│", look.dim)]] * area.height)
    canvas.write(area, lines)


def explanation(look: Look, area: Rect, board: Board, done: bool,
                remark: Sequence[Line] = ()) -> list[Line]:
    """A `remark` goes above the sentence."""
    width = area.width
    if board.event is None:
        sentence = "Nothing has happened yet." if not done else "This maze has no steps to show."
    elif not board.in_step:
        sentence = "Replaying from the seed..."
    else:
        sentence = board.watch.tell(board.event[0].says, board.event)
    said = [*remark, *paragraph(sentence, width, look.strong)]
    said += [[]] * (SENTENCE_ROWS - len(said))  # so that what follows keeps still
    totals = flowed(([(f"{name} ", look.dim), (f"{total():,}", look.accent)]
                     for name, total in board.watch.totals.items() if board.in_step),
                    width, ("   ", look.dim))
    structures = board.watch.structures if board.in_step else []
    room = area.height - len(said) - len(totals) - 2 - 2 * min(3, len(structures))
    lines = [*code(look, width, max(3, room), board), [], *said, [], *totals]
    for place, structure in enumerate(structures):
        rows = (area.height - len(lines)) // (len(structures) - place)
        lines += contents(look, width, max(2, rows), board, structure)
    return lines


def code(look: Look, width: int, rows: int, board: Board) -> list[Line]:
    """The listing that is running, scrolled to its current line."""
    listing, watch = board.script.listing(board.step), board.watch
    if watch.line and board.in_step and listing is board.script.algorithm.code:
        current = watch.line()
    else:
        current = listing.index(board.step) if board.step in listing else -1
    first = max(0, min(current - rows // 2, len(listing) - rows))
    lines: list[Line] = []
    for number, entry in enumerate(listing[first:first + rows], first):
        text = shortened(entry.line if isinstance(entry, Step) else entry, width - 2)
        lines.append([(f"▶ {text:{width - 2}}", look.selected)] if number == current
                     else [(f"  {text}", look.text)])
    return lines


def contents(look: Look, width: int, rows: int, board: Board, structure: Structure) -> list[Line]:
    """A heading, and as many items as fit."""
    size, rows = structure.size(), min(rows, 9)
    items = list(structure.peek((rows - 1) * (width // 7)))
    pieces: list[Line] = [[(shortened(describe(board, item), width), look.text)] for item in items]
    if pieces and structure.ordered:
        pieces[0] = [(f">{pieces[0][0][0]}", look.on(Mark.NEXT))]
    lines = flowed(pieces, width, ("  ", look.text))[:rows - 1]
    if sum(len(line) + 1 for line in lines) // 2 < size and lines:
        while line_width(lines[-1]) + 4 > width:
            del lines[-1][-2:]
        lines[-1].append((" ...", look.dim))
    return [[(structure.name, look.accent), (f" ({size:,})", look.dim)], *lines]


def describe(board: Board, item: Item) -> str:
    return " ".join(filter(None, ["-".join(map(board.grid.name, item.cells)), item.note]))


def next_out(board: Board) -> list[Item]:
    """What leaves each data structure next."""
    return [item for structure in board.watch.structures if structure.ordered and board.in_step
            for item in structure.peek(1)]

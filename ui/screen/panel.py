"""The lesson panel: the pseudo-code, what has just happened, and the live data structure."""

from collections.abc import Sequence

from mazegen.engine.board import Board
from mazegen.engine.marks import Mark
from mazegen.engine.steps import Step
from mazegen.engine.watch import Item, Structure

from .canvas import Canvas, Line, Rect, flowed, shortened, text_width
from .chrome import paragraph
from .look import Look

NARROWEST, WIDEST = 38, 62  # with the rule down its side
SENTENCE_ROWS, MOST_ITEM_ROWS = 3, 5
VIEWS = "list", "table", "tree"


def views_of(board: Board) -> list[str]:
    """Those of `VIEWS` that a run has."""
    watch = board.watch
    has_tree = bool(watch.forest) or any(structure.as_heap for structure in watch.structures)
    return list(VIEWS[:2 + has_tree])


def split(body: Rect) -> tuple[Rect, Rect]:
    """The areas for the maze and for the panel's text."""
    width = min(max(NARROWEST, min(WIDEST, body.width // 3)), body.width // 2)
    return body.inset(right=width), body.inset(left=body.width - width + 2)


def draw_panel(canvas: Canvas, look: Look, area: Rect, lines: Sequence[Line]) -> None:
    canvas.write(Rect(area.left - 2, area.top, 1, area.height), [[("│", look.dim)]] * area.height)
    canvas.write(area, lines)


def explanation(look: Look, area: Rect, board: Board, remark: Sequence[Line],
                mark_next: bool, view: str = "list") -> list[Line]:
    """A `remark` goes above the sentence."""
    width = area.width
    if board.event is None:
        sentence = ("Nothing has happened yet." if board.script.algorithm.code
                    else "This maze has no steps. Press s to solve it.")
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
    room = area.height - len(said) - len(totals) - 2 - 2 * len(structures)
    lines = [*code(look, width, max(5, room), board), [], *said, [], *totals]
    for place, structure in enumerate(structures):
        rows = (area.height - len(lines)) // (len(structures) - place)
        lines += contents(look, width, max(2, rows), board,
                          structure._replace(ordered=structure.ordered and mark_next))
    return lines


def code(look: Look, width: int, rows: int, board: Board, lit: bool = True) -> list[Line]:
    """The listing that is running, scrolled to its current line, which may be `lit`."""
    listing, watch = board.script.listing(board.step), board.watch
    is_source = not any(isinstance(entry, Step) for entry in listing)
    if is_source and watch.line and board.in_step:
        current = watch.line()
    else:
        current = listing.index(board.step) if board.step in listing else -1
    first = max(0, min(current - rows // 2, len(listing) - rows))
    lines: list[Line] = []
    for number, entry in enumerate(listing[first:first + rows], first):
        text = entry.line if isinstance(entry, Step) else entry
        if is_source:  # numbered, and with a space for each level, as room is short
            indent = (len(text) - len(text.lstrip()) + 3) // 4
            text = f"{number + 1:>{len(str(len(listing)))}} {' ' * indent}{text.lstrip()}"
        text = shortened(text, width - 2)
        lines.append([(f"▶ {text}".ljust(width), look.selected)] if lit and number == current
                     else [(f"  {text}", look.text)])
    return lines


def contents(look: Look, width: int, rows: int, board: Board, structure: Structure) -> list[Line]:
    """A heading, and as many items as fit."""
    size, rows = structure.size(), min(rows, MOST_ITEM_ROWS + 1)

    def first(count: int) -> list[str]:
        return [shortened(describe(board, item), width - 1) for item in structure.peek(count)]

    column = 1 + max(map(text_width, first((rows - 1) * (width // 7))), default=0)
    room = max(1, (width + 1) // (column + 1)) * (rows - 1)
    texts = first(room)
    if size > len(texts) and "..." not in texts:
        texts[max(1, room - 1):] = ["..."] * (room > 1)
    pieces: list[Line] = [[(f" {text}".ljust(column), look.text)] for text in texts]
    if pieces and structure.ordered:
        pieces[0] = [(f">{texts[0]}".ljust(column), look.on(Mark.NEXT))]
    return [[(structure.name, look.accent), (f" ({size:,})", look.dim)],
            *flowed(pieces, width, (" ", look.text))]


def describe(board: Board, item: Item) -> str:
    return " ".join(filter(None, ["-".join(map(board.world.name, item.cells)), item.note]))


def next_out(board: Board) -> list[Item]:
    """What leaves each data structure next."""
    return [item for structure in board.watch.structures if structure.ordered and board.in_step
            for item in structure.peek(1)]

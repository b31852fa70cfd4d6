"""The panel's listing: pseudo-code, or a student's source."""

from mazegen.engine.board import Board
from mazegen.engine.steps import Step

from ..canvas import Line, padded, shortened, text_width, wrapped
from ..look import Look

MOST_PIECES = 3  # of one line that is too long


def code(look: Look, width: int, rows: int, board: Board, lit: bool = True) -> list[Line]:
    """Return the listing, scrolled to its current line, which is highlighted if `lit`."""
    pieces, current = listed(width, rows, board)
    first = max(0, min(current.start - max(0, rows - len(current)) // 2, len(pieces) - rows))
    return [[(padded(f"{'▶' if row == current.start else ' '} {text}", width), look.selected)]
            if lit and row in current else [(f"  {text}", look.text)]
            for row, text in enumerate(pieces[first:first + rows], first)]


def listed(width: int, reach: int, board: Board) -> tuple[list[str], range]:
    """Return the listing's rows of text, and which of them hold the current line.

    A student's source may be long, so only its lines within `reach` of that one are returned.
    """
    listing, watch = board.script.listing(board.step), board.watch
    if watch.line:
        current = watch.line() if board.in_step and board.event else -1
        numbers = range(len(listing))[max(0, current - reach):max(0, current) + reach + 1]
        lines = {number: _numbered(number + 1, len(str(len(listing))), str(listing[number]))
                 for number in numbers}
    else:
        current = listing.index(board.step) if board.step in listing else -1
        lines = {number: board.world.say(entry.line if isinstance(entry, Step) else entry)
                 for number, entry in enumerate(listing)}
    pieces: list[str] = []
    rows = range(0)
    for number, text in lines.items():
        folded = (_folded(text, width - 2) if number == current or not watch.line
                  else [shortened(text, width - 2)])
        if number == current:
            rows = range(len(pieces), len(pieces) + len(folded))
        pieces += folded
    return pieces, rows


def _numbered(number: int, digits: int, text: str) -> str:
    """Return a line of source after its number, indented by only one space a level."""
    indent = (len(text) - len(text.lstrip()) + 3) // 4
    return f"{number:>{digits}} {' ' * indent}{text.lstrip()}"


def _folded(text: str, width: int) -> list[str]:
    """Wrap a long line into at most `MOST_PIECES` rows, with the later ones indented."""
    if text_width(text) <= width:
        return [text]
    indent = min(len(text) - len(text.lstrip(" 0123456789")), width // 2)
    first, *_ = wrapped(text[indent:], width - indent) or [""]
    margin = " " * min(indent + 2, width // 5)
    rest = wrapped(" ".join(text[indent:].split())[len(first):], width - len(margin))
    rest[MOST_PIECES - 2:] = filter(None, [" ".join(rest[MOST_PIECES - 2:])])
    return [text[:indent] + first, *(shortened(margin + piece, width) for piece in rest)]

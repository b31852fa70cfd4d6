"""A page with what the debugger's panel has to cut short: a student's lines and variables."""

from mazegen.engine.board import Board
from mazegen.engine.watch import Readout

from ....screen.canvas import Line, cut, flowed, text_width
from ....screen.look import Look
from ....state.workspace import Workspace
from ...window import Window
from ..page import Page


def show(window: Window, work: Workspace) -> None:
    """Pause the run, and open the page."""
    work.player.pause()
    window.open(Page(window, work.playback.name,
                     lambda look, width: _page(look, width, work.playback.timeline.board)))


def _page(look: Look, width: int, board: Board) -> list[Line]:
    """Lay out the line that has just run, then every variable, then the whole file."""
    watch, code = board.watch, board.script.algorithm.code
    if not (watch.program and watch.line and board.in_step):
        return [[("Replaying from the seed...", look.dim)]]
    digits, current = len(str(len(code))), watch.line()

    def source_line(index: int) -> list[Line]:
        first, *rest = _pieces(str(code[index]), width - digits - 1)
        style = look.selected if index == current else look.text
        return [[(f"{index + 1:>{digits}} ", look.dim), (first, style)],
                *([(" " * (digits + 1), look.dim), (piece, style)] for piece in rest)]

    variables = sorted(watch.program().variables, key=lambda variable: bool(variable.brackets))
    return [*source_line(current), [],
            *(line for variable in variables for line in _variable(look, width, variable)), [],
            *(line for index in range(len(code)) for line in source_line(index))]


def _variable(look: Look, width: int, variable: Readout) -> list[Line]:
    """Lay out one variable as `name = value`, on as many rows as it needs."""
    texts = [f"{text}," for text in variable.texts[:-1]] + list(variable.texts[-1:]) or [""]
    texts[0] = variable.brackets[:1] + texts[0]
    texts[-1] += variable.brackets[1:]
    pieces: list[Line] = [[(f"{variable.name} =", look.accent)]]
    pieces += ([(piece, look.selected if at in variable.fresh else look.text)]
               for at, text in enumerate(texts) for piece in _pieces(text, width - 2))
    first, *rest = flowed(pieces, width - 2, (" ", look.text))
    return [first, *([("  ", look.text), *line] for line in rest)]


def _pieces(text: str, width: int) -> list[str]:
    """Break text into rows, at a space where there is one, and keep its indentation."""
    if text_width(text) <= width or width < 2:
        return [text]
    head = cut(text, width)
    if " " in head.strip():
        head = head[:head.rindex(" ") + 1]
    return [head, *_pieces(text[len(head):], width)]

"""The terminal, through curses: it shows canvases, and reads events as its platform does."""

import curses
import locale
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import perf_counter

from ..canvas import TO_ASCII, Canvas, Line, Style
from ..events import RESIZE, Input
from . import xterm
from .colour_pairs import Pairs

if sys.platform == "win32":
    from ctypes import WinDLL

    from .windows_input import WindowsInput
else:
    from .unix_input import UnixInput

_WINDOWS = sys.platform == "win32"
# Seconds. No wait is longer, since Ctrl-C does not end one on Windows, nor every resize on macOS.
_LONGEST_WAIT = 0.1
_BASIC = (curses.COLOR_BLACK, curses.COLOR_RED, curses.COLOR_GREEN, curses.COLOR_YELLOW,
          curses.COLOR_BLUE, curses.COLOR_MAGENTA, curses.COLOR_CYAN, curses.COLOR_WHITE)


@contextmanager
def opened() -> Iterator["Terminal"]:
    """Start the terminal for a `with` block, and leave it as it was found, however that ends."""
    os.environ.pop("LINES", None)  # exported, these would freeze the size
    os.environ.pop("COLUMNS", None)
    os.environ.setdefault("ESCDELAY", "25")
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    if sys.platform != "win32":
        signal.signal(signal.SIGWINCH, signal.SIG_DFL)  # or curses leaves resizes to readline
        try:
            curses.setupterm()
        except curses.error:
            os.environ["TERM"] = "xterm-256color"  # unknown terminals are modern ones
    terminal = Terminal()
    try:
        terminal.start()
        yield terminal
    finally:
        terminal.leave()


class Terminal:
    def __init__(self) -> None:
        self._window = curses.initscr()
        self._shown: Canvas | None = None
        if sys.platform == "win32":
            self._input = WindowsInput(self._window, WinDLL("kernel32"))
        else:
            self._input = UnixInput(self._window)

    def start(self) -> None:
        curses.noecho()
        curses.cbreak()
        self._window.leaveok(True)
        with suppress(curses.error):
            curses.curs_set(0)
        self.colours = _start_colours()
        self._forget_colours()
        self.unicode = sys.platform == "win32" or locale.nl_langinfo(locale.CODESET) == "UTF-8"
        # Neither the Linux console nor an old Windows one can underline in colour.
        self.underline = self.colours > 8 if _WINDOWS else not max(0, curses.tigetnum("ncv")) & 2
        self._input.start()

    def leave(self) -> None:
        self._input.stop()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def show(self, canvas: Canvas) -> None:
        """Put a canvas on the screen, drawing only the rows that have changed."""
        self._draw(canvas)
        if self._pairs.are_stale(canvas):
            self._forget_colours()
            self._draw(canvas)
        if self._window.is_wintouched():
            xterm.send(xterm.BEGIN_FRAME)
            self._window.refresh()
            xterm.send(xterm.END_FRAME)

    def read(self, wait: float | None) -> Input | None:
        """Return the next event, or None after `wait` seconds. With no `wait`, wait for ever."""
        deadline = perf_counter() + (inf if wait is None else wait)
        while True:
            left = max(0, deadline - perf_counter())
            event = self._input.read(min(left, _LONGEST_WAIT))
            if event == RESIZE:  # even one that ends at the same size may have cropped the picture
                self._shown = None
                self._window.clear()
            if event or left <= _LONGEST_WAIT:
                return event

    def _draw(self, canvas: Canvas) -> None:
        old, window = self._shown, self._window
        if old and (old.width, old.height, old.paper, old.plain) != (
                canvas.width, canvas.height, canvas.paper, canvas.plain):
            old = None
        blank: Line = [(" " * canvas.width, canvas.paper)]
        for y, row in enumerate(canvas.rows):
            if old is None or row != old.rows[y]:
                for x, line in (0, blank), *row:
                    try:
                        window.move(y, x)
                        self._add(line, canvas.plain)
                    except curses.error:
                        pass  # the bottom right character is drawn, and then reported as an error
        self._shown = canvas

    def _add(self, line: Line, plain: bool) -> None:
        add, attributes = self._window.addstr, self._attributes
        for text, style in line:
            if plain and not text.isascii():
                text = text.translate(TO_ASCII)
                text = text if self.unicode else text.encode("ascii", "replace").decode()
            add(text, attributes.get(style) or self._attribute(style))

    def _attribute(self, style: Style) -> int:
        pair = curses.color_pair(self._pairs.number(style.fg, style.bg)) if self.colours else 0
        # On Windows bold sets a bit of the colour's number, which turns yellow 226 into black 234.
        bold = style.bold and not (_WINDOWS and style.fg >= 16)
        attribute = self._attributes[style] = (
            pair | (curses.A_BOLD if bold else 0) | (curses.A_UNDERLINE if style.underline else 0)
            | (curses.A_REVERSE if style.reverse else 0))
        return attribute

    def _forget_colours(self) -> None:
        # Only 255 pairs work, whatever curses says.
        self._pairs = Pairs(min(curses.COLOR_PAIRS, 256) if self.colours else 1, _define_pair)
        self._attributes: dict[Style, int] = {}
        self._shown = None


def _define_pair(number: int, fg: int, bg: int) -> None:
    """Define a colour pair.

    Windows numbers the basic colours differently, and its white is dull.
    """
    fg, bg = (_BASIC[colour] if 0 <= colour < 8 else colour for colour in (fg, bg))
    curses.init_pair(number, 15 if _WINDOWS and fg == curses.COLOR_WHITE else fg, bg)


def _start_colours() -> int:
    """Turn colour on, and return how many colours there are: 256, 8 or 0."""
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    curses.start_color()
    with suppress(curses.error):
        curses.use_default_colors()
    if _WINDOWS:  # curses claims 768 on any console, but only modern ones show more than 16
        return 256 if os.environ.keys() & {"WT_SESSION", "TERM_PROGRAM"} else 8
    # A terminal with millions of colours reads an index above 7 as an RGB value.
    return 256 if 256 <= curses.COLORS < 1 << 24 else 8 if curses.COLORS >= 8 else 0

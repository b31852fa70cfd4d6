"""The only module that touches curses: it shows canvases and reads events."""

import codecs
import curses
import locale
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from . import events
from .canvas import Canvas, Line, Style
from .events import Input, Mouse, Paste
from .pairs import Pairs

_WINDOWS = sys.platform == "win32"
_TO_ASCII = str.maketrans("·×▶━─│┃┆┌┐└┘", "-x>=-||:++++")
# We read mouse reports ourselves, because ncurses reorders those that arrive together.
# Pasted text is bracketed, or its letters would be taken for commands.
_REPORT = b"\x1b[?1002h\x1b[?1006h\x1b[?2004h"
_STOP_REPORTING = b"\x1b[?2004l\x1b[?1006l\x1b[?1002l"
_PASTE_START, _PASTE_END, _LONGEST_PASTE = "[200~", b"\x1b[201~", 4096
_BASIC = (curses.COLOR_BLACK, curses.COLOR_RED, curses.COLOR_GREEN, curses.COLOR_YELLOW,
          curses.COLOR_BLUE, curses.COLOR_MAGENTA, curses.COLOR_CYAN, curses.COLOR_WHITE)
_WINDOWS_BUTTONS = {
    curses.REPORT_MOUSE_POSITION: "drag", curses.BUTTON1_PRESSED: "press",
    curses.BUTTON1_RELEASED: "release", curses.BUTTON3_PRESSED: "right",
    curses.BUTTON4_PRESSED: "wheel-up", getattr(curses, "BUTTON5_PRESSED", 0): "wheel-down"}


class HungUp(Exception):
    """The terminal has gone."""


@contextmanager
def opened() -> Iterator["Terminal"]:
    """However the block ends, the terminal is left as it was found."""
    for name in "SIGTERM", "SIGHUP", "SIGQUIT":
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    os.environ.pop("LINES", None)  # exported, these would freeze the size
    os.environ.pop("COLUMNS", None)
    os.environ.setdefault("ESCDELAY", "25")
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    if not _WINDOWS:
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
        self._mouse_prefix = ""
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._shown: Canvas | None = None
        self._just_resized = False

    def start(self) -> None:
        self._window = window = curses.initscr()
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        window.leaveok(True)
        with suppress(curses.error):
            curses.curs_set(0)
        self.colours = _start_colours()
        self._forget_colours()
        self.unicode = sys.platform == "win32" or locale.nl_langinfo(locale.CODESET) == "UTF-8"
        # Neither the Linux console nor an old Windows one can underline in colour.
        self.underline = self.colours > 8 if _WINDOWS else not max(0, curses.tigetnum("ncv")) & 2
        self._mouse_prefix = "" if _WINDOWS else (curses.tigetstr("kmous") or b"")[1:].decode()
        curses.mouseinterval(0)
        self._enter()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def show(self, canvas: Canvas) -> None:
        """Only the rows that differ are drawn, and curses sends only the characters that do."""
        self._draw(canvas)
        if self._pairs.are_stale(canvas):
            self._forget_colours()
            self._draw(canvas)
        self._window.refresh()

    def read(self, wait: float | None) -> Input | None:
        """The next event, within some seconds. With None, it waits for as long as it takes."""
        if self._just_resized:  # a resize that lands just before a read does not interrupt it
            self._just_resized, wait = False, 0.1 if wait is None else min(wait, 0.1)
        code = self._code(0)
        if code < 0 and wait != 0:
            code = self._code(wait)
        if code < 0:
            if not os.isatty(0):
                raise HungUp
            return None
        if code == curses.KEY_MOUSE:
            return self._windows_mouse() if _WINDOWS else self._escape(self._mouse_prefix)
        if code == 27:
            return self._escape()
        if code == curses.KEY_RESIZE:
            self._shown, self._just_resized = None, True
        if code > 255:
            return (events.CURSES_NAMES.get(curses.keyname(code).decode())
                    or (events.WINDOWS_KEYPAD.get(code) if _WINDOWS else None))
        if code in events.CONTROLS:
            return events.CONTROLS[code]
        char = chr(code) if _WINDOWS else self._decoder.decode(bytes([code]))
        return char if char and char.isprintable() else None

    def _code(self, wait: float | None) -> int:
        if _WINDOWS and wait is not None:  # there, any short timeout takes 50 ms
            time.sleep(min(wait, 0.01))
            wait = 0
        self._window.timeout(-1 if wait is None else int(wait * 1000))
        return self._window.getch()

    def _escape(self, start: str = "") -> Input | None:
        """Read a whole sequence, known or not, or its letters would be taken for commands."""
        sequence = start
        while not _is_whole(sequence) and (code := self._code(0.02 if sequence else 0)) >= 0:
            if not sequence and code not in (ord("["), ord("O")):
                curses.ungetch(code)
                break
            sequence += chr(code)
        if sequence == _PASTE_START:
            return self._paste()
        return events.from_sequence(sequence) if sequence else "Esc"

    def _paste(self) -> Paste:
        pasted = bytearray()
        while not pasted.endswith(_PASTE_END) and (code := self._code(1)) >= 0:
            del pasted[_LONGEST_PASTE:-len(_PASTE_END)]
            if code < 256:
                pasted.append(code)
        return Paste(pasted.removesuffix(_PASTE_END).decode(errors="ignore"))

    def _windows_mouse(self) -> Mouse | None:
        _, x, y, _, state = curses.getmouse()
        action = next((name for bit, name in _WINDOWS_BUTTONS.items() if state & bit), None)
        return Mouse(action, x, y) if action else None

    def _suspend(self, *_: object) -> None:
        """Ctrl-Z. curses would do this itself, but knows nothing of our mouse."""
        self.leave()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        self._enter()

    def _enter(self) -> None:
        if _WINDOWS:
            curses.mousemask(sum(_WINDOWS_BUTTONS))
            return
        signal.signal(signal.SIGTSTP, self._suspend)
        self._window.refresh()
        if self._mouse_prefix:
            os.write(1, _REPORT)

    def leave(self) -> None:
        with suppress(OSError, curses.error):  # after a hang-up there is nothing to restore
            if self._mouse_prefix:
                os.write(1, _STOP_REPORTING)
            curses.endwin()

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
                text = text.translate(_TO_ASCII)
                text = text if self.unicode else text.encode("ascii", "replace").decode()
            add(text, attributes.get(style) or self._attribute(style))

    def _attribute(self, style: Style) -> int:
        pair = curses.color_pair(self._pairs.number(style.fg, style.bg)) if self.colours else 0
        attribute = self._attributes[style] = (
            pair | curses.A_BOLD * style.bold | curses.A_UNDERLINE * style.underline
            | curses.A_REVERSE * style.reverse)
        return attribute

    def _forget_colours(self) -> None:
        # Only 255 pairs work, whatever curses says.
        self._pairs = Pairs(min(curses.COLOR_PAIRS, 256) if self.colours else 1, _define_pair)
        self._attributes: dict[Style, int] = {}
        self._shown = None


def _define_pair(number: int, fg: int, bg: int) -> None:
    """Windows numbers the eight basic colours differently, and its plain white is a dull grey."""
    fg, bg = (_BASIC[colour] if 0 <= colour < 8 else colour for colour in (fg, bg))
    curses.init_pair(number, 15 if _WINDOWS and fg == curses.COLOR_WHITE else fg, bg)


def _is_whole(sequence: str) -> bool:
    if sequence.startswith("[M"):
        return len(sequence) == 5
    return len(sequence) > 1 and sequence[-1] >= "@" and sequence != "[["


def _start_colours() -> int:
    """256, 8 or 0."""
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    curses.start_color()
    with suppress(curses.error):
        curses.use_default_colors()
    if _WINDOWS:  # curses claims 768 on any console, but only modern ones show more than 16
        return 256 if os.environ.keys() & {"WT_SESSION", "TERM_PROGRAM"} else 8
    # A terminal with millions of colours reads an index above 7 as an RGB value.
    return 256 if 256 <= curses.COLORS < 1 << 24 else 8 if curses.COLORS >= 8 else 0

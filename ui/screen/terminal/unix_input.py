"""Keys, clicks, pastes and resizes from a terminal on Linux or macOS."""

import codecs
import curses
import os
import signal
from contextlib import suppress

from .. import events
from ..events import RESIZE, HungUp, Input, Paste
from . import xterm

_PASTE_START, _PASTE_END, _LONGEST_PASTE = "[200~", b"\x1b[201~", 4096
_CURSES_NAMES = {
    "KEY_UP": "Up", "KEY_DOWN": "Down", "KEY_LEFT": "Left", "KEY_RIGHT": "Right",
    "KEY_SR": "Shift-Up", "KEY_SF": "Shift-Down", "KEY_SUP": "Shift-Up", "KEY_SDOWN": "Shift-Down",
    "KEY_SLEFT": "Shift-Left", "KEY_SRIGHT": "Shift-Right", "KEY_PPAGE": "PgUp",
    "KEY_NPAGE": "PgDn", "KEY_HOME": "Home", "KEY_END": "End", "KEY_ENTER": "Enter",
    "KEY_BACKSPACE": "Backspace", "KEY_F(5)": "F5", "KEY_F(17)": "F5",  # 17 is Shift-F5
}


class UnixInput:
    def __init__(self, window: "curses.window") -> None:
        self._window = window
        self._mouse_prefix = (curses.tigetstr("kmous") or b"")[1:].decode()
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._behind_esc: Input | None = None
        self._resized = False
        window.keypad(True)

    def start(self) -> None:
        signal.signal(signal.SIGTSTP, self._suspend)
        self._window.refresh()
        xterm.send(xterm.REPORT)

    def stop(self) -> None:
        xterm.send(xterm.RESET)
        with suppress(curses.error):  # after a hang-up there is nothing to restore
            curses.endwin()

    def read(self, wait: float) -> Input | None:
        event, self._behind_esc = self._behind_esc or self._event(wait), None
        if event == "Esc":
            behind = self._event(0)
            if isinstance(behind, str) and behind != "Esc":
                return None  # one key, with Alt or Option: Option-Left is Esc and b
            self._behind_esc = behind
        return event or self._resize()

    def _event(self, wait: float) -> Input | None:
        code = self._code(wait, until_resized=True)
        if code == curses.KEY_MOUSE:
            return self._escape(self._mouse_prefix)
        if code == 27:
            return self._escape()
        if code > 255:
            return _CURSES_NAMES.get(curses.keyname(code).decode())
        while 0 <= code < 256:
            if char := self._decoder.decode(bytes([code])):
                return events.from_character(char)
            code = self._code(0)
        return None

    def _code(self, wait: float, until_resized: bool = False) -> int:
        """Return the next byte or key code, or else -1. A resize is only noted, for `_resize`."""
        self._window.timeout(int(wait * 1000))
        while (code := self._window.getch()) == curses.KEY_RESIZE:
            self._resized = True
            if until_resized:
                return -1
        return code

    def _resize(self) -> Input | None:
        """Return RESIZE if the size has changed.

        It asks the terminal, as macOS's ncurses can lag.
        """
        try:
            columns, rows = os.get_terminal_size(0)
        except OSError as error:
            raise HungUp from error
        if columns and rows and (rows, columns) != self._window.getmaxyx():
            curses.resizeterm(rows, columns)
            self._resized = True
        resized, self._resized = self._resized, False
        return RESIZE if resized else None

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

    def _suspend(self, *_: object) -> None:
        """Handle Ctrl-Z. curses would do this itself, but would leave mouse reports on."""
        self.stop()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        self.start()


def _is_whole(sequence: str) -> bool:
    """Tell whether what has followed an Esc is a complete sequence."""
    if sequence.startswith("[M"):
        return len(sequence) == 5
    return len(sequence) > 1 and sequence[-1] >= "@" and sequence != "[["

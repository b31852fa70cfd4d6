"""Keys, clicks and resizes from a Windows console.

We read the console's own records, because windows-curses reports no drags and not where the wheel
was turned, and gives letters above U+00FF the codes of keys.
"""

import codecs
import ctypes
import curses
import struct
from contextlib import suppress

from .. import events
from ..events import RESIZE, HungUp, Input, Mouse

_STANDARD_INPUT, _TIMED_OUT = -10, 0x102
_MODE = 0x01 | 0x08 | 0x10 | 0x80  # Ctrl-C interrupts; report resizes and the mouse; no selecting
# An INPUT_RECORD is its kind, and then one of these.
_RECORD = struct.Struct("<H2x16s")
_KEY, _MOUSE, _SIZE = 1, 2, 4
_KEY_EVENT = struct.Struct("<i2xH2x2sI")  # is it down, the key, its character, the modifiers
_MOUSE_EVENT = struct.Struct("<hhHh4xI")  # x, y, the buttons held, the wheel's turn, the flags
_SIZE_EVENT = struct.Struct("<hh12x")  # columns, rows

_ALT, _CTRL, _SHIFT = 0x03, 0x0C, 0x10
_ALT_KEY = 0x12
_ARROWS = {0x25: "Left", 0x26: "Up", 0x27: "Right", 0x28: "Down"}
_NAMES = {**_ARROWS, 0x1B: "Esc", 0x21: "PgUp", 0x22: "PgDn", 0x23: "End", 0x24: "Home",
          0x74: "F5"}
_LEFT, _RIGHT = 1, 2
_MOVED, _WHEELED = 1, 4


class WindowsInput:
    def __init__(self, window: "curses.window", kernel32: ctypes.CDLL) -> None:
        self._window, self._kernel = window, kernel32
        self._console = ctypes.c_void_p(kernel32.GetStdHandle(_STANDARD_INPUT))
        self._decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")
        self._buttons, self._place = 0, (0, 0)

    def start(self) -> None:
        self._window.refresh()
        self._kernel.SetConsoleMode(self._console, _MODE)

    def stop(self) -> None:
        with suppress(curses.error):
            curses.endwin()  # which puts the console's mode back

    def read(self, wait: float) -> Input | None:
        record, count = ctypes.create_string_buffer(_RECORD.size), ctypes.pointer(ctypes.c_uint())
        while self._kernel.WaitForSingleObject(self._console, int(wait * 1000)) != _TIMED_OUT:
            if not self._kernel.ReadConsoleInputW(self._console, record, 1, count):
                raise HungUp
            if event := self._event(*_RECORD.unpack(record.raw)):
                return event
            wait = 0
        return None

    def _event(self, kind: int, fields: bytes) -> Input | None:
        if kind == _KEY:
            return self._key(*_KEY_EVENT.unpack(fields))
        if kind == _MOUSE:
            return self._mouse(*_MOUSE_EVENT.unpack(fields))
        if kind == _SIZE and _SIZE_EVENT.unpack(fields)[::-1] != self._window.getmaxyx():
            with suppress(curses.error):  # it refuses a window of one row or column
                curses.resize_term(0, 0)
            return RESIZE
        return None

    def _key(self, down: int, key: int, character: bytes, modifiers: int) -> Input | None:
        if key == _ALT_KEY:  # a character typed by its number comes when Alt is let go
            down, modifiers = not down, 0
        if not down or (modifiers & _ALT and not modifiers & _CTRL):  # AltGr is both, and types
            return None
        if key in _ARROWS and modifiers & _SHIFT:
            return f"Shift-{_ARROWS[key]}"
        if key in _NAMES:
            return _NAMES[key]
        return events.from_character(self._decoder.decode(character))

    def _mouse(self, x: int, y: int, buttons: int, turn: int, flags: int) -> Mouse | None:
        """Turn a record of the buttons held into an event, by how it differs from the last."""
        if flags == _WHEELED:
            return Mouse("wheel-up" if turn > 0 else "wheel-down", x, y)
        pressed, released = buttons & ~self._buttons, self._buttons & ~buttons
        moved = flags == _MOVED and (x, y) != self._place
        self._buttons, self._place = buttons, (x, y)
        if pressed & (_LEFT | _RIGHT):
            return Mouse("press" if pressed & _LEFT else "right", x, y)
        if released & _LEFT:
            return Mouse("release", x, y)
        return Mouse("drag", x, y) if moved and buttons & _LEFT else None

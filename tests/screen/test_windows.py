"""What differs on Windows, with a stand-in for its console. The numbers are those of wincon.h."""

import curses
import struct
from types import SimpleNamespace

import pytest

from ui.screen.events import RESIZE, HungUp, Mouse
from ui.screen.terminal.windows_input import WindowsInput

from ..pty_screen import Screen, patched

RIGHT_ALT, LEFT_ALT, LEFT_CTRL, SHIFT, NUM_LOCK = 0x01, 0x02, 0x08, 0x10, 0x20
MOVED, DOUBLE_CLICK, WHEELED, WHEELED_SIDEWAYS = 1, 2, 4, 8
FOCUS = struct.pack("<H2xi12x", 0x10, 1)


def key(code, char=0, modifiers=0, down=True):
    return struct.pack("<H2xiHHHHI", 1, down, 1, code, 0, char, modifiers)


def stroke(code, char=0, modifiers=0):
    return key(code, char, modifiers), key(code, char, modifiers, down=False)


def mouse(x, y, buttons, flags=0):
    return struct.pack("<H2xhhIII", 2, x, y, buttons, NUM_LOCK, flags)


def size(columns, rows):
    return struct.pack("<H2xhh12x", 4, columns, rows)


def events_of(*records):
    """A record of None is a read that fails."""
    def read(console, buffer, *_):
        if record := queue.pop(0):
            buffer.raw = record
        return bool(record)

    queue = list(records)
    kernel = SimpleNamespace(GetStdHandle=lambda _: 4, ReadConsoleInputW=read,
                             WaitForSingleObject=lambda *_: 0 if queue else 0x102)
    console = WindowsInput(SimpleNamespace(getmaxyx=lambda: (24, 80)), kernel)
    return list(iter(lambda: console.read(0), None))


@pytest.mark.parametrize("records, expected", [
    (stroke(0x51, ord("q")), ["q"]),
    ((key(0x10, 0, SHIFT), *stroke(0x52, ord("R"), SHIFT)), ["R"]),
    ((*stroke(0x0D, 13), *stroke(0x08, 8), *stroke(0x20, 32), *stroke(0x1B, 27)),
     ["Enter", "Backspace", "Space", "Esc"]),
    ((*stroke(0x25), *stroke(0x22, 0, SHIFT), *stroke(0x26, 0, SHIFT | NUM_LOCK)),
     ["Left", "PgDn", "Shift-Up"]),
    ((*stroke(0x6B, ord("+")), *stroke(0x55, 21, LEFT_CTRL)), ["+", "Ctrl-U"]),
    (stroke(0x43, ord("ć"), RIGHT_ALT | LEFT_CTRL), ["ć"]),
    ((*stroke(0, 0xD83D), *stroke(0, 0xDE00)), ["\U0001F600"]),
    ((key(0x12, 0, LEFT_ALT), *stroke(0x23, 0, LEFT_ALT), key(0x12, ord("é"), down=False)), ["é"]),
    ((*stroke(0x51, ord("q"), LEFT_ALT), *stroke(0x75), *stroke(0x41, 1), FOCUS), []),
    ((*stroke(0x09, 9), *stroke(0x74), *stroke(0x74, 0, SHIFT)), ["Tab", "F5", "F5"]),
])
def test_console_records_become_keys(records, expected):
    assert events_of(*records) == expected


def test_no_letter_acts_as_a_key():
    letters = [chr(code) for code in range(0x100, 0x250)]
    assert events_of(*(key(0, ord(letter)) for letter in letters)) == letters


def test_a_drag_is_reported_once_a_cell_and_hovering_never():
    assert events_of(mouse(2, 3, 0, MOVED), mouse(3, 3, 1), mouse(3, 3, 1, MOVED),
                     mouse(4, 3, 1, MOVED), mouse(4, 3, 1, MOVED), mouse(4, 3, 0),
                     mouse(5, 3, 0, MOVED)) == [
        Mouse("press", 3, 3), Mouse("drag", 4, 3), Mouse("release", 4, 3)]


@pytest.mark.parametrize("button, actions", [(1, ["press", "release"]), (2, ["right"]), (4, [])])
def test_a_fast_second_click_counts(button, actions):
    events = events_of(mouse(1, 1, button), mouse(1, 1, 0), mouse(1, 1, button, DOUBLE_CLICK),
                       mouse(1, 1, 0))
    assert [event.action for event in events] == actions * 2


def test_the_wheel_says_where_it_was_turned():
    assert events_of(mouse(7, 8, 120 << 16, WHEELED), mouse(7, 9, 0xFF88 << 16, WHEELED),
                     mouse(7, 9, 120 << 16, WHEELED_SIDEWAYS)) == [
        Mouse("wheel-up", 7, 8), Mouse("wheel-down", 7, 9)]


def test_curses_is_told_of_a_new_size(monkeypatch):
    calls = []
    monkeypatch.setattr(curses, "resize_term", lambda *size: calls.append(size))
    assert events_of(size(80, 24), size(100, 30)) == [RESIZE] and calls == [(0, 0)]


def test_a_console_that_cannot_be_read_has_hung_up():
    with pytest.raises(HungUp):
        events_of(None)


@pytest.mark.parametrize("windows", [False, True])
def test_only_windows_goes_without_bold_in_256_colours(windows):
    command = patched(f"from ui.screen.terminal import terminal; terminal._WINDOWS = {windows}")
    with Screen("--theme", "contrast", "--paused", command=command,
                env={"WT_SESSION": "1"}).sees("q quit") as screen:
        yellow = [char for row in screen.picture(slice(None)) for char in row
                  if char.fg == "ffff00"]
        assert yellow and any(char.bold for char in yellow) != windows

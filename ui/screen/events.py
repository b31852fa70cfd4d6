"""What the user does, by names that are the same on every terminal."""

import re
from typing import NamedTuple


class Mouse(NamedTuple):
    action: str  # press, drag, release, right, wheel-up or wheel-down
    x: int
    y: int


class Paste(NamedTuple):
    text: str


Input = str | Mouse | Paste  # a string is a character, or a key's name

RESIZE = "Resize"

# Keys as terminals send them, for when terminfo expects another spelling.
SEQUENCES = {
    **{start + end: name for start in "[O" for end, name in zip(
        "ABCDHF", ("Up", "Down", "Right", "Left", "Home", "End"))},
    **{f"[1;2{end}": f"Shift-{name}" for end, name in zip("ABCD", ("Up", "Down", "Right", "Left"))},
    "[1~": "Home", "[7~": "Home", "[4~": "End", "[8~": "End", "[5~": "PgUp", "[6~": "PgDn",
    "OM": "Enter", "Ok": "+", "Om": "-",
}
CONTROLS = {8: "Backspace", 127: "Backspace", 10: "Enter", 13: "Enter", 21: "Ctrl-U", 32: "Space"}
CURSES_NAMES = {
    "KEY_UP": "Up", "KEY_DOWN": "Down", "KEY_LEFT": "Left", "KEY_RIGHT": "Right",
    "KEY_SR": "Shift-Up", "KEY_SF": "Shift-Down", "KEY_SUP": "Shift-Up", "KEY_SDOWN": "Shift-Down",
    "KEY_SLEFT": "Shift-Left", "KEY_SRIGHT": "Shift-Right", "KEY_PPAGE": "PgUp",
    "KEY_NPAGE": "PgDn", "KEY_HOME": "Home", "KEY_END": "End", "KEY_ENTER": "Enter",
    "KEY_BACKSPACE": "Backspace", "KEY_RESIZE": RESIZE,
}
WINDOWS_KEYPAD = {450: "Up", 452: "Left", 454: "Right", 456: "Down", 449: "Home", 455: "End",
                  451: "PgUp", 457: "PgDn", 459: "Enter", 464: "-", 465: "+"}

_MOUSE_REPORT = re.compile(r"\[<([0-9]+);([0-9]+);([0-9]+)([Mm])")
_BUTTONS = {0: "press", 2: "right", 3: "release", 32: "drag", 64: "wheel-up", 65: "wheel-down"}
_MODIFIERS = 4 | 8 | 16


def from_sequence(sequence: str) -> Input | None:
    """What follows an Esc: a key, a mouse report in either of xterm's forms, or nothing we know."""
    if sequence.startswith("[M") and len(sequence) == 5:
        button, x, y = (ord(char) - 32 for char in sequence[2:])
    elif report := _MOUSE_REPORT.fullmatch(sequence):
        button, x, y = map(int, report.groups()[:3])
        button = 3 if report[4] == "m" else button
    else:
        return SEQUENCES.get(sequence)
    action = _BUTTONS.get(button & ~_MODIFIERS)
    return Mouse(action, x - 1, y - 1) if action else None

"""What the user does, by names that are the same on every terminal."""

import re
from typing import NamedTuple


class Mouse(NamedTuple):
    action: str  # press, drag, release, right, wheel-up or wheel-down
    x: int
    y: int


class Paste(NamedTuple):
    text: str


class HungUp(Exception):
    """The terminal has gone."""


Input = str | Mouse | Paste  # a string is a character, or a key's name

RESIZE = "Resize"

# Keys as terminals send them, for when terminfo expects another spelling.
_SEQUENCES = {
    **{start + end: name for start in "[O" for end, name in zip(
        "ABCDHF", ("Up", "Down", "Right", "Left", "Home", "End"))},
    **{f"[1;2{end}": f"Shift-{name}" for end, name in zip("ABCD", ("Up", "Down", "Right", "Left"))},
    "[1~": "Home", "[7~": "Home", "[4~": "End", "[8~": "End", "[5~": "PgUp", "[6~": "PgDn",
    "OM": "Enter", "Ok": "+", "Om": "-",
}
_CONTROLS = {"\b": "Backspace", "\x7f": "Backspace", "\n": "Enter", "\r": "Enter",
             "\x15": "Ctrl-U", " ": "Space", "\t": "Tab"}

_MOUSE_REPORT = r"\[<([0-9]+);([0-9]+);([0-9]+)([Mm])"
_BUTTONS = {0: "press", 2: "right", 3: "release", 32: "drag", 64: "wheel-up", 65: "wheel-down"}
_MODIFIERS = 4 | 8 | 16


def from_character(char: str) -> str | None:
    """Return the name of the key that types a character, or None for a useless control key."""
    return _CONTROLS.get(char, char if char and char.isprintable() else None)


def from_sequence(sequence: str) -> Input | None:
    """Return the key or the mouse report that follows an Esc, or None if it is unknown."""
    if sequence.startswith("[M") and len(sequence) == 5:
        button, x, y = (ord(char) - 32 for char in sequence[2:])
    elif report := re.fullmatch(_MOUSE_REPORT, sequence):
        button, x, y = map(int, report.groups()[:3])
        button = 3 if report[4] == "m" else button
    else:
        return _SEQUENCES.get(sequence)
    action = _BUTTONS.get(button & ~_MODIFIERS)
    return Mouse(action, x - 1, y - 1) if action else None

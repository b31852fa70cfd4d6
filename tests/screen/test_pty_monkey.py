"""Seeded random keys, clicks, drags, pastes and resizes never break the real program.

PTY_MONKEY_EVENTS=5000 runs the long version: that many for each start. PTY_MONKEY_SEED varies them.
"""

import os
from random import Random

import pytest

from ..pty_screen import KEYS as SEQUENCES, Screen
from .test_monkey import KEYS, SIZES

EVENTS = int(os.environ.get("PTY_MONKEY_EVENTS", 40))
SEED = os.environ.get("PTY_MONKEY_SEED", "")
STARTS = [
    "--seed 1",
    "--seed 2 --width 6 --height 5 --explain --perfect no --mud 30 --solve",
    "--seed 3 --race eller,prim,division",
    "lesson 2",
    "lesson cut",
    "view field",
    "view trap --race dijkstra,astar,astar:2",
    "view relaxation --solver dijkstra",
    "view negative-cycle --solver bellman-ford",
    "--seed 4 --grid circle --width 9 --height 9",
    "view pipes --solver edmonds-karp",
]

# Without these in anything that is typed, a file's name leads no further up than "..".
LEAD_ELSEWHERE = set("/~")
QUIT = "q", "4"  # which would end most runs early. A click on the menu's item still quits.
PRESSES = [key for key in KEYS if key not in QUIT and not LEAD_ELSEWHERE & set(key)]
PRESSES += ["\x1bb", "\x1bf", "\x1b[15~", "\t", "ć", "迷"]
TEXTS = ["12x9", "3 x 2", "0", "50", "-1", "", "a name", "two\nlines\n", "żółć 迷路", "\a\x1b[31m",
         "long " * 100]
LEFT_THE_SCREEN = b"\x1b[?1049l"


def act(screen, rng):
    """Ctrl-U empties any prompt before a digit goes in, so that none add up to a huge size."""
    def place():
        return rng.randrange(screen.emulator.columns), rng.randrange(screen.emulator.lines)

    kind, = rng.choices(["key", "click", "drag", "paste", "resize"], [75, 12, 5, 4, 4])
    if kind == "key":
        key = rng.choice(PRESSES)
        screen.press(*["Ctrl-U"] * key.isdigit(), key)
    elif kind == "click":
        screen.click(*place(), button=rng.choice([0, 0, 0, 2, 64, 65]))
    elif kind == "drag":
        screen.mouse(*place())
        for _ in range(rng.randint(1, 6)):
            screen.mouse(*place(), button=32)
        screen.mouse(*place(), release=True)
    elif kind == "paste":
        screen.press("Ctrl-U").paste(rng.choice(TEXTS)).press(*["Enter"] * rng.randrange(2))
    else:
        screen.resize(*rng.choice(SIZES))


def play(screen, rng, events):
    """Until the events run out or the program leaves. Returns how many it was sent."""
    def has_left():
        return LEFT_THE_SCREEN in screen.sent or screen.process.poll() is not None

    screen.until(lambda: b"quit" in screen.sent, "the first frame")
    for count in range(1, events + 1):
        screen.sent = screen.sent[-100:]
        act(screen, rng)
        screen.read(0.005)
        screen.until(lambda: has_left() or not screen.unread(), f"event {count} to be read")
        if has_left():
            return count
    screen.press("Ctrl-C")
    return events


def test_every_key_can_be_sent():
    assert {key for key in KEYS if len(key) > 1} <= SEQUENCES.keys()


@pytest.mark.parametrize("start", STARTS)
def test_the_program_survives(start, tmp_path, monkeypatch):
    (folder := tmp_path / "inner").mkdir()
    monkeypatch.chdir(folder)
    rng, left = Random(start + SEED), EVENTS
    while left:
        env = {"HOME": str(folder), "TMPDIR": str(folder),
               "TERM": rng.choice(["xterm-256color", "xterm-256color", "xterm"])}
        with Screen(*start.split(), env=env, emulate=False) as screen:
            left -= play(screen, rng, min(left, 500))
            status, farewell = screen.exit_status(), screen.farewell
            assert "this is a bug" not in farewell and "Traceback" not in farewell, farewell
            assert status in (0, 130) or (status == 1 and "cannot write" in farewell), farewell
            assert screen.is_restored()

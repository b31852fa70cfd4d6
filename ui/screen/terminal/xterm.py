"""The modes of xterm's family that curses knows nothing of. A terminal ignores any it lacks."""

import curses
import os
import sys
from contextlib import suppress

# We read mouse reports ourselves, because ncurses reorders those that arrive together.
# Pasted text is bracketed, or its letters would be taken for commands.
REPORT = b"\x1b[?1002h\x1b[?1006h\x1b[?2004h"
# ncurses sends a frame in dozens of writes. Between these two, the last frame stays on show.
BEGIN_FRAME, END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"
RESET = END_FRAME + b"\x1b[?2004l\x1b[?1006l\x1b[?1002l"


def send(modes: bytes) -> None:
    """Write mode sequences, if the terminal has a mouse, which marks it as of xterm's family."""
    if sys.platform != "win32" and curses.tigetstr("kmous"):
        with suppress(OSError):  # a hang-up shows when the next key is read
            os.write(1, modes)

"""Drive the real program in a pseudo-terminal: press this, await that."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

from .program import PROGRAM, ROOT, environment

KEYS = {"Up": "\x1bOA", "Down": "\x1bOB", "Right": "\x1bOC", "Left": "\x1bOD", "Home": "\x1bOH",
        "End": "\x1bOF", "PgUp": "\x1b[5~", "PgDn": "\x1b[6~", "Enter": "\r", "Space": " ",
        "Backspace": "\x7f", "Ctrl-C": "\x03", "Ctrl-U": "\x15", "Ctrl-Z": "\x1a",
        "Shift-Up": "\x1b[1;2A", "Shift-Down": "\x1b[1;2B", "Shift-Right": "\x1b[1;2C",
        "Shift-Left": "\x1b[1;2D", "Tab": "\t", "F5": "\x1b[15~",
        "Esc": "\x1b\0"}  # the NUL stands for a pause: a key right behind Esc is one with Alt
PATIENCE = 20
BEGIN_FRAME, END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"


def patched(code):
    """The program, after some code has run."""
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{code}\n"
            "from ui.cli import main; sys.exit(main())"]


class Emulator(pyte.Screen):
    """pyte, with the sequences that ncurses sends and it lacks."""

    last = " "

    @property
    def display(self):
        """Return the lines of text. pyte's own measures every character anew, which is slow."""
        rows = (self.buffer[y] for y in range(self.lines))
        return ["".join([row[x].data for x in range(self.columns)]) for row in rows]

    def draw(self, data):
        super().draw(data)
        self.last = data[-1:]

    def repeat(self, count=1, **_):
        self.draw(self.last * count)

    def scroll_up(self, count=1, **_):
        self._scroll(count, self.index, 1)

    def scroll_down(self, count=1, **_):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, move, edge):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            move()
        self.cursor.y = row


class Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Screen:
    def __init__(self, *args, size=(80, 24), env=None, command=PROGRAM, emulate=True):
        self.master, self.slave = pty.openpty()
        self.modes_before = termios.tcgetattr(self.slave)
        self.emulator, self.sent, self.emulate = Emulator(*size), b"", emulate
        self.stream = Stream(self.emulator)
        self.resize(*size)
        self.process = subprocess.Popen(
            [*command, *map(str, args)], stdin=self.slave, stdout=self.slave, stderr=self.slave,
            env=environment(**env or {}), start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def lines(self):
        return self.emulator.display

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def step(self):
        return int(re.search(r"step (\d+)", self.lines[0])[1])

    @property
    def farewell(self):
        """What was printed after leaving the screen."""
        return self.sent.rpartition(b"\x1b[?1049l")[2].decode(errors="replace")

    def cells(self, rows=slice(1, -2)):
        """The characters with their colours; by default, those of the maze's area."""
        screen = self.emulator
        return [[screen.buffer[y][x] for x in range(screen.columns)]
                for y in range(screen.lines)[rows]]

    def picture(self, rows=slice(1, -2)):
        """`cells`, once a screen at rest has stopped sending."""
        while self.read(0.15):
            pass
        return self.cells(rows)

    def find(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    def press(self, *keys):
        for key in keys:
            os.write(self.master, KEYS.get(key, key).encode())
        return self

    def mouse(self, x, y, button=0, release=False):
        return self.press(f"\x1b[<{button};{x + 1};{y + 1}{'m' if release else 'M'}")

    def click(self, x, y, button=0):
        return self.mouse(x, y, button).mouse(x, y, button, release=True)

    def paste(self, text):
        return self.press(f"\x1b[200~{text}\x1b[201~")

    def resize(self, columns, rows):
        self.emulator.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        return self

    def unread(self):
        """How many bytes the program has yet to take."""
        return struct.unpack("i", fcntl.ioctl(self.slave, termios.FIONREAD, bytes(4)))[0]

    def hang_up(self):
        while self.master >= 0:
            os.close(self.master)
            os.close(self.slave)
            self.master = -1

    def read(self, seconds):
        """Take in what has been sent, waiting so long for it. Returns how many bytes came.

        As a modern terminal does, it waits for the rest of a frame that has begun.
        """
        start = len(self.sent)
        while select.select([self.master], [], [], seconds)[0]:
            self.sent += os.read(self.master, 1 << 16)
            if not self.is_on(BEGIN_FRAME):
                break
            seconds = PATIENCE
        if self.emulate:
            self.stream.feed(self.sent[start:])
        return len(self.sent) - start

    def is_on(self, mode):
        """Was the sequence that sets a mode sent after the last one that resets it?"""
        return self.sent.rfind(mode) > self.sent.rfind(mode[:-1] + b"l")

    def until(self, condition, what="the screen to change"):
        """Wait until something holds."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"waited for {what}:\n{self.text}"
            self.read(0.02)
            for _ in range(20):
                if not self.read(0.004):
                    break
        return self

    def sees(self, *texts):
        return self.until(lambda: all(text in self.text for text in texts), texts)

    def lacks(self, text):
        return self.until(lambda: text not in self.text, f"{text!r} to go")

    def changes(self, *keys):
        """Press keys, and wait for the maze's area to look different."""
        before = self.picture()
        return self.press(*keys).until(lambda: self.cells() != before)

    def shows(self, cells):
        return self.until(lambda: self.cells() == cells, "an earlier picture")

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "the program to end")
        while self.read(0):
            pass
        return self.process.returncode

    def is_restored(self):
        mouse, other_screen = b"\x1b[?1002h", b"\x1b[?1049h"
        return (not any(map(self.is_on, (mouse, other_screen, BEGIN_FRAME)))
                and termios.tcgetattr(self.slave) == self.modes_before)

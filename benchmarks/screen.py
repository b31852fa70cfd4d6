"""The screen, through a pseudo-terminal: first frame, bytes, frame rate, key delay and rest."""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from mazegen import MazeGenerator
from mazegen.generators import GENERATORS
from tests.program import ROOT
from tests.pty_screen import Screen

from .commands import bare_start
from .timing import heading, row

LARGE = "--seed 1 --width 600 --height 450"
FULL = "--seed 1 --width 99 --height 46"
FRAME_COUNTER = f"""
import sys, time
sys.path.insert(0, {str(ROOT)!r})
from ui.cli import main
from ui.screen.terminal import Terminal
show, log = Terminal.show, open("frames", "w", buffering=1)
Terminal.show = lambda *args: (show(*args), print(time.perf_counter(), file=log))
main()
"""


def started(flags, **options):
    screen = Screen(*flags.split(), emulate=False, **options)
    await_bytes(screen, b"quit")
    return screen


def await_bytes(screen, wanted):
    start, screen.sent = perf_counter(), b""
    while wanted not in screen.sent:
        assert screen.read(30), f"waited for {wanted}"
    return perf_counter() - start


def idle(screen, seconds):
    """Read for a while. Returns how many bytes came."""
    end, count = perf_counter() + seconds, 0
    while perf_counter() < end:
        count, screen.sent = count + screen.read(0.002), b""
    return count


def first_frame():
    start = perf_counter()
    with started(str(ROOT / "config.txt")):
        return perf_counter() - start


def bytes_for_a_step(name, term):
    """The mean over a run, or over its first 600 steps."""
    steps = min(600, MazeGenerator(20, 15, seed=42, algorithm=name).script().finish().count - 1)
    with started(f"--seed 42 --paused --algorithm {name}", env={"TERM": term}) as screen:
        idle(screen, 0.1)
        screen.sent = b""
        for _ in range(steps):
            screen.press("Right").read(1)
            while screen.read(0.002):
                pass
        return len(screen.sent) / steps


def frame_rate(flags, *keys):
    with started(flags, size=(200, 50), command=[sys.executable, "-c", FRAME_COUNTER]) as screen:
        for key in keys:
            screen.press(key)
        idle(screen, 2.5)
        start = perf_counter()
        idle(screen, 4)
        frames = [time for time in map(float, Path("frames").read_text().split()) if time > start]
    return (len(frames) - 1) / (frames[-1] - frames[0])


def key_delays(flags, *keys, wait=0.0):
    """From `?` to the help menu, again and again, while the work goes on."""
    with started(flags, size=(200, 50)) as screen:
        idle(screen, wait)
        screen.press(*keys)
        delays = []
        for _ in range(25):
            idle(screen, 0.045)
            delays.append(await_bytes(screen.press("?"), b"Keys"))
            screen.press("Esc")
        return f"{median(delays) * 1000:.0f} ms, at worst {max(delays) * 1000:.0f}"


def at_rest(flags):
    def ticks():
        return sum(map(int, Path(f"/proc/{screen.process.pid}/stat").read_text().split()[13:15]))

    with started(flags) as screen:
        idle(screen, 0.5)
        before = ticks()
        return f"{idle(screen, 2)} bytes and {ticks() - before} CPU ticks in 2 s"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        heading("The screen", "Measure", "Result")
        bare, first = bare_start(), median(first_frame() for _ in range(21))
        row("First frame of `config.txt`", f"{first * 1000:.0f} ms, {first / bare:.1f} bare starts")
        if sys.platform == "linux":
            row("Paused", at_rest("--paused"))
            row("Done", at_rest("--animation no"))
        for label, flags, *keys in (
                ("99x46", FULL), ("99x46, blocks", f"{FULL} --style blocks --algorithm kruskal"),
                ("a race of four", "--seed 1 --width 49 --height 21 --race prim,kruskal,eller,dfs"),
                ("the flood, 99x46", f"{FULL} --style blocks", "f"),
                ("600x450", LARGE), ("the flood, 600x450 zoomed out", f"{LARGE} --style blocks",
                                     *"ZZZZZf")):
            row(f"Frames a second at 200x50: {label}", f"{frame_rate(flags, *keys):.0f}")
        for name in "backtracker", "kruskal", "aldous-broder":
            flags = f"{LARGE} --algorithm {name} --perfect no --mud 20"
            row(f"Key to frame, making 600x450: {name}", key_delays(flags))
        for name in "backtracker", "kruskal":
            row(f"Key to frame, rewinding 600x450: {name}",
                key_delays(f"{LARGE} --algorithm {name} --explain", "B", wait=7))
        heading("Bytes for a step, at 80x24", "Generator", "8 colours", "256 colours")
        for name in GENERATORS:
            row(name, *(f"{bytes_for_a_step(name, term):.0f}"
                        for term in ("xterm", "xterm-256color")))
        os.chdir(ROOT)

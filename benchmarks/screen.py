"""The screen: its first frame, its cost at rest, its frame rate and the bytes that it sends."""

import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS
from tests.program import ROOT
from tests.pty_screen import patched

from .driving import LARGE_MAZE, idle, started
from .inputs import graph_file, map_file
from .timing import bare_start, heading, row

FULL = "--seed 1 --width 99 --height 46"
COUNTING_FRAMES = patched("""
import time
from ui.screen.terminal.terminal import Terminal
show, log = Terminal.show, open("frames", "w", buffering=1)
Terminal.show = lambda *args: (show(*args), print(time.perf_counter(), file=log))""")


def first_frame(flags):
    def seconds():
        start = perf_counter()
        with started(flags):
            return perf_counter() - start

    time = median(seconds() for _ in range(21))
    return f"{time * 1000:.0f} ms, {time / bare_start():.1f} bare starts"


def at_rest(flags):
    def nanoseconds():
        return int(Path(f"/proc/{screen.process.pid}/schedstat").read_text().split()[0])

    with started(flags) as screen:
        idle(screen, 1)
        before = nanoseconds()
        return f"{idle(screen, 2)} bytes, {(nanoseconds() - before) / 2e9:.2%} of a core"


def frame_rate(flags, *keys):
    with started(flags, size=(200, 50), command=COUNTING_FRAMES) as screen:
        screen.press(*keys)
        idle(screen, 2)
        start = perf_counter()
        idle(screen, 2)
        frames = [time for time in map(float, Path("frames").read_text().split()) if time > start]
    return (len(frames) - 1) / (frames[-1] - frames[0])


def bytes_for_a_step(name, term):
    """The mean over a run, or over its first 300 steps."""
    steps = min(300, MazeGenerator(20, 15, seed=42, algorithm=name).script().finish().count - 1)
    flags = f"--seed 42 --width 20 --height 15 --paused --algorithm {name}"
    with started(flags, env={"TERM": term}) as screen:
        idle(screen, 0.1)
        for _ in range(steps):
            screen.press("Right").read(1)
            while screen.read(0.002):
                pass
        return len(screen.sent) / steps


def main():
    heading("The screen", "Measure", "Result")
    row("First frame of `config.txt`", first_frame(str(ROOT / "config.txt")))
    row("First frame of `--grid circle`", first_frame("--grid circle"))
    row("First frame of `view rooms`", first_frame("view rooms"))
    row("First frame of `view relaxation`", first_frame("view relaxation"))
    for edges in 15, 20:
        ten = graph_file(10, each=edges / 10)
        row(f"First frame of ten vertices and {edges} edges, to be laid out",
            first_frame(f"view {ten}"))
    if sys.platform == "linux":
        row("Paused, for 2 s", at_rest("--paused"))
        row("Done, for 2 s", at_rest("--animation no"))
        row("Watching a graph's file, for 2 s", at_rest(f"view {ten}"))
    for label, flags, *keys in (
            ("99x46", FULL), ("99x46, kruskal", f"{FULL} --algorithm kruskal"),
            ("a race of four", "--seed 1 --width 49 --height 21 --race prim,kruskal,eller,dfs"),
            ("the flood, 99x46", FULL, "f"), ("600x450", LARGE_MAZE),
            ("12 rings", "--seed 1 --grid circle --width 23 --height 23"),
            ("300x200 hexagons", "--seed 1 --grid hexagon --width 300 --height 200"),
            ("the flood, 600x450 zoomed out", LARGE_MAZE, *"ZZZZZf"),
            ("a search of a 200x200 map", f"view {map_file(200)} --solve"),
            ("a search of 100 vertices",
             f"view {graph_file(100, each=2)} --solve --solver bellman-ford --speed 60")):
        row(f"Frames a second at 200x50: {label}", f"{frame_rate(flags, *keys):.0f}")
    heading("Bytes for a step", "Generator", "8 colours", "256 colours")
    for name in GENERATORS:
        row(name, *(f"{bytes_for_a_step(name, term):.0f}" for term in ("xterm", "xterm-256color")))

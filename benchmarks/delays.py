"""From a key to the frame that answers it, while the program is busy."""

from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.pty_screen import patched

from .commands import GENERATOR
from .driving import LARGE_MAZE, await_bytes, idle, started
from .inputs import graph_file, map_file
from .timing import heading, row

# After the first frame that follows a key's work, it says whether it is still busy.
ANSWERING = patched("""
import os
from ui.app.app import App
from ui.screen.terminal.terminal import Terminal
handle, show, asked = App._handle, Terminal.show, []
def answer(*args):
    show(*args)
    if asked:
        os.write(1, b"<busy done>" if asked[0].jobs or not asked[0].base.is_ready() else b"<done>")
        asked.clear()
App._handle, Terminal.show = lambda app, event: (handle(app, event), asked.append(app)), answer""")


def change_theme(screen, turn):
    return screen.press("t")


def paint(screen, turn):
    return screen.mouse(90 + turn % 23, 20 + turn % 10, button=32 if turn else 0)


def delays(flags, *keys, wait=0.5, act=change_theme, first=lambda: None):
    """Press the keys, and then `act` again and again, for 1 s, or up to 10 while it is busy."""
    with started(flags, size=(200, 50), command=ANSWERING) as screen:
        idle(screen, wait)
        for key in keys:
            idle(screen, 0.2)
            await_bytes(screen.press(key), b"done>")
        first()
        start, times = perf_counter(), []
        for turn in count():
            idle(screen, 0.02)
            times.append(await_bytes(act(screen, turn), b"done>") * 1000)
            if perf_counter() > start + (10 if b"<busy" in screen.sent else 1):
                return f"{median(times):.0f}", f"{max(times):.0f}", len(times)


def opening(name):
    return delays("--animation no", "O", "O", "O", f"\x1b[200~{name}\x1b[201~", "Enter")


def saving(flags, choice, wait=0.5):
    return delays(flags, "w", choice, "Enter", wait=wait)


def main():
    heading("From a key to its frame", "While", "Median, in ms", "Worst", "Keys")
    for name in "backtracker", "kruskal", "aldous-broder":
        row(f"making 600x450: {name}",
            *delays(f"{LARGE_MAZE} --algorithm {name} --perfect no --mud 20", wait=0))
    for name in "backtracker", "kruskal":
        row(f"rewinding 600x450: {name}",
            *delays(f"{LARGE_MAZE} --algorithm {name} --explain", "B", wait=5))
    for choice, kind in ("2", "PNG"), ("3", "SVG"), ("5", "GIF"):
        row(f"saving 600x450 as {kind}", *saving(f"{LARGE_MAZE} --animation no", choice, wait=1.5))
    row("saving `roads` as GIF", *saving("view roads --solve", "5"))
    large_map = map_file(2000)
    row("opening a 2000x2000 map", *opening(large_map))
    row("starting a search of it", *delays(f"view {large_map}", "s", "4", wait=2))
    tangle = graph_file(500, each=2)
    row("opening a graph of 500 vertices and 1,000 edges", *opening(tangle))
    row("searching it, near the end", *delays(f"view {tangle} --solve --speed 2000", wait=7))
    (program := Path("mine.py")).write_text(GENERATOR.read_text())
    row("`try` checks a file that was saved again, at 100x100", *delays(
        f"try {program} --width 100 --height 100", wait=1,
        first=lambda: program.write_text(f"{GENERATOR.read_text()}# again\n")))
    row("painting on `field`", *delays("view field", "x", act=paint))
    row("painting on a 200x200 map", *delays(f"view {map_file(200)}", "x", act=paint))
    row("painting on a 2000x2000 map", *delays(f"view {large_map}", "x", act=paint, wait=2))

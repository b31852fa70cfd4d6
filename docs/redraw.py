"""`make pictures`: photograph the real program, and rewrite the pages that come from its tables."""

import time
from pathlib import Path

from PIL import Image

from mazegen import MazeGenerator, load
from mazegen.algorithms import FURTHER_SOLVERS, GENERATORS, SEARCHES
from mazegen.engine.jobs import finish
from mazegen.engine.pace import rehearse
from tests.pty_screen import Screen

from .pages import PAGES
from .photograph import photograph

DOCS = Path(__file__).parent
FRAME = 0.1  # seconds
MARSH = {"perfect": False, "mud": 15, "algorithm": "kruskal"}
TOUR = [("", 4), ("End", 0.6), ("s4", 0.1), ("+", 4), ("f", 0.1), ("+", 3.5), ("Esc", 0.1),
        ("-O3", 0.1), ("v5v", 10)]  # keys, and the seconds to watch after them
ROUND_TOUR = [("", 0.5), ("+", 5), ("End", 0.6), ("f", 0.1), ("", 5.5)]
GRAPH_TOUR = [("T", 1), ("Space", 33)]
# For each further solver, an example and the share of its run after which it best shows its idea.
EXAMPLES = {"kahn": ("recipe", 0.5), "topological-sort": ("recipe", 0.7),
            "dfs-forest": ("edge-kinds", 0.85), "kosaraju": ("one-way", 0.85),
            "bipartite": ("islands", 1), "bridges": ("islands", 0.8),
            "edmonds-karp": ("pipes", 0.845), "iterative-deepening": ("relaxation", 0.75)}


def save(screen, name):
    image = photograph(screen.picture(slice(None)))
    image.quantize(96, dither=0).save(DOCS / "pictures" / name, optimize=True)


def in_mid_run(name, script, *flags, share=0.45):
    _, pace = finish(rehearse(script))
    step = pace.step_at(share)
    with Screen(*flags, "--seed", 42, "--paused", "--explain") as screen:
        screen.sees("paused").press(*["Right"] * (step % 100))
        for _ in range(step // 100):
            screen.press(*["Right"] * 100).read(0.1)
        save(screen.until(lambda: screen.step == step), f"{name}.png")


def further_solvers():
    for name, solver in FURTHER_SOLVERS.items():
        example, share = EXAMPLES[name]
        in_mid_run(name, load(example).script(solver), "view", example, "--solver", name,
                   share=share)


def film(name, script, *flags):
    frames = []
    with Screen(*flags).sees("step") as screen:
        for keys, seconds in script:
            screen.press(keys)
            for _ in range(round(seconds / FRAME)):
                end = time.monotonic() + FRAME
                while screen.read(0.004) or time.monotonic() < end:
                    pass
                if seconds > FRAME:
                    frames.append(screen.cells(slice(None)))
    photographs = list(map(photograph, frames))
    # With one palette for all, the GIF holds only what changes from frame to frame.
    samples = Image.new("RGB", (photographs[0].width, photographs[0].height * 10))
    for place, sample in enumerate(photographs[::len(frames) // 10]):
        samples.paste(sample, (0, place * sample.height))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (image.quantize(palette=palette, dither=0) for image in photographs)
    first.save(DOCS / "pictures" / name, save_all=True, append_images=rest, loop=0,
               duration=FRAME * 1000, optimize=True)


def main():
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name in GENERATORS:
        script = MazeGenerator(20, 15, seed=42, algorithm=name).script()
        in_mid_run(name, script, "--algorithm", name)
    for name, solver in SEARCHES.items():
        settings = MARSH if name not in ("wall-follower", "dead-end-filling") else {}
        maze = MazeGenerator(20, 15, seed=42, **settings).generate()
        in_mid_run(name, maze.script(solver), "--solve", "--solver", name,
                   *(f"--{key}={value}" for key, value in settings.items()))
    further_solvers()
    with Screen("lesson", "mud").sees("PgDn") as screen:
        while "leaves the heap next?" not in screen.text:
            before = screen.text
            screen.press("PgDn").until(lambda: screen.text != before)
        save(screen, "lesson.png")
    film("tour.gif", TOUR, "--seed", 42, "--width", 19, "--height", 10)
    film("round.gif", ROUND_TOUR, "--seed", 42, "--grid", "circle", "--height", 11)
    film("graph.gif", GRAPH_TOUR, "view", "relaxation", "--solver", "dijkstra", "--paused")
    for page, write in PAGES.items():  # last, as a card links to its picture only if that exists
        (DOCS / page).write_text(write(), encoding="utf-8")


if __name__ == "__main__":
    main()

"""Seeded random keys, clicks and resizes, across all modes, raise nothing.

MONKEY_EVENTS=100000 runs the long version.
"""

import os
from itertools import chain, combinations
from random import Random

import pytest

from mazegen import Graph, TileMap
from ui.app.bindings import COMMANDS, own_commands
from ui.screen.events import Mouse

from ..rehearsal import Rehearsal
from .viewing import Viewing

SEEDS = 10
EVENTS = int(os.environ.get("MONKEY_EVENTS", 8_000)) // SEEDS
KEYS = [key for command in chain(COMMANDS, *own_commands().values()) for key in command.keys]
KEYS += [*"123456789abcdk", "Backspace", "Esc", "Enter", "PgDn"] * 2
SIZES = [(80, 24)] * 6 + [(1, 1), (30, 8), (31, 9), (45, 12), (200, 3), (2, 60), (120, 40)]
STARTS = ["", "--width 6 --height 5 --explain", "--perfect no --mud 30 --solve", "--demo",
          "--width 1 --height 2", "--width 50 --height 30 --race eller,prim,division"]
SHAPED = ["--grid hexagon --width 9 --height 5 --explain --mud 30 --perfect no",
          "--grid circle --width 9 --height 9 --solve", "--grid triangle --width 40 --height 25",
          "--grid hexagon --mask star --style ascii", "--grid circle --race prim,wilson"]
EDITED = ["field", "trap --race dijkstra,astar,greedy", "relaxation", "ties --race prim,kruskal",
          "negative-arc --solver astar --solve"]


def random_event(rng, size):
    if rng.random() < 0.15:
        action = rng.choice(["press", "press", "release", "release", "drag", "right", "wheel-up",
                             "wheel-down"])
        return Mouse(action, rng.randrange(size[0]), rng.randrange(size[1]))
    return rng.choice(KEYS)


def play(app, seed, events, choose=random_event):
    rng = Random(seed)
    program, modes = app.app, set()
    program.appearance = program.appearance._replace(colours=(256, 256, 8, 0)[seed % 4])
    for _ in range(events):
        if rng.random() < 0.04:
            program.size = rng.choice(SIZES)
        event = choose(rng, program.size)
        if program.top.name == "prompt" and program.top.text[1:] and str(event).isdigit():
            continue  # which could ask for a maze of millions of cells
        program.press(event)
        app.now += rng.choice([0, 0.02, 0.3, 4])
        # A deadline that has passed allows one slice of work, so keys also land in mid-job.
        program.tick(app.now, 0 if rng.random() < 0.3 else float("inf"))
        program.wait()
        program.draw()
        modes.add(program.top.name)
        program.running = True
    return modes


@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_raises(seed, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr(os, "urandom", rng.randbytes)
    app = Rehearsal("--seed", seed, *STARTS[seed % len(STARTS)].split())
    assert len(play(app, seed, EVENTS)) >= (9 if EVENTS >= 10_000 else 4)  # of the nine modes


@pytest.mark.parametrize("seed, start", list(enumerate(SHAPED)))
def test_nothing_raises_on_other_grids(seed, start, monkeypatch):
    def staying(rng, size):
        if app.app.work.settings.grid == "square":
            app.app.work.show(first)
        return event if (event := random_event(rng, size)) not in ("O", "L") else "g"

    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    app = Rehearsal("--seed", seed, *start.split())
    first = app.app.work.settings
    assert "play" in play(app, seed, EVENTS // 4, staying)


@pytest.mark.parametrize("seed, start", list(enumerate(EDITED)))
def test_nothing_raises_in_the_editors(seed, start, monkeypatch):
    def mostly_edits(rng, size):
        if app.app.top.name in ("watch", "race") and rng.random() < 0.5:
            return "x"
        return rng.choice(keys) if rng.random() < 0.5 else random_event(rng, size)

    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    app = Viewing(*start.split())
    commands = own_commands()[f"edit {app.app.work.document.kind}"]
    keys = [command.key for command in commands] + ["Enter"] * 3
    assert "edit" in play(app, seed, EVENTS // 2, mostly_edits)


@pytest.mark.parametrize("seed, world", list(enumerate([
    Graph((f"Newcastle {a}", f"Newcastle {b}", a + b) for a, b in combinations(range(14), 2)),
    TileMap([bytes(150)] * 40 + [b"\1" * 140 + bytes(10)] + [bytes(150)] * 40)])), ids=repr)
def test_nothing_raises_on_a_dense_graph_or_in_an_overview(seed, world, monkeypatch):
    def staying(rng, size):
        return event if (event := random_event(rng, size)) not in ("O", "L", "r", "1", "w") else "x"

    monkeypatch.setattr(os, "urandom", Random(seed).randbytes)
    monkeypatch.setattr("mazegen.worlds.lookups.MOST_CELLS_AT_ONCE", 5_000)
    world.save("world.txt")
    assert "edit" in play(Viewing("world.txt"), seed, EVENTS // 4, staying)

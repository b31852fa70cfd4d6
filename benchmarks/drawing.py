"""Graphs: laying one out, drawing a frame of it, and filming a search. Each is in CPU time."""

from random import Random
from statistics import median

from mazegen import Graph
from mazegen.algorithms import find_solver
from mazegen.engine.board import Board
from mazegen.render.graph_scene import board_graph
from tests.screen.test_graph_drawing import FULL_WIDTH, screen, view_of
from ui.cli import main as run_command

from .inputs import graph_file, random_edges
from .timing import heading, row, seconds


def lattice(width, height):
    return [(f"v{n}", f"v{n + step}", 2) for n in range(width * height) for step in (1, width)
            if n + step < width * height and (step == width or (n + 1) % width)]


def towns(count, seed=7):
    """Return roads from each of some random points to the four that are nearest."""
    dice = Random(seed)
    points = [complex(dice.random(), dice.random()) for _ in range(count)]
    pairs = {(min(a, b), max(a, b)) for a in range(count)
             for b in sorted(range(count), key=lambda b: abs(points[a] - points[b]))[1:5]}
    return [(f"v{a}", f"v{b}", dice.randint(1, 99)) for a, b in sorted(pairs)]


def layout_seconds(edges):
    world = Graph(edges).world
    return seconds(lambda: view_of(world, FULL_WIDTH))


def frame_seconds(edges):
    """Return the median time of a frame, over forty moments of Dijkstra's search."""
    board, times = Board(Graph(edges).script(find_solver("dijkstra"))), []
    while len(times) < 40 and board.forward(len(edges) // 40):
        times.append(seconds(lambda: screen(board_graph(board, done=False), FULL_WIDTH)))
    return median(times)


def gif_seconds(path):
    return seconds(lambda: run_command(["export", "--maze", path, "--solve", "--force", "run.gif"]))


def main():
    heading("Drawing graphs", "Job", "CPU time")
    for name, edges in (("a tree", random_edges(500, seed=7, each=0.998)),
                        ("a lattice", lattice(25, 20)), ("towns and roads", towns(500)),
                        ("750 random edges", random_edges(500, seed=7, each=1.5)),
                        ("10,000 random edges", random_edges(500, seed=7, each=20))):
        row(f"Laying out 500 vertices: {name}", f"{layout_seconds(edges):.2f} s")
    small = median(layout_seconds(random_edges(10, seed, each=1.5)) for seed in range(41))
    row("Laying out 10 vertices and 15 edges", f"{small * 1000:.1f} ms")
    for each in 20, 60:
        time = frame_seconds(random_edges(500, seed=7, each=each))
        row(f"A frame of 500 vertices and {500 * each:,} edges", f"{time * 1000:.0f} ms")
    row("A GIF of a search of 100 vertices", f"{gif_seconds(graph_file(100, each=2)):.1f} s")

"""Every command, from start to exit, on a small input and a large one."""

import subprocess
from pathlib import Path
from time import perf_counter

from tests.program import PROGRAM, ROOT

from .inputs import graph_file, map_file
from .timing import bare_start, best_of, heading, row

GENERATOR, SOLVER = (ROOT / "examples" / name for name in ("my_generator.py", "my_dijkstra.py"))


def on_mazes(command):
    return [command.format("--seed 1", "small"),
            command.format("--seed 1 --width 600 --height 450 --algorithm wilson", "large")]


def folder_of_programs(count):
    Path("class").mkdir()
    for number in range(count):
        Path(f"class/student{number}.py").write_text(f"{SOLVER.read_text()}# {number}\n")
    return "class"


def jobs():
    """A title, and the small and the large command. Some read what earlier ones wrote."""
    def on(command, *inputs):
        return [command.format(name) for name in inputs]

    maps, drawn = ("rooms", map_file(200)), ("relaxation", graph_file(100, each=2))
    return {
        "making a maze, `--quiet`": on_mazes("{0} --quiet --output-file {1}.txt"),
        "making a maze, into a pipe": on_mazes("{0} --output-file {1}.txt"),
        "`check`": on_mazes("check {1}.txt"),
        "`view` a maze, into a pipe": on_mazes("view {1}.txt"),
        "`export`, flooded PNG": on_mazes("export {1}.png {0} --flood --force"),
        "`export`, SVG with the solution": on_mazes("export {1}.svg {0} --solution --force"),
        "`export`, text": on_mazes("export drawing.txt {0} --force"),
        "`export`, GIF": on_mazes("export {1}.gif {0} --force"),
        "`export`, frames": on_mazes("export {1}/ {0} --force"),
        "`view` a map, into a pipe (`rooms`; 200x200)": on("view {}", *maps),
        "`trace` a map (`rooms`; 200x200)": on("trace {} --solver astar --summary", *maps),
        "`export` a map, PNG (`rooms`; 200x200)": on(
            "export map.png --maze {} --solution --force", *maps),
        "`export` a map, GIF (`rooms`; 200x200)": on(
            "export map.gif --maze {} --solve --force", *maps),
        "`trace` a graph (`relaxation`; 100 vertices)": on("trace {}", *drawn),
        "`trace --summary` (`relaxation`; 20,000 vertices)": on(
            "trace {} --summary", "relaxation", graph_file(20_000)),
        "`export` a graph, SVG (`relaxation`; 100 vertices)": on(
            "export graph.svg --maze {} --solution --force", *drawn),
        "`export` a graph, GIF (`relaxation`; 30 vertices)": on(
            "export graph.gif --maze {} --solve --force", "relaxation", graph_file(30, each=2)),
        "`export` a web page (a run on `relaxation`; the lesson `astar`)": on(
            "export page.html {} --force", "--maze relaxation --solve", "--lesson astar"),
        "`stats` (its defaults; 5 runs at 100x100)": on(
            "stats {}", "", "--runs 5 --width 100 --height 100"),
        "`worksheet` of mazes (1 sheet; 300)": on("worksheet w.html --count {} --force", 1, 300),
        "`worksheet` of graphs (1 sheet; 30)": on(
            "worksheet w.html --count {} --exercises graph-dijkstra,graph-kruskal --force", 1, 30),
        "`try` a generator (19x10; 100x100)": on(
            f"try {GENERATOR} {{}}", "", "--width 100 --height 100"),
        "`try --as dijkstra` (one file; 30)": on(
            "try {} --as dijkstra", SOLVER, folder_of_programs(30))}


def seconds(command):
    return best_of(lambda: subprocess.run([*PROGRAM, *command.split()], check=True,
                                          capture_output=True, stdin=subprocess.DEVNULL),
                   runs=1, at_least=0.6, clock=perf_counter)


def main():
    bare = bare_start()
    heading(f"Commands (a bare start takes {bare * 1000:.1f} ms)", "Command", "Small", "Large")
    for job, commands in jobs().items():
        row(job, *(f"{time:.2f} ({time / bare:.0f}x)" for time in map(seconds, commands)))

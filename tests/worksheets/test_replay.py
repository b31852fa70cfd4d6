"""On screen, a code shows what its sheet asks for."""

import re

import pytest

from ..pty_screen import Screen
from .paper import commands, figures, make


def key_of(exercise, *flags):
    _, (key,) = make("--count=1", "--seed=3", "--exercises", exercise, *flags)
    return *figures(key), *commands(key)


def to_the_end(screen):
    screen.sees("paused", "step 0")
    screen.press("End")
    screen.sees("done · step")


def numbers_in_cells(screen):
    """By the axes above and beside the maze."""
    lines = [line.partition("│")[0] for line in screen.lines]
    top = next(line for line in lines if re.match(r" +0 +1 +2", line))
    rows = [(int(line[:3]), line) for line in lines if re.match(r" {1,2}\d ", line)]
    return {(int(x[0]), y): int(number[0]) for y, line in rows for x in re.finditer(r"\d", top)
            if (number := re.search(r"\d+", line[x.start() - 2:x.end() + 2]))}


@pytest.mark.parametrize("exercise", ["bfs", "dfs", "dijkstra", "astar"])
def test_the_cells_hold_the_keys_numbers(exercise):
    answer, command = key_of(exercise)
    with Screen(*command) as screen:
        to_the_end(screen)
        screen.until(lambda: numbers_in_cells(screen) == answer.numbers, "the key's numbers")


@pytest.mark.parametrize("exercise, flags", [
    ("graph-dfs", []), ("graph-dijkstra", []), ("graph-kruskal", []),
    ("graph-dfs-times", []), ("graph-topological-sort", []), ("graph-bellman-ford", []),
    ("graph-prim", ["--maze=cut"])])
def test_the_panel_holds_the_keys_table(exercise, flags):
    answer, command = key_of(exercise, *flags)
    with Screen(*command, size=(160, 40)) as screen:
        to_the_end(screen)
        screen.until(lambda: all(" ".join(row) in " ".join(screen.text.replace("–", "-").split())
                                 for row in answer.rows), "the key's rows")


def test_a_tree_on_a_grid_is_made_again():
    answer, command = key_of("prim")
    with Screen(*command) as screen:
        to_the_end(screen)
        screen.until(lambda: re.search(rf"{answer.boxes[-1]} +taken +{sum(answer.boxes)}",
                                       screen.text), "the last edge and the total")


@pytest.mark.parametrize("exercise", ["graph-dijkstra", "graph-dfs", "graph-kruskal"])
def test_a_narrow_panel_spells_out_each_rows_last_column(exercise):
    answer, command = key_of(exercise)
    wanted = [f": {row[-1]}." for row in answer.rows]
    with Screen(*command) as screen:
        screen.sees("paused", "step 0")
        for step in range(1, 60):
            screen.press("Right")
            screen.until(lambda: re.search(rf"step {step}\b", screen.lines[0]), "the next step")
            said = " ".join(" ".join(line.rpartition("│")[2] for line in screen.lines).split())
            wanted = [text for text in wanted if text not in said]
            if not wanted or "done" in screen.lines[0]:
                break
    assert wanted == []

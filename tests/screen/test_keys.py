"""Each key, pressed in a real pseudo-terminal."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from mazegen import Maze, MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES

from ..program import ROOT
from ..pty_screen import Screen
from .reading import classic_on, maze_on

MAZE = MazeGenerator(20, 15, seed=42).generate()


@pytest.fixture
def made():
    with Screen("--seed", 42, "--animation", "no", "--style", "ascii") as screen:
        yield screen.sees("done").until(lambda: maze_on(screen.cells(), 20, 15) == MAZE.to_blocks())


@pytest.fixture
def paused():
    with Screen("--seed", 42, "--paused", "--style", "ascii") as screen:
        yield screen.sees("paused", "step 0", "q quit")


def test_the_main_job_animates_the_maze_that_it_wrote():
    shutil.copy(ROOT / "config.txt", ".")
    maze = MazeGenerator(19, 10, seed=42).generate()
    with Screen("config.txt").sees("backtracker", "seed 42", "playing") as screen:
        screen.until(lambda: screen.step > 0).press("End").sees("done", "+---+---+").picture()
        assert classic_on(screen.lines) == maze.to_blocks()
        assert Maze.load("maze.txt") == maze
        screen.press("r").lacks("seed 42 ").press("q").exit_status()
    assert Maze.load("maze.txt") == maze


def test_the_ascii_style_sends_nothing_else(made):
    assert made.press("e", "s4").sees("astar", "min-heap").sent.isascii()


@pytest.mark.parametrize("size, cells", [((80, 24), (19, 10)), ((81, 40), (20, 18))])
def test_with_no_arguments_the_maze_fills_the_terminal_in_classic_ascii(size, cells):
    with Screen(size=size).sees("{}×{}".format(*cells), "+---+---+") as screen:
        screen.press("q").exit_status()
    assert f"--width {cells[0]}" in screen.farewell and f"--height {cells[1]}" in screen.farewell


def test_a_seed_keeps_the_usual_size_in_half_blocks():
    with Screen("--seed", 42) as screen:
        screen.sees("20×15", "▄")


def test_keys_alone_reach_a_graph_and_run_dijkstra_on_it():
    with Screen().sees("O open") as screen:
        screen.press("O").sees("6  relaxation").press("6").sees("· 6 vertices")
        screen.press("s").sees("3  dijkstra").press("3").sees("dijkstra · on relaxation")
        screen.press("End").sees("done", "cost", "vertices expanded")


def test_quitting_at_once_still_writes_the_file():
    with Screen("--width", 400, "--height", 300, "--output-file", "m.txt") as screen:
        assert screen.sees("quit").press("q").exit_status() == 0
    assert Maze.load("m.txt").width == 400


@pytest.mark.parametrize("key", "r1")
def test_new_maze_and_the_one_before(made, key):
    first = made.picture()
    made.changes(key).lacks("seed 42 ").press("R").sees("seed 42 ").shows(first)


@pytest.mark.parametrize("key", "p2")
def test_path_finishes_the_maze_and_toggles(paused, key):
    steps = len(MAZE.solve()) - 1
    paused.press(key).sees("done", f"shortest path {steps}", "> path").picture()
    assert sum(map("".join(paused.lines[1:-2]).count, "^>v<")) == steps - 1
    paused.press(key).lacks(">")


@pytest.mark.parametrize("key, glyph", [("c", "|"), ("3", "|"), ("C", "#")])
def test_a_colour_key_changes_its_colour(made, key, glyph):
    def colours():
        return {char[1:3] for row in made.cells() for char in row if char.data == glyph}

    before, text = colours(), made.lines[1:-3]
    made.press(key).until(lambda: not colours() & before)
    assert made.sees("pattern: cyan" if key == "C" else "walls: white").lines[1:-3] == text


def test_switching_algorithm_keeps_the_seed(made):
    made.press("a").sees(*GENERATORS).press("Down", "Enter").sees("prim - 20x15 - seed 42")
    made.press("a", "4").sees("kruskal - 20x15 - seed 42", "total weight")
    made.press("a").sees("division").click(*made.find("wilson")).sees("wilson - 20x15 - seed 42")
    wilson = MazeGenerator(20, 15, seed=42, algorithm="wilson").generate()
    made.until(lambda: maze_on(made.cells(), 20, 15) == wilson.to_blocks())


def test_solver_menu_and_back(made):
    plain = made.picture()
    made.press("s").sees(*SEARCHES).press("4").sees("astar", f"{len(MAZE.solve()) - 1} moves")
    made.press("Esc").shows(plain)


def test_options_change_the_maze_or_say_why_not(made):
    Path("logo.txt").write_text("##\n#\n")
    made.press("o", "1", "0x9", "Enter").sees("must be from 1 to 4,000")
    made.press("\x15", "12 x 9", "Enter").sees("12x9 - seed 42")
    made.press("o", "2", "café", "Enter").sees("seed café")
    made.press("o", "3").sees("loops ").press("o", "5", "30", "Enter").sees("~ mud")
    made.press("o", "7", "logo.txt", "Enter").until(lambda: made.text.count("#") == 3 + 1)
    made.press("o", "6", "none", "Enter").lacks("#")
    made.press("o", "8").sees("39x20").press("o", "9").sees("6x5", "while there are under two")


@pytest.mark.parametrize("key", "?m")
def test_help_fits_in_two_columns_and_runs_its_items(made, key):
    made.press(key).sees("new maze", "Enter choose", "zoom out", "next theme")
    assert any("new maze" in line and "Step by step" in line for line in made.lines)
    assert "..." not in made.text
    made.press("Down", "Enter").sees("shortest path").press(key, "y").sees("style: blocks")


def test_styles_and_themes(made):
    made.press("y").sees("▄").press("y").sees("▏").press("y").sees("style: auto")
    for theme in "light", "contrast", "mono":
        made.changes("t").sees(f"theme: {theme}")
    made.until(lambda: {char.bg for row in made.cells() for char in row} == {"default"})
    made.lacks("c colour")


def test_time_keys_move_through_the_run(paused):
    paused.press("Right", "Right", "Right").sees("step 3 ")
    third = paused.picture()
    paused.press("Right", "Left").press("PgDn").until(lambda: paused.step > 4)
    paused.press("PgUp").sees("step 1 ").press("End").sees("done").press("B").sees("playing")
    paused.press("Home").sees("paused", "step 0 ").press(*["Right"] * 3).shows(third)
    paused.press("Space").sees("playing").press("Space").sees("paused")
    paused.press("Enter").sees("done").press("0").sees("step 0 ")


def test_speed_keys_halve_and_double_the_speed(paused):
    speed = int(re.search(r"(\d+)/s", paused.lines[0])[1])
    paused.press("-").sees(f" {speed // 2}/s").press("+").sees(f" {speed}/s")
    paused.press(*"=" * 8, "Space").sees("done")


def test_info_gives_the_mazes_figures(made):
    made.press("i").sees("Idea", "dead ends", "straight runs", f"{len(MAZE.solve()) - 1} moves")
    made.sees("more: Down").press(*["Down"] * 4).sees(*SEARCHES, "cheapest")
    made.press("Esc").lacks("cheapest")


def test_flood_from_the_entry_or_a_chosen_cell(made):
    made.press("f").sees("flood", "distance", "done")
    assert len({char.bg for row in made.picture() for char in row}) > 25
    made.changes("F", "Right", "Right", "Down", "Enter").sees("flood", "done")
    before = made.picture()
    made.click(*made.find("E")).until(lambda: made.cells() != before)


def test_a_large_maze_follows_pans_and_zooms():
    with Screen("--seed", 1, "--width", 200, "--height", 150, "--speed", 20_000,
                "--style", "ascii") as screen:
        screen.sees("hjkl pan").lacks("S entry").press("Space").sees("paused", "@")
        here = screen.picture()
        screen.changes("j").press("k").shows(here)
        screen.mouse(30, 10).mouse(20, 8, button=32).mouse(20, 8, release=True)
        screen.until(lambda: screen.cells() != here)
        screen.press(*"ZZZZZp").sees("entry", "exit", "path", "done").lacks("hjkl")
        screen.changes("z").sees("hjkl")


def test_race_shrinks_to_fit_and_ends_on_a_scoreboard(made):
    before = made.picture()
    made.press("v", "d", "f", "g", "Enter").sees("Racing on 19x8", "bfs", "dijkstra", "astar")
    made.sees("cheapest").press("i").lacks("cheapest")  # it has room, so it shows unasked
    made.press("i").sees("expanded", "moves", "cost", "cheapest")
    made.press("Esc").sees("20x15").shows(before)


def test_a_race_of_generators_floods():
    with Screen("--race", "prim,wilson", "--seed", 3, "--paused") as screen:
        screen.sees("19×15", "step 0").press("End").sees("dead ends").press("f").sees("distance")


def test_predict_by_digit_click_and_reveal(paused):
    paused.press("n").sees("a  carve on").press("1").sees("Right. Score 1 of 1. The answer:")
    paused.sees(" carve on. ")
    paused.press("n").sees("b  back up").press("4").click(*paused.find("back up"))
    paused.sees("Wrong. Score 1 of 2. The answer:", " carve on. ")
    paused.press("n").sees("b  back up").press("PgDn").sees("The answer:", "1 of 2", "step 4")


def test_demo_moves_on_by_itself_until_a_key():
    with Screen("--demo", "--speed", 9000).sees("Demo:") as screen:
        screen.sees("bfs").press("x").lacks("Demo:").sees("bfs")


@pytest.mark.parametrize("key", "q4")
def test_leaving_prints_the_command_that_brings_the_maze_back(key):
    Path("c.txt").write_text("FOV=1\n" + (ROOT / "config.txt").read_text())
    with Screen("c.txt", "--seed", "it's $(me)", "--animation", "no") as screen:
        screen.sees("unknown keys ignored: FOV").press("a", "6").sees("wilson · ", "done", "r new")
        picture = screen.picture()
        assert screen.press(key).exit_status() == 0 and screen.is_restored()
        assert "unknown keys ignored: FOV" in screen.farewell
        command = screen.farewell.partition("again: ")[2].strip()
    assert shlex.split(command)[1] == str(ROOT / "a_maze_ing.py")
    with Screen(command=["bash", "-c", command]) as screen:
        screen.shows(picture)


def test_try_opens_paused_at_the_mistake():
    Path("mine.py").write_text("def generate(grid, rng):\n    for cell in grid.cells:\n"
                               "        for other in grid.neighbours(cell):\n"
                               "            yield cell, other\n")
    with Screen("try", "mine.py") as screen:
        screen.sees("mistake", "paused", "step 8", "▶ 4").press("Left").sees("step 7")
        assert screen.press("q").exit_status() == 1


def test_try_keeps_its_maze_when_asked_for_one_too_large_to_record():
    with Screen("try", ROOT / "examples/my_generator.py").sees("passes") as screen:
        screen.press("o1", "200x200", "Enter").sees("too large to record")
        screen.press("Esc").lacks("too large").press("f").sees("flood", "20×15")


def test_try_races_the_built_in_algorithms():
    with Screen("try", ROOT / "examples/my_solver.py", "--race", "astar", "--shortest") as screen:
        screen.sees("my_solver.py", "astar").press("End").sees("cheapest").press("q").exit_status()
        assert "--shortest" in screen.farewell and "--race my_solver.py,astar" in screen.farewell

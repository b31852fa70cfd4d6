"""A page shows the whole world, as large as its window allows."""

import re
from pathlib import Path

import pytest

from .viewing import PHONE, PROJECTOR, lesson_file, window

RACE = "--race", "bfs,astar", "--seed", 1, "--width", 12, "--height", 8, "--pattern", "none"
WIDE_RACE = ("--race", "binary-tree,sidewinder", "--seed", 1, "--width", 40, "--height", 20,
             "--style", "ascii")
TOWNS = [letter + "arlborough"[:7 + place % 3] for place, letter in enumerate("BCDFGHJKLMNP")]


def bottom(box):
    return box["y"] + box["height"]


def test_a_phone_stacks_the_lanes_of_a_race_under_titles_that_can_be_read(view):
    viewer = view(*RACE, **PHONE)
    assert min(box["width"] for box in viewer.boxes("#picture canvas")) > 200
    upper, lower = viewer.press("End").boxes("#picture canvas")  # they make room for the scores
    assert bottom(upper) < lower["y"] and bottom(lower) < viewer.box("footer")["y"]
    titles = viewer.page.locator("#picture p")
    assert [title.split()[0] for title in titles.all_text_contents()] == ["bfs", "astar"]
    assert titles.first.evaluate("(title) => parseFloat(getComputedStyle(title).fontSize)") >= 11


def test_the_lanes_of_a_race_keep_their_columns_at_its_finish(view):
    viewer = view("--maze", "trap", "--race", "dijkstra,astar,astar:2", "--paused", **PHONE)
    viewer.page.set_viewport_size({"width": 375, "height": 667})
    columns = [len({box["x"] for box in viewer.press(*keys).boxes("#picture canvas")})
               for keys in (["ArrowRight"], ["End"])]
    assert columns == [2, 2]


def test_a_phone_shows_a_lesson_s_table_as_text_that_can_be_read(view):
    viewer = view("--lesson", "heuristics", **PHONE).press("End")
    cell = viewer.page.locator("#picture td").first
    assert cell.evaluate("(cell) => parseFloat(getComputedStyle(cell).fontSize)") >= 14
    assert "admissible" in viewer.read("#picture") and not viewer.boxes("#status canvas")


@pytest.mark.parametrize("flags", [RACE, ("--lesson", "relaxation")])
def test_the_buttons_never_cover_the_drawing(view, flags):
    viewer = view(*flags).press(*["PageDown"] * 4)
    for width, height in (1280, 500), (800, 450), (667, 375), (568, 320), (375, 667), (400, 400):
        viewer.page.set_viewport_size({"width": width, "height": height})
        viewer.page.evaluate("dispatchEvent(new Event('resize'))")
        footer = viewer.box("footer")
        assert max(map(bottom, viewer.boxes("#picture canvas"))) <= footer["y"]
        assert bottom(footer) <= height
        assert viewer.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_wide_race_is_whole_and_fills_a_projector(view, few_frames):
    viewer = view(*WIDE_RACE, **PROJECTOR).press("End")
    assert sum(line.count("S") == 2 for line in viewer.lines[1:-2]) == 1
    assert sum(line.count("E") == 2 for line in viewer.lines[1:-2]) == 1
    assert [box["width"] > 850 for box in viewer.boxes("#picture canvas")] == [True, True]
    assert "dead ends" in viewer.read("#notes")


@pytest.mark.parametrize("width, height", [(90, 4), (600, 8)])
def test_a_long_maze_shows_both_its_ends_at_once(view, few_frames, width, height):
    viewer = view("--solve", "--seed", 1, "--width", width, "--height", height, "--style", "ascii",
                  "--pattern", "none", "--paused")
    drawing = "".join(viewer.lines[1:-2])
    assert "S" in drawing and "E" in drawing


def test_a_lesson_takes_a_screen_that_holds_its_largest_scene(view):
    scenes = "PATTERN=none\nSEED=1\n[scene]\nCAPTION=a\n[scene]\nWIDTH=60\nHEIGHT=30\nCAPTION=b\n"
    viewer = view("--lesson", lesson_file(scenes), "--style", "ascii", **window(1280, 720))
    drawing = "".join(viewer.press("End").lines[1:-2])
    assert "S" in drawing and "E" in drawing


def test_a_graph_that_takes_time_to_lay_out_has_its_names_from_the_first_frame(view, few_frames):
    Path("ring.txt").write_text("".join(f"town{n} town{(n + 1) % 60} 2\n" for n in range(60)))
    viewer = view("--maze", Path("ring.txt").resolve(), "--solver", "bfs", "--paused")
    assert len(set(re.findall(r"town\d+", "\n".join(viewer.lines[1:])))) == 60


def test_a_table_has_every_vertex_under_its_whole_name(view):
    Path("towns.txt").write_text("".join(f"{a} {b} 3\n" for a, b in zip(TOWNS, TOWNS[1:])))
    viewer = view("--maze", Path("towns.txt").resolve(), "--panel", "table").press("End")
    drawing, table = ("\n".join(line.rpartition("│")[side] for line in viewer.lines)
                      for side in (0, 2))
    assert "prev" in table and "…" not in table
    assert all(town in drawing and town in table for town in TOWNS)


def test_a_round_maze_is_whole_with_room_for_its_path(view, few_frames):
    viewer = view("--grid", "circle", "--height", 13, "--seed", 1, "--solve", "--paused")
    rows = [line for line in viewer.lines[1:-2] if line.strip()]
    assert len(rows) >= 2 * 14 and "S" in "".join(rows[:3]) and "E" in "".join(rows)

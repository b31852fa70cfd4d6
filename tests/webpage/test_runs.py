"""A run's page, in Chromium."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from ..rehearsal import Rehearsal

SMALL = "--width", 6, "--height", 5, "--pattern", "none", "--seed", 1, "--style", "lines"
KEYS = {"Right": "ArrowRight", "Left": "ArrowLeft", "PgDn": "PageDown", "PgUp": "PageUp"}


def step(viewer):
    return int(re.search(r"step (\d+)", viewer.lines[0])[1])


@pytest.mark.parametrize("flags", [
    ("--explain",), ("--solve", "--solver", "astar", "--explain"), ("--race", "prim,kruskal")])
def test_the_keys_do_what_they_do_in_the_app(view, flags):
    flags = *SMALL, *flags, "--paused"
    viewer, app = view(*flags), Rehearsal(*flags)
    for key in ("Home Right Right PgDn PgDn Left PgUp End Left PgUp 0 PgDn Enter"
                + " i i" * ("--race" in flags)).split():
        assert viewer.press(KEYS.get(key, key)).lines[:-1] == app.press(key).lines[:-1], key


def test_it_plays_by_itself_and_obeys_its_buttons(view):
    viewer = view(*SMALL).wait(2)
    assert "playing" in viewer.lines[0]
    early = step(viewer.click("Pause"))
    assert 0 < early == step(viewer.wait())
    assert step(viewer.click("Step forward")) == early + 1
    assert step(viewer.click("Start").click("1×").click("Play").wait(2)) > 1.5 * early
    assert "done" in viewer.wait().lines[0]
    assert step(viewer.press("b").wait()) == 0
    assert "done" in viewer.click("End").lines[0]


def test_it_waits_for_someone_who_asks_for_less_motion(view):
    assert step(view(*SMALL, reduced_motion="reduce").wait()) == 0


def test_no_remark_names_a_key_that_the_page_lacks(view):
    flags = *SMALL, "--race", "bfs,astar"
    assert "M adds" in Rehearsal(*flags).press("End").text
    text = view(*flags).press("End").read("#text")
    assert "only one route" in text and "M adds" not in text


@pytest.mark.parametrize("flags, name", [
    (("--maze", "swamp", "--solver", "astar"), "astar"), (("--maze", "roads"), "dijkstra"),
    (("--maze", "cut", "--algorithm", "kruskal"), "kruskal"), ((*SMALL, "--flood"), "flood")])
def test_any_world_plays_to_its_end(view, flags, name):
    viewer = view(*flags)
    assert name in viewer.lines[0] and "playing" in viewer.lines[0]
    assert "done" in viewer.wait().lines[0]


@pytest.mark.parametrize("scale", [1, 1.25, 3])
def test_blocks_have_no_seams(view, few_frames, scale):
    """Count the colours, since a seam would be a blend of two."""
    viewer = view("--seed", 1, "--width", 30, "--height", 19, "--style", "blocks", "--solve",
                  "--solver", "dfs", device_scale_factor=scale).press("End")
    image = Image.open(BytesIO(viewer.page.locator("#picture canvas").screenshot()))
    maze = image.crop((image.width // 4, image.height // 4, image.width // 2, image.height // 2))
    assert 2 <= len(maze.getcolors(1 << 24)) <= 6


def test_a_config_is_followed_but_its_output_file_is_not_written(view):
    Path("c.txt").write_text("WIDTH=5\nHEIGHT=4\nENTRY=0,0\nEXIT=4,3\nPERFECT=True\n"
                             "OUTPUT_FILE=maze.txt\nANIMATION=false\nALGORITHM=prim\n")
    viewer = view(Path("c.txt").resolve()).wait(1)
    assert "prim" in viewer.lines[0] and "playing" in viewer.lines[0]
    assert not Path("maze.txt").exists()

import errno
import os
from itertools import islice
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.engine.board import Board
from mazegen.engine.jobs import finish
from mazegen.engine.pace import rehearse
from mazegen.render.moments import Showing
from mazegen.render.palettes import THEMES
from mazegen.render.pictures import grid_painter, picture_files
from mazegen.render.pictures.grid_page import GridPage
from mazegen.render.pictures.inks import Inks
from mazegen.render.scene import board_scene

from .reading import Reading, hex_rows, load

DARK = THEMES["dark"].palette()
SMALL = MazeGenerator(4, 3, seed=1, algorithm="wilson")


def saving(path, generator=SMALL):
    script = generator.script()
    return picture_files.save_run(path, Showing(script), finish(rehearse(script))[1], DARK)


def frames(path):
    with Image.open(path) as gif:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("algorithm", GENERATORS)
def test_a_gif_goes_from_no_passage_to_the_maze(algorithm):
    generator = MazeGenerator(4, 3, seed=1, algorithm=algorithm)
    finish(saving("m.gif", generator))
    maze, (first, *_, last) = generator.generate(), frames("m.gif")
    assert Reading(first, maze, DARK).to_hex() == ["FFFF"] * 3
    assert Reading(last, maze, DARK).to_hex() == hex_rows(maze)


def test_a_short_run_has_a_frame_for_each_step_and_the_gif_the_same_ones():
    finish(saving("m.gif"))
    finish(saving("frames/"))
    names = sorted(os.listdir("frames"))
    assert names == [f"frame-{n + 1:03}.png" for n in range(SMALL.script().finish().count + 1)]
    for frame, name in zip(frames("m.gif"), names, strict=True):
        assert frame.tobytes() == load(f"frames/{name}").tobytes(), name


@pytest.mark.parametrize("algorithm", [*GENERATORS, *SEARCHES])
def test_leaping_and_repainting_only_changes_gives_the_same_frames(algorithm, monkeypatch):
    monkeypatch.setattr(grid_painter, "_STRIP_CELLS", 1)
    if algorithm in SEARCHES:
        script = MazeGenerator(11, 9, seed=4).generate().script(SEARCHES[algorithm])
    else:
        script = MazeGenerator(11, 9, seed=4, algorithm=algorithm, perfect=False).script()
    inks, layout = Inks(DARK, flooded=False), GridPage(script.grid, largest_pitch=3)
    slow, fast = Board(script), Board(script)
    reused = grid_painter.GridPainter(inks, layout)
    while slow.forward(1 + slow.index // 3):
        finish(fast.skip_to(slow.index))
        assert (fast.marks, fast.event) == (slow.marks, slow.event)
        fresh = finish(grid_painter.GridPainter(inks, layout).paint(board_scene(slow, False)))
        assert finish(reused.paint(board_scene(fast, False))).tobytes() == fresh.tobytes()


def test_a_long_run_is_sampled_to_ten_seconds_and_then_rests():
    generator = MazeGenerator(12, 9, seed=1, algorithm="aldous-broder")
    shares = list(saving("m.gif", generator))
    assert shares == sorted(shares) and 0 <= shares[0] < 0.01 and 0.99 < shares[-1] <= 1
    with Image.open("m.gif") as gif:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        assert gif.info["loop"] == 0
    assert 150 < len(times) <= 200 < generator.script().finish().count
    assert 8000 < sum(times[:-1]) <= 10_000 and times[-1] == 3000


def test_new_frames_replace_all_old_ones_and_nothing_else():
    Path("frames").mkdir()
    others = ["notes.txt", "frame-2024.png", "frame-001.png.bak"]
    for name in *others, "frame-001.png", "frame-200.png":
        Path("frames", name).write_text("old")
    finish(saving("frames/"))
    assert {path.name for path in Path("frames").iterdir() if path.read_bytes() == b"old"} == {
        *others}


@pytest.mark.parametrize("path", ["m.gif", "frames/"])
@pytest.mark.parametrize("replacing", [False, True])
def test_a_job_closed_early_changes_nothing(path, replacing):
    if replacing:
        finish(saving(path, MazeGenerator(2, 1)))
    before, job = everything(), saving(path)
    assert 0 < list(islice(job, 20))[-1] < 1
    assert everything() != before
    job.close()
    assert everything() == before


def test_a_full_disk_leaves_no_frames(monkeypatch):
    def save(image, path, **options):
        Path(path).write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device", path)

    monkeypatch.setattr(Image.Image, "save", save)
    with pytest.raises(OSError) as caught:
        finish(saving("frames/"))
    assert caught.value.filename == "frames/" and not everything()


def test_ctrl_c_while_frames_move_in_still_leaves_a_whole_run(monkeypatch):
    def interrupt(*_):
        monkeypatch.setattr(os, "replace", replace)
        raise KeyboardInterrupt

    replace = os.replace
    monkeypatch.setattr(os, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        finish(saving("frames/"))
    assert len(os.listdir("frames")) == SMALL.script().finish().count + 1

import os
import signal
from pathlib import Path

import pytest
from PIL import Image

from mazegen import Maze, MazeGenerator

from ..program import PROGRAM, run
from ..pty_screen import Screen, patched
from ..rehearsal import Rehearsal

SMALL = "--seed 3 --width 4 --height 3 --pattern none --animation no".split()
MAZE = MazeGenerator(4, 3, seed=3, pattern=None).generate()
ARROWS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}
FIRST_DOOR = MAZE.solve()[:2]
CLOSE_IT = "E" if FIRST_DOOR[1] == (1, 0) else "S"


@pytest.fixture
def screen():
    with Screen(*SMALL) as screen:
        yield screen.sees("done", "q quit")


def centre(screen, x, y):
    """Where a point is on screen. Halves are walls."""
    screen.picture()
    posts = [(column, row) for row, line in enumerate(screen.lines[1:-2], 1)
             for column, char in enumerate(line) if char == "+"]
    (left, top), (right, bottom) = posts[0], posts[-1]
    return int(left + (x + 0.5) * (right - left) / 4), int(top + (y + 0.5) * (bottom - top) / 3)


def test_play_to_the_exit(screen):
    path = MAZE.solve()
    moves = [ARROWS[bx - ax, by - ay] for (ax, ay), (bx, by) in zip(path, path[1:])]
    screen.press("g", "Up", "Left").sees("@ you", "move 0").press("n").sees("> hint")
    screen.press(*moves[:2]).sees("o trail", "move 2").press("Home").sees("move 0")
    screen.press(*moves).sees(f"You took {len(moves)} moves: nobody could do better", "astar")


def test_edit_undo_save_and_reopen_by_keys(screen):
    screen.press("x", CLOSE_IT).sees("edited", "no path", "closed on all four sides")
    screen.press("u").sees(f"shortest path {len(MAZE.solve()) - 1}").lacks("edited")
    screen.press("U").sees("no path")
    screen.press("u", "Down", "Right", "O", "Right", "d").sees("(2,1) mud")
    screen.press("w", "1").sees("with any mud").press("Enter").sees("Saved maze-1.txt")
    saved = Maze.load("maze-1.txt")
    assert (saved.exit, saved.passages()) == ((1, 1), MAZE.passages()) and saved.cost(2, 1) == 5
    assert screen.press("q").exit_status() == 0 and "view maze-1.txt" in screen.farewell
    with Screen("view", "maze-1.txt") as again:
        again.sees("maze-1.txt · 4×3").press("p").sees(f"shortest path {len(saved.solve()) - 1}")


def test_edit_undo_and_save_by_mouse(screen):
    (ax, ay), (bx, by) = FIRST_DOOR
    screen.press("x").sees("cursor").click(*centre(screen, 1.5, 1)).sees("edited")
    screen.press("u").lacks("edited").click(*centre(screen, 2, 2), button=2).sees("(2,2) mud")
    screen.mouse(*centre(screen, 3, 2)).mouse(*centre(screen, 3, 1), button=32)
    screen.mouse(*centre(screen, 3, 0), button=32).mouse(*centre(screen, 3, 0), release=True)
    screen.sees("(3,0)").click(*centre(screen, (ax + bx) / 2, (ay + by) / 2)).sees("no path")
    screen.press("w").sees("maze file").click(*screen.find("maze file")).sees("maze-1.txt")
    screen.press("Enter").sees("Saved")
    saved = Maze.load("maze-1.txt")
    assert saved.exit == (3, 0) and {*MAZE.passages()} - {*saved.passages()} == {tuple(FIRST_DOOR)}


@pytest.mark.parametrize("keys", ["q", "r", "a2", "o3", "L1"])
def test_edits_are_never_dropped_without_a_question(screen, keys):
    screen.press("x", CLOSE_IT).sees("no path").press(keys).sees("is not saved")
    screen.press("k").lacks("is not saved").sees("edited").press(keys).sees("is not saved")
    screen.press("s", "mine.txt", "Enter").until(Path("mine.txt").exists)
    assert tuple(FIRST_DOOR) not in Maze.load("mine.txt").passages()


def test_a_solver_runs_on_the_edited_maze_and_says_why_it_fails(screen):
    screen.press("x", CLOSE_IT, "s", "1").sees("bfs", "edited", "The entry is sealed off")


def test_a_signal_saves_unsaved_edits(screen):
    screen.press("x", CLOSE_IT).sees("no path").process.send_signal(signal.SIGTERM)
    screen.exit_status()
    assert "view edited-maze-1.txt" in screen.farewell
    assert tuple(FIRST_DOOR) not in Maze.load("edited-maze-1.txt").passages()


@pytest.mark.parametrize("ending, place", [
    ("hang-up", "saving.fresh_name"), ("hang-up", "signals.ignore"),
    ("Ctrl-C", "saving.fresh_name")])
def test_no_signal_cuts_a_rescue_short(ending, place):
    """The hang-up's own signal is kept back, so that a failed read is the first sign of it."""
    command = patched(f"""
import signal
from ui import signals
from ui.app.modes.menus import saving
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
def signalled(*args):
    {place} = real
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGHUP])
    for number in signals.ENDING:
        signal.raise_signal(number)
    return real(*args)
real, {place} = {place}, signalled""")
    with Screen(*SMALL, command=command).sees("done") as screen:
        screen.press("x", CLOSE_IT).sees("no path")
        if ending == "hang-up":
            screen.hang_up()
        else:
            screen.press(ending).exit_status()
        screen.process.wait(20)
    assert tuple(FIRST_DOOR) not in Maze.load("edited-maze-1.txt").passages()


def test_a_rescue_from_a_read_only_folder_goes_home_with_its_mud(tmp_path):
    (home := tmp_path / "home").mkdir()
    tmp_path.chmod(0o555)
    # Root may write anywhere, until it gives up that capability.
    command = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0) + PROGRAM
    with Screen(*SMALL, command=command, env={"HOME": str(home)}).sees("done") as screen:
        screen.press("x", "Right", "d").sees("(1,0) mud").press("Ctrl-C").exit_status()
    tmp_path.chmod(0o755)
    assert f"view {home}/edited-maze-1.txt" in screen.farewell
    assert Maze.load(home / "edited-maze-1.txt").cost(1, 0) == 5


@pytest.mark.parametrize("on_screen", [False, True])
def test_the_main_job_moves_an_edited_maze_aside(on_screen):
    edited = Rehearsal(*SMALL).press(*"xdw1", *"maze.txt", "Enter").app.work.document.maze
    flags, words = [*SMALL, "--output-file", "maze.txt"], "which is now maze-edited-1.txt"
    if on_screen:
        with Screen(*flags).sees(words) as screen:
            assert screen.press("q").exit_status() == 0 and words in screen.farewell
    else:
        assert words in run(*flags).stderr
    assert Maze.load("maze-edited-1.txt") == edited != MAZE == Maze.load("maze.txt")
    assert not run(*flags).stderr and len(os.listdir()) == 2


@pytest.mark.parametrize("keys", ["r", "a2", "o3", "L1", "R"])
def test_dropped_edits_come_back(keys):
    app = Rehearsal(*SMALL).press(*"rxd")
    edited = app.app.work.document.maze
    assert "edited" not in app.press(*keys, "d").lines[0]
    assert "edited" in app.press("R").lines[0] and app.app.work.document.maze == edited
    assert "is not saved" in app.press("q").text


def test_pasted_text_is_typed_into_a_prompt_and_is_never_a_command(screen):
    def paste(text):
        return screen.press(f"\x1b[200~{text}\x1b[201~")

    assert b"\x1b[?2004h" in screen.sent
    screen.press("x", CLOSE_IT).sees("no path")
    paste("read\x1b[6~ and quit\r" * 9).press("r").sees("is not saved")
    paste("d").press("s")
    paste("café 1.txt\rqd").sees("> café 1.txt_").press("Enter").until(Path("café 1.txt").exists)
    assert screen.press("q").exit_status() == 0 and b"\x1b[?2004l" in screen.sent


def test_saving_asks_before_replacing_and_never_replaces_notes(screen):
    Path("notes.txt").write_text("notes")
    MazeGenerator(2, 2).generate().save("old.txt")
    screen.press("w", "1", "notes.txt", "Enter").sees("is not a maze file")
    screen.press("\x15", "old.txt", "Enter").sees("old.txt exists").press("Enter").lacks("exists")
    assert Maze.load("old.txt").width == 2
    screen.press("w", "1", "old.txt", "Enter", "y").sees("Saved old.txt")
    assert Maze.load("old.txt") == MAZE and Path("notes.txt").read_text() == "notes"


def test_pictures_from_the_screen(screen):
    for item, name in enumerate(["maze-1.png", "maze-1.svg", "drawing-1.txt", "maze-1.gif",
                                 "maze-1/"], 2):
        screen.press("w", str(item), "Enter").sees(f"Saved {name}")
    assert Path("drawing-1.txt").read_text() == f"{MAZE}\n" and len(os.listdir("maze-1")) > 10
    with Image.open("maze-1.gif") as film:
        assert film.n_frames > 10


def test_view_opens_a_faulty_file_and_marks_it():
    Path("bad.txt").write_text("9153\nC546\n")
    with Screen("view", "bad.txt") as screen:
        screen.sees("bad.txt · 4×2", "! fault", "more faults").press("i")
        screen.sees("south wall open", "the entry is missing")

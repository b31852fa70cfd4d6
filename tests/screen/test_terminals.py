"""Any terminal, any size and any way out."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

from mazegen import MazeGenerator

from ..program import PROGRAM, ROOT, environment
from ..pty_screen import BEGIN_FRAME, END_FRAME, Screen, patched
from .reading import maze_on

MADE = "--seed", 42, "--animation", "no"
BLOCKS = MazeGenerator(20, 15, seed=42).generate().to_blocks()


@pytest.mark.parametrize("env", [
    *({"TERM": term} for term in ("xterm", "linux", "screen", "tmux-256color", "vt100",
                                  "xterm-direct", "no-such-terminal", "")),
    {"LC_ALL": "C"}, {"LC_ALL": "xx_XX.UTF-8"}, {"NO_COLOR": "1"}, {"LINES": "5", "COLUMNS": "9"},
], ids=str)
@pytest.mark.parametrize("style", ["auto", "ascii"])
def test_a_readable_maze_and_a_clean_exit(env, style):
    with Screen(*MADE, "--style", style, env=env) as screen:
        screen.sees("done").until(lambda: maze_on(screen.cells(), 20, 15) == BLOCKS)
        screen.press("yfypty", "s1").sees("bfs")
        assert screen.press("q").exit_status() == 0 and screen.is_restored()


def test_a_frame_is_marked_so_that_the_terminal_shows_it_whole():
    with Screen("--seed", 42, "--paused", "--explain").sees("step 0") as screen:
        screen.sent = b""
        screen.press("Right").sees("step 1 ").press("End").sees("done")
        frames = re.escape(BEGIN_FRAME) + b".+?" + re.escape(END_FRAME)
        assert re.sub(frames, b"", screen.sent, flags=re.DOTALL) == b""


def test_a_signal_in_mid_frame_does_not_leave_the_terminal_waiting():
    command = patched("import os, signal\nwrite = os.write\n"
                      f"os.write = lambda to, sent: (write(to, sent), sent == {BEGIN_FRAME} "
                      "and signal.raise_signal(signal.SIGINT))")
    with Screen(*MADE, command=command) as screen:
        assert screen.exit_status() == 130 and screen.is_restored()


def test_a_terminal_from_before_xterm_is_sent_none_of_its_modes():
    with Screen(*MADE, env={"TERM": "vt100"}).sees("done") as screen:
        assert screen.press("q").exit_status() == 0 and not re.search(rb"\[\?\d{4}", screen.sent)


def test_no_color_means_none():
    with Screen(*MADE, env={"NO_COLOR": "1"}).sees("done") as screen:
        assert {char[1:3] for row in screen.picture() for char in row} == {("default", "default")}


def test_auto_follows_the_window_and_the_panel():
    flags = "--style", "auto", "--width", 19, "--height", 10
    with Screen(*MADE, *flags).sees("done", "+---+").lacks("▄") as screen:
        screen.press("e").sees("▄").lacks("+--").resize(160, 40).sees("+--").lacks("▄")


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
def test_no_character_is_left_in_the_terminals_own_background(theme):
    with Screen(*MADE, "--theme", theme).sees("done", "quit") as screen:
        assert "default" not in {char.bg for row in screen.picture(slice(None)) for char in row}


@pytest.mark.parametrize("style", ["auto", "blocks", "lines"])
def test_without_utf8_every_style_falls_back_to_ascii(style):
    with Screen(*MADE, "--style", style, env={"LC_ALL": "C"}).sees("done") as screen:
        screen.until(lambda: maze_on(screen.cells(), 20, 15) == BLOCKS)
        assert screen.sent.isascii()


def test_a_dumb_terminal_gets_the_plain_drawing():
    with Screen(*MADE, env={"TERM": "dumb"}) as screen:
        assert screen.exit_status() == 0 and b"+--+" in screen.sent and b"\x1b" not in screen.sent


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_it_runs_inside_tmux(tmp_path):
    tmux = ["tmux", "-S", str(tmp_path / "s"), "-f", "/dev/null"]
    try:
        with Screen("new-session", shlex.join([*PROGRAM, *map(str, MADE)]), command=tmux) as screen:
            screen.sees("done", "q quit").press("Home").sees("step 0")
            screen.press("p").sees("path")
            assert screen.press("q").exit_status() == 0
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True, env=environment())


def test_other_spellings_of_keys_work_and_unknown_ones_do_nothing():
    with Screen("--seed", 42, "--paused").sees("step 0") as screen:
        screen.press("\x1b[C").sees("step 1 ").press("\x1b[4~").sees("done")
        screen.press("\x1b[34;9q", "\x1b[15~", "\x1b[H").sees("step 0", "seed 42")


@pytest.mark.parametrize("keys, sign", [
    ("e", "step 3"), ("?", "new maze"), ("n", "carve on"), ("g", " you"), ("xE", "edited"),
    ("vv", "race"), ("o1", "width x height"), ("i", "Idea"), ("L2", "Each wall has a price")])
def test_a_storm_of_resizes_loses_nothing(keys, sign):
    rng = Random(keys)
    with Screen("--seed", 42, "--paused", "--speed", 0.01).sees("step 0") as screen:
        screen.press(*["Right"] * 3).sees("step 3").press(keys).sees(sign)
        for _ in range(30):
            screen.resize(rng.randint(1, 120), rng.randint(1, 40)).read(0.003)
        screen.resize(1, 1).read(0.03)
        screen.resize(28, 7).sees("Too small").resize(80, 24).sees(sign, "seed ")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
@pytest.mark.parametrize("flags", ["--paused", "--width 900 --height 900 --algo aldous-broder"])
def test_signals_restore_the_terminal(number, flags):
    with Screen("--seed", 42, *flags.split()).sees("quit") as screen:
        screen.process.send_signal(number)
        assert screen.exit_status() == 128 + number and screen.is_restored()
        assert "--seed 42" in screen.farewell and "Traceback" not in screen.farewell


def test_suspending_and_resuming_redraws():
    with Screen("--norc", "-i", command=["bash"], env={"PS1": "prompt> "}) as screen:
        screen.sees("prompt>").press(shlex.join([*PROGRAM, *map(str, MADE)]), "Enter").sees("done")
        picture = screen.until(lambda: maze_on(screen.cells(), 20, 15) == BLOCKS).picture()
        screen.press("Ctrl-Z").sees("Stopped").press("clear\r").lacks("done")
        screen.press("fg\r").shows(picture).press("p").sees("shortest path")
        screen.press("q").sees("To see this")


@pytest.mark.parametrize("deaf", [False, True])
def test_it_exits_when_its_terminal_closes(deaf):
    """`deaf`: the hang-up's signal never arrives, as under nohup or a careless shell."""
    block = "import os, signal, sys; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP]); "
    command = [sys.executable, "-c", block + "os.execv(sys.argv[1], sys.argv[1:])"] * deaf + PROGRAM
    with Screen("--paused", command=command).sees("paused") as screen:
        screen.hang_up()
        assert screen.process.wait(20) in (129, 120)  # 120: Python could not flush its output


def test_a_bug_restores_the_terminal_and_tells_how_to_get_the_maze_back():
    script = (f"import sys; sys.path.insert(0, {str(ROOT)!r}); from ui.cli import main\n"
              "from ui.app.modes.watching import info; info.texture = None; "
              "sys.exit(main())")
    with Screen(*MADE, command=[sys.executable, "-c", script]).sees("done") as screen:
        assert screen.press("i").exit_status() == 1 and screen.is_restored()
        assert "a bug" in screen.farewell and "--seed 42" in screen.farewell


def test_control_characters_in_a_seed_stay_text():
    with Screen("--seed", "\x1b]0;x\x07[red]", "--paused").sees("\\x1b]0;x\\x07[red]") as screen:
        screen.press("q").exit_status()
        assert b"\x07" not in screen.sent and "--seed $'\\x1b" in screen.farewell


def test_a_failed_write_shows_on_screen_and_in_the_exit_status():
    os.symlink("/dev/null/maze.txt", "maze.txt")
    with Screen(*MADE, "--output-file", "maze.txt").sees("cannot write maze.txt") as screen:
        assert screen.press("q").exit_status() == 1 and "cannot write" in screen.farewell

import ast
import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from mazegen import Maze, MazeGenerator

from ..program import PROGRAM, ROOT, environment, run

MAZE = MazeGenerator(19, 10, seed=42).generate()


@pytest.fixture(autouse=True)
def config(in_scratch_folder):
    shutil.copy(ROOT / "config.txt", "config.txt")


def capped(limit, amount):
    return lambda: resource.setrlimit(limit, (amount, amount))


def test_off_a_terminal_it_writes_the_file_and_prints_the_drawing():
    result = run("config.txt")
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{MAZE}\n", "")
    assert Path("maze.txt").read_bytes() == MAZE.to_hex().encode()


def test_quiet_prints_nothing_and_makes_missing_folders():
    result = run("config.txt", "--quiet", "--output-file", "a/b/m.txt")
    assert (result.stdout, result.stderr) == ("", "") and Maze.load("a/b/m.txt") == MAZE


def test_without_a_config_it_writes_nothing_and_tells_the_seed():
    result = run("--algorithm", "kruskal")
    seed, weight = (line.split()[-1] for line in result.stderr.splitlines())
    maze = MazeGenerator(20, 15, seed=seed, algorithm="kruskal").generate()
    assert (result.stdout, int(weight)) == (f"{maze}\n", maze.total_weight)
    assert os.listdir() == ["config.txt"]


def test_it_runs_on_a_bare_python():
    subprocess.run([sys.executable, "-S", PROGRAM[1], "config.txt", "--quiet"], check=True)
    assert Maze.load("maze.txt") == MAZE


def test_an_older_python_is_told_what_to_install():
    script = Path(PROGRAM[1]).read_text()
    ast.parse(script, feature_version=(3, 7))
    as_3_9 = f"import sys; sys.hexversion = 0x030900F0\n{script}"
    result = subprocess.run([sys.executable, "-c", as_3_9], capture_output=True, text=True)
    assert result.returncode == 1 and "needs Python 3.10 or newer" in result.stderr


def test_a_pattern_with_no_room_gets_a_notice():
    assert "the pattern '42' is left out" in run("--width", 5, "--seed", 1).stderr


@pytest.mark.parametrize("name", ["config.txt", "notes.txt", "."])
def test_only_a_maze_file_is_replaced(name):
    Path("notes.txt").write_text("BAD\nFEED\n")
    result = run("config.txt", "--output-file", name)
    assert result.returncode == 2 and name in result.stderr and not result.stdout
    assert Path("notes.txt").read_text() == "BAD\nFEED\n"
    assert "WIDTH" in Path("config.txt").read_text()


def test_a_device_just_works():
    assert run("config.txt", "--quiet", "--output-file", "/dev/stdout").stdout == MAZE.to_hex()


@pytest.mark.parametrize("args", [["--width", "0"], ["--bogus"], ["missing.txt"], ["--race", "bfs"],
                                  ["--race", "bfs,kruskal"], ["--theme", "\x1b[2J[red]"],
                                  ["\x1b[2J"], ["lesson", "\x1b[2J"], ["view", "config.txt"]])
def test_bad_input_gets_one_plain_line(args):
    result = run(*args)
    assert result.returncode == 2 and result.stderr.strip().isprintable()
    assert os.listdir() == ["config.txt"]


def test_misspellings_get_a_suggestion():
    assert "did you mean lesson?" in run("lesons").stderr
    assert "did you mean --algorithm?" in run("--algoritm", "prim").stderr


@pytest.mark.parametrize("args", [
    ["--width", 4000, "--height", 4000], ["/dev/zero"], ["view", "/dev/zero"],
    ["lesson", "/dev/zero"], ["--pattern-file", "/dev/zero"], ["--pattern", "W" * 50_000],
    ["export", "m.gif", "--width", 2000, "--height", 2000],
    ["worksheet", "w.html", "--count", 1001],
    ["try", ROOT / "examples/my_solver.py", "--width", 2000, "--height", 2000],
], ids=lambda args: str(args)[:40])
def test_limits_are_refused_with_little_memory_and_time(args):
    def confine():
        capped(resource.RLIMIT_AS, 300_000_000)()
        capped(resource.RLIMIT_CPU, 3)()

    assert run(*args, preexec_fn=confine).returncode == 2


def test_a_full_disk_loses_nothing():
    MAZE.save("maze.txt")
    result = run("config.txt", "--width", 99, preexec_fn=capped(resource.RLIMIT_FSIZE, 100))
    assert result.returncode == 1 and "cannot write maze.txt" in result.stderr
    assert Maze.load("maze.txt") == MAZE and sorted(os.listdir()) == ["config.txt", "maze.txt"]


def test_a_kill_in_mid_write_loses_nothing():
    MAZE.save("maze.txt")
    script = (f"import os, sys; sys.path.insert(0, {str(ROOT)!r}); from ui.cli import main\n"
              "os.fsync = lambda _: os.kill(os.getpid(), 9)\n"
              "main(['config.txt', '--quiet', '--seed', '1'])")
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert Maze.load("maze.txt") == MAZE


def test_a_read_only_folder_loses_nothing(tmp_path):
    MAZE.save("maze.txt")
    tmp_path.chmod(0o555)
    # Root may write anywhere, until it gives up that capability.
    unprivileged = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    result = subprocess.run([*unprivileged, *PROGRAM, "config.txt", "--seed", "1"], text=True,
                            capture_output=True)
    tmp_path.chmod(0o755)
    assert (result.returncode, result.stderr) == (1, "cannot write maze.txt: permission denied\n")
    assert Maze.load("maze.txt") == MAZE


def test_a_closed_pipe_is_no_error():
    with subprocess.Popen([*PROGRAM, "config.txt", "--width", "300", "--height", "99"],
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment()) as job:
        job.stdout.close()
        assert (job.stderr.read(), job.wait()) == (b"", 0)
    assert Maze.load("maze.txt").width == 300


def test_help_and_version():
    assert "worksheet" in run("--help").stdout
    assert run("--version").stdout.startswith("a-maze-ing 1")

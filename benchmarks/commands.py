"""Every command, from start to exit, on a small input and a large one."""

import subprocess
import sys
import tempfile

from tests.program import PROGRAM, ROOT

from .timing import best_of, heading, row

SMALL, LARGE = "--seed 1", "--seed 1 --width 600 --height 450 --algorithm wilson"
EXAMPLE = ROOT / "examples" / "my_generator.py"


def both(command):
    return command.format(SMALL, "small"), command.format(LARGE, "large")


JOBS = {
    "main job, `--quiet`": both("{0} --quiet --output-file {1}.txt"),
    "main job, into a pipe": both("{0} --output-file {1}.txt"),
    "`check`": both("check {1}.txt"),
    "`view`, into a pipe": both("view {1}.txt"),
    "`export`, flooded PNG": both("export {1}.png {0} --flood --force"),
    "`export`, SVG with the solution": both("export {1}.svg {0} --solution --force"),
    "`export`, text": both("export drawing.txt {0} --force"),
    "`export`, GIF": both("export {1}.gif {0} --force"),
    "`export`, frames": both("export {1}/ {0} --force"),
    "`stats` (large: 5 runs at 100x100)": ("stats", "stats --runs 5 --width 100 --height 100"),
    "`worksheet` (1 and 300 sheets)": ("worksheet w.html --count 1 --force",
                                       "worksheet w.html --count 300 --force"),
    "`try` (large: 100x100)": (f"try {EXAMPLE}", f"try {EXAMPLE} --width 100 --height 100"),
}


def bare_start():
    return best_of(lambda _: subprocess.run([sys.executable, "-S", "-c", "pass"]), runs=20)


def main():
    bare = bare_start()
    heading(f"Commands: seconds, and times the start of a bare interpreter ({bare * 1000:.1f} ms)",
            "Command", "20x15", "600x450 (Wilson)")
    with tempfile.TemporaryDirectory() as folder:
        def seconds(command):
            return best_of(lambda _: subprocess.run(
                [*PROGRAM, *command.split()], cwd=folder, check=True, capture_output=True,
                stdin=subprocess.DEVNULL), runs=1, seconds=1)

        for job, commands in JOBS.items():
            row(job, *(f"{time:.2f} ({time / bare:.0f}x)" for time in map(seconds, commands)))

"""Students' files: the examples, and the examples with one thing changed."""

from pathlib import Path
from textwrap import dedent

from tests.program import ROOT
from ui.config.settings import Settings
from ui.console import complete
from ui.tutor import Student
from ui.tutor.exam import examine

GENERATOR = (ROOT / "examples" / "my_generator.py").read_text()
SOLVER = (ROOT / "examples" / "my_solver.py").read_text()
SMALL = Settings(seed=7).resized(6, 5)


def changed(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


def written(text):
    Path("mine.py").write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return "mine.py"


def verdict_on(text, shortest=False, settings=SMALL):
    return complete(examine(Student(written(text), shortest), settings), "")


def recorded(text, settings=SMALL, maze=None):
    """The recording, and the script that plays it."""
    recording = complete(Student(written(text)).record(settings, maze), "")
    algorithm = recording.algorithm
    return recording, maze.script(algorithm) if maze else settings.generator(algorithm).script()

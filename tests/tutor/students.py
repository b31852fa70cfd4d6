"""Students' files: the examples, and the examples with one thing changed."""

from pathlib import Path
from textwrap import dedent

from tests.program import ROOT
from ui.config.settings import Settings
from ui.console import complete
from ui.tutor.student import Student
from ui.tutor.tasks import Requirements

GENERATOR = (ROOT / "examples" / "my_generator.py").read_text()
SOLVER = (ROOT / "examples" / "my_solver.py").read_text()
SMALL = Settings(seed=7).resized(6, 5)


def changed(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


def written(text, name="mine.py"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return name


def verdict_on(text, settings=SMALL, **requirements):
    return complete(Student(written(text), Requirements(**requirements)).examine(settings), "")


def recorded(text, settings=SMALL, maze=None, racing=False):
    """The recording, and the script that plays it."""
    recording = complete(Student(written(text)).record(settings, maze, racing), "")
    algorithm = recording.algorithm
    return recording, maze.script(algorithm) if maze else settings.generator(algorithm).script()

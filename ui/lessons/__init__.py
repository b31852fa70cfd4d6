"""Prepared demonstrations: the built-in ones are the text files here. See docs/lessons.md."""

import os

from mazegen import MazeError
from mazegen.errors import quoted

from .reader import Lesson, read_lesson

_FOLDER = os.path.dirname(__file__)


def built_in() -> dict[str, str]:
    """Return the lessons' paths by name, in teaching order: 3-wilson.txt is `wilson`."""
    files = [file.removesuffix(".txt").split("-", 1) for file in os.listdir(_FOLDER)
             if file.endswith(".txt")]
    return {name: os.path.join(_FOLDER, f"{number}-{name}.txt")
            for number, name in sorted(files, key=lambda file: int(file[0]))}


def locate(name: str) -> str:
    """Return the path of a built-in lesson, given by name or number, or of a teacher's own."""
    lessons = built_in()
    numbered = {str(number): path for number, path in enumerate(lessons.values(), 1)}
    if path := (lessons | numbered).get(name.lower()):
        return path
    if not os.path.exists(name):
        raise MazeError(f"{quoted(name)} is neither a file nor a lesson; "
                        f"choose from {', '.join(lessons)}")
    return name


def catalogue() -> dict[str, Lesson]:
    """Read all the built-in lessons, by name."""
    return {name: read_lesson(path) for name, path in built_in().items()}

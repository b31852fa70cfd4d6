"""A lesson's file as sections of keys: the head, then each [scene] and [stop]."""

from collections.abc import Callable
from typing import TypeVar

from mazegen import MazeError
from mazegen.errors import nearest, quoted

from ..config.keys import SPELLINGS
from ..config.lines import Complaints, KeyValue, read_lines

T = TypeVar("T")

SETTINGS = SPELLINGS.keys() - {"OUTPUT_FILE", "ANIMATION", "SOLVER", "THEME", "STYLE"}
END_KEYS = {"FROM": "ENTRY", "TO": "EXIT"}  # each with its other spelling
FILE_KEYS = "FORMAT", "DIRECTED", "UNDIRECTED", "FIRST_LINE", "WEIGHT_COLUMN", "DIAGONALS", "ORDER"
_WORLD_KEYS = {"FILE", *END_KEYS, *FILE_KEYS, *SETTINGS}
_STOP_KEYS = {"STEP", "CAPTION", "QUESTION", "ANSWER", "PREDICT", "PATH", "ROW", "PANEL",
              "AS_GRAPH"}
_KEYS = {"": {"TITLE", "THEME", "STYLE", *_WORLD_KEYS}, "stop": _STOP_KEYS,
         "scene": {"RUN", "FLOOD", "EXPLAIN", "SHOW", "CUT", *_WORLD_KEYS, *_STOP_KEYS}}


class Section:
    """One section's lines. What is wrong with them goes to `problems`."""

    def __init__(self, kind: str, number: int, problems: Complaints) -> None:
        self.kind, self.number, self.problems = kind, number, problems
        self.lines: list[KeyValue] = []

    def __contains__(self, key: str) -> bool:
        return any(line.key == key for line in self.lines)

    def add(self, line: KeyValue) -> None:
        """Keep a line, unless its key is unknown here or repeated."""
        if line.key not in _KEYS[self.kind]:
            guess = nearest(line.key, _KEYS[self.kind])
            place = f"in a [{self.kind}]" if self.kind else "before the first [scene]"
            self.problems.add(line.number, f"{quoted(line.key)} is not a key {place}"
                              + (f" (did you mean {guess}?)" if guess else ""))
        elif line.key != "ROW" and line.key in self:
            self.problems.add(line.number, f"{line.key} is given twice in one section")
        else:
            self.lines.append(line)

    def get(self, key: str, parse: Callable[[str], T], default: T) -> T:
        """Return a key's parsed value, or `default` if it is missing or has a mistake."""
        for line in self.lines:
            if line.key == key:
                try:
                    if "\ufffd" in line.value:
                        raise MazeError("it is not UTF-8; save the file as UTF-8")
                    return parse(line.value)
                except MazeError as error:
                    self.report(key, str(error))
        return default

    def report(self, key: str, message: str) -> None:
        """Record a mistake at the key's line, or at the section's if the key is inherited."""
        number = next((line.number for line in self.lines if line.key == key), self.number)
        self.problems.add(number, f"{key}: {message}")


def sections_of(text: str, problems: Complaints) -> list[Section]:
    """Split a lesson's text into its head, and then its other sections."""
    sections = [Section("", 0, problems)]
    for line in read_lines(text, problems):
        if line.key != "[":  # which is the key of a section's heading
            sections[-1].add(line)
            continue
        if (kind := line.value.lower()) not in ("scene", "stop"):
            problems.add(line.number, f"{quoted(line.value)} is neither [scene] nor [stop]")
        sections.append(Section("stop" if kind == "stop" else "scene", line.number, problems))
    return sections

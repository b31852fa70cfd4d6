"""Read a lesson: a title, then [scene] sections, each followed by any number of [stop] sections."""

import re
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple, TypeVar

from mazegen import MazeError
from mazegen.errors import nearest, printable, quoted
from mazegen.formats.files import read_text, shown
from mazegen.generators import find_generator
from mazegen.solvers import SOLVERS, find_solver

from ..config import reader, values
from ..config.keys import SPELLINGS
from ..config.lines import MAX_FILE_BYTES, Assignment, Complaints, read_lines
from ..config.settings import Settings
from ..screen_flags import parse_racers

T = TypeVar("T")

END = sys.maxsize
FIGURES = ("steps", "expanded", "length", "cost", "weight", "dead_ends")
PLACEHOLDER = re.compile(r"\{(?:([\w-]+)\.)?(\w+)\}")

_SETTINGS = SPELLINGS.keys() - {"OUTPUT_FILE", "ANIMATION", "SOLVER", "THEME", "STYLE"}
_STOP_KEYS = {"STEP", "CAPTION", "QUESTION", "ANSWER", "PREDICT", "PATH", "ROW"}
_KEYS = {"": {"TITLE", "THEME", "STYLE", *_SETTINGS}, "stop": _STOP_KEYS,
         "scene": {"RUN", "FLOOD", "EXPLAIN", *_SETTINGS, *_STOP_KEYS}}


class Setup(NamedTuple):
    number: int
    settings: Settings
    runners: tuple[str, ...]  # one algorithm, or a race
    flood: bool
    explain: bool


class Stop(NamedTuple):
    scene: Setup
    step: int
    caption: str
    asks: bool = False  # the caption is a question, and the next stop its answer
    predict: bool = False
    path: bool = False
    table: tuple[tuple[str, ...], ...] = ()


class Lesson(NamedTuple):
    title: str
    stops: list[Stop]


class Section:
    """One section's lines. What is wrong with them goes to `problems`."""

    def __init__(self, kind: str, number: int, problems: Complaints) -> None:
        self.kind, self.number, self.problems = kind, number, problems
        self.lines: list[Assignment] = []

    def add(self, line: Assignment) -> None:
        if line.key not in _KEYS[self.kind]:
            guess = nearest(line.key, _KEYS[self.kind])
            place = f"in a [{self.kind}]" if self.kind else "before the first [scene]"
            self.problems.add(line.number, f"{quoted(line.key)} is not a key {place}"
                              + (f" (did you mean {guess}?)" if guess else ""))
        elif line.key != "ROW" and any(line.key == old.key for old in self.lines):
            self.problems.add(line.number, f"{line.key} is given twice in one section")
        else:
            self.lines.append(line)

    def get(self, key: str, parse: Callable[[str], T], default: T) -> T:
        for line in self.lines:
            if line.key == key:
                try:
                    if "\ufffd" in line.value:
                        raise MazeError("it is not UTF-8; save the file as UTF-8")
                    return parse(line.value)
                except MazeError as error:
                    self.problems.add(line.number, f"{key}: {error}")
        return default

    def settings(self, inherited: Settings) -> Settings:
        given = reader.parse_lines(self.lines, self.problems)
        settings = reader.apply(inherited, given)
        reader.check_geometry(settings, given, self.problems, line=self.number)
        return settings.seeded()


def read_lesson(path: str) -> Lesson:
    problems = Complaints(shown(path))
    head, *sections = _sections(read_text(path, MAX_FILE_BYTES), problems)
    scene = Setup(0, head.settings(Settings()), (), False, True)
    stops: list[Stop] = []
    for section in sections:
        if section.kind == "scene":
            settings = section.settings(scene.settings)
            scene = Setup(scene.number + 1, settings,
                          section.get("RUN", _runners, (settings.algorithm,)),
                          section.get("FLOOD", values.boolean, False),
                          section.get("EXPLAIN", values.boolean, scene.explain))
        elif not scene.number:
            problems.add(section.number, "a [stop] must follow a [scene]")
        stops += _stops(section, scene, stops[-1].step if stops and section.kind == "stop" else 0)
    if not sections:
        problems.add(0, "it has no [scene]; a lesson is a TITLE and one or more [scene] sections")
    title = head.get("TITLE", _prose, shown(path))
    problems.check()
    return Lesson(title, stops)


def _sections(text: str, problems: Complaints) -> list[Section]:
    sections = [Section("", 0, problems)]
    for line in read_lines(text, problems):
        if line.key != "[":
            sections[-1].add(line)
            continue
        if (kind := line.value.lower()) not in ("scene", "stop"):
            problems.add(line.number, f"{quoted(line.value)} is neither [scene] nor [stop]")
        sections.append(Section("stop" if kind == "stop" else "scene", line.number, problems))
    return sections


def _stops(section: Section, scene: Setup, previous_step: int) -> list[Stop]:
    def caption(key: str) -> str:
        return section.get(key, lambda text: _caption(text, scene.runners), "")

    rows = tuple(tuple(_prose(cell) for cell in line.value.split("|"))
                 for line in section.lines if line.key == "ROW")
    if len(set(map(len, rows))) > 1:
        section.problems.add(section.number, "each ROW of a table needs the same number of |")
    stop = Stop(scene, section.get("STEP", _step, previous_step), caption("CAPTION"), False,
                section.get("PREDICT", values.boolean, False),
                section.get("PATH", values.boolean, False), rows)
    if stop.predict and (scene.runners[1:] or stop.step == END):
        section.problems.add(section.number, "PREDICT needs a single run that has not ended")
    question, answer = caption("QUESTION"), caption("ANSWER")
    if not question and not answer:
        return [stop]
    if not (question and answer) or stop.predict:
        section.problems.add(section.number, "QUESTION and ANSWER go together, without PREDICT")
    return [stop._replace(caption=f"{stop.caption} {question}".strip(), asks=True, path=False),
            stop._replace(caption=answer)]


def _step(text: str) -> int:
    if text.strip().lower() == "end":
        return END
    with suppress(MazeError):
        return values.whole(0, 10**10)(text)
    raise values.refusal(text, "a step's number, or end")


def _runners(text: str) -> tuple[str, ...]:
    if "," in text:
        return tuple(parse_racers(text))
    if text.lower() in SOLVERS:  # `dfs` is also a name for the backtracker
        return (text.lower(),)
    for find in find_generator, find_solver:
        with suppress(MazeError):
            return (find(text).name,)
    raise values.refusal(text, "a generator or a solver; --help lists them")


def _prose(text: str) -> str:
    return printable(" ".join(text.split()))


def _caption(text: str, runners: Collection[str]) -> str:
    for match in PLACEHOLDER.finditer(text):
        if match[2] not in FIGURES or match[1] not in (None, *runners):
            raise MazeError(f"{quoted(match[0])} is not a figure of this scene; write one of "
                            f"{', '.join(FIGURES)}, after a runner's name and a dot in a race")
    return _prose(text)

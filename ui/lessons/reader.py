"""Read a lesson: a title, then [scene] sections, each followed by any number of [stop] sections."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

from mazegen import MazeError
from mazegen.errors import printable
from mazegen.formats.files import read_text, shown

from ..config import values
from ..config.keys import PANEL_VIEWS
from ..config.lines import MAX_FILE_BYTES, Complaints
from . import captions
from .scenes import SceneSetup, read_scene, read_world
from .sections import Section, sections_of

END = sys.maxsize


class Stop(NamedTuple):
    """One moment of a lesson: a scene at some step, and what is said of it."""

    scene: SceneSetup
    step: int = 0
    caption: str = ""
    asks: bool = False  # the caption is a question, and the next stop its answer
    predict: bool = False
    path: bool = False
    table: tuple[tuple[str, ...], ...] = ()
    panel: str = PANEL_VIEWS[0]
    as_graph: bool = False


class Lesson(NamedTuple):
    """A lesson file, read and checked."""

    title: str
    stops: list[Stop]


def read_lesson(path: str) -> Lesson:
    """Read and check a lesson file. One error lists every mistake, each with its line."""
    problems, folder = Complaints(shown(path)), os.path.dirname(path)
    head, *sections = sections_of(read_text(path, MAX_FILE_BYTES), problems)
    stops = [Stop(read_world(head, SceneSetup(), folder))]  # only for the first to inherit from
    for section in sections:
        before = stops[-1]
        if section.kind == "scene":
            before = before._replace(scene=read_scene(section, before.scene, folder), step=0)
        elif not before.scene.number:
            problems.add(section.number, "a [stop] must follow a [scene]")
        stops += _stops(section, before)
    if not sections:
        problems.add(0, "it has no [scene]; a lesson is a TITLE and one or more [scene] sections")
    title = head.get("TITLE", _prose, shown(path))
    problems.check()
    return Lesson(title, stops[1:])


def _stops(section: Section, before: Stop) -> list[Stop]:
    """Return a section's stop, or two if it has a QUESTION and its ANSWER."""
    def caption(key: str) -> str:
        return section.get(key, lambda text: _prose(captions.checked(scene, text)), "")

    scene = before.scene
    rows = tuple(tuple(_prose(cell) for cell in line.value.split("|"))
                 for line in section.lines if line.key == "ROW")
    if len(set(map(len, rows))) > 1:
        section.problems.add(section.number, "each ROW of a table needs the same number of |")
    stop = Stop(scene, step=section.get("STEP", _step, before.step), caption=caption("CAPTION"),
                predict=section.get("PREDICT", values.boolean, False),
                path=section.get("PATH", values.boolean, False), table=rows,
                panel=section.get("PANEL", values.one_of(PANEL_VIEWS), before.panel),
                as_graph=section.get("AS_GRAPH", values.boolean, before.as_graph))
    if stop.predict and (len(scene.runners) != 1 or stop.step == END):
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


def _prose(text: str) -> str:
    """Return text as one line that is safe to show."""
    return printable(" ".join(text.split()))

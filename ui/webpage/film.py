"""What a page replays: frames in order, with the stops and the questions among them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..screen.canvas import Rect, Style
from .rows import Rows

# These stand for the digits of the score. No user's text holds them, as they are not printable.
RIGHT, ANSWERED = "\ue000", "\ue001"

LessonTable = tuple[tuple[str, ...], ...]


class Lane(NamedTuple):
    """The place of one drawing on the screen. In a race it has its runner's name and standing."""

    area: Rect
    has_margins: bool = True  # blank ones, which a page trims
    name: str = ""
    standing: str = ""


class Parts(NamedTuple):
    """A screen taken apart, for a page to arrange to suit its window."""

    rows: Rows  # the screen without what the fields below give as text
    lanes: list[Lane]
    panel: Rect | None = None
    listing_rows: int = 0  # the panel's first rows, which a phone shows last
    remarks: Sequence[str] = ()
    scoreboard: Sequence[Sequence[str]] = ()


class Still(NamedTuple):
    """The screen at one moment."""

    rows: Rows
    parts: Parts
    hints: dict[str, str]  # the label of each key on the hint line
    verdict: str
    table: LessonTable  # a lesson's, if one covers the picture


class Answer(NamedTuple):
    """One of a question's options, with the screen that choosing it leads to."""

    key: str
    text: str
    note: str
    right: bool
    outcome: Still


class AskedQuestion(NamedTuple):
    """A question and its answers. Each pair of stills is without a score, and with one."""

    text: str
    asked: tuple[Still, Still]
    revealed: tuple[Still, Still]
    answers: list[Answer]


class Frame(NamedTuple):
    """One step of a film, in each state that a viewer can put it in."""

    time: float  # seconds from the start of the film
    paused: Still
    playing: Still | None = None
    stop: bool = False  # where PgDn leads: a lesson's stop, or a run's notable step
    caption: str = ""
    question: AskedQuestion | None = None
    scores: Still | None = None  # after `i`, at the end of a race


class Film(NamedTuple):
    title: str
    paper: Style
    frames: list[Frame]
    lesson: bool = False
    autoplay: bool = False
    steps: int = 0  # of a run

    def thinned(self) -> "Film":
        """Drop every second frame, but keep both ends and all of a lesson's stops."""
        last = len(self.frames) - 1
        return self._replace(frames=[
            frame for place, frame in enumerate(self.frames)
            if place % 2 == 0 or place == last or (self.lesson and frame.stop)])

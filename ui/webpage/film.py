"""What a page replays: frames in order, with the stops and the questions among them."""

from typing import NamedTuple

from ..screen.canvas import Rect, Style
from .rows import Rows

# These stand for the digits of the score. No user's text holds them, as they are not printable.
RIGHT, ANSWERED = "\ue000", "\ue001"


class Still(NamedTuple):
    """The screen at one moment. A phone shows `picture` and `panel` one above the other."""

    rows: Rows
    picture: Rect
    panel: Rect | None
    lead: int  # the panel's rows before the news and the data, which a phone shows last
    hints: dict[str, str]  # the label of each key on the hint line
    verdict: str
    table: bool  # the picture is text, which a screen reader should have


class Answer(NamedTuple):
    key: str
    text: str
    note: str
    right: bool
    outcome: Still


class Question(NamedTuple):
    """`asked` and `revealed` each have two looks: before there is a score, and with one."""

    text: str
    asked: tuple[Still, Still]
    revealed: tuple[Still, Still]
    answers: list[Answer]


class Frame(NamedTuple):
    time: float  # seconds from the start of the film
    paused: Still
    playing: Still | None = None
    stop: bool = False  # where PgDn leads: a lesson's stop, or a run's notable step
    caption: str = ""
    question: Question | None = None
    scores: Still | None = None  # after `i`, at the end of a race


class Film(NamedTuple):
    title: str
    paper: Style
    frames: list[Frame]
    lesson: bool = False
    autoplay: bool = False
    steps: int = 0  # of a run

    def thinned(self) -> "Film":
        """Without every second frame, but with both ends and all of a lesson's stops."""
        last = len(self.frames) - 1
        return self._replace(frames=[
            frame for place, frame in enumerate(self.frames)
            if place % 2 == 0 or place == last or (self.lesson and frame.stop)])

"""Lead a class through a lesson with two buttons: PgDn and PgUp."""

import re
from functools import partial
from typing import TYPE_CHECKING

from mazegen.analysis.figures import texture
from mazegen.structures.weights import TOTAL_WEIGHT

from ...lessons import catalogue
from ...lessons.reader import PLACEHOLDER, Lesson, Stop
from ...screen import chrome
from ...screen.canvas import Canvas, Line, Rect, Span, shortened, text_width, wrapped
from ...screen.events import Input
from ...screen.look import Look
from ...state.playback import Playback
from ...state.player import Player
from .. import actions
from . import question, race
from .base import Guide
from .menu import Choice, Menu, numbered
from .prompt import Prompt
from .show import Show

if TYPE_CHECKING:
    from ..app import App

TRAVEL_SECONDS, SLOWEST_TRAVEL = 7.0, 3.0  # from one stop to the next; steps a second


def choose_lesson(app: "App") -> None:
    def leave() -> None:
        app.guide = None

    choices = numbered((lesson.title, name, partial(begin, app, lesson))
                       for name, lesson in catalogue().items())
    app.open(Menu(app, "Lessons", [choices + [Choice("0", "leave this lesson", leave)]
                                   * bool(app.guide)]))


def begin(app: "App", lesson: Lesson) -> None:
    def start() -> None:
        app.document.saved = None  # any edits have been dealt with
        app.guide = tour = Tour(app, lesson)
        tour.go(0)

    actions.unless_edits_are_lost(app, start)


class Tour(Guide):
    def __init__(self, app: "App", lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson, self.place = lesson, 0
        self.caption, self.travelling = "", False
        self._player: Player | None = None  # the scene's own, as the lesson set it up
        self._subjects: list[Playback] = []  # the runs that captions speak of

    @property
    def stop(self) -> Stop:
        return self.lesson.stops[self.place]

    @property
    def at_end(self) -> bool:
        return self.place == len(self.lesson.stops) - 1

    @property
    def in_scene(self) -> bool:
        """Is the screen as the lesson left it, with no "what if" under way?"""
        app, player = self.app, self._player
        if isinstance(app.top, question.QuestionMode):
            return self.stop.predict and app.watch.player is player
        if not player or not isinstance(app.top, Show) or app.top.player is not player:
            return False
        answered = self.stop.predict and bool(app.watch.verdict)
        at_stop = player.leader.timeline.target == min(self.stop.step, player.total)
        return self.travelling or answered or (at_stop and not player.playing)

    def press(self, event: Input) -> bool:
        app = self.app
        if isinstance(app.top, (Show, question.QuestionMode)):  # some remotes send these instead
            event = "PgDn" if event == "Down" else "PgUp" if event == "Up" else event
        if event == "PgDn" and isinstance(app.top, actions.UnsavedEdits):
            return app.top.press("d")  # a remote has no other way to answer
        if isinstance(app.top, (Menu, Prompt)) or event not in ("PgDn", "PgUp", "Esc"):
            return False
        if event == "Esc":  # some remotes send it unasked
            return self.in_scene or bool(app.jobs)
        app.jobs.then(partial(self._turn, forward=event == "PgDn"))
        return True

    def go(self, place: int) -> None:
        """Set the scene afresh, and jump to a stop."""
        stop, app = self.lesson.stops[place], self.app
        scene, (first, *rivals) = stop.scene, stop.scene.runners
        solving = first in app.maker.solvers

        def start_run() -> None:
            self.place, self._player, self.travelling, self.caption = place, None, False, ""
            app.explain, app.notices = scene.explain, []
            if rivals:
                race.start(app, scene.runners, shrink=False)
            elif solving:
                actions.solve(app, first)
            app.jobs.then(start_flood)

        def start_flood() -> None:
            self._subjects = list(_player_of(app).playbacks)
            if scene.flood:
                app.base.flood()
            app.jobs.then(self._arrive)

        actions.show(app, scene.settings if solving else scene.settings._replace(algorithm=first),
                     then=start_run, remember=False)

    def tick(self, now: float) -> None:
        player = self._player
        if (self.travelling and self.in_scene and player
                and player.index >= min(self.stop.step, player.total)):
            self._arrive()

    def hints(self) -> list[tuple[str, str]]:
        app = self.app
        if isinstance(app.top, (Menu, Prompt)):
            return [("PgDn", "drop the edits")] * isinstance(app.top, actions.UnsavedEdits)
        if not self.in_scene and not app.jobs:
            return [("PgDn", "back to the lesson")]
        asking = isinstance(app.top, question.QuestionMode) or self.stop.asks
        label = "skip" if self.travelling else "reveal" if asking else "next"
        ended = label == "next" and self.at_end
        return [("L", "lessons") if ended else ("PgDn", label), ("PgUp", "back"), ("Esc", "")]

    def rows(self, whole: Rect) -> int:
        return min(max(2, len(wrapped(self.caption, whole.width - 2))) + 1, whole.height // 2)

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        style = (look.dim if self.travelling or not self.in_scene
                 else look.accent if self.stop.asks else look.strong)
        canvas.write(Rect(1, 1, body.width - 2, body.top - 2),
                     chrome.paragraph(self.caption, body.width - 2, style))
        place = f" {self.place + 1}/{len(self.lesson.stops)}{', the end' * self.at_end} ──"
        label = f" {shortened(self.lesson.title, body.width - len(place) - 5)} ·{place}"
        canvas.write(Rect(0, body.top - 1, body.width, 1),
                     [[("─" * (body.width - text_width(label)) + label, look.dim)]])
        if self.stop.table and self.in_scene and not self.travelling:
            canvas.fill(body.inset(bottom=-1), look.text)
            lines = _table(look, self.stop.table, min(body.width - 4, 110))
            canvas.write(body.centred(min(body.width - 4, 110), len(lines)), lines)

    def _turn(self, forward: bool) -> None:
        app, stops, player = self.app, self.lesson.stops, self._player
        if not player or not self.in_scene:
            self.go(self.place)
        elif not forward:
            self.go(max(0, self.place - 1))
        elif isinstance(app.top, question.QuestionMode):
            app.top.answer(None)
        elif self.travelling:
            self._arrive()
        elif self.at_end:
            pass
        elif (following := stops[self.place + 1]).scene.number != self.stop.scene.number:
            self.go(self.place + 1)
        else:
            self.place += 1
            app.watch.announce("")
            self._travel(player, min(following.step, player.total))

    def _travel(self, player: Player, step: int) -> None:
        if step <= player.index:
            return self._arrive()
        self.travelling, self.app.show_path = True, False
        player.speed = (self.stop.scene.settings.speed
                        or max(SLOWEST_TRAVEL, (step - player.index) / TRAVEL_SECONDS))
        player.play(until=step)

    def _arrive(self) -> None:
        self._player = player = _player_of(self.app)
        player.seek(self.stop.step)
        player.speed, self.travelling = self.stop.scene.settings.speed, False
        self.app.show_path = self.stop.path
        self.caption = PLACEHOLDER.sub(self._figure, self.stop.caption)
        if self.stop.predict:
            question.ask(self.app)

    def _figure(self, match: re.Match[str]) -> str:
        playback = next(playback for playback in self._subjects if match[1] in (None, playback.name))
        figures = {"length": len(playback.made.shortest_path) - 1, "steps": playback.timeline.total,
                   **(playback.effort._asdict() if playback.effort else {}),
                   "weight": playback.totals.get(TOTAL_WEIGHT),
                   "dead_ends": f"{texture(playback.made).dead_ends:.0f}%"}
        return "?" if (figure := figures.get(match[2])) is None else str(figure)


def _player_of(app: "App") -> Player:
    return next(mode.player for mode in reversed(app.modes) if isinstance(mode, Show))


def _table(look: Look, rows: tuple[tuple[str, ...], ...], width: int) -> list[Line]:
    """Row headings down the side, then columns of equal width."""
    side = min(max(text_width(row[0]) for row in rows) + 2, width // 3)
    widths = [side, *[(width - side) // max(1, len(rows[0]) - 1)] * (len(rows[0]) - 1)]
    lines: list[Line] = []
    for row in rows:
        cells = [wrapped(cell, max(1, room - 2)) for cell, room in zip(row, widths)]
        styles = [look.accent, *[look.strong if lines else look.accent] * len(row)]
        for number in range(max(map(len, cells))):
            texts = ["".join(cell[number:number + 1]) for cell in cells]
            line: list[Span] = [(text + " " * (room - text_width(text)), style)
                                for text, room, style in zip(texts, widths, styles)]
            lines.append(line)
        lines.append([("─" * width, look.dim)])
    return lines[:-1]

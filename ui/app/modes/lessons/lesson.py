"""Lead a class through a lesson with two buttons: PgDn and PgUp."""

from collections.abc import Sequence
from functools import partial

from ....lessons.reader import Lesson, Stop
from ....screen import chrome
from ....screen.canvas import Canvas, Line, Rect, padded, shortened, text_width, wrapped
from ....screen.events import Input
from ....screen.look import Look
from ....state.player import Player
from ....state.quiz import Quiz
from ....state.workspace import Workspace
from ...graph_shot import GraphShot
from ...window import Guide, Window
from ..menu import Choice, Menu, heading
from ..menus.saving import UnsavedEdits
from ..prompt import Prompt
from ..watching import question
from ..watching.show import Show, player_of
from . import staging
from .cut import draw_cut
from .menu import LessonMenu

TRAVEL_SECONDS, SLOWEST_TRAVEL = 7.0, 3.0  # from one stop to the next; steps a second
READING_SECONDS = 1.0  # longer than any keyboard waits before it repeats a held key


def choose_lesson(window: Window, work: Workspace, stays: bool = False) -> None:
    """Open the menu of lessons. If it `stays`, Esc does not close it."""
    extras = []
    if isinstance(window.guide, Tour):
        extras = [heading("Under way"), Choice("0", "leave", window.guide.leave, "this lesson")]
    window.open(LessonMenu(window, partial(begin, window, work), extras, stays))


def begin(window: Window, work: Workspace, lesson: Lesson) -> None:
    def start() -> None:
        if isinstance(window.guide, Tour):
            window.guide.leave()
        work.quiz = Quiz()
        window.guide = tour = Tour(window, work, lesson)
        tour.go(0)

    work.leaving(start)


class Tour(Guide):
    """A lesson under way: it goes from stop to stop, and draws the caption."""

    def __init__(self, window: Window, work: Workspace, lesson: Lesson) -> None:
        self.window, self.work = window, work
        self.lesson, self.place = lesson, 0
        self.caption, self.travelling = "", False
        self._player: Player | None = None  # the scene's own, as the lesson set it up
        self._asked_step: int | None = None  # the step that the stop's own question is about
        self._before = window.panel_view, window.as_graph, work.settings.speed
        self._fill: staging.CaptionFiller = str
        self._quiet_since: float | None = None  # the first tick after the latest key
        self._quiet = 0.0  # seconds since then

    @property
    def stop(self) -> Stop:
        return self.lesson.stops[self.place]

    @property
    def at_end(self) -> bool:
        return self.place == len(self.lesson.stops) - 1

    @property
    def in_scene(self) -> bool:
        """Tell whether the screen is as the lesson left it, with no "what if" under way."""
        window, work, player = self.window, self.work, self._player
        if isinstance(window.top, question.QuestionMode):
            return work.player is player and window.top.prediction.number == self._asked_step
        if not player or not isinstance(window.top, Show) or window.top.player is not player:
            return False
        step = player.leader.timeline.target
        answered = step == self._asked_step and bool(work.quiz.verdict(work.playback))
        at_stop = step == min(self.stop.step, player.total)
        return self.travelling or answered or (at_stop and not player.playing)

    def press(self, event: Input) -> bool:
        window, work = self.window, self.work
        if isinstance(window.top, (Show, question.QuestionMode)):  # as some remotes send them
            event = "PgDn" if event == "Down" else "PgUp" if event == "Up" else event
        quiet, self._quiet, self._quiet_since = self._quiet, 0.0, None
        if event == "PgDn" and isinstance(window.top, UnsavedEdits):
            # A remote has no other way to answer, but a key that is held down must not.
            return quiet < READING_SECONDS or window.top.press("d")
        if isinstance(window.top, (Menu, Prompt)) or event not in ("PgDn", "PgUp", "Esc"):
            return False
        if event == "Esc":  # some remotes send it unasked
            return self.in_scene or bool(work.jobs)
        work.jobs.then(partial(self._turn, forward=event == "PgDn"))
        return True

    def go(self, place: int) -> None:
        """Set the scene afresh, and jump to a stop."""
        def opened() -> None:
            self.place, self._player, self.travelling, self.caption = place, None, False, ""
            self._set_views()

        def ready(fill: staging.CaptionFiller) -> None:
            self._fill = fill
            self._arrive()

        staging.set_scene(self.window, self.work, self.lesson.stops[place].scene, opened, ready)

    def leave(self) -> None:
        """End the lesson. What is on show stays, but the user's own views and speed return."""
        window, work = self.window, self.work
        window.panel_view, window.as_graph, speed = self._before
        window.guide, work.document.settings = None, work.settings._replace(speed=speed)

    def tick(self, now: float) -> None:
        self._quiet_since = now if self._quiet_since is None else self._quiet_since
        player, self._quiet = self._player, now - self._quiet_since
        if (self.travelling and self.in_scene and player
                and player.index >= min(self.stop.step, player.total)):
            self._arrive()

    def wait(self) -> float | None:
        reading = isinstance(self.window.top, UnsavedEdits) and self._quiet < READING_SECONDS
        return READING_SECONDS - self._quiet if reading else None

    def hints(self) -> list[tuple[str, str]]:
        window, work = self.window, self.work
        if isinstance(window.top, (Menu, Prompt)):
            read = isinstance(window.top, UnsavedEdits) and self._quiet >= READING_SECONDS
            return [("PgDn", "drop the edits")] if read else []
        if not self.in_scene and not work.jobs:
            return [("PgDn", "back to the lesson")]
        asking = isinstance(window.top, question.QuestionMode) or self.stop.asks
        label = "skip" if self.travelling else "reveal" if asking else "next"
        ended = label == "next" and self.at_end
        return [("L", "lessons") if ended else ("PgDn", label), ("PgUp", "back"), ("Esc", "")]

    def rows(self, whole: Rect) -> int:
        return min(max(2, len(wrapped(self.caption, whole.width - 2))) + 1, whole.height // 2)

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        canvas.write(Rect(1, 1, body.width - 2, body.top - 2), self._caption(look, body.width - 2))
        end = ", the end" if self.at_end else ""
        place = f" {self.place + 1}/{len(self.lesson.stops)}{end} ──"
        label = f" {shortened(self.lesson.title, body.width - len(place) - 5)} ·{place}"
        canvas.write(Rect(0, body.top - 1, body.width, 1),
                     [[("─" * (body.width - text_width(label)) + label, look.dim)]])
        if self.stop.scene.cut and self.in_scene and isinstance(self.window.top, Show):
            for shot in self.window.top.shots(body):
                if isinstance(shot, GraphShot):
                    draw_cut(canvas, look, shot, self.stop.scene.cut)
        if self.stop.table and self.in_scene and not self.travelling:
            canvas.fill(body.inset(bottom=-1), look.text)
            lines = _table(look, self.stop.table, min(body.width - 4, 110))
            canvas.write(body.centred(min(body.width - 4, 110), len(lines)), lines)

    def _caption(self, look: Look, width: int) -> Sequence[Line]:
        """Return the caption, unless the screen has left the scene that it is about."""
        if self.in_scene:
            style = look.dim if self.travelling else look.accent if self.stop.asks else look.strong
            return chrome.paragraph(self.caption, width, style)
        if self.work.jobs or isinstance(self.window.top, (Menu, Prompt)):
            return []
        return chrome.paragraph("What if? PgDn goes back to the lesson.", width, look.dim)

    def _turn(self, forward: bool) -> None:
        """Act on PgDn or PgUp: restore the scene, reveal an answer, or go to another stop."""
        window, stops, player = self.window, self.lesson.stops, self._player
        if not player or not self.in_scene:
            self.go(self.place)
        elif not forward:
            self.go(max(0, self.place - 1))
        elif isinstance(window.top, question.QuestionMode):
            window.top.answer(None)
        elif self.travelling:
            self._arrive()
        elif self.at_end:
            pass
        elif (following := stops[self.place + 1]).scene.number != self.stop.scene.number:
            self.go(self.place + 1)
        else:
            self.place += 1
            self._set_views()
            self.work.quiz.announce(self.work.playback, "")
            self._travel(player, min(following.step, player.total))

    def _travel(self, player: Player, step: int) -> None:
        """Play on to a step, at the scene's speed or else in a few seconds."""
        if step <= player.index:
            return self._arrive()
        self.travelling, self.work.show_path = True, False
        player.speed = (self.stop.scene.settings.speed
                        or max(SLOWEST_TRAVEL, (step - player.index) / TRAVEL_SECONDS))
        player.play(until=step)

    def _arrive(self) -> None:
        """Show the current stop: its step, its caption and any question."""
        self._player = player = player_of(self.window)
        player.seek(self.stop.step)
        player.speed, self.travelling = self.stop.scene.settings.speed, False
        self.work.show_path = self.stop.path
        self.caption = self._fill(self.stop.caption)
        self._asked_step = None
        if self.stop.predict:
            question.ask(self.window, self.work)
            self.work.jobs.then(self._note_question)

    def _note_question(self) -> None:
        if isinstance(top := self.window.top, question.QuestionMode):
            self._asked_step = top.prediction.number

    def _set_views(self) -> None:
        self.window.panel_view, self.window.as_graph = self.stop.panel, self.stop.as_graph


def _table(look: Look, rows: tuple[tuple[str, ...], ...], width: int) -> list[Line]:
    """Lay out a stop's table, with row headings down the side and columns of equal width."""
    side = min(max(text_width(row[0]) for row in rows) + 2, width // 3)
    widths = [side, *[(width - side) // max(1, len(rows[0]) - 1)] * (len(rows[0]) - 1)]
    lines: list[Line] = []
    for row in rows:
        cells = [wrapped(cell, max(1, room - 2)) for cell, room in zip(row, widths)]
        styles = [look.accent, *[look.strong if lines else look.accent] * len(row)]
        for number in range(max(map(len, cells))):
            texts = ["".join(cell[number:number + 1]) for cell in cells]
            lines.append(list(zip(map(padded, texts, widths), styles)))
        lines.append([("─" * width, look.dim)])
    return lines[:-1]

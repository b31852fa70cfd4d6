"""Record a lesson: each stop, the way to it, and what each answer to a question leads to."""

from mazegen.engine.jobs import Job

from ..app.modes.lessons.lesson import Tour
from ..app.modes.watching.question import QuestionMode
from .film import ANSWERED, RIGHT, Answer, AskedQuestion, Film, Frame, LessonTable, Still
from .fitting import smallest_screen
from .recorder import Recorder

FRAMES_BETWEEN_STOPS = 70


class Placeholder(int):
    """A count that prints as a gap, for the page to fill in with the viewer's own."""

    gap = ""

    @classmethod
    def of(cls, gap: str) -> "Placeholder":
        count = cls(1)
        count.gap = gap
        return count

    def __add__(self, _: int) -> "Placeholder":
        return self

    def __format__(self, _: str) -> str:
        return self.gap


class LessonRecorder(Recorder):
    """Records the lesson that the app has open."""

    @property
    def tour(self) -> Tour:
        assert isinstance(self.app.guide, Tour)
        return self.app.guide

    @property
    def table(self) -> LessonTable:
        return () if self.tour.travelling else self.tour.stop.table

    def hints(self) -> list[tuple[str, str]]:
        hints = [hint for hint in self.tour.hints() if hint[0] in ("PgDn", "PgUp")]
        if isinstance(self.app.top, QuestionMode):
            return hints + self.app.top.hints()[:1]
        if self.tour.travelling:
            hints += [("Space", "pause" if self.player.playing else "play"), ("arrows", "step")]
        return hints

    def record(self) -> Job[Film]:
        self._fit()
        tour, frames = self.tour, [self._stop()]
        while not tour.at_end:
            self.app.press("PgDn")
            if tour.travelling:
                steps = min(tour.stop.step, self.player.total) - self.player.index
                frames += [self.moving()._replace(caption=tour.caption)
                           for _ in self.play(steps, FRAMES_BETWEEN_STOPS)]
            self.settle()
            frames.append(self._stop())
            yield tour.place / len(tour.lesson.stops)
        return Film(tour.lesson.title, self.paper, frames, lesson=True)

    def _fit(self) -> None:
        """Take a screen that is large enough for every scene."""
        places = {stop.scene.number: place for place, stop in enumerate(self.tour.lesson.stops)}
        sizes = []
        for place in places.values():
            self.tour.go(place)
            sizes.append(smallest_screen(self.settle().app))
        self.app.size = max(width for width, _ in sizes), max(height for _, height in sizes)
        self.tour.go(0)
        self.settle()

    def _stop(self) -> Frame:
        """Record this stop, with any question and the outcome of each answer."""
        frame, top = self.resting()._replace(caption=self.tour.caption), self.app.top
        if not isinstance(top, QuestionMode):
            return frame
        letters = [key for key, label in top.hints() if not label]
        answers = [Answer(key, option.text, option.note, option.right,
                          outcome=self._ask_afresh(key, scored=True))
                   for key, option in zip(letters, top.options, strict=True)]
        asked, revealed = ((self._ask_afresh(*keys, scored=False),
                            self._ask_afresh(*keys, scored=True)) for keys in ([], ["PgDn"]))
        return frame._replace(question=AskedQuestion(top.prediction.text, asked, revealed, answers))

    def _ask_afresh(self, *keys: str, scored: bool) -> Still:
        """Ask this stop's question afresh, press some keys, and record the screen."""
        tour, quiz = self.tour, self.app.work.quiz
        digits = len(str(sum(stop.predict for stop in tour.lesson.stops)))
        quiz.right = Placeholder.of(RIGHT * digits) if scored else 0
        quiz.answered = Placeholder.of(ANSWERED * digits) if scored else 0
        tour.go(tour.place)
        return self.settle().press(*keys).still()

"""An editor that shows where a run, or each runner of a race, ends up after every change."""

from collections.abc import Sequence
from functools import partial

from mazegen import MazeError
from mazegen.engine.jobs import Job, part

from ....screen.cameras import Cameras
from ....screen.canvas import Canvas, Rect
from ....screen.chrome import Status
from ....screen.look import Look
from ....state.playback import Playback, Subject
from ....state.scores import standing
from ....state.workspace import Action, Workspace
from ...shots import Shot
from ...window import Window
from ..watching import race
from .editor import Editor


class FollowingEditor(Editor):
    """An editor that reruns its `runners` after each change, or else the usual solver."""

    def __init__(self, window: Window, work: Workspace, runners: Sequence[str] = ()) -> None:
        super().__init__(window, work)
        work.show_path = False
        self._runners, self._refusal = list(runners), ""
        self._by_mouse = False  # the mouse placed the cursor, so the view must not chase it
        self._cameras = [Cameras() for _ in runners] if runners[1:] else [work.cameras]
        # Each stays, though it is out of date, until the next is ready.
        self.results = [work.document.playback] * len(self._cameras)
        work.jobs.start("running", self.refresh())

    @property
    def names(self) -> list[str]:
        subject = self.work.document.subject
        return self._runners or ([] if subject.world.exit is None else [subject.usual_solver])

    @property
    def flooded(self) -> bool:
        return self.results[0].floods

    def pane(self, result: Playback, cameras: Cameras, area: Rect) -> Shot:
        """Return the shot of one runner's result."""
        raise NotImplementedError

    def whereabouts(self) -> list[str]:
        """Describe the cursor's place, for the end of the status line."""
        raise NotImplementedError

    def is_current(self, result: Playback) -> bool:
        return result.subject is self.work.document.subject

    def refresh(self) -> Job[None]:
        self._refusal, subject, count = "", self.work.document.subject, len(self.results)
        if not self.names:
            self.results = [self.work.document.playback]
        for place, name in enumerate(self.names):
            yield from part(self._run(place, name, subject), place / count, (place + 1) / count)
        if len(self.names) == 1:
            self.work.watch(self.results[0])  # for `i` and `w`
        yield from part(subject.find_path(), 1, 1)

    def runners(self) -> list[str]:
        return self._runners

    def again(self) -> Action:
        if self._runners[1:]:
            return partial(race.start, self.window, self.work, self._runners)
        return partial(self.work.run, self._runners[0]) if self._runners else super().again()

    def back(self) -> None:
        self.work.jobs.cancel()
        super().back()
        self.work.rest()
        self.again()()

    def shots(self, body: Rect) -> list[Shot]:
        count = len(self.results)
        areas = [lane.inset(top=1) for lane in race.lanes(body, count)] if count > 1 else [body]
        return list(map(self.pane, self.results, self._cameras, areas))

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        if self.results[1:]:
            for name, result, shot in zip(self.names, self.results, self.shots(body)):
                race.draw_title(canvas, look, shot, name, _figures(result))

    def status(self) -> Status:
        name, *rest = self.work.document.title()
        if len(self.names) != 1:
            return Status([name, *rest], self.whereabouts())
        first, *others = _figures(self.results[0])[:2] or [""]
        figures = [*(f"?{figure}" for figure in others), *filter(None, [first])]
        return Status([self.names[0], f"?on {name}", *rest], [*figures, *self.whereabouts()])

    def remarks(self) -> list[str]:
        remarks = [self._refusal, *(result.wrong or result.failure for result in self.results)]
        return list(map(self.one_row, filter(None, remarks)))[:1]

    def resume_following(self) -> None:
        self._by_mouse = False
        for cameras in self._cameras:
            cameras.resume_following()

    def _run(self, place: int, name: str, subject: Subject) -> Job[None]:
        made: list[Playback] = []
        try:
            yield from part(self.work.maker.run(name, self.work.settings, subject, made.append,
                                                racing=True), 0, 0.2)
        except MazeError as error:  # as when A*'s goal has been taken away
            self._refusal, self.results[place] = str(error), self.work.document.playback
            return
        timeline = made[0].timeline
        timeline.seek(timeline.total)
        while not timeline.settled:
            timeline.work(deadline=0)
            yield 0.2 + 0.8 * timeline.index / timeline.total
        self.results[place] = made[0]


def _figures(result: Playback) -> list[str]:
    if not result.timeline.total:
        return []
    return result.phrases() if result.carves else standing(result)

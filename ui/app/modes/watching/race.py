"""A race: generators on one seed, or solvers on one maze, side by side and in lockstep."""

from collections.abc import Mapping, Sequence
from functools import partial

from mazegen.engine.jobs import Job, part

from ....config.settings import Settings
from ....screen import chrome
from ....screen.cameras import Cameras
from ....screen.canvas import Canvas, Line, Rect, flowed, line_width, shortened
from ....screen.grid.camera import View
from ....screen.look import Look
from ....state.document import seed_phrase, size_phrase
from ....state.playback import Playback
from ....state.player import Player
from ....state.scores import (least_cost, memory_used, score_rows, standing, tie_remark, trade_off,
                              winners)
from ....state.workspace import Action, Workspace
from ...commands import Command
from ...shots import Extras, Shot
from ...window import Window, largest_size
from .show import Show

_MOST_CELLS_WITH_WRITING = 64


def start(window: Window, work: Workspace, names: Sequence[str], shrink: bool = True) -> None:
    """Start a race. With `shrink`, a maze too large for its lane becomes the largest that fits."""
    work.show_path = False
    _line_up(window, work, names, shrink)


def _line_up(window: Window, work: Workspace, names: Sequence[str], shrink: bool) -> None:
    """Prepare each runner in a job, and then open the race."""
    document, settings, solving = work.document, work.settings, work.maker.solves(names[0])
    own_mazes = not solving and document.kind == "maze"
    area = lanes(window.body, len(names))[-1].inset(top=1)
    room = largest_size(settings.grid, area, window.look, roomy=False)
    size = max(2, min(settings.width, room[0])), max(2, min(settings.height, room[1]))
    if (shrink and (document.generated or own_mazes)
            and (size[0] < settings.width or size[1] < settings.height)):
        settings = settings.fitted(min(size[0], settings.width), min(size[1], settings.height))

    def job() -> Job[None]:
        playbacks: list[Playback] = []
        subject, cheapest = document.subject, None
        if solving and settings is not document.settings:
            yield from part(work.maker.generate(settings, playbacks.append), 0, 0)
            subject = playbacks.pop().made
        if solving:
            cheapest = yield from part(least_cost(subject), 0, 0)
        for place, name in enumerate(names):
            run = (work.maker.generate(settings._replace(algorithm=name), playbacks.append, True)
                   if own_mazes else
                   work.maker.run(name, settings, subject, playbacks.append, racing=True))
            yield from part(run, place / len(names), (place + 1) / len(names))
        memory = yield from part(memory_used(playbacks), 1, 1)
        window.close_all()
        work.player.pause()
        again = partial(_line_up, window, work, names, shrink)
        window.open(Race(window, work, settings, playbacks, again, cheapest, memory))
        if settings is not document.settings:
            work.notices.say(
                f"Racing on {size_phrase(settings)}, the largest that fits. "
                f"Esc brings back the {document.size}.")

    work.jobs.start("getting set", job())


def lanes(body: Rect, count: int) -> list[Rect]:
    """Split the body into lanes: side by side, or two over two. Each starts with a title row."""
    rows = 1 if count == 2 else 2
    width, height = body.width // 2, body.height // rows
    lower = body.height - height  # so an odd row goes between the upper lanes and the lower
    return [Rect(body.left + place % 2 * width, body.top + place // 2 * lower, width, height)
            for place in range(count)]


class Race(Show):
    name = "race"

    def __init__(self, window: Window, work: Workspace, settings: Settings,
                 playbacks: list[Playback], again: Action,
                 cheapest: float | None = None, memory: Mapping[Playback, int] = {}) -> None:
        super().__init__(window, work)
        self.settings, self._again = settings, again
        self._own_player = Player(playbacks, settings.speed)
        self.cameras = [Cameras() for _ in playbacks]
        self.names = [playback.name for playback in playbacks]
        self._wants_scores: bool | None = None  # until `i` says, they show if they have room
        self._scores = [] if self.flooded else score_rows(playbacks, cheapest,
                                                          work.document.one_route, memory)
        if not settings.animation:
            self.player.finish()
        elif not work.paused:
            self.player.play()

    def origin(self) -> tuple[Settings, list[str]]:
        own_mazes = self._has_own_mazes
        settings = self.settings._replace(algorithm=self.names[0]) if own_mazes else self.settings
        return settings, self.names

    def runners(self) -> list[str]:
        return self.names

    def again(self) -> Action:
        return self._again

    def remake(self, settings: Settings) -> None:
        self.work.show(settings, then=self._again)

    def spare_rows(self) -> int:
        return 0

    def toggle_scores(self) -> None:
        self._wants_scores = not self._shows_scores(self.window.body)
        self.player.finish()

    def remarks(self) -> list[str]:
        if self.window.guide or not (self._scores and self.player.done):
            return []  # a lesson's caption tells the result
        if not self.player.leader.carves and (tie := tie_remark(self.work.document)):
            return [tie]
        gist = [] if self._shows_scores(self.window.body) else [winners(self._scores)]
        return list(filter(None, [trade_off(self.player.playbacks)])) or gist

    def flood(self) -> None:
        """Flood each runner's maze, to compare their textures."""
        def job() -> Job[None]:
            playbacks: list[Playback] = []
            for playback in self.player.playbacks:
                yield from work.maker.run("flood", self.settings, playback.made, playbacks.append)
            floods = Race(window, work, self.settings, playbacks, self._again)
            floods.names = self.names
            place = window.modes.index(self)
            window.modes[place if self.flooded else place + 1:] = [floods]

        window, work = self.window, self.work
        if self._has_own_mazes:
            self.finish_making()
            work.jobs.start("flooding", job())
        else:
            super().flood()

    def back(self) -> None:
        self.work.jobs.cancel()
        super().back()

    def shots(self, body: Rect) -> list[Shot]:
        return self._shots(self._above_scores(body), self.cameras)

    def scoreboard(self) -> list[list[str]]:
        """Return the scoreboard's rows while it shows, and otherwise none."""
        return self._scores if self._shows_scores(self.window.body) else []

    def draw_lanes(self, canvas: Canvas, look: Look, body: Rect) -> None:
        """Draw all but the runners' titles and the scoreboard."""
        super().draw(canvas, look, body)

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        self.draw_lanes(canvas, look, body)
        for name, playback, shot in zip(self.names, self.player.playbacks, self.shots(body)):
            draw_title(canvas, look, shot, name, standing(playback))
        if self._shows_scores(body):
            self._draw_scores(canvas, look, body, chrome.table(look, self._scores))

    def status(self) -> chrome.Status:
        settings, title = self.settings, self.work.document.title()
        shrunk = settings is not self.work.settings
        size = f"?{size_phrase(settings)}" if shrunk else title[1]
        source = [seed_phrase(settings)] if self._has_own_mazes else title[2:]
        return chrome.Status(["flood" if self.flooded else "race", f"?{', '.join(self.names)}",
                              size, *source], self.clock())

    def hints(self) -> list[tuple[str, str]]:
        scores = [("i", "scores")] if self._scores and self.player.done else []
        if self.window.guide:
            return scores
        return [*scores, *self.pause_hint(), ("arrows", "step"), ("f", "flood")]

    @property
    def _has_own_mazes(self) -> bool:
        return self.work.document.kind == "maze" and not self.work.maker.solves(self.names[0])

    def _shots(self, body: Rect, cameras: Sequence[Cameras]) -> list[Shot]:
        extras = Extras(self.work.show_path, rivals=self.player.playbacks,
                        writing=self.player.leader.script.world.area <= _MOST_CELLS_WITH_WRITING)
        return [self.shot(playback, camera, area.inset(top=1), extras) for playback, camera, area
                in zip(self.player.playbacks, cameras, lanes(body, len(self.cameras)))]

    def _shows_scores(self, body: Rect) -> bool:
        if not (self._scores and self.player.done):
            return False
        if self._wants_scores is None:
            return self._above_scores(body) != body or self._spare_lane(body) is not None
        return self._wants_scores

    def _spare_lane(self, body: Rect) -> Rect | None:
        """Return the lane that three runners leave empty, if the scoreboard fits there."""
        spare = lanes(body, 4)[-1]
        return spare if len(self.names) == 3 and spare.height >= len(self._scores[0]) else None

    def _above_scores(self, body: Rect) -> Rect:
        """Return the area for the lanes: less the scoreboard's rows, if they can spare them."""
        smaller = body.inset(bottom=len(self._scores))
        roomy, tight = (self._shots(area, [Cameras()])[0].view(self.window.look)
                        for area in (body, smaller))
        if self.player.leader.on_graph:  # which takes whatever room it is given
            return smaller if len(self.names) == 2 and tight.whole else body
        same = (roomy.xs, roomy.ys, roomy.area[2:]) == (tight.xs, tight.ys, tight.area[2:])
        return smaller if same else body

    def _draw_scores(self, canvas: Canvas, look: Look, body: Rect, lines: list[Line]) -> None:
        width, above = line_width(lines[0]), self._above_scores(body)
        if above != body:
            canvas.write(body.inset(top=above.height).centred(width, len(lines)), lines)
        elif spare := self._spare_lane(body):
            room = (spare.width - 9) // 3 - 2
            columns = [[shortened(text, room) for text in row] for row in self._scores[1:]]
            lines = chrome.table(look, list(zip(self._scores[0], *columns)))
            canvas.write(spare.centred(line_width(lines[0]), len(lines)), lines)
        else:
            chrome.draw_box(canvas, look, chrome.box_around(body, width, len(lines)),
                            "Scoreboard (i hides it)", lines)


COMMANDS = [Command("i", "show or hide the scoreboard", Race.toggle_scores, waits=True)]
Race.commands = COMMANDS


def draw_title(canvas: Canvas, look: Look, shot: Shot, name: str, phrases: list[str]) -> None:
    """Write a runner's name over its lane, with as many of the phrases as fit."""
    view, badge = shot.view(look), shot.badge(look)
    pieces = [[(name, look.accent), *badge], *([(phrase, look.text)] for phrase in phrases)]
    # A compact top wall is only an underline, so the title can stand on it, close to its maze.
    on_wall = isinstance(view, View) and view.has_arrows(look) and view.area.width > 30
    width = (view.area if on_wall else shot.area).width - 2
    gaps = [" · ", "  "] if badge else [" · "]  # a badge should not push the result out
    title = max((flowed(pieces, width, (gap, look.dim))[0] for gap in gaps), key=len)
    left = view.area.left + min(1, (view.area.width - line_width(title)) // 2)
    left = max(shot.area.left, min(left, shot.area.right - 1 - line_width(title)))
    top = view.area.top if on_wall else view.area.top - 1
    canvas.write(Rect(left, top, shot.area.right - left, 1),
                 [[(text, style._replace(underline=on_wall)) for text, style in title]])

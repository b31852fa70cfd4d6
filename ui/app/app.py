"""The program on screen, with no terminal in it: events go in, and canvases come out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from mazegen import MazeError
from mazegen.formats.files import reason, shown

from ..config.settings import Settings
from ..screen import chrome, panel
from ..screen.canvas import Canvas, Rect, wrapped
from ..screen.events import RESIZE, Input, Mouse
from ..screen.look import Appearance, Look, look_of
from ..state.document import Document
from ..state.job_queue import JobQueue
from ..state.run_maker import RunMaker
from . import bindings
from .modes.base import Guide, Mode
from .modes.maze_mode import MazeMode
from .modes.watch import WatchMode

SMALLEST = 30, 8
NOTICE_SECONDS = 4
NEVER_WAIT = ("q", "Esc", "z", "Z")


class App:
    def __init__(self, maker: RunMaker, document: Document) -> None:
        self.maker: RunMaker = maker
        self.document, self.jobs = document, JobQueue()
        self.appearance: Appearance = Appearance(document.settings.theme, document.settings.style)
        self.size = 80, 24
        self.explain = self.show_path = False
        self.speed_factor = 1.0
        self.running = True
        self.guide: Guide | None = None
        self.notices: list[str] = []  # until the next key
        self.first_notices: list[str] = []  # these and the errors are told again after leaving
        self.errors: list[str] = []
        self._notices_expire: float | None = None
        self._now = 0.0
        self.watch = WatchMode(self)
        self.modes: list[Mode] = [self.watch]

    @property
    def settings(self) -> Settings:
        return self.document.settings

    @property
    def top(self) -> Mode:
        return self.modes[-1]

    @property
    def base(self) -> MazeMode:
        """The mode that fills the screen, under any menus."""
        return next(mode for mode in reversed(self.modes) if isinstance(mode, MazeMode))

    @property
    def look(self) -> Look:
        return look_of(self.appearance, self.base.flooded)

    @property
    def body(self) -> Rect:
        """Between the status line and the legend, less what a guide takes."""
        whole = Rect(0, 0, *self.size).inset(top=1, bottom=2)
        return whole.inset(top=self.guide.rows(whole) if self.guide else 0)

    @property
    def menu_area(self) -> Rect:
        """Between the status line and the hint line."""
        return Rect(0, 0, *self.size).inset(top=1, bottom=1)

    def open(self, mode: Mode) -> None:
        self.modes.append(mode)

    def close(self) -> None:
        if len(self.modes) > 1:
            self.modes.pop()

    def close_all(self) -> None:
        del self.modes[1:]

    def say(self, message: str) -> None:
        self.notices, self._notices_expire = [message], self._now + NOTICE_SECONDS

    def warn(self, *messages: str) -> None:
        self.notices, self._notices_expire = [*self.notices, *messages], None

    def press(self, event: Input) -> None:
        """A key that needs unfinished work waits for it, and so do the keys that follow."""
        if event == RESIZE:
            return
        if not isinstance(event, Mouse) or event.action == "press":
            self.notices = []
        if self.jobs.waiting and event not in NEVER_WAIT:
            self.jobs.waiting.append(partial(self._handle, event))
        else:
            with self._reporting():
                self._handle(event)

    def run(self, command: bindings.Command) -> None:
        if command.instant or not self.jobs.queue:
            command.action(self)
        else:
            self.jobs.waiting.appendleft(
                lambda: command in bindings.offered(self) and command.action(self))

    def tick(self, now: float, deadline: float) -> None:
        """Work and play until `perf_counter` reaches the deadline."""
        self._now = now
        if self._notices_expire is not None and now >= self._notices_expire:
            self.notices = []
        with self._reporting():
            self.jobs.work(deadline)
            self.base.tick(now, deadline)
            if self.guide and not self.jobs:
                self.guide.tick(now)
        self.base.follow(now)

    def wait(self) -> float | None:
        """Seconds until the next tick is due. None if nothing moves."""
        waits = [0 if self.jobs else None, self.base.wait(),
                 self.guide.wait() if self.guide else None]
        if self.notices and self._notices_expire:
            waits.append(self._notices_expire - self._now)
        return min((wait for wait in waits if wait is not None), default=None)

    def draw(self) -> Canvas:
        look, (width, height) = self.look, self.size
        canvas = Canvas(width, height, look.text, plain=look.style == "ascii")
        if width < SMALLEST[0] or height < SMALLEST[1]:
            text = "Too small: make the window at least {}x{}. q quits.".format(*SMALLEST)
            canvas.write(Rect(0, 0, width, height),
                         ([(line, look.text)] for line in wrapped(text, max(1, width))))
            return canvas
        self.base.draw(canvas, look, self.body)
        if self.guide:
            self.guide.draw(canvas, look, self.body)
        for mode in self.modes[self.modes.index(self.base) + 1:]:
            canvas.fill(Rect(0, height - 2, width, 1), look.text)  # the legend
            mode.draw(canvas, look, self.menu_area)
        beside_panel = self.explain and self.top.name in ("watch", "question")
        chrome.draw_notices(canvas, look, panel.split(self.body)[0] if beside_panel else self.body,
                            self.notices or self.top.remarks())
        chrome.draw_hints(canvas, look, *bindings.hints(self))
        return canvas

    def _handle(self, event: Input) -> None:
        if self.guide and self.guide.press(event):
            return
        if isinstance(event, Mouse):
            self.top.click(event)
        elif not self.top.press(event) and (command := bindings.find(self, event)):
            self.run(command)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """A refusal or a failed write is a notice, and the show goes on."""
        try:
            yield
        except MazeError as error:
            self.warn(str(error))
        except OSError as error:
            self.errors.append(f"cannot write {shown(error.filename or 'it')}: {reason(error)}")
            self.warn(self.errors[-1])
        else:
            return
        self.jobs.waiting.clear()

"""The program on screen, with no terminal in it: events go in, and canvases come out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from mazegen import MazeError
from mazegen.engine.algorithm import with_remedy
from mazegen.formats.files import reason, shown

from ..screen import chrome
from ..screen.canvas import Canvas, Rect, wrapped
from ..screen.events import RESIZE, Input, Mouse, Paste
from ..screen.look import Appearance
from ..state.document import Document
from ..state.run_maker import KEY_FOR, RunMaker
from ..state.saved_file import SavedFile
from ..state.workspace import Action, Workspace
from . import bindings, openers
from .modes.watching.watch import WatchMode
from .modes.world_mode import WorldMode, base_of
from .window import Window

SMALLEST = 30, 8
LOOK_EVERY = 0.25  # seconds between looks at a file that may be saved anew
NEVER_WAIT = ("q", "Esc", "z", "Z")


class App(Window):
    def __init__(self, maker: RunMaker, document: Document) -> None:
        super().__init__(Appearance(document.settings.theme, document.settings.style))
        self.work: Workspace = Workspace(
            maker, document, self.close_all,
            ask=lambda then: openers.ask_about_edits(self, self.work, then))
        self.jobs, self.notices = self.work.jobs, self.work.notices
        self.first_notices: list[str] = []  # these and the errors are told again after leaving
        self.errors: list[str] = []
        self.watches_files = False  # only on a real terminal
        self.reloads: list[tuple[SavedFile, Action]] = []  # besides the document's own
        self._looked_at = -LOOK_EVERY
        self._button_down = False
        self._last_key = ""
        self.watch = WatchMode(self, self.work)
        self.open(self.watch)

    @property
    def base(self) -> WorldMode:
        return base_of(self)

    def press(self, event: Input) -> None:
        """Take an event. One that needs unfinished work waits for it, as do those that follow."""
        if event == RESIZE:
            return
        if not isinstance(event, Mouse) or event.action == "press":
            self.notices.clear()
        self._button_down = isinstance(event, Mouse) and event.action in ("press", "drag")
        if self.jobs.waiting and event not in NEVER_WAIT:
            self.jobs.waiting.append(partial(self._handle, event))
        else:
            with self._reporting():
                self._handle(event)

    def tick(self, now: float, deadline: float) -> None:
        """Work and play until `perf_counter` reaches the deadline."""
        self.notices.tick(now)
        self._keep_rows(0)  # a maze that is made to fit the window must not allow for them
        with self._reporting():
            if now >= self._looked_at + LOOK_EVERY and self.top is self.base and not self.jobs:
                self._looked_at = now
                self._reload_what_was_saved()
            self.jobs.work(deadline)
            self.base.tick(now, deadline)
            if self.guide and not self.jobs:
                self.guide.tick(now)
        self._place_notices()
        self.base.follow(now)

    def wait(self) -> float | None:
        """Return the seconds until the next tick is due, or None if nothing moves."""
        waits = [0 if self.jobs or not self.base.is_ready() else None, self.base.wait(),
                 self.notices.wait(), self.guide.wait() if self.guide else None,
                 LOOK_EVERY if self._watched() else None]
        return min((wait for wait in waits if wait is not None), default=None)

    def draw(self) -> Canvas:
        look, (width, height) = self.look, self.size
        canvas = look.blank(width, height)
        if width < SMALLEST[0] or height < SMALLEST[1]:
            advice = "Make the window at least {}x{}. q quits.".format(*SMALLEST)
            text = f"Too small. {self.top.in_brief() or advice}"
            canvas.write(Rect(0, 0, width, height), chrome.paragraph(text, width, look.text))
            return canvas
        (notices, area), legend = self._place_notices(), Rect(0, height - 2, width, 1)
        self.base.draw(canvas, look, self.body)
        if self.guide:
            self.guide.draw(canvas, look, self.body)
        for mode in self.modes[self.modes.index(self.base) + 1:]:
            canvas.fill(legend, look.text)
            mode.draw(canvas, look, self.menu_area)
        if area == self.menu_area:
            canvas.fill(legend, look.text)
        chrome.draw_notices(canvas, look, area, notices)
        chrome.draw_hints(canvas, look, *bindings.hints(self))
        return canvas

    def _watched(self) -> list[tuple[SavedFile, Action]]:
        """List the files to watch, each with what to do when it is saved."""
        if not self.watches_files or self.guide:
            return []
        file = None if self.work.document.generated else self.work.document.file
        return [*self.reloads, *([(file, lambda: openers.reopen(self.base))] if file else [])]

    def _reload_what_was_saved(self) -> None:
        for file, reload in self._watched():
            if file.was_saved():
                reload()

    def _place_notices(self) -> tuple[list[str], Rect]:
        """Return the notices, and the area at whose foot they are drawn.

        They go under the maze, or else over the legend, and take any more rows that they need.
        """
        def rows(area: Rect) -> int:
            return sum(len(wrapped(notice, max(1, area.width - 4))) for notice in notices)

        self._keep_rows(0)
        notices, area = self.notices.messages or self.top.remarks(), self.body
        if self.explain and self.top.name in ("watch", "question"):
            from ..screen.panel import panel

            area = panel.split(area)[0]
        if not notices or (self.top is self.base and rows(area) <= self.base.spare_rows()):
            return notices, area
        self._keep_rows(min(rows(self.menu_area), self.menu_area.height // 2) - 1)
        return notices, self.menu_area

    def _keep_rows(self, count: int) -> None:
        """Take some rows from the foot of the maze, for notices."""
        if not self._button_down:  # the maze must not move between a press and its release
            self.notice_rows = max(0, count)

    def _handle(self, event: Input) -> None:
        repeated = event == self._last_key
        if isinstance(event, str):
            self._last_key = event
        if self.guide and self.guide.press(event):
            return
        if isinstance(event, Mouse):
            self.top.click(event)
        elif isinstance(event, Paste):
            self.top.paste(event.text)
        elif not self.top.press(event):
            bindings.press(self, event, repeated)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Turn a refusal or a failed write into a notice, so that the show goes on."""
        try:
            yield
        except MazeError as error:
            self.notices.warn(with_remedy(error, KEY_FOR))
        except OSError as error:
            self.errors.append(f"cannot write {shown(error.filename or 'it')}: {reason(error)}")
            self.notices.warn(self.errors[-1])
        else:
            return
        self.jobs.waiting.clear()

"""A box of text to read."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...screen import chrome
from ...screen.canvas import Canvas, Line, Rect, line_width
from ...screen.events import Mouse
from ...screen.look import Look
from .base import Mode

if TYPE_CHECKING:
    from ..app import App

_WIDTH = 72


class Page(Mode):
    name = "page"

    def __init__(self, app: "App", title: str, text: Callable[[Look, int], list[Line]]) -> None:
        """`text` lays the page out for a width."""
        super().__init__(app)
        self.title, self.text, self.first = title, text, 0

    @property
    def scrolls(self) -> int:
        """How many lines do not fit."""
        inside, lines = self._layout(self.app.look, self.app.menu_area)
        return len(lines) - inside.height

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + 3 * rows, self.scrolls))

    def back(self) -> None:
        self.app.jobs.cancel()  # whatever was still being worked out for it
        super().back()

    def press(self, key: str) -> bool:
        if closes := key in ("i", "Enter", "Space") or (key == "PgDn" and not self.scrolls):
            self.back()
        return closes

    def click(self, mouse: Mouse) -> None:
        if mouse.action.startswith("wheel"):
            self.scroll(-1 if mouse.action == "wheel-up" else 1)
        elif mouse.action == "press":
            self.back()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        inside, lines = self._layout(look, body)
        chrome.draw_box(canvas, look, inside, self.title, lines[self.first:])
        if self.first + inside.height < len(lines) and inside.width > 12:
            canvas.put(inside.right - 12, inside.bottom, [(" more: Down ", look.accent)])

    def _layout(self, look: Look, body: Rect) -> tuple[Rect, list[Line]]:
        lines = self.text(look, chrome.box_around(body, _WIDTH, 1).width)
        return chrome.box_around(body, max(map(line_width, lines)), len(lines)), lines

"""A box of text to read."""

from collections.abc import Callable

from ...screen import chrome
from ...screen.canvas import Canvas, Line, Rect, line_width
from ...screen.events import Mouse
from ...screen.look import Look
from ..commands import Command
from ..window import Mode, Window

_WIDTH = 72


class Page(Mode):
    name = "page"

    def __init__(self, window: Window, title: str, text: Callable[[Look, int], list[Line]],
                 on_close: Callable[[], object] = lambda: None) -> None:
        """Make a page whose lines `text` lays out for a width."""
        super().__init__(window)
        self.title, self.text, self.on_close, self.first = title, text, on_close, 0

    @property
    def scrolls(self) -> int:
        """Return how many lines do not fit."""
        inside, lines = self._layout(self.window.look, self.window.menu_area)
        return len(lines) - inside.height

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + 3 * rows, self.scrolls))

    def back(self) -> None:
        self.on_close()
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


COMMANDS: list[Command[Page]] = [
    Command("Up PgUp", "up", lambda page: page.scroll(-1), "arrows move",
            when=lambda page: page.scrolls),
    Command("Down PgDn", "down", lambda page: page.scroll(1)),
]
Page.commands = COMMANDS

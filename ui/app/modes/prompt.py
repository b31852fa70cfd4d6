"""Ask for a line of text."""

from collections.abc import Callable

from mazegen import MazeError
from mazegen.errors import printable

from ...screen import chrome
from ...screen.canvas import Canvas, Rect, text_width
from ...screen.look import Look
from ..commands import Command
from ..window import Mode, Window

_WIDTH, _LONGEST = 56, 250


class Prompt(Mode):
    """A box to type in. If `use` raises MazeError, it stays open and shows why."""

    name = "prompt"

    def __init__(self, window: Window, title: str, help: str, text: str,
                 use: Callable[[str], object]) -> None:
        super().__init__(window)
        self.title, self.help, self.text, self.use = title, help, text, use
        self.error = ""
        self._untouched = True  # typing replaces what was offered; Backspace or an arrow keeps it

    def press(self, key: str) -> bool:
        if key in ("Enter", "Esc"):
            return False
        if key in ("Backspace", "Ctrl-U"):
            self.text = self.text[:-1] if key == "Backspace" else ""
        elif len(char := " " if key == "Space" else key) == 1:
            self.text = (char if self._untouched else self.text + char)[:_LONGEST]
        self._untouched = False
        return True

    def paste(self, text: str) -> None:
        """Type the first line of `text`, and leave Enter to the user."""
        for char in filter(str.isprintable, "".join(text.strip().splitlines()[:1])):
            self.press(char)

    def accept(self) -> None:
        self.window.close()
        try:
            self.use(self.text)
        except MazeError as error:
            self.error = str(error)
            self.window.open(self)

    def in_brief(self) -> str:
        return f"{self.error or self.title}: {printable(self.text)}_ (Enter or Esc)"

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        width = chrome.box_around(body, _WIDTH, 1).width
        text = printable(self.text)
        while text_width(text) > width - 3:
            text = text[1:]
        lines = [[("> ", look.accent), (text, look.selected if self._untouched else look.strong),
                  ("_", look.accent)], [],
                 *chrome.paragraph(self.error or self.help, width,
                                   look.accent if self.error else look.dim)]
        chrome.draw_box(canvas, look, chrome.box_around(body, width, len(lines)), self.title, lines)


COMMANDS = [Command("Enter", "accept", Prompt.accept, "accept")]
Prompt.commands = COMMANDS

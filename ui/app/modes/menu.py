"""A menu: arrows and Enter, an item's own key, or a click."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...screen import chrome
from ...screen.canvas import Canvas, Rect, Span, shortened, text_width
from ...screen.events import Mouse
from ...screen.look import Look
from ..commands import Command, Offer, offers
from ..window import Mode, Window

ITEM_KEYS = "123456789abcdefghijklmnoprstuvwxyz"
_MENU_KEYS = ("Up", "Down", "Left", "Right", "Enter", "Esc", "PgUp", "PgDn")
_GAP = 2


class Choice(NamedTuple):
    key: str
    label: str
    action: Callable[[], object]
    note: str = ""
    keys: tuple[str, ...] = ()  # other spellings of the key


def numbered(items: Iterable[tuple[str, str, Callable[[], object]]]) -> list[Choice]:
    """From labels, notes and actions."""
    return [Choice(key, label, action, note)
            for key, (label, note, action) in zip(ITEM_KEYS, items)]


class Menu(Mode):
    """Choosing an item closes the menu, and then runs the item's action."""

    name = "menu"

    def __init__(self, window: Window, title: str, columns: Sequence[Sequence[Choice]],
                 row: int = 0, column: int = 0) -> None:
        super().__init__(window)
        self.title, self.columns = title, [choices for choices in columns if choices]
        self.row, self.column = row, column

    def commands(self) -> Iterable[Offer]:
        return offers(COMMANDS, self)

    def scroll(self, rows: int) -> None:
        self.row = (self.row + rows) % len(self.columns[self.column])

    def cross(self) -> None:
        self.column = (self.column + 1) % len(self.columns)
        self.row = min(self.row, len(self.columns[self.column]) - 1)

    def choose(self) -> None:
        self._run(self.columns[self.column][self.row])

    def press(self, key: str) -> bool:
        for choices in self.columns:
            for choice in choices:
                if key not in _MENU_KEYS and key in (choice.key, *choice.keys):
                    self._run(choice)
                    return True
        return key.isdigit()  # or a slip to 4 would quit

    def click(self, mouse: Mouse) -> None:
        inside, widths, first = self._layout(self.window.menu_area)
        if mouse.action.startswith("wheel"):
            self.scroll(-1 if mouse.action == "wheel-up" else 1)
        elif mouse.action == "press" and inside.holds(mouse.x, mouse.y):
            choices = self.columns[-1 if mouse.x - inside.left > widths[0] else 0]
            if (row := first + mouse.y - inside.top) < len(choices):
                self._run(choices[row])
        elif mouse.action == "press":
            self.back()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        inside, widths, first = self._layout(body)
        lines: list[list[Span]] = [[] for _ in range(max(map(len, self.columns)))]
        for column, (choices, width) in enumerate(zip(self.columns, widths)):
            keys, labels = _widths(choices)
            for row, line in enumerate(lines):
                key, label, _, note, _ = choices[row] if row < len(choices) else _NOTHING
                label = shortened(label, width - keys - 2)
                label += " " * (min(labels, width - keys - 2) - text_width(label))
                note = shortened(f"  {note}", width - keys - 2 - text_width(label))
                note += " " * (width - keys - 2 - text_width(label + note))
                chosen = (row, column) == (self.row, self.column)
                line += [(text, look.selected if chosen else style) for text, style in (
                    (f"{key:>{keys}}  ", look.accent), (label, look.text), (note, look.dim))]
                line.append((" " * _GAP, look.text))
        chrome.draw_box(canvas, look, inside, self.title, lines[first:])

    def _run(self, choice: Choice) -> None:
        self.window.close()
        choice.action()

    def _layout(self, body: Rect) -> tuple[Rect, list[int], int]:
        """The box's inside, each column's width, and the first row that shows."""
        widths = []
        for choices in self.columns:
            notes = max(text_width(choice.note) for choice in choices)
            widths.append(sum(_widths(choices)) + 2 + (notes and notes + 2))
        gaps = _GAP * (len(widths) - 1)
        widths[-1] = max(widths[-1], text_width(self.title) + 2 - gaps - sum(widths[:-1]))
        inside = chrome.box_around(body, sum(widths) + gaps, max(map(len, self.columns)))
        if sum(widths) + gaps > inside.width:
            widths = [(inside.width - gaps) // len(widths)] * len(widths)
        return inside, widths, max(0, self.row - inside.height + 1)


COMMANDS: list[Command[Menu]] = [
    Command("Up PgUp", "up", lambda menu: menu.scroll(-1), "arrows move"),
    Command("Down PgDn", "down", lambda menu: menu.scroll(1)),
    Command("Left Right", "the other column", Menu.cross),
    Command("Enter Space", "choose", lambda menu: menu.choose(), "choose"),
]
_NOTHING = Choice("", "", lambda: None)


def _widths(choices: Sequence[Choice]) -> tuple[int, int]:
    return (max(len(choice.key) for choice in choices),
            max(text_width(choice.label) for choice in choices))

"""A menu: arrows and Enter, an item's own key, or a click."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...screen import chrome
from ...screen.canvas import Canvas, Line, Rect, Span, padded, shortened, text_width, wrapped
from ...screen.events import Mouse
from ...screen.look import Look
from ..commands import Command
from ..window import Mode, Window

ITEM_KEYS = "123456789abcdefghijklmnoprstuvwxyz"
_MENU_KEYS = ("Up", "Down", "Left", "Right", "Enter", "Esc", "PgUp", "PgDn")
_GAP = 2
_TEXT_WIDTH = 56


class Choice(NamedTuple):
    key: str  # a heading has none
    label: str
    action: Callable[[], object]
    note: str = ""
    keys: tuple[str, ...] = ()  # other spellings of the key


class MenuLayout(NamedTuple):
    inside: Rect  # of the box
    text: list[str]  # the lines above the items
    widths: list[int]  # of the columns
    rows: range  # of the items that show


def numbered(items: Iterable[tuple[str, str, Callable[[], object]]]) -> list[Choice]:
    """Give a key to each label, note and action."""
    return [Choice(key, label, action, note)
            for key, (label, note, action) in zip(ITEM_KEYS, items)]


def heading(title: str) -> Choice:
    """Return a row that names the items below it, and cannot be chosen."""
    return Choice("", title, lambda: None)


class Menu(Mode):
    """Choosing an item closes the menu, and then runs the item's action."""

    name = "menu"

    def __init__(self, window: Window, title: str, columns: Sequence[Sequence[Choice]],
                 row: int = 0, column: int = 0, text: str = "") -> None:
        super().__init__(window)
        self.title, self.columns = title, [choices for choices in columns if choices]
        self.row, self.column, self.text = row, column, text
        self._leave_heading(1)

    @property
    def chosen(self) -> Choice:
        return self.columns[self.column][self.row]

    def scroll(self, rows: int) -> None:
        self.row = (self.row + rows) % len(self.columns[self.column])
        self._leave_heading(rows)

    def cross(self, steps: int) -> None:
        """Move by some columns, on Left or Right."""
        self.column = (self.column + steps) % len(self.columns)
        self.row = min(self.row, len(self.columns[self.column]) - 1)
        self._leave_heading(1)

    def choose(self) -> None:
        self.run(self.chosen)

    def run(self, choice: Choice) -> None:
        self.window.close()
        choice.action()

    def press(self, key: str) -> bool:
        for choices in self.columns:
            for choice in choices:
                if key not in _MENU_KEYS and key in (choice.key, *choice.keys):
                    self.run(choice)
                    return True
        return key.isdigit()  # or a slip to 4 would quit

    def click(self, mouse: Mouse) -> None:
        inside, text, widths, rows = self._layout(self.window.menu_area)
        if mouse.action.startswith("wheel"):
            self.scroll(-1 if mouse.action == "wheel-up" else 1)
        elif mouse.action == "press" and inside.holds(mouse.x, mouse.y):
            choices = self.columns[-1 if mouse.x - inside.left > widths[0] else 0]
            row = rows.start + mouse.y - inside.top - len(text)
            if row in rows and row < len(choices) and choices[row].key:
                self.run(choices[row])
        elif mouse.action == "press":
            self.back()

    def in_brief(self) -> str:
        items = (f"{choice.key} {choice.label}" for choices in self.columns for choice in choices)
        return f"{self.title}: {'; '.join(items)}"

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        inside, text, widths, rows = self._layout(body)
        lines: list[Line] = [[(line, look.text)] for line in text]
        for row in rows:
            lines.append([span for column, width in enumerate(widths)
                          for span in self._cell(look, row, column, width)])
        chrome.draw_box(canvas, look, inside, self.title, lines)
        if rows.stop < max(map(len, self.columns)):
            canvas.write(inside._replace(top=inside.bottom, height=1),
                         [[(" more: Down ", look.accent)]])

    def _cell(self, look: Look, row: int, column: int, width: int) -> list[Span]:
        """Return one row of one column, with the gap that follows it."""
        choices, gap = self.columns[column], (" " * _GAP, look.text)
        if row >= len(choices):
            return [(" " * width, look.text), gap]
        key, label, _, note, _ = choices[row]
        if not key:
            title = shortened(f"{label} ", width)
            return [(title, look.strong), ("─" * (width - text_width(title)), look.dim), gap]
        keys, labels = _widths(choices)
        room = width - keys - 2
        labels = min(labels, room)
        label, note = shortened(label, labels), shortened(f"  {note}".rstrip(), room - labels)
        spans = [(f"{key:>{keys}}  ", look.accent), (padded(label, labels), look.text),
                 (padded(note, room - labels), look.dim)]
        if (row, column) == (self.row, self.column):
            spans = [(text, look.selected) for text, _ in spans]
        return [*spans, gap]

    def _leave_heading(self, rows: int) -> None:
        """Move on in the same direction, if the cursor has landed on a heading."""
        if not self.chosen.key:
            self.scroll(rows)

    def _layout(self, body: Rect) -> MenuLayout:
        widths = list(map(_column_width, self.columns))
        gaps = _GAP * (len(widths) - 1)
        least = max(text_width(self.title) + 2, min(text_width(self.text), _TEXT_WIDTH))
        widths[-1] = max(widths[-1], least - gaps - sum(widths[:-1]))
        width = chrome.box_around(body, sum(widths) + gaps, 1).width
        if sum(widths) + gaps > width:
            widths = [(width - gaps) // len(widths)] * len(widths)
        text = [*wrapped(self.text, max(1, width))[:body.height // 2], ""] if self.text else []
        inside = chrome.box_around(body, width, len(text) + max(map(len, self.columns)))
        height = inside.height - len(text)
        first = max(0, self.row - height + 1)
        return MenuLayout(inside, text, widths, range(first, first + height))


COMMANDS: list[Command[Menu]] = [
    Command("Up PgUp", "up", lambda menu: menu.scroll(-1), "arrows move"),
    Command("Down PgDn", "down", lambda menu: menu.scroll(1)),
    Command("Left", "the other column, or the value before", lambda menu: menu.cross(-1)),
    Command("Right", "the other column, or the next value", lambda menu: menu.cross(1)),
    Command("Enter Space", "choose", lambda menu: menu.choose(), "choose"),
]
Menu.commands = COMMANDS


def _widths(choices: Sequence[Choice]) -> tuple[int, int]:
    """Return the widths of a column's keys and of its labels."""
    return (max(len(choice.key) for choice in choices),
            max(text_width(choice.label) for choice in choices if choice.key))


def _column_width(choices: Sequence[Choice]) -> int:
    notes = max(text_width(f"  {choice.note}".rstrip()) for choice in choices)
    return max([sum(_widths(choices)) + 2 + notes,
                *(text_width(choice.label) + 1 for choice in choices if not choice.key)])

"""The `L` menu: the built-in lessons by subject, in two columns."""

from collections.abc import Callable, Sequence
from functools import partial

from ....lessons import catalogue
from ....lessons.reader import Lesson
from ....screen.canvas import Canvas, Rect
from ....screen.look import Look
from ...window import Window
from ..menu import ITEM_KEYS, Choice, Menu, heading

# Each column's subjects, with each lesson's number and a note of up to 18 characters.
COLUMNS = (
    {"Making mazes": {1: "and its stack", 2: "Kruskal and Prim", 3: "unbiased mazes",
                      4: "time for memory", 9: "the same maze", 21: "beyond squares"},
     "Searching": {5: "queue or stack", 8: "where it fails", 10: "a maze is a graph",
                   15: "the class runs it"},
     "Spanning trees": {12: "and union-find", 17: "the class runs it"}},
    {"Shortest paths": {6: "short, or cheap?", 7: "Dijkstra to greedy", 11: "Dijkstra's rule",
                        13: "admissible or not", 14: "negative edges", 16: "the class runs it"},
     "Order, components and flow": {18: "times and ordering", 19: "and bridges", 20: "and cuts"}})


class LessonMenu(Menu):
    """The menu of lessons, with the chosen one's whole title above the columns."""

    def __init__(self, window: Window, begin: Callable[[Lesson], None],
                 extras: Sequence[Choice] = (), stays: bool = False) -> None:
        self._stays = stays  # until a lesson is chosen, since some remotes send Esc unasked
        lessons = dict(enumerate(zip(ITEM_KEYS, catalogue().items()), 1))
        self._titles = {key: lesson.title for key, (_, lesson) in lessons.values()}
        columns: list[list[Choice]] = [[] for _ in COLUMNS]
        for column, subjects in zip(columns, COLUMNS):
            for subject, notes in subjects.items():
                column.append(heading(subject))
                for number in filter(lessons.__contains__, notes):
                    key, (name, lesson) = lessons[number]
                    column.append(Choice(key, name, partial(begin, lesson), notes[number]))
        columns[-1] += extras
        super().__init__(window, "Lessons", columns)

    @property
    def can_go_back(self) -> bool:
        return not self._stays

    def back(self) -> None:
        if self.can_go_back:  # a click beside the menu comes here too
            super().back()

    def press(self, key: str) -> bool:
        """Take F5, which a remote's start button sends, as Enter."""
        return super().press(self.chosen.key if key == "F5" else key)

    def hints(self) -> list[tuple[str, str]]:
        return [("arrows", "move"), ("Enter/F5", "choose"), ("Enter", "")]

    def scroll(self, rows: int) -> None:
        """Go on from the end of one column into the other, since a remote has no Left or Right."""
        if not 0 <= self.row + rows < len(self.columns[self.column]):
            self.column = (self.column + 1) % len(self.columns)
            self.row = -1 if rows > 0 else 0
        super().scroll(rows)

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        self.text = self._titles.get(self.chosen.key, "What is on the screen stays.")
        super().draw(canvas, look, body)

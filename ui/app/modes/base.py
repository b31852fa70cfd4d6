"""What the app expects of a mode, and of a guide."""

from typing import TYPE_CHECKING

from ...screen.canvas import Canvas, Rect
from ...screen.events import Input, Mouse
from ...screen.look import Look

if TYPE_CHECKING:
    from ..app import App


class Mode:
    name = ""  # as the table of commands knows it

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def can_go_back(self) -> bool:
        return True

    def back(self) -> None:
        self.app.close()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Take a key that the table cannot know, such as an item's letter."""
        return False

    def click(self, mouse: Mouse) -> None:
        pass

    def hints(self) -> list[tuple[str, str]]:
        """For the keys that `press` takes."""
        return []

    def remarks(self) -> list[str]:
        """Sentences that stay over the foot of the maze for as long as they hold."""
        return []


class Guide:
    """Leads from mode to mode, as a lesson does. It sees each key first."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def press(self, event: Input) -> bool:
        raise NotImplementedError

    def tick(self, now: float) -> None:
        raise NotImplementedError

    def wait(self) -> float | None:
        return None

    def hints(self) -> list[tuple[str, str]]:
        """An empty label hides a key's usual hint."""
        return []

    def rows(self, whole: Rect) -> int:
        """How many rows it needs above the maze."""
        return 0

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        pass

"""The window: its size and looks, its stack of modes, and a guide that may lead through them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from ..config.settings import Settings
from ..screen.canvas import Canvas, Rect
from ..screen.events import Input, Mouse
from ..screen.grid.camera import AXIS_COLUMNS
from ..screen.grid.scales import CLASSIC, COMPACT
from ..screen.look import Appearance, Look, look_of
from .commands import Command, ModeName

if TYPE_CHECKING:
    from typing_extensions import Self

_LONGEST_SIDE = 2_000  # cells


def body_of(size: tuple[int, int]) -> Rect:
    """Return the area between the status line and the legend."""
    return Rect(0, 0, *size).inset(top=1, bottom=2)


def maze_area_in(body: Rect, beside_panel: bool) -> Rect:
    """Return the area for a maze: all of the body, or what the panel and the axes leave."""
    if not beside_panel:
        return body
    from ..screen.panel import panel  # late, to keep the start quick

    return panel.split(body)[0].inset(left=AXIS_COLUMNS, top=1)


def largest_size(grid: str, area: Rect, look: Look, roomy: bool) -> tuple[int, int]:
    """Return a width and a height. The cells are `roomy`, or else the smallest that show walls."""
    if grid != "square":
        from ..screen.tiled.scales import largest  # late, to keep the start quick

        return largest(grid, area, look, roomy)
    across, down = (CLASSIC if roomy else COMPACT).capacity(area.width, area.height)
    # There must be room for an entry and an exit, however small the area.
    return max(2, min(across, _LONGEST_SIDE)), max(1, min(down, _LONGEST_SIDE))


def filling(settings: Settings, area: Rect, look: Look) -> Settings:
    """Return the settings at the size that fills an area. An outline needs many small cells."""
    return settings.fitted(*largest_size(settings.grid, area, look, roomy=not settings.mask))


def reshaped(settings: Settings, grid: str, mask: str | None, area: Rect, look: Look) -> Settings:
    """Return the settings of a maze on another grid or in another outline, which fills an area."""
    return filling(settings.on_grid(grid)._replace(mask=mask), area, look)


class Window:
    def __init__(self, appearance: Appearance) -> None:
        self.appearance, self.size = appearance, (80, 24)
        self.modes: list[Mode] = []  # the first is never closed
        self.guide: Guide | None = None
        self.explain = False  # the lesson panel is open
        self.panel_view = "list"  # what its lower half shows
        self.as_graph = False  # a maze is drawn as its vertices and edges
        self.notice_rows = 0  # taken from the foot of the body
        self.running = True

    @property
    def top(self) -> "Mode":
        return self.modes[-1]

    @property
    def look(self) -> Look:
        base = next(mode for mode in reversed(self.modes) if mode.fills_window)
        return look_of(self.appearance, base.flooded)

    @property
    def body(self) -> Rect:
        """Return the area that a guide and notices leave for the maze."""
        whole = body_of(self.size)
        return whole.inset(top=self.guide.rows(whole) if self.guide else 0, bottom=self.notice_rows)

    @property
    def maze_area(self) -> Rect:
        """Return the area that a new maze can count on, beside the panel if that is open."""
        return maze_area_in(self.body, self.explain)

    @property
    def menu_area(self) -> Rect:
        """Return the area between the status line and the hint line."""
        return Rect(0, 0, *self.size).inset(top=1, bottom=1)

    def open(self, mode: "Mode") -> None:
        self.modes.append(mode)

    def close(self) -> None:
        if len(self.modes) > 1:
            self.modes.pop()

    def close_all(self) -> None:
        del self.modes[1:]


class Mode:
    """One thing that the screen can be doing. The top one of the stack has the keys."""
    name: ModeName
    fills_window = False  # or else it is a box, over one that does
    commands: "ClassVar[Sequence[Command[Self]]]" = ()  # those that modes share are in `bindings`

    def __init__(self, window: Window) -> None:
        self.window = window

    @property
    def flooded(self) -> bool:
        return False

    @property
    def can_go_back(self) -> bool:
        return True

    def back(self) -> None:
        """Act on Esc."""
        self.window.close()

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Handle a key before the tables of commands do, and tell whether that has used it up.

        This is for keys that no table can list, such as a menu item's letter.
        """
        return False

    def paste(self, text: str) -> None:
        """Take pasted text, for which only a prompt has a use."""

    def click(self, mouse: Mouse) -> None:
        pass

    def hints(self) -> list[tuple[str, str]]:
        """Return the keys and labels for the front of the hint line."""
        return []

    def in_brief(self) -> str:
        """Return the question that it asks, if any, for a window too small to draw it."""
        return ""

    def remarks(self) -> list[str]:
        """Return sentences that stay at the foot of the maze for as long as they hold."""
        return []


class Guide:
    """Leads from mode to mode, as a lesson does. It sees each key first."""

    def press(self, event: Input) -> bool:
        """Handle an event before the modes do, and tell whether that has used it up."""
        raise NotImplementedError

    def tick(self, now: float) -> None:
        raise NotImplementedError

    def wait(self) -> float | None:
        return None

    def hints(self) -> list[tuple[str, str]]:
        """Return the first hints of the hint line. An empty label hides a key's usual hint."""
        return []

    def rows(self, whole: Rect) -> int:
        """Return how many rows it needs above the maze."""
        return 0

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        pass

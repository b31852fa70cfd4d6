"""The options menu's rows for colour, theme, style and speed, which act while it stays open."""

from collections.abc import Callable, Sequence
from functools import partial

from mazegen.engine.marks import Mark

from .. import looks
from ..menu import Choice, Menu, heading
from ..watching.show import Show, spell_speed
from ..world_mode import WorldMode

SPEEDS = 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000  # steps a second

_Dial = tuple[str, str, str, Callable[[WorldMode, int], None]]  # key, label, value, what turns it


class Options(Menu):
    """Some items that close the menu as usual, above the dials."""

    def __init__(self, mode: WorldMode, items: Sequence[Choice]) -> None:
        super().__init__(mode.window, "Options", [items])
        self._mode, self._items = mode, items
        self._read_dials()

    def cross(self, steps: int) -> None:
        if self.chosen.key in self._turners:
            self._turn(self.chosen.key, steps)

    def press(self, key: str) -> bool:
        if key == "-" and "+" in self._turners:
            self._turn("+", -1)
            return True
        return super().press(key)

    def hints(self) -> list[tuple[str, str]]:
        if self.chosen.key not in self._turners:
            return []
        return [("Left/Right", "change"), ("Up/Down", "move"), ("arrows", ""), ("Enter", "")]

    def run(self, choice: Choice) -> None:
        if choice.key in self._turners:
            choice.action()
        else:
            super().run(choice)

    def _turn(self, key: str, steps: int) -> None:
        self._turners[key](self._mode, steps)
        self._read_dials()
        self.row = [choice.key for choice in self.columns[0]].index(key)

    def _read_dials(self) -> None:
        dials = _dials(self._mode)
        self._turners = {key: turn for key, _, _, turn in dials}
        self.columns = [[*self._items, heading("On screen"), *(
            Choice(key, label, partial(self._turn, key, 1), value, ("=",) if key == "+" else ())
            for key, label, value, _ in dials)]]


def _dials(mode: WorldMode) -> list[_Dial]:
    appearance, speed = mode.window.appearance, mode.work.speed or mode.work.settings.speed
    dials: list[_Dial] = []
    if looks.has_wall_colours(mode):
        dials.append(("c", "wall colour", looks.colour_of(mode, Mark.WALL), looks.turn_walls))
    if appearance.colours:
        dials.append(("t", "theme", appearance.theme, looks.turn_theme))
    if appearance.unicode:
        dials.append(("y", "style", appearance.style, looks.turn_style))
    if not mode.window.guide:  # a lesson sets its own
        dials.append(("+", "speed", spell_speed(speed) if speed else "auto", _turn_speed))
    return dials


def _turn_speed(mode: WorldMode, steps: int) -> None:
    """Go to the next round speed. Past either end, each run has its own pace again."""
    work = mode.work
    now = mode.speed if isinstance(mode, Show) and mode.player.total else work.speed or 0
    work.speed_factor = 1
    if steps > 0:
        work.speed = min((speed for speed in SPEEDS if speed > now), default=None)
    else:
        work.speed = max((speed for speed in SPEEDS if speed < now), default=None)

"""Ask how to read a file before the program has anything else to show."""

from typing import Any

from mazegen.errors import Ambiguous

from ..config.settings import Settings
from ..screen import chrome
from ..screen.events import HungUp, Mouse
from ..screen.look import Appearance, look_of
from .window import Window

_HINTS = [("arrows", "move"), ("Enter", "choose"), ("q", "quit")]


def ask_for_reading(settings: Settings, error: Ambiguous) -> dict[str, Any]:
    """Return the fields of the reading that the user picks. If they pick none, raise `error`."""
    from .modes.menus.readings import readings_menu  # late, to keep the start quick

    try:
        from ..screen.terminal import terminal
    except ImportError:  # there is no curses
        raise error from None

    window, picked = Window(Appearance(settings.theme, settings.style)), dict[str, Any]()
    menu = readings_menu(window, error, picked.update)
    with terminal.opened() as screen:
        look = look_of(window.appearance._replace(colours=screen.colours, unicode=screen.unicode),
                       False)
        while not picked:
            window.size = screen.size()
            canvas = look.blank(*window.size)
            menu.draw(canvas, look, window.menu_area)
            chrome.draw_hints(canvas, look, _HINTS, keep=1)
            try:
                screen.show(canvas)
                event = screen.read(None)
            except HungUp:
                raise error from None
            if event in ("q", "Esc"):
                raise error
            if isinstance(event, Mouse):
                menu.click(event)
            elif isinstance(event, str) and not menu.press(event):
                for command in menu.commands:
                    if event in command.keys:
                        command.action(menu)
    return picked

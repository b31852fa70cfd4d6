"""The options menu: the settings that shape a maze."""

import re
from collections.abc import Callable
from functools import partial

from mazegen.errors import printable
from mazegen.worlds.grid import check_size

from ....config import values
from ....config.keys import KEYS
from ....config.reader import Given, apply
from ....config.settings import spell
from ....screen.canvas import shortened
from ....screen.panel import panel
from ....state.workspace import Workspace
from ...window import Window, largest_size
from ..menu import numbered
from ..prompt import Prompt
from ..world_mode import WorldMode
from .dials import Options

TEACHING_GRID = 6, 5
_TEACHING_SIZES = {"hexagon": (5, 4), "triangle": (5, 3), "circle": (5, 5)}  # with as much room


def choose_option(mode: WorldMode) -> None:
    window, work, settings = mode.window, mode.work, mode.work.settings
    area = panel.split(window.body)[0] if window.explain else window.body
    full = largest_size(settings.grid, area, window.look, roomy=False)
    teaching = _TEACHING_SIZES.get(settings.grid, TEACHING_GRID)
    size = f"{settings.width}x{settings.height}"

    def resize(width: int, height: int) -> None:
        check_size(width, height)
        work.show(settings.fitted(width, height))

    def typed(label: str, name: str, unit: str = "") -> tuple[str, str, Callable[[], None]]:
        key = KEYS[name]
        text = spell(getattr(settings, key.field))

        def use(text: str) -> None:
            changed = apply(settings, {name: Given(key.parse(text), None)})
            work.show(changed._replace(perfect=settings.perfect and name != "BRAID"))

        prompt = Prompt(window, label.capitalize(), key.help.replace("with PERFECT=False, ", ""),
                        text, use)
        return label, shortened(printable(text), 30) + unit, partial(window.open, prompt)

    window.open(Options(mode, numbered([
        ("size", size, partial(window.open, Prompt(
            window, "Size", "width x height, such as 30x20", size,
            lambda text: resize(*_parse_size(text))))),
        typed("seed", "SEED"),
        ("loops", "off" if settings.perfect else "on",
         partial(work.show, settings._replace(perfect=not settings.perfect))),
        typed("dead ends opened", "BRAID", "% (with loops)"),
        typed("mud", "MUD", "%"),
        typed("pattern", "PATTERN"),
        typed("pattern file", "PATTERN_FILE"),
        ("fill the terminal", "%dx%d" % full, partial(resize, *full)),
        ("teaching grid", "%dx%d, no pattern, with the panel" % teaching,
         partial(_teaching_grid, window, work, teaching)),
    ])))


def _teaching_grid(window: Window, work: Workspace, size: tuple[int, int]) -> None:
    window.explain = True
    work.show(work.settings.fitted(*size)._replace(pattern=None, pattern_file=None, mask=None))


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×*, ]\s*([0-9]{1,9})\s*", text, re.IGNORECASE)
    if not match:
        raise values.refusal(text, "a size; write width x height, such as 30x20")
    return int(match[1]), int(match[2])

"""The options menu: the settings that shape a maze."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from mazegen.errors import printable
from mazegen.worlds.grid import check_size

from ...config import values
from ...config.keys import KEYS
from ...config.reader import Given, apply
from ...config.settings import spell
from ...screen import panel
from ...screen.canvas import shortened
from ...screen.scales import COMPACT
from .. import actions
from .menu import Menu, numbered
from .prompt import Prompt

if TYPE_CHECKING:
    from ..app import App

TEACHING_GRID = 6, 5


def choose_option(app: "App") -> None:
    settings = app.settings
    area = panel.split(app.body)[0] if app.explain else app.body
    full = max((2, 1), tuple(min(side, 2000) for side in COMPACT.capacity(area.width, area.height)))
    size = f"{settings.width}x{settings.height}"

    def resize(width: int, height: int) -> None:
        check_size(width, height)
        actions.show(app, settings.fitted(width, height))

    def typed(label: str, name: str, unit: str = "") -> tuple[str, str, Callable[[], None]]:
        key = KEYS[name]
        text = spell(getattr(settings, key.field))

        def use(text: str) -> None:
            changed = apply(settings, {name: Given(key.parse(text), None)})
            actions.show(app, changed._replace(perfect=settings.perfect and name != "BRAID"))

        prompt = Prompt(app, label.capitalize(), key.help.replace("with PERFECT=False, ", ""), text,
                        use)
        return label, shortened(printable(text), 30) + unit, partial(app.open, prompt)

    app.open(Menu(app, "Options", [numbered([
        ("size", size, partial(app.open, Prompt(app, "Size", "width x height, such as 30x20", size,
                                                lambda text: resize(*_parse_size(text))))),
        typed("seed", "SEED"),
        ("loops", "off" if settings.perfect else "on",
         partial(actions.show, app, settings._replace(perfect=not settings.perfect))),
        typed("dead ends opened", "BRAID", "% (with loops)"),
        typed("mud", "MUD", "%"),
        typed("pattern", "PATTERN"),
        typed("pattern file", "PATTERN_FILE"),
        ("fill the terminal", "%dx%d" % full, partial(resize, *full)),
        ("teaching grid", "%dx%d, no pattern, with the panel" % TEACHING_GRID,
         partial(_teaching_grid, app)),
    ])]))


def _teaching_grid(app: "App") -> None:
    app.explain = True
    actions.show(app, app.settings.fitted(*TEACHING_GRID)._replace(pattern=None, pattern_file=None))


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×*, ]\s*([0-9]{1,9})\s*", text, re.IGNORECASE)
    if not match:
        raise values.refusal(text, "a size; write width x height, such as 30x20")
    return int(match[1]), int(match[2])

"""Stepping through the wall and pattern colours, the themes and the styles, and naming them."""

from collections.abc import Sequence

from mazegen.engine.marks import Mark
from mazegen.render.palettes import THEMES, colour_name

from ...config.keys import STYLES
from ...screen.lens import CellView
from .world_mode import WorldMode


def turn_walls(mode: WorldMode, steps: int = 1) -> None:
    was = mode.window.appearance
    mode.window.appearance = was._replace(wall=was.wall + steps)


def turn_pattern(mode: WorldMode, steps: int = 1) -> None:
    was = mode.window.appearance
    mode.window.appearance = was._replace(pattern=was.pattern + steps)


def turn_theme(mode: WorldMode, steps: int = 1) -> None:
    was = mode.window.appearance
    mode.window.appearance = was._replace(theme=after(was.theme, list(THEMES), steps), wall=0,
                                          pattern=0)


def turn_style(mode: WorldMode, steps: int = 1) -> None:
    was = mode.window.appearance
    mode.window.appearance = was._replace(style=after(was.style, STYLES, steps))


def after(name: str, names: Sequence[str], steps: int = 1) -> str:
    """Return the name that is some steps further round a ring of names."""
    return names[(names.index(name) + steps) % len(names)]


def colour_of(mode: WorldMode, mark: Mark) -> str:
    """Name the colour in which a mark is drawn now, which depends on the scale."""
    look, view = mode.window.look, next(iter(mode.views()), None)  # an experiment may have none
    if isinstance(view, CellView):
        look = view.look_in(look)
    return colour_name(look.palette[mark])


def has_wall_colours(mode: WorldMode) -> bool:
    return bool(mode.window.look.colours) and mode.work.document.kind != "graph"

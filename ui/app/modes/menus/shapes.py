"""The `S` menu: the shape of a maze's cells, and of its outline."""

from functools import partial

from mazegen.decorate.outlines import OUTLINES
from mazegen.worlds.grid import GRIDS

from ....config import values
from ...window import reshaped
from ..menu import Choice, Menu, heading, numbered
from ..prompt import Prompt
from ..world_mode import WorldMode

_NOTES = {"square": "four neighbours", "hexagon": "six neighbours",
          "triangle": "three neighbours", "circle": "rings, from the rim to the centre"}


def choose_shape(mode: WorldMode) -> None:
    def show(grid: str, mask: str | None) -> None:
        shaped = reshaped(settings, grid, mask, window.maze_area, window.look)
        work.show(shaped)
        if mask and settings.grid == "circle" and grid == "square":
            work.notices.warn("Rings have an outline of their own, so these cells are squares.")
        if mask is None and settings.mask and grid == "circle":
            work.notices.warn("Rings have an outline of their own, so the other is gone.")
        if shaped.algorithm != settings.algorithm:
            work.notices.warn(f"{settings.algorithm} needs squares, so this is the "
                              f"{shaped.algorithm}'s maze.")

    window, work, settings = mode.window, mode.work, mode.work.settings
    # Rings have an outline of their own, and too few cells on a screen to show another.
    grids = [(grid, _NOTES.get(grid, ""),
              partial(show, grid, None if grid == "circle" else settings.mask)) for grid in GRIDS]
    outlined = partial(show, "square" if settings.grid == "circle" else settings.grid)
    prompt = Prompt(window, "Outline", "A PNG or a text picture. The maze fills its dark part.",
                    "", lambda text: outlined(values.path(text)))
    items = numbered([*grids, *((name, "", partial(outlined, name)) for name in OUTLINES)])
    window.open(Menu(window, "Shape", [[
        heading("Cells"), *items[:len(GRIDS)], heading("Outline"), *items[len(GRIDS):],
        Choice("f", "a picture...", partial(window.open, prompt), "from a file"),
        Choice("n", "none", partial(show, settings.grid, None))]],
        row=1 + GRIDS.index(settings.grid)))

"""The largest maze of each grid that an area of the screen shows whole."""

from ..config.settings import Settings
from ..screen.canvas import Rect
from ..screen.grid.scales import CLASSIC, COMPACT
from ..screen.look import Look

_LONGEST_SIDE = 2_000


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

"""Make a grid of any kind from the size and the endpoints that a user gave."""

from ..errors import MazeError, quoted
from .grid import GRIDS, Grid, Point, Rectangle, check_size


def places_of(kind: str, width: int, height: int) -> Rectangle:
    """Return a grid's places, without building it. Raises MazeError if there is no such grid."""
    if kind not in GRIDS:
        raise MazeError(f"the grid is {quoted(kind)}; it must be one of {', '.join(GRIDS)}")
    check_size(width, height)
    if kind == "square":
        return Rectangle(width, height)

    from .tilings import TILINGS

    return TILINGS[kind](width, height)


def blank_grid(kind: str, width: int, height: int, entry: Point, exit: Point) -> Grid:
    """Return a grid with every cell free. Raises MazeError if the settings do not fit."""
    places = places_of(kind, width, height)
    entry, exit = places.endpoints(entry, exit)
    places.check_endpoints(entry=entry, exit=exit)
    if kind == "square":
        return Grid(width, height, entry, exit)

    from .tiled import TiledGrid
    from .tilings import Tiling

    assert isinstance(places, Tiling)
    return TiledGrid(places, entry, exit)

"""A map: tiles that are open, solid or muddy."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from .engine.board import blank_marks
from .errors import MazeError
from .formats.files import StrPath
from .render.scene import Scene
from .searchable import Searchable
from .worlds.grid import INVERTED, Cells, Grid, Point, check_size, flagged
from .worlds.tiles import Tiles


class TileMap(Searchable[Point]):
    """A map of tiles, each open, solid or muddy.

    `blocks` are rows of 0 for an open tile and 1 for a solid one, as `to_blocks` gives them. Unless
    they are given, the start and the goal are the first and the last open tile.
    """

    kind = "map"

    def __init__(self, blocks: Sequence[Sequence[int]], start: Point | None = None,
                 goal: Point | None = None, mud: Iterable[Point] = (),
                 diagonals: bool = False) -> None:
        self.grid = grid = _grid_of(blocks)
        self.width, self.height, self.diagonals = grid.width, grid.height, bool(diagonals)
        grid.entry, grid.exit = (
            self._open_tile(place, what) for place, what in (
                (grid.point(grid.free.index(1)) if start is None else start, "the start"),
                (grid.point(grid.free.rindex(1)) if goal is None else goal, "the goal")))
        self.start, self.goal = self.entry, self.exit = grid.points([grid.entry, grid.exit])
        muddy = bytearray(grid.size)
        for place in mud:
            muddy[self._open_tile(place, "mud")] = True
        self.mud = bytes(muddy) if 1 in muddy else b""  # 1 for each muddy tile

    @cached_property
    def world(self) -> Tiles:
        return Tiles(self.grid, self.mud, self.diagonals)

    @property
    def usual_solver(self) -> str:
        return "astar"

    def cost(self, x: int, y: int) -> int:
        """Return what it costs to enter a tile by a straight move: 1, or 5 in mud."""
        return self.world.cost(self.grid.vertex((x, y)))

    def to_blocks(self) -> list[list[int]]:
        return list(map(list, self._rows()))

    def but(self, **changes: Any) -> "TileMap":
        """Return a copy, with some of the constructor's arguments changed."""
        return TileMap(**{"blocks": self._rows(), "start": self.start, "goal": self.goal,
                          "mud": map(self.grid.point, flagged(self.mud)),
                          "diagonals": self.diagonals, **changes})

    def scene(self) -> Scene:
        return Scene(self.world, b"", blank_marks(self.grid), self.mud)

    def to_text(self, edited: bool = False) -> str:
        from .formats.grid.tile_drawing import write

        return write(self.grid, self.mud, self.diagonals, edited)

    def check_replaceable(self, path: StrPath) -> None:
        from .formats.reading import check_replaceable

        check_replaceable(path, "tiles")

    def _ends(self, start: Point | None, goal: Point | None) -> tuple[int, int | None]:
        return (self._open_tile(start or self.start, "the start"),
                self._open_tile(goal or self.goal, "the goal"))

    def _rows(self) -> list[bytes]:
        return self.grid.rows(self.grid.free.translate(INVERTED))

    def _open_tile(self, place: Point, what: str) -> int:
        if not self.grid.free[tile := self.grid.vertex(place)]:
            raise MazeError(f"{self.grid.name(tile)} is solid, so {what} cannot be there")
        return tile

    def _identity(self) -> tuple[object, ...]:
        return self.width, self.grid.free, self.start, self.goal, self.mud, self.diagonals

    def __repr__(self) -> str:
        return f"<TileMap {self.width}x{self.height} from {self.start} to {self.goal}>"


def _grid_of(blocks: Sequence[Sequence[int]]) -> Grid:
    try:
        check_size(len(blocks[0]) if len(blocks) else 0, len(blocks))
        rows: list[Cells] = [row if isinstance(row, (bytes, bytearray)) else bytes(map(int, row))
                             for row in blocks]
    except MazeError:
        raise
    except (TypeError, ValueError):
        raise MazeError("a map is rows of 0 for an open tile and 1 for a solid one") from None
    if len(set(map(len, rows))) > 1:
        raise MazeError("the rows of a map must all be the same length")
    if odd := b"".join(rows).translate(None, b"\0\1"):
        raise MazeError(f"a tile is 0 for open or 1 for solid, not {odd[0]}; give mud as a list of "
                        "places, in mud=")
    grid = Grid(len(rows[0]), len(rows))
    grid.free = grid.pad(rows, margin=b"\1").translate(INVERTED)
    if not grid.area:
        raise MazeError("the map has no open tile")
    return grid

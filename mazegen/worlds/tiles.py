"""A map as a solver sees it: tiles with no walls between them, and perhaps diagonal moves."""

from .grid import ANY_GRID, Cells, Grid
from .terrain import Terrain
from .words import ON_A_MAP

# A diagonal move cuts no corner: it needs the two straight moves on either side of it.
_NO_CUT_CORNERS = bytes(moves & (0x55 | (moves << 1 & (moves >> 1 | moves << 7)))
                        for moves in range(256))


class Tiles(Terrain):
    """A map's world, in which the grid's free cells are the open tiles."""

    usual_ties = "nearest"  # or A* would expand the whole of an empty field
    words = ON_A_MAP

    def __init__(self, grid: Grid, mud: Cells = b"", diagonals: bool = False) -> None:
        super().__init__(grid, mud)
        self.diagonals = diagonals
        if diagonals:
            north, east, south, west = self.directions
            self.moves = (north, north + east, east, south + east,
                          south, south + west, west, north + west)
            self.traits, self.usual_metric = ANY_GRID, "octile"

    def passages(self) -> Cells:
        return self.inner

    def open_moves(self) -> Cells:
        moves = super().open_moves()
        return moves.translate(_NO_CUT_CORNERS) if self.diagonals else moves

    def edge(self, a: int, b: int) -> int:
        """Return an edge's index.

        Diagonals come after the walls, since two of them share `a + b`.
        """
        if b - a in self.directions:
            return a + b
        return self._walls + 2 * min(a, b) + (1 if abs(b - a) > self.stride else 0)

    def ends(self, edge: int) -> tuple[int, int]:
        if edge < self._walls:
            return super().ends(edge)
        top, eastward = divmod(edge - self._walls, 2)
        return top, top + self.stride + (1 if eastward else -1)

    def all_closed(self) -> bytearray:
        return bytearray(self._walls + (2 * self.size if self.diagonals else 0))

    @property
    def _walls(self) -> int:
        return 2 * self.size + self.stride

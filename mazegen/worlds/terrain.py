"""A grid as a solver sees it: ways that are open, and mud that makes a move cost more."""

from collections.abc import Sequence
from functools import cached_property
from sys import byteorder

from .grid import Cells, Grid
from .lookups import shared
from .metrics import ROOT_TWO
from .walls import CLOSED
from .world import Arcs, Cost, Trait

MUD_COST = 5

_COST = bytes([1]) + bytes([MUD_COST]) * 255
_OPEN_SIDES = bytes(~bits & CLOSED for bits in range(256))


class Terrain(Grid):
    """`bits` are each cell's closed sides, with the border closed and neighbours in agreement."""

    traits = Trait.TWO_WAY | Trait.COMPASS

    def __init__(self, grid: Grid, bits: Cells, mud: Cells = b"") -> None:
        super().__init__(grid.width, grid.height, grid.point(grid.entry), grid.point(grid.exit))
        self.free, self.holes = grid.free, grid.holes
        self.bits, self.mud = bits, mud
        self.cost = (mud or bytes(self.size)).translate(_COST)  # of entering each cell

    def open_moves(self) -> Cells:
        return self.bits.translate(_OPEN_SIDES)

    def weight(self, a: int, b: int) -> Cost:
        return self._length(b - a) * self.cost[b]

    @cached_property
    def arcs(self) -> Sequence[Arcs]:
        def arcs_of(kind: int) -> Arcs:
            is_open, is_muddy = kind.to_bytes(2, byteorder)
            return tuple((move, self._length(move) * _COST[is_muddy >> bit & 1])
                         for bit, move in enumerate(self.moves) if is_open >> bit & 1)

        kinds = bytearray(2 * self.size)
        kinds[0::2], kinds[1::2] = self.open_moves(), self.beside(self.mud)
        return shared(memoryview(kinds).cast("H"), arcs_of)

    def _length(self, move: int) -> Cost:
        return 1 if move in self.directions else ROOT_TWO

"""A grid as a solver sees it: ways that are open, and mud that makes a move cost more."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from sys import byteorder

from .grid import ANY_GRID, Cells, Grid
from .lookups import shared
from .metrics import ROOT_TWO
from .walls import CLOSED, to_bits, to_opened
from .world import Arcs, Cost, Trait

MUD_COST = 5

_OPEN_SIDES = bytes(~bits & CLOSED for bits in range(256))


class Terrain(Grid):
    """What a finished maze and a map share."""

    traits = ANY_GRID | Trait.COMPASS | Trait.CLOCKWISE

    def __init__(self, grid: Grid, mud: Cells = b"") -> None:
        super().__init__(grid.width, grid.height, grid.point(grid.entry), grid.point(grid.exit),
                         grid.free)
        self.holes, self.is_masked, self.mud = grid.holes, grid.is_masked, mud

    @abstractmethod
    def passages(self) -> Cells:
        """Return 1 for each wall that is open."""

    @cached_property
    def bits(self) -> Cells:
        """Each cell's closed sides, with the border closed and neighbours in agreement."""
        return to_bits(self, self.passages())

    def cost(self, cell: int) -> int:
        """Return what it costs to enter a cell."""
        return MUD_COST if self.mud and self.mud[cell] else 1

    def weight(self, a: int, b: int) -> Cost:
        return _length(b - a, self.directions) * self.cost(b)

    @cached_property
    def arcs(self) -> Sequence[Arcs]:
        kinds = bytearray(2 * self.size)
        kinds[0::2] = self.open_moves()
        if self.mud:
            kinds[1::2] = self.beside(self.mud)
        return shared(memoryview(kinds).cast("H"), partial(_arcs, self.moves, self.directions))


class Corridors(Terrain):
    """A finished square maze. A wall is open only where both of its cells say so."""

    def __init__(self, grid: Grid, bits: Cells, mud: Cells = b"") -> None:
        super().__init__(grid, mud)
        self._as_given = bits

    def passages(self) -> Cells:
        return to_opened(self, self._as_given)

    def open_moves(self) -> Cells:
        return self.bits.translate(_OPEN_SIDES)


@lru_cache(maxsize=4_096)  # a worksheet tries thousands of small mazes of one size
def _arcs(moves: tuple[int, ...], straight: tuple[int, ...], kind: int) -> Arcs:
    """Return a cell's arcs. `kind` has a bit for each open move, and one for each into mud."""
    is_open, is_muddy = kind.to_bytes(2, byteorder)
    return tuple((move, _length(move, straight) * (MUD_COST if is_muddy >> bit & 1 else 1))
                 for bit, move in enumerate(moves) if is_open >> bit & 1)


def _length(move: int, straight: tuple[int, ...]) -> Cost:
    return 1 if move in straight else ROOT_TWO

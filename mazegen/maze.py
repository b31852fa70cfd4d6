"""A finished maze."""

from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING

from .engine.board import blank_marks
from .errors import MazeError
from .formats.files import StrPath, naming, write_text
from .formats.grid import drawing, hexfile, maze_file
from .formats.losses import check_nothing_lost
from .formats.trailer import Trailer
from .render.scene import Scene
from .searchable import Searchable
from .worlds.blank import blank_grid
from .worlds.grid import INVERTED, Cells, Grid, Point
from .worlds.terrain import Corridors, Terrain
from .worlds.walls import CLOSED, Wall, to_opened

if TYPE_CHECKING:
    from .formats.grid.tiled_file import TiledFile

IS_FREE = bytes(bits != CLOSED for bits in range(256))


class Maze(Searchable[Point]):
    """Walls, endpoints and mud. It never changes, and keeps a file's walls just as they were."""

    kind = "maze"

    def __init__(self, grid: Grid, bits: Cells, mud: Cells = b"",
                 total_weight: int | None = None) -> None:
        """Wrap a grid.

        `bits` has each square's closed sides or, on a tiling, 1 for each open wall.
        """
        self.lattice, self.bits = grid, bytes(bits)
        self.grid = grid.kind
        self.mud = bytes(mud) if any(mud.strip(b"\0")) else b""  # 1 for each muddy cell
        self.total_weight = total_weight  # of the tree, where a weighted algorithm made it
        self.width, self.height = grid.width, grid.height
        self.entry, self.exit = grid.point(grid.entry), grid.point(grid.exit)

    @classmethod
    def from_hex(cls, text: str) -> "Maze":
        if not isinstance(text, str):
            raise MazeError(f"from_hex takes a file's text, not {type(text).__name__}")
        return cls.from_file(hexfile.parse(text))

    @classmethod
    def load(cls, path: StrPath) -> "Maze":
        file = maze_file.read(path)
        with naming(path):
            return cls.from_file(file)

    @classmethod
    def from_file(cls, file: "hexfile.HexFile | TiledFile") -> "Maze":
        if not isinstance(file, hexfile.HexFile):
            return cls._from_tiled_file(file)
        if file.entry is None or file.exit is None:
            raise MazeError("the grid must be followed by the entry and the exit, each as x,y")
        grid = blank_grid("square", file.width, file.height, file.entry, file.exit)
        bits = grid.pad(file.rows, margin=bytes([CLOSED]))
        grid.free = bits.translate(IS_FREE)
        grid.holes = [cell for cell in file.trailer.holes(grid) if not grid.free[cell]]
        grid.is_masked = bool(grid.holes)
        return cls(grid, bits, file.trailer.muddy(grid))

    @classmethod
    def _from_tiled_file(cls, file: "TiledFile") -> "Maze":
        for _, sentence in file.contradictions():
            raise MazeError(sentence)
        file.tiling.check_endpoints(entry=file.entry, exit=file.exit)
        for name, end in ("entry", file.entry), ("exit", file.exit):
            if file.tiling.cell(*end) not in file.ways_out:
                raise MazeError("the %s %d,%d is not one of the maze's cells" % (name, *end))
        return cls(*file.build())

    @property
    def cells(self) -> list[Point]:
        """The place of each cell that is part of the maze, and not solid."""
        return self.lattice.points(self.lattice.vertices())

    def walls(self, x: int, y: int) -> Wall:
        """Return a square cell's closed sides."""
        self._require_squares("walls")
        return Wall(self.bits[self.lattice.vertex((x, y))])

    def cost(self, x: int, y: int) -> int:
        """Return what it costs to enter a cell: 1, or 5 in mud."""
        return self.world.cost(self.lattice.vertex((x, y)))

    def passages(self) -> list[tuple[Point, Point]]:
        """List each pair of cells with an open wall between them."""
        grid, opened = self.lattice, self.world.passages()
        pairs = map(grid.ends, compress(range(len(opened)), opened))
        return [(grid.point(a), grid.point(b)) for a, b in pairs]

    def to_blocks(self) -> list[list[int]]:
        """Return 2h+1 rows of 2w+1, with 1 for a wall or a cell of the pattern."""
        self._require_squares("to_blocks")
        grid, closed = self.lattice, self.opened.translate(INVERTED)
        blocks = [[1] * (2 * self.width + 1) for _ in range(2 * self.height + 1)]
        blocks[0][1::2] = closed[grid.stride:grid.stride + 2 * self.width:2]
        for y in range(self.height):
            first, end = grid.cell(0, y), grid.cell(self.width, y)
            blocks[2 * y + 1][0::2] = closed[2 * first - 1:2 * end:2]
            blocks[2 * y + 1][1::2] = grid.free[first:end].translate(INVERTED)
            blocks[2 * y + 2][1::2] = closed[2 * first + grid.stride:2 * end + grid.stride:2]
        return blocks

    def to_hex(self) -> str:
        """Return the hex file's text. Its last line is empty if the exit cannot be reached."""
        self._require_squares("the hex format")
        return hexfile.write(self.lattice, self.bits, self.shortest_path)

    def to_text(self, edited: bool = False) -> str:
        if self.lattice.tiling:
            from .formats.grid import tiled_file

            return f"{tiled_file.write(self.world, self.shortest_path)}{Trailer(edited=edited)}"
        return f"{self.to_hex()}{Trailer.of(self.lattice, self.mud, edited)}"

    def check_replaceable(self, path: StrPath) -> None:
        maze_file.check_replaceable(path)

    def save_hex(self, path: StrPath, with_mud: bool = True, edited: bool = False) -> None:
        """Write atomically, whatever the ending. It replaces only an empty file or another maze."""
        maze_file.check_replaceable(path)
        check_nothing_lost(path, self.kind)
        trailer = Trailer.of(self.lattice, self.mud, edited) if with_mud else Trailer(edited=edited)
        write_text(path, f"{self.to_hex()}{trailer}")

    @cached_property
    def opened(self) -> bytearray:
        """The walls to draw: a gap in the border shows, and either side can close a wall."""
        if self.lattice.tiling:
            return bytearray(self.bits)
        return to_opened(self.lattice, self.bits, margin=0)

    @cached_property
    def world(self) -> Terrain:
        if self.lattice.tiling:
            from .worlds.tiled import TiledCorridors

            return TiledCorridors(self.lattice, self.bits, self.mud)
        return Corridors(self.lattice, self.bits, self.mud)

    def scene(self) -> Scene:
        return Scene(self.lattice, self.opened, blank_marks(self.lattice), self.mud)

    def _require_squares(self, what: str) -> None:
        if self.lattice.tiling:
            raise MazeError(f"{what} is only for squares, and this maze has a {self.grid} grid; "
                            "use passages, neighbours or save")

    def _open_walls(self) -> bytearray:
        return self.opened

    def _identity(self) -> tuple[object, ...]:
        return self.grid, self.width, self.height, self.entry, self.exit, self.bits, self.mud

    def __str__(self) -> str:
        return drawing.draw(self.lattice, self.opened, mud=self.mud)

    def __repr__(self) -> str:
        grid = f" {self.grid}" if self.lattice.tiling else ""
        return f"<Maze {self.width}x{self.height}{grid} from {self.entry} to {self.exit}>"

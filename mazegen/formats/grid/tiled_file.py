"""The file of a maze whose cells are not squares. See docs/shapes.md."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...errors import MazeError, quoted
from ...worlds.blank import places_of
from ...worlds.grid import Cells, Grid, Point, flagged
from ...worlds.tiled import TiledGrid
from ...worlds.tilings import TILINGS, Tiling
from ..files import unix_lines
from ..lines import Line, at_line, fault, numbered, signature
from ..trailer import Trailer

_REQUIRED = "grid", "width", "height", "entry", "exit"
_SETTINGS = *_REQUIRED, "solid", "mud", "path"


class TiledFile(NamedTuple):
    """What a file says, right or wrong."""

    tiling: Tiling
    entry: Point
    exit: Point
    ways_out: dict[int, list[int]]  # by cell
    solid: list[int]  # a pattern's cells
    mud: list[int]
    path: list[int]
    trailer: Trailer = Trailer()

    @property
    def width(self) -> int:
        return self.tiling.width

    @property
    def height(self) -> int:
        return self.tiling.height

    def contradictions(self) -> Iterator[tuple[int, str]]:
        """Yield each cell about which the file says something impossible, with a sentence."""
        def name(cell: int) -> str:
            return "(%d,%d)" % self.tiling.place(cell)

        around, ways_out = self.tiling.around, self.ways_out
        for cell, others in ways_out.items():
            for other in others:
                if other == cell or other - cell not in around[cell]:
                    yield cell, f"{name(cell)} leads to {name(other)}, which is not next to it"
                elif other not in ways_out:
                    yield cell, f"{name(cell)} leads to {name(other)}, which has no line"
                elif cell not in ways_out[other]:
                    yield cell, (f"{name(cell)} leads to {name(other)}, which does not lead back; "
                                 "list a passage on the lines of both cells")
        for cell in self.solid:
            if cell in ways_out:
                yield cell, f"{name(cell)} is listed as solid, but has a line of its own"
        for cell in self.mud:
            if cell not in ways_out:
                yield cell, f"{name(cell)} is listed as mud, but has no line"

    def build(self) -> tuple[TiledGrid, Cells, Cells]:
        """Return the grid, its open walls and its mud. A passage counts if both cells list it."""
        grid = TiledGrid(self.tiling, self.entry, self.exit, bytearray(self.tiling.size))
        opened, mud, around = grid.all_closed(), bytearray(grid.size), self.tiling.around
        for cell, others in self.ways_out.items():
            grid.free[cell] = True
            for other in others:
                if (other > cell and other - cell in around[cell]
                        and cell in self.ways_out.get(other, ())):
                    opened[grid.edge(cell, other)] = True
        for cell in self.mud:
            mud[cell] = True
        grid.holes = sorted(set(flagged(grid.solid())).difference(self.solid))
        grid.is_masked = bool(grid.holes)
        return grid, opened, mud


def write(world: Grid, path: Sequence[int]) -> str:
    """Return the text for a finished maze's world, and its shortest path."""
    names = ["%d,%d" % place for place in world.points(range(world.size))]

    def line(first: str, cells: Iterable[int]) -> str:
        return " ".join([first, *map(names.__getitem__, cells)])

    lines = [f"grid {world.kind}", f"width {world.width}", f"height {world.height}",
             line("entry", [world.entry]), line("exit", [world.exit])]
    if solid := sorted(set(flagged(world.solid())).difference(world.holes)):
        lines.append(line("solid", solid))
    if world.mud:
        lines.append(line("mud", flagged(world.mud)))
    lines += ["", *(line(names[cell] + ":", world.neighbours(cell)) for cell in world.vertices()),
              "", line("path", path), ""]
    return signature("maze") + "\n".join(lines)


def parse(text: str) -> TiledFile:
    """Read a text that `is_tiled_maze`. Raises MazeError at the first line that makes no sense."""
    text = unix_lines(text)
    settings, cell_lines = _sort_lines(text)
    tiling = _tiling(settings)
    numbers = {"%d,%d" % tiling.place(cell): cell for cell in range(tiling.size)}

    def cells(number: int, places: str) -> list[int]:
        try:
            return [numbers[place] for place in places.split()]
        except KeyError as error:
            raise fault(number, f"{quoted(error.args[0])} is not a place on this grid; "
                                f"{tiling.describe_places()}") from None

    def one_cell(number: int, place: str) -> int:
        if len(found := cells(number, place)) != 1:
            raise fault(number, f"{quoted(place)} is not one place, as 3,4 is")
        return found[0]

    ways_out: dict[int, list[int]] = {}
    for number, line in cell_lines:
        place, _, others = line.partition(":")
        if (cell := one_cell(number, place)) in ways_out:
            raise fault(number, f"{place.strip()} already has a line")
        ways_out[cell] = cells(number, others)
    entry, exit = (tiling.place(one_cell(*settings[name])) for name in ("entry", "exit"))
    solid, mud, path = (cells(*settings.get(name, (0, ""))) for name in ("solid", "mud", "path"))
    return TiledFile(tiling, entry, exit, ways_out, solid, mud, path,
                     Trailer(edited=Trailer.read(text).edited))


def _sort_lines(text: str) -> tuple[dict[str, Line], list[Line]]:
    """Return the value of each setting, and the cells' lines, all with their line numbers."""
    settings: dict[str, Line] = {}
    cell_lines: list[Line] = []
    for number, line in numbered(re.sub(r"[ \t]?,[ \t]+|[ \t],", ",", text).lower()):
        if ":" in (line := line.partition("#")[0]):
            cell_lines.append((number, line))
        elif words := line.split(maxsplit=1):
            if words[0] not in _SETTINGS:
                raise fault(number, f"{quoted(line)} is neither a cell's line, as '0,0: 1,0' is, "
                                    f"nor one of {', '.join(_SETTINGS)}")
            if words[0] in settings:
                raise fault(number, f"there is already a `{words[0]}` line")
            settings[words[0]] = number, "".join(words[1:]).strip()
    for name in _REQUIRED:
        if name not in settings:
            raise MazeError(f"it has no `{name}` line")
    return settings, cell_lines


def _tiling(settings: dict[str, Line]) -> Tiling:
    number, kind = settings["grid"]
    if kind not in TILINGS:
        raise fault(number, f"the grid is {quoted(kind)}; it must be one of {', '.join(TILINGS)}")
    for number, side in settings["width"], settings["height"]:
        if not re.fullmatch("[0-9]{1,9}", side):
            raise fault(number, f"{quoted(side)} is not a number of cells")
    with at_line(number):
        tiling = places_of(kind, int(settings["width"][1]), int(settings["height"][1]))
    assert isinstance(tiling, Tiling)
    return tiling

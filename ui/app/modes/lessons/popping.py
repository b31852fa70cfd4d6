"""Cycle popping: the same stacks of arrows twice over, with their loops popped in two orders."""

from collections.abc import Mapping, Sequence

from mazegen.analysis.popping import Stacks, Tops, followed, popping
from mazegen.engine.marks import Mark
from mazegen.errors import counted
from mazegen.worlds.grid import Grid

from ....screen.canvas import Line, Rect, Span, Style
from ....screen.look import Look
from ....state.workspace import Workspace
from ...window import Window
from .experiment import Experiment

ORDERS = {"the first loop first": min, "the last loop first": max}

_MEANINGS = {Mark.REJECTED: "popped next", Mark.FRONTIER: "another loop",
             Mark.PATH: "leads to the root"}
_SIGNS = {Mark.REJECTED: "X", Mark.FRONTIER: "?", Mark.PATH: "*"}  # where there is no colour
_TILE = 5  # columns
_TEXT_ROWS = 4


class PoppingShow(Experiment):
    title = "cycle popping"

    def __init__(self, window: Window, work: Workspace) -> None:
        settings = work.settings
        grid = Grid(settings.width, settings.height, settings.entry, settings.exit)
        self.stacks = Stacks(grid, settings.seed or 0)
        self.histories = [list(popping(self.stacks, choose)) for choose in ORDERS.values()]
        super().__init__(window, work, list(ORDERS), max(map(len, self.histories)) - 1)

    def copy(self) -> Experiment:
        return PoppingShow(self.window, self.work)

    def figures(self) -> Mapping[str | None, Mapping[str, int]]:
        return {None: {"steps": self.player.total,
                       "arrows": sum(self.histories[0][-1].depths.values())}}

    def lane(self, look: Look, area: Rect, place: int) -> Sequence[Line]:
        grid, index = self.stacks.grid, self.player.index
        tops = self.histories[place][index]
        across = max(_TILE, min(2 * _TILE, (area.width - _TILE) // max(1, grid.width - 1)))
        down = max(2, min(5, (area.height - _TEXT_ROWS - 2) // max(1, grid.height - 1)))
        popped = f"{counted(index, 'loop')}, {counted(sum(tops.depths.values()), 'arrow')}"
        return [[(f"Pop {self.names[place]}", look.strong)], [],
                *self._picture(look, tops, across, down), [],
                [(popped, look.accent), (" popped", look.text)]]

    def legend(self, look: Look) -> Sequence[Line]:
        return [[(_sign(look, mark) * 2, _tile_style(look, mark)), (f" {meaning}", look.dim)]
                for mark, meaning in _MEANINGS.items()]

    def _picture(self, look: Look, tops: Tops, across: int, down: int) -> list[Line]:
        """Draw each cell's top arrow over its next three, with a line to where it points."""
        def put(x: int, y: int, text: str, style: Style) -> None:
            rows[y][x:x + len(text)] = [(char, style) for char in text]

        def corner(cell: int) -> tuple[int, int]:
            x, y = grid.point(cell)
            return x * across, y * down

        grid, root, plain = self.stacks.grid, self.stacks.root, look.style == "ascii"
        rows: list[list[Span]] = [[(" ", look.text)] * (corner(root)[0] + _TILE)
                                  for _ in range(corner(root)[1] + 2)]
        marks = {cell: self._mark(tops, cell) for cell in tops.arrows}
        for cell, target in tops.arrows.items():
            (left, top), (right, bottom) = sorted(map(corner, (cell, target)))
            style = _line_style(look, marks[cell])
            if top == bottom:
                put(left, top, ("-" if plain else "━") * (right - left), style)
            for y in range(top, bottom):
                put(left + _TILE // 2, y, "|" if plain else "┃", style)
        glyphs = dict(zip(grid.directions, "^>v<" if plain else "▲►▼◄"))
        for cell, depth in tops.depths.items():
            (x, y), mark = corner(cell), marks[cell]
            first, *rest = (glyphs[self.stacks.arrow(cell, depth + deeper) - cell]
                            for deeper in range(4))
            put(x, y, first.center(_TILE, _sign(look, mark)), _tile_style(look, mark))
            if tops.loops:
                put(x, y + 1, "".join(rest).center(_TILE), look.dim)
        put(*corner(root), "root".ljust(_TILE), _tile_style(look, Mark.PATH))
        return list(rows)

    def _mark(self, tops: Tops, cell: int) -> Mark:
        return (Mark.REJECTED if cell in tops.chosen
                else Mark.FRONTIER if any(cell in loop for loop in tops.loops)
                else Mark.PATH if followed(tops.arrows, cell)[-1] == self.stacks.root
                else Mark.VISITED)


def _line_style(look: Look, mark: Mark) -> Style:
    """Return a mark's colour for lines. Cells that only lead into a loop stay grey."""
    coloured = look.colours and mark in _MEANINGS
    return look.text._replace(fg=look.solids[mark]) if coloured else look.dim


def _tile_style(look: Look, mark: Mark) -> Style:
    return Style(look.paper, _line_style(look, mark).fg) if look.colours else look.strong


def _sign(look: Look, mark: Mark) -> str:
    return " " if look.colours else _SIGNS.get(mark, " ")

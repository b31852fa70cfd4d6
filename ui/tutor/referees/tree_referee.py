"""The referee of a generator: the walls that it opens must make a spanning tree."""

import random
from numbers import Real

from mazegen.engine.dice import stream
from mazegen.errors import counted

from ..shared.plain_world import Cell, Cells, JoinedCells
from ..shared.run_log import ActKind, Check
from ..shared.wording import brief
from .arguments import StudentGrid
from .referee import Referee


class TreeReferee(Referee):
    """Logs the walls that a generator opens."""

    check = Check.PERFECT

    def start(self) -> tuple[object, ...]:
        self.components, self.rng = JoinedCells(self.world), stream(self.inputs.seed, "student")
        self.random_state = self.rng.getstate(), random.getstate()
        self.weighed: set[Cells] = set()
        return StudentGrid(self.world, self.log.used, self.open, self.weigh), self.rng

    def yielded(self, value: object) -> None:
        if not isinstance(value, (tuple, list)) or len(value) != 2 or self.world.cell(value):
            self.refuse(f"{self.who} yielded {brief(value)}; it must yield two cells, "
                        "(cell, neighbour) for each wall to remove")
        self.open(*value)

    def weigh(self, a: Cell, b: Cell) -> None:
        """Log a call of `grid.weight`."""
        if (a, b) not in self.weighed:
            self.weighed.update([(a, b), (b, a)])
            if self.log.acts:
                self.log.opens_as_it_goes = True

    def open(self, first: object, second: object) -> None:
        """Open a wall, or refuse one that a perfect maze cannot have."""
        self.log.used.add("open")
        a, b = self.cell(first, "opened a wall of"), self.cell(second, "opened a wall of")
        if b not in self.world.moves[a]:
            self.refuse(f"{self.who} gave {self._pair(a, b)}, which are not neighbours, "
                        "so they have no wall to open", a, b)
        if not self.components.join(a, b):
            if {a, b} in map(set, self.log.walls()):
                self.refuse(f"{self.who} opened the wall between {self._pair(a, b)} a second time",
                            a, b, wall=True)
            self.refuse(f"{self.who} opened a wall between two cells that were already connected, "
                        f"{self._pair(a, b)}, which makes a loop", a, b, wall=True)
        self.record(ActKind.OPEN, a, b)

    def finish(self, result: object) -> None:
        if not self.log.acts:
            self._open_returned(result)
        if len(self.log.acts) < len(self.world.moves) - 1:
            self._check_connected(result)
        if (self.rng.getstate(), random.getstate()) != self.random_state:
            self.log.used.add("rng")

    def _open_returned(self, result: object) -> None:
        """Open the walls of a returned list. The list, and each wall, may come with its weight."""
        walls = _without_number(result)
        if len(walls) == 1 and isinstance(result, tuple):
            walls = _without_number(walls[0])
        pairs = [_without_number(wall) for wall in walls]
        if pairs and all(len(pair) == 2 and not self.world.cell(pair) for pair in pairs):
            self.log.remarks.append("it returns its walls, which was accepted; the usual way "
                                    "is to call grid.open(cell, neighbour) for each.")
            for pair in pairs:
                self.open(*pair)

    def _check_connected(self, result: object) -> None:
        """End a run that left apart two cells that could be joined, naming what it left out."""
        world, walls, component = self.world, self.log.walls(), self.components.of
        gaps = [(a, b) for a, near in world.moves.items() for b in near
                if component(a) != component(b)]
        if not gaps:
            return
        if not walls and not self.log.yields:
            self.refuse(f"generate returned {brief(result)} and opened no wall; call "
                        "grid.open(cell, neighbour) for each wall to remove")
        reached = {cell for wall in walls for cell in wall} or {world.start}
        if missed := [cell for cell, near in world.moves.items() if near and cell not in reached]:
            were = "was never reached:" if len(missed) == 1 else "were never reached, such as"
            self.refuse(f"{counted(len(missed), 'cell')} {were} {self.name(missed[0])}", missed[0])
        a, b = gaps[0]
        self.refuse(f"the maze ended in {len(world.moves) - len(walls)} separate parts: "
                    f"no way leads from {self.name(a)} to {self.name(b)}", a, b)

    def _pair(self, a: Cell, b: Cell) -> str:
        return f"{self.name(a)} and {self.name(b)}"


def _without_number(value: object) -> list[object]:
    """Return a collection's items, less a lone number among them. Anything else has no items."""
    if not isinstance(value, (list, tuple, set, frozenset)):
        return []
    others = [item for item in value if not isinstance(item, Real)]
    return others if len(others) == len(value) - 1 else list(value)

"""The rules for a generator: it opens a spanning tree and, if asked, the lightest."""

import random
from itertools import pairwise
from numbers import Real

from mazegen.engine.dice import stream
from mazegen.errors import counted

from ..shared.plain_world import JoinedCells, Cell, CellPair, exceeds
from ..shared.run_log import ActKind
from ..shared.tasks import Check
from ..shared.wording import brief, figure
from .arguments import StudentGrid
from .referee import Referee


class TreeReferee(Referee):
    """Judges one run of a generator."""

    basic = Check.PERFECT

    def start(self) -> tuple[object, ...]:
        self.components, self.rng = JoinedCells(self.world), stream(self.inputs.seed, "student")
        self.random_state = self.rng.getstate(), random.getstate()
        self.opened: dict[CellPair, float] = {}  # in order, with their weights
        self.weighed: set[CellPair] = set()
        self.opens_as_it_goes = False  # it weighed a new wall after it had opened one
        return StudentGrid(self.world, self.observed.used, self.open, self.weigh), self.rng

    @property
    def progress(self) -> int:
        return len(self.acts)

    def yielded(self, value: object) -> None:
        if not isinstance(value, (tuple, list)) or len(value) != 2 or self.world.cell(value):
            self.refuse(f"{self.who} yielded {brief(value)}; it must yield two cells, "
                        "(cell, neighbour) for each wall to remove")
        self.open(*value)

    def weigh(self, a: Cell, b: Cell) -> None:
        """Record a call of `grid.weight`."""
        if (a, b) not in self.weighed:
            self.weighed.update([(a, b), (b, a)])
            if self.opened:
                self.opens_as_it_goes = True

    def open(self, first: object, second: object) -> None:
        """Open a wall, or refuse one that a perfect maze cannot have."""
        self.observed.used.add("open")
        a, b = self.cell(first, "opened a wall of"), self.cell(second, "opened a wall of")
        if b not in self.world.moves[a]:
            self.refuse(f"{self.who} gave {self._pair(a, b)}, which are not neighbours, "
                        "so they have no wall to open", a, b)
        if (a, b) in self.opened or (b, a) in self.opened:
            self.refuse(f"{self.who} opened the wall between {self._pair(a, b)} a second time",
                        a, b, wall=True)
        if not self.components.join(a, b):
            self.refuse(f"{self.who} opened a wall between two cells that were already connected, "
                        f"{self._pair(a, b)}, which makes a loop", a, b, wall=True)
        self.opened[a, b] = self.world.moves[a][b]
        self.acts.append(self.act(ActKind.OPEN, a, b))

    def finish(self, result: object) -> None:
        if not self.opened:
            self._open_returned(result)
        if len(self.opened) < len(self.world.lightest):
            self._refuse_unfinished(result)
        if (self.rng.getstate(), random.getstate()) != self.random_state:
            self.observed.used.add("rng")
        self._compare_with_lightest()
        if self.task == "prim":
            self._check_one_piece()
        elif self.task == "kruskal":
            self._check_lightest_first()

    def _open_returned(self, result: object) -> None:
        """Open the walls of a returned list. The list, and each wall, may come with its weight."""
        walls = _without_number(result)
        if len(walls) == 1 and isinstance(result, tuple):
            walls = _without_number(walls[0])
        pairs = [_without_number(wall) for wall in walls]
        if pairs and all(len(pair) == 2 and not self.world.cell(pair) for pair in pairs):
            self.observed.remarks.append("it returns its walls, which was accepted; the usual way "
                                         "is to call grid.open(cell, neighbour) for each.")
            for pair in pairs:
                self.open(*pair)

    def _refuse_unfinished(self, result: object) -> None:
        """End a run that opened too few walls, naming what it left out."""
        world, component = self.world, self.components.of
        if self.observed.plain and not self.opened:
            self.refuse(f"generate returned {brief(result)} and opened no wall; call "
                        "grid.open(cell, neighbour) for each wall to remove")
        reached = {cell for wall in self.opened for cell in wall} or {world.start}
        if missed := [cell for cell, near in world.moves.items()
                      if near and cell not in reached]:
            were = "was never reached:" if len(missed) == 1 else "were never reached, such as"
            self.refuse(f"{counted(len(missed), 'cell')} {were} {self.name(missed[0])}", missed[0])
        a, b = next((a, b) for a, near in world.moves.items() for b in near
                    if component(a) != component(b))
        self.refuse(f"the maze ended in {len(world.moves) - len(self.opened)} separate parts: "
                    f"no way leads from {self.name(a)} to {self.name(b)}", a, b)

    def _compare_with_lightest(self) -> None:
        """Record how much too heavy the tree is, and a wall that is to blame."""
        moves, best = self.world.moves, self.world.lightest
        total, least = sum(self.opened.values()), sum(moves[a][b] for a, b in best)
        if not exceeds(total, least):
            return
        self.observed.dearer = f"weighs {figure(total)} where the lightest weighs {figure(least)}"
        if Check.LIGHTEST in self.checks:
            theirs, ours = set(map(frozenset, self.opened)), set(map(frozenset, best))
            heavy = max((wall for wall in self.opened if frozenset(wall) not in ours),
                        key=self.opened.__getitem__)
            light = next(wall for wall in best if frozenset(wall) not in theirs)
            cause = "" if "weight" in self.observed.used else ", which it never calls"
            finding = self.finding(
                Check.LIGHTEST,
                f"its tree {self.observed.dearer}: it opens {self._wall(heavy)} and leaves "
                f"{self._wall(light)} closed; {self._kind} grid.weight(a, b){cause}")
            opening = self.acts[list(self.opened).index(heavy)]
            self.note(finding._replace(act=(ActKind.FAIL_AT_WALL, *opening[1:])))

    def _check_one_piece(self) -> None:
        """Check that the tree grew as one piece, or as one in each part of a graph."""
        tree: set[Cell] = set()
        for index, wall in enumerate(self.opened):
            if tree and tree.isdisjoint(wall):
                if len(tree) < self.components.size(next(iter(tree))):
                    return self._note_order(
                        index, f"opened {self._wall(wall)}, away from the tree so far",
                        "the lightest wall that leads out of one growing piece")
                tree.clear()
            tree.update(wall)

    def _check_lightest_first(self) -> None:
        for index, (wall, later) in enumerate(pairwise(self.opened)):
            if exceeds(self.opened[wall], self.opened[later]):
                return self._note_order(
                    index, f"opened {self._wall(wall)} before {self._wall(later)}",
                    "the lightest wall that is left")

    def _note_order(self, index: int, words: str, rule: str) -> None:
        """Record a wall opened out of order, which alone proves nothing of walls opened late."""
        if not self.inputs.judges_order:
            return
        proven = self.opens_as_it_goes or bool(self.observed.dearer)
        if proven:
            words += f"; {self._kind} {rule}"
        else:
            words += (", but it may have chosen its walls in another order than it opened them. "
                      f"Read the code: it must take {rule}")
        self.note(self.finding_at(index, Check.ORDER, words)._replace(proven=proven))

    @property
    def _kind(self) -> str:
        return f"--as {self.task} is the weighted kind, which goes by"

    def _pair(self, a: Cell, b: Cell) -> str:
        return f"{self.name(a)} and {self.name(b)}"

    def _wall(self, wall: CellPair) -> str:
        a, b = wall
        return f"{self.name(a)}-{self.name(b)} (weight {figure(self.world.moves[a][b])})"


def _without_number(value: object) -> list[object]:
    """Return a collection's items, less a lone number among them. Anything else has no items."""
    if not isinstance(value, (list, tuple, set, frozenset)):
        return []
    others = [item for item in value if not isinstance(item, Real)]
    return others if len(others) == len(value) - 1 else list(value)

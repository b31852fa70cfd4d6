"""The rules for a generator: it opens a spanning tree and, if asked, the lightest."""

from itertools import pairwise
from random import Random

from mazegen.engine.dice import stream
from mazegen.errors import counted

from .arguments import StudentGrid
from .layout import Pieces, Place, Wall, exceeds
from .referee import Referee
from .tape import Deed
from .tasks import Check
from .wording import brief, figure


class TreeReferee(Referee):
    basic = Check.PERFECT

    def start(self) -> tuple[object, ...]:
        self.pieces, self.rng = Pieces(self.layout), self._new_rng()
        self.opened: dict[Wall, float] = {}  # in order, with their weights
        return StudentGrid(self.layout, self.outcome.used, self.open), self.rng

    @property
    def progress(self) -> int:
        return len(self.acts)

    def yielded(self, value: object) -> None:
        if not isinstance(value, (tuple, list)) or len(value) != 2 or self.layout.place(value):
            self.refuse(f"{self.who} yielded {brief(value)}; it must yield two cells, "
                        "(cell, neighbour) for each wall to remove")
        self.open(*value)

    def open(self, first: object, second: object) -> None:
        a, b = self.cell(first, "opened a wall of"), self.cell(second, "opened a wall of")
        if b not in self.layout.moves[a]:
            self.refuse(f"{self.who} gave {self._pair(a, b)}, which are not neighbours, "
                        "so they have no wall to open", a, b)
        if (a, b) in self.opened or (b, a) in self.opened:
            self.refuse(f"{self.who} opened the wall between {self._pair(a, b)} a second time",
                        a, b, wall=True)
        if not self.pieces.join(a, b):
            self.refuse(f"{self.who} opened a wall between two cells that were already connected, "
                        f"{self._pair(a, b)}, which makes a loop", a, b, wall=True)
        self.opened[a, b] = self.layout.moves[a][b]
        self.acts.append(self.act(Deed.OPEN, a, b))

    def finish(self, result: object) -> None:
        if len(self.opened) < len(self.layout.lightest):
            self._refuse_unfinished(result)
        if self.rng.getstate() != self._new_rng().getstate():
            self.outcome.used.add("rng")
        self._weigh()
        if self.task == "prim":
            self._check_one_piece()
        elif self.task == "kruskal":
            self._check_lightest_first()

    def _refuse_unfinished(self, result: object) -> None:
        layout, piece = self.layout, self.pieces.of
        if self.outcome.plain and not self.opened:
            self.refuse(f"generate returned {brief(result)} and opened no wall; call "
                        "grid.open(cell, neighbour) for each wall to remove")
        reached = {place for wall in self.opened for place in wall} or {layout.start}
        if missed := [place for place, near in layout.moves.items()
                      if near and place not in reached]:
            were = "was never reached:" if len(missed) == 1 else "were never reached, such as"
            self.refuse(f"{counted(len(missed), 'cell')} {were} {self.name(missed[0])}", missed[0])
        a, b = next((a, b) for a, near in layout.moves.items() for b in near
                    if piece(a) != piece(b))
        self.refuse(f"the maze ended in {len(layout.moves) - len(self.opened)} separate parts: "
                    f"no way leads from {self.name(a)} to {self.name(b)}", a, b)

    def _weigh(self) -> None:
        moves, best = self.layout.moves, self.layout.lightest
        total, least = sum(self.opened.values()), sum(moves[a][b] for a, b in best)
        if not exceeds(total, least):
            return
        self.outcome.dearer = f"weighs {figure(total)} where the lightest weighs {figure(least)}"
        if Check.LIGHTEST in self.checks:
            theirs, ours = set(map(frozenset, self.opened)), set(map(frozenset, best))
            heavy = max((wall for wall in self.opened if frozenset(wall) not in ours),
                        key=self.opened.__getitem__)
            light = next(wall for wall in best if frozenset(wall) not in theirs)
            cause = "" if "weight" in self.outcome.used else ", which it never calls"
            finding = self.finding(
                Check.LIGHTEST,
                f"its tree {self.outcome.dearer}: it opens {self._wall(heavy)} and leaves "
                f"{self._wall(light)} closed; {self._kind} grid.weight(a, b){cause}")
            opening = self.acts[list(self.opened).index(heavy)]
            self.note(finding._replace(act=(Deed.FAIL_AT_WALL, *opening[1:])))

    def _check_one_piece(self) -> None:
        """In a graph of several parts, a new piece may begin once the last has filled its part."""
        tree: set[Place] = set()
        for index, wall in enumerate(self.opened):
            if tree and tree.isdisjoint(wall):
                if len(tree) < self.pieces.size(next(iter(tree))):
                    return self.note(self.finding_at(
                        index, Check.ORDER,
                        f"opened {self._wall(wall)}, away from the tree so far; {self._kind} "
                        "the lightest wall that leads out of one growing piece"))
                tree.clear()
            tree.update(wall)

    def _check_lightest_first(self) -> None:
        for index, (wall, later) in enumerate(pairwise(self.opened)):
            if exceeds(self.opened[wall], self.opened[later]):
                return self.note(self.finding_at(
                    index, Check.ORDER, f"opened {self._wall(wall)} before {self._wall(later)}; "
                                        f"{self._kind} the lightest wall that is left"))

    @property
    def _kind(self) -> str:
        return f"--as {self.task} is the weighted kind, which goes by"

    def _new_rng(self) -> Random:
        return stream(self.case.seed, "student")

    def _pair(self, a: Place, b: Place) -> str:
        return f"{self.name(a)} and {self.name(b)}"

    def _wall(self, wall: Wall) -> str:
        a, b = wall
        return f"{self.name(a)}-{self.name(b)} (weight {figure(self.layout.moves[a][b])})"

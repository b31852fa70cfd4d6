"""Play where four arrows cannot name the ways out of a cell: aim at one, and then take it."""

from ....screen.grid.writing import Writing
from ....screen.tiled.bearings import angle_between, arrow_toward, bearing
from ...commands import Command
from .play import ON_ANY_GRID, Play


class Steering(Play):
    def restart(self) -> None:
        super().restart()
        self.aim = next(iter(self._ways), self.cell)

    def turn(self, steps: int) -> None:
        """Aim at the next open way, clockwise or anticlockwise."""
        if ways := self._ways:
            self.aim = ways[(ways.index(self.aim) + steps) % len(ways)]

    def go_on(self) -> None:
        self.walk_to(self.aim)

    def go_back(self) -> None:
        """Take a move back along the trail, and aim at the cell that was left."""
        if self.trail[1:] and (left := self.cell) != self.grid.exit:
            self.walk_to(self.trail[-2])
            self.aim = left

    def walk_to(self, cell: int) -> None:
        """Move, and then aim as nearly straight on as the walls allow, or where a hint leads."""
        previous = self.cell
        super().walk_to(cell)
        if self.cell != previous:
            heading = bearing(self.grid, previous, cell)
            self.aim = self.hinted[0] if self.hinted else min(
                self._ways, key=lambda way: angle_between(bearing(self.grid, cell, way), heading))

    def show_hint(self, cells: list[int]) -> None:
        super().show_hint(cells)
        self.aim = cells[0] if cells else self.aim

    def writing(self) -> Writing:
        """Put an arrow on the cell that is aimed at."""
        if self.cell in (self.aim, self.grid.exit):
            return Writing()
        return Writing(tags={(self.aim,): arrow_toward(self.grid, self.cell, self.aim)})

    @property
    def _ways(self) -> list[int]:
        """List the neighbours that are open, clockwise."""
        return self.maze.world.neighbours(self.cell)


COMMANDS: list[Command[Steering]] = [
    Command("Left", "aim at the next way, anticlockwise", lambda play: play.turn(-1),
            "Left/Right aim"),
    Command("Right", "aim at the next way, clockwise", lambda play: play.turn(1)),
    Command("Up Enter", "take that way", Steering.go_on, "go"),
    Command("Down", "go back along the trail", Steering.go_back, "back"),
    *ON_ANY_GRID,
]
Steering.commands = COMMANDS

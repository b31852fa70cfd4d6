"""Play: walk the maze yourself, then see how the solvers did."""

from collections.abc import Mapping

from mazegen.algorithms import SOLVERS
from mazegen.engine.board import blank_marks, linker
from mazegen.engine.jobs import Job
from mazegen.engine.marks import Mark
from mazegen.engine.pace import rehearse
from mazegen.errors import counted
from mazegen.problems.path import as_search
from mazegen.render.scene import Scene

from ....screen.canvas import Line
from ....screen.chrome import Status, paragraph, table
from ....screen.look import Look
from ....state.scores import is_cheapest, solvers_compared
from ....state.workspace import Workspace
from ...commands import Command
from ...shots import Place
from ...window import Window
from ..cursor import ARROW_KEYS, CursorMode
from ..page import Page

HINT_MOVES = 3


class Play(CursorMode):
    name = "play"

    def __init__(self, window: Window, work: Workspace) -> None:
        super().__init__(window, work)
        work.show_path = False
        self.restart()

    def restart(self) -> None:
        grid = self.maze.lattice
        self.cell, self.trail, self.marks = grid.entry, [grid.entry], blank_marks(grid)
        self.marks[grid.entry] = Mark.TRAIL
        self.moves = self.cost = self.hints_taken = 0
        self.hinted: list[int] = []

    def move(self, way: int) -> None:
        self.walk_to(self.cell + self.grid.directions[way])

    def clicked(self, place: Place) -> None:
        """Walk to a cell, if it is down a corridor with no junction on the way."""
        neighbours = self.maze.world.neighbours
        corridors = [[self.cell, first] for first in neighbours(self.cell)]
        for corridor in corridors:  # which grows, so the shortest walk is found first
            *_, before, last = corridor
            if last == place[0]:
                for cell in corridor[1:]:
                    self.walk_to(cell)
                return
            ahead = [cell for cell in neighbours(last) if cell != before]
            if len(ahead) == 1 and last != self.cell:
                corridor += ahead
                corridors.append(corridor)

    def walk_to(self, cell: int) -> None:
        """Make one move, unless a wall is in the way or the game is over."""
        grid, terrain, previous = self.maze.lattice, self.maze.world, self.cell
        if cell not in terrain.neighbours(previous) or previous == grid.exit:
            return
        self.cell = cell
        self.work.cameras.resume_following()
        self.moves += 1
        self.cost += terrain.cost(self.cell)
        self.hinted = self.hinted[1:] if self.hinted[:1] == [self.cell] else []
        if self.marks[self.cell] in (Mark.FLOOR, Mark.VISITED):
            self.trail.append(self.cell)
            self.marks[self.cell] = Mark.TRAIL | linker(grid)(previous, cell)
        while self.trail[-1] != self.cell:
            self.marks[self.trail.pop()] = Mark.VISITED
        if self.cell == grid.exit:
            self.work.jobs.start("running the solvers", self._compare())

    def hint(self) -> None:
        def job() -> Job[None]:
            start = self.cell
            run, _ = yield from rehearse(self.maze.script(SOLVERS["bfs"], start))
            if self.cell != start:  # the player has moved on while it searched
                return
            self.show_hint(list(as_search(run.result).route[1:HINT_MOVES + 1]))
            if run.result.failure:
                self.work.notices.say("There is no way to the exit from here.")

        self.work.jobs.start("finding the way", job())

    def show_hint(self, cells: list[int]) -> None:
        self.hinted = cells
        if cells:
            self.hints_taken += 1

    def scene(self) -> Scene:
        scene = super().scene()
        return scene._replace(marks=self.marks, path=scene.path or self.trail,
                              spots={**dict.fromkeys(self.hinted, Mark.NEXT), **scene.spots})

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        words = {Mark.CURRENT: "you", Mark.NEXT: "hint", Mark.VISITED: "detour"}
        return {mark: words.get(mark, meaning) for mark, meaning in super().meanings(drawn).items()}

    def status(self) -> Status:
        state = "done" if self.cell == self.maze.lattice.exit else "playing"
        cost = [f"?cost {self.cost}"] if self.maze.mud else []
        return super().status()._replace(right=[*cost, state, f"move {self.moves}"])

    def _compare(self) -> Job[None]:
        def text(look: Look, width: int) -> list[Line]:
            return [*paragraph(verdict, min(width, 56), look.strong), [], *table(look, rows)]

        maze, shortest = self.maze, len(self.maze.shortest_path) - 1
        verdict = (f"You took {counted(self.moves, 'move')}"
                   + (f" and {counted(self.hints_taken, 'hint')}" if self.hints_taken else "")
                   + (": nobody could do better." if self.moves == shortest
                      else f". The shortest path has {shortest:,}."))
        seen = len(self.trail) + self.marks.count(Mark.VISITED)
        one_route = self.work.document.one_route
        heading, *solvers = yield from solvers_compared(maze, one_route)
        cheapest = min(int(row[4]) for row in solvers if row[4].isdigit())
        you = ["you", *map(str, (self.moves, seen, self.moves, self.cost)),
               is_cheapest(self.cost, cheapest, one_route)]
        rows = [heading, you, *solvers]
        if self.window.top is self:
            self.window.open(Page(self.window, "You reached the exit", text))


ON_ANY_GRID: list[Command[Play]] = [
    Command("n Space", "hint: the next few moves", Play.hint, "hint", waits=True),
    Command("Home 0", "start again", lambda play: play.restart(), "restart"),
]
COMMANDS: list[Command[Play]] = [*ARROW_KEYS, *ON_ANY_GRID]
Play.commands = COMMANDS

"""One run on screen: its timeline, and what rehearsing it found out."""

import sys
from functools import cached_property
from itertools import compress
from math import inf
from typing import TYPE_CHECKING, Any

from mazegen import Maze, MazeError, MazeGenerator
from mazegen.engine.jobs import Job
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.run import Run, Script
from mazegen.engine.steps import Event, Step
from mazegen.engine.timeline import Timeline
from mazegen.errors import counted
from mazegen.render.scene import Scene, board_scene
from mazegen.searchable import Searchable
from mazegen.solvers import SOLVERS
from mazegen.solvers.flood import FLOOD
from mazegen.structures.weights import TOTAL_WEIGHT
from mazegen.worlds.world import Trait

from .ending import Ending

if TYPE_CHECKING:
    from mazegen.analysis.figures import Effort

Subject = Searchable[Any]  # a maze, a map or a graph

TREES = "forest of"

_RESULTS = TOTAL_WEIGHT, "loops", "farthest"  # the totals that mean something at the end
_LONG_WAY = 20_000  # steps that cannot be replayed within a frame or two


class Playback:
    def __init__(self, script: Script, subject: Subject | None = None) -> None:
        self.script, self.name, self.subject = script, script.algorithm.name, subject
        self.timeline = Timeline(script, total=sys.maxsize)
        self.pace: Pace | None = None  # until it has been rehearsed
        self.totals: dict[str, float] = {}
        self.effort: Effort | None = None
        self.failure = ""
        self.wrong = ""  # why its result is not to be believed
        self._cycle = False
        self.may_skip = True  # show a distant end at once, and leave the board behind
        self._ending: Ending | None = None
        self._leapt = False  # to the ending, and the board has yet to arrive
        self._preview: tuple[int, Scene] | None = None

    @property
    def made(self) -> Subject:
        """The subject, for code that has waited until there is one."""
        if self.subject is None:
            raise MazeError("This maze could not be made. Press r, a or o for another.")
        return self.subject

    @property
    def maze(self) -> Maze:
        """For what only a maze has."""
        assert isinstance(maze := self.made, Maze)
        return maze

    @property
    def on_graph(self) -> bool:
        return Trait.NAMED in self.script.world.traits

    @property
    def mud(self) -> bytes:
        return self.subject.mud if self.subject else b""

    @property
    def carves(self) -> bool:
        return self.script.carves

    @property
    def floods(self) -> bool:
        return self.script.algorithm is FLOOD

    @property
    def at_mistake(self) -> bool:
        """Has a student's run reached the step that went wrong?"""
        board = self.timeline.board
        return bool(board.step and board.step.fails and board.watch.line)

    @property
    def ahead(self) -> bool:
        """Is the picture taken from the run's ending, since the board is far behind?"""
        behind = self.timeline.target - self.timeline.index
        return bool(self._ending and behind > 0 and (
            self._leapt or (behind > _LONG_WAY and self.timeline.target >= self._ending.first)))

    @property
    def skipped(self) -> bool:
        return self.may_skip and self.ahead and self.timeline.heads_for_end

    @property
    def index(self) -> int:
        if self._ending and self.ahead:
            return max(self.timeline.target, self._ending.first)
        return self.timeline.index

    @property
    def event(self) -> Event | None:
        """The step on screen."""
        if self._ending and self.ahead:
            return self._ending.event(self.index)
        return self.timeline.board.event

    @property
    def in_step(self) -> bool:
        """Are the board's data structures those of the step on screen?"""
        return self.timeline.board.in_step and not self.ahead

    @property
    def cost(self) -> str:
        """Of the path that it found. A map's diagonals would give it a dozen decimals."""
        cost = self.effort and self.effort.cost or 0
        return f"{cost:.15g}" if self.on_graph else self.script.world.spell(cost)

    @property
    def missed(self) -> bool:
        """Did a solver fail, though there is a path?"""
        return bool(self.failure and self.made.shortest_path)

    @property
    def done(self) -> bool:
        return self.index == self.timeline.total

    @property
    def can_show_path(self) -> bool:
        return self.subject is not None and (self.done or not self.carves)

    @property
    def settled(self) -> bool:
        return self.skipped or self.timeline.settled

    def work(self, deadline: float) -> None:
        """Move the board toward its target."""
        self._leapt = self.ahead
        if not self.skipped:
            self.timeline.work(deadline)
        self._leapt = self.ahead

    def seek_notable(self, count: int) -> None:
        if self._ending and self.ahead and count == -1 and (
                earlier := self._ending.notable_before(self.index)):
            self.timeline.seek(earlier)
        elif self._every_edge_matters:
            self.timeline.seek(self.timeline.target + count)
        else:
            self.timeline.seek_notable(count)

    def set_pace(self, pace: Pace) -> None:
        """From now on it is ready to play."""
        self.pace, self.timeline.total = pace, pace.total

    def making(self, generator: MazeGenerator) -> Job[None]:
        self.subject, run, pace = yield from generator.make()
        self._ending = run if isinstance(run, Ending) else None
        self._learn(run, pace)

    def solving(self) -> Job[None]:
        from mazegen.analysis.figures import effort  # late, to keep the start quick

        run, pace = yield from rehearse(self.script)
        self.effort = effort(self.made, run)
        if self.script.algorithm.trusts_weights and self.script.world.has_negative:
            truth, _ = yield from rehearse(self.made.script(SOLVERS["bellman-ford"]))
            self.wrong = _disagreement(run, truth)
        self._learn(run, pace)

    def scene(self, with_path: bool = False) -> Scene:
        if self._ending and self.ahead:
            if self.done:
                return self.finished(with_path)
            if not self._preview or self._preview[0] != self.index:
                self._preview = self.index, self._ending.scene(self.script.grid, self.index)
            return self._preview[1]
        scene = board_scene(self.timeline.board, self.done and not self.at_mistake, self.mud)
        if with_path and self.can_show_path:
            return scene._replace(path=self._solved.path, route=self._solved.route)
        return scene

    def finished(self, with_path: bool = False) -> Scene:
        """Just the maze."""
        return self._solved if with_path else self._plain

    def result(self) -> list[str]:
        """What a finished run came to, in a few words each."""
        if self.at_mistake:
            return ["mistake"]
        if self.carves or self.floods or not self.effort:
            return [f"{name} {total}" for name, total in self.totals.items()]
        if self.effort.length is not None:
            return [counted(self.effort.length, "move"), f"cost {self.cost}",
                    *["wrong"] * bool(self.wrong)]
        if self.missed:
            return [self.script.world.say("missed the exit")]
        return (["negative cycle"] if self._cycle else ["no path"] if self.failure
                else ["wrong"] * bool(self.wrong))

    @property
    def _every_edge_matters(self) -> bool:
        """A graph has few enough for a class to stop at each edge that is taken."""
        return self.on_graph and any(isinstance(step, Step) and step.carves and not step.notable
                                     for step in self.script.algorithm.code)

    @cached_property
    def _plain(self) -> Scene:
        assert isinstance(scene := self.made.scene(), Scene)
        return scene

    @cached_property
    def _solved(self) -> Scene:
        return self._plain.with_path(self.made.shortest_path)

    def _learn(self, run: Run, pace: Pace) -> None:
        self.totals = {name: total() for name, total in run.watch.totals.items()
                       if name in _RESULTS}
        if self.on_graph and self.carves:
            world = self.script.world
            taken = compress(world.edge_weights(), run.opened)
            self.totals[TOTAL_WEIGHT] = world.number(sum(taken))
            if (trees := world.area - run.opened.count(1)) > 1:
                self.totals[TREES] = trees
        self._cycle = bool(run.watch.cycle)
        self.failure = run.failure
        self.set_pace(pace)


def _disagreement(run: Run, truth: Run) -> str:
    """How a search that took no heed of negative weights differs from Bellman-Ford's."""
    world, ours, least = run.watch.world, run.watch.costs, truth.watch.costs
    if truth.watch.cycle:
        return f"Wrong: {truth.failure}"
    for vertex in world.vertices() if world.exit is None else [world.exit]:
        if least[vertex] < ours[vertex] < inf:
            return (f"Wrong: {world.name(vertex)} can be reached for {world.spell(least[vertex])}, "
                    f"not {world.spell(ours[vertex])}. Negative weights need bellman-ford.")
    return ""

"""One run on screen: its timeline, and what rehearsing it found out."""

import sys
from functools import cached_property
from typing import Any

from mazegen import Maze, MazeError, MazeGenerator
from mazegen.algorithms import sure_solver
from mazegen.engine.jobs import Job
from mazegen.engine.marks import STROKE_MARKS, Mark
from mazegen.engine.pace import Pace, rehearse
from mazegen.engine.result import Result
from mazegen.engine.run import Script
from mazegen.engine.steps import Event, Step
from mazegen.engine.timeline import Timeline
from mazegen.problems.flooding import FLOODING
from mazegen.problems.path import Search, as_search
from mazegen.render.scene import Scene, board_scene
from mazegen.searchable import Searchable
from mazegen.worlds.world import Trait

from .ending import Ending

Subject = Searchable[Any]  # a maze, a map or a graph


class Playback:
    """One run, with its timeline. Its subject is None until a generator has made it."""

    def __init__(self, script: Script, subject: Subject | None = None) -> None:
        self.script, self.name, self.subject = script, script.algorithm.name, subject
        self.timeline = Timeline(script, total=sys.maxsize)
        self.pace: Pace | None = None  # until it has been rehearsed
        self.result = Result()  # likewise
        self.wrong = ""  # why its result is not to be believed
        self.may_skip_replay = True  # nothing needs the board, if the ending can show the last step
        self._ending: Ending | None = None  # only a maze's making has one

    @property
    def made(self) -> Subject:
        """The subject, for code that has waited until there is one."""
        if self.subject is None:
            raise MazeError("This maze could not be made. Press r, a or o for another.")
        return self.subject

    @property
    def maze(self) -> Maze:
        """The subject, for code that only runs on a maze."""
        assert isinstance(maze := self.made, Maze)
        return maze

    @property
    def on_graph(self) -> bool:
        return Trait.GRAPH in self.script.world.traits

    @property
    def mud(self) -> bytes:
        return self.subject.mud if self.subject else b""

    @property
    def carves(self) -> bool:
        return self.script.carves

    @property
    def floods(self) -> bool:
        return self.script.algorithm.problem is FLOODING

    @property
    def legend(self) -> dict[Mark, str]:
        """The algorithm's own words for its marks, and for the colours that its strokes take."""
        algorithm, say = self.script.algorithm, self.script.world.say
        own = {STROKE_MARKS[stroke]: words for stroke, words in algorithm.edge_legend.items()
               if stroke in STROKE_MARKS}
        return {mark: say(words) for mark, words in {**own, **algorithm.legend}.items()}

    @property
    def at_mistake(self) -> bool:
        """Tell whether a student's run has reached the step that went wrong."""
        board = self.timeline.board
        return bool(board.step and board.step.fails and board.watch.line)

    @property
    def ending(self) -> Ending | None:
        """The run's last steps, if they are on screen because the board is far behind."""
        return self._ending if self._ending and self._ending.is_needed else None

    @property
    def skips_replay(self) -> bool:
        """Tell whether the board can stay behind, since only the finished maze is wanted."""
        return bool(self.ending and self.may_skip_replay and self.timeline.heads_for_end)

    @property
    def index(self) -> int:
        return (self.ending or self.timeline).index

    @property
    def event(self) -> Event | None:
        """The step on screen."""
        return (self.ending or self.timeline.board).event

    @property
    def in_step(self) -> bool:
        """Tell whether the board's data structures are those of the step on screen."""
        return self.timeline.board.in_step and not self.ending

    @property
    def search(self) -> Search | None:
        """Its result, if it is a search that has been rehearsed."""
        return self.result if isinstance(self.result, Search) else None

    @property
    def failure(self) -> str:
        return self.result.failure

    @property
    def missed(self) -> bool:
        """Tell whether a search failed, though there is a path."""
        return bool(self.search and self.failure and self.made.shortest_path)

    @property
    def done(self) -> bool:
        return self.index == self.timeline.total

    @property
    def can_show_path(self) -> bool:
        return self.subject is not None and (self.done or not self.carves)

    @property
    def settled(self) -> bool:
        return self.skips_replay or self.timeline.settled

    def work(self, deadline: float) -> None:
        """Move the board toward its target."""
        if self._ending:
            self._ending.note_progress()
        if not self.skips_replay:
            self.timeline.work(deadline)
        if self._ending:
            self._ending.note_progress()

    def seek_notable(self, count: int) -> None:
        if self.ending and count == -1 and (earlier := self.ending.previous_notable()):
            self.timeline.seek(earlier)
        elif self._every_edge_matters:
            self.timeline.seek(self.timeline.target + count)
        else:
            self.timeline.seek_notable(count)

    def set_pace(self, pace: Pace) -> None:
        """Give the run its pace and its length, after which it is ready to play."""
        self.pace, self.timeline.total = pace, pace.total

    def make_maze(self, generator: MazeGenerator) -> Job[None]:
        """Make the maze, and learn the run's length and its last steps."""
        ending = Ending(self.timeline)
        self.subject, run, pace = yield from generator.make(ending.recording())
        self.result, self._ending = run.result, ending
        self.set_pace(pace)

    def rehearse(self) -> Job[None]:
        """Rehearse the run, to learn its length and its result."""
        run, pace = yield from rehearse(self.script)
        self.result, world = run.result, self.script.world
        if self.search and self.script.algorithm.trusts_weights and world.has_negative:
            truth, _ = yield from rehearse(self.made.script(sure_solver(world)))
            self.wrong = self.search.disagreement(as_search(truth.result))
        self.set_pace(pace)

    def scene(self, with_path: bool = False) -> Scene:
        if ending := self.ending:
            return self.finished(with_path) if self.done else ending.scene()
        scene = board_scene(self.timeline.board, self.done and not self.at_mistake, self.mud)
        if with_path and self.can_show_path:
            return scene._replace(path=self._solved.path, route=self._solved.route)
        return scene

    def finished(self, with_path: bool = False) -> Scene:
        """Return the scene of the finished maze or map, with no run on it."""
        return self._solved if with_path else self._plain

    def phrases(self) -> list[str]:
        """Say what a finished run came to, in a few words each."""
        if self.at_mistake:
            return ["mistake"]
        if self.missed:
            return [self.script.world.say("missed the {exit}")]
        return [*self.result.phrases(), "wrong"] if self.wrong else self.result.phrases()

    @property
    def _every_edge_matters(self) -> bool:
        """Tell whether PgDn should stop at each edge that is taken, as it does on a graph."""
        return self.on_graph and any(isinstance(step, Step) and step.carves and not step.notable
                                     for step in self.script.algorithm.code)

    @cached_property
    def _plain(self) -> Scene:
        assert isinstance(scene := self.made.scene(), Scene)
        return scene

    @cached_property
    def _solved(self) -> Scene:
        return self._plain.with_path(self.made.shortest_path)

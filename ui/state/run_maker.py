"""Making mazes and runs for the screen."""

from collections.abc import Callable
from typing import Protocol

from mazegen.algorithms import GENERATORS, SEARCHES, find_algorithm, fitting, is_solver
from mazegen.engine.algorithm import Algorithm
from mazegen.engine.jobs import Job, part
from mazegen.problems.spanning_tree import SPANNING_TREE
from mazegen.worlds.world import Trait

from ..config.settings import Settings
from ..screen_flags import Entrant
from .document import stand_in
from .playback import Playback, Subject

KEY_FOR = {Trait.GOAL: "o sets one", Trait.ONE_WAY: "O opens one, or o makes a graph directed",
           Trait.TWO_WAY: "o makes it undirected", Trait.NON_NEGATIVE: "x edits them",
           Trait.CAPACITIES: "open it with --weight-column"}


class OwnCode(Entrant, Protocol):
    """A student's file, as the screen needs it."""

    path: str

    @property
    def flags(self) -> list[str]:
        """What `try` needs to judge it the same way again."""

    def check_size(self, size: Settings) -> None: ...

    def record(self, settings: Settings, maze: Subject | None,
               racing: bool) -> Job[tuple[Algorithm, str]]:
        """Return its run as an algorithm, and any mistake. In a race, its lines are no steps."""


class RunMaker:
    """Makes playbacks. Each job first hands its own to `ready`, so that there is a picture."""

    def __init__(self, student: OwnCode | None = None) -> None:
        self.student = student
        own = [student.name] if student else []
        solves = bool(student and student.solves)
        self.generators = [*([] if solves else own), *GENERATORS]
        self.solvers = [*(own if solves else []), *SEARCHES]

    def with_student(self, settings: Settings) -> Settings:
        """Return the settings with the student's file, if any, as the solver or the generator."""
        if not self.student:
            return settings
        return (settings._replace(solver=self.student.name) if self.student.solves
                else settings._replace(algorithm=self.student.name))

    def solvers_for(self, playback: Playback) -> list[str]:
        if playback.subject is None:  # a maze that is still being made
            return self.solvers
        world = playback.subject.world
        return [name for name in self.solvers if name not in SEARCHES or SEARCHES[name].fits(world)]

    def generators_for(self, playback: Playback) -> list[str]:
        """Name the generators that can remake a maze or span a graph. A map has none."""
        if playback.subject and playback.subject.kind != "maze":
            return fitting(GENERATORS, playback.subject.world)
        return self.generators_on(playback.script.grid.kind)

    def generators_on(self, grid: str) -> list[str]:
        """Name the generators that can make a maze on a kind of grid."""
        return [name for name in self.generators if grid == "square"
                or name not in GENERATORS or Trait.SQUARE not in GENERATORS[name].needs]

    def solves(self, name: str) -> bool:
        """Tell whether a name is that of a solver, the student's own or the flood."""
        return name in self.solvers or name == "flood" or is_solver(name)

    def blank(self, settings: Settings) -> tuple[Playback, list[str]]:
        """Return the grid before the first step, and any notices. Bad settings raise MazeError."""
        if self.student and settings.algorithm == self.student.name:
            self.student.check_size(settings)
        generator = settings.generator(stand_in(settings.algorithm, SPANNING_TREE))
        return Playback(generator.script()), generator.notices

    def generate(self, settings: Settings, ready: Callable[[Playback], object],
                 racing: bool = False) -> Job[None]:
        """Make the maze of some settings, by one of our generators or by the student's."""
        algorithm, done, mistake = GENERATORS.get(settings.algorithm), 0.0, ""
        if algorithm is None:
            assert self.student
            done = 0.5
            algorithm, mistake = yield from part(self.student.record(settings, None, racing),
                                                 0, done)
        generator = settings.generator(algorithm)
        generator.perfect |= bool(mistake)  # opening loops might hide it
        ready(playback := Playback(generator.script()))
        yield done
        yield from part(playback.make_maze(generator), done, 1)

    def run(self, runner: str | Algorithm, settings: Settings, subject: Subject,
            ready: Callable[[Playback], object], start: int | None = None,
            racing: bool = False) -> Job[None]:
        """Run an algorithm on a finished maze, a map or a graph."""
        from mazegen.algorithms.searches.flood import FLOOD  # late, to keep the start quick

        if isinstance(runner, Algorithm):
            algorithm = runner
        elif self.student and runner == self.student.name:
            algorithm, _ = yield from self.student.record(settings, subject, racing)
        else:
            algorithm = FLOOD if runner == FLOOD.name else find_algorithm(runner, subject.world)
        ready(playback := Playback(subject.script(algorithm, start, settings.seed or 0), subject))
        yield 0
        yield from playback.timeline.warm_up()
        yield from playback.rehearse()

"""What a Maze, a TileMap and a Graph have in common: they can be solved, stepped and saved."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar, overload

from .algorithms import SEARCHES, find_algorithm, find_solver, sure_solver
from .engine.algorithm import Algorithm
from .engine.dice import Seed, clean_seed
from .engine.jobs import Job, finish
from .engine.pace import rehearse
from .engine.result import Result
from .engine.run import Script, script_for
from .engine.steps import Shape
from .errors import MazeError, quoted
from .formats.files import StrPath, shown, write_text
from .formats.losses import OTHER_FORMATS, PICTURES, check_nothing_lost
from .problems.path import PATH, Search, as_search
from .render.palettes import THEMES
from .render.scene import Scene
from .worlds.world import Cost, World

if TYPE_CHECKING:
    from .problems import results as kinds
    from .render.graph_scene import GraphScene

Place = TypeVar("Place")  # `(x, y)`, or a vertex's name
Guess = Callable[[Any, Any], float]  # a user's heuristic, given a place and the goal


class Moment(NamedTuple):
    """One step of a run, as the lesson panel tells it."""

    sentence: str
    line: str  # of pseudo-code
    source: Any  # the place that it came from, and
    place: Any  # the one that it acted on; both are None for a step about the whole run


class _Origin(NamedTuple):
    """What a result came from, so that it can be run again for its picture."""

    subject: object
    algorithm: Algorithm
    start: int
    goal: int | None
    seed: Seed


class Searchable(ABC, Generic[Place]):
    """A world that can be solved. It never changes, and `start` and `goal` default to its own."""

    kind: str  # "maze", "map" or "graph"
    notices: Sequence[str] = ()  # from `load`: what was read, and what was chosen
    mud = b""  # on a grid, 1 for each muddy cell
    _shortest: list[int] | None = None

    @property
    @abstractmethod
    def world(self) -> World:
        """The same maze, map or graph as the algorithms see it."""

    @property
    def usual_solver(self) -> str:
        """The name of the solver that `solve` and the screen's path go by."""
        return "bfs"

    def solve(self, solver: str = "auto", start: Place | None = None,
              goal: Place | None = None, *, heuristic: Guess | None = None) -> list[Place]:
        """Return a path from start to goal. Raises MazeError, with the reason, if none is found."""
        algorithm = _guided(find_solver(self._name_meant(solver, heuristic)), heuristic)
        first, last = self._ends(start, goal)
        if algorithm.problem is not PATH:
            raise MazeError(f"{algorithm.name} finds no path; call run({algorithm.name!r})")
        if last is None:
            raise MazeError("solve needs a goal; distances gives the cost of reaching each vertex")
        self.check_solver(algorithm, last)
        search = self._search(algorithm, first, last)
        if search.route:
            return self._places(search.route)
        missed = not search.cycle_to_blame and self._search(SEARCHES["bfs"], first, last).route
        outcome = "gave up, though there is a path" if missed else "found no path"
        raise MazeError(f"{algorithm.name} {outcome}. {search.failure}")

    @overload
    def run(self, algorithm: "kinds.SearchName" = "auto", start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0, *,
            heuristic: Guess | None = None) -> Search: ...

    @overload
    def run(self, algorithm: "kinds.TreeName", start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.Tree": ...

    @overload
    def run(self, algorithm: "kinds.OrderingName", start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.Ordering": ...

    @overload
    def run(self, algorithm: Literal["dfs-forest"], start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.DepthFirstForest": ...

    @overload
    def run(self, algorithm: Literal["kosaraju"], start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.Components": ...

    @overload
    def run(self, algorithm: Literal["bipartite"], start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.TwoSides": ...

    @overload
    def run(self, algorithm: Literal["bridges"], start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.WeakPoints": ...

    @overload
    def run(self, algorithm: Literal["edmonds-karp"], start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0) -> "kinds.Flow": ...

    @overload
    def run(self, algorithm: str, start: Place | None = None,
            goal: Place | None = None, seed: Seed = 0, *,
            heuristic: Guess | None = None) -> Result: ...

    def run(self, algorithm: str = "auto", start: Place | None = None, goal: Place | None = None,
            seed: Seed = 0, *, heuristic: Guess | None = None) -> Result:
        """Run any algorithm, and return its result, which has the fields of `trace --json`."""
        found = self.algorithm_for(algorithm, heuristic)
        result = self.checked_script(found, start, goal, seed, every_edge=False).finish().result
        result.origin = _Origin(self, found, *self._ends(start, goal), clean_seed(seed))
        return result

    def distances(self, start: Place | None = None) -> dict[Place, float]:
        """Return the least cost of reaching each place that can be reached, cheapest first."""
        world = self.world
        run = script_for(sure_solver(world), world, self._ends(start, None)[0], None,
                         every_edge=False).start()
        reached = [vertex for step, _, vertex in run.steps if step.expands]
        if (search := as_search(run.watch.result)).failure:
            raise MazeError(search.failure)
        costs = zip(self._places(reached), map(search.distance_to, reached))
        return dict(sorted(costs, key=itemgetter(1)) if world.has_negative else costs)

    def neighbours(self, place: Place) -> list[Place]:
        """List the places one move away, in the order that ties go."""
        return self._places(self.world.neighbours(self.world.vertex(place)))

    def weight(self, place: Place, neighbour: Place) -> float:
        """Return what one move costs."""
        world = self.world
        a, b = world.vertex(place), world.vertex(neighbour)
        if b not in world.neighbours(a):
            raise MazeError(f"no move leads from {world.name(a)} to {world.name(b)}")
        return world.number(world.weight(a, b))

    def steps(self, solver: str = "auto", start: Place | None = None,
              goal: Place | None = None, *, heuristic: Guess | None = None) -> Iterator[Moment]:
        """Yield each step that the screen would show."""
        return moments(self.checked_script(self.algorithm_for(solver, heuristic), start, goal))

    @abstractmethod
    def scene(self) -> "Scene | GraphScene":
        """Return how it looks with no run on it."""

    @abstractmethod
    def to_text(self, edited: bool = False) -> str:
        """Return its file's text, from which `load` makes it again. See docs/formats.md."""

    def save(self, path: StrPath, show: Sequence[Place] | Result | None = None) -> None:
        """Write a picture if the name ends in .png or .svg, and otherwise the text.

        A picture can `show` a path, or a result that `run` has returned.
        """
        if shown(path).lower().endswith((".png", ".svg")):
            from .render.pictures.picture_files import save_still

            scene = self.scene() if show is None else self._scene_with(show)
            finish(save_still(os.fspath(path), scene, THEMES["light"].palette(), self))
        elif show is not None:
            raise MazeError(f"{shown(path)}: only a .png or an .svg can show a path or a result")
        elif shown(path).lower().endswith(PICTURES if self.kind == "maze" else OTHER_FORMATS):
            raise MazeError(f"{shown(path)}: a {self.kind} is saved as .txt, .png or .svg")
        else:
            self.save_text(path)

    def save_text(self, path: StrPath, edited: bool = False) -> None:
        """Write text atomically, over nothing but a file of its own kind with nothing to lose."""
        self.check_replaceable(path)
        check_nothing_lost(path, self.kind)
        write_text(path, self.to_text(edited))

    @abstractmethod
    def check_replaceable(self, path: StrPath) -> None:
        """Raise MazeError if `save_text` would refuse the path."""

    def script(self, algorithm: Algorithm, start: int | None = None, seed: Seed = 0) -> Script:
        """Make an algorithm ready to animate. Raises Misfit if it cannot run here."""
        world = self.world
        algorithm.check(world)
        return script_for(algorithm, world, world.entry if start is None else start, world.exit,
                          clean_seed(seed), opened=self._open_walls())

    def algorithm_for(self, name: str, heuristic: Guess | None = None) -> Algorithm:
        """Return the algorithm that a name means here, guided by any function of the user's."""
        return _guided(find_algorithm(self._name_meant(name, heuristic), self.world), heuristic)

    def checked_script(self, algorithm: str | Algorithm, start: Place | None = None,
                       goal: Place | None = None, seed: Seed = 0,
                       every_edge: bool = True) -> Script:
        """Make an algorithm ready to drain, unless it cannot run here or could go wrong."""
        if not isinstance(algorithm, Algorithm):
            algorithm = self.algorithm_for(algorithm)
        first, last = self._ends(start, goal)
        self.check_solver(algorithm, last)
        return script_for(algorithm, self.world, first, last, clean_seed(seed), every_edge)

    def check_solver(self, solver: Algorithm, goal: int | None) -> None:
        """Refuse an algorithm that cannot run here, or could give a wrong result."""
        solver.check(self.world, goal is not None)
        if solver.trusts_weights and self.world.has_negative:
            raise MazeError(f"{solver.name} can go wrong on a negative weight; "
                            f"use {sure_solver(self.world).name}")

    @property
    def shortest_path(self) -> list[int]:
        """The vertices of `usual_solver`'s path. Empty if there is none."""
        if self._shortest is None:
            self._shortest = list(as_search(self._usual_search().answer()).route)
        return self._shortest

    def find_path(self) -> Job[None]:
        """Work out `shortest_path` in slices, ahead of its use."""
        if self._shortest is None:
            yield 0
            run, _ = yield from rehearse(self._usual_search())
            self._shortest = list(as_search(run.result).route)

    @cached_property
    def least_cost(self) -> Cost:
        """What `shortest_path` costs, in the world's units."""
        return self.world.path_cost(self.shortest_path)

    def path_cost(self, path: Sequence[int]) -> Any:
        """Return what a path of vertices costs, as a user counts it."""
        return self.world.number(self.world.path_cost(path))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Searchable) and (
            self.kind == other.kind and self._identity() == other._identity())

    def __hash__(self) -> int:
        return hash(tuple(bytes(part) if isinstance(part, bytearray) else part
                          for part in self._identity()))

    def __str__(self) -> str:
        return self.to_text().rstrip()

    def _repr_svg_(self) -> str | None:
        """Return the SVG that a notebook shows."""
        from .render.pictures.notebook import preview

        return preview(self.scene())

    @abstractmethod
    def _identity(self) -> tuple[object, ...]:
        """Return the values by which two of its kind are compared and hashed."""

    def _name_meant(self, name: str, heuristic: Guess | None) -> str:
        """Return an algorithm's name, with "auto" resolved."""
        if name != "auto":
            return name
        return self.usual_solver if heuristic is None else "astar"

    def _scene_with(self, show: Sequence[Place] | Result) -> "Scene | GraphScene":
        """Return its scene with a path on it, or the last scene of a result's run."""
        from .render.answers import last_scene, path_scene, with_ends

        if not isinstance(show, Result):
            if isinstance(show, str) or not isinstance(show, Sequence):
                raise MazeError(f"show takes a list of places or a result, not {quoted(show)}")
            return path_scene(self.scene(), list(map(self.world.vertex, show)))
        if not isinstance(origin := show.origin, _Origin) or origin.subject != self:
            raise MazeError(f"that result is not from this {self.kind}")
        _, algorithm, start, goal, seed = origin
        return last_scene(script_for(algorithm, with_ends(self.world, start, goal), start, goal,
                                     seed, every_edge=False, opened=self._open_walls()), self.mud)

    def _open_walls(self) -> bytearray | None:
        return None

    def _usual_search(self) -> Script:
        world = self.world
        return script_for(SEARCHES[self.usual_solver], world, world.entry, world.exit,
                          every_edge=False)

    def _search(self, solver: Algorithm, start: int, goal: int) -> Search:
        return as_search(script_for(solver, self.world, start, goal, every_edge=False).answer())

    def _ends(self, start: Place | None, goal: Place | None) -> tuple[int, int | None]:
        world = self.world
        return (world.entry if start is None else world.vertex(start),
                world.exit if goal is None else world.vertex(goal))

    def _places(self, vertices: Sequence[int]) -> list[Any]:
        return self.world.keys_of(vertices)


def _guided(algorithm: Algorithm, heuristic: Guess | None) -> Algorithm:
    """Return the algorithm with a user's function as its heuristic, if there is one."""
    if heuristic is None:
        return algorithm
    if algorithm.with_heuristic is None:
        raise MazeError(f"{algorithm.name} takes no heuristic; astar and greedy do")
    return algorithm.with_heuristic(heuristic)


def moments(script: Script) -> Iterator[Moment]:
    """Run a script, and yield each step as the lesson panel tells it."""
    run, world = script.start(), script.world
    for event in run.events():
        step, a, b = event
        ends = (None, None) if step.shape is Shape.NOTHING else (world.key(a), world.key(b))
        yield Moment(run.watch.sentence(event), world.say(step.line).strip(), *ends)

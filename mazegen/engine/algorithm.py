"""An algorithm's record: all that the rest of the program knows of it and of its problem."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ..errors import MazeError
from ..worlds.world import Cost, Trait, World
from .dice import Dice
from .marks import Mark, Stroke
from .result import Result
from .steps import Listing, Steps
from .tables import Table
from .watch import Watch

if TYPE_CHECKING:
    from .draft import Draft

WeightedEdge = tuple[int, int, Cost]

# How a refusal names each trait that an algorithm may need.
NEEDS = {
    Trait.SPANNABLE: "a graph, or a new maze",
    Trait.SQUARE: "a square grid, as it works row by row",
    Trait.UNCARVED: "a grid to carve",
    Trait.GRAPH: "a graph",
    Trait.CLOCKWISE: "a grid without diagonals, to tell left from right",
    Trait.COMPASS: "a square grid without diagonals",
    Trait.TWO_WAY: "edges that go both ways, and this graph is directed",
    Trait.ONE_WAY: "a directed graph",
    Trait.NEGATIVE: "a negative weight",
    Trait.NON_NEGATIVE: "weights of 0 or more",
    Trait.CAPACITIES: "the capacities as the weights, and this graph's were left unused",
    Trait.GOAL: "a goal",
}


class Misfit(MazeError):
    """An algorithm cannot run in a world, which `lacks` a trait."""

    def __init__(self, message: str, lacks: Trait = Trait.NOTHING) -> None:
        super().__init__(message)
        self.lacks = lacks


def with_remedy(error: MazeError, remedies: Mapping[Trait, str]) -> str:
    """Return a refusal's message and, if a trait was lacking, how the user can supply it."""
    remedy = remedies.get(error.lacks) if isinstance(error, Misfit) else None
    return f"{error}; {remedy}" if remedy else str(error)


class Inputs(NamedTuple):
    """What an algorithm is given, beside its world."""

    start: int
    goal: int | None
    dice: Dice

    @property
    def ends(self) -> tuple[int, int]:
        """The start and the goal, for an algorithm that needs `Trait.GOAL`."""
        assert self.goal is not None
        return self.start, self.goal


class Record(NamedTuple):
    """What a finished run has left, for its problem to conclude from or an exercise to judge."""

    watch: Watch
    expanded: Sequence[int]
    taken: Sequence[WeightedEdge] | None  # None for a maze, where that list would be too long


class Problem(NamedTuple):
    """A question that can be asked of a world, and that several algorithms may answer."""

    question: str  # in plain words, for a menu
    needs: Trait = Trait.NOTHING
    has_ends: bool = False  # the start and the goal matter, so they are marked
    has_ends_on_grids: bool = False  # they matter in a maze or a map, if not in a graph
    shows_mud: bool = True  # or else mud plays no part, and would hide the answer
    under_path: Mark = Mark.FLOOR  # the mark of the floor on either side of a path's band
    takes_edges: bool = False  # it builds a tree or a maze, edge by edge
    conclude: Callable[[Record], Result] = lambda record: record.watch.result
    example: Callable[["Draft"], "Draft"] | None = None  # reshapes a random graph to suit it


class Card(NamedTuple):
    """What a student should remember about an algorithm."""

    idea: str
    time: str
    memory: str
    result: str
    elsewhere: str
    tagline: str = ""  # a few words, for a menu
    graph_time: str = ""  # on any graph, with V vertices and E edges


class Labels(NamedTuple):
    """What an algorithm writes beside each vertex, or on each edge."""

    meaning: str = "distance"  # for the legend
    symbol: str = "g"  # for a race's title, in the listing's letters
    unset: str = "∞"  # stands at a vertex that has no label yet
    # The width of the longest, given the world and the width of its longest distance or weight.
    room: Callable[[World, int], int] = lambda world, distance: distance
    sample: str = "7"  # for the legend


class OnAGraph(NamedTuple):
    """An exercise's graph, beside which students fill in the algorithm's table by step."""

    traits: Trait = Trait.NOTHING  # ONE_WAY or NEGATIVE, for each student's graph to have
    weighted: bool = True  # or else the sheet leaves the weights out
    guided: bool = False  # the sheet has a goal, and each vertex's h
    answer: Callable[[Any], str] | None = None  # the key's words for a result, if not its own
    loops: str = "A loop changes nothing."  # shown only on a graph that has one


class InAMaze(NamedTuple):
    """An exercise's maze, and what it asks for.

    Students number the cells in "order", which if "guided" starts from a few cells' g + h. Or they
    write all the "distances", mark the edges of a "tree", or draw the "route".
    """

    asks: Literal["order", "guided order", "distances", "tree", "route"]
    maze: Mapping[str, Any] = {}  # arguments of `MazeGenerator`; with none, the teacher chooses
    options: str = ""  # that follow the algorithm's name, such as ":oldest"


class Exercise(NamedTuple):
    """An algorithm's worksheet. Its rules may name {start} and {goal}.

    Sheets are kept on paper, so neither its name, its number nor what its weaknesses find may
    ever change.
    """

    name: str
    number: int  # in its replay codes: one more than the highest so far, up to 31
    title: str
    place: OnAGraph | InAMaze
    task: str
    start: str
    ties: str
    stop: str
    # Why a graph or a maze would teach little, each with its test of a run. None such is dealt.
    weaknesses: Mapping[str, Callable[[Record], bool]]
    blank: str = ""  # a last thing to fill in


class Algorithm(NamedTuple):
    """An algorithm's steps, with all that the screen, the commands and worksheets say of it."""
    name: str
    problem: Problem
    steps: Callable[[Any, Inputs, Watch], Steps]  # given a world that has what it `needs`
    code: Listing
    card: Card
    legend: Mapping[Mark, str] = {}  # its own words for the marks that its steps leave
    edge_legend: Mapping[Stroke, str] = {}  # and for their strokes
    sets: str = "sets"  # and for what `watch.colours` tells apart
    labels: Labels = Labels()
    edge_labels: Labels | None = None
    aliases: tuple[str, ...] = ()
    needs: Trait = Trait.NOTHING  # beside what its problem does
    goal_wanted: Callable[[World, Inputs], str] | None = None  # in words, if this one will not do
    trusts_weights: bool = False  # to be 0 or more: it runs on a negative one, but may go wrong
    leaves_regions: bool = False  # a pattern can cut its maze apart: see `decorate.regions`
    rules: Callable[[World], list[str]] = lambda world: []  # what a class needs to know to predict
    on_weights: str = ""  # the algorithm that its name means where edges have their own weights
    with_options: Callable[[Sequence[str]], "Algorithm"] | None = None  # those after the colons
    with_heuristic: Callable[[Callable[[Any, Any], float]], "Algorithm"] | None = None  # a user's
    variants: Mapping[str, str] = {}  # some names with options, each with its tagline, for a menu
    step_table: Callable[[Watch], Table] | None = None  # if the usual one does not suit it
    exercises: tuple[Exercise, ...] = ()

    @property
    def family(self) -> str:
        """Its name without any options."""
        return self.name.partition(":")[0]

    def lacks(self, world: World, has_goal: bool | None = None) -> Trait:
        """Return the first trait that it needs and a world does not offer, or NOTHING."""
        if has_goal is None:
            has_goal = world.exit is not None
        offered = world.traits | Trait.GOAL if has_goal else world.traits
        missing = (self.needs | self.problem.needs) & ~offered
        return next(trait for trait in NEEDS if trait in missing) if missing else missing

    def can_race(self, other: "Algorithm") -> bool:
        """Tell whether two algorithms answer the same question. All generators do."""
        return self.problem is other.problem or (
            self.problem.takes_edges and other.problem.takes_edges)

    def fits(self, world: World) -> bool:
        return not self.lacks(world)

    def check(self, world: World, has_goal: bool | None = None) -> None:
        """Raise Misfit, with the reason, if it cannot run in a world."""
        if trait := self.lacks(world, has_goal):
            raise Misfit(f"{self.name} needs {NEEDS[trait]}", trait)

    def check_goal(self, world: World, inputs: Inputs) -> None:
        """Raise Misfit, with the reason, if it needs another goal."""
        if self.goal_wanted and (wanted := self.goal_wanted(world, inputs)):
            raise Misfit(f"{self.name} needs {wanted}", Trait.GOAL)

"""Wilson's algorithm: loop-erased random walks, which make every maze equally likely."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Shape, Step, Steps
from ...engine.watch import Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.wandering import random_offsets, roots
from ...worlds.grid import flagged
from ...worlds.world import World

WHAT_NOW = Question("Chance sends the walk from {a}, to {b}. What happens?")

ROOT = Step("put one {cell} in the {maze}",
            "{b} is in the {maze}. Every walk must end on the {maze}.",
            mark=Mark.FRONTIER, notable=True)
BEGIN = Step("  start a walk there", "{b} is outside the {maze}, so a new walk starts there.",
             mark=Mark.TRAIL, links=True, notable=True)
WALK = Step("  step to a random neighbour", "{b} is new to the walk, which grows by one {cell}.",
            mark=Mark.TRAIL, links=True, question=WHAT_NOW, answer="the walk grows")
ERASE = Step("  on its own trail: erase the loop",
             "The walk came back to {b}, so the loop that it made is erased.",
             Shape.LOOP, mark=Mark.UNSEEN, question=WHAT_NOW, answer="a loop is erased")
ARRIVE = Step("  on the {maze}: stop", "{b} is in the {maze}, so the walk ends, free of loops.",
              mark=Mark.FLOOR, notable=True, question=WHAT_NOW, answer="the walk ends")
CARVE = Step("  {carve along} the walk",
             "{Open} the {wall} from {a} to {b}, which joins the {maze}.",
             carves=True, mark=Mark.FLOOR)

SOLID, OUTSIDE, ON_WALK, IN_MAZE = range(4)  # the first two are the 0 and 1 of `world.free`


def wilson(world: World, inputs: Inputs, watch: Watch) -> Steps:
    moves = random_offsets(world, inputs.dice, lambda: walk[-1])
    state = world.free.copy()
    walk: list[int] = watch.stack("walk", [], ordered=False)
    loop: list[int] = []  # the latest to be erased
    watch.erased = lambda: loop
    for root in roots(world, inputs.start):  # any root gives a fair maze
        state[root] = IN_MAZE
        yield ROOT, root, root

    for cell in flagged(state):  # each that is still OUTSIDE
        walk.append(cell)
        state[cell] = ON_WALK
        yield BEGIN, cell, cell
        for offset in moves:
            neighbour = cell + offset
            found = state[neighbour]
            if found == OUTSIDE:
                walk.append(neighbour)
                state[neighbour] = ON_WALK
                yield WALK, cell, neighbour
                cell = neighbour
            elif found == ON_WALK:
                loop.clear()
                while walk[-1] != neighbour:
                    loop.append(erased := walk.pop())
                    state[erased] = OUTSIDE
                yield ERASE, cell, neighbour
                cell = neighbour
            elif found == IN_MAZE:
                yield ARRIVE, cell, neighbour
                break
        while walk:  # carve it, from the maze back to where it began
            cell = walk.pop()
            state[cell] = IN_MAZE
            yield CARVE, neighbour, cell
            neighbour = cell


ALGORITHM = Algorithm(
    "wilson", SPANNING_TREE, wilson,
    code=(ROOT, "for each {cell} outside it:", BEGIN, WALK, ERASE, ARRIVE, CARVE),
    legend={Mark.FRONTIER: "root", Mark.TRAIL: "walk", Mark.REJECTED: "erased loop"},
    aliases=("loop erased random walk",),
    card=Card(
        tagline="unbiased, from loop-erased walks",
        idea="Wander until you meet the {maze}, erase any loops on the way, then {carve the} walk.",
        time="O(n log n) on average on a squarish grid, and up to O(n^2) on a narrow one.",
        graph_time="The time that a random walk takes to hit a given vertex: O(VE) on average.",
        memory="O(n) for the walk.",
        result="Unbiased: every possible {maze} is equally likely.",
        elsewhere="Sampling spanning trees fairly; models of polymers."))

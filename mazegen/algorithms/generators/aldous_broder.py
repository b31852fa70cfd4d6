"""Aldous-Broder: one random walk, which carves whenever it enters a new cell."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Step, Steps
from ...engine.watch import Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.wandering import parts, random_offsets
from ...worlds.world import World

CARVE_OR_PASS = Question("Chance sends the walk from {a}, to {b}. {Does a wall open}?")

START = Step("visit the start {cell}", "Start at {b}. The walk remembers only what it has visited.",
             mark=Mark.FLOOR)
CARVE = Step("  if it is new, {open} the {wall}",
             "This is the first visit to {b}, so {open} the {wall}.",
             carves=True, mark=Mark.FLOOR, notable=True, question=CARVE_OR_PASS, answer="yes")
PASS = Step("  otherwise just move on", "{b} was visited before, so the {walls} stay as they are.",
            question=CARVE_OR_PASS, answer="no")


def aldous_broder(world: World, inputs: Inputs, watch: Watch) -> Steps:
    free, unvisited = world.free, world.free.copy()
    watch.totals["{cells} left"] = lambda: left

    for cell, size in parts(world, inputs.start):
        unvisited[cell], left = False, size - 1
        yield START, cell, cell
        if not left:
            continue
        for offset in random_offsets(world, inputs.dice, lambda: cell):
            neighbour = cell + offset
            if unvisited[neighbour]:
                unvisited[neighbour] = False
                left -= 1
                yield CARVE, cell, neighbour
                if not left:
                    break
                cell = neighbour
            elif free[neighbour]:  # or else it is solid, and the walk stays where it is
                yield PASS, cell, neighbour
                cell = neighbour


ALGORITHM = Algorithm(
    "aldous-broder", SPANNING_TREE, aldous_broder,
    code=(START, "while {cells} are unvisited:", "  step to a random neighbour", CARVE, PASS),
    aliases=("aldous", "random walk"),
    card=Card(
        tagline="unbiased, from one long walk",
        idea="Wander at random, and {open} {a wall} each time you enter a {cell} for the first "
             "time.",
        time="O(n log^2 n) on average on a squarish grid, and up to O(n^2) on a narrow one.",
        graph_time="The time that a random walk takes to visit every vertex: O(VE) on average.",
        memory="Only the visited marks.",
        result="Unbiased: every possible {maze} is equally likely.",
        elsewhere="The cover time of random walks; Markov chain sampling."))

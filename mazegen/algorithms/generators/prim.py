"""Randomised Prim: grow one tree through a random wall on its frontier."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Shape, Step, Steps
from ...engine.watch import Item, Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.wandering import starts
from ...worlds.world import World

OPEN_OR_DROP = Question("Chance picks the wall between {a} and {b}. What happens to it?")

START = Step("list the start cell's walls", "The maze is just {b}. Its walls are the frontier.",
             mark=Mark.FLOOR, spreads=True, notable=True)
CARVE = Step("  if it leads outside, open it",
             "{b} was outside the maze, so open the wall from {a} and list its walls.",
             Shape.WALL, carves=True, mark=Mark.FLOOR, spreads=True,
             question=OPEN_OR_DROP, answer="it is opened")
DROP = Step("  otherwise drop it",
            "{a} and {b} are both in the maze. Opening this wall would make a loop.",
            Shape.WALL, rejects=True, notable=True, question=OPEN_OR_DROP, answer="it is dropped")


def prim(world: World, inputs: Inputs, watch: Watch) -> Steps:
    numbers, offsets, outside = inputs.dice.numbers(), world.offsets, world.free.copy()
    frontier: list[tuple[int, int]] = watch.stack("frontier list", [], show=Item, ordered=False)

    for start in starts(inputs.start, outside):
        outside[start] = False
        frontier += [(start, neighbour) for neighbour in world.neighbours(start)]
        yield START, start, start
        while frontier:
            pick = next(numbers) % len(frontier)
            inside, cell = frontier[pick]
            frontier[pick] = frontier[-1]  # the order is of no account, and this removal is O(1)
            frontier.pop()
            if outside[cell]:
                outside[cell] = False
                for offset in offsets[cell]:
                    if outside[cell + offset]:
                        frontier.append((cell, cell + offset))
                yield CARVE, inside, cell
            else:
                yield DROP, inside, cell


ALGORITHM = Algorithm(
    "prim", SPANNING_TREE, prim,
    code=(START, "while the list is not empty:", "  take a random wall from it", CARVE,
          "    and list the new cell's walls", DROP),
    legend={Mark.FRONTIER: "frontier"},
    aliases=("randomized prim", "randomised prim", "simplified prim"),
    on_weights="prim-weighted",
    card=Card(
        tagline="grows outward at random",
        idea="Grow one tree outward, each time through a random wall on its edge.",
        time="O(n): each wall is listed once and taken once.",
        memory="O(n) at worst; the frontier is usually far smaller.",
        result="Short branches that radiate from the start, and many dead ends.",
        elsewhere="Growth models for crystals and bacterial colonies."))

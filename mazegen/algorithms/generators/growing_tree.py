"""The growing tree: half backtracker, half Prim."""

from collections.abc import Callable
from itertools import islice

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Step, Steps
from ...engine.watch import Item, Structure, Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.active_list import ActiveList
from ...structures.wandering import orders, starts
from ...worlds.world import World

GROW_OR_RETIRE = Question("The coin has picked {a}. What happens next?")

START = Step("make the start {cell} active", "Start at {b}, the only active {cell}.",
             mark=Mark.FRONTIER)
CARVE = Step("  {carve} to an unvisited neighbour",
             "{a} was {choice}. Its neighbour {b} was unvisited, and is now active.",
             carves=True, mark=Mark.FRONTIER, question=GROW_OR_RETIRE, answer="{carve} on")
RETIRE = Step("  if there is none, retire it",
              "{b} was {choice}. It has no unvisited neighbour, so it leaves the list.",
              mark=Mark.FLOOR, notable=True, question=GROW_OR_RETIRE, answer="retire it")

NEWEST = -1  # its place in the list


def growing_tree(world: World, inputs: Inputs, watch: Watch) -> Steps:
    dice = inputs.dice
    coins, numbers, ways_to_try = dice.coins(), dice.numbers(), orders(world, dice, lambda: cell)
    unvisited, active = world.free.copy(), ActiveList()
    cells = active.items
    _show(watch, active, lambda: pick)

    for start in starts(inputs.start, unvisited):
        unvisited[start] = False
        cells.append(start)
        yield START, start, start
        while cells:
            pick = NEWEST if next(coins) else active.random_place(numbers)
            cell = cells[pick]
            for offset in next(ways_to_try):
                neighbour = cell + offset
                if unvisited[neighbour]:
                    unvisited[neighbour] = False
                    cells.append(neighbour)
                    yield CARVE, cell, neighbour
                    break
            else:  # no neighbour is unvisited
                active.retire(pick)
                yield RETIRE, cell, cell


def _show(watch: Watch, active: ActiveList, pick: Callable[[], int]) -> None:
    watch.structures.append(Structure(
        "active list", active.size, ordered=False,
        peek=lambda count: (Item((cell,)) for cell in islice(active.newest_first(), count))))
    watch.facts["choice"] = lambda: "the newest" if pick() == NEWEST else "a random pick"


ALGORITHM = Algorithm(
    "growing-tree", SPANNING_TREE, growing_tree,
    code=(START, "while {cells} are active:", "  pick the newest, or a random one", CARVE, RETIRE),
    legend={Mark.FRONTIER: "active"},
    card=Card(
        tagline="half backtracker, half Prim",
        idea="Grow from a list of active {cells}; a coin picks the newest, or one at random.",
        time="O(n) steps: each {cell} is added once and retired once.",
        graph_time="O(V + E).",
        memory="O(n) at worst, for the active list.",
        result="Between the backtracker's long {corridors} and Prim's short branches.",
        elsewhere="One search with a choice of frontier: a stack, a queue or a heap."))

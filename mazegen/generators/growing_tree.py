"""The growing tree: half backtracker, half Prim."""

from itertools import islice

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Step, Steps
from ..engine.watch import Item, Structure, Watch
from ..worlds.grid import Grid

GROW_OR_RETIRE = Question("The coin has picked {a}. What happens next?")

START = Step("make the start cell active", "Start at {b}, the only active cell.",
             mark=Mark.FRONTIER)
CARVE = Step("  carve to an unvisited neighbour",
             "{a} was {choice}. Its neighbour {b} was unvisited, and is now active.",
             carves=True, mark=Mark.FRONTIER, question=GROW_OR_RETIRE, answer="carve on")
RETIRE = Step("  if there is none, retire it",
              "{b} was {choice}. It has no unvisited neighbour, so it leaves the list.",
              mark=Mark.FLOOR, notable=True, question=GROW_OR_RETIRE, answer="retire it")

GAP = 0


def growing_tree(grid: Grid, dice: Dice, watch: Watch) -> Steps:
    coins, numbers = dice.coins(), dice.numbers()
    shuffled_directions = dice.orders(grid.directions)
    unvisited = grid.free.copy()
    # Deleting from the middle of a list is slow, so a retired cell leaves a gap for a while.
    active, gaps = [grid.entry], 0
    unvisited[grid.entry] = False
    watch.structures.append(Structure(
        "active list", lambda: len(active) - gaps, ordered=False,
        peek=lambda count: islice((Item((c,)) for c in reversed(active) if c != GAP), count)))
    watch.facts["choice"] = lambda: "the newest cell" if pick == -1 else "a random pick"
    yield START, grid.entry, grid.entry

    while active:
        pick = -1 if next(coins) else next(numbers) % len(active)
        while (cell := active[pick]) == GAP:
            pick = next(numbers) % len(active)
        for direction in next(shuffled_directions):
            neighbour = cell + direction
            if unvisited[neighbour]:
                unvisited[neighbour] = False
                active.append(neighbour)
                yield CARVE, cell, neighbour
                break
        else:
            active[pick] = GAP
            gaps += 1
            while active and active[-1] == GAP:
                active.pop()
                gaps -= 1
            if 8 * gaps > len(active):
                active, gaps = list(filter(None, active)), 0
            yield RETIRE, cell, cell


ALGORITHM = Algorithm(
    "growing-tree", growing_tree,
    code=(START, "while cells are active:", "  pick the newest, or a random one", CARVE, RETIRE),
    legend={Mark.FRONTIER: "active"},
    card=Card(
        tagline="half backtracker, half Prim",
        idea="Grow from a list of active cells: the newest half of the time, otherwise any.",
        time="O(n) steps: each cell is added once and retired once.",
        memory="O(n) at worst, for the active list.",
        result="Between the backtracker's long corridors and Prim's short branches.",
        elsewhere="One search with a choice of frontier: a stack, a queue or a heap."))

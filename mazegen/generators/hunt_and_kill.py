"""Hunt-and-kill: walk until stuck, then scan for a place to start again."""

from ..engine.dice import Dice
from ..engine.marks import Mark
from ..engine.steps import Algorithm, Card, Question, Shape, Step, Steps
from ..engine.watch import Watch
from ..structures.wandering import orders, starts
from ..worlds.world import Trait, World

WALK_OR_HUNT = Question("The walk is at {a}. What happens next?")

START = Step("visit the start cell", "Start at {b}. There is no stack: the way back is forgotten.",
             mark=Mark.TRAIL)
CARVE = Step("  carve to an unvisited neighbour", "{b} was unvisited, so open the wall from {a}.",
             carves=True, mark=Mark.TRAIL, question=WALK_OR_HUNT, answer="carve on")
STUCK = Step("  when there is none, hunt:", "{b} has no unvisited neighbour, so the hunt begins.",
             mark=Mark.FLOOR, notable=True, question=WALK_OR_HUNT, answer="start a hunt")
SCAN = Step("    scan the visited cells",
            "{b} has no unvisited neighbour. No hunt need look again.",
            Shape.ROW, mark=Mark.FLOOR)
FOUND = Step("    until one has a way on",
             "{b} is the first visited cell with an unvisited neighbour: walk on from it.",
             Shape.ROW, notable=True)


def hunt_and_kill(world: World, dice: Dice, watch: Watch) -> Steps:
    ways_to_try, offsets = orders(world, dice, lambda: cell), world.offsets
    unvisited = world.free.copy()
    # The hunt looks only at visited cells that it has not ruled out, so it is not quadratic.
    worth_a_look = bytearray(world.size)
    hunts = 0
    watch.totals["hunts"] = lambda: hunts

    for cell in starts(world, unvisited):
        unvisited[cell], worth_a_look[cell], earliest = False, True, cell
        yield START, cell, cell
        while cell >= 0:
            for offset in next(ways_to_try):
                neighbour = cell + offset
                if unvisited[neighbour]:
                    unvisited[neighbour], worth_a_look[neighbour] = False, True
                    yield CARVE, cell, neighbour
                    cell = neighbour
                    if cell < earliest:
                        earliest = cell
                    break
            else:
                worth_a_look[cell] = False
                hunts += 1
                yield STUCK, cell, cell
                while (cell := worth_a_look.find(True, earliest)) >= 0:
                    earliest = cell
                    for offset in offsets[cell]:
                        if unvisited[cell + offset]:
                            break
                    else:
                        worth_a_look[cell] = False
                        yield SCAN, cell, cell
                        continue
                    yield FOUND, cell, cell
                    break


ALGORITHM = Algorithm(
    "hunt-and-kill", hunt_and_kill,
    code=(START, "until a hunt finds nothing:", CARVE, STUCK, SCAN, FOUND),
    legend={Mark.TRAIL: "not yet scanned", Mark.LIT: "scan"},
    aliases=("hunt kill", "hunt n kill", "hak"),
    needs=Trait.TWO_WAY,
    card=Card(
        tagline="walks, then scans for a new start",
        idea="Walk at random until stuck, then scan for a place to walk on from.",
        time="O(n^2) if each hunt starts at the top; O(n) here, as it skips finished cells.",
        graph_time="O(VE) at worst, as each hunt may look at the same edges again.",
        memory="No stack, only marks on the cells.",
        result="Long winding corridors and few dead ends, like the backtracker's.",
        elsewhere="Trading time for memory, as in garbage collectors that rescan the heap."))

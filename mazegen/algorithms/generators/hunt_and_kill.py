"""Hunt-and-kill: walk until stuck, then scan for a place to start again."""

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import Mark
from ...engine.steps import Question, Shape, Step, Steps, StepsTo
from ...engine.tables import NOWHERE
from ...engine.watch import Watch
from ...problems.spanning_tree import SPANNING_TREE
from ...structures.wandering import orders, starts
from ...worlds.world import World

WALK_OR_HUNT = Question("The walk is at {a}. What happens next?")

START = Step("visit the start {cell}",
             "Start at {b}. There is no stack: the way back is forgotten.",
             mark=Mark.TRAIL)
CARVE = Step("  {carve} to an unvisited neighbour",
             "{b} was unvisited, so {open} the {wall} from {a}.",
             carves=True, mark=Mark.TRAIL, question=WALK_OR_HUNT, answer="{carve} on")
STUCK = Step("  when there is none, hunt:", "{b} has no unvisited neighbour, so the hunt begins.",
             mark=Mark.FLOOR, notable=True, question=WALK_OR_HUNT, answer="start a hunt")
SCAN = Step("    scan the visited {cells}",
            "{b} has no unvisited neighbour. No hunt need look again.",
            Shape.ROW, mark=Mark.FLOOR)
FOUND = Step("    until one has a way on",
             "{b} is the first visited {cell} with an unvisited neighbour: walk on from it.",
             Shape.ROW, notable=True)


def hunt_and_kill(world: World, inputs: Inputs, watch: Watch) -> Steps:
    ways_to_try = orders(world, inputs.dice, lambda: cell)
    unvisited = world.free.copy()
    # The visited cells that may still have a way on. A hunt skips the rest, so it is not quadratic.
    candidates = bytearray(world.size)
    hunts = 0
    watch.totals["hunts"] = lambda: hunts

    for cell in starts(inputs.start, unvisited):
        unvisited[cell], candidates[cell] = False, True
        scan_from = cell  # no candidate comes before it
        yield START, cell, cell
        while cell != NOWHERE:
            for offset in next(ways_to_try):
                neighbour = cell + offset
                if unvisited[neighbour]:
                    unvisited[neighbour], candidates[neighbour] = False, True
                    yield CARVE, cell, neighbour
                    cell = neighbour
                    if cell < scan_from:
                        scan_from = cell
                    break
            else:  # no neighbour is unvisited
                candidates[cell] = False
                hunts += 1
                yield STUCK, cell, cell
                cell = scan_from = yield from hunt(world, unvisited, candidates, scan_from)


def hunt(world: World, unvisited: bytearray, candidates: bytearray, cell: int) -> StepsTo[int]:
    """Scan on from `cell`, and return the first visited cell that has an unvisited neighbour."""
    offsets = world.offsets
    while (cell := candidates.find(True, cell)) != NOWHERE:
        for offset in offsets[cell]:
            if unvisited[cell + offset]:
                yield FOUND, cell, cell
                return cell
        candidates[cell] = False
        yield SCAN, cell, cell
    return NOWHERE


ALGORITHM = Algorithm(
    "hunt-and-kill", SPANNING_TREE, hunt_and_kill,
    code=(START, "until a hunt finds nothing:", CARVE, STUCK, SCAN, FOUND),
    legend={Mark.TRAIL: "not yet scanned", Mark.LIT: "scan"},
    aliases=("hunt kill", "hunt n kill", "hak"),
    card=Card(
        tagline="walks, then scans for a new start",
        idea="{Walk at random} until stuck, then scan for a place to walk on from.",
        time="O(n^2) if each hunt starts at the top; O(n) here, as it skips finished {cells}.",
        graph_time="O(VE) at worst, as each hunt may look at the same edges again.",
        memory="No stack, only marks on the {cells}.",
        result="Long winding {corridors} and few dead ends, like the backtracker's.",
        elsewhere="Trading time for memory, as in garbage collectors that rescan the heap."))

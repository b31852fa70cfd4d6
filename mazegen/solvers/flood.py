"""The colour flood: breadth-first search with no goal, coloured by distance."""

from collections import deque

from ..engine.marks import HUES, Mark
from ..engine.steps import Algorithm, Card, Step, Steps
from ..engine.tables import NOWHERE
from ..engine.watch import Watch
from ..worlds.grid import Grid
from ..worlds.lookups import filled
from ..worlds.world import World
from .breadth_first import WHICH_CELL

POUR = Step("pour paint into one cell", "The paint starts at {b}.", mark=Mark.VISITED)
RING = Step("  start the next ring of colour", "{b} is the first cell at distance {distance}.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
PAINT = Step("  paint each cell in the ring", "{b} is also at distance {distance}: same colour.",
             mark=Mark.VISITED, expands=True, question=WHICH_CELL)


def flood(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    offsets, distance = world.offsets, filled(world.size, NOWHERE)
    distance[start] = ring = 0
    # The moves for one turn of the colour wheel.
    period = max(len(HUES), world.width + world.height) if isinstance(world, Grid) else 10
    queue = watch.queue("queue", deque([start]))
    watch.colours = lambda cell: HUES[distance[cell] * len(HUES) // period % len(HUES)]
    watch.turn = lambda cell: distance[cell] % period / period
    watch.labels = lambda cell: [] if distance[cell] == NOWHERE else [str(distance[cell])]
    watch.facts["distance"] = watch.totals["farthest"] = lambda: ring

    while queue:
        cell = queue.popleft()
        step = POUR if cell == start else RING if distance[cell] > ring else PAINT
        ring = distance[cell]
        for offset in offsets[cell]:
            if distance[cell + offset] == NOWHERE:
                distance[cell + offset] = ring + 1
                queue.append(cell + offset)
        yield step, cell, cell


FLOOD = Algorithm(
    "flood", flood,
    code=(POUR, "while it can spread:", RING, PAINT),
    card=Card(
        idea="Let paint spread from one cell, changing colour as it travels.",
        time="O(n): it is breadth-first search.",
        memory="O(n): a distance for each cell.",
        result="Smooth rings mean direct routes; patchwork means winding ones.",
        elsewhere="Distance maps in games and robots; the paint bucket."))

"""The colour flood: breadth-first search with no goal, coloured by distance."""

from collections import deque

from ..engine.marks import HUES, Mark
from ..engine.steps import Algorithm, Card, Step, Steps
from ..engine.watch import Watch
from ..worlds.terrain import Terrain
from .breadth_first import WHICH_CELL

POUR = Step("pour paint into one cell", "The paint starts at {b}.", mark=Mark.VISITED)
RING = Step("  start the next ring of colour", "{b} is the first cell at distance {distance}.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
PAINT = Step("  paint each cell in the ring", "{b} is also at distance {distance}: same colour.",
             mark=Mark.VISITED, expands=True, question=WHICH_CELL)


def flood(terrain: Terrain, watch: Watch) -> Steps:
    grid, start, _, bits, ways, _ = terrain
    distance = [-1] * grid.size
    distance[start] = ring = 0
    period = max(len(HUES), grid.width + grid.height)  # steps for one turn of the wheel
    queue = watch.queue("queue", deque([start]))
    watch.colours = lambda cell: HUES[distance[cell] * len(HUES) // period % len(HUES)]
    watch.turn = lambda cell: distance[cell] % period / period
    watch.labels = lambda cell: [str(distance[cell])] if distance[cell] >= 0 else []
    watch.facts["distance"] = watch.totals["distance"] = lambda: ring

    while queue:
        cell = queue.popleft()
        step = POUR if cell == start else RING if distance[cell] > ring else PAINT
        ring = distance[cell]
        for direction in ways[bits[cell]]:
            if distance[cell + direction] < 0:
                distance[cell + direction] = ring + 1
                queue.append(cell + direction)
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

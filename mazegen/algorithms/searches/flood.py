"""The colour flood: breadth-first search with no goal, coloured by distance."""

from collections import deque
from collections.abc import Sequence

from ...engine.algorithm import Algorithm, Card, Inputs
from ...engine.marks import HUES, Mark
from ...engine.steps import Step, StepsTo
from ...engine.tables import NOWHERE
from ...engine.watch import Watch
from ...problems.flooding import FLOODING, Flood
from ...worlds.grid import Grid
from ...worlds.lookups import filled
from ...worlds.world import World
from .bfs import WHICH_CELL

POUR = Step("pour paint into one {cell}", "The paint starts at {b}.", mark=Mark.VISITED)
RING = Step("  start the next ring of colour", "{b} is the first {cell} at distance {distance}.",
            mark=Mark.VISITED, expands=True, notable=True, question=WHICH_CELL)
PAINT = Step("  paint each {cell} in the ring", "{b} is also at distance {distance}: same colour.",
             mark=Mark.VISITED, expands=True, question=WHICH_CELL)


def flood(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Flood]:
    start, offsets, distance = inputs.start, world.offsets, filled(world.size, NOWHERE)
    distance[start] = ring = 0
    queue = watch.queue("queue", deque([start]))
    _show(watch, distance)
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
    return Flood(farthest=ring)


def _show(watch: Watch, distance: Sequence[int]) -> None:
    world = watch.world
    # The moves for one turn of the colour wheel.
    period = max(len(HUES), world.width + world.height) if isinstance(world, Grid) else 10
    watch.colours = lambda cell: HUES[distance[cell] * len(HUES) // period % len(HUES)]
    watch.turn = lambda cell: distance[cell] % period / period
    watch.labels = lambda cell: [] if distance[cell] == NOWHERE else [str(distance[cell])]


FLOOD = Algorithm(
    "flood", FLOODING, flood,
    code=(POUR, "while it can spread:", RING, PAINT),
    card=Card(
        idea="Let paint spread from one {cell}, changing colour as it travels.",
        time="O(n): it is breadth-first search.",
        memory="O(n): a distance for each {cell}.",
        result="Smooth rings mean direct routes; patchwork means winding ones.",
        elsewhere="Distance maps in games and robots; the paint bucket."))

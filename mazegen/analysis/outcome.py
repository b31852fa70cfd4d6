"""Follow a run to its end, and say what it came to: for `trace`, and for worksheets."""

from typing import NamedTuple

from ..engine.jobs import Job
from ..engine.run import Script, walls_opened
from ..engine.steps import PAUSE_EVERY
from ..engine.tables import SearchTable, Table
from ..worlds.world import Cost


class Outcome(NamedTuple):
    table: Table
    order: list[int]  # the vertices that a solver expanded
    path: list[int]
    failure: str
    tree: list[tuple[int, int, Cost]]  # the edges that a generator took, in order

    @property
    def distances(self) -> dict[int, float]:
        return dict(self.table.distances()) if isinstance(self.table, SearchTable) else {}


def follow(script: Script) -> Job[Outcome]:
    run, world = script.start(), script.world
    watch, order, tree = run.watch, list[int](), list[tuple[int, int, Cost]]()
    watch.table.keep_all()  # a search brings its own, which always does
    for event in run.events():
        step, a, b = event
        if step.expands:
            order.append(b)
        elif step.carves:
            tree.append((a, b, watch.table[-1].values[1]))
        elif step.sweeps:
            tree += [(*world.ends(wall), 1) for wall in walls_opened(world, event)]
        if run.count % PAUSE_EVERY == 0:
            yield min(1, len(order or tree) / world.area)
    return Outcome(watch.table, order, run.path, run.failure, tree)

"""Wrap an algorithm so that its run shows just what a sheet asks for, in the key and on screen."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import islice
from typing import Any

from mazegen.engine.steps import Algorithm, Step, Steps
from mazegen.engine.tables import Table
from mazegen.engine.watch import Watch
from mazegen.solvers import dijkstra
from mazegen.solvers.paths import NO_WAY, lineage, trace, unlinked
from mazegen.worlds.world import World

from .exam_tables import ExamTable


def tabled(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    def steps(*inputs: Any) -> Steps:
        watch, events = inputs[-1], algorithm.steps(*inputs)
        first = list(islice(events, 1))  # by which it has set up its own table
        watch.table = table(watch)
        yield from first
        yield from events

    return algorithm._replace(steps=steps)


def examined(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    """Each sentence ends with the row's queue, stack or sets, which a narrow panel cuts short."""
    def steps(*inputs: Any) -> Steps:
        watch = inputs[-1]
        watch.facts["held"] = lambda: _held(watch.table)
        for step, a, b in tabled(algorithm, table).steps(*inputs):
            yield told.get(step, step), a, b

    told = {step: copy(step) for step in algorithm.code if isinstance(step, Step)}
    for step in told.values():
        step.says += "{held}"
    return algorithm._replace(steps=steps, code=tuple(
        told[line] if isinstance(line, Step) else line for line in algorithm.code))


def _held(table: Table) -> str:
    if not len(table):
        return ""
    return f" This row's {table.columns[-1].name}: {table[table.latest].values[-1]}."


def numbering(solver: Algorithm) -> Algorithm:
    """Each cell shows its place in the order of expansion. Under that, A* keeps its g + h."""
    def steps(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
        def labels(cell: int) -> Sequence[str]:
            return [str(numbers.get(cell, "")), *(own_labels(cell)[1:] if own_labels else ())]

        numbers: dict[int, int] = {}
        for event in tabled(solver, ExamTable).steps(world, start, goal, watch):
            if watch.labels is not labels:
                own_labels, watch.labels = watch.labels, labels
            if event[0].expands:
                numbers[event[2]] = len(numbers) + 1
            yield event

    return solver._replace(steps=steps)


def _everywhere(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    came_from = unlinked(world, start)
    for step, a, b in dijkstra.dijkstra(world, start, None, watch):
        if step.links:
            came_from[b] = a
        yield step, a, b
    assert goal is not None
    yield from trace(lineage(came_from, goal))


# It does not stop at the exit, as a sheet asks for every cell's distance.
DIJKSTRA_TO_THE_END = dijkstra.ALGORITHM._replace(steps=_everywhere, code=tuple(
    line for line in dijkstra.ALGORITHM.code if line not in (dijkstra.FOUND, NO_WAY)))

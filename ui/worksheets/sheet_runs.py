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


def _with_table(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    """Return the algorithm with another table in place of its own."""
    def steps(*inputs: Any) -> Steps:
        watch, events = inputs[-1], algorithm.steps(*inputs)
        first = list(islice(events, 1))  # by which it has set up its own table
        watch.table = table(watch)
        yield from first
        yield from events

    return algorithm._replace(steps=steps)


def with_exam_table(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    """Return the algorithm with an exam's table, whose last column also ends each sentence.

    A narrow panel cuts that column short.
    """
    def steps(*inputs: Any) -> Steps:
        watch = inputs[-1]
        watch.facts["last_column"] = lambda: _last_column(watch.table)
        for step, a, b in _with_table(algorithm, table).steps(*inputs):
            yield reworded.get(step, step), a, b

    reworded = {step: copy(step) for step in algorithm.code if isinstance(step, Step)}
    for step in reworded.values():
        step.says += "{last_column}"
    return algorithm._replace(steps=steps, code=tuple(
        reworded[line] if isinstance(line, Step) else line for line in algorithm.code))


def _last_column(table: Table) -> str:
    if not len(table):
        return ""
    return f" This row's {table.columns[-1].name}: {table[table.latest].values[-1]}."


def with_numbered_cells(solver: Algorithm) -> Algorithm:
    """Return the solver with each cell labelled by its turn, above any further labels."""
    def steps(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
        def labels(cell: int) -> Sequence[str]:
            return [str(numbers.get(cell, "")), *(own_labels(cell)[1:] if own_labels else ())]

        numbers: dict[int, int] = {}
        for event in _with_table(solver, ExamTable).steps(world, start, goal, watch):
            if watch.labels is not labels:
                own_labels, watch.labels = watch.labels, labels
            if event[0].expands:
                numbers[event[2]] = len(numbers) + 1
            yield event

    return solver._replace(steps=steps)


def _everywhere(world: World, start: int, goal: int | None, watch: Watch) -> Steps:
    """Run Dijkstra's algorithm until every cell has its distance, then trace the path."""
    came_from = unlinked(world, start)
    for step, a, b in dijkstra.dijkstra(world, start, None, watch):
        if step.links:
            came_from[b] = a
        yield step, a, b
    assert goal is not None
    yield from trace(lineage(came_from, goal))


DIJKSTRA_TO_THE_END = dijkstra.ALGORITHM._replace(steps=_everywhere, code=tuple(
    line for line in dijkstra.ALGORITHM.code if line not in (dijkstra.FOUND, NO_WAY)))

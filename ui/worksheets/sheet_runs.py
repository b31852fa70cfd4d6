"""Wrap an algorithm so that its run shows just what a sheet asks for, in the key and on screen."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import islice
from typing import Any

from mazegen.algorithms.searches import dijkstra
from mazegen.engine.algorithm import Algorithm, Inputs
from mazegen.engine.jobs import finish
from mazegen.engine.steps import Event, Step, Steps, StepsTo
from mazegen.engine.tables import Table
from mazegen.engine.watch import Watch
from mazegen.problems.path import NO_WAY, Search
from mazegen.worlds.world import World

from .exam_tables import ExamTable


def _with_table(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    """Return the algorithm with another table in place of its own."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Any]:
        events: Any = algorithm.steps(world, inputs, watch)
        first = list(islice(events, 1))  # by which it has set up its own table
        watch.table = table(watch)
        yield from first
        return (yield from events)

    return algorithm._replace(steps=steps)


def with_exam_table(algorithm: Algorithm, table: Callable[[Watch], Table]) -> Algorithm:
    """Return the algorithm with an exam's table, whose last column also ends each sentence.

    A narrow panel cuts that column short.
    """
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Any]:
        watch.facts["last_column"] = lambda: _last_column(watch.table)
        return (yield from _each(_with_table(algorithm, table).steps(world, inputs, watch),
                                 lambda step, a, b: (reworded.get(step, step), a, b)))

    reworded = {step: copy(step) for step in algorithm.code if isinstance(step, Step)
                and not (step.traces or step.fails)}
    for step in reworded.values():
        step.says += "{last_column}"
    return algorithm._replace(steps=steps, code=tuple(
        reworded.get(line, line) if isinstance(line, Step) else line for line in algorithm.code))


def _last_column(table: Table) -> str:
    if not len(table):
        return ""
    return f" This row's {table.columns[-1].name}: {table[table.latest].values[-1]}."


def with_numbered_cells(solver: Algorithm) -> Algorithm:
    """Return the solver with each cell labelled by its turn, above any further labels."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Any]:
        own_labels: Callable[[int], Sequence[str]] | None = None

        def labels(cell: int) -> Sequence[str]:
            return [str(numbers.get(cell, "")), *(own_labels(cell)[1:] if own_labels else ())]

        def numbered(step: Step, a: int, b: int) -> Event:
            nonlocal own_labels
            if watch.labels is not labels:
                own_labels, watch.labels = watch.labels, labels
            if step.expands:
                numbers[b] = len(numbers) + 1
            return step, a, b

        numbers: dict[int, int] = {}
        return (yield from _each(_with_table(solver, ExamTable).steps(world, inputs, watch),
                                 numbered))

    return solver._replace(steps=steps)


def _each(events: Steps, change: Callable[[Step, int, int], Event]) -> StepsTo[Any]:
    """Pass each event through a function, and return what the algorithm does."""
    while True:
        try:
            event = next(events)
        except StopIteration as stop:
            return stop.value
        yield change(*event)


def _everywhere(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
    """Run Dijkstra's algorithm until every cell has its distance, and give the path as well."""
    everywhere = yield from dijkstra.dijkstra(world, inputs._replace(goal=None), watch)
    search = finish(dijkstra.dijkstra(world, inputs, Watch(world)))
    search.distance_to = everywhere.distance_to
    return search


DIJKSTRA_TO_THE_END = dijkstra.ALGORITHM._replace(steps=_everywhere, code=tuple(
    line for line in dijkstra.ALGORITHM.code if line not in (dijkstra.FOUND, NO_WAY)))

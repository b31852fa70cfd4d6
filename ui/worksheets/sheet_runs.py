"""Wrap an algorithm so that its run shows just what a sheet asks for, in the key and on screen."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, cast

from mazegen.engine.algorithm import Algorithm, Inputs
from mazegen.engine.jobs import finish
from mazegen.engine.step_tables import StepTable, by_step
from mazegen.engine.steps import Event, Step, Steps, StepsTo
from mazegen.engine.tables import Table
from mazegen.engine.watch import Watch
from mazegen.problems.path import Search
from mazegen.worlds.world import World


def with_rows_spoken(algorithm: Algorithm) -> Algorithm:
    """Return the algorithm with its table by step, whose latest row also ends each sentence."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Any]:
        def spoken(step: Step, a: int, b: int) -> Event:
            watch.facts["row"] = lambda: _latest_row(watch.table)
            return reworded.get(step, step), a, b

        return _each(by_step(algorithm).steps(world, inputs, watch), spoken)

    reworded = {step: copy(step) for step in algorithm.code if isinstance(step, Step)
                and not (step.traces or step.fails)}
    for step in reworded.values():
        step.says += "{row}"
    return algorithm._replace(steps=steps, code=tuple(
        reworded.get(line, line) if isinstance(line, Step) else line for line in algorithm.code))


def _latest_row(table: Table) -> str:
    return f" {table.latest_in_full()}".rstrip() if isinstance(table, StepTable) and table else ""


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
        return _each(by_step(solver, StepTable).steps(world, inputs, watch), numbered)

    return solver._replace(steps=steps)


def past_the_exit(solver: Algorithm) -> Algorithm:
    """Return the solver as it runs until every cell has its distance, still giving the path."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
        everywhere = yield from search(world, inputs._replace(goal=None), watch)
        result = finish(search(world, inputs, Watch(world)))
        result.distance_to = everywhere.distance_to
        return result

    search = cast("Callable[[World, Inputs, Watch], StepsTo[Search]]", solver.steps)
    return solver._replace(steps=steps, code=tuple(
        line for line in solver.code if isinstance(line, str) or "{exit}" not in line.line))


def _each(events: Steps, change: Callable[[Step, int, int], Event]) -> StepsTo[Any]:
    """Pass each event through a function, and return what the algorithm does."""
    while True:
        try:
            event = next(events)
        except StopIteration as stop:
            return stop.value
        yield change(*event)

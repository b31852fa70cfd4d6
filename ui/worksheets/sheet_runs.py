"""Wrap an algorithm so that its run shows just what a sheet asks for, in the key and on screen."""

from collections.abc import Callable, Sequence
from typing import cast

from mazegen.engine.algorithm import Algorithm, Inputs
from mazegen.engine.jobs import finish
from mazegen.engine.step_tables import StepTable, by_step
from mazegen.engine.steps import Event, Steps, StepsTo
from mazegen.engine.watch import Watch
from mazegen.problems.path import Search, as_search
from mazegen.worlds.world import World


def with_rows_spoken(algorithm: Algorithm) -> Algorithm:
    """Return the algorithm with its table by step, whose latest row also ends each sentence."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> Steps:
        def latest_row(event: Event) -> str:
            is_in_table = not (event[0].traces or event[0].fails)
            if is_in_table and isinstance(watch.table, StepTable) and watch.table:
                return watch.table.latest_in_full()
            return ""

        watch.afterword = latest_row
        return by_step(algorithm).steps(world, inputs, watch)

    return algorithm._replace(steps=steps)


def with_numbered_cells(solver: Algorithm) -> Algorithm:
    """Return the solver with each cell labelled by its turn, above any further labels."""
    def steps(world: World, inputs: Inputs, watch: Watch) -> StepsTo[Search]:
        def labels(cell: int) -> Sequence[str]:
            return [str(numbers.get(cell, "")), *(own_labels(cell)[1:] if own_labels else ())]

        numbers: dict[int, int] = {}
        own_labels: Callable[[int], Sequence[str]] | None = None
        events = by_step(solver, StepTable).steps(world, inputs, watch)
        while True:
            try:
                step, _, cell = event = next(events)
            except StopIteration as stop:
                return as_search(stop.value)
            if watch.labels is not labels:
                own_labels, watch.labels = watch.labels, labels
            if step.expands:
                numbers[cell] = len(numbers) + 1
            yield event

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

"""Run every generator and every solver over many seeds, and average what they did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from time import perf_counter

from mazegen import Maze, MazeGenerator
from mazegen.analysis.figures import Effort, effort, shapes, texture_of
from mazegen.engine.dice import Seed
from mazegen.engine.jobs import Job, part
from mazegen.engine.run import Run, Script
from mazegen.generators import GENERATORS
from mazegen.solvers import SOLVERS, find_solver

from ..config.settings import Settings

Figures = dict[str, float | None]
Comparison = dict[str, Figures]  # by algorithm

_SLICE = 50_000  # steps


def seeds(first: Seed, runs: int) -> list[Seed]:
    """7, 8, 9, ... or cat, cat-2, cat-3, ..."""
    if isinstance(first, int):
        return list(range(first, first + runs))
    return [first, *(f"{first}-{number}" for number in range(2, runs + 1))]


def compare_generators(settings: Settings, seeds: Sequence[Seed]) -> Job[Comparison]:
    table = {}
    for place, name in enumerate(GENERATORS):
        table[name] = yield from part(_textures(settings._replace(algorithm=name), seeds),
                                      place / len(GENERATORS), (place + 1) / len(GENERATORS))
    return table


def compare_solvers(settings: Settings, seeds: Sequence[Seed]) -> Job[Comparison]:
    """All solve the same mazes, so the best path in each is the best that any of them found."""
    solvers = {**SOLVERS, settings.solver: find_solver(settings.solver)}  # which may have options
    trials: dict[str, list[Figures]] = {name: [] for name in solvers}
    for done, seed in enumerate(seeds):
        share = done / len(seeds)
        maze, _, _ = yield from _made(settings._replace(seed=seed).generator(), share)
        results: dict[str, tuple[Effort, float]] = {}
        for name, solver in solvers.items():
            run, ms = yield from _timed(maze.script(solver), share)
            results[name] = effort(maze, run), ms
        shortest = min(work.length for work, _ in results.values() if work.length)
        cheapest = min(work.cost for work, _ in results.values() if work.cost)
        for name, (work, ms) in results.items():
            trials[name].append({
                **work._asdict(), "solved": 100 * bool(work.length), "ms": ms,
                "shortest": 100 * (work.length == shortest),
                "cheapest": 100 * (work.cost == cheapest)})
    return {name: {figure: _mean(trial[figure] for trial in runs) for figure in runs[0]}
            for name, runs in trials.items()}


def _textures(settings: Settings, seeds: Sequence[Seed]) -> Job[Figures]:
    census, on_path, steps, total_ms = Counter[int](), 0, 0, 0.0
    for done, seed in enumerate(seeds):
        maze, run, ms = yield from _made(settings._replace(seed=seed).generator(),
                                         done / len(seeds))
        census += shapes(maze)
        on_path += len(maze.shortest_path)
        steps += run.count
        total_ms += ms
    return {**texture_of(census, on_path)._asdict(),
            "steps": steps / len(seeds), "ms": total_ms / len(seeds)}


def _made(generator: MazeGenerator, share: float) -> Job[tuple[Maze, Run, float]]:
    run, ms = yield from _timed(generator.script(), share)
    return generator.maze_from(run, generator.muddy_cells()), run, ms


def _timed(script: Script, share: float) -> Job[tuple[Run, float]]:
    """A drained run, and the milliseconds that it took."""
    yield share
    began, run = perf_counter(), script.start()
    while run.drain(_SLICE):
        yield share
    return run, 1000 * (perf_counter() - began)


def _mean(values: Iterable[float | None]) -> float | None:
    """A solver that found no path has no length to count."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None

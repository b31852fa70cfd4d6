"""Run every generator and every solver over many seeds, and average what they did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from time import perf_counter

from mazegen import Maze, MazeError, MazeGenerator
from mazegen.algorithms import GENERATORS, SEARCHES, find_solver, fitting
from mazegen.analysis.figures import shapes, texture_of
from mazegen.engine.dice import Seed
from mazegen.engine.jobs import Job, part
from mazegen.engine.run import Run, Script
from mazegen.problems.path import PATH, Search, as_search

from ..config.settings import Settings

Figures = dict[str, float | None]
Comparison = dict[str, Figures]  # by algorithm

_SLICE = 50_000  # steps


def seeds(first: Seed, runs: int) -> list[Seed]:
    """List a seed and those after it: 7, 8, 9, or cat, cat-2, cat-3."""
    if isinstance(first, int):
        return list(range(first, first + runs))
    return [first, *(f"{first}-{number}" for number in range(2, runs + 1))]


def compare_generators(settings: Settings, seeds: Sequence[Seed]) -> Job[Comparison]:
    table = {}
    names = fitting(GENERATORS, settings.generator().lattice)
    for place, name in enumerate(names):
        table[name] = yield from part(_textures(settings._replace(algorithm=name), seeds),
                                      place / len(names), (place + 1) / len(names))
    return table


def compare_solvers(settings: Settings, seeds: Sequence[Seed]) -> Job[Comparison]:
    """Run each search that fits on the same mazes. The best path is the best that any found."""
    chosen = find_solver(settings.solver)  # which may have options
    if chosen.problem is not PATH:
        raise MazeError(f"stats compares searches, and {chosen.name} finds no path")
    trials: dict[str, list[Figures]] = {}
    for done, seed in enumerate(seeds):
        share = done / len(seeds)
        maze, _, _ = yield from _made(settings._replace(seed=seed).generator(), share)
        results: dict[str, tuple[Search, Run, float]] = {}
        for name in dict.fromkeys([*fitting(SEARCHES, maze.world), chosen.name]):
            run, ms = yield from _timed(maze.script(find_solver(name)), share)
            results[name] = as_search(run.result), run, ms
        shortest = min(search.length for search, *_ in results.values() if search.length)
        cheapest = min(search.cost for search, *_ in results.values() if search.cost)
        for name, (search, run, ms) in results.items():
            trials.setdefault(name, []).append({
                "steps": run.count, "expanded": len(search.expanded), "length": search.length,
                "cost": search.cost, "solved": _percent(bool(search.route)), "ms": ms,
                "shortest": _percent(search.length == shortest),
                "cheapest": _percent(search.cost == cheapest)})
    return {name: {figure: _mean(trial[figure] for trial in runs) for figure in runs[0]}
            for name, runs in trials.items()}


def _percent(is_so: bool) -> int:
    return 100 if is_so else 0


def _textures(settings: Settings, seeds: Sequence[Seed]) -> Job[Figures]:
    census, on_path, steps, total_ms = Counter[int](), 0, 0, 0.0
    for done, seed in enumerate(seeds):
        maze, run, ms = yield from _made(settings._replace(seed=seed).generator(),
                                         done / len(seeds))
        census += shapes(maze)
        on_path += len(maze.shortest_path)
        steps += run.count
        total_ms += ms
    return {**texture_of(census, on_path, settings.grid)._asdict(),
            "steps": steps / len(seeds), "ms": total_ms / len(seeds)}


def _made(generator: MazeGenerator, share: float) -> Job[tuple[Maze, Run, float]]:
    run, ms = yield from _timed(generator.script(), share)
    return generator.maze_from(run, generator.muddy_cells()), run, ms


def _timed(script: Script, share: float) -> Job[tuple[Run, float]]:
    """Drain a run, and return it with the milliseconds that it took."""
    yield share
    began, run = perf_counter(), script.start()
    while run.drain(_SLICE):
        yield share
    return run, 1000 * (perf_counter() - began)


def _mean(values: Iterable[float | None]) -> float | None:
    """Average the values that are known. A solver that found no path has no length."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None

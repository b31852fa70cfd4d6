"""How the runners in a race are doing, in words."""

from collections.abc import Sequence

from mazegen import Maze
from mazegen.figures import texture
from mazegen.jobs import Job, part
from mazegen.solvers import SOLVERS

from .pane import Pane


def standing(pane: Pane) -> list[str]:
    """Phrases for a pane's title, the most telling first."""
    if pane.floods:
        return pane.result() if pane.done else []
    work = [] if pane.carves else [f"{pane.timeline.board.expanded} expanded"]
    if not pane.done:
        return work
    return [*(work or [f"done in {pane.index}"]), *reversed(pane.result())]


def score_rows(panes: Sequence[Pane], cheapest: int | None) -> list[list[str]]:
    """The headings, then the runners in the order that they finish."""
    ranked = sorted(panes, key=lambda pane: (bool(pane.failure), pane.timeline.total))
    if panes[0].carves:
        return [["generator", "steps", "dead ends", "junctions", "path"],
                *map(_generator_row, ranked)]
    return [["solver", "steps", "expanded", "length", "cost", "cheapest"],
            *(_solver_row(pane, cheapest) for pane in ranked)]


def solvers_compared(maze: Maze) -> Job[list[list[str]]]:
    """The scoreboard of a race between all of them."""
    panes = {name: Pane(maze.script(solver), maze) for name, solver in SOLVERS.items()}
    for place, pane in enumerate(panes.values()):
        yield from part(pane.solving(), place / len(panes), (place + 1) / len(panes))
    best = panes["dijkstra"].effort
    return score_rows(list(panes.values()), best.cost if best else None)


def _generator_row(pane: Pane) -> list[str]:
    figures = texture(pane.made)
    return [pane.name, str(pane.timeline.total), f"{figures.dead_ends:.0f}%",
            f"{figures.junctions:.0f}%", str(len(pane.made.shortest_path[1:]) or "none")]


def _solver_row(pane: Pane, cheapest: int | None) -> list[str]:
    assert pane.effort
    steps, expanded, length, cost = pane.effort
    outcome = (["-", "-", "no path"] if length is None
               else [str(length), str(cost), "yes" if cost == cheapest else "no"])
    return [pane.name, str(steps), str(expanded), *outcome]

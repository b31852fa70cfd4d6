"""How the runners in a race are doing, in words."""

from collections.abc import Sequence

from mazegen import Maze
from mazegen.analysis.figures import texture
from mazegen.engine.jobs import Job, part
from mazegen.solvers import SOLVERS

from .document import Document
from .playback import Playback


def standing(playback: Playback) -> list[str]:
    """Phrases for a runner's title, the most telling first."""
    if playback.floods:
        return playback.result() if playback.done else []
    work = [] if playback.carves else [f"{playback.timeline.board.expanded} expanded"]
    if not playback.done:
        return work
    if playback.failure:
        return [*playback.result(), *work]
    return [*(work or [f"done in {playback.index}"]), *reversed(playback.result())]


def score_rows(playbacks: Sequence[Playback], cheapest: int | None,
               one_route: bool) -> list[list[str]]:
    """The headings, then the runners in the order that they finish."""
    ranked = sorted(playbacks, key=lambda runner: (bool(runner.failure), runner.timeline.total))
    if playbacks[0].carves:
        return [["generator", "steps", "dead ends", "junctions", "moves"],
                *map(_generator_row, ranked)]
    return [["solver", "steps", "expanded", "moves", "cost", "cheapest"],
            *(_solver_row(playback, cheapest, one_route) for playback in ranked)]


def tie_remark(document: Document) -> str:
    if not document.one_route:
        return ""
    return ("There is only one route, so all find the same path."
            + " M adds loops and mud." * document.generated)


def winners(rows: list[list[str]]) -> str:
    """The gist of a scoreboard, for when it has no room."""
    (kind, *_), (first, *_), cheapest = rows[0], rows[1], [row[0] for row in rows if "yes" in row]
    if kind == "solver" and not any(row[3].isdigit() for row in rows):
        return "Nobody reached the exit."
    names = "all" if len(cheapest) == len(rows) - 1 else ", ".join(cheapest)
    return f"First: {first}." + f" Cheapest: {names}." * bool(cheapest)


def solvers_compared(maze: Maze, one_route: bool) -> Job[list[list[str]]]:
    """The scoreboard of a race between all of them."""
    playbacks = {name: Playback(maze.script(solver), maze) for name, solver in SOLVERS.items()}
    for place, playback in enumerate(playbacks.values()):
        yield from part(playback.solving(), place / len(playbacks), (place + 1) / len(playbacks))
    best = playbacks["dijkstra"].effort
    return score_rows(list(playbacks.values()), best.cost if best else None, one_route)


def _generator_row(playback: Playback) -> list[str]:
    figures = texture(playback.made)
    return [playback.name, str(playback.timeline.total), f"{figures.dead_ends:.0f}%",
            f"{figures.junctions:.0f}%", str(len(playback.made.shortest_path[1:]) or "none")]


def _solver_row(playback: Playback, cheapest: int | None, one_route: bool) -> list[str]:
    assert playback.effort
    steps, expanded, length, cost = playback.effort
    outcome = (["-", "-", "missed" if playback.missed else "no path"] if length is None
               else [str(length), str(cost),
                     "no" if cost != cheapest else "tie" if one_route else "yes"])
    return [playback.name, str(steps), str(expanded), *outcome]

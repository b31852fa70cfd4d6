"""A depth-first search's intervals, as bars along its clock, so that their nesting shows."""

from collections.abc import Sequence

from mazegen.engine.marks import Mark
from mazegen.engine.watch import Intervals
from mazegen.worlds.world import World

from ..canvas import Line, padded
from ..look import Look
from .room import label, longest_name

MOST_BARS = 10
_WIDEST_NAME, _WIDEST_TICK = 9, 3


def intervals_height(world: World) -> int:
    """Return the rows that the bars want, heading included."""
    return 1 + min(world.area, MOST_BARS)


def interval_lines(look: Look, width: int, rows: int, world: World,
                   intervals: Intervals) -> list[Line]:
    """Return a heading, and a bar for each of the vertices that were stamped last."""
    discovered, finished, stamped = intervals
    now = len(stamped)
    shown = sorted(_latest(stamped, rows - 1), key=discovered.__getitem__)
    first = discovered[shown[0]] if shown else 1
    last = 2 * world.area if world.area < rows else max(now, first + 2 * rows)
    names, times = min(longest_name(world), _WIDEST_NAME), 2 * len(str(2 * world.area)) + 1
    room = max(2, width - names - times - 2)
    tick = min(_WIDEST_TICK, (room - 1) / max(1, last - first))

    def bar(vertex: int) -> Line:
        start = min(room - 2, int((discovered[vertex] - first) * tick))
        end = max(start + 1, int(((finished[vertex] or now) - first) * tick))
        name = label(world, [vertex], names, bare=True)
        drawn = f"[{'─' * (end - start - 1)}{']' if finished[vertex] else '─'}"
        return [(padded(name, names + 1 + start), look.text),
                (drawn, look.on(Mark.VISITED if finished[vertex] else Mark.TRAIL)),
                (" " * (room - end), look.text),
                (f"{discovered[vertex]}/{finished[vertex] or ''}", look.text)]

    return [[("intervals", look.accent), (f" (time {now:,})", look.dim)], *map(bar, shown)]


def _latest(stamped: Sequence[int], count: int) -> set[int]:
    """Return up to `count` different vertices from the end of a list."""
    latest: set[int] = set()
    for vertex in reversed(stamped):
        if len(latest) >= count:
            break
        latest.add(vertex)
    return latest

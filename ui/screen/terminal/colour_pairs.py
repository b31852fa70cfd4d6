"""Sharing out a terminal's few colour pairs."""

from collections.abc import Callable

from mazegen.render.palettes import BLACK, rgb

from ..canvas import Canvas


class Pairs:
    """Colour pairs, each defined on first use. When none is left, the nearest has to do."""

    def __init__(self, limit: int, define: Callable[[int, int, int], None]) -> None:
        self._limit, self._define = limit, define
        self._numbers = {(-1, -1): 0}
        self._ran_out = False

    def number(self, fg: int, bg: int) -> int:
        """Return the number of the pair for two colours."""
        numbers = self._numbers
        if (fg, bg) not in numbers:
            if len(numbers) == self._limit:
                self._ran_out = True
                return numbers[min(numbers, key=lambda pair: (
                    2 * _distance(pair[1], bg) + _distance(pair[0], fg)))]
            numbers[fg, bg] = len(numbers)
            self._define(numbers[fg, bg], fg, bg)
        return numbers[fg, bg]

    def are_stale(self, canvas: Canvas) -> bool:
        """Tell whether the pairs ran out on this canvas, with enough unused to start again."""
        if not self._ran_out:
            return False
        self._ran_out = False
        used = {style[:2] for row in canvas.rows for _, line in row for _, style in line}
        return len(self._numbers.keys() - used) > self._limit // 8


def _distance(one: int, other: int) -> int:
    if min(one, other) < BLACK:  # a basic colour, whose value only the terminal knows
        return 0 if one == other else 1000
    return sum(abs(a - b) for a, b in zip(rgb(one), rgb(other)))

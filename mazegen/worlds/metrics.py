"""Ways to measure a distance, from how far it is across and how far down."""

from collections.abc import Callable
from math import ceil, hypot, sqrt
from operator import add
from typing import NamedTuple

# Rounded up to 36 bits, so that sums of moves are exact, and equal routes tie.
ROOT_TWO = ceil(sqrt(2) * 2**36) / 2**36


class Metric(NamedTuple):
    title: str
    measure: Callable[[float, float], float]


def _octile(across: float, down: float) -> float:
    """Measure a route that goes diagonally for as long as that helps, and then straight."""
    return across + (ROOT_TWO - 1) * down if across > down else down + (ROOT_TWO - 1) * across


METRICS = {
    "manhattan": Metric("Manhattan", add),
    "euclidean": Metric("straight line", hypot),
    "octile": Metric("octile", _octile),
    "zero": Metric("0", lambda across, down: 0),
}

"""A graph's weights as whole numbers, so that 0.1 + 0.2 ties with 0.3, as it does on paper."""

from collections.abc import Sequence
from typing import Any

from ..errors import MazeError, quoted

LARGEST, SMALLEST = 1e15, 1e-15
_MOST_PLACES = 12


def in_units(numbers: Sequence[Any]) -> tuple[Sequence[int], int]:
    """Return each number as a count of some small unit, and how many of that unit make 1."""
    if set(map(type, numbers)) <= {int} and max(map(abs, {0, *numbers})) <= LARGEST:
        return numbers, 1
    floats = list(map(checked, numbers))
    for unit in (10**places for places in range(_MOST_PLACES + 1)):
        if all(round(number * unit) / unit == number for number in floats):
            return [round(number * unit) for number in floats], unit
    ratios = [number.as_integer_ratio() for number in floats]  # nobody wrote these by hand
    unit = max(denominator for _, denominator in ratios)
    return [numerator * (unit // denominator) for numerator, denominator in ratios], unit


def checked(number: Any) -> float:
    """Return a weight as a float. Raises MazeError if it is no number, or out of range."""
    if not hasattr(number, "__float__") or isinstance(number, (bool, str, complex)):
        raise MazeError(f"{quoted(number)} is not a number")
    if number and (number != number or not SMALLEST <= abs(number) <= LARGEST):
        raise MazeError(f"{quoted(number)} is out of range; a number is 0, or from {SMALLEST:g} to "
                        f"{LARGEST:g} in size")
    return float(number)

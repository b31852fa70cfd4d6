"""The places that a user can name on a grid."""

from ..errors import MazeError

Point = tuple[int, int]


class Rectangle:
    """The places of `height` rows of `width` cells."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def describe_places(self) -> str:
        return f"x runs from 0 to {self.width - 1} and y from 0 to {self.height - 1}"

    def endpoints(self, entry: Point, exit: Point) -> tuple[Point, Point]:
        """Return the places that the settings' entry and exit stand for."""
        return entry, exit

    def check_endpoints(self, **ends: Point) -> None:
        """Check `entry=`, `exit=` or both."""
        for name, (x, y) in ends.items():
            if not self.holds(x, y):
                raise MazeError(f"the {name} {x},{y} is outside the maze; {self.describe_places()}")
        if len(set(ends.values())) < len(ends):
            raise MazeError(f"the entry and the exit are both {x},{y}; they must differ")

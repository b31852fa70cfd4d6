"""A list from which any item can be taken quickly, while the rest keep their order."""

from collections.abc import Iterator

_GAP = -1


class ActiveList:
    """Deleting from the middle of a list is slow, so an item leaves a gap for a while.

    The last of `items` is never a gap, so it is the newest.
    """

    def __init__(self) -> None:
        self.items: list[int] = []
        self._gaps = 0

    def random_place(self, numbers: Iterator[int]) -> int:
        items = self.items
        while items[place := next(numbers) % len(items)] == _GAP:
            pass
        return place

    def retire(self, place: int) -> None:
        items, gaps = self.items, self._gaps + 1
        items[place] = _GAP
        while items and items[-1] == _GAP:
            items.pop()
            gaps -= 1
        if 8 * gaps > len(items):
            items[:], gaps = [item for item in items if item != _GAP], 0
        self._gaps = gaps

    def size(self) -> int:
        return len(self.items) - self._gaps

    def newest_first(self) -> Iterator[int]:
        return (item for item in reversed(self.items) if item != _GAP)

"""Union-find: which cells are already connected?"""

from ..engine.marks import SETS

_SMALL = 120  # items


class DisjointSets:
    """Each item knows its set's leader, so a find is one look-up: `leader[item]`.

    A union renames the members of the smaller set, so no item is renamed more than log n times.
    """

    def __init__(self, size: int) -> None:
        self.leader = list(range(size))
        self._next_member = self.leader[:]  # each set is a ring
        self._size = [1] * size

    def union(self, kept: int, renamed: int) -> None:
        """Merge two different sets, given by their leaders."""
        leader, next_member, size = self.leader, self._next_member, self._size
        if size[kept] < size[renamed]:
            kept, renamed = renamed, kept
        size[kept] += size[renamed]
        leader[renamed] = kept
        member = first = next_member[renamed]
        while member != renamed:
            leader[member] = kept
            member = next_member[member]
        next_member[renamed] = next_member[kept]
        next_member[kept] = first

    def colour(self, item: int) -> int:
        """A set's colour. On a small grid no two sets share one, for as long as colours last."""
        mine = self.leader[item]
        if len(self.leader) > _SMALL:
            return SETS[_scatter(mine)]
        taken: list[int] = []
        for leader in sorted({other for other in self.leader if self._size[other] > 1} | {mine}):
            choices = [*SETS[_scatter(leader):], *SETS]
            taken.append(next((colour for colour in choices if colour not in taken), choices[0]))
            if leader == mine:
                break
        return taken[-1]


def _scatter(leader: int) -> int:
    return leader * 7919 % 10007 % len(SETS)

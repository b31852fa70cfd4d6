"""Union-find: which vertices are already connected?"""

from ..engine.marks import SETS

_SMALL = 120  # items


class DisjointSets:
    """A forest, with a tree for each set. A tree's root is its own parent, and names the set."""

    def __init__(self, size: int) -> None:
        self.parent = list(range(size))
        self.size = [1] * size  # of each root's tree

    def find(self, item: int) -> int:
        """Climb to the root. Then compress the path: hang all of it straight from the root."""
        parent = self.parent
        root = parent[item]
        if parent[root] == root:
            return root
        while parent[root] != root:
            root = parent[root]
        while parent[item] != root:
            parent[item], item = root, parent[item]
        return root

    def union(self, root: int, other_root: int) -> None:
        """Merge two sets, given by their roots. The smaller goes under, so no tree grows tall."""
        size = self.size
        if size[root] < size[other_root]:
            root, other_root = other_root, root
        self.parent[other_root] = root
        size[root] += size[other_root]

    def root(self, item: int) -> int:
        """Return what `find` would, without compressing the path."""
        while self.parent[item] != item:
            item = self.parent[item]
        return item

    def colour(self, item: int) -> int:
        """Return the colour of an item's set. In a small world sets differ, while colours last."""
        mine = self.root(item)
        if len(self.parent) > _SMALL:
            return SETS[_scatter(mine)]
        taken: list[int] = []
        for root, parent in enumerate(self.parent[:mine + 1]):
            if root == mine or root == parent and self.size[root] > 1:
                choices = [*SETS[_scatter(root):], *SETS]
                taken.append(next((new for new in choices if new not in taken), choices[0]))
        return taken[-1]


def _scatter(root: int) -> int:
    return root * 7919 % 10007 % len(SETS)

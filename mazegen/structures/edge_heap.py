"""Prim's heap of the edges that lead out of its tree."""

from collections.abc import Callable, Sequence
from heapq import heapify

from ..engine.watch import Item, Watch
from .weights import Ranking

CROWDED = 300_000  # a larger heap outgrows the processor's cache, so its stale edges go all at once


def edge_heap(ranking: Ranking, outside: Sequence[int],
              watch: Watch) -> tuple[list[int], Callable[[], None]]:
    """An empty heap, and a function that clears the stale edges out of it when it is crowded."""
    def show(rank: int) -> Item:
        weight, *ends = ranking.edge(rank)
        return Item(tuple(sorted(ends)), watch.world.spell(weight))

    heap, crowded = watch.heap("min-heap", [], show), CROWDED

    def leads_outside(rank: int) -> bool:
        _, a, b = ranking.edge(rank)
        return outside[a] != outside[b]

    def sweep() -> None:
        nonlocal crowded
        if len(heap) > crowded:
            heap[:] = filter(leads_outside, heap)
            heapify(heap)
            crowded = max(CROWDED, 3 * len(heap))

    return heap, sweep

"""A random directed example, with both cycles and arcs that no way leads back from."""

from ..engine.draft import Draft

_TRIES = 50


def one_way_streets(draft: Draft) -> Draft:
    """Point the edges at random several times, and keep the try nearest to three components."""
    def pointed() -> Draft:
        arcs = [(a, b) if next(draft.numbers) % 2 else (b, a) for a, b in draft.edges]
        return draft._replace(edges=arcs, directed=True, weighted=False)

    return min((pointed() for _ in range(_TRIES)), key=lambda one: abs(_count_components(one) - 3))


def _count_components(draft: Draft) -> int:
    """Count the strong components. Two vertices share one just when they reach the same set."""
    reach = [{vertex} for vertex in range(draft.size)]
    for _ in range(draft.size):
        for tail, head in draft.edges:
            reach[tail] |= reach[head]
    return len(set(map(frozenset, reach)))

"""What Dijkstra, A* and Bellman-Ford share: g, the cheapest cost so far, and relaxing an edge."""

from collections.abc import Callable, MutableSequence
from math import inf

from ..engine.marks import Mark
from ..engine.steps import Ask, Question, Shape, Step, idle
from ..engine.tables import SearchTable
from ..engine.watch import Watch
from ..worlds.lookups import filled
from ..worlds.world import Cost, Trait, World

WHICH_CELL = Question("Which cell leaves the heap next?", Ask.NEXT_OUT)
IS_IT_BETTER = Question("The edge from {a} to {b} is next. Does relaxing it lower g for {b}?",
                        needs=Trait.NAMED)

STALE = Step("  skip it if it is done",
             "This item for {b} is stale: {b} left the heap earlier, and is done.",
             question=WHICH_CELL)
TEST = "    if g[u] + cost(u,v) < g[v]:"
KEEP = idle("    else leave g[v] as it is",
            "{sum} is not less than {g}, so {b} stays as it is.", IS_IT_BETTER, "no")


def too_late(needs: Trait) -> Step:
    """A cheaper way to a done vertex. Only a negative weight or a wrong h can turn one up."""
    return Step("      if v is done, skip it",
                "{sum} < {g}, but {b} is done, and is not looked at again.", Shape.WALL,
                rejects=True, question=IS_IT_BETTER, answer="no", needs=needs)


def relax(line: str) -> Step:
    return Step(line, "{sum} < {was}, so {b} becomes {g}, via {a}.", Shape.CELL, mark=Mark.FRONTIER,
                links=True, question=IS_IT_BETTER, answer="yes")


RELAX = relax("      relax: lower g[v], push v")
TOO_LATE = too_late(Trait.NEGATIVE)


def known_costs(world: World, start: int, watch: Watch, h: Callable[[int], Cost] | None = None,
                passes: Callable[[], int] | None = None) -> MutableSequence[Cost]:
    """g, which is 0 for the start and infinite for the rest, with all that shows it."""
    def added(a: int, b: int) -> str:
        weight = world.weight(a, b)
        return f"{spell(g[a])} {'-' if weight < 0 else '+'} {spell(abs(weight))}"

    def labels(cell: int) -> list[str]:
        if g[cell] == inf:
            return []
        if not h:
            return [brief(g[cell])]
        parts = f"{brief(g[cell])}+{brief(h(cell))}"
        # A grid's cells are narrow, so there f comes first.
        return [parts] if Trait.NAMED in world.traits else [brief(g[cell] + h(cell)), parts]

    g, spell, brief = filled(world.size, inf), world.spell, world.brief
    g[start] = 0
    watch.table = table = SearchTable(world, weighted=True, h=h, passes=passes)
    watch.costs, watch.labels = g, labels
    watch.facts["was"] = lambda: spell(table.was)
    watch.edge_facts.update(sum=added, g=lambda _, b: spell(g[b]))
    return g

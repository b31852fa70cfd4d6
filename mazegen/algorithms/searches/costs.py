"""What Dijkstra, A* and Bellman-Ford share: g, the cheapest cost so far, and relaxing an edge."""

from collections.abc import Callable, MutableSequence, Sequence
from math import inf

from ...engine.algorithm import Record
from ...engine.marks import Mark
from ...engine.steps import Ask, Event, Question, Shape, Step, idle
from ...engine.tables import SearchTable
from ...engine.watch import Watch
from ...worlds.lookups import filled
from ...worlds.world import Cost, Trait, World

WHICH_CELL = Question("Which {cell} leaves the heap next?", Ask.NEXT_OUT)
IS_IT_BETTER = Question("The edge from {a} to {b} is next. Does relaxing it lower g for {b}?",
                        needs=Trait.GRAPH, givens="Compare {sum} with {before}.")

STALE = Step("  skip it if it is done",
             "This item for {b} is stale: {b} left the heap earlier, and is done.",
             question=WHICH_CELL)
TEST = "    if g[u] + cost(u,v) < g[v]:"
KEEP = idle("    else leave g[v] as it is",
            "{sum} is not less than {g}, so {b} stays as it is.", IS_IT_BETTER, "no")


def too_late(needs: Trait) -> Step:
    """Make the step for a cheaper way to a done vertex, which a negative weight or h can cause."""
    return Step("      if v is done, skip it",
                "{sum} < {g}, but {b} is done, and is not looked at again.", Shape.WALL,
                rejects=True, question=IS_IT_BETTER, answer="no", needs=needs)


def relax(line: str) -> Step:
    """Make the step that lowers a g, with its line of pseudo-code."""
    return Step(line, "{sum} < {before}, so {b} becomes {g}, via {a}.", Shape.CELL,
                mark=Mark.FRONTIER, links=True, question=IS_IT_BETTER, answer="yes")


RELAX = relax("      relax: lower g[v], push v")
RELAX_IN_PASS = relax("      relax: lower g[v]")
TOO_LATE = too_late(Trait.NEGATIVE)


def unreached(world: World, start: int) -> MutableSequence[Cost]:
    """Make g, which is 0 for the start and infinite for the rest."""
    g = filled(world.size, inf)
    g[start] = 0
    return g


def nothing_falls(run: Record) -> bool:
    """Tell whether each vertex's first g was also its last."""
    return not any(row.replaced for row in run.watch.table)


def show_costs(watch: Watch, g: Sequence[Cost], h: Callable[[int], Cost] | None = None,
               passes: Callable[[], int] | None = None) -> None:
    """Offer g to the screen: as labels, as a table, and as the sums in each step's sentence."""
    def before(a: int, b: int) -> str:
        """Spell what g was for `b` before the step that has just run."""
        return spell(table.was if table.has_just_linked else g[b])

    def added(a: int, b: int) -> str:
        weight = world.weight(a, b)
        first = before(a, b) if a == b else spell(g[a])
        return f"{first} {'-' if weight < 0 else '+'} {spell(abs(weight))}"

    def labels(cell: int) -> list[str]:
        if g[cell] == inf:
            return []
        if not h:
            return [brief(g[cell])]
        parts = f"{brief(g[cell])}+{brief(h(cell))}"
        # A grid's cells are narrow, so there f comes first.
        return [parts] if Trait.GRAPH in world.traits else [brief(g[cell] + h(cell)), parts]

    def needs_no_sum(event: Event) -> bool:
        """Tell whether a relaxation's far end had no g, or has one that is no higher."""
        step, a, b = event
        if step.question is not IS_IT_BETTER:
            return False
        return table.was == inf if step.links else g[b] <= g[a] and world.weight(a, b) >= 0

    world = watch.world
    spell, brief = world.spell, world.brief
    watch.table = table = SearchTable(world, weighted=True, h=h, passes=passes)
    watch.labels, watch.is_obvious = labels, needs_no_sum
    watch.edge_facts.update(sum=added, g=lambda _, b: spell(g[b]), before=before)

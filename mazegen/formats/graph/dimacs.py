"""DIMACS: a `p` line of counts, and then an `a` line for each arc or an `e` line for each edge."""

import re

from ...errors import counted, quoted
from ...worlds.network import check_limits
from ..hints import Hints
from ..lines import at_line, fault, numbered
from .graph_file import GraphFile

_PROBLEM = re.compile(r"^[ \t]*p[ \t]+[a-z]+[ \t]+([0-9]{1,12})[ \t]+([0-9]{1,12})[ \t]*$", re.M)


def resembles(text: str) -> bool:
    """Tell whether a `p` line comes first, but for comments."""
    first = next((line for _, line in numbered(text) if line.split()[:1] not in ([], ["c"])), "")
    return bool(_PROBLEM.match(first))


def parse(text: str, hints: Hints) -> GraphFile:
    graph = GraphFile(hints)
    graph.says_directed = False
    counts_line = promised = listed = 0

    def known(name: str) -> str:
        """Return a name on the line being read, and refuse one that is no vertex."""
        if name not in graph.vertices:
            raise fault(number, f"{quoted(name)} is not a vertex from 1 to {len(graph.vertices):,}")
        return name

    for number, line in numbered(text):
        match line.split():
            case [] | ["c", *_]:
                pass
            case ["p", *_] if not counts_line and (counts := _PROBLEM.match(line)):
                counts_line, promised = number, int(counts[2])
                with at_line(number):
                    check_limits(int(counts[1]), promised)
                for name in map(str, range(1, int(counts[1]) + 1)):
                    graph.add_vertex(name)
            case ["a" | "e" as kind, a, b, *weight] if len(weight) < 2:
                graph.add_edge(number, known(a), known(b), "".join(weight), arc=kind == "a")
                listed += 1
            case ["n", name, "s"]:
                graph.start = known(name)
            case ["n", name, "t"]:
                graph.goal = known(name)
            case _:
                raise fault(number, f"{quoted(line)} is not an arc, as `a 1 2 4` is, nor an edge, "
                            "as `e 1 2` is")
    if listed != promised:
        raise fault(counts_line, f"it promises {counted(promised, 'edge')}, but {listed:,} follow")
    graph.keeps_repeats = graph.says_directed  # `e` lines often give each edge both ways
    return graph

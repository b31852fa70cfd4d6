"""Do the depth-first exercises from what each sheet prints, and compare with the key."""

from itertools import count

import networkx as nx
import pytest

from .paper import deal, replayed

NAMES = ["graph-dfs-times", "graph-topological-sort"]


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    return deal(tmp_path_factory.mktemp("class"), 15, NAMES)


def searched(graph):
    """Each vertex's two times, and the stack beneath it, as the textbook's recursion finds them."""
    def visit(vertex, stack):
        discovered[vertex], beneath[vertex] = next(clock), stack
        for neighbour in sorted(graph[vertex]):
            if neighbour not in discovered:
                visit(neighbour, [*stack, vertex])
        finished[vertex] = next(clock)

    clock, discovered, finished, beneath = count(1), {}, {}, {}
    for root in sorted(graph):
        if root not in discovered:
            visit(root, [])
    return discovered, finished, beneath


def test_times_and_kinds(dealt):
    for question, answer, _ in dealt["graph-dfs-times"]:
        discovered, finished, beneath = searched(question.graph)
        parent = {vertex: ["-", *stack][-1] for vertex, stack in beneath.items()}
        assert answer.rows == [[vertex, str(time), str(finished[vertex]), parent[vertex]]
                               for vertex, time in discovered.items()]
        kinds = {"Back": set(), "Forward": set(), "Cross": set()}
        for a, b in question.graph.edges:
            if parent[b] != a:
                kind = "Back" if b in beneath[a] else "Forward" if a in beneath[b] else "Cross"
                kinds[kind].add(f"{a}→{b}")
        said = (part.split(": ") for part in answer.caption.rstrip(".").split(". "))
        assert {kind: set(arcs.split(", ")) for kind, arcs in said} == kinds
        assert all(kinds.values()) and list(parent.values()).count("-") > 1
        assert answer.marked == {frozenset(link) for link in parent.items() if "-" not in link}


def test_the_key_has_the_topological_order(dealt):
    for question, answer, _ in dealt["graph-topological-sort"]:
        _, finished, beneath = searched(question.graph)
        order = list(finished)[::-1]
        assert answer.rows == [[vertex, ", ".join(beneath[vertex]) or "empty",
                                ", ".join(order[order.index(vertex):])] for vertex in finished]
        assert all(order.index(a) < order.index(b) for a, b in question.graph.edges)
        assert answer.caption.startswith(", ".join(order))


@pytest.mark.parametrize("name", NAMES)
def test_the_sheet_gives_one_row_and_the_code_gives_the_key(dealt, name, capsys):
    for question, answer, command in dealt[name]:
        assert question.graph.is_directed() and nx.utils.graphs_equal(question.graph, answer.graph)
        assert question.rows[0] == answer.rows[0] and not any(map(any, question.rows[1:]))
        rows, result = replayed(command, capsys)
        assert rows == [answer.headings, *answer.rows] and result == answer.caption

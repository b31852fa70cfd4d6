"""Exercises on a graph with self-loops and parallel edges."""

from pathlib import Path

import networkx as nx
import pytest

from mazegen import Graph

from .paper import commands, make, replayed, words

EDGES = [("A", "B", 4), ("A", "B", 2), ("A", "C", 3), ("B", "B", 1), ("B", "C", 3), ("B", "D", 6),
         ("C", "D", 2), ("C", "D", 7), ("D", "D", 5), ("D", "E", 4)]
MULTIGRAPH = nx.MultiGraph([(a, b, {"weight": weight}) for a, b, weight in EDGES])


@pytest.fixture
def set_on_it(capsys):
    def sheet_and_answer(exercise):
        Path("g.txt").write_text(Graph(EDGES).to_text())
        (sheet,), (key,) = make("--count=1", "--maze=g.txt", "--exercises", exercise)
        (_, *rows), result = replayed(*commands(key), capsys)
        assert rows == [[" ".join(cell.text.split()) for cell in row]
                        for row in key.findall(".//tbody/tr")]
        return sheet, rows, result

    return sheet_and_answer


def test_dijkstra_uses_the_lightest_and_the_sheet_says_so(set_on_it):
    sheet, rows, _ = set_on_it("graph-dijkstra")
    assert {vertex: int(distance) for vertex, distance, *_ in rows} == nx.shortest_path_length(
        MULTIGRAPH, "A", weight="weight")
    assert "use only the lightest. A loop changes nothing." in words(sheet)
    assert sorted(text.text for text in sheet.iter("text")) == [
        "1", "2, 4", "2, 7", "3", "3", "4", "5", "6", *"ABCDE"]


def test_kruskal_rejects_a_loop_in_its_turn(set_on_it):
    sheet, rows, result = set_on_it("graph-kruskal")
    assert rows == [["B-B", "1", "rejected", "none"], ["A-B", "2", "taken", "{A, B}"],
                    ["C-D", "2", "taken", "{A, B} {C, D}"], ["A-C", "3", "taken", "{A, B, C, D}"],
                    ["B-C", "3", "rejected", "{A, B, C, D}"],
                    ["D-E", "4", "taken", "{A, B, C, D, E}"]]
    assert result == "Total weight 11." and "List a loop in its turn" in words(sheet)


def test_prim_never_queues_a_loop(set_on_it):
    _, rows, result = set_on_it("graph-prim")
    assert [row[-1] for row in rows] == ["B 2, C 3", "C 3, D 6", "D 2", "E 4", "empty"]
    assert result == f"Total weight {nx.minimum_spanning_tree(MULTIGRAPH).size('weight'):g}."


def test_a_traversal_has_no_weights_to_choose_from(set_on_it):
    sheet, rows, _ = set_on_it("graph-dfs")
    assert [row[0] for row in rows] == list(nx.dfs_preorder_nodes(MULTIGRAPH, "A"))
    assert sorted(text.text for text in sheet.iter("text")) == list("ABCDE")
    assert "lightest" not in words(sheet)

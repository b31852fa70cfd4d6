"""Do Bellman-Ford's passes from what the sheet prints, and compare with the key."""

import re
from math import inf
from pathlib import Path

import networkx as nx

from .paper import commands, deal, figures, make, replayed, words

LISTED = "c -> d 1\nb -> c -2\na -> b 4\nd -> e 3\na -> c 3\n"


def passes(graph, arcs, start):
    """The table's rows, until a pass changes nothing or each vertex has had a row."""
    distance, rows = dict.fromkeys(sorted(graph), inf) | {start: 0}, []
    for number in range(1, len(graph) + 1):
        before = dict(distance)
        for a, b in arcs:
            distance[b] = min(distance[b], distance[a] + graph[a][b]["weight"])
        rows.append([str(number), *(str(cost).replace("inf", "∞") for cost in distance.values())])
        if distance == before:
            break
    return rows


def test_the_key_follows_the_passes_on_each_dealt_sheet(tmp_path, capsys):
    for question, answer, command in deal(tmp_path, 15, ["graph-bellman-ford"]).popitem()[1]:
        graph = question.graph
        rows = passes(graph, sorted(graph.edges), "A")
        assert answer.headings == ["pass", *"ABCDEFGH"] and answer.rows == rows
        assert question.rows == [rows[0], *[[""] * 9] * 7]
        assert len(rows) > 3 and nx.is_negatively_weighted(graph)
        truth = nx.single_source_bellman_ford_path_length(graph, "A")
        assert rows[-1][1:] == [str(truth[name]) for name in "ABCDEFGH"]
        assert len(answer.marked) == 7 and not question.marked
        (_, *table), result = replayed(command, capsys)
        assert table[-1] == rows[-1] and result == answer.caption == f"Done, in pass {len(rows)}."


def test_a_sheet_in_file_order_lists_the_arcs(capsys):
    Path("g.txt").write_text(LISTED)
    (sheet,), (key,) = make("--count=1", "--maze=g.txt", "--order=file")
    assert "name order" not in words(sheet)
    arcs = re.findall(r"(\w)→(\w)", words(sheet).partition("File order is")[2])
    (question,), (answer,) = figures(sheet), figures(key)
    rows = passes(question.graph, arcs, "a")
    assert answer.rows == rows != passes(question.graph, sorted(arcs), "a")
    assert replayed(commands(key)[0], capsys)[1] == answer.caption


def test_with_a_negative_cycle_the_rows_run_out():
    (sheet,), (key,) = make("--count=1", "--maze=negative-cycle")
    (question,), (answer,) = figures(sheet), figures(key)
    graph = question.graph
    assert answer.rows == passes(graph, sorted(graph.edges), "A")
    assert len(question.rows) == len(answer.rows) and "is a negative cycle" in answer.caption

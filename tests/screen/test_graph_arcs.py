"""Arrowheads, negative weights, self-loops and parallel edges, as the screen shows them."""

import re
from itertools import combinations
from random import Random

import pytest

from mazegen import Graph
from mazegen.render.graph_scene import resting_graph
from mazegen.worlds.network import Network

from .test_graph_drawing import BESIDE_PANEL, FULL_WIDTH, after, crossed, numbers, screen, view_of
from .viewing import Viewing

STEPS = {"▶": (1, 0), "◀": (-1, 0), "▲": (0, -1), "▼": (0, 1)}


def pointed_at(graph, area=BESIDE_PANEL):
    """The name of the vertex that each arrowhead touches."""
    view, rows = view_of(graph.world, area), screen(resting_graph(graph.world), area)[0].split("\n")
    heads = [(x, y, *STEPS[char]) for y, row in enumerate(rows) for x, char in enumerate(row)
             if char in STEPS]
    touched = [next(hit for turn in (0, 1, -1)
                    if len(hit := view.hit(x + dx + turn * dy, y + dy + turn * dx) or ()) == 1)
               for x, y, dx, dy in heads]
    return sorted(graph.world.name(*vertex) for vertex in touched)


def acyclic(seed, size=None):
    dice = Random(seed)
    names = dice.sample("ABCDEFGHIJKLMN"[:size or 8], size or dice.randint(3, 8))
    tree = [(dice.choice(names[:place]), names[place]) for place in range(1, len(names))]
    pairs = sorted({*tree, *dice.sample(list(combinations(names, 2)), len(names) // 2)})
    return Graph([(a, b, dice.randint(2, 9)) for a, b in pairs], directed=True)


@pytest.mark.parametrize("area", [BESIDE_PANEL, FULL_WIDTH])
def test_each_arc_has_a_head_that_touches_its_end(area):
    for seed in range(25):
        graph = acyclic(seed)
        assert pointed_at(graph, area) == sorted(b for _, b, _ in graph.edges), seed


def test_no_arc_of_an_acyclic_graph_runs_backwards():
    for seed in range(40):
        graph = acyclic(seed)
        drawn = view_of(graph.world).positions()
        assert all(drawn[a][0] <= drawn[b][0] for a, b, _ in graph.edges), seed


def test_arcs_that_run_one_way_seldom_cross():
    plans = [view_of(acyclic(seed, 14).world, FULL_WIDTH).sheet.plan for seed in range(20)]
    assert sum(map(crossed, plans)) <= 3 * len(plans)


def test_only_one_arc_of_a_cycle_runs_backwards():
    graph = Graph(map(tuple, "AB BC CD DE EF FA".split()), directed=True)
    drawn = view_of(graph.world).positions()
    assert [a + b for a, b, _ in graph.edges if drawn[a][0] > drawn[b][0]] == ["FA"]


def test_arcs_between_long_names_all_run_down():
    graph = Graph(map(str.split, ["flour dough", "water dough", "dough bread", "oven bread",
                                  "bread toast", "butter toast"]), directed=True)
    for area in BESIDE_PANEL, FULL_WIDTH:
        drawn = view_of(graph.world, area).positions()
        assert all(drawn[a][1] < drawn[b][1] for a, b, _ in graph.edges)


def test_with_no_colour_a_ruled_edge_is_not_sent_as_minus_signs():
    app = Viewing("ties", colours=0)
    assert "─2─" in app.text and not app.app.draw().plain


def test_opposite_arcs_are_two_lines_each_with_its_weight_and_its_head():
    graph = Graph([("A", "B", 5), ("B", "A", 2)], directed=True,
                  positions={"A": (20, 2), "B": (20, 38)})
    rows = screen(resting_graph(graph.world))[0].split("\n")
    columns = ["".join(column).strip() for column in zip(*rows)]
    assert [column.replace("│", "") for column in columns if "│" in column] == ["▲2", "5▼"]


@pytest.mark.parametrize("style, line", [("blocks", r"B +◀─+ −4 ─+ +A"),
                                         ("ascii", r"B +<-+ -4 -+ +A")])
def test_a_minus_sign_stands_clear_of_its_line(style, line):
    graph = Graph([("A", "B", -4)], directed=True, positions={"B": (4, 20), "A": (38, 20)})
    assert re.search(line, screen(resting_graph(graph.world), style=style)[0])


def test_a_negative_edge_is_not_dimmed_when_it_is_rejected():
    with open("arcs.txt", "w") as file:
        file.write("A -> B 1\nA -> C 9\nC -> B -2\n")
    app = Viewing("arcs.txt")
    app.app.work.run("bellman-ford")
    cells = [cell for row in app.press("End").cells()[1:-2] for cell in row[:42]]
    look = app.app.look
    assert dict(cells)["−"] == look.strong != look.accent  # which is for distances
    assert look.dim not in [style for char, style in cells if char in STEPS]


@pytest.mark.parametrize("style", ["blocks", "ascii"])
@pytest.mark.parametrize("area", [BESIDE_PANEL, FULL_WIDTH])
def test_every_self_loop_shows_with_its_weight(style, area):
    graph = Graph([("A", "A", 3), ("A", "B", 4), ("B", "B", 5), ("B", "C", 6), ("C", "A", 7),
                   ("C", "C", 8), ("D", "D", 9)], directed=True)
    text, _ = screen(after(graph, "dijkstra", 0), area, style=style)
    assert sorted(numbers(text).elements()) == list("3456789")
    assert len(re.findall("[┌┐└┘+]", text)) >= 8
    assert pointed_at(graph, area) == list("AABBCCD")


def test_a_rejected_self_loop_is_still_a_line():
    graph = Graph([("A", "B", 1), ("B", "B", 2)], directed=True)
    assert len(re.findall("[┌┐└┘]", screen(after(graph, "bellman-ford", 10**6))[0])) >= 2


def test_parallel_edges_show_all_their_weights_even_if_all_are_1():
    world = Network((), "AAB", "BBC", [1, 1, 1], False, {}, {}, keep_repeats=True)
    assert screen(resting_graph(world))[0].count("1, 1") == 1
    graph = Graph([("A", "B", 5), ("A", "B", 2)])
    assert "2, 5" in screen(resting_graph(graph.world))[0]

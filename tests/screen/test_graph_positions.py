"""A graph's own positions on the screen and in pictures, and a crowded map beside the panel."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from mazegen import Graph
from mazegen.engine.jobs import finish
from mazegen.render.pictures.graph_page import graph_page

from .test_graph_drawing import BESIDE_PANEL, FULL_WIDTH, after, numbers, pierced, screen, view_of
from .viewing import Viewing

ARCS = [(a, b, 2) for a, b in "st sy tx ty yt yx yz xz zx zs".split()]
SHAPES = {"wide": {"s": (0, 1), "t": (1, 0), "x": (3, 0), "y": (1, 2), "z": (3, 2)},
          "square": {"s": (0, 1.5), "t": (1, 0), "x": (3, 0), "y": (1, 3), "z": (3, 3)}}


def distortion(graph, plan):
    """The most that any distance is off the scale of the longest, in columns."""
    given = [complex(*graph.positions[name]) for name in graph.vertices]
    drawn = [complex(*position) for position in plan.positions()]
    gaps = [(given[a] - given[b], drawn[a] - drawn[b])
            for a, b in combinations(range(len(given)), 2)]
    longest, as_drawn = max(gaps, key=lambda gap: abs(gap[0]))
    return max(abs(gap * abs(as_drawn / longest) - shown) for gap, shown in gaps)


@pytest.mark.parametrize("shape", SHAPES)
def test_positions_keep_their_proportions_everywhere(shape):
    graph = Graph(ARCS, directed=True, positions=SHAPES[shape])
    plans = [view_of(graph.world, area).sheet.plan for area in (BESIDE_PANEL, FULL_WIDTH)]
    plans += [finish(graph_page(graph.world, size=size)).plan for size in (None, (46, 13))]
    for plan in plans:
        assert plan.stretch == 1 and distortion(graph, plan) <= 2


def country():
    """Twenty towns on a rough lattice, with long names, and roads of three digits."""
    dice = Random(1)
    towns = ("Ashford Barnsley Carlisle Dover Exeter Falmouth Grimsby Hereford Ipswich Jarrow "
             "Kendal Lancaster Margate Northampton Oxford Penzance Reading Salisbury Truro York"
             ).split()
    positions = {town: (n % 5 * 100 + dice.randrange(40), n // 5 * 85 + dice.randrange(30))
                 for n, town in enumerate(towns)}
    pairs = [(n, n + 5) for n in range(15)] + [(n, n + 1) for n in (0, 2, 6, 8, 10, 12, 16, 18)]
    return Graph([(towns[a], towns[b], dice.randint(100, 160)) for a, b in pairs],
                 positions=positions, goal="York")


@pytest.mark.parametrize("solver", ["dijkstra", "astar"])
def test_twenty_towns_show_whole_beside_the_panel(solver):
    graph = country()
    scene = after(graph, solver, 0)
    view, (text, _) = view_of(graph.world, scene=scene), screen(scene)
    assert view.whole and view.sheet.plan.is_clear() and not pierced(view.sheet.plan)
    assert sorted(re.findall("[A-Za-z]+", text)) == [town[:3] for town in graph.vertices]
    assert numbers(text) == Counter(str(weight) for _, _, weight in graph.edges)
    scene = after(graph, solver, 10**6)
    assert scene.label(graph.world.exit) in screen(scene)[0]


def test_the_lanes_of_a_race_have_one_layout():
    first, second = Viewing("roads", "--race", "dijkstra,astar").press("Right").views
    assert first.positions() == second.positions()

"""A tiling's neighbours, outlines and `cell_at` all describe the same cells."""

from itertools import pairwise
from math import dist

import networkx as nx
import pytest

from mazegen.worlds.tilings import TILINGS
from mazegen.worlds.tilings.tiling import MOST_SIDES

SIZES = [("hexagon", 1, 3), ("hexagon", 2, 1), ("hexagon", 6, 5), ("hexagon", 7, 4),
         ("triangle", 2, 1), ("triangle", 2, 5), ("triangle", 8, 5), ("triangle", 7, 4),
         ("circle", 1, 3), ("circle", 1, 6), ("circle", 1, 15)]


@pytest.fixture(params=SIZES, ids=str)
def tiling(request):
    name, width, height = request.param
    return TILINGS[name](width, height)


def test_a_side_is_shared_with_the_neighbour_beyond_it(tiling):
    for cell in range(tiling.size):
        sides = tiling.sides(cell)
        assert len(sides) == len(tiling.ways(cell)) <= MOST_SIDES
        assert tiling.around[cell] == tiling.offsets(cell)
        assert tiling.cell(*tiling.place(cell)) == cell
        for side in sides:
            if side.beyond is not None:
                back, = (other for other in tiling.sides(side.beyond) if other.beyond == cell)
                assert dist(side.along(0.3), back.along(0.7)) < 1e-9
                assert dist(*map(tiling.centre, (cell, side.beyond))) < tiling.longest_move + 1e-9


def test_the_sides_go_clockwise_and_part_the_points_of_two_cells(tiling):
    for cell in range(tiling.size):
        sides = tiling.sides(cell)
        assert tiling.cell_at(*tiling.centre(cell)) == cell
        assert all(side.end == after.start for side, after in pairwise([*sides, sides[0]]))
        for side in sides:
            (x, y), (next_x, next_y) = side.along(0.3), side.along(0.32)
            assert tiling.cell_at(x - (next_y - y), y + (next_x - x)) == cell  # on the right
            assert tiling.cell_at(x + (next_y - y), y - (next_x - x)) == side.beyond
            assert -1e-9 < x < tiling.extent[0] + 1e-9 and -1e-9 < y < tiling.extent[1] + 1e-9


def test_the_fewest_moves_are_those_of_an_open_grid(tiling):
    graph = nx.Graph({cell: tiling.neighbours(cell) for cell in range(tiling.size)})
    for a, distances in nx.all_pairs_shortest_path_length(graph):
        assert {b: tiling.fewest_moves(a, b) for b in graph} == distances


def test_a_circle_is_its_height_across():
    assert TILINGS["circle"](1, 13).counts == [1, 6, 12, 24, 24, 24, 48]
    assert TILINGS["circle"](50, 14).counts == TILINGS["circle"](1, 13).counts


def test_no_move_in_the_largest_circle_is_longer_than_it_claims():
    circle = TILINGS["circle"](1, 700)
    firsts = [circle.cell(0, ring) for ring in range(circle.rings)]
    assert all(dist(circle.centre(cell), circle.centre(other)) < circle.longest_move
               for cell in firsts for other in circle.neighbours(cell))

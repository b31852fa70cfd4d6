from statistics import fmean

import pytest

from mazegen import Maze
from mazegen.algorithms import SEARCHES
from mazegen.analysis.figures import texture

from .samples import RING, SEALED, plain


def test_a_texture_that_can_be_counted_by_eye():
    # Of nine open cells, four are dead ends, two are forks and two are straight.
    figures = texture(Maze.from_hex("D153\nFAFE\nD47F\n\n0,0\n3,1\n"))
    assert figures[:4] == pytest.approx([100 * cells / 9 for cells in (4, 2, 2, 5)])


def test_a_maze_with_no_open_cell_has_figures_too():
    assert texture(Maze.from_hex("FF\n\n0,0\n1,0\n")) == (0, 0, 0, 0, 0)


@pytest.mark.parametrize("perfect", [True, False])
def test_bias_separates_biased_generators_from_fair_ones_even_at_the_default_size(perfect):
    def bias(algorithm):
        return fmean(texture(plain(20, 15, seed, algorithm=algorithm, perfect=perfect)).bias
                     for seed in range(40))

    fair = max(map(bias, ["wilson", "aldous-broder", "kruskal", "backtracker"]))
    assert fair < 3 and min(map(bias, ["binary-tree", "sidewinder", "eller"])) > 2 * fair


@pytest.mark.parametrize("text, expected", [
    (RING, dict(steps=21, expanded=8, moves=4, cost=4)), (SEALED, dict(steps=5, expanded=2))])
def test_a_searchs_figures(text, expected):
    run = Maze.from_hex(text).script(SEARCHES["bfs"]).finish()
    assert {"steps": run.count, **run.result.figures()} == expected

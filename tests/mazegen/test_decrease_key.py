"""Dijkstra with decrease-key and eager Prim give the plain ones' results, with no stale entry."""

import pytest
from hypothesis import given, settings

from mazegen import MazeError, MazeGenerator, load
from mazegen.algorithms import find_algorithm

from .test_graphs import graphs

PAIRS = [("dijkstra", "dijkstra:decrease-key"), ("prim", "prim:eager")]


@settings(max_examples=60)
@given(graphs())
def test_the_result_is_the_plain_ones_and_each_vertex_has_one_entry(pair):
    graph, _ = pair
    for plain, eager in PAIRS[:1] if graph.directed else PAIRS:
        assert graph.run(eager) == graph.run(plain)
        run = graph.checked_script(eager).start()
        for event in run.events():
            assert "{" not in run.watch.tell(event[0].says, event)
            heap, = run.watch.structures
            waiting = [item.cells[-1] for item in heap.peek(heap.size())]
            assert len(waiting) == len(set(waiting))


def test_on_a_maze():
    eager, lazy = (MazeGenerator(12, 9, seed=3, algorithm=name, perfect=False, mud=30).generate()
                   for name in ("prim:eager", "prim-weighted"))
    assert eager == lazy and eager.total_weight == lazy.total_weight
    assert eager.run("dijkstra:decrease-key") == eager.run("dijkstra")


def test_a_tie_between_edges_is_told_truly():
    sentences = [step.sentence for step in load("roads").steps("prim:eager")]
    assert "5 wins by name against 5, so Ash now hangs on Bray, with key 5." in sentences


def test_each_is_found_by_its_name():
    assert find_algorithm("Dijkstra:Decrease_Key").name == "dijkstra:decrease-key"
    assert find_algorithm("prim-weighted:eager").name == "prim:eager"
    with pytest.raises(MazeError, match="prim takes only eager"):
        find_algorithm("prim:lazy")
    with pytest.raises(MazeError, match="can go wrong on a negative weight"):
        load("negative-arc").run("dijkstra:decrease-key")

"""A graph opens as what it is, in any notation; a doubtful file asks; a bad one is refused."""

import json
import pickle
from math import cos, pi
from pathlib import Path

import networkx
import pytest

from mazegen import Ambiguous, Graph, MazeError, load

from ..program import run
from .test_loading_maps import opened

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pydot's own


def spelled(graph):
    """Spell a graph as in `A-B:4 B-C`, with `>` for arcs, and then its vertices with no edge."""
    link, joined = ">" if graph.directed else "-", {end for edge in graph.edges for end in edge[:2]}
    edges = [f"{a}{link}{b}:{weight}".removesuffix(":1") for a, b, weight in graph.edges]
    return " ".join(edges + [name for name in graph.vertices if name not in joined])


def read(text, **options):
    return spelled(opened(text, **options).world)


@pytest.mark.parametrize("text, graph", [
    ("v1 v2\nv2 v3\n", "v1-v2 v2-v3"),
    ("v2 v3\nv1 v3\nv1 v2\n", "v1-v2 v1-v3 v2-v3"),
    ("City A,City B\nCity B,City C\n", "City A-City B City B-City C"),
    ("u v\nu x\n", "u-v u-x"),
    ("u -> v\nu -> x\nz -> z\n", "u>v u>x z>z"),
    ("u,v\nA,B\nB,C\n", "A-B B-C"),
    ("from,to\nA,B\nfrom,to\nB,C\n", "A-B B-C"),
    ("source,target,capacity\nsource,A,4\n", "A-source:4"),
    ("Roads from A to B\nA B 4\n-----\nSource: the big atlas\n", "A-B:4"),
    ("# Edges go from source to target\nA B 4\nEND\n", "A-B:4")])
def test_only_a_first_row_of_listed_words_is_a_heading(text, graph):
    assert read(text) == graph


@pytest.mark.parametrize("text, options, graph", [
    (",source,target\n0,A,B\n7,B,C\n", {}, "A-B B-C"),
    ("Unnamed: 0,source,target,key\n5,A,B,2\n6,A,B,3\n", {}, "A-B A-B"),
    ("from,to,time,weight\nA,B,2,9\n", {}, "A-B:9"),
    ("from,to,time,weight\nA,B,2,9\n", {"weight_column": "TIME"}, "A-B:2"),
    ("from,to,time,weight\nA,B,2,9\n", {"weight_column": "3"}, "A-B:2"),
    ("from,to,time\nA,B,10:30\n", {"weight_column": "none"}, "A-B"),
    ("from,to,lanes,km\nA,B,2,9\n", {}, "A-B:9"),
    ("from,to,road,price\nA,B,M25,$120\n", {}, "A-B:120"),
    ("7 8 45 5\n8 9 15 2\n", {"weight_column": "4"}, "7-8:5 8-9:2"),
    ("0 1 {'weight': np.float64(2.5), 'lanes': 3}\n1 2 {}\n", {}, "0-1:2.5 1-2"),
    ("graph { A -- B [len=4]; B -- C [xlabel=2, label=road] }", {}, "A-B:4 B-C:2"),
    ("graph { A -- B [weight=4, toll=7] }", {"weight_column": "toll"}, "A-B:7")])
def test_the_weight_comes_from_the_right_column(text, options, graph):
    assert read(text, **options) == graph


@pytest.mark.parametrize("text, graph", [
    ("4\n1 2 5\n2 3 2\n", "1-2:5 2-3:2 4"),
    ("4 2\n1 2 5\n2 3 2\n", "1-2:5 2-3:2 4"),
    ("4 2\n0 1\n1 2\n", "0-1 1-2 3"),
    ("3\n1,2\n2,3\n", "1-2 2-3"),
    ("4 2\n1,2\n2,3\n", "1-2 2-3 4"),
    ("3 2\n7 8\n5 9\n", "2-3 5-9 7-8"),
    ("2 3\n1 2 5\n1 2 5\n2 2 4\n", "1-2:5 1-2:5 2-2:4"),
    ("c roads\np sp 3 2\na 1 2 4\na 2 1 4\n", "1>2:4 2>1:4 3"),
    ("p edge 2 2\ne 1 2\ne 2 1\n", "1-2")])
def test_a_count_is_no_edge_and_names_count_from_1_unless_a_0_appears(text, graph):
    assert read(text) == graph


@pytest.mark.parametrize("text, options, graph", [
    ("directed\nB A 4\n", {}, "B>A:4"),
    ("# Directed graph (each pair once): web.txt\n# FromNodeId\tToNodeId\n3\t2\n", {}, "3>2"),
    ("# A directed graph\nA -> B\nB C\n", {}, "A>B B>C C>B"),
    ("undirected\nA B 4\nB A 5\n", {}, "A-B:4 A-B:5"),
    ("A B 4\nB A 4\nA B 4\nA B 5\nB A 5\nA A 2\n", {}, "A-A:2 A-B:4 A-B:5"),
    ("A -> B 4\nB -> A 4\nB -> C\n", {"directed": False}, "A-B:4 B-C"),
    ("digraph { A -> B }", {"directed": False}, "A-B"),
    ("A: B\nB: A\n", {"directed": True}, "A>B B>A")])
def test_the_direction_is_the_file_s_unless_a_flag_gives_it(text, options, graph):
    assert read(text, **options) == graph


@pytest.mark.parametrize("text, graph", [
    ("A: B, C\nB: A\nC: A\nD:\n", "A-B A-C D"),
    ("0: [1, 2]\n1: [2]\n", "0>1 0>2 1>2"),
    ("3 vertices, 2 edges\n0: 1\n1: 0 2\n2: 1\n", "0-1 1-2"),
    ("1\t2,7\t3,2\n2\t1,7\n3\t1,2\n", "1-2:7 1-3:2"),
    ("A: B(4), C(2)\n", "A>B:4 A>C:2"),
    ("New York: Boston, Los Angeles\n", "New York>Boston New York>Los Angeles"),
    ("A -> B: 4\nB -> C: 2\n", "A>B:4 B>C:2"),
    ("A B: 4\nB C: 2\n", "A-B:4 B-C:2"),
    ("A-B 4\nB-C 2\n", "A-B:4 B-C:2"),
    ("A -- B\nA -- C\n", "A-B A-C"),
    ("1 - 2\n2 - 3\n", "1-2 2-3"),
    ("a:1 b:1\nb:1 c:2\n", "a:1-b:1 b:1-c:2"),
    ("(0, 1),\n(1, 2),\n", "0-1 1-2"),
    ("('A', 'B', 4)\n('B', 'C', 2)\n", "A-B:4 B-C:2"),
    ("# mine\ngraph = {\n 'A': {'B': 4},\n 'B': {'A': 4},\n}\n", "A-B:4"),
    ("{'A': [('B', 4)], 'C': []}", "A>B:4 C"),
    ('{"0": [1, 2]}', "0>1 0>2"),
    ("[[1, 2, 3], [0], [0], [0]]", "0-1 0-2 0-3"),
    ('[{"from": "A", "to": "B", "km": 4}]', "A-B:4"),
    ("array([[0., 4., 0.],\n       [4., 0., 2.],\n       [0., 2., 0.]])", "0-1:4 1-2:2"),
    ("[[0. 4. 3.]\n [4. 0. 0.]\n [3. 0. 0.]]", "0-1:4 0-2:3"),
    ("1 Oak\n2 Elm\n3 Ash\n#\n1 2 5\n", "Elm-Oak:5 Ash"),
    ('*Vertices 3\n1 "Oak"\n2 Elm\n*Edges\n2 3 2\n*Arcs\n1 2 4\n', "3>Elm:2 Elm>3:2 Oak>Elm:4"),
    (",A,B,C\nA,0,4,0\nB,0,0,-1\nC,0,0,0\n", "A>B:4 B>C:-1"),
    ("  1 2 3\n1 0 4 0\n2 4 0 2\n3 0 2 0\n", "1-2:4 2-3:2"),
    (",A,B\nA,3,2\nB,2,0\n", "A-A:3 A-B:2")])
def test_other_notations_invent_no_vertex(text, graph):
    assert read(text) == graph


@pytest.mark.parametrize("text, graph", [
    ("// mine\nstrict graph G /* roads */ { A -- B [weight=4]; B -- A [color=blue] }", "A-B:4"),
    ('digraph { A -> B [weight=""]; A -> A; -1 -> A }', "-1>A A>A A>B"),
    ('graph { A [name="x"]; A -- B [src=x] }', "A-B"),
    ("digraph { A -> { node [shape=box]; B C } }", "A>B A>C"),
    ("digraph { A -> {B, C} [label=4; color=red] }", "A>B:4 A>C:4"),
    ("digraph { A -> {B -> C} }", "A>B A>C B>C"),
    ('digraph { edge [dir=both]; A -> B [dir=""]; B -> C }', "A>B B>C C>B"),
    ("graph { A -- B [weight=4]; B -- A [weight=5] }", "A-B:4 A-B:5"),
    ("graph {{{{{ A -- B }}}}}", "A-B")])
def test_dot_means_what_it_does_to_graphviz(text, graph):
    assert read(text) == graph


def test_deep_dot_leaves_pyparsing_as_it_was():
    import pyparsing

    before = pyparsing.ParserElement._packratEnabled
    assert read("graph {{{{ A }}}}") == "A" and pyparsing.ParserElement._packratEnabled == before


@pytest.mark.parametrize("text, readings", [
    ("A B 4\nB A 5\n", {"--directed": "A>B:4 B>A:5", "--undirected": "A-B:4 A-B:5"}),
    ("3\n2\n0 2\n2 0\n", {"--directed": "0>2 2>0 1", "--undirected": "0-2 0-2 1"}),
    ("Road map\nA B 4\n", {"--first-line heading": "A-B:4", "--first-line edge": "A-B:4 map-Road"}),
    ("v1 v2\nv3 v4\n", {"--first-line heading": "v3-v4", "--first-line edge": "v1-v2 v3-v4"}),
    ("3 2 9\n1 2 5\n1 3 4\n", {"--first-line counts": "1-2:5 1-3:4",
                               "--first-line edge": "1-2:5 1-3:4 2-3:9"}),
    ("from,to,a,b\nA,B,2,3\n", {"--weight-column a": "A-B:2", "--weight-column b": "A-B:3",
                                "--weight-column none": "A-B"}),
    ("0 4 1\n2 0 3\n5 6 -1\n", {"--format matrix": "0>1:4 0>2 1>0:2 1>2:3 2>0:5 2>1:6",
                                "--format edges": "0-2:3 0-4 5-6:-1"}),
    ("1 2 3\n2 3\n3 1\n", {"--format edges": "1-2:3 1-3 2-3",
                           "--format adjacency": "1>2 1>3 2>3 3>1"})])
def test_two_readings_are_both_offered_and_each_opens(text, readings):
    with pytest.raises(Ambiguous, match="^w.txt: ") as caught:
        opened(text)
    assert [read(text, **options) for _, options in caught.value.choices] == [*readings.values()]
    assert all(f"{flag} for" in str(pickle.loads(pickle.dumps(caught.value))) for flag in readings)


@pytest.mark.parametrize("text", ["0 1 1\n1 0 0\n1 0 0\n", "011\n100\n100\n",
                                  "3\n0,1,1\n1,0,0\n1,0,0\n", "[[0, 1, 1], [1, 0, 0], [1, 0, 0]]"])
def test_a_symmetric_square_of_bits_is_a_matrix_or_a_map(text):
    with pytest.raises(Ambiguous) as caught:
        opened(text)
    graph, field = (opened(text, **options).world for _, options in caught.value.choices)
    assert (spelled(graph), field.to_blocks()[0]) == ("0-1 0-2", [0, 1, 1])


@pytest.mark.parametrize("text, cause", [
    ("New York Los Angeles 4\nA B 2\nB C 1\n", "line 1: 'New York Los Angeles 4' is not an edge"),
    ("A B 4\nB C 2\nC 7\n", "line 3: 'C 7' is not an edge"),
    ("A,B 4\nB,C 2\n", "line 1: 'A B 4' is not an edge"),
    ("A B\n(B C)\n", "line 2: '(B' does not look like a name"),
    ("5 7\n1 2 4\n2 3 1\n", "line 1: it promises 7 edges, but 2 follow"),
    ("2\n1 2 4\n2 3 1\n", "counts 2 vertices, but the edges name 3"),
    ("1 2 3 5\n2 1 3\n3 1 2 5\n5 1 3\n", "--format adjacency"),
    ("1 2 3 4\n5 6 7 8\n9 8 7 6\n5 4 3 2\n", "--format matrix"),
    ("cell,E,W,N\nAsh,5,7,3\nElm,4,6,2\nOak,4,6,2\nYew,4,6,2\n", "several columns hold numbers"),
    (",a,b\n0,1,2\n1,2,3\n2,3,4\n", "line 1: a heading needs a column for each end"),
    (",A,B,C\nA,999,1,999\nB,1,999,2\nC,999,2,999\n", "999 seems to stand for no edge"),
    ("from,to,fare\nA,B,12 km\n", "line 2: the weight '12 km' is not a number"),
    ("A: B 4\nB: C 1\n", "line 1: '4' is no vertex"),
    ("A: B\nB: C\nC D\n", "line 3: 'C D' is not a vertex and its neighbours"),
    ("{'A': ['B'], 'A': ['C']}", "the key 'A' twice"),
    ("g = {'A':\n open('made', 'w')}", "line 2: a literal holds only"),
    ("p sp 2 1\na 1 3 4\n", "line 2: '3' is not a vertex from 1 to 2"),
    ("*Vertices 2\n*Edges\n1 2 far\n", "line 3: the weight 'far'"),
    ('{"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": 0, "target": 1}]}', "4 ids"),
    ("<graphml><graph>", "cannot be read as GraphML"),
    ("graph { A -- B }\nB -- C }", "line 2, column 1: 'B -- C }' follows the graph's closing"),
    ("graph {\nA -> B }", "line 2: a graph joins its vertices with --"),
    ("graph { A, B -- C }", "write each edge as in"),
    ("0,A,B\n1,B,C\n", "As edges, line 1: the weight 'B' is not a number")],
    ids=lambda value: repr(value[:30]))
def test_a_file_that_no_reading_fits_gets_its_line_and_the_cause(text, cause):
    with pytest.raises(MazeError, match="^w.txt: ") as caught:
        opened(text)
    assert cause in str(caught.value) and not Path("made").exists()


def test_an_ending_settles_the_format():
    Path("g.adjlist").write_text("1 2 3\n2 3\n3\n")
    assert spelled(load("g.adjlist")) == "1-2 1-3 2-3"
    assert spelled(load("g.adjlist", directed=True)) == "1>2 1>3 2>3"


def test_opening_a_graph_says_what_was_read():
    Path("roads.csv").write_text("from,to,km,road\nA,B,4,M1\nB,C,2,M2\n")
    roads, line = load("roads.csv"), "3 vertices, 2 edges, undirected"
    assert roads.notices == [f"{line}, weights from 'km'", "'road' is not used"]
    assert repr(roads) == f"<Graph of {line}>"
    assert run("trace", "roads.csv").stderr.startswith(f"roads.csv: {line}, weights from 'km'\n")


def test_a_command_names_both_readings_and_takes_either_flag():
    Path("g.txt").write_text("A B 4\nB A 5\n")
    refusal = run("trace", "g.txt")
    assert refusal.returncode == 2 and "--directed for" in refusal.stderr
    found = json.loads(run("trace", "g.txt", "--undirected", "--json").stdout)
    assert (found["edges"], found["directed"]) == (2, False)
    assert load("g.txt", undirected=True).edges == [("A", "B", 4), ("A", "B", 5)]


def test_version_2_keeps_each_line_as_an_edge():
    graph = Graph([("A", "B", 2), ("B", "A", 2), ("A", "B", 5), ("B", "B", 1)], keep_repeats=True)
    text = ("# a-maze-ing graph 2\nA B 2\nA B 2\nA B 5\nB B 1\n\n"
            "[vertices]\nA\nB\n\n[graph]\nstart A\n")
    assert (graph.to_text(), opened(text).world, graph.but(goal=None)) == (text, graph, graph)
    assert read("# a-maze-ing graph 1\nA B 2\nB A 2\n") == "A-B:2"
    assert Graph([("A", "B", 2), ("B", "A", 2)]).edges == [("A", "B", 2)]
    with pytest.raises(MazeError, match="version 3"):
        opened("# a-maze-ing graph 3\nA B\n")


def test_a_networkx_graph_of_any_kind_goes_in_and_comes_out():
    grid = Graph(networkx.grid_2d_graph(2, 2))
    assert grid.solve(start=(0, 0), goal=(1, 1)) == [(0, 0), (0, 1), (1, 1)]
    many = networkx.MultiDiGraph([("B", "A"), ("B", "A"), ("A", "A", {"weight": 3})])
    many.add_node("C")
    assert spelled(Graph(many)) == "A>A:3 B>A B>A C"
    assert spelled(Graph(many.edges)) == "A-A:3 A-B"
    for graph, kind in (grid, networkx.Graph), (Graph(many), networkx.MultiDiGraph):
        assert type(graph.to_networkx()) is kind and Graph(graph.to_networkx()) == graph


@pytest.mark.parametrize("attributes, graph, notices", [
    ({"capacity": 9, "road": "M1", "is_open": True}, "A-B:9", ["weights from 'capacity'"]),
    ({"lanes": 2, "length": 7.5}, "A-B:7.5", ["weights from 'length'", "'lanes' is not used"]),
    ({"weight": 3}, "A-B:3", []), ({"label": "7"}, "A-B", [])])
def test_a_networkx_graph_s_weights_are_chosen_as_a_file_s_are(attributes, graph, notices):
    network = networkx.Graph([("A", "B", attributes)])
    for given in network, network.edges:
        assert (spelled(Graph(given)), Graph(given).notices) == (graph, notices)


def test_a_networkx_graph_with_rival_weights_is_refused_with_the_way_to_choose():
    with pytest.raises(MazeError, match=r"G.edges\(data='toll'\) or G.edges\(data='lanes'\)$"):
        Graph(networkx.Graph([("A", "B", {"toll": 4, "lanes": 2})]))


def test_an_edge_that_is_given_twice_gets_a_notice():
    twice = [("s", "t", 5), ("s", "t", 5)]
    assert Graph(twice).notices[0].startswith("1 repeated edge left out; keep_repeats=True")
    assert Graph(twice, keep_repeats=True).notices == Graph(twice[1:]).notices == []


def test_positions_may_be_none_or_tiny():
    assert Graph([("A", "B")], positions=None, estimates=None).positions == {}
    assert Graph(positions={"A": (cos(pi / 2), 1)}).positions == {"A": (0, 1)}
    assert opened("A B\n[vertices]\nA x=6.1e-17 y=1\n").world.positions == {"A": (0, 1)}

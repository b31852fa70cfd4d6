"""Files that could pass for another graph open as their own, ask, or are refused."""

from pathlib import Path

import networkx
import pytest

from mazegen import Ambiguous, Graph, MazeError, load
from mazegen.formats.detection import format_of

from .test_graph_notations import read
from .test_loading_maps import opened


@pytest.mark.parametrize("text, graph", [
    ("Edge,Weight\nA-B,4\nA-C,2\nB-C,5\n", "A-B:4 A-C:2 B-C:5"),
    ("Road map\nfrom to\nA B\nB C\n", "A-B B-C"),
    ("Ely,Hull\nCity A,City B\nHull,Reno\n", "City A-City B Ely-Hull Hull-Reno"),
    ("4\n1 2\n2 3\n2 4\n2\n1 4\n3 4\n", "1-2 2-3 2-4"),
    ("4\n1 2\n2 3\n2 4\n1 4\n3 4\n", "1-2 1-4 2-3 2-4 3-4"),
    ("4\n1 2\n2 3\n1 3\n3 4\n", "1-2 1-3 2-3 3-4"),
    ("Ann 1\nBob 1\nAnn 2\n", "1-Ann 1-Bob 2-Ann"),
    ("4 3\n1 2\n2 3\n3 4\n0 0\n", "1-2 2-3 3-4"),
    ("0 1\n1 2\n2 3\n-1 -1\n", "0-1 1-2 2-3"),
    ("4 3\n1 2\n2 3\n3 4\n2\n1 4\n2 4\n", "1-2 2-3 3-4"),
    ("5 1\n1 2\n2 3\n3 4\n", "1-2 1-5 2-3 3-4"),
    ("INF = float('inf')\ng = [[0, 5, INF],\n[INF, 0, 3],\n[INF, INF, 0]]\n", "0>1:5 1>2:3"),
    ("import sys\ng = [[0, 3, inf], [sys.maxsize, 0, 2], [inf, inf, 0]]\n", "0>1:3 1>2:2"),
    ("[(7, 'A', 'B'), (5, 'A', 'D')]", "A-B:7 A-D:5"),
    ("{'A': [(4, 'B'), (2, 'C')]}", "A>B:4 A>C:2"),
    ("import networkx as nx\nG = nx.DiGraph([(1, 2), (3, 2)])\n", "1>2 3>2"),
    ("3 2\nA B 4\nB C 2\nA C\n", "A-B:4 B-C:2"),
    ("A: B, C\nB: C\nC: none\n", "A>B A>C B>C")])
def test_no_weight_count_query_or_constant_becomes_a_vertex(text, graph):
    assert read(text) == graph


@pytest.mark.parametrize("text, graph", [
    ("inf 8 3\n8 inf 5\n3 5 inf\n", "0-1:8 0-2:3 1-2:5"),
    ("-;8;3\n8;-;5\n3;5;-\n", "0-1:8 0-2:3 1-2:5"), (",1,2\n1,,5\n2,5,\n", "1-2:5"),
    ("Distances between the towns\n0 6 8\n6 0 5\n8 5 0\n", "0-1:6 0-2:8 1-2:5"),
    ("A\t0\t5\t\nB\t\t0\t2\nC\t\t\t0\n", "A>B:5 B>C:2")])
def test_a_small_matrix_keeps_its_first_row_and_its_empty_cells(text, graph):
    assert read(text) == graph


def test_edges_under_the_name_of_tgf_do_not_become_vertices():
    Path("g.tgf").write_text("A B 4\nB C 2\n")
    with pytest.raises(MazeError, match="TGF needs a line `#`"):
        load("g.tgf")
    assert load("g.tgf", format="edges").edges == [("A", "B", 4), ("B", "C", 2)]


def test_the_last_word_of_a_title_is_not_said_to_name_the_weights():
    assert "weights from" not in opened("My town map\nA B 4\nB C 2\n").notices[0]


@pytest.mark.parametrize("text, start, goal", [
    ("4 3\n1 2 5\n2 3 1\n3 4 2\n2 4\n", "2", "4"), ("3 2\n3 1\n1 2 5\n2 3 1\n", "3", "1"),
    ("3 2\n2\n1 2 5\n2 3 1\n", "2", None), ("3\n1 2 5\n2 3 1\n3 1\n", "3", "1")])
def test_a_query_gives_the_ends(text, start, goal):
    graph = opened(text).world
    assert (graph.start, graph.goal) == (start, goal)


@pytest.mark.parametrize("text, graphs", [
    ("AB 4\nAC 2\n", ["2-AC 4-AB"]),
    ("A>B 4\nB>C 2\n", ["2-B>C 4-A>B"]),
    ("4\n1 2\n2 3\n2 4\n3 4\n", ["1-2 2-3 2-4", "1-2 2-3 2-4 3-4"]),
    ("4 2\n1 2\n1 3\n1 4\n2 3\n3 4\n", ["1-2 1-3 1-4", "1-2 1-3 1-4 2-3 2-4 3-4"]),
    ("3 2\n1 2\n1 3\n2 1\n3 1\n", ["1-2 1-3", "1-2 1-3 2-3"]),
    ("Winner Loser\nA B\nC D\n", ["A-B C-D", "A-B C-D Loser-Winner"]),
    ("Course,Needs\nCS2,CS1\nMA2,MA1\n", ["CS1-CS2 MA1-MA2", "Course-Needs CS1-CS2 MA1-MA2"]),
    ("Graph 1\n1 2\n2 3\n", ["1-2 2-3", "1-2 1-Graph 2-3"]),
    ("P1 P2\nAnn Bob\nCy Di\n", ["Ann-Bob Cy-Di", "Ann-Bob Cy-Di P1-P2"]),
    ("4 4\n1 2\n2 3\n3 4\n1 3\n1 4\n", ["1-2 1-3 2-3 3-4", "1-2 1-3 1-4 2-3 3-4 4-4"]),
    ("3 2\n1 3\n1 2\n", ["1-2 1-3", "1-2 1-3 2-3"]),
    ("A -> B, C\nB -> D\nC -> D\n", ["A>B A>C B>D C>D"]),
    ("0 -> 1 -> 2 -> NULL\n1 -> 2 -> NULL\n2 -> NULL\n", ["0>1 0>2 1>2"]),
    ("Course,Needs\nCS2,CS1\nCS3,CS2\n", ["CS1-CS2 CS2-CS3", "Course-Needs CS1-CS2 CS2-CS3"]),
    ("[(7, 0, 1), (5, 0, 2)]", ["0-1:7 0-2:5", "0-5:2 0-7"]),
    ("{0: [(3, 1), (1, 2)], 1: [], 2: []}", ["0>1:3 0>2", "0>1:2 0>3 2"]),
    ("5 3\n1 2\n2 3\n3 4\n1 5\n", ["1-2 2-3 3-4 5", "1-2 1-5 2-3 3-4 3-5"]),
    ("from,to\nA,B\nB,NaN\n", ["A-B B-NaN"]),
    ("from,to\nA,B\nB,#N/A\n", ["#N/A-B A-B"]),
    ("1,A-B,4\n2,B-C,2\n", ["1-A-B:4 2-B-C:2"]),
    ("A B\nB C\nStart A\nGoal C\n", ["A-B A-Start B-C C-Goal"])])
def test_a_doubt_is_asked_and_each_choice_opens(text, graphs):
    with pytest.raises(Ambiguous) as caught:
        opened(text)
    assert [read(text, **options) for _, options in caught.value.choices] == graphs


@pytest.mark.parametrize("text", ["0 1\n1 1\n", "0 1 1\n1 0 1\n", "0,1\n", "[(0, 1), (1, 1)]"])
def test_a_few_edges_between_0_and_1_may_be_a_map(text):
    with pytest.raises(Ambiguous) as caught:
        opened(text)
    assert [options["format"] for _, options in caught.value.choices] == ["edges", "tiles"]


@pytest.mark.parametrize("text, cause", [
    ("Edge,Weight\nAB,4\nAC,2\n", "line 1: a heading needs a column for each end"),
    ("Route,Miles\nLeeds to York,25\nYork to Hull,38\n", "line 1: a heading needs a column"),
    ("1;2;3\n0;4;5\n4;0;6\n5;6;0\n", "may be a matrix with numbers for names"),
    ("M = 4\ng = {'A': {'B': M}}\n", "write out any variable"),
    ("3 1\n1 2 4\n3 1\n2 3 5\n", "it promises 1 edge, but 3 follow"),
    ("0 5 9999\n9999 0 3\n9999 9999 0\n", "9999 seems to stand for no edge"),
    ("g = {'A': ['B']}\n\ng['B'] = ['C']\n", "line 3: \"g['B'] = ['C']\" follows"),
    ("[(0, 1, 'red'), (1, 2, 'blue')]", "the weight 'red'"),
    ('A B 4\nB C 2\n""\n', "line 3: '' is not an edge"),
    ("['AB', 'BC']", "a list of words"),
    ('A,"B,C"\nB,"A,C"\nC,"A,B"\n', "'B,C' is several vertices"),
    ("Vertices: A, B, C\nEdges: AB, BC\n", "write an edge a line"),
    ("Surname,First name,ID\nSmith,Ann,1\nJones,Bo,2\n", "heads a list of people")])
def test_the_refusal_gives_the_cause(text, cause):
    with pytest.raises(MazeError) as caught:
        opened(text)
    assert cause.replace('"', "'") in str(caught.value).replace('"', "'")


@pytest.mark.parametrize("text, line", [
    ("#REF!,0,0,1\n0,1,0,1\n0,1,0,0\n", 1), ("0,1,0,1\n0,1,0,0\n0,0,0,#N/A", 3),
    ("0;1;0;1\n#DIV/0!;0;0;1\n0;1;0;0\n", 2), ("from,to,km\nA,B,1\n#NAME?,C,3\nB,C,2\n", 3)])
def test_a_spreadsheets_error_is_named_and_does_not_hide_its_row(text, line):
    with pytest.raises(MazeError, match=f"line {line}: #.* is a spreadsheet's error"):
        opened(text)


def test_a_spreadsheets_error_does_no_harm_in_a_comment_or_an_unused_column():
    assert read("#N/A means unknown\nfrom,to,km,note\nA,B,4,#N/A\nB,C,2,x\n") == "A-B:4 B-C:2"


@pytest.mark.parametrize("text, title", [
    ("Surname,First name,ID\nSmith,Ann,1\nAnn,Bo,2\n", "a table"),
    ("Ann Smith\nBo Jones\n", "a table"), ("Smith,Ann,1\nJones,Bo,2\n", "a table"),
    ("from,to\nA,B\n", "a CSV list of edges"), ("Ash Elm\nElm Oak\n", "a list of edges")])
def test_a_class_list_is_not_called_a_list_of_edges(text, title):
    Path("t.csv").write_text(text)
    assert format_of("t.csv").title == title


@pytest.mark.parametrize("text, graph, notice", [
    ("Winner Loser\nAnn Bob\nCy Di\n", "Ann-Bob Cy-Di Loser-Winner", "and not as a heading"),
    ("n = 4\nedges = [(0, 1), (1, 2)]\n", "0-1 1-2", "line 1, 'n = 4', is taken as text"),
    ("4\n2\nA B 4\nB C 2\n", "A-B:4 B-C:2", "it counts 4 vertices, but the edges name 3")])
def test_what_the_file_cannot_tell_gets_a_notice(text, graph, notice):
    assert read(text) == graph and notice in " ".join(opened(text).notices)


@pytest.mark.parametrize("text", ["from,to,capacity,cost\ns,t,9,2\n",
                                  "digraph { s -> t [capacity=9, weight=2] }"])
@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # pydot's own
def test_a_flow_never_takes_costs_for_capacities_unasked(text):
    costs = opened(text, goal="t").world
    assert costs.edges == [("s", "t", 2)]
    network = networkx.DiGraph([("s", "t", {"capacity": 9, "weight": 2})])
    for graph in costs, costs.but(directed=True), Graph(network, goal="t"):
        with pytest.raises(MazeError, match="needs the capacities"):
            graph.run("edmonds-karp")
    assert opened(text, goal="t", weight_column="capacity").world.run("edmonds-karp").value == 9


def test_a_line_given_twice_gets_a_notice_whose_advice_keeps_both():
    text = "s -> a 5\ns -> a 5\na -> t 20\n"
    Path("g.txt").write_text(text)
    notice = load("g.txt").notices[-1]
    assert notice.startswith("line 2: 's -> a 5' is given again")
    Path("g.txt").write_text(notice.split("`")[1] + "\n" + text)
    graph = load("g.txt")
    assert graph.run("edmonds-karp", start="s", goal="t").value == 10 and not graph.notices[1:]


def test_edges_that_are_listed_both_ways_get_no_notice():
    Path("g.txt").write_text("A B 4\nB A 4\nB C 2\nC B 2\n")
    assert not load("g.txt").notices[1:]


def test_a_lone_name_is_told_where_it_belongs():
    Path("g.txt").write_text("socks -> shoes\nwatch\nshirt -> tie\ntie -> jacket\n")
    with pytest.raises(MazeError, match=r"line 2: 'watch'.*`\[vertices\]`"):
        load("g.txt")

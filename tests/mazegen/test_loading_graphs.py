"""Graphs open from lists, tables, matrices and DOT, or are refused with the line and the cause."""

import pytest

from mazegen import Graph, MazeError

from .test_loading_maps import opened

EDGES = [("A", "B", 4), ("A", "New York", 2.5), ("B", "New York", 1)]


@pytest.mark.parametrize("text", [
    'A B 4\nA "New York" 2.5  # by sea\n\n"New York" B\nB A 4.0\n',
    'A -- B 4\r\nA--"New York" 2,5\r\nB\t"New York"  1',
    "A,B,4\nA, New York, 2.5\nB,New York,1\n,,\n",
    "A\tB\t4\nA\tNew York\t2.5\nB\tNew York\t1\n",
    "Roads of the north;;\n\nVon;Nach;Km\nA;B;4\nA;New York;2,5\nB;New York;1\n",
    '\ufeffId,Weight,Target,Source\n1,4,A,B\n2,2.5,A,"New York"\n3,1,B,New York\n',
    "from,to,fare\nA,B,4\nA,New York,2.5\nB,New York,1\n",
    "# Roads: name1, name2, distance\nA, B, 4\nA, New York, 2.5\nB, New York, 1\n",
    ",A,B,New York\nA,0,4,2.5\nB,4,,1\nNew York,2.5,1,inf\n",
    "town;A;B;New York\nNew York;2,5;1;\nA;-1;4;2,5\nB;4;0;1\n",
    "TOWN,a,b,NEW YORK\nA,0,4,2.5\nB,4,0,1\nNew York,2.5,1,0\n",
    "A,B,New York\n0,4,2.5\n4,0,1\n2.5,1,0\n",
    "A,0,4,2.5\nB,4,0,1\nNew York,2.5,1,0\n",
    'A B "New York"\nA 0 4 2.5\nB 4 0 1\n"New York" 2.5 1 0\n',
    'graph { node [shape=box]; A:n -- B [weight=4, label=x]\n edge [label="2.5"]\n'
    ' subgraph s { A -- "New York" } B -- {"New York"} [weight=1] }'])
def test_one_graph_in_many_hands(text):
    assert opened(text).world == Graph(EDGES)


@pytest.mark.parametrize("rows, edges", [
    ("0,-1,3 -1,0,-1 3,-1,0", [("A", "C", 3)]),
    ("0,-1,0 0,0,-3 0,0,0", [("A", "B", -1), ("B", "C", -3)]),
    ("0,0,inf inf,0,-1 ∞,inf,0", [("A", "B", 0), ("B", "C", -1)]),
    ("inf,2,0 2,inf,0 0,0,inf", [("A", "B", 2)])])
def test_in_a_matrix_0_and_minus_1_are_weights_where_something_else_means_no_edge(rows, edges):
    assert opened("A,B,C\n" + rows.replace(" ", "\n")).world.edges == edges


def test_a_matrix_that_is_mostly_zeros_is_not_a_map():
    text = "0,25,0,0,0\n25,0,0,0,0\n0,0,0,0,13\n0,0,0,0,0\n0,0,13,0,0\n"
    assert [weight for _, _, weight in opened(text).world.edges] == [25, 13]


def test_any_arrow_directs_a_graph_and_its_bare_lines_go_both_ways():
    assert opened("A->B 2\nB C 3\nA <- D\n").world.edges == [
        ("A", "B", 2), ("B", "C", 3), ("C", "B", 3), ("D", "A", 1)]
    assert opened("A B 2\nB A 3\n", directed=True).world.edges == [("A", "B", 2), ("B", "A", 3)]
    assert opened("digraph { a -> b -> c; d -> c [dir=back] }").world.edges == [
        ("a", "b", 1), ("b", "c", 1), ("c", "d", 1)]


@pytest.mark.parametrize("text", ["4\n2\n0 1 .35\n1 2 -1.5\n", "4 2\n0 1 .35\n1 2 -1.5\n",
                                  "4\n2\n0,1,.35\n1,2,-1.5\n"])
def test_counts_come_first_and_keep_the_vertices_that_have_no_edge(text):
    assert opened(text, start=1, goal="2").world == Graph(
        [("0", "1", .35), ("1", "2", -1.5)], vertices="3", start="1", goal="2")


@pytest.mark.parametrize("text, positions", [
    ("A B\n[vertices]  # optional\nA x=0 y=1 h=7\nB Y=2 X=3\n", {"A": (0, 1), "B": (3, 2)}),
    ("name,x,y\nA,0,1\nB,3,2\n\nfrom,to\nA,B\n", {"A": (0, 1), "B": (3, 2)}),
    ("# Towns: name, latitude, longitude\nA, 59, 10\nB, 61, 20\n# from, to\nA, B\n",
     {"A": (5, -59), "B": (10, -61)}),
    ('"# Towns: name"," x"," y"\nA,0,1\nB,3,2\n# from,  to\nA,B\n', {"A": (0, 1), "B": (3, 2)}),
    ('graph { A [pos="0,1!"]; B [pos="3,2"]; A -- B }', {"A": (0, -1), "B": (3, -2)})])
def test_positions_have_y_going_down(text, positions):
    graph = opened(text).world
    assert (graph.positions, graph.edges) == (positions, [("A", "B", 1)])


@pytest.mark.parametrize("text, notice", [
    (",A,B\nA,0,1\nB,0,0\n", "not symmetric, as between 'A' and 'B', so the graph is directed"),
    ("A B 2\nB C\n", "as on line 2, weighs 1"),
    ("Von Nach Km\nA B 2\nB C 1\n", "line 1, 'Von Nach Km', is taken as text"),
    ("Ash Bray 2\nASH. Cove 1\n", "'Ash' and 'ASH.' are taken as two vertices"),
    ("graph { a -- b [label=road] }", "'road'")])
def test_a_notice_says_what_was_chosen(text, notice):
    assert notice in " ".join(opened(text).notices)


@pytest.mark.parametrize("text, cause", [
    ("A B four\nB C 1\nC D 1\n", "line 1: the weight 'four' is not a number"),
    ("A B 1\nB C nan\n", "line 2: the weight 'nan'"),
    ("A B 1\nB C 1e99\n", "line 2: '1e+99' is out of range"),
    ("A;B;1\nB;C;1,234\n", "line 2: the weight 1,234 could be 1234 or 1.2340"),
    ("A;B;2,5\nB;C;1.200\n", "line 2: 1.200 could be 1200 or 1,2000"),
    ("target,weight\nA,4\nB,2\n", "line 1: a heading needs"),
    ("A B 1\nNew York B 3\n", "line 2: 'New York B 3' is not an edge"),
    ('A B 1\n"New York B 3\n', "line 2: a quoted name is not closed"),
    ("from,to,weight\nA,B,1\nTotal,,1\n", "line 3: the `to` column is empty"),
    ("A,B,1\nB,Zoé,1\n".encode("cp1252"), "line 2: it is not UTF-8"),
    ("A B\n[vertices]\nA x=1\n", "line 3: 'A' needs both its x and its y"),
    ("A B\n[vertices]\nA h=1\nA h=2\n", "line 4: 'A' has another h on line 3"),
    ("3\n3\n0 1 1\n1 2 1\n", "line 2: it promises 3 edges, but 2 follow"),
    ("200000\n1\n0 1 1\n", "over 100,000 vertices"),
    ("a b\n" * 1_300_000, "over 1,000,000 edges"),
    (",A,B,C\nA,0,1,2\nB,1,0\nC,2,0,0\n", "line 3: a row needs 3 weights"),
    (",A,B,C\nA,0,1,2\nB,1,0,0\nD,2,0,0\n", "line 4: 'D' must name one row and one column"),
    ("A,B,C,\n0,4,2,A\n4,0,1,B\n2,1,0,C\n", "line 2: 'A' follows the weights"),
    (",A,B,C,notes\nA,0,4,2,hub\nB,4,0,1,\nC,2,1,0,end\n", "line 2: 'hub' follows the weights"),
    ("graph {\n a -- ;\n}", "line 2, column"),
    ("graph " + "{" * 99, "nested"),
    ("A B\n[graph]\ngoal Q\n", "'Q' is not a vertex")], ids=lambda value: repr(value[:30]))
def test_a_bad_file_gets_its_name_and_the_cause(text, cause, capsys):
    with pytest.raises(MazeError, match="^w.txt: ") as caught:
        opened(text)
    assert cause in str(caught.value) and not capsys.readouterr().out

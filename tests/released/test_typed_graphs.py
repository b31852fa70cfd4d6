"""Graphs that people typed for 1.1.0 open as they did, or name the flag that opens them so."""

import pytest

from mazegen import Ambiguous, TileMap

from ..mazegen.test_graph_notations import read
from ..mazegen.test_loading_maps import opened


@pytest.mark.parametrize("title", [
    "CS 201 Homework 4", "graph for lab 2", "Vertices: A, B, C\nEdges:", "My town map",
    "Graph 1\nfrom to weight", "Road Map\nfrom to km", "1. Road network\nfrom to km",
    "Figure 24.6 from CLRS\nfrom to km", "Author: Ann Example\nDate: 2024-01-05\nfrom to km",
    "# Directed graph? No: two-way roads"])
def test_a_title_is_passed_over(title):
    assert read(f"{title}\nA B 4\nB C 2\n") == "A-B:4 B-C:2"


@pytest.mark.parametrize("text, graph", [
    ("Graph 1\nfrom to\nA B\nB C\n", "A-B B-C"), ("Road Map\nfrom to\nA B\nB C\n", "A-B B-C"),
    ("Homework 4, question 2\n1 2\n2 3\n", "1-2 2-3"),
    ("Ann Bob\nCy Di\nDi Ed\n", "Ann-Bob Cy-Di Di-Ed"),
    ("Ely York\nYork Hull 7\n", "Ely-York Hull-York:7"), ("u v\nv w 2\n", "u-v v-w:2"),
    ("Student Teacher\nTeacher Head\n", "Head-Teacher Student-Teacher"),
    ("Nan Trat 5\nTrat Yala 7\n", "Nan-Trat:5 Trat-Yala:7"),
    ("0 9 8\n2 0 7\n4 6 0\n", "0>1:9 0>2:8 1>0:2 1>2:7 2>0:4 2>1:6"), ("0 2\n2 0\n", "0-1:2")])
def test_it_opens_with_no_question(text, graph):
    assert read(text) == graph


@pytest.mark.parametrize("start", ["v", "v2", "end"])
def test_a_start_is_not_a_heading(start):
    graph = opened(f"s {start} 1\n{start} t 2\n[graph]\nstart {start}\ngoal t\n").world
    assert (graph.start, graph.goal, len(graph.vertices)) == (start, "t", 3)


def test_a_map_with_dashes_for_its_floor_is_not_a_matrix():
    assert isinstance(opened("- A * *\n- - * *\n- - - *\n- - - B\n").world, TileMap)


@pytest.mark.parametrize("text, options, graph", [
    ("sw-1 101\nsw-2 101\n", {"format": "edges"}, "101-sw-1 101-sw-2"),
    ("source,target\nsource,a\na,b\n", {"first_line": "heading"}, "a-b a-source"),
    ("Dijkstra Example Graph 2\nA B 4\nB C 2\n", {"first_line": "heading"}, "A-B:4 B-C:2"),
    ("1 2\n2 3 6\n1 3 9\n", {"first_line": "edge"}, "1-2 1-3:9 2-3:6"),
    ("7 8\n8 9 6\n7 9 5\n", {"first_line": "edge"}, "7-8 7-9:5 8-9:6"),
    ("3\n4\n0 1\n1 0\n1 2\n2 1\n", {"directed": False}, "0-1 1-2"),
    ("4 3\n2 1\n3 2\n4 1\n", {"first_line": "counts"}, "1-2 1-4 2-3")])
def test_a_file_with_two_meanings_offers_the_one_that_it_had(text, options, graph):
    with pytest.raises(Ambiguous) as caught:
        opened(text)
    assert options in [offered for _, offered in caught.value.choices]
    assert read(text, **options) == graph

"""Under its task every right program passes, and every wrong one fails with words that help."""

import re
from functools import cache

import pytest

from mazegen import Graph, TileMap
from ui.console import complete
from ui.tutor import Student
from ui.tutor.cases import to_solve, to_span
from ui.tutor.exam import sit
from ui.tutor.papers import Paper, set_papers
from ui.tutor.tasks import Assignment

from .right_programs import RIGHT
from .students import SMALL, written
from .wrong_programs import WRONG

GRAPH = Graph([("S", "B", 10), ("S", "A", 1), ("A", "B", 1), ("B", "G", 0.1), ("A", "G", 1.2),
               ("X", "Y", 2)], start="S", goal="G")
FIELD = TileMap([[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]], mud=[(2, 1)], diagonals=True)


@cache
def papers(solves):
    return list(set_papers(solves, SMALL, Assignment("bfs")))


def student_of(name, text):
    return Student(written(text), Assignment(name.split()[0]))


def test_the_corpus_is_large_enough():
    assert len(RIGHT) >= 25 and len(WRONG) >= 40


@pytest.mark.parametrize("name", RIGHT)
def test_right(name):
    student = student_of(name, RIGHT[name])
    verdict = complete(sit(student, papers(student.solves)), "")
    assert [failure.finding.message for failure in verdict.failures.values()] == []
    assert student.hides_order == ("up front" in name)


@pytest.mark.parametrize("name", WRONG)
def test_wrong(name):
    text, words = WRONG[name]
    student = student_of(name, text)
    verdict = complete(sit(student, papers(student.solves)), "")
    assert re.search(words, verdict.failed.finding.message)


def verdict_in(world, name, text):
    student = student_of(name, text)
    case = to_solve(world) if student.solves else to_span(SMALL, world)
    return student, complete(sit(student, [Paper(SMALL, world, case, "it", made=False)]), "")


@pytest.mark.parametrize("world", [GRAPH, FIELD], ids=["graph", "map"])
@pytest.mark.parametrize("name", ["bfs that yields", "dfs by recursion", "astar with nodes",
                                  "dijkstra from the textbook", "kruskal with union-find"])
def test_the_same_code_is_right_in_every_world_and_plays_there(name, world):
    student, verdict = verdict_in(world, name, RIGHT[name])
    recording = complete(student.record(SMALL, world), "")
    assert not verdict.failures and not recording.mistake
    if student.solves:
        path = world.world.keys_of(world.script(recording.algorithm).finish().path)
        assert (path[0], path[-1]) == (world.start, world.goal)


def test_a_missing_relaxation_shows_on_a_graph():
    name = "dijkstra with a heap, but it never relaxes"
    finding = verdict_in(GRAPH, name, WRONG[name][0])[1].failed.finding
    assert (finding.path, finding.better) == (tuple("SAG"), tuple("SABG"))
    assert "costs 2.2 where the cheapest costs 2.1" in finding.message

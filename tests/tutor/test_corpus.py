"""Under its task a right program passes, a wrong one fails, and a doubtful one gets review."""

import re

import pytest

from mazegen import Graph, TileMap
from ui.console import complete
from ui.tutor.marking.verdict import judge
from ui.tutor.mazes.cases import case_of
from ui.tutor.student import Student
from ui.tutor.tasks import Requirements

from .doubtful_programs import DOUBTFUL
from .right_programs import RIGHT
from .students import SMALL, written
from .wrong_programs import WRONG

GRAPH = Graph([("S", "B", 10), ("S", "A", 1), ("A", "B", 1), ("B", "G", 0.1), ("A", "G", 1.2),
               ("X", "Y", 2)], start="S", goal="G")
FIELD = TileMap([[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]], mud=[(2, 1)], diagonals=True)


def student_of(name, text):
    return Student(written(text), Requirements(name.split()[0]))


def test_the_corpus_is_large_enough():
    assert len(RIGHT) >= 25 and len(WRONG) >= 40


def verdict_of(name, text):
    return complete(student_of(name, text).examine(SMALL), "")


@pytest.mark.parametrize("name", [name for name in RIGHT if name not in DOUBTFUL])
def test_a_right_program_passes(name):
    assert verdict_of(name, RIGHT[name]).faults == {}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_fails_with_its_reason(name):
    text, words = WRONG[name]
    assert re.search(words, verdict_of(name, text).failed.finding.message)


@pytest.mark.parametrize("name", DOUBTFUL)
def test_a_doubtful_program_gets_review(name):
    text, check, words = DOUBTFUL[name]
    verdict = verdict_of(name, text)
    assert not any(fault.proven for fault in verdict.faults.values())
    doubt = verdict.counted[0]
    assert doubt.check.value == check and re.search(words, doubt.finding.message)


def verdict_in(world, name, text):
    student = student_of(name, text)
    cases = [case_of(student.solves, SMALL, world)]
    return student, complete(judge(student.source, student.asked, cases), "")


@pytest.mark.parametrize("world", [GRAPH, FIELD], ids=["graph", "map"])
@pytest.mark.parametrize("name", ["bfs that yields", "dfs by recursion", "astar with nodes",
                                  "dijkstra from the textbook", "kruskal with union-find"])
def test_the_same_code_is_right_in_every_world_and_plays_there(name, world):
    student, verdict = verdict_in(world, name, RIGHT[name])
    recording = complete(student.record(SMALL, world), "")
    assert not verdict.faults and not recording.mistake
    if student.solves:
        path = world.script(recording.algorithm).finish().result.path
        assert (path[0], path[-1]) == (world.start, world.goal)


def test_a_missing_relaxation_shows_on_a_graph():
    name = "dijkstra with a heap, but it never relaxes"
    finding = verdict_in(GRAPH, name, WRONG[name][0])[1].failed.finding
    assert (finding.path, finding.better) == (tuple("SAG"), tuple("SABG"))
    assert "costs 2.2 where the cheapest costs 2.1" in finding.message

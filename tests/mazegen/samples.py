"""Mazes and settings for the tests to work on."""

from hypothesis import strategies as st

from mazegen import Graph, Maze, MazeGenerator
from mazegen.algorithms import GENERATORS
from mazegen.analysis.rules import examine, viewable
from mazegen.engine.jobs import finish

ROOM = "913\n802\nC46\n\n0,0\n2,2\nEESS\n"  # 3x3, with no inner wall
RING = "953\nAFA\nC56\n\n0,0\n2,2\nEESS\n"
SEALED = "D7D7\n\n0,0\n3,0\n\n"
SOLID_ENTRY = "FD7\n\n0,0\n2,0\n\n"
SOLID_EXIT = "D7F\n\n0,0\n2,0\n\n"
# The exit is in the middle of a room, where a hand on the outer wall never leads.
ISLAND = "913\n802\nC46\n\n0,0\n1,1\nES\n"
# It has tied weights, and the first way to B is not the cheapest.
LETTERED = Graph([("S", "B", 10), ("S", "A", 1), ("A", "B", 1), ("A", "C", 3), ("B", "C", 2),
                  ("B", "D", 2), ("C", "D", 2), ("D", "E", 9)], start="S", goal="E")
NEGATIVE_CYCLE = Graph([("A", "B", 1), ("B", "C", 1), ("C", "D", -3), ("D", "B", 1), ("D", "E", 1)],
                       directed=True, goal="E")

SEEDS = st.integers(-10**6, 10**6) | st.text(max_size=4)
PERCENTAGES = st.sampled_from([100, 0]) | st.integers(0, 100)


@st.composite
def layouts(draw, least=1, most=13):
    """A size, any two endpoints and either kind, as arguments for MazeGenerator."""
    width = draw(st.integers(least, most))
    height = draw(st.integers(max(least, 3 - width), most))
    entry = draw(st.integers(0, width * height - 1))
    exit = (entry + draw(st.integers(1, width * height - 1))) % (width * height)
    return dict(width=width, height=height, entry=divmod(entry, width)[::-1],
                exit=divmod(exit, width)[::-1], perfect=draw(st.booleans()))


def mazes(most=11):
    return st.builds(lambda layout, **more: MazeGenerator(**layout, **more).generate(),
                     layouts(most=most), seed=SEEDS, algorithm=st.sampled_from(list(GENERATORS)),
                     braid=PERCENTAGES, mud=st.sampled_from([30, 0, 60]))


def pictures():
    rows = st.lists(st.text("#X. ", max_size=6), min_size=1, max_size=6)
    return rows.filter(lambda rows: "".join(rows).strip(". "))


def plain(width=8, height=6, seed=1, **more) -> Maze:
    return MazeGenerator(width, height, seed=seed, **{"pattern": None, **more}).generate()


def judge(maze):
    return finish(examine(maze))


def judge_file(file):
    return finish(examine(viewable(file), file))

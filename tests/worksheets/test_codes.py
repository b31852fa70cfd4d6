"""Codes on paper, and the exercises behind them, are a stored format: never update these values."""

from hashlib import sha256
from itertools import combinations

import pytest

from mazegen import Graph, MazeError
from mazegen.worlds.grid import flagged
from ui.cli import main
from ui.worksheets.codes import Code, read_code
from ui.worksheets.dealing import Assignment
from ui.worksheets.exercises import EXERCISE_NAMES, EXERCISES
from ui.worksheets.students import Pupil

from .paper import replayed

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CLASS = [Pupil("Ann Example", 1), Pupil("Ann Example", 2), Pupil("René", 1), Pupil("", 1)]
# The first student's code with the seed week3, then a hash of the class's codes and exercises.
GOLDEN = {
    "bfs": ("10SJ-8K20-H7YP", "ddaa46bab60a0c58"),
    "dfs": ("11E3-MC11-ZH9S", "099f7f3d884c6c09"),
    "kruskal": ("12P7-R3ZR-KXYZ", "dcf1d9a3aa249973"),
    "prim": ("1358-W1KC-36CY", "91782c03a279c1ba"),
    "dijkstra": ("142Y-GDPZ-GQ5A", "8763f11cdb5330e8"),
    "maze": ("15VT-KHZ1-TF7J", "44def82ceaa99eda"),
    "astar": ("16BE-GQQQ-GT8J", "19d60bc9b2a3ecf5"),
    "graph-bfs": ("1718-EHP5-DEF5", "4f4a90bd27a47dd1"),
    "graph-dfs": ("18ZY-TRKF-EKWD", "a69508fbeb447202"),
    "graph-dijkstra": ("19W9-6NEQ-8F22", "2f298166fb2defc7"),
    "graph-astar": ("1AHE-RHZ2-TN8J", "f9148007417199e1"),
    "graph-prim": ("1BZ3-YYT5-0K86", "d941dce818883d4f"),
    "graph-kruskal": ("1CRF-8Q58-XPXE", "70c8e975c9503400"),
    "graph-bellman-ford": ("1D99-P06F-BXT7", "d9bd1a29cd56f5f6"),
    "graph-dfs-times": ("1E7K-QNP9-K74D", "3965df02e5b6df0e"),
    "graph-topological-sort": ("1FJN-WSWS-EHYK", "ca174f4d256daae3")}
CODE = GOLDEN["graph-dijkstra"][0]


def pinned(name):
    def contents(puzzle):
        if isinstance(graph := puzzle.subject, Graph):
            return graph.edges, graph.positions, graph.estimates, puzzle.edges
        return puzzle.maze.to_blocks(), puzzle.grid.points(flagged(puzzle.maze.mud)), list(
            puzzle.answers.values())

    codes = [str(Assignment(name).for_student("week3", student).code) for student in CLASS]
    puzzles = [contents(Assignment(name).from_seed(read_code(code).seed).puzzle) for code in codes]
    return codes[0], sha256(repr((codes, puzzles)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", EXERCISES)
def test_a_seed_gives_the_same_codes_and_a_code_the_same_exercise(name):
    assert pinned(name) == GOLDEN[name]
    assert main(["worksheet", "--replay", GOLDEN[name][0]]) == 0


def test_every_exercise_has_a_digit():
    assert EXERCISE_NAMES == dict(enumerate(GOLDEN)) and set(GOLDEN) == set(EXERCISES)


def test_a_code_is_spelled_in_its_stored_layout():
    for code, text in (Code("bfs", 0, 1), "1000-0000-001"), (
            Code("graph-kruskal", 2**32 - 1, 0), "1CZZ-ZZZZ-R00"):
        assert str(code)[:-1] == text and read_code(str(code)) == code


def test_a_code_may_be_typed_loosely(capsys):
    code = str(Code("bfs", 0, 1))
    assert read_code(code.lower().replace("0", "o").replace("1", "l")) == read_code(code)
    assert len({str(replayed(["worksheet", "--replay", *typed], capsys)) for typed in (
        [CODE], CODE.lower().split("-"), [CODE.replace("-", "")], [CODE.replace("-", "–")])}) == 1


@pytest.mark.parametrize("code", [code.replace("-", "") for code, _ in GOLDEN.values()])
def test_any_wrong_digit_and_any_swap_is_noticed(code):
    slips = {code[:at] + digit + code[at + 1:] for at in range(12) for digit in DIGITS}
    slips |= {code[:a] + code[b] + code[a + 1:b] + code[a] + code[b + 1:]
              for a, b in combinations(range(12), 2)}
    for slip in slips - {code}:
        with pytest.raises(MazeError, match="has a slip in it"):
            read_code(slip)


def test_a_later_version_is_told_from_a_slip():
    messages = []
    for check in DIGITS:
        with pytest.raises(MazeError) as refusal:
            read_code(f"2000-0000-000{check}")
        messages.append(str(refusal.value))
    assert sum("later version" in message for message in messages) == 1


@pytest.mark.parametrize("line, message", [
    (CODE[:-1], "has 11 letters and digits, not 12"),
    (f"{CODE[:-1]}\x1b", r"has '\x1b' in it"),
    (f"{CODE} --seed 4", "--seed is for making sheets"),
    (f"{CODE} --count 4", "not allowed with"),
    (f"{CODE} --theme light s.html", "--replay writes no file"),
    (f"{CODE} --width 9", "--width shapes only the maze exercise"),
    (f"{CODE} --maze roads", "is for another graph-dijkstra exercise"),
    (f"{GOLDEN['maze'][0]} --width 21", "is for another maze exercise")])
def test_a_replay_that_would_be_wrong_is_refused(line, message, capsys):
    assert main(["worksheet", "--replay", *line.split()]) == 2
    out, err = capsys.readouterr()
    assert message in err and not out

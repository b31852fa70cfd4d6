"""The lesson panel's list, table and tree, in every world."""

import random
import re
from itertools import combinations

import pytest

from mazegen import Graph, MazeGenerator, load
from mazegen.algorithms import GENERATORS, SEARCHES
from mazegen.engine.board import Board
from mazegen.engine.steps import Step
from tests.program import ROOT
from tests.pty_screen import Screen
from ui.screen.canvas import TO_ASCII, Rect, line_width
from ui.screen.look import Appearance, Look
from ui.screen.panel import panel
from ui.screen.panel.lists import jumbled

LOOK = Look(Appearance(), False)
LETTERS = list("ABCDEFGHIJ")
TOWNS = ["San Francisco", "Los Angeles", "Sacramento", "San Luis Obispo", "Santa Barbara",
         "Bakersfield", "Fresno", "San Bernardino", "Palm Springs", "東京都千代田区"]
TRIANGLE = Graph([("A", "B", 10), ("A", "C", 2), ("C", "B", 1), ("B", "D", 4)])
MAZE = MazeGenerator(6, 5, seed=3, pattern=None, perfect=False, mud=30).generate()


def example(name):
    return load(ROOT / "mazegen" / "examples" / f"{name}.txt")


def tangle(names, seed=1):
    dice = random.Random(seed)
    return Graph([(a, b, dice.randint(50, 400)) for a, b in combinations(names, 2)
                  if dice.random() < 0.5 or b == names[-1]])


def script_of(subject, name):
    return (subject.script(SEARCHES[name]) if name in SEARCHES
            else subject.script(GENERATORS[name]))


def carving(name, width, height):
    return MazeGenerator(width, height, seed=1, pattern=None, algorithm=name).script()


def after(script, steps):
    board = Board(script)
    board.forward(steps)
    return board


def each_step(script):
    board = Board(script)
    while board.forward(1):
        yield board


def drawn(board, view="list", width=36, height=21):
    lines = panel.explanation(LOOK, Rect(0, 0, width, height), board, [], True, view)
    assert len(lines) <= height and max(map(line_width, lines)) <= width
    return lines


def plain(lines):
    return ["".join(text for text, _ in line).rstrip() for line in lines]


def words(lines):
    return " ".join(" ".join(plain(lines)).split())


def under(heading, lines):
    """The heading's line, and all below it."""
    texts = plain(lines)
    return texts[max(at for at, text in enumerate(texts) if text.lstrip().startswith(heading)):]


def lit(lines):
    return [text for line in lines for text, style in line if style == LOOK.selected]


RUNS = {
    **{f"{name} on {kind}": script_of(tangle(names), name)
       for kind, names in (("letters", LETTERS), ("towns", TOWNS))
       for name in ("dijkstra", "bfs", "bellman-ford", "kruskal", "prim-weighted", "wilson")},
    "astar on roads": script_of(example("roads"), "astar"),
    "astar that overestimates": script_of(example("overestimate"), "astar"),
    "greedy on a map": script_of(example("trap"), "greedy"),
    "astar in a maze": script_of(MAZE, "astar"),
    "bidirectional in a maze": script_of(MAZE, "bidirectional"),
    "kruskal on a grid": carving("kruskal", 6, 5),
    "prim on a grid": carving("prim-weighted", 6, 5)}


@pytest.mark.parametrize("run", RUNS)
def test_every_view_fits_with_the_current_line_and_the_sentence(run):
    for board in each_step(RUNS[run]):
        if board.index > 10 and board.index % 7:
            continue
        line = " ".join(board.world.say(board.step.line).split())
        for view in panel.views_of(board):
            for size in (36, 21), (36, 18), (60, 45):
                shown = words(drawn(board, view, *size))
                assert f"▶ {line}" in shown
                assert board.watch.tell(board.step.says, board.event) in shown
            panel.explanation(LOOK, Rect(0, 0, 12, 4), board, [], True, view)


@pytest.mark.parametrize("run", RUNS)
def test_the_rules_show_with_the_whole_listing_and_the_list(run):
    board = after(RUNS[run], 4)
    # The warning about h takes rows, and the listing gives way to the heap.
    world, shown = board.world, words(drawn(board, height=22 if "overestimates" in run else 21))
    lines = [entry.line if isinstance(entry, Step) else entry
             for entry in board.script.listing(board.step)]
    for text in *lines, *(structure.name for structure in board.watch.structures):
        assert " ".join(world.say(text).split()) in shown
    assert all(rule in shown for rule in board.script.algorithm.rules(world))


def test_the_rules_are_worked_out_once():
    asked = []
    script = script_of(TRIANGLE, "bfs")
    algorithm = script.algorithm._replace(rules=lambda world: asked.append(world) or ["A rule."])
    for board in each_step(script._replace(algorithm=algorithm)):
        assert "A rule." in words(drawn(board))
    assert len(asked) == 1


def test_names_are_not_put_into_the_graphs_words():
    board = after(script_of(Graph([("cell", "exit", 1), ("cell", "wall", 2)]), "dijkstra"), 4)
    assert under("min-heap", drawn(board))[1].split() == [">exit", "g=1", "wall", "g=2"]
    assert "if it is the goal, stop" in words(drawn(board))


@pytest.mark.parametrize("name, views", [("bfs", 2), ("dijkstra", 3), ("kruskal", 3),
                                         ("prim-weighted", 3), ("wilson", 2)])
def test_a_run_has_the_same_views_from_before_its_first_step(name, views):
    script = script_of(tangle(LETTERS), name)
    for steps in 0, 1, 9:
        board = after(script, steps)
        assert panel.views_of(board) == ["list", "table", "tree"][:views]
        assert (drawn(board, "tree") == drawn(board)) == (views == 2)


def test_the_table_keeps_what_was_replaced_and_marks_what_just_changed():
    script = script_of(TRIANGLE, "dijkstra")
    assert [row.split() for row in under("vertex", drawn(after(script, 7), "table"))] == [
        ["vertex", "distance", "previous", "done"], ["A", "0", "-", "yes"],
        ["▶", "B", "10→3", "A→C"], ["C", "2", "A", "yes"], ["D", "inf", "-"]]
    assert "▶" not in "".join(under("vertex", drawn(after(script, 6), "table")))  # an idle edge
    assert under("vertex", drawn(after(script, 0), "table"))[1].split() == ["A", "inf", "-"]


def test_a_trees_table_and_a_stars():
    board = after(script_of(TRIANGLE, "kruskal"), 3)
    assert [row.split() for row in under("edge", drawn(board, "table"))] == [
        ["edge", "weight", "verdict", "total"], ["B-C", "1", "taken", "1"],
        ["▶", "A-C", "2", "taken", "3"]]
    rows = under("vertex", drawn(after(RUNS["astar on roads"], 1), "table"))
    assert rows[0].split() == ["vertex", "g", "h", "f", "previous", "done"]
    assert rows[4].split() == ["▶", "Dale", "0", "12", "12", "-"]


@pytest.mark.parametrize("height", [21, 18])
def test_ten_towns_fit_with_their_distances_whole(height):
    for board in each_step(RUNS["dijkstra on towns"]):
        rows = under("vertex", drawn(board, "table", height=height))[1:]
        assert len(rows) == 10
        for text, row in zip(rows, board.watch.table):
            distances = [board.world.spell(state[1]) for state in (*row.replaced, row.values)]
            assert "→".join(distances[-2:]) in text
            assert board.world.name(row.values[0])[:3] in text


def test_huge_numbers_leave_every_column_its_heading():
    board = after(script_of(Graph([("x" * 60, "y" * 60, 1e9 + 0.125)]), "astar"), 3)
    assert under("vertex", drawn(board, "table"))[0].split() == "vertex g h f prev done".split()


def test_a_long_table_scrolls_to_the_row_that_changed():
    for board in each_step(script_of(MAZE, "bfs")):
        if not board.step.traces:
            row, = (row for row in under("vertex", drawn(board, "table")) if "▶" in row)
            assert row[1:].split()[0] == board.world.name(board.event[2])
    board = after(carving("backtracker", 40, 40), 10_000)
    assert plain(drawn(board, "table"))[-1].endswith("-1,599 of 1,599")


def test_the_heap_is_its_binary_tree():
    star = Graph([("A", name, weight) for name, weight in zip("BCDE", (7, 5, 9, 2))])
    assert under("min-heap", drawn(after(script_of(star, "dijkstra"), 6), "tree")) == [
        "min-heap (4), by g",
        "         ┌─────── E ───────┐",
        "         │        2        │",
        "    ┌─── C                 D",
        "    │    5                 9",
        "    B",
        "    7"]


def test_a_large_heap_shows_its_top_and_long_names_get_a_row_each():
    star = Graph([("A", f"{town} {number}", 10 * number + place)
                  for place, town in enumerate(TOWNS[:4]) for number in range(5)])
    title, *rows = under("min-heap", drawn(after(script_of(star, "dijkstra"), 22), "tree"))
    assert title == "min-heap (20), by g: the top 8" and rows[0] == "0 San Francisco 0"
    above = {}
    for row in rows:
        stem, key = re.match(r"(\D*)(\d+)", row).groups()
        assert int(key) >= above.get(len(stem) - 3, 0) and "…" not in row
        above[len(stem)] = int(key)


def test_the_forest_shows_a_path_being_compressed():
    graph = Graph([("A", "B", 1), ("C", "D", 2), ("A", "C", 3), ("B", "D", 4), ("D", "E", 5)])
    script = script_of(graph, "kruskal")
    assert under("union-find", drawn(after(script, 4), "tree"))[1:] == [
        "   A      E", " ┌─┴─┐", " B   C", "     │", "     D", "Union hung C under A."]
    lines = drawn(after(script, 5), "tree")
    assert under("union-find", lines)[1:4] == ["     A        E", " ┌───┼───┐", " B   C   D"]
    assert "compressed its path: D moved from C up to A." in words(lines) and " D " in lit(lines)
    assert "compressed" not in words(drawn(after(script, 6), "tree"))


@pytest.mark.parametrize("size", [(6, 5), (12, 10), (25, 25)])
def test_what_moved_in_the_forest_is_known_and_drawn_at_any_size(size):
    before = None
    for board in each_step(carving("kruskal", *size)):
        now = list(board.watch.forest)
        if before and now:
            moved = {vertex: old for vertex, old in enumerate(before) if old != now[vertex]}
            assert board.watch.table.forest.moved == moved
            if board.index % 5 == 0:
                names = re.findall(r"(?<!\()\b\d+,\d+", " ".join(
                    under("union-find", drawn(board, "tree"))))
                assert {board.world.name(vertex)[1:-1] for vertex in moved} <= set(names)
        before = now


def test_the_views_are_drawn_in_ascii_where_there_is_nothing_else():
    flags = "view relaxation --solver dijkstra --explain --paused".split()
    with Screen(*flags, env={"LC_ALL": "C"}).sees("step 0") as screen:
        screen.press(*["\x1b[C"] * 7, "T").sees("10>3", "A>C").press("T").sees("+------- B")
        assert screen.sent.isascii()


def test_each_of_the_panels_symbols_has_an_ascii_form():
    for path in (ROOT / "ui" / "screen").glob("panel*.py"):
        assert path.read_text(encoding="utf-8").translate(TO_ASCII).isascii()


def test_a_question_sees_the_items_but_neither_their_order_nor_their_keys():
    for weights in (1, 2, 3), (3, 1, 2):
        star = Graph([("A", name, weight) for name, weight in zip("BCD", weights)])
        lines = jumbled(LOOK, 36, 3, after(script_of(star, "dijkstra"), 5))
        assert plain(lines) == ["min-heap (3), order hidden", " B  C  D"]
        assert {style for _, style in lines[1]} == {LOOK.text}


@pytest.mark.parametrize("world", ["--seed 3 --width 6 --height 5 --pattern none", "view trap"])
def test_beside_the_table_a_search_draws_its_links_back_to_the_start(world):
    with Screen(*world.split(), "--solver", "bfs", "--paused",
                *["--solve"] * world.startswith("-")).sees("bfs") as screen:
        screen.press("T", "End").sees("previous", "done", "expanded").picture()
        drawn = "".join(line.partition("│")[0] for line in screen.lines)
        reached = int(re.search(r"of (\d+)", screen.text.partition("rows ")[2])[1])
    under_letters = 1 if world.startswith("-") else 2  # the start has none, and E covers its own
    assert sum(map(drawn.count, "↑→↓←")) == reached - under_letters

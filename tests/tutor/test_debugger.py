"""The run that is shown goes line by line, with its variables and its calls."""

from itertools import cycle
from pathlib import Path

import pytest

from mazegen import Maze
from mazegen.engine.tables import NOWHERE
from mazegen.engine.timeline import Timeline
from mazegen.engine.watch import LEFT_OUT
from tests.pty_screen import Screen
from tests.screen.test_panel import drawn, lit, plain, words
from ui.config.world_file import WorldFile
from ui.console import complete
from ui.tutor.debugger.replay import WRONG_TURN, WRONG_VISIT
from ui.tutor.running.tracer import MOST_LINES
from ui.tutor.shared.source import Unrunnable
from ui.tutor.student import Student
from ui.tutor.tasks import Requirements

from .right_programs import RIGHT
from .students import SMALL, SOLVER, changed, recorded, written
from .wrong_programs import WRONG

ROW = Maze.from_hex("D557\n\n0,0\n3,0\n")
A, B, C, D = ROW.lattice.row(0)


def timeline_of(text, maze=ROW):
    script = recorded(text, maze=maze)[1]
    return Timeline(script, script.finish().count)


def state_at_visit(timeline, count):
    timeline.seek_notable(count)
    timeline.work()
    return timeline.board.watch.program()


def variables(program):
    return {variable.name: variable for variable in program.variables}


def in_the_cells(read):
    return [read(cell) for cell in (A, B, C, D)]


def test_each_line_is_a_step_and_says_what_it_changed():
    timeline = timeline_of(RIGHT["bfs with a deque"])
    boards = map(timeline.go, [2, 3, 4, 5, 6, 7, 8, 7, 3])
    assert [board.watch.tell(board.step.says, board.event) for board in boards] == [
        "Line 4 changes no variable.", "Line 5 changes queue and cell.",
        "Line 6 changes no variable.", "Line 8 visits (0,0).", "Line 9 changes no variable.",
        "Line 10 changes parent.",
        "Line 11 changes queue.", "Line 10 changes parent.", "Line 5 changes queue and cell."]


def test_dicts_of_cells_become_labels_and_links():
    timeline = timeline_of(RIGHT["dijkstra with a heap"])
    state_at_visit(timeline, 3)
    assert in_the_cells(timeline.board.watch.labels) == [["0"], ["1"], ["2"], []]
    assert timeline.board.parents[C] == B
    assert in_the_cells(timeline.board.watch.links) == [NOWHERE, A, B, NOWHERE]
    state_at_visit(timeline, -1)
    assert in_the_cells(timeline.board.watch.links) == [NOWHERE, A, NOWHERE, NOWHERE]


def test_a_comprehension_is_one_step():
    timeline = timeline_of("""
        def solve(maze, start, goal):
            row = [cell for cell in maze.cells]
            far = {cell: cell[0]
                   for cell in row}
            return row
    """)
    boards = map(timeline.go, [1, 2, 3])
    assert [board.watch.tell(board.step.says, board.event) for board in boards] == [
        "Line 2 changes start, goal and row.", "Line 3 changes far.", "Line 5 changes no variable."]


def test_attributes_are_variables():
    state = state_at_visit(timeline := timeline_of(RIGHT["bfs in a class"]), 2)
    assert list(variables(state)) == ["start", "goal", "self.queue", "self.parent", "cell", "near"]
    assert in_the_cells(timeline.board.watch.links) == [NOWHERE, A, NOWHERE, NOWHERE]


def test_the_stack_holds_each_call_of_a_recursion():
    state = state_at_visit(timeline_of(RIGHT["dfs by recursion"]), 3)
    assert state.calls == [("solve(maze, (0, 0), (3, 0))", 0), ("search((0, 0))", 12),
                           ("search((1, 0))", 9), ("search((2, 0))", 9)]
    assert variables(state)["cell"].texts == ["(2,0)"]


def test_what_is_new_in_a_variable_is_marked():
    timeline = timeline_of("""
        total = 0
        def solve(maze, start, goal):
            global total
            table, heap = [[0], [0]], list(range(200))
            table[1][0] = 5
            heap.append((7, goal))
            total += 1.5
    """)
    seen = []
    for step in 2, 3, 4:
        state = timeline.go(step).watch.program()
        seen += [(name, size, [texts[at] for at in fresh])
                 for name, texts, _, size, changed, fresh in state.variables if changed]
    assert seen == [("table", 2, ["[5]"]), ("heap", 201, ["7 (3,0)"]), ("total", 1, ["1.5"])]
    assert LEFT_OUT in variables(state)["heap"].texts


def test_the_panel_follows_a_yield_from_with_its_lists_and_prints():
    timeline = timeline_of(changed(RIGHT["dfs with yield from"], "    yield cell",
                                   "    print(cell, '\\x1b[2J'); yield cell"))
    state = state_at_visit(timeline, 2)
    assert (len(state.calls), timeline.board.watch.line()) == (3, 3)
    lines = plain(drawn(timeline.board))
    assert lines[-3:] == ["printed (2)", " (0, 0) \\x1b[2J", " (1, 0) \\x1b[2J"]
    assert {"path (2) [(0,0), (1,0)]", "seen (2) {(1,0), (0,0)}"} <= set(lines)


def test_the_panel_marks_what_the_line_changed_and_shows_the_calls():
    timeline = timeline_of(RIGHT["bfs with a deque"])
    lines = drawn(timeline.go(7))
    assert "parent (2) {(1,0): (0,0)," in plain(lines) and "cell = (0,0)" in words(lines)
    assert [text.split()[:2] for text in lit(lines)] == [
        ["▶", "10"], ["parent"], ["(1,0):", "(0,0)"]]
    timeline = timeline_of(RIGHT["dfs by recursion"])
    state_at_visit(timeline, 3)
    assert plain(drawn(timeline.board))[-4:] == [
        "in search((2, 0)) depth 4", "from search((1, 0)) line 9", "from search((0, 0)) line 9",
        "from solve(maze, (0, 0), ... line 12"]


@pytest.mark.parametrize("height", [21, 18])
def test_a_change_stays_in_sight_among_many_long_variables(height):
    names = [f"a_rather_long_name_{number}" for number in range(25)]
    timeline = timeline_of("def solve(maze, start, goal):\n" + "".join(
        f"    {name} = {value!r}\n" for name, value in zip(names, cycle(
            ["x" * 90, list(range(99)), {"k" * 50: "v" * 50}, set(), 7]))))
    for step, name in enumerate(names, 1):
        lines = drawn(timeline.go(step), height=height)
        assert any(text.startswith(name[:15]) for text in lit(lines))
        assert f"{name} =" in words(lines)


def test_past_the_cap_the_visits_go_on_and_the_variables_stay():
    timeline = timeline_of(changed(SOLVER, "    queue = ", "    for _ in [0] * 10**6: pass\n"
                                   "    queue = "))
    board = timeline.go(timeline.total)
    assert timeline.total == MOST_LINES + 8 and board.watch.program().capped
    assert "last recorded line" in words(drawn(board)) and "goal = (3,0)" in words(drawn(board))
    assert (board.expanded, board.path) == (4, [D, C, B, A])


@pytest.mark.parametrize("name", ["bfs in a class", "dfs with yield from", "astar with nodes"])
def test_tracing_changes_no_visit_and_a_race_has_nothing_else(name):
    maze = SMALL._replace(perfect=False, mud=30).generator().generate()
    by_line, racing = ([event for event in recorded(RIGHT[name], maze=maze, racing=racing)[1]
                        .start().steps] for racing in (False, True))
    assert [event for event in by_line if not event[0].only_shows] == racing
    assert len(by_line) > 3 * len(racing)


def test_a_failure_ends_with_the_better_path_on_the_weights_that_it_was_judged_by():
    student = Student(written(WRONG["dijkstra with a heap, but it never relaxes"][0]),
                      Requirements("dijkstra"))
    case, _, finding = complete(student.examine(SMALL), "").failed
    script = case.maze.script(complete(student.record(case.settings, case.maze), "").algorithm)
    run, grid = script.finish(), case.maze.lattice
    theirs, better = (sum(map(run.watch.weights, map(grid.edge, path, path[1:])))
                      for path in ([*map(grid.vertex, finding.path)], run.watch.better))
    assert f"costs {theirs} where the cheapest costs {better}" in run.result.failure
    assert run.watch.program().variables


@pytest.mark.parametrize("name, line, words", [
    ("dijkstra with a heap, but it never relaxes", "if near not in cost:", "passes over a cheaper"),
    ("astar with a heap, but it is greedy", "_, cell = heappop(heap)", "too soon"),
    ("bfs with a deque, but it takes the newest", "cell = queue.pop()", "too soon, with a shorter"),
])
def test_the_wrong_decision_is_a_step_at_the_line_that_made_it(name, line, words):
    student = Student(written(WRONG[name][0]), Requirements(name.split()[0]))
    case = complete(student.examine(SMALL), "").failed.case
    script = case.maze.script(complete(student.record(case.settings, case.maze), "").algorithm)
    steps = [step for step, _, _ in script.start().steps]
    index, = (at for at, step in enumerate(steps, 1) if step in (WRONG_TURN, WRONG_VISIT))
    board = Timeline(script, len(steps)).go(index)
    assert student.source.lines[board.watch.line()].strip() == line
    assert words in board.watch.tell(board.step.says, board.event)


def test_a_page_shows_a_long_line_and_a_whole_dict():
    written("def solve(maze, start, goal):\n"
            "    squares = {number: number ** 2 for number in range(40)}\n"
            f"    raise OSError  # {'and so on ' * 20}to the end\n")
    with Screen("try", "mine.py").sees("mistake", "V variables").lacks("to the end") as screen:
        screen.press("V").sees("to the end", *(f"{n}: {n ** 2}" for n in range(40)))


def test_an_endless_recursion_keeps_its_lines_and_its_stack():
    student = Student(written(WRONG["dfs by recursion, but it never marks"][0]))
    case, _, finding = complete(student.examine(SMALL), "").failed
    script = case.maze.script(complete(student.record(case.settings, case.maze), "").algorithm)
    state = script.finish().watch.program()
    assert len(state.calls) > 900 and "times)" in " ".join(finding.chain)


def test_a_file_can_be_read_afresh():
    student = Student(written(SOLVER))
    assert not student.reread()
    written("def solve(:")
    with pytest.raises(Unrunnable):
        student.reread()
    assert not complete(student.record(SMALL, ROW), "").mistake
    written(changed(SOLVER, "[::-1]", ""))
    assert student.reread() and "backwards" in complete(student.record(SMALL, ROW), "").mistake


def test_the_flags_that_judge_it_the_same_way_again():
    student = Student(written(SOLVER), Requirements("bfs", True, WorldFile("-odd.txt", goal="G")))
    assert student.flags == ["--shortest", "--as", "bfs", "--maze=-odd.txt", "--to", "G"]


def test_on_screen_a_sealed_exit_opens_at_the_line_that_raised_and_steps_back():
    Path("mine.py").write_text(WRONG["bfs with a deque, but it never ends its loop"][0])
    with Screen("try", "mine.py", "--as", "bfs") as screen:
        screen.sees("mistake", "paused", "▶  5").press("Left", "Left").sees("▶  4")
        screen.press("PgUp").sees("Line 8 visits")
        assert screen.press("q").exit_status() == 1


def test_saving_the_file_tries_it_again_on_screen():
    file = Path("mine.py")
    file.write_text(RIGHT["bfs with a deque"])
    with Screen("try", "mine.py", "--as", "dijkstra").sees("mistake") as screen:
        screen.press("End").sees("o a better path", "* yours", "↑")
        file.write_text("def solve(")
        screen.sees("mine.py fails", "line 1")
        file.write_text(next(text for name, text in RIGHT.items() if name.startswith("dijkstra")))
        screen.sees("passes as dijkstra", "on a test maze").lacks("mistake").lacks("fails")
        screen.press("r").lacks("a test maze").sees("mine.py · on", "3×3")


def test_a_fix_is_shown_on_the_weights_that_the_file_failed_on():
    file = Path("mine.py")
    file.write_text(WRONG["dijkstra with a heap, but it never relaxes"][0])
    with Screen("try", "mine.py", "--as", "dijkstra") as screen:
        screen.sees("passes over a cheaper way", "▶ 10", "near = (2,1)", "paused").press("End")
        screen.sees("mistake", "on a test maze", "a better path", "E 17", "↑9").lacks("o11")
        file.write_text(RIGHT["dijkstra with a heap"])
        screen.sees("passes as dijkstra").press("End").sees("on a test maze", "E 11")


@pytest.mark.parametrize("flags, shown", [
    ([], ["5×5", "S 0", "↑"]), (["--width", "7"], ["7×15"]),
    (["--maze", "town.txt"], ["on town.txt", "Shop"])])
def test_a_pass_plays_on_the_given_world_or_on_a_small_maze(flags, shown):
    Path("town.txt").write_text("Home Shop 4\nHome Park 1\nPark Shop 2\n")
    with Screen("try", written(RIGHT["dijkstra with a heap"]), *flags) as screen:
        screen.sees("passes", "mine.py · on").press("End").sees(*shown)


def test_a_mended_generator_stays_on_the_grid_that_it_failed_on():
    file = Path("mine.py")
    file.write_text(WRONG["prim with a heap, but it forgets to open"][0])
    with Screen("try", "mine.py", "--as", "prim").sees("mistake", "2×1") as screen:
        file.write_text(RIGHT["prim with a heap"])
        screen.sees("passes as prim", "2×1").lacks("mistake")

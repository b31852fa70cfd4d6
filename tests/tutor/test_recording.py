"""A recording plays like any other algorithm."""

import pytest

from mazegen import Maze, MazeError
from mazegen.engine.timeline import Timeline
from mazegen.engine.watch import Item
from ui.config.settings import Settings
from ui.console import complete
from ui.tutor import Student
from ui.tutor.exam import examine

from .students import GENERATOR, SMALL, SOLVER, changed, recorded, written

KRUSKAL = """
    def generate(grid, rng):
        walls = [(a, b) for a in grid.cells for b in grid.neighbours(a) if a < b]
        sets = {cell: {cell} for cell in grid.cells}
        for a, b in sorted(walls, key=lambda wall: grid.weight(*wall)):
            if b not in sets[a]:
                sets.update(dict.fromkeys(merged := sets[a] | sets[b], merged))
                yield a, b
"""


def board_at(script, index):
    return Timeline(script, script.finish().count).go(index)


def shown(board):
    return {name: (size(), list(peek(20))) for name, size, peek, *_ in board.watch.structures}


def test_their_kruskal_makes_our_kruskals_maze():
    settings = Settings(seed="class", algorithm="kruskal").resized(30, 22)
    recording, _ = recorded(KRUSKAL, settings)
    assert settings.generator(recording.algorithm).generate() == settings.generator().generate()


def test_a_seed_gives_the_same_maze_and_another_seed_another():
    mazes = [SMALL.generator(recorded(GENERATOR, SMALL._replace(seed=seed))[0].algorithm).generate()
             for seed in (5, 5, -5)]
    assert mazes[0] == mazes[1] != mazes[2]


def test_a_solver_plays_again_and_again_and_traces_its_path():
    maze = SMALL.generator().generate()
    recording, script = recorded(SOLVER, maze=maze)
    assert (recording.algorithm.name, recording.mistake) == ("mine.py", "")
    assert script.finish().path == script.finish().path == maze.shortest_path
    last = board_at(script, script.finish().count)
    assert recording.algorithm.code[last.watch.line()].strip() == "return path_to(goal, came_from)"


@pytest.mark.parametrize("rows", ["D7D7", "FD57"], ids=["in two parts", "entry walled in"])
def test_no_path_is_right_where_there_is_none(rows):
    recording, script = recorded(SOLVER, maze=Maze.from_hex(f"{rows}\n\n0,0\n3,0\n"))
    assert not recording.mistake and "sealed off" in script.finish().failure


def test_the_panel_follows_the_innermost_line_the_locals_and_the_prints():
    recording, script = recorded("""
        def generate(grid, rng):
            seen, number = {(0, 0)}, 3
            yield from inner([(0, 0), ((0, 0), (1, 0)), (9, 9), "x"])
            print("two\\x1b[2J")
            seen.add((1, 0))
            row = [(x, y) for y in (0, 1) for x in range(6)]
            yield (1, 0), (2, 0)
        def inner(mixed):
            print("one")
            yield (0, 0), (1, 0)
    """)
    cell = script.grid.cell
    timeline = Timeline(script, script.finish().count)
    second = timeline.go(2)
    assert second.watch.line() == 6
    assert shown(second)["row"] == (12, [Item((cell(0, 0),)), Item((cell(1, 0),)), Item((), "..."),
                                         *(Item((cell(x, 1),)) for x in range(2, 6))])
    assert shown(second)["printed output"] == (2, [Item((), "two\\x1b[2J"), Item((), "one")])
    assert second.watch.structures[-1].peek(5)[-1] == Item((cell(5, 1),))
    first = timeline.go(1)
    assert first.watch.line() == 9
    assert shown(first) == {
        "seen": (1, [Item((cell(0, 0),))]),
        "mixed": (4, [Item((cell(0, 0),)), Item((cell(0, 0), cell(1, 0))), Item((), "(9, 9)"),
                      Item((), "'x'")]),
        "printed output": (1, [Item((), "one")])}


def test_a_mistake_is_the_last_step_and_opens_no_wall():
    recording, script = recorded("""
        def generate(grid, rng):
            yield from [((0, 0), (1, 0)), ((1, 0), (1, 1)), ((1, 1), (0, 1)), ((0, 1), (0, 0))]
    """)
    run = script.finish()
    step, a, b = run.last
    assert (run.count, run.opened.count(1)) == (4, 3)
    assert step.rejects and (a, b) == (script.grid.cell(0, 1), script.grid.cell(0, 0))
    assert run.failure == recording.mistake


def test_their_text_stays_text():
    recording, script = recorded("def generate(grid, rng):\n\traise OSError('{a} {\\a') # \x1b\f")
    assert script.finish().failure == "line 2 raised OSError: {a} {\\x07."
    assert recording.algorithm.code[1] == "    raise OSError('{a} {\\a') # \\x1b"


def test_a_flood_of_prints_leaves_the_last_few():
    _, script = recorded(changed(GENERATOR, "    while", "    for n in range(50_000): print(n)\n"
                                 "    print('x' * 10**6, 'end', sep='\\n')\n    while"))
    count, items = shown(board_at(script, 1))["printed output"]
    assert count == 50_002 and [item.note for item in items] == ["end", "x" * 200 + "..."]


def test_the_screen_is_shown_the_very_run_that_failed():
    student = Student(written("import os\ndef generate(grid, rng): yield os.getpid()"))
    failed = complete(examine(student, SMALL), "").failed
    same, other = (complete(student.record(failed.settings._replace(**change), None), "").mistake
                   for change in ({"algorithm": "mine.py"}, {"seed": 99}))
    assert same == failed.tape.mistake + "." != other


def test_a_maze_too_large_to_record_is_refused():
    with pytest.raises(MazeError, match="101x100 maze is too large to record mine.py"):
        recorded(GENERATOR, SMALL.resized(101, 100))

"""A recording plays like any other algorithm."""

import pytest

from mazegen import Maze, MazeError
from mazegen.engine.timeline import Timeline
from ui.config.settings import Settings
from ui.console import complete
from ui.tutor.student import Student

from .right_programs import RIGHT
from .students import GENERATOR, SMALL, SOLVER, changed, recorded, written

KRUSKAL = RIGHT["kruskal with union-find"]


def board_at(script, index):
    return Timeline(script, script.finish().count).go(index)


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
    assert script.finish().result.route == script.finish().result.route == maze.shortest_path
    last = board_at(script, script.finish().count)
    assert recording.algorithm.code[last.watch.line()].strip() == "return path_to(goal, came_from)"


@pytest.mark.parametrize("rows", ["D7D7", "FD57"], ids=["in two parts", "entry walled in"])
def test_no_path_is_right_where_there_is_none(rows):
    recording, script = recorded(SOLVER, maze=Maze.from_hex(f"{rows}\n\n0,0\n3,0\n"))
    assert not recording.mistake and "sealed off" in script.finish().result.failure


def test_a_mistake_is_the_last_step_and_opens_no_wall():
    recording, script = recorded("""
        def generate(grid, rng):
            yield from [((0, 0), (1, 0)), ((1, 0), (1, 1)), ((1, 1), (0, 1)), ((0, 1), (0, 0))]
    """, racing=True)
    run = script.finish()
    step, a, b = run.last
    assert (run.count, run.opened.count(1)) == (4, 3)
    assert step.rejects and (a, b) == (script.grid.cell(0, 1), script.grid.cell(0, 0))
    assert run.result.failure == recording.mistake


def test_their_text_stays_text():
    recording, script = recorded("def generate(grid, rng):\n\traise OSError('{a} {\\a') # \x1b\f")
    assert script.finish().result.failure == "line 2 raised OSError: {a} {\\x07."
    assert recording.algorithm.code[1] == "    raise OSError('{a} {\\a') # \\x1b"


def test_a_flood_of_prints_leaves_the_last_few():
    flood = "[*map(print, range(50_000))]; print('x' * 10**6); print('end')"
    _, script = recorded(changed(GENERATOR, "    while", f"    {flood}\n    while"), racing=True)
    program = board_at(script, 1).watch.program()
    assert program.lines_printed == 50_002 and program.printed == ["x" * 200 + "...", "end"]


def test_the_screen_is_shown_the_very_run_that_failed():
    student = Student(written("import os\ndef generate(grid, rng): yield os.getpid()"))
    failed = complete(student.examine(SMALL), "").failed
    settings = failed.case.settings
    same, other = (complete(student.record(settings._replace(**change), None), "").mistake
                   for change in ({"algorithm": "mine.py"}, {"seed": 99}))
    assert same == failed.finding.message + "." != other


def test_a_maze_too_large_to_record_is_refused():
    with pytest.raises(MazeError, match="101x100 maze is too large to record mine.py"):
        recorded(GENERATOR, SMALL.resized(101, 100))

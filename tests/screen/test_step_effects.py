"""What any algorithm's steps can do to the picture: write on edges, turn arrows, stroke, clear."""

from pathlib import Path

from mazegen.engine.algorithm import Algorithm, Card, Labels, Problem
from mazegen.engine.board import Board
from mazegen.engine.marks import Mark, Stroke
from mazegen.engine.result import Result
from mazegen.engine.steps import Shape, Step
from mazegen.render.raster import raster
from mazegen.render.scene import board_scene

from ..mazegen.samples import plain
from .viewing import Viewing

DRAW = Step("draw", "Draw.", Shape.WALL, stroke=Stroke.PATH, mark=Mark.VISITED)
TURN = Step("turn", "Turn.", Shape.NOTHING, turns=True, clears=True)
END = Step("end", "End.", Shape.NOTHING)


def steps(world, inputs, watch):
    watch.edge_labels = lambda a, b: "2/5"
    yield DRAW, inputs.start, world.neighbours(inputs.start)[0]
    yield TURN, 0, 0
    yield END, 0, 0
    return Result()


SKETCH = Algorithm("sketch", Problem("?"), steps, (DRAW, TURN, END), Card(*"abcde"),
                   edge_labels=Labels("flow/capacity", room=lambda world, weight: 3))


def test_edge_labels_show_and_arrows_turn_round_and_back():
    Path("g.txt").write_text("A -> B\n")
    app = Viewing("g.txt").settle()
    app.app.work.run(SKETCH)
    drawn = app.settle().press("Home", "Right").text
    assert "2/5" in drawn and "flow/capacity" in drawn and "◀" not in drawn
    assert "◀" in app.press("Right").text
    assert app.press("Left").text == drawn
    assert "◀" not in app.press("End").text  # a result is shown on the graph as it is


def test_a_stroke_colours_a_mazes_passage_until_it_is_cleared():
    def stroked():
        return b"".join(raster(board_scene(board, False), range(4), range(3))).count(Mark.PATH)

    board = Board(plain(4, 3, 1).script(SKETCH))
    counts = [board.forward(1) and stroked() for _ in range(2)]
    board.back(1)
    assert [*counts, stroked()] == [1, 0, 1]

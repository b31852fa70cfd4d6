"""The maze exercise on hexagons, triangles and rings, and inside a mask."""

import re
from math import dist

import pytest

from mazegen import MazeGenerator

from ..program import call
from .paper import commands, make, replayed, words


def strokes(section, name):
    """The two ends of each line or arc of a class, wherever they are."""
    for path in section.iterfind(f".//path[@class='{name}']"):
        for run_of_legs in path.get("d").split("M")[1:]:
            points = [tuple(map(float, leg.split()[-2:])) for leg in re.split("[LA]", run_of_legs)]
            yield from zip(points, points[1:])


@pytest.mark.parametrize("shape", [
    "--grid circle", "--grid hexagon --mask heart", "--grid triangle", "--mask heart"])
def test_each_child_gets_a_maze_of_their_own_that_replays(shape, capsys):
    sheets, key = make("--count", 3, "--seed", 1, "--exercises", "maze", *shape.split())
    assert len({sheet.find(".//path[@class='walls']").get("d") for sheet in sheets}) == 3
    for sheet, answers in zip(sheets, key):
        assert [words(text) for text in sheet.iter("text")] == ["S", "E"]
        (command,) = commands(answers)
        assert replayed(command, capsys)[1] == words(answers.find(".//figcaption"))


def test_the_keys_route_joins_the_ends_and_the_outside_is_no_way_round():
    _, (answers,) = make("--count", 1, "--seed", 1, "--exercises", "maze", "--grid", "hexagon",
                         "--width", 6, "--height", 6)
    route = list(strokes(answers, "route"))
    for disc in answers.iter("circle"):
        assert (float(disc.get("cx")), float(disc.get("cy"))) in {end for _, end in route}
    moves = int(words(answers.find(".//figcaption")).split()[0])
    assert sum(dist(*leg) for leg in route) == pytest.approx(10 * moves, abs=0.5)
    inner, border = 85, 46  # the sides of 6x6 hexagons, of which a perfect maze opens 35
    assert len(list(strokes(answers, "walls"))) == inner - 35 + border


def test_exercises_for_squares_refuse_other_grids():
    MazeGenerator(9, 9, seed=1, grid="circle").generate().save("round.txt")
    for flags, cause in [("--maze round.txt", "needs squares. It suits maze"),
                         ("--grid circle", "--grid shapes only the maze exercise")]:
        result = call("worksheet", "s.html", "--count", 1, "--exercises", "bfs", *flags.split())
        assert result.returncode == 2 and cause in result.stderr

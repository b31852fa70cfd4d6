"""Every generator, with every option, keeps the seven maze rules."""

from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegen import MazeGenerator
from mazegen.algorithms import GENERATORS
from mazegen.decorate.font import GLYPHS

from .referee import FORTY_TWO, Referee, count_loops, placed
from .samples import PERCENTAGES, SEEDS, layouts, pictures, plain

every_generator = pytest.mark.parametrize("algorithm", GENERATORS)


def hold_to_the_rules(layout, picture, braid=100, **options):
    generator = MazeGenerator(**layout, braid=braid, **options)
    maze = generator.generate()
    referee = Referee(maze.to_hex())
    assert referee.faults() == set()
    assert all(getattr(referee, name) == layout[name] for name in layout.keys() - {"perfect"})
    if layout["perfect"]:
        assert count_loops(referee.graph) == 0
    else:
        assert referee.fit_for_pac_man()
        assert braid < 100 or referee.avoidable_dead_ends() == set()
    assert referee.solid == (placed(picture, **layout) if picture else set())
    assert any("left out" in notice for notice in generator.notices) == bool(
        picture and not referee.solid)
    muddy = {cell for cell in referee.bits if maze.cost(*cell) == 5}
    assert abs(len(muddy) - len(referee.graph) * generator.mud / 100) <= 0.5
    assert not muddy & referee.solid


def corner_to_corner(width, height, perfect):
    return dict(width=width, height=height, entry=(0, 0), exit=(width - 1, height - 1),
                perfect=perfect)


@every_generator
def test_tiny_and_narrow_mazes(algorithm):
    sizes = [(1, 2), (2, 1), (1, 9), (9, 1), (2, 2), (2, 3), (3, 2), (3, 3), (2, 12), (12, 2)]
    for size, perfect, braid in product(sizes, (True, False), (0, 100)):
        hold_to_the_rules(corner_to_corner(*size, perfect), FORTY_TWO, braid, seed=braid,
                          algorithm=algorithm)


@every_generator
@settings(max_examples=25)
@given(layouts() | layouts(least=7), SEEDS, PERCENTAGES, PERCENTAGES)
def test_any_layout_with_the_42(algorithm, layout, seed, braid, mud):
    hold_to_the_rules(layout, FORTY_TWO, braid, algorithm=algorithm, seed=seed, mud=mud)


@every_generator
@settings(max_examples=10)
@given(layouts(least=6), st.text(sorted(GLYPHS.keys() - {" "}), min_size=1, max_size=2), SEEDS)
def test_a_text_pattern_keeps_the_rules(algorithm, layout, text, seed):
    picture = [".".join(GLYPHS[char][y] for char in text) for y in range(5)]
    hold_to_the_rules(layout, picture, algorithm=algorithm, seed=seed, pattern=text.lower())


@every_generator
@settings(max_examples=25)
@given(layouts(most=9), pictures(), SEEDS, PERCENTAGES, PERCENTAGES)
def test_a_pattern_file_keeps_the_rules(algorithm, layout, picture, seed, braid, mud):
    Path("logo.txt").write_text("\n".join(picture))
    hold_to_the_rules(layout, picture, braid, algorithm=algorithm, seed=seed, mud=mud,
                      pattern_file="logo.txt")


def test_crowded_patterns_move_to_the_nearest_place_that_works():
    rng = Random(6)
    for seed, algorithm in enumerate(list(GENERATORS) * 25):
        across, down = rng.randint(1, 6), rng.randint(1, 6)
        picture = ["".join(rng.choices("#.", k=across)) for _ in range(down - 1)] + ["#"]
        size = across + rng.randint(1, 4), down + rng.randint(0, 4)
        layout = corner_to_corner(*size, perfect=rng.random() < 0.4)
        cells = list(product(*map(range, size)))
        layout["entry"], layout["exit"] = rng.sample(cells, 2)
        Path("logo.txt").write_text("\n".join(picture))
        hold_to_the_rules(layout, picture, algorithm=algorithm, seed=seed, pattern_file="logo.txt")


@pytest.mark.parametrize("perfect", [True, False])
def test_the_42_stays_in_the_middle_from_9x7_up(perfect):
    for width, height in product(range(9, 13), range(7, 11)):
        maze = plain(width, height, pattern="42", perfect=perfect)
        assert Referee(maze.to_hex()).solid == {
            (width // 2 - 3 + x, height // 2 - 2 + y)
            for x, y in product(range(7), range(5)) if FORTY_TWO[y][x] == "X"}


def test_a_grid_with_no_room_for_two_loops_gets_a_notice():
    notices = {size: MazeGenerator(*size, perfect=False, pattern=None).notices
               for size in [(1, 5), (2, 2), (2, 3)]}
    assert "0 loops" in notices[1, 5][0] and "1 loop," in notices[2, 2][0] and not notices[2, 3]


@pytest.mark.parametrize("algorithm", ["backtracker", "prim"])
def test_braid_opens_roughly_its_share_of_the_dead_ends(algorithm):
    def dead_ends(**options):
        return len(Referee(plain(40, 40, algorithm=algorithm, **options).to_hex()).dead_ends())

    before = dead_ends()
    for braid in 0, 30, 70:
        opened = 100 * (1 - dead_ends(perfect=False, braid=braid) / before)
        assert opened == pytest.approx(braid, abs=10)


def test_mud_changes_no_wall_and_follows_from_the_seed_alone():
    assert plain(perfect=False, mud=40).to_hex() == plain(perfect=False).to_hex()
    assert plain(mud=40).mud == plain(mud=40, algorithm="eller").mud != plain(seed=2, mud=40).mud


@pytest.mark.parametrize("one, other, same", [
    (7, "7", True), (7, " +007 ", True), (-5, "-5", True), ("caf\u00e9", "cafe\u0301", True),
    (5, -5, False), (0, 1, False), ("cat", "Cat", False)])
def test_which_seeds_give_the_same_maze(one, other, same):
    assert (plain(seed=one) == plain(seed=other)) == same


def test_a_drawn_seed_is_kept():
    generator = MazeGenerator(8, 6, pattern=None)
    assert generator.generate() == generator.generate() == plain(seed=generator.seed)

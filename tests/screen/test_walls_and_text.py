"""Walls join, themes can be read, and wide text wraps."""

import pytest

from mazegen import MazeGenerator
from mazegen.render.palettes import THEMES, contrast
from ui.screen.canvas import text_width, wrapped
from ui.screen.grid.painters import JOINS
from ui.screen.look import GLYPHS, Appearance, Look

from ..rehearsal import Rehearsal


def test_lines_join_where_walls_meet():
    blocks = MazeGenerator(12, 9, seed=2, pattern=None, perfect=False).generate().to_blocks()
    app = Rehearsal(*"--seed 2 --width 12 --height 9 --pattern none --perfect no".split(),
                    "--style", "lines").press("End")
    view, = app.app.base.views()
    padded = [[0] * 27, *([0, *row, 0] for row in blocks), [0] * 27]
    for y in range(10):
        for x in range(13):
            row, column = 2 * y + 1, 2 * x + 1
            arms = (padded[row - 1][column] + 2 * padded[row][column + 1]
                    + 4 * padded[row + 1][column] + 8 * padded[row][column - 1])
            assert app.lines[view.area.top + y * view.scale.rows][
                view.area.left + x * view.scale.columns] == JOINS[arms]
    assert [JOINS[arms] for arms in (0b0110, 0b1001, 0b1110, 0b0101)] == list("┌┘┬│")


@pytest.mark.parametrize("theme", [name for name in THEMES if name != "mono"])
def test_themes_bring_their_own_paper_and_keep_everything_readable(theme):
    for wall in range(len(THEMES[theme].walls)):
        look = Look(Appearance(theme, wall=wall), flooded=False)
        styles = [look.text, look.dim, look.accent, look.selected, look.wall, *map(look.on, GLYPHS)]
        assert all(contrast(style.fg or 16, style.bg) >= 3 for style in styles)
    assert len(set(GLYPHS.values())) == len(GLYPHS)


def test_wide_characters_wrap_by_their_width():
    lines = wrapped("迷路" * 30, 11)
    assert "".join(lines) == "迷路" * 30 and max(map(text_width, lines)) == 10

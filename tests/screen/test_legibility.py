"""What the back row needs: a path that can be followed, and colours that can be told apart."""

import re
from functools import cache
from itertools import combinations, pairwise, product
from math import dist

import pytest

from mazegen import MazeGenerator
from mazegen.algorithms import find_solver
from mazegen.engine.board import Board
from mazegen.engine.marks import SETS, Mark
from mazegen.render.palettes import SOLID_THEMES, contrast, rgb
from mazegen.render.scene import Scene, board_scene
from ui.app.window import largest_size
from ui.config.keys import KEYS, STYLES
from ui.screen import chrome
from ui.screen.canvas import Canvas, Rect
from ui.screen.grid.camera import Camera, View
from ui.screen.grid.maze_view import draw_maze
from ui.screen.grid.scales import CLASSIC, COMPACT, Scale, close_ups
from ui.screen.grid.writing import Writing
from ui.screen.look import DRY, GLYPHS, Appearance, Look

BODY = Rect(0, 1, 80, 21)
COLOURED = ["dark", "light", "contrast"]
MAZE = MazeGenerator(12, 9, seed=4, perfect=False, braid=40).generate()
WAYS = {glyph: way for glyphs in ("^>v<", "▲►▼◄")
        for glyph, way in zip(glyphs, [(0, -1), (1, 0), (0, 1), (-1, 0)])}


def look_with(**choices):
    return Look(Appearance(**choices), flooded=False)


def characters(canvas):
    return {(x + offset, y): pair for y, row in enumerate(canvas.rows) for x, line in row
            for offset, pair in enumerate((char, style) for text, style in line for char in text)}


def drawn(look, scale, scene, writing=Writing()):
    """The view, and each character with its style, by its place."""
    grid = scene.grid
    size = scale.size(grid.width, grid.height)
    view = View(grid, scale, range(grid.width), range(grid.height), Rect(0, 0, *size))
    draw_maze(canvas := Canvas(*size, look.text, plain=False), look, view, scene, writing)
    return view, characters(canvas)


def halves(char, style):
    return {"▄": (style.bg, style.fg), "▀": (style.fg, style.bg)}.get(char, (style.bg, style.bg))


def by_arrows(view, chars, cell):
    route = [cell]
    while way := WAYS.get(chars[view.corner(*route[-1])][0]):
        route.append((route[-1][0] + way[0], route[-1][1] + way[1]))
        assert route[-1] not in route[:-1]
    return route


def touching(view, chars, colour):
    """The pairs of cells that one colour runs between, or that it joins at a corner."""
    scale = view.scale
    dots = {(x, 2 * y + half) for (x, y), pair in chars.items()
            for half, shown in enumerate(halves(*pair)) if shown == colour}
    owners = {}
    for cell in product(view.xs, view.ys):
        left, top = view.corner(*cell)
        owners.update(dict.fromkeys(product(range(left, left + scale.inside), range(
            2 * top, 2 * top + max(1, 2 * scale.rows - 2))), cell))
    pairs, between = set(), dots - owners.keys()
    while between:
        patch, cells = [between.pop()], set()
        for x, y in patch:
            for dot in dots.intersection(product((x - 1, x, x + 1), (y - 1, y, y + 1))):
                if dot in between and (dot[0] == x or dot[1] == y):
                    between.remove(dot)
                    patch.append(dot)
                elif dot in owners:
                    cells.add(owners[dot])
        pairs.update(combinations(sorted(cells), 2))
    return pairs


def steps_of(route):
    return {tuple(sorted(pair)) for pair in pairwise(route)}


@pytest.mark.parametrize("style, theme, colours", [*product(STYLES, COLOURED, (256, 8))])
def test_the_path_reads_back_at_each_scale_and_no_two_corridors_touch(style, theme, colours):
    look, path = look_with(style=style, theme=theme, colours=colours), MAZE.solve()
    for scale in close_ups(look):
        view, chars = drawn(look, scale, MAZE.scene().with_path(MAZE.shortest_path))
        if view.has_arrows(look):
            assert by_arrows(view, chars, path[1]) == path[1:]
            assert sum(char in WAYS for char, _ in chars.values()) == len(path) - 2
            assert look.palette[Mark.PATH] not in {style.bg for _, style in chars.values()}
        else:
            colour = (look.roomy if scale.rows > 1 else look).palette[Mark.PATH]
            assert touching(view, chars, colour) == steps_of(path[1:-1])


@pytest.mark.parametrize("style", STYLES)
def test_without_colour_the_path_reads_back_from_its_characters(style):
    look, path = look_with(style=style, colours=0), MAZE.solve()
    for scale in close_ups(look):
        view, chars = drawn(look, scale, MAZE.scene().with_path(MAZE.shortest_path))
        if view.has_arrows(look):
            assert by_arrows(view, chars, path[1]) == path[1:]
            continue
        stars = {view.hit(*place) for place, (char, _) in chars.items() if char == "*"}
        cells = {MAZE.lattice.point(cell) for cell, way in stars if not way or scale.rows == 1}
        assert cells == set(path[1:-1])
        if scale.rows > 1:
            assert {tuple(sorted(map(MAZE.lattice.point, (cell, cell + way))))
                    for cell, way in stars if way} == steps_of(path)


@pytest.mark.parametrize("style", ["ascii", "lines"])
@pytest.mark.parametrize("solver", ["dfs", "wall-follower"])
def test_arrows_lead_from_the_entry_along_a_trail_and_on_to_the_exit(style, solver):
    maze, look = MazeGenerator(8, 6, seed=1, pattern=None).generate(), look_with(style=style)
    board, path = Board(maze.script(find_solver(solver))), maze.solve(solver)
    while board.forward(1):
        view, chars = drawn(look, COMPACT, board_scene(board, done=True))
        fills = {style.bg for _, style in chars.values()}
        assert not fills & {look.palette[Mark.TRAIL], look.palette[Mark.PATH]}
        if board.step.mark is Mark.TRAIL and board.marks[maze.shortest_path[1]] & 15 == Mark.TRAIL:
            assert by_arrows(view, chars, path[1])[-1] == maze.lattice.point(board.event[2])
    assert by_arrows(view, chars, path[1]) == path[1:]


def test_auto_is_classic_where_two_rows_fit_and_half_blocks_where_they_do_not():
    def text(width, height, **choices):
        look, scene = look_with(style="auto", **choices), MazeGenerator(width, height).generate()
        scale = Camera().view(scene.lattice, BODY, look).scale
        return "".join(char for char, _ in drawn(look, scale, scene.scene())[1].values())

    assert "+---+" in text(19, 10) and text(19, 10).isascii() and "▄" in text(19, 11)
    for choices in {"unicode": False}, {"colours": 0}, {"theme": "mono"}:
        assert "_|" in text(19, 11, **choices) and text(19, 11, **choices).isascii()
    assert KEYS["STYLE"].parse("Auto") == "auto"


def test_the_largest_classic_maze():
    def largest_classic(area):
        return largest_size("square", area, Look(Appearance(), False), roomy=True)

    assert largest_classic(BODY) == (19, 10) and largest_classic(Rect(0, 0, 1, 1)) == (2, 1)
    for area in map(Rect, [0] * 9, [0] * 9, range(77, 86), range(17, 26)):
        width, height = largest_classic(area)
        assert CLASSIC.fits(width, height, *area[2:])
        assert not CLASSIC.fits(width + 1, height, *area[2:])
        assert not CLASSIC.fits(width, height + 1, *area[2:])


@pytest.mark.parametrize("style, colours", [*product(STYLES, (256, 8, 0))])
def test_every_uncarved_wall_is_drawn(style, colours):
    grid, look = MazeGenerator(4, 4, pattern=None).lattice, look_with(style=style, colours=colours)
    closed = Scene(grid, bytes(2 * grid.size), bytes([Mark.UNSEEN]) * grid.size)
    for scale, way in product(close_ups(look), grid.directions):
        opened = bytearray(closed.opened)
        opened[2 * grid.cell(1, 1) + way] = 1
        assert drawn(look, scale, closed) != drawn(look, scale, closed._replace(opened=opened))


@cache
def apart(one, other):
    """The distance between two colours in CIE Lab, where 2 is just noticeable."""
    def lab(colour):
        light = [(level / 255) ** 2.2 for level in rgb(colour)]
        x, y, z = (sum(a * b for a, b in zip(row, light)) for row in (
            (0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873)))
        x, y, z = (t ** (1 / 3) if t > 0.00886 else 7.787 * t + 16 / 116 for t in (x, y, z))
        return 116 * y, 500 * (x - y), 200 * (y - z)
    return dist(lab(one), lab(other))


@pytest.mark.parametrize("theme", COLOURED)
def test_in_half_blocks_the_walls_recede_and_every_mark_has_a_colour_of_its_own(theme):
    marks = [Mark.FLOOR, Mark.WALL, *GLYPHS.keys() - DRY.keys()]
    solid = SOLID_THEMES[theme]
    for wall, pattern in product(range(len(solid.walls)), range(len(solid.patterns))):
        colour = look_with(style="blocks", theme=theme, wall=wall, pattern=pattern).palette
        floor, walls = colour[Mark.FLOOR], colour[Mark.WALL]
        assert contrast(colour[Mark.PATH], walls) >= 3 and contrast(colour[Mark.PATH], floor) >= 7
        assert contrast(colour[Mark.CURRENT], walls) >= 4.5
        assert 1.4 <= contrast(walls, floor) < contrast(colour[Mark.TRAIL], floor)
        assert max(marks, key=lambda mark: contrast(colour[mark], floor)) == Mark.CURRENT
        assert [(a, b) for a, b in combinations(marks, 2) if apart(colour[a], colour[b]) < 20] == []
        assert all(apart(colour[mark], walls) >= 15 for mark in (Mark.UNSEEN, *SETS))


@pytest.mark.parametrize("style, theme, colours", [*product(STYLES, COLOURED, (256, 8, 0))])
def test_each_mark_is_drawn_unlike_the_floor_and_every_other(style, theme, colours):
    look = look_with(style=style, theme=theme, colours=colours)
    scene = MazeGenerator(1, 3, pattern=None).generate().scene()
    cell = scene.grid.cell(0, 1)
    marks = [Mark.FLOOR, *GLYPHS.keys() - DRY.keys()]
    for scale in close_ups(look):
        pictures = {tuple((char, style._replace(bold=False)) for char, style in drawn(
            look, scale, scene._replace(spots={cell: mark}))[1].values()) for mark in marks}
        assert len(pictures) == len(marks)


@pytest.mark.parametrize("theme", COLOURED)
def test_arrows_and_numbers_stand_out_from_their_ground(theme):
    for style in "ascii", "blocks":
        look = look_with(style=style, theme=theme)
        styles = [look.over_wall, *map(look.on_label, (*GLYPHS, *SETS))]
        if style == "ascii":
            styles += [look.arrow(mark, 1)[1] for mark in (Mark.TRAIL, Mark.PATH, Mark.PATH_MUD)]
        assert all(contrast(style.fg or 16, style.bg) >= 3 for style in styles)


def test_in_half_blocks_the_walls_around_the_current_cell_glow():
    look, grid = look_with(style="blocks"), MAZE.lattice
    scene = Scene(grid, bytes(2 * grid.size), bytes(grid.size),
                  spots={grid.cell(1, 1): Mark.CURRENT})
    colours = [half for pair in drawn(look, COMPACT, scene)[1].values() for half in halves(*pair)]
    assert [colours.count(look.palette[mark]) for mark in (Mark.CURRENT, Mark.GLOW)] == [1, 8]


@pytest.mark.parametrize("style, theme", [*zip(STYLES, [*COLOURED, "light"]), ("blocks", "dark")])
def test_mud_shows_on_a_path_and_never_breaks_it(style, theme):
    maze = MazeGenerator(9, 7, seed=2, mud=50, pattern=None).generate()
    look = look_with(style=style, theme=theme)
    board = Board(maze.script(find_solver("bfs")))
    board.forward(10_000)
    ends = maze.lattice.entry, maze.lattice.exit
    muddy = [cell for cell in maze.lattice.vertices() if maze.mud[cell] and cell not in ends
             and board.marks[cell] != Mark.FRONTIER]
    assert {board.marks[cell] & 15 for cell in muddy} >= {Mark.VISITED, Mark.PATH}
    for scale in close_ups(look):
        view, chars = drawn(look, scale, board_scene(board, True, maze.mud))
        palette = (look.roomy if scale.rows > 1 else look).palette
        path, mud = palette[Mark.PATH], palette[Mark.MUD]
        for cell in muddy:
            x, y = view.corner(*maze.lattice.point(cell))
            corner = halves(*chars[x, y])[0]
            if cell not in board.path:
                assert corner == mud
            elif view.has_arrows(look):
                assert chars[x, y][0] in WAYS and chars[x + scale.inside - 1, y][1].bg == mud
            else:
                assert apart(corner, path) < apart(corner, mud)
                if scale.rows == 1:
                    assert apart(corner, path) > 15
                elif scale.rows == 2:
                    assert "~" in [chars[x + column, y][0] for column in range(scale.inside)]
                else:
                    assert chars[x + 1, y + scale.middle + 1][1].bg == mud


def test_the_legend_shows_mud_once_and_a_route_as_it_is_drawn():
    look = look_with(style="ascii")
    meanings = {mark: chrome.MEANINGS[mark] for mark in (Mark.PATH, Mark.MUD, *DRY)}
    for arrows, text in (False, "* path  ~ mud"), (True, "> path  ~ mud"):
        canvas = Canvas(80, 24, look.text, plain=True)
        items = chrome.legend(look, meanings, range(0), False, arrows)
        chrome.draw_legend(canvas, look, items, None)
        assert "".join(char for char, _ in characters(canvas).values()) == text


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["kruskal", "prim-weighted"])
def test_each_weight_lies_on_its_own_wall_with_no_glyph_on_its_row(style, name):
    look = look_with(style=style)
    board = Board(MazeGenerator(6, 5, seed=5, algorithm=name, pattern=None).script())
    scale = Scale(6, 3, wall=2 if style == "blocks" else 1)
    while board.forward(7):
        weights = board.watch.weights
        view, chars = drawn(look, scale, board_scene(board, False), Writing(weights=weights))
        found = {}
        for y in range(view.area.height):
            row = "".join(chars[x, y][0] for x in range(view.area.width))
            for number in re.finditer(r"\d+", row):
                cell, way = view.hit(number.end() - 1, y)
                found[2 * cell + way] = int(number[0])
                assert way and not set(row) & set("SE@?X")
        assert len(found) == 49 and all(weights(wall) == found[wall] for wall in found)

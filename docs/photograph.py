"""Paint what a terminal emulator holds, as a terminal would."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from ui.screen.graph.graph_lines import QUARTERS

WIDTH, HEIGHT, MARGIN = 10, 20, 8
_NAMED = {"brown": "#cdcd00", "white": "#e5e5e5", "green": "#00cd00", "red": "#cd0000"}
_DOTS = (0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)


def photograph(rows):
    image = Image.new("RGB", (len(rows[0]) * WIDTH + 2 * MARGIN, len(rows) * HEIGHT + 2 * MARGIN))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            image.paste(_tile(char), (MARGIN + x * WIDTH, MARGIN + y * HEIGHT))
    return image


@cache
def _tile(char):
    ink, paper = _colour(char.fg, "#e5e5e5"), _colour(char.bg, "black")
    if char.reverse:
        ink, paper = paper, ink
    tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
    if char.data == "▏":
        tile.paste(ink, (0, 0, 1, HEIGHT))
    elif char.data in QUARTERS:
        for bit in range(4):
            if QUARTERS.index(char.data) >> bit & 1:
                left, top = bit % 2 * WIDTH // 2, bit // 2 * HEIGHT // 2
                tile.paste(ink, (left, top, left + WIDTH // 2, top + HEIGHT // 2))
    elif "⠀" <= char.data <= "⣿":  # which the font lacks
        for bit, (x, y) in enumerate(_DOTS):
            if ord(char.data) >> bit & 1:
                tile.paste(ink, (5 * x + 1, 5 * y + 1, 5 * x + 4, 5 * y + 4))
    elif char.data != "_":
        ImageDraw.Draw(tile).text((0, 0), char.data, ink, _font(char.bold))
    if char.underscore or char.data == "_":
        tile.paste(ink, (0, HEIGHT - 1, WIDTH, HEIGHT))
    return tile


@cache
def _font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17)


def _colour(name, default):
    if name == "default":
        return default
    return _NAMED.get(name, name) if name.strip("0123456789abcdef") else f"#{name}"

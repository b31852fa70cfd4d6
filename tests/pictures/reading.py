"""Read a maze back from a picture, knowing only its size in cells."""

import re
from xml.etree import ElementTree

from PIL import Image, ImageChops

from mazegen.engine.marks import Mark
from mazegen.render.palettes import rgb

SVG = "{http://www.w3.org/2000/svg}"
BOX = r"m(-?\d+) (-?\d+)h(\d+)v(\d+)h-\3z"


def load(path):
    if path.endswith(".svg"):
        return render(ElementTree.parse(path).getroot())
    with Image.open(path) as image:
        return image.convert("RGB")


def last_frame(path):
    with Image.open(path) as gif:
        gif.seek(gif.n_frames - 1)
        return gif.convert("RGB")


def texts(path):
    return [text.text for text in ElementTree.parse(path).iter(SVG + "text")]


def render(root):
    image = Image.new("RGB", (int(root.get("width")), int(root.get("height"))),
                      root.find(SVG + "rect").get("fill"))
    for path in root.iter(SVG + "path"):
        assert re.fullmatch(f"(?:{BOX})+", path.get("d"))
        x = y = 0
        for box in re.findall(BOX, path.get("d")):
            dx, dy, width, height = map(int, box)
            x, y = x + dx, y + dy
            image.paste(path.get("fill"), (x, y, x + width, y + height))
    return image


class Reading:
    """`pixels` is the colour amid each cell, wall and post: 2h+1 rows of 2w+1."""

    def __init__(self, image, maze, palette):
        self.image, self.palette = image, palette
        paper = Image.new("RGB", image.size, image.getpixel((0, 0)))
        middle = image.width // 3, 0, 2 * image.width // 3, image.height  # clear of any badges
        _, top, _, bottom = ImageChops.difference(image, paper).crop(middle).getbbox()
        left, right = top, image.width - top
        # The drawing is a whole number of cells and one more wall, in both directions.
        self.pitch = pitch = (right - left - bottom + top) // (maze.width - maze.height)
        wall = right - left - pitch * maze.width
        middles = wall // 2, (wall + pitch) // 2
        xs, ys = ([start + place // 2 * pitch + middles[place % 2] for place in range(2 * side + 1)]
                  for start, side in ((left, maze.width), (top, maze.height)))
        self.corner = left + wall, top + wall
        self.pixels = [[image.getpixel((x, y)) for x in xs] for y in ys]

    def to_hex(self):
        """The rows of the maze's hex file."""
        solid = {rgb(self.palette[mark]) for mark in (Mark.WALL, Mark.PATTERN)}
        sides = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
        return ["".join("%X" % sum(bit for bit, (dx, dy) in sides.items()
                                   if self.pixels[y + dy][x + dx] in solid)
                        for x in range(1, len(self.pixels[0]), 2))
                for y in range(1, len(self.pixels), 2)]

    def cells(self, colour):
        return {(x, y) for y, row in enumerate(self.pixels[1::2])
                for x, pixel in enumerate(row[1::2]) if pixel == rgb(colour)}

    def cell_image(self, x, y):
        left, top = self.corner[0] + x * self.pitch, self.corner[1] + y * self.pitch
        return self.image.crop((left, top, left + self.pitch * 7 // 8, top + self.pitch * 7 // 8))


def hex_rows(maze):
    return maze.to_hex().splitlines()[:maze.height]

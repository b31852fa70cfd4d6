"""PNG files, as paint programs save them."""

import struct
import zlib
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from mazegen import MazeError
from mazegen.decorate import patterns
from mazegen.formats.grid import pixels

CUP = [b"\1\0\1", b"\1\1\1"]


def png(mode="L", ink=0, paper=255, scale=1, rows=CUP, **options):
    image = Image.new(mode, (len(rows[0]) * scale, len(rows) * scale))
    if mode == "P":
        image.putpalette([0, 0, 0, 0, 0, 0, 255, 255, 255])
    for y in range(image.height):
        for x in range(image.width):
            image.putpixel((x, y), ink if rows[y // scale][x // scale] else paper)
    image.save(file := BytesIO(), "PNG", **options)
    return file.getvalue()


@pytest.mark.parametrize("data", [
    png(), png("1"), png("L", 100, 160), png("RGB", (160, 0, 0), (255, 255, 0)), png("P", 0, 2),
    png("I;16", 9000, 60000), png("P", 0, 1, transparency=1), png("LA", (0, 255), (0, 30)),
    png("RGBA", (0, 0, 90, 255), (0, 0, 0, 0)), png("RGBA", (255, 255, 255, 255), (0, 0, 0, 0)),
    png("RGB", (9, 9, 9), (0, 0, 0), transparency=(0, 0, 0)), png("L", 9, 0, transparency=0),
    png(scale=2), png(scale=15)], ids=lambda _: "")
def test_each_kind_of_png_is_the_same_pattern(data):
    Path("logo").write_bytes(data)
    Path("logo.txt").write_text("X.X\nXXX\n")
    assert patterns.from_file("logo")[1:] == patterns.from_file("logo.txt")[1:]


@pytest.mark.parametrize("rows", [[b"\1\1"] * 2, [b"\0\1\1\0"] * 2, [b"\1\1", b"\0\0"]])
def test_only_whole_squares_are_shrunk(rows):
    assert pixels.read(png(rows=rows), "p", 99).tiles() == rows


def claiming(width, height):
    """A header that promises more pixels than follow it."""
    header = b"IHDR" + struct.pack(">II", width, height) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


@pytest.mark.parametrize("data, message", [
    (claiming(90_000, 90_000), "is 90,000x90,000 pixels; the limit is 4,000,000"),
    (claiming(0, 0), "damaged"), (png()[:45], "damaged"), (png()[:8], "damaged"),
    (png(ink=255), "no solid cell; draw them in a dark colour"),
    (png(rows=[b"\1\0" * 126 + b"\1"]), "limit is 250")], ids=lambda _: "")
def test_a_bad_png_gets_its_cause(data, message):
    Path("p.png").write_bytes(data)
    with pytest.raises(MazeError, match=f"p.png.*{message}"):
        patterns.from_file("p.png")


def test_a_damaged_png_gives_rows_or_a_message():
    rng, refused = Random(1), 0
    for _ in range(400):
        data = bytearray(png("P", 0, 1, transparency=1))
        start = rng.randrange(8, len(data))
        data[start:start + rng.choice([1, 1, 4, 99])] = rng.randbytes(rng.choice([0, 1, 1, 4]))
        try:
            assert len(pixels.read(bytes(data), "p", 99).rows) == 2
        except MazeError:
            refused += 1
    assert 0 < refused < 400

"""Paint shapes on a Pillow image."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from ...engine.in_thread import in_thread
from ...engine.jobs import Job
from ...errors import printable
from ..palettes import RGB
from .shapes import XY, Box, Circle, Contour, Leg, Line, Polygon, Polyline, Shape, Paint, Text

Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

_FINER = 3  # Pillow draws jagged edges, so slanting shapes are drawn large and then shrunk
_THIN = 3  # pixels; a line that is no wider needs no round ends
_SAG = 0.25  # pixels between an arc and the lines that stand for it
_MOST_INKS = 255  # a GIF keeps one more for "no change"
_SLICE = 200  # boxes
_STRIP = 60  # rows of pixels
_SYSTEM_FONTS = ("DejaVuSans.ttf", "Arial.ttf")  # of Linux; of macOS and Windows


class Smoother:
    """A picture in full colour, on which shapes get smooth edges."""

    def __init__(self, size: tuple[int, int], paper: RGB) -> None:
        self._image, self._paper = Image.new("RGB", size, None), paper
        self._large = Image.new("RGB", (size[0] * _FINER, size[1] * _FINER), None)

    def paint(self, shapes: Iterable[Shape], areas: Sequence[Area]) -> Job[Image.Image]:
        """Replace what is in some areas with the shapes, and return the whole picture."""
        enlarged = [(left * _FINER, top * _FINER, right * _FINER, bottom * _FINER)
                    for left, top, right, bottom in areas]
        for area in enlarged:
            self._large.paste(self._paper, area)
            yield 0
        yield from paint(self._large, shapes, _FINER)
        for area, large in zip(areas, enlarged):
            self._image.paste(self._large.reduce(_FINER, large), area)
            yield 1
        return self._image


def shrunk(large: Image.Image, scale: int) -> Job[Image.Image]:
    """Return an image that is `scale` times smaller, in full colour, which smooths its edges."""
    image = Image.new("RGB", (large.width // scale, large.height // scale), None)
    for top in range(0, image.height, _STRIP):
        strip = large.crop((0, top * scale, large.width, (top + _STRIP) * scale))
        image.paste(strip.convert("RGB").reduce(scale), (0, top))
        yield 1
    return image


def in_palette(image: Image.Image, colours: Iterable[RGB]) -> Job[Image.Image]:
    """Return an image in the nearest of the first 255 different colours, for a GIF."""
    palette = bytes(chain(*list(dict.fromkeys(colours))[:_MOST_INKS]))
    inks = Image.new("P", (1, 1))
    inks.putpalette(palette)
    frame = yield from in_thread(lambda: image.quantize(palette=inks, dither=Image.Dither.NONE))
    frame.putpalette(palette.ljust(768, b"\0"))
    return frame


def paint(image: Image.Image, shapes: Iterable[Shape], scale: int = 1) -> Job[None]:
    """Paint shapes on an image. If it has a palette, their colours must be in it."""
    pen = ImageDraw.Draw(image)

    def scaled(points: Iterable[XY]) -> list[XY]:
        return [(x * scale, y * scale) for x, y in points]

    def around(centre: XY, radius: float) -> list[XY]:
        (x, y), reach = scaled([centre])[0], max(0.5, radius * scale)
        return [(x - reach, y - reach), (x + reach - 1, y + reach - 1)]

    def stroke(style: Paint, points: Sequence[XY]) -> None:
        if style.stroke:
            middles = [(x - 0.5, y - 0.5) for x, y in scaled(points)]  # as Pillow counts pixels
            if points[0] != points[-1] or len(points) > 2:
                pen.line(middles, style.stroke, round(style.width * scale))
            for point in points if style.width * scale > _THIN else ():
                pen.ellipse(around(point, style.width / 2), style.stroke)

    for count, shape in enumerate(shapes):
        match shape:
            case Box(style, left, top, width, height):
                pen.rectangle((left * scale, top * scale, (left + width) * scale - 1,
                               (top + height) * scale - 1), style.fill)
            case Line(style, start, end):
                stroke(style, (start, end))
            case Polyline(style, points):
                stroke(style, points)
            case Polygon(style, points):
                if style.fill:
                    pen.polygon(scaled(points), style.fill)
                stroke(style, [*points, points[0]])
            case Contour(style, legs):
                points = _flattened(legs, _SAG / scale)
                if style.fill:
                    pen.polygon(scaled(points), style.fill)
                else:
                    stroke(style, points)
            case Circle(style, centre, radius):
                rim = style.width if style.stroke else 0  # Pillow draws it inside the circle
                pen.ellipse(around(centre, radius + rim / 2), style.fill, style.stroke,
                            round(rim * scale))
            case Text(style, (x, y), text):
                mask, left, top = _lettering(text, style.size * scale, image.mode == "P")
                pen.bitmap((round(x * scale) + left, round(y * scale) + top), mask, style.fill)
        if count % _SLICE == 0 or not isinstance(shape, Box):
            yield 1


def _flattened(legs: Sequence[Leg], sag: float) -> list[XY]:
    """Return points along legs, so close that no arc strays over `sag` from the lines between."""
    points = [legs[0].start]
    for leg in legs:
        if leg.centre is not None:
            pieces = ceil(abs(leg.sweep) * (abs(leg.start - leg.centre) / (8 * sag)) ** 0.5)
            points += [leg.at(piece / pieces) for piece in range(1, pieces)]
        points.append(leg.end)
    return [(point.real, point.imag) for point in points]


@lru_cache(4096)  # the frames of a run repeat the same few hundred numbers
def _lettering(text: str, size: float, hard: bool) -> tuple[Image.Image, int, int]:
    """Return a mask of the text, and its corner's offset from the text's centre.

    `hard` leaves out the soft edges, which an image with a palette cannot have.
    """
    font, text, drop = _font(size, text.isascii()), printable(text), round(0.35 * size)
    left, top, right, bottom = map(round, font.getbbox(text, anchor="ms"))
    mask = Image.new("1" if hard else "L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), text, "white", font, anchor="ms")
    return mask, left - 1, top - 1 + drop


@lru_cache
def _font(size: float, ascii_only: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Return Pillow's own font for ASCII, and a system font, if there is one, for other text."""
    for name in () if ascii_only else _SYSTEM_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)

from xml.etree import ElementTree

from mazegen.engine.jobs import finish
from mazegen.render.pictures import bitmap, svg
from mazegen.render.pictures.shapes import Circle, Paint, Text, arrow

from .reading import SVG

PAPER, RED, BLUE, INK = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)
ARROW = arrow(Paint(stroke=RED, width=2), (10, 30), (100, 30), head=20)
DISC = Circle(Paint(BLUE, INK, width=4), (130, 30), 20)


def parsed(*shapes, title=""):
    return ElementTree.fromstring(svg.start(9, 9, PAPER, title) + svg.elements(shapes) + svg.END)


def painted(size, paper, *shapes):
    return finish(bitmap.Smoother(size, paper).paint(shapes, [(0, 0, *size)]))


def test_a_name_stays_text():
    name = '</text><script a="b">&é\x00\x1b'
    root = parsed(Text(Paint(INK, size=9), (0, 0), name), title=name)
    assert [node.tag for node in root] == [SVG + "title", SVG + "rect", SVG + "text"]
    assert root[0].text == root[2].text == '</text><script a="b">&é\\x00\\x1b'


def test_svg_has_plain_attributes():
    line, head, disc = parsed(*ARROW, DISC)[2:]
    assert (line.get("d"), line.get("stroke"), line.get("fill")) == ("M10 30h74", "#ff0000", "none")
    assert head.attrib == {"fill": "#ff0000", "d": "M100 30l-20 -8l4 8l-4 8z"}
    assert [disc.get(name) for name in ("cx", "r", "fill", "stroke-width")] == [
        "130", "20", "#0000ff", "4"]


def test_pixels_are_where_svg_puts_them_and_edges_are_smooth():
    image = painted((160, 70), PAPER, *ARROW, DISC)
    assert [image.getpixel(place) for place in [
        (40, 29), (40, 30), (86, 26), (40, 26), (103, 30), (130, 30), (149, 30), (150, 30),
        (153, 30), (159, 69)]] == [RED, RED, RED, PAPER, PAPER, BLUE, INK, INK, PAPER, PAPER]
    assert len(image.getcolors()) > 8


def test_text_is_centred():
    image = painted((100, 60), INK, Text(Paint(PAPER, size=20), (50, 30), "808"))
    left, top, right, bottom = image.getbbox()
    assert abs(left + right - 100) <= 2 and abs(top + bottom - 60) <= 2 and bottom - top > 12

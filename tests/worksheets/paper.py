"""Read the pages as a student would: only what is drawn and written on them."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx

from ..program import run


def make(*flags, out="sheets"):
    """The sections of the sheets and of the key, one for each student."""
    result = run("worksheet", f"{out}.html", *flags)
    assert result.returncode == 0, result.stderr
    return [page(f"{out}{ending}.html").findall("body/section") for ending in ("", "-key")]


def page(path):
    return ElementTree.fromstring(Path(path).read_text(encoding="utf-8"))


def words(element):
    return "".join(element.itertext())


def commands(answers):
    return [shlex.split(words(code)) for code in answers.iter("code")]


def cell_at(x, y):
    return int(float(x) // 10), int(float(y) // 10)


class Figure:
    def __init__(self, element):
        self.element = element
        self.caption = element.findtext("figcaption")
        self.boxes = [int(box.text) for box in element.iter("li") if box.text]
        self.numbers = {cell_at(x, y): int(text) for text, x, y in self.texts("answer")}
        self.ends = {text: cell_at(x, y) for text, x, y in self.texts("tag") + self.texts("end")}

    def texts(self, style):
        return [(text.text, float(text.get("x")), float(text.get("y")))
                for text in self.element.findall(f"svg/text[@class='{style}']")]

    def strokes(self, style):
        return "".join(path.get("d")
                       for path in self.element.findall(f"svg/path[@class='{style}']"))

    def cells(self, style):
        return [cell_at(*point) for point in re.findall(r"[ML](\d+) (\d+)", self.strokes(style))]

    def edges(self, style):
        cells = self.cells(style)
        return list(zip(cells[::2], cells[1::2]))

    def maze(self):
        """A graph of the cells, joined wherever no wall is drawn."""
        walls = [(int(x) // 10, int(y) // 10, way, int(length) // 10) for x, y, way, length
                 in re.findall(r"M(\d+) (\d+)([hv])(\d+)", self.strokes("walls"))]
        graph = nx.grid_2d_graph(max(wall[0] for wall in walls), max(wall[1] for wall in walls))
        graph.remove_edges_from(
            ((x + i, y - 1), (x + i, y)) if way == "h" else ((x - 1, y + i), (x, y + i))
            for x, y, way, length in walls for i in range(length))
        return graph

    def weighted_graph(self):
        """Each weight belongs to the edge whose middle is nearest."""
        graph = nx.Graph(self.edges("edges"))
        for text, x, y in self.texts("weight"):
            a, b = min(graph.edges, key=lambda edge: abs(
                sum(complex(*end) for end in edge) * 5 + 5 + 5j - complex(x, y)))
            graph[a][b]["weight"] = int(text)
        return graph


def figures(section):
    return [Figure(element) for element in section.iter("figure")]

"""Read the pages as a student would: only what is drawn and written on them."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx

from ui.cli import main

from ..program import call


def make(*flags, out="sheets"):
    """The sections of the sheets and of the key, one for each student."""
    result = call("worksheet", f"{out}.html", *flags)
    assert result.returncode == 0, result.stderr
    return [page(f"{out}{ending}.html").findall("body/section") for ending in ("", "-key")]


def page(path):
    return ElementTree.fromstring(Path(path).read_text(encoding="utf-8"))


def words(element):
    return "".join(element.itertext())


def commands(answers):
    """Each from the word `worksheet` on."""
    return [shlex.split(words(code))[2:] for code in answers.iter("code")]


def replayed(command, capsys):
    """Off a terminal: the table's rows under their headings, and the result."""
    assert main(command) == 0
    _, *lines, result = filter(None, capsys.readouterr().out.splitlines())
    return [re.split(r"\s{3,}", line.strip()) for line in lines], result


def deal(folder, students, *sets):
    """For each exercise, every student's question, answer and replay command."""
    found = {}
    for number, names in enumerate(sets):
        sheets, key = make("--count", students, "--seed", 7, "--exercises", ",".join(names),
                           out=folder / str(number))
        assert len(sheets) == len(key) == students
        for sheet, answers in zip(sheets, key):
            rules = [words(term) for term in sheet.iter("dt")]
            assert rules == ["Start", "Ties", "Stop"] * len(names)
            for name, *problem in zip(names, figures(sheet), figures(answers), commands(answers),
                                      strict=True):
                found.setdefault(name, []).append(problem)
    return found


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


class GraphFigure:
    """Names are in the largest type, then weights, then each h. Edges are the thin strokes."""

    def __init__(self, element):
        self.caption = element.findtext("figcaption")
        self.headings = [heading.text for heading in element.iter("th")]
        self.rows = [[" ".join((cell.text or "").split()) for cell in row]
                     for row in element.findall("table/tbody/tr")]
        texts = [(float(text.get("font-size")), complex(float(text.get("x")), float(text.get("y"))),
                  text.text) for text in element.iter("text")]
        large = max(size for size, _, _ in texts)
        places = {text: place for size, place, text in texts if size == large}

        def vertex_at(point):
            return min(places, key=lambda name: abs(places[name] - point))

        self.graph, self.marked, self.h, lines = nx.Graph(), set(), {}, {}
        # An arrow's head is drawn from its tip to a barb, and on to the notch that its line enters.
        notches = [sum(complex(*map(float, move.split())) for move in head.split("l")[:3])
                   for path in element.iter("path") if not path.get("stroke-width")
                   for head in path.get("d").split("M")[1:]]
        if notches:
            self.graph = nx.DiGraph()
        for path in element.iterfind(".//path[@stroke-width]"):
            if (width := float(path.get("stroke-width"))) < large / 2:
                for line in path.get("d").split("M")[1:]:
                    points = [complex(*map(float, point.split())) for point in line.split("L")]
                    edge = vertex_at(points[0]), vertex_at(points[-1])
                    if notches:  # it leads to the end that has an arrow's head
                        head, tail = (min(abs(notch - end) for notch in notches)
                                      for end in (points[-1], points[0]))
                        edge = edge if head < tail else edge[::-1]
                    self.graph.add_edge(*edge)
                    self.marked |= {frozenset(edge)} if width > large / 6 else set()
                    lines[edge] = [a + (b - a) * n / 40 for a, b in zip(points, points[1:])
                                   for n in range(41)]
        for size, place, text in texts:
            if large > size > 0.875 * large:
                edge = min(lines, key=lambda edge: min(abs(at - place) for at in lines[edge]))
                self.graph.edges[edge]["weight"] = int(text.replace("−", "-"))
            elif size < large:
                self.h[vertex_at(place)] = int(text)


def figures(section):
    return [(Figure if element.find("table") is None else GraphFigure)(element)
            for element in section.iter("figure")]

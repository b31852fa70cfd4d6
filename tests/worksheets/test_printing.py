from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

from .paper import make

NAMES = ["Student A", "Student " + "W" * 192, "Student C"]


@pytest.fixture(scope="module")
def tab(browser):
    with browser.new_page() as page:
        yield page


def printed(tab, path, paper):
    """The paper is set as a print dialog would set it: the file itself names none."""
    tab.goto(Path(path).resolve().as_uri())
    return PdfReader(BytesIO(tab.pdf(format=paper))).pages


@pytest.mark.parametrize("paper, height, exercises", [
    ("A4", 842, "bfs,kruskal,dijkstra,maze"), ("Letter", 792, "bfs,kruskal,dijkstra,maze"),
    ("Letter", 792, "dfs,prim,maze"), ("A4", 842, "maze"),
    ("Letter", 792, "graph-prim,graph-astar,graph-kruskal,graph-dijkstra"),
    ("Letter", 792, "graph-bellman-ford,graph-dfs-times,graph-topological-sort,graph-dfs"),
    ("A4", 842, "graph-bfs,astar,graph-dfs")])
def test_one_page_for_each_student(tab, paper, height, exercises):
    Path("class.txt").write_text("\n".join(NAMES))
    make("--names", "class.txt", "--seed", 1, "--exercises", exercises, "--title", "M" * 100)
    pages = printed(tab, "sheets.html", paper)
    assert len(pages) == len(NAMES)
    for page, name in zip(pages, NAMES):
        text = "".join(page.extract_text().split())
        assert page.mediabox.height == pytest.approx(height, abs=1)
        assert name.replace(" ", "") in text and "inforyou." in text
        assert text.count("Stop") == len(exercises.split(","))
        assert smallest_type(page) > 6


def smallest_type(page):
    def measure(text, page, line, font, size):
        if text.strip():
            points.append(size * abs(page[0] * line[0]))

    points = []
    page.extract_text(visitor_text=measure)
    return min(points)


def test_the_keys_weights_and_h_can_be_read(tab):
    make("--count", 1, "--seed", 5, "--exercises", "graph-bfs,graph-dfs,graph-dijkstra,graph-astar")
    page, = printed(tab, "sheets-key.html", "A4")
    assert 5.5 < smallest_type(page) < 8

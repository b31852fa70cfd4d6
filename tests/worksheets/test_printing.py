import os
import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from .paper import make

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NAMES = ["Student A", "Student " + "W" * 192, "Student C"]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


def printed(path, paper):
    """The paper is set as a print dialog would set it: the file itself names none."""
    html = Path(path).read_text(encoding="utf-8")
    Path("print.html").write_text(html.replace("<style>", "<style>@page { size: %s }" % paper),
                                  encoding="utf-8")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    subprocess.run(
        [CHROMIUM, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         *["--no-sandbox"] * as_root, f"--user-data-dir={Path('profile').resolve()}",
         "--no-pdf-header-footer", f"--print-to-pdf={Path('print.pdf').resolve()}",
         Path("print.html").resolve().as_uri()], check=True, capture_output=True, timeout=120)
    return PdfReader("print.pdf").pages


@pytest.mark.parametrize("paper, height, exercises", [
    ("A4", 842, "bfs,kruskal,dijkstra,maze"), ("Letter", 792, "bfs,kruskal,dijkstra,maze"),
    ("Letter", 792, "dfs,prim,maze"), ("A4", 842, "maze"),
    ("Letter", 792, "graph-prim,graph-astar,graph-kruskal,graph-dijkstra"),
    ("Letter", 792, "graph-bellman-ford,graph-dfs-times,graph-topological-sort,graph-dfs"),
    ("A4", 842, "graph-bfs,astar,graph-dfs")])
def test_one_page_for_each_student(paper, height, exercises):
    Path("class.txt").write_text("\n".join(NAMES))
    make("--names", "class.txt", "--seed", 1, "--exercises", exercises, "--title", "M" * 100)
    pages = printed("sheets.html", paper)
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


def test_the_keys_weights_and_h_can_be_read():
    make("--count", 1, "--seed", 5, "--exercises", "graph-bfs,graph-dfs,graph-dijkstra,graph-astar")
    page, = printed("sheets-key.html", "A4")
    assert 5.5 < smallest_type(page) < 8

"""The first frame waits for nothing that it does not show."""

from pathlib import Path

import pytest

from tests.program import ROOT
from tests.pty_screen import Screen, patched

LISTING_MODULES = patched("""
from argparse import ArgumentParser
from pathlib import Path
ArgumentParser()  # which loads dataclasses and inspect by itself, from Python 3.14
pythons_own = set(sys.modules)
from ui.screen.terminal.terminal import Terminal
show = Terminal.show
def show_after_listing(*args):
    Path("modules").write_text(" ".join(sys.modules.keys() - pythons_own))
    show(*args)
Terminal.show = show_after_listing""")

NEVER = ("PIL", "networkx", "pydot", "rich", "ast", "csv", "dataclasses", "inspect", "json",
         "subprocess", "ui.lessons", "ui.tutor", "ui.webpage", "ui.worksheets", "ui.screen.tiled",
         "ui.app.modes.editing", "ui.app.modes.menus", "mazegen.algorithms.structural",
         "mazegen.formats.detection", "mazegen.formats.readers", "mazegen.render.pictures",
         "mazegen.worlds.tilings", "ui.app.farewell")


@pytest.mark.parametrize("args, needed, needless", [
    ([str(ROOT / "config.txt")], "mazegen.algorithms.generators.backtracker",
     ["mazegen.algorithms.generators.prim", "mazegen.analysis", "mazegen.formats.graph",
      "mazegen.formats.reading", "mazegen.graph", "mazegen.render.layout", "ui.screen.graph",
      "ui.screen.panel", "mazegen.algorithms.searches.flood"]),
    (["view", "relaxation"], "mazegen.formats.graph.sections",
     ["mazegen.algorithms.generators", "mazegen.formats.graph.edge_list",
      "mazegen.formats.grid.tile_drawing"]),
    (["view", "rooms"], "mazegen.formats.grid.tile_drawing",
     ["mazegen.algorithms.generators", "mazegen.formats.graph.sections", "ui.screen.graph"]),
], ids=["the main job", "a graph", "a map"])
def test_a_start_loads_only_what_it_needs(args, needed, needless):
    with Screen(*args, "--paused", command=LISTING_MODULES) as screen:
        screen.sees("quit")
        screen.press("q").exit_status()
    loaded = set(Path("modules").read_text().split())
    assert needed in loaded
    assert loaded & {*NEVER, *needless} == set()

"""A hex file of any shape that opens at all survives every mode."""

from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from mazegen import MazeError
from ui.config.settings import Settings
from ui.config.world_file import WorldFile
from ui.state.opening import opened

from ..rehearsal import Rehearsal

GRIDS = st.integers(1, 4).flatmap(lambda width: st.lists(
    st.text("FFF0E7B5A", min_size=width, max_size=width), min_size=1, max_size=3))
FOOTERS = st.sampled_from(["", "0,0\n1,0\nE", "0,0\n0,0", "9,9\n0,1\n\n# mud 0,0"])
TOUR = [*"pe", "i", "Esc", "f", "End", "Left", "n", "a", "F", "Right", "Enter", "g", "n", "Right",
        "Down", "Esc", "Esc", *"vv", "End", "f", "Esc", "Esc", *"vdfgv", "End", *"ii", "Esc",
        *(key for solver in "123456789" for key in ("s", solver, "End", "Home", "n", "Esc", "Esc")),
        *"xESdIO", "Right", *"OuU", "i", "Esc", *"w4", "Enter", *"w5", "Enter", *"zZZ", *"rdRad"]


@settings(max_examples=15)
@given(GRIDS, FOOTERS)
@example(["FF", "FF"], "0,0\n1,0\nE")
@example(["00", "00"], "")
def test_degenerate_files_go_through_every_mode(rows, footer):
    Path("m.txt").write_text("\n".join([*rows, "", footer]))
    try:
        document, _ = opened(Settings(seed=1), WorldFile("m.txt", format="hex"), (80, 24))
    except MazeError:
        return
    app = Rehearsal(document=document)
    for key in TOUR:
        assert "quit" in app.press(key).lines[-1] or app.app.top.name == "prompt"

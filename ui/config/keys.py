"""The table of config keys. It drives the reader, the flags, `init` and the options menu."""

from collections.abc import Callable
from typing import NamedTuple

from mazegen.algorithms import GENERATORS, SEARCHES, find_generator, find_solver
from mazegen.render.palettes import THEMES
from mazegen.worlds.grid import GRIDS, MAX_SIDE

from . import values

STYLES = ("auto", "ascii", "blocks", "lines")
PANEL_VIEWS = ("list", "table", "tree")


class Key(NamedTuple):
    name: str
    parse: Callable[[str], object]
    example: str
    help: str
    required: bool = False
    forgiving: bool = False  # the maze does not depend on it, so a bad value is only a notice
    alias: str = ""

    @property
    def field(self) -> str:
        return self.name.lower()

    @property
    def flag(self) -> str:
        return "--" + self.field.replace("_", "-")


_SIDE, _PERCENTAGE = values.whole(1, MAX_SIDE), values.whole(0, 100, "%")

KEYS = {key.name: key for key in (
    Key("WIDTH", _SIDE, "19", f"cells across, from 1 to {MAX_SIDE:,}", required=True),
    Key("HEIGHT", _SIDE, "10", f"cells down, from 1 to {MAX_SIDE:,}", required=True),
    Key("ENTRY", values.point, "0,0", "x,y from 0,0 at the top left", required=True),
    Key("EXIT", values.point, "18,9", "x,y of another cell", required=True),
    Key("OUTPUT_FILE", values.path, "maze.txt", "where the maze is written", required=True),
    Key("PERFECT", values.boolean, "True", "True: one route between any two cells; False: loops",
        required=True),
    Key("SEED", values.seed, "42", "any integer or text; without one, each maze is new"),
    Key("ALGORITHM", lambda text: find_generator(text).name, "backtracker", ", ".join(GENERATORS),
        alias="ALGO"),
    Key("SOLVER", lambda text: find_solver(text).name, "bfs",
        ", ".join(SEARCHES) + "; astar takes options, as in astar:octile:2", forgiving=True),
    Key("GRID", values.one_of(GRIDS), "square", ", ".join(GRIDS) + "; a circle is HEIGHT across"),
    Key("MASK", values.mask, "heart",
        "a shape for the maze to fill: heart, star, diamond, ring or moon; a PNG; or a text "
        "picture"),
    Key("PATTERN", values.pattern, "42", "letters and digits to draw in the middle, or none"),
    Key("PATTERN_FILE", values.pattern_file, "logo.txt",
        "a picture to draw instead: #, X or a full block is solid, and a line of words after # "
        "is a comment; or a PNG, in which dark is solid"),
    Key("BRAID", _PERCENTAGE, "100", "with PERFECT=False, the percentage of dead ends to open"),
    Key("MUD", _PERCENTAGE, "0", "the percentage of cells that cost 5 to enter instead of 1"),
    Key("ANIMATION", values.boolean, "True", "False shows the finished maze at once"),
    Key("SPEED", values.speed, "60", "steps a second; without it, a run lasts about 10 s",
        forgiving=True),
    Key("THEME", values.one_of(THEMES), "dark", ", ".join(THEMES), forgiving=True),
    Key("STYLE", values.one_of(STYLES), "auto", ", ".join(STYLES), forgiving=True),
)}
SPELLINGS = {**KEYS, **{key.alias: key for key in KEYS.values() if key.alias}}

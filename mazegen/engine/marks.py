"""What a vertex or an edge can look like, whatever draws it."""

from enum import IntEnum


class Mark(IntEnum):
    """How a vertex looks. A passage takes the lower mark of its two cells, so order matters."""

    # Marks that steps leave behind. They fit four bits: `board` uses the other four.
    UNSEEN = 0
    FLOOR = 1
    MUD = 2
    FILLED = 3
    VISITED = 4
    VISITED_MUD = 5
    OTHER_SIDE = 6
    FRONTIER = 7
    TRAIL = 8
    PATH = 9
    HOLE = 10
    PATTERN = 11
    # Marks that are laid over those when a scene is drawn.
    PATH_MUD = 16
    WALL = 17
    CROSSED = 18  # a closed wall that a random walk has stepped over
    LIT = 19
    ENTRY = 20
    EXIT = 21
    CURRENT = 22
    NEXT = 23
    REJECTED = 24
    FAULT = 25
    GLOW = 26  # a wall beside the current cell, where that is a single pixel


class Stroke(IntEnum):
    """How an edge looks. Where two cross, the later one is on top."""

    TURNED_DOWN = 0  # at an earlier step
    UNUSED = 1  # not in the finished tree, though it was never turned down
    PLAIN = 2
    TREE = 3
    TRAIL = 4
    NEXT = 5
    PATH = 6
    CYCLE = 7
    TESTED = 8
    REJECTED = 9  # under test, and turned down
    CHOSEN = 10


STROKE_MARKS = {  # whose colours they take
    Stroke.TREE: Mark.VISITED, Stroke.TRAIL: Mark.TRAIL, Stroke.NEXT: Mark.NEXT,
    Stroke.PATH: Mark.PATH, Stroke.CYCLE: Mark.FAULT, Stroke.TESTED: Mark.CURRENT,
    Stroke.REJECTED: Mark.REJECTED, Stroke.CHOSEN: Mark.CURRENT}
HUES = range(32, 62)  # one turn of the colour wheel, for the flood
SETS = range(62, 72)  # colours that only tell sets apart
BANDS = (Mark.TRAIL, Mark.PATH)  # drawn as bands, so each cell links to the one before
MARK_BITS = 0x0F

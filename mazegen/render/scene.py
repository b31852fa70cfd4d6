"""Everything that is to be seen of a maze at one moment, for a screen or a picture."""

from collections.abc import Callable, Mapping, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from ..engine.board import Board, links, mark_band
from ..engine.marks import MARK_BITS, STROKE_MARKS, BANDS, Mark, Stroke
from ..engine.steps import Shape
from ..worlds.grid import Cells, Grid


class Scene(NamedTuple):
    grid: Grid
    opened: Cells  # by wall
    marks: Cells  # by cell, as a `Board` keeps them
    mud: Cells = b""
    route: Cells = b""  # the marks of a path that is laid over the others
    path: Sequence[int] = ()  # the cells of whichever path shows, for distant views
    coloured: Mark = Mark.FLOOR  # the cells that `colours` applies to
    colours: Callable[[int], int] | None = None
    lit: tuple[int, int] | None = None  # opposite corners of a box
    spots: Mapping[int, Mark] = {}  # by cell
    wall_spots: Mapping[int, Mark] = {}  # by wall
    faults: Set[int] = frozenset()  # cells that break a rule
    turn: Callable[[int], float] | None = None  # a flood's `colours`, finely enough for a picture
    labels: Callable[[int], Sequence[str]] | None = None  # by cell
    weights: Callable[[int], object] | None = None  # by wall
    has_ends: bool = True  # the entry and the exit matter, so they are marked
    strokes: Mapping[tuple[int, int], Stroke | None] = {}  # by a passage's cells, in either order
    under_path: Mark = Mark.FLOOR  # how a cell looks round the band of a path in `marks`
    sets: str = "sets"  # the legend's word for what `colours` tells apart

    def passage_mark(self, a: int, b: int) -> Mark | None:
        """Return the colour of the stroke that a step has left between two cells, if one has."""
        return STROKE_MARKS.get(self.strokes.get((a, b)) or self.strokes.get((b, a))
                                or Stroke.PLAIN)

    def with_path(self, path: Sequence[int]) -> "Scene":
        route = mark_band(self.grid, bytearray(self.grid.size), path, Mark.PATH)
        return self._replace(path=path, route=route)

    def all_spots(self) -> dict[int, Mark]:
        """Return the marks that are laid over single cells, the entry and the exit among them."""
        ends = {self.grid.entry: Mark.ENTRY, self.grid.exit: Mark.EXIT} if self.has_ends else {}
        return {**ends, **self.spots}


def board_scene(board: Board, done: bool, mud: Cells = b"") -> Scene:
    """Make the scene of a run at its current step. When it is done, only its result is left."""
    watch, carving, problem = board.watch, board.script.carves, board.script.algorithm.problem
    shows_mud = problem.shows_mud and (done or not carving)
    scene = Scene(board.grid, board.opened, board.marks, mud if shows_mud else b"",
                  path=board.path, coloured=Mark.FLOOR if carving else Mark.VISITED,
                  colours=None if done and carving else watch.colours, turn=watch.turn,
                  has_ends=carving or problem.has_ends or problem.has_ends_on_grids,
                  strokes=board.strokes, under_path=problem.under_path,
                  sets=board.script.algorithm.sets)
    scene = _with_lasting_strokes(scene, watch.strokes())
    if board.step and board.step.fails and (cycle := watch.result.cycle_to_blame):
        return scene._replace(spots=dict.fromkeys(cycle, Mark.FAULT),
                              strokes=dict.fromkeys(pairwise(cycle), Stroke.CYCLE))
    if done or board.event is None:
        return scene
    step, a, b = board.event
    spots: dict[int, Mark] = {}
    wall_spots: dict[int, Mark] = {}
    if step.shape is Shape.LOOP and watch.erased and board.in_step:
        spots = dict.fromkeys(watch.erased(), Mark.REJECTED)
    if step.rejects:
        spots[a] = spots[b] = Mark.REJECTED
        if step.shape is Shape.WALL:
            wall_spots[board.grid.edge(a, b)] = Mark.REJECTED
    elif step.shape is not Shape.NOTHING:
        spots[b] = Mark.CURRENT
    return scene._replace(spots={**scene.spots, **spots}, wall_spots=wall_spots,
                          lit=watch.lit() if watch.lit and board.in_step else None)


def _with_lasting_strokes(scene: Scene, lasting: Mapping[tuple[int, int], Stroke]) -> Scene:
    """Colour some passages, and a cell of each, as a map has no passages. A path stays on top."""
    if not lasting:
        return scene
    marks, strokes, spots = bytearray(scene.marks), dict(scene.strokes), {}
    link, ends = links(scene.grid), (scene.grid.entry, scene.grid.exit)
    for (a, b), stroke in lasting.items():
        if marks[b] & MARK_BITS == Mark.PATH:
            continue
        strokes[a, b], mark = stroke, STROKE_MARKS[stroke]
        if mark in BANDS:
            marks[b] = mark | link.get(a - b, 0)
        elif (cell := a if b in ends else b) not in ends:
            spots[cell] = mark
    return scene._replace(marks=marks, strokes=strokes, spots=spots)

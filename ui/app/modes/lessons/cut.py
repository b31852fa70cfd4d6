"""Show a cut of a graph: a colour for each side, and the edges that cross in bold."""

from collections.abc import Set

from mazegen.engine.marks import Mark, Stroke

from ....screen import chrome
from ....screen.canvas import Canvas, Rect
from ....screen.graph.graph_look import chip, sign
from ....screen.look import Look
from ...graph_shot import GraphShot

_SIDES = {Mark.FRONTIER: "one side", Mark.VISITED: "the other side"}


def draw_cut(canvas: Canvas, look: Look, shot: GraphShot, side: Set[int]) -> None:
    """Draw the cut over the picture of the graph at rest, and over its legend."""
    world, (inside, outside) = shot.scene.world, _SIDES
    shot.scene = shot.scene._replace(
        spots={vertex: inside if vertex in side else outside for vertex in world.vertices()},
        strokes={(a, b): Stroke.TESTED for a, b in map(world.ends, world.edges())
                 if (a in side) != (b in side)})
    for area in shot.area, Rect(0, canvas.height - 2, canvas.width, 1):
        canvas.fill(area, look.text)
    shot.draw(canvas, look)
    chrome.draw_legend(canvas, look, [
        *([(sign(look, mark), chip(look, mark)), (f" {words}", look.dim)]
          for mark, words in _SIDES.items()),
        [("The bold edges cross the cut.", look.dim)]], None)

"""The options menu of a map or a graph: its endpoints, and how its moves or edges go."""

from collections.abc import Callable
from functools import partial

from mazegen import Graph, TileMap
from mazegen.editing import graphs
from mazegen.errors import printable

from ....config import values
from ....config.settings import spell
from ..menu import numbered
from ..prompt import Prompt
from ..world_mode import WorldMode
from .dials import Options
from .opening import adjust, open_file


def choose_option(mode: WorldMode) -> None:
    window, document = mode.window, mode.work.document
    subject, origin = document.subject, document.origin
    assert isinstance(subject, (Graph, TileMap))
    is_map = isinstance(subject, TileMap)

    def endpoint(end: str, place: object) -> tuple[str, str, Callable[[], None]]:
        def use(text: str) -> None:
            changed = subject.but(**{end: values.point(text) if is_map else text.strip() or None})
            adjust(mode, changed, origin and (origin._replace(start=text) if end == "start"
                                              else origin._replace(goal=text or None)))

        text = "" if place is None else spell(place) if is_map else printable(str(place))
        help = "x,y" if is_map else "A vertex. With no goal, a search runs to its end."
        prompt = Prompt(window, end.title(), help, text, use)
        return end, text or "none", partial(window.open, prompt)

    items = [endpoint("start", subject.start), endpoint("goal", subject.goal)]
    if isinstance(subject, TileMap):
        diagonals = not subject.diagonals
        items.append(("diagonal moves", "off" if diagonals else "on", lambda: adjust(
            mode, subject.but(diagonals=diagonals),
            origin and origin._replace(diagonals=diagonals))))
    else:
        items.append(("edges", "directed" if subject.directed else "undirected",
                      partial(_switch_directions, mode, subject)))
    window.open(Options(mode, numbered(items)))


def _switch_directions(mode: WorldMode, graph: Graph) -> None:
    """Read the graph's file the other way or, if no file gives the graph, edit it."""
    work, document, directed = mode.work, mode.work.document, not graph.directed
    if (origin := document.origin) and origin.scatter is None and not document.unsaved:
        open_file(mode.window, work, origin._replace(directed=directed), remember=False)
        return
    document.undo.append(graph)
    document.redo.clear()
    document.change(graphs.with_directions(graph, directed))
    mode.window.close_all()
    work.rest()
    work.notices.say("Each edge is now two arcs, one each way." if directed
                     else "Each arc now goes both ways.")

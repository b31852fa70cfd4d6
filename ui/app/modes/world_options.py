"""The options menu of a map or a graph: its endpoints, and its moves."""

from collections.abc import Callable
from functools import partial

from mazegen import Graph, TileMap
from mazegen.errors import printable

from ...config import values
from ...config.settings import spell
from .menu import Menu, numbered
from .opening import adjust
from .prompt import Prompt
from .world_mode import WorldMode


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

        text = spell(place) if is_map else printable(str(place)) * (place is not None)
        help = "x,y" if is_map else "A vertex. With no goal, a search runs to its end."
        prompt = Prompt(window, end.title(), help, text, use)
        return end, text or "none", partial(window.open, prompt)

    items = [endpoint("start", subject.start), endpoint("goal", subject.goal)]
    if isinstance(subject, TileMap):
        diagonals = not subject.diagonals
        items.append(("diagonal moves", "off" if diagonals else "on", lambda: adjust(
            mode, subject.but(diagonals=diagonals),
            origin and origin._replace(diagonals=diagonals))))
    window.open(Menu(window, "Options", [numbered(items)]))

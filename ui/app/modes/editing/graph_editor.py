"""Edit a graph: its weights, its edges, its vertices and where they stand."""

import re
from collections.abc import Hashable, Sequence
from functools import partial
from operator import attrgetter

from mazegen import Graph, MazeError
from mazegen.editing import graphs
from mazegen.formats.graph.fields import number
from mazegen.render.layout.plan import MOST_VERTICES
from mazegen.worlds.grid import Point
from mazegen.worlds.words import ON_A_GRAPH

from ....screen.events import Mouse
from ...commands import ARROWS, Command, compass
from ...shots import Place
from ..menu import Choice, Menu, numbered
from ..prompt import Prompt
from .editor import SHIFTED, shared_commands
from .graph_cursor import GraphCursor

_NUDGES = (0, -1), (2, 0), (0, 1), (-2, 0)  # columns and rows
_WEIGHT_HELP = ("A number, such as 4, 2.5 or -1. For parallel edges, give several with spaces "
                "between them.")


class GraphEditor(GraphCursor):
    _held = False  # the mouse has the chosen vertex

    def enter(self) -> None:
        """Weigh an edge, begin a new one, or end it. Ending where it began makes a self-loop."""
        first, self.joining = self.joining, None
        if not self.on_vertex:
            self._ask_weight(*self.chosen)
        elif first is None:
            self.joining = self.chosen[0]
        else:
            self._ask_weight(first, self.chosen[0])

    def add_vertex(self, spot: Point | None = None) -> None:
        def use(text: str) -> None:
            name, view = graphs.new_name(self.graph, text), self.view
            position = view.vacancy() if spot is None else _position(spot)
            drawn = view.positions()
            self._change(graphs.with_vertex(self.graph, name, drawn, position),
                         {**drawn, name: position})
            self.chosen = (self.graph.world.vertex(name),)

        if self.graph.world.size >= MOST_VERTICES:
            raise MazeError(f"the screen takes up to {MOST_VERTICES} vertices")
        name, is_lower = graphs.next_name(self.graph), str(self.graph.vertices).islower()
        self.window.open(Prompt(self.window, "New vertex", "Its name.",
                                name.lower() if is_lower else name, use))

    def remove(self) -> None:
        """Delete what is chosen. Of parallel edges, ask which."""
        def keep(weights: Sequence[float]) -> None:
            self._change(graphs.with_weights(self.graph, names[0], names[1], weights))

        names = self.chosen_names
        if self.on_vertex:
            return self._change(graphs.without_vertex(self.graph, *names))
        weights = graphs.weights_between(self.graph, *names)
        if len(weights) == 1:
            return keep([])
        items = {f"one of weight {weight}": partial(keep, weights[:place] + weights[place + 1:])
                 for place, weight in enumerate(weights)}
        self.window.open(Menu(self.window, f"Delete which {self.title(self.chosen)}?", [[
            *numbered((label, "", action) for label, action in items.items()),
            Choice("A", f"all {len(weights)}", partial(keep, []))]]))

    def nudge(self, way: int) -> None:
        self._stand_at(self.view.moved(self.chosen[0], *_NUDGES[way]))

    def place(self, end: str) -> None:
        """Make the chosen vertex the start or the goal. If it is the goal, take that away."""
        if not self.on_vertex:
            raise MazeError(f"choose a vertex for the {ON_A_GRAPH[end]}, not an edge")
        name, graph = self.chosen_names[0], self.graph
        if (changed := graph.but(start=name) if end == "entry"
                else graph.but(goal=None if name == graph.goal else name)) != graph:
            self._change(changed)

    def back(self) -> None:
        if self.joining is None:
            super().back()
        self.joining = None

    def click(self, mouse: Mouse) -> None:
        """Choose or drag with the left button, and open a menu with the right."""
        place = self.hit(mouse)
        if mouse.action == "right":
            self._offer(place, mouse)
        elif mouse.action == "press":
            self.end_stroke()
            self._held = len(place or ()) == 1 and self.joining is None
            if place and (self.joining is None or not place[1:]):
                self.chosen, self._by_mouse = place, True
        elif mouse.action == "drag" and self._held:
            return self._drag(self.spot(mouse))
        super().click(mouse)

    def clicked(self, place: Place) -> None:
        if place == self.chosen and (place[1:] or self.joining is not None):
            self.enter()

    def hints(self) -> list[tuple[str, str]]:
        """List only what suits the cursor, so that all of it fits."""
        if self.joining is not None:
            is_loop = self.chosen == (self.joining,)
            return [("arrows", "choose the other end"),
                    ("Enter", "make a self-loop" if is_loop else "join them")]
        own = ([("e", "edge"), ("n", "new"), ("d", "delete"), ("I/O", "start/goal")]
               if self.on_vertex else [("Enter", "weight"), ("d", "delete"), ("n", "new vertex")])
        return [("arrows", "pick"), *own, ("w", "save"),
                ("Shift-arrows", "move" if self.on_vertex else ""),
                ("I", ""), ("O", ""), ("q", "")]

    def _drag(self, spot: Point | None) -> None:
        """Move the vertex to the mouse, unless that is over another or off the sheet."""
        if spot and self.on_vertex and self.is_ready():
            x, y = self.view.sheet.spot(self.chosen[0])
            positions = self.view.moved(self.chosen[0], spot[0] - x, spot[1] - y)
            if positions[self.chosen_names[0]] == _position(spot):
                self._stand_at(positions, dragged=True)

    def _stand_at(self, positions: dict[Hashable, Point], dragged: bool = False) -> None:
        """Move vertices. Any that has no position gets the one at which it is drawn."""
        if positions != (drawn := self.view.positions()):
            if len(self.graph.positions) < self.graph.world.size:
                self.work.notices.say("Each vertex now has a position, from which A* can take h.")
            self._change(graphs.with_moves(self.graph, drawn, positions), positions, dragged)

    def _change(self, graph: Graph, positions: dict[Hashable, Point] | None = None,
                dragged: bool = False) -> None:
        """Commit an edit, with every vertex still where it is drawn."""
        self.view.pin(graph.world, positions or self.view.positions())
        self.commit(graph, dragged)

    def _ask_weight(self, a: int, b: int) -> None:
        def use(text: str) -> None:
            weights = map(number, re.split(r",?\s+", text.strip()))  # 2,5 is a decimal
            self._change(graphs.with_weights(self.graph, world.key(a), world.key(b), weights))
            self.chosen = a, b

        world = self.graph.world
        weight = world.spell_edge(a, b) if b in world.neighbours(a) else "1"
        self.window.open(Prompt(self.window, f"Weight of the {self.title((a, b))}",
                                _WEIGHT_HELP, weight, use))

    def _offer(self, place: Place | None, mouse: Mouse) -> None:
        self.joining = None
        if place is None:
            if spot := self.spot(mouse):
                self.add_vertex(spot)
            return
        self.chosen, self._by_mouse = place, True
        items = [("change its weight", "", self.enter)] if place[1:] else [
            ("join it to...", "then click the other end", self.enter),
            ("start here", "", partial(self.place, "entry")),
            ("have no goal" if place[0] == self.graph.world.exit else "end here", "",
             partial(self.place, "exit"))]
        self.window.open(Menu(self.window, self.title(place),
                              [numbered([*items, ("delete it", "", self.remove)])]))


def _position(spot: Point) -> Point:
    """Turn a column and a row into a position. A row is as tall as two columns are wide."""
    return spot[0], 2 * spot[1]


COMMANDS: list[Command[GraphEditor]] = [
    *compass(ARROWS, "pick what lies to the {}", GraphEditor.move),
    Command("PgDn", "pick the next vertex or edge", lambda editor: editor.move_on(1)),
    Command("PgUp", "pick the one before", lambda editor: editor.move_on(-1)),
    Command("Enter e Space", "weigh the edge, or join the vertex", GraphEditor.enter),
    Command("n", "new vertex", GraphEditor.add_vertex),
    Command("d Backspace", "delete the vertex or edge", GraphEditor.remove),
    *compass(SHIFTED, "move the vertex {}", GraphEditor.nudge, when=attrgetter("on_vertex")),
    *shared_commands("start", "goal"),
]
GraphEditor.commands = COMMANDS
for command in COMMANDS:
    command.waits = True  # for the layout, which takes a second or so on the largest graphs

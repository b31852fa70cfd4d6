"""The cursor of the graph editor, which is on a vertex or an edge."""

from collections.abc import Hashable, Sequence

from mazegen import Graph
from mazegen.engine.jobs import Job
from mazegen.worlds.grid import Point

from ....screen.cameras import Cameras
from ....screen.canvas import Rect
from ....screen.events import Mouse
from ....screen.graph.graph_camera import GraphView
from ....screen.graph.graph_picking import beside, places
from ....state.playback import Playback, Subject
from ....state.workspace import Workspace
from ...graph_shot import graph_shot
from ...shots import Extras, Place, Shot
from ...window import Window
from .following import FollowingEditor


class GraphCursor(FollowingEditor):
    def __init__(self, window: Window, work: Workspace, runners: Sequence[str] = ()) -> None:
        super().__init__(window, work, runners)
        self.chosen: Place = (self.graph.world.entry,)
        self.joining: int | None = None  # the vertex at which a new edge begins

    @property
    def graph(self) -> Graph:
        assert isinstance(graph := self.work.document.subject, Graph)
        return graph

    @property
    def view(self) -> GraphView:
        assert isinstance(view := self.views()[0], GraphView)
        return view

    @property
    def on_vertex(self) -> bool:
        return len(self.chosen) == 1

    @property
    def chosen_names(self) -> list[Hashable]:
        return self.graph.world.keys_of(self.chosen)

    def move(self, way: int) -> None:
        self._choose(beside(self.view, self.chosen, way, self.joining is None))

    def move_on(self, steps: int) -> None:
        """Go through every vertex and edge in turn, so that none is out of reach."""
        every = list(places(self.view, self.joining is None))
        place = every.index(self.chosen) if self.chosen in every else 0
        self._choose(every[(place + steps) % len(every)])

    def become(self, subject: Subject) -> None:
        """Show an edited graph, with the cursor on what is left of the place where it was."""
        names, self.joining = self.chosen_names, None
        super().become(subject)
        world = self.graph.world
        left = [world.vertex(name) for name in names if name in world.keys] or [world.entry]
        self.chosen = tuple(left if left[-1] in world.neighbours(left[0]) else left[:1])

    def refresh(self) -> Job[None]:
        yield 0
        while not self.is_ready():
            yield 0
        yield from super().refresh()

    def pane(self, result: Playback, cameras: Cameras, area: Rect) -> Shot:
        tags: dict[Place, str] = {} if self.joining is None else {(self.joining,): "from"}
        shot = graph_shot(result if self.is_current(result) else self.work.document.playback,
                          cameras, area,
                          Extras(self.work.show_path, tags=tags, rivals=self.results))
        shot.scene = shot.scene._replace(chosen=self.chosen)
        shot.focus = None if self._by_mouse else self.chosen[0]
        return shot

    def whereabouts(self) -> list[str]:
        world = self.graph.world
        weight = [] if self.on_vertex else [f"weight {world.spell_edge(*self.chosen)}"]
        return [*weight, self.title(self.chosen)]

    def title(self, place: Place) -> str:
        link = " -> " if self.graph.directed else " - "
        return ("edge " if place[1:] else "vertex ") + link.join(map(self.graph.world.name, place))

    def spot(self, mouse: Mouse) -> Point | None:
        """Return the mouse's place on the sheet, in whichever pane it is."""
        return next(((view.xs[mouse.x - view.area.left], view.ys[mouse.y - view.area.top])
                     for view in self.views() if view.area.holds(mouse.x, mouse.y)), None)

    def _choose(self, place: Place) -> None:
        self.chosen = place
        self.resume_following()

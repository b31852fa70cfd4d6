"""The shot of a graph, or of a maze that is drawn as one."""

from mazegen.engine.marks import Mark, Stroke
from mazegen.render.graph_scene import GraphScene, board_graph, resting_graph
from mazegen.render.layout.plan import TextRoom, text_room
from mazegen.worlds.grid import Grid

from ..screen.cameras import Cameras
from ..screen.canvas import Canvas, Line, Rect
from ..screen.events import Mouse
from ..screen.graph.graph_camera import GraphCamera, GraphView
from ..screen.graph.graph_look import plate
from ..screen.graph.graph_view import draw_graph
from ..screen.look import Look
from ..state.playback import Playback
from .shots import Drawn, Extras, Place, Shot, focus


class GraphShot(Shot):
    camera: GraphCamera

    def __init__(self, scene: GraphScene, camera: GraphCamera, area: Rect, room: TextRoom,
                 focus: int | None, titled: bool) -> None:
        self.scene, self.camera, self.area, self.focus = scene, camera, area, focus
        self.room, self.titled = room, titled

    def view(self, look: Look) -> GraphView:
        return self.camera.view(self.scene.world, self.room, self.area)

    def draw(self, canvas: Canvas, look: Look) -> Drawn:
        return Drawn(items=draw_graph(canvas, look, self.view(look), self.scene, self.titled))

    def badge(self, look: Look) -> Line:
        """Return what its labels mean, for a title, in their style and the listing's letters."""
        if not (self.scene.labels and self.view(look).sheet.lettering.label):
            return []
        return [(" ", look.text), (f"[{self.scene.labelling.symbol}]", plate(look))]

    def hit(self, look: Look, mouse: Mouse) -> Place | None:
        return self.view(look).hit(mouse.x, mouse.y)

    def follow(self, look: Look, now: float, patience: float) -> None:
        self.camera.lay_out(self.scene.world, self.room, self.area)
        super().follow(look, now, patience)

    def shows_labels(self, look: Look) -> bool:
        lettering = self.view(look).sheet.lettering
        return bool(lettering.label and (lettering.weights or isinstance(self.scene.world, Grid)))

    def is_ready(self, look: Look) -> bool:
        return self.view(look).progress is None

    def zoom(self, look: Look, steps: int, toward: int | None = None) -> None:
        if toward is not None and self.is_ready(look):
            self.camera.look_at(self.view(look), toward)
            self.camera.following = False
        self.camera.zoom_by(steps, self.scene.world, self.room, self.area)


def graph_scene(playback: Playback, with_path: bool) -> GraphScene:
    if playback.ending or not playback.timeline.total:
        scene = resting_graph(playback.made.world, playback.mud)
    else:
        scene = board_graph(playback.timeline.board, playback.done and not playback.at_mistake,
                            playback.mud)
    if with_path and playback.can_show_path:
        return scene.with_path(playback.made.shortest_path)
    return scene


def graph_shot(playback: Playback, cameras: Cameras, area: Rect, extras: Extras) -> GraphShot:
    scene = graph_scene(playback, extras.path)
    if (asked := extras.asked) is not None:
        strokes = {(asked[0], asked[1]): Stroke.TESTED} if asked[1:] else {}
        scene = scene._replace(spots=dict.fromkeys(asked[:1], Mark.CURRENT), strokes=strokes,
                               changed=None)
    for item in extras.next_out:
        scene = scene.with_next(item.cells)
    has_arrived = playback.done and playback.timeline.board.path  # so its cost is in sight
    vertex = scene.world.exit if has_arrived else focus(playback, extras)
    # The lanes of a race keep the same room for text, so that they have the same layout.
    rooms = [text_room(scene), *(text_room(graph_scene(rival, False)) for rival in extras.rivals)]
    room = TextRoom(*map(max, zip(*rooms)))
    return GraphShot(scene._replace(tags=extras.tags), cameras.graph, area, room, vertex,
                     titled=len(extras.rivals) > 1)

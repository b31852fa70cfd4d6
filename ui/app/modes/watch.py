"""The home mode: one run, with the lesson panel beside it if that is open."""

from collections.abc import Sequence

from mazegen.engine.marks import Mark
from mazegen.errors import counted
from mazegen.render.scene import Scene

from ...screen import panel
from ...screen.camera import View
from ...screen.canvas import Canvas, Line, Rect
from ...screen.chrome import Status, paragraph
from ...screen.events import Mouse
from ...screen.look import Look
from ...screen.maze_view import Writing
from ...state.document import shortest_phrase
from ...state.playback import Playback
from ...state.player import Player
from .maze_mode import Shot
from .show import Show, focus


class WatchMode(Show):
    name = "watch"
    rewound: Playback | None = None  # from its end, to ask about it

    @property
    def player(self) -> Player:
        return self.work.player

    @property
    def playback(self) -> Playback:
        return self.work.playback

    @property
    def verdict(self) -> str:
        return self.work.quiz.verdict(self.playback)

    @property
    def can_go_back(self) -> bool:
        return self._solving or (self.rewound is self.playback and not self.playback.done)

    def back(self) -> None:
        self.work.jobs.cancel()
        self.work.show_maze()
        self.rewound = None

    def tick(self, now: float, deadline: float) -> None:
        self.playback.may_skip = not self.window.explain
        super().tick(now, deadline)

    def clicked(self, view: View, mouse: Mouse) -> None:
        if self.flooded and (hit := view.hit(mouse.x, mouse.y)) and view.grid.free[hit[0]]:
            self.work.solve("flood", hit[0])

    def shots(self, body: Rect) -> list[Shot]:
        playback, scene = self.playback, self.playback.scene(self.work.show_path)
        if report := self.work.document.report:
            scene = scene._replace(faults=report.marked)
        if not self.window.explain:
            return [Shot(scene, self.work.camera, body, focus(playback))]
        watch = playback.timeline.board.watch
        writing = Writing(watch.labels, watch.weights) if playback.in_step else Writing()
        if self._marks_next:
            scene = _with_next_out(scene, playback)
        return [Shot(scene, self.work.camera, panel.split(body)[0], focus(playback), writing,
                     axes=True)]

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        if self.window.explain:
            area = panel.split(body)[1]
            panel.draw_panel(canvas, look, area, self._explanation(look, area))

    def status(self) -> Status:
        playback, (name, *rest) = self.playback, self.work.document.title()
        names = [playback.name, f"?on {name}"] if self._solving else [name]
        result = playback.result() if playback.done else []
        if self.work.show_path and playback.maze and (playback.done or not playback.carves):
            result = [shortest_phrase(playback.maze)]
        return Status([*names, *rest], [*(f"?{phrase}" for phrase in result), *self.clock()])

    def remarks(self) -> list[str]:
        failed = self.playback.done and self.playback.failure and not self.window.explain
        return [self.playback.failure] if failed else []

    def hints(self) -> list[tuple[str, str]]:
        if self.window.guide:
            return []
        if self.verdict:
            return [("n", "next question"), ("Space", "play on")]
        if not (view := self.views()[0]).whole:
            more = [("Z", "zoom out"), ("hjkl", "pan")]
        elif view.scale.overview:
            more = [("z", "zoom in"), ("f", "flood")]
        else:
            more = [("arrows", "step")] * (self.player.state == "paused")
        return self.pause_hint() + more

    @property
    def _solving(self) -> bool:
        return self.playback is not self.work.document.playback

    @property
    def _marks_next(self) -> bool:
        """Not between two questions, where it would answer the second."""
        return not (self.playback.done or self.verdict or self.playback.ahead)

    def _explanation(self, look: Look, area: Rect) -> Sequence[Line]:
        playback, remark = self.playback, self.verdict
        if playback.ahead:
            share = playback.timeline.index / playback.timeline.target
            return paragraph(f"Replaying from the seed... {share:.0%}", area.width, look.strong)
        if not remark and playback.done and playback.effort and playback.effort.length is not None:
            remark = (f"Done, with {counted(playback.effort.expanded, 'cell')} expanded. The path "
                      f"has {counted(playback.effort.length, 'move')}, and costs "
                      f"{playback.effort.cost}.")
        return panel.explanation(look, area, playback.timeline.board,
                                 paragraph(remark, area.width, look.accent), self._marks_next)


def _with_next_out(scene: Scene, playback: Playback) -> Scene:
    spots, wall_spots = dict(scene.spots), dict(scene.wall_spots)
    for item in panel.next_out(playback.timeline.board):
        if len(item.cells) == 2:
            wall_spots.setdefault(sum(item.cells), Mark.NEXT)
        elif item.cells:
            spots.setdefault(item.cells[0], Mark.NEXT)
    return scene._replace(spots=spots, wall_spots=wall_spots)

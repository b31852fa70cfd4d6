"""The home mode: one run, with the lesson panel beside it if that is open."""

from collections.abc import Mapping, Sequence
from functools import partial

from mazegen.engine.marks import Mark
from mazegen.problems.spanning_tree import SPANNING_TREE

from ....config.settings import Settings
from ....screen.canvas import Canvas, Line, Rect
from ....screen.chrome import Status, paragraph
from ....screen.lens import CellView
from ....screen.look import Look
from ....state.document import shortest_phrase
from ....state.playback import Playback
from ....state.workspace import Action
from ...shots import Extras, Place, Shot
from .show import Show


class WatchMode(Show):
    name = "watch"
    rewound: Playback | None = None  # from its end, to ask about it
    _turned: tuple[Playback, int, int] | None = None  # the table's pages: at which step, how many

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
        self.work.rest()
        self.rewound = None

    def tick(self, now: float, deadline: float) -> None:
        window, timeline = self.window, self.playback.timeline
        self.playback.may_skip_replay = not window.explain
        timeline.shows_data = window.explain or window.as_graph
        timeline.shows_table = window.explain and window.panel_view != "list"
        super().tick(now, deadline)

    def turn_table(self) -> None:
        self.player.pause()
        self._turned = self.playback, self.playback.timeline.index, self._turns + 1

    def runners(self) -> list[str]:
        return [self.playback.name] if self._solving else []

    def again(self) -> Action:
        return partial(self.work.run, self.playback.name) if self._solving else super().again()

    def remake(self, settings: Settings) -> None:
        if (student := self.work.maker.student) and student.solves:
            self.work.show(settings, partial(self.work.run, student.name))
        else:
            super().remake(settings)

    def clicked(self, place: Place) -> None:
        if self.flooded and self.playback.script.world.free[place[0]]:
            self.work.run("flood", place[0])

    def shots(self, body: Rect) -> list[Shot]:
        report, board = self.work.document.report, self.playback.timeline.board
        extras = Extras(self.work.show_path, faults=report.marked if report else frozenset())
        if self.window.explain:
            from ....screen.panel import panel  # late, to keep the start quick

            body = panel.split(body)[0]
            extras = extras._replace(writing=True, axes=True,
                                     links=self.window.panel_view == "table",
                                     next_out=panel.next_out(board) if self._marks_next else ())
        return [self.shot(self.playback, self.work.cameras, body, extras)]

    def draw(self, canvas: Canvas, look: Look, body: Rect) -> None:
        super().draw(canvas, look, body)
        if self.window.explain:
            from ....screen.panel import panel

            area = panel.split(body)[1]
            panel.draw_panel(canvas, look, area, self._explanation(look, area))

    def status(self) -> Status:
        playback, (name, *rest) = self.playback, self.work.document.title()
        names = [playback.name, f"?on {name}"] if self._solving else [name]
        result = playback.phrases() if playback.done else []
        if self.work.show_path and playback.can_show_path:
            result = [shortest_phrase(playback.made)]
        return Status([*names, *rest], [*(f"?{phrase}" for phrase in result), *self.clock()])

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        better = self.playback.at_mistake and self.playback.timeline.board.watch.better
        return {**super().meanings(drawn),
                **({Mark.TRAIL: "a better path", Mark.PATH: "yours"} if better else {})}

    def remarks(self) -> list[str]:
        if self.work.show_path and self.playback.script.world.exit is None:
            return ["There is no goal yet: o sets one."]
        told = self.playback.done and not self.window.explain
        return [remark for remark in [self.playback.failure or self._warning] if remark and told]

    def hints(self) -> list[tuple[str, str]]:
        if self.window.guide:
            return []
        if self.verdict:
            return [("n", "next question"), ("Space", "play on")]
        if not (view := self.views()[0]).whole:
            more = [("Z", "zoom out"), ("hjkl", "pan")]
        elif isinstance(view, CellView) and view.overview:
            more = [("z", "zoom in"), ("f", "flood")]
        elif self.playback.on_graph and self.work.cameras.graph.zoom < 0:
            more = [("z", "zoom in")]
        else:
            more = [("arrows", "step")] if self.player.state == "paused" else []
        if self.work.document.kind != "maze":
            has_tree = SPANNING_TREE.needs in self.playback.script.world.traits
            starts = [("s", "solve"), ("a", "tree")] if has_tree else [("s", "solve")]
            more += ([("T", "table"), ("n", "predict"), *starts] if self._solving
                     else [*starts, ("x", "edit"), ("v", "race")])
        return self.pause_hint() + more

    @property
    def _turns(self) -> int:
        """Count the table's pages turned at this step. Any other step starts from none."""
        turned, now = self._turned, (self.playback, self.playback.timeline.index)
        return turned[2] if turned and turned[:2] == now else 0

    @property
    def _solving(self) -> bool:
        return self.playback is not self.work.document.playback

    @property
    def _marks_next(self) -> bool:
        """Tell whether to point out what is next. Between questions, that would answer one."""
        return not (self.playback.done or self.verdict or self.playback.ending)

    @property
    def _warning(self) -> str:
        """Return what a finished run's result does not tell by itself."""
        playback, world = self.playback, self.playback.script.world
        cost = playback.search.cost if playback.search else None
        if playback.wrong or playback.failure:
            return playback.wrong
        if cost is None or self.work.document.kind == "maze" or self.work.jobs:
            return playback.result.remark()
        if cost > world.number(least := playback.made.least_cost):
            return f"That is not the cheapest path, which costs {world.spell(least)}."
        return ""

    def _explanation(self, look: Look, area: Rect) -> Sequence[Line]:
        from ....screen.panel import panel

        playback, remark, sums_up = self.playback, self.verdict, False
        if playback.ending:
            share = playback.timeline.index / playback.timeline.target
            return paragraph(f"Replaying from the seed... {share:.0%}", area.width, look.strong)
        if playback.done and not remark:
            summary = "" if playback.wrong else playback.result.summary()
            remark, sums_up = f"{summary} {self._warning}".strip(), bool(summary or playback.wrong)
        return panel.explanation(look, area, playback.timeline.board,
                                 paragraph(remark, area.width, look.accent), self._marks_next,
                                 self.window.panel_view, sums_up=sums_up,
                                 turns=self._turns if self.window.top is self else None)

"""What watching one run and watching a race have in common."""

from collections.abc import Callable, Mapping

from mazegen.engine.marks import Mark
from mazegen.engine.steps import Step

from ...screen.chrome import MEANINGS
from ...state.playback import Playback
from ...state.player import Player
from ..commands import Command
from ..window import Window
from .world_mode import WorldMode

_FASTEST = 100_000  # steps a second, past which the computer sets the pace
_LONG_SKIP = 20_000  # steps
_SCENERY = {Mark.ENTRY, Mark.EXIT, Mark.PATTERN, Mark.MUD, Mark.VISITED_MUD, Mark.PATH_MUD,
            Mark.PATH, Mark.FAULT}


class Show(WorldMode):
    @property
    def player(self) -> Player:
        raise NotImplementedError

    @property
    def flooded(self) -> bool:
        return self.player.playbacks[0].floods

    def tick(self, now: float, deadline: float) -> None:
        self.player.tick(now, deadline, self.work.speed_factor)

    def wait(self) -> float | None:
        return self.player.wait(self.work.speed_factor) if self.player.ready else None

    def progress(self) -> float | None:
        return self.player.index / self.player.total if self.player.total else None

    def finish_making(self) -> None:
        if self.player.leader.carves:
            self.player.finish()

    def pause_hint(self) -> list[tuple[str, str]]:
        label = "pause" if self.player.playing else "replay" if self.player.done else "play"
        return [("Space", label)] * bool(self.player.total)

    def clock(self) -> list[str]:
        """The right end of the status line."""
        player = self.player
        if not player.total and self.work.document.kind != "maze":
            return []
        if not player.ready or player.done:
            return [player.state, f"step {player.index}"]
        target = player.leader.timeline.target
        if not player.playing and target - player.index > _LONG_SKIP:
            return [f"skipping ahead {player.index / target:.0%}", f"step {player.index}"]
        speed = _speed(player.average_rate * self.work.speed_factor)
        return [*["?backwards"] * player.backwards, player.state,
                f"step {player.index}".ljust(len(f"step {player.total}")), f"?{speed}"]

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        """While a run lasts, its legend keeps still, though its marks come and go."""
        running = [playback for playback in self.player.playbacks if not playback.done]
        marks = {mark for mark in MEANINGS if mark in drawn and (mark in _SCENERY or not running)}
        marks.update(*map(_marks_used, running))
        if Mark.NEXT in drawn:
            marks.add(Mark.NEXT)
        legends = [playback.script.algorithm.legend for playback in self.player.playbacks]
        words = {mark: {legend.get(mark, MEANINGS[mark]) for legend in legends} for mark in marks}
        return {mark: words[mark].pop() if len(words[mark]) == 1 else MEANINGS[mark]
                for mark in marks}


def _speed(rate: float) -> str:
    if rate > _FASTEST:
        return "top speed"
    if rate < 0.1:
        return f"1 in {1 / rate:,.0f} s"
    return f"{rate:,.0f}/s" if rate >= 10 else f"{rate:.2g}/s"


def _time(keys: str, help: str, action: Callable[[Show], object],
          waits: bool = True) -> Command[Show]:
    return Command(keys, help, action, "", ("watch", "race"), waits, lambda show: show.player.total)


TIME = [
    _time("Space", "pause or resume", lambda show: show.player.toggle(), waits=False),
    _time("Right", "one step forward", lambda show: show.player.step(1)),
    _time("Left", "one step back", lambda show: show.player.step(-1)),
    _time("PgDn Down", "next notable step", lambda show: show.player.notable(1)),
    _time("PgUp Up", "previous notable step", lambda show: show.player.notable(-1)),
    _time("Home 0", "go to the start", lambda show: show.player.seek(0)),
    _time("End Enter", "go to the end", lambda show: show.player.finish()),
    _time("B b", "play backwards", lambda show: show.player.toggle_backwards()),
    _time("+ =", "faster", lambda show: show.work.change_speed(2), waits=False),
    _time("-", "slower", lambda show: show.work.change_speed(0.5), waits=False),
]


def player_of(window: Window) -> Player:
    """That of the race, or else of the single run."""
    return next(mode.player for mode in reversed(window.modes) if isinstance(mode, Show))


def _marks_used(playback: Playback) -> set[Mark]:
    algorithm, board = playback.script.algorithm, playback.timeline.board
    steps = [step for step in playback.script.listing(board.step) if isinstance(step, Step)]
    marks = {Mark.CURRENT, *(step.mark for step in steps if step.mark and not step.traces),
             *(Mark.REJECTED for step in steps if step.rejects)}
    if playback.script.listing(board.step) not in playback.script.phases:
        marks.update(algorithm.legend)
    return {Mark.CURRENT} if playback.floods else marks & MEANINGS.keys()

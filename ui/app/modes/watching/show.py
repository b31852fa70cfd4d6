"""What watching one run and watching a race have in common."""

from collections.abc import Callable, Mapping

from mazegen.engine.marks import Mark
from mazegen.engine.steps import Step

from ....screen.chrome import MEANINGS
from ....state.playback import Playback
from ....state.player import Player
from ...commands import Command
from ...window import Window
from ..world_mode import WorldMode

_FASTEST = 100_000  # steps a second, past which the computer sets the pace
_SLOWEST = 2.0**-12
_LONG_SKIP = 20_000  # steps
_SCENERY = {Mark.ENTRY, Mark.EXIT, Mark.PATTERN, Mark.MUD, Mark.VISITED_MUD, Mark.PATH_MUD,
            Mark.PATH, Mark.FAULT}


class Show(WorldMode):
    _own_player: Player | None = None  # a race's or an experiment's

    @property
    def player(self) -> Player:
        return self._own_player or self.work.player

    @property
    def flooded(self) -> bool:
        return self.player.playbacks[0].floods

    @property
    def speed(self) -> float:
        """Return the steps a second at which it plays, on average."""
        return self.player.average_rate * self._speed_factor

    @property
    def _speed_factor(self) -> float:
        if self.work.speed and not self.window.guide:
            return self.work.speed / self.player.average_rate
        return self.work.speed_factor

    def change_speed(self, factor: float) -> None:
        """Set the speed of this run and of the next. In a lesson, scale each scene's own."""
        speed = max(_SLOWEST, min(self.speed * factor, 2 * _FASTEST))
        if self.window.guide:
            self.work.speed_factor = speed / self.player.average_rate
        else:
            self.work.speed = speed

    def tick(self, now: float, deadline: float) -> None:
        self.player.tick(now, deadline, self._speed_factor)

    def wait(self) -> float | None:
        return self.player.wait(self._speed_factor) if self.player.ready else None

    def progress(self) -> float | None:
        return self.player.index / self.player.total if self.player.total else None

    def finish_making(self) -> None:
        if self.player.leader.carves:
            self.player.finish()

    def pause_hint(self) -> list[tuple[str, str]]:
        """Return the hint for Space. A finished maze has better uses for the room."""
        player = self.player
        is_made = player.done and player.leader is self.work.document.playback
        if not player.total or is_made:
            return []
        return [("Space", "pause" if player.playing else "replay" if player.done else "play")]

    def clock(self) -> list[str]:
        """Return the phrases for the right end of the status line."""
        player = self.player
        if not player.total and self.work.document.kind != "maze":
            return []
        if not player.ready or player.done:
            return [player.state, f"step {player.index}"]
        target = player.leader.timeline.target
        if not player.playing and target - player.index > _LONG_SKIP:
            return [f"skipping ahead {player.index / target:.0%}", f"step {player.index}"]
        step = f"step {player.index}".ljust(len(f"step {player.total}"))
        phrases = [player.state, step, f"?{spell_speed(self.speed)}"]
        return ["?backwards", *phrases] if player.backwards else phrases

    def meanings(self, drawn: set[int]) -> Mapping[Mark, str]:
        """Return the legend's words, which keep still while a run's marks come and go."""
        running = [playback for playback in self.player.playbacks if not playback.done]
        marks = {mark for mark in MEANINGS if mark in drawn and (mark in _SCENERY or not running)}
        marks.update(*map(_marks_used, running))
        if Mark.NEXT in drawn:
            marks.add(Mark.NEXT)
        legends = [playback.legend for playback in self.player.playbacks]
        words = {mark: {legend.get(mark, MEANINGS[mark]) for legend in legends} for mark in marks}
        return {mark: words[mark].pop() if len(words[mark]) == 1 else MEANINGS[mark]
                for mark in marks}


def spell_speed(rate: float) -> str:
    if rate > _FASTEST:
        return "top speed"
    if rate < 0.1:
        return f"1 in {1 / rate:,.0f} s"
    return f"{rate:,.0f}/s" if rate >= 10 else f"{rate:.2g}/s"


def _time(keys: str, help: str, action: Callable[[Show], object], waits: bool = True,
          hint: str = "") -> Command[Show]:
    """Return a command that works while a run or a race has steps."""
    return Command(keys, help, action, hint, ("watch", "race"), waits,
                   lambda show: show.player.total)


def _move(keys: str, help: str, action: Callable[[Player], object],
          waits: bool = True) -> Command[Show]:
    """Return a command that plays or pauses, and so decides whether the next run waits."""
    def move(show: Show) -> None:
        action(show.player)
        show.work.paused = not show.player.playing

    return _time(keys, help, move, waits)


def _finish(show: Show) -> None:
    show.player.finish()
    show.work.paused = False


TIME = [
    _move("Space", "pause or resume", Player.toggle, waits=False),
    _move("Right", "one step forward", lambda player: player.step(1)),
    _move("Left", "one step back", lambda player: player.step(-1)),
    _move("PgDn Down", "next notable step", lambda player: player.notable(1)),
    _move("PgUp Up", "previous notable step", lambda player: player.notable(-1)),
    _move("Home 0", "go to the start", lambda player: player.seek(0)),
    _time("End Enter", "go to the end", _finish),
    _move("B b", "play backwards", Player.toggle_backwards),
    _time("+ =", "faster", lambda show: show.change_speed(2), waits=False, hint="+/- speed"),
    _time("-", "slower", lambda show: show.change_speed(0.5), waits=False),
]


def player_of(window: Window) -> Player:
    """Return the player of the race, or else of the single run."""
    return next(mode.player for mode in reversed(window.modes) if isinstance(mode, Show))


def _marks_used(playback: Playback) -> set[Mark]:
    """Return the marks that the current phase of a run can leave."""
    algorithm, board = playback.script.algorithm, playback.timeline.board
    steps = [step for step in playback.script.listing(board.step) if isinstance(step, Step)]
    marks = {Mark.CURRENT, *(step.mark for step in steps if step.mark and not step.traces),
             *(Mark.REJECTED for step in steps if step.rejects)}
    if playback.script.listing(board.step) not in playback.script.phases:
        marks.update(algorithm.legend)
    return {Mark.CURRENT} if playback.floods else marks & MEANINGS.keys()

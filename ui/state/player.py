"""One or more playbacks in lockstep, and the ways to move them through time."""

from collections.abc import Sequence

from mazegen.engine.pace import Pace

from .playback import Playback

SHOWING = 10.0  # seconds that a run lasts, unless a speed is set
SLOWEST_SHOWING = 2.0  # steps a second, for runs too short to fill the time
READING_PACE, MOST_STEPS_READ = 1.0, 90  # a short run on a graph goes as fast as one reads
FRAME = 1 / 60


class Player:
    def __init__(self, playbacks: Sequence[Playback], speed: float | None = None) -> None:
        self.playbacks, self.speed = playbacks, speed
        self.playing = self.backwards = False
        self._stop: int | None = None
        self._steps_due = 0.0
        self._clock: float | None = None

    @property
    def ready(self) -> bool:
        return all(playback.pace for playback in self.playbacks)

    @property
    def leader(self) -> Playback:
        """Return the longest run, whose step is everyone's."""
        return max(self.playbacks, key=lambda playback: playback.timeline.total)

    @property
    def index(self) -> int:
        return self.leader.index

    @property
    def total(self) -> int:
        return self.leader.timeline.total

    @property
    def done(self) -> bool:
        return all(playback.done for playback in self.playbacks)

    @property
    def settled(self) -> bool:
        return all(playback.settled for playback in self.playbacks)

    @property
    def state(self) -> str:
        finished = self.done and not self.leader.at_mistake
        return "playing" if self.playing else "done" if finished else "paused"

    @property
    def average_rate(self) -> float:
        return self._set_speed or max(SLOWEST_SHOWING, self.total / SHOWING)

    def play(self, until: int | None = None, backwards: bool = False) -> None:
        self.playing, self.backwards, self._stop = True, backwards, until
        self._steps_due, self._clock = 1.0, None

    def toggle(self) -> None:
        """Pause, or else play: from the start, if the run is over."""
        if self.playing:
            self.pause()
            return
        if self.done:
            self.seek(0)
        self.play()

    def toggle_backwards(self) -> None:
        if self.playing and self.backwards:
            self.pause()
        else:
            self.play(backwards=True)

    def seek(self, index: int) -> None:
        self.playing = self.backwards = False
        self._aim(index)

    def pause(self) -> None:
        self.seek(self.index)

    def finish(self) -> None:
        self.seek(self.total)

    def step(self, count: int) -> None:
        self.seek(self.leader.timeline.target + count)

    def notable(self, count: int) -> None:
        """Go on, or back, by some notable steps."""
        self.playing = self.backwards = False
        if count < 0 or not self.done:
            self.leader.seek_notable(count)

    def tick(self, now: float, deadline: float, factor: float) -> None:
        """Move the target on if it is playing, and the boards toward it until the deadline."""
        if not self.ready:
            return
        if self.playing:
            self._advance(now, factor)
        leader = self.leader
        for playback in leader, *self.playbacks:
            if playback is not leader:
                playback.timeline.seek(leader.timeline.target)
            playback.work(deadline)
        if self.playing and self.index == self._end() == leader.timeline.target:
            self.playing = self.backwards = False

    def wait(self, factor: float) -> float | None:
        """Return the seconds until there is something new to show, or None for never."""
        if not self.settled:
            return 0
        return max(0, 1 - self._steps_due) / self._rate(factor) if self.playing else None

    @property
    def _set_speed(self) -> float | None:
        is_read = self.leader.on_graph and self.total <= MOST_STEPS_READ
        return self.speed or (READING_PACE if is_read else None)

    def _end(self) -> int:
        """Return the step at which playing stops."""
        return 0 if self.backwards else self.total if self._stop is None else self._stop

    def _aim(self, index: int) -> None:
        for playback in self.playbacks:
            playback.timeline.seek(index)

    def _advance(self, now: float, factor: float) -> None:
        """Move the target by the steps that have come due since the last tick."""
        rate = self._rate(factor)
        # Time lost to a slow frame or to Ctrl-Z is not made up.
        self._steps_due += min((now - (self._clock or now)) * rate, max(1, rate * 6 * FRAME))
        self._clock = now
        steps, self._steps_due = int(self._steps_due), self._steps_due % 1
        if all(playback.index == playback.timeline.target for playback in self.playbacks):
            self._aim(max(self.index - steps, 0) if self.backwards
                      else min(self.index + steps, self._end()))

    def _rate(self, factor: float) -> float:
        """Return the steps a second at which to play just now."""
        if self._set_speed or self.total < SLOWEST_SHOWING * SHOWING:
            return self.average_rate * factor
        return self._pace().steps_per_showing(self.index) / SHOWING * factor

    def _pace(self) -> Pace:
        """Return how time is shared among the steps. In a race, each finish gets some."""
        if len(self.playbacks) == 1 and self.leader.pace:
            return self.leader.pace
        ends = sorted({0, *(playback.timeline.total for playback in self.playbacks)})
        gaps = [(end - start) ** 0.5 for start, end in zip(ends, ends[1:])]
        return Pace(ends, [sum(gaps[:count]) / sum(gaps) for count in range(len(ends))])

"""Record a run or a race, from its first step to its last."""

from mazegen.engine.jobs import Job

from .film import Film, Frame
from .fitting import smallest_screen
from .recorder import Recorder

EVERY_STEP_UP_TO = 1000  # steps
SAMPLES = 300  # frames, of a longer run


class RunRecorder(Recorder):
    """Records the run or the race that the app has open."""

    def hints(self) -> list[tuple[str, str]]:
        return [("Space", "pause" if self.player.playing else "play"), ("arrows", "step"),
                ("PgDn", "next"), ("PgUp", "back"), ("B", "backwards"), ("+ -", "speed")]

    def record(self, autoplay: bool) -> Job[Film]:
        player = self.player
        self.press("End")  # where remarks take rows from the world
        self.app.size = smallest_screen(self.app)
        self.press("Home")
        player.play()
        frames = [self.moving()._replace(stop=True), *(yield from self._middle()), self.resting()]
        title = " · ".join(phrase.removeprefix("?") for phrase in self.app.base.status().left)
        return Film(title, self.paper, frames, autoplay=autoplay, steps=player.total)

    def _middle(self) -> Job[list[Frame]]:
        """Record the frames between the first and the last."""
        player, frames, before = self.player, [], 0
        most_frames = player.total if player.total <= EVERY_STEP_UP_TO else SAMPLES
        for _ in self.play(player.total, most_frames):
            board = player.leader.timeline.board
            notable = bool(board.step and board.step.notable) or board.last_notable > before
            frames.append(self.moving()._replace(stop=notable))
            before = player.index
            yield before / player.total
        return frames

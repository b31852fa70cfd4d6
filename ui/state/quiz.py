"""The class's score, and what it was told of its last answer."""

from .playback import Playback


class Quiz:
    def __init__(self) -> None:
        self.right = self.answered = 0
        self._verdict: tuple[Playback, int, str] | None = None

    @property
    def score(self) -> str:
        return f"Score {self.right} of {self.answered}" if self.answered else ""

    def count(self, right: bool) -> None:
        if right:
            self.right += 1
        self.answered += 1

    def announce(self, playback: Playback, verdict: str) -> None:
        """Keep what the class is told, to show for as long as the run stays at this step."""
        self._verdict = playback, playback.timeline.target, verdict

    def verdict(self, playback: Playback) -> str:
        """Return what the class was told of its answer, while that step is on screen."""
        asked, index, text = self._verdict or (None, 0, "")
        return text if asked is playback and index == playback.timeline.target else ""

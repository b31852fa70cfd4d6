"""What the user has been told. The next key clears it."""

SECONDS = 4


class Notices:
    def __init__(self) -> None:
        self.messages: list[str] = []
        self.parting: list[str] = []  # told again after leaving
        self._expire: float | None = None
        self._now = 0.0

    def say(self, message: str) -> None:
        """Show something small, which fades by itself."""
        self.messages, self._expire = [message], self._now + SECONDS

    def warn(self, *messages: str) -> None:
        """Show messages until the next key."""
        self.messages, self._expire = [*self.messages, *messages], None

    def clear(self) -> None:
        self.messages, self._expire = [], None

    def tick(self, now: float) -> None:
        self._now = now
        if self._expire is not None and now >= self._expire:
            self.clear()

    def wait(self) -> float | None:
        return None if self._expire is None else self._expire - self._now

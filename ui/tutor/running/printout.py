"""What a student's code prints."""

from io import BufferedIOBase
from typing import Any

from ..shared.wording import clipped

KEPT_LINES, KEPT_BYTES = 3, 2000


class Printout(BufferedIOBase):
    """Stands in for the terminal, and keeps only the last few lines."""

    def __init__(self) -> None:
        self._tail, self._newlines = b"", 0
        self.writes = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._tail = (self._tail + data)[-KEPT_BYTES:]
        self._newlines += bytes(data).count(b"\n")
        self.writes += 1
        return len(data)

    @property
    def count(self) -> int:
        """Count all the lines so far, with any that is unfinished."""
        return self._newlines if self._tail[-1:] in (b"", b"\n") else self._newlines + 1

    def last_lines(self) -> list[str]:
        lines = self._tail.decode(errors="replace").splitlines()[-KEPT_LINES:]
        return [clipped(line.expandtabs(4)) for line in lines]

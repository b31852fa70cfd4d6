"""Noticing that someone has saved a file."""

import os


class SavedFile:
    """A file that is watched, by its time and size."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._known = self._seen = self._stamp()

    def was_saved(self) -> bool:
        """Since it was last asked. The file must have stayed the same for two looks in a row."""
        before, self._seen = self._seen, self._stamp()
        if saved := self._seen == before and self._seen not in (None, self._known):
            self._known = self._seen
        return saved

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

"""Noticing that someone has saved a file."""

import os


class SavedFile:
    """A file that is watched, by its time and size."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._first = self._known = self._seen = self._stamp()

    def is_at(self, path: str) -> bool:
        """Tell whether `path` leads to this file, by any spelling or link."""
        try:
            return os.path.samefile(path, self.path)
        except (OSError, ValueError):
            return False

    def has_changed(self) -> bool:
        """Tell whether the file has been written since the watch began."""
        return self._stamp() != self._first

    def was_saved(self) -> bool:
        """Tell, once, of each save after which the file stayed the same for two looks."""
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

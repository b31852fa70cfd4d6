"""Replace the numbered frames in a folder, and leave its other files alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MOST_FRAMES = 200

_NAMES = [f"frame-{number:03}.png" for number in range(1, MOST_FRAMES + 1)]


def frames_in(folder: str) -> list[str]:
    return [name for name in _NAMES if os.path.isfile(os.path.join(folder, name))]


@contextmanager
def replacing_frames(folder: str) -> Iterator[Iterator[str]]:
    """Give paths to write frames to, which replace the folder's own once all are written."""
    is_new = not os.path.isdir(folder)
    # Not `mkdtemp`: on Windows, files from its folders stay readable by their owner alone.
    draft = os.path.join(folder, f".maze-{os.urandom(6).hex()}")
    try:
        os.makedirs(draft)
        yield (os.path.join(draft, name) for name in _NAMES)
        stale = set(frames_in(folder)).difference(frames_in(draft))
        try:
            _move_in(draft, folder, stale)
        except (KeyboardInterrupt, SystemExit):  # too late to go back, and two runs must not mix
            _move_in(draft, folder, stale)
            raise
    except OSError as error:
        error.filename = folder  # not the draft's name, which means nothing to the user
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                os.rmdir(folder)  # which only removes an empty one


def _move_in(draft: str, folder: str, stale: set[str]) -> None:
    for name in frames_in(draft):
        os.replace(os.path.join(draft, name), os.path.join(folder, name))
    for name in stale.intersection(frames_in(folder)):
        os.remove(os.path.join(folder, name))

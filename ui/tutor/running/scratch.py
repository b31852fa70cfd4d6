"""A scratch copy of a student's folder, for their code to read from and write to."""

import os
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from mazegen.engine.jobs import Job

from ..shared.source import SourceFile, is_clutter

MOST_FILES, MOST_BYTES = 500, 20_000_000  # their folder may be a whole class's, or their home
FILES_AT_A_TIME = 50


def copy_folder(source: SourceFile, scratch: str) -> Job[SourceFile]:
    """Copy the file's folder into `scratch`, as far as the limits allow, and return its copy."""
    folder, room = Path(source.path).parent, MOST_BYTES
    copy = Path(scratch).resolve() / "work"  # a level down, so that `../out.txt` is caught too
    copy.mkdir()
    for count, file in enumerate(islice(_nearest_first(folder, source.text), MOST_FILES), 1):
        with suppress(OSError):
            if (size := file.stat().st_size) <= room:
                room -= size
                target = copy / file.relative_to(folder)
                if file.is_dir():
                    target.mkdir()
                elif file.is_file():
                    shutil.copyfile(file, target)
        if count % FILES_AT_A_TIME == 0:
            yield 0
    return source._replace(path=str(copy / os.path.basename(source.path)))


def _nearest_first(folder: Path, text: str) -> Iterator[Path]:
    """Yield what is under a folder, level by level, with the names that `text` mentions first."""
    waiting = deque([folder])
    while waiting:
        with suppress(OSError):
            for path in sorted(waiting.popleft().iterdir(), key=lambda path: path.stem not in text):
                if not is_clutter(path):
                    yield path
                    if path.is_dir():
                        waiting.append(path)

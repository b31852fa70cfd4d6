"""Write the sheets and their key, both or neither: a key to other sheets is worse than none."""

import os
from pathlib import Path

from mazegen.formats.files import replacing

from ..output_file import fresh_name


def write_pair(sheets_path: str, sheets: str, key_path: str, key: str) -> str | None:
    """Write both files. If that changes a key, keep the old one, and return its new name."""
    old_key, new_key, new_sheets = _contents(key_path), key.encode(), sheets.encode()
    stem, ending = os.path.splitext(key_path)
    kept_key = None
    try:
        if old_key and old_key != new_key:  # its sheets may have been handed out
            _write(kept_key := fresh_name(f"{stem}-old", ending), old_key)
        with replacing(sheets_path) as sheets_file:  # its turn comes once the key is in place
            sheets_file.write(new_sheets)
            sheets_file.flush()
            _write(key_path, new_key)
    except BaseException:
        if _contents(key_path) == new_key != old_key and _contents(sheets_path) != new_sheets:
            if old_key is None:
                os.remove(os.path.realpath(key_path))
            else:
                _write(key_path, old_key)
        if kept_key and _contents(key_path) == old_key == _contents(kept_key):
            os.remove(kept_key)
        raise
    return kept_key


def _contents(path: str) -> bytes | None:
    return Path(path).read_bytes() if os.path.isfile(path) else None


def _write(path: str, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)

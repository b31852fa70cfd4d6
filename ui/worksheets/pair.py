"""Write the sheets and their key, both or neither: a key to other sheets is worse than none."""

import os
from pathlib import Path

from mazegen.formats.files import replacing


def write_pair(sheets_path: str, sheets: str, key_path: str, key: str) -> None:
    old_key, new_key, new_sheets = _contents(key_path), key.encode(), sheets.encode()
    try:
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
        raise


def _contents(path: str) -> bytes | None:
    return Path(path).read_bytes() if os.path.isfile(path) else None


def _write(path: str, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)

"""The text chunk in which a PNG of ours carries its world.

Pillow would decode the whole picture to find it, and refuses one of over 1 MB.
"""

import struct
import zlib

from ..errors import MazeError

KEY = "a-maze-ing"


def read(png: bytes, limit: int) -> str | None:
    """Return the text that a PNG carries, of up to `limit` bytes, or None if it has none."""
    start, key = 8, KEY.encode() + b"\0"
    while start + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        if kind in (b"tEXt", b"zTXt", b"iTXt") and png.startswith(key, start + 8):
            return _text(kind, png[start + 8 + len(key):start + 8 + length], limit)
        start += length + 12
    return None


def _text(kind: bytes, body: bytes, limit: int) -> str:
    is_packed = kind == b"zTXt" or kind == b"iTXt" and body[:1] == b"\1"
    # What follows a method; or a flag, a method, a language and a translated key.
    body = {b"zTXt": body[1:], b"iTXt": body[2:].split(b"\0", 2)[-1]}.get(kind, body)
    try:
        if is_packed:
            body = (unpacker := zlib.decompressobj()).decompress(body, limit)
        if not is_packed or unpacker.eof:
            return body.decode("utf-8" if kind == b"iTXt" else "latin-1")
    except (zlib.error, UnicodeError):
        pass
    raise MazeError("the world that this PNG carries is damaged or too large; export it again")

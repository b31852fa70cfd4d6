"""Reading text with a limit, and writing so that nothing is ever half there."""

import codecs
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import BinaryIO

from ..errors import Ambiguous, MazeError, printable, quoted

StrPath = str | os.PathLike[str]

MOST_BYTES = 64_000_000  # of a maze, a map or a graph in any format

_PIECE = 1 << 16  # bytes
_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16",
          codecs.BOM_UTF16_BE: "utf-16"}


def shown(path: StrPath) -> str:
    """Return a file's name, fit for a message."""
    if not isinstance(path, (str, os.PathLike)):
        raise MazeError(f"a file name must be text or a path, not {type(path).__name__}")
    return printable(os.fspath(path))


def ending(path: StrPath) -> str:
    """Return the ending of a file's name in lower case, such as `.dot`."""
    return os.path.splitext(path)[1].lower()


def is_png(data: bytes) -> bool:
    return data.startswith(b"\x89PNG\r\n\x1a\n")


def read_text(path: StrPath, limit: int, encoding: str = "utf-8") -> str:
    return decode(read_bytes(path, limit), shown(path), encoding)


def read_bytes(path: StrPath, limit: int) -> bytes:
    name = shown(path)
    try:
        with open(path, "rb") as file:
            pieces = iter(partial(file.read, _PIECE), b"")  # `read` sets aside all it is asked for
            data = b"".join(islice(pieces, limit // _PIECE + 1))
    except (OSError, ValueError) as error:
        raise MazeError(f"cannot read {name}: {reason(error)}") from error
    if len(data) > limit:
        raise MazeError(f"{name} is over the limit of {limit // 1_000_000} MB")
    return data


def decode(data: bytes, name: str, encoding: str = "utf-8") -> str:
    """Return bytes as text. A byte-order mark outranks `encoding`; stray bytes become U+FFFD."""
    marked = next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None)
    try:
        text = data.decode(marked or encoding, errors="replace")
    except (LookupError, ValueError):
        raise MazeError(f"cannot read {name}: {quoted(encoding)} is not a text encoding, "
                        "as cp1252 and mac-roman are") from None
    if "\0" in text:
        raise MazeError(f"{name} is not UTF-8 text; save it as plain text in UTF-8")
    return text


def unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def naming(path: StrPath) -> Iterator[None]:
    """Put the file's name before any fault."""
    try:
        yield
    except Ambiguous as error:
        raise Ambiguous(f"{shown(path)}: {error.doubt}", error.choices) from None
    except MazeError as error:
        error.args = (f"{shown(path)}: {error}",)
        raise


def reason(error: Exception) -> str:
    """Return the system's words for a failure, without its number."""
    return str(getattr(error, "strerror", None) or error).lower()


def is_device(path: StrPath) -> bool:
    """Tell whether it is a pipe, a terminal or our output: to be written into, not replaced."""
    try:
        status = os.stat(path)
    except OSError:
        return False
    ordinary = stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)
    return not ordinary or os.fspath(path).startswith(("/dev/std", "/dev/fd/"))


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` once it is whole. Missing folders are made."""
    try:
        with open(path, "ab") if is_device(path) else _draft_of(path) as file:
            yield file
    except OSError as error:
        error.filename = os.fspath(path)  # not the draft's name, which means nothing to the user
        raise


@contextmanager
def _draft_of(path: StrPath) -> Iterator[BinaryIO]:
    target = os.path.realpath(path)  # so that a symlink stays one
    os.makedirs(os.path.dirname(target), exist_ok=True)
    draft = os.path.join(os.path.dirname(target), f".maze-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(target):
                open(target, "ab").close()  # a read-only file must refuse, as it would in place
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.remove(draft)


def write_text(path: StrPath, text: str) -> None:
    """Write atomically, with the same bytes on every platform."""
    with replacing(path) as file:
        file.write(text.encode())

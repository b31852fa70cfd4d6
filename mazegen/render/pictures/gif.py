"""Write a GIF a frame at a time. Pillow's `save_all` would hold every frame, and never pause."""

from typing import BinaryIO

from PIL import Image, ImageChops
from PIL.GifImagePlugin import getdata, getheader

from ...engine.jobs import Job

_CLEAR = 255  # no ink has this number
_KEEP_CANVAS = 1
_IS_ZERO = [255] + [0] * 255


class Gif:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown: Image.Image | None = None

    def add(self, frame: Image.Image, milliseconds: int) -> Job[None]:
        """Append a frame. After the first, only the pixels that changed are stored."""
        if self._shown is None:
            header, _ = getheader(frame.copy(), info={"loop": 0, "optimize": False})
            self._file.writelines(header)
            patch, area = frame, (0, 0, *frame.size)
        else:
            change = ImageChops.difference(frame, self._shown)
            area = change.getbbox() or (0, 0, 1, 1)
            yield 0
            patch = frame.crop(area)
            patch.paste(_CLEAR, mask=change.crop(area).point(_IS_ZERO, "1"))
        yield 0
        self._file.writelines(getdata(patch, area[:2], duration=milliseconds,
                                      transparency=_CLEAR, disposal=_KEEP_CANVAS))
        self._shown = frame

    def end(self) -> None:
        self._file.write(b";")

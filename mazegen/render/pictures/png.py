"""Write a PNG as a job."""

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from ...engine.in_thread import in_thread
from ...engine.jobs import Job
from ...formats import png_note
from ...formats.files import replacing

_QUICK = 2  # of zlib's 9 levels


def save(path: str, image: Image.Image, source: str = "") -> Job[None]:
    """Write a still, with the text of its world's file inside it."""
    def encode() -> None:
        info = PngInfo()
        if source:
            info.add_text(png_note.KEY, source, zip=True)
        image.save(file, "PNG", pnginfo=info)

    with replacing(path) as file:
        yield from in_thread(encode)


def save_frame(path: str, image: Image.Image) -> Job[None]:
    """Write one of many frames, with little compression, since speed counts more than size."""
    yield from in_thread(lambda: image.save(path, compress_level=_QUICK))

"""Devices and a small lesson, for the tests of pages."""

from pathlib import Path


def window(width, height):
    return {"viewport": {"width": width, "height": height}}


PHONE = {**window(360, 640), "device_scale_factor": 3, "has_touch": True}
PROJECTOR = window(1920, 1080)
QUIZ = """TITLE=Quiz
WIDTH=6
HEIGHT=5
PATTERN=none
PERFECT=no
SEED=62
[scene]
RUN=bfs
STEP=8
PREDICT=yes
CAPTION=First.
[stop]
STEP=20
PREDICT=yes
CAPTION=Second.
[stop]
STEP=end
CAPTION=Done.
"""


def lesson_file(text):
    Path("lesson.txt").write_text(text, encoding="utf-8")
    return str(Path("lesson.txt").resolve())

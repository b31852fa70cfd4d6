"""The loop: work, draw, wait for a key. It blocks whenever nothing moves."""

import gc
from time import perf_counter

from ..screen import terminal
from .app import App
from .player import FRAME

_WORK = 0.007  # seconds of each frame that may go to making and seeking
_TIDY_EVERY = 20  # seconds


def run(app: App) -> None:
    with terminal.opened() as screen:
        app.appearance = app.appearance._replace(colours=screen.colours, unicode=screen.unicode,
                                                 underline=screen.underline)
        gc.disable()  # on a large maze it would stall frames, so it runs only when nothing moves
        tidied = perf_counter()
        while app.running:
            began = perf_counter()
            app.size = screen.size()
            app.tick(began, began + _WORK)
            screen.show(app.draw())
            wait = app.wait()
            if (wait is None or wait > 1) and began > tidied + _TIDY_EVERY:
                tidied = began
                gc.collect()
            if wait is not None:
                hurried = app.chores or app.base.wait() == 0
                wait = 0 if hurried else max(0, began + max(wait, FRAME) - perf_counter())
            # Keys that have piled up share one frame.
            event, deadline = screen.read(wait), perf_counter() + _WORK
            while event is not None and app.running:
                app.press(event)
                app.tick(perf_counter(), perf_counter() + _WORK / 4)
                event = screen.read(0) if perf_counter() < deadline else None

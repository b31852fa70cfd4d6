"""The loop: work, draw, wait for a key. It blocks whenever nothing moves."""

import gc
import sys
from time import perf_counter

from ..screen.terminal import terminal
from ..state.player import FRAME
from .app import App

_WORK = 0.007  # seconds of each frame that may go to making and seeking
_WORK_AFTER_KEY = 0.003
_TIDY_EVERY = 20  # seconds


def run(app: App) -> None:
    with terminal.opened() as screen:
        app.appearance = app.appearance._replace(colours=screen.colours, unicode=screen.unicode,
                                                 underline=screen.underline)
        gc.disable()  # on a large maze it would stall frames, so it runs only when nothing moves
        sys.setswitchinterval(0.001)  # or work in a thread would slow each frame several times
        tidied, budget = perf_counter(), _WORK
        while app.running:
            began = perf_counter()
            app.size = screen.size()
            app.tick(began, began + budget)
            if budget == _WORK and _take_keys(app, screen, 0):
                budget = _WORK_AFTER_KEY
                continue  # this frame is out of date already
            screen.show(app.draw())
            wait = app.wait()
            if (wait is None or wait > 1) and began > tidied + _TIDY_EVERY:
                tidied = began
                gc.collect()
            if wait is not None:
                hurried = app.jobs or app.base.wait() == 0
                wait = 0 if hurried else max(0, began + max(wait, FRAME) - perf_counter())
            budget = _WORK_AFTER_KEY if _take_keys(app, screen, wait) else _WORK


def _take_keys(app: App, screen: terminal.Terminal, wait: float | None) -> bool:
    """Take the keys that have piled up, all in one frame, and tell whether there were any."""
    if (event := screen.read(wait)) is None:
        return False
    deadline = perf_counter() + _WORK
    app.press(event)
    while app.running and perf_counter() < deadline and (event := screen.read(0)) is not None:
        app.tick(perf_counter(), perf_counter() + _WORK_AFTER_KEY)
        app.press(event)
    return True

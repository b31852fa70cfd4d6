"""The signals that end the program. The first one unwinds it, and no other cuts that short."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

ENDING = [number for number in signal.Signals
          if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]


class Stopped(KeyboardInterrupt):
    """A signal that asks us to end, raised so that drafts are removed and edits are saved."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


@contextmanager
def unwinding() -> Iterator[None]:
    """Turn the first signal into `Stopped`. One that is ignored, as under `nohup`, stays so."""
    before = {number: handler for number in ENDING
              if (handler := signal.getsignal(number)) not in (signal.SIG_IGN, None)}
    try:
        for number in before:
            signal.signal(number, _stop)
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def ignore() -> None:
    """Ignore the signals until `unwinding` ends. That holds even if one interrupts this call."""
    for number in ENDING:
        if signal.getsignal(number) is _stop:
            signal.signal(number, lambda *_: None)  # with SIG_IGN, Python reports a pending one


def _stop(number: int, _: object) -> None:
    ignore()
    raise Stopped(number)

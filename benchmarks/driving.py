"""Drive the program through a pseudo-terminal, with no emulator to slow the reading."""

from time import perf_counter

from tests.pty_screen import Screen

LARGE_MAZE = "--seed 1 --width 600 --height 450"


def started(flags, **options):
    screen = Screen(*flags.split(), emulate=False, **options)
    await_bytes(screen, b"quit")
    return screen


def await_bytes(screen, wanted):
    """Returns the seconds that it took."""
    start, screen.sent = perf_counter(), b""
    while wanted not in screen.sent:
        assert screen.read(30), f"waited for {wanted}"
    return perf_counter() - start


def idle(screen, seconds):
    """Read for a while. Returns how many bytes came."""
    end, count = perf_counter() + seconds, 0
    while perf_counter() < end:
        count, screen.sent = count + screen.read(0.002), b""
    return count

"""What terminals on Linux and macOS send, in a real pty, and what waiting for it costs."""

import signal
import sys
from pathlib import Path

import pytest

from ..pty_screen import Screen, patched

PAUSED = "--seed", 42, "--paused"


@pytest.mark.parametrize("key", ["\x1bb", "\x1bf", "\x1bq", "\x1b\x7f", "\x1bé", "\x1b\x1b[D",
                                 "\x1b\x1bOC", "\x1b[1;3D"], ids=repr)
def test_a_key_with_option_or_alt_is_neither_esc_nor_a_letter(key):
    with Screen(*PAUSED).sees("step 0") as screen:
        screen.press("o2").sees("> 42_").press("7", key, "8").sees("> 78_")


def test_esc_works_alone_twice_over_and_before_a_paste():
    with Screen(*PAUSED).sees("step 0") as screen:
        screen.press("o").sees("Options").press("\x1b").lacks("Options")
        screen.press("xo").sees("Options").press("\x1b\x1b").sees("step ").lacks("Options")
        screen.press("o2").sees("> 42_").press("\x1b\x1b[200~q\x1b[201~").lacks("> 42_")
        screen.press("o").sees("Options")


def test_letters_of_several_bytes_are_typed():
    with Screen(*PAUSED).sees("step 0") as screen:
        screen.press("o2", "żółć€").sees("> żółć€_")


def test_a_resize_does_not_cut_a_paste_short():
    with Screen(*PAUSED).sees("step 0") as screen:
        screen.press("o2").sees("> 42_").press("\x1b[200~ab").until(lambda: not screen.unread())
        screen.resize(90, 30).read(0.05)
        screen.press("c\rq\x1b[201~").sees("> abc_")


def test_a_resize_that_curses_misses_is_noticed():
    deaf = patched("import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGWINCH])")
    with Screen(*PAUSED, command=deaf).sees("step 0") as screen:
        screen.resize(28, 7).sees("Too small").resize(100, 30)
        screen.until(lambda: "q quit" in screen.lines[29])


def test_a_burst_of_resizes_that_ends_where_it_began_redraws():
    with Screen(*PAUSED).sees("step 0", "q quit") as screen:
        picture = screen.picture()
        screen.process.send_signal(signal.SIGSTOP)
        screen.resize(20, 5).resize(80, 24).process.send_signal(signal.SIGCONT)
        screen.shows(picture)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_waiting_draws_no_frames_and_seldom_wakes():
    def wakings():
        status = Path(f"/proc/{screen.process.pid}/status").read_text()
        return int(status.partition("\nvoluntary_ctxt_switches:")[2].split()[0])

    counting = patched("from ui.screen.terminal.terminal import Terminal; show = Terminal.show\n"
                       "Terminal.show = lambda *args: (show(*args), print(end='\\0', flush=True))")
    with Screen("--animation", "no", command=counting).sees("done", "q quit") as screen:
        screen.picture()
        before = wakings()
        assert screen.read(0.5) == 0 and wakings() - before < 25

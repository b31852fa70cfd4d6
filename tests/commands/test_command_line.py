"""What every command shares: its flags' parsing, its loading, and how it ends on a signal."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

from ui.cli import Parser, main
from ui.commands.table import COMMANDS, MAIN_JOB

from ..mazegen.samples import RING
from ..program import PROGRAM, environment, run

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_two_dashes_are_a_value_like_any_other(name):
    parser = Parser()
    COMMANDS.get(name, MAIN_JOB).load().arguments(parser)
    needed = {"check": ["m"], "export": ["o"], "try": ["f"], "view": ["m"], "worksheet": ["o"]}

    def outcome(flag, value):
        who = ["--count=1"] * (name == "worksheet" and flag not in ("--count", "--names"))
        try:
            return repr(parser.parse_intermixed_args([*needed.get(name, []), *who,
                                                      f"{flag}={value}"]))
        except ValueError as error:
            return str(error)

    for flag in set(re.findall(r"--[\w-]+", parser.format_usage())):
        assert outcome(flag, "--") == outcome(flag, "@@").replace("@@", "--")


def test_two_dashes_are_a_seed():
    Path("c.txt").write_text("WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nPERFECT=True\n"
                             "OUTPUT_FILE=a.txt\nSEED=--\n")
    assert main(["c.txt", "--quiet"]) == main(["--seed=--", "--output-file=b.txt", "--quiet"]) == 0
    assert Path("a.txt").read_text() == Path("b.txt").read_text()


def test_only_the_chosen_command_is_loaded():
    Path("m.txt").write_text(RING)
    imports = run("check", "m.txt", "--json", env={"PYTHONVERBOSE": "1"}).stderr
    assert set(re.findall(r"import 'ui\.commands\.(\w+)'", imports)) == {"table", "check"}


def signalled_export(number, *launcher):
    """The exit status and the messages of a frames export that gets a signal after one frame."""
    command = [*launcher, *PROGRAM, "export", "frames/", "--seed=1", "--width=9", "--height=9"]
    with subprocess.Popen(command, env=environment(), stdin=subprocess.DEVNULL, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as export:
        while export.poll() is None and not any(Path().glob("frames/.maze-*/*.png")):
            time.sleep(0.005)
        export.send_signal(number)
        messages = export.communicate(timeout=60)[1]
    return export.returncode, messages


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_draft(name):
    number = signal.Signals[name]
    if signal.getsignal(number) == signal.SIG_IGN:
        pytest.skip("the tests themselves run with it ignored")
    assert signalled_export(number) == (128 + number, "")
    assert os.listdir() == []


@posix_only
def test_nohup_still_protects_a_long_job():
    assert signalled_export(signal.SIGHUP, "nohup")[0] == 0
    assert os.path.exists("frames/frame-001.png")


def test_signal_handlers_are_put_back():
    before = signal.getsignal(signal.SIGTERM)
    assert main(["check", "missing.txt"]) == 2
    assert signal.getsignal(signal.SIGTERM) == before


@pytest.mark.parametrize("line, printed", [
    ("view g.txt", "Zoë Łódź"), ("trace g.txt", r"Zo\xeb"), ("trace g.txt --csv", "Zoë"),
    ("check Zoë.txt", r"Zo\xeb.txt")])
def test_a_name_that_the_locale_lacks_is_printed_all_the_same(line, printed):
    Path("g.txt").write_text("Zoë Łódź 4\n", encoding="utf-8")
    Path("Zoë.txt").write_text("D3\nD6\n\n0,0\n0,1\nESW\n")
    assert printed in run(*line.split(), env={"PYTHONIOENCODING": "ascii"}).stdout


@pytest.mark.parametrize("words", [["check", "m.txt"], ["export", "m.png"]])
def test_a_bare_python_is_told_what_to_install(words):
    Path("m.txt").write_text(RING)
    result = subprocess.run([PROGRAM[0], "-S", PROGRAM[1], *words], capture_output=True, text=True)
    assert result.returncode == 1 and "pip install ." in result.stderr
    assert "Traceback" not in result.stderr

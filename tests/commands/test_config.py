from argparse import ArgumentParser, Namespace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import MazeError
from ui.commands.init import template
from ui.config.keys import KEYS
from ui.config.reader import add_flags, load
from ui.config.settings import Settings

from ..program import ROOT, run

CLEAN = "WIDTH=12\nHEIGHT=9\nENTRY=0,0\nEXIT=11,8\nOUTPUT_FILE=maze.txt\nPERFECT=True\n"
EXPECTED = Settings(12, 9, (0, 0), (11, 8), "maze.txt", True)


def read(text, **flags):
    Path("c.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load("c.txt", Namespace(**flags))


def refusal(text, **flags):
    with pytest.raises(MazeError) as caught:
        read(text, **flags)
    return str(caught.value)


@pytest.mark.parametrize("text", [
    CLEAN, CLEAN.lower(), CLEAN.replace("=", " \t= "), CLEAN.replace("\n", "  \n\t"),
    CLEAN.replace("\n", "  # why\n"), CLEAN.replace("=", '="').replace("\n", '" # quoted\n'),
    CLEAN.replace("=", "=\u201c").replace("\n", "\u201d\n"), CLEAN.replace("=", "\u00a0=\u00a0"),
    CLEAN.replace("0,0", "(0, 0)").replace("11,8", "[11,8]"), CLEAN.replace("True", "y"),
    CLEAN.replace("True", "ON"), CLEAN.replace("True", "1"), "[DEFAULT]\n" + CLEAN,
    CLEAN.replace("\n", "\r\n"), CLEAN.replace("\n", "\r"), "\ufeff" + CLEAN, CLEAN.strip(),
    "# à gauche\n".encode("latin-1") + CLEAN.encode(), CLEAN + "width = 012\n",
    *(f"\ufeff{CLEAN}".encode(codec) for codec in ("utf-16-le", "utf-16-be")),
    CLEAN + "ALGO=DFS\nSOLVER=auto\nSEED=\nTHEME=\nPATTERN=yes\n",
])
def test_real_spellings_give_the_clean_result(text):
    assert read(text) == (EXPECTED, [])


@pytest.mark.parametrize("line, field, value", [
    ("SEED=0", "seed", 0), ("SEED=-12", "seed", -12), ("SEED='007'", "seed", 7),
    ("SEED=Random", "seed", None), ("SEED=false", "seed", None), ("SEED=a#b", "seed", "a#b"),
    ('SEED="a # b"', "seed", "a # b"), ("SEED=it's # mine", "seed", "it's"),
    ("SEED= # none", "seed", None), ("ALGORITHM=Prims", "algorithm", "prim"),
    ("algo=hunt_and_kill", "algorithm", "hunt-and-kill"), ("SOLVER=A*", "solver", "astar"),
    ("PATTERN=off", "pattern", None), ("PATTERN=Hi 5", "pattern", "HI 5"), ("MUD=20%", "mud", 20),
    ("SPEED=2.5", "speed", 2.5), ("THEME=Light", "theme", "light"),
])
def test_each_value_is_read_as_its_setting(line, field, value):
    assert getattr(read(CLEAN + line)[0], field) == value


def test_all_problems_are_reported_at_once_with_their_lines():
    message = refusal("WIDTH=5\nHEIGHT=4\nENTRY=x,0\nEXIT=5,3\noops\nPERFECT=maybe\n"
                      "SEED=1\nSEED=2\nALGORITHM=Kruksal\nMUD=101\nPATTERN=4/2\n")
    expected = ["line 3: ENTRY: 'x,0'", "line 4: EXIT: the exit 5,3 is outside", "line 5: 'oops'",
                "line 6: PERFECT: 'maybe'", "line 8: SEED: '2' differs from the value on line 7",
                "did you mean kruskal?", "line 10: MUD: '101' is not a whole number from 0 to 100",
                "line 11: PATTERN", "c.txt: OUTPUT_FILE is missing"]
    assert len(message.splitlines()) == len(expected)
    assert all(words in line for words, line in zip(expected, message.splitlines()))


@pytest.mark.parametrize("text, words", [
    (CLEAN.replace("WIDTH", "WIDHT"), "line 1: WIDTH is missing; is 'WIDHT' a misspelling of it?"),
    ("D3\nD6\n\n0,0\n0,1\nESW\n", "open it with `view`"),
    ("A B 4\nB C 2\n", "is a list of edges, not a config"),
    ("width: 20\nheight: 15\n", "is not KEY=VALUE"),
    (CLEAN.replace("11,8", "0,0"), "they must differ"),
    (CLEAN.replace("12", "4001"), "from 1 to 4,000"),
    (CLEAN.replace("12", "4000").replace("=9", "=4000"), "4,000,000 cells"),
    (CLEAN.replace("12", "9" * 5000), "from 1 to 4,000"),
    (CLEAN + 'SEED="abc', "never closed"), (CLEAN + "SEED=" + "x" * 201, "200 characters"),
    (CLEAN + "PATTERN_FILE=nowhere", "cannot read nowhere"),
    (CLEAN.encode("utf-16-le"), "UTF-8"), (CLEAN.encode() + b"SEED=caf\xe9", "UTF-8"),
    (CLEAN + "#" * 1_000_000, "1 MB"),
], ids=lambda value: str(value)[-20:])
def test_refusals_name_the_cause(text, words):
    assert words in refusal(text)


def test_other_programs_keys_and_bad_looks_are_only_notices():
    settings, notices = read(CLEAN + "FOV=80\nSEDE=4\nFOV='9\nTHEME=pink\nSPEED=fast\n")
    assert settings == EXPECTED and len(notices) == 3
    assert "FOV, SEDE (did you mean SEED?)" in notices[0] and "line 10: THEME: 'pink'" in notices[1]
    assert "--theme: 'pink'" in refusal(CLEAN, theme="pink")


def test_flags_win_and_corners_stay_corners():
    assert read(CLEAN, width="30", perfect="no")[0] == EXPECTED._replace(
        width=30, exit=(29, 8), perfect=False)
    assert read(CLEAN.replace("11,8", "5,8"), height="20")[0].exit == (5, 8)
    assert read(CLEAN.replace("WIDTH=12", "WIDTH=wide"), width="12")[0] == EXPECTED
    assert "line 4: EXIT" in refusal(CLEAN.replace("11,8", "5,8"), height="4")


def test_a_corner_follows_the_files_own_size():
    """19,14 is the default's corner, but nothing special in a 30x20 maze."""
    text = CLEAN.replace("12", "30").replace("=9", "=20").replace("11,8", "19,14")
    assert read(text, width="40")[0].exit == (19, 14)


@pytest.mark.parametrize("settings", [
    Settings(), Settings(1, 5, (0, 4), (0, 0), seed="-x 'y'", pattern=None),
    Settings(30, 20, (0, 0), (19, 14), perfect=False, seed=-3, algorithm="eller", mud=5, speed=0.5),
])
def test_flags_bring_the_same_settings_back(settings):
    add_flags(parser := ArgumentParser())
    assert load(None, parser.parse_args(settings.flags()))[0] == settings


LINES = st.one_of(st.text(max_size=12), st.sampled_from(CLEAN.split()), st.builds(
    "{}={}".format, st.sampled_from(list(KEYS)),
    st.text("019,-.'\" #xe\x1b²", max_size=6) | st.text(max_size=6)))


@given(st.lists(LINES, max_size=8), st.binary(max_size=4), st.booleans())
def test_any_file_gives_settings_or_a_printable_message(lines, junk, complete):
    try:
        settings, notices = read((CLEAN * complete + "\n".join(lines)).encode() + junk)
        settings.generator()
    except MazeError as error:
        notices = str(error).split("\n")
    assert all(notice.isprintable() for notice in notices)


def test_init_writes_the_shipped_config_and_never_overwrites():
    assert run("init").returncode == 0
    assert Path("config.txt").read_text() == template() == (ROOT / "config.txt").read_text()
    Path("mine.txt").write_text("notes")
    assert run("init", "mine.txt").returncode == 2 and Path("mine.txt").read_text() == "notes"

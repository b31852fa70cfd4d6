import json
import os
import subprocess
from pathlib import Path

import pytest

from ..mazegen.samples import RING, ROOM, plain
from ..program import PROGRAM, call, environment, run


def check(*args):
    result = call("check", "--json", *args)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def write_config(**changes):
    keys = dict(WIDTH=8, HEIGHT=6, ENTRY="0,0", EXIT="7,5", OUTPUT_FILE="out.txt", PERFECT=True)
    Path("c.txt").write_text("".join(f"{key}={value}\n" for key, value in (keys | changes).items()))


def write_each_kind():
    plain().save("perfect")
    plain(perfect=False).save("braided")
    plain(perfect=False, braid=0).save("two-loops")
    return "perfect", "braided", "two-loops"


def test_rules_4_and_5_only_set_flags_without_a_config():
    Path("one-loop").write_text(RING)
    status, reports = check(*write_each_kind(), "one-loop")
    assert status == 0
    assert [(report["perfect"], report["pac_man"]) for report in reports] == [
        (True, False), (False, True), (False, True), (False, False)]
    assert reports[-1] == dict(file="one-loop", width=3, height=3, valid=True, perfect=False,
                               pac_man=False, loops=1, dead_ends=0, closed=1, problems=[])


@pytest.mark.parametrize("keys, valid, pac_man", [
    (dict(PERFECT=True), [True, False, False], [False, True, True]),
    (dict(PERFECT=False), [False, True, False], [False, True, False]),
    (dict(PERFECT=False, BRAID=50), [False, True, True], [False, True, True])])
def test_a_config_makes_rule_4_or_5_binding(keys, valid, pac_man):
    write_config(**keys)
    status, reports = check(*write_each_kind(), "--config", "c.txt")
    assert status == 1 and not os.path.exists("out.txt")
    assert [report["valid"] for report in reports] == valid
    assert [report["pac_man"] for report in reports] == pac_man
    assert {problem["code"] for report in reports for problem in report["problems"]} == {"config"}


def test_a_configs_size_and_endpoints():
    write_config(WIDTH=9, EXIT="8,5")
    plain().save("m.txt")
    _, (report,) = check("m.txt", "--config", "c.txt")
    assert report["problems"] == [
        dict(code="config", where=None, message="the width is 8, but the config says WIDTH=9"),
        dict(code="config", where=[7, 5], message="the exit is 7,5, but the config says EXIT=8,5")]


def corridor(width, height):
    """Along the top and down the right, with every other cell closed."""
    rows = ["D" + "5" * (width - 2) + "3", *["F" * (width - 1) + "A"] * (height - 2),
            "F" * (width - 1) + "E"]
    return "\n".join([*rows, "", "0,0", f"{width - 1},{height - 1}",
                      "E" * (width - 1) + "S" * (height - 1)])


@pytest.mark.parametrize("width, height, closed, codes", [
    (20, 15, 266, ["pattern"]), (10, 9, 72, []), (10, 10, 81, ["pattern"])])
def test_over_four_fifths_closed_is_no_maze(width, height, closed, codes):
    Path("m.txt").write_text(corridor(width, height))
    status, (report,) = check("m.txt")
    assert (status, report["closed"]) == (len(codes), closed)
    assert [problem["code"] for problem in report["problems"]] == codes


@pytest.mark.parametrize("drawn, keys, faults", [
    (dict(pattern="42"), {}, []),
    (dict(pattern="HI"), {}, []),
    (dict(pattern="HI"), dict(PATTERN="hi"), []),
    (dict(pattern_file="block"), dict(PATTERN_FILE="block"), []),
    ({}, dict(PATTERN="none"), []),
    ({}, dict(PATTERN="TOO LONG"), []),
    ({}, {}, ["though the 42 has room"]),
    (dict(pattern_file="block"), {}, ["36 of the 108 cells"]),
    (dict(pattern_file="post"), {}, ["(6,0) is closed, and on the border"]),
    (dict(pattern="42"), dict(PATTERN="none"), ["(3,2) and 17 more cells are closed"]),
    ({}, dict(PATTERN_FILE="post"), ["(6,0) and 7 more cells are open"]),
    (dict(pattern="42"), dict(PATTERN="HI"), ["are closed", "are open"])])
def test_a_config_says_which_cells_are_closed(drawn, keys, faults):
    Path("block").write_text("XXXXXX\n" * 6)
    Path("post").write_text("X\n" * 8)
    write_config(WIDTH=12, HEIGHT=9, EXIT="11,8", **keys)
    plain(12, 9, **drawn).save("m.txt")
    _, (report,) = check("m.txt", "--config", "c.txt")
    assert [problem["code"] for problem in report["problems"]] == ["pattern"] * len(faults)
    assert all(words in found["message"] for words, found in zip(faults, report["problems"]))


def test_a_config_can_ask_for_nearly_every_cell_to_be_closed():
    Path("block").write_text(("X" * 19 + "\n") * 14)
    plain(20, 15, pattern_file="block").save("m.txt")
    write_config(WIDTH=20, HEIGHT=15, EXIT="19,14", PATTERN_FILE="block")
    assert check("m.txt", "--config", "c.txt")[0] == 0 and check("m.txt")[0] == 1


def test_a_bad_mud_line_is_named_and_does_not_stop_the_rest():
    Path("bad").write_text(RING + "# mud 9,9\n")
    Path("good").write_text(RING + "# mud 1,0\n# edited\n")
    status, (bad, good) = check("bad", "good")
    assert status == 2 and bad["closed"] is None and good["valid"]
    result = call("view", "bad")
    assert result.returncode == 2 and result.stderr.startswith("bad: the mud at 9,9 is outside")


def test_a_bad_config_stops_it():
    write_config(WIDTH="wide")
    result = call("check", "m.txt", "--config", "c.txt")
    assert (result.returncode, result.stdout) == (2, "") and "c.txt, line 1" in result.stderr


def test_an_unreadable_file_does_not_stop_the_rest():
    for name, text in dict(room=ROOM, ragged="953\nAF", ring=RING).items():
        Path(name).write_text(text)
    names = ["missing", "room", "ragged", "ring"]
    status, reports = check(*names)
    assert status == 2 and [report["file"] for report in reports] == names
    assert [[problem["code"] for problem in report["problems"]] for report in reports] == [
        ["unreadable"], ["open-area"], ["unreadable"], []]

    result = run("check", *names)
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 2
    assert "ragged: line 2" in result.stderr
    assert result.stdout.splitlines() == [
        "room: faulty (3x3, fit for Pac-Man, 4 loops, 0 dead ends, 0 closed cells)",
        "  open-area       the 3x3 cells from (0,0) to (2,2) have no wall between them; close one",
        "ring: valid (3x3, 1 loop, 0 dead ends, 1 closed cell)", "",
        "4 files: 1 valid, 1 faulty, 2 unreadable"]


@pytest.mark.skipif(os.name != "posix", reason="Windows forbids such a name")
def test_users_text_stays_text_and_a_pipe_gets_ascii():
    Path(name := "[red]:smile:\x1b[2J\u00e9").write_text(RING.replace("EESS", "[/]"))
    result = run("check", name)
    assert result.returncode == 1 and "is '['" in result.stdout
    assert result.stdout.startswith(r"[red]:smile:\x1b[2J\xe9: faulty")


def test_json_needs_no_rich():
    Path("m.txt").write_text(RING)
    for flags in [], ["--json"]:
        imports = run("check", "m.txt", *flags, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
        assert ("rich.console" in imports) == (not flags)


def test_a_closed_pipe_ends_it_quietly():
    Path("m.txt").write_text(RING)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = subprocess.run([*PROGRAM, "check", "m.txt"], stdout=pipe, stderr=subprocess.PIPE,
                                env=environment(), timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("text, title", [
    ("A B 4\nB C 2\n", "a list of edges"), ("#####\n#S.E#\n#####\n", "a tile drawing"),
    ("0010\n0110\n0000\n", "a 0/1 grid"), (f"{plain()}\n", "a wall drawing")])
def test_another_format_is_named_and_left_to_view(text, title):
    Path("other.txt").write_text(text)
    result = run("check", "other.txt")
    assert result.returncode == 2 and f"is {title}" in result.stderr and "`view`" in result.stderr

"""`export OUT.html`: its limits, and what it refuses."""

import os
import re
from pathlib import Path

import pytest

from ui.cli import main
from ui.webpage import page


def export(line):
    return main(["export", *line.split()])


def frames_told(capsys):
    return int(re.search(r"with (\d+) frames of its [\d,]+ steps", capsys.readouterr().err)[1])


def test_a_long_run_is_sampled_and_thinned_to_fit(capsys, monkeypatch):
    line = "run.html --force --seed 1 --algorithm aldous-broder"
    assert export(line) == 0
    assert 250 < frames_told(capsys) <= 302
    monkeypatch.setattr(page, "MOST_BYTES", os.path.getsize("run.html") - 1000)
    assert export(line) == 0
    assert frames_told(capsys) < 160 and os.path.getsize("run.html") < page.MOST_BYTES


@pytest.mark.parametrize("line, words", [
    ("a.html --lesson nonesuch", "neither a file nor a lesson"),
    ("a.html --lesson 1 --solve --seed 2", "leave out --solve, --seed"),
    ("a.html --step 3", "one moment"),
    ("a.html --race bfs", "a race takes"),
    ("a.html --width 201 --height 200", "up to 40,000 cells"),
    ("a.html --maze roads --algorithm eller", "needs a square grid"),
    ("a.html c.txt --maze roads", "only one"),
    ("a.html --race bfs,dfs --flood", "--flood or --race, not both"),
    ("a.html --race prim,kruskal --flood", "--flood or --race, not both"),
    ("a.html --solution --flood", "--flood or --solution, not both"),
    ("a.html --race bfs,dfs --panel table", "a race has no panel"),
    ("a.html --maze roads --solver bfs --panel tree", "bfs has no tree; give --panel list or"),
    ("a.html --lesson 1 --panel table", "leave out --panel"),
    ("a.png --panel table", "end the name in .html"),
    ("a.txt --output-file a.png", "give a.png in its place"),
    ("a.jpg --maze roads", "cannot tell what kind of picture"),
    ("a.png --lesson 1", "end the name in .html"),
    ("a.gif --race bfs,dfs", "end the name in .html")])
def test_a_refusal_names_its_cause_and_writes_nothing(capsys, line, words):
    assert export(line) == 2
    assert words in capsys.readouterr().err and not os.listdir()


def test_help_leaves_out_the_flags_that_have_no_effect_and_a_notice_names_them(capsys):
    with pytest.raises(SystemExit):
        export("--help")
    assert not re.search("--output-file|--animation", capsys.readouterr().out)
    assert export("a.html --maze cut --output-file a.txt --animation no --mud 5 --speed 9") == 0
    assert "no effect on this page: --output-file, --mud, --animation\n" in capsys.readouterr().err
    assert os.listdir() == ["a.html"]


@pytest.mark.parametrize("line", ["old.html --lesson 1", "old.html --lesson old.html --force"])
def test_nothing_is_replaced_unasked_and_an_input_never(line):
    Path("old.html").write_text("[scene]\n")
    assert export(line) == 2
    assert Path("old.html").read_text() == "[scene]\n"

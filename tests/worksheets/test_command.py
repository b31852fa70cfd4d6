import os
import re
from pathlib import Path
from xml.etree.ElementTree import tostring

import pytest

from ui.cli import main
from ui.worksheets.pair import write_pair

from ..program import run
from .paper import commands, make, page, words


def make_for(names, *flags, out="sheets"):
    Path("class.txt").write_text("\n".join(names), encoding="utf-8")
    return make("--names", "class.txt", *flags, out=out)


def command_again(key):
    return commands(page(key).find("body/header"))[0]


def test_a_late_student_changes_no_other_sheet():
    before = make_for(["Student A", "Student B", "Student A"], "--seed", "term 1")
    after = make_for(["Student C", "Student B", "Student A", "Student A"], "--seed", "term 1",
                     out="later")
    for old, new in zip(before, after):
        assert [tostring(old[i]) for i in (0, 1, 2)] == [tostring(new[i]) for i in (2, 1, 3)]
    first, _, namesake = before[1]
    assert all(a != b for a, b in zip(commands(first), commands(namesake)))
    assert words(namesake.find("h2")) == "Student A (no. 2 of this name)"


@pytest.mark.parametrize("saved_as", ["cp1252", "utf-8-sig", "utf-16"])
def test_it_says_how_it_read_the_list(saved_as, capsys):
    Path("c.csv").write_bytes("Nom;Prénom\nUn;René\nDeux;Léa\nTrois;Zoé\n".encode(saved_as))
    assert main("worksheet s.html --names c.csv --encoding cp1252 --exercises bfs".split()) == 0
    assert ("c.csv: 3 names under 'Prénom' and 'Nom'; the first is 'René Un' and the last "
            "'Zoé Trois'\n") in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["excel", "hex", "idna", "a\0"])
def test_an_unknown_encoding(encoding, capsys):
    Path("c.csv").write_text("Ann Example\n")
    assert main(["worksheet", "s.html", "--names", "c.csv", "--encoding", encoding]) == 2
    assert "is not a text encoding" in capsys.readouterr().err


def test_a_drawn_seed_is_told_and_makes_the_same_sheets_again():
    seed = re.search(r"--seed (\d+)", run("worksheet", "a.html", "--count", 1).stderr)[1]
    assert command_again("a-key.html")[-2:] == ["--seed", seed]
    make("--count", 1, "--seed", seed, out="b")
    make("--count", 1, "--seed", int(seed) + 1, out="c")
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes() != Path("c.html").read_bytes()
    assert "seed" not in words(page("a.html"))


@pytest.mark.parametrize("flags", [
    ["--count=2", "--exercises=prim,maze", "--title=-Ann's $quiz", "--width=9", "--pattern=none"],
    ["--names=my class.csv", "--encoding=cp1252", "--name-column=B", "--name-column=A"],
    ["--count=2", "--maze=roads", "--from=Elm", "--exercises=graph-dfs"]])
def test_the_keys_command_makes_the_same_files_again(flags):
    Path("my class.csv").write_bytes("A;B\nUn;René\n".encode("cp1252"))
    make(*flags)
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert run(*command_again("sheets-key.html"), "--force").returncode == 0
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_key_that_would_change_is_kept(capsys):
    keys = []
    for seed in "123":
        assert main(["worksheet", "s.html", "--count=1", "--force", "--seed", seed]) == 0
        keys.append(Path("s-key.html").read_bytes())
    assert [Path(f"s-key-old-{number}.html").read_bytes() for number in (1, 2)] == keys[:2]
    assert "the old one is kept as s-key-old-2.html" in capsys.readouterr().err


def test_an_id_tells_namesakes_apart_and_changes_no_exercise():
    Path("class.csv").write_text("No,Name,Student ID\n1,Ann Lee,a7\n2,Bo Ray,b8\n3,Ann Lee,c9\n")
    sheets, key = make("--names", "class.csv", "--seed", 1)
    for sections in sheets, key:
        assert [words(section.find(".//*[@class='name']")) for section in sections] == [
            "Ann Lee (Student ID a7)", "Bo Ray", "Ann Lee (Student ID c9)"]
    _, plain = make_for(["Ann Lee", "Bo Ray", "Ann Lee"], "--seed", 1, out="plain")
    assert list(map(commands, key)) == list(map(commands, plain))


def test_names_and_titles_stay_text_and_nothing_is_fetched():
    name, title = "<script>x</script> & 学生", "</title><img src='x'/>"
    Path("class.csv").write_text(f"Name,Email\n{name},private@example.org\n", encoding="utf-8")
    make("--names", "class.csv", "--title", title, "--seed", "<img/>")
    for root in page("sheets.html"), page("sheets-key.html"):
        assert words(root.find(".//*[@class='name']")) == name
        assert words(root.find(".//h1")).startswith(title)
        assert not re.search(r"private|<script|<img|<link|url\(|@import", tostring(root, "unicode"))


@pytest.mark.parametrize("existing", ["s.html", "s-key.html"])
def test_only_force_replaces_a_file(existing, capsys):
    Path(existing).write_text("mine")
    assert main(["worksheet", "s.html", "--count", "1"]) == 2
    assert f"{existing} already exists" in capsys.readouterr().err
    assert os.listdir() == [existing] and Path(existing).read_text() == "mine"
    assert main(["worksheet", "s.html", "--count", "1", "--force"]) == 0
    assert page(existing).tag == "html"


def test_a_key_that_cannot_be_written_leaves_the_sheets_alone():
    Path("s.html").write_text("mine")
    os.mkdir("s-key.html")
    result = run("worksheet", "s.html", "--count", 1, "--force")
    assert result.returncode == 1 and "cannot write s-key.html" in result.stderr
    assert Path("s.html").read_text() == "mine" and len(os.listdir()) == 2


@pytest.mark.parametrize("before", [{}, {"s.html": "old sheets", "s-key.html": "old key"}])
@pytest.mark.parametrize("failing", ["s.html", "s-key.html"])
@pytest.mark.parametrize("error", [PermissionError(13, "In use"), KeyboardInterrupt()])
def test_a_failure_at_the_last_moment_leaves_both_as_they_were(before, failing, error, monkeypatch):
    def replace(draft, target, real=os.replace):
        if os.path.basename(target) == failing:
            raise error
        real(draft, target)

    for name, text in before.items():
        Path(name).write_text(text)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(type(error)):
        write_pair("s.html", "new sheets", "s-key.html", "new key")
    assert {name: Path(name).read_text() for name in os.listdir()} == before


@pytest.mark.parametrize("line, message", [
    ("s.html", "--count --names is required"),
    ("--count 1", "name the file for the sheets"),
    ("s.html --count 1 --theme light", "--theme is for --replay"),
    ("s.html --count 1 --directed", "none is given"),
    ("s.html --count 1 --maze roads --width 9", "--maze gives your own"),
    ("s.html --count 1 --maze missing.txt", "cannot read missing.txt"),
    ("s.pdf --count 1", "ends in .html"),
    ("s.html --count 0", "from 1 to 1,000"),
    ("s.html --count 1001", "from 1 to 1,000"),
    ("s.html --names missing.txt", "cannot read missing.txt"),
    ("s.html --count 1 --name-column x", "needs a class list"),
    ("s.html --count 1 --encoding cp1252", "--encoding needs a class list"),
    ("s.html --count 1 --exercises greedy", "out of bfs, dfs"),
    ("s.html --count 1 --exercises bfs,bfs", "different names"),
    ("s.html --count 1 --exercises bfs,dfs,prim,kruskal,maze", "1 to 4"),
    ("s.html --count 1 --exercises bfs --width 9", "--width shapes only the maze exercise"),
    ("s.html --count 1 --mud 9", "unrecognized arguments: --mud"),
    ("s.html --count 1 --height 51", "--height: '51' is not a whole number from 6 to 50"),
    ("s.html --count 1 --width 6 --height 6 --exit 1,0 --algo binary-tree", "too easy"),
    ("s.html --count 1 --title " + "x" * 101, "over 100 characters"),
])
def test_bad_usage_writes_nothing(line, message, capsys):
    assert main(["worksheet", *line.split()]) == 2
    assert message in capsys.readouterr().err
    assert not os.listdir()

from pathlib import Path
from random import Random

import pytest

from mazegen import MazeError
from ui.worksheets.class_list import read_names

NAMES = ["Ann Example", "Béla Sample"]


def read(text, *chosen, file="class.csv"):
    Path(file).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_names(file, chosen)


@pytest.mark.parametrize("text", [
    "Ann Example\nBéla Sample\n",
    "\ufeff  Ann \xa0Example \r\n\r\nBe\u0301la Sample",
    "Ann Example\rBéla Sample\r",
    "# period 2\n1. Ann Example\n- Béla Sample\n",
    '"Ann Example",,\n,,\nBéla Sample,,\n',
    "Name\nAnn Example\nBéla Sample\n",
    "ID,Student Name,Parent name\n1,Ann Example,X\n,,\n2,Béla Sample\n",
    "\ufeffSurname;Grade;Forename\r\nExample;1,5;Ann\r\n;;\r\nSample;2,0;Béla\r\n",
    "last_name\tFIRST NAME\nExample\tAnn\nSample\tBéla\n",
    'Email, "Student\'s first\nname", Last name\n"a,b", Ann, Example\nc, Béla, Sample\n',
    "Students,,\n\nID,Full name,First name\n1,Ann Example,Ann\n2,Béla Sample,Béla\n",
    "sep=;\nName;Vorname\nExample;Ann\nName;Vorname\nSample;Béla\n",
    "Nom;Prénom\nExample;Ann\nSample;Béla\n",
    "Nombre,Apellidos\nAnn,Example\nBéla,Sample\n",
    "Фамилия;Имя\nExample;Ann\nSample;Béla\n",
    "学号,姓名\n1,Ann Example\n2,Béla Sample\n",
    "Name,Role\nAnn Example,Student\nBéla Sample,Student\n",
])
def test_forms_of_one_list(text):
    assert read(text) == (NAMES, [])


@pytest.mark.parametrize("name", [
    "学生 甲", "طالب أ", "Ученик Б", "न\u200dमूना", "Student 1", '"Al" O\'Test', "Example, Ann"])
def test_a_line_is_a_name(name):
    assert read(f"{name}\nStudent B\n", file="class.txt")[0] == [name, "Student B"]


def test_a_name_may_hold_the_delimiter():
    assert read('Name,Grade\n"Example, Ann",A\n')[0] == ["Example, Ann"]
    assert read("Name\nExample, Ann\n")[0] == ["Example, Ann"]


def test_chosen_columns():
    text = "Name;Suku;Etu\nteam 1;Example;Ann\nteam 2;Sample;Béla\n"
    assert read(text, "etu", "Suku")[0] == NAMES
    with pytest.raises(MazeError, match="no header with 'Nimi'"):
        read(text, "Nimi")


def test_a_row_without_a_name_gets_a_notice():
    assert read("Name,Mark\nAnn Example,7\n,7\n") == (
        ["Ann Example"], ["class.csv, line 3: no name, so no sheet"])


@pytest.mark.parametrize("text, cause", [
    ("Ann Example,A\n", "line 1: 'Ann Example,A' has several columns, and no header"),
    ("Ann Example, A\n", "several columns"),
    ("Who;Mark\nAnn Example;7\n", "--name-column"),
    ("Ann Example,Student\nBéla Sample,Student\n", "line 2: 'Student' is a heading"),
    ("Name,Mark,name\nAnn,7,Example\n", "'Name' and 'name' could both be the name"),
    ("Mark,Name\n7,5,Ann Example\n", "line 2: this row has 3 columns, and the header 2"),
    ('Name,Note\nAnn Example,"late\nBéla Sample,\n', "line 2: .* check its quotes"),
    ("Class 4\nName\nAnn Example\n", "line 1: 'Class 4' may be a title or a name"),
    ("Ann\nBéla\n".encode("cp1252"), "line 2: this is not UTF-8"),
    ("Ann\n".encode("utf-16"), "not UTF-8"),
    ("x" * 201, "over 200 characters"),
    ("\n \n", "holds 0 names"),
    ("Name,Mark\n", "holds 0 names"),
    ("Ann\n" * 1001, "holds 1,001 names"),
], ids=lambda value: ascii(value[:20]))
def test_an_unclear_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        read(text)


def test_a_thousand_names_are_allowed():
    assert len(read("Ann\n" * 1000)[0]) == 1000


def test_any_file_gives_names_or_a_message():
    pieces = [*',,;;\t""\n\n\n\r #\x1b\x85\ufeff\u2028', "Name", "first", "Last", "Ann", "1. ", "学"]
    random, accepted = Random(1), 0
    for _ in range(1500):
        text = random.choice(["", "Name,", "last;first\n"]) + "".join(
            random.choices(pieces, k=random.randrange(25)))
        try:
            names, _ = read(text, *random.choice([(), (), ("Ann",)]))
        except MazeError as error:
            assert str(error).isprintable()
        else:
            accepted += 1
            assert all(name and name.isprintable() for name in names)
    assert 100 < accepted < 1400

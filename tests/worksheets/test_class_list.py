from pathlib import Path
from random import Random

import pytest

from mazegen import MazeError
from ui.worksheets.class_list import read_names

NAMES = ["Ann Example", "Béla Sample"]


def read(text, *chosen, file="class.csv"):
    Path(file).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_names(file, chosen)[:2]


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
    "Preferred First Name,Last Name\nAnn,Example\nBéla,Sample\n",
    "Preferred First Name,First Name,Last Name\nA,Ann,Example\nB,Béla,Sample\n",
    "Nom de l'élève;Prénom\nExample;Ann\nSample;Béla\n",
    "Name,First name\nAnn Example,Ann\nBéla Sample,Béla\n",
    "Student Name,Preferred Name,Last Name\nAnn Example,Annie,Example\nBéla Sample,,Sample\n",
    "Student,Name\n1001,Ann Example\n1002,Béla Sample\n",
    "Student;Nom;Prénom\nAnn Example;Example;Ann\nBéla Sample;Sample;Béla\n",
    '"Ann\nExample"\n""\n"Béla Sample"\n',
    '"Student\nname"\n"Ann\nExample",\nBéla Sample\n',
    'Name,Mark\n"Ann\r\nExample",7\nBéla Sample,8\n',
    "Participant\nAnn Example\nBéla Sample\n",
    "Ann Example\r\nBéla Sample\r\n".encode("utf-16"),
])
def test_forms_of_one_list(text):
    assert read(text) == (NAMES, [])


@pytest.mark.parametrize("name", [
    "学生 甲", "طالب أ", "Ученик Б", "न\u200dमूना", "Student 1", '"Al" O\'Test', "Example, Ann"])
def test_a_line_is_a_name(name):
    assert read(f"{name}\nStudent B\n", file="class.txt")[0] == [name, "Student B"]


@pytest.mark.parametrize("text, skipped", [
    ("Class 7B\n\nAnn Example\nBéla Sample\n", ["Class 7B"]),
    ("Period 2\nName\nAnn Example\nBéla Sample\n---\nTotal: 2\n", ["Period 2", "---", "Total: 2"]),
    ("My class, sorted:\n```text\nAnn Example\nBéla Sample\n```\n",
     ["My class, sorted:", "```text", "```"]),
    ("Student,Quiz\n    Points Possible,10\nAnn Example,7\nBéla Sample,8\n", ["Points Possible"]),
    ("First,Last,Mark\nAnn,Example,7\nBéla,Sample,8\nClass,average,7.5\n", ["Class average"]),
    ("| Name | Mark |\n|---|---|\n| Ann Example | 7 |\n| Béla Sample | 8 |\n", ["---"]),
    ("Ann Example\nBéla Sample\n\n2 students\nPage 1 of 1\n", ["2 students", "Page 1 of 1"])])
def test_titles_and_footers_get_a_notice_and_no_sheet(text, skipped):
    names, notices = read(text)
    assert names == NAMES and [notice.split("'")[1] for notice in notices] == skipped


@pytest.mark.parametrize("names", [
    ["Group 1", "Group 2", "Group 3"], ["1001", "1002", "1003"], ["Ann", "Max", "Sum"],
    ["Page Example", "Ann Example", "Mean Sample"], ["Ann Example", "Mononym", "Béla Sample"]])
def test_names_that_only_look_like_labels(names):
    assert read("\n".join(names)) == (names, [])


def test_first_names_alone_will_do_if_nothing_else_could_be_a_name():
    assert read("First name,ID,Grade,Email\nAnn,1,A+,a@example.org\n")[0] == ["Ann"]
    assert read("Name,House\nAnn,Red\n")[0] == ["Ann"]
    assert read("First name,House\nAnn,Red\n", "First name")[0] == ["Ann"]


def test_a_surname_may_be_the_first_name_again():
    assert read("Nom;Prénom\nMartin;Martin\nExample;Ann\n")[0] == ["Martin Martin", "Ann Example"]


def test_a_workbook_is_to_be_saved_as_csv():
    with pytest.raises(MazeError, match="class.xlsx is a workbook; .* save it as 'CSV UTF-8'"):
        read(b"PK\3\4\0", file="class.xlsx")


def test_a_name_may_hold_the_delimiter():
    assert read('Name,Grade\n"Example, Ann",A\n')[0] == ["Example, Ann"]
    assert read("Name\nExample, Ann\n")[0] == ["Example, Ann"]


def test_names_come_from_the_chosen_columns():
    text = "Name;Suku;Etu\nteam 1;Example;Ann\nteam 2;Sample;Béla\n"
    assert read(text, "etu", "Suku")[0] == NAMES
    with pytest.raises(MazeError, match="no header with 'Nimi'"):
        read(text, "Nimi")


def test_a_row_without_a_name_gets_a_notice():
    assert read("Name,Mark\nAnn Example,7\n,7\n") == (
        ["Ann Example"], ["class.csv, line 3: no name, so no sheet"])


@pytest.mark.parametrize("text, cause", [
    ("Ann Example,A\n", "line 1: which of these columns .*: 'Ann Example', 'A'.* add a header"),
    ("Ann Example, A\n", "which of these columns"),
    ("Who;Mark\nAnn Example;7\n", "--name-column"),
    ("Ann Example,Student\nBéla Sample,Student\n", "line 2: 'Student' is a heading"),
    ("Name,Mark,name\nAnn,7,Example\n", r"'Name' \('Ann'\), 'Mark' \('7'\), 'name' "),
    ("Mark,Name\n7,5,Ann Example\n", "line 2: this row has 3 columns, and the header 2"),
    ('Name,Note\nAnn Example,"late\nBéla Sample,\n', "line 2: .* check its quotes"),
    ('Name,Note\n"Al" Example,\n', "line 2: .* check its quotes"),
    ('Name,Note\nAnn,"late\nBéla,"ill"\n', "line 2: .* check its quotes"),
    ("Name,Note\nAnn," + "x" * 200_000, "line 2: .* field limit"),
    ("Biology\nName\nAnn Example\n", "line 1: 'Biology' may be a title or a name"),
    ("Deltager\nAnn Example\nBéla Sample\n", "line 1: 'Deltager' may be a title"),
    ("Our class\n\nAnn Example\nBéla Sample\n", "line 1: 'Our class' may be a title"),
    ("CS 101\nAnn Example\nBéla Sample\n", "line 1: 'CS 101' may be a title"),
    ("Name,Mark\nAnn,7\nBéla,8\nAs of 1 May,\n", "line 4: 'As of 1 May' may be a footer"),
    ("Goes by,Last name,ID\nAnn,Example,1\n", "which .* 'Goes by' .* 'Last name' .*--name-column"),
    ("Sukunimi;First name\nExample;Ann\n", "which .* 'Sukunimi' .* 'First name'"),
    ("Nombre,Primer apellido\nAnn,Example\n", "which .* 'Nombre' .* 'Primer apellido'"),
    ("Student,Teacher,Name\nAnn Example,Mr X,Biology\n", r"'Student' \('Ann Example'\), 'Teacher'"),
    ("Student,Name,First name\nAnn Example,Biology,Ann\n", "which of these columns"),
    ("Name,First name\nAnn Example,Ann\nRobert Sample,Bob\n", "which of these columns"),
    ("Group 1,7\nGroup 2,8\n", "which of these columns"),
    ("| Ann Example | 7 |\n", "which of these columns"),
    ("Ann\nBéla\n".encode("cp1252"), "line 2: this is not UTF-8.* --encoding cp1252"),
    ("Ann\n".encode("utf-16-le"), "not UTF-8"),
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

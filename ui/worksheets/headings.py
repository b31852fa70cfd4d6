"""Tell from a spreadsheet's header which columns hold the students' names."""

import re
import unicodedata
from collections.abc import Sequence

_HEADINGS = {
    "first": "first name, first, given name, given names, forename, forenames, prénom, vorname, "
             "voornaam, имя, 名",
    "last": "last name, last, surname, family name, nom de famille, nachname, familienname, "
            "achternaam, apellido, apellidos, cognome, sobrenome, фамилия, 姓",
    "full": "full name, last name first name, nom complet, nom prénom, nombre completo, "
            "nome completo, фио, 姓名, 氏名, 名前, 이름, 성명, الاسم, שם, नाम",
    "name": "name, names, nom, naam, nombre, nome",  # the whole, or the part that is missing
    "student": "student, students, pupil, pupils, learner, élève, schüler, alumno, estudiante",
}
_FILLERS = {"student", "students", "pupil", "learner", "legal", "of"}

# The best way to make up a name comes first.
_RECIPES = [["first", "last"], ["full"], ["first", "name"], ["name", "last"], ["name"],
            ["student"], ["first"], ["last"]]


def _plain(heading: str) -> str:
    """'First name', 'first_name' and "Pupil's First Name(s)" come out the same."""
    text = re.sub(r"['’]s\b|\(s\)|[\u0300-\u036f]", "",
                  unicodedata.normalize("NFKD", heading).casefold())
    words = re.findall(r"[^\W_]+", text)
    return "".join([word for word in words if word not in _FILLERS] or words)


_ROLES = {_plain(heading): role
          for role, headings in _HEADINGS.items() for heading in headings.split(",")}


def name_columns(cells: Sequence[str], chosen: Sequence[str] = ()) -> list[list[int]]:
    """For each part of a name, the columns that claim to hold it. Empty if this is no header."""
    if chosen:
        labels, recipes = [cell.casefold() for cell in cells], [[c.casefold() for c in chosen]]
    else:
        labels, recipes = [_ROLES.get(_plain(cell), "") for cell in cells], _RECIPES
    recipe = next((recipe for recipe in recipes if {*recipe} <= {*labels}), [])
    return [[column for column, label in enumerate(labels) if label == part] for part in recipe]

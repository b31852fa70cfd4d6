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
    "student": "student, students, pupil, pupils, learner, élève, schüler, alumno, estudiante, "
               "participant, participants, attendee, attendees, candidate, candidates, étudiant, "
               "teilnehmer",
    "preferred": "preferred first name, prénom usuel, rufname",
}
_FILLERS = {"student", "students", "pupil", "learner", "legal", "of", "participant",
            "participants", "de", "l", "eleve", "etudiant", "del", "alumno", "des", "schulers"}

# The best way to make up a name comes first.
_RECIPES = [["first", "last"], ["full"], ["first", "name"], ["name", "last"], ["name"],
            ["student"], ["preferred", "last"], ["first"], ["preferred"], ["last"]]
_OF_A_NAME = re.compile("(?<!user)name|naam|nom|first|last|given|family|preferred|apellido")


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


def may_hold_the_rest(heading: str, names: Sequence[str], other: str, cells: Sequence[str]) -> bool:
    """Might `names`, the one column that is known, be only halves, with the rest in `other`?"""
    filled = list(filter(None, cells))
    wordlike = sum(not re.search(r"[\d@]|^[A-F][+-]?$|^[ -/:-?]*$", cell) for cell in filled)
    if 2 * wordlike <= len(filled):  # numbers, addresses or grades
        return False
    role = _ROLES[_plain(heading)]
    if role in ("name", "student"):
        mostly_single = 2 * sum(" " not in name for name in names) >= len(names)
        return mostly_single and bool(_OF_A_NAME.search(_plain(other)))
    return role != "full"

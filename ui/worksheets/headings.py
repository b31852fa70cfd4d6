"""Find the columns of a class list that hold the students' names and IDs."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

# Exercises are dealt by name, so the way that these make up a name must not change.
_HEADINGS = {
    "first": "first name, first, given name, given names, forename, forenames, prénom, vorname, "
             "voornaam, имя, 名",
    "last": "last name, last, surname, family name, nom de famille, nachname, familienname, "
            "achternaam, apellido, apellidos, cognome, sobrenome, фамилия, 姓",
    "full": "full name, last name first name, nom complet, nom prénom, nombre completo, "
            "nome completo, фио, 姓名, 氏名, 名前, 이름, 성명, الاسم, שם, नाम",
    "name": "name, names, nom, naam, nombre, nome",  # the whole name, or only a part
    "student": "student, students, pupil, pupils, learner, élève, schüler, alumno, estudiante, "
               "participant, participants, attendee, attendees, candidate, candidates, étudiant, "
               "teilnehmer",
    "preferred": "preferred first name, prénom usuel, rufname",
    "id": "id, id number, user id, sis user id, matrikelnummer, 学号", "number": "number, no"}
_FILLERS = set("student students pupil learner legal of participant participants de l eleve "
               "etudiant del alumno des schulers".split())
_NAME_PARTS = [["first", "last"], ["full"], ["first", "name"], ["name", "last"], ["name"],
               ["student"], ["preferred", "last"], ["first"], ["preferred"], ["last"]]  # best first
_MAY_BE_A_PART = re.compile("(?<!user)name|naam|nom|first|last|given|family|preferred|apellido")


def _plain(heading: str) -> str:
    """Spell 'First name', 'first_name' and "Pupil's First Name(s)" alike."""
    text = re.sub(r"['’]s\b|\(s\)|[\u0300-\u036f]", "",
                  unicodedata.normalize("NFKD", heading).casefold())
    words = re.findall(r"[^\W_]+", text)
    return "".join([word for word in words if word not in _FILLERS] or words)


_ROLES = {_plain(heading): role
          for role, headings in _HEADINGS.items() for heading in headings.split(",")}


class ListColumn(NamedTuple):
    heading: str
    cells: Sequence[str] = ()

    @property
    def role(self) -> str:
        return _ROLES.get(_plain(self.heading), "")

    @property
    def holds_words(self) -> bool:
        """Tell whether most cells are words, and not numbers, addresses or grades."""
        return _mostly_true([not re.search(r"[\d@]|^[A-F][+-]?$|^[ -/:-?]*$", cell)
                             for cell in self.cells if cell])


def name_columns(columns: Sequence[ListColumn], chosen: Sequence[str]) -> list[ListColumn]:
    """Return the columns with the `chosen` headings, or else those whose headings make a name."""
    if chosen:
        labels, ways = [column.heading.casefold() for column in columns], [
            [heading.casefold() for heading in chosen]]
    else:
        labels, ways = [column.role for column in columns], _NAME_PARTS
    parts = next((parts for parts in ways if {*parts} <= {*labels}), [])
    return [column for part in parts for column, label in zip(columns, labels) if label == part]


def confirmed(parts: list[ListColumn], columns: Sequence[ListColumn]) -> list[ListColumn]:
    """Return those of `parts` that make the name, or none if the cells leave it in doubt."""
    roles = [part.role for part in parts]
    others = [column for column in columns if column not in parts and column.holds_words]
    if len(set(roles)) < len(roles) or len(parts) == 1 and any(
            _may_hold_the_rest(other, *parts) for other in others):
        return []
    if "name" not in roles:
        return parts
    names = [_words(" ".join(cells)) for cells in zip(*(part.cells for part in parts))]
    if any(not _mostly_true([_words(cell) == name for cell, name in zip(other.cells, names)])
           for other in others if other.role == "student"):
        return []  # 'Name' may be the course's
    bare, *rest = sorted(parts, key=lambda column: column.role != "name")
    repeats = [_words(cell) < _words(whole)
               for part in rest for cell, whole in zip(part.cells, bare.cells) if cell]
    return [bare] if _mostly_true(repeats) else [] if any(repeats) else parts


def _may_hold_the_rest(other: ListColumn, known: ListColumn) -> bool:
    """Tell whether `other` may hold the part of each name that `known` lacks."""
    if known.role not in ("name", "student"):
        return known.role != "full"
    is_whole = _mostly_true([" " in cell for cell in known.cells if cell])
    return not is_whole and bool(_MAY_BE_A_PART.search(_plain(other.heading)))


def _words(name: str) -> set[str]:
    return set(name.casefold().replace(",", " ").split())


def _mostly_true(tests: list[bool]) -> bool:
    return 2 * sum(tests) > len(tests)

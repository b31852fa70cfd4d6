"""The words that head a table of edges or of places, and the choice of its weight column."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...errors import Ambiguous, Choice, MazeError, quoted
from ..lines import fault
from .fields import FieldRow, Link, is_number
from .graph_file import GraphFile

Roles = dict[str, int]  # the column of each

NEEDS_ENDS = "a heading needs a column for each end, as in from,to,weight"

_VERTEX = "(?:node|vertex|city|town|name|station|place|point|id|person|user|airport|country)"
_VOCABULARY = {
    "from": f"(?:from|source|src|origin|tail|start|parent){_VERTEX}{{0,2}}|{_VERTEX}(?:1|a|from)"
            "|v1",
    "to": f"(?:to|target|dst|dest|destination|head|end|child){_VERTEX}{{0,2}}|{_VERTEX}(?:2|b|to)"
          "|v2",
    "weight": "(?:edge)?weights?",
    "measure": "(?:edge)?(?:weight|cost|distance|dist|length|time|value|km|miles|w)(?:km|miles|m)?",
    "index": "|index|key|no|row|unnamed0",
    "type": "type",
    "person": "(?:sur|fore|first|last|family|given|full)name|email|student(?:name|id|number)?",
    "name": f"{_VERTEX}{{1,2}}|label",
    "x": "x|posx|xcoord", "y": "y|posy|ycoord", "h": "h|heuristic|estimate",
    "latitude": "lat|latitude", "longitude": "lon|lng|long|longitude"}
_ANY_ROLE = "|".join(f"(?P<{name}>{words})" for name, words in _VOCABULARY.items())
_LETTERS = {"u": "from", "v": "to"}  # only bare, since any program has `for u, v in`
_NOT_A_LETTER = re.compile(r"\(.*|[\W_]")
_CURRENCIES = "$€£¥₹"
_AMOUNT = rf"[-+−{_CURRENCIES} ]{{0,3}}\.?[0-9][0-9.,]{{0,80}} ?[^\s0-9]{{0,8}}"
_MOST_CHOICES = 6


class EdgeColumn(NamedTuple):
    """A column of a table of edges, or an attribute of a graph's edges."""

    title: str  # empty if it has no heading
    cells: list[str]
    number: int = 0  # from 1; an attribute has none

    @property
    def option(self) -> str:
        """What `--weight-column` takes to choose it."""
        return self.title or str(self.number)

    def __str__(self) -> str:
        return quoted(self.title) if self.title else f"column {self.number}"


@lru_cache(maxsize=4096)
def role(title: str) -> str:
    """Return what a column with this heading holds, or "" if the word is not in the vocabulary."""
    if title.lower() in _LETTERS:
        return _LETTERS[title.lower()]
    found = re.fullmatch(_ANY_ROLE, _NOT_A_LETTER.sub("", title[:100].lower()))
    return str(found.lastgroup) if found else ""


def heading(fields: Sequence[str]) -> Roles | None:
    """Return where each role is, if these words can head a table of edges or of places."""
    if len(fields) < 2 or not fields[-1][:1].isalpha() or any(map(is_number, fields)):
        return None
    if Link in map(type, fields):
        return None
    roles: Roles = {}
    # `u` and `v` give way to longer words, as in `u,source,target`.
    for index, title in sorted(enumerate(fields[:100]), key=lambda item: len(item[1]) == 1):
        roles.setdefault(role(title), index)
    found = set(roles)
    has_places = "name" in found and (
        {"x", "y"} <= found or {"latitude", "longitude"} <= found or "h" in found)
    return roles if has_places or heads_edges(roles) else None


def are_whole_words(fields: Sequence[str]) -> bool:
    """Tell whether a heading is like `from to`, and not like `u v` or `v1 v2`."""
    return all(len(field) > 1 and field.isalpha() for field in fields)


def heads_edges(roles: Roles) -> bool:
    return "from" in roles and "to" in roles


def check_row(line: int, fields: Sequence[str], titles: FieldRow, needed: Roles) -> None:
    """Refuse a row that is wider than its heading, or lacks a cell that it needs."""
    if len(fields) > len(titles.fields):
        raise fault(line, f"it has {len(fields)} fields, but the heading has {len(titles.fields)}")
    for key, index in needed.items():
        if index >= len(fields) or not fields[index]:
            raise fault(line, f"the `{key}` column is empty")


def weights(columns: Sequence[EdgeColumn], graph: GraphFile) -> list[str]:
    """Return the cells of the column that holds the weights, if any, and tell `graph` which."""
    if graph.hints.ignores_weights:
        return []
    asked = graph.hints.weight_column
    chosen = _usual(columns) if asked is None else _asked_for(asked, columns)
    unused = [column for column in columns if column is not chosen and any(column.cells)
              and role(column.option) not in ("index", "type")]
    if unused and asked is None:
        graph.has_unused_capacities |= any("capacit" in column.title.lower() for column in unused)
        graph.notices.append(f"{', '.join(map(str, unused[:_MOST_CHOICES]))} "
                             f"{'are' if unused[1:] else 'is'} not used")
    if chosen is None:
        return []
    graph.weights_from = str(chosen)
    return _without_currency(chosen.cells)


def _usual(columns: Sequence[EdgeColumn]) -> EdgeColumn | None:
    """Return the column headed `weight`; else one such as `distance`; else the only numbers."""
    titled = [column for column in columns if column.title]
    for wanted in "weight", "measure":
        for column in titled:
            if role(column.title) == wanted:
                return column
    numeric = [column for column in columns if role(column.option) not in ("index", "name", "type")
               and any(is_number(cell) or re.fullmatch(_AMOUNT, cell) for cell in column.cells)]
    if len(numeric) > 1:
        choices: list[Choice] = [(f"weights from {column}", {"weight_column": column.option})
                                 for column in numeric[:_MOST_CHOICES]]
        raise Ambiguous("several columns hold numbers",
                        [*choices, ("no weights", {"weight_column": "none"})])
    return numeric[0] if numeric else None


def _asked_for(asked: str, columns: Sequence[EdgeColumn]) -> EdgeColumn:
    for column in columns:
        if asked.casefold() in (column.option.casefold(), str(column.number or column.title)):
            return column
    choices = [quoted(column.option) for column in columns[:20]]
    raise MazeError(f"it has no weight column {quoted(asked)}; the choices are "
                    + ", ".join([*choices, "'none'"]))


def _without_currency(cells: list[str]) -> list[str]:
    """Strip the currency sign from prices, if they all have the same one."""
    text = "".join(cells)
    signs = [sign for sign in _CURRENCIES if sign in text]
    if len(signs) != 1:
        return cells
    return [cell.replace(signs[0], "", 1).strip() or cell for cell in cells]

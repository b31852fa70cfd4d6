"""What heads a table of edges or of places: a section's name, or the names of its columns."""

import re
from collections.abc import Sequence

from .fields import Row, is_number

Columns = dict[str, int]  # by role

SECTIONS = "[edges]", "[vertices]", "[graph]"

_VERTEX = "(?:node|vertex|city|town|name|station|place|point|id)"
_ROLE = "|".join(f"(?P<{role}>{words})" for role, words in {
    "from": f"(?:from|source|src|origin|tail|start){_VERTEX}{{0,2}}|{_VERTEX}(?:1|a|from)|v1",
    "to": f"(?:to|target|dst|dest|destination|head|end){_VERTEX}{{0,2}}|{_VERTEX}(?:2|b|to)|v2",
    "weight": "(?:edge)?(?:weight|cost|distance|dist|length|time|value|km|miles|w)(?:km|miles|m)?",
    "type": "type",
    "name": f"{_VERTEX}{{1,2}}|label",
    "x": "x|posx|xcoord", "y": "y|posy|ycoord", "h": "h|heuristic|estimate",
    "latitude": "lat|latitude", "longitude": "lon|lng|long|longitude"}.items())  # slow to compile
_NOT_A_LETTER = re.compile(r"\(.*|[\W_]")


def section(row: Row) -> str:
    name = row.fields[0].lower()
    return name if name in SECTIONS and len(row.fields) == 1 and not (
        row.is_comment or row.is_quoted) else ""


def heading(fields: Sequence[str]) -> Columns | None:
    """Where each role is, if this is the heading of a table."""
    if len(fields) < 2 or not fields[-1][:1].isalpha() or any(map(is_number, fields)):
        return None
    found = set(columns := roles(fields))
    is_table = {"from", "to"} <= found or "name" in found and (
        {"x", "y"} <= found or {"latitude", "longitude"} <= found or "h" in found)
    return columns if is_table else None


def roles(fields: Sequence[str]) -> Columns:
    columns: Columns = {}
    for index, field in enumerate(fields[:100]):
        if found := re.fullmatch(_ROLE, _NOT_A_LETTER.sub("", field[:100].lower())):
            columns.setdefault(str(found.lastgroup), index)
    return columns

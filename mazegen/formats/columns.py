"""The headings of a CSV table of edges or of places, and what each column holds."""

import re
from collections.abc import Sequence

from .fields import is_number

Columns = dict[str, int]  # by role

_VERTEX = "(?:node|vertex|city|town|name|station|place|point|id)"
_ROLES = {role: re.compile(words) for role, words in {
    "from": f"(?:from|source|src|origin|tail|start){_VERTEX}{{0,2}}|{_VERTEX}(?:1|a|from)|v1",
    "to": f"(?:to|target|dst|dest|destination|head|end){_VERTEX}{{0,2}}|{_VERTEX}(?:2|b|to)|v2",
    "weight": "(?:edge)?(?:weight|cost|distance|dist|length|time|value|km|miles|w)(?:km|miles|m)?",
    "type": "type",
    "name": f"{_VERTEX}{{1,2}}|label",
    "x": "x|posx|xcoord", "y": "y|posy|ycoord", "h": "h|heuristic|estimate",
    "latitude": "lat|latitude", "longitude": "lon|lng|long|longitude"}.items()}


def heading(fields: Sequence[str]) -> Columns | None:
    """Where each role is, if this is the heading of a table."""
    if len(fields) < 2 or not fields[-1][:1].isalpha() or any(map(is_number, fields)):
        return None
    columns: Columns = {}
    for index, field in enumerate(fields[:100]):
        word = re.sub(r"\(.*|[\W_]", "", field[:100].lower())
        for role, words in _ROLES.items():
            if words.fullmatch(word):
                columns.setdefault(role, index)
    roles = set(columns)
    is_table = {"from", "to"} <= roles or "name" in roles and (
        {"x", "y"} <= roles or {"latitude", "longitude"} <= roles or "h" in roles)
    return columns if is_table else None

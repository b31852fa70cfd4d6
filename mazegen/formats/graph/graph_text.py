"""Write a graph's own file, which `sections` reads."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from unicodedata import is_normalized

from ...errors import MazeError
from ...worlds.network import Position
from ..lines import signature
from ..trailer import Trailer
from .fields import INTEGER


def write(vertices: Sequence[Any], edges: Iterable[tuple[Any, Any, float]], directed: bool,
          positions: Mapping[Any, Position], estimates: Mapping[Any, float],
          start: Any, goal: Any, order: str, edited: bool, version: int) -> str:
    """Return the file's text. In version 2, each line is one edge, even if it is repeated."""
    names = {vertex: _spelled(str(vertex)) for vertex in vertices}
    if len(set(names.values())) < len(names):
        raise MazeError("two vertices have names that are written alike, as 1 and '1' are")
    link = " -> " if directed else " "
    lines = [f"{names[a]}{link}{names[b]} {weight}" for a, b, weight in edges]
    lines += ["", "[vertices]"]
    for vertex, name in names.items():
        given = dict(zip("xy", positions.get(vertex, ())), h=estimates.get(vertex))
        lines.append(name + "".join(f" {key}={str(value).removesuffix('.0')}"
                                    for key, value in given.items() if value is not None))
    lines += ["", "[graph]", f"start {names[start]}"]
    if goal is not None:
        lines.append(f"goal {names[goal]}")
    if directed:
        lines.append("directed")
    if order == "file":
        lines.append("order file")
    if all(hasattr(vertex, "__index__") and INTEGER.fullmatch(str(vertex)) for vertex in vertices):
        lines.append("numbered")
    return signature("graph", version) + "\n".join([*lines, str(Trailer(edited=edited))])


def _spelled(name: str) -> str:
    """Return a name bare if it is one word, or else in quotes and with JSON's escapes."""
    is_plain = name.isprintable() and is_normalized("NFC", name) and "\ufffd" not in name
    if is_plain and name.replace("_", "a").isalnum():
        return name
    return json.dumps(name, ensure_ascii=not is_plain)

"""Write a graph's own file, which `edge_list` reads."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from unicodedata import is_normalized

from ..errors import MazeError
from ..worlds.network import Position
from .fields import INTEGER
from .lines import signature
from .trailer import Trailer


def write(vertices: Sequence[Any], edges: Iterable[tuple[Any, Any, float]], directed: bool,
          positions: Mapping[Any, Position], estimates: Mapping[Any, float],
          start: Any, goal: Any, edited: bool) -> str:
    """Version 1."""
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
    lines += [] if goal is None else [f"goal {names[goal]}"]
    lines += ["directed"] * directed
    lines += ["numbered"] * all(hasattr(vertex, "__index__") and bool(INTEGER.fullmatch(name))
                                for vertex in vertices for name in [str(vertex)])
    return signature("graph") + "\n".join([*lines, str(Trailer(edited=edited))])


def _spelled(name: str) -> str:
    """Bare if it is one word; or else in quotes, with escapes for what a reader could spoil."""
    is_plain = name.isprintable() and is_normalized("NFC", name) and "\ufffd" not in name
    if is_plain and name.replace("_", "a").isalnum():
        return name
    return json.dumps(name, ensure_ascii=not is_plain)
